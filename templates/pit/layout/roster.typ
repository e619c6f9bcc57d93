// A campaign's standings, schools and log, and its blank cards and result slips.

#let pit-fights(n) = counted(n, "fight")

// A fighter's emblem over his id, struck out while he is not fit.
#let pit-token(fighter) = box(width: 9.6mm, align(center, stack(
  spacing: 0.9mm,
  box({
    pit-emblem(fighter.emblem, width: 8.4mm, king: fighter.king)
    if fighter.misses > 0 { segments(1.2pt + black, (((0.8mm, 0mm), (7.6mm, 7.4mm)), ((7.6mm, 0mm), (0.8mm, 7.4mm)))) }
  }),
  text(size: least-size, fighter.id),
)))

#let pit-winner(school, crowned, crowning, king) = panel(grid(
  columns: (auto, 1fr), column-gutter: 4mm, align: horizon, pit-crown(width: 13mm),
  [#text(size: 14pt)[*#verbatim(school)* has won the campaign.] \ #verbatim(crowned) was crowned #verbatim(king) in fight #crowning.fight.],
))

#let pit-schools(schools) = {
  section("The schools", aside: "by fights won, then takedowns †; a crossed fighter is not fit")
  let row(school) = (
    big(school.place), badge(school.letter, size: 6.4mm),
    fitted(school.name, 12pt, 30) + if school.owner != none { linebreak() + text(size: card-size, fill: muted, verbatim(school.owner)) },
    ..(school.fights, school.wins, school.takedowns, school.slain).map(big.with(size: 12pt)),
    school.fighters.map(pit-token).join(h(0.001pt)),
  )
  chart(
    ("", "", "School", "Fights", "Won", "Takedowns", "Deaths", "Stable"), schools.map(row),
    columns: (auto, auto, 1fr, auto, auto, auto, auto, 51mm), align: (center, center, left) + (center,) * 5,
  )
}

#let pit-left(schools) = {
  section("Schools that have left", aside: "they keep their records, but have no place †")
  let row(school) = (
    badge(school.letter, size: 5mm), strong(verbatim(school.name)) + if school.owner != none [ · #verbatim(school.owner)],
    school.fights, school.wins, school.takedowns, school.slain,
  )
  chart(
    ("", "School", "Fights", "Won", "Takedowns", "Deaths"), schools.map(row),
    columns: (auto, 1fr, auto, auto, auto, auto), align: (center, left) + (center,) * 4, pad: 0.9mm,
  )
}

#let pit-favourites(favourites) = keep({
  section("The crowd’s favourites")
  let row((school, fighter)) = (
    pit-emblem(fighter.emblem, width: 8mm, king: fighter.king), [#fighter.id #strong(verbatim(fighter.name))],
    verbatim(fighter.what), verbatim(school), big(fighter.takedowns, size: 12pt), fighter.skills.len(),
  )
  chart(
    ("", "Fighter", "Kind", "School", "Takedowns", "Skills"), favourites.map(row),
    columns: (auto, 3fr, 1.6fr, 2fr, auto, auto), align: (left,) * 4 + (center,) * 2, pad: 0.8mm,
  )
})

#let pit-standings(part, title, fights, every, body) = sheet(
  part, title: if title == none { auto } else { title }, emblem: pit-emblem("crown", width: 16mm),
  aside: [After #pit-fights(fights) · a skill every #every takedowns],
  body + pit-fill(("Style", "Who fights whom", "Winner"), (1fr, 4fr, 1.5fr), height: 10mm, title: section("Tonight’s fights")),
)

#let pit-fitness(fighter) = if fighter.misses == 0 [
  *Fit*#if fighter.styles != "" [ for #verbatim(fighter.styles)]
] else [
  #text(fill: accent)[*Not fit:*] misses #pit-fights(fighter.misses) #if fighter.misses <= 10 { ticks(fighter.misses, size: 3.4mm) }
]

