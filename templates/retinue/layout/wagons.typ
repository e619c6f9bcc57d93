// A battle's wagons as figures, from which their tokens are made.

#let retinue-wagons(part, numbers) = {
  let wagon = (width: 208, height: 108, front: (model-moved("scale(2)", model-battle-motifs.wagon),), name: "Wagon")
  standup-sheet(part, numbers.map(number => wagon + (number: number)))
}
