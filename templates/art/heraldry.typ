// Heraldry for any game: `heraldry-banner` and `heraldry-shield`. On a banner in low ink, each
// tincture has the hatching that engravers give it.

#let heraldry-tinctures = (
  "or": "#efc644", argent: "#ffffff", gules: "#bd3a2b", azure: "#3a68b0",
  vert: "#3c8752", sable: "#3a3a3c", purpure: "#874a94",
)

#let heraldry-hatching = {
  let ruled(start, along, lines: 25) = range(lines).map(i => "M" + start(2 + 4 * i) + along).join()
  let (down, across) = (ruled(n => str(n) + " 0", "v100"), ruled(n => "0 " + str(n), "h100"))
  let dots = range(17).map(row => "M" + str(1 + 3 * calc.rem(row, 2)) + " " + str(2 + 6 * row) + "h.1m5.9 0" * 17).join()
  (
    "or": dots, argent: none, gules: down, azure: across, sable: down + across,
    vert: ruled(n => str(int(n * 1.5)) + " 100", "l-100-100", lines: 34),
    purpure: ruled(n => str(int(n * 1.5)) + " 0", "l-100 100", lines: 34),
  )
}

// Each charge, about (0, 0) in a box of 100: its inner lines, then its shapes from back to front.
#let heraldry-charges = (
  annulet: ("",
    "M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0zM-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0z",
  ),
  bell: ("M-42 26H42M-24-14Q0-20 24-14",
    "M-8 38a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
    "M0-48C12-48 12-36 6-32L0-32-6-32C-12-36-12-48 0-48zM-3 -40a3 3 0 1 0 6 0a3 3 0 1 0-6 0z",
    "M0-34C20-34 24-20 25-4 26 12 32 20 42 26L42 35 0 35-42 35-42 26C-32 20-26 12-25-4-24-20-20-34 0-34z",
  ),
  boar: ("M-10-10Q-4-17 4-14Q-2-6-10-10M16-24Q20-12 29-18M-43-5v4M14 4Q18 14 10 21",
    "M12-26Q18-44 36-46Q36-30 28-18z",
    "M-48-10L-42-14Q-30-6-18-16Q-4-30 16-30Q34-30 46-22L37-15 49-7 39 0 49 10 37 14 44 28 30 26 30 38Q14 28 2 28Q-20 32-38 24L-36 18-14 13-44 8Q-51 2-48-10z",
    "M-26 19Q-38 8-32-12Q-27 4-17 15z",
  ),
  crescent: ("",
    "M0 44C26 44 45 24 45 0 45-20 32-36 16-42 26-34 31-24 31-13 31 5 17 17 0 17-17 17-31 5-31-13-31-24-26-34-16-42-32-36-45-20-45 0-45 24-26 44 0 44z",
  ),
  cross-patty: ("",
    "M-7-7Q-9-30-24-46L24-46Q9-30 7-7 30-9 46-24L46 24Q30 9 7 7 9 30 24 46L-24 46Q-9 30-7 7-30 9-46 24L-46-24Q-30-9-7-7z",
  ),
  crosslet: ("",
    "M-6-6L-6-25-17-25-17-37-6-37-6-48 6-48 6-37 17-37 17-25 6-25 6-6 25-6 25-17 37-17 37-6 48-6 48 6 37 6 37 17 25 17 25 6 6 6 6 25 17 25 17 37 6 37 6 48-6 48-6 37-17 37-17 25-6 25-6 6-25 6-25 17-37 17-37 6-48 6-48-6-37-6-37-17-25-17-25-6-6-6z",
  ),
  crown: ("M-37 18Q0 10 37 18M-2 22a2 2 0 1 0 4 0a2 2 0 1 0-4 0zM-22 23a2 2 0 1 0 4 0a2 2 0 1 0-4 0zM18 23a2 2 0 1 0 4 0a2 2 0 1 0-4 0z",
    "M0-38Q12-28 6-18 17-22 16-10 11-6 6-9 8 6 18 6 30 6 32-9 24-8 24-16 28-22 35-18 34-32 48-34 44-4 37 18L38 34Q20 30 0 30-20 30-38 34L-37 18Q-44-4-48-34-34-32-35-18-28-22-24-16-24-8-32-9-30 6-18 6-8 6-6-9-11-6-16-10-17-22-6-18-12-28 0-38z",
  ),
  cup: ("M-33-33H33M-28 39H28",
    "M0-44L34-44C34-18 22-6 6-2L6 5Q16 11 6 17 6 34 28 39L28 46 0 46-28 46-28 39Q-6 34-6 17-16 11-6 5L-6-2C-22-6-34-18-34-44L0-44z",
  ),
  eagle: ("M-5-39h1M-6-6L0 0 6-6M-5 6L0 12 5 6",
    "M8-10Q20-10 22-24 24-42 46-46L39-35 50-33 41-25 50-17 40-14 47-2 36-4 39 11 28 3 27 17 19 6 8 10zM-8-10Q-20-10-22-24-24-42-46-46L-39-35-50-33-41-25-50-17-40-14-47-2-36-4-39 11-28 3-27 17-19 6-8 10zM4 14L16 17 22 28 35 26 28 32 35 40 25 36 22 45 18 32 6 26zM-4 14L-16 17-22 28-35 26-28 32-35 40-25 36-22 45-18 32-6 26z",
    "M-8-31L-17-31-19-26Q-26-37-12-41Q-6-50 4-46L12-48 8-41Q10-30 8-20C18-8 14 12 5 25L15 43 6 40 0 50-6 40-15 43-5 25C-14 12-18-8-8-20Q-5-26-8-31z",
  ),
  escallop: ("M9-39Q12-30 21-24M-9-39Q-12-30-21-24M7-24L39 21M-7-24L-39 21M4-22L26 34M-4-22L-26 34M1-20L10 41M-1-20L-10 41",
    "M0-44Q6-44 9-39L25-41 21-24Q42-12 47 6 50 18 39 21 40 34 26 34 23 45 10 41 6 47 0 47-6 47-10 41-23 45-26 34-40 34-39 21-50 18-47 6-42-12-21-24L-25-41-9-39Q-6-44 0-44z",
  ),
  fleur-de-lis: ("",
    "M5 10C8-12 20-24 34-20 50-14 48 10 32 14 38 2 28-4 22 0Q15 4 14 10zM-5 10C-8-12-20-24-34-20-50-14-48 10-32 14-38 2-28-4-22 0Q-15 4-14 10zM5 18L13 18Q16 28 27 27 26 38 16 36 7 32 5 18zM-5 18L-13 18Q-16 28-27 27-26 38-16 36-7 32-5 18z",
    "M0-50C10-38 17-28 12-14Q5 0 5 18 12 36 0 49-12 36-5 18-5 0-12-14C-17-28-10-38 0-50z",
    "M-19 9H19V19H-19z",
  ),
  heart: ("",
    "M0-22C6-46 44-46 44-14 44 10 14 22 0 46-14 22-44 10-44-14-44-46-6-46 0-22z",
  ),
  key: ("",
    "M-5 10V-48H5V-43H29V-34H20V-28H29V-19H5V10z",
    "M-21 27a21 21 0 1 0 42 0a21 21 0 1 0-42 0zM-10 27a10 10 0 1 0 20 0a10 10 0 1 0-20 0z",
    "M-11 1H11V9H-11z",
  ),
  martlet: ("M-28-27h1M-8-3L24-3M-6 4L14 2",
    "M-12 18L-16 36-7 30-3 36 2 18zM2 16L4 34 11 27 17 31 14 14z",
    "M-49-22L-38-28C-34-42-14-40-12-24Q4-16 20 2L50 12 33 16 47 28 14 19C-10 30-38 16-37-16z",
    "M-22-10C-4-20 18-8 42-6C24 6-16 24-22-10z",
  ),
  mascle: ("",
    "M0-49L38 0 0 49-38 0zM0-26L20 0 0 26-20 0z",
  ),
  mullet: ("",
    "M0-46L12-12L48-11L19 10L29 44L0 24L-29 44L-19 10L-48-11L-12-12z",
  ),
  pheon: ("M0-4V34",
    "M0-46L10-46 6-4Q12 4 15-6 24-6 22-17 32-18 30-28L42-38Q32 12 0 49-32 12-42-38L-30-28Q-32-18-22-17-24-6-15-6-12 4-6-4L-10-46 0-46z",
  ),
  rose: ("M6.5-8.9L16.5-22.7M10.5 3.4L26.6 8.7M0 11L0 28M-10.5 3.4L-26.6 8.7M-6.5-8.9L-16.5-22.7",
    "M11.2-27.8L29.4-40.5 23-19.3 29.9 2.1 47.6 15.5 25.4 15.9 7.3 29.1 0 50-7.3 29.1-25.4 15.9-47.6 15.5-29.9 2-23-19.2-29.4-40.5-11.2-27.8 11.2-27.8z",
    "M-16.5-22.7C-29.4-40.5-10.8-50.9 0-43 10.8-50.9 29.4-40.5 16.5-22.7 29.4-40.5 45.1-26 40.9-13.3 51.7-5.5 47.6 15.4 26.7 8.7 47.6 15.5 38.7 34.8 25.3 34.8 21.2 47.5 0 50 0 28.1 0 50-21.2 47.5-25.3 34.8-38.7 34.8-47.6 15.5-26.7 8.7-47.6 15.4-51.7-5.5-40.9-13.3-45.1-26-29.4-40.5-16.5-22.7z",
    "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0z",
  ),
  sun: ("",
    "M-6.5-24.1L0-50 6.5-24.1 25-43.3 17.7-17.6 43.3-25 24.1-6.4 50 0 24.1 6.5 43.3 25 17.6 17.7 25 43.3 6.4 24.1 0 50-6.5 24.1-25 43.3-17.7 17.6-43.3 25-24.1 6.4-50 0-24.1-6.5-43.3-25-17.6-17.7-25-43.3-6.4-24.1z",
    "M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0z",
  ),
  tower: ("M-21-19H21M0-10V5M-6-4H6",
    "M0-46L6-46 6-37 17-37 17-46 30-46 30-26 21-19 24 32 33 38 33 46 10 46 10 28Q10 16 0 14-10 16-10 28L-10 46-33 46-33 38-24 32-21-19-30-26-30-46-17-46-17-37-6-37-6-46 0-46z",
  ),
  trefoil: ("",
    "M-4 0Q-6 30 6 48L14 41Q3 28 4 0z",
    "M-6.1-3.5C-26.4-27.3-15.7-38.9 0-46 15.7-38.9 26.4-27.3 6.1-3.5 36.8-9.2 41.5 5.9 39.8 23 25.8 33 10.4 36.5 0 7-10.4 36.5-25.8 33-39.8 23-41.5 5.9-36.8-9.2-6.1-3.5z",
  ),
)

