// The game's picture, on the first page of a pack.

#let retinue-picture() = retinue-banner((design: "three", field: "or", charge: "boar", third: "sable"), 20mm)
