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

// A patch of hexes, as large as they need. Each cell is (at: (q, r)), with an optional `fill`,
// `stroke` and centred `body`. Later cells are drawn over earlier ones.
#let hex-chart(cells, size: 9mm) = {
  let centres = cells.map(cell => hex-centre(cell.at("at"), size))
  let (xs, ys) = (centres.map(array.first), centres.map(array.last))
  let (x0, y0) = (calc.min(..xs) - size / calc.sqrt(3), calc.min(..ys) - size / 2)
  box(width: calc.max(..xs) + size / calc.sqrt(3) - x0, height: calc.max(..ys) + size / 2 - y0, {
    for (cell, (x, y)) in cells.zip(centres) {
      let (x, y) = (x - x0, y - y0)
      place(top + left, polygon(
        fill: cell.at("fill", default: none), stroke: cell.at("stroke", default: hairline),
        ..hex-corners((x, y), size),
      ))
      if "body" in cell {
        place(top + left, dx: x - size / 2, dy: y - size / 2, box(width: size, height: size, align(center + horizon, cell.body)))
      }
    }
  })
}

// An arrowhead that shows facing, turned clockwise by `sides` of a hex from straight up.
#let facing-arrow(size: 5mm, sides: 0) = rotate(sides * 60deg, polygon(
  fill: tint(accent), stroke: (paint: accent, thickness: 0.9pt, join: "round"),
  (size * 0.4, 0mm), (size * 0.8, size), (size * 0.4, size * 0.72), (0mm, size),
))
