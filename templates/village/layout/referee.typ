// The referee's key and set-up list.

// Two charts side by side, each with half of the rows.
#let village-halves(rows, draw) = grid(
  columns: (1fr, 1fr), column-gutter: 5mm, ..rows.chunks(calc.max(1, calc.ceil(rows.len() / 2))).map(draw),
)

#let village-area-list(areas, pad) = village-halves(areas, areas => chart(
  ("", "Area", "", "Tile", "Holds", "Gold"), inset: (x: 0.8mm, y: pad),
  columns: (auto, auto, 19mm, auto, 1fr, auto), align: (center, center, left, center, left, center),
  areas.map(area => (
    tick(size: 3.4mm), village-number(str(area.number), size: 4.2mm, defended: area.defended), verbatim(area.name),
    village-tile(area.tile, size: 4mm), area.holds.join(", ", default: "–"),
    if area.gold == 0 { "–" } else { strong(str(area.gold)) },
  )),
))

#let village-shares(starts, deal, across) = {
  let starts = starts.zip(deal.plunder.each, deal.danger.each)
  for starts in starts.chunks(across) {
    let row(name, cell, last) = (name, ..starts.map(cell), last)
    let spread(shares) = strong(percent(shares.spread))
    block(breakable: false, spacing: 0.6em, chart(
      row("Start", start => text(fill: black, village-shield(start.first().letter, size: 3.8mm)), "Spread"),
      columns: (auto, ..(1fr,) * starts.len(), auto), align: (left, ..(center,) * (starts.len() + 1)), inset: (x: 0.4mm, y: 1mm),
      (
        row("Plunder", start => percent(start.at(1), digits: 1), spread(deal.plunder)),
        row("Danger", start => percent(start.at(2), digits: 1), spread(deal.danger)),
      ),
    ))
  }
}

#let village-key-notes(starts, deal) = {
  let flag(words) = strong(verbatim(words))
  par(rich(if starts.len() == 1 { "" } else if deal.fair { "The tiles as dealt were rearranged to even out the shares. " } else { "This is a straight deal; *--fair* would even out the shares. " } + deal.scaling))
  par([To keep this map and deal new loot, give #flag(deal.keepers.first()) and another seed. To keep the loot and re-roll the map, give #flag(deal.keepers.last()).])
}

#let village-fairness(starts, deal, flipped) = block(breakable: false, width: 100%, above: 1em, {
  set text(size: card-size)
  set par(leading: 0.4em, spacing: 0.7em)
  let count = starts.len()
  if count > 1 { section("Each start’s share", aside: "Nearer tiles count for more; the spread is (most − least) ÷ mean") }
  let shares = village-shares(starts, deal, if flipped { 24 } else { 16 })
  if count == 1 {
    village-key-notes(starts, deal)
  } else if count <= 7 {
    grid(columns: (1fr, 1fr), column-gutter: 5mm, shares, village-key-notes(starts, deal))
  } else {
    shares + village-key-notes(starts, deal)
  }
})

// The map and its key: on one page if the map stays legible, and otherwise on two.
#let village-key-page(part, plan, areas, deal) = context {
  let aside = [#plan.summary #h(2mm) #village-number("1", size: 4mm, defended: true) defenders wait here]
  let contents(pad) = {
    set text(size: card-size)
    set par(leading: 0.4em)
    section("What each area holds", above: 1.2em, aside: "Tick it when it is entered")
    village-area-list(areas, pad)
  }
  let scale-above(body, flipped) = {
    let (width, height) = village-room(flipped)
    terrain-scale(plan.table, width, height - measure(body, width: width).height - 5mm)
  }
  let map(scale) = align(center, village-map(plan, plan.table, scale, areas: areas))
  let all = contents(if areas.len() <= village-by-paper(22, 16) { 1.6mm } else { 0.9mm }) + village-fairness(plan.starts, deal, false)
  let scale = scale-above(all, false)
  if scale >= 1.7mm { return sheet(part, title: plan.name, aside: aside, map(scale) + all) }
  let flipped = village-flips(plan.table, 30mm)
  let scale = scale-above(village-fairness(plan.starts, deal, flipped), flipped)
  sheet(part, title: plan.name, aside: aside, flipped: flipped, map(scale) + village-fairness(plan.starts, deal, flipped))
  if scale < village-least-scale { village-close-up(part, plan, areas: areas) }
  sheet(part, title: plan.name, aside: aside, contents(if areas.len() <= 40 { 2.8mm } else if areas.len() <= 50 { 1.6mm } else { 0.9mm }))
}

