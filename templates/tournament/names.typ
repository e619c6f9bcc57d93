// Entrants and marks, as every page of a draw shows them. List this file before the others.

#let draw-wide-letter = regex("[A-Zmw]")

// About how wide a name is, in narrow letters.
#let draw-width(name) = name.clusters().len() + 0.8 * name.matches(draw-wide-letter).len()

// A name that shrinks once it is wider than `room` letters, of which a few are capitals.
#let draw-name(name, size: 10pt, room: 26) = text(
  size: calc.max(label-size, size * room / calc.max(room, draw-width(name) - 4)), verbatim(name),
)

// Each entrant's name, behind his `emblem` if the game has them.
#let draw-labels(programme, emblem, ..style) = programme.entrants.enumerate().map(((i, entrant)) => {
  set par(leading: 0.3em)
  let name = draw-name(entrant.name, ..style)
  if emblem == none { name } else { grid(columns: (auto, 1fr), column-gutter: 1.2mm, align: left + horizon, emblem(i), name) }
})

// The word for a bout inside one group.
#let draw-mark(mark) = text(size: label-size, fill: accent, weight: "bold", style: "italic", wording(mark))

#let draw-crown = drawing(
  "<g stroke='" + svg-paint(accent) + "' fill='" + svg-paint(parchment) + "'>"
    + "<path d='M16 52 8 18 31 35 50 10 69 35 92 18 84 52Z'/><path d='M16 52H84V62H16Z'/>"
    + "<circle cx='8' cy='14' r='4'/><circle cx='50' cy='6' r='4'/><circle cx='92' cy='14' r='4'/>"
    + "<path d='M50 34l5 6-5 6-5-6Z'/></g>",
  view: (100, 64), width: 14mm, weight: 2.4,
)

#let draw-champion = stack(spacing: 2mm, draw-crown, kicker("Champion"))
