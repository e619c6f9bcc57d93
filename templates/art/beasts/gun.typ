// Guns from the side, aiming right.

#let beast-gun(variant) = {
  let metal = person-pick(("#9fa3a8", "#d6b060"), variant)
  let layer = {
    paint("wood", "M-76-1L-78-10Q-50-20-30-40L30-50L32-38L-22-28Q-44-8-62-1Z")
    paint-fine("M-62-17L-57-4M-45-27L-38-16")
    svg-put("translate(0 -54) rotate(-10)", {
      paint-disc(metal, -43, 0, 4.5)
      paint(metal, "M-34-11H-6V-9H58V9H-6V11H-34C-43 9-43-9-34-11Z")
      paint("iron", "M-33-13h5v26h-5zM-9-13h5v26h-5zM14-11h5v22h-5zM35-11h5v22h-5zM56-13h8v26h-8z")
      paint-fine("M-25-6H-12M-1-5H11M22-5H32M43-5H53")
      paint-line("M-21-11Q-20-19-26-20")
      paint("gold", "M-27-20l-5 1 2-4-3-4 5 1 2-4 1 5 4 2-4 2z")
    })
    svg-put("translate(2 -29)", {
      paint("wood", "M-22-2H22V2H-22ZM-2-22H2V22H-2ZM-17-14L-14-17L17 14L14 17ZM17-14L14-17L-17 14L-14 17Z")
      svg-path("M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0M-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0", fill: paint-fill("leather"), fill-rule: "evenodd")
      paint-disc("iron", 0, 0, 6.5) + paint-dot(0, 0, 2)
    })
    paint-disc("iron", 49, -7, 6.5) + paint-disc("iron", 62, -7, 6.5) + paint-disc("iron", 55.5, -18, 6.5)
  }
  (width: 168, height: 84, front: (layer,))
}