#let village-shelf(data) = {
  let item(amount, what) = (tick(size: 3.2mm), strong(amount), what)
  let shelf(title, items) = {
    block(below: 1.4mm, sticky: true, tag(title))
    grid(columns: (auto, auto, 1fr), column-gutter: 1.6mm, row-gutter: 1.1mm, align: (horizon, right + horizon, horizon), ..items.flatten())
  }
  let figure(pull) = item(str(pull.needed), verbatim(pull.name) + if pull.short > 0 { text(fill: accent, weight: "bold", [ (#pull.short short)]) })
  grid(
    columns: (1fr,) * 3, column-gutter: 5mm,
    shelf("Buildings", data.buildings.map(((number, model)) => item(str(number), verbatim(model)))),
    shelf("Scenery", data.scenery.map(((amount, what)) => item(amount, what))),
    shelf("Inhabitants, if every tile is turned", data.figures.map(figure)),
  )
  if data.shortfalls != () {
    panel(strong("Where your models fall short") + list(..data.shortfalls.map(verbatim)))
  }
}

#let village-set-up-page(part, data) = sheet(part, title: data.name, aside: data.summary, {
  set text(size: card-size)
  let done = tick(size: 3.2mm)
  let lines = data.runs.len() + (data.pieces.len() + data.starts.len()) / 2
  // A list that needs a second page in any case is not squeezed, if it would not then need a third.
  let two-pages = lines > village-by-paper(38, 35) and lines <= 52
  let roomy = lines <= village-by-paper(23, 20) and data.shortfalls == () or two-pages
  let rows = (x: 1.5mm, y: if roomy { 1.2mm } else { 0.75mm })
  section("1. Pull from the shelf", above: 0pt)
  village-shelf(data)
  section("2. Lay the stream, lanes and hedgerows", aside: "Each place is inches from the left edge, then from the top")
  chart(
    ("", "Piece", "Size", "Through"), columns: (auto, auto, auto, 1fr), inset: rows,
    data.runs.map(run => (done, run.name, run.size, run.through.join(text(fill: accent, "  →  ")))),
  )
  section("3. Place the pieces", aside: "An arrow is the way that the door or gate faces; a bar, the long side")
  village-halves(data.pieces, pieces => chart(
    ("", "Area", "Piece", "Size", "Centre", ""), inset: rows,
    columns: (auto, auto, 1fr, auto, auto, auto), align: (center, center, left, left, left, center),
    pieces.map(piece => (
      done, strong(piece.areas), verbatim(piece.name), piece.size, strong(piece.at("at")), village-bearing(piece.turn, piece.door),
    )),
  ))
  if data.well != none [*The well* stands on the green, at #data.well. ]
  if data.trees != () [*Lone trees* go at #data.trees.map(at => "(" + at.replace(" ", "\u{a0}") + ")").join(" "), or wherever they look well.]
  block(breakable: false, width: 100%, above: 1.35em, {
    section("4. Mark the starts, and lay each tile face down on its area")
    village-halves(data.starts, starts => chart(
      ("", "Start", "Band", "Place", "March†"), inset: rows,
      columns: (auto, auto, 1fr, auto, auto), align: (center, center, left, left, right),
      starts.map(start => (done, village-shield(start.letter, size: 3.6mm), verbatim(start.name), strong(start.place), start.march + "″")),
    ))
  })
})
