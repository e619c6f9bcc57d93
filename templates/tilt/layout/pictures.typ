// The tilt's drawings: coats of arms, a sign for each counter and a jouster.

#let tilt-tinctures = (
  red: rgb("#b23a2a"), blue: rgb("#2f5f9e"), green: rgb("#3b7a45"), gold: rgb("#c08a12"), purple: rgb("#74468c"),
)

#let tilt-fields = (
  chief: "M8 6H92V28H8Z",
  pale: "M50 6H92V56C92 86 70 104 50 114Z",
  bend: "M8 6H30L90 69Q85 89 69 101L8 32Z",
  chevron: "M50 30 88 76Q83 90 72 99L50 72 28 99Q17 90 12 76Z",
  quarterly: "M8 6H50V56H8ZM50 56H92C92 86 70 104 50 114Z",
  saltire: "M8 6 50 54 81 89Q92 74 92 56V6L50 54 19 89Q8 74 8 56Z",
)

#let tilt-charges = (
  star: "M50 30 56.5 48 76 48.5 60.5 60.5 66 79 50 68 34 79 39.5 60.5 24 48.5 43.5 48Z",
  crescent: "M37 35A24 24 0 1 0 63 35A18 18 0 1 1 37 35Z",
  tower: "M32 33H40V39H46V33H54V39H60V33H68V46L64 49 68 82H56V70A6 6 0 0 0 44 70V82H32L36 49 32 46Z",
  cross: "M39 32H61L54 52 74 45V67L54 60 61 80H39L46 60 26 67V45L46 52Z",
  heart: "M50 81C18 58 26 35 39 35Q47 35 50 45Q53 35 61 35C74 35 82 58 50 81Z",
  rose: "M41 44A11 11 0 1 1 59 44A11 11 0 1 1 64.5 61A11 11 0 1 1 50 71.5A11 11 0 1 1 35.5 61A11 11 0 1 1 41 44ZM44 56A6 6 0 1 0 56 56A6 6 0 1 0 44 56Z",
  lily: "M50 29Q63 44 54 62C60 40 84 48 72 64Q68 56 60 63V69H55Q60 78 50 86Q40 78 45 69H40V63Q32 56 28 64C16 48 40 40 46 62Q37 44 50 29Z",
  key: "M46 55A13 13 0 1 1 54 55V66H67V73H61V77H67V84H46ZM45 42.5A5 5 0 1 0 55 42.5A5 5 0 1 0 45 42.5Z",
)

#let tilt-path(outline, fill: none, style: "") = "<path d='" + outline + "' fill='" + svg-paint(fill) + "' " + style + "/>"

#let tilt-arms(arms, width: 15mm) = {
  let tincture = tilt-tinctures.at(arms.tincture)
  let shield = "M8 6H92V56C92 86 70 104 50 114 30 104 8 86 8 56Z"
  let small = width < 8mm
  drawing(
    tilt-path(shield, fill: white)
      + tilt-path(tilt-fields.at(arms.field), fill: tint(tincture.lighten(70%)), style: "stroke-width='1.4'")
      + tilt-path(tilt-charges.at(arms.charge), fill: tint(tincture), style: "fill-rule='evenodd'")
      + tilt-path(shield, style: "stroke-width='" + if small { "5" } else { "3" } + "'"),
    view: (100, 118), width: width, weight: if small { 3 } else { 2 },
  )
}

