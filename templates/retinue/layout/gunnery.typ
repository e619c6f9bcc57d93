// Guns: the blast template, the scatter clock and the plain-dice table.

#let retinue-pair(..halves) = block(above: 1.35em, grid(columns: (1fr, 1fr), column-gutter: 6mm, ..halves))

#let retinue-centred(x, y, body) = place(
  top + left, dx: x - 8mm, dy: y - 4mm, box(width: 16mm, height: 8mm, align(center + horizon, body)),
)

// A circle `width` inches across, at true size.
#let retinue-blast(width) = {
  let r = width * 0.5in / zoom
  let spike(i) = {
    let reach = r * if calc.even(i) { 0.9 } else { 0.7 }
    (r + reach * calc.sin(i * 11.25deg), r - reach * calc.cos(i * 11.25deg))
  }
  box(width: 2 * r, height: 2 * r, {
    place(top + left, circle(radius: r, stroke: pen))
    place(top + left, polygon(fill: parchment, stroke: 0.6pt + accent, ..range(32).map(spike)))
    segments(pen, (((r - 2mm, r), (r + 2mm, r)), ((r, r - 2mm), (r, r + 2mm))))
    retinue-centred(r, r * 0.64, kicker("Blast"))
    retinue-centred(r, r * 1.4, stack(spacing: 0.8mm, big(inches(width), size: if width / zoom < 1.5 { card-size } else { 16pt }), tag("across")))
  })
}

// The twelve directions of a D12, about the target.
#let retinue-clock(r) = box(width: 2 * r, height: 2 * r, {
  let at(turn, reach) = (r + reach * calc.sin(turn), r - reach * calc.cos(turn))
  let ring = r * 0.24
  place(top + left, circle(radius: r, stroke: pen, fill: parchment))
  place(center + horizon, circle(radius: r - ring, stroke: 0.4pt + accent, fill: white))
  for hour in range(1, 13) {
    let (turn, tip) = (hour * 30deg, r - ring - 0.6mm)
    place(top + left, polygon(
      fill: tint(accent), stroke: 0.4pt + accent,
      at(turn, tip), at(turn + 4deg, tip * 0.8), at(turn, tip * 0.14), at(turn - 4deg, tip * 0.8),
    ))
    retinue-centred(..at(turn, r - ring / 2), big(hour, size: ring * 0.62))
  }
})

// What each face of the two D6s means.
#let retinue-scatter(scatter) = {
  chart(("",) + range(1, 7).map(die), scatter.dice, columns: (auto,) + (1fr,) * 6, align: (left,) + (center,) * 6)
  par(rich(scatter.text))
}

// How to fire, scatter and reload.
#let retinue-cannon(gunnery) = {
  let crews = gunnery.reloading
  retinue-pair(
    section(gunnery.name, above: 0pt, aside: gunnery.range) + gunnery.rules.map(note).join(),
    {
      section("Reloading", above: 0pt)
      chart(
        none,
        (("Crew",) + crews.map(array.first), ("Turns to reload",) + crews.map(pair => big(pair.last(), size: 11pt))),
        columns: (auto,) + (1fr,) * crews.len(), align: (left,) + (center,) * crews.len(),
      )
      section(gunnery.scatter.title)
      set text(size: card-size)
      retinue-scatter(gunnery.scatter)
    },
  )
}

#let retinue-gunnery-sheet(part, gunnery) = {
  let spaced(body, copies) = pad(y: 5mm, grid(columns: (1fr,) * copies, align: center, ..(body,) * copies))
  let blasts = {
    section("Blast template", aside: gunnery.blast_use)
    spaced(retinue-blast(gunnery.blast), calc.clamp(int(180mm / (gunnery.blast * 1in / zoom + 6mm)), 1, 3))
  }
  let clocks = section("Scatter clock†", aside: gunnery.scatter.clock_use) + spaced(retinue-clock(41mm), 2)
  let cut = sheet.with(part, ruler: true, aside: "Print at full size")
  if not sheet-flipped { return cut(retinue-cannon(gunnery) + blasts + clocks) }
  cut(retinue-cannon(gunnery) + blasts)
  fresh-sheet(part)
  cut(clocks)
}
