// The pit's fighters as paper figures, one for each emblem. Each is a function of the paint of his
// side and of whether he is seen from the `back`, and gives layers from the farthest as seen from
// the front: what he `wears` behind, his `body`, and what he `holds`.

#let pit-arms(near, far, sleeve, armour: "cloth") = {
  person-arm(near, sleeve, armour: armour) + paint-flipped(person-arm(far, sleeve, armour: armour))
}
#let pit-hands(skin, ..places) = places.pos().map(at => person-hand(..at, skin: skin)).join()
#let pit-weapon(name, at, turn: 0) = paint-placed(at, person-weapons.at(name).shapes, turn: turn)
#let pit-eyes(x, y) = paint-solid(paint-ring(-x, y, 1.6) + paint-ring(x, y, 1.6))

// A ring of spikes about the origin, as path data.
#let pit-spikes(points, inner, outer) = "M" + range(2 * points).map(i => {
  let (reach, angle) = (if calc.even(i) { outer } else { inner }, 180deg * i / points)
  paint-at(reach * calc.sin(angle), -reach * calc.cos(angle))
}).join(" ") + "Z"

#let pit-chaos(cloth, back) = (
  body: {
    person-legs("plate", none, astride: true) + person-trunk("plate", cloth, none, back: back)
    paint-mirrored(paint("bone", "M-25-80L-33-91L-21-86ZM-19-86L-21-97L-13-87Z"))
    pit-arms("hold", "hold", none, armour: "plate")
    paint-mirrored(paint("bone", "M-11-104C-23-104-26-118-15-132C-18-121-16-114-9-113Z") + paint-fine("M-17-105.5L-14-114M-21-114L-16-118"))
    paint("iron", "M-13-108Q-12-118 0-120Q12-118 13-108V-88L0-80L-13-88Z")
    if back { paint-fine("M0-120V-81M-13-106Q0-102 13-106") } else {
      paint-solid("M-10.5-105L0-101L10.5-105V-100L2.4-97V-85H-2.4V-97L-10.5-100Z") + paint-fine("M0-120V-104M-7-93V-88M7-93V-88")
    }
  },
  holds: {
    paint-placed((-28, -58), person-haft(-26, 10, half: 2), turn: 4)
    paint("white", range(6).map(i => paint-ring(-27.5 - 2.2 * i + 0.3 * i * i, -87 - 4.6 * i, 2.1)).join())
    paint-placed((-30, -122), paint("steel", pit-spikes(8, 5, 11)) + paint-disc("iron", 0, 0, 6))
    pit-hands("steel", (-28, -58))
    paint-placed((21, -56), if back { person-shield("round", cloth, inside: true) } else {
      paint-disc(cloth, 0, 0, 18.5) + paint("steel", pit-spikes(8, 5, 16)) + paint-dot(0, 0, 2.6)
    })
  },
)

#let pit-empire(cloth, back) = {
  let sword = person-weapons.great-sword
  let puff = paint(cloth, "M-10-85Q-30-92-30-73Q-22-66-13-73Z") + paint-fine("M-15-83L-19-73M-20-84L-24-74")
  (
    body: {
      person-legs("shod", cloth, other: "white", astride: true)
      paint-mirrored(paint(cloth, "M-15-54Q-25-36-17-27H-4Q2-38 0-54Z") + paint-fine("M-14-46Q-17-38-14-31M-7-46V-31"))
      paint("steel", "M-7-86Q-15-84-18-79Q-19-64-14-54L-17-47Q0-42 17-47L14-54Q19-64 18-79Q15-84 7-86Z") + paint-fine("M0-82V-52M-14-54Q0-50 14-54")
      if not back { pit-arms(..sword.both, "white") } else { pit-arms(sword.both.first(), "hip", "white") }
      paint-mirrored(puff) + person-head(3, back: back)
      paint("white", "M2-116C8-132 32-132 38-112Q33-116 31-111Q28-117 23-113Q20-119 15-114Z") + paint-fine("M9-119Q22-127 32-118")
      paint(cloth, "M-19-107Q-20-119-2-120Q22-121 23-110Q18-105 13-108Q7-104 2-108Q-4-104-9-107Q-14-103-19-107Z")
    },
    holds: sword.shapes + pit-hands("flesh", (-20, -69), (-18, -60)),
  )
}

