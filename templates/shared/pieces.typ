// Sheets of things to cut out, with shared cuts, cut marks, and backs by fold or duplex.

// The rooms that an upright page has for pieces. On A4 and Letter there is one, of nine cards.
#let piece-rooms = setup.room.cutting.map(room => room.map(mm => mm * 1mm))
#let piece-room = piece-rooms.first()
#let caption-height = if large-text { 14mm } else { 9mm }
#let fold-line = (paint: muted, thickness: 0.4pt, dash: "dashed")

// In large text a piece grows by more than its type is enlarged, since the least type gains most.
#let piece-growth = if large-text { 1.5 } else { 1 }

// Pieces of one size. Each item is content, or (front: …, back: …). Keep a back's ink 2 mm inside
// its edge, since printers drift. With `needs-back` they fold unless the user says otherwise.
// Copies of `spare`, a blank one, fill a last page that would be about half empty or more.
// They grow with large text, unless `grows: false` says that their size is a rule. Only those that
// `are-cards` are printed as single cards.
#let pieces(width, height, items, caption: none, needs-back: false, spare: none, grows: true, are-cards: false) = {
  let grows = grows and large-text
  if grows { (width, height) = (width * piece-growth, height * piece-growth) }
  let two-sided(item) = {
    let sides = if type(item) == dictionary { item } else { (front: item, back: none) }
    if grows { sides.map(side => if side != none { magnified(width, height: height, side) }) } else { sides }
  }
  let items = items.map(two-sided)
  let folds = setup.backs == "fold" or setup.backs == "auto" and needs-back
  let folds = folds and items.any(item => item.back != none)
  (
    width: width, height: height, span: if folds { 2 * width } else { width }, folds: folds, items: items,
    caption: caption, spare: if spare != none { two-sided(spare) }, are-cards: are-cards,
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

// The cuts, cut marks and folds of a run of rows, from its top left corner. The marks stop short if
// less is `clear` beside or above it.
#let cut-lines(group, rows, clear) = {
  let (span, height) = (group.span, group.height)
  let rows-at(column) = rows.filter(row => row.len() >= calc.max(column, 1)).len()
  let downs = range(rows.first().len() + 1).map(c => ((c * span, 0mm), (c * span, rows-at(c) * height)))
  let acrosses = range(rows.len() + 1).map(r => (
    (0mm, r * height), (rows.at(calc.max(r - 1, 0)).len() * span, r * height),
  ))
  let stubs(from, to, clear) = if clear < 0.9mm { () } else {
    let far = calc.min(clear, 2.2mm)
    ((from - far, from - far * 0.27), (to + far * 0.27, to + far))
  }
  let marks = downs.map((((x, a), (_, b))) => stubs(a, b, clear.last()).map(ends => ends.map(y => (x, y))))
  marks += acrosses.map((((a, y), (b, _))) => stubs(a, b, clear.first()).map(ends => ends.map(x => (x, y))))
  segments(hairline, downs + acrosses)
  segments(0.5pt + black, marks.join())
  if group.folds {
    let middle(c) = c * span + group.width
    segments(fold-line, range(rows.first().len()).map(c => ((middle(c), 0mm), (middle(c), rows-at(c + 1) * height))))
  }
}

// A line of small print.
#let print-line = if large-text { 4.3mm } else { 2.7mm }

// The margins round a `room` in the middle of a page. The small print lies in the wider pair, along
// the sides if `axis` is 0, and `gap` from the room. What is `clear` is left for cut marks.
#let cutting-margins(room, flipped) = {
  let paper = if flipped { true-paper.rev() } else { true-paper }
  let clear = paper.zip(room).map(((whole, used)) => (whole - used) / 2 - paper-edge - 0.1mm)
  let axis = int(clear.last() > clear.first())
  let lines = if clear.at(axis) > 2 * print-line + 2mm { 2 } else { 1 }
  let gap = calc.min(3mm, clear.at(axis) - lines * print-line)
  clear.at(axis) = gap - 0.5mm
  (axis: axis, lines: lines, gap: gap, clear: clear)
}