// Each design, in a box of 100: the shape in the second tincture, then each charge's x, y and
// size, and which of the banner's tinctures it takes.
#let heraldry-designs = (
  plain: (none, (50, 50, 76, "third")),
  three: (none, (27, 28, 38, "third"), (73, 28, 38, "third"), (50, 72, 38, "third")),
  per-pale: ("M50 0H100V100H50z", (25, 50, 42, "second"), (75, 50, 42, "field")),
  per-fess: ("M0 50H100V100H0z", (27, 25, 37, "second"), (73, 25, 37, "second"), (50, 75, 37, "field")),
  per-bend: ("M0 0L100 100H0z", (73, 27, 39, "second"), (27, 73, 39, "field")),
  per-chevron: ("M0 84L50 32 100 84V100H0z", (22, 24, 33, "second"), (78, 24, 33, "second"), (50, 75, 36, "field")),
  per-saltire: ("M0 0L100 100V0L0 100z", (50, 18, 27, "second"), (50, 82, 27, "second"), (18, 50, 27, "field"), (82, 50, 27, "field")),
  quarterly: ("M50 0H100V50H0V100H50z", (25, 25, 37, "second"), (75, 25, 37, "field"), (25, 75, 37, "field"), (75, 75, 37, "second")),
  embattled: ("M0 55" + "h6v-10h13v10h6" * 4 + "V100H0z", (27, 23, 34, "second"), (73, 23, 34, "second"), (50, 78, 34, "field")),
  chevron: ("M0 74L50 26 100 74V98L50 50 0 98z", (21, 21, 31, "third"), (79, 21, 31, "third"), (50, 81, 29, "third")),
  fess: ("M0 39H100V61H0z", (27, 20, 30, "third"), (73, 20, 30, "third"), (50, 80, 30, "third")),
  dance: ("M0 50" + "l16.67-14 16.67 14" * 3 + "v16" + "l-16.67-14-16.67 14" * 3 + "z", (31, 20, 27, "third"), (69, 20, 27, "third"), (50, 81, 28, "third")),
  bend: ("M0 0H16L100 84V100H84L0 16z", (77, 23, 34, "third"), (23, 77, 34, "third")),
  cross: ("M40 0H60V40H100V60H60V100H40V60H0V40H40z", (20, 20, 30, "third"), (80, 20, 30, "third"), (20, 80, 30, "third"), (80, 80, 30, "third")),
  saltire: ("M0 0H11L50 39 89 0H100V11L61 50 100 89V100H89L50 61 11 100H0V89L39 50 0 11z", (50, 14, 22, "third"), (50, 86, 22, "third"), (14, 50, 22, "third"), (86, 50, 22, "third")),
  waves: (("56", "80").map(y => "M0 " + y + "q8.33-8 16.67 0" + "t16.67 0" * 5 + "v12q-8.33 8-16.67 0" + "t-16.67 0" * 5 + "z").join(), (27, 26, 37, "third"), (73, 26, 37, "third")),
  chequy: (("0 0", "16.67 16.67").map(at => "M" + at + "h16.67v16.67h-16.67zm33.33 0" * 3).join() + "M0 33.34H100", (50, 67, 54, "third")),
  indented: ("M0 0H100V18" + "l-10 14-10-14" * 5 + "z", (50, 65, 55, "third")),
  bordure: ("M0 0H100V100H0zM12 12" + ("10.86 0", "0 10.86", "-10.86 0", "0-10.86").map(step => ("a6 6 0 0 1 " + step) * 7).join() + "z", (50, 50, 58, "third")),
  flaunches: ("M0 0Q46 50 0 100zM100 0Q54 50 100 100z", (50, 50, 48, "third")),
  on-bend: ("M0 0H24L100 76V100H76L0 24zM31 0H38L100 62V69zM0 31V38L62 100H69z", (20, 20, 25, "field"), (50, 50, 25, "field"), (80, 80, 25, "field")),
  on-pale: ("M30 0H70V100H30z", (50, 18, 28, "field"), (50, 50, 28, "field"), (50, 82, 28, "field")),
  on-pile: ("M8 0H92L50 97z", (50, 27, 40, "field")),
  on-chief: ("M0 0H100V36H0zM0 76L50 44 100 76V88L50 56 0 88zM0 99L50 67 100 99V100H83L50 79 17 100H0z", (18, 18, 27, "field"), (50, 18, 27, "field"), (82, 18, 27, "field")),
  on-canton: ("M0 0H50V32H100V50H0zM0 66H100V84H0z", (25, 25, 39, "field")),
  on-lozenge: ("M50 0L100 50 50 100 0 50z", (50, 50, 46, "field")),
)

