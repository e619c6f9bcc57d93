// A retinue's paper figures, with its guns and screens.

// A wall of planks on wheels, with a loophole. From behind it shows its prop.
#let retinue-mantlet(livery) = {
  let planks = paint("wood", "M-46-8V-84" + "l5.75-8l5.75 8" * 8 + "V-8Z") + paint-fine(range(1, 8).map(i => "M" + paint-at(-46 + 11.5 * i) + "-84V-8").join())
  let rails = paint("hide", "M-48-76H48V-69H-48ZM-48-30H48V-23H-48Z") + paint-solid("M-2-66H2V-57H11V-53H2V-40H-2V-53H-11V-57H-2Z")
  let wheels = paint-mirrored(paint("hide", "M-53-28H-46V0H-53Z") + paint-fine("M-53-19H-46M-53-9H-46"))
  let badge = paint-put("scale(.62)", person-shield("heater", livery-paints(livery).first(), livery: livery))
  (
    width: 112, height: 100, badge: false,
    front: planks + rails + wheels + paint-placed((-29, -51), badge) + paint-placed((29, -51), badge),
    back: planks + rails + wheels + paint-mirrored(paint("leather", "M-33-72H-27L-15 0H-22Z")),
  )
}

#let retinue-pavise(livery) = {
  let side(inside) = paint-placed((0, -38.5), person-shield("pavise", livery-paints(livery).first(), livery: livery, inside: inside))
  (width: 56, height: 84, badge: false, front: side(false), back: side(true))
}

#let retinue-standups(part, title, livery, figures, height, gun: "", guns: 0, mantlets: 0, pavises: 0) = {
  let drawn(figure) = figure.base + if figure.mount == none { person(figure.look) } else {
    beast-mounted(figure.look, armoured: figure.mount == "armoured-horse")
  }
  let pieces = figures.map(drawn) + range(guns).map(index => beast-gun(index) + (name: gun, number: index + 1))
  if mantlets > 0 { pieces += (retinue-mantlet(livery) + (name: "Mantlet"),) * mantlets }
  if pavises > 0 { pieces += (retinue-pavise(livery) + (name: "Pavise"),) * pavises }
  standup-sheet(
    part, pieces.map(piece => piece + (livery: livery)), height: height, title: title,
    note: "Bases give armour and morale (M).", emblem: livery-badge(livery, 10mm),
  )
}
