// Livestock from the side, facing right. Each kind has an outline of its own, for black ink.

#let beast-goat(variant) = {
  let (coat, patch, nod) = person-pick((("white", none, 0), ("leather", "straw", 14), ("straw", "leather", -8), ("steel", none, 6)), variant)
  let layer = {
    paint(coat, "M-24-36L-23-19L-19-4H-14L-17-20L-12-34ZM8-32L8-4H13L16-32ZM-33-50Q-42-54-41-65Q-33-61-29-53Z")
    paint(coat, "M-35-48C-33-57-20-54-10-52C0-51 8-53 12-57L20-72L32-62C28-52 28-42 24-34L23-19L23-4H18L16-29Q13-24 10-28Q6-22 2-27Q-2-21-6-27Q-10-22-13-28Q-17-25-20-31L-29-19L-28-4H-33L-36-21L-33-31Q-38-39-35-48Z")
    if patch != none { paint(patch, "M-20-54C-24-42-14-36-6-40Q2-42 1-52Q-10-51-20-54Z") }
    paint-solid("M-34-5H-27L-26 0H-34ZM-20-5H-13L-12 0H-20ZM7-5H14L15 0H7ZM17-5H24L25 0H17Z")
    paint-fine("M-20-31Q-19-37-22-42M16-29Q14-35 15-40")
    paint-put("rotate(" + repr(nod) + " 24 -64)", {
      paint("bone", "M27-75C27-88 18-96 6-92C15-90 20-85 21-74Z")
      paint(coat, "M33-58Q32-49 35-43L37-47L39-45Q41-52 40-58Z")
      paint(coat, "M18-71C20-79 30-78 33-73L44-63Q45-57 39-56C30-56 17-59 18-71Z")
      paint("bone", "M23-74C21-86 10-91-1-84C8-85 15-81 18-71Z")
      paint-fine("M19-82L16-79M14-86L12-83M22-77L18-76M43-59L37-60")
      paint(coat, "M22-69C15-73 9-70 6-65C12-62 18-63 22-66")
      paint-dot(30, -69, 1.6) + paint-dot(41.5, -63, 0.9)
    })
  }
  (width: 96, height: 99, front: (layer,))
}

#let beast-sheep(variant) = {
  let (wool, is-dark, grazes) = person-pick((("white", true, false), ("straw", false, false), ("white", true, true), ("white", false, false)), variant)
  let hide = if is-dark { paint-solid } else { paint.with("pig") }
  let layer = {
    hide("M-27-24H-21L-22 0H-28ZM-17-24H-11L-11 0H-17ZM5-24H11L10 0H4ZM14-24H20L21 0H15Z")
    paint(wool, "M-35-47a5 5 0 0 0-7 6a5 5 0 0 0 6 8Z")
    paint(wool, "M-34-48a7.5 7.5 0 0 1 10-8a8.5 8.5 0 0 1 14-3a8.5 8.5 0 0 1 15 0a8.5 8.5 0 0 1 14 4a8 8 0 0 1 8 11a8 8 0 0 1-1 13a8 8 0 0 1-10 9a8.5 8.5 0 0 1-14 3a8.5 8.5 0 0 1-14 0a8.5 8.5 0 0 1-14-4a8 8 0 0 1-9-11a8 8 0 0 1 1-14Z")
    paint-fine("M-24-43a3.5 3.5 0 1 0 5 3M-9-50a3.5 3.5 0 1 0 5 3M-11-33a3.5 3.5 0 1 0 5 3M4-39a3.5 3.5 0 1 0 5 3")
    svg-put(if grazes { "translate(-1 25) rotate(8 28 -52)" } else { "translate(-1 0)" }, {
      hide("M22-58C16-61 10-57 8-52C14-50 19-52 23-54ZM35-59C39-63 44-62 46-59C43-55 39-54 36-55Z")
      hide("M20-57C22-64 34-65 37-57C39-50 42-45 41-40C39-34 32-34 28-38C23-43 19-50 20-57Z")
      paint(wool, "M20-59a4.5 4.5 0 0 1 3-7a5 5 0 0 1 9-1a4.5 4.5 0 0 1 5 7a4 4 0 0 1-8 1a5 5 0 0 1-9 0Z")
      if is-dark { paint-disc("white", 28, -51, 3.2) + paint-disc("white", 35.5, -52, 2.8) }
      paint-dot(28.5, -51, 1.4) + paint-dot(35.7, -52, 1.3)
      if not is-dark { paint-fine("M34-42L36.5-40L39-42.5M36.5-40V-37") }
    })
  }
  (width: 96, height: 74, front: (layer,))
}

