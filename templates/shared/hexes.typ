// Hexes: flat-topped, at axial (q, r), so that (0, -1) is straight up. `size` is across the flats.

// From the centre of hex (0, 0) to the centre of another.
#let hex-centre((q, r), size) = (size * q * calc.sqrt(3) / 2, size * (r + q / 2))

// The six corners about a centre, clockwise from the right.
#let hex-corners((x, y), size) = range(6).map(i => (
  x + size / calc.sqrt(3) * calc.cos(i * 60deg),
  y + size / calc.sqrt(3) * calc.sin(i * 60deg),
))

// Every hex within `radius` of (0, 0).
#let hex-disc(radius) = {
  let span = range(-radius, radius + 1)
  span.map(q => span.filter(r => calc.abs(q + r) <= radius).map(r => (q, r))).join()
}

// An arrowhead that shows facing, turned clockwise by `sides` of a hex from straight up.
#let facing-arrow(size: 5mm, sides: 0) = rotate(sides * 60deg, polygon(
  fill: tint(accent), stroke: (paint: accent, thickness: 0.9pt, join: "round"),
  (size * 0.4, 0mm), (size * 0.8, size), (size * 0.4, size * 0.72), (0mm, size),
))
