// A fighter's sheet: his hex chart, armour, wounds and turn log.

// A sheet on its side must hold the diagrams and their keys on its first page.
#let pit-diagram-height = calc.min(64mm, sheet-height - 66mm)
#let pit-box = 8mm

#let pit-profile(fighter) = if fighter.name == none {
  let cell((name, number)) = (name, big(number, size: 19pt) + text(fill: muted, " + ") + blank(width: 8mm, height: 7mm))
  grid(
    columns: (1fr, 52mm), column-gutter: 4mm, align: horizon,
    stats(fighter.stats.map(cell)),
    stack(spacing: 3mm, [#tag[Name] #write-in()], [Add *#fighter.points points* as you like#dagger.]),
  )
} else if fighter.start == none {
  pit-stats(fighter.stats, size: 22pt)
} else {
  let (number, hex, radius) = fighter.start
  grid(
    columns: (1fr, 52mm), column-gutter: 4mm, align: horizon, pit-stats(fighter.stats, size: 22pt),
    [Number #badge(number) on the bill. \ Start on hex #big(pit-hex-name(hex, radius), size: 12pt)#dagger.],
  )
}

// The drawing has room only for its own four locations, with short names and figures.
#let pit-armour(locations, drawn) = layout(room => {
  let figure(armour) = if armour == none { blank(width: 100%, height: 7mm) } else {
    text(size: if armour.len() < 6 { 16pt } else { card-size }, strong(pit-narrow(armour)))
  }
  let width = pit-diagram-height * 117 / 208
  let is-short(location) = (
    measure(strong(location.name)).width <= room.width - width - 1mm and (location.armour == none or location.armour.len() < 12)
  )
  if drawn and locations.all(is-short) {
    let row(location) = stack(spacing: 1.2mm, strong(location.name), figure(location.armour))
    grid(
      columns: (width, 1fr), column-gutter: 1mm, pit-figure(width),
      grid(rows: (pit-diagram-height / 4,) * 4, align: horizon, ..locations.map(row)),
    )
  } else {
    let row(location) = (strong(pit-narrow(location.name)), figure(location.armour))
    chart(none, locations.map(row), columns: (1fr, 18mm), pad: 1mm)
  }
})

#let pit-move-key(fighter) = {
  let sides = if fighter.turn == 1 [*1* hex side] else [*#fighter.turn* hex sides]
  [Write down a number. The big arrow is you, and points ahead. ]
  if fighter.moves.any(step => step.facing != none) [A small arrow is the way that you then face. ]
  if fighter.turn > 0 [Then you may turn up to #sides: add *L* or *R*.]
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

#let pit-uses(skill) = if skill.boxes > 0 { ticks(skill.boxes, size: 3.2mm) + " " }

#let pit-skill(skill) = pit-uses(skill) + strong(verbatim(skill.name) + ".") + " " + rich(skill.text)

#let pit-new-skill = tick(size: 3.2mm) + " " + write-in()

// The small blocks under the diagrams: each is there only if this fighter can need it.
#let pit-tracks(fighter) = {
  let line(body) = block(spacing: 0mm, height: 6mm, width: 100%, align(bottom, body))
  let pictured(diagram, words) = grid(columns: (auto, 1fr), column-gutter: 3mm, align: horizon, diagram, words)
  let track(title, aside, body) = section(title, aside: aside) + text(size: card-size, body)
  let wounds = track("Wounds", if fighter.points > 0 { "dotted: if you add points" } else { "down at 0" }, {
    block(below: 0mm, text(size: body-size, pit-wounds(fighter.wounds, calc.min(10, fighter.points))))
    line(pit-downfall)
  })
  let escape = if fighter.escape != none {
    track(verbatim(fighter.escape.title), "tick each try", {
      pit-escape(fighter.escape, size: pit-box)
      block(above: 0.7em, rich(fighter.escape.text))
    })
  }
  let felled = tag("Foe ") + write-in() + h(2mm) + tick(size: 3.2mm) + tag(" slain")
  let takedowns = track(
    "Takedowns", if fighter.to-go != none { str(fighter.to-go) + " more for a skill" },
    grid(columns: (1fr, 1fr), column-gutter: 4mm, ..(line(felled),) * 4),
  )
  let tracks = (
    wounds, takedowns,
    if fighter.skills == () { track("Skills", "tick when used up", line(pit-new-skill) * if fighter.name == none { 2 } else { 1 }) },
    escape,
    ..fighter.nets.map(net => track(verbatim(net.name), "keep clear", pictured(pit-weapon(net, 22mm), rich(fighter.net-threat)))),
    ..fighter.own-nets.map(name => track([Your #verbatim(name)], none, [#tick(size: 3.2mm) #rich(fighter.net-lost) #write-in()])),
    ..fighter.thrown.map(skill => track(verbatim(skill.name), "a skill", pictured(pit-range(skill.range, 28mm), pit-uses(skill) + rich(skill.text)))),
  )
  block(above: 4.5mm, balanced(tracks.filter(track => track != none), gap: 1.2em))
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
      section("Moves" + ours), section("Reach" + ours), section("Hit locations †", aside: "armour"),
      align(center, pit-moves(fighter.moves, fighter.radius, pit-diagram-height)),
      align(center, pit-reach(fighter.weapons, fighter.radius, pit-diagram-height)),
      pit-armour(fighter.locations, fighter.drawn),
      key(pit-move-key(fighter)),
      key(for weapon in fighter.weapons {
        par(spacing: 0.6em)[*#weapon.mark* = #verbatim(weapon.name)#if weapon.text != none [. #rich(weapon.text)]]
      }),
      key([#rich(fighter.location-rule) Armour is in your rulebook.]),
    ))
    pit-tracks(fighter)
    if fighter.skills != () {
      section("Skills", aside: "tick when used up")
      pit-skill-list(fighter.skills)
      block(above: 3.4mm, pit-new-skill)
    }
    // Takes the log to a new page, sooner than leave it out.
    block(height: 36mm, breakable: false, spacing: 0mm) + v(-36mm)
    pit-fill(
      ("Turn", "Move", "Observe", "Attack at", "Interrupt", "Guard", "Damage"), (7.5mm, 1fr, 11.5mm, 1.3fr, 13mm, 1.3fr, 1fr),
      first: pit-turn, ticked: (2, 4), halves: 2, height: 6.6mm,
      title: section("Turn log", aside: "write your move, and where you attack or guard, in secret; then show"),
    )
  },
)
