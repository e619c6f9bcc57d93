// A kept tournament's sheet for the wall. A game gives its `art` as a dictionary:
//   emblem(knight, size)      his crest or shield, at most `size` each way
//   supporter(knight, width)  him on his steed, facing right
//   crest(order, size)        an Order's, by its id
//   prizes                    what a winner rolls for, or none

// Past this many knights, the sheet is too long for its last page to matter.
#let season-most-fitted = 24

// How much taller than the least each line may be, from the roomiest.
#let season-stretches = (7mm, 5mm, 3.5mm, 2.4mm, 1.4mm, 0.6mm, 0mm)

#let season-cross(size) = segments(bold-pen, (((0mm, 0mm), (size, size)), ((0mm, size), (size, 0mm))))

#let season-labelled(emblem, body) = grid(columns: (auto, 1fr), column-gutter: 1.6mm, align: left + horizon, emblem, body)

// A knight's box, which is crossed if he has won the `bout`.
#let season-won(bout, knight, size) = if not bout.played { tick(size: size) } else if bout.winner == knight {
  inline(size, size, season-cross(size), stroke: pen)
} else { box(width: size) }

#let season-remarks(bout, shame) = (
  if bout.marked { draw-mark(shame) }, if bout.remark != "" { tag(verbatim(bout.remark)) },
).filter(it => it != none).join(h(0.6em))

// A round's only bout, such as a final, with its knights face to face.
#let season-duel(bout, names, art, shame) = {
  let (first, second) = bout.knights.map(knight => (
    (art.emblem)(knight, 32mm), par(leading: 0.3em, strong(draw-name(names.at(knight), size: 20pt, room: 24))), season-won(bout, knight, 7mm),
  ))
  let remarks = season-remarks(bout, shame)
  block(above: 5mm, breakable: false, grid(
    columns: (1fr, 14mm, 1fr), row-gutter: 3.5mm, align: center + horizon,
    ..first.zip((text(size: 24pt, fill: accent, style: "italic", "v"), none, none), second).flatten(),
    ..if remarks != none { (grid.cell(colspan: 3, remarks),) },
  ))
}

#let season-bout(bout, label, shame, stretch) = {
  let side(knight) = (
    grid.cell(stroke: (bottom: hairline), pad(x: 1.4mm, y: 0.3mm + stretch * 0.3, label(knight, bold: bout.winner == knight))),
    season-won(bout, knight, 4.4mm + stretch * 0.2),
  )
  let remarks = season-remarks(bout, shame)
  grid(
    columns: (auto, 1fr, auto), align: left + horizon, inset: (y: 0.45mm),
    grid.cell(rowspan: 2, stroke: (right: if bout.marked { 2pt + accent } else { hairline }), inset: (right: 1.4mm), {
      box(width: calc.max(2, str(bout.number).len()) * 1.8mm, align(right, text(weight: "bold", fill: accent, str(bout.number))))
    }),
    ..bout.knights.map(side).flatten(),
    ..if remarks != none { (none, grid.cell(colspan: 2, pad(left: 1.4mm, top: 0.5mm, remarks))) },
  )
}

#let season-round((round, names, shame), art, label, stretch) = {
  let is-duel = round.bouts.len() == 1 and stretch == season-stretches.first()
  let byes = round.byes.map(knight => grid.cell(align: horizon, breakable: false, season-labelled(remark("Bye"), label(knight))))
  let cells = if not is-duel { round.bouts.map(bout => grid.cell(breakable: false, season-bout(bout, label, shame, stretch))) } + byes
  section(round.title, aside: if round.bouts.any(bout => not bout.played) { "Mark the winner" }, above: 0mm)
  if is-duel { season-duel(round.bouts.first(), names, art, shame) }
  let across = if cells.len() in (1, 2, 4) or stretch > 3mm { 2 } else { 3 }
  if cells != () { grid(columns: (1fr,) * across, column-gutter: 5mm, row-gutter: 2.4mm + stretch * 0.4, ..cells) }
  if round.away != () { block(above: 3mm, text(size: card-size, round.away.map(spoken).join(h(2em)))) }
}

