// The game's picture, on the first page of a pack.

#let retinue-picture() = heraldry-banner((design: "three", field: "or", charge: "boar", third: "sable"), 20mm)
