// Heads and what is worn on them. Each is drawn about the point between the eyes.

#let person-skins = ("flesh", "flesh", "tan", "flesh", "#c99468")
#let person-hairs = ("#8a5a33", "#e0b552", "#4d4038", "#c06a35", "#cfcac2", "#6b4a30", "#a87a45")

#let person-pick(options, variant) = options.at(calc.rem-euclid(variant, options.len()))

// Rows of mail. Each is (x, y, links), from its left end.
#let person-links(..rows) = paint-fine(rows.pos().map(((x, y, links)) => "M" + paint-at(x, y) + "q2.2 4 4.4 0" * links).join())

#let person-skull = "M-11.5-3C-11.5-17 11.5-17 11.5-3V2C11.5 10 6 14 0 14C-6 14-11.5 10-11.5 2Z"

#let person-face(variant) = {
  let hair = person-pick(person-hairs, variant)
  paint(person-pick(person-skins, variant), person-skull)
  let moustache = paint(hair, "M0 5.5Q-5 3.5-8.5 10Q-3 10 0 7.5Q3 10 8.5 10Q5 3.5 0 5.5Z")
  person-pick((
    paint-fine("M-3.5 8.5Q0 10.5 3.5 8.5"),
    paint(hair, "M-11 6Q-7 12.5 0 12Q7 12.5 11 6Q12 14 7 18L4 17.5L0 22L-4 17.5L-7 18Q-12 14-11 6Z") + paint-fine("M-2.8 8.6H2.8"),
    paint-fine("M-3 9.3Q0 8 3.5 9"),
    moustache,
    paint-fine("M-3.5 9H2Q4 8.6 4.5 7.4"),
    paint(hair, "M-5 11Q0 9 5 11L0 20Z") + moustache,
  ), variant)
  paint-solid(paint-ring(-4.8, 0, 1.5) + paint-ring(4.8, 0, 1.5))
  paint-fine("M.4 1Q2.8 5-.8 5.2")
}

#let person-coif = paint("mail", "M-14-5C-14-20 14-20 14-5V8Q15 14 21 18Q14 27 0 27Q-14 27-21 18Q-15 14-14 8Z")
#let person-coif-links = person-links((-15.4, 16.5, 7), (-11, 21, 5))
#let person-coif-back = person-links((-13.2, 3, 6), (-11, 7.5, 5), (-13.2, 12, 6))