#let pit-orc(cloth, back) = (
  body: {
    person-legs("booted", "leaf", astride: true)
    paint-mirrored(paint("leaf", "M-14-86Q-32-88-32-70Q-35-62-33-54L-23-53Q-22-62-18-68Z"))
    paint(cloth, "M-17-52L-21-32L-12-36L-7-27L0-34L7-27L12-36L21-32L17-52Z")
    paint("leaf", "M-10-90Q-22-86-22-76L-16-52H16L22-76Q22-86 10-90Z")
    paint("hide", "M-21-82L-15-87L17-57L14-52Z") + person-belt(back) + paint-fine(if back { "M0-80V-58" } else { "M-15-68Q-7-63 0-68" })
    paint-mirrored(paint("leaf", "M-12-104L-24-116Q-24-98-13-93Z"))
    paint("leaf", "M-13-100C-14-118 14-118 13-100Q19-92 15-82Q0-72-15-82Q-19-92-13-100Z")
    if not back {
      paint-line("M-10.5-105L-2-101M10.5-105L2-101M-12-87Q0-90 12-87") + pit-eyes(5.6, -99.5) + paint-fine("M-3.5-93Q0-97 3.5-93")
      paint-mirrored(paint("white", "M-11.5-87Q-14-93-11-98Q-9-92-6.5-88Z"))
    }
    paint("shadow", "M-3-113Q-7-126 6-129Q2-125 9-121Q3-120 3-113Z")
  },
  holds: {
    pit-weapon("axe", (-28, -52), turn: 2)
    pit-hands("leaf", (-28, -52))
    paint-placed((22, -52), if back { person-shield("round", cloth, inside: true) } else {
      paint-disc(cloth, 0, 0, 18) + paint("white", "M-12 3L-8 11L-4 4L0 12L4 4L8 11L12 3Z") + paint-solid("M-11-10L-2-5L-8-2ZM11-10L2-5L8-2Z")
    })
  },
)

#let pit-undead(cloth, back) = {
  let bone(from, to) = paint("bone", person-limb(from, from.zip(to).map(((a, b)) => (a + b) / 2), to, wide: 2.2, narrow: 2.2).first())
  (
    body: {
      paint-mirrored({
        bone((-7, -44), (-11, -24)) + bone((-11, -24), (-11, -4)) + bone((-16, -79), (-23, -65)) + bone((-23, -65), (-28, -58))
        paint("bone", paint-ring(-11, -24, 3.6) + paint-ring(-23, -65, 3.1) + "M-8-5V0H-22Q-20-5-13-5Z")
      })
      paint("bone", "M-2.4-88H2.4V-50H-2.4Z") + paint-fine("M-2.4-55H2.4M-2.4-58H2.4")
      paint("bone", "M-4-83Q-15-83-15-73Q-15-63-10-59L0-64L10-59Q15-63 15-73Q15-83 4-83Z" + paint-ring(-16.5, -80, 3.6) + paint-ring(16.5, -80, 3.6))
      paint-mirrored(paint-solid("M-2-79Q-8-77-13-79V-76.5Q-8-74.5-2-76.5ZM-2-73.5Q-8-71.5-14-73V-70.5Q-8-69-2-71ZM-2-68.5Q-8-66-13-67L-12-64.5Q-7-64-2-66.3Z"))
      paint(cloth, "M-12-51H12L16-33L10-38L7-27L2-36L-3-25L-7-37L-15-31Z") + paint("hide", "M-13-53H13V-48.5H-13Z")
      paint("bone", "M-8-91V-85Q0-81 8-85V-91Q14-93 13.5-103C13-120-13-120-13.5-103Q-14-93-8-91Z")
      if back { paint-fine("M0-115L-2-108L2-103L-1-97M-8-91Q0-88 8-91") } else {
        paint-solid(paint-ring(-5.6, -101, 3.9) + paint-ring(5.6, -101, 3.9) + "M0-97.5L2.2-92.5H-2.2Z") + paint-fine("M-8-88.5H8M-4-91V-84M0-91V-83.5M4-91V-84M3-115L1-110L4-108")
      }
    },
    holds: {
      pit-weapon("sword", (-28, -58), turn: -3) + pit-hands("bone", (-28, -58))
      paint-placed((29, -55), paint("steel", pit-spikes(7, 5, 11.5)) + paint("iron", "M-9-10L-3-14L3-5L-4 0Z" + paint-ring(0, 0, 6.2)) + paint-fine("M-2 1V5M2 1V5"))
    },
  )
}

