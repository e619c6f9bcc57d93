// The map: its numbers and starts, its legend, and the players' page.

// Below this scale a map has no room for its numbers.
#let village-numbered-scale = 1.25mm

// The map. With `areas`, it is the referee's: it marks defenders, and each start's march.
#let village-map(plan, window, scale, areas: none, marks: ()) = pad(..terrain-rim, box({
  let paper = terrain-paper.with(window, scale)
  let shown(item) = terrain-shows(window, item.at("at"))
  terrain-picture(plan.layers, (window.low, window.high), scale, on-top: figure-shapes(plan.figures), fill: tint(rgb("#fcfbf2")))
  terrain-rulers(window, scale)
  let starts = plan.starts.filter(shown)
  if areas != none and starts != () {
    let marches = starts.filter(start => terrain-shows(window, start.goal)).map(start => (paper(start.at("at")), paper(start.goal)))
    segments((paint: accent, thickness: 0.7pt, dash: "dashed"), marches)
  }
  if window == plan.table { terrain-stream-name(plan.stream, window, scale) }
  village-breach-rings(marks.filter(at => terrain-shows(window, at)), paper, scale)
  if scale >= village-numbered-scale {
    let size = calc.clamp(scale / 1mm * 1.65, 3.7, 5.6) * 1mm
    for number in plan.numbers.filter(shown) {
      let label = (number.areas.first(), number.areas.last()).dedup().map(str).join("–")
      let defended = areas != none and number.areas.any(n => areas.at(n - 1).defended)
      terrain-centred(..paper(number.at("at")), village-number(label, size: size, defended: defended))
    }
  }
  for start in starts {
    let size = calc.clamp(scale / 1mm * 2.2, 4.2, 6.4) * 1mm
    let inside(along, axis) = calc.clamp(along / 1mm, size / 1.6mm, (paper(window.high).at(axis) - size / 1.6) / 1mm) * 1mm
    let (x, y) = paper(start.at("at"))
    terrain-centred(inside(x, 0), inside(y, 1), village-shield(start.letter, size: size))
  }
}))

// Below this scale the numbers crowd, and the village gets a closer view as well.
#let village-least-scale = 1.45mm

#let village-legend(plan, columns: 1, scale: 1.15mm) = {
  let styles = terrain-styles(scale)
  let entry(sample, name) = (align(center, sample), text(size: card-size, rich(name)))
  let entries = plan.legend.map(((name, layers)) => entry(terrain-picture(layers, ((0, 0), (8, 5)), scale, styles: styles), name))
  if plan.figures != () {
    let pair = plan.figures.slice(0, calc.min(2, plan.figures.len())).zip((2, 6)).map(((figure, x)) => figure + (at: (x, 2.5)))
    entries.push(entry(terrain-picture((:), ((0, 0), (8, 5)), scale, styles: (), on-top: figure-shapes(pair, size: 4)), "In plain view†"))
  }
  entries.push(entry(village-number("1", size: 4.4mm), "One loot tile"))
  grid(columns: (8 * scale, 1fr) * columns, column-gutter: 1.4mm, row-gutter: 0.5mm, align: horizon, ..entries.flatten())
}

#let village-starts(plan, columns: 1) = grid(
  columns: (auto, 1fr) * columns, column-gutter: 1.6mm, row-gutter: 1.1mm, align: horizon,
  ..plan.starts.map(start => (village-shield(start.letter, size: 4mm), text(size: card-size, village-wrapped(start.name)))).flatten(),
)

// The room on a page under its masthead.
#let village-room(flipped) = {
  let (width, height) = page-room(flipped)
  (width, height - 18mm)
}

// Whether a map is larger on a page turned sideways, when `below` is kept under it.
#let village-flips(window, below) = {
  let scale(flipped) = terrain-scale(window, village-room(flipped).first(), village-room(flipped).last() - below)
  scale(true) > scale(false) * 1.05
}

// `window` cut into as few equal panes as fit `room` at `scale`, each with the wider `view` that is drawn for it.
#let village-panes(window, room, scale) = {
  let overlap = 3
  let cuts(axis) = {
    let (low, high) = (window.low.at(axis), window.high.at(axis))
    let most = (room.at(axis) - 2 * terrain-rim.values().at(axis)) / scale
    let count = if high - low <= most { 1 } else { calc.ceil((high - low) / (most - 2 * overlap)) }
    range(count + 1).map(cut => calc.round(low + (high - low) * cut / count)).windows(2)
  }
  for (top, bottom) in cuts(1) {
    for (left, right) in cuts(0) {
      let low = (left, top).zip(window.low).map(((own, least)) => calc.max(own - overlap, least))
      let high = (right, bottom).zip(window.high).map(((own, most)) => calc.min(own + overlap, most))
      ((holds: ((x, y)) => left <= x and x < right and top <= y and y < bottom, view: (low: low, high: high)),)
    }
  }
}

// A page for a closer view, where the whole table is too small to read. Large text may need several.
#let village-close-up(part, plan, areas: none) = {
  let flipped = village-flips(plan.village, 0mm)
  let panes = village-panes(plan.village, village-room(flipped), village-numbered-scale)
  for (index, pane) in panes.enumerate() {
    let scale = calc.max(terrain-scale(pane.view, ..village-room(flipped)), village-numbered-scale)
    let aside = "The village, closer" + if panes.len() > 1 { ", part " + str(index + 1) + " of " + str(panes.len()) }
    sheet(part, title: plan.name, aside: aside, flipped: flipped, align(center, village-map(plan, pane.view, scale, areas: areas)))
  }
}

// The players' map, as large as any way of setting its legend and starts allows.
#let village-map-page(part, plan) = context {
  let side = 41mm
  let sidebar(with-starts) = {
    if with-starts { section("Starts", above: 0pt) + village-starts(plan) }
    section("Legend", above: 1em)
    village-legend(plan)
  }
  let way(flipped, legend-beside, starts-beside) = {
    let (width, height) = village-room(flipped)
    let long = plan.starts.any(start => start.name.len() > 18)
    let below = {
      if not legend-beside { village-legend(plan, columns: int(width / 33mm)) + line(length: 100%, stroke: hairline) }
      if not starts-beside { village-starts(plan, columns: int(width / if long { 60mm } else { 31mm })) }
    }
    if below != none { height -= calc.min(measure(below, width: width).height + 4mm, height * 0.35) }
    let beside = if legend-beside { sidebar(starts-beside) }
    let spare = height - measure(beside, width: side).height
    if beside != none {
      width -= side + 3mm
      if spare > 22mm { beside += align(center, pad(top: 1mm, terrain-compass(14mm))) }
    }
    let scale = if spare < 0mm { 0mm } else { terrain-scale(plan.table, width, height) }
    (flipped: flipped, beside: beside, below: below, scale: scale)
  }
  let ways = ((false, false, false), (true, false, false), (true, true, false), (true, true, true))
  // A sidebar looks better, and is worth a little of the map's size.
  let merit(way) = way.scale * if way.below == none { 1.06 } else { 1 }
  let (flipped, beside, below, scale) = ways.map(choice => way(..choice)).sorted(key: merit).last()
  let map = align(center, village-map(plan, plan.table, scale))
  sheet(part, title: plan.name, aside: plan.summary + " · rulers in inches", flipped: flipped, {
    if beside == none { map } else { grid(columns: (1fr, side), column-gutter: 3mm, map, beside) }
    below
  })
  if scale < village-least-scale { village-close-up(part, plan) }
}
