// The paints and pens of the paper figures. Every paint is bare paper in low ink.

#let paints = (
  red: "#c8483a", blush: "#eda79b", leaf: "#9dbd72", heart: "#dcebbf", gold: "#ecc65c",
  straw: "#f7e8c2", leather: "#cfa473", sea: "#a5c8dd", steel: "#d9dde0", robe: "#a9a9ad",
  shadow: "#55555c", pig: "#f7d2c8", white: "#ffffff", flesh: "#f6d8bc", tan: "#dfb088",
  wood: "#d8b27c", hide: "#96693f", iron: "#8f969e", mail: "#c2c8ce", linen: "#f1e9d6",
  moss: "#8a9c62", goblin: "#c3d698", bone: "#f4efdf",
)

// `name` is one of `paints`, or a colour like "#aa3311".
#let paint-fill(name) = if low-ink { "#fff" } else { paints.at(name, default: name) }

#let paint(name, d) = "<path d='" + d + "' fill='" + paint-fill(name) + "'/>"
#let paint-line(d) = "<path d='" + d + "'/>"
#let paint-fine(d) = "<path d='" + d + "' stroke-width='1'/>"
#let paint-solid(d) = "<path d='" + d + "' fill='#000' stroke='none'/>"
// Colour with no line round it, and so nothing in low ink.
#let paint-wash(name, d) = if low-ink { "" } else { "<path d='" + d + "' fill='" + paint-fill(name) + "' stroke='none'/>" }

// Numbers as path data.
#let paint-at(..numbers) = for n in numbers.pos() { repr(calc.round(n, digits: 1)) + " " }
// A circle as path data, so that several can share a path.
#let paint-ring(x, y, r) = "M" + paint-at(x - r, y) + "a" + paint-at(r, r, 0, 1, 0, 2 * r, 0, r, r, 0, 1, 0, -2 * r, 0) + "Z"

#let paint-disc(name, x, y, r) = paint(name, paint-ring(x, y, r))
#let paint-dot(x, y, r) = paint-solid(paint-ring(x, y, r))
#let paint-put(transform, shapes) = "<g transform='" + transform + "'>" + shapes + "</g>"
#let paint-flipped(shapes) = paint-put("scale(-1 1)", shapes)
#let paint-mirrored(shapes) = shapes + paint-flipped(shapes)
// `shapes` with their origin at `at`, turned clockwise by `turn` degrees.
#let paint-placed(at, shapes, turn: 0) = paint-put("translate(" + paint-at(..at) + ")rotate(" + paint-at(turn) + ")", shapes)
