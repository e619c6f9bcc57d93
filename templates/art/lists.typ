// A knight's strip of the lists: his lane from the start to the middle, and a fence to fold up
// along it. Two strips meet end to end, with the fences in line and a lane on either side.

// Five strips go across a sheet.
#let lists-least-width = 37.8mm
// A lane has room for its words, however short the run.
#let lists-least-run = 100mm

// A fence `length` by `tall` millimetres, hung with cloth of this `colour`.
#let lists-fence(length, tall, colour) = {
  let bays = int(calc.round(length / tall / 1.5))
  let (bay, high) = (calc.round(length / tall * 10 / bays, digits: 2), 10)
  let each(shape) = range(bays).map(i => "M" + repr(i * bay) + shape).join()
  drawing(view: (bay * bays, high), width: length * 1mm, weight: 0.22, {
    paint("wood", "M0 2H" + repr(bay * bays) + "v1.3H0ZM0 7H" + repr(bay * bays) + "v1.1H0Z")
    paint(colour, each(" 3.3q" + paint-at(bay / 2, 5.6, bay, 0) + "q" + paint-at(-bay / 2, 1.6, -bay, 0) + "z"))
    paint("wood", each(" 10m-.7 0V1.6l.7-1 .7 1V10z") + "M" + repr(bay * bays) + " 10m-.7 0V1.6l.7-1 .7 1V10z")
  })
}

// An extra for `standup-sheet`, for a `figure` of this `height`. The lane runs for `run` from the
// start line, or as far as the paper allows. `steps` names evenly spaced lines along it, of which
// the last is its end. `words` is given the length by which the lane falls short.
#let lists-strip(figure, height, emblem, colour, run, words, steps: ()) = {
  let start = calc.max(figure.width * height / 100 + 2mm, 40mm)
  let length = calc.min(start + calc.max(run, lists-least-run), piece-room.last())
  let fence = calc.max(height * 0.4, 9mm)
  let lane = calc.max(standup-depth(height) + 4mm, lists-least-width - fence)
  let is-short = run < lists-least-run
  let body = box(width: length, height: fence + lane, {
    set text(size: if large-text { true-type(least-size) } else { card-size })
    set par(leading: 0.35em)
    place(top + left, dy: fence, rect(width: length, height: lane, fill: parchment, stroke: none))
    place(top + left, lists-fence(length / 1mm, fence / 1mm, colour))
    place(top + left, dy: fence, line(length: length, stroke: making-lines.valley))
    place(top + left, dx: if is-short { length - run } else { start }, dy: fence, line(
      angle: 90deg, length: if is-short { 14mm } else { lane }, stroke: 1.6pt + accent,
    ))
    place(top + left, dx: 1mm, dy: fence, box(width: start - 3mm, height: lane, align(center + horizon, {
      stack(spacing: 1.2mm, emblem, text(weight: "bold", context {
        standup-name-lines(figure.name, start - 4mm).join(linebreak())
      }))
    })))
    for (index, step) in steps.enumerate() {
      let x = start + (length - start) * (index + 1) / steps.len()
      if index + 1 < steps.len() { place(top + left, dx: x, dy: fence + 1mm, line(angle: 90deg, length: 12mm, stroke: pen)) }
      place(top + right, dx: x - length - 1.5mm, dy: fence + 5mm, text(weight: "bold", fill: accent, step))
    }
    if steps == () and not is-short {
      place(top + left, dx: start + 14mm, dy: fence + 3.5mm, drawing(
        range(5).map(i => paint(colour, "M" + str(2 + 20 * i) + " 1h5l5 5-5 5h-5l5-5z")).join(), view: (94, 12), width: 70mm, weight: 0.4,
      ))
    }
    place(bottom + left, dx: start + 2.5mm, dy: -2mm, box(width: length - start - 5mm, align(left, {
      [#words(start + run - length) Fold up the fence, and lay this end to the foe’s, fences in line.]
    })))
  })
  (fence + lane, length, body)
}
