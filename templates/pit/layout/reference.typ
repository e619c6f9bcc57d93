// The three reference sheets.

// A4 is the taller paper, and spends the difference on table rows.
#let pit-row-pad = by-height(2mm, 1.6mm)

#let pit-steps(start, steps) = {
  section("Each turn †", aside: "our outline; rolls, Observe and interrupts are in the base game")
  par[*First*#dagger. #rich(start)]
  enum(..steps.map(rich))
}

#let pit-outline(start, steps, locations) = grid(
  columns: (3fr, 1fr), column-gutter: 6mm,
  pit-steps(start, steps),
  section("Hit locations") + rich(locations),
)

#let pit-classes(classes) = section("Fighters") + chart(
  ("Class", "Kinds", ..classes.first().stats.map(array.first), "Points to add"),
  classes.map(class => (strong(pit-narrow(class.name)), verbatim(class.kinds), ..class.stats.map(pair => big(pair.last(), size: 11pt)), big(class.points, size: 11pt))),
  columns: (32mm, 1fr) + (10mm,) * 5 + (auto,), align: (left, left) + (center,) * 6, pad: pit-row-pad,
)

#let pit-weapons(weapons, skills, escape) = {
  let height = if sheet-flipped { 31mm } else { 38mm }
  let entry(name, diagram, words) = block(breakable: words.len() > 600, {
    align(center, diagram)
    block(above: 0.7em, text(size: card-size, strong(verbatim(name) + ".") + " " + rich(words)))
  })
  let held = weapons.map(weapon => entry(weapon.name, pit-weapon(weapon, height), weapon.text))
  let thrown = skills.map(skill => entry(skill.name, pit-range(skill.range, height), "A skill. " + skill.text))
  let caught = block(above: 3mm, breakable: false, panel(inset: 2mm, grid(
    columns: (1fr, auto), column-gutter: 5mm, align: horizon,
    text(size: card-size)[#strong(verbatim(escape.title) + ".") #rich(escape.text) Each box is a try; under it is the chance of being out by then.],
    pit-escape(escape, size: 7.6mm, chances: true),
  )))
  // On its side, the first page has room left for this, and none for the diagrams.
  if sheet-flipped { caught }
  section("Weapons", aside: "the wedge ahead is ours †")
  grid(columns: (1fr, 1fr, 1.15fr), column-gutter: 5mm, row-gutter: 3mm, ..held, ..thrown)
  if not sheet-flipped { caught }
}

#let pit-styles(styles, usual) = {
  section("Styles of combat", aside: [invent your own, or use #verbatim(usual) style if you cannot agree])
  set text(size: page-type(body-size, 9.5pt))
  let who(style) = verbatim(style.who) + if style.text != none { ". " + rich(style.text) }
  chart(
    ("Style", "Who may fight", "Sides", "Ends when"),
    styles.map(style => (text(size: body-size, strong(pit-narrow(style.name))), who(style), style.sides, style.ends)),
    columns: (pit-style-column(styles.map(style => style.name)), 1fr, 31mm, 36mm), pad: pit-row-pad,
  )
  let counts = styles.map(style => style.counts).filter(counts => counts != ()).dedup()
  if counts.len() == 1 {
    let pair((fighters, down)) = ("of " + str(fighters), str(down) + if fighters == 2 { "†" })
    block(above: 0.8em, breakable: false, grid(
      columns: (52mm, 1fr), align: horizon,
      [Each for himself, the fight ends with this many down:], stats(counts.first().map(pair), size: 11pt),
    ))
  }
}

#let pit-skills(part, notes, how, skills) = sheet(part, emblem: pit-emblem("crown", width: 16mm), {
  balanced(notes.values().map(note), gap: 0.9em)
  section("Skills")
  rich(how)
  let dice(runs) = stack(spacing: 1mm, ..runs.map(((tens, units)) => (
    die(tens, size: 4.4mm) + h(2mm) + units.map(die.with(size: 4.4mm)).join(h(0.9mm) + tag("or") + h(0.9mm))
  )))
  block(above: 0.5em, chart(
    ("Tens, units", "Skill", "Effect"),
    skills.map(skill => (dice(skill.dice), strong(pit-narrow(skill.name)), skill.text)),
    columns: (26mm, 30mm, 1fr), pad: pit-row-pad,
  ))
})

#let pit-figures(part, groups, locations, kinds, daggers, about) = sheet(part, aside: "Copy them in once, or enter them as house rules", emblem: pit-emblem("greatsword", width: 16mm), {
  for group in groups { blanks(group, across: if sheet-flipped { 4 } else { 3 }) }
  set text(size: page-type(11pt, 11pt))
  section("Kit † and armour", aside: "armour values are in the base game")
  let (emblem, box-height, pad) = if sheet-flipped { (5.4mm, 5mm, 0.6mm) } else { (8.6mm, 7mm, pit-row-pad - 0.5mm) }
  let row(kind) = (
    pit-emblem(kind.emblem, width: emblem), strong(pit-narrow(kind.name)), kind.kit,
    ..kind.armour.map(figure => blank(figure: figure, width: 100%, height: box-height)),
  )
  chart(
    ("", "Kind", "Kit", ..locations.map(pit-narrow)), kinds.map(row),
    columns: (14mm, 1.5fr, 3fr) + (1fr,) * locations.len(), align: (left,) * 3 + (center,) * locations.len(), pad: pad,
  )
  rulings(daggers)
  credit(about)
})