// A part of the field, coloured or hatched.
#let heraldry-area(id, shape, tincture) = if not low-ink {
  svg-path(shape, fill: heraldry-tinctures.at(tincture))
} else {
  let lines = heraldry-hatching.at(tincture)
  svg-path(shape, fill: "#fff")
  if lines != none {
    "<clipPath id='" + id + "'>" + svg-path(shape, clip-rule: "evenodd") + "</clipPath>"
    svg-path(lines, clip-path: "url(#" + id + ")", stroke-width: if tincture == "or" { "0.9" } else { "0.35" })
  }
}

// Charges are too small to hatch, so in low ink they are white, with a heavier line.
#let heraldry-charge(charge, x, y, size, tincture) = {
  let (lines, ..shapes) = heraldry-charges.at(charge)
  let pen = str(calc.round(if low-ink { 130 } else { 90 } / size, digits: 1))
  "<g transform='translate(" + str(x) + " " + str(y) + ")scale(" + str(size / 100) + ")' stroke-width='" + pen + "'>"
  shapes.map(shape => svg-path(shape, fill: if low-ink { "#fff" } else { heraldry-tinctures.at(tincture) })).join()
  if lines != "" { svg-path(lines, stroke: if tincture == "sable" and not low-ink { "#fff" } else { "#000" }) }
  "</g>"
}

