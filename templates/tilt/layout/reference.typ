// The whole game on one page.

#let tilt-strip(title, aside, pairs) = {
  section(title, aside: aside)
  let size = if pairs.any(((_, chance)) => chance.exact.len() > 7) { card-size } else { 14pt }
  for row in tilt-rows(pairs, 6) { stats(row.map(((name, chance)) => (name, tilt-exact(chance))), size: size) }
}

#let tilt-reference(part, rules, round, tests, strikes) = sheet(part, {
  grid(
    columns: (auto, 1fr, auto), column-gutter: 2mm, align: horizon,
    tilt-jouster((charge: "lily", tincture: "red"), width: 46mm),
    text(size: 11pt, panel(par(rich(rules.joust.text)) + par(rich(rules.attributes.text)))),
    tilt-jouster((charge: "tower", tincture: "blue"), width: 46mm, leftward: true),
  )
  let unseating = rules.unseating
  if not unseating.always { unseating.title += " (optional)" }
  block(above: 1.8em, tilt-steps(rules, unseating, size: 11pt))
  section("Strike table", above: 2em, aside: "Per cent and exact, after any lowering. *Points* is the average, without unseating")
  text(size: 11pt, tilt-strike-table(rules, strikes))
  let points = round.points.enumerate().map(((n, chance)) => (counted(n, "point"), chance))
  let falls = tests.filter(test => test.value >= rules.attributes.start)
  block(above: 2em, below: 2em, breakable: false, grid(
    columns: (1fr, 1fr), column-gutter: 6mm,
    tilt-strip("A round gives", none, points + (("a double", round.double),)),
    tilt-strip(
      "A broken lance unseats†", "by his " + rules.attributes.balance.title,
      falls.map(test => (str(test.value), test.fail)),
    ),
  ))
  rulings(rules.rulings, count: 3)
  credit(rules.about)
})