// Each is drawn in two layers: shapes that take the colour, then bare lines.
#let tilt-signs = (
  balance: ("M6 60H38A16 13 0 0 1 6 60ZM62 60H94A16 13 0 0 1 62 60ZM34 90 50 80 66 90Z", "M50 10V80M22 26Q50 14 78 26M6 60 22 26 38 60M62 60 78 26 94 60"),
  aim: ("M10 54A36 36 0 1 0 82 54A36 36 0 1 0 10 54ZM23 54A23 23 0 1 0 69 54A23 23 0 1 0 23 54ZM36 54A10 10 0 1 0 56 54A10 10 0 1 0 36 54Z", "M46 54 92 8M78 22V8M78 22H92"),
  force: ("M6 88 12 94 25 81 34 86 33 73 52 50 44 52 46 44 27 67 14 66 19 75ZM60 40 94 32 62 50 66 45Z", "M48 32 44 18M58 28 64 14M36 38 24 32M62 60 72 70M52 64 53 76"),
  focus: ("M32 50A18 18 0 1 0 68 50A18 18 0 1 0 32 50ZM44 50A6 6 0 1 0 56 50A6 6 0 1 0 44 50Z", "M5 50Q50 6 95 50Q50 94 5 50ZM50 18V8M28 24 22 15M72 24 78 15"),
  favour: ("M44 36C10 0-4 60 44 44ZM56 36C90 0 104 60 56 44ZM43 32H57V48H43ZM45 48Q40 68 20 84L32 83 35 94Q48 74 50 48ZM55 48Q60 68 80 84L68 83 65 94Q52 74 50 48Z", "M44 40 30 36M56 40 70 36"),
)

#let tilt-sign(id, colour: accent, width: 10mm) = {
  let (shapes, lines) = tilt-signs.at(id)
  drawing(tilt-path(shapes, fill: tint(colour.lighten(50%)), style: "fill-rule='evenodd'") + tilt-path(lines), width: width, weight: 3.4)
}

// A knight at the gallop, in his own colour and bearing his own charge.
#let tilt-jouster(arms, width: 40mm, leftward: false) = {
  let tincture = tilt-tinctures.at(arms.tincture)
  let (strong, pale) = (tint(tincture), tint(tincture.lighten(70%)))
  let legs = "M96 68 113 72 123 83M88 70 104 80 99 90M32 70 21 81 7 85M44 70 35 84 21 91"
  let charge(x) = "<g transform='translate(" + str(x) + " 39) scale(.34)' stroke-width='3'>" + tilt-path(tilt-charges.at(arms.charge), fill: strong, style: "fill-rule='evenodd'") + "</g>"
  let shapes = (
    tilt-path(legs, style: "stroke-width='6'"),
    tilt-path(legs, style: "stroke='#fff' stroke-width='3.4'"),
    tilt-path("M25 46Q10 34 2 54Q8 49 11 50Q8 55 8 60Q14 50 23 53Z", fill: white),
    tilt-path("M22 52Q23 40 38 40Q58 45 76 40Q84 25 98 22L100 14 105 22Q114 28 121 43Q120 49 114 48L103 40Q100 48 101 55L105 72Q99 78 93 73Q87 79 81 74Q75 79 69 74Q62 79 56 74Q49 79 43 74Q36 79 30 73Q22 77 16 70Q21 62 22 52Z", fill: pale),
    tilt-path("M115 44Q94 50 72 34M108 31h.5"),
    charge(20), charge(69),
    tilt-path("M58 7Q52-3 38 6Q45 6 42 12Q50 6 56 11Z", fill: strong),
    tilt-path("M54 40 65 52 63 64 74 67 69 62 72 50 66 39Z", fill: white),
    tilt-path("M52 42Q50 28 56 21H68Q72 31 67 42Z", fill: strong),
    tilt-path("M56 21V9Q62 3 69 8L73 13 69 21ZM64 12.5H72", fill: white),
    tilt-path("M36 34 74 29 75 24 80 27.5 159 19 80.5 32 76.5 37 74.5 32 36.5 37Z", fill: white),
    tilt-path("M58 24Q53 30 57 36L70 34 69.5 29 62 30 63 25Z", fill: white),
  )
  let turn = if leftward { "translate(160 0) scale(-1 1)" } else { "scale(1)" }
  drawing("<g transform='" + turn + "'>" + shapes.join() + "</g>", view: (160, 95), width: width, weight: 1.3)
}
