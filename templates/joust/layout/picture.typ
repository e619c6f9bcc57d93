// The game's picture, on the first page of a pack.

#let joust-picture() = joust-emblem(22mm)
