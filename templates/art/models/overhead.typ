// Motifs seen from above, each about the origin.

#let model-overhead-motifs = {
  let (p, o, moved, both) = (model-path, model-disc, model-moved, model-mirrored)
  let cask(x, y) = o("beam", x, y, 4.6) + o("pale-wood", x, y, 3.6) + moved("translate(" + repr(x) + " " + repr(y) + ")", p("grain", "M-1.2-3.4V3.4M1.2-3.4V3.4"))
  let sack(place) = moved(place, p("sacking", "M-1-4L-2.2-6.3H2.2L1-4Q4-2.5 3.7 2Q3.5 5 0 5T-3.7 2Q-4-2.5-1-4Z") + p("ink", "M-1.3-4H1.3M-1.5 0Q0 2 1.5 0"))
  let rungs = p("wood", range(-12, 13, step: 4).map(x => "M" + repr(x) + "-4.5h1.1v9h-1.1Z").join()) + p("beam", "M-15-5.2H16V-3.8H-15ZM-15 3.8H16V5.2H-15Z")
  (
    // Two leaves that swing in from a doorway one inch wide.
    open-doors: both(p("mortar", "M0 0A12.7 12.7 0 0 1 8.4-11.9") + p("wood", "M12.7 0L8.4-11.9L7.2-11.5L11.5 .4Z")),
    bed: {
      p("beam", "M-15-8H15V8H-15Z") + p("hay", "M-13.8-6.8H13.8V6.8H-13.8Z") + p("linen", "M-12.5-5Q-10-5.6-7-5Q-6.2 0-7 5Q-10 5.6-12.5 5Q-13.2 0-12.5-5Z")
      p("blue", "M-4-7.3H13Q14 0 13 7.3H-4Z") + p("linen", "M-5-7.3H-1.5V7.3H-5Z") + p("ink", "M3-4Q6-2 9-3.5M2 3Q6 5 10 3")
    },
    hearth: {
      o("bedding", 0, 0, 7)
      for n in range(9) { moved("rotate(" + str(40 * n) + ")", p("stone", "M-2.2-7.8Q0-9.3 2.2-7.8Q2.6-5.4 0-5.4T-2.2-7.8Z")) }
      p("beam", "M-4.5-2.4L4.2 1.4L3.6 2.8L-5-1ZM-3.6 3.6L2.6-4.2L3.8-3.2L-2.4 4.5Z")
      p("flame", "M0 3Q-3.8 2.4-2.6-1.6L-1.4-.6Q-1.6-3 .4-4.6Q.4-2.4 1.8-1.4L2.6-2.4Q4 2.4 0 3Z")
    },
    table: {
      p("beam", "M-12-11.5H12V-8H-12ZM-12 8H12V11.5H-12Z") + p("wood", "M-14-6.5H14V6.5H-14Z") + p("grain", "M-14-2.2H14M-14 2.2H14")
      o("linen", -7, -1, 3) + o("hay", -7, -1, 1.7) + p("ink", "M3-3h3M7.5 2.5h3") + o("steel", 2.5, -3, 1.6) + o("steel", 7, 2.5, 1.6) + o("gilt", 2.5, -3, 1) + o("gilt", 7, 2.5, 1)
    },
    chest: p("wood", "M-7.5-4.5H7.5V4.5H-7.5Z") + p("grain", "M-7.5-1.5H7.5M-7.5 1.5H7.5") + p("iron", "M-4.5-4.3V4.3M4.5-4.3V4.3") + p("gilt", "M-1 2.5H1V4.8H-1Z"),
    casks: cask(-4.8, -4.2) + cask(4.8, -4.2) + cask(0, 4.2),
    sacks: sack("translate(-4 -1)rotate(-15)") + sack("translate(4 1.5)rotate(20)"),
    hay: {
      p("hay", "M-14 0L-12-3L-13.5-6.5L-9-7L-8-11L-3.5-9.5L0-12L3-9.5L8-11L9-7L13.5-6L12.2-2.5L14.5 1L11.5 3.5L12.5 8L7.5 8L5 11.5L1 9.5L-3.5 12L-6 8.5L-11.5 9L-11 4Z")
      for n in range(11) { moved("scale(1.15 .95)rotate(" + str(33 * n) + ")", p("straw", "M1.5 .5Q4 0 6 1M5.5-1Q8-1.4 10.3-.4M7 2.4L10 3.2")) }
    },
    cart: {
      p("dark", "M-14-12H0V-10H-14ZM-14 10H0V12H-14Z") + p("beam", "M-8-10H-6V10H-8ZM4-6H19V-4.6H4ZM4 4.6H19V6H4Z")
      p("beam", "M-19-8.8H6V8.8H-19Z") + p("pale-wood", "M-17.6-7.4H4.6V7.4H-17.6Z") + p("grain", "M-17.6-3.7H4.6M-17.6 0H4.6M-17.6 3.7H4.6") + sack("translate(-10 1)rotate(70)")
    },
    pews: for x in (-22, -9, 4, 17) { moved("translate(" + repr(x) + " 0)", p("wood", "M0-13H5V13H0Z") + p("beam", "M-.4-13.5H5.4V-12H-.4ZM-.4 12H5.4V13.5H-.4Z") + p("grain", "M2.5-12V12")) },
    font: p("dressed", "M-2.7-6.5H2.7L6.5-2.7V2.7L2.7 6.5H-2.7L-6.5 2.7V-2.7Z") + o("glass", 0, 0, 4.3) + o("ripple", 0, 0, 2),
    altar: {
      p("linen", "M-15-7H15V7H-15Z") + p("red", "M-5.5-7H5.5V8.2H-5.5Z") + p("gilt", "M-.9-5.5H.9V-2.8H3.6V-1H.9V5.8H-.9V-1H-3.6V-2.8H-.9Z")
      both(o("gilt", 10.4, 0, 2.1) + o("linen", 10.4, 0, 0.9))
    },
    arms: {
      p("beam", "M-10-6H-8V6H-10ZM4-6H6V6H4Z")
      for y in (-4, 0, 4) { moved("translate(0 " + repr(y) + ")", p("wood", "M-15-.5H10V.5H-15Z") + p("steel", "M8.5 0Q11-2.4 15 0Q11 2.4 8.5 0Z")) }
      o("red", -2, 0, 5.2) + o("steel", -2, 0, 1.6)
    },
    ladder: rungs,
    hatch: p("beam", "M-17-6.5H17V6.5H-17Z") + p("dark", "M-15.5-5.4H16V5.4H-15.5Z") + rungs,
    trapdoor: p("beam", "M-11-11H11V11H-11Z") + p("wood", "M-9-9H9V9H-9Z") + p("grain", "M-4.5-9V9M0-9V9M4.5-9V9") + p("iron", "M-10-5.5H3M-10 5.5H3") + o("iron", 6, 0, 1.6),
    reeds: p("grass", "M-1 2Q-1.5-1-3.5-2.5M0 2V-3M1 2Q1.5 0 3.5-1.5M.5 2L1.8-2") + p("beam", "M-.45-4H.45V-1.5H-.45Z"),
    stepping-stone: {
      p("ripple", "M-8.5-2Q-9 4-4 6.8M3 7.2Q8 5.5 8.8 1") + p("stone-dark", "M-6.8-1.5L-3.5-5L2-5.5L6.4-2.4L6.8 2L2.4 5.4L-4.4 4.4Z")
      p("stone", "M-6.8-1.5L-3.5-5L2-5.5L6.4-2.4L4.4 1L1 2.8L-3.6 1.8Z") + p("mortar", "M1 2.8L2.4 5.4M-3.6 1.8L-4.4 4.4M-1-5.2L0-2.6L-1.2-1")
    },
    daisies: for (x, y) in ((0, 0), (4, 2), (-2, 4)) { o("pebble", x, y, 1.1) + o("gilt", x, y, 0.4) },
    cabbage: p("leaves", "M0-4.5Q5-7 4.4-1.4Q8 3 2.7 3.7Q0 8.5-2.7 3.7Q-8 3-4.4-1.4Q-5-7 0-4.5Z") + o("leaves-pale", 0, 0, 2.9) + p("grass", "M-2.4 1Q0-2 2-1.8M0 2.7Q0 0 1-1"),
    apples: for (x, y) in ((-6, -5), (4, -7), (8, 2), (-1, 1), (-7, 5), (2, 8)) { o("red", x, y, 1.2) },
    grave: p("earth", "M-5-4Q0-7 5-4V11Q0 14-5 11Z") + p("mortar", "M-5-2V11Q0 14 5 11V-2") + p("stone-dark", "M-1.3-13H1.3V-9.5H4.6V-7H1.3V0H-1.3V-7H-4.6V-9.5H-1.3Z"),
    well-head: {
      o("stone", 0, 0, 15) + for n in range(6) { moved("rotate(" + str(30 * n) + ")", p("ink", "M-15 0H15")) }
      o("blue", 0, 0, 10) + o("ripple", 0, 0, 6.5) + p("beam", "M-17-1.3H17V1.3H-17Z") + p("sacking", "M-3.5-2H3.5V2H-3.5Z")
    },
    shield: p("livery", model-shield),
  )
}
