// The Orders' crests and the ploys' pictures, as SVG shapes.

#let joust-paints = (
  red: "#c8483a", blush: "#eda79b", leaf: "#9dbd72", heart: "#dcebbf", gold: "#ecc65c",
  straw: "#f7e8c2", leather: "#cfa473", sea: "#a5c8dd", steel: "#d9dde0", robe: "#a9a9ad",
  shadow: "#333338", pig: "#f7d2c8", skin: "#c3d698", white: "#ffffff",
).pairs().map(((name, hex)) => (name, svg-paint(tint(rgb(hex))))).to-dict()

#let joust-shape(paint, d) = svg-path(d, fill: joust-paints.at(paint))
#let joust-disc(paint, x, y, r) = svg-circle(x, y, r, fill: joust-paints.at(paint))
#let joust-dot(x, y, r) = svg-circle(x, y, r, fill: "#000", stroke: none)
#let joust-mirrored(shapes) = shapes + svg-put("scale(-1 1)", shapes)
#let joust-fivefold(turn, shapes) = range(5).map(i => svg-put("rotate(" + str(turn + 72 * i) + ")", shapes)).join()

// In a box of 100 by 100.
#let joust-crests = (
  rose: svg-put("translate(50 48)", {
    joust-fivefold(36, joust-shape("leaf", "M-9-26Q-8-40 0-49Q8-40 9-26Z"))
    joust-fivefold(0, joust-shape("red", "M0 0L-17-23C-27-38-10-47 0-39C10-47 27-38 17-23Z"))
    joust-fivefold(36, joust-shape("blush", "M0 0L-10-14C-15-24-6-29 0-24C6-29 15-24 10-14Z"))
    joust-disc("gold", 0, 0, 8.5)
    joust-fivefold(0, joust-dot(0, -4, 1.2))
    joust-shape("red", "M36 30C39 37 43 40 43 44A6.5 6.5 0 0 1 30 44C30 40 34 37 36 30Z")
  }),
  cabbage: svg-put("translate(50 0)", {
    joust-mirrored(joust-shape("leaf", "M0 70L-2 16C-6 7-18 7-22 14C-32 11-39 19-37 27C-46 31-45 43-38 50Z"))
    joust-shape("white", "M-7 84L-6 96H6L7 84Z")
    joust-disc("heart", 0, 50, 30)
    svg-path("M-14 24C0 28 10 38 12 52M14 24Q6 26 1 31")
    joust-shape("heart", "M22 30C4 36-8 52-6 80C20 82 42 56 22 30Z")
    joust-shape("heart", "M-24 32C-4 38 10 58 6 80C-22 82-40 54-24 32Z")
    svg-path("M-3 72Q-8 54-20 43M-9 56L-19 54M-10 54L-8 47M9 60Q13 48 21 41M13 51L21 51")
    joust-mirrored({
      joust-shape("leaf", "M0 88C-26 92-42 78-43 64C-51 58-49 47-41 45C-35 43-30 48-29 54C-22 53-17 58-16 64C-7 65-2 76 0 88Z")
      svg-path("M-4 85Q-26 76-39 54M-21 75L-34 74M-23 73L-23 63")
    })
  }),
  chicken: {
    svg-path("M45 76V93M45 93L36 96M45 93L52 96M59 76L62 93M62 93L54 96M62 93L70 95")
    joust-shape("leather", "M66 48C62 28 70 14 80 12C83 16 83 21 81 26C86 20 92 20 96 23C96 29 93 34 89 37C93 36 97 38 98 42C94 52 86 58 78 60Z")
    svg-path("M81 26Q76 34 74 44M89 37Q83 41 79 48")
    joust-shape("red", "M20 21C13 14 18 7 24 12C23 2 33 1 34 10C39 3 47 9 41 15C47 16 45 24 39 24Z")
    joust-shape("red", "M19 33C12 40 14 48 19 47C24 47 25 40 23 34Z")
    joust-shape("gold", "M19 23L5 30L19 35Z")
    joust-shape("straw", "M18 27C19 14 39 13 42 27C44 39 48 45 58 45C68 45 76 44 83 47C86 68 72 81 52 81C32 81 20 68 22 50C23 42 17 36 18 27Z")
    joust-shape("leather", "M40 55C36 68 50 75 61 69Q66 68 66 64Q72 62 71 58Q75 55 73 52C62 57 50 50 40 55Z")
    svg-path("M66 64Q59 66 53 64M71 58Q64 61 57 59M23 46Q26 53 30 47Q35 52 37 45Q42 48 44 39")
    joust-dot(28, 26, 2.4)
  },
  boot: {
    svg-path("M15 14C6 0 24-2 23 11")
    joust-shape("shadow", "M56 78L90 72L88 86L54 84Z")
    joust-shape("straw", "M12 80H52Q72 82 93 88Q96 93 90 95Q68 89 46 88H35V94H13Z")
    joust-shape("leather", "M15 20L51 18C50 32 51 44 58 50C66 54 72 52 80 52C94 52 98 64 93 72C78 74 66 78 52 80H12C7 68 16 58 16 46Z")
    joust-shape("straw", "M11 12Q32 14 54 8L54 21Q34 28 12 24Z")
    svg-path("M76 53Q68 62 73 74M13 62Q30 62 31 79M43 31L53 29M43 39L55 36M46 48L58 43M54 55L63 48M53 29C66 14 76 30 53 29C70 32 72 44 78 40M76 76V79M84 74V77")
    joust-shape("blush", "M22 36L35 34L37 48L23 50Z")
    svg-path("M20 43H25M33 41H39M28 32L29 37M30 47V52")
  },
  fish: {
    svg-path("M31 36V22C30 10 17 9 15 18M31 22C32 8 46 8 47 18")
    joust-disc("sea", 12, 26, 2.4) + joust-disc("sea", 50, 26, 2.4) + joust-disc("sea", 31, 6, 2.4)
    joust-shape("sea", "M3 62C3 44 16 37 32 37C52 37 58 56 70 56C76 56 78 48 77 41C68 39 63 32 64 22C72 22 78 26 81 31C84 25 90 21 98 22C98 32 94 38 87 41C90 66 72 85 40 85C16 85 3 77 3 62Z")
    joust-shape("white", "M4 67Q20 73 33 66C44 76 58 78 66 78Q56 85 40 85C20 85 7 79 4 67Z")
    svg-path("M14 71Q16 78 22 83M24 70Q27 79 34 84M31 63L35 68M44 48Q49 51 44 55M51 54Q56 57 51 61")
    joust-shape("sea", "M43 68C43 78 50 83 59 82C59 76 57 70 52 66")
    joust-disc("white", 24, 55, 5) + joust-dot(23, 55.5, 2.4)
    svg-path("M6 94q7 5 14-1q7 6 15 0q7 6 15 0q7 6 15 0q7 6 15 0q7 6 14 1")
  },
  robe: {
    joust-shape("robe", "M33 42C24 58 24 78 15 94Q26 98 34 94Q50 100 66 94Q76 98 85 94C76 78 76 58 67 42Z")
    svg-path("M36 80L34 94M64 80L66 94M50 74C46 82 53 86 49 92")
    svg-put("translate(50 0)", joust-mirrored(joust-shape("robe", "M-18 43C-28 50-33 62-30 69C-24 77-10 78 0 78V61C-8 62-14 61-16 57")))
    joust-shape("robe", "M60 2C40 4 27 22 27 40C30 50 42 52 50 56C58 52 70 50 73 40C73 28 68 18 61 13Q58 8 60 2Z")
    joust-shape("shadow", "M50 18C41 23 35 32 35 39Q40 46 50 49Q60 46 65 39C65 32 59 23 50 18Z")
    joust-disc("white", 44, 35, 4.4) + joust-disc("white", 56, 35, 4.4)
    joust-dot(45.2, 35.4, 1.5) + joust-dot(57.2, 35.4, 1.5)
  },
)

