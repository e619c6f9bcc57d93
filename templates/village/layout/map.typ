// The map: its pens and colours, rulers, legend, and the players' page.

// The layers from the bottom up, as (name, SVG attributes). `scale` is the paper for one inch.
#let village-styles(scale) = {
  let (ink, leaf, blue, earth) = ("#2b2118", "#3f5d2c", "#35688a", "#8a6f45")
  let nib = calc.min(1, calc.sqrt(scale / 2.8mm)) * 1mm / scale
  let broad(colour, inches) = " stroke='" + svg-paint(colour) + "' stroke-width='" + str(calc.round(inches, digits: 3)) + "'"
  let line(colour, mm) = broad(hue(rgb(colour)), mm * nib)
  let dashes(pattern) = " stroke-dasharray='" + pattern + "'"
  let (fill, bare) = (village-fill, " stroke='none'")
  let wash(opacity) = if not low-ink { " fill='#2b2118' fill-opacity='" + opacity + "'" + bare }
  let bush(grow, colour) = (("0.01 0.52", 0.62), ("0.01 1.37", 0.82)).map(((pattern, width)) => (
    "hedge", broad(colour, width + grow) + dashes(pattern),
  ))
  (
    ("green", fill("#dfebc3") + bare),
    ("undergrowth", fill("#cfdeb2") + bare),
    ("sward", fill("#e7efd0") + bare),
    ("soil", fill("#f0e4cb") + bare),
    ("corn", fill("#f7e9b4") + line("#b39648", 0.14)),
    ("beans", fill("#e6edc4") + line("#b39648", 0.14)),
    ("furrow", line("#b39648", 0.14)),
    ("drill", line("#6c8a45", 0.22) + dashes("0.14 0.26")),
    ("tuft", line("#86a060", 0.15)),
    ("cabbage", broad(hue(rgb(leaf)), 0.44)),
    ("cabbage", broad(tint(rgb("#a9c683")), 0.44 - 0.24 * nib)),
    ("lane", line(earth, 0.44)),
    ("lane", fill("#f2e5c8") + bare),
    ("rut", if not low-ink { line("#d5c093", 0.2) + dashes("1.1 0.6 0.3 0.7") }),
    ("water", fill("#cfe4ef") + line(blue, 0.3)),
    ("ripple", line("#5f93b5", 0.17)),
    ("pebble", fill("#ece7dc") + line(ink, 0.17)),
    ("deck", fill("#e4cfa6") + line(ink, 0.15)),
    ("plank", line(earth, 0.13)),
    ("parapet", line(ink, 0.6)),
    ("shadow", wash("0.22")),
    ("well", fill("#ddd8cc") + line(ink, 0.28)),
    ("well-water", fill("#7fb0cf") + line(ink, 0.16)),
    ("grave", line(ink, 0.2)),
    ("wall", broad(hue(rgb(ink)), 0.36 + 0.36 * nib) + " stroke-linecap='square'"),
    ("wall", broad(tint(rgb("#dcd7cb")), 0.36) + dashes("0.7 0.08 0.45 0.08") + " stroke-linecap='butt'"),
    ..bush(0.36 * nib, hue(rgb(leaf))),
    ..bush(0, tint(rgb("#9dbd78"))),
    ("close", line(leaf, 0.3)),
    ("block", fill("#d9bf8c") + line(ink, 0.35)),
    ("chancel", fill("#e9ebee") + bare),
    ("thatch", fill("#efd795") + bare),
    ("timber", fill("#d7b58d") + bare),
    ("tile", fill("#e3a487") + bare),
    ("slate", fill("#cbd3dc") + bare),
    ("stone", fill("#e2ddd2") + bare),
    ("shade", wash("0.15")),
    ("grain", line("#6f5a3c", 0.11)),
    ("ridge", line(ink, 0.2)),
    ("eaves", line(ink, 0.4)),
    ("partition", line(ink, 0.45)),
    ("chimney", fill("#857d72") + line(ink, 0.2)),
    ("door", " fill='#fff'" + line(ink, 0.3)),
    ("cross", line("#8a2a1b", 0.55) + " stroke-linecap='butt'"),
    ("crown", fill("#b7d094") + line(leaf, 0.22)),
  ).filter(((_, style)) => style != none)
}

// The part of some `layers` from `low` to `high`, in inches.
#let village-picture(layers, (low, high), scale, styles: auto, ..frame) = {
  let size = high.zip(low).map(((to, from)) => to - from)
  let group((name, style)) = if name in layers {
    "<g" + style + "><path d='" + layers.at(name).join("'/><path d='") + "'/></g>"
  }
  let shapes = if styles == auto { village-styles(scale) } else { styles }.map(group).join()
  let moved = "<g transform='translate(-" + low.map(str).join(" -") + ")'>" + shapes + "</g>"
  box(clip: true, ..frame, drawing(moved, view: size, width: size.first() * scale))
}

// The room that rulers take on each side of a map.
#let village-rim = (x: 7mm, y: 5.2mm)

// The largest scale at which `window` and its rulers fit, up to one that is already generous.
#let village-scale(window, width, height) = calc.min(
  5mm,
  (width - 2 * village-rim.x) / (window.high.first() - window.low.first()),
  (height - 2 * village-rim.y) / (window.high.last() - window.low.last()),
)