#let season-form = (
  won: text(weight: "bold", fill: accent, "W"), drawn: "D", lost: text(fill: muted, "L"),
  bye: tag("bye"), waiting: none, away: tag("–"),
)

#let season-table(sheet, art, stretch) = {
  let is-roomy = stretch >= 2.4mm
  let counts = (won: "Won", drawn: "Drawn", lost: "Lost").pairs().filter(((key, _)) => sheet.can-draw or key != "drawn")
  let row(it) = {
    let name = draw-name(sheet.names.at(it.knight), size: if is-roomy { 12pt } else { 10pt }, room: 36)
    let name = text(weight: if it.place == 1 and it.points > 0 { "bold" } else { "regular" }, fill: if it.gone { muted } else { black }, name)
    let detail = if it.detail != "" { if is-roomy { linebreak() } else { h(0.3em) + " " } + tag(verbatim(it.detail)) }
    (
      strong(str(it.place)), (art.emblem)(it.knight, 5mm + stretch * 0.6), par(leading: 0.4em, name + detail),
      it.form.map(form => season-form.at(form)), counts.map(((key, _)) => str(it.at(key))),
      big(it.points, size: if is-roomy { 14pt } else { 12pt }), str(it.foes),
    )
  }
  let first-count = 3 + sheet.form-rounds.len()
  set table.cell(breakable: false)
  section("Standings", aside: if sheet.form-rounds != () { "By round: won, " + if sheet.can-draw { "drawn, " } + "lost or bye" })
  table(
    columns: (8mm, auto, 1fr, ..(7mm,) * sheet.form-rounds.len(), ..(10mm,) * counts.len(), 13mm, 12mm),
    align: (x, _) => horizon + if x == 2 { left } else { center },
    inset: (x, y) => (x: if x == 2 { 1.8mm } else { 0mm }, y: if y == 0 { 1.3mm } else if x == 2 { 1.2mm + stretch * 0.2 } else { 0.5mm + stretch * 0.2 }),
    stroke: (x, y) => (bottom: if y == 0 { pen } else { hairline }, left: if y > 0 and x in (3, first-count) { hairline }),
    fill: (x, y) => if y > 0 and x == first-count + counts.len() { parchment },
    table.header(none, none, ..("Knight", ..sheet.form-rounds.map(str), ..counts.map(array.last), "Points", "Foes’†").map(head => tag(rich(head)))),
    ..sheet.rows.map(row).flatten(),
  )
  block(above: 2.4mm, text(size: card-size, rich(sheet.notes)))
}

// A bar for each Order, as long as its points.
#let season-race(race, points, art, stretch) = {
  let most = calc.max(1, ..race.map(lane => lane.points))
  let lane(it) = grid(
    columns: (5mm, auto, 30mm, 1fr, 8mm), align: (left + horizon,) * 4 + (right + horizon,), column-gutter: (0mm, 1.6mm, 1mm, 0mm),
    strong(str(it.place)), (art.crest)(it.order, 6mm + stretch * 0.6),
    par(leading: 0.35em, strong(verbatim(it.name)) + linebreak() + tag(counted(it.knights, "knight"))),
    block(width: 100%, height: 3.4mm, stroke: (left: pen), if it.points > 0 {
      rect(width: 100% * it.points / most, height: 100%, stroke: 0.7pt + accent, fill: if it.place == 1 { tint(accent) } else { parchment })
    }),
    big(it.points, size: 12pt),
  )
  let scores = ("A win over another Order: " + str(points.other-order), "within your own: " + str(points.own-order), "a bye: " + str(points.bye) + "†")
  section("The Orders’ race", aside: scores.join(" · "))
  let down = calc.ceil(race.len() / 2)
  grid(
    columns: (1fr, 1fr), column-gutter: 16mm, row-gutter: 1.6mm + stretch * 0.3,
    ..race.enumerate().map(((i, it)) => grid.cell(x: calc.div-euclid(i, down), y: calc.rem(i, down), breakable: false, lane(it))),
  )
}