#let pit-stabled(fighter) = {
  set text(size: card-size)
  grid(
    columns: (auto, 1fr, 62mm), column-gutter: 3.5mm, align: horizon,
    pit-emblem(fighter.emblem, width: 19mm, king: fighter.king),
    stack(
      spacing: 2mm,
      big(text(fill: accent, fighter.id)) + h(2mm) + fitted(fighter.name, 14pt, 30),
      [#if fighter.king { pit-crown(width: 4mm) } #strong(verbatim(fighter.what))#if fighter.kit != none [ · #rich(fighter.kit)#dagger]],
      pit-fitness(fighter),
    ),
    pit-stats(fighter.stats, size: 17pt),
  )
  block(above: 2.4mm, {
    [Won *#fighter.wins* of #pit-fights(fighter.fights) · Takedowns *#fighter.takedowns*]
    if fighter.to-go != none [ · *#fighter.to-go* more for a skill #h(1mm) #if fighter.to-go <= 10 { ticks(fighter.to-go, size: 3.4mm) }]
    if fighter.injuries != () [ \ #text(fill: accent)[*Injured for good:*] #fighter.injuries.map(verbatim).join("; ")]
  })
  if fighter.skills != () { block(above: 2.4mm, pit-skill-list(fighter.skills)) }
}

#let pit-school(part, school, schools) = sheet(
  part, title: school.name, emblem: badge(school.letter, size: 13mm, solid: true),
  aside: {
    if school.won [#pit-crown() *Winner of the campaign* \ ]
    if school.owner != none [Owned by *#verbatim(school.owner)* \ ]
    if school.place == none [Has left the campaign] else [Placed #school.place of #schools]
    [ · won #school.wins of #pit-fights(school.fights)]
  },
  {
    // A stable with little to show has room to pencil in tonight's changes.
    let roomy = school.fighters.map(fighter => calc.ceil(fighter.skills.len() / 2) + fighter.injuries.len()).sum(default: 0) <= 4
    for fighter in school.fighters {
      block(
        width: 100%, inset: 2.6mm, radius: 1mm, stroke: 0.4pt + accent, spacing: 2.6mm,
        breakable: fighter.skills.map(skill => skill.text.len() + 60).sum(default: 0) + 120 * fighter.injuries.len() > 4000,
        pit-stabled(fighter) + if roomy and fighter.skills == () { block(above: 4.4mm, tag("Notes ") + write-in()) },
      )
    }
    pit-fill(("Fight", "Sent", "What came of it", "Trains"), (14mm, 24mm, 1fr, 24mm), title: section("Tonight"))
  },
)

// Each of the `rows` is a fight, or a sentence on what changed between two.
#let pit-log(part, covers, rows, fallen, next) = sheet(part, aside: covers + "; sides show in *bold* who was left standing", {
  set text(size: card-size)
  let columns = (10mm, pit-style-column(rows.filter(row => type(row) != str).map(fight => fight.style)), 1fr, 1.15fr)
  if rows != () {
    let row(entry) = if type(entry) == str { (none, table.cell(colspan: 3, emph(verbatim(entry)) + dagger)) } else {
      let remarks = if entry.remarks != () { " " + text(fill: muted, emph(entry.remarks.map(remark => box(verbatim(remark))).join(" · "))) }
      (strong(str(entry.number)), pit-narrow(entry.style), spoken(entry.sides), spoken(entry.events) + remarks)
    }
    chart(("Fight", "Style", "Sides", "What came of it"), rows.map(row), columns: columns, align: (right, left, left, left))
  }
  section("The roll of the fallen")
  if fallen == () { remark("Nobody has died in these fights.") } else {
    let row(dead) = (
      strong(verbatim(dead.name)), [#verbatim(dead.what)], [#verbatim(dead.school)], dead.fights, dead.takedowns, dead.fight,
      if dead.by == none [–] else [#verbatim(dead.by)],
    )
    chart(
      ("Fighter", "Kind", "School", "Fights", "Takedowns", "Slain in", "By"), fallen.map(row),
      columns: (1.2fr, 24mm, 1fr, 11mm, 17mm, 13mm, 1.2fr), align: (left,) * 3 + (center,) * 3 + (left,),
    )
  }
  pit-fill(
    ("Fight", "Style", "Sides", "What came of it"), columns, height: 9mm,
    first: row => text(fill: muted, str(next + row)), title: section("Fights to come"),
  )
})

#let pit-line(name) = block(above: 0mm, below: 0mm, height: 6.2mm, width: 100%, align(bottom, tag(name) + " " + write-in()))

#let pit-blank-card(characteristics, every) = pad(card-inset, stack(
  spacing: 1.6mm, kicker("Pit Fighter · fighter", size: least-size), pit-line("Name"), double-rule,
  grid(columns: (1fr, 2fr), column-gutter: 2mm, pit-line("Id"), pit-line("Kind")),
  stats(characteristics.map(name => (name, blank(width: 8.6mm, height: 7mm)))),
  [#tag("Takedowns") #h(1fr) #if every <= 6 { ticks(every, size: 3.6mm, group: 6) } else { blank() }],
  [#tag("Fights to miss") #h(1fr) #ticks(2, size: 3.6mm)],
  stack(pit-line("Skills"), ..(pit-line(none),) * 3, pit-line("Injuries")),
))

#let pit-slip(styles) = pad(card-inset, stack(
  spacing: 2mm,
  grid(columns: (1fr, 30mm), align: bottom, kicker("Pit Fighter · result slip", size: least-size), pit-line("Date")),
  double-rule,
  if styles.join().len() < 44 {
    text(size: card-size, styles.map(name => box(tick(size: 3.2mm) + " " + verbatim(name))).join(h(1fr)))
  } else { pit-line("Style") },
  table(
    columns: (1fr, 0.8fr, 1.2fr, 0.8fr, 1fr, 1fr, 1.3fr), rows: (4.5mm,) + (6.8mm,) * 6, inset: 0mm, align: center + horizon,
    stroke: (x, y) => (bottom: if y == 0 { pen } else { hairline }, left: if x > 0 and y > 0 { hairline }),
    ..("Fighter", "Side", "Down by", "Slain", "Misses", "Trains", "Skill D66").map(tag),
    ..(none, none, none, tick(size: 3.2mm), none, none, none) * 6,
  ),
  stack(pit-line("Lasting injuries"), pit-line("Schools that sat out")),
))

#let pit-blanks(part, characteristics, every, styles) = piece-sheet(
  part,
  pieces(card-width, card-height, ((front: pit-blank-card(characteristics, every), back: if single-cards { card-back(part.game, "Fighter") }),) * if large-text { 4 } else { 3 }, are-cards: true),
  pieces(94.5mm, 84mm, (pit-slip(styles),) * 4),
)
