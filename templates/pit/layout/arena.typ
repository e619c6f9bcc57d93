// The arena at true size, and its stand-up counters.

// The wall: a stone outside each edge of a hex that has no neighbour there.
#let pit-wall(hexes, radius, size, thick) = {
  let outwards = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
  let (stones, edges) = ((), ())
  for (q, r) in hexes.filter(hex => pit-distance(hex) == radius) {
    let centre = hex-centre((q, r), size)
    let (inner, outer) = (hex-corners(centre, size), hex-corners(centre, size + 2 * thick))
    let is-open(side) = {
      let (dq, dr) = outwards.at(calc.rem(side + 6, 6))
      pit-distance((q + dq, r + dr)) > radius
    }
    for side in range(6).filter(is-open) {
      let next = calc.rem(side + 1, 6)
      // Where the wall turns inwards, two stones meet on the line between their hexes.
      let far(corner, other, beside) = if is-open(beside) { outer.at(corner) } else {
        let slide = thick * 2 / calc.sqrt(3) / (size / calc.sqrt(3))
        range(2).map(axis => outer.at(corner).at(axis) + (inner.at(other).at(axis) - inner.at(corner).at(axis)) * slide)
      }
      let middle(a, b) = range(2).map(axis => (a.at(axis) + b.at(axis)) / 2)
      stones += (
        curve.move(inner.at(side)), curve.line(inner.at(next)), curve.line(far(next, side, side + 1)),
        curve.line(far(side, next, side - 1)), curve.close(mode: "straight"),
        curve.move(middle(inner.at(side), inner.at(next))), curve.line(middle(outer.at(side), outer.at(next))),
      )
      edges += (curve.move(inner.at(side)), curve.line(inner.at(next)))
    }
  }
  place(top + left, curve(fill: pit-shade, stroke: (paint: accent, thickness: 0.6pt, join: "round"), ..stones))
  place(top + left, curve(stroke: (paint: accent, thickness: 1.8pt, cap: "round"), ..edges))
}

#let pit-tile(arena, tile, marks) = {
  let size = arena.hex * 1mm
  let ((width, height), (x0, y0)) = (arena.tile, tile.corner).map(pair => pair.map(mm => mm * 1mm))
  let marks = marks.filter(mark => mark.hex in tile.hexes)
  box(width: width, height: height, {
    place(top + left, box(width: width, height: height, clip: true, place(top + left, dx: -x0, dy: -y0, box(width: 0mm, height: 0mm, {
      pit-hexes(tile.hexes, size, stroke: 0.6pt + hue(luma(70)))
      pit-wall(tile.hexes, arena.radius, size, arena.wall * 1mm)
      for (hex, facing) in marks {
        let ((x, y), turn) = (hex-centre(hex, size), facing * 60deg)
        // Where it would point at the hex's name, it stops short.
        let out = size * 0.36 - if facing == 3 { true-type(3mm) } else { 0mm }
        pit-at((x + out * calc.sin(turn), y - out * calc.cos(turn)), facing-arrow(size: size * 0.14, sides: facing))
      }
      if (0, 0) in tile.hexes { pit-at((0mm, 0mm), circle(radius: size * 0.16, stroke: 0.6pt + accent)) }
    }))))
    // What lies in an overlap is on both sheets, so that it survives the cut.
    let label((x, y), reach, body) = if (x - x0, width + x0 - x).all(gap => gap > reach) and (y - y0, height + y0 - y).all(gap => gap > true-type(2mm)) {
      pit-at((x - x0, y - y0), body)
    }
    for hex in tile.hexes {
      let (x, y) = hex-centre(hex, size)
      label((x, y + size / 2 - true-type(2.2mm)), true-type(3mm), text(size: true-type(least-size), fill: muted, pit-hex-name(hex, arena.radius)))
    }
    let type-size = calc.max(true-type(least-size), calc.min(size * 0.14, 14pt))
    // A cut often runs through the middle of a hex, so the numbers stand above it if they can.
    let rise = if size < 25mm { 0.6mm } else { 2.6mm }
    for (hex, sizes) in marks {
      let (x, y) = hex-centre(hex, size)
      let sizes = sizes.join(", ").split(" ")
      let widths = sizes.map(words => type-size * (0.5 * words.trim(",").clusters().len() + 0.4))
      for (index, words) in sizes.enumerate() {
        let middle = widths.slice(0, index).sum(default: 0mm) + (widths.at(index) - widths.sum()) / 2
        label((x + middle, y - rise), widths.at(index) / 2, text(fill: accent, pit-label(words, type-size)))
      }
    }
  })
}

#let pit-arena(part, arena, marks, start) = for tile in arena.tiles {
  let facts = [Hexes #calc.round(arena.hex, digits: 2) mm across the flats. Print at full size.]
  let how = if arena.tiles.len() > 1 [Cut along any dashed line, lay that edge over the sheet above or to the left so that the crosses meet, and glue.]
  tile-page(part, arena, tile, [#facts #how #rich(start)], pit-tile(arena, tile, marks))
}

// A strip of four panels: back foot, back, front, front foot. It stands like an upturned T.
#let pit-counter(kind, number, width, face, foot) = {
  let named = kind.name.len() < 16 and kind.name.split(" ").all(word => (word.clusters().len() + 3) * true-type(1.6mm) < width)
  let panel(height, body) = box(width: width, height: height, align(center + horizon, body))
  let small(body) = text(size: true-type(least-size), weight: "bold", body)
  let front = panel(face, stack(
    spacing: 1.2mm, pit-emblem(kind.emblem, width: calc.min(width - 2.4mm, face * 0.62)),
    pad(x: if large-text { 1mm } else { 0mm }, par(leading: 0.25em, small(if named [#verbatim(kind.name)~#number] else [#number]))),
  ))
  let back = panel(face, stack(spacing: 1.4mm, pit-emblem(kind.emblem, width: width * 0.42), big(number, size: 12pt), small("Back")))
  stack(
    panel(foot, none), rotate(180deg, back), front,
    panel(foot, facing-arrow(size: foot * 0.72, sides: 3)),
  )
  segments(fold-line, (foot, foot + face, foot + 2 * face).map(y => ((0mm, y), (width, y))))
}

#let pit-counters(part, size, kinds, each, markers) = {
  // Past this size, a larger counter only costs paper.
  let hex = calc.min(size, 45mm)
  let (width, face, foot) = (hex * 0.68, calc.max(hex * 0.8, 19mm), hex * 0.35)
  let stands = kinds.map(kind => range(each).map(index => pit-counter(kind, index + 1, width, face, foot)))
  // The usual markers then fit in one row.
  let side = calc.max(calc.min(width, 20.8mm), 17mm)
  let longest = calc.max(0, ..markers.map(name => name.clusters().len()))
  let long = if longest <= 8 { side } else { calc.max(longest * 2.3mm, side) }
  if large-text { (long, side) = (calc.max(longest, 8) * 2.9mm, 14mm) }
  let marker(name) = pad(1mm, block(
    width: 100%, height: 100%, radius: side / 2, stroke: 0.8pt + accent, fill: parchment,
    align(center + horizon, text(size: if side > 19mm { card-size } else { true-type(least-size) }, weight: "bold", verbatim(name))),
  ))
  piece-sheet(
    part,
    pieces(width, 2 * (face + foot), stands.flatten(), caption: "Fold on the dashes, glue back to back, and splay the feet. The arrow points ahead.", grows: false),
    pieces(long, side, markers.map(marker), caption: "Markers", grows: false),
  )
}