// The parts of the pictures, each about the origin. A spear's point is there, and it aims right.
#let joust-spear(length) = {
  joust-shape("leather", "M-14-1.6H-" + str(length) + "V1.6H-14Z")
  joust-shape("red", "M-19-1.6L-37-13L-33-6L-40-1.6Z")
  joust-shape("steel", "M0 0L-12-4.5L-17 0L-12 4.5Z")
}
#let joust-burst = joust-shape("gold", "M0-13L3-5L11-9L7-1L14 3L5 5L6 13L0 7L-7 12L-6 4L-14 1L-6-3L-9-11L-3-6Z")
#let joust-shield = {
  joust-shape("straw", "M-22-26Q0-21 22-26C24 2 16 20 0 30C-16 20-24 2-22-26Z")
  joust-shape("red", "M-19 5L0-13L19 5L14 16L0 2L-14 16Z")
}
#let joust-plume = {
  joust-shape("red", "M0 0C-8-14 2-28 20-24C16-22 15-20 15-19C20-19 23-16 24-12C20-14 17-13 15-12C17-10 17-7 16-5C10-10 4-7 0 0Z")
  svg-path("M0 1Q2-14 11-18")
}
#let joust-head = {
  joust-mirrored(joust-shape("skin", "M-12-2L-36-7Q-30 9-12 11Z") + svg-path("M-16 4L-25 1"))
  joust-shape("skin", "M-15-5C-18 12-10 22 0 22C10 22 18 12 15-5Z")
  joust-mirrored(joust-disc("white", -6.5, 1.5, 4) + joust-dot(-6, 1.5, 1.6))
  svg-path("M-9 14Q0 20 9 14")
  joust-shape("skin", "M-2 4C-8 13-4 17 0 17C4 17 8 13 2 4")
  joust-shape("steel", "M-15-7C-15-28 15-28 15-7Z")
  joust-shape("steel", "M-15-8H15L22-2H-22Z")
  svg-path("M0-22V-8")
}
// It faces right.
#let joust-pig = {
  svg-path("M-31-6C-42-6-42-18-36-16C-31-13-40-6-46-12")
  joust-shape("pig", "M-24 10L-35 24L-28 28L-14 16ZM22 10L35 22L29 27L12 17Z")
  joust-shape("pig", "M-16 12L-19 29H-11L-5 15ZM14 12L17 29H9L3 15Z")
  joust-shape("pig", "M-33 0C-33-15-18-21 0-21C16-21 28-16 34-7L42-6V7L33 9C26 17 14 20 0 20C-18 20-33 15-33 0Z")
  joust-shape("blush", "M42-7C47-7 47 8 42 8C38 8 38-7 42-7Z")
  joust-shape("blush", "M14-16C12-24 16-29 22-30C26-25 26-19 23-14")
  joust-dot(27, -6, 1.9) + svg-path("M33 8Q27 9 25 4")
}
#let joust-rider = {
  svg-put("translate(0 22)", joust-pig)
  joust-shape("red", "M-18 3Q-6 0 8 1L7 22L1 18L-5 23L-11 18L-17 22Z")
  joust-shape("steel", "M-13-16H3L5 6H-15Z")
  svg-put("translate(-5 -39) scale(-.7 .7)", joust-plume)
  svg-put("translate(-5 -25) scale(.72)", joust-head)
  svg-put("translate(62 -22) rotate(-14)", joust-spear(106))
  svg-put("translate(-5 1) scale(.42)", joust-shield)
}

