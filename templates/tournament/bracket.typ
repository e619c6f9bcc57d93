// One page's bracket of a knockout, with lines to write the winners on.

// It is `room` high, unless its names need more, and `prize` stands under each line that leaves it.
// Needs context.
#let draw-bracket(bracket, labels, mark, prize, room) = {
  let count = bracket.columns.len()
  let lines = 2 * bracket.columns.first().forks.len()
  let who(side) = if "entrant" in side { labels.at(side.entrant) } else { tag[Winner of bout #side.winner] }
  let names = bracket.columns.first().forks.map(fork => fork.at("bout", default: (sides: ())).sides.map(who)).flatten()
  let tallest(first) = calc.max(0mm, ..names.map(name => measure(name, width: first - 4.2mm).height)) + 2mm
  let (pitch, first) = ((room - 6mm) / (lines + 0.1), if count < 3 { 70mm } else { 62mm })
  if tallest(first) > pitch {
    first = 88mm
    pitch = calc.max(pitch, tallest(first))
  }
  let width = (sheet-width - first) / count
  let edge(column) = if column == 0 { 0mm } else { first + (column - 1) * width }
  let level(column, line) = (line + 0.5) * calc.pow(2, column) * pitch + calc.min(0.4 * pitch, 5mm)
  let at(x, y, body) = place(top + left, dx: x, dy: y, body)
  let over(column, y, body) = at(edge(column), y - pitch, block(
    width: edge(column + 1) - edge(column), height: pitch, inset: (left: 0.8mm, right: 3.4mm, bottom: 1.2mm),
    align(bottom, body),
  ))
  let (strokes, notes) = ((), ())
  for (c, column) in bracket.columns.enumerate() {
    for (i, fork) in column.forks.enumerate() {
      let (upper, lower, middle) = (level(c, 2 * i), level(c, 2 * i + 1), level(c + 1, i))
      let (start, end) = (edge(c), edge(c + 1))
      if "bye" in fork {
        strokes.push(((start, middle), (end, middle)))
        notes += (over(c, middle, labels.at(fork.bye)), over(c + 1, middle, remark("Bye")))
        continue
      }
      strokes += (((start, upper), (end, upper)), ((end, upper), (end, lower)), ((start, lower), (end, lower)))
      if c == 0 { notes += fork.bout.sides.zip((upper, lower)).map(((side, y)) => over(c, y, who(side))) }
      if fork.bout.marked { notes.push(at(end + 4mm, middle + 1.2mm, draw-mark(mark))) }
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
      segments(1.6pt + accent, summits.map(y => ((edge(count), y), (sheet-width, y))))
      for y in summits { at(edge(count), y + 5mm, block(width: width, inset: (left: 2mm), align(center, prize))) }
      notes.join()
    })
  })
}
