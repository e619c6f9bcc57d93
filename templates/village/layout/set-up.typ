// The set-up plan: the whole table, then the village closer, measured from the table's edges.

#let village-arrows = (left: "←", right: "→", top: "↑", bottom: "↓")

#let village-measures(mark) = mark.from.map(((edge, inches)) => (
  text(fill: accent, village-arrows.at(edge)) + h(0.2mm) + strong(inches)
))

// A label of short lines.
#let village-label(at, ..lines) = (
  at: at,
  body: text(size: least-size, stack(spacing: 0.9mm, ..lines.pos().map(align.with(center)))),
)

// A label with any `lines`, and then both measures side by side.
#let village-measured(mark, ..lines) = village-label(mark.at("at"), ..lines, village-measures(mark).join(h(0.8mm)))

// The plan of `window`. Each of `spots` is a (place, size, sign) that the `labels` keep off.
#let village-drawn(drawing, window, scale, labels, spots, under: none) = pad(..terrain-rim, box({
  let paper = terrain-paper.with(window, scale)
  let inside = (low: window.low.map(inch => inch + 1), high: window.high.map(inch => inch - 1))
  let figures = drawing.figures.filter(figure => terrain-shows(inside, figure.at("at")))
  terrain-picture(drawing.layers, (window.low, window.high), scale, on-top: figure-shapes(figures))
  terrain-rulers(window, scale)
  under
  labelled(
    paper(window.high), labels.map(label => label + (at: paper(label.at("at")))),
    taken: spots.map(((at, size, _)) => (paper(at), (size, size))) + figures.map(figure => (paper(figure.at("at")), (2 * scale,) * 2)),
  )
  for (at, _, sign) in spots { terrain-centred(..paper(at), sign) }
}))

#let village-dot(mark) = (mark.at("at"), 1.6mm, circle(radius: 0.55mm, fill: accent, stroke: none))

// The table, or a `pane` of it. On the whole, the first building's measures are drawn out, to show how they
// are read; the rest are left to the panes if it `is-key` to them.
#let village-country(drawing, starts, marks, scale, pane: none, is-key: false) = {
  let (table, first) = (drawing.table, drawing.pieces.first())
  let view = if pane == none { table } else { pane.view }
  let (paper, shows) = (terrain-paper.with(view, scale), terrain-shows.with(view))
  let (x, y) = first.mark.at("at")
  let ends = (left: (0, y), right: (table.high.first(), y), top: (x, 0), bottom: (x, table.high.last()))
  let tapes = first.mark.from.map(((edge, _)) => (paper((x, y)), paper(ends.at(edge))))
  let inset = 2.6mm / scale
  let shield(start) = (
    start.at("at").zip(table.high).map(((along, far)) => calc.clamp(along, inset, far - inset)),
    4.8mm, village-shield(start.letter, size: 4mm),
  )
  let labels = (
    ..drawing.starts.map(village-measured),
    ..drawing.exits.filter(mark => mark.from != ()).map(village-measured),
    ..(drawing.crossings + drawing.scenery).map(it => village-measured(it.mark, it.name + " " + it.size)),
    ..drawing.herds.map(village-measured),
  )
  let spots = starts.map(shield) + drawing.exits.map(village-dot) + drawing.crossings.map(it => (it.mark.at("at"), 3 * scale, none))
  let rings = village-breach-rings(marks.filter(shows), paper, scale)
  if pane != none {
    return village-drawn(drawing, view, scale, labels.filter(it => shows(it.at("at"))), spots.filter(it => shows(it.first())), under: rings)
  }
  village-drawn(
    drawing, table, scale, (village-measured(first.mark), ..if not is-key { labels }), spots,
    under: segments((paint: accent, thickness: 0.9pt, dash: "dashed"), tapes) + rings,
  )
}

// Below this scale, in large text, the table's labels would crowd each other out.
#let village-labelled-scale = 1.1mm

#let village-country-panes(part, name, drawing, starts, marks, flipped) = {
  let panes = village-panes(drawing.table, village-room(flipped), village-labelled-scale)
  for (index, pane) in panes.enumerate() {
    let scale = terrain-scale(pane.view, ..village-room(flipped))
    sheet(part, title: name, flipped: flipped, aside: [*The table*, part #(index + 1) of #panes.len()], {
      align(center, village-country(drawing, starts, marks, scale, pane: pane))
    })
  }
}

#let village-how-to-measure(drawing, printed) = {
  let mark = drawing.pieces.first().mark
  let country = (Wood: "the woods", Crops: "the crops").pairs().filter(((name, _)) => drawing.scenery.any(it => it.name == name))
  let next = ("the village", ..country.map(array.last)).join(", ", last: " and ")
  let words = mark.from.map(((edge, inches)) => inches + "″ from the " + edge + " edge").join(" and ")
  par[
    *Measure to the middle of each piece, from the edge that the arrow points at.* Where the dashed lines meet,
    #box(village-measures(mark).join(" ")) is #words. Lay the lanes #if drawing.has-stream [and the stream] first, from dot to dot;
    then #next. Hedgerows and lone trees go by eye. Last, mark the starts and stand the figures.
    #if printed != none [*Use this table’s paper #printed,* printed with these pages.]
  ]
}

