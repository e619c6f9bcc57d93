// Tables of exact chances.

// A fraction, on two lines if it is long.
#let tilt-exact(chance) = if chance.exact.len() > 7 { chance.exact.replace("/", "/\n") } else { chance.exact }

// A chance in per cent, over its exact fraction.
#let tilt-chance(chance) = stack(
  spacing: 1mm, percent(chance.value, digits: 1).trim("%"), text(size: least-size, fill: muted, tilt-exact(chance)),
)

#let tilt-average(points) = {
  let hundredths = int(calc.round(points.value * 100))
  strong(str(calc.quo(hundredths, 100)) + "." + str(100 + calc.rem(hundredths, 100)).slice(1))
}

// `lead` heads the first columns. Then come three columns, headed `each`, under each of `groups`.
// A rule is drawn under every `band` rows.
#let tilt-table(lead, groups, each, rows, band: 1, pad: 1.8mm) = {
  let in-group(x) = if x >= lead.len() { calc.rem(x - lead.len(), 3) }
  set table.cell(breakable: false)
  table(
    columns: (1fr,) * (lead.len() + 3 * groups.len()), align: center + horizon, inset: (x: 0mm, y: by-height(pad + 0.35mm, pad)),
    fill: (x, y) => if y > 1 and in-group(x) == 2 { parchment },
    stroke: (x, y) => (
      left: if in-group(x) == 0 { pen },
      bottom: if y == 1 or y > 1 and band > 1 and calc.rem(y - 1, band) == 0 { pen } else if y > 0 { hairline },
    ),
    table.header(
      ..lead.map(_ => none), ..groups.map(title => table.cell(colspan: 3, strong(title.split(" ").map(tilt-title).join(" ")))),
      ..(lead + each * groups.len()).map(title => tag(tilt-title(title))),
    ),
    ..rows.flatten(),
  )
}

// In whole per cent, to leave the rules their room.
#let tilt-strike-table(rules, strikes) = {
  let (aim, force) = (rules.attributes.aim.title, rules.attributes.force.title)
  let by-aim = strikes.chunks(strikes.filter(strike => strike.aim == strikes.first().aim).len())
  for columns in tilt-rows(range(by-aim.len()), 6) {
    let cells(strike) = (percent(strike.hit.value), percent(strike.broken.value), tilt-average(strike.points))
    let row(strikes) = (strong(str(strikes.first().aim)), percent(strikes.first().miss.value), columns.map(i => cells(strikes.at(i))))
    let groups = columns.map(i => force + " " + str(strikes.at(i).force))
    block(breakable: false, tilt-table((aim, "Miss"), groups, ("Hit", "Break", "Points"), by-aim.map(row), pad: 0.95mm))
  }
}

#let tilt-unseating(part, rules, strikes) = {
  let (balance, aim, force) = ("balance", "aim", "force").map(id => rules.attributes.at(id).title)
  let band = strikes.filter(strike => strike.aim == strikes.first().aim).len()
  let aside = "Per cent and exact, after any lowering.\n*Points* is the average; a fall† is worth " + str(rules.unseating.points) + ".\nHeavy blows† are left out."
  for columns in tilt-rows(range(strikes.first().unseating.len()), 5) {
    let cells(foe) = (tilt-chance(foe.broken), tilt-chance(foe.unseated), tilt-average(foe.points))
    let row(strike) = (
      (strike.aim, strike.force).map(big.with(size: 11pt)), (strike.miss, strike.hit).map(tilt-chance),
      columns.map(i => cells(strike.unseating.at(i))),
    )
    let groups = columns.map(i => "His " + balance + " " + str(strikes.first().unseating.at(i).balance))
    sheet(part, aside: aside, tilt-table(
      (aim, force, "Miss", "Hit"), groups, ("Break", "Fall", "Points"), strikes.map(row), band: band,
    ))
  }
}
