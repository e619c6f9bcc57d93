// The whole game on one page.

#let tilt-strip(title, aside, pairs) = {
  section(title, aside: aside)
  for row in pairs.chunks(5) { stats(row.map(((name, chance)) => (name, chance.exact)), size: 12pt) }
}

#let tilt-reference(part, rules, round, tests, strikes) = sheet(part, emblem: tilt-lances, {
  panel(rich(rules.joust.text) + " " + rich(rules.attributes.text))
  block(above: 1.35em, tilt-steps(rules, rules.unseating + if not rules.unseating.always { (title: rules.unseating.title + " (optional)") }))
  section("Strike table", aside: "Per cent and exact, after any lowering. *Points* is the average, without unseating")
  tilt-strike-table(rules, strikes)
  let points = round.points.enumerate().map(((n, chance)) => (draw-count(n, "point"), chance))
  let falls = tests.filter(test => test.value >= rules.attributes.start)
  block(above: 1.35em, breakable: false, grid(
    columns: (1fr, 1fr), column-gutter: 6mm,
    tilt-strip("A round gives", none, points + (("a double", round.double),)),
    tilt-strip(
      "A broken lance unseats†", "by his " + rules.attributes.balance.title,
      falls.map(test => (str(test.value), test.fail)),
    ),
  ))
  rulings(rules.rulings)
  credit(rules.about)
})