// In a box of 140 by 90.
#let joust-pictures = (
  shield: {
    svg-put("translate(94 43) rotate(10) scale(1.3)", joust-shield)
    svg-put("translate(76 36)", joust-burst)
    svg-put("translate(78 36) rotate(-12)", joust-spear(74))
    svg-path("M8 62L34 57M18 68L38 64M130 24Q135 36 132 48")
  },
  helm: {
    svg-put("translate(90 52) rotate(14) scale(1.3)", joust-head)
    svg-put("translate(78 25)", joust-burst)
    svg-put("translate(79 25) rotate(-10)", joust-spear(74))
    svg-path("M8 48L32 44M16 55L34 52M108 12L113 5M118 21L126 16M122 31L130 30")
  },
  crest: {
    svg-put("translate(68 65)", joust-head)
    svg-put("translate(102 27) rotate(38) scale(1.15)", joust-plume)
    svg-put("translate(78 31) scale(.85)", joust-burst)
    svg-put("translate(80 31) rotate(-3)", joust-spear(76))
    svg-path("M84 15Q92 8 103 8M92 21Q96 17 101 16M6 45L26 44")
  },
  pig: {
    svg-put("translate(88 54) rotate(-6)", joust-pig)
    svg-put("translate(66 38) scale(.8)", joust-burst)
    svg-put("translate(67 39) rotate(20)", joust-spear(68))
    svg-path("M119 22L122 12M127 28L135 22M22 66H42M28 74H44")
  },
  swipe: {
    joust-shape("straw", "M22 30C50-4 112 2 130 56C108 22 62 10 22 30Z")
    svg-path("M44 34C66 24 92 32 106 50M58 44Q76 39 90 52")
    svg-put("translate(126 66) scale(.85)", joust-burst)
    svg-put("translate(128 66) rotate(-6)", joust-spear(112))
    svg-put("translate(36 58) rotate(-8) scale(.8)", joust-head)
    joust-disc("skin", 52, 74, 4.5) + joust-disc("skin", 24, 77, 4.5)
  },
  dodge: {
    svg-put("translate(134 17) rotate(-2)", joust-spear(112))
    svg-path("M4 13H40M10 30H34")
    svg-put("translate(72 52) rotate(-10)", joust-head)
    svg-put("translate(88 72) rotate(-16) scale(.55)", joust-shield)
    svg-path("M118 32Q124 42 120 54M126 34Q130 42 128 49M28 42Q22 52 27 64")
  },
)

// Thin lines vanish from a small crest, so its pen is kept from shrinking as fast.
#let joust-crest(order, size) = {
  let draw = drawing.with(width: size, weight: calc.clamp(22mm / size + 0.9, 1.6, 4.2))
  if order.crest != none { return draw(joust-crests.at(order.crest)) }
  box(width: size, height: size, {
    draw(joust-shape("straw", "M12 8Q50 16 88 8C92 54 78 82 50 96C22 82 8 54 12 8Z") + joust-shape("red", "M12 8Q50 16 88 8L89 22Q50 30 11 22Z"))
    place(center + horizon, dy: size * 0.06, text(size: calc.max(least-size, size * 0.55), weight: "bold", upper(order.short.first())))
  })
}

#let joust-picture(name, width) = drawing(
  if name != none { joust-pictures.at(name) } else {
    svg-put("translate(70 45)", joust-mirrored(svg-put("translate(52 -32) rotate(-32)", joust-spear(124))) + joust-burst)
  },
  view: (140, 90), width: width, weight: calc.clamp(20mm / width + 0.9, 1.3, 3),
)

#let joust-emblem(width) = drawing(
  svg-put("translate(50 59)", joust-rider), view: (115, 113), width: width, weight: calc.clamp(16mm / width + 1.1, 1.5, 2.4),
)
