// Fowl from the side, facing right. They are larger than life, so that they can be named and picked up.

#let beast-hen(variant) = {
  let (coat, wing, pecks) = person-pick((
    ("straw", "leather", false), ("#dd9a55", "#b9733c", true), ("white", "steel", false), ("leather", "straw", true),
    ("#dd9a55", "straw", false),
  ), variant)
  let bird = {
    paint(wing, "M-8-33C-8-45-13-54-20-56Q-25-53-23-47Q-29-51-33-46Q-33-41-28-38Q-33-38-34-33Q-28-24-17-22Z")
    paint-fine("M-23-47Q-17-42-15-35M-28-38Q-22-36-19-32")
    paint("red", "M11-49C5-54 9-60 13-56C12-64 20-65 20-57C25-62 30-55 23-49ZM23-42C29-37 27-31 23-32C19-32 19-38 20-42Z")
    paint("gold", "M23-49L32-45L23-41Z")
    paint(coat, "M24-46C23-55 10-55 8-46C7-39 4-35-2-35C-8-35-15-37-20-35C-23-20-12-11 0-11C14-11 22-19 21-30C20-36 24-41 24-46Z")
    paint(wing, "M10-28C12-19 2-15-5-19Q-9-19-9-22Q-13-23-12-26Q-15-28-13-30C-6-27 4-32 10-28Z")
    paint-fine("M-9-22Q-4-21 0-22M-12-26Q-7-24-3-26M21-34Q19-29 16-33Q13-29 11-34Q8-32 7-38")
    paint-dot(18, -46.5, 1.6)
  }
  let layer = {
    paint-line("M-4-13L-5-2M-10-1L-5-2L2-1M5-13L7-2M3-1L7-2L14-1")
    if pecks { svg-put("translate(-4 -1) rotate(42 0 -20)", bird) + paint-fine("M30-1h.5M35-2h.5M25-1h.5") } else { bird }
  }
  (width: 84, height: 68, front: (layer,))
}

#let beast-goose(variant) = {
  let (coat, wing, hisses) = person-pick((("white", "white", false), ("white", "steel", true), ("steel", "robe", false)), variant)
  let orange = "#f0a040"
  let layer = {
    paint-line("M-8-16V-4M3-16V-4")
    paint(orange, "M-9-5L2-3L-1-2L1 0H-10ZM2-5L14-3L11-2L13 0H1Z")
    if hisses {
      paint(orange, "M27-91L39-95Q40-92 31-87L39-84Q37-81 27-83Z")
      paint(coat, "M-38-42Q-24-37-12-40C-2-42 5-41 8-44C16-54 8-74 12-88C15-97 26-96 28-90Q30-86 27-83Q20-83 19.5-77C18-62 27-46 23-31C21-17 8-13-5-13C-22-13-32-24-38-42Z")
      paint(wing, "M5-31C6-46-8-58-27-68Q-29-61-24-57Q-30-55-23-49Q-27-45-20-42Q-22-37-15-35C-10-26 2-24 5-31Z")
      paint-fine("M-24-57L-10-48M-23-49L-10-42M-20-42L-9-37")
      paint-dot(22, -89.5, 1.5)
    } else {
      paint(orange, "M24-93Q28-93 30-89L39-84Q38-82 34-82L23-83Z")
      paint(coat, "M-38-44Q-24-38-12-41C-2-43 6-40 9-44C16-54 7-72 10-87C12-98 24-98 26-90Q26-86 24-83Q18-82 17.5-76C17-62 28-47 24-31C22-17 8-13-5-13C-22-13-32-26-38-44Z")
      paint(wing, "M10-31C8-21-6-19-16-25Q-25-30-29-37C-16-33-2-41 7-35")
      paint-fine("M-22-31Q-13-29-7-31M-15-25Q-8-24-2-27")
      paint-dot(19.5, -90, 1.5)
    }
  }
  (width: 84, height: 99, front: (layer,))
}
