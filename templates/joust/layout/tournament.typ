// A tournament: the draw with the Orders' scores, and bout slips. `orders` has each entrant's.

#let joust-emblems(heraldry, orders) = {
  let crests = heraldry.orders.pairs().map(((id, order)) => (id, joust-crest(order, 5mm))).to-dict()
  entrant => crests.at(orders.at(entrant))
}

// A box to tick for each win that an Order could have, or room for a tally if those are many.
#let joust-scores(heraldry, programme, orders, points) = {
  let present = heraldry.orders.pairs().filter(((id, _)) => id in orders)
  let bouts = programme.rounds.map(round => round.bouts.len()).sum()
  let tally(id) = {
    let wins = calc.min(orders.filter(own => own == id).len() * programme.rounds.len(), bouts)
    if wins <= 20 and points.values() == (1, 0, 0) { par(leading: 0.9em, ticks(wins)) } else { v(14mm) }
  }
  let name(order) = grid(columns: (9mm, 1fr), joust-crest(order, 8mm), text(size: card-size, strong(verbatim(order.short))))
  let scores = (
    "A win over another Order: " + str(points.other-order), "within your own: " + str(points.own-order),
    "a bye: " + str(points.bye) + "†",
  )
  section("The Orders’ scores", aside: scores.join(" · "))
  for row in present.chunks(6) {
    block(breakable: false, table(
      columns: (1fr,) * calc.min(6, present.len()), align: left + horizon,
      inset: (_, y) => (left: 1.5mm, right: 0.5mm, y: (0.8mm, 2mm, 2.6mm).at(y)),
      stroke: (x, y) => if x < row.len() { (x: hairline, top: hairline, bottom: if y == 2 { pen }) },
      ..row.enumerate().map(((x, (id, order))) => {
        (name(order), tally(id), tag("Total")).enumerate().map(((y, body)) => table.cell(x: x, y: y, body))
      }).flatten(),
    ))
  }
}

// What the winner of a bout rolls for, if the organiser allows it.
#let joust-prizes(heraldry) = if heraldry.advantages != (:) {
  let names = heraldry.advantages.values().map(it => it.name) + ("His choice",)
  let face((i, name)) = grid(columns: (6.4mm, 1fr), align: horizon, die(i + 1, size: 5mm), verbatim(name))
  section("The winner’s advantage", aside: heraldry.draw.advantage)
  grid(columns: (1fr,) * 6, gutter: 1mm, ..names.enumerate().map(face))
}

#let joust-passes(passes) = counted(passes, "pass", many: "passes")

#let joust-draw(part, heraldry, programme, orders, passes, points, scoring) = draw-sheets(
  part, programme, mark: heraldry.draw.shame, emblem: joust-emblems(heraldry, orders),
  intro: joust-passes(passes) + " a joust", scoring: scoring,
  after: joust-scores(heraldry, programme, orders, points) + joust-prizes(heraldry),
)

// Short slips, for bouts whose knights or advantages are not yet known.
#let joust-short-slips(heraldry, (programme, orders, passes, spears, height)) = {
  let once = heraldry.ploys.values().filter(ploy => ploy.once)
  let spent = if once.len() == 1 and once.first().short.len() < 9 { once.first().short } else if once != () { "Ploy" }
  let side(letter, entrant) = {
    let uses = if entrant == none { 1 } else { heraldry.orders.at(orders.at(entrant)).renewed }
    (
      strong(letter),
      tag("Spears") + h(1mm) + if spears <= 6 { ticks(spears, size: 3.8mm, group: 6) } else { write-in(width: 24mm) },
      if spent != none { tag(verbatim(spent)) + h(1mm) + ticks(calc.min(2, once.len()), size: 3.8mm) },
      if uses > 0 { tag("Gift") + h(1mm) + ticks(calc.min(2, uses), size: 3.8mm) },
    )
  }
  let ridden = if passes <= 3 { ticks(range(1, passes + 1), size: 3.8mm) } else { write-in(width: 7mm) + tag(" of " + str(passes)) }
  let middle(a, b) = grid(
    columns: (4mm, 1fr, auto, auto, 17mm), rows: (height * 0.5mm,) * 2, column-gutter: (0mm, 1mm, 2.5mm, 2mm), align: horizon,
    ..side("A", a),
    grid.cell(rowspan: 2, align: center + horizon, stroke: (left: hairline), inset: (left: 2mm), stack(spacing: 1.6mm, tag("Passes"), ridden)),
    ..side("B", b),
  )
  draw-slips(programme, height * 1mm, middle, mark: heraldry.draw.shame, emblem: joust-emblems(heraldry, orders))
}

// Needs context.
#let joust-slips(heraldry, slips) = {
  slips.programme.rounds = slips.programme.rounds.slice(1)
  let short = joust-short-slips(heraldry, slips)
  (joust-bout-slips(heraldry, slips.known), short)
}

#let joust-shared-cards(part, heraldry, knights, plain, slips) = context card-sheet(
  part, knights.map(knight => joust-knight-card(heraldry, knight)),
  ..if slips != none { joust-slips(heraldry, slips) },
  spare: if slips == none { joust-spare-card(heraldry, plain) },
)
