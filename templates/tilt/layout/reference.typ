// The whole game on one page: how to play, then the options, the rulings and the chances.

#let tilt-start(rules) = {
  let attribute(id) = {
    let (title, text) = rules.attributes.at(id)
    grid(
      columns: (auto, 1fr), column-gutter: 2mm, align: horizon, tilt-sign(id, width: 10mm),
      stack(spacing: 1.8mm, big(tilt-title(title), size: 13pt), emph(rich(text))),
    )
  }
  section("Start each tilt")
  grid(columns: (1fr,) * 3, column-gutter: 6mm, ..tilt-attributes.map(attribute))
  par(rich(rules.attributes.text))
  note(rules.order)
}

#let tilt-options(rules) = {
  let option(id, entry) = tilt-items((tilt-signed(id, entry),))
  section("Options", aside: if rules.unseating.always { "Unseating is always played" } else { "Agree on them before you ride. Heavy blows need unseating" })
  block(above: 3mm, text(size: body-size, grid(
    columns: (1fr,) * 3, column-gutter: 5mm,
    option("favour", rules.favour), option("balance", rules.unseating), option("heavy-blow", rules.heavy-blow),
  )))
}

#let tilt-chances(rules, round, strikes) = {
  let gives = round.points.enumerate().map(((n, chance)) => counted(n, "point") + " *" + chance.exact + "*")
  section("Strike table", aside: "After any lowering. *Points* is the average, without unseating")
  set text(size: card-size)
  tilt-strike-table(rules, strikes)
  par(rich("A round gives " + gives.join(", ") + ", and a double *" + round.double.exact + "* of the time."))
}

#let tilt-reference(part, rules, round, strikes) = sheet(part, title: "How to tilt", {
  let rider = if sheet-flipped { 22mm } else { 36mm }
  text(size: page-type(11pt, 11pt), {
    grid(
      columns: (auto, 1fr, auto), column-gutter: 2mm, align: horizon,
      tilt-jouster((charge: "lily", tincture: "red"), width: rider),
      panel(rich(rules.joust.text)),
      tilt-jouster((charge: "tower", tincture: "blue"), width: rider, leftward: true),
    )
    tilt-start(rules)
    block(above: 1.35em, tilt-steps(rules, aside: tilt-worth(rules, false)))
    tilt-options(rules)
  })
  rulings(rules.rulings, count: 3)
  tilt-chances(rules, round, strikes)
  credit(rules.about)
})
