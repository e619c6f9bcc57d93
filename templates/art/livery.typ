// A side's livery: two tinctures, a charge and a pattern. The last two serve in black ink alone.

// Cloth is paler than a banner, so that the lines drawn on it still show.
#let livery-dyes = (
  "or": "#f0cd5e", argent: "#ffffff", gules: "#d2553f", azure: "#6c9bd2", vert: "#6fae6c",
  sable: "#77777f", purpure: "#ab7cbb",
)

#let livery-paints(livery) = (livery-dyes.at(livery.colour), livery-dyes.at(livery.second))

// Its charge, `size` across: in its second tincture to lie on its first, or `bold` to stand alone.
#let livery-charge(livery, x, y, size, bold: false) = {
  let (lines, ..shapes) = heraldry-charges.at(livery.charge)
  let fill = if low-ink { "#000" } else if bold { heraldry-tinctures.at(livery.colour) } else { livery-dyes.at(livery.second) }
  let dark = low-ink or bold
  svg-put(
    "translate(" + paint-at(x, y) + ")scale(" + repr(size / 100) + ")",
    shapes.map(shape => "<path d='" + shape + "'/>").join()
      + if lines != "" { svg-path(lines, fill: none, stroke: if dark { "#fff" } else { "#000" }) },
    fill: fill, fill-rule: "evenodd", stroke-width: calc.round(if low-ink { 50 } else { 75 } / size, digits: 1),
  )
}

// Each pattern's repeat, in a band 10 high: its length and its shape.
#let livery-patterns = (
  (20, "h10v10h-10z"),
  (14, "m0 10l7-10 7 10z"),
  (15, "m3.7 5a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0z"),
  (16, "m0 10l9-10h7l-9 10z"),
  (40, "m0 3h40v4h-40z"),
  (18, "m0 5l9-5 9 5-9 5z"),
  (10, "h5v5h5v5h-5v-5h-5z"),
  (40, "h28v10h-28z"),
  (16, "a8 8 0 0 0 16 0z"),
  (16, "h6l6 5-6 5h-6l6-5z"),
  (24, "m4 0h3v10h-3zm6 0h3v10h-3z"),
  (18, "m7 0h4v3h4v4h-4v3h-4v-3h-4v-4h4z"),
)

// A band of its pattern.
#let livery-band(livery, width, height) = {
  let (step, shape) = livery-patterns.at(calc.rem(livery.pattern, livery-patterns.len()))
  let length = calc.round(10 * width / height, digits: 2)
  let repeats = calc.max(1, int(calc.round(length / step)))
  let shapes = range(repeats).map(i => "M" + str(i * step) + " 0" + shape).join()
  drawing(view: (length, 10), width: width, {
    paint-wash(livery-dyes.at(livery.second), "M0 0H" + str(length) + "V10H0Z")
    svg-path(
      shapes, transform: "scale(" + repr(length / repeats / step) + " 1)", stroke: none,
      fill: if low-ink { "#000" } else { heraldry-tinctures.at(livery.colour) },
    )
    svg-path("M0 .5H" + str(length) + "M0 9.5H" + str(length), stroke-width: 1, stroke-linecap: "butt")
  })
}

// Its charge alone, `size` square.
#let livery-badge(livery, size) = drawing(livery-charge(livery, 12, 12, 22, bold: true), view: (24, 24), width: size)
