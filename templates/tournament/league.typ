// A league: its rounds, with a box for each result, and the standings.

// Past this many rounds, the standings have one space for a tally in place of a box for each.
#let draw-most-boxes = 11

// Past this many bouts, a league is too long for its last page to matter.
#let draw-most-fitted = 160

// Ways to set a league, from the roomiest: how much taller each line is, and how many rounds stand
// side by side.
#let draw-settings = ((8mm, 1), (5mm, 1), (3mm, 1), (1.5mm, 1), (0mm, 1), (1.5mm, 3), (0mm, 3), (-1mm, 3))

#let draw-bout(bout, labels, mark, stretch) = {
  let score = box(width: 8mm + calc.max(0mm, stretch) * 0.6, height: 5.6mm + stretch, stroke: pen)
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

#let draw-round(round, labels, mark, stretch, across: auto) = {
  let byes = round.byes.map(i => grid(
    columns: (auto, 1fr), align: horizon, column-gutter: 1.6mm, inset: (y: 0.6mm), remark("Bye"), labels.at(i),
  ))
  let cells = round.bouts.map(bout => draw-bout(bout, labels, mark, stretch)) + byes
  if across == auto { across = if cells.len() in (1, 2, 4) or stretch > 3mm { 2 } else { 3 } }
  section(round.title)
  grid(
    columns: (1fr,) * across, align: horizon, column-gutter: 5mm, row-gutter: 2.6mm,
    ..cells.map(grid.cell.with(breakable: false)),
  )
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

#let draw-standings(programme, labels, scoring, stretch) = {
  let count = programme.rounds.len()
  let totals = ("Points", "Foes’†", "Place")
  let boxed = count <= draw-most-boxes
  let foes = if boxed { draw-foes(programme) }
  let results(i) = if boxed {
    foes.at(i).map(foe => table.cell(align: left + top, inset: 0.7mm, text(size: least-size, fill: muted, foe)))
  } else { (none,) }
  let heads = if boxed { range(count).map(r => if count <= 5 { "Round " } + str(r + 1)) } else { ("Tally",) }
  let widths = if boxed { (calc.min(18mm, 84mm / count),) * count } else { (68mm,) }
  set table.cell(breakable: false)
  section("Standings", aside: if boxed { "Each box names the foe by his number" })
  block(sticky: true, below: 0.5em, text(size: card-size, rich(scoring)))
  table(
    columns: (7mm, 1fr, ..widths, ..(12mm,) * totals.len()),
    align: (x, _) => horizon + if x == 1 { left } else { center },
    inset: (x, y) => (x: if x == 1 { 1.2mm } else { 0mm }, y: if y == 0 { 1.3mm } else if x == 0 { 3mm + stretch / 2 } else { 0.8mm }),
    stroke: (x, y) => (
      bottom: if y == 0 { pen } else { hairline },
      left: if y > 0 and x > 1 { if x == 2 + widths.len() { pen } else { hairline } },
    ),
    table.header(none, ..("Knight", ..heads, ..totals).map(head => tag(rich(head)))),
    ..labels.enumerate().map(((i, label)) => (strong(str(i + 1)), label, results(i), totals.map(_ => none))).flatten(),
  )
}

// A league in one of the `draw-settings`, as pairs of a block and whether a page may end inside it.
#let draw-blocks(programme, (stretch, abreast), emblem: none, mark: "", scoring: "", after: none) = {
  let labels = draw-labels(programme, emblem, ..if stretch > 3mm { (size: 12pt, room: 21) })
  let is-large = labels.len() > 24
  let rounds(rounds) = if is-large or rounds.len() < calc.max(2, abreast) {
    rounds.map(round => (draw-round(round, labels, mark, stretch), is-large))
  } else {
    let column(round) = draw-round(round, labels, mark, stretch, across: 1)
    ((grid(columns: (1fr,) * abreast, column-gutter: 5mm, ..rounds.map(column)), false),)
  }
  programme.rounds.chunks(abreast).map(rounds).join()
  ((draw-standings(programme, labels, scoring, stretch), labels.len() > 16),)
  if after != none { ((keep(after), false),) }
}

#let draw-gap = 4.6mm

// How many pages `blocks` take, when the first page has `room`. Needs context.
#let draw-pages(blocks, room) = {
  let pages = 1
  for (body, breakable) in blocks {
    let height = measure(body, width: sheet-width).height
    while height > room {
      // A break wastes up to a row, and repeats a table's head.
      if breakable or room >= sheet-height { height -= calc.max(0mm, room - 18mm) }
      (pages, room) = (pages + 1, sheet-height)
    }
    room -= height + draw-gap
  }
  pages
}

// The roomiest setting among those that take the fewest pages. Needs context.
#let draw-fitted(blocks, room) = {
  let (best, least) = (none, float.inf)
  for setting in draw-settings {
    let pages = draw-pages(blocks(setting), room)
    if pages < least { (best, least) = (setting, pages) }
    if pages == 1 { break }
  }
  best
}

// A league's pages, of which the first has `room`. Needs context.
#let draw-league(programme, room, ..style) = {
  let blocks(setting) = draw-blocks(programme, setting, ..style)
  let bouts = programme.rounds.map(round => round.bouts.len()).sum()
  for (body, breakable) in blocks(if bouts > draw-most-fitted { (0mm, 1) } else { draw-fitted(blocks, room) }) {
    let is-tall = sheet-flipped and not breakable and measure(body, width: sheet-width).height > sheet-height
    block(width: 100%, above: draw-gap, below: 0mm, breakable: breakable or is-tall, body)
  }
  block(width: 100%, height: 1fr, spacing: 0mm, layout(left => if left.height > 40mm {
    let plate = stack(draw-champion, 14mm, line(length: 110mm, stroke: 1.6pt + accent))
    block(width: 100%, height: left.height, align(center + horizon, plate))
  }))
}
