// The odds, and the opponent on paper. `report` is what `--format json` gives.

#let joust-chance(chance) = percent(chance, digits: 1).trim("%")

// A table of chances by row and column, in as many blocks as its columns need. Good ones stand out.
#let joust-chances(chances, row-head, column-head, first: 25mm, pad: 1.2mm, even: 0.5) = {
  let cell(chance) = if chance > even + 0.0005 {
    table.cell(fill: parchment, strong(joust-chance(chance)))
  } else { joust-chance(chance) }
  for ids in chances.values().first().keys().chunks(7) {
    chart(
      (none, ..ids.map(column-head)),
      chances.pairs().map(((id, row)) => (row-head(id), ..ids.map(other => cell(row.at(other))))),
      columns: (first,) + (1fr,) * ids.len(), align: (left,) + (center,) * ids.len(), inset: (x: 0.3mm, y: pad),
    )
  }
}

#let joust-ploy-chances(heraldry, report, ..style) = {
  let face(id) = die(heraldry.ploys.at(id).number, size: 3.8mm)
  let name(id) = verbatim(heraldry.ploys.at(id).short)
  joust-chances(
    report.ploys, id => table.cell(inset: (y: 0.5mm), grid(columns: (5mm, 1fr), face(id), pad(y: 0.8mm, strong(name(id))))),
    id => table.cell(inset: (y: 1.45mm), stack(spacing: 1.25mm, face(id), name(id))), first: 17mm, even: report.win, ..style,
  )
}

#let joust-order-chances(heraldry, report) = {
  let order(id) = heraldry.orders.at(id)
  let crest(id, size) = joust-crest(order(id), size)
  let label(id) = grid(columns: (6.6mm, 1fr), align: horizon, crest(id, 5.4mm), pad(y: 1mm, strong(verbatim(order(id).short))))
  // Crests alone head the columns, unless two Orders have the same one.
  let looks = heraldry.orders.values().map(order => (order.crest, if order.crest == none { upper(order.short.first()) }))
  let head(id) = stack(spacing: 1mm, crest(id, 8mm), ..if looks.dedup() != looks { (verbatim(order(id).short),) })
  joust-chances(
    report.orders, id => table.cell(inset: (y: 0.3mm), label(id)), id => table.cell(inset: (y: 0.9mm), head(id)),
    first: 28mm, pad: 2.2mm,
  )
}

#let joust-mix(heraldry, mix) = mix.pairs().map(((id, share)) => {
  strong(verbatim(heraldry.ploys.at(id).name)) + if share < 1 { " " + percent(share, digits: 1) }
}).join(", ")

// Faces that give one ploy are one cell.
#let joust-solo-table(heraldry, solo, pad) = {
  let runs(faces) = faces.dedup().map(id => {
    let (first, span) = (faces.position(face => face == id) + 1, faces.filter(face => face == id).len())
    let roll = str(first) + if span > 1 { "–" + str(first + span - 1) }
    table.cell(
      colspan: span, stroke: (left: hairline), fill: if id != solo.favourite { parchment },
      text(size: card-size, roll) + " " + strong(verbatim(heraldry.ploys.at(id).short)),
    )
  })
  let stage(stage) = (
    table.hline(stroke: pen),
    table.cell(rowspan: stage.rows.len(), breakable: stage.rows.len() > 30, align: left + top, strong(stage.title)),
    stage.rows.map(row => (row.score, runs(row.faces))),
  )
  chart(
    ("When", "His score in spears", ..range(1, 7).map(n => die(n, size: 5.4mm))), (..solo.table.map(stage), table.hline(stroke: pen)),
    columns: (27mm, 35mm) + (1fr,) * 6, align: (left, left) + (center,) * 6, pad: pad,
  )
}

