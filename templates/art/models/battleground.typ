// A battlefield's motifs. Those that stand have their origin on the ground, and the rest in the middle.

#let model-battle-motifs = {
  let (p, o, moved) = (model-path, model-disc, model-moved)
  let wheel(x, r) = moved("translate(" + repr(x) + " " + repr(-r - 0.4) + ")scale(" + repr(r / 8) + ")translate(0 8.2)", model-upright-motifs.wheel)
  let wagon = {
    p("beam", "M28-19L49-14.5L48.6-12.8L27-17Z") + p("wood", "M24-17L48-9.5L47.4-7.8L23-15Z")
    p("linen", "M-44-28L-47-45Q-47-51-39-50.5Q-27-48-16-50.5Q-4-48 8-50.5Q18-48 27-51Q35-51 34-45L30-28Z")
    p("mortar", "M-35-28Q-39-40-38-50.3M-16-28V-50.3M6-28Q8-40 8-50.3M22-28Q27-40 27-50.8M-31-47q5 2 10 0M12-47q5 2 10 0")
    p("wood", "M-45-29H31L28-15H-42Z") + p("grain", "M-44-24.4H30M-43-19.7H29")
    for x in (-41, -24, -8, 8, 25) { moved("translate(" + repr(x) + " 0)", p("beam", "M-1-31H1V-14H-1Z")) }
    p("beam", "M-44-16H30V-13.5H-44Z") + moved("translate(-7 -3.5)scale(.9)", model-upright-motifs.pail) + wheel(-29, 12) + wheel(16, 10.5)
  }
  let rush(x, lean, height) = moved("translate(" + repr(x) + " 0)rotate(" + repr(lean) + ")", {
    p("grass", "M0 0V" + repr(-height - 2.5)) + moved("translate(0 " + repr(-height) + ")", p("beam", "M-.9 0Q0-1.2 .9 0V4.5Q0 5.7-.9 4.5Z"))
  })
  let stake = p("wood", "M-1.1 1V-16L0-21L1.1-16V1Z") + p("pale-wood", "M-1.1-16L0-21L1.1-16L0-15Z")
  (
    wagon: wagon,
    wagon-back: moved("scale(-1 1)", wagon),
    stake: stake,
    crossed-stakes: for turn in (-22, 22) { moved("rotate(" + repr(turn) + ")translate(0 10)", stake) },
    pennon: {
      p("gilt", "M-13-45Q-3-47 6-45T18-45L12-37L18-29Q12-27 5-29T-13-29Z") + p("beam", "M-14.4-4V-46H-13V-4Z") + o("gilt", -13.7, -47, 1.4)
      p("stone-dark", "M-19 0Q-19-5-14-4.5Q-10-5-10 0Z") + p("stone", "M-12 0Q-12-4-8-3.6Q-4.5-3.6-4.5 0Z") + p("grass", "M2 0L1-3M4 0V-3.6M6 0L7-2.6M13 0L12-3M15 0L16-3")
    },
    fire: {
      p("flag-dark", "M-6-22Q-14-26-9-32Q-10-39-2-38Q3-45 9-40Q17-39 14-32Q16-25 7-23Z") + p("mortar", "M-9-32Q-10-39-2-38Q3-45 9-40Q17-39 14-32M1-35q4-3 7 1")
      p("flame", "M-13 0Q-19-9-13-19Q-12-14-9-13Q-12-24-3-34Q-4-26 1-22Q3-26 7-28Q5-20 10-14Q13-16 13-20Q19-8 13 0Z")
      p("gilt", "M-7 0Q-11-7-5-12Q-5-9-3-8Q-4-15 1-19Q1-12 5-9Q10-5 7 0Z") + p("dark", "M-15-1L9-5L9.5-2.8L-8 0H-15ZM15 0V-1.6L-2-4.6L-2.4-2.4Z")
    },
    rushes: {
      p("leaves", "M-9 0Q-10-9-15-14Q-8-11-6 0ZM-3 0Q-3-12-8-19Q-1-13 0 0ZM2 0Q3-11 8-17Q5-9 5 0ZM7 0Q9-8 15-11Q11-6 10 0Z")
      rush(-6, -12, 17) + rush(0, 2, 21) + rush(6, 14, 18) + p("glass", "M-14 0Q-12-2.5 0-2.2T14 0Z")
    },
    tussock: p("ripple", "M-8 3H8M-4 5H5") + p("grass", "M-3 3Q-3.5-1-7-3M-1.5 3L-3-5M2 3L3.5-4.5M3.5 3Q4.5 0 7.5-1.5") + moved("translate(0 3)scale(.6)", rush(0, 3, 15)),
    puddle: p("glass", "M-9 0Q-9-4-3-3.4Q2-5.5 6-3Q11-2.5 9 1Q7 4.5 1 3.4Q-8 5-9 0Z") + p("ripple", "M-5-.6H2M-1 1.2H5"),
  )
}
