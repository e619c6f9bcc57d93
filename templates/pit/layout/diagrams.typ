// Hex diagrams of moves and reach, and the pit's tracks.

#let pit-shade = tint(rgb("#ecdcc0"))

#let pit-distance((q, r)) = calc.max(calc.abs(q), calc.abs(r), calc.abs(q + r))

// A hex's name in an arena: its column's letter, and its place from the top of that column.
#let pit-hex-name((q, r), radius) = numbering("a", q + radius + 1) + str(r + radius + calc.min(q, 0) + 1)

// A name in a narrow column, where a word that is too wide may break anywhere.
#let pit-narrow(name) = layout(room => {
  let fit(word) = if measure(word).width > room.width { word.clusters().join(h(0.001pt)) } else { word }
  block(width: 100%, name.split(" ").map(fit).join(" "))
})

// The width of a column of styles' names, which is wider only for a club's long ones.
#let pit-style-column(names) = 2.1mm * calc.clamp(calc.max(0, ..names.map(name => name.clusters().len())) + 1, 9, 15)

// The outlines of many hexes as one shape.
#let pit-hexes(cells, size, ..style) = place(top + left, curve(..style, ..cells.map(cell => {
  let (first, ..rest) = hex-corners(hex-centre(cell, size), size)
  (curve.move(first), ..rest.map(curve.line), curve.close(mode: "straight"))
}).flatten()))

// Centres `body` on a point.
#let pit-at((x, y), body) = place(top + left, dx: x - 15mm, dy: y - 15mm, box(width: 30mm, height: 30mm, align(center + horizon, body)))

// A disc of hexes, `height` tall. Those that are `marked` are heavy; `over(size)` draws on top.
#let pit-disc(radius, height, marked, over) = {
  let size = height / (2 * radius + 1)
  let width = size * (radius * calc.sqrt(3) + 2 / calc.sqrt(3))
  box(width: width, height: height, place(top + left, dx: width / 2, dy: height / 2, box(width: 0mm, height: 0mm, {
    pit-hexes(hex-disc(radius), size, stroke: hairline)
    pit-hexes(marked, size, fill: pit-shade, stroke: if size > 8mm { 1.1pt } else { 0.7pt } + black)
    over(size)
  })))
}

#let pit-label(body, size) = text(size: calc.max(least-size, size), weight: "bold", top-edge: "cap-height", [#body])

// The moves to each hex that has any. Where there are several, the hex is known by a letter.
#let pit-destinations(moves) = {
  let groups = moves.map(step => step.to).dedup().map(hex => moves.filter(step => step.to == hex))
  let shared = groups.filter(group => group.len() > 1)
  groups.map(group => (
    moves: group, letter: if group.len() > 1 { numbering("a", shared.position(other => other == group) + 1) },
  ))
}

// The numbered moves. One that fixes a facing has an arrowhead on that side.
#let pit-moves(moves, radius, height) = pit-disc(radius, height, moves.map(step => step.to).dedup(), size => {
  let stays = moves.any(step => step.to == (0, 0))
  pit-at((0mm, if stays { -size * 0.15 } else { 0mm }), facing-arrow(size: size * if stays { 0.4 } else { 0.6 }))
  for (moves, letter) in pit-destinations(moves) {
    let (to, number, facing) = moves.first()
    let (x, y) = hex-centre(to, size)
    let (drop, scale) = if to == (0, 0) { (0.22, 0.34) } else if facing == none { (0, 0.5) } else { (0, 0.42) }
    pit-at((x, y + size * drop), pit-label(if letter == none { number } else { letter }, size * scale))
    for sides in moves.map(step => step.facing).filter(sides => sides != none) {
      let out = size * 0.41
      pit-at((x + out * calc.sin(sides * 60deg), y - out * calc.cos(sides * 60deg)), facing-arrow(size: size * 0.17, sides: sides))
    }
  }
})

