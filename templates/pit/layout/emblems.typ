// The pit's drawings: an emblem for each kind of fighter, and the figure that shows hit locations.

#let pit-inks(shapes) = (
  shapes
    .replace("WOOD", svg-paint(tint(rgb("#d8b98a"))))
    .replace("STEEL", svg-paint(tint(rgb("#dfe2e4"))))
    .replace("BLOOD", svg-paint(tint(rgb("#b5503c"))))
    .replace("SAND", svg-paint(parchment))
    .replace("ACCENT", svg-paint(accent))
)

#let pit-axe = "<rect x='47.5' y='16' width='5' height='68' rx='2' fill='WOOD'/><path d='M52.5 25Q62 25 68 17Q78 32 68 49Q62 39 52.5 38Z' fill='STEEL'/><path d='M46 24h8v15h-8z' fill='BLOOD'/>"

// Each is drawn in a square of 100, inside the hex about (50, 50).
#let pit-shapes = (
  flail: "<path d='M27 74l4 3L50 32l-5-2z' fill='WOOD'/><path d='M48 30Q54 17 62 25T66 42' stroke-dasharray='3.5 3.5' stroke-width='3.2'/><path d='M66 39l3 8 8-4-3 9 9 3-9 4 4 8-9-3-3 9-3-9-9 3 4-8-8-4 8-3-3-9 8 4z' fill='STEEL'/><circle cx='66' cy='55.5' r='8.5' fill='BLOOD'/>",
  greatsword: "<g transform='rotate(30 50 50)'><path d='M50 7l6 10v46H44V17z' fill='STEEL'/><path d='M50 20v38' stroke-width='1.2'/><path d='M47.5 67h5v17h-5z' fill='WOOD'/><path d='M32 60q18 5 36 0v6q-18 4-36 0z' fill='BLOOD'/><circle cx='50' cy='87' r='4' fill='BLOOD'/></g>",
  axe: "<g transform='rotate(14 50 50) translate(3 0)'>" + pit-axe + "</g><circle cx='39' cy='60' r='18' fill='BLOOD'/><circle cx='39' cy='60' r='13.5' stroke-width='1.2'/><circle cx='39' cy='60' r='5' fill='STEEL'/>",
  axes: "<g transform='rotate(32 50 56) translate(0 3)'>" + pit-axe + "</g><g transform='translate(100 0) scale(-1 1) rotate(32 50 56) translate(0 3)'>" + pit-axe + "</g>",
  skull: "<path d='M50 19C34 19 26 30 26 43q0 9 4 13l-1 7 9 4v11q12 5 24 0V67l9-4-1-7q4-4 4-13C74 30 66 19 50 19z' fill='#fff'/><path d='M34 46q5-6 12 0q0 9-7 9q-6-1-5-9zM66 46q-5-6-12 0q0 9 7 9q6-1 5-9zM50 56l-4 8h8z' fill='BLOOD'/><path d='M38 72q12 3 24 0M44 69v10M50 70v10M56 69v10M56 20l-3 7 5 4-2 5' stroke-width='1.5'/>",
  javelin: "<g transform='translate(4 2) rotate(38 50 50)'><path d='M48.5 26h3v66h-3z' fill='WOOD'/><path d='M50 6l7 20-7-3-7 3z' fill='STEEL'/></g><path d='M33 36q13-6 26 0q4 26-13 41q-17-15-13-41z' fill='BLOOD'/><path d='M46 41l6 7-6 7-6-7zM46 55l4 6-4 6-4-6z' fill='WOOD' stroke-width='1.3'/>",
  net: "<path d='M38 30Q60 36 83 45Q74 58 70 78Q52 72 34 76Q40 52 38 30z' fill='#fff'/><path d='M49 33Q49 55 43 74M60 37Q58 56 52 74M72 41Q66 58 61 75M39 42Q60 46 79 53M38 53Q57 55 75 61M37 65Q54 64 72 69' stroke-width='1.2'/><g fill='BLOOD'><circle cx='83' cy='45' r='3'/><circle cx='70' cy='78' r='3'/><circle cx='34' cy='76' r='3'/></g><g transform='rotate(16 34 48)'><path d='M32.5 32h3v41h-3z' fill='WOOD'/><path d='M34 12q9 13 0 23q-9-10 0-23z' fill='STEEL'/></g>",
  club: "<g transform='rotate(32 50 50)'><path d='M39 22l-9-3 8 10zM61 26l10-1-10 8zM39 38l-8 3 10 4zM59 43l8 4-10 3zM47 14l3-8 4 8z' fill='STEEL'/><path d='M50 13C36 13 37 30 41 45q4 17 5 38q-3 7 4 7t4-7q1-21 5-38C63 30 64 13 50 13z' fill='WOOD'/><path d='M45 68h10v12H45z' fill='BLOOD'/><path d='M47 23q-2 7 0 13M54 35q0 8-2 15' stroke-width='1.3'/></g>",
  crown: "<path d='M28 64L22 36l16 13 12-22 12 22 16-13-6 28z' fill='WOOD'/><path d='M28 64h44v8H28z' fill='BLOOD'/><g fill='BLOOD'><circle cx='22' cy='34' r='3.5'/><circle cx='50' cy='25' r='3.5'/><circle cx='78' cy='34' r='3.5'/><path d='M50 48l4 6-4 6-4-6z'/></g>",
)