#let pit-skink(cloth, back) = (
  wears: paint("sea", "M2-50C10-30 26-22 31-32Q34-38 39-39C41-10 8-6-6-38Z") + paint-fine("M14-30L10-21M22-27L21-17M29-29L32-22"),
  body: {
    paint-mirrored(paint("sea", "M-2-48L-12-50Q-24-36-20-27L-15-8L-25-2L-19-2L-20 0H-6L-9-8L-12-27Q-6-32-2-40Z"))
    pit-arms(((-27, -72), (-28, -87)), "hold", "sea")
    paint("sea", "M-6-90Q-6-84-14-80L-11-46Q0-38 11-46L14-80Q6-84 7-90Z")
    if back { paint(cloth, "M0-86L3-80L0-74L3-68L0-62L3-56L0-50L-3-56L0-62L-3-68L0-74L-3-80Z") } else {
      paint("straw", "M-4-84Q-10-64-6-45Q0-41 6-45Q10-64 4-84Z") + paint-fine("M-6-76H6M-7-69H7M-7.5-62H7.5M-7.5-55H7.5")
    }
    paint(cloth, "M-8-92L-17-97L-13-103L-19-113L-10-114L-11-126L-2-121L3-132L8-119L16-122L11-106Z") + paint-fine("M-4-102L-17-112M-2-105L-10-123M2-105L3-128")
    if back { paint("sea", "M-10-98C-10-114 12-114 12-98Q10-87 1-85Q-8-87-10-98Z") + paint(cloth, "M1-110L4-104L1-98L4-92L1-86L-2-92L1-98L-2-104Z") } else {
      paint("sea", "M-9-98C-10-111 6-114 13-106L28-100Q31-95 27-92Q14-85 2-86Q-8-88-9-98Z")
      paint-disc("gold", 6, -102, 4.2) + paint-solid("M6-105.5Q8.5-102 6-98.5Q3.5-102 6-105.5Z") + paint-fine("M28-94.5Q14-91 4-94M24-99h1")
    }
  },
  holds: {
    pit-weapon("javelin", (-28, -87), turn: 3) + pit-hands("sea", (-28, -87))
    paint-placed((23, -60), {
      paint(if back { "wood" } else { cloth }, "M-13-15Q0-20 13-15Q17 8 0 21Q-17 8-13-15Z")
      if not back { paint("gold", "M0-13L7-4L0 5L-7-4ZM0 5L4 10L0 15L-4 10Z") }
    })
  },
)