// A pig without its markings, 94 long and 55 high at the back.
#let beast-pig-shapes(coat, marks: "", runs: false) = {
  let (far, near, trotters) = if runs {
    ("M-22-20L-29-3L-22 0L-10-18ZM8-18L17-1L24-4L19-20Z", "M-31-27L-43-10L-37-5L-19-18M15-19L31-7L36-13L25-24", "M-43-10L-45-4L-41-5L-41-2L-37-5ZM31-7L37-4L36-8L40-8L36-13ZM-30-5L-32 0H-21L-20-2ZM15-3L18 0H28L24-6Z")
  } else {
    ("M-19-18L-17-3H-10L-8-18ZM3-18L3-3H10L13-18Z", "M-32-24L-30-3H-23L-19-15M13-15L15-3H22L24-20", "M-31-4H-22L-21 0H-31ZM14-4H23L24 0H14ZM-18-4H-9L-8 0H-18ZM2-4H11L12 0H2Z")
  }
  paint-line("M-34-38C-43-37-44-50-38-48C-33-45-40-39-44.5-44")
  paint(coat, far)
  paint(coat, "M-36-33C-36-48-21-54-3-54C13-54 26-49 33-40L41-38V-25L32-23C25-15 12-12-3-12C-21-12-36-17-36-33Z")
  paint(coat, near)
  paint-solid(trotters)
  marks
  paint("blush", "M41-39C46-39 46-24 41-24C37-24 37-39 41-39ZM13-46C12-55 18-61 27-61C29-55 27-49 22-44")
  paint-dot(27, -38, 1.8) + paint-dot(41, -34, 0.9) + paint-dot(42, -29, 0.9)
  paint-fine("M33-25Q26-24 24-29")
}

#let beast-pig-marks = (
  "",
  paint("robe", "M-24-42c2-6 12-6 12 0s-14 9-12 0zM-8-30c2-6 11-4 10 2s-12 5-10-2zM-3-47c3-3 8-1 7 2s-9 3-7-2z"),
  paint("robe", "M-12-53.5Q-17-32-10-12.3H3Q-2-34 4-53.6Q-4-54.4-12-53.5Z"),
)

#let beast-pig(variant) = {
  let coat = person-pick(("pig", "pig", "pig", "#ecc09a"), variant)
  (width: 96, height: 68, front: (beast-pig-shapes(coat, marks: person-pick(beast-pig-marks, variant)),))
}

