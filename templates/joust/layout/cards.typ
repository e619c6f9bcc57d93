// Cards for Orders, ploys and knights. `heraldry` holds the Orders, ploys and advantages by id.

// A tick box with its label, kept on one line.
#let joust-tick(label, ticked: false, size: 3.2mm) = {
  let cross = if ticked { segments(bold-pen, (((0mm, 0mm), (size, size)), ((0mm, size), (size, 0mm)))) }
  box(inline(size, size, cross, stroke: pen) + h(0.8mm) + text(size: label-size, verbatim(label)))
}
// Those at the places that are `spent` are crossed.
#let joust-ticks(labels, spent: (), ..style) = labels.enumerate().map(((i, label)) => joust-tick(label, ticked: i in spent, ..style)).join(h(2.4mm, weak: true))

// About how many lines `words` fill, at so many `letters` a line. Pictures and rows take the rest.
#let joust-lines(words, letters) = calc.ceil(words.clusters().len() / letters)

#let joust-between(length, least, most) = calc.max(least, calc.min(length, most))

#let joust-centred(body) = align(center, body)

#let joust-order-back(heraldry, order) = card-back(heraldry.title, order.short, emblem: joust-crest(order, 26mm))

#let joust-order-card(heraldry, order, spent: ()) = card(
  verbatim(order.name), order.short, emblem: die(order.roll, size: 8mm),
  joust-centred(joust-crest(order, if joust-lines(order.gift, 36) <= 4 { 33mm } else { 22mm })),
  if order.helmet != none { joust-centred(tag("On the helmet: ") + rich(order.helmet)) },
  section("Gift", above: 0pt),
  order.gift,
  if order.lore != none and order.lore.len() <= 160 { remark(order.lore) } else { order.lore },
  foot: if order.uses != () { tag("Used") + h(2mm) + joust-ticks(order.uses, spent: spent) },
  back: joust-order-back(heraldry, order),
)

// `owner` tells one hand from another.
#let joust-ploy-card(heraldry, id, rolls, owner) = {
  let (ploy, owner) = (heraldry.ploys.at(id), shortened(owner, 30))
  let becomes = ploy.becomes.map(((order, other)) => {
    "Against " + order + " it is *" + other + "*, its number too†" + if ploy.once { ", and is not used up†" } + "."
  })
  let lines = (ploy.text, ..becomes).map(words => joust-lines(words, 36)).sum() + rolls.changes.len() + joust-lines(owner, 30)
  let picture = joust-between(71mm - lines * 5.7mm, 20mm, 48mm)
  card(
    if rolls.strikes == ploy.number { "Ploy" } else { "Ploy · strikes as " + str(rolls.strikes) },
    ploy.name, emblem: die(ploy.number, size: 9mm),
    joust-centred(joust-picture(ploy.picture, picture)),
    ploy.text,
    if rolls.row.len() > 1 {
      pad(top: if picture > 20mm { 1.2mm } else { 0mm }, section(text(size: card-size, "Final numbers"), aside: "v a new knight†", above: 0pt))
    },
    stats(rolls.named, size: 17pt),
    ..rolls.changes.map(((when, what)) => grid(columns: (1fr, auto), column-gutter: 2mm, align: bottom, rich(when), strong(what))),
    ..becomes,
    foot: grid(
      columns: (1fr, auto), align: bottom, column-gutter: 1mm,
      text(size: least-size, fill: muted, verbatim(owner)), if ploy.once { joust-tick("Used") },
    ),
    back: card-back(heraldry.title, "Ploy", emblem: joust-emblem(32mm)),
  )
}

#let joust-ploy-cards(heraldry, numbers, owner) = numbers.ploys.pairs().map(
  ((id, rolls)) => joust-ploy-card(heraldry, id, rolls, owner),
)

#let joust-reference-cards(part, heraldry, plain) = card-sheet(part, (
  ..heraldry.orders.values().map(order => joust-order-card(heraldry, order)),
  ..joust-ploy-cards(heraldry, plain, "First jouster"),
  ..joust-ploy-cards(heraldry, plain, "Second jouster"),
))

// A knight's numbers under Hit, Wound and Save. A short row ends in words that span the rest.
#let joust-roll-cells(rolls, size: 10pt) = rolls.row.enumerate().map(((i, roll)) => {
  let span = if i + 1 == rolls.row.len() { 3 - i } else { 1 }
  if span > 1 { table.cell(colspan: span, roll) } else { big(roll, size: size) }
})

