// The reference sheets, the lists at any size, and a check's verdict.

// Bases seen from above, facing up: `ranks` of `files`, with spears `reach` long.
#let retinue-ranks(files, ranks, reach: 0) = {
  let front = 2 + reach
  let bases = range(files).map(x => range(ranks).map(y => (2 + 20 * x, front + 20 * y))).join()
  let base((x, y)) = svg-path("M" + str(x) + " " + str(y) + "h20v20h-20z", fill: parchment)
  let figure((x, y)) = {
    let at = "M" + str(x + 10) + " " + str(y + 4)
    svg-path(at + "l5 11l-5-3l-5 3z", stroke: accent, fill: tint(accent))
    if reach > 0 { svg-path(at + "m" + if y > front { "-7" } else { "7" } + " 8v-" + str(reach + 11) + "l-1.5 4h3l-1.5-4") }
  }
  drawing(bases.map(base).join() + bases.map(figure).join(), view: (4 + 20 * files, front + 2 + 20 * ranks), width: 21mm, weight: 1.2)
}

// A column that is `usual`, unless one of its `names` is so long that it would crowd out the others.
#let retinue-column(names, usual: auto) = if names.any(name => name != none and name.len() > 20) { 40mm } else { usual }

#let retinue-fighting(part, words, tables) = sheet(part, aside: words.period, {
  set text(size: page-type(9.5pt, 9.5pt))
  let pad = by-height(1.95mm, 1.5mm)
  let number(body) = big(rich(body), size: 12pt)
  section("Armour", above: 0pt)
  chart(
    ("Class", "", "Who", [Margin to beat \ it in melee], [Against missiles, on \ an unprotected horse]),
    tables.armour.map(((class, name, who, margin, exposed)) => (
      number(class), name, who, number(margin), if exposed == class { exposed } else { number(exposed) },
    )),
    columns: (auto, retinue-column(tables.armour.map(row => row.at(1))), 1fr, auto, auto),
    align: (left, left, left, center, center), pad: pad,
  )
  retinue-pair(
    {
      section("Melee", above: 0pt)
      par(rich(words.melee))
      chart(none, tables.weapons.map(((modifier, names)) => (number(modifier), names)), columns: (auto, 1fr), align: (right, left), pad: pad * 0.8)
    },
    {
      section("Movement", above: 0pt)
      chart(
        ("", "On foot", "Unprotected horse", "Protected horse"), tables.moves.map(row => row.map(number)),
        columns: (auto, 2fr, 3fr, 3fr), align: (left, center, center, center), pad: pad,
      )
      par(rich(words.movement))
      tables.movement.map(note).join()
    },
  )
  tables.melee.map(note).join()
  section("Morale and formations")
  let figure(name, picture) = align(center, stack(spacing: 1.2mm, picture, tag(name)))
  grid(
    columns: (1fr, auto), column-gutter: 6mm,
    (tables.morale + tables.formations).map(note).join(),
    stack(spacing: 3mm, figure("Formed", retinue-ranks(4, 1)), figure("Schiltron", retinue-ranks(4, 2, reach: 22))),
  )
  section("Shooting")
  chart(
    ("Weapon", "Short / long", "Target blocks", "Reloading", "Also"),
    tables.missiles.map(row => (strong(rich(row.weapon)), retinue-range(row.range, size: 12pt), row.blocks, row.reloading, row.also)),
    columns: (
      retinue-column(tables.missiles.map(row => row.weapon)),
      retinue-column(tables.missiles.map(row => row.range).flatten(), usual: 23mm), 1fr, 1.15fr, 1fr,
    ),
    align: (left, center, left, left, left), pad: pad,
  )
  tables.shooting.map(note).join()
})

