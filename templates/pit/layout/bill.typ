// The bill of a one-off fight.

#let pit-billed(fighter) = block(breakable: false, width: 100%, inset: 2.4mm, radius: 1mm, stroke: 0.4pt + accent, grid(
  columns: (auto, 1fr), column-gutter: 3mm, align: horizon,
  pit-emblem(fighter.emblem, width: 21mm, king: fighter.king),
  stack(
    spacing: 1.8mm,
    fitted(fighter.name, 14pt, 24),
    text(size: card-size)[#if fighter.king { pit-crown(width: 4mm) } #strong(verbatim(fighter.what)) · #rich(fighter.kit)#dagger],
    pit-stats(fighter.stats, size: 12pt),
  ),
))

#let pit-bill(part, sides, order, steps, style) = sheet(part, title: style.name + " style", aside: counted(order.len(), "fighter"), emblem: pit-emblem("axes", width: 16mm), {
  panel({
    text(size: 12pt)[*#style.line-up*, until #rich(style.ending).]
    if style.text != none { parbreak() + rich(style.text) }
  })
  let cards(fighters) = grid(columns: (1fr, 1fr), gutter: 3mm, ..fighters.map(pit-billed))
  if sides.any(side => side.len() > 1) {
    for (index, side) in sides.enumerate() { section("Side " + str(index + 1)) + cards(side) }
  } else {
    section("The fighters")
    cards(sides.join())
  }
  keep({
    section("The result", aside: "quickest first")
    chart(
      ("Initiative", "Fighter", "Down", "On turn", "Taken down by"),
      order.map(((initiative, name)) => (big(initiative, size: 11pt), verbatim(name), tick(), blank(), write-in(width: 100%))),
      columns: (auto, 1fr, 14mm, 18mm, 55mm), align: (center, left, center, center, left), pad: 1.6mm,
    )
  })
  keep(section("Each turn") + pit-steps(steps))
  pit-fill(("Turn", "What happened"), (12mm, 1fr), first: pit-turn, halves: 2, title: section("Blow by blow"))
})