#let village-shelf(items) = grid(
  columns: (auto, auto, 1fr) * 5, column-gutter: 1.2mm, row-gutter: 1.1mm, align: (horizon, right + horizon, horizon),
  ..items.map(((amount, what)) => (tick(size: 3.2mm), strong(amount), verbatim(what))).flatten(),
)

#let village-start-list(starts, pad) = chart(
  ("", "Start", "Band", "In plain view near it†", "March†"), pad: pad,
  columns: (auto, auto, 1fr, 1.6fr, auto), align: (center, center, left, left, right),
  starts.map(start => (
    tick(size: 3.2mm), village-shield(start.letter, size: 3.6mm), village-wrapped(start.name),
    if start.herd == "" { "–" } else { verbatim(start.herd) }, start.march + "″",
  )),
)

#let village-models-marks = (owned: lozenge(size: 2.2mm), makeshift: rect(width: 2.8mm, height: 2mm, stroke: (thickness: 0.7pt, dash: (1pt, 1pt))))

#let village-piece-list(pieces, paper) = {
  let mark(model) = if model != none { box(village-models-marks.at(model)) }
  chart(
    ("", "Area", "Piece", "Size", ""), inset: (x: 0.7mm, y: if pieces.len() <= 18 { 1.5mm } else if pieces.len() <= 28 { 0.7mm } else { 0.3mm }),
    columns: (auto, auto, 1fr, auto, auto), align: (center, center, left, left, center),
    pieces.map(piece => (tick(size: 3.2mm), strong(piece.areas), village-wrapped(piece.name), piece.size, mark(piece.model))),
  )
  let stand-in = if paper == none { "a box, or card cut to size" } else { paper }
  for (model, meaning) in (owned: "One of the club’s own models.", makeshift: "No model: use " + stand-in + ".") {
    if pieces.any(piece => piece.model == model) { par[#mark(model) #meaning] }
  }
  par(remark("Measure to the middle of each piece, and turn it so that its door or gate is as drawn. The referee lays the tiles, by the numbers on the map."))
}

// Below this scale a hovel is too small for its label, and the village is shared among several pages.
#let village-closest-scale = 3.3mm

#let village-close-plans(part, name, drawing) = {
  let (side, gutter) = (62mm, 3mm)
  let (width, height) = village-room(true)
  let room = (width - side - gutter, height)
  let held(pane) = drawing.pieces.filter(piece => (pane.holds)(piece.mark.at("at")))
  let panes = village-panes(drawing.village, room, village-closest-scale).filter(pane => held(pane) != ())
  for (index, pane) in panes.enumerate() {
    let landmarks = drawing.landmarks.filter(mark => terrain-shows(pane.view, mark.at("at")))
    let labels = held(pane).map(piece => (
      village-label(piece.label, big(piece.areas, size: card-size), ..village-measures(piece.mark)) + (bare: "–" not in piece.areas)
    ))
    let scale = terrain-scale(pane.view, ..room)
    let which = if panes.len() > 1 [, part #(index + 1) of #panes.len()]
    sheet(part, title: name, flipped: true, aside: [*The village*#which\ Measured from the edges of the table], grid(
      columns: (1fr, side), column-gutter: gutter,
      align(center, village-drawn(drawing, pane.view, scale, labels + landmarks.map(village-measured), landmarks.map(village-dot))),
      text(size: card-size, village-piece-list(held(pane), drawing.paper-building)),
    ))
  }
}

#let village-set-up(part, name: "", summary: "", drawing: (:), shelf: (), starts: (), shortfalls: (), breaches: (), printed: none) = context {
  let aside = [*The whole table*\ #summary]
  let marks = breaches.map(breach => breach.at("at")).sum(default: ())
  let small = text.with(size: card-size)
  let how = small(village-how-to-measure(drawing, printed))
  let lists(pad) = small({
    section("Scenery and figures", above: 1.2em, aside: "The buildings are listed with the closer plan")
    village-shelf(shelf)
    if shortfalls != () { panel(shortfalls.map(verbatim).join(" ")) }
    village-breaches(breaches.map(breach => breach.words), marks != ())
    section("Starts", above: 1.2em)
    village-start-list(starts, pad)
  })
  let scale-above(body, flipped) = {
    let (width, height) = village-room(flipped)
    terrain-scale(drawing.table, width, height - measure(body, width: width).height - 5mm)
  }
  let country(scale, ..style) = align(center, village-country(drawing, starts, marks, scale, ..style))
  let below = how + lists(if starts.len() <= 4 { 2.2mm } else if starts.len() <= 6 { 1.3mm } else { 0.6mm })
  if scale-above(below, sheet-flipped) >= 1.6mm {
    sheet(part, title: name, aside: aside, country(scale-above(below, sheet-flipped)) + below)
  } else {
    let flipped = village-flips(drawing.table, 12mm)
    let scale = scale-above(how, flipped)
    let is-key = large-text and scale < village-labelled-scale * 0.85
    sheet(part, title: name, aside: aside, flipped: flipped, country(scale, is-key: is-key) + how)
    if is-key { village-country-panes(part, name, drawing, starts, marks, flipped) }
    sheet(part, title: name, aside: summary, lists(if starts.len() <= 18 { 2.4mm } else { 1.4mm }))
  }
  village-close-plans(part, name, drawing)
}