// Each weapon's letter in the hexes that it reaches.
#let pit-reach(weapons, radius, height) = {
  let reached = weapons.map(weapon => weapon.hexes).join().dedup()
  pit-disc(radius, height, reached, size => {
    pit-at((0mm, 0mm), facing-arrow(size: size * 0.6))
    for hex in reached {
      let marks = weapons.filter(weapon => hex in weapon.hexes).map(weapon => weapon.mark)
      let centre = hex-centre(hex, size)
      if weapons.any(weapon => hex in weapon.ringed) { pit-at(centre, circle(radius: size * 0.38, stroke: pen, fill: white)) }
      pit-at(centre, pit-label(marks.join(sym.space.hair), size * calc.min(0.5, 0.8 / marks.len())))
    }
  })
}

// One weapon's reach, on as few hexes as show it.
#let pit-weapon(weapon, height) = pit-reach((weapon,), calc.max(2, ..weapon.hexes.map(pit-distance)), height)

// Every hex within `far`, with the distance counted along one line.
#let pit-range(far, height) = pit-disc(far, height, hex-disc(far).filter(hex => hex != (0, 0)), size => {
  pit-at((0mm, 0mm), facing-arrow(size: size * 0.6))
  if size > 3mm { for step in range(1, far + 1) { pit-at(hex-centre((0, -step), size), pit-label(step, size * 0.6)) } }
})

// A box to tick for each try at leaving a net, with the roll that it needs.
#let pit-escape(escape, size: 7.4mm, chances: false) = grid(
  columns: (size,) * escape.tries.len(), column-gutter: 0.8mm, row-gutter: 1.2mm, align: center,
  ..escape.tries.map(((roll, _)) => box(width: size, height: size, stroke: pen, align(center + horizon, big(needs(roll), size: 10pt)))),
  ..if chances { escape.tries.map(((_, out)) => tag(if out > 0.99 and out < 1 { ">99%" } else { percent(out) })) },
)

// A row of big numbers from (name, number) pairs.
#let pit-stats(pairs, size: 14pt) = stats(pairs.map(((name, number)) => (name, str(number))), size: size)

#let pit-downfall = tag("Down on turn ") + write-in(width: 8mm) + tag(" by ") + write-in()

#let pit-turn(row) = text(fill: accent, weight: "bold", str(row + 1))

// A table to write in, with as many rows as fill what is left of the page. The columns that are
// `ticked` have a box in each row.
#let pit-fill(head, columns, first: row => none, ticked: (), height: 7.4mm, halves: 1, title: none) = block(height: 1fr, width: 100%, above: 1.35em, layout(room => {
  let lead = if title == none { 5mm } else { 11mm }
  let rows = calc.floor((room.height - lead) / height)
  if rows < 3 { return }
  // Ruled as two curves, which is far quicker than a table of empty cells.
  let (width, pitch) = ((room.width - 5mm * (halves - 1)) / halves, (room.height - lead - 0.5mm) / rows)
  let (fixed, shares) = (length, fraction).map(kind => columns.filter(column => type(column) == kind))
  let widths = columns.map(column => if type(column) == length { column } else { (width - fixed.sum(default: 0mm)) * (column / shares.sum()) })
  let half(start) = block(width: width, height: 5mm + rows * pitch, {
    let across = range(1, rows + 1).map(row => ((0mm, 5mm + row * pitch), (width, 5mm + row * pitch)))
    let down = range(1, widths.len()).map(x => widths.slice(0, x).sum()).map(x => ((x, 5mm), (x, 5mm + rows * pitch)))
    let square(column, row) = {
      let (x, y) = (widths.slice(0, column).sum() + widths.at(column) / 2, 5mm + (row + 0.5) * pitch)
      let corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
      corners.map(((dx, dy)) => (x + dx * 1.6mm, y + dy * 1.6mm)).windows(2)
    }
    segments(hairline, across + down + ticked.map(column => range(rows).map(square.with(column)).join()).join())
    segments(pen, (((0mm, 5mm), (width, 5mm)),))
    grid(columns: widths, rows: 5mm, align: center + horizon, ..head.map(tag))
    place(top + left, dy: 5mm, grid(columns: widths.first(), rows: pitch, align: center + horizon, ..range(start, start + rows).map(first)))
  })
  title
  grid(columns: (1fr,) * halves, column-gutter: 5mm, ..range(halves).map(index => half(index * rows)))
}))