// Each list's limits, three lists to a row.
#let retinue-panels(panels, size, shares, pad: 0mm, ids: false) = {
  let one(list) = block(breakable: false, {
    block(below: 0.3em, strong(rich(list.name)))
    chart(
      (if ids { list.id } else { "Troops" }, "of " + str(shares), "of " + str(size)),
      list.rows.map(((troop, shares, heads)) => (troop, shares, strong(rich(heads)))),
      columns: (1fr, auto, auto), align: (left, center, center), pad: pad,
    )
    block(above: 0.5em, tag(list.compositions))
  })
  grid(columns: (1fr,) * 3, column-gutter: 5mm, row-gutter: pad * if large-text { 2 } else { 3.6 }, ..panels.map(one))
}

#let retinue-troops(troops, pad) = chart(
  ("Troop", "Armour", "Morale", "Always has", "May have"),
  troops.map(row => (
    strong(rich(row.name)) + h(0.4em) + emph(rich(row.aside)), row.armour, row.morale, row.always, row.may,
  )),
  columns: (46mm, 21mm, 13mm, 33mm, 1fr), pad: pad,
)

#let retinue-forces(part, words, riders, troops, panels, size, shares) = sheet(part, {
  set text(size: page-type(9.5pt, 9.5pt))
  let pad = by-height(1.35mm, 1.15mm)
  par(rich(words.units))
  retinue-troops(troops, pad)
  remark(words.kit)
  section("Lists", aside: "In shares of the retinue, and in figures at the usual size†")
  par(rich(words.lists + " " + riders))
  v(1mm)
  retinue-panels(panels, size, shares, pad: pad)
})

#let retinue-rulings(part, about, gunnery, rulebook, entries, method) = sheet(part, {
  set text(size: page-type(body-size, 9.5pt))
  retinue-cannon(gunnery)
  section("From the base rules", aside: "Not ours to print: copy them in from your rulebook")
  // On its side the sheet is short, so the small groups stand three to a row.
  let count = if sheet-flipped { 3 } else { 2 }
  let cell(group) = {
    let across = calc.clamp(group.figures.len(), 3, 7)
    grid.cell(colspan: if across > 5 { count } else if across > 4 { 2 } else { 1 }, blanks(group, across: across))
  }
  let groups = rulebook.values().sorted(key: group => group.figures.len() <= 4)
  grid(columns: (1fr,) * count, column-gutter: if sheet-flipped { 4mm } else { 6mm }, row-gutter: by-height(4.5mm, 2.8mm), ..groups.map(cell))
  rulings(entries)
  keep-section({
    section("Strength†", aside: "A guide for matching retinues")
    text(size: card-size, rich(method + " The margin is the one to its front, and the melee modifier that of its best weapon."))
    credit(about)
  })
})

#let retinue-lists(part, words, riders, panels, size, shares, rounding) = sheet(part, aside: words.period, {
  par(rich(words.lists + " A composition is a legal head count by troop type, guns aside."))
  v(4mm)
  set text(size: page-type(9.5pt, 9.5pt))
  retinue-panels(panels, size, shares, pad: if sheet-flipped { 1.2mm } else { 2.2mm }, ids: true)
  keep-section({
    section("In every retinue", above: 8mm)
    par(rich(words.units))
    par(rich(riders))
    if rounding != none { note(rounding + (title: rounding.title + "†")) }
  })
})

#let retinue-verdict(part, verdict, finding) = sheet(part, title: "This retinue is " + finding, {
  par(strong(verbatim(verdict.file)))
  if verdict.summary != none { panel(verbatim(verdict.summary)) } else {
    let plain(words) = if words == none [–] else [#verbatim(words.replace("`", ""))]
    chart(
      ("Line", "Troop", "Rule", "Allowed", "Nearest fix"),
      verdict.breaches.map(breach => (big(breach.line, size: 11pt),) + (breach.troop, breach.rule, breach.allowed, breach.fix).map(plain)),
      columns: (auto, retinue-column(verdict.breaches.map(breach => breach.troop)), 3fr, 2fr, 3fr),
      align: (right, left, left, left, left), pad: 2mm,
    )
  }
})