#let pit-witch-elf(cloth, back) = {
  let mane = paint("white", "M0-117L6-130L10-117L22-124L19-111L30-109L21-101L28-90L19-89L22-74L10-80L0-68L-10-80L-22-74L-19-89L-24-92L-20-102L-24-110L-17-112L-19-124L-9-118L-6-130Z")
  (
    wears: mane + if back { paint-fine("M0-112V-76M-7-110Q-13-96-9-84M7-110Q13-96 9-84") },
    body: {
      paint-mirrored({
        paint("flesh", "M-11-50Q-14-36-12-24H-4Q-2-36-1-50Z") + paint("shadow", "M-13-25L-8-31L-3.5-25Q-4-14-6-7V0H-18Q-16-4-11-7Q-14-16-13-25Z")
        paint("flesh", person-limb((-12, -79), (-21, -67), (-28, -62), wide: 3.8, narrow: 2.8).first())
      })
      paint("flesh", "M-3.5-90V-85L-13-82L-8-60L-12-50H12L8-60L13-82L3.5-85V-90Z")
      paint(cloth, "M-12.5-77Q-6-82 0-75Q6-82 12.5-77L8-60L16-38L7-42L0-22L-7-42L-16-38L-8-60Z") + paint("gold", "M-9-60L0-57L9-60L10-56L0-51L-10-56Z")
      paint-mirrored(paint("flesh", "M-9-102L-21-110Q-17-97-9-95Z"))
      if not back {
        paint("flesh", "M-10-103C-10-115 10-115 10-103Q10-92 0-86Q-10-92-10-103Z") + paint("gold", "M-10-105L-9-111L-4-110L0-119L4-110L9-111L10-105L0-107Z")
        paint-solid("M-8.5-102.5Q-3-103-2-99Q-7-97.5-8.5-102.5ZM8.5-102.5Q3-103 2-99Q7-97.5 8.5-102.5ZM-3-92Q0-94 3-92Q0-89.5-3-92Z")
      }
    },
    holds: {
      pit-weapon("spear", (-30, -60))
      paint("white", "M28-62Q41-40 39-14Q27-8 14-14Q16-40 28-62Z")
      paint-fine("M25-56L36-42M21-47L39-26M18-37L37-13M15-26L27-11M31-56L19-42M35-47L15-24M38-37L16-13M39-26L27-11")
      paint-solid(((14, -12), (22, -9), (31, -9), (38.5, -12)).map(at => paint-ring(..at, 2.2)).join())
      paint("flesh", paint-ring(-29.5, -61, 3.6) + paint-ring(28, -62, 3.6))
    },
  )
}

#let pit-troll-slayer(cloth, back) = {
  let ginger = "#e98a3a"
  (
    body: {
      paint-mirrored({
        paint(cloth, "M-18-32Q-23-18-18-9H-4Q-1-18 0-32Z") + paint-fine("M-13-28V-10M-7-28V-10") + paint("hide", "M-18-10Q-25-6-25 0H-4V-10Z")
        paint("flesh", person-limb((-17, -55), (-26, -43), (-29, -42), wide: 7, narrow: 5).first()) + paint-fine("M-24-53q3-4 5 0t-3 3")
      })
      paint("flesh", "M-8-64Q-21-62-21-52L-18-32H18L21-52Q21-62 8-64Z") + paint("hide", "M-19-35Q0-31 19-35V-28Q0-24-19-28Z")
      paint(ginger, "M-5-84L-13-104L-7-101L-8-115L-3-109L0-122L3-109L8-115L7-101L13-104L5-84Z") + paint-fine("M0-106V-88")
      paint("flesh", paint-ring(-13, -72, 3) + paint-ring(13, -72, 3)) + paint("flesh", "M-12.5-74C-13-91 13-91 12.5-74Q12-60 0-60Q-12-60-12.5-74Z")
      if back { paint(ginger, "M-4-87H4L3-68L0-58L-3-68Z") + paint-fine("M0-54V-36M-13-52q4-6 8 0t-5 4M13-52q-4-6-8 0t5 4") } else {
        paint(ginger, "M-12.5-72Q-6-66 0-68Q6-66 12.5-72Q19-56 12-42L8-46L5-33L0-24L-5-33L-8-46L-12-42Q-19-56-12.5-72Z") + paint-fine("M-8-57V-47M8-57V-47M0-56V-32")
        paint(ginger, "M0-70Q-8-71-12-60Q-4-61 0-65Q4-61 12-60Q8-71 0-70Z") + paint-disc("flesh", 0, -71, 3.2)
        pit-eyes(5.6, -75.5) + paint-line("M-9.5-80.5L-2.5-78M9.5-80.5L2.5-78")
      }
    },
    holds: paint-mirrored(pit-weapon("axe", (-28, -42), turn: 6) + pit-hands("flesh", (-28, -42))),
  )
}

