// How each set is made, in a few drawings.

#let model-steps = {
  let (p, moved) = (svg-path, svg-put)
  let tone(colour) = svg-path.with(fill: tint(rgb(colour)))
  let (wall, shade, thatch, tab) = ("#f7eed8", "#e9dcbc", "#f3dd9b", "#e2e2e2").map(tone)
  let (leaf, lane, earth, wood, stone) = ("#c8dda4", "#f5ead0", "#f5ead2", "#c9a273", "#e6e2d8").map(tone)
  let fold = svg-path.with(stroke-dasharray: "3 2.4", stroke-width: 0.8)
  let scissors(place) = moved(place + "scale(.8)", making-scissors)
  let dot(x, y) = svg-circle(x, y, 2.4, fill: white, stroke-width: 0.9)
  let man(place) = moved(place, p("M-5 0L-3-18H3L5 0Z", fill: tint(accent)) + svg-circle(0, -22, 4, fill: white) + p("M8 0V-30"))
  let plan = wood("M0 0H60V42H0Z") + earth("M3 3H57V39H3Z") + wood("M29 3H32V20H29ZM29 32H32V39H29Z") + earth("M10 39H22V42H10Z") + svg-circle(16, 19, 5, fill: white) + svg-circle(45, 19, 5, fill: white)
  let walls = shade("M14-8L62-8V-32H14Z") + shade("M0 0L14-8V-32L0-24Z") + wall("M0 0H48V-24H0Z") + shade("M48 0L62-8V-32L48-24Z") + wood("M17 0V-17H29V0Z")
  let roof = thatch("M-4 0L17-25H45L52 0Z") + tone("#e6c977")("M52 0L45-25L67-9Z") + p("M6-2L12-11M17-2L20-11M28-2L29-11M40-2L39-11", stroke-width: 0.7)
  let lengths = lane("M52 26Q80 24 112 12L118 30Q84 44 54 45Z") + tab("M40 26L47 30V41L40 45Z") + lane("M2 20Q20 26 40 26V45Q18 45-2 38Z") + dot(43.5, 35.5) + dot(58, 35.5)
  let sheets = wall("M22 8H62V62H22Z") + p("M22 40Q44 26 62 34M22 50Q44 36 62 44", stroke-width: 0.8)
  let cross(x, y) = svg-circle(x, y, 2.6, stroke-width: 0.8) + moved("translate(" + str(x) + " " + str(y) + ")", p("M-4.5 0H4.5M0-4.5V4.5", stroke-width: 0.8))
  let step(shapes, words) = (shapes, words)
  (
    floors: (
      step(moved("translate(36 8)", plan) + scissors("translate(26 51)"), "Cut round each floor."),
      step(
        tab("M48 12L55 19V51L48 58Z") + earth("M6 12H48V58H6Z") + earth("M72 12H114V58H72Z") + dot(51.5, 35) + dot(77, 35) + making-arrow("M57 35H69", (69, 35), 0),
        "If it is in parts, glue each tab under the edge with its number.",
      ),
      step(
        moved("translate(22 36)skewX(-25)scale(1.1 .66)", plan) + man("translate(24 56)") + wood("M96 36H118L110 54H88Z") + earth("M97 38H115L109 52H91Z"),
        "Lay it as the set-up plan says. A room upstairs lies off to one side.",
      ),
    ),
    buildings: (
      step(
        tab("M106 14L112 20V36L106 42Z") + p("M14 42L20 48H62L68 42L74 48H100L106 42", fill: white) + wall("M14 14H106V42H14Z") + wood("M34 42V23H47V42Z") + fold("M68 14V42") + scissors("translate(26 58)"),
        "Cut out. Score the folds.",
      ),
      step(
        moved("translate(24 58)", walls) + tab("M86 26L95 28V45L86 50Z") + making-arrow("M102 34Q106 14 82 18", (82, 18), 170),
        "Glue tabs under like numbers. Feet go in, unglued.",
      ),
      step(
        moved("translate(30 68)scale(.85)", walls + moved("translate(0 -51)", roof)) + making-arrow("M98 18V40", (98, 40), 90),
        "Rest the roof on. A steeple or chimney sits astride it.",
      ),
      step(
        shade("M8 60L18 46H98L88 60Z") + wall("M8 57L18 43H98L88 57Z") + p("M54 57L64 43") + thatch("M28 32L54 17H84L100 32Z") + making-arrow("M14 14V34", (14, 34), 90),
        "To store, lift the roof, turn the feet down, and press flat.",
      ),
    ),
    scenery: (
      step(p("M18 12L24 6H96L102 12V44L96 50H24L18 44Z", fill: white) + leaf("M18 12H102V44H18Z") + fold("M18 28H102") + scissors("translate(30 60)"), "Cut out. Score the folds."),
      step(
        tone("#aec98a")("M14 58L26 22L38 58Z") + p("M14 58H23M38 58H29") + leaf("M26 22L94 10L106 44L38 58Z") + p("M42 36q5-7 10-2q6-7 11-2q6-7 11-2q6-7 12-2", stroke-width: 0.8),
        "Stand it like a tent, feet in. Each foot says where it goes.",
      ),
      step(moved("translate(3 2)", lengths), "Lay lanes, then any stream, joining like numbers."),
      step(
        stone("M26 38L32 22L44 17H84L98 26V38Z") + wood("M26 38H98L90 54H18Z") + stone("M18 58V44L32 36H76L90 44V58Z") + p("M28 58a7 9 0 0 1 14 0M47 58a7 11 0 0 1 14 0M66 58a7 9 0 0 1 14 0") + making-arrow("M98 56Q114 44 104 28", (104, 28), -115),
        "A bridge’s sides fold up, and then down outside.",
      ),
    ),
    mat: (
      step(moved("translate(18 0)", sheets + p("M29 8V62", stroke-dasharray: "3 2.4") + cross(29, 20) + cross(29, 52)) + scissors("translate(47 60)rotate(-90)"), "Cut along the dashed lines of each sheet."),
      step(
        sheets + moved("translate(37 0)", wall("M22 8H62V62H22Z") + p("M22 33Q44 42 62 28M22 43Q44 52 62 38", stroke-width: 0.8)) + cross(59, 20) + cross(59, 52),
        "Lay that edge over the next sheet so that the crosses meet, and glue.",
      ),
      step(
        leaf("M2 62L20 12H100L118 62Z") + wall("M26 56L33 20H78L80 38H104L109 56Z") + p("M30 38H80M56 20L54 56M80 38L82 56", stroke-width: 0.8),
        "Make one row at a time. Lay it on a green cloth, which fills any gaps.",
      ),
    ),
    whole-mat: (
      step(wall("M22 18H98V64H22Z") + stone("M10 6H110V22H10Z") + p("M22 46Q60 30 98 48M22 54Q60 38 98 56", stroke-width: 0.8), "Ask a print shop for this page at 100%, on matt paper or cloth."),
      step(wall("M18 6H102V58H18Z") + p("M18 46H102M58 51V54H90V51") + scissors("translate(24 46)"), "Measure the ruler below. Then trim the mat to its edge."),
      step(leaf("M2 62L20 22H100L118 62Z") + moved("translate(50 52)scale(.7)", walls + moved("translate(0 -23)", roof)) + man("translate(32 54)"), "Play on it flat, or stand buildings and scenery on their pictures."),
    ),
  )
}

// The head of a set, with its `lines` explained.
#let model-head(part, title, sheets, kind, lines, note: none) = {
  let sample(shapes) = box(baseline: 0.2em, drawing(shapes, view: (90, 32), width: 9mm, weight: 1.6))
  let ours = (
    tab: (sample(svg-path("M2 30L26 4H64L88 30", fill: tint(rgb("#ececec"))) + svg-path("M24 26l8-17m4 17l8-17m4 17l8-17m4 17l6-13")), "Glue"),
    crease: (sample(svg-path("M2 18H88", stroke-width: 3.5, stroke-dasharray: "0.1 11")), "Crease, to fold flat"),
    overlap: (sample(svg-path("M2 18H88", stroke-dasharray: "10 10")), "Cut"),
    cross: (sample(svg-circle(45, 16, 9) + svg-path("M30 16H60M45 1V31")), "Falls on both sheets"),
  )
  let steps = model-steps.at(kind).map(((shapes, words)) => (making-picture(shapes), words))
  making-head(part, title, sheets, steps, lines: lines.map(line => ours.at(line, default: line)), note: note)
}
