// A league: its rounds, with a box for each result, and the standings.

// Past this many rounds, the standings have one space for a tally in place of a box for each.
#let draw-most-boxes = 11

#let draw-across(cells) = if cells in (1, 2, 4) { 2 } else { 3 }

// How much taller each line of a small league can be on its one page, with `kept` left free.
#let draw-stretch(programme, kept) = {
  if programme.entrants.any(entrant => entrant.name.len() > 26) { return 0mm }
  let cells = programme.rounds.map(round => round.bouts.len() + round.byes.len())
  let rows = cells.map(count => calc.ceil(count / draw-across(count))).sum(default: 0)
  let knights = programme.entrants.len()
  let spare = sheet-height - 40mm - kept - cells.len() * 7mm - rows * 20mm - knights * 8.5mm
  calc.max(0mm, calc.min(spare / (2 * rows + knights), 5mm))
}

#let draw-bout(bout, labels, mark, stretch) = {
  let score = box(width: 8mm + stretch, height: 5.6mm + stretch, stroke: pen)
  grid(
    columns: (auto, 1fr, auto), align: left + horizon, inset: (y: 0.45mm),
    grid.cell(rowspan: 2, stroke: (right: if bout.marked { 2pt + accent } else { hairline }), inset: (right: 1.4mm), {
      box(width: calc.max(2, str(bout.number).len()) * 1.8mm, align(right, text(weight: "bold", fill: accent, str(bout.number))))
    }),
    ..bout.sides.map(side => (
      grid.cell(stroke: (bottom: hairline), pad(x: 1.4mm, y: 0.5mm, labels.at(side.entrant))), score,
    )).flatten(),
    ..if bout.marked { (none, grid.cell(colspan: 2, pad(left: 1.4mm, draw-mark(mark)))) },
  )
}

#let draw-round(round, labels, mark, stretch) = {
  let byes = round.byes.map(i => grid(
    columns: (auto, 1fr), align: horizon, column-gutter: 1.6mm, inset: (y: 1.9mm), remark("Bye"), labels.at(i),
  ))
  let cells = round.bouts.map(bout => draw-bout(bout, labels, mark, stretch)) + byes
  block(breakable: cells.len() > 12, above: 1.3em, {
    section(round.title)
    grid(columns: (1fr,) * draw-across(cells.len()), column-gutter: 5mm, row-gutter: 2.6mm, ..cells.map(grid.cell.with(breakable: false)))
  })
}

// For each entrant, the number of his foe in each round.
#let draw-foes(programme) = {
  let foes = programme.entrants.map(_ => ())
  for round in programme.rounds {
    for (a, b) in round.bouts.map(bout => bout.sides.map(side => side.entrant)) {
      foes.at(a).push("v " + str(b + 1))
      foes.at(b).push("v " + str(a + 1))
    }
    for i in round.byes { foes.at(i).push("bye") }
  }
  foes
}

#let draw-standings(programme, labels, totals, stretch) = {
  let count = programme.rounds.len()
  let boxed = count <= draw-most-boxes
  let foes = if boxed { draw-foes(programme) }
  let results(i) = if boxed {
    foes.at(i).map(foe => table.cell(align: left + top, inset: 0.7mm, text(size: least-size, fill: muted, foe)))
  } else { (none,) }
  let heads = if boxed { range(count).map(r => if count <= 5 { "Round " } + str(r + 1)) } else { ("Tally",) }
  let widths = if boxed { (calc.min(18mm, 92mm / count),) * count } else { (76mm,) }
  set table.cell(breakable: false)
  block(breakable: labels.len() > 16, above: 1.6em, {
    section("Standings", aside: if boxed { "Each box names the foe by his number" })
    table(
      columns: (7mm, 1fr, ..widths, ..(12mm,) * totals.len()),
      align: (x, _) => horizon + if x == 1 { left } else { center },
      inset: (x, y) => (x: if x == 1 { 1.2mm } else { 0mm }, y: if y == 0 { 1.3mm } else if x == 0 { 3mm + stretch / 2 } else { 1.2mm }),
      stroke: (x, y) => (
        bottom: if y == 0 { pen } else { hairline },
        left: if y > 0 and x > 1 { if x == 2 + widths.len() { pen } else { hairline } },
      ),
      table.header(none, ..("Knight", ..heads, ..totals).map(tag)),
      ..labels.enumerate().map(((i, label)) => (strong(str(i + 1)), label, results(i), totals.map(_ => none))).flatten(),
    )
  })
}
