// Weapons and shields.

#let person-haft(top, butt, half: 1.7) = paint("wood", "M" + paint-at(-half, top) + "H" + paint-at(half) + "V" + paint-at(butt) + "H" + paint-at(-half) + "Z")

#let person-arrow = paint-line("M0 22V-26") + paint("steel", "M0-35L4-25L0-27L-4-25Z") + paint("white", "M0 11L4 15V25L0 21L-4 25V15Z")

// Each weapon points up, with its grip at the origin. `pose` is that of the arm that holds it, `turn`
// its slant in degrees, and `tall` the room that it needs. One that is `short` can go in a belt.
#let person-weapons = (
  dagger: (short: true, shapes: paint("steel", "M-2.6-6L0-27L2.6-6Z") + paint("hide", "M-1.6-5H1.6V7H-1.6Z") + paint("gold", "M-5.5-7.5H5.5V-4.5H-5.5Z")),
  sword: (short: true, turn: -3, shapes: {
    paint("steel", "M-3.4-7V-50L0-59L3.4-50V-7Z") + paint-fine("M0-10V-46")
    paint("gold", "M-9.5-8.5H9.5V-4.8H-9.5Z" + paint-ring(0, 7.5, 2.9))
  }),
  axe: (short: true, turn: 5, shapes: person-haft(-52, 12) + paint("steel", "M4.5-49H-2Q-7-50-10-55Q-17-42-11-29Q-8-39-2-40H4.5Z")),
  club: (short: true, turn: -3, shapes: {
    paint("wood", "M-2 9L-2.5-12Q-5-22-7-28L-10-31L-7.5-34C-9-52 8-53 7.5-38L10.5-35L7-32Q4-22 2.5-12L2 9Z") + paint-fine("M-2-42Q-4-37-2-33M3-31L1.5-24")
  }),
  spear: (shapes: person-haft(-62, 57) + paint("steel", "M0-85Q9-69 2-62V-57H-2V-62Q-9-69 0-85Z") + paint-fine("M0-78V-64")),
  pike: (tall: 178, shapes: person-haft(-102, 57, half: 1.5) + paint("steel", "M0-115L3.2-104L1.5-101V-92H-1.5V-101L-3.2-104Z")),
  lance: (pennon: "M-1.5-75H-29L-20-69L-29-63H-1.5Z", shapes: {
    paint("wood", "M-1.3-77H1.3L3-12H-3ZM-2 0H2V40H-2Z") + paint("steel", "M0-88L3-77H-3ZM-3-15H3Q4-8 8.5-5H-8.5Q-4-8-3-15Z")
  }),
  bill: (shapes: {
    person-haft(-48, 57)
    paint("steel", "M-2-44L-2.5-49Q-8-54-5.5-64Q-5-69-11-65Q-10-78-1-76L1.5-86L4-70L4-67L12-64.5L4-61L2-44Z")
  }),
  poleaxe: (shapes: person-haft(-66, 57) + paint("steel", "M0-86L2.5-72V-68L11-64L2.5-60V-50H-2.5V-58Q-6-58-9-53Q-14-64-9-75Q-6-69-2.5-69V-72Z")),
  great-axe: (turn: 5, shapes: person-haft(-80, 56) + paint("steel", "M4-76H-2Q-9-77-13-85Q-21-67-13-50Q-10-63-2-65H4Z") + paint-fine("M-11.5-78Q-15.5-67-11.5-57")),
  maul: (shapes: person-haft(-52, 34) + paint("iron", "M-10.5-67H10.5V-51H-10.5Z") + paint-fine("M-6.5-67V-51M6.5-67V-51")),
  fork: (shapes: person-haft(-58, 57) + paint("wood", "M-2-54Q-10-58-9.5-68L-8-84L-6-68Q-6-62-1.7-62L0-85L1.7-62Q6-62 6-68L8-84L9.5-68Q10-58 2-54Z")),
  flail: (shapes: person-haft(-70, 50) + paint-line("M0-70Q-2-80-7-72") + paint("wood", "M-9-72H-4.5L-5-36H-11Z")),
  rammer: (shapes: person-haft(-62, 50) + paint("linen", "M-5-82Q-8-79-6-76Q-8-72-6-69Q-8-65-5-61H5Q8-65 6-69Q8-72 6-76Q8-79 5-82Z") + paint("wood", "M-4 47H4V57H-4Z")),
  javelin: (pose: "raise", turn: 9, shapes: person-haft(-36, 50, half: 1.2) + paint("steel", "M0-51L4.8-35L0-38L-4.8-35Z")),
  sling: (pose: "raise", shapes: paint-line("M0 0Q-9-16-5-34M0 0Q4-18 5-34") + paint-disc("robe", 0, -38, 5) + paint("leather", "M-7-35Q-8-45 0-45Q8-45 7-35Q0-42-7-35Z") + paint-fine("M11-43Q18-40 21-34M11-37Q15-35 16-31")),
  longbow: (pose: "out", shapes: paint-fine("M15-62V60") + paint("wood", "M15.5-65C-8-36-8 34 15.5 62C-2 30-2-32 15.5-65Z")),
  crossbow: (pose: ((-28, -76), (-22, -93)), shapes: {
    paint-fine("M-17-32L0-19L17-32") + paint-line("M-2-45Q-6-55 0-55Q6-55 2-45")
    paint("wood", "M-2.6-46H2.6L3.2-14L2.4 16H-2.4L-3.2-14Z") + paint("iron", "M-18-31Q0-56 18-31Q0-47-18-31Z") + paint-dot(0, -19, 1.5)
  }),
  // These two take both hands, and are drawn in their place on the body.
  great-sword: (both: (((-28, -66), (-20, -69)), ((-13, -58), (18, -60))), shapes: paint-placed((-20, -69), turn: -6, {
    paint("steel", "M-4.4-8V-68L0-80L4.4-68V-8Z") + paint-fine("M0-12V-64") + paint("hide", "M-2-6H2V16H-2Z")
    paint("gold", "M-15-12Q0-7 15-12V-7.5Q0-3-15-7.5Z" + paint-ring(0, 18, 3.4))
  })),
  handgun: (both: (((-23, -63), (-17, -71)), ((-27, -64), (-14, -56))), shapes: {
    paint("white", "M-35-95Q-43-98-39-105Q-42-114-33-115Q-30-123-23-117Q-16-114-21-107Q-18-99-27-99Q-30-93-35-95Z") + paint-fine("M-33-107Q-29-111-27-106")
    paint-placed((0, -66), turn: 31, {
      paint("wood", "M-28 0H8Q20-3 39-2V9Q22 4 8 5.5H-28Z") + svg-path("M-40-4H6V1.5H-40ZM-43-5.2H-39V2.7H-43Z", fill: if low-ink { "#000" } else { paints.shadow })
      paint-line("M12 0Q15-9 7-8M12 5Q13 11 19 11")
    })
  }),
)

