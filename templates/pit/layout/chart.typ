// A fighter's sheet: his hex chart, armour, wounds and turn log.

#let pit-diagram-height = 64mm
#let pit-box = 8mm

#let pit-profile(fighter) = if fighter.name == none {
  let cell((name, number)) = (name, big(number, size: 19pt) + text(fill: muted, " + ") + blank(width: 8mm, height: 7mm))
  grid(
    columns: (1fr, 52mm), column-gutter: 4mm, align: horizon,
    stats(fighter.stats.map(cell)),
    stack(spacing: 3mm, [#tag[Name] #write-in()], [Add *#fighter.points points* as you like#dagger.]),
  )
} else {
  pit-stats(fighter.stats, size: 22pt)
}

#let pit-armour(locations, drawn) = {
  let figure(armour) = text(size: if armour != none and armour.len() < 6 { 16pt } else { card-size }, blank(figure: armour, width: 100%, height: 7mm))
  let row(location) = stack(spacing: 1.2mm, strong(verbatim(location.name)), figure(location.armour))
  let plain = drawn and locations.all(location => location.armour == none or location.armour.len() < 12)
  grid(
    columns: (if plain { pit-diagram-height * 117 / 208 } else { 24mm }, 1fr), column-gutter: 1mm,
    pit-figure(if plain { pit-diagram-height * 117 / 208 } else { 24mm }, plain),
    if plain {
      grid(rows: (pit-diagram-height / 4,) * 4, align: horizon, ..locations.map(row))
    } else {
      stack(spacing: 2mm, ..locations.map(row))
    },
  )
}

#let pit-move-key(fighter) = {
  let sides = if fighter.turn == 1 [*1* hex side] else [*#fighter.turn* hex sides]
  [Write down a number. The big arrow is you, and points ahead. ]
  if fighter.moves.any(step => step.facing != none) [A small arrow is the way that you then face. ]
  if fighter.turn > 0 [You may also turn up to #sides: add *L* or *R*.]
  let numbered(step) = box(strong(str(step.number)) + if step.facing != none { " " + box(facing-arrow(size: 2.6mm, sides: step.facing)) })
  for (moves, letter) in pit-destinations(fighter.moves).filter(hex => hex.letter != none) [
    \ To hex *#letter*: #moves.map(numbered).join(h(0.9em, weak: true))
  ]
}

// More Wounds than this are quicker to write than to tick.
#let pit-most-wounds = 60

// Boxes that count down to nothing. Dotted ones are for points that may yet be added.
#let pit-wounds(wounds, spare) = {
  let size = pit-box
  let cell(left) = box(
    width: size, height: size,
    stroke: if left > wounds { (paint: muted, thickness: 0.6pt, dash: "densely-dotted") } else { pen },
    align(center + horizon, text(fill: muted, str(left))),
  )
  let boxes = range(calc.min(wounds + spare, pit-most-wounds), 0, step: -1).map(cell)
  if wounds > pit-most-wounds { return [#big(wounds) #write-in()] }
  grid(columns: (size,) * 10, gutter: 0.8mm, ..(none,) * calc.rem(10 - calc.rem(boxes.len(), 10), 10) * int(boxes.len() > 10), ..boxes)
}

// How far a net and a thrown knife reach.
#let pit-threats(fighter) = {
  let height = 35mm
  let entry(name, diagram, words) = block(breakable: false, {
    section(verbatim(name))
    align(center, diagram + block(above: 0.6em, text(size: card-size, words)))
  })
  let entries = (
    ..fighter.nets.map(net => entry(net.name, pit-weapon(net, height), rich(fighter.net-threat))),
    ..fighter.thrown.map(skill => entry(skill.name, pit-range(skill.range, height), [A skill: anyone within *#skill.range* hexes.])),
  )
  grid(columns: (1fr,) * calc.clamp(entries.len(), 1, 2), gutter: 4mm, ..entries)
}

#let pit-skill(skill) = {
  if skill.once { tick(size: 3.2mm) + " " }
  strong(verbatim(skill.name) + ".") + " " + rich(skill.text)
}

// Skills in two columns of about the same length, or in one if they are few.
#let pit-skill-list(skills) = {
  set text(size: card-size)
  let column(skills) = skills.map(skill => block(spacing: 0.75em, pit-skill(skill))).join()
  if skills.len() < 4 { return column(skills) }
  let lines = skills.map(skill => calc.ceil((skill.name.len() + skill.text.len()) / 62) + 0.3)
  let half = range(1, skills.len()).sorted(key: count => calc.abs(2 * lines.slice(0, count).sum() - lines.sum())).first()
  grid(columns: (1fr, 1fr), column-gutter: 5mm, column(skills.slice(0, half)), column(skills.slice(half)))
}

#let pit-chart(part, fighter) = sheet(
  part,
  title: if fighter.name == none { fighter.what } else { fighter.name },
  emblem: pit-emblem(fighter.emblem, width: 19mm, king: fighter.king),
  aside: {
    if fighter.king { pit-crown() + " " }
    strong(verbatim(if fighter.name == none { fighter.class } else { fighter.what }))
    [ · #rich(fighter.kit)#dagger \ ]
    if fighter.about != none [#verbatim(fighter.about) \ ]
    emph(if fighter.source == none [House chart#dagger, not the published one] else { verbatim(fighter.source) })
  },
  {
    let ours = if fighter.source == none { " †" } else { "" }
    let key(body) = text(size: card-size, body)
    pit-profile(fighter)
    block(above: 4mm, grid(
      columns: (61mm, 61mm, 1fr), column-gutter: 4.5mm, row-gutter: 2.4mm,
      section("Moves" + ours), section("Reach" + ours), section("Armour", aside: "from your rulebook"),
      align(center, pit-moves(fighter.moves, fighter.radius, pit-diagram-height)),
      align(center, pit-reach(fighter.weapons, fighter.radius, pit-diagram-height)),
      pit-armour(fighter.locations, fighter.drawn),
      key(pit-move-key(fighter)),
      key(for weapon in fighter.weapons {
        par(spacing: 0.6em)[*#weapon.mark* = #verbatim(weapon.name)#if weapon.text != none [. #rich(weapon.text)]]
      }),
      key(rich(fighter.location-rule)),
    ))
    block(above: 4.5mm, grid(
      columns: (88mm, 1fr), column-gutter: 6mm,
      {
        section("Wounds", aside: if fighter.points > 0 { "dotted: if you add points" } else { "down at 0" })
        pit-wounds(fighter.wounds, calc.min(10, fighter.points))
        section(verbatim(fighter.escape.title), aside: "tick each try")
        pit-escape(fighter.escape, size: pit-box)
        block(above: 0.7em, key(rich(fighter.escape.text)))
      },
      pit-threats(fighter),
    ))
    if fighter.skills != () {
      section("Skills")
      pit-skill-list(fighter.skills)
    }
    // Takes the log to a new page, sooner than leave it out.
    block(height: 36mm, breakable: false, spacing: 0mm) + v(-36mm)
    pit-fill(
      ("Turn", "Move", "Attack at", "Guard", "Damage"), (8mm, 1fr, 1.2fr, 1.2fr, 1fr),
      first: pit-turn, halves: 2, height: 6.6mm,
      title: section("Turn log", aside: "write in secret, then show"),
    )
  },
)
