// The round and the strike, step by step, for the reference and for each knight's sheet.

// A club's title for an attribute, which may break anywhere if it is longer than ours.
#let tilt-title(title) = if title.clusters().len() > 7 { title.clusters().join(h(0.001pt)) } else { title }

// The fewest rows, of near-equal length, with at most `most` items in each.
#let tilt-rows(items, most) = items.chunks(calc.ceil(items.len() / calc.ceil(items.len() / most)))

// `items` are pairs of a mark and its wording.
#let tilt-items(items) = grid(
  columns: (7mm, 1fr), row-gutter: 3.4mm,
  ..items.map(((mark, entry)) => (place(dy: -1mm, mark), note(entry))).flatten(),
)

#let tilt-numbered(steps) = steps.enumerate().map(((i, step)) => (badge(i + 1, size: 4.8mm), step))

#let tilt-steps(rules, unseating, size: 10.5pt) = {
  let scoring = range(rules.round.point, rules.joust.die + 1)
  let faces = if scoring.len() <= 5 { scoring.map(die.with(size: 4mm)).join(h(0.7mm)) } else { needs(rules.round.point) }
  let favour = (tilt-sign("favour", width: 5mm), rules.favour)
  let strike = rules.strike.steps.values() + if unseating != none { (unseating,) }
  set text(size: size)
  grid(
    columns: (1fr, 1fr), column-gutter: 6mm,
    {
      section("Each round", aside: [A point for each #h(0.5mm) #box(height: 0.6em, align(horizon, faces))])
      block(above: 3.4mm, tilt-items(tilt-numbered(rules.round.steps.values()) + (favour,)))
    },
    {
      section("The strike")
      block(above: 3.4mm, below: 3.4mm, rich(rules.strike.text))
      tilt-items(tilt-numbered(strike))
    },
  )
}