// Bolts at the hip, or a bag of shot.
#let person-quiver = paint-placed((20, -42), turn: -14, {
  paint("white", "M-5.5-8V-19L-3-22L-.5-19V-8ZM.5-8V-19L3-22L5.5-19V-8Z") + paint("leather", "M-6-10H6L4.5 19H-4.5Z") + paint-fine("M-5.5-5H5.5")
})
#let person-pouch = paint("leather", "M9-50H17Q22-38 13-38Q4-38 9-50Z")

// A weapon that is not in the hand: in the belt if it is short, and else across the back.
#let person-stowed(name) = if name == "sword" {
  paint-placed((17, -53), turn: -22, {
    paint("hide", "M-2.7 0H2.7V39L0 44L-2.7 39ZM-1.5-10H1.5V0H-1.5Z") + paint("gold", "M-8-2H8V1.4H-8Z" + paint-ring(0, -11, 2.6))
  })
} else if "short" in person-weapons.at(name) {
  paint-put(if name == "dagger" { "translate(-10 -55)rotate(195)scale(.8)" } else { "translate(-19 -26)rotate(12)scale(.72)" }, person-weapons.at(name).shapes)
} else if "both" in person-weapons.at(name) {
  paint-put("translate(0 -70)rotate(30)scale(.75)translate(10 80)", person-weapons.at(name).shapes)
} else {
  paint-put("translate(4 -62)rotate(24)scale(" + if name == "pike" { ".55)" } else { ".75)" }, person-weapons.at(name).shapes)
}

// Each shield's outline about its middle, where it is held, and the size of its charge.
#let person-shields = (
  heater: ("M-16-19Q0-22 16-19C18 2 11 16 0 24C-11 16-18 2-16-19Z", (22, -58), 23),
  round: (paint-ring(0, 0, 18.5), (21, -57), 23),
  pavise: ("M-14-35H-6Q0-42 6-35H14L15.5 38H-15.5Z", (23.5, -38.5), 22),
)

// A shield about its middle, from the front or from `inside`.
#let person-shield(kind, colour, livery: none, inside: false) = {
  let (outline, _, size) = person-shields.at(kind)
  if inside { return paint("wood", outline) + paint-fine("M-8-15V14M0-18V18M8-15V14") }
  paint(colour, outline)
  if kind == "round" { paint-fine(paint-ring(0, 0, 15.5)) }
  if kind == "pavise" { paint-fine("M-5-35V-25M5-35V-25M-5 2V38M5 2V38") }
  if livery != none { livery-charge(livery, 0, (heater: -2, round: 0, pavise: -12).at(kind), size) } else { paint-disc("steel", 0, -1, 4.5) }
}

// A banner on a staff that is gripped at the origin, and whose cloth is `side` square.
#let person-standard(banner, top, side, butt) = {
  person-haft(top, butt) + paint("gold", "M0 " + paint-at(top - 6) + "l3 4-3 4-3-4z")
  svg-put("translate(1.7 " + paint-at(top + 2) + ")scale(" + repr(side / 100) + ")", fill-rule: "evenodd", {
    heraldry-cloth(banner) + svg-path("M0 0H100V100H0z", stroke-width: 170 / side)
  })
}
