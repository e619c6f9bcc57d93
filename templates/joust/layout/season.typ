// The pictures for a kept tournament. `orders` has each knight's.

#let joust-season-art(heraldry, orders) = {
  let crest(id, size) = joust-crest(heraldry.orders.at(id, default: (crest: none, short: id + "?")), size)
  (
    emblem: (knight, size) => crest(orders.at(knight), size), crest: crest,
    supporter: (_, width) => joust-emblem(width), prizes: joust-prizes(heraldry),
  )
}