// An emblem in a hex, `width` from corner to corner. A king's has a double border.
#let pit-emblem(id, width: 20mm, king: false) = {
  let frame = "<path d='M1.5 50L25.75 8h48.5L98.5 50L74.25 92h-48.5z' fill='SAND' stroke='ACCENT'/>"
  if king { frame += "<path d='M6 50L28 12h44L94 50L72 88h-44z' stroke='ACCENT' stroke-width='1.2'/>" }
  let shape = if id == none { "<path d='M50 30l14 20-14 20-14-20z' fill='BLOOD'/>" } else { pit-shapes.at(id) }
  let shapes = "<g transform='translate(0 -6)'>" + frame + "<g transform='translate(4 4) scale(.92)'>" + shape + "</g></g>"
  drawing(pit-inks(shapes), view: (100, 88), width: width, weight: if width < 12mm { 2.6 } else { 2 })
}

#let pit-crown(width: 6mm) = box(baseline: 15%, drawing(
  pit-inks("<g transform='translate(-16 -19)'>" + pit-shapes.crown + "</g>"), view: (68, 56), width: width, weight: 2.6,
))

// A gladiator. A line runs right from each location to a quarter of the height.
#let pit-figure(width) = {
  let limbs = "<path d='M37 47q-11 1-13 12L13 101l-3 10q3 7 8 3l3-10 16-34z' fill='STEEL'/><path d='M36 113l-2 40 2 37-9 9v4h20l3-49 3-36z' fill='STEEL'/><path d='M34.5 152h15.5M15 94l8 4' stroke-width='1'/>"
  let shapes = (
    limbs + "<g transform='translate(108 0) scale(-1 1)'>" + limbs + "</g>"
      + "<path d='M37 46l17-4 17 4 1 26-4 24 6 22q-20 7-40 0l6-22-4-24z' fill='SAND'/><path d='M40 94h28v7H40z' fill='BLOOD'/><path d='M54 52v30M41 68q7 5 13 0q6 5 13 0M45 102l-2 18M54 102v19M63 102l2 18' stroke-width='1'/>"
      + "<path d='M50 14q-2-11 4-12q6 1 4 12z' fill='BLOOD'/><path d='M41 27q0-15 13-15t13 15v13l-10 4V31l6-2v-4H45v4l6 2v13l-10-4z' fill='STEEL'/>"
  )
  let line(x, y, to) = "<circle cx='" + str(x) + "' cy='" + str(y) + "' r='1.8' fill='ACCENT'/><path d='M" + str(x) + " " + str(y) + "L" + to + "H124'/>"
  shapes += "<g stroke='ACCENT' stroke-width='1'>" + line(62, 20, "100 26") + line(82, 68, "106 78") + line(59, 86, "90 130") + line(66, 172, "100 182") + "</g>"
  drawing(pit-inks("<g transform='translate(-7 0)'>" + shapes + "</g>"), view: (117, 208), width: width, weight: 1.6)
}