// His ploys' numbers, in blocks of rows so that a long list can go on to another card.
#let joust-roll-tables(heraldry, numbers, against, row-height: 5mm) = {
  let face = calc.min(row-height - 0.8mm, 4mm)
  let names-wrap = heraldry.ploys.values().any(ploy => ploy.short.len() > 10)
  let row((id, rolls)) = {
    let ploy = heraldry.ploys.at(id)
    let name = strong(verbatim(ploy.short)) + if rolls.strikes != ploy.number { tag(" as " + str(rolls.strikes)) } + if ploy.once { h(1fr) + tick(size: 3mm) }
    (table.cell(inset: (y: (row-height - face) / 2), die(ploy.number, size: face)), name, ..joust-roll-cells(rolls))
  }
  numbers.ploys.pairs().chunks(if names-wrap { 3 } else { 8 }).map(rows => table(
    columns: (face + 1.4mm, 1fr, 14%, 19%, 23%), inset: (_, y) => (x: 0mm, y: if y == 0 { 1mm } else { 0.7mm }),
    align: (x, _) => horizon + if x < 2 { left } else { center },
    stroke: (_, y) => (bottom: if y == 0 { pen } else { hairline }),
    table.cell(colspan: 2, tag(rich(against))), ..("Hit", "Wound", "Foe saves").map(tag),
    ..rows.map(row).flatten(),
  ))
}

#let joust-stat-line(numbers) = numbers.stats.map(((name, stat)) => tag(name) + h(0.9mm) + big(stat, size: 12pt)).join(h(1fr))

// The boxes for advantages: in the foot if they are few, and otherwise in blocks that can go on.
#let joust-advantage-boxes(heraldry, knight) = {
  let boxes = heraldry.advantages.pairs().map(((id, it)) => joust-tick(it.short, ticked: id in knight.advantages))
  if boxes == () { return (:) }
  let title = tag("Advantages" + if knight.advantages != () { ": those crossed are counted" } else { " won" })
  let letters = heraldry.advantages.values().map(it => it.short.len() + 4).sum()
  let gap = if letters <= 36 { h(1fr) } else { h(2.4mm, weak: true) }
  if letters <= 64 { return (foot: stack(spacing: 1.3mm, title, block(width: 100%, boxes.join(gap)))) }
  (blocks: (title,) + boxes.chunks(3).map(row => row.join(gap)))
}

#let joust-long-name = 34
// For a name up to so many narrow letters wide: its size, and the height that it takes from the table.
#let joust-name-sizes = ((19, 14pt, 0mm), (30, 12pt, 1mm), (44, 10pt, 1mm), (100, card-size, 7mm), (float.inf, least-size, 9mm))

#let joust-knight-card(heraldry, knight) = {
  let (order, numbers) = (heraldry.orders.at(knight.order), knight.numbers)
  let width = draw-width(knight.name)
  let (_, size, name-height) = joust-name-sizes.find(((most, ..)) => width <= most)
  let name = text(size: size, par(leading: 0.3em, verbatim(knight.name)))
  let alias = if knight.alias != none and size > card-size { remark(verbatim("as " + knight.alias)) }
  let uses = if numbers.uses != () { joust-ticks(numbers.uses, spent: knight.spent) }
  let taken = name-height + joust-lines(order.gift, 36) * 3.5mm + (alias, uses).filter(it => it != none).len() * 4.8mm
  let row-height = joust-between((45.5mm - taken) / numbers.ploys.len(), 3.9mm, 6mm)
  let won = joust-advantage-boxes(heraldry, knight)
  card(
    verbatim(if order.name.len() <= 24 { order.name } else { order.short }), name,
    emblem: if size > least-size { joust-crest(order, if size > card-size { 11mm } else { 8mm }) },
    alias,
    joust-stat-line(numbers),
    ..joust-roll-tables(heraldry, numbers, "v a new knight†", row-height: row-height),
    order.gift,
    uses,
    ..won.at("blocks", default: ()),
    foot: won.at("foot", default: none),
    back: joust-order-back(heraldry, order),
  )
}

// For a knight who comes late, and rolls for his Order at the table.
#let joust-spare-card(heraldry, plain) = {
  let won = joust-advantage-boxes(heraldry, (advantages: ()))
  card(
    "A late knight", text(size: card-size, weight: "regular", tag("Name ")) + h(1fr),
    joust-stat-line(plain),
    ..joust-roll-tables(heraldry, plain, "v a new knight†"),
    ..("Order ", "Gift ").map(label => pad(top: 1mm, tag(label) + write-in())),
    ..won.at("blocks", default: ()),
    foot: won.at("foot", default: none),
  )
}

#let joust-hand(part, heraldry, knight, pass, ending) = {
  let steps = (pass.values() + ending.values()).map(step => "*" + step.title + ".* " + step.text)
  // A very long name takes the knight on to a second card, for which the sheet must have room.
  let has-room = knight.name.clusters().len() <= joust-long-name
  card-sheet(part, (
    joust-knight-card(heraldry, knight),
    joust-order-card(heraldry, heraldry.orders.at(knight.order), spent: knight.spent),
    ..if has-room { (card(heraldry.title, "How to joust", ..steps, back: card-back(heraldry.title, "How to joust")),) },
    ..joust-ploy-cards(heraldry, knight.numbers, knight.name),
  ))
}
