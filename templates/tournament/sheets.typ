// What a game calls. `programme` is a `draw::Programme`; `mark` is the game's word for a bout
// inside one group; `emblem` turns an entrant's index into a picture up to 5 mm high.

// The rounds and standings of a league, or the brackets of a knockout. `intro` is wording for the
// masthead, `scoring` for a league's standings, and `after` follows on the last page.
#let draw-sheets(part, programme, mark: "", emblem: none, intro: none, scoring: "", after: none) = {
  let size = counted(programme.entrants.len(), "knight") + " · " + counted(programme.rounds.len(), "round")
  let draw-sheet(body, ..more, flipped: sheet-flipped) = {
    let aside = (size, ..more.pos()).join(" · ") + if intro != none { "\n" + intro }
    sheet(part, aside: aside, flipped: flipped, context body(room-under(verbatim(part.game), part.title, aside: aside, flipped: flipped) - 1.5mm))
  }
  if programme.brackets == () {
    return draw-sheet(room => draw-league(programme, room, emblem: emblem, mark: mark, scoring: scoring, after: after))
  }
  let labels = draw-bracket-labels(programme, emblem)
  let count = programme.brackets.len()
  for (i, bracket) in programme.brackets.enumerate() {
    let flipped = draw-flipped(bracket)
    let after = if flipped == sheet-flipped { after }
    let body(room) = if i + 1 < count { draw-bracket(bracket, labels, mark, remark[Goes on to bracket #count], room) } else {
      let taken = if after == none { 0mm } else { measure(after, width: sheet-width).height + draw-gap }
      draw-bracket(bracket, labels, mark, draw-champion, if taken < room / 2 { room - taken } else { room })
      if after != none { block(above: draw-gap, keep(after)) }
    }
    draw-sheet(body, flipped: flipped, ..if count > 1 { ("bracket " + str(i + 1) + " of " + str(count),) })
  }
  if after != none and draw-flipped(programme.brackets.last()) != sheet-flipped { draw-sheet(_ => after) }
}

// A slip for each bout, two across, as `pieces` for `piece-sheet` or `card-sheet`. It names the
// sides A and B, with a box under `won` for the winner. Under them is `middle(a, b)`, 87 mm wide and
// `height` high, where each argument is an entrant's index, or none if he is not yet known.
#let draw-slips(programme, height, middle, mark: "", emblem: none, won: "Won") = {
  let labels = draw-labels(programme, emblem, size: 11pt, room: 30)
  let widest = calc.max(0, ..programme.entrants.map(entrant => draw-width(entrant.name)))
  let row = if widest > 110 { 13.5mm } else if widest > 46 { 11mm } else { 7mm }
  let side(letter, side) = (
    badge(letter, size: 4.8mm),
    if "entrant" in side { labels.at(side.entrant) } else if "winner" in side { tag[Winner of bout #side.winner] },
    tick(size: 4.6mm),
  )
  let slip(title, bout) = pad(x: 3.75mm, y: 3.5mm, {
    set text(size: card-size)
    grid(
      columns: (6.4mm, 1fr, 6mm), rows: (4mm, row, row), align: (left + horizon, left + horizon, right + horizon),
      stroke: (_, y) => (bottom: if y == 0 { 0.9pt + accent } else { hairline }),
      grid.cell(colspan: 3, align: top, {
        kicker(title)
        if bout.marked { h(1em) + draw-mark(mark) }
        h(1fr) + tag(won)
      }),
      ..("A", "B").zip(bout.sides).map(pair => side(..pair)).flatten(),
    )
    block(width: 100%, height: height, above: 3mm, middle(..bout.sides.map(side => side.at("entrant", default: none))))
  })
  let slips = programme.rounds.map(round => round.bouts.map(bout => slip(round.title + " · Bout " + str(bout.number), bout)))
  let spare = slip("A spare slip", (marked: false, sides: ((:), (:))))
  pieces(94.5mm, 15mm + 2 * row + height, slips.flatten(), spare: spare)
}
