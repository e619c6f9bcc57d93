// The game's picture, on the first page of a pack.

#let pit-picture() = pit-emblem("axes", width: 24mm)
