// People and animals from the side, small enough for a map. `src/art/figures.rs` names the shapes.

// Each shape, facing right in a box of 100, from back to front: (path, colour), with `none` for a line.
#let figure-parts = (
  chicken: (
    ("M46 72V86H53M57 72V86H64", none),
    ("M61 29Q60 18 66 22Q70 15 73 23Q79 22 74 31Z", "#bd3a2b"),
    ("M22 36Q34 36 40 49Q52 52 58 42Q60 27 70 28Q76 29 77 35L85 39L76 42Q80 72 52 74Q26 72 22 36Z", "#d9924a"),
  ),
  goose: (
    ("M44 76V88H53M54 76V88H63", none),
    ("M14 50Q36 48 58 50Q64 42 60 26Q60 14 70 15Q75 16 77 20L90 25L72 29Q72 40 77 54Q80 78 48 78Q24 76 14 50Z", "#ffffff"),
    ("M34 59Q46 70 60 60", none),
  ),
  goat: (
    ("M24 62L21 88M33 62V88M58 62V88M66 62L69 88M19 44L12 33M76 25Q70 10 58 13M86 44V54", none),
    ("M18 44Q40 39 62 41L72 25Q80 22 84 30L93 41Q86 47 77 42L70 64Q44 71 20 64Q15 54 18 44Z", "#cdbfa8"),
  ),
  sheep: (
    ("M28 66V86M38 68V86M56 68V86M65 66V86", none),
    ("M16 46Q12 32 27 33Q32 22 43 29Q53 21 60 31Q74 28 73 42Q81 52 72 60Q72 73 58 69Q48 77 40 69Q27 75 23 64Q8 60 16 46Z", "#ffffff"),
    ("M68 35L78 33Q88 36 92 50Q88 57 80 53Q72 48 74 41Z", "#4a4038"),
  ),
  pig: (
    ("M15 48Q4 48 7 40Q13 37 11 45", none),
    ("M14 54Q14 32 44 32Q60 32 68 36L76 27L78 41L84 48H93V61H84Q78 68 69 70V83H60V72H35V83H25V69Q14 64 14 54Z", "#f0b9ad"),
    ("M76 49h.1", none),
  ),
  cow: (
    ("M11 34Q4 46 6 64M77 26Q70 22 72 14M86 26Q93 22 91 14", none),
    ("M10 32Q40 34 66 30L76 25H87L97 47Q92 54 84 50L75 50L69 64V89H60V67Q46 70 36 67Q31 75 25 67L21 89H12Z", "#b9814f"),
    ("M34 33Q30 50 44 51Q56 48 53 32Z", "#ffffff"),
  ),
  horse: (
    ("M16 42Q2 42 3 74Q12 66 14 52Z", "#4a4038"),
    ("M14 46Q16 36 32 39Q46 42 54 37L70 13L74 5L78 14L96 34Q93 42 86 38L77 33L70 58L69 93H62L59 64Q44 67 32 62L23 74L24 93H17L14 70Q18 60 14 46Z", "#a9744a"),
    ("M70 12Q54 18 50 38L57 36Z", "#4a4038"),
  ),
  person: (
    ("M42 72V95H35M54 72V95H61M76 95V18Q76 5 86 7Q92 11 88 19M57 40L76 50M39 40L30 60", none),
    ("M39 32H57L65 74H31Z", "#6f93b8"),
    ("M37 20A11 11 0 1 0 59 20A11 11 0 1 0 37 20Z", "#f3d9bd"),
  ),
  counter: (("M22 50A28 28 0 1 0 78 50A28 28 0 1 0 22 50Z", "#d9bf8c"),),
)

// SVG shapes for `figures`, each a (shape, at) that is `size` units across.
#let figure-shapes(figures, size: 2.2, weight: 4.5) = figures.map(figure => {
  let (x, y) = figure.at("at").map(middle => str(middle - size / 2).replace("−", "-"))
  let part((outline, colour)) = svg-path(outline, fill: if colour != none { tint(rgb(colour)) })
  svg-put(
    "translate(" + x + " " + y + ") scale(" + str(size / 100) + ")",
    figure-parts.at(figure.shape).map(part).join(), stroke: hue(rgb("#2b2118")), stroke-width: weight,
  )
}).join(default: "")
