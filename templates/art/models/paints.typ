// The paints of `src/art/models`, as SVG attributes. Lengths are millimetres.

#let model-paints = {
  let ink = "#2b2118"
  let pen(colour, width, low: auto) = {
    let width = if low-ink and low != auto { low } else { width }
    " stroke='" + if low-ink { "#000" } else { colour } + "' stroke-width='" + str(width) + "'"
  }
  let fill(colour) = " fill='" + if low-ink { "#fff" } else { colour } + "'"
  let wash(colour) = fill(colour) + " stroke='none'"
  let solid(colour, edge: ink, width: 0.2) = fill(colour) + pen(edge, width)
  let leaf = "#4a6a33"
  (
    ink: pen(ink, 0.2), iron: pen("#3c3c40", 0.55, low: 0.4), tab: wash("#ececec"),
    crease: pen(ink, 0.35) + " stroke-dasharray='0.01 1.1'",
    daub: wash("#f7eed8"), plaster: wash("#fdf8ea"), earth: wash("#f5ead2"),
    limestone: wash("#f3efe4"), limestone-dark: wash("#e4decd"), dressed: solid("#faf7ee"),
    flag: wash("#f1efe9"), flag-dark: wash("#e3e0d7"), mortar: pen("#8d8575", 0.14, low: 0.1),
    bedding: wash("#d9d4c8"), masonry: solid("#bdb7aa", width: 0.3),
    stone: solid("#efece4", edge: "#6b6457", width: 0.14), stone-dark: solid("#dcd8cf", edge: "#6b6457", width: 0.14),
    slate: wash("#dfe5ec"), slate-dark: wash("#c9d2dd"), slate-line: pen("#5d6b7c", 0.14, low: 0.12),
    tile: wash("#f5cdb7"), tile-dark: wash("#ebb398"), tile-line: pen("#a1543a", 0.15, low: 0.12),
    board: wash("#f0dfc3"), board-dark: wash("#e5cca6"), grain: pen("#8a6b43", 0.14, low: 0.1),
    beam: solid("#b98f62"), wood: solid("#dcba8a"), pale-wood: solid("#f3e2c1"), threshold: solid("#faf3e2"),
    thatch: wash("#f7e6ae"), thatch-dark: wash("#ebd28a"), thatch-cap: solid("#f1da96", edge: "#6f5523"),
    straw: pen("#a98838", 0.14, low: 0.1), rod: pen("#6f5523", 0.3, low: 0.2), hay: solid("#f5dd8c", edge: "#7d6222"),
    dark: solid("#55493f"), steel: solid("#d9dde0"), gilt: solid("#efc759"), linen: solid("#ffffff"),
    red: solid("#c4553f"), blue: solid("#8fb4d6"), glass: solid("#d7e9f3"), flame: solid("#f3a94e", edge: "#a4431f"),
    carpet: solid("#f3d9d0"), sacking: solid("#eadcbc"), livery: solid("#8a2a1b", width: 0.5),
    leaves: solid("#c8dda4", edge: leaf, width: 0.18), leaves-dark: solid("#aec98a", edge: leaf, width: 0.18),
    leaves-pale: solid("#dbe9bd", edge: leaf, width: 0.18), thicket: wash("#dce8c4"),
    turf: wash("#e9f1d3"), grass: pen("#6c8f45", 0.2, low: 0.14),
    corn: solid("#fbf1c6", edge: "#b39648"), beans: solid("#f0f2d2", edge: "#b39648"),
    furrow: pen("#cdb777", 0.25, low: 0.08), stalk: pen("#b8922f", 0.25, low: 0.14),
    lane: wash("#f5ead0"), lane-edge: pen("#9a7f52", 0.6, low: 0.5),
    rut: pen("#e6d5ad", 2.2, low: 0.12) + " stroke-dasharray='31 5 12 7 20 4'",
    pebble: solid("#ece7dc", edge: "#85796a", width: 0.14),
    slope: wash("#efebcd"), hilltop: wash("#f7f5e0"), hachure: pen("#94834d", 0.45, low: 0.25),
    marsh: wash("#e3efe6"), shore: pen("#6f998c", 0.6, low: 0.4) + " stroke-dasharray='7 4'",
    reach: pen(ink, 1) + " stroke-dasharray='0.01 4'",
    first-zone: pen("#a32f1c", 1, low: 0.7), second-zone: pen("#24508a", 1, low: 0.7),
    bank: pen("#5c88a6", 0.8, low: 0.6), shallows: wash("#dfeef5"), water: wash("#cde4f0"), ripple: pen("#5f93b5", 0.25, low: 0.15),
  )
}

#let model-path(paint, outline) = "<path d='" + outline + "'" + model-paints.at(paint) + "/>"
#let model-disc(paint, x, y, r) = "<circle cx='" + repr(x) + "' cy='" + repr(y) + "' r='" + repr(r) + "'" + model-paints.at(paint) + "/>"
#let model-moved(transform, shapes) = "<g transform='" + transform + "'>" + shapes + "</g>"
#let model-mirrored(shapes) = shapes + model-moved("scale(-1 1)", shapes)
