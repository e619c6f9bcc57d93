// Labels on a drawing, kept off each other.

// Steps from a label's own point, in millimetres, the nearest first.
#let label-steps = range(1, 14).map(ring => (
  (0, 1), (0, -1), (1, 0), (-1, 0), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8), (-0.8, -0.8),
).map(((x, y)) => (x * ring * 2.4, y * ring * 1.7))).join()

// Places `labels` in a box of `size`, in order. Each is (at, body), and lies on its point if there is
// room; one that has had to move is tied to it. Each has a white ground, unless it is `bare: true`
// and has not moved. `taken` lists what none may cover, as (at, size). Needs context.
#let labelled(size, labels, taken: ()) = {
  let in-mm(lengths) = lengths.map(length => length / 1mm)
  let (width, height) = in-mm(size)
  let taken = taken.map(((at, size)) => in-mm(at) + in-mm(size).map(side => side / 2))
  let (ties, placed) = ((), ())
  for (at, body, ..style) in labels {
    let ground = box.with(inset: (x: 0.4mm, y: 0.5mm), radius: 0.6mm, body)
    let (across, down) = in-mm(measure(ground()).values()).map(side => side / 2 + 0.15)
    let (from-x, from-y) = in-mm(at)
    let (x, y) = (0, 0)
    for (right, lower) in ((0, 0),) + label-steps {
      x = calc.max(across, calc.min(from-x + right, width - across))
      y = calc.max(down, calc.min(from-y + lower, height - down))
      // A loop, since Typst would cache each call of a closure.
      let is-clear = true
      for (other-x, other-y, other-across, other-down) in taken {
        if calc.abs(other-x - x) < other-across + across and calc.abs(other-y - y) < other-down + down {
          is-clear = false
          break
        }
      }
      if is-clear { break }
    }
    taken.push((x, y, across, down))
    if calc.abs(x - from-x) > across or calc.abs(y - from-y) > down { ties.push((at, (x * 1mm, y * 1mm))) }
    let bare = style.at("bare", default: false) and (x, y) == (from-x, from-y)
    placed.push(terrain-centred(x * 1mm, y * 1mm, ground(fill: if not bare { white })))
  }
  if ties != () { segments(0.5pt + accent, ties) }
  placed.join()
}
