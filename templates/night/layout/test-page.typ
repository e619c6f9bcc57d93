// The printer test: a cross on the front, and scales on the back against which to read it.

#let night-reach = 32mm

#let night-centred(body) = place(center + horizon, box(width: 0mm, height: 0mm, body))

#let night-notice(title, steps) = place(top + center, dy: if large-text { 2mm } else { 22mm }, magnified(if large-text { 170mm } else { 150mm }, {
  set align(left)
  masthead("Printer test", title)
  enum(..steps)
}))

// Half millimetres from −5 to 5 along x, or along y if `down`.
#let night-scale(down) = {
  let turn(along, across) = if down { (across, along) } else { (along, across) }
  let near = night-reach - 14mm
  let mark(i) = (turn(i * 0.5mm, near), turn(i * 0.5mm, near + if calc.rem(i, 10) == 0 { 8mm } else if calc.even(i) { 5mm } else { 2.5mm }))
  let words(along, across, body) = {
    let (x, y) = turn(along, across)
    place(top + left, dx: x - 10mm, dy: y - 3mm, box(width: 20mm, height: 6mm, align(center + horizon, body)))
  }
  segments(0.3pt + black, range(-10, 11).map(mark))
  for mm in (-5, 0, 5) { words(mm * 1mm, near + 11mm, scaled(text-zoom, strong(signed(mm)))) }
  words(0mm, near + if down { 22mm } else { 17mm }, kicker(size: true-type(label-size), if down { "Down" } else { "Right" }))
}

#let night-test-page(part) = {
  let side(body) = box(width: piece-room.first(), height: piece-room.last(), body)
  let (right, down) = setup.offset.map(length => str(calc.round(length.mm(), digits: 2)))
  cutting-page(part, side({
    night-notice("Front", (
      [Print both pages on one sheet, at *actual size*, flipping on the *#setup.flip edge*.],
      [Measure the ruler in the margin. If it is not 50 mm, turn off “fit to page”.],
      [Turn the sheet over like the page of a book.],
    ))
    let arm = night-reach
    night-centred(segments(0.8pt + black, (((-arm, 0mm), (arm, 0mm)), ((0mm, -arm), (0mm, arm)))))
  }))
  reverse-page(part, side({
    night-notice("Back", (
      [If this is upside down, choose the other edge for *\-\-flip*, and print it again.],
      [Hold the sheet up to a light, and read where the cross meets each scale, in millimetres.],
      [This sheet was printed with an offset of #right right and #down down. Add your readings to those.],
      [From now on print with *\-\-backs duplex \-\-offset* #write-in(width: 12mm) , #write-in(width: 12mm) (right, then down).],
    ))
    night-centred(night-scale(false) + night-scale(true))
  }))
}
