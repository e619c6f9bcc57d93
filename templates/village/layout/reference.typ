// The two reference sheets.

#let village-catch-chart(catches) = chart(
  ("Inhabitant", "D10", "Worth"), columns: (1fr, auto, auto), align: (left, center, center), pad: 1.15mm,
  catches.map(line => (
    if line.text == none { verbatim(line.name) } else { strong(verbatim(line.name + ".")) + " " + rich(line.text) },
    big(needs(line.catch), size: 11pt), big(line.worth, size: 11pt),
  )),
)

// The classes of armour. With `rates`, each has its move, or a box for it.
#let village-armour(classes, rates: false, pad: 1mm) = chart(
  ("Armour†", "", "Shield side", "Margin to beat†", ..if rates { ("Move",) }), pad: pad,
  columns: (auto, 1fr, auto, auto, ..if rates { (17mm,) }), align: (center, left, center, center, center),
  classes.map(class => (
    strong(verbatim(class.name)), class.wears, verbatim(class.shielded), strong(str(class.margin)),
    ..if rates { (table.cell(inset: 0.4mm, blank(figure: class.rate, width: 100%, height: 3.8mm)),) },
  )),
)

#let village-tests(band) = if band.tests == () { "–" } else { band.tests.map(str).join(", ") }

// The figures that are in Pig Wars, with as many groups to a row as have room.
#let village-blanks(groups) = {
  let across = 11
  let rows = ((),)
  for group in groups.values() {
    let taken = rows.last().map(group => group.figures.len()).sum(default: 0)
    if taken > 0 and taken + group.figures.len() > across { rows.push(()) }
    rows.last().push(group)
  }
  let cell((label, figure)) = stack(spacing: 1.1mm, text(size: least-size, fill: muted, verbatim(label)), blank(figure: figure, width: 100%))
  let boxes(group) = stack(
    spacing: 1.5mm, strong(rich(group.title)),
    grid(columns: (1fr,) * calc.min(across, group.figures.len()), gutter: 1mm, align: bottom, ..group.figures.pairs().map(cell)),
  )
  for row in rows {
    let columns = row.map(group => group.figures.len() * 1fr)
    block(breakable: false, spacing: 2.8mm, grid(columns: columns, column-gutter: 4mm, ..row.map(boxes)))
  }
}

#let village-play-sheet(part, band: (:), weapons: (:), catches: (), play: (:), changes: (:), boxes: (:)) = sheet(part, {
  set text(size: card-size)
  set par(leading: calc.min(by-height(0.5, 0.45), 0.55) * 1em)
  stats(size: 14pt, (
    ("Figures in a band", str(band.size)), ("Morale grade†", str(band.grade)), ("Leader’s wounds", str(band.wounds)), ("Re-rolls a game", str(band.re-rolls)),
    ("Test morale at dead", village-tests(band)), ("Each of your dead", signed(-band.death-cost)),
  ))
  v(1mm)
  grid(
    columns: (1fr, 1.22fr), column-gutter: 6mm,
    {
      section("Armour and weapons")
      village-armour(band.armour, pad: 1.2mm)
      chart(
        ("Weapon", "Melee"), columns: (1fr, auto), align: (left, center), pad: 1mm,
        weapons.values().map(weapon => (verbatim(weapon.name), strong(signed(weapon.melee)))),
      )
    },
    {
      section("Catching inhabitants")
      village-catch-chart(catches)
    },
  )
  let headed(title, aside: none, body) = keep-section(above: 1.1em, section(title, above: 1.1em, aside: aside) + body)
  let rules(title, entries) = headed(title, balanced(entries.values().map(note), gap: 0.75em))
  rules("The raid", play)
  rules("Fighting, and changes to Pig Wars", changes)
  if boxes.len() > 0 { headed("From your Pig Wars book", aside: "Not ours to print: copy them in", village-blanks(boxes)) }
})

#let village-loot-chart(tiles) = {
  let rolls = tiles.any(tile => tile.roll != none)
  let line(tile) = (
    if tile.tile.clusters().len() <= 2 { big(tile.tile, size: 11pt) } else { strong(tile.tile) } + text(size: least-size, baseline: 1.2pt, " " + str(tile.value)),
    tile.count, ..if rolls { (tile.roll,) }, tile.holds.join(", ", default: "–"),
    if tile.gold == 0 { "–" } else { strong(str(tile.gold)) },
  )
  let half(tiles) = chart(
    ("Tile", "In bag", ..if rolls { ("D100",) }, "Holds", "Gold"), tiles.map(line), pad: by-height(1.5mm, 1.3mm),
    columns: (auto, auto, ..if rolls { (auto,) }, 1fr, auto), align: (left, center, ..if rolls { (center,) }, left, center),
  )
  grid(columns: (1fr, 1fr), column-gutter: 6mm, ..tiles.chunks(calc.ceil(tiles.len() / 2)).map(half))
}

// The middle of the table, and how a march is measured.
#let village-diagram(middle, caption) = {
  let (width, height, march) = (48mm, 32mm, 6mm)
  let at(x, y) = (width * (0.5 + x * middle / 200), height * (0.5 + y * middle / 200))
  let picture = box(width: width, height: height, stroke: pen, {
    place(center + horizon, rect(width: middle * 1%, height: middle * 1%, fill: parchment, stroke: fold-line))
    terrain-centred(..at(0, 0), tag([middle #middle%]))
    for (letter, x, y) in (("A", -1, -1), ("B", 1, -1), ("C", 1, 1), ("D", -1, 1)) {
      let (across, down) = at(x * 0.7, y * 0.62)
      let wall = (across + x * 2.5mm, down + y * 1.5mm)
      let start = (wall.first() + x * march, wall.last() + y * march / 2.5)
      terrain-centred(across, down, rect(width: 5mm, height: 3mm, fill: tint(rgb("#efd795")), stroke: pen))
      segments((paint: accent, thickness: 0.8pt, dash: "densely-dashed"), ((wall, start),))
      terrain-centred(..start, village-shield(letter, size: 4mm))
    }
  })
  grid(columns: (auto, 1fr), column-gutter: 2.5mm, align: horizon, picture, remark(caption))
}

#let village-groups(groups) = chart(
  ("No.†", "Every band has", "Armour†"), columns: (auto, 1fr, auto), align: (center, left, center), pad: 1mm,
  groups.map(group => (
    big(group.count, size: 11pt), strong(verbatim(group.name + ".")) + " " + rich(group.wears),
    group.armour.map(verbatim).join(" or ", default: "–"),
  )),
)

#let village-loot-sheet(part, band: (:), tiles: (), bag: 0, setting-up: (:), diagram: none, ours: (:), about: (:)) = sheet(part, {
  set text(size: card-size)
  section("The loot table", above: 0pt, aside: "One bag of " + str(bag) + " Scrabble tiles, with their face values. Those in bold fight back")
  village-loot-chart(tiles)
  keep-section(section("Setting up") + balanced(setting-up.values().map(note) + (diagram, village-groups(band.groups)), gap: 0.8em))
  if ours.len() > 0 { keep-section(rulings(ours)) }
  credit(about)
})