// Each hat: what lies `under` the face and `over` it; and from behind, `back` if that differs from
// `over`. A hat that is `closed` shows no face, and one that is `hooded` no hair. In them, CLOTH
// stands for the wearer's colour and HAIR for his hair's. `top` is where a plume is fixed.
#let person-hats = {
  let (cloth, hair) = ("CLOTH", "HAIR").map(name => d => "<path d='" + d + "' fill='" + name + "'/>")
  let mailed = (under: person-coif + person-coif-links, hooded: true)
  let cone = paint("steel", "M-13.5-4C-13-14-6-20 0-25C6-20 13-14 13.5-4Z") + paint("iron", "M-14-8H14V-3.6H-14Z") + paint-fine("M0-24V-8")
  let bascinet = "M-14 9V-4C-14-14-7-21 0-27C7-21 14-14 14-4V9"
  let sallet = "M-19 8Q-14 2-14-6C-14-23 14-23 14-6Q14 2 19 8"
  let bevor = paint("steel", "M-12 4H12Q12 13 9 15L14 20Q0 26-14 20L-9 15Q-12 13-12 4Z")
  let armet = paint("steel", "M-9 13L-14 20Q0 26 14 20L9 13Z") + paint("steel", "M-14-3C-14-23 14-23 14-3C14 8 9 15 0 17C-9 15-14 8-14-3Z")
  let hood = cloth("M0-19C10-19 15-10 15 0Q15 8 13 12Q19 15 22 22L15 22L13 28L6 25L0 31L-6 25L-13 28L-15 22L-22 22Q-19 15-13 12Q-15 8-15 0C-15-10-10-19 0-19Z")
  (
    bare: (over: hair("M-12.5 1C-18-22 18-22 12.5 1Q10-3 9-7Q3-4 0-8Q-4-4-9-7Q-10-3-12.5 1Z"), top: -15),
    shaggy: (
      under: hair("M-12-6Q-19 6-16 14L-8 12H8L16 14Q19 6 12-6Z"),
      over: hair("M-13 2C-18-22 18-22 13 2Q9-4 2-9Q-6-3-13 2Z"), top: -15,
    ),
    cap: (over: cloth("M-12-8C-12-22 4-25 15-21Q11-16 12-8Z") + cloth("M-14-4Q0-8 14-4L13.5-10Q0-13-13.5-10Z"), top: -20),
    hood: (
      under: hood, hooded: true, top: -18,
      over: cloth("M-13-1C-14-20 14-20 13-1Q8-8 0-9Q-8-8-13-1Z"),
      back: cloth("M-5-10Q-6 8 2 16Q7 24 3 34Q12 26 8 13Q4 4 5-10") + paint-fine("M-13 12Q-7 15-1 14"),
    ),
    straw: (over: paint("straw", "M-23-3Q-16-9-10-10C-9-22 9-22 10-10Q16-9 23-3Q0-8-23-3Z") + paint-fine("M-10-10Q0-12 10-10M-4-18L-5-13M3-18L4-13"), top: -18),
    fur: (over: cloth("M-11-9Q-8-20 0-27Q8-20 11-9Z") + paint("hide", "M-14-3Q-18-7-14-11Q-11-15-7-12Q-3-15 0-12Q3-15 7-12Q11-15 14-11Q18-7 14-3Q10-3 7-5Q3-3 0-5Q-3-3-7-5Q-10-3-14-3Z"), top: -22),
    leather: (
      over: paint("leather", "M-13.5 8V-4C-13.5-22 13.5-22 13.5-4V8L9.5 6V-5H-9.5V6Z") + paint-fine("M0-17V-5M-13-8Q0-11 13-8"),
      back: paint("leather", "M-13.5 8V-4C-13.5-22 13.5-22 13.5-4V8Q0 12-13.5 8Z") + paint-fine("M0-17V10M-13-8Q0-5 13-8"), top: -17,
    ),
    kettle: (over: paint("steel", "M-12-9C-12-25 12-25 12-9Z") + paint("steel", "M-12-10H12L22-2.5Q0-6-22-2.5Z") + paint-fine("M0-21V-10"), top: -20),
    skull: (
      over: paint("steel", "M-13-4C-13-23 13-23 13-4Z") + paint("steel", paint-ring(-13, 1, 4.2) + paint-ring(13, 1, 4.2)) + paint-fine("M0-18V-8M-12.5-8H12.5"),
      top: -18,
    ),
    sallet: (over: paint("steel", sallet + "L11 7V-5.5Q0-8-11-5.5V7Z") + paint-fine("M0-18V-7"), back: paint("steel", sallet + "Q0 16-19 8Z") + paint-fine("M0-18V11"), top: -18),
    nasal: mailed + (over: cone + paint("iron", "M-1.5-4H1.5V5H-1.5Z"), back: person-coif-back + cone, top: -23),
    coif: mailed + (over: paint("steel", "M-14-4C-14-24 14-24 14-4Z") + paint-fine("M0-19V-8M-13.5-8H13.5"), nape: person-coif-back, top: -18),
    mailed-kettle: mailed + (over: paint("steel", "M-12-9Q-10-19 0-24Q10-19 12-9Z") + paint("steel", "M-12-10H12L21-2.5Q0-6-21-2.5Z"), nape: person-coif-back, top: -22),
    bascinet: mailed + (
      over: paint("steel", bascinet + "L10.5 8V-5Q5-7 0-9Q-5-7-10.5-5V8Z") + paint-fine("M0-25V-9"), top: -24,
      back: paint("steel", bascinet + "Q0 13-14 9Z") + paint-fine("M0-25V10"),
    ),
    visored: (
      closed: true, top: -18,
      over: bevor + paint("steel", sallet + "Q8 5 0 8Q-8 5-19 8Z") + paint-solid("M-11-3.4H11V.2H-11Z") + paint-fine("M0-18V-7M-13-6Q0-9 13-6M0 8V22M-9 15Q0 18 9 15"),
      back: bevor + paint("steel", sallet + "Q0 20-19 8Z") + paint-fine("M0-18V13M-15 2Q0 9 15 2"),
    ),
    armet: (
      closed: true, top: -18,
      over: armet + paint("steel", "M-14-5Q0-10 14-5Q12 7 0 12Q-12 7-14-5Z") + paint-solid("M-11-3.5L-1.2-4V-.4L-10-.4ZM11-3.5L1.2-4V-.4L10-.4Z") + paint-fine("M0-18V12M-7 3V5.5M-3.5 3.5V7.5M7 3V5.5M3.5 3.5V7.5"),
      back: armet + paint-fine("M0-18V16") + paint-disc("steel", 0, 8, 4),
    ),
  )
}

// A head whose hood or cap is still CLOTH, so that all sides share it.
#let person-undyed-head(variant, hat, back) = {
  let (worn, hair) = (person-hats.at(hat), person-pick(person-hairs, variant))
  let shapes = {
    worn.at("under", default: "")
    if "closed" not in worn {
      if "hooded" not in worn {
        paint(person-pick(person-skins, variant), "M-5 10V17Q0 21 5 17V10Z" + paint-ring(-12, 2, 2.6) + paint-ring(12, 2, 2.6))
        if back { paint(hair, "M-12-3C-12-17 12-17 12-3Q13 7 9 12L4 10L0 13L-4 10L-9 12Q-13 7-12-3Z") }
      }
      if not back { person-face(variant) } else { worn.at("nape", default: "") }
    }
    if not back { worn.over } else if "back" in worn { worn.back } else if "HAIR" not in worn.over { worn.over } else {
      paint(hair, "M-12.5 1C-18-22 18-22 12.5 1") + paint-fine("M-4-8Q-6 0-4 6M4-8Q6 0 4 6")
    }
  }
  let tilt = person-pick((0, -4, 3, 0, 4), variant)
  paint-put("translate(0 -100)rotate(" + repr(tilt) + " 0 14)", shapes.replace("HAIR", paint-fill(hair)))
}

// A head in its place on the shoulders. `cloth` is the paint of a hood or cap.
#let person-head(variant, hat: "bare", back: false, cloth: "moss") = person-undyed-head(variant, hat, back).replace("CLOTH", paint-fill(cloth))

// A leader's three feathers, on a gold circlet.
#let person-plumes(hat, (first, second)) = paint-placed((0, -100 + person-hats.at(hat).top), {
  paint-mirrored(paint(first, "M0 1C-2-14-12-22-22-15Q-26-11-24-5Q-21-9-18-8Q-17-4-13-5Q-9-5-4 1Z") + paint-fine("M-2-1Q-8-13-18-13"))
  paint(second, "M-2 1C-9-8-9-22 0-27C9-22 9-8 2 1Z") + paint-fine("M0 0V-20")
  paint("gold", "M-7 4L-8-4L-3.5-1L0-6L3.5-1L8-4L7 4Q0 2-7 4Z")
})