// Short rounds stand side by side, and a long one runs across the page. Needs context.
#let season-listing(title, (rounds, more), others) = if rounds != () {
  set text(size: card-size)
  set par(leading: 0.35em, hanging-indent: 2.5mm)
  let across = grid.with(columns: (1fr,) * 3, column-gutter: 5mm)
  section(text(size: 1.1 * body-size, title), aside: if more > 0 { "Not listed: " + counted(more, others + " round") })
  let column((title, lines)) = stack(spacing: 1.8mm, kicker(title), ..lines.map(line => par(spoken(line))))
  let is-long(round) = round.last().len() > 12 or measure(column(round), width: (sheet-width - 10mm) / 3).height > sheet-height / 2
  if rounds.len() == 1 or rounds.any(is-long) {
    for (title, lines) in rounds {
      block(sticky: true, above: 3mm, below: 2mm, kicker(title))
      across(row-gutter: 1.8mm, ..lines.map(line => grid.cell(breakable: false, par(spoken(line)))))
    }
  } else {
    across(row-gutter: 4mm, ..rounds.map(round => grid.cell(breakable: false, column(round))))
  }
}

#let season-sheet(part, title, aside, body, flipped: sheet-flipped) = {
  let over = verbatim(part.game + if title != none { " · " + part.title })
  let room() = room-under(over, if title == none { part.title } else { title }, aside: aside, flipped: flipped) - 1.5mm
  sheet(part, title: if title == none { auto } else { title }, aside: aside, flipped: flipped, context body(room()))
}

#let season-standings(part, sheet, art) = {
  let body(stretch) = {
    let label(knight, bold: false) = season-labelled((art.emblem)(knight, 5mm + stretch * 0.3), {
      set par(leading: 0.3em)
      set text(weight: if bold { "bold" } else { "regular" })
      draw-name(sheet.names.at(knight), ..if stretch > 3mm { (size: 13pt, room: 26) })
    })
    let apart(body) = block(above: 0.8em + stretch * 0.5, keep(body))
    if sheet.crowning != none { panel(align(center, grid(columns: 2, column-gutter: 4mm, align: horizon, draw-crown, text(size: 14pt, spoken(sheet.crowning))))) }
    if sheet.round != none { season-round(sheet, art, label, stretch) }
    if sheet.has-prizes and art.prizes != none { apart(art.prizes) }
    season-table(sheet, art, stretch)
    if sheet.race != () { apart(season-race(sheet.race, sheet.order-points, art, stretch)) }
    season-listing("Results", sheet.earlier, "earlier")
    season-listing("To come", sheet.to-come, "later")
  }
  season-sheet(part, sheet.title, "*" + sheet.when + "*\n" + sheet.terms, room => {
    let pages(stretch) = calc.ceil(calc.max(0, (measure(body(stretch), width: sheet-width).height - room) / (sheet-height - 30mm)))
    if sheet.rows.len() > season-most-fitted { return body(0mm) }
    let least = pages(0mm)
    body(season-stretches.at(most-that-fit(season-stretches.len() - 1, n => pages(season-stretches.at(n - 1)) > least)))
  })
}

// A knockout's brackets, with the `results` so far.
#let season-bracket(part, programme, results, title, when, shame, art) = {
  let emblem(knight) = (art.emblem)(knight, 5mm)
  let labels = draw-bracket-labels(programme, emblem)
  // Later rounds have narrower columns.
  let onward(knight) = {
    set par(leading: 0.3em)
    let name = shortened(programme.entrants.at(knight).name, if sheet-flipped { 24 } else { 40 })
    strong(draw-name(name, ..if programme.entrants.len() > 8 { (room: 14) } else { (size: 12pt, room: 16) }))
  }
  let count = programme.brackets.len()
  for (i, bracket) in programme.brackets.enumerate() {
    let aside = "*" + when + "*\n" + counted(programme.entrants.len(), "knight") + if count > 1 { " · bracket " + str(i + 1) + " of " + str(count) }
    let prize = if i + 1 < count { remark[Goes on to bracket #count] } else { draw-champion }
    season-sheet(part, title, aside, flipped: draw-flipped(bracket), room => draw-bracket(bracket, labels, shame, prize, room, results: results, onward: onward))
  }
}
