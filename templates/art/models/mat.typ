// The table at full size: on one page, or on sheets that overlap.

// What draws the part of a mat within `size` of `corner`, from the places of its patches and labels.
#let model-mat-drawer(mat) = {
  let sketches = mat.sketches.map(model-sketch)
  (corner, size, patches, labels) => {
    let drawn(grass) = for patch in patches.map(index => mat.patches.at(index)).filter(patch => patch.grass == grass) {
      model-moved(patch.pose, sketches.at(patch.sketch))
    }
    box(width: size.first() * 1mm, height: size.last() * 1mm, clip: true, fill: if not low-ink { rgb("#f6f9ea") }, {
      place(top + left, model-view("" + drawn(true) + drawn(false), corner, size))
      for index in labels { model-label(mat.labels.at(index), from: corner) }
    })
  }
}

#let model-mat-size(mat) = mat.size.map(mm => inches(calc.round(mm / 25.4, digits: 1))).join(" × ")

#let model-whole-mat(part, title, mat) = {
  let ((width, height), rim) = (mat.size.map(mm => mm * 1mm), paper-edge + 1.5mm)
  let whole = model-mat-drawer(mat)((0, 0), mat.size, range(mat.patches.len()), range(mat.labels.len()))
  page(width: width + 2 * rim, height: height + 2 * rim + making-height + true-type(10mm), margin: rim, {
    place(top + left, box(stroke: making-lines.cut, whole))
    place(bottom + left, box(width: piece-room.first(), {
      model-head(part, title, 1, "whole-mat", ("cut",), note: "The mat is " + model-mat-size(mat) + ".")
      block(above: 1mm, magnified(piece-room.first(), height: true-type(7mm), footer(part, piece-room.first() / text-zoom, ruler: check-ruler(text-zoom))))
    }))
  })
}

// The `sketch` of the table under the grid of its sheets. Those that are left out have no name.
#let model-mat-key(mat, tiling, sketch, room) = {
  let by = calc.min(..room.zip(mat.size).map(((length, mm)) => length / mm))
  let (width, height) = tiling.tile.map(mm => (mm - tiling.overlap) * by)
  let inset = tiling.overlap / 2 * by
  let cell(tile, ..style) = place(
    top + left, dx: inset + tile.column * width, dy: inset + tile.row * height, box(width: width, height: height, ..style),
  )
  let printed = tiling.tiles.map(tile => (tile.column, tile.row))
  box({
    terrain-picture(sketch, ((0, 0), mat.size.map(mm => mm / 25.4)), by * 25.4, stroke: pen, fill: tint(rgb("#f6f9ea")))
    for row in range(tiling.rows) {
      for column in range(tiling.columns).filter(column => (column, row) not in printed) {
        cell((column: column, row: row), fill: white, segments(hairline, (((0mm, 0mm), (width, height)), ((width, 0mm), (0mm, height)))))
      }
    }
    for tile in tiling.tiles {
      cell(tile, stroke: 0.5pt + accent, inset: 0.8mm, place(top + left, box(fill: white, outset: 0.4mm, text(size: least-size, weight: "bold", tile-name(tile)))))
    }
  })
}

#let model-tiled-mat(part, title, mat, tiling, sketch) = {
  let (count, draw) = (tiling.tiles.len(), model-mat-drawer(mat))
  let bare = tiling.columns * tiling.rows - count
  let row((row, tiles)) = (strong(numbering("A", row + 1)), tiles.map(tile => box(tick(size: 3mm) + h(0.8mm) + tile-name(tile))).join(h(2.4mm, weak: true)))
  let rows = range(tiling.rows).map(row => (row, tiling.tiles.filter(tile => tile.row == row))).filter(((_, tiles)) => tiles != ())
  let (across, down) = (piece-room.first() / text-zoom, (piece-room.last() - making-height) / text-zoom - 16mm)
  let lists-rows = count <= 100 and not large-text
  cutting-page(part, box(width: piece-room.first(), height: piece-room.last(), align(top + left, {
    model-head(part, title, count, "mat", ("overlap", "cross"), note: "The mat is " + model-mat-size(mat) + ". Its sheets follow this one.")
    magnified(piece-room.first(), {
      section("Where each sheet lies", above: 2mm, aside: if bare > 0 { counted(bare, "sheet") + " of bare grass, crossed here, " + if bare == 1 { "is" } else { "are" } + " left out" })
      align(center, model-mat-key(mat, tiling, sketch, (across - 3mm, down - if lists-rows { 10mm + rows.len() * 5.4mm } else { 0mm })))
      if lists-rows { text(size: card-size, chart(none, rows.map(row), columns: (auto, 1fr), pad: 1mm)) }
    })
  })))
  for tile in tiling.tiles {
    let (across, down) = tile.corner.map(mm => inches(calc.round(mm / 25.4, digits: 1)))
    let words = [The top left corner of the picture is #across from the table’s left edge, and #down from its top.]
    tile-page(part, tiling, tile, words, draw(tile.corner, tiling.tile, tile.patches, tile.labels))
  }
}