// One side of a sheet, in a box the size of `room`. On the back, each piece is behind its front.
#let piece-side(runs, room, flipped, back: false) = box(width: room.first(), height: room.last(), {
  let widest = calc.max(..runs.map(run => pieces-across(run.group, room.first()) * run.group.span))
  // What more rows could not fill, so that pieces lie alike on a full sheet and a last one.
  let slack = calc.rem((room.last() - runs.last().y).mm() + 1e-6, runs.last().group.height.mm()) * 1mm
  let inset = ((room.first() - widest) / 2, calc.min(slack / 2, 4mm))
  let clear = cutting-margins(room, flipped).clear.zip(inset).map(array.sum)
  for (group, y, rows) in runs {
    let y = y + inset.last()
    let face(x, row, body) = place(
      top + left, dx: x, dy: y + row * group.height, block(width: group.width, height: group.height, body),
    )
    for (r, row) in rows.enumerate() {
      for (c, item) in row.enumerate() {
        let x = inset.first() + c * group.span
        if back { face(room.first() - x - group.width, r, item.back) } else { face(x, r, item.front) }
        if group.folds { face(x + group.width, r, item.back) }
      }
    }
    if not back {
      place(top + left, dx: inset.first(), dy: y, cut-lines(group, rows, clear))
      if group.caption != none {
        let how = if group.folds { "Cut on the solid lines, and fold on the dashes." }
        let words = par(leading: 0.3em, kicker(group.caption) + h(1em) + tag(how))
        place(bottom + left, dx: inset.first(), dy: y - room.last() - 3.5mm, magnified(room.first() - inset.first(), words))
      }
    }
  }
})

// The footer and ruler of a `cutting-page`. A long seed gets one of the two margins to itself.
#let cutting-footer(part, room, flipped) = context {
  set text(size: least-size)
  set par(leading: 0.3em)
  let (axis, lines, gap, ..) = cutting-margins(room, flipped)
  let length = room.at(1 - axis) - 6mm
  let strip(side, words) = {
    let outwards = if axis == 0 { -side } else { side }
    let inner = if (axis == 0) == (side > 0) { bottom } else { top }
    let body = magnified(length, height: lines * print-line, align(left + inner, pad(bottom: 0.6mm, words)))
    let out = outwards * (room.at(axis) / 2 + gap + lines * print-line / 2)
    place(center + horizon, ..if axis == 0 { (dx: out) } else { (dy: out) }, if axis == 0 { rotate(-90deg, reflow: true, body) } else { body })
  }
  let (width, ruler) = (length / text-zoom, check-ruler(text-zoom))
  let title(room) = print-within(footer-title.with(part), room - 8mm) + h(1fr)
  let beside-ruler = width - measure(ruler).width - 3mm
  if print-fits(footer-origin(part), beside-ruler) {
    strip(1, title(width) + page-number) + strip(-1, ruler + h(1fr) + footer-origin(part))
  } else {
    strip(1, title(beside-ruler) + ruler + h(3mm) + page-number) + strip(-1, print-within(footer-origin.with(part), width, lines: lines))
  }
}

// A page with `body` in the middle, no larger than `room`. Its footer and ruler lie wherever that leaves
// them space.
#let cutting-page(part, body, room: piece-room, flipped: false) = page(
  flipped: flipped, margin: 0mm, background: cutting-footer(part, room, flipped), place(center + horizon, body),
)

// The reverse of a `cutting-page`, turned for the printer's flip and moved by its offset.
#let reverse-page(part, body, room: piece-room) = cutting-page(part, room: room, rotate(
  if setup.flip == "short" { 180deg } else { 0deg },
  move(dx: setup.offset.first(), dy: setup.offset.last(), body),
))

// Each front and then its back, on pages of their own size. A back's tint runs out to the bleed.
#let single-pages(group) = for (front, back) in group.items {
  let side = page.with(width: group.width, height: group.height, margin: 0mm, bleed: setup.bleed)
  let whole = block.with(width: 100%, height: 100%)
  side(whole(front))
  if setup.backs != "none" { side(fill: parchment, whole(back)) }
}

// Pages of one or more groups of `pieces`, lying whichever way takes fewest. Mark the part as cut.
#let piece-sheet(part, ..groups) = {
  let groups = groups.pos().filter(group => group.items != ())
  if single-cards { return groups.filter(group => group.are-cards).map(single-pages).join() }
  let way(room, flipped) = {
    let overflows(group) = group.span > room.first() or group.height + if group.caption != none { caption-height } else { 0mm } > room.last()
    (room: room, flipped: flipped, pages: deal-pieces(groups, room), overflows: groups.any(overflows))
  }
  let ways = piece-rooms.map(room => way(room, false)) + piece-rooms.map(room => way(room.rev(), true))
  let (room, flipped, pages, ..) = ways.sorted(key: way => (int(way.overflows), way.pages.len())).first()
  for runs in pages {
    let side = piece-side.with(runs, room, flipped)
    if setup.backs != "duplex" {
      cutting-page(part, side(), room: room, flipped: flipped)
      continue
    }
    // The paper stays upright, so that the printer turns every sheet alike.
    let upright = if flipped { room.rev() } else { room }
    let turned(angle, body) = if flipped { rotate(angle, reflow: true, body) } else { body }
    cutting-page(part, turned(-90deg, side()), room: upright)
    reverse-page(part, turned(90deg, side(back: true)), room: upright)
  }
}
