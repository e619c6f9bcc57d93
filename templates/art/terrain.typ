// Terrain for any game: the pens and colours of the layers that `src/art/terrain` draws, and rulers.

// Sets `body` with its centre at a point of the box that it is in.
#let terrain-centred(x, y, body) = place(
  top + left, dx: x - 20mm, dy: y - 10mm, box(width: 40mm, height: 20mm, align(center + horizon, body)),
)

// The layers from the bottom up, as (name, SVG attributes). `scale` is the paper for one inch.
#let terrain-styles(scale) = {
  let (ink, leaf, blue, earth) = ("#2b2118", "#3f5d2c", "#35688a", "#8a6f45")
  let nib = calc.min(1, calc.sqrt(scale / 2.8mm)) * 1mm / scale
  let broad(colour, inches) = (stroke: colour, stroke-width: calc.round(inches, digits: 3))
  let line(colour, mm) = broad(hue(rgb(colour)), mm * nib)
  let dashes(pattern) = (stroke-dasharray: pattern)
  let fill(colour) = (fill: tint(rgb(colour)))
  let bare = (stroke: none)
  let wash(opacity) = if not low-ink { (fill: ink, fill-opacity: opacity) + bare }
  let bush(grow, colour) = (("0.01 0.52", 0.62), ("0.01 1.37", 0.82)).map(((pattern, width)) => (
    "hedge", broad(colour, width + grow) + dashes(pattern),
  ))
  (
    ("slope", fill("#e6e2bd") + line("#b3a56b", 0.14)),
    ("hilltop", fill("#f3f0d6") + bare),
    ("hachure", line("#94834d", 0.16)),
    ("marsh", fill("#dcebe2") + line("#7fa59a", 0.16) + dashes("0.5 0.4")),
    ("green", fill("#dfebc3") + bare),
    ("undergrowth", fill("#cfdeb2") + bare),
    ("sward", fill("#e7efd0") + bare),
    ("soil", fill("#f0e4cb") + bare),
    ("corn", fill("#f7e9b4") + line("#b39648", 0.14)),
    ("beans", fill("#e6edc4") + line("#b39648", 0.14)),
    ("furrow", line("#b39648", 0.14)),
    ("drill", line("#6c8a45", 0.22) + dashes("0.14 0.26")),
    ("tuft", line("#86a060", 0.15)),
    ("cabbage", broad(hue(rgb(leaf)), 0.44)),
    ("cabbage", broad(tint(rgb("#a9c683")), 0.44 - 0.24 * nib)),
    ("lane", line(earth, 0.44)),
    ("lane", fill("#f2e5c8") + bare),
    ("rut", if not low-ink { line("#d5c093", 0.2) + dashes("1.1 0.6 0.3 0.7") }),
    ("water", fill("#cfe4ef") + line(blue, 0.3)),
    ("ripple", line("#5f93b5", 0.17)),
    ("reed", line(leaf, 0.17)),
    ("pebble", fill("#ece7dc") + line(ink, 0.17)),
    ("deck", fill("#e4cfa6") + line(ink, 0.15)),
    ("plank", line(earth, 0.13)),
    ("parapet", line(ink, 0.6)),
    ("shadow", wash("0.22")),
    ("well", fill("#ddd8cc") + line(ink, 0.28)),
    ("well-water", fill("#7fb0cf") + line(ink, 0.16)),
    ("grave", line(ink, 0.2)),
    ("wall", broad(hue(rgb(ink)), 0.36 + 0.36 * nib) + (stroke-linecap: "square")),
    ("wall", broad(tint(rgb("#dcd7cb")), 0.36) + dashes("0.7 0.08 0.45 0.08") + (stroke-linecap: "butt")),
    ..bush(0.36 * nib, hue(rgb(leaf))),
    ..bush(0, tint(rgb("#9dbd78"))),
    ("stake", line("#4d3620", 0.36)),
    ("close", line(leaf, 0.3)),
    ("block", fill("#d9bf8c") + line(ink, 0.35)),
    ("floor", fill("#f6e9c6") + line(ink, 0.4)),
    ("makeshift", (fill: white) + line(ink, 0.4) + dashes("0.3 0.3") + (stroke-linecap: "butt")),
    ("copse", fill("#dfebc3") + line(leaf, 0.22)),
    ("chancel", fill("#e9ebee") + bare),
    ("thatch", fill("#efd795") + bare),
    ("timber", fill("#d7b58d") + bare),
    ("tile", fill("#e3a487") + bare),
    ("slate", fill("#cbd3dc") + bare),
    ("stone", fill("#e2ddd2") + bare),
    ("shade", wash("0.15")),
    ("grain", line("#6f5a3c", 0.11)),
    ("ridge", line(ink, 0.2)),
    ("eaves", line(ink, 0.4)),
    ("partition", line(ink, 0.45)),
    ("chimney", fill("#857d72") + line(ink, 0.2)),
    ("door", (fill: white) + line(ink, 0.3)),
    ("rung", line(ink, 0.16)),
    ("cross", line("#8a2a1b", 0.55) + (stroke-linecap: "butt")),
    ("crown", fill("#b7d094") + line(leaf, 0.22)),
    ("first-zone", line("#a32f1c", 0.7) + dashes("0.9 0.5")),
    ("second-zone", line("#24508a", 0.7) + dashes("0.9 0.4 0.1 0.4")),
    ("reach", line(ink, 0.7) + dashes("0.001 0.4")),
  ).filter(((_, style)) => style != none)
}

