// A large drawing on sheets that overlap. A `tiling` gives the size of a `tile` and its `overlap` in
// millimetres, whether pages are `flipped`, its `columns` and `rows`, and the `tiles` to print.

#let tile-name(tile) = numbering("A", tile.row + 1) + str(tile.column + 1)

// The same mark falls on both sheets of an overlap.
#let tile-cross = box(width: 6mm, height: 6mm, {
  place(center + horizon, circle(radius: 1.8mm, stroke: 0.5pt + black))
  segments(0.5pt + black, (((0mm, 3mm), (6mm, 3mm)), ((3mm, 0mm), (3mm, 6mm))))
})

// The crosses along each edge that has a neighbour, and the cuts at the top and left.
#let tile-joins(tiling, tile) = {
  let ((width, height), lap) = (tiling.tile.map(mm => mm * 1mm), tiling.overlap * 1mm)
  let places = tiling.tiles.map(other => (other.column - tile.column, other.row - tile.row))
  for (across, down) in ((-1, 0), (1, 0), (0, -1), (0, 1)).filter(step => step in places) {
    let edge(step, length) = if step < 0 { lap / 2 } else { length - lap / 2 }
    let along(share) = if down == 0 { (edge(across, width), height * share) } else { (width * share, edge(down, height)) }
    for (x, y) in (0.25, 0.5, 0.75).map(along) { place(top + left, dx: x - 3mm, dy: y - 3mm, tile-cross) }
    if across + down < 0 { segments((paint: black, thickness: 0.5pt, dash: "dashed"), ((along(0), along(1)),)) }
  }
}

// The outlines of some tiles, as (column, row), in cells of one size.
#let tile-squares(places, cell, ..style) = place(top + left, curve(..style, ..places.map(((column, row)) => (
  curve.move((column * cell, row * cell)),
  ..((cell, 0mm), (0mm, cell), (-cell, 0mm)).map(curve.line.with(relative: true)), curve.close(mode: "straight"),
)).flatten()))

// Where a tile lies among the others.
#let tile-map(tiling, tile) = {
  let cell = calc.min(4.5mm, 9mm / tiling.rows, 24mm / tiling.columns)
  box(width: cell * tiling.columns, height: cell * tiling.rows, {
    tile-squares(tiling.tiles.map(other => (other.column, other.row)), cell, stroke: hairline)
    tile-squares(((tile.column, tile.row),), cell, stroke: 1.4pt + accent, fill: tint(accent))
  })
}

// One sheet: its name, some `words`, and its `picture`, which is the size of a tile.
#let tile-page(part, tiling, tile, words, picture) = {
  let (width, height) = tiling.tile.map(mm => mm * 1mm)
  let (name, words) = (big([Sheet #tile-name(tile)]), text(size: card-size, words))
  let (over, place-in-all) = (kicker(verbatim(part.title)), if tiling.tiles.len() > 1 { tile-map(tiling, tile) })
  let head = grid(columns: (auto, 1fr, auto), column-gutter: 4mm, row-gutter: 2mm, align: horizon, ..if large-text {
    (name, over, place-in-all, grid.cell(colspan: 3, words))
  } else {
    (stack(spacing: 1.6mm, over, name), words, place-in-all)
  })
  // Tiles lie side by side, so no two may share a leaf.
  fresh-sheet(part)
  page(..true-page(part, flipped: tiling.flipped, ruler: true), {
    let across = true-paper.at(int(tiling.flipped)) - 2 * true-margin.x
    block(below: 2mm, magnified(across, height: setup.room.tile-heads.at(int(tiling.flipped)) * 1mm - 2mm, head))
    align(center, box(width: width, height: height, place(top + left, picture) + tile-joins(tiling, tile)))
  })
}
