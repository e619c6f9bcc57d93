// A knight's sheet: three tracks, the run, the steps, the score, and his counters to cut off.

#let tilt-attributes = ("balance", "aim", "force")
#let tilt-counter-size = 16mm
#let tilt-dots = (paint: muted, thickness: 0.6pt, dash: "densely-dotted")

// Where a counter lies.
#let tilt-spot(body) = block(
  width: tilt-counter-size + 0.6mm, height: tilt-counter-size + 0.6mm, radius: 1.2mm, fill: white,
  stroke: tilt-dots, align(center + horizon, body),
)

// Where there is room, the number stands beside the spot, so that a counter never hides it.
#let tilt-space(test, start, roomy) = {
  let number = stack(spacing: 1.8mm, big(test.value, size: 21pt), tag(percent(test.pass.value)))
  if not roomy { return align(center, tilt-spot(number)) }
  grid(columns: (1fr, auto), align: center + horizon, number, tilt-spot(if test.value == start { tag("Start") }))
}

#let tilt-tracks(rules, tests) = {
  let rows = tilt-rows(tests.map(test => tilt-space(test, rules.attributes.start, tests.len() <= 5)), 7)
  let across = rows.first().len()
  let track(id) = {
    let attribute = rules.attributes.at(id)
    let head = grid(
      columns: (auto, 1fr), column-gutter: 1.6mm, align: left + horizon, tilt-sign(id, width: 11mm),
      stack(spacing: 1.8mm, big(tilt-title(attribute.title), size: if attribute.title.len() > 7 { 11pt } else { 15pt }), text(size: card-size, style: "italic", rich(attribute.text))),
    )
    let spaces = rows.map(row => row + (none,) * (across - row.len()))
    let tall = grid.cell.with(rowspan: rows.len(), fill: parchment)
    block(breakable: false, spacing: 1.6mm, stroke: pen, radius: 1.2mm, clip: true, grid(
      columns: (39mm, ..(1fr,) * across, auto), align: horizon,
      inset: (x, _) => (y: 1.1mm, right: 1.1mm, left: if x in (0, across + 1) { 1.1mm } else { 0.3mm }),
      stroke: (x, y) => (left: if x > 0 { hairline }, top: if y > 0 { hairline }),
      tall(head), ..spaces.first(), tall(tilt-spot(tag("Focus"))), ..spaces.slice(1).flatten(),
    ))
  }
  block(below: 2.6mm, rich(rules.attributes.text) + h(1fr) + tag("% to pass a test"))
  tilt-attributes.map(track).join()
}

// The rider's counter moves along the barrier, a space each round. `held` is what a double earns.
#let tilt-run(rules, arms, held) = {
  let stages = range(1, rules.joust.rounds + 1).map(n => stack(spacing: 1.6mm, tag("Round"), big(n)))
  stages.push(stack(spacing: 0.8mm, tilt-sign("force", width: 8mm), strong("Strike")))
  let lane(stages) = {
    place(horizon, double-rule)
    let arrow = polygon(fill: tint(accent), stroke: 0.6pt + accent, (0mm, 0mm), (3mm, 1.8mm), (0mm, 3.6mm))
    grid(columns: (1fr, auto) * stages.len(), align: center + horizon, ..stages.map(stage => (arrow, tilt-spot(stage))).flatten())
  }
  block(breakable: false, above: 2.4mm, grid(
    columns: (auto, 1fr, auto), align: horizon,
    pad(right: 1mm, tilt-jouster(arms, width: if held.len() > 1 { 30mm } else { 38mm })),
    stack(spacing: 1.6mm, ..tilt-rows(stages, 6).map(stages => block(width: 100%, lane(stages)))),
    pad(left: 3.3mm, right: 1.1mm, stack(dir: ltr, spacing: 1.2mm, ..held.map(kind => tilt-spot(tag(kind.title))))),
  ))
}