// Inch rulers on all four edges, and a faint line at each foot.
#let village-rulers(window, scale) = {
  let (width, height) = window.high.zip(window.low).map(((to, from)) => (to - from) * scale)
  let (ticks, feet) = ((), ())
  let every = if scale < 1.9mm { 12 } else { 6 }
  for axis in (0, 1) {
    let (low, far) = (window.low.at(axis), (height, width).at(axis))
    let at(along, across) = if axis == 0 { (along, across) } else { (across, along) }
    for inch in range(calc.ceil(low), calc.floor(window.high.at(axis)) + 1) {
      let along = (inch - low) * scale
      let length = if calc.rem(inch, 6) == 0 { 1.8mm } else { 0.9mm }
      ticks += ((at(along, 0mm), at(along, -length)), (at(along, far), at(along, far + length)))
      if calc.rem(inch, 12) == 0 { feet.push((at(along, 0mm), at(along, far))) }
      if calc.rem(inch, every) == 0 {
        let out = (3.6mm, 4.6mm).at(axis)
        for across in (-out, far + out) { village-centred(..at(along, across), tag(str(inch))) }
      }
    }
  }
  segments((paint: hue(luma(90)), thickness: 0.3pt, dash: (0.4pt, 2.2pt)), feet)
  segments(0.4pt + black, ticks)
  place(top + left, rect(width: width, height: height, stroke: 0.9pt + black))
}

// The map. With `areas`, it is the referee's: it marks defenders, and each start's march.
#let village-map(plan, window, scale, areas: none) = pad(..village-rim, box({
  let paper((x, y)) = ((x - window.low.first()) * scale, (y - window.low.last()) * scale)
  let shown(item) = range(2).all(i => window.low.at(i) <= item.at("at").at(i) and item.at("at").at(i) <= window.high.at(i))
  village-picture(plan.layers, (window.low, window.high), scale, fill: tint(rgb("#fcfbf2")))
  village-rulers(window, scale)
  let starts = plan.starts.filter(shown)
  if areas != none and starts != () {
    let marches = starts.map(start => (paper(start.at("at")), paper(start.goal)))
    segments((paint: accent, thickness: 0.7pt, dash: "dashed"), marches)
  }
  if plan.stream != none and window == plan.table and scale >= 1.5mm and plan.stream.text.len() * 1.45mm < 13 * scale {
    let name = text(size: if scale < 2.4mm { least-size } else { card-size }, style: "italic", fill: hue(rgb("#24506e")), plan.stream.text)
    village-centred(..paper(plan.stream.at("at")), rotate(plan.stream.turn * 1deg, name))
  }
  if scale >= 1.25mm {
    let size = calc.clamp(scale / 1mm * 1.65, 3.7, 5.6) * 1mm
    for number in plan.numbers {
      let label = (number.areas.first(), number.areas.last()).dedup().map(str).join("–")
      let defended = areas != none and number.areas.any(n => areas.at(n - 1).defended)
      village-centred(..paper(number.at("at")), village-number(label, size: size, defended: defended))
    }
  }
  for start in starts {
    let size = calc.clamp(scale / 1mm * 2.2, 4.2, 6.4) * 1mm
    let inside(along, axis) = calc.clamp(along / 1mm, size / 1.6mm, (paper(window.high).at(axis) - size / 1.6) / 1mm) * 1mm
    let (x, y) = paper(start.at("at"))
    village-centred(inside(x, 0), inside(y, 1), village-shield(start.letter, size: size))
  }
}))

// Below this scale the numbers crowd, and the village gets a closer view as well.
#let village-least-scale = 1.45mm

#let village-legend(plan, columns: 1, scale: 1.15mm) = {
  let styles = village-styles(scale)
  let entry(sample, name) = (align(center, sample), text(size: card-size, verbatim(name)))
  let entries = plan.legend.map(((name, layers)) => entry(village-picture(layers, ((0, 0), (8, 5)), scale, styles: styles), name))
  entries.push(entry(village-number("1", size: 4.4mm), "One loot tile"))
  grid(columns: (8 * scale, 1fr) * columns, column-gutter: 1.4mm, row-gutter: 0.5mm, align: horizon, ..entries.flatten())
}

#let village-starts(plan, columns: 1) = grid(
  columns: (auto, 1fr) * columns, column-gutter: 1.6mm, row-gutter: 1.1mm, align: horizon,
  ..plan.starts.map(start => (village-shield(start.letter, size: 4mm), text(size: card-size, verbatim(start.name)))).flatten(),
)

// The room on a page under its masthead.
#let village-room(flipped) = {
  let (width, height) = if flipped { paper-size.rev() } else { paper-size }
  (width - 2 * page-margin.x, height - page-margin.top - page-margin.bottom - 18mm)
}

// Whether a map is larger on a page turned sideways, when `below` is kept under it.
#let village-flips(window, below) = {
  let scale(flipped) = village-scale(window, village-room(flipped).first(), village-room(flipped).last() - below)
  scale(true) > scale(false) * 1.05
}

// A page for a closer view, where the whole table is too small to read.
#let village-close-up(part, plan, areas: none) = {
  let flipped = village-flips(plan.village, 0mm)
  let scale = calc.max(village-scale(plan.village, ..village-room(flipped)), 0.1mm)
  sheet(part, title: plan.name, aside: "The village, closer", flipped: flipped, align(center, {
    village-map(plan, plan.village, scale, areas: areas)
  }))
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
      if spare > 22mm { beside += align(center, pad(top: 1mm, village-compass(14mm))) }
    }
    let scale = if spare < 0mm { 0mm } else { village-scale(plan.table, width, height) }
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
