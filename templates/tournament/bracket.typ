// One page's bracket of a knockout, with lines to write the winners on.

#let draw-bracket(bracket, labels, mark, prize) = {
  let count = bracket.columns.len()
  let lines = 2 * bracket.columns.first().forks.len()
  let pitch = calc.min(26mm, (sheet-height - 34mm) / lines, 150mm / calc.min(lines, 8))
  let first = if count < 3 { 70mm } else { 62mm }
  let width = (sheet-width - first) / count
  let edge(column) = if column == 0 { 0mm } else { first + (column - 1) * width }
  let level(column, line) = ((line + 0.5) * calc.pow(2, column) + 0.4) * pitch
  let at(x, y, body) = place(top + left, dx: x, dy: y, body)
  let over(column, y, body) = at(edge(column), y - pitch, block(
    width: edge(column + 1) - edge(column), height: pitch, inset: (left: 0.8mm, right: 3.4mm, bottom: 1.2mm),
    align(bottom, body),
  ))
  let who(side) = if "entrant" in side { labels.at(side.entrant) } else { tag[Winner of bout #side.winner] }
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
  let summit = level(count, 0)
  let heads = bracket.columns.map(column => column.title)
  block(breakable: false, {
    grid(columns: (first, ..(width,) * count), inset: (left: 0.8mm), ..heads.map(kicker))
    block(width: 100%, height: (lines + 0.1) * pitch, above: 1mm, {
      segments((thickness: 0.7pt, cap: "square"), strokes)
      segments(1.6pt + accent, (((edge(count), summit), (sheet-width, summit)),))
      at(edge(count), summit + 5mm, block(width: width, inset: (left: 2mm), align(center, prize)))
      notes.join()
    })
  })
}

#let draw-crown = drawing(
  "<g stroke='" + svg-paint(accent) + "' fill='" + svg-paint(parchment) + "'>"
    + "<path d='M16 52 8 18 31 35 50 10 69 35 92 18 84 52Z'/><path d='M16 52H84V62H16Z'/>"
    + "<circle cx='8' cy='14' r='4'/><circle cx='50' cy='6' r='4'/><circle cx='92' cy='14' r='4'/>"
    + "<path d='M50 34l5 6-5 6-5-6Z'/></g>",
  view: (100, 64), width: 14mm, weight: 2.4,
)
