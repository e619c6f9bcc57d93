// The round and the strike, step by step, for the reference and for each knight's sheet.

// A club's title for an attribute, which may break anywhere if it is longer than ours.
#let tilt-title(title) = if title.clusters().len() > 7 { title.clusters().join(h(0.001pt)) } else { title }

// The fewest rows, of near-equal length, with at most `most` items in each.
#let tilt-rows(items, most) = items.chunks(calc.ceil(items.len() / calc.ceil(items.len() / most)))

#let tilt-gap = 3.3mm

// `items` are pairs of a mark and its wording.
#let tilt-items(items) = grid(
  columns: (7mm, 1fr), row-gutter: tilt-gap,
  ..items.map(((mark, entry)) => (place(dy: -1mm, mark), note(entry))).flatten(),
)

#let tilt-numbered(steps) = steps.enumerate().map(((i, step)) => (badge(i + 1, size: 4.8mm), step))

#let tilt-signed(id, entry) = (tilt-sign(id, width: 5mm), entry)

// What each result of a strike is worth.
#let tilt-worth(rules, unseating) = {
  let called = rules.strike.outcomes
  let worth = ((called.miss, 0), (called.hit, rules.strike.hit), (called.broken, rules.strike.broken))
  if unseating { worth.push((called.unseated, rules.unseating.points)) }
  text(size: card-size, fill: black, worth.map(((what, points)) => rich(what) + " " + big(points, size: 11pt)).join(h(1.2em)))
}

// `doubles` are the other uses of a double, and `last` more steps of the strike.
#let tilt-steps(rules, doubles: (), last: (), aside: none) = {
  let scoring = range(rules.round.point, rules.joust.die + 1)
  let faces = if scoring.len() <= 5 { scoring.map(die.with(size: 4mm)).join(h(0.7mm)) } else { needs(rules.round.point) }
  grid(
    columns: (1fr, 1fr), column-gutter: 6mm,
    {
      section("Each round", aside: [A point for each #h(0.5mm) #box(height: 0.6em, align(horizon, faces))])
      block(above: tilt-gap, tilt-items(tilt-numbered(rules.round.steps.values()) + doubles))
    },
    {
      section("The strike", aside: aside)
      block(spacing: tilt-gap, rich(rules.strike.text))
      tilt-items(tilt-numbered(rules.strike.steps.values() + last))
    },
  )
}
