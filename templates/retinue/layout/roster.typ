// The roster. Hundreds may share one PDF, so it uses few elements and measures next to nothing.

#let retinue-columns = (1fr, 12mm, 19mm, 16mm, 21mm, 14mm)
#let retinue-box = tick(size: 3.8mm)

// Short and long range, either of which may be a box to fill in.
#let retinue-range(range, size: 1.22em) = range.map(length => {
  if length == none { blank(width: 8mm, height: 4.4mm) } else { big(verbatim(length), size: size) }
}).join(" / ")

// A number, or a shield's two.
#let retinue-sides(values) = big(values.first(), size: 1.45em) + if values.len() > 1 { " / " + values.last() }

// Whether it has a run of letters that take about twice the usual room. The exact pattern is slow to make.
#let retinue-wide() = regex("[\p{Lu}mw]{7}")
#let retinue-maybe-wide = regex("[^ a-ln-vx-z]{7}")
#let retinue-is-wide(name) = retinue-maybe-wide in name and retinue-wide() in name

// A casualty box for each figure, with his name if he has one. The rest are numbered from
// `first`, if they are paper figures.
#let retinue-figures(figures, first) = {
  let named = figures.filter(((name, role)) => name != none)
  let (officers, others) = (named.filter(f => f.last() != none), named.filter(f => f.last() == none))
  let longest = calc.max(0, ..others.map(((name, role)) => name.len() * if retinue-is-wide(name) { 2.2 } else { 1 }))
  let across = if longest > 26 { 3 } else if longest > 20 { 4 } else { 5 }
  let officer((name, role)) = (retinue-box, grid.cell(colspan: 3, {
    strong(verbatim(name)) + " " + text(fill: accent, style: "italic", role)
  }))
  if named != () {
    grid(
      columns: (4.8mm, 1fr) * across, row-gutter: 1.2mm, align: horizon,
      ..officers.map(officer).enumerate().map(((i, cells)) => {
        // The second officer starts a new row if he would not fit on the first.
        if i == 1 and across < 4 { (grid.cell(colspan: 2, none),) + cells } else { cells }
      }).flatten(),
      ..others.map(((name, role)) => (retinue-box, verbatim(name))).flatten(),
    )
  }
  let rest = figures.len() - named.len()
  if rest > 0 { par(if first == none { ticks(rest, size: 3.8mm) } else { ticks(range(first, first + rest), size: 5mm) }) }
}

// Boxes to tick while reloading, in runs of `labels`, filling most of a line.
#let retinue-track(labels, boxes: 30) = {
  let run = box(labels.map(label => tick(size: 3.8mm, label: label)).join(h(0.5mm)))
  ((run,) * calc.max(1, int(boxes / (labels.len() + 0.4)))).join(h(2mm, weak: true))
}

#let retinue-shooting(missile) = {
  par(strong(rich(missile.weapon)) + " " + retinue-range(missile.range) + h(3mm) + rich(missile.effect))
  if missile.reload > 0 {
    par(tag("Shoots, then reloads") + h(2mm) + retinue-track(("S",) + ("R",) * missile.reload))
  }
  if missile.arrowstorm != none {
    let rolls = missile.arrowstorm
    par({
      strong("Arrowstorm") + " used " + retinue-box + h(3mm)
      "Out of arrows on " + strong(rolls.first()) + "; after each other turn of shooting, on "
      rolls.slice(1).map(roll => box(retinue-box + " " + strong(roll))).join(h(1.6mm, weak: true))
    })
  }
}

// The head of a unit, in a set-piece battle.
#let retinue-unit(title, morale) = block(width: 100%, inset: (x: 1.4mm, y: 1.1mm), fill: parchment, stroke: (top: 0.7pt + accent), {
  text(weight: "bold", fill: accent, smallcaps(rich(title))) + h(1fr) + "starts at morale " + strong(str(morale)) + dagger
})

#let retinue-company(company, gap) = {
  let title = text(size: 1.28em, weight: "bold", rich(company.title))
  if company.label != none { title += h(2mm) + emph(verbatim(company.label)) }
  let long-pace = company.pace != none and company.pace.len() > 24
  let letters = company.figures.map(((name, role)) => if name == none { 0 } else { name.len() }).sum(default: 0)
  block(
    width: 100%, spacing: 0pt, inset: (y: gap), stroke: (bottom: hairline),
    // Only very many or very long names can make a group too tall for a page.
    breakable: letters > 1800,
    {
      if company.unit != none { retinue-unit(..company.unit) }
      grid(
        columns: retinue-columns, align: (left + horizon,) + (center + horizon,) * 5,
        stroke: (x, _) => if x > 0 { (left: hairline) },
        par(leading: 0.55em, title + linebreak() + rich(company.kit)),
        big(company.morale, size: 1.45em),
        big(rich(company.melee), size: 1.45em) + if company.charge != none {
          linebreak() + text(size: card-size, strong(company.charge) + " charging")
        },
        retinue-sides(company.margin), retinue-sides(company.class),
        if company.pace == none { blank() } else if long-pace { tag("below") } else {
          text(size: if company.pace.len() < 8 { 1.45em } else { 1em }, strong(verbatim(company.pace)))
        },
      )
      retinue-figures(company.figures, company.first)
      if long-pace { par(strong("Move") + h(2mm) + verbatim(company.pace)) }
      if company.against_foot != none { par(strong("Against foot") + h(2mm) + rich(company.against_foot)) }
      company.shooting.map(retinue-shooting).join()
    },
  )
}

