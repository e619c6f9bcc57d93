// The two sheets of rules.

#let joust-rules-size = page-type(11pt, 10.5pt)
#let joust-rules-pad = if sheet-flipped { 0.9mm } else { 1.3mm }

#let joust-beside(..columns) = block(above: 1.35em, grid(columns: (1fr,) * columns.pos().len(), column-gutter: 7mm, ..columns))

#let joust-profiles(knight, pig) = {
  let row(name, rider, attacks, save) = (name, ..(rider.ws, rider.s, rider.t, attacks, save).map(n => big(n, size: 12pt)))
  chart(
    ("", "WS", "S", "T", "A", "Save"),
    (row("*Knight*", knight, 1, needs(if knight.save > 0 { knight.save })), row("*Pig*", pig, 0, needs(none))),
    columns: (2fr,) + (1fr,) * 5, align: (left,) + (center,) * 5,
  )
  block(above: 0.7em, remark(knight.text))
}

#let joust-attacks(hit, wounds, save) = {
  let step(title, ..body) = (wording(title), body.pos().join(v(2mm, weak: true)))
  let times = if hit.outclassed-times == 2 { "twice" } else { str(hit.outclassed-times) + " times" }
  let natural(roll, way, does) = if roll > 0 { "A natural " + str(roll) + if roll not in (1, 6) { " or " + way } + " always " + does + ". " }
  grid(
    columns: (22mm, 1fr), inset: (y: if sheet-flipped { 1.2mm } else { 2.2mm }), align: horizon, stroke: (_, y) => if y > 0 { (top: hairline) },
    ..step(
      "*To hit*",
      stats((
        ("Your WS is higher", needs(hit.higher)), ("Any other WS", needs(hit.level)),
        ("His WS is more than " + times + " yours", needs(hit.outclassed)),
      )),
      align(center, rich(natural(hit.always-misses, "less", "misses") + natural(hit.always-hits, "more", "hits"))),
    ),
    ..step(
      [*To wound* \ #tag[S minus T]],
      stats(wounds.map(((margin, roll)) => (margin, if roll == none { "never" } else { needs(roll) }))),
    ),
    ..step("*To save*", rich(save.text + " " + natural(save.always-fails, "less", "fails") + save.ward)),
  )
}

#let joust-rules-sheet(part, heraldry, plain, setting: (:), pass: (:), ending: (:), profiles: none, attacks: none) = sheet(
  part, title: "How to joust", emblem: joust-emblem(17mm), aside: "All dice are D6.\n† marks a ruling of ours.",
  {
    set text(size: joust-rules-size)
    grid(columns: (1fr, 1fr), column-gutter: 7mm, notes(setting), profiles)
    joust-beside(
      section("A pass") + enum(..pass.values().map(note)),
      section("How it ends") + notes(ending),
    )
    let attack = block(above: 1.35em, breakable: false, section("An attack †") + attacks)
    let row((id, rolls)) = {
      let ploy = heraldry.ploys.at(id)
      let picture = table.cell(inset: 0.5mm, joust-picture(ploy.picture, if sheet-flipped { 14mm } else { 21mm }))
      (die(ploy.number, size: 6mm), picture, strong(verbatim(ploy.name)), ploy.text, ..joust-roll-cells(rolls, size: 14pt))
    }
    let ploys = keep-section(section("Ploys", aside: "Final numbers†, between knights with no advantages") + chart(
      ("", "", "Ploy", "Effect", "Hit", "Wound", "Foe saves"), plain.ploys.pairs().map(row),
      columns: (8mm, 23mm, 29mm, 1fr, 10mm, 13mm, 15mm), align: (left,) * 4 + (center,) * 3, pad: joust-rules-pad,
    ))
    // On its side, the first page may have room for an attack, but never for all the ploys.
    if sheet-flipped { attack + ploys } else { ploys + attack }
  },
)

#let joust-orders-sheet(part, heraldry, dice, tournament: (:), daggers: (:), about: none) = sheet(
  part, title: "Orders and tournaments",
  {
    set text(size: joust-rules-size)
    section("Orders", aside: dice.orders)
    let order-row(order) = (
      die(order.roll, size: 5.4mm), table.cell(inset: 0.6mm, joust-crest(order, if sheet-flipped { 6.5mm } else { 12.5mm })), strong(verbatim(order.short)),
      order.helmet, order.gift,
    )
    chart(
      ("", "", "Order", "On the helmet", "Gift"), heraldry.orders.values().map(order-row),
      columns: (8mm, 15mm, 27mm, 28mm, 1fr), pad: joust-rules-pad,
    )
    let advantages = heraldry.advantages.values().map(it => (it.name, it.text)) + (("Your choice", "Any one of these."),)
    let advantage-row((i, (name, effect))) = (table.cell(inset: (x: 0mm, y: if sheet-flipped { 0.4mm } else { 0.8mm }), die(i + 1)), strong(verbatim(name)), effect)
    joust-beside(
      section("Tournaments") + notes(tournament),
      ..if advantages.len() > 1 {
        let rows = chart(none, advantages.enumerate().map(advantage-row), columns: (6.4mm, 27mm, 1fr), pad: joust-rules-pad)
        (section("Advantages", aside: dice.advantages) + text(size: body-size, rows),)
      },
    )
    rulings(daggers)
    credit(about)
  },
)
