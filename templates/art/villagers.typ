// The people of a village. The docile smile and carry their work; the angry scowl, and shake a fist
// and a weapon; the guard is in uniform.

#let villager-moods = (
  mild: paint-dot(-4.8, 0, 1.5) + paint-dot(4.8, 0, 1.5) + paint-fine("M.4 1Q2.8 5-.8 5.2M-4.5 8Q0 12 4.5 8")
    + paint-wash("blush", paint-ring(-7.5, 5, 2.2) + paint-ring(7.5, 5, 2.2)),
  angry: paint-solid(paint-ring(-4.8, 1, 1.4) + paint-ring(4.8, 1, 1.4) + "M-9.5-5L-1-1.8L-1.5 .4L-10-2.6ZM9.5-5L1-1.8L1.5 .4L10-2.6Z")
    + paint-fine("M-3.6 11Q-3.6 5.6 0 5.6T3.6 11Q0 9.6-3.6 11Z"),
)

// Each headdress: what lies under the face, what lies over it, and the whole from behind.
#let villager-headdress(name, cloth, hair) = {
  let nape = paint(hair, "M-12.5-2C-14-20 14-20 12.5-2Q13 7 9 12L4 10L0 13L-4 10L-9 12Q-13 7-12.5-2Z")
  let fringe = paint(hair, "M-12.5 2C-17-21 17-21 12.5 2Q10-7 0-10Q-10-7-12.5 2Z")
  if name == "wimple" {
    let veil = paint("white", "M0-18C12-18 15-8 15 2Q16 12 20 20Q0 28-20 20Q-16 12-15 2C-15-8-12-18 0-18Z")
    (veil, paint("white", "M-13 2C-16-21 16-21 13 2Q9-7 0-8Q-9-7-13 2Z"), veil + paint-fine("M-6 0L-8 20M6 0L8 20M-14-6Q0-11 14-6"))
  } else if name == "plaits" {
    let plaits = paint-mirrored(paint(hair, "M-11 2q-6 3-3 7q-4 4-1 8q-3 4 1 7l-2 6h7l-2-6q4-3 1-7q3-4 0-8Z"))
    (plaits, fringe + paint-fine("M0-10V-15"), plaits + nape + paint-fine("M0-15V10"))
  } else if name == "kerchief" {
    let knot = paint(cloth, "M11-6Q19-14 23-8Q19-4 13-4Q21-2 20 4Q13 3 11-4Z")
    let curls = paint-mirrored(paint(hair, "M-11-4Q-18 3-14 7Q-17 14-8 13Z"))
    (curls, knot + paint(cloth, "M-13-1C-17-23 17-23 13-1Q0-13-13-1Z"), curls + nape + knot + paint(cloth, "M-13 0C-17-23 17-23 13 0Q6 3 0 11Q-6 3-13 0Z"))
  } else if name == "tonsure" {
    let (pate, ring) = (paint("flesh", "M-11-8C-10-22 10-22 11-8Z"), "M-13 1Q-15-7-11-11Q0-7 11-11Q15-7 13 1")
    ("", pate + paint(hair, ring + "Q10-4 7-4.5Q0-3-7-4.5Q-10-4-13 1Z"), paint("flesh", person-skull) + pate + paint(hair, ring + "Q12 9 0 9Q-12 9-13 1Z"))
  } else if name == "straw" {
    let hat = paint-placed((0, -2), person-hats.straw.over)
    ("", hat, nape + hat)
  } else if name == "cap" {
    let cap = paint(cloth, "M-13-6C-13-22 4-26 17-21Q21-16 19-11Q16-15 12-15L13-6Q0-10-13-6Z")
    ("", cap, nape + cap)
  } else {
    let crown = "M-12.5 1L-17-8L-13-9L-15-17L-8-15L-6-23L-1-17L5-23L7-15L15-17L13-9L17-8L12.5 1"
    let tufts = paint(hair, crown + "Q10-7 0-8Q-10-7-12.5 1Z")
    ("", tufts, nape + paint(hair, crown))
  }
}

