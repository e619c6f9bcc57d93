// The tilt's drawings: a sign for each counter and a jouster.

// Each is drawn in two layers: shapes that take the colour, then bare lines.
#let tilt-signs = (
  balance: ("M6 60H38A16 13 0 0 1 6 60ZM62 60H94A16 13 0 0 1 62 60ZM34 90 50 80 66 90Z", "M50 10V80M22 26Q50 14 78 26M6 60 22 26 38 60M62 60 78 26 94 60"),
  aim: ("M10 54A36 36 0 1 0 82 54A36 36 0 1 0 10 54ZM23 54A23 23 0 1 0 69 54A23 23 0 1 0 23 54ZM36 54A10 10 0 1 0 56 54A10 10 0 1 0 36 54Z", "M46 54 92 8M78 22V8M78 22H92"),
  force: ("M6 88 12 94 25 81 34 86 33 73 52 50 44 52 46 44 27 67 14 66 19 75ZM60 40 94 32 62 50 66 45Z", "M48 32 44 18M58 28 64 14M36 38 24 32M62 60 72 70M52 64 53 76"),
  focus: ("M32 50A18 18 0 1 0 68 50A18 18 0 1 0 32 50ZM44 50A6 6 0 1 0 56 50A6 6 0 1 0 44 50Z", "M5 50Q50 6 95 50Q50 94 5 50ZM50 18V8M28 24 22 15M72 24 78 15"),
  heavy-blow: ("M8 86 14 92 57 51 49 43ZM48 34A18 18 0 1 0 84 34A18 18 0 1 0 48 34Z", "M66 16V4M79 21 88 12M84 34H96M79 47 88 56M66 52V64M53 21 44 12M48 34H36M66 34h.5"),
  favour: ("M44 36C10 0-4 60 44 44ZM56 36C90 0 104 60 56 44ZM43 32H57V48H43ZM45 48Q40 68 20 84L32 83 35 94Q48 74 50 48ZM55 48Q60 68 80 84L68 83 65 94Q52 74 50 48Z", "M44 40 30 36M56 40 70 36"),
)

#let tilt-sign(id, colour: accent, width: 10mm) = {
  let (shapes, lines) = tilt-signs.at(id)
  drawing(svg-path(shapes, fill: tint(colour.lighten(50%)), fill-rule: "evenodd") + svg-path(lines), width: width, weight: 3.4)
}

// A knight at the gallop, in his own colour and bearing his own charge.
#let tilt-jouster(arms, width: 40mm, leftward: false) = {
  let tincture = arms-colour(arms)
  let (strong, pale) = (tint(tincture), tint(tincture.lighten(70%)))
  let legs = "M96 68 113 72 123 83M88 70 104 80 99 90M32 70 21 81 7 85M44 70 35 84 21 91"
  let charge(x) = svg-put("translate(" + str(x) + " 39) scale(.34)", arms-charge(arms), stroke-width: 3)
  let shapes = (
    svg-path(legs, stroke-width: 6),
    svg-path(legs, stroke: white, stroke-width: 3.4),
    svg-path("M25 46Q10 34 2 54Q8 49 11 50Q8 55 8 60Q14 50 23 53Z", fill: white),
    svg-path("M22 52Q23 40 38 40Q58 45 76 40Q84 25 98 22L100 14 105 22Q114 28 121 43Q120 49 114 48L103 40Q100 48 101 55L105 72Q99 78 93 73Q87 79 81 74Q75 79 69 74Q62 79 56 74Q49 79 43 74Q36 79 30 73Q22 77 16 70Q21 62 22 52Z", fill: pale),
    svg-path("M115 44Q94 50 72 34M108 31h.5"),
    charge(20), charge(69),
    svg-path("M58 7Q52-3 38 6Q45 6 42 12Q50 6 56 11Z", fill: strong),
    svg-path("M54 40 65 52 63 64 74 67 69 62 72 50 66 39Z", fill: white),
    svg-path("M52 42Q50 28 56 21H68Q72 31 67 42Z", fill: strong),
    svg-path("M56 21V9Q62 3 69 8L73 13 69 21ZM64 12.5H72", fill: white),
    svg-path("M36 34 74 29 75 24 80 27.5 159 19 80.5 32 76.5 37 74.5 32 36.5 37Z", fill: white),
    svg-path("M58 24Q53 30 57 36L70 34 69.5 29 62 30 63 25Z", fill: white),
  )
  let turn = if leftward { "translate(160 0) scale(-1 1)" } else { "scale(1)" }
  drawing(svg-put(turn, shapes.join()), view: (160, 95), width: width, weight: 1.3)
}
