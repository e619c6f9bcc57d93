// The map of a battlefield, with its zones, goals and legend.

// The two sides' colours, and in low ink their dashes.
#let retinue-side-colours = (rgb("#a32f1c"), rgb("#24508a"))
#let retinue-side-hue(side) = hue(retinue-side-colours.at(side))

// A side's shield: the first is filled, and the second barred.
#let retinue-side-shield(side, width: 4.2mm) = inline(width, width * 1.15, drawing(width: width, view: (100, 115), {
  let colour = retinue-side-hue(side)
  let shield = svg-path.with("M6 10Q50 0 94 10V52Q94 92 50 110Q6 92 6 52Z", stroke: colour, stroke-width: 9)
  if side == 0 { shield(fill: colour) } else { shield(fill: white) + svg-path("M8 34H92V62H8Z", fill: colour, stroke: none) }
}))

#let retinue-goal(number, size: 5.4mm) = inline(size, size, radius: size / 2, fill: tint(rgb("#f7d66b")), stroke: 1.1pt + black, place(
  center + horizon, text(size: calc.max(least-size, size * 0.62), weight: "bold", str(number)),
))

// A broad arrow from one place to another, in inches, as SVG.
#let retinue-arrow((from, to), colour, nib) = {
  let (dx, dy) = to.zip(from).map(((a, b)) => a - b)
  let run = calc.sqrt(dx * dx + dy * dy)
  let half = calc.min(1.1, run / 4)
  let neck = run - 2.2 * half
  let corners = ((0, -half), (neck, -half * 0.5), (neck - 0.3 * half, -half * 1.4), (run, 0))
  corners += corners.slice(0, 3).rev().map(((x, y)) => (x, -y))
  let at((x, y)) = (from.first() + (x * dx - y * dy) / run, from.last() + (x * dy + y * dx) / run).map(n => repr(calc.round(n, digits: 2))).join(" ")
  svg-path(
    "M" + corners.map(at).join(" "), stroke: hue(colour), stroke-width: 0.25 * nib,
    ..if not low-ink { (fill: colour, fill-opacity: 0.3) },
  )
}

#let retinue-zones(map, scale) = {
  let nib = 1mm / scale
  for (index, side) in map.sides.enumerate() {
    let (colour, (low, high)) = (retinue-side-colours.at(index), side.zone)
    svg-element("rect", (
      x: low.first(), y: low.last(), width: high.first() - low.first(), height: high.last() - low.last(),
      stroke: hue(colour), stroke-width: 0.5 * nib, stroke-linecap: "butt",
      stroke-dasharray: ((3, 1.2), (3, 0.9, 0.7, 0.9)).at(index).map(n => repr(n * nib)).join(" "),
      ..if not low-ink { (fill: colour, fill-opacity: 0.075) },
    ))
    if side.advance != none { retinue-arrow(side.advance, colour, nib) }
  }
  for goal in map.goals.filter(goal => goal.reach != none) {
    svg-circle(..goal.at("at"), goal.reach, stroke-width: 0.45 * nib, stroke-dasharray: "0.001 " + repr(1.1 * nib))
  }
}

// A side's name, and as many of its banners as its zone has room for.
#let retinue-camp(side, index, (across, down)) = {
  let name = box(fill: white, stroke: 0.6pt + retinue-side-hue(index), radius: 0.8mm, inset: (x: 1.2mm, y: 1mm), {
    retinue-side-shield(index, width: 3mm)
    if across > 27mm { h(1mm) + text(size: card-size, weight: "bold", fill: retinue-side-hue(index), smallcaps(shortened(side.name, 16))) }
  })
  let flag = calc.clamp((down - 8mm) / 1mm, 6, 10) * 1mm
  let count = if down < 15mm { 0 } else { calc.min(side.banners.len(), 4, int(across / (flag + 1mm))) }
  let flags = side.banners.slice(0, count).map(banner => heraldry-banner(banner, flag))
  stack(spacing: 0.6mm, ..if count > 0 { (stack(dir: ltr, spacing: 0.6mm, ..flags),) }, name)
}

// Where something of `size` stands, as near to `post` as it can be without hiding any of the `marks`,
// and how many it still hides. It is inside its `zone` if that is large enough, and at least on the table.
#let retinue-pitch(size, post, (low, high), table, marks, mark-size) = {
  let half = size.map(side => side / 2 + 0.8mm)
  let inside(at) = range(2).map(i => calc.min(
    calc.max(low.at(i) + half.at(i), calc.min(at.at(i), high.at(i) - half.at(i))), table.at(i) - half.at(i),
  ))
  let hidden(at) = marks.filter(mark => range(2).all(i => calc.abs(mark.at(i) - at.at(i)) < half.at(i) + mark-size / 2)).len()
  if hidden(inside(post)) == 0 { return (inside(post), 0) }
  let steps = range(-20, 21).map(x => range(-4, 5).map(y => (x * 2mm, y * 4mm))).join().sorted(key: ((x, y)) => calc.abs(x) + calc.abs(y))
  let places = steps.map(step => inside(post.zip(step).map(array.sum))).dedup()
  places.map(at => (at, hidden(at))).sorted(key: array.last).first()
}

