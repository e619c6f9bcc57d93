// The opening of a set of paper pieces: how to make them, the key to the lines, and the sheets.

#let making-height = setup.room.making-height * 1mm

#let making-lines = (
  cut: 0.45pt + black,
  mountain: (paint: muted, thickness: 0.45pt, dash: (3pt, 2pt)),
  valley: (paint: muted, thickness: 0.45pt, dash: (4pt, 1.5pt, 0.6pt, 1.5pt)),
  slit: 1.3pt + black,
)

#let making-line-names = (cut: "Cut", mountain: "Fold back, print outside", valley: "Fold forward, print inside", slit: "Snip a slit")

#let making-picture-width = 36mm

// One step's drawing, in a box of 120 by 70.
#let making-picture(shapes) = drawing(shapes, view: (120, 70), width: making-picture-width, weight: 1.2)

// Open scissors whose pivot is at the origin, cutting to the right.
#let making-scissors = {
  let blade = svg-path("M-9 5L18-7Q10 2-7 7Z", fill: tint(rgb("#d9dde0"))) + "<ellipse cx='-13' cy='8' rx='5.5' ry='4' stroke-width='2'/>"
  blade + svg-put("scale(1 -1)", blade) + svg-circle(1, 0, 0.6)
}

// An arrow along the path `d`, which ends at `tip` heading `turn` degrees clockwise from the right.
#let making-arrow(d, tip, turn) = svg-put("", stroke: accent, stroke-width: 1.5, {
  svg-path(d) + svg-path("M-4-3L0 0L-4 3", transform: "translate(" + tip.map(repr).join(" ") + ")rotate(" + repr(turn) + ")")
})

#let making-title-height = 15.5mm

// The set's name and its count of sheets, in a block of `making-title-height`.
#let making-title(part, title, sheets, emblem, width) = block(width: width, height: making-title-height, spacing: 0pt, {
  block(height: 11.5mm, spacing: 0pt, align(bottom, grid(
    columns: (auto, 1fr, auto), align: (bottom, bottom + left, bottom + right),
    if emblem != none { pad(right: 3mm, emblem) },
    stack(spacing: 2mm, kicker(shortened(part.game + " · " + part.title, if large-text { 44 } else { 56 })), context {
      let shown(most) = fitted(if type(title) == str { shortened(title, most) } else { title }, 18pt, 32)
      let fits(most) = measure(shown(most)).width < width - if large-text { 48mm } else { 72mm }
      shown(if fits(80) { 80 } else { most-that-fit(80, fits) })
    }),
    stack(spacing: 1.8mm, big(counted(sheets, "sheet"), size: 13pt), tag("Print at full size" + if not large-text { ", on thin card if you can" })),
  )))
  v(2mm)
  double-rule
})

// One line of the key: a key of `making-lines`, or (sample, words).
#let making-key(entry) = {
  let (sample, words) = if type(entry) == str {
    (box(line(length: 9mm, stroke: making-lines.at(entry)), baseline: -0.25em), making-line-names.at(entry))
  } else { entry }
  box(sample) + h(1.5mm) + wording(words)
}

#let making-words(index, words) = text(fill: accent, weight: "bold", str(index + 1)) + " " + wording(words)

// The title, and under it the `steps` and the key to the `lines`, in a block of `making-height`.
// Each step is (picture, words).
#let making-head(part, title, sheets, steps, lines: ("cut", "mountain", "valley"), note: none, emblem: none) = magnified(
  piece-room.first(), height: making-height,
  {
    let width = piece-room.first() / text-zoom
    set align(top + left)
    set text(size: card-size)
    set par(leading: 0.38em)
    let step((index, (picture, words))) = {
      let shrink = calc.min(1, (width / steps.len() - 1.5mm) / making-picture-width, if large-text { 0.8 } else { 1 })
      stack(spacing: 1.2mm, align(center, scaled(shrink, picture)), making-words(index, words))
    }
    making-title(part, title, sheets, emblem, width)
    block(spacing: 0pt, grid(columns: (1fr,) * steps.len(), column-gutter: if large-text { 2mm } else { 4mm }, ..steps.enumerate().map(step)))
    place(bottom + left, dy: -3.2mm, box(width: width, {
      lines.map(line => box(making-key(line))).join(h(5mm, weak: true))
      if note != none { h(1fr) + " " + box(remark(note)) }
    }))
  },
)

#let making-panel-size = (57mm, 95mm)

// Four `steps` and the key as a column of `making-panel-size`, to stand under `making-title`.
#let making-panel(steps, lines, note) = block(width: making-panel-size.first(), height: making-panel-size.last(), spacing: 0pt, {
  set align(top + left)
  set text(size: card-size)
  set par(leading: 0.38em)
  let step((index, (picture, words))) = (scale(78%, reflow: true, picture), making-words(index, words))
  grid(columns: (28.5mm, 26.5mm), rows: 18.6mm, align: horizon, ..steps.enumerate().map(step).flatten())
  place(bottom + left, dy: -3mm, stack(spacing: 1.7mm, ..lines.map(making-key), if note != none { remark(note) }))
})