// What is on a banner, as shapes in a box of 100.
#let heraldry-cloth(banner) = {
  let (shape, ..places) = heraldry-designs.at(banner.design)
  heraldry-area("field", "M0 0H100V100H0z", banner.field)
  if shape != none { heraldry-area("second", shape, banner.second) }
  places.map(((x, y, size, tincture)) => heraldry-charge(banner.charge, x, y, size, banner.at(tincture))).join()
}

// The banner on its staff, `width` wide.
#let heraldry-banner(banner, width) = {
  let fringe = range(20).map(i => "M101 " + str(2.5 + 5 * i) + "h4M" + str(2.5 + 5 * i) + " 101v4").join()
  let shapes = {
    "<g transform='translate(9 14)' fill-rule='evenodd'>"
    svg-path(fringe, stroke: hue(rgb("#b8901f")), stroke-width: if low-ink { "0.8" } else { "2.6" })
    heraldry-cloth(banner)
    svg-path("M0 0H100V100H0z", stroke-width: "1.3")
    svg-path("M-5-1H0V109H-5z", fill: tint(rgb("#a9794a")))
    svg-path("M-2.5-13Q5-4-2.5 0Q-10-4-2.5-13z", fill: tint(luma(215)))
    "</g>"
  }
  drawing(shapes, view: (116, 124), width: width, weight: 0.9)
}