#let retinue-field(map, scale) = pad(..terrain-rim, box({
  let paper = terrain-paper.with(map.table, scale)
  terrain-picture(map.layers, (map.table.low, map.table.high), scale, on-top: retinue-zones(map, scale), fill: tint(rgb("#fcfbf2")))
  terrain-rulers(map.table, scale)
  terrain-stream-name(map.river, map.table, scale)
  let size = calc.clamp(scale / 1mm * 1.7, 3.7, 5.6) * 1mm
  let marks = map.goals.map(goal => paper(goal.at("at")))
  // A wagon is no larger than its number, which so stands above it.
  marks = marks.zip(map.goals).map((((x, y), goal)) => (x, y - if goal.at("at") in map.wagons { size / 2 + 0.9 * scale } else { 0mm }))
  for (index, side) in map.sides.enumerate() {
    let zone = (side.zone.low, side.zone.high).map(paper)
    let room = zone.last().zip(zone.first()).map(((to, from)) => to - from)
    context {
      let pitched(camp) = (camp, ..retinue-pitch(measure(camp).values(), paper(side.post), zone, paper(map.table.high), marks, size))
      let ways = (room, (room.first(), 0mm), (0mm, 0mm)).map(room => pitched(retinue-camp(side, index, room)))
      let (camp, at, _) = ways.sorted(key: way => way.last()).first()
      terrain-centred(..at, camp)
    }
  }
  for (index, at) in marks.enumerate() { terrain-centred(..at, retinue-goal(index + 1, size: size)) }
}))

#let retinue-aims(map) = map.sides.enumerate().map(((index, side)) => {
  par(retinue-side-shield(index, width: 3.4mm) + h(1.2mm) + strong(text(fill: retinue-side-hue(index), verbatim(side.name))))
  par(rich(side.objective))
})

#let retinue-goals(map, columns: 1) = grid(
  columns: (auto, 1fr) * columns, column-gutter: 1.6mm, row-gutter: 0.8mm, align: horizon,
  ..map.goals.enumerate().map(((index, goal)) => (retinue-goal(index + 1, size: 4.2mm), verbatim(goal.name))).flatten(),
)

#let retinue-legend(map, columns: 1, scale: 1.15mm) = {
  let styles = terrain-styles(scale)
  let entry((name, layers)) = (terrain-picture(layers, ((0, 0), (8, 5)), scale, styles: styles), rich(name))
  grid(columns: (8 * scale, 1fr) * columns, column-gutter: 1.4mm, row-gutter: 0.5mm, align: horizon, ..map.legend.map(entry).flatten())
}

// The map, as large as it can be with its key beside it or below.
#let retinue-battlefield(part, map) = context {
  let small(body) = { set text(size: card-size); set par(spacing: 0.5em); body }
  let way(flipped, is-beside, legend-beside) = {
    let (width, height) = page-room(flipped)
    let head = masthead(part.game, map.name, aside: map.summary)
    let height = height - measure(head, width: width).height - 4.5mm
    let side = 41mm
    let beside = if is-beside { small({
      section("Objectives†", above: 0pt)
      retinue-aims(map).join(v(0.8mm))
      v(0.8mm) + retinue-goals(map)
      if legend-beside { section("Legend", above: 1em) + retinue-legend(map) }
    }) }
    let below = small({
      if not is-beside {
        grid(columns: (1fr, 1fr, 42mm), column-gutter: 5mm, ..retinue-aims(map), retinue-goals(map))
        line(length: 100%, stroke: hairline)
      }
      if not legend-beside { retinue-legend(map, columns: int(width / 25mm)) }
      align(center, remark(map.key))
    })
    height -= measure(below, width: width).height + 3mm
    let spare = height - measure(beside, width: side).height
    if is-beside and spare > 24mm { beside += align(center, pad(top: 2mm, terrain-compass(14mm))) }
    let scale = if spare < 0mm { 0mm } else { terrain-scale(map.table, width - if is-beside { side + 3mm } else { 0mm }, height) }
    (flipped: flipped, beside: beside, below: below, scale: scale, side: side)
  }
  let ways = ((true, false, false), (true, true, false), (true, true, true), (false, false, false))
  let (flipped, beside, below, scale, side) = ways.map(choice => way(..choice)).sorted(key: way => way.scale).last()
  let field = align(center, retinue-field(map, scale))
  sheet(part, title: map.name, aside: map.summary, flipped: flipped, {
    if beside == none { field } else { grid(columns: (1fr, side), column-gutter: 3mm, field, beside) }
    block(above: 2mm, width: 100%, below)
    retinue-notes
  })
}
