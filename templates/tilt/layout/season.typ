// The pictures for a kept tournament. `arms` has each knight's.

#let tilt-season-art(arms) = (
  emblem: (knight, size) => heraldry-shield(arms.at(knight), width: size * 0.84), crest: (..) => none,
  supporter: (knight, width) => tilt-jouster(arms.at(knight), width: width), prizes: none,
)
