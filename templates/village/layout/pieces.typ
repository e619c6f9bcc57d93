// Things to cut out: loot tiles, turn-order cards and gold.

#let village-tile-face(area) = {
  set text(size: card-size)
  set par(leading: 0.36em)
  let letter = if area.tile.clusters().len() <= 2 { big(area.tile, size: 26pt) } else { remark(area.tile) }
  let lines = area.holds + if area.gold > 0 { ("*" + str(area.gold) + " gold*",) } else { () }
  align(center, stack(
    // The tail of a Q or a J hangs below the line.
    spacing: if area.tile in ("Q", "J") { 3mm } else { 2.2mm },
    letter + text(size: card-size, baseline: 1.5pt, " " + str(area.value)),
    lines.map(rich).join(linebreak(), default: "Empty"),
  ))
}

#let village-tiles(part, areas) = context {
  let (width, margin) = (31.5mm, 2mm)
  let faces = areas.map(village-tile-face)
  let tallest = calc.max(..faces.map(face => measure(face, width: width - 3 * margin).height))
  let height = calc.max(width, tallest + 3.5 * margin)
  let framed(body, ..style) = pad(margin, block(
    width: 100%, height: 100%, radius: 2mm, inset: margin / 2, ..style, align(center + horizon, body),
  ))
  // The number is what matters, so a name that would crowd it out is left to the key.
  let back(area) = {
    let number = big(area.number, size: 30pt)
    let named = stack(spacing: 2.6mm, number, strong(village-wrapped(area.name)))
    if measure(named, width: width - 3 * margin).height <= height - 3.5 * margin { named } else { number }
  }
  let tile((area, face)) = (
    front: framed(face, stroke: pen),
    back: framed(stroke: 1pt + accent, back(area)),
  )
  piece-sheet(part, pieces(width, height, areas.zip(faces).map(tile), caption: "Loot tiles: lay each one number up", needs-back: true))
}

#let village-counters(part, starts, sacks, words) = {
  set text(size: card-size)
  let turn(emblem, name, hint) = (
    front: pad(3mm, block(width: 100%, height: 100%, stroke: 0.8pt + accent, radius: 2mm, inset: 2mm, {
      set align(center + horizon)
      stack(spacing: 3.5mm, kicker("Turn order", size: least-size), emblem, village-name(name, 14pt, 15), if hint != none { rich(hint) })
    })),
    back: card-back("Turn order", ""),
  )
  let cards = starts.map(start => if start.name.clusters().len() <= 40 {
    turn(village-shield(start.letter, size: 14mm), start.name, words.band-turn)
  } else {
    turn(village-shield(start.letter, size: 6mm), start.name, none)
  })
  cards.push(turn(village-cottage(20mm), "The inhabitants", words.inhabitants-turn))
  let chit(gold) = {
    place(center + horizon, village-sack(16mm))
    place(center + horizon, dy: 2.6mm, big(gold, size: if gold < 100 { 15pt } else { 11pt }))
  }
  let chits = sacks.map(((gold, number)) => (chit(gold),) * number).flatten()
  piece-sheet(
    part,
    pieces(47mm, 60mm, cards, caption: words.turn-cards, are-cards: true),
    pieces(18.8mm, 18.8mm, chits, caption: "Gold: enough sacks for any deal", grows: false),
  )
}
