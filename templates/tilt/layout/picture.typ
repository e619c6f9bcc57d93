// The game's picture, on the first page of a pack.

#let tilt-picture() = tilt-jouster((tincture: "blue", charge: "star"), width: 32mm)
