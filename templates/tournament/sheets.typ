// What a game calls. `programme` is a `draw::Programme`; `mark` is the game's word for a bout
// inside one group; `emblem` turns an entrant's index into a picture up to 5 mm high.

// The rounds and standings of a league, or the brackets of a knockout. `intro` is wording for the
// masthead, `totals` heads the last columns of the standings, and `after` follows on the last page.
#let draw-sheets(part, programme, mark: "", emblem: none, intro: none, totals: ("Wins", "Place"), after: none) = {
  let stretch = if programme.brackets == () { draw-stretch(programme, if after == none { 0mm } else { 65mm }) } else { 0mm }
  let labels = draw-labels(programme, emblem, ..if stretch > 2mm { (size: 12pt, room: 21) })
  let size = counted(labels.len(), "knight") + " · " + counted(programme.rounds.len(), "round")
  let aside(..more) = (size, ..more.pos()).join(" · ") + if intro != none { "\n" + intro }
  if programme.brackets == () {
    return sheet(part, aside: aside(), {
      for round in programme.rounds { draw-round(round, labels, mark, stretch) }
      draw-standings(programme, labels, totals, stretch)
      after
    })
  }
  let count = programme.brackets.len()
  for (i, bracket) in programme.brackets.enumerate() {
    let is-last = i + 1 == count
    let prize = if is-last { stack(spacing: 2mm, draw-crown, kicker("Champion")) } else { remark[Goes on to bracket #count] }
    sheet(part, aside: aside(..if count > 1 { ("bracket " + str(i + 1) + " of " + str(count),) }), {
      draw-bracket(bracket, labels, mark, prize)
      if is-last { after }
    })
  }
}

// A slip for each bout, two across, as `pieces` for `piece-sheet` or `card-sheet`. It names the
// sides A and B, with a box to tick for the winner. Under them is `middle(a, b)`, 87 mm wide and
// `height` high, where each argument is an entrant's index, or none if he is not yet known.
#let draw-slips(programme, height, middle, mark: "", emblem: none) = {
  let labels = draw-labels(programme, emblem, size: 11pt, room: 30)
  let widest = calc.max(0, ..programme.entrants.map(entrant => draw-width(entrant.name)))
  let row = if widest > 110 { 13.5mm } else if widest > 46 { 11mm } else { 7mm }
  let side(letter, side) = (
    badge(letter, size: 4.8mm),
    if "entrant" in side { labels.at(side.entrant) } else { tag[Winner of bout #side.winner] },
    tick(size: 4.6mm),
  )
  let slip(round, bout) = pad(x: 3.75mm, y: 3.5mm, {
    set text(size: card-size)
    grid(
      columns: (6.4mm, 1fr, 6mm), rows: (4mm, row, row), align: (left + horizon, left + horizon, right + horizon),
      stroke: (_, y) => (bottom: if y == 0 { 0.9pt + accent } else { hairline }),
      grid.cell(colspan: 3, align: top, {
        kicker(round.title + " · Bout " + str(bout.number))
        if bout.marked { h(1em) + draw-mark(mark) }
        h(1fr) + tag("Won")
      }),
      ..("A", "B").zip(bout.sides).map(pair => side(..pair)).flatten(),
    )
    block(width: 100%, height: height, above: 3mm, middle(..bout.sides.map(side => side.at("entrant", default: none))))
  })
  let slips = programme.rounds.map(round => round.bouts.map(bout => slip(round, bout)))
  pieces(94.5mm, 15mm + 2 * row + height, slips.flatten())
}
