// Marks: dice faces, tick boxes, blanks, badges and the check ruler.
// All are inline, and centred on the line of type.

#let inline(width, height, body, ..style) = box(
  width: width, height: height, baseline: height / 2 - 0.3em, ..style, body,
)

#let pips = (
  ((1, 1),),
  ((0, 2), (2, 0)),
  ((0, 2), (1, 1), (2, 0)),
  ((0, 0), (0, 2), (2, 0), (2, 2)),
  ((0, 0), (0, 2), (1, 1), (2, 0), (2, 2)),
  ((0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)),
)

// A D6 showing `n`. Any other value is written on the face.
#let die(n, size: 4.6mm) = inline(size, size, stroke: pen, radius: size * 0.18, fill: white, {
  if n in (1, 2, 3, 4, 5, 6) {
    let at(i) = size * (0.165 + 0.25 * i)
    for (x, y) in pips.at(n - 1) {
      place(top + left, dx: at(x), dy: at(y), circle(radius: size * 0.085, fill: black, stroke: none))
    }
  } else {
    place(center + horizon, text(size: calc.max(least-size, size * 0.6), weight: "bold", [#n]))
  }
})

// A box to tick in pencil, with a pale label inside if one is given.
#let tick(size: 4mm, label: none) = inline(size, size, stroke: pen, fill: white, {
  if label != none {
    place(center + horizon, text(size: least-size, fill: muted, weight: "regular", [#label]))
  }
})

// A row of boxes that wraps: `boxes` is a count or an array of labels. A gap follows each `group`.
#let ticks(boxes, size: 4mm, group: 5) = {
  let labels = if type(boxes) == int { (none,) * boxes } else { boxes }
  let run(labels) = labels.map(label => tick(size: size, label: label)).join(h(0.6mm))
  labels.chunks(group).map(run).join(h(1.8mm, weak: true))
}

// A box for a figure that is not ours, or the club's own `figure` if it has entered one.
#let blank(figure: none, width: 11mm, height: 5.2mm) = if figure in (none, "") {
  inline(width, height, none, stroke: (paint: muted, thickness: 0.6pt, dash: "densely-dotted"), radius: 0.8mm)
} else {
  strong(verbatim(figure))
}

// A line to write on.
#let write-in(width: 1fr) = box(width: width, height: 1em, baseline: 0.2em, stroke: (bottom: hairline))

// A number or letter in a ring. A solid one is a heavy ring in low ink.
#let badge(body, size: 5.4mm, solid: false) = inline(
  size, size, radius: size / 2,
  fill: if solid { tint(accent) } else { white },
  stroke: if solid { 1.4pt + accent } else { pen },
  place(center + horizon, text(
    size: calc.max(least-size, size * 0.58), weight: "bold",
    fill: if solid and not low-ink { white } else { black }, [#body],
  )),
)

#let lozenge(size: 2mm) = polygon(
  fill: tint(accent), stroke: 0.5pt + accent,
  (size / 2, 0mm), (size, size / 2), (size / 2, size), (0mm, size / 2),
)

// For any page whose size matters, because viewers shrink pages unasked. It is true once it has been
// enlarged by `factor`.
#let check-ruler(factor) = {
  let marks = range(6).map(i => (curve.move((i * 10mm / factor, 0mm)), curve.line((i * 10mm / factor, 1.6mm))))
  box(curve(stroke: 0.5pt + black, ..marks.flatten(), curve.line((0mm, 1.6mm))))
  h(1.2mm) + text(size: least-size, fill: muted, "50 mm at full size")
}
