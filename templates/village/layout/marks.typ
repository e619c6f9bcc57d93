// The village's own marks: shields, area numbers, tiles, arrows and sacks.

// A user's name in a narrow place. A word that is wider than its room may break anywhere.
#let village-wrapped(name) = layout(room => {
  let fit(word) = if measure(word).width > room.width { word.clusters().join(h(0.001pt)) } else { word }
  name.split(" ").map(fit).join(" ")
})

// The same as a title: at `size` if it has at most `room` letters, and smaller if it is longer.
#let village-name(name, size, room, least: card-size) = big(
  village-wrapped(name), size: calc.max(least, size * calc.min(1, room / name.clusters().len())),
)

// A band's shield, with the letter of its start.
#let village-shield(letter, size: 5.6mm) = inline(size, size * 1.15, {
  let at(x, y) = (size * x, size * y)
  place(top + left, curve(
    fill: tint(accent), stroke: (paint: accent, thickness: if low-ink { 1.2pt } else { 0.5pt }, join: "round"),
    curve.move(at(0, 0.06)), curve.quad(at(0.5, -0.06), at(1, 0.06)), curve.line(at(1, 0.5)),
    curve.quad(at(1, 0.95), at(0.5, 1.15)), curve.quad(at(0, 0.95), at(0, 0.5)), curve.close(mode: "straight"),
  ))
  place(center + horizon, dy: -size * 0.07, text(
    size: calc.max(least-size, size * 0.68), weight: "bold", fill: if low-ink { black } else { white }, letter,
  ))
})

// An area's number: in a ring, or in a heavy square if defenders wait there.
#let village-number(label, size: 4.8mm, defended: false) = {
  let width = size + calc.max(0, label.clusters().len() - 2) * size * 0.3
  inline(
    width, size, radius: if defended { 0.4mm } else { size / 2 },
    fill: if defended { tint(accent) } else { white }, stroke: if defended { 1.2pt + accent } else { 0.6pt + black },
    place(center + horizon, box(width: 2 * width, text(
      size: calc.max(least-size, size * 0.66), weight: "bold",
      fill: if defended and not low-ink { white } else { black }, label,
    ))),
  )
}

// Rings round the places where a changed map breaks the scenario.
#let village-breach-rings(places, paper, scale) = for at in places.dedup() {
  let radius = calc.max(2.6 * scale, 4.2mm)
  terrain-centred(..paper(at), circle(radius: radius, stroke: (paint: accent, thickness: 1.3pt, dash: "densely-dotted")))
}

// The sentences that name them.
#let village-breaches(sentences, ringed) = if sentences != () {
  panel(breakable: true, above: 0.8em, {
    set text(size: card-size)
    strong(text(fill: accent, "Not as the scenario has it" + if ringed { " (ringed). " } else { ". " }))
    sentences.map(verbatim).join(" ")
  })
}

// A small Scrabble tile. One with a long name, like the blank, is left bare.
#let village-tile(letter, size: 4.6mm) = inline(
  size, size, radius: size * 0.12, fill: parchment, stroke: 0.5pt + black,
  if letter.clusters().len() <= 2 {
    place(center + horizon, text(size: calc.max(least-size, size * 0.68), weight: "bold", letter))
  },
)

#let village-sack(width) = drawing(width: width, weight: 2.6, {
  let cloth = svg-path.with(fill: tint(rgb("#f3dc9a")))
  cloth("M38 27C33 20 31 13 29 7C36 10 40 9 44 5C48 9 54 9 58 5C62 9 66 10 72 7C69 14 67 21 62 27Z")
  cloth("M38 29C20 38 7 55 7 73C7 91 24 96 50 96C76 96 93 91 93 73C93 55 80 38 62 29Z")
  svg-path("M36 28H64", stroke-width: 5)
  svg-path("M64 28C72 27 77 30 80 35M45 14L47 24M56 14L54 24")
})

#let village-cottage(width) = drawing(width: width, view: (100, 80), weight: 2.2, {
  svg-path("M18 42V75H82V42", fill: parchment)
  svg-path("M28 14H72L93 46Q50 52 7 46Z", fill: tint(rgb("#ecd9a0")))
  svg-path("M20 46L27 33M30 47L35 35M40 48L42 33M50 48V36M60 48L58 33M70 47L65 35M80 46L73 33M26 20H74", stroke-width: 1.2)
  svg-path("M43 75V62Q50 52 57 62V75M25 56H34V64H25ZM66 56H75V64H66ZM4 75H96M60 14Q56 9 62 7T66 2")
})

// Two charts side by side, each with half of the rows.
#let village-halves(rows, draw) = grid(
  columns: (1fr, 1fr), column-gutter: 5mm, ..rows.chunks(calc.max(1, calc.ceil(rows.len() / 2))).map(draw),
)