#let joust-solo-orders(heraldry, solo) = {
  let cell((id, win)) = {
    let order = heraldry.orders.at(id)
    grid(columns: (9mm, 1fr), align: horizon, joust-crest(order, 7.5mm), stack(spacing: 1.2mm, tag(verbatim(order.short)), strong(percent(win, digits: 1))))
  }
  block(breakable: false, spacing: 1.2em, {
    remark("Give him any Order. His chance against best play by a knight of the same Order is then:")
    block(above: 0.7em, grid(columns: (1fr,) * 6, row-gutter: 2mm, ..solo.orders.pairs().map(cell)))
  })
}

// `room` is the height that the table’s rows may share on Letter, if they are few enough.
#let joust-solo(heraldry, solo, who, room, daggers) = {
  let name(id) = strong(verbatim(heraldry.ploys.at(id).name))
  section("An opponent on paper †", aside: who)
  grid(
    columns: (1fr, 1fr), column-gutter: 7mm,
    [
      Pick your own ploy *first*, then roll a D6 for his. If he cannot use the ploy rolled, he picks #name(solo.fallback).
      He takes every re-roll at the first chance.
    ],
    [
      #if solo.favoured > 0.5 [In truth] #name(solo.favourite) is his best ploy in about #percent(solo.favoured) of passes#if solo.favoured > 0.5 [, which is dull to face].
      So he varies among those that cost him least, and wins *#percent(solo.win, digits: 1)* against best play.
    ],
  )
  if "orders" in solo { joust-solo-orders(heraldry, solo) }
  let row = (room + sheet-height - 250.4mm) / (1 + solo.table.map(stage => stage.rows.len()).sum())
  joust-solo-table(heraldry, solo, joust-between((row - 2.4mm) / 2, 1.1mm, 3.2mm))
  block(above: 0.8em, remark(daggers))
}

#let joust-rival(heraldry, rival, win, mix) = {
  let order = heraldry.orders.at(rival.order)
  set text(size: card-size)
  grid(
    columns: (13mm, 1fr), align: horizon, joust-crest(order, 11mm),
    stack(spacing: 1.8mm, big(percent(win, digits: 1), size: 17pt), strong(verbatim(rival.name))),
  )
  block(joust-stat-line(rival.numbers))
  joust-roll-tables(heraldry, rival.numbers, "v this foe†").join()
  par(rich(order.gift))
  if rival.numbers.uses != () { par(joust-ticks(rival.numbers.uses)) }
  par[Best first ploy: #joust-mix(heraldry, mix).]
}

#let joust-odds(part, heraldry, report, rivals, daggers) = sheet(
  part, title: "The odds", emblem: joust-emblem(15mm),
  aside: "Exact chances in 100 to win a joust of " + joust-passes(report.passes) + ",\nwhen both knights play their best†",
  if rivals == () {
    let orders = section("Order against Order", aside: "The row’s chance") + joust-order-chances(heraldry, report)
    let ploys = section("Ploy against ploy", aside: "The row’s chance") + joust-ploy-chances(heraldry, report, pad: 2.2mm)
    let key = remark[Bold is better than even. The ploys are those of the first pass, between knights with no gift. The best is #joust-mix(heraldry, report.opening).]
    if calc.max(report.orders.len(), report.ploys.len()) <= 7 { grid(columns: (94mm, 1fr), column-gutter: 7mm, orders, ploys) } else { orders + ploys }
    block(above: 0.9em, key)
    joust-solo(heraldry, report.solo, "A knight with no gift", 104mm, daggers)
  } else {
    let (first, second) = rivals
    joust-beside(joust-rival(heraldry, first, report.win, report.opening), joust-rival(heraldry, second, 1 - report.win, report.reply))
    section("Ploy against ploy", aside: "In the first pass")
    joust-ploy-chances(heraldry, report, first: 26mm)
    block(above: 0.9em, remark[The first knight’s chance after his ploy (row) and the second’s (column). Bold is better than he could force.])
    joust-solo(heraldry, report.solo, "The second knight", 60mm, daggers)
  },
)
