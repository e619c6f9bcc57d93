// Sheets of floors, buildings or scenery, as `src/art/models` has packed them.

#let model-motifs = model-upright-motifs + model-overhead-motifs + model-battle-motifs

#let model-sketch(marks) = "" + for mark in marks {
  if mark.len() == 2 { model-path(..mark) } else {
    model-moved(mark.at(1) + "scale(" + str(mark.last()) + ")", model-motifs.at(mark.first()))
  }
}

// The part of some `shapes` that lies within `size` of `corner`.
#let model-view(shapes, (x, y), size) = drawing(
  model-moved("translate(" + repr(-x) + " " + repr(-y) + ")", shapes), view: size, width: size.first() * 1mm, weight: 0.2,
)

#let model-lines = for name in ("cut", "mountain", "valley") {
  let pen = stroke(making-lines.at(name))
  let dashes = if name == "cut" { "none" } else { pen.dash.array.map(length => str(length.mm())).join(" ") }
  ((name): (stroke: pen.paint, stroke-width: pen.thickness.mm(), stroke-dasharray: dashes, stroke-linecap: "butt"))
}

// A piece is one picture, which is made once however many there are of it.
#let model-piece(shape, sketches) = {
  let rim = 0.2
  let shapes = {
    if shape.tabs != "" { model-path("tab", shape.tabs) + if shape.glue != "" { model-path("mortar", shape.glue) } }
    for (index, (outline, sketch, pose)) in shape.faces.enumerate() {
      let id = "f" + str(index)
      "<clipPath id='" + id + "'><path d='" + outline + "'/></clipPath><g clip-path='url(#" + id + ")'>"
      model-moved(pose, sketches.at(sketch)) + "</g>"
    }
    for (name, style) in model-lines { if shape.at(name) != "" { svg-path(shape.at(name), ..style) } }
  }
  model-view(shapes, shape.corner.map(mm => mm - rim), shape.size.map(mm => mm + 2 * rim))
}

// As much of `words` as fits `room`, set by `style`.
#let model-fitted(words, room, style) = if words.len() * true-type(2.6mm) < room { style(words) } else {
  context style(shortened(words, most-that-fit(words.clusters().len(), most => measure(style(shortened(words, most))).width < room)))
}

#let model-label(label, from: (0, 0)) = {
  // A box that is wider than the sheet would be narrowed, and so moved.
  let (words, room) = (label.words, calc.min(label.room, 100) * 1mm)
  // A join is read any way up.
  if label.style != "area" and words in ("6", "9", "66", "99", "68", "89", "86", "98") { words += "." }
  let ring(width, height, size, pen) = box(
    width: width, height: height, radius: height / 2, fill: white, stroke: pen, align(center + horizon, text(size: size, weight: "bold", words)),
  )
  let body = if label.style == "plain" {
    model-fitted(words, room, text.with(size: true-type(least-size)))
  } else if label.style == "caption" {
    let plate = box.with(fill: white, outset: (x: 0.8mm, y: 0.8mm), radius: 0.6mm)
    plate(model-fitted(words, room - 1.6mm, text.with(size: if large-text { true-type(least-size) } else { card-size }, style: "italic")))
  } else if label.style == "join" {
    ring(calc.max(3.6mm, words.len() * true-type(1.5mm) + 0.8mm), if large-text { 4.2mm } else { 3.4mm }, true-type(least-size), hairline)
  } else if label.style == "area" {
    ring(calc.max(9.5mm, words.clusters().len() * 2.8mm + 3mm), 9.5mm, 15pt, pen)
  } else {
    text(size: 32pt, weight: "bold", fill: if low-ink { black } else { white }, words)
  }
  let ((x, y), width) = (label.at("at"), calc.max(room, 20mm))
  place(
    top + left, dx: (x - from.first()) * 1mm - width / 2, dy: (y - from.last()) * 1mm - 5mm,
    rotate(label.turn * 1deg, box(width: width, height: 10mm, align(center + horizon, body))),
  )
}

#let model-sheets(part, title, kind, pieces) = {
  let sketches = pieces.sketches.map(model-sketch)
  let pictures = pieces.shapes.map(shape => model-piece(shape, sketches))
  let used(line) = pieces.shapes.any(shape => shape.at(if line == "tab" { "tabs" } else { line }) != "")
  let lines = ("cut", "mountain", "valley", "tab").filter(used)
  if pieces.sketches.any(marks => marks.any(mark => mark.first() == "crease")) { lines.push("crease") }
  for (index, placed) in pieces.sheets.enumerate() {
    fresh-sheet(part)
    cutting-page(part, box(width: piece-room.first(), height: piece-room.last(), {
      if index == 0 { place(top + left, model-head(part, title, pieces.sheets.len(), kind, lines)) }
      for (shape, centre, turned, labels) in placed {
        let (dx, dy) = centre.zip(piece-room).map(((mm, room)) => mm * 1mm - room / 2)
        let (width, height) = pieces.shapes.at(shape).size.map(mm => (mm + 0.4) * 1mm)
        let picture = box(width: width, height: height, pictures.at(shape))
        place(center + horizon, dx: dx, dy: dy, if turned { rotate(-90deg, picture) } else { picture })
        labels.map(model-label).join()
      }
    }))
  }
}
