// A table alone on a page, at true size, for a screen.

// Lines are as heavy as on a map of this much paper to the inch, so they show when zoomed out.
#let board-look = 6mm

#let board-sign(sign) = {
  let (size, width) = if sign.bold { (1.8in, 1.8in) } else { (0.9in, 0.9in + calc.max(0, sign.text.clusters().len() - 2) * 0.27in) }
  box(
    width: width, height: size, radius: size / 2, stroke: 0.04in + if sign.bold { accent } else { black },
    fill: if sign.bold { tint(accent) } else { white },
    place(center + horizon, box(width: 2 * width, text(
      size: size * 0.62, weight: "bold", fill: if sign.bold and not low-ink { white } else { black }, sign.text,
    ))),
  )
}

// The `table` at the top left of a page of this `size`. Both are in inches.
#let board-page(layers, table, size, signs) = page(
  width: size.first() * 1in, height: size.last() * 1in, margin: 0pt, fill: if low-ink { white } else { rgb("#f3f5dd") }, {
    place(top + left, terrain-picture(layers, ((0, 0), table), 1in, styles: terrain-styles(board-look)))
    for sign in signs {
      let (x, y) = sign.at("at").map(inches => (inches - 2) * 1in)
      place(top + left, dx: x, dy: y, box(width: 4in, height: 4in, align(center + horizon, board-sign(sign))))
    }
  },
)