// What a hand may hold, about the grip.
#let villager-things = (
  basket: {
    paint-line("M-10 14C-10-5 10-5 10 14") + paint("white", "M-9 15C-9 6-2 6-2 15ZM1 15C1 6 8 6 8 15Z")
    paint("straw", "M-12 14H12Q11 28 6 29H-6Q-11 28-12 14Z") + paint-fine("M-11 19H11M-10 24H10M-5 14L-4 29M5 14L4 29")
  },
  pail: paint-line("M-9 13C-9-4 9-4 9 13") + paint("wood", "M-10 13H10L8 33H-8Z") + paint-fine("M-9.5 18H9.5M-8.5 28H8.5M-3 18V28M3 18V28") + paint("white", "M-10 13C-8 9 8 9 10 13Q6 15 4 15Q4 20 1.5 19L1 15Q-6 15-10 13Z"),
  crook: paint("wood", "M-1.7 57V-58C-1.7-64 8-66 6-73C4-79-5-78-5-72Q-5-69-3-67L-6-65C-12-72-7-82 2-81C14-78 10-66 5-62Q1.7-59 1.7-56V57Z"),
  cross: paint("gold", "M-2 6V-16H-8V-20H-2V-27H2V-20H8V-16H2V6Z"),
  loaf: paint("#e5b877", "M-12-3C-14-18 14-18 12-3Z") + paint-fine("M-7-12L-4-7M-1-14L2-8M5-12L7-8"),
  sack: paint("linen", "M-3 3L-5-6H5L3 3C15 12 14 32 10 36H-10C-14 32-15 12-3 3Z") + paint-fine("M0 31V15M0 21L-4 16M0 21L4 16M0 27L-4 22M0 27L4 22"),
  torch: person-haft(-24, 14) + paint("gold", "M-4-27C-14-36-5-42-7-50Q-2-47-1-44Q-1-52 4-57C3-47 14-38 4-27Z") + paint("red", "M-2-27Q-5-33 1-40Q5-33 2-27Z") + paint("hide", "M-5-28H5L3-20H-3Z"),
  pan: paint("iron", "M-1.7 8V-17H1.7V8Z") + paint-disc("iron", 0, -27, 11.5) + paint-fine(paint-ring(0, -27, 8.5)),
  lantern: paint-line("M-4 9C-5-1 5-1 4 9") + paint("gold", "M-6 13H6V28H-6Z") + paint("iron", "M-8 13L-3 8H3L8 13ZM-8 28H8V31H-8Z") + paint-fine("M0 26C-5 23-1 20 0 16C1 20 5 23 0 26"),
)

// Each is (dress, its paint, headdress, hair, then each arm's pose and what it holds).
#let villager-casts = {
  let fist = (((-30, -79), (-29, -97)), none)
  (
    mild: (
      ("gown", "sea", "wimple", "#8a5a33", ("hang", "basket"), ("hang", none)),
      ("tunic", "leaf", "straw", "#8a5a33", ("hold", "crook"), ("hang", none)),
      ("gown", "blush", "plaits", "#e0b552", ("hip", none), ("hang", "pail")),
      ("habit", "leather", "tonsure", "#a87a45", (((-23, -63), (-27, -72)), "cross"), ("chest", none)),
      ("gown", "heart", "kerchief", "#4d4038", (((-23, -63), (-27, -72)), "loaf"), ("hip", none)),
      ("tunic", "sea", "cap", "#c06a35", ("hip", none), ("hang", "sack")),
    ),
    angry: (
      ("tunic", "leather", "tufts", "#c06a35", ("hold", "fork"), fist),
      ("gown", "#dd9a55", "kerchief", "#8a5a33", (((-28, -74), (-28, -90)), "pan"), fist),
      ("tunic", "moss", "cap", "#4d4038", ("raise", "club"), ("hold", "shield")),
      ("tunic", "blush", "straw", "#6b4a30", ("hold", "flail"), fist),
      ("gown", "robe", "plaits", "#c06a35", ("hold", "fork"), fist),
      ("tunic", "straw", "tufts", "#4d4038", (((-28, -70), (-29, -84)), "torch"), fist),
    ),
  )
}

