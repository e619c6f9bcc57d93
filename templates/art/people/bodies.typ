// Legs, trunks and arms, in each kind of armour. Every kind has a texture of its own, so that it
// can be told in black ink: plain, studded, quilted, linked or jointed.

#let person-is-plated(armour) = armour in ("partial-plate", "plate")

// The leg on the left of the page, from the hip down. `hose` is a paint.
#let person-leg(kind, hose) = {
  let leg = "M-15-46Q-16-32-14.5-24Q-15.5-16-13-6H-5.5Q-3.5-16-4-24Q-1-34 0-46Z"
  if person-is-plated(kind) {
    paint("steel", leg + "M-13.5-7Q-16-4-22-1V0H-5V-7Z") + paint("steel", "M-14-28Q-22-29-20-23Q-21-17-14-20Z" + paint-ring(-9.5, -24, 5.6))
    paint-fine("M-9.5-18V-8M-15-4.5L-12 0M-11-6L-8.5 0M-15-33Q-9-36-2.5-33")
  } else if kind == "bare" {
    paint(hose, leg.slice(0, leg.position("H")) + "Q-20-3-20 0H-5.5V-6Q-3.5-16-4-24Q-1-34 0-46Z")
  } else {
    paint(hose, leg)
    if kind == "gartered" { paint-fine("M-14.5-23L-4.5-18L-14-13L-5.5-8M-4-23L-14.5-18L-5-13L-13-8") }
    paint("hide", if kind == "booted" { "M-15.5-19H-3.5L-5-7V0H-21Q-21-4-13.5-7Z" } else { "M-13.5-7Q-21-4-21 0H-5V-7Q-9-5-13.5-7Z" })
    if kind == "booted" { paint("leather", "M-16.5-21H-2.5L-3.5-15.5H-15.5Z") }
  }
}

// Both legs. `kind` is "shod", "booted", "gartered", "bare" or an armour of plate.
#let person-legs(kind, hose, other: auto, astride: false) = {
  let leg(hose) = if astride { paint-put("matrix(1 0 -.1 1 -4.6 0)", person-leg(kind, hose)) } else { person-leg(kind, hose) }
  leg(hose) + paint-flipped(leg(if other == auto { hose } else { other }))
}

// A rider's near leg, from the hip to the stirrup, on a mount that faces right.
#let person-riding-leg(kind, hose) = {
  let plated = person-is-plated(kind)
  paint(if plated { "steel" } else { hose }, "M-10-48Q-8-36 6-27Q4-18 6-10H14Q17-20 18-29Q16-40 8-50Z")
  paint(if plated { "steel" } else { "hide" }, if plated { "M5.5-11H14Q18-7 25-5V-4H5Z" } else { "M4-22H17.5L14-11Q22-8 23-4H5Z" })
  if plated { paint-disc("steel", 13, -29, 5.6) + paint-fine("M11.5-23L10-12") }
  paint-line("M5-7H0M13-11L11-2H18Z")
}

#let person-belt(back, y: -53) = {
  paint("hide", "M-15.5 " + paint-at(y - 2) + "q15.5 3 31 0v4.5q-15.5 3-31 0z")
  if not back { paint("gold", "M-3 " + paint-at(y - 1.5) + "h6v6.5h-6z") }
}

// The trunk, from the neck to the hem. `coat` and `second` are paints.
#let person-trunk(armour, coat, second, livery: none, back: false) = {
  let (left, right) = ("M0-86L-7-86Q-15-84-18-79L-14.5-53", "L14.5-53L18-79Q15-84 7-86Z")
  let badge(y, size) = if livery != none { livery-charge(livery, 0, y, size) }
  if armour == "cloth" {
    paint(coat, left + "L-20-33Q-10-30 0-32Q10-30 20-33" + right)
    paint-fine("M-8-46L-10-36M8-46L10-36") + badge(-68, 17) + person-belt(back)
  } else if armour == "leather" {
    paint(coat, "M-15-50L-20-31Q0-27 20-31L15-50Z")
    paint("leather", left + "L-18.5-40L-12-36L-9-41L-5-35L0-40L5-35L9-41L12-36L18.5-40" + right)
    let studs = for y in (-77, -70, -63) { for x in (-11, -5.5, 5.5, 11) { paint-ring(x, y + calc.abs(x) / 5, 1.15) } }
    paint-solid(studs + (-12, -5, 5, 12).map(x => paint-ring(x, -44, 1.15)).join())
    paint-fine("M0-84V-54") + person-belt(back)
  } else if armour == "padded" {
    paint(coat, left + "L-19.5-35q3 4.5 6.5 1.5q3.2 4 6.5 .8q3.2 3.4 6.5 0q3.2 3.4 6.5 0q3.2 3.2 6.5-.8q3.5 3 6.5-1.5" + right)
    paint-wash(second, "M0-85H6.8Q14.5-83 17.1-78.8L13.7-53L18.6-35.4Q16-32.4 13-34.6Q10-31 6.5-33.8Q3-31 0-33.6Z")
    paint-fine("M0-85V-33M-6-85L-5-53L-6.5-33M6-85L5-53L6.5-33M-12-83L-10-53L-13-34M12-83L10-53L13-34")
    person-belt(back)
  } else if armour == "mail" {
    paint(coat, "M-17-42L-21-27Q0-23 21-27L17-42Z")
    paint("mail", left + "L-19.5-34Q0-30 19.5-34" + right)
    person-links((-13.2, -81, 6), (-15.4, -76.5, 7), (-13.2, -72, 6), (-15.4, -67.5, 7), (-13.2, -63, 6), (-11, -58.5, 5), (-13.2, -47.5, 6), (-15.4, -43, 7), (-17.6, -38.5, 8))
    person-belt(back)
  } else if armour == "partial-plate" {
    paint("mail", "M-16-46L-19.5-30Q0-26 19.5-30L16-46Z") + person-links((-17.6, -34, 8))
    paint(coat, left + "L-18-40q3 5 6 1q3 5 6 .5q3 4.5 6 0q3 4.5 6 0q3 4.5 6-.5q3 4 6-1" + right)
    badge(-62, 18) + paint("gold", "M-16-50q16 3 32 0l1 4.5q-17 3-34 0z")
  } else {
    paint(coat, "M-15-48L-20.5-30Q0-26 20.5-30L15-48Z")
    paint("steel", "M-14-55L-19-39Q0-34 19-39L14-55Z") + paint-fine("M-15.5-50Q0-45 15.5-50M-17-44.5Q0-40 17-44.5")
    if not back { paint("steel", "M-18.5-39.5L-4-37Q-5-30-12-26Q-19-31-18.5-39.5ZM18.5-39.5L4-37Q5-30 12-26Q19-31 18.5-39.5Z") }
    paint("steel", "M-7-86Q-15-84-18-79Q-19-64-13.5-54Q0-50 13.5-54Q19-64 18-79Q15-84 7-86Z")
    paint-fine("M0-80V-69M-15.5-59Q-4-60 0-69Q4-60 15.5-59")
    paint(coat, "M-18-79L-12-84L16-60L13-53.5Z")
  }
}

