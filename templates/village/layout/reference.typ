// The two reference sheets.

#let village-catch-chart(catches) = chart(
  ("Inhabitant", "D10", "Worth"), columns: (1fr, auto, auto), align: (left, center, center), pad: 1.05mm,
  catches.map(line => (
    if line.text == none { typed(line.name) } else { strong(typed(line.name + ".")) + " " + rich(line.text) },
    big(needs(line.catch), size: 11pt), big(line.worth, size: 11pt),
  )),
)

#let village-melee(weapons) = weapons.values().map(weapon => box(typed(weapon.name) + " " + strong(signed(weapon.melee)))).join(" · ")

#let village-tests(band) = if band.tests == () { "–" } else { band.tests.map(str).join(", ") }

// The figures that are in Pig Wars, packed closer than `blanks` would set them.
#let village-blanks(groups) = {
  set par(leading: 1.2mm)
  let cell((label, figure)) = box(tag(typed(label)) + " " + blank(figure: figure, width: 8mm, height: 4.4mm))
  let group(entry) = strong(rich(entry.title)) + h(1.5mm) + entry.figures.pairs().map(cell).join(h(2mm, weak: true))
  groups.values().map(group).join(h(5mm, weak: true))
}

#let village-play-sheet(part, data) = sheet(part, aside: "Sheet 1 of 2", {
  set text(size: card-size)
  set par(leading: 0.45em)
  let band = data.band
  stats(size: 13pt, (
    ("Figures in a band", str(band.size)), ("Leader’s wounds", str(band.wounds)), ("Re-rolls a game", str(band.re-rolls)),
    ("Test morale at dead", village-tests(band)), ("Each of your dead", signed(-band.death-cost)),
  ))
  v(1mm)
  grid(
    columns: (1fr, 1fr), column-gutter: 6mm,
    {
      section("The raiders", aside: "Every band is alike")
      chart(
        ("No.†", "Group", "May wear"), columns: (auto, 26mm, 1fr), align: (center, left, left), pad: 1.05mm,
        band.groups.map(group => (big(group.count, size: 11pt), strong(typed(group.name)), group.wears)),
      )
      chart(
        ("Weapon", "Melee"), columns: (1fr, auto), align: (left, center), pad: 0.9mm,
        data.weapons.values().map(weapon => (typed(weapon.name), strong(signed(weapon.melee)))),
      )
    },
    {
      section("Catching inhabitants")
      village-catch-chart(data.catches)
    },
  )
  section("The raid", above: 1.1em)
  balanced(data.play.values().map(note), gap: 0.65em)
  section("Fighting, and changes to Pig Wars", above: 1.1em)
  balanced(data.changes.values().map(note), gap: 0.65em)
  if data.blanks.len() > 0 {
    section("From your Pig Wars book", above: 1.1em, aside: "Not ours to print: copy them in")
    village-blanks(data.blanks)
  }
})

#let village-loot-chart(tiles) = {
  let rolls = tiles.any(tile => tile.roll != none)
  let line(tile) = (
    if tile.tile.clusters().len() <= 2 { big(tile.tile, size: 11pt) } else { strong(tile.tile) } + text(size: least-size, baseline: 1.2pt, " " + str(tile.value)),
    tile.count, ..if rolls { (tile.roll,) }, tile.holds.join(", ", default: "–"),
    if tile.gold == 0 { "–" } else { strong(str(tile.gold)) },
  )
  let half(tiles) = chart(
    ("Tile", "In bag", ..if rolls { ("D100",) }, "Holds", "Gold"), tiles.map(line), pad: 1.35mm,
    columns: (auto, auto, ..if rolls { (auto,) }, 1fr, auto), align: (left, center, ..if rolls { (center,) }, left, center),
  )
  grid(columns: (1fr, 1fr), column-gutter: 6mm, ..tiles.chunks(calc.ceil(tiles.len() / 2)).map(half))
}

#let village-loot-sheet(part, data) = sheet(part, aside: "Sheet 2 of 2", {
  set text(size: card-size)
  set par(leading: 0.45em)
  section("The loot table", above: 0pt, aside: "One bag of " + str(data.bag) + " Scrabble tiles; the small figure is the face value")
  village-loot-chart(data.tiles)
  remark((..data.shorts, "those in bold fight back").join(" · "))
  section("Setting up")
  balanced(data.setup.values().map(note), gap: 0.7em)
  if data.rulings.len() > 0 { rulings(data.rulings) }
  credit(data.about)
})
