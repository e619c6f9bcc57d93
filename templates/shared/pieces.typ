// Sheets of things to cut out, with shared cuts, cut marks, and backs by fold or duplex.

// The room for pieces, the same on both papers: nine cards.
#let piece-room = (189mm, 264mm)
#let piece-room-flipped = (256mm, 189mm)
#let caption-height = 9mm
#let fold-line = (paint: muted, thickness: 0.4pt, dash: "dashed")

// Pieces of one size. Each item is content, or (front: …, back: …). Keep a back's ink 2 mm inside
// its edge, since printers drift. With `needs-back` they fold unless the user says otherwise.
// Copies of `spare`, a blank one, fill a last page that would be about half empty or more.
#let pieces(width, height, items, caption: none, needs-back: false, spare: none) = {
  let two-sided(item) = if type(item) == dictionary { item } else { (front: item, back: none) }
  let items = items.map(two-sided)
  let folds = setup.backs == "fold" or setup.backs == "auto" and needs-back
  let folds = folds and items.any(item => item.back != none)
  (
    width: width, height: height, span: if folds { 2 * width } else { width }, folds: folds, items: items,
    caption: caption, spare: if spare != none { two-sided(spare) },
  )
}

#let pieces-across(group, width) = calc.max(1, int(width / group.span + 1e-6))

// The `rows` of a run that starts at `y`, with spares to the foot of the page.
#let with-spares((group, y, rows), (width, height)) = {
  let (across, items) = (pieces-across(group, width), rows.flatten())
  let places = across * calc.floor((height - y) / group.height + 1e-6)
  (items + (group.spare,) * (places - items.len())).chunks(across)
}

// Deals groups into pages. Each page is an array of (group, y, rows of items).
#let deal-pieces(groups, (width, height)) = {
  let (pages, y) = (((),), 0mm)
  for group in groups {
    let rows = group.items.chunks(pieces-across(group, width))
    while rows.len() > 0 {
      let lead = if group.caption != none { caption-height } else if y > 0mm { 6mm } else { 0mm }
      let fit = calc.floor((height - y - lead) / group.height + 1e-6)
      if fit < 1 and y > 0mm {
        pages.push(())
        y = 0mm
        continue
      }
      let fit = calc.clamp(fit, 1, rows.len())
      pages.last().push((group: group, y: y + lead, rows: rows.slice(0, fit)))
      y += lead + fit * group.height
      rows = rows.slice(fit)
    }
  }
  if y > 0mm and y < height * 0.6 and pages.last().last().group.spare != none {
    pages.last().last().rows = with-spares(pages.last().last(), (width, height))
  }
  pages.filter(runs => runs.len() > 0)
}

#let segments(stroke, lines) = place(top + left, curve(
  stroke: stroke, ..lines.map(((from, to)) => (curve.move(from), curve.line(to))).flatten(),
))

// The cuts, cut marks and folds of a run of rows, from its top left corner.
#let cut-lines(group, rows) = {
  let (span, height) = (group.span, group.height)
  let rows-at(column) = rows.filter(row => row.len() >= calc.max(column, 1)).len()
  let downs = range(rows.first().len() + 1).map(c => ((c * span, 0mm), (c * span, rows-at(c) * height)))
  let acrosses = range(rows.len() + 1).map(r => (
    (0mm, r * height), (rows.at(calc.max(r - 1, 0)).len() * span, r * height),
  ))
  let (near, far) = (0.6mm, 2.2mm)
  let marks = downs.map((((x, a), (_, b))) => (((x, a - far), (x, a - near)), ((x, b + near), (x, b + far))))
  marks += acrosses.map((((a, y), (b, _))) => (((a - far, y), (a - near, y)), ((b + near, y), (b + far, y))))
  segments(hairline, downs + acrosses)
  segments(0.5pt + black, marks.join())
  if group.folds {
    let middle(c) = c * span + group.width
    segments(fold-line, range(rows.first().len()).map(c => ((middle(c), 0mm), (middle(c), rows-at(c + 1) * height))))
  }
}

// One side of a sheet, in a box the size of `room`. On the back, each piece is behind its front.
#let piece-side(runs, room, back: false) = box(width: room.first(), height: room.last(), {
  for (group, y, rows) in runs {
    let face(x, row, body) = place(
      top + left, dx: x, dy: y + row * group.height, block(width: group.width, height: group.height, body),
    )
    for (r, row) in rows.enumerate() {
      for (c, item) in row.enumerate() {
        let x = c * group.span
        if back { face(room.first() - x - group.width, r, item.back) } else { face(x, r, item.front) }
        if group.folds { face(x + group.width, r, item.back) }
      }
    }
    if not back {
      place(top + left, dy: y, cut-lines(group, rows))
      if group.caption != none {
        let how = if group.folds { "Cut on the solid lines, and fold on the dashes." }
        place(top + left, dy: y - 5.4mm, kicker(group.caption) + h(1em) + tag(how))
      }
    }
  }
})

// The footer and ruler of a `cutting-page`. A long seed gets one of the long margins to itself.
#let cutting-margins(part, flipped) = context {
  let (across, up) = if flipped { piece-room-flipped } else { piece-room }.map(length => length - 6mm)
  let strip(length, words) = box(width: length, height: 2.6mm, align(left + horizon, words))
  let margin-line(side, words) = place(
    side + horizon, dx: if side == left { 5.3mm } else { -5.3mm }, rotate(-90deg, reflow: true, strip(up, words)),
  )
  let title(room) = print-within(footer-title.with(part), room - 8mm) + h(1fr)
  let origin(room) = print-within(footer-origin.with(part), room)
  let beside-ruler = up - measure(check-ruler).width - 3mm
  if print-fits(footer-origin(part), beside-ruler) {
    margin-line(left, title(up) + page-number) + margin-line(right, check-ruler + h(1fr) + footer-origin(part))
  } else if flipped {
    margin-line(left, title(up) + page-number) + margin-line(right, check-ruler)
    place(top + center, dy: 5.3mm, strip(across, origin(across)))
  } else {
    margin-line(left, title(beside-ruler) + check-ruler + h(3mm) + page-number) + margin-line(right, origin(up))
  }
}

// A page whose footer and ruler run up its side margins, since nine cards leave no room below.
#let cutting-page(part, body, flipped: false) = page(
  flipped: flipped, margin: 0mm, background: cutting-margins(part, flipped), place(center + horizon, body),
)

// The reverse of a `cutting-page`, turned for the printer's flip and moved by its offset.
#let reverse-page(part, body) = cutting-page(part, rotate(
  if setup.flip == "short" { 180deg } else { 0deg },
  move(dx: setup.offset.first(), dy: setup.offset.last(), body),
))

// Pages of one or more groups of `pieces`. Mark the part as cut.
#let piece-sheet(part, ..groups) = {
  let (upright, sideways) = (piece-room, piece-room-flipped).map(room => deal-pieces(groups.pos(), room))
  let fits-sideways = groups.pos().all(group => group.height + caption-height <= piece-room-flipped.last())
  let flipped = groups.pos().any(group => group.folds) and fits-sideways and sideways.len() < upright.len()
  let room = if flipped { piece-room-flipped } else { piece-room }
  for runs in if flipped { sideways } else { upright } {
    cutting-page(part, piece-side(runs, room), flipped: flipped)
    if setup.backs == "duplex" { reverse-page(part, piece-side(runs, room, back: true)) }
  }
}
