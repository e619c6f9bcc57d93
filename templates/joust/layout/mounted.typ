// A knight on his pig, as a stand-up figure.

#let joust-liveries = ("red", "sea", "gold", "leaf", "#b99ac8", "#f0a860")

// What a shield bears, so that two knights of one Order differ in black ink too.
#let joust-ordinaries = (
  "M-15 3L0-11L15 3L11 12L0 1L-11 12Z", "M-4-16H4V-5H16V3H4V18L0 21L-4 18V3H-16V-5H-4Z", "M-16-18L-7-17L15 4L11 13L-16-10Z",
  "M0-16Q8-16 16-18L16 0H-16Q-13 14 0 21Z", "M-16-7H16L15 4H-15Z",
)

// `shapes` enlarged, with the pen kept as it is.
#let joust-scaled(x, y, by, shapes) = svg-put("translate(" + paint-at(x, y) + ")scale(" + repr(by) + ")", shapes, stroke-width: 1.6 / by)

#let joust-mounted(crest, variant) = {
  let cloth = person-pick(joust-liveries, variant)
  let is-robed = crest == "robe"
  let pig = joust-scaled(-3, -0.5, 1.35, beast-pig-shapes(person-pick(("pig", "pig", "#ecc09a"), variant), runs: true))
  let rider = {
    paint(cloth, "M-28-68Q-8-74 10-70L9-34L3-39L-3-32L-9-39L-15-32L-21-39L-28-34Z")
    if is-robed {
      paint("robe", "M-20-100Q-27-80-40-58L-31-59L-30-48L-21-52L-15-42L-8-50L3-44Q8-76 2-100Z")
    } else {
      paint("goblin", "M-14-68L-3-54L-6-44H0L5-56L-2-70Z") + paint("hide", "M-8-47H2L1-42Q8-42 11-45Q12-36 2-36H-8Z")
      paint("mail", "M-20-98H2L6-66Q-9-60-24-66Z")
    }
  }
  let head = if is-robed {
    paint("robe", "M-26-152C-4-150 12-132 12-114C9-102-1-99-9-95C-18-99-28-102-31-114C-31-126-26-134-22-140Q-22-146-26-152Z")
    paint-solid("M-8-134C-17-129-24-121-24-114Q-19-105-9-102Q1-105 6-114C6-121 1-129-8-134Z")
    paint-disc("white", -14, -116, 4.6) + paint-disc("white", -3, -116, 4.6) + paint-dot(-12.5, -116, 1.6) + paint-dot(-1.5, -116, 1.6)
  } else {
    joust-scaled(-9, -111, 0.9, joust-head)
    if crest == none { joust-scaled(-9, -130, 1.2, paint-flipped(joust-plume)) } else {
      // The creatures are turned to face the foe.
      let worn = paint-put("translate(-50 -96)", joust-crests.at(crest))
      joust-scaled(-9, if crest == "fish" { -123 } else { -127 }, 0.54, if crest in ("chicken", "fish") { paint-flipped(worn) } else { worn })
    }
  }
  let arms = {
    paint(if is-robed { "robe" } else { "mail" }, "M-2-96L14-92L13-83L-2-85Z")
    paint-placed((0, -84), turn: -14, {
      paint("wood", "M-62-1.7H68V1.7H-62Z") + paint(cloth, "M63-1.7L40-17L44-9L35-8L41-1.7Z") + paint("steel", "M83 0L70-5L65 0L70 5Z")
      paint-disc("goblin", 14, 0, 4.4)
    })
    paint-placed((-12, -76), paint-put("scale(.85)", {
      paint("straw", "M-16-18Q0-14 16-18C18 2 11 14 0 21C-11 14-18 2-16-18Z") + paint(cloth, person-pick(joust-ordinaries, variant))
    }))
  }
  (width: 168, height: 184, front: (pig, rider, arms, head))
}

// Each of the `knights` and his strip of the lists, on which two start `apart` inches from each other.
#let joust-figures(part, knights, apart, height) = {
  let figures = knights.enumerate().map(((index, knight)) => joust-mounted(knight.crest, calc.rem(index, 30)) + (name: knight.name))
  let words(short) = [Start behind the line, *#inches(apart)* from the foe.] + if short > 0.1mm [
    Leave *#inches(2 * short / 1in)* between the strips.
  ]
  let strips = knights.zip(figures).enumerate().map(((index, (knight, figure))) => lists-strip(
    figure, height, joust-crest(knight, 13mm), person-pick(joust-liveries, index), apart * 0.5in, words,
  ))
  standup-sheet(part, figures, height: height, extras: strips)
}
