// One page's bracket of a knockout, with lines to write the winners on.

// Whether its page lies on its side. In large text, only a short bracket has the height for that.
#let draw-flipped(bracket) = sheet-flipped and bracket.columns.first().forks.len() <= 4

// The entrants' labels. An upright bracket in large text has two lines for each.
#let draw-bracket-labels(programme, emblem) = {
  if programme.entrants.len() <= 8 { return draw-labels(programme, emblem, size: 13pt, room: if sheet-flipped { 18 } else { 22 }) }
  let within(name) = shortened(name, most-that-fit(80, most => draw-width(shortened(name, most)) <= 68))
  if sheet-flipped { programme.entrants = programme.entrants.map(entrant => entrant + (name: within(entrant.name))) }
  draw-labels(programme, emblem)
}

// It is `room` high, unless its names need more, and `prize` stands under each line that leaves it.
// With `results`, by the bouts' numbers, it writes each winner on his line as `onward(entrant)`.
// Needs context.
#let draw-bracket(bracket, labels, mark, prize, room, results: (), onward: none) = {
  let (count, across) = (bracket.columns.len(), page-room(draw-flipped(bracket)).first())
  let is-narrow = across < 160mm
  let lines = 2 * bracket.columns.first().forks.len()
  let result(number) = results.at(number - 1, default: (winner: none, manner: "", marked: false))
  let who(side) = {
    let entrant = if "entrant" in side { side.entrant } else { result(side.winner).winner }
    if entrant == none { tag[Winner of bout #side.winner] } else { labels.at(entrant) }
  }
  let names = bracket.columns.first().forks.map(fork => fork.at("bout", default: (sides: ())).sides.map(who)).flatten()
  let tallest(first) = calc.max(0mm, ..names.map(name => measure(name, width: first - 4.2mm).height)) + 2mm
  let (pitch, first) = ((room - if is-narrow { 9mm } else { 6mm }) / (lines + 0.1), if is-narrow { 52mm } else if count < 3 { 70mm } else { 62mm })
  if tallest(first) > pitch {
    first = if is-narrow { 66mm } else { 88mm }
    pitch = calc.max(pitch, tallest(first))
  }
  let width = (across - first) / count
  let edge(column) = if column == 0 { 0mm } else { first + (column - 1) * width }
  let level(column, line) = (line + 0.5) * calc.pow(2, column) * pitch + calc.min(0.4 * pitch, 5mm)
  let at(x, y, body) = place(top + left, dx: x, dy: y, body)
  let over(column, y, body) = at(edge(column), y - pitch, block(
    width: edge(column + 1) - edge(column), height: pitch, inset: (left: 0.8mm, right: 3.4mm, bottom: 1.2mm),
    align(bottom, body),
  ))
  // Who leaves a fork of `column`, if that is known, and a word under his line.
  let through(column, y, entrant, under) = (
    if entrant != none { over(column + 1, y, pad(left: 3.2mm, onward(entrant))) },
    if under != none { at(edge(column + 1) + 4mm, y + 1.2mm, block(width: width - 6mm, par(leading: 0.3em, under))) },
  )
  let (strokes, notes) = ((), ())
  for (c, column) in bracket.columns.enumerate() {
    for (i, fork) in column.forks.enumerate() {
      let (upper, lower, middle) = (level(c, 2 * i), level(c, 2 * i + 1), level(c + 1, i))
      let (start, end) = (edge(c), edge(c + 1))
      if "bye" in fork {
        strokes.push(((start, middle), (end, middle)))
        notes.push(over(c, middle, labels.at(fork.bye)))
        notes += if onward == none { (over(c + 1, middle, remark("Bye")),) } else { through(c, middle, fork.bye, remark("Bye")) }
        continue
      }
      strokes += (((start, upper), (end, upper)), ((end, upper), (end, lower)), ((start, lower), (end, lower)))
      if c == 0 { notes += fork.bout.sides.zip((upper, lower)).map(((side, y)) => over(c, y, who(side))) }
      let (winner, manner, marked) = result(fork.bout.number)
      let remarks = (if manner != "" { tag(verbatim(manner)) }, if marked or fork.bout.marked { draw-mark(mark) })
      notes += through(c, middle, winner, remarks.filter(it => it != none).join(" "))
      notes.push(at(end - 2.8mm, middle - 2.8mm, block(
        width: 5.6mm, height: 5.6mm, radius: 2.8mm, fill: white, stroke: 0.7pt + accent,
        align(center + horizon, text(size: label-size, weight: "bold", str(fork.bout.number))),
      )))
    }
  }
  let summits = range(bracket.columns.last().forks.len()).map(i => level(count, i))
  let heads = bracket.columns.map(column => column.title)
  block(breakable: false, {
    grid(columns: (first, ..(width,) * count), inset: (left: 0.8mm), ..heads.map(kicker))
    block(width: 100%, height: (lines + 0.1) * pitch, above: 1mm, {
      segments((thickness: 0.7pt, cap: "square"), strokes)
      segments(1.6pt + accent, summits.map(y => ((edge(count), y), (across, y))))
      for y in summits { at(edge(count), y + if onward == none { 5mm } else { 9mm }, block(width: width, inset: (left: if is-narrow { 0mm } else { 2mm }), align(center, prize))) }
      notes.join()
    })
  })
}