// The part of some `layers` from `low` to `high`, in inches, with any SVG shapes that go `on-top`.
#let terrain-picture(layers, (low, high), scale, styles: auto, on-top: "", ..frame) = {
  let size = high.zip(low).map(((to, from)) => to - from)
  let group((name, style)) = if name in layers {
    svg-element("g", style, body: layers.at(name).map(svg-path).join())
  }
  let shapes = if styles == auto { terrain-styles(scale) } else { styles }.map(group).join(default: "") + on-top
  let moved = svg-put("translate(-" + low.map(str).join(" -") + ")", shapes)
  box(clip: true, ..frame, drawing(moved, view: size, width: size.first() * scale))
}

// The room that rulers take on each side of a map.
#let terrain-rim = (x: 7mm, y: 5.2mm)

// The largest scale at which `window` and its rulers fit, up to one that is already generous.
#let terrain-scale(window, width, height) = calc.min(
  5mm,
  (width - 2 * terrain-rim.x) / (window.high.first() - window.low.first()),
  (height - 2 * terrain-rim.y) / (window.high.last() - window.low.last()),
)

// Where on the paper a place is, in a drawing of `window`.
#let terrain-paper(window, scale, (x, y)) = ((x - window.low.first()) * scale, (y - window.low.last()) * scale)

// A stream's name along its course, if it has one and there is room.
#let terrain-stream-name(label, window, scale) = if label != none and scale >= 1.5mm and label.text.len() * 1.45mm < 13 * scale {
  let name = text(size: if scale < 2.4mm { least-size } else { card-size }, style: "italic", fill: hue(rgb("#24506e")), label.text)
  terrain-centred(..terrain-paper(window, scale, label.at("at")), rotate(label.turn * 1deg, name))
}

#let terrain-shows(window, at) = range(2).all(i => window.low.at(i) <= at.at(i) and at.at(i) <= window.high.at(i))

// Inch rulers on all four edges, and a faint line at each foot.
#let terrain-rulers(window, scale) = {
  let (width, height) = window.high.zip(window.low).map(((to, from)) => (to - from) * scale)
  let (ticks, feet) = ((), ())
  let every = if scale < 1.9mm { 12 } else { 6 }
  for axis in (0, 1) {
    let (low, far) = (window.low.at(axis), (height, width).at(axis))
    let at(along, across) = if axis == 0 { (along, across) } else { (across, along) }
    for inch in range(calc.ceil(low), calc.floor(window.high.at(axis)) + 1) {
      let along = (inch - low) * scale
      let length = if calc.rem(inch, 6) == 0 { 1.8mm } else { 0.9mm }
      ticks += ((at(along, 0mm), at(along, -length)), (at(along, far), at(along, far + length)))
      if calc.rem(inch, 12) == 0 { feet.push((at(along, 0mm), at(along, far))) }
      if calc.rem(inch, every) == 0 {
        let out = (3.6mm, 4.6mm).at(axis)
        for across in (-out, far + out) { terrain-centred(..at(along, across), tag(str(inch))) }
      }
    }
  }
  segments((paint: hue(luma(90)), thickness: 0.3pt, dash: (0.4pt, 2.2pt)), feet)
  segments(0.4pt + black, ticks)
  place(top + left, rect(width: width, height: height, stroke: 0.9pt + black))
}

#let terrain-compass(width) = stack(spacing: 0.8mm, align(center, text(size: card-size, weight: "bold", "N")), drawing(
  width: width, weight: 1.6, (
    svg-circle(50, 50, 31), svg-circle(50, 50, 27, stroke-width: 0.8),
    svg-path("M28 28L50 42L72 28L58 50L72 72L50 58L28 72L42 50Z", fill: white),
    svg-path("M50 2L58 42L98 50L58 58L50 98L42 58L2 50L42 42Z", fill: white),
    svg-path("M50 2L58 42L50 50ZM98 50L58 58L50 50ZM50 98L42 58L50 50ZM2 50L42 42L50 50Z", fill: tint(accent)),
  ).join(),
))
