// The game's picture, on the first page of a pack.

#let village-picture() = village-cottage(26mm)
