// The bill of a one-off fight.

#let pit-terms(line-up, ending, more) = panel({
  text(size: 12pt)[*#line-up*, until #rich(ending).]
  if more != none { parbreak() + rich(more) }
})

// The arena from above, with each fighter's number on his hex and an arrow before him.
#let pit-starts(fighters, radius) = {
  let (height, mark) = (48mm, 4.8mm)
  let plan = pit-disc(radius, height, fighters.map(fighter => fighter.start.hex), size => for (number, start) in fighters {
    let (x, y) = hex-centre(start.hex, size)
    let (out, turn) = (calc.max(size * 0.85, mark), start.facing * 60deg)
    pit-at((x + out * calc.sin(turn), y - out * calc.cos(turn)), facing-arrow(size: 2.8mm, sides: start.facing))
    pit-at((x, y), badge(number, size: mark))
  })
  section("Start †", aside: counted(radius, "ring")) + align(center, pad(y: 0.5mm, plan))
}

#let pit-opening(fighters, radius, start, steps, order) = block(above: 1.35em, grid(columns: (48mm, 1fr), column-gutter: 5mm, pit-starts(fighters, radius), {
  pit-steps(start, steps)
  section("Initiative", aside: "quickest first")
  set par(leading: 0.9em)
  let named = fighters.len() <= 6 and fighters.all(fighter => fighter.name.len() < 28)
  let entry((initiative, number)) = box(
    if named { verbatim(fighters.at(number - 1).name) } else { badge(number, size: 4.8mm) } + " " + big(initiative, size: 11pt),
  )
  order.map(entry).join(h(4mm, weak: true))
}))

#let pit-billed(fighter, radius) = block(breakable: false, width: 100%, inset: (x: 2.4mm, y: 2mm), radius: 1mm, stroke: 0.4pt + accent, {
  set text(size: card-size)
  grid(
    columns: (21mm, 1fr), column-gutter: 3mm, align: (center + horizon, horizon),
    stack(
      spacing: 2.2mm, pit-emblem(fighter.emblem, width: 19mm, king: fighter.king),
      [#badge(fighter.number, size: 4.8mm) on *#pit-hex-name(fighter.start.hex, radius)*],
    ),
    stack(
      spacing: 1.6mm,
      fitted(fighter.name, 14pt, 24),
      [#if fighter.king { pit-crown(width: 4mm) } #strong(verbatim(fighter.what))#if fighter.kit != none [ · #rich(fighter.kit)#dagger]],
      pit-stats(fighter.stats, size: 12pt),
      pad(top: 0.8mm, pit-downfall),
    ),
  )
})

#let pit-sides(sides, radius) = {
  let cards(fighters) = grid(columns: (1fr, 1fr), gutter: 2.4mm, ..fighters.map(fighter => pit-billed(fighter, radius)))
  if sides.any(side => side.len() > 1) {
    for (index, side) in sides.enumerate() { section("Side " + str(index + 1)) + cards(side) }
  } else {
    section("The fighters") + cards(sides.join())
  }
}

#let pit-bill(part, style, fighters, body) = sheet(
  part, title: style + " style", aside: counted(fighters, "fighter") + " · † marks our ruling", emblem: pit-emblem("axes", width: 16mm),
  body + pit-fill(("Turn", "What happened"), (12mm, 1fr), first: pit-turn, halves: 2, title: section("Blow by blow")),
)