#let pit-ogre(cloth, back) = (
  width: 96,
  body: {
    paint-mirrored({
      paint(cloth, "M-27-50Q-33-28-25-13H-7Q-1-28 0-50Z") + paint("hide", "M-25-15Q-35-8-35 0H-6V-15Z") + paint-fine("M-25-10H-6")
      paint("tan", person-limb((-25, -106), (-37, -86), (-36, -68), wide: 10.5, narrow: 6.5).first()) + paint("iron", "M-44-80H-28.5L-29-72H-43.5Z")
    })
    paint("tan", "M-12-122Q-28-118-28-102Q-26-94-28-86C-39-62-28-42 0-42C28-42 39-62 28-86Q26-94 28-102Q28-118 12-122Z")
    paint("hide", "M-32-68Q0-58 32-68L29-55Q0-44-29-55Z")
    if back { paint-fine("M0-110V-70M-18-104Q-8-98-12-88M18-104Q8-98 12-88") } else {
      paint-fine("M-22-95Q-10-86 0-94Q10-86 22-95") + paint-disc("steel", 0, -62, 17) + paint("iron", paint-ring(0, -62, 11)) + paint-placed((0, -62), paint("bone", pit-spikes(4, 3, 8.5)))
    }
    paint("tan", paint-ring(-13.5, -127, 3.2) + paint-ring(13.5, -127, 3.2)) + paint("tan", "M-12-130C-12-146 12-146 12-130Q18-118 13-111Q0-103-13-111Q-18-118-12-130Z")
    if back { paint-fine("M-9-119Q0-115 9-119M-10-114Q0-110 10-114") } else {
      pit-eyes(5, -129) + paint-line("M-9-133.5Q0-130 9-133.5M-9-115Q0-119 9-115") + paint-fine("M-2-127Q-6-121 0-121Q6-121 2-127") + paint-mirrored(paint("white", "M-9-115.5L-8-121.5L-4.5-117Z"))
    }
    paint-disc("tan", 36, -65, 7.5)
  },
  holds: {
    paint-placed((-35, -66), turn: 2, {
      paint("steel", "M-6-70L-12.5-73L-7-63ZM7-66L15-66L7-59ZM-6-52L-12-50L-5-46ZM6-50L13-46L5-43Z")
      paint("wood", "M-3 16L-3.5-18Q-8-46-8-68C-8-86 9-86 9-68Q8-46 3.5-18L3 16Z") + paint-fine("M-2-72Q-4-62-2-54M3-50L1-36")
    })
    paint-disc("tan", -35, -65, 7.5) + paint-fine("M-42-67H-35M-42-63H-35")
  },
)

#let pit-fighter-kinds = (
  flail: pit-chaos, greatsword: pit-empire, axe: pit-orc, skull: pit-undead, javelin: pit-skink,
  net: pit-witch-elf, axes: pit-troll-slayer, club: pit-ogre,
)

// A Pit King's crown, in the corner where others have their side's charge.
#let pit-fighter-crown(width) = paint-placed((width / 2 - 14, -141), {
  paint("gold", "M-9 8L-11-6L-5 0L0-9L5 0L11-6L9 8Z") + paint-fine("M-9 4.5H9")
})

// A fighter's drawing. One of a kind with no figure of its own is a swordsman.
#let pit-fighter(emblem, livery, king: false) = {
  let cloth = livery-paints(livery).first()
  let art = if emblem not in pit-fighter-kinds.keys() { person((armour: "leather", weapon: "sword", livery: livery)) } else {
    let (front, rear) = (false, true).map(back => pit-fighter-kinds.at(emblem)(cloth, back))
    let (behind, wears) = (front, rear).map(side => side.at("wears", default: ""))
    (
      width: front.at("width", default: 84), height: 153, front: (behind, front.body, front.holds),
      back: (rear.holds, rear.body, wears).filter(layer => layer != "").map(paint-flipped),
    )
  }
  if king {
    art.front.push(pit-fighter-crown(art.width))
    art.back.push(paint-flipped(pit-fighter-crown(art.width)))
  }
  art + (badge: not king)
}

#let pit-standups(part, fighters, height) = standup-sheet(
  part, height: height, title: "The fighters", note: "The arrowhead shows his facing.",
  fighters.map(one => pit-fighter(one.emblem, one.livery, king: one.king) + one.base + (livery: one.livery, facing: true)),
)