// Where the elbow and the hand are, for the arm on the left of the page.
#let person-poses = (
  hold: ((-22, -65), (-28, -58)),
  hang: ((-22, -63), (-24, -47)),
  hip: ((-29, -65), (-18, -53)),
  raise: ((-29, -76), (-29, -92)),
  out: ((-24, -69), (-33, -66)),
  chest: ((-24, -64), (-4, -68)),
)

#let person-hand(x, y, skin: "flesh") = paint-disc(skin, x, y, 4.4)

// A limb through three points, `wide` at the first and `narrow` at the last: its outline, and a
// function that gives the point at (0 to 2 along it, -1 to 1 across it).
#let person-limb(start, joint, end, wide: 5.6, narrow: 4) = {
  let normal((x0, y0), (x1, y1)) = (y0 - y1, x1 - x0).map(part => part / calc.norm(x1 - x0, y1 - y0))
  let (upper, lower) = (normal(start, joint), normal(joint, end))
  let bend = calc.max(0.6, 1 + upper.at(0) * lower.at(0) + upper.at(1) * lower.at(1))
  let mitre = upper.zip(lower).map(((a, b)) => (a + b) / bend)
  let ribs = ((start, upper, wide), (joint, mitre, (wide + narrow) / 2), (end, lower, narrow))
  let at(along, across) = {
    let index = calc.min(1, int(along))
    let (x, y) = (0, 0)
    for (rib, share) in ((index, index + 1 - along), (index + 1, along - index)) {
      let ((px, py), (nx, ny), half) = ribs.at(rib)
      x += (px + nx * half * across) * share
      y += (py + ny * half * across) * share
    }
    paint-at(x, y)
  }
  let side(across, from, to) = "L" + at(1 + from * 0.3, across) + "Q" + at(1, across) + " " + at(1 + to * 0.3, across) + "L" + at(1 + to, across)
  ("M" + at(0, 1) + side(1, -1, 1) + "L" + at(2, -1) + side(-1, 1, -1) + "A" + paint-at(wide, wide, 0, 0, 0) + " " + at(0, 1) + "Z", at)
}

// The arm on the left of the page, without its hand. `pose` is a key of `person-poses`, or like one.
#let person-arm(pose, sleeve, armour: "cloth") = {
  let (elbow, hand) = if type(pose) == str { person-poses.at(pose) } else { pose }
  let (outline, at) = person-limb((-15, -78), elbow, hand)
  let across(..alongs) = paint-fine(alongs.pos().map(along => "M" + at(along, 1) + "L" + at(along, -1)).join())
  if person-is-plated(armour) {
    paint("steel", outline) + across(0.55) + paint-disc("steel", ..elbow, 5)
    if armour == "plate" {
      paint("steel", "M-9-85Q-25-91-28-71Q-20-68-12-74Z") + paint-fine("M-26.5-77Q-19-75-11-79.5")
    } else { paint("steel", "M-11-84Q-23-85-24-73Q-17-71-13-75Z") }
  } else if armour == "mail" {
    let row(along) = "M" + at(along, 0.9) + "Q" + at(along + 0.22, 0.45) + " " + at(along, 0) + "Q" + at(along + 0.22, -0.45) + " " + at(along, -0.9)
    paint("mail", outline) + paint-fine((0, 0.27, 0.54, 0.8, 1.25).map(row).join())
  } else {
    paint(sleeve, outline)
    if armour == "padded" { across(0.1, 0.42, 0.74, 1.3) }
    if armour == "leather" { paint("leather", "M-11-85Q-23-85-25-73Q-18-71-14-75Z") }
  }
}

// A leader's cloak.
#let person-cloak(colour, back) = {
  paint(colour, "M-8-87Q-20-86-23-76Q-26-44-35-14Q-26-9-17-13Q-8-8 0-12Q8-8 17-13Q26-9 35-14Q26-44 23-76Q20-86 8-87Z")
  paint-fine(if back { "M-15-62L-17-13M15-62L17-13M0-44V-12" } else { "M-24-44L-27-16M24-44L27-16" })
}