#let retinue-guns(guns, gap) = block(width: 100%, spacing: 0pt, inset: (y: gap), stroke: (bottom: hairline), breakable: false, {
  par(strong(rich(guns.name)) + " " + retinue-range(guns.range) + h(3mm) + rich(guns.effect))
  for gun in range(guns.count) {
    par(tag("Gun " + str(gun + 1) + " shoots, then reloads") + h(2mm) + retinue-track(("S",) + guns.track))
  }
})

#let retinue-head(part, roster, banner-width) = block(below: 0mm, breakable: false, grid(
  columns: (auto, 1fr), column-gutter: 4mm, align: horizon,
  if roster.banner != none { heraldry-banner(roster.banner, banner-width) },
  stack(
    spacing: 2.4mm,
    grid(
      columns: (1fr, auto), column-gutter: 4mm, align: (bottom, bottom + center),
      stack(spacing: 2.2mm, kicker(verbatim(part.game + " · " + roster.list), size: 8.5pt), fitted(roster.title, 22pt, if retinue-is-wide(roster.title) { 14 } else { 31 })),
      stack(spacing: 1.5mm, big(roster.strength, size: 18pt), tag("Strength" + dagger + ", a guide")),
    ),
    double-rule,
    {
      if roster.player != none { "For " + strong(verbatim(roster.player)) + " · " }
      if roster.side != none { strong(verbatim(roster.side)) + " · " }
      roster.numbers
      if roster.morale != none { " · starts at morale " + strong(str(roster.morale)) + dagger }
      if roster.blazon != none { linebreak() + remark(roster.blazon) }
    },
  ),
))

// Whatever is left of the last page, if it is worth ruling.
#let retinue-notes = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => {
  let lines = int((room.height - 9mm) / 7.5mm)
  if lines >= 2 {
    v(4mm)
    section("Notes", above: 0pt)
    segments(hairline, range(1, lines + 1).map(i => ((0mm, 7mm + i * 7.5mm), (room.width, 7mm + i * 7.5mm))))
  }
}))

#let retinue-roster(part, roster) = sheet(part, title: none, {
  // Spare room goes first to larger type, and then to the gaps. Many pages are set at ease.
  let spare = if roster.height > 300 { 30mm } else { sheet-height - roster.height * 1mm }
  let large = spare > roster.height * 0.22mm
  let gaps = 3.2 * roster.companies.len() + 6
  let extra = (spare - 6mm - if large { roster.height * 0.14mm } else { 0mm }) / gaps
  let gap = if roster.height > 300 { 2mm } else { calc.max(1.3mm, calc.min(1.5mm + extra, 4mm)) }
  set text(size: if large { body-size } else { card-size })
  set par(leading: 0.42em, spacing: gap * 0.5 + 0.9mm)
  retinue-head(part, roster, if spare < 8mm { 21mm } else if spare > 80mm { 33mm } else { 27mm })
  let dotted = if roster.companies.any(company => company.pace == none) { " Fill dotted boxes from your rulebook." }
  let head = ("Tick each figure as he falls." + dotted, "Morale", "Melee", [Margin to \ beat it], [Against \ missiles], "Move")
  grid(
    columns: 100%,
    grid.header(grid(
      columns: retinue-columns, align: (left + bottom,) + (center + bottom,) * 5,
      inset: (bottom: 1.2mm), stroke: (bottom: pen), ..head.map(tag),
    )),
    ..roster.companies.map(company => retinue-company(company, gap)),
    ..if roster.guns != none { (retinue-guns(roster.guns, gap),) },
  )
  if roster.fallen != none { block(above: 1mm + gap, text(fill: accent, strong("The fallen")) + h(2mm) + emph(verbatim(roster.fallen))) }
  let halves = (roster.rules.slice(0, roster.first_column), roster.rules.slice(roster.first_column)).filter(half => half != ())
  // Kept whole so that no page holds a stray line, unless house rules have made it very long.
  block(above: 2mm + gap, width: 100%, breakable: roster.rules.map(rule => rule.text.len()).sum(default: 0) > 3000, {
    if halves != () {
      section("Special rules", above: 0pt)
      grid(columns: (1fr,) * halves.len(), column-gutter: 6mm, ..halves.map(half => half.map(note).join()))
    }
    block(above: 1.2mm + gap, remark(roster.remarks.join(" ")))
  })
  retinue-notes
})
