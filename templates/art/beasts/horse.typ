// Horses from the side, facing right: at grass, saddled or barded.

// Each coat, with its mane.
#let beast-horse-coats = (
  ("#c48d5c", "#5a463a"), ("white", "robe"), ("#dcb27c", "straw"), ("steel", "#66666c"), ("#b9774c", "#e2bd8a"),
)

#let beast-horse-shapes(variant) = {
  let (coat, mane) = person-pick(beast-horse-coats, variant)
  let steps = calc.odd(variant)
  paint(mane, "M-51-78C-66-86-76-74-74-56C-73-44-76-36-80-29Q-72-29-69-34Q-69-27-72-22C-58-28-60-50-58-66Z")
  paint(coat, "M-38-52L-35-30L-25-6H-16L-25-30L-19-50Z" + if steps { "M26-58L48-44L42-27L50-23L59-47Q54-56 38-68Z" } else { "M12-50L13-28L10-6H19L22-28L26-50Z" })
  paint(coat, "M-58-66C-57-80-46-86-34-84C-20-81-6-77 12-83C20-106 32-124 50-125L56-104C46-96 46-80 43-68Q42-58 37-51L35-29Q36-25 34-22L35-6H26L26-22Q24-26 25-30L20-47C4-42-12-44-25-50Q-30-39-41-29L-41-6H-50L-51-24Q-55-30-52-34L-50-44Q-59-54-58-66Z")
  paint-solid("M-51-7H-40L-37 0H-52ZM-26-7H-15L-11 0H-25ZM25-7H36L39 0H24Z" + if steps { "M41-29L51-24L48-16L37-23Z" } else { "M9-7H20L22 0H8Z" })
  paint-fine("M-25-50Q-22-58-26-66M20-47Q16-55 19-64")
  paint(coat, "M51-124L56-137Q60-130 58-121Z")
  paint(coat, "M43-118C46-128 57-127 61-120C66-112 73-103 78-96C81-89 74-83 68-86C64-88 62-93 57-96C47-96 41-105 43-113")
  paint(mane, "M50-126C30-132 14-112 5-82Q12-82 15-88Q16-84 15-81Q23-87 24-97Q26-94 25-90Q32-97 32-107Q35-105 35-101Q40-108 41-117ZM49-126Q60-128 64-114Q55-114 49-121Z")
  paint(coat, "M44-120Q42-131 47-138Q53-131 51-122")
  paint-dot(58, -110, 1.9) + paint-dot(74, -94, 1.2)
  paint-fine("M72-86L67-91")
}

#let beast-horse(variant) = (width: 168, height: 146, front: (beast-horse-shapes(variant),))

#let beast-bridle = paint-line("M48-119L63-93M72-103L62-91M63-92C46-78 28-84 12-96")

#let beast-harness(cloth, trim, straps: true) = {
  if straps { paint(trim, "M16-76Q30-68 44-71L43-65Q28-62 14-70ZM-26-74Q-42-68-58-70V-65Q-42-63-26-68Z") }
  paint(cloth, "M-28-82Q-6-76 14-83L16-52Q-6-47-29-54Z")
  paint-fine("M-28.5-59Q-6-52 15.5-57")
  paint("wood", "M-24-79L-26-92Q-20-92-17-82H7Q9-90 14-90L13-77Q-6-70-24-79Z")
  beast-bridle
}

// Steel for the face, neck, breast and rump.
#let beast-bard(cloth) = {
  paint("steel", "M47-126C28-130 13-110 7-82L28-78Q32-100 45-110Z")
  paint-fine("M37-125L41-107M27-119L36-100M19-109L32-93M12-96L29-85")
  paint("steel", "M10-82Q28-80 46-88C49-74 50-60 52-48Q30-40 12-48ZM-22-83C-34-88-54-90-60-72L-66-46Q-44-38-22-46Z")
  paint(cloth, "M11.5-54Q30-47 51-55L52-48Q30-40 12-48ZM-64.5-53Q-44-45-22-53V-46Q-44-38-66-46Z")
  paint-disc("gold", 33, -66, 5) + paint-disc("gold", -43, -67, 5)
  paint("steel", "M47-123Q56-129 62-121L78-98L70-94Q64-102 56-102Q48-108 47-123Z")
  paint-disc("white", 57.5, -110.5, 3.6) + paint-dot(58, -110.5, 1.7)
}

// A horse with the rider that `look` describes. An `armoured` one is barded.
#let beast-mounted(look, armoured: false) = {
  let (cloth, trim) = if look.at("livery", default: none) != none { livery-paints(look.livery) } else { ("red", "gold") }
  let horse = (beast-horse-shapes(look.at("variant", default: 0)),)
  if armoured { horse.push(beast-bard(cloth)) }
  horse.push(beast-harness(cloth, trim, straps: not armoured))
  let rider = person-rider(look)
  (
    width: 168, height: 190,
    front: horse + rider.front.map(paint-placed.with((-5, -80))),
    back: horse.map(paint-flipped) + rider.back.map(paint-placed.with((5, -80))),
  )
}