#let beast-cow(variant) = {
  let (coat, patch) = person-pick((("white", "#55555a"), ("white", "#b9814f"), ("#d9a86c", "white")), variant)
  let layer = {
    paint-line("M-54-76C-62-72-59-56-61-42")
    paint(patch, "M-61-45C-67-38-64-30-61-27C-57-32-56-39-61-45Z")
    paint(coat, "M-42-44L-40-22L-35-5H-27L-31-24L-26-42ZM4-38L5-5H13L17-38Z")
    paint("blush", "M-35-40C-37-28-33-25-31-25L-31-19H-28L-27-24H-22L-21-18H-18L-18-25C-12-27-10-32-10-38Z")
    paint(coat, "M-56-72Q-55-82-44-81C-26-77-4-77 14-81Q28-82 40-86L46-62C38-56 36-46 30-40L29-22L29-5H20L17-34C2-29-20-31-34-39L-45-25L-44-5H-53L-56-28L-52-40Q-59-54-56-72Z")
    paint(patch, "M-40-80C-46-70-42-60-33-62C-26-56-18-62-21-69Q-15-73-19-78Q-30-78.5-40-80ZM-10-55C-12-65 0-69 4-62C14-64 16-52 9-49C8-40-4-40-5-46Q-14-46-10-55ZM-52-56c5-4 12 1 9 7s-11 2-9-7z")
    paint-solid("M-54-6H-43L-42 0H-54ZM-36-6H-26L-25 0H-36ZM4-6H14L15 0H4ZM19-6H30L31 0H19Z")
    paint("red", "M22-82L27-83Q27-66 37-55L33-51Q22-64 22-82Z")
    paint("gold", "M33-54C28-52 29-46 26-43H40C37-46 38-52 33-54Z") + paint-dot(33, -42, 1.6)
    svg-put("translate(44 -76) rotate(" + person-pick(("-8", "4", "-14"), variant) + ")", {
      paint-mirrored(paint("bone", "M5-16Q13-17 13-25Q18-15 9-10Z") + paint(coat, "M10-10Q16-14 21-9Q17-2 10-4Z"))
      paint(coat, "M-11-9C-10-20 10-20 11-9L10 10H-10Z")
      paint(patch, "M0-17C7-17 10-14 11-9L10.5 2C3 3 0-6 0-17Z")
      paint("blush", "M-12 12C-12 3 12 3 12 12C12 23-12 23-12 12Z")
      paint-mirrored(paint-disc("white", 5.5, -4, 2.8) + paint-dot(5.3, -3.7, 1.5) + paint-dot(4.5, 11, 1.3))
      paint-fine("M-4 16Q0 18 4 16")
    })
  }
  (width: 135, height: 112, front: (layer,))
}

#let beast-bull(variant) = {
  let (coat, dark) = person-pick((("#a9744a", "#7b5236"), ("#9a9aa0", "#66666c")), variant)
  let layer = {
    paint-line("M-56-70C-70-70-74-82-68-94")
    paint-solid("M-69-91C-71-100-64-106-57-106C-58-99-61-92-69-91Z")
    paint(dark, "M-42-42L-38-22L-32-5H-22L-27-24L-22-40ZM22-40L39-27L34-14L43-10L51-31L38-48Z")
    paint(coat, "M-58-66Q-56-80-40-79C-26-78-16-82-8-90C2-102 22-102 32-92L48-82L48-50C42-42 36-32 27-31L24-20L25-5H13L8-31C-6-30-20-36-31-40L-46-24L-46-5H-57L-60-28L-54-40Q-61-52-58-66Z")
    paint-solid("M-58-6H-45L-43 0H-58ZM-33-6H-21L-19 0H-33ZM12-6H26L28 0H12ZM33-15L44-11L42-4L30-9Z")
    paint-fine("M-31-40Q-27-52-33-62M8-31Q-2-50 6-68M18-86Q12-74 17-62M25-84Q20-72 25-58M27-31Q29-38 27-44")
    svg-put("translate(49 -66) rotate(-6)", {
      paint-mirrored(paint(coat, "M12-9Q19-10 24-4Q18 1 12-2Z") + paint("bone", "M9-19C20-18 26-24 23-39C36-26 30-9 12-10Z"))
      paint(dark, "M-15-12C-13-25 13-25 15-12Q15 2 11 12H-11Q-15 2-15-12Z")
      paint(coat, "M-10-20Q0-27 10-20Q9-13 4-15Q0-9-4-15Q-9-13-10-20Z")
      paint("tan", "M-13 14C-13 4 13 4 13 14C13 25-13 25-13 14Z")
      paint-mirrored(paint("white", "M3-2L11-6C12 2 5 3 3-2Z") + paint-dot(7, -2, 1.5) + paint-line("M2-2.5L12-7.5") + paint-dot(5.5, 13, 1.7))
      svg-path("M-7 23a7 7 0 1 0 14 0a7 7 0 1 0-14 0M-4 23a4 4 0 1 0 8 0a4 4 0 1 0-8 0", fill: paint-fill("gold"), fill-rule: "evenodd", stroke-width: 1.2)
    })
  }
  (width: 168, height: 112, front: (layer,))
}