// One joust: a box to tick for each round, and both knights' points for each strike.
#let tilt-joust(joust, row) = {
  let rounds = ticks(range(1, joust.rounds + 1), size: 4.4mm)
  let lines = range(1, joust.tilts + 1).map(n => (strong(str(n)), pad(y: 0.7mm, rounds), none, none))
  set table.cell(breakable: false)
  table(
    columns: (7mm, 1fr, 12mm, 12mm), align: center + horizon,
    inset: (x, y) => (x: 0mm, y: if y == 1 { 1.2mm } else if x == 0 { (row - 2.4mm) / 2 } else { 0mm }),
    stroke: (x, y) => if y > 1 { if x > 1 { pen } else if y < joust.tilts + 2 { (y: hairline) } },
    table.cell(colspan: 4, inset: (top: 2mm), tag("Against ") + write-in()),
    ..("Tilt", "Rounds", "You", "Foe").map(tag),
    ..lines.flatten(),
    table.cell(colspan: 2, align: right + horizon, strong("Total") + h(2mm)),
    ..(table.cell(fill: parchment, none),) * 2,
  )
}

// The score of three jousts, in rows as tall as `room` allows. Needs context.
#let tilt-score(rules, unseating, room) = {
  let score(row) = {
    section("The score", aside: tilt-worth(rules, unseating))
    block(above: 2.2mm, below: 1.2mm, sticky: true, rich(rules.joust.text))
    let is-tall = sheet-flipped and rules.joust.tilts * calc.ceil(rules.joust.rounds / 5) > 10
    block(breakable: is-tall, above: 0mm, grid(columns: (1fr,) * 3, column-gutter: 6mm, ..(tilt-joust(rules.joust, row),) * 3))
  }
  let (least, most) = (6mm, 11.5mm)
  let spare = room - measure(score(least), width: sheet-width).height
  score(least + calc.max(0mm, calc.min(spare / (rules.joust.tilts + 1), most - least)))
}

#let tilt-counters(rules, arms, held) = {
  let titles = tilt-attributes.map(id => (id, rules.attributes.at(id).title)) + (("focus", "Focus"),)
  for kind in held { titles += ((kind.id, kind.title),) * kind.most }
  let counter((id, title)) = {
    set par(leading: 0.2em)
    let width = if title.clusters().len() > 7 { 7mm } else { 9.4mm }
    let sign = tilt-sign(id, colour: arms-colour(arms), width: width)
    stack(spacing: 1mm, sign, big(tilt-title(title), size: label-size))
  }
  let how = [Cut off this strip, and cut them out. Your shield marks the round.]
  block(breakable: false, width: 100%, above: 3mm, stroke: (top: fold-line), inset: (top: 2.4mm), grid(
    columns: if titles.len() > 8 { 1 } else { (1fr, auto) }, gutter: 3mm, align: horizon,
    stack(spacing: 2mm, kicker("Your counters"), remark(how)),
    grid(
      columns: (tilt-counter-size,) * (titles.len() + 1), rows: tilt-counter-size, stroke: 0.5pt + black,
      align: center + horizon, ..titles.map(counter), heraldry-shield(arms, width: 11.5mm),
    ),
  ))
}

#let tilt-knight(part, rules, tests, name, number, arms, unseating) = {
  let held = ((id: "favour", title: "Favour", most: rules.favour.most),)
  if unseating { held.push((id: "heavy-blow", title: "Heavy blow", most: rules.heavy-blow.most)) }
  let title = if name != none { name } else [Knight #number #box(width: 85mm, height: 0.6em, stroke: (bottom: tilt-dots))]
  let emblem = heraldry-shield(arms, width: 13mm)
  let board = tilt-tracks(rules, tests) + tilt-run(rules, arms, held) + block(above: 2.6mm, note(rules.order))
  let steps = block(above: 3.6mm, tilt-steps(
    rules, doubles: held.map(kind => tilt-signed(kind.id, rules.at(kind.id))),
    last: if unseating { (rules.unseating,) } else { () },
  ))
  let counters = tilt-counters(rules, arms, held)
  let scored(play, room) = {
    let play = block(width: 100%, play)
    play
    block(above: 4mm, tilt-score(rules, unseating, room - measure(play + counters, width: sheet-width).height - 6mm))
    v(1fr)
    counters
  }
  let headed = sheet.with(part, title: title, emblem: emblem, ruler: true)
  if not sheet-flipped {
    return headed(context scored(board + steps, room-under(verbatim(part.game + " · " + part.title), title, emblem: emblem)))
  }
  // The counters lie on the first page while the second is read, so each has a leaf.
  headed(board)
  fresh-sheet(part)
  sheet(part, title: none, context scored(steps, sheet-height))
}
