// Cards for Orders, ploys and knights. `heraldry` holds the Orders, ploys and advantages by id.

// A tick box with its label, kept on one line.
#let joust-tick(label, ticked: false, size: 3.2mm) = {
  let cross = if ticked { place(center + horizon, text(size: card-size, weight: "bold", "×")) }
  box(inline(size, size, cross, stroke: pen) + h(0.8mm) + text(size: label-size, typed(label)))
}
#let joust-ticks(labels, ..style) = labels.map(label => joust-tick(label, ..style)).join(h(2.4mm, weak: true))

#let joust-centred(body) = align(center, body)

#let joust-order-back(heraldry, order) = card-back(heraldry.title, order.short, emblem: joust-crest(order, 26mm))

#let joust-order-card(heraldry, order) = card(
  typed(order.name), order.short, emblem: die(order.roll, size: 8mm),
  joust-centred(joust-crest(order, 29mm)),
  if order.helmet != none { joust-centred(tag("On the helmet: ") + rich(order.helmet)) },
  section("Gift", above: 0pt),
  order.gift,
  if order.lore != none { remark(order.lore) },
  foot: if order.uses != () { tag("Used") + h(2mm) + joust-ticks(order.uses) },
  back: joust-order-back(heraldry, order),
)

// `owner` tells one hand from another.
#let joust-ploy-card(heraldry, id, rolls, owner) = {
  let ploy = heraldry.ploys.at(id)
  card(
    if rolls.strikes == ploy.number { "Ploy" } else { "Ploy · strikes as " + str(rolls.strikes) },
    ploy.name, emblem: die(ploy.number, size: 9mm),
    joust-centred(joust-picture(ploy.picture, if ploy.text.len() > 80 { 35mm } else { 46mm })),
    stats(rolls.named, size: 17pt),
    ploy.text,
    ..rolls.changes.map(((when, what)) => text(fill: muted, typed(when)) + h(1fr) + strong(what)),
    foot: grid(columns: (1fr, auto), align: bottom, column-gutter: 1mm, owner, if ploy.once { joust-tick("Used") }),
    back: card-back(heraldry.title, "Ploy", emblem: joust-emblem(32mm)),
  )
}

#let joust-ploy-cards(heraldry, numbers, owner) = {
  let owner = text(size: least-size, fill: muted, typed(owner))
  numbers.ploys.pairs().map(((id, rolls)) => joust-ploy-card(heraldry, id, rolls, owner))
}

#let joust-reference-cards(part, heraldry, plain) = card-sheet(part, (
  ..heraldry.orders.values().map(order => joust-order-card(heraldry, order)),
  ..joust-ploy-cards(heraldry, plain, "First jouster · no advantages"),
  ..joust-ploy-cards(heraldry, plain, "Second jouster · no advantages"),
))

// A knight's numbers under Hit, Wound and Save. A short row ends in words that span the rest.
#let joust-roll-cells(rolls, size: 10pt) = rolls.row.enumerate().map(((i, roll)) => {
  let span = if i + 1 == rolls.row.len() { 3 - i } else { 1 }
  if span > 1 { table.cell(colspan: span, roll) } else { big(roll, size: size) }
})

// His ploys' numbers, in blocks of rows so that a long list can go on to another card.
#let joust-roll-tables(heraldry, numbers, against, row-height: 4.3mm) = numbers.ploys.pairs().chunks(6).map(rows => {
  let row((id, rolls)) = {
    let ploy = heraldry.ploys.at(id)
    let name = strong(typed(ploy.short)) + if ploy.once { h(1fr) + tick(size: 3mm) }
    (table.cell(inset: (y: (row-height - 3.4mm) / 2), die(ploy.number, size: 3.4mm)), name, ..joust-roll-cells(rolls))
  }
  table(
    columns: (4.6mm, 1fr, 9mm, 11mm, 9mm), inset: (x: 0mm, y: 0.7mm),
    align: (x, _) => horizon + if x < 2 { left } else { center },
    stroke: (_, y) => (bottom: if y == 0 { pen } else { hairline }),
    table.cell(colspan: 2, tag(against)), ..("Hit", "Wound", "Save").map(tag),
    ..rows.map(row).flatten(),
  )
})

#let joust-stat-line(numbers) = numbers.stats.map(((name, stat)) => tag(name) + h(0.9mm) + big(stat, size: 12pt)).join(h(1fr))

#let joust-knight-card(heraldry, knight) = {
  let order = heraldry.orders.at(knight.order)
  let is-long = knight.name.clusters().len() > 30
  let name = text(size: if is-long { card-size } else { 12pt }, par(leading: 0.3em, typed(knight.name)))
  let won = heraldry.advantages.pairs().map(((id, it)) => joust-tick(it.short, ticked: id in knight.advantages))
  card(
    typed(order.short), if knight.name.clusters().len() > 19 { name } else { knight.name },
    emblem: joust-crest(order, if is-long { 8mm } else { 11mm }),
    if knight.alias != none and not is-long { remark[Rides as #typed(knight.alias)] },
    joust-stat-line(knight.numbers),
    ..joust-roll-tables(heraldry, knight.numbers, "v a new knight†", row-height: if is-long { 3.9mm } else { 4.3mm }),
    order.gift,
    if knight.numbers.uses != () { joust-ticks(knight.numbers.uses) },
    ..if won.len() > 5 { won.chunks(3).map(row => row.join(h(2.4mm, weak: true))) },
    foot: if won.len() in range(1, 6) { block(width: 100%, stroke: (top: hairline), inset: (top: 1.5mm), won.join(h(1fr))) },
    back: joust-order-back(heraldry, order),
  )
}

#let joust-hand(part, heraldry, knight, pass, ending) = {
  let steps = (pass.values() + ending.values()).map(step => "*" + step.title + ".* " + step.text)
  card-sheet(part, (
    joust-knight-card(heraldry, knight),
    joust-order-card(heraldry, heraldry.orders.at(knight.order)),
    card(heraldry.title, "How to joust", ..steps, back: card-back(heraldry.title, "How to joust")),
    ..joust-ploy-cards(heraldry, knight.numbers, knight.name),
  ))
}
