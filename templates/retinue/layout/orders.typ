// A battle's orders and score sheet: a column for each side, and the rules below.

#let retinue-host-head(side, index) = block(width: 100%, inset: (bottom: 1.3mm), stroke: (bottom: 1pt + retinue-side-hue(index)), {
  retinue-side-shield(index) + h(1.6mm) + text(size: 13pt, weight: "bold", fill: retinue-side-hue(index), verbatim(side.name))
  h(1fr) + tag(("first side", "second side").at(index))
})

#let retinue-host-row(banner, name, figures, strength) = grid(
  columns: (8.5mm, 1fr, 11mm, 13mm), align: (left + horizon, left + horizon, right + horizon, right + horizon),
  banner, name, figures, strength,
)

#let retinue-host-line(line) = retinue-host-row(
  if line.banner != none { heraldry-banner(line.banner, 7mm) },
  strong(verbatim(line.title)) + linebreak() + tag(if line.player != none { verbatim(line.player) + " · " } + verbatim(line.list)),
  str(line.figures), str(line.strength),
)

#let retinue-host-total(side) = block(width: 100%, inset: (top: 1.2mm), stroke: (top: hairline), retinue-host-row(
  none, [*Breaks* at #big(side.breaks_at, size: 11pt) lost] + if side.guns > 0 { " · " + counted(side.guns, "gun") },
  big(side.figures, size: 12pt), big(side.strength, size: 12pt),
))

#let retinue-host-aim(side) = {
  par(rich(side.objective) + " " + side.goals.map(retinue-goal.with(size: 3.9mm)).chunks(6).map(run => box(run.join(h(0.5mm)))).join(" "))
  par(tag(if side.commander != none { "Commander: " + verbatim(side.commander) + linebreak() } + "Zone: " + side.zone))
}

#let retinue-host-score(side) = {
  let digits = calc.max(..side.scores.map(array.last).flatten().map(label => if label == none { 0 } else { str(label).len() }), 0)
  let size = calc.max(4.4mm, digits * 1.35mm + 1.2mm)
  let row((words, points, boxes)) = (rich(words), big(points, size: 11pt), ticks(boxes, size: size, group: 4))
  let given = if side.handicap != none { (rich(side.handicap.first()), none, big(signed(side.handicap.last()), size: 11pt)) }
  table(
    columns: (1fr, 8mm, 4 * size + 3mm), align: (left + horizon, center + horizon, right + horizon),
    inset: (x: 0.4mm, y: 1mm), stroke: (_, y) => (bottom: if y == 0 { pen } else { hairline }),
    tag("Tick what it scores"), tag("Each"), none, ..side.scores.map(row).flatten(), ..given,
  )
}

#let retinue-orders(part, orders) = sheet(part, title: orders.name, aside: orders.summary, {
  let both(cell) = orders.sides.map(cell)
  let most = calc.max(..both(side => side.retinues.len()))
  set text(size: card-size)
  set par(leading: 0.42em, spacing: 0.6em)
  block(below: 3mm, text(size: body-size, style: "italic", rich(orders.story)))
  grid(
    columns: (1fr, 1fr), column-gutter: 7mm, row-gutter: 1.2mm,
    grid.header(..orders.sides.enumerate().map(((index, side)) => retinue-host-head(side, index))),
    ..both(side => retinue-host-row(none, none, tag("Figures"), tag("Strength"))),
    ..range(most).map(row => both(side => if row < side.retinues.len() { retinue-host-line(side.retinues.at(row)) })).flatten(),
    ..(
      both(retinue-host-total),
      both(side => pad(y: 1mm, retinue-host-aim(side))),
      both(retinue-host-score),
      both(side => align(right, strong("Points") + h(2mm) + blank(width: 20mm, height: 7mm))),
    ).flatten().map(grid.cell.with(breakable: false)),
  )
  block(above: 2.5mm, breakable: false, panel(inset: 2.2mm, {
    par(strong("Turns") + h(2mm) + ticks(range(1, orders.turns + 1), size: 5.6mm))
    par(rich(orders.result) + h(3mm) + strong("The day went to") + h(1mm) + write-in())
  }))
  section("This battle†", above: 1.1em)
  balanced(orders.rules.map(note), gap: 0.55em)
  section("The ground†", aside: orders.cover, above: 1.1em)
  balanced((orders.ground + ((title: "Scenery", text: orders.scenery + "."),)).map(note), gap: 0.55em)
  block(above: 0.9em, remark(rich(orders.ours) + if orders.map_seed != none [ Map seed #verbatim(orders.map_seed).]))
  retinue-notes
})