// A shield may be as small as a letter, so it has deeper colours and simpler outlines.
#let arms-tinctures = (
  red: rgb("#b23a2a"), blue: rgb("#2f5f9e"), green: rgb("#3b7a45"), gold: rgb("#c08a12"), purple: rgb("#74468c"),
)

#let arms-fields = (
  chief: "M8 6H92V28H8Z",
  pale: "M50 6H92V56C92 86 70 104 50 114Z",
  bend: "M8 6H30L90 69Q85 89 69 101L8 32Z",
  chevron: "M50 30 88 76Q83 90 72 99L50 72 28 99Q17 90 12 76Z",
  quarterly: "M8 6H50V56H8ZM50 56H92C92 86 70 104 50 114Z",
  saltire: "M8 6 50 54 81 89Q92 74 92 56V6L50 54 19 89Q8 74 8 56Z",
)

#let arms-charges = (
  star: "M50 30 56.5 48 76 48.5 60.5 60.5 66 79 50 68 34 79 39.5 60.5 24 48.5 43.5 48Z",
  crescent: "M37 35A24 24 0 1 0 63 35A18 18 0 1 1 37 35Z",
  tower: "M32 33H40V39H46V33H54V39H60V33H68V46L64 49 68 82H56V70A6 6 0 0 0 44 70V82H32L36 49 32 46Z",
  cross: "M39 32H61L54 52 74 45V67L54 60 61 80H39L46 60 26 67V45L46 52Z",
  heart: "M50 81C18 58 26 35 39 35Q47 35 50 45Q53 35 61 35C74 35 82 58 50 81Z",
  rose: "M41 44A11 11 0 1 1 59 44A11 11 0 1 1 64.5 61A11 11 0 1 1 50 71.5A11 11 0 1 1 35.5 61A11 11 0 1 1 41 44ZM44 56A6 6 0 1 0 56 56A6 6 0 1 0 44 56Z",
  lily: "M50 29Q63 44 54 62C60 40 84 48 72 64Q68 56 60 63V69H55Q60 78 50 86Q40 78 45 69H40V63Q32 56 28 64C16 48 40 40 46 62Q37 44 50 29Z",
  key: "M46 55A13 13 0 1 1 54 55V66H67V73H61V77H67V84H46ZM45 42.5A5 5 0 1 0 55 42.5A5 5 0 1 0 45 42.5Z",
)

#let arms-colour(arms) = arms-tinctures.at(arms.tincture)

// The charge as SVG shapes, where it lies on the shield.
#let arms-charge(arms) = svg-path(arms-charges.at(arms.charge), fill: tint(arms-colour(arms)), fill-rule: "evenodd")

#let heraldry-shield(arms, width: 15mm) = {
  let shield = "M8 6H92V56C92 86 70 104 50 114 30 104 8 86 8 56Z"
  let small = width < 8mm
  drawing(
    svg-path(shield, fill: white)
      + svg-path(arms-fields.at(arms.field), fill: tint(arms-colour(arms).lighten(70%)), stroke-width: 1.4)
      + arms-charge(arms)
      + svg-path(shield, stroke-width: if small { 5 } else { 3 }),
    view: (100, 118), width: width, weight: if small { 3 } else { 2 },
  )
}
