// The champion's page.

#let season-gold = tint(rgb("#d9ac45"))

// The page stays upright in large text, and is then narrower.
#let (season-width, season-height) = page-room(false)

// Two boughs of laurel, tied at the foot, round a space 60% of its `width` across.
#let season-wreath(width) = {
  let leaf(turn, fill) = svg-put("rotate(" + str(turn) + ")", svg-path("M0 0Q7-5.4 17 0Q7 5.4 0 0Z", fill: fill) + svg-path("M1 0H11", stroke-width: 0.35))
  let (dark, light) = (tint(rgb("#6f9150")), tint(rgb("#a9c283")))
  let sprig(i) = svg-put(
    "rotate(" + str(12 + 15.2 * i) + ") translate(0 56) rotate(180) scale(" + str(1.08 - 0.026 * i) + ")",
    leaf(-27, dark) + leaf(40, light) + if calc.odd(i) { svg-circle(5, 0.6, 1.7, fill: tint(accent)) },
  )
  let bough = (
    svg-path("M13 65Q4 57 -11.6 54.8A56 56 0 0 1 -20 -52.3", stroke-width: 1.2),
    svg-put("rotate(159) translate(0 56) rotate(188) scale(.85)", leaf(0, dark)),
    range(10).rev().map(sprig).join(),
    svg-path("M0 57Q-7 66 -20 67L-16 70.5 -18 75Q-4 72 1 59Z", fill: tint(accent)),
    svg-path("M0 57Q-9 48 -13 54Q-14 62 0 58Z", fill: tint(accent)),
  ).join()
  let knot = svg-circle(0, 57.4, 2.8, fill: season-gold)
  drawing(svg-put("translate(74 68)", bough + svg-put("scale(-1 1)", bough) + knot), view: (148, 146), width: width, weight: 0.6)
}

#let season-great-crown(width) = drawing(
  (
    svg-path("M17 52 8 19 22 34 29 13 40 33 50 9 60 33 71 13 78 34 92 19 83 52Z", fill: season-gold),
    svg-path("M16 50Q50 45 84 50V61Q50 56 16 61Z", fill: season-gold),
    ..((8, 16), (29, 10), (50, 6), (71, 10), (92, 16)).map(((x, y)) => svg-circle(x, y, 3.6, fill: white)),
    ..(27, 50, 73).map(x => svg-path("M" + str(x) + if x == 50 { " 49.4" } else { " 50.5" } + "l4.6 3.6-4.6 3.6-4.6-3.6Z", fill: tint(accent))),
  ).join(),
  view: (100, 64), width: width, weight: 1.1,
)

#let season-divider = grid(
  columns: (36mm, auto, 36mm), column-gutter: 2.5mm, align: horizon,
  line(length: 100%, stroke: 0.5pt + accent), lozenge(size: 2.6mm), line(length: 100%, stroke: 0.5pt + accent),
)

// `words` in bold, as large as `most` allows on one line of `width`, or else on more lines. Needs context.
#let season-banner(words, most, least, width) = {
  let set-in(size) = text(size: size, weight: "bold", verbatim(words, most: 24))
  par(leading: 0.35em, set-in(calc.max(least, most * calc.min(1, width / calc.max(1pt, measure(set-in(most)).width)))))
}

// His emblem in a wreath under a crown, with himself as supporter on each side. It is `factor` times 104 mm high.
#let season-achievement(knight, art, factor) = {
  let rider = (art.supporter)(knight, calc.min(42mm, (season-width - 12mm - 86mm * factor) / 2))
  let wreath = box(width: 86mm * factor, height: 104mm * factor, {
    place(bottom, season-wreath(86mm * factor))
    place(top + center, season-great-crown(38mm * factor))
    place(center + horizon, dy: 6mm * factor, (art.emblem)(knight, 42mm * factor))
  })
  grid(columns: 3, align: bottom, rider, wreath, scale(x: -100%, rider))
}

#let season-also(honours, art) = {
  let entry(over, emblem, name, points) = stack(
    spacing: 1.8mm, kicker(over), emblem, par(leading: 0.3em, strong(draw-name(shortened(name, 48), size: 11pt, room: 22))), tag(counted(points, "point")),
  )
  let placed = honours.podium.map(it => entry(("Second", "Third").at(it.place - 2), (art.emblem)(it.knight, 10mm), it.name, it.points))
  let orders = if honours.orders.len() in (1, 2) {
    let crests = stack(dir: ltr, spacing: 1mm, ..honours.orders.map(((id, _)) => (art.crest)(id, 10mm)))
    (entry("The Orders’ race", crests, honours.orders.map(array.last).join(" and "), honours.order-points),)
  } else { () }
  let all = placed + orders
  if all != () { grid(columns: (calc.min(52mm, calc.min(164mm, season-width - 24mm) / all.len()),) * all.len(), inset: (x: 1.5mm), stroke: (x, _) => if x > 0 { (left: hairline) }, ..all) }
}

#let season-champion(part, honours, champion, art) = sheet(part, title: none, flipped: false, context {
  set align(center)
  let room = season-width - 24mm
  // Titles are large enough already.
  let titled(size) = if sheet-flipped { calc.max(size / zoom, body-size) } else { size }
  let rank = if honours.champions.len() > 1 { "Joint champion" } else { "Champion" }
  let calling = (champion.order, if champion.advantages != "" { "with " + champion.advantages }).filter(it => it != none)
  let head = stack(
    spacing: 4mm, ..if honours.title != part.game { (kicker(verbatim(part.game), size: 11pt),) },
    season-banner(honours.title, titled(24pt), titled(13pt), room), tag(honours.terms),
  )
  let hero = stack(
    spacing: if sheet-flipped { 3.5mm } else { 5.5mm }, text(size: titled(22pt), fill: accent, weight: "bold", tracking: 0.22em, upper(rank)),
    season-banner(champion.name, titled(46pt), titled(if champion.name.clusters().len() > 44 { 16pt } else { 24pt }), room),
    ..if calling != () { (text(size: titled(13pt), style: "italic", verbatim(calling.join(", "))),) },
    ..if champion.deeds != () { (text(size: titled(11pt), spoken(champion.deeds)),) },
  )
  let figures = block(width: calc.min(room, 22mm * champion.figures.len()), stats(champion.figures.map(((name, n)) => (name, str(n))), size: titled(20pt)))
  let signed = grid(columns: (calc.min(50mm, room * 0.32), 70mm), column-gutter: if sheet-flipped { 4mm } else { 10mm }, ..("Date ", "Master of the lists ").map(label => tag(label) + write-in()))
  let rest = (hero, figures, season-divider, season-also(honours, art), signed).filter(it => it != none)
  let taken = (head, ..rest).map(it => measure(it, width: room).height + 5mm).sum()
  let factor = calc.clamp((season-height - 26mm - taken) / 104mm, 0.25, if sheet-flipped { 0.7 } else { 0.94 })
  block(width: 100%, height: 100%, inset: 1.6mm, stroke: 2.2pt + accent, block(width: 100%, height: 100%, stroke: 0.6pt + accent, inset: 3mm, {
    for corner in (top + left, top + right, bottom + left, bottom + right) { place(corner, lozenge(size: 4.5mm)) }
    let blocks = (head, season-achievement(champion.knight, art, factor), ..rest)
    let spaced(i, it) = block(width: if i == 1 { 100% } else { room }, spacing: 0mm, it)
    v(1.2fr) + blocks.enumerate().map(pair => spaced(..pair)).join(v(1fr)) + v(1.2fr)
  }))
})

#let season-champions(part, honours, art) = for champion in honours.champions { season-champion(part, honours, champion, art) }
