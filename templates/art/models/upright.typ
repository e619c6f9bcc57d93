// Motifs seen from the side. The origin is on the ground under a door or anything that stands, and
// in the middle of a window or anything that hangs.

#let model-shield = "M-10-10Q0-12.5 10-10V0Q10 9 0 13.5Q-10 9-10 0Z"

#let model-upright-motifs = {
  let (p, o, moved, both) = (model-path, model-disc, model-moved, model-mirrored)
  let spokes = range(4).map(n => moved("rotate(" + str(45 * n + 10) + ")", p("wood", "M-7-.4H7V.4H-7Z"))).join()
  (
    plank-door: {
      p("beam", "M-12.7 0V-30H12.7V0Z") + p("wood", "M-10 0V-28H10V0Z") + p("grain", "M-6 0V-28M-2 0V-28M2 0V-28M6 0V-28")
      p("pale-wood", "M-9-7L6.5-21H9.5L-6-7Z") + p("pale-wood", "M-10-23.5H10V-21H-10ZM-10-7H10V-4.5H-10Z")
      p("beam", "M-14-28.5V-31.5H14V-28.5Z") + o("iron", 7.4, -14, 1)
    },
    shuttered-window: {
      p("dark", "M-4.5-4.5H4.5V4.5H-4.5Z") + p("pale-wood", "M-2-4.5H-1V4.5H-2ZM1-4.5H2V4.5H1Z")
      both(p("wood", "M4.5-4.8H9.5V4.8H4.5Z") + p("ink", "M7-4.8V4.8M4.5-2.8H9.5M4.5 2.8H9.5"))
      p("beam", "M-6-6.2H6V-4.5H-6ZM-6 4.5H6V6.2H-6Z")
    },
    wattle: {
      p("sacking", "M-6-2L-4-5L0-4.2L3-5.5L6-2.5L5.2 1L6 3.6L2 5L-2 4L-5.5 4.6L-4.8 1Z")
      p("rod", "M-2.4-4.3V4M2.4-5V4.7")
      p("grain", "M-5-2.6q2.6-1.2 5 0t5.5 0M-5.4-1q2.6 1.2 5.4 0t5.4 0M-4.8 .7q2.4-1.2 4.8 0t5.2 0M-5 2.4q2.6 1.2 5 0t5.5 0")
    },
    firewood: for (x, y) in ((-6, 2), (-2, 2), (2, 2), (6, 2), (-4, 5.5), (0, 5.5), (4, 5.5), (-2, 9), (2, 9)) {
      o("pale-wood", x, -y, 2) + o("grain", x, -y, 0.8)
    },
    pail: p("wood", "M-3 0L-3.8-7H3.8L3 0Z") + p("ink", "M-3.2-1.6H3.2M-3.6-5.4H3.6M-1-7V0M1.2-7V0M-3.8-7Q0-14 3.8-7"),
    barn-doors: {
      p("beam", "M-20.3 0V-41H20.3V0Z")
      both({
        p("wood", "M0 0V-38H17.8V0Z") + p("grain", "M4.5 0V-38M9 0V-38M13.5 0V-38")
        p("linen", "M1-3L14.5-36H17L3.5-3Z") + p("linen", "M17-3L3.5-36H1L14.5-3Z")
        p("linen", "M0-38H17.8V-35.5H0ZM0-3H17.8V-.5H0Z") + p("iron", "M19.5-32H14M19.5-7H14")
      })
      p("beam", "M-6-20.5H6V-18.3H-6Z")
    },
    hay-loft: {
      p("beam", "M-8.5-8H8.5V8H-8.5Z") + p("dark", "M-6.7-6.2H6.7V6.5H-6.7Z")
      p("hay", "M-6.7 6V1Q-4-3 0-1.5T6.7 0V6L7.5 10L5 8L4 11.5L2 8.5L0 12L-1.5 8.5L-4 11L-5 8L-7.5 9.5Z")
      p("straw", "M-4 1L-4.6 7M-1.5 0L-1.2 6M1.5 1L1 7.5M4 1.5L4.6 6.5")
    },
    vent: p("dark", "M-1.2-5H1.2V5H-1.2Z") + p("beam", "M-2.6-6.4H2.6V-5H-2.6ZM-2.6 5H2.6V6.4H-2.6Z"),
    wheel: moved("translate(0 -8.2)", {
      spokes + "<path fill-rule='evenodd' d='M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0M-6.4 0a6.4 6.4 0 1 0 12.8 0a6.4 6.4 0 1 0-12.8 0'" + model-paints.beam + "/>"
      o("beam", 0, 0, 1.7) + o("dark", 0, 0, 0.5)
    }),
    fork: moved("rotate(7)", p("pale-wood", "M-2 0V-22H-1V0Z") + p("iron", "M-4-29Q-4.4-22-1.5-22T1-29M-1.5-22V-29.5")),
    haycock: {
      p("hay", "M-8.5 0Q-9-9-5-14Q-2-18 0-18.5Q2-18 5-14Q9-9 8.5 0Z")
      p("straw", "M0-17V-11M-2.5-15L-4.5-9M2.5-15L4.5-9M-6-7L-6.6-1M-3-8L-3.4-2M0-8V-1M3-8L3.4-2M6-7L6.6-1M-1.5-13L-2-9M1.5-13L2-9")
    },
    lattice-window: {
      p("beam", "M-7.5-7.5H7.5V7.5H-7.5Z") + p("glass", "M-6-6H6V6H-6Z")
      p("slate-line", "M-6-2L-2-6M-6 2L2-6M-6 6L6-6M-2 6L6-2M2 6L6 2M6-2L2-6M6 2L-2-6M6 6L-6-6M2 6L-6-2M-2 6L-6 2")
      p("beam", "M-.6-6H.6V6H-.6Z") + p("wood", "M-8.6 6.3H8.6V8H-8.6Z")
    },
    inn-door: {
      p("beam", "M-12.7 0V-33H12.7V0Z") + p("red", "M-10 0V-24Q-10-28 0-31Q10-28 10-24V0Z")
      p("ink", "M-5 0V-29.2M0 0V-31M5 0V-29.2") + p("iron", "M-10-22H2M-10-6H2") + o("gilt", 7.4, -14, 1.1) + p("dressed", "M-13 0V-1.5H13V0Z")
    },
    inn-sign: {
      p("iron", "M-13-13H13M-7-13V-10M7-13V-10M-13-13q-2.5 0-2-2.2M13-13q2.5 0 2-2.2")
      p("beam", "M-11.5-10.5H11.5V10.5H-11.5Z") + p("blue", "M-10-9H10V9H-10Z")
      p("gilt", "M2-3H6Q7.8-3 7.8-1V2.5Q7.8 4.8 5.5 4.8H2V3.2H5Q6.2 3.2 6.2 2V-.5Q6.2-1.4 5.2-1.4H2Z")
      p("gilt", "M-6-4.5H3L3.6 7.3H-6.6Z") + p("ink", "M-6.1-2H3.1M-6.5 5.2H3.5M-3-2V5.2M0-2V5.2")
      p("linen", "M-6.2-4q-2-2 .4-3q.8-1.8 2.8-.8q1.7-1.4 3.2 0q2.4-.6 2.6 1.2q2 1.4 0 2.7q-1.5 .5-2.6-.3q-1.5 1-3 .1q-.2 3-1.7 2.6q-1-.2-.8-2.4Z")
    },
    barrel: {
      p("wood", "M-4.2 0Q-6.6-7-4.2-14H4.2Q6.6-7 4.2 0Z") + p("grain", "M-1.5 0Q-2.3-7-1.5-14M1.5 0Q2.3-7 1.5-14")
      p("iron", "M-4.8-2.2H4.8M-5.2-4.5H5.2M-5.2-9.5H5.2M-4.8-11.8H4.8")
    },
    buttress: {
      p("dressed", "M-3.5 0V-20L-2.6-23V-42L0-47L2.6-42V-23L3.5-20V0Z") + p("limestone-dark", "M1.4-.2V-42H2.5V-23L3.4-20V-.2Z")
      p("ink", "M-3.5-5H3.5M-3.5-20H3.5M-2.6-23H2.6M-2.6-42H2.6") + p("mortar", "M-3.5-10H3.5M-3.5-15H3.5M-2.6-28H2.6M-2.6-33H2.6M-2.6-38H2.6")
    },
    lancet: {
      p("dressed", "M-6.5 16V-7Q-6.5-15 0-19.5Q6.5-15 6.5-7V16Z") + p("blue", "M-4.7 14V-7Q-4.7-13.5 0-17.2Q4.7-13.5 4.7-7V14Z")
      both(p("red", "M2.5-5L4.5-1.5L2.5 2L.5-1.5ZM2.5 6L4.5 9.5L2.5 13L.5 9.5Z") + p("gilt", "M2.5 2L4.5 4L2.5 6L.5 4Z") + p("ink", "M0-5Q.4-8 2.4-9Q4.4-8 4.7-5"))
      o("gilt", 0, -11.6, 2.1) + p("dressed", "M-.5-6H.5V14H-.5Z")
    },
    rose-window: {
      o("dressed", 0, 0, 13) + o("blue", 0, 0, 11)
      for n in range(8) { moved("rotate(" + str(45 * n) + ")", p(if calc.even(n) { "red" } else { "gilt" }, "M0-3Q-5-8 0-10.6Q5-8 0-3Z")) }
      o("dressed", 0, 0, 3.2) + o("gilt", 0, 0, 2)
    },
    cross: p("gilt", "M-1-6.5H1V-3.4H4V-1.4H1V6H-1V-1.4H-4V-3.4H-1Z"),
    church-door: {
      p("dressed", "M-12.7 0V-24Q-12.7-35 0-42Q12.7-35 12.7-24V0Z") + p("ink", "M-11 0V-24Q-11-33.7 0-39.8Q11-33.7 11-24V0")
      both(p("wood", "M0 0V-37.5Q9.3-32.4 9.3-24V0Z") + p("grain", "M3 0V-35.5M6.2 0V-32") + p("iron", "M9.3-22H3.5M5-24q2 2 0 4M9.3-7H3.5M5-9q2 2 0 4") + o("ink", 1.7, -15, 0.9))
      p("gilt", "M-1-56H1V-52.5H4.2V-50.5H1V-42H-1V-50.5H-4.2V-52.5H-1Z")
    },
    bell: {
      p("dressed", "M-11 0V-16Q-11-25 0-30.5Q11-25 11-16V0Z") + p("dark", "M-8.8-1.5V-16Q-8.8-23.5 0-28Q8.8-23.5 8.8-16V-1.5Z")
      p("wood", "M-7.7-21.5H7.7V-19.5H-7.7Z") + o("gilt", 0, -5.6, 1.4)
      p("gilt", "M-7-6.5Q-4.5-8.5-4.3-14Q-4-19.5 0-19.5T4.3-14Q4.5-8.5 7-6.5Z") + p("ink", "M-5.2-8.8H5.2")
    },
    arrow-loop: p("dressed", "M-3.5-9H3.5V-4H6V2H3.5V9H-3.5V2H-6V-4H-3.5Z") + p("dark", "M-.8-7.5H.8V-1.8H4.5V-.2H.8V7.5H-.8V-.2H-4.5V-1.8H-.8Z"),
    iron-door: {
      p("dressed", "M-12.7 0V-22A12.7 12.7 0 0 1 12.7-22V0Z")
      both(p("ink", "M9-7H12.7M9-14.5H12.7M9-22H12.7M8-26.5L11-28.4M4.5-30L6.4-33M1.4-31V-34.6"))
      p("wood", "M-9.3 0V-22A9.3 9.3 0 0 1 9.3-22V0Z")
      p("iron", "M-5.5 0V-29.3M-1.8 0V-31M1.8 0V-31M5.5 0V-29.3M-9-5H9M-9-10.5H9M-9-16H9M-9-21.5H9M-7.8-26.5H7.8")
    },
    banner: {
      p("red", "M-8 0H8V32L0 26L-8 32Z") + p("gilt", "M-8 15L0 7L8 15V20L0 12L-8 20Z")
      p("beam", "M-10-.8H10V.8H-10Z") + both(o("gilt", 10.4, 0, 1.1))
    },
    doorway: p("beam", "M-12.7 0V-30H12.7V0Z") + p("wood", "M-10.3 0V-22Q-10.3-28 0-28T10.3-22V0Z") + p("grain", "M-5 0V-27.3M0 0V-28M5 0V-27.3") + p("iron", "M-10-20H10M-10-6H10"),
    arch: {
      p("dressed", "M-12.5 0A12.5 12.5 0 0 1 12.5 0Z") + both(p("ink", "M8.7-3.6L11.5-4.8M6.7-6.7L8.8-8.8M3.6-8.7L4.8-11.5M1-9.4L1.3-12.4"))
      p("blue", "M-9.5 0A9.5 9.5 0 0 1 9.5 0Z") + p("ink", "M-7-2q1.7-1.4 3.5 0t3.5 0t3.5 0t3.5 0M-3.5-5q1.7-1.4 3.5 0t3.5 0")
    },
    stems: p("beam", "M-.7 0L-.5-3L-2.6-7H-1.6L0-4.4L1.8-7H2.8L.6-3L.8 0Z"),
    trunk: {
      p("beam", "M-8 0Q-3.6-2-3.4-9Q-3.2-16-10-25L-7-26Q-3-21-1.4-19L-1-28H2L2-19.5Q5-23 8-26L10.5-24.5Q3.4-16 3.6-9Q3.8-2 8.5 0Z")
      p("ink", "M-1.4-3V-9M1.4-6V-13M-.6-12V-16M3.5-1.5L2.4-3.5")
    },
    stook: {
      p("hay", "M-8 0L-3-10L-7.5-17Q0-21 7.5-17L3-10L8 0Z") + p("straw", "M-5.5 0L-2-10L-5-17M-2.8 0L-1-10L-2.5-18M0 0V-18M2.8 0L1-10L2.5-18M5.5 0L2-10L5-17")
      for turn in (-36, 36, -18, 18, 0) {
        moved("translate(0 -9)rotate(" + repr(turn) + ")", p("hay", "M0-6.5Q-3-10 0-14Q3-10 0-6.5Z") + p("straw", "M0-7V-13M-1.2-10.4L0-9L1.2-10.4M-1-12L0-10.8L1-12"))
      }
      p("beam", "M-3.5-11H3.5V-9H-3.5Z")
    },
    well: {
      both(p("beam", "M9-12V-29H11V-12Z")) + p("wood", "M-9-25.5H9V-23H-9Z") + p("iron", "M11-24.2H14V-20.5H15.5") + p("ink", "M-1.5-25.5V-23M0-25.5V-20.5M1.5-25.5V-23")
      p("wood", "M-2.2-14.5L-2.8-19H2.8L2.2-14.5Z") + p("ink", "M-2.8-19Q0-22.5 2.8-19")
      p("thatch-cap", "M-15-28L-9-38H9L15-28Z") + p("straw", "M-11-28L-8-35M-7-28L-5-34M-3-28L-2-35M1-28L.7-34M5-28L3.6-35M9-28L6.5-34M12-28L9-33")
      p("stone", "M-12 0V-12H12V0Z") + p("ink", "M-12-4H12M-12-8H12M-6 0V-4M1 0V-4M8 0V-4M-9-4V-8M-2-4V-8M5-4V-8M-5-8V-12M2-8V-12M8.5-8V-12") + p("dressed", "M-13-11.5V-13.7H13V-11.5Z")
    },
    signpost: p("beam", "M-1.3 0V-22H1.3V0Z") + p("wood", "M-7.5-22H7.5V-9H-7.5Z") + p("grass", "M-3 0L-4-3M-5 0L-6.5-2M3 0L4-3.4M5 0L6.5-2"),
    start: {
      both(moved("translate(0 -25)rotate(42)", p("wood", "M-.5-15H.5V18H-.5Z") + p("steel", "M0-19.5Q2.2-16 0-13.5Q-2.2-16 0-19.5Z")))
      moved("translate(0 -26)", p("livery", model-shield)) + p("grass", "M-13 0L-14-3M-11 0V-3.6M-9 0L-8-2.6M13 0L14-3M11 0V-3.6M9 0L8-2.6")
    },
  )
}
