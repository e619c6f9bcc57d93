// The referee's key.

#let village-area-list(areas, pad) = village-halves(areas, areas => chart(
  ("", "Area", "", "Tile", "Holds", "Gold"), inset: (x: 0.8mm, y: pad),
  columns: (auto, auto, if areas.any(area => area.name.len() > 24) { 30mm } else { 19mm }, auto, 1fr, auto), align: (center, center, left, center, left, center),
  areas.map(area => (
    tick(size: 3.4mm), village-number(str(area.number), size: 4.2mm, defended: area.defended), village-wrapped(area.name),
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
  let seed(words) = strong(verbatim(words))
  par(rich(if starts.len() > 1 { deal.method + " " } + deal.scaling))
  par([The map’s seed is #seed(deal.map-seed), and the loot’s is #seed(deal.loot-seed). Change only the loot’s for a new deal on this map, or only the map’s to keep these tiles.])
}

// Every inhabitant that the raid can call for, and what stands in for those that the club lacks.
#let village-models(models, all-paper) = if models != () {
  let item(pull) = {
    box(tick(size: 3.2mm) + " " + strong(str(pull.needed))) + "\u{a0}" + verbatim(pull.name)
    if pull.short > 0 { text(fill: accent, [ (*#pull.short short:* use #verbatim(pull.stand-in))]) }
  }
  section(if all-paper { "Paper figures" } else { "Models" }, above: 1.2em, aside: "Those in plain view, and those on every tile")
  par(leading: 0.7em, models.map(item).join(h(3.5mm, weak: true)))
}

#let village-fairness(starts, deal, flipped) = block(breakable: false, width: 100%, above: 1em, {
  set text(size: card-size)
  set par(leading: 0.4em, spacing: 0.7em)
  let count = starts.len()
  if count > 1 { section("Each start’s share†", aside: "Nearer tiles count for more; the spread is (most − least) ÷ mean") }
  let shares = village-shares(starts, deal, calc.floor(page-room(flipped).first() / 11.2mm))
  if count == 1 {
    village-key-notes(starts, deal)
  } else if count <= 7 {
    grid(columns: (1fr, 1fr), column-gutter: 5mm, shares, village-key-notes(starts, deal))
  } else {
    shares + village-key-notes(starts, deal)
  }
})

// The map and its key: on one page if the map stays legible, and otherwise on two.
#let village-key-page(part, plan, areas, deal, models, all-paper) = context {
  let aside = [#plan.summary #h(2mm) #village-number("1", size: 4mm, defended: true) defenders wait here]
  let contents(pad) = {
    set text(size: card-size)
    set par(leading: 0.4em)
    section("What each area holds", above: 1.2em, aside: "Tick it when it is entered")
    village-area-list(areas, pad)
    village-models(models, all-paper)
    village-breaches(deal.breaches, deal.marks != ())
  }
  let scale-above(body, flipped) = {
    let (width, height) = village-room(flipped)
    terrain-scale(plan.table, width, height - measure(body, width: width).height - 5mm)
  }
  let map(scale) = align(center, village-map(plan, plan.table, scale, areas: areas, marks: deal.marks))
  let all = contents(if areas.len() <= by-height(22, 16) { 1.6mm } else { 0.9mm }) + village-fairness(plan.starts, deal, sheet-flipped)
  let scale = scale-above(all, sheet-flipped)
  if scale >= 1.7mm { return sheet(part, title: plan.name, aside: aside, map(scale) + all) }
  let flipped = village-flips(plan.table, 30mm)
  let scale = scale-above(village-fairness(plan.starts, deal, flipped), flipped)
  sheet(part, title: plan.name, aside: aside, flipped: flipped, map(scale) + village-fairness(plan.starts, deal, flipped))
  if scale < village-least-scale { village-close-up(part, plan, areas: areas) }
  sheet(part, title: plan.name, aside: aside, contents(if areas.len() <= 36 { 2.4mm } else if areas.len() <= 46 { 1.5mm } else { 0.9mm }))
}
