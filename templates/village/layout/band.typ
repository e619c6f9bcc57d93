// A player's band sheet.

// The table in little, with this band's start and march.
#let village-inset(inset, start, width, height) = {
  let size = inset.table.high
  let scale = calc.min(width / size.first(), height / size.last())
  let paper(at) = at.map(inches => inches * scale)
  box({
    terrain-picture(inset.sketch, (inset.table.low, size), scale, stroke: pen)
    for rival in inset.starts { terrain-centred(..paper(rival), lozenge(size: 1.6mm)) }
    segments((paint: accent, thickness: 0.8pt, dash: "densely-dashed"), ((paper(start.at("at")), paper(start.goal)),))
    let inside((along, far)) = calc.max(2.3mm, calc.min(along, far - 2.3mm))
    terrain-centred(..paper(start.at("at")).zip(paper(size)).map(inside), village-shield(start.letter, size: 4.6mm))
  })
}

// A box for each death, and a heavy one where morale is tested.
#let village-death-track(band) = range(1, band.size + 1).map(dead => {
  if dead in band.tests {
    inline(6.4mm, 6.4mm, stroke: 1.8pt + accent, fill: white, place(center + horizon, text(weight: "bold", fill: accent, str(dead))))
  } else { tick(size: 5.6mm, label: dead) }
}).join(h(1.1mm, weak: true))

#let village-status(band) = panel({
  let gauge(name, marks) = stack(spacing: 1.8mm, strong(name), marks)
  grid(
    columns: (1fr,) * 3, column-gutter: 2mm,
    gauge("Leader’s wounds", ticks(band.wounds, size: 5.6mm)),
    gauge("Re-roll used", if band.re-rolls > 0 { ticks(band.re-rolls, size: 5.6mm) } else { "–" }),
    gauge("Leader lost", tick(size: 5.6mm) + text(size: card-size, fill: accent, weight: "bold", " test morale")),
  )
  gauge(
    [Dead]
      + if band.tests != () { text(size: card-size, fill: accent, [: test morale at #band.tests.map(str).join(", ", last: " and ")]) }
      + h(1fr) + [Morale grade#dagger #band.grade],
    village-death-track(band),
  )
})

#let village-melee(weapons) = block(above: 2.6mm, text(size: card-size, {
  let item(weapon) = strong(signed(weapon.melee)) + "\u{a0}" + verbatim(weapon.name)
  let items = weapons.values().map(item)
  (strong("Melee"), ..if large-text { items.map(box) } else { items }).join(h(3mm, weak: true))
}))

// With `paper` figures, each raider's kit is filled in.
#let village-roster(band, paper) = {
  let (rows, number) = ((), 0)
  for group in band.groups {
    let classes = text(size: card-size, group.armour.map(verbatim).join(" / ", default: ""))
    for index in range(group.count) {
      number += 1
      let name = strong(verbatim(group.name)) + if group.count > 1 { linebreak() } else { ". " } + text(size: card-size, rich(group.wears))
      let line = if paper != none { paper.lines.at(number - 1, default: none) }
      let kit = if line == none { (none, classes, none) } else {
        (
          if line.kit != none { text(size: card-size, verbatim(line.kit)) },
          if line.armour != none { strong(verbatim(line.armour)) }, if line.melee != none { strong(signed(line.melee)) },
        )
      }
      rows.push((
        ..if index == 0 { (table.cell(rowspan: group.count, breakable: group.count > 12, name),) },
        text(fill: accent, weight: "bold", str(number)), ..kit, none, none, tick(size: 3.8mm), tick(size: 3.8mm),
      ))
    }
    rows.push(table.hline(stroke: pen))
  }
  chart(
    ("Group†", "", "Model and weapon", "Armour†", "Melee", "Gold", "Captives", "Home", "Dead"), rows, pad: by-height(1.6mm, 1.15mm),
    columns: (58mm, 7mm, 1fr, 17mm, 12mm, 12mm, 20mm, 11mm, 11mm), align: (left, center, left, ..(center,) * 6),
    stroke: (x, y) => (bottom: if y == 0 { pen } else { hairline }, left: if y > 0 and x in range(3, 8) { hairline }),
  )
}

#let village-tally(catches) = chart(
  ("Captive", "Catch on D10", "Worth†", "Tick each one led home", "Points"), pad: by-height(1.3mm, 0.9mm),
  columns: (1fr, auto, auto, auto, 20mm), align: (left, center, center, left, center),
  stroke: (x, y) => (bottom: if y == 0 { pen } else { hairline }, left: if y > 0 and x == 4 { hairline }),
  catches.map(line => (verbatim(line.name), big(needs(line.catch), size: 12pt), big(line.worth, size: 12pt), pad(x: 2mm, ticks(15, size: 3.8mm)), none)),
)

#let village-score(band) = block(breakable: false, above: 3mm, {
  let slot(name, pen) = stack(spacing: 1.4mm, text(size: card-size, name), rect(width: 100%, height: 9mm, radius: 1mm, stroke: pen))
  let sign(symbol) = pad(bottom: 3mm, big(symbol))
  grid(
    columns: (1fr, auto) * 3 + (1.2fr,), column-gutter: 3mm, align: bottom,
    slot("Gold carried off", pen), sign("+"), slot("Points for captives", pen), sign("−"),
    slot([#band.death-cost for each of your dead], pen), sign("="), slot(strong("Final score"), 1.6pt + accent),
  )
})

#let village-band-sheet(part, village: "", start: (:), inset: (:), band: (:), weapons: (:), catches: (), reminders: (), paper: none) = sheet(
  part, title: village-name(start.name, 23pt, 20, least: 12pt), emblem: village-shield(start.letter, size: 9.5mm),
  aside: [Raiding #strong(verbatim(village)).\ Set up within #strong(inches(band.muster))#dagger of your start, at #strong(start.place).],
  {
    grid(
      columns: (1fr, auto), column-gutter: 5mm,
      {
        village-status(band)
        block(above: 1.4mm, text(size: card-size, village-armour(band.armour, rates: true)))
      },
      village-inset(inset, start, 70mm, 47mm),
    )
    village-melee(weapons)
    section("The band", above: 1em, aside: if paper != none {
      rich(paper.remark) + h(2mm) + "Yours bear " + inline(4.6mm, 3mm, place(horizon, livery-badge(paper.livery, 4.6mm)))
      h(1mm) + inline(18mm, 2.2mm, livery-band(paper.livery, 18mm, 2.2mm))
    })
    village-roster(band, paper)
    section("The loot", above: 1em)
    village-tally(catches)
    village-score(band)
    set text(size: card-size)
    // They are on the reference too, so they give way to a name of several lines.
    if reminders != () and start.name.clusters().len() <= 28 {
      block(above: 3.5mm, grid(columns: (1fr, 1fr), gutter: 6mm, ..reminders.map(note)))
    }
  },
)