#let villager-dress(dress, cloth, back, astride) = if dress == "tunic" {
  person-legs(if astride { "gartered" } else { "shod" }, "linen", astride: astride) + person-trunk("cloth", cloth, "linen", back: back)
} else {
  paint-mirrored(paint("hide", "M-12-6Q-19-3-19 0H-4V-6Z"))
  paint(cloth, "M-7-86Q-15-84-17-79L-12-57Q-21-34-24-6Q-12-2 0-5Q12-2 24-6Q21-34 12-57L17-79Q15-84 7-86Z")
  if dress == "habit" {
    paint(cloth, if back { "M-15-86Q0-90 15-86Q12-70 0-62Q-12-70-15-86Z" } else { "M-16-86Q0-92 16-86Q13-75 0-75Q-13-75-16-86Z" })
    paint-line("M-13-54Q0-50 13-54" + if not back { "M4-52Q2-38 5-24M2-38h3M3-30h3" }) + paint-fine("M-10-40L-13-8M13-36L15-8")
  } else if back {
    paint("white", "M-12.5-58H12.5V-54H-12.5ZM0-56L-8-62V-50ZM0-56L8-62V-50Z") + paint-fine("M-1-54L-4-42M1-54L4-42M-11-40L-14-8M11-40L14-8")
  } else {
    paint("white", "M-10-57H10Q14-38 15-18Q0-13-15-18Q-14-38-10-57Z") + paint-fine("M-3-77L3-72L-3-67L3-62M3-77L-3-72L3-67L-3-62M-14.5-23Q0-18 14.5-23")
  }
}

// A villager whose `mood` is "mild" or "angry".
#let villager(mood, variant) = {
  let (dress, cloth, hat, hair, ..grasps) = person-pick(villager-casts.at(mood), variant)
  let (under, over, behind) = villager-headdress(hat, if mood == "angry" { "red" } else { "linen" }, hair)
  let skin = person-pick(person-skins, calc.rem(variant, 6))
  let both(draw) = draw(..grasps.first()) + paint-flipped(draw(..grasps.last()))
  let grip(pose) = if type(pose) == str { person-poses.at(pose) } else { pose }.last()
  let side(back) = {
    let arms = both((pose, _) => person-arm(pose, cloth))
    let hands = both((pose, thing) => {
      if thing == "shield" { return paint-placed((-21, -57), person-shield("round", "wood", inside: back)) }
      if thing != none {
        paint-placed(grip(pose), if thing in villager-things { villager-things.at(thing) } else { person-weapons.at(thing).shapes })
      }
      if thing == none and mood == "angry" {
        paint-placed(grip(pose), paint-disc(skin, 0, -1, 5.6) + paint-fine("M-2-6V-2M1.5-6V-2M-8-8L-10-11M-1-10V-14M5-9L7-12"))
      } else { person-hand(..grip(pose), skin: skin) }
    })
    let neck = paint(skin, "M-5 10V17Q0 21 5 17V10Z")
    let head = paint-placed((0, -100), if back { neck + behind } else { neck + under + paint(skin, person-skull) + over + villager-moods.at(mood) })
    let body = villager-dress(dress, cloth, back, mood == "angry")
    if back { paint-flipped(hands + arms + body + head) } else { body + arms + head + hands }
  }
  (width: 84, height: 146, front: (side(false),), back: (side(true),))
}

#let villager-guard(variant) = {
  let livery = (colour: "purpure", second: "argent", charge: "tower", pattern: 0)
  let (weapon, shield, face) = person-pick((("spear", none, 3), ("sword", "heater", 0), ("spear", "heater", 7), ("club", none, 1)), variant)
  let guard = person((armour: "padded", hat: "kettle", weapon: weapon, shield: shield, livery: livery, variant: face))
  let tabard = paint("white", "M-9.5-77H9.5V-57L0-53L-9.5-57Z") + livery-charge(livery, 0, -66.5, 17, bold: true)
  let lantern = paint-placed((24, -44), villager-things.lantern)
  let (front, back) = if shield == none { (tabard + lantern, tabard + paint-flipped(lantern)) } else { (none, tabard) }
  guard + (front: guard.front + (front,), back: guard.back + (back,))
}

// For an inhabitant that house rules add, and give no look: a bundle of plunder.
#let villager-bundle(variant) = (
  width: 84, height: 68,
  front: (
    paint(person-pick(("linen", "leather"), variant), "M-6-46L-13-62Q0-58 13-62L6-46C28-36 32-8 22-1H-22C-32-8-28-36-6-46Z")
      + paint("red", "M-8-49H8V-44H-8Z") + paint-fine("M-6-40Q-14-30-15-20M6-40Q13-32 14-24"),
  ),
)
