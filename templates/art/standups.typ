// Stand-up figures. Each is a tent: its back and front meet at the ridge, and two flaps lock
// together underneath as a floor for a coin.
//
// A drawing is (width, height, front, back), in hundredths of the figure height, about an origin on
// the ground. A side is an array of layers of SVG. Each layer is an image of its own, so one that
// recurs is read only once.

#let standup-band-height = 2.2mm
#let standup-label-height = 6.2mm
#let standup-least-width = 18.9mm
// How far a flap reaches past its slit.
#let standup-tab = 4mm

// From front to back, the floor takes a coin of 19 mm at the least.
#let standup-depth(height) = calc.min(calc.max(height * 0.75, 19mm), 28mm)

// Small figures get a heavier pen, and large ones a lighter.
#let standup-pen(height) = calc.round(1.7 * calc.pow(28mm / height, 0.3), digits: 2)

#let standup-layer(shapes, width, tall, height) = place(top + left, drawing(
  paint-put("translate(" + str(width / 2) + " " + str(tall - 0.6) + ")", shapes),
  view: (width, tall), width: width * height / 100, weight: standup-pen(height),
))

// One side of a drawing, for a figure of this `height`.
#let standup-picture(art, height, back: false) = {
  let side = if back and "back" in art { art.back } else { art.front }
  let picture = box(width: art.width * height / 100, height: art.height * height / 100, {
    for layer in (side,).flatten() { if layer not in (none, "") { standup-layer(layer, art.width, art.height, height) } }
  })
  if back and "back" not in art { scale(x: -100%, picture) } else { picture }
}

// `name` on at most two lines of `width`, cut short only if it must be. Needs context.
#let standup-name-lines(name, width) = {
  let fits(words) = measure(words).width <= width
  if fits(name) { return (name,) }
  let words = name.split(" ")
  let halves(at) = (words.slice(0, at).join(" "), words.slice(at).join(" "))
  let lines = range(1, words.len()).map(halves).sorted(key: pair => calc.max(..pair.map(str.len))).at(0, default: (name,))
  lines.map(line => if fits(line) { line } else { shortened(line, most-that-fit(40, most => fits(shortened(line, most)))) })
}

// The words on a base: its number, its name, and its `stats` one above the other.
#let standup-label(name, number, stats, width) = context {
  let room = width - 1.6mm
  let rows(lines, side, dx) = for (row, line) in lines.enumerate() {
    place(top + side, dx: dx, dy: if lines.len() == 1 { 2.1mm } else { 0.8mm + row * 2.6mm }, line)
  }
  let (before, after) = (0mm, 0mm)
  if number != none {
    let numeral = text(size: 12pt, weight: "bold", str(number))
    before = measure(numeral).width + 0.7mm
    place(top + left, dx: 0.8mm, dy: 1.6mm, numeral)
  }
  if stats != none {
    let lines = stats.split(" · ").chunks(2).first().map(line => text(weight: "bold", shortened(line, 5)))
    after = calc.max(..lines.map(line => measure(line).width)) + 0.6mm
    rows(lines, right, -0.8mm)
  }
  if name != none {
    let lines = standup-name-lines(name, room - before - after)
    if stats == none and number == none { rows(lines, center, 0mm) } else { rows(lines, left, 0.8mm + before) }
  }
}

// A base keeps its size in large text, and has room for one line: the name behind, and the figures in front.
#let standup-large-label(name, number, stats, width, back) = context {
  let room = width - 1.2mm
  let figures = (if number != none { str(number) }, ..if stats != none { stats.split(" · ").chunks(2).first() }).filter(it => it != none)
  let fit(words, style) = style(shortened(words, most-that-fit(words.clusters().len(), most => measure(style(shortened(words, most))).width <= room)))
  let line = if name == none or stats != none and not back { fit(figures.join(" ", default: ""), strong) } else {
    fit(if number != none and not back { str(number) + " " } + name, text)
  }
  place(top + center, dy: 1.6mm, box(width: 2 * width, line))
}

// At the foot of a figure whose facing counts, an arrowhead that points to the ground before him.
#let standup-arrow-height = 3mm
#let standup-arrow(width) = polygon(fill: accent, (0mm, 0mm), (width, 0mm), (width / 2, standup-arrow-height - 0.2mm))

// The width of a figure's strip, and the lengths of one face and one flap.
#let standup-size(figure, height) = {
  let face = figure.height * height / 100 + standup-band-height + standup-label-height
  if figure.at("facing", default: false) { face += standup-arrow-height }
  // Between wide margins, the tallest figures have a shorter floor.
  let flap = calc.min(standup-depth(height) / 2 + standup-tab, piece-room.last() / 2 - face)
  (width: calc.max(figure.width * height / 100, standup-least-width), face: face, flap: flap, length: 2 * (face + flap))
}

// One face: the `picture`, and under it the base of a `figure`.
#let standup-face(picture, figure, size, height, back) = box(width: size.width, height: size.face, {
  let (livery, ground) = (figure.at("livery", default: none), figure.height * height / 100)
  if livery != none {
    place(top + left, dy: ground, livery-band(livery, size.width, standup-band-height))
    if figure.at("badge", default: true) {
      place(top + if back { left } else { right }, dx: if back { 0.5mm } else { -0.5mm }, dy: 0.6mm, livery-badge(livery, height * 0.21))
    }
  } else {
    place(top + left, dy: ground, rect(width: size.width, height: standup-band-height, fill: parchment, stroke: (top: 0.5pt + black)))
  }
  if figure.at("facing", default: false) {
    place(bottom + center, if back { pad(bottom: if large-text { 0.4mm } else { 0.7mm }, text(size: true-type(label-size), fill: muted, "rear")) } else { standup-arrow(size.width * 0.7) })
  }
  place(top + center, picture)
  let words = for key in ("name", "number", "stats") { (figure.at(key, default: none),) }
  place(top + left, dy: ground + standup-band-height, box(width: size.width, if large-text { standup-large-label(..words, size.width, back) } else { standup-label(..words, size.width) }))
})

// A figure's strip, with its back upside down above its front.
#let standup-strip(figure, size, height) = box(width: size.width, height: size.length, {
  let base = figure + (front: none, back: none)
  place(top + left, dy: size.flap, rotate(180deg, standup-face(standup-picture(figure, height, back: true), base, size, height, true)))
  place(top + left, dy: size.length / 2, standup-face(standup-picture(figure, height), base, size, height, false))
})

// Deals strips of these `sizes` on to sheets, longest first, each into the first space that takes
// it either way round. What is left of that space is split in two, so every cut runs straight
// across the piece in hand. The first sheet has only `spaces`. Gives each sheet's
// (index, x, y, turned).
#let standup-deal(sizes, (across, down), spaces) = {
  let (slack, sheets) = (0.01mm, ((),))
  if sizes == () { return sheets }
  let (narrowest, shortest) = (calc.min(..sizes.map(size => size.width)), calc.min(..sizes.map(size => size.length)))
  let useful(space) = calc.min(space.w, space.h) + slack >= calc.min(narrowest, shortest) and calc.max(space.w, space.h) + slack >= shortest
  for (index, size) in sizes.enumerate().sorted(key: ((_, size)) => -size.length) {
    let (short, long) = (calc.min(size.width, size.length) - slack, calc.max(size.width, size.length) - slack)
    let found = spaces.position(space => short <= calc.min(space.w, space.h) and long <= calc.max(space.w, space.h))
    let space = if found != none { spaces.remove(found) } else {
      sheets.push(())
      (sheet: sheets.len() - 1, x: 0mm, y: 0mm, w: across, h: down)
    }
    let turned = size.width > space.w + slack or size.length > space.h + slack
    let (w, h) = if turned { (size.length, size.width) } else { (size.width, size.length) }
    sheets.at(space.sheet).push((index, space.x, space.y, turned))
    let rest = (space + (x: space.x + w, w: space.w - w, h: h), space + (y: space.y + h, h: space.h - h))
    let at = if found == none { spaces.len() } else { found }
    spaces = spaces.slice(0, at) + rest.filter(useful) + spaces.slice(at)
  }
  sheets
}

// The cuts, folds and slits of one sheet.
#let standup-lines(places, sizes) = {
  let (cuts, folds, slits) = ((), (), ())
  for (index, x, y, turned) in places {
    let (width, length, ..rest) = sizes.at(index)
    let at(across, along) = if turned { (x + along, y + width - across) } else { (x + across, y + along) }
    let corners = (at(0mm, 0mm), at(width, 0mm), at(width, length), at(0mm, length))
    cuts += corners.zip(corners.slice(1) + (corners.first(),))
    if "flap" not in rest { continue }
    let flap = rest.flap
    folds += (flap, length / 2, length - flap).map(along => (at(0mm, along), at(width, along)))
    slits.push((at(width / 2, standup-tab), at(width, standup-tab)))
    slits.push((at(0mm, length - standup-tab), at(width / 2, length - standup-tab)))
  }
  segments(making-lines.mountain, folds) + segments(making-lines.cut, cuts) + segments(making-lines.slit, slits)
}

#let standup-steps() = {
  let man = paint("red", "M-5-17H5L7-7H-7Z") + paint-disc("flesh", 0, -21, 3.8) + paint-line("M-3-7V0H-5M3-7V0H5M-5-15L-10-11M-10 0V-29M5-15L8-10")
  let (dashes, heavy) = (svg-path.with(stroke-dasharray: "2.5 2.5", stroke-width: 0.8), svg-path.with(stroke-width: 2.2, stroke-linecap: "butt"))
  let face = paint("white", "M30 62L44 6L78 10L64 67Z") + paint-put("matrix(1.25 .15 -.36 1.4 49.5 55)", man) + paint-fine("M32 53L66 58")
  let tent(inside) = paint("straw", "M78 10L94 56L64 67Z") + inside + face
  (
    (
      paint("white", "M4 10H116V38H4Z") + dashes("M20 10V38M60 10V38M100 10V38") + heavy("M9 10V24M111 24V38")
        + paint-put("translate(94 24)rotate(-90)", man) + paint-put("translate(26 24)rotate(90)", man)
        + paint-line("M4 38V66M116 38V66") + dashes("M20 38V66M60 38V66M100 38V66") + paint-put("translate(58 52)rotate(-50)scale(.9)", making-scissors),
      "*Cut* out each strip, and snip its two slits.",
    ),
    (
      paint("straw", "M64 6L92 46L82 62L52 58L62 42Z") + paint("white", "M18 50L48 55L62 66L32 61Z") + paint("white", "M18 50L36 3L66 7L48 55Z")
        + paint-put("matrix(1.1 .17 -.45 1.2 35 46)", man) + making-arrow("M104 44Q106 60 92 64", (92, 64), 165) + making-arrow("M8 52Q8 64 22 65", (22, 65), 5),
      "*Fold* back on all three dashed lines, to make a tent.",
    ),
    (
      paint("straw", "M6 6H66V36H6Z") + heavy("M58 21V36") + paint("white", "M50 32H114V62H50Z") + heavy("M58 32V47")
        + dashes("M16 6V36M104 32V62") + making-arrow("M84 26V8", (84, 8), -90) + making-arrow("M32 42V60", (32, 60), 90),
      "*Slide* one slit into the other, to lock the flaps as a floor.",
    ),
    (
      tent(paint("white", "M64 67L94 56L68 53Z") + paint("gold", "M68 57v2.5a11 4.5 0 0 0 22 0V57Z") + paint("gold", "M68 57a11 4.5 0 1 0 22 0a11 4.5 0 1 0-22 0Z"))
        + making-arrow("M116 50L99 54", (99, 54), 167),
      "*Lay a coin* inside as a weight. It needs no glue.",
    ),
  ).map(((shapes, words)) => (making-picture(shapes), words))
}

// What the first sheet has left for figures: under a how-to that runs across it, or round one that
// stands at its left, with the first cut across the sheet or down it.
#let standup-openings = {
  let ((across, down), (wide, tall), head) = (piece-room, making-panel-size, making-title-height)
  let space(x, y, w, h) = (sheet: 0, x: x, y: y, w: w, h: h)
  let under(w) = space(0mm, head + tall, w, down - head - tall)
  ((space(0mm, making-height, across, down - making-height),),)
  if not large-text {
    ((under(across), space(wide, head, across - wide, tall)), (space(wide, head, across - wide, down - head), under(wide)))
  }
}

// A figure as a round token, on a clear page of one inch.
#let standup-token(figure) = page(width: 1in, height: 1in, margin: 0pt, fill: none, {
  let livery = figure.at("livery", default: none)
  let rim = hue(rgb(if livery == none { "#5b4630" } else { heraldry-tinctures.at(livery.colour) }))
  let disc(..style) = place(center + horizon, circle(radius: 0.468in, ..style))
  let height = 100 * calc.min(0.86in / figure.height, 0.72in / figure.width, 0.95in / calc.norm(figure.width, figure.height) * 1.12)
  disc(fill: if livery == none { parchment } else { tint(rgb(livery-dyes.at(livery.colour)).lighten(70%)) })
  disc(stroke: 0.06in + rim)
  place(center + horizon, dy: -0.07in, standup-picture(figure, height))
  let words = figure.at("number", default: none)
  if words == none { words = figure.at("name", default: "") }
  place(bottom + center, box(fill: rim, radius: 0.09in, height: 0.19in, inset: (x: 0.05in), align(horizon, {
    set text(size: least-size, weight: "bold", fill: white)
    if livery != none { box(fill: white, radius: 0.08in, baseline: 0.043in, livery-badge(livery, 0.15in)) + h(0.03in) }
    let (words, room) = (str(words), if livery == none { 0.88in } else { 0.69in })
    context shortened(words, most-that-fit(words.clusters().len(), most => measure(shortened(words, most)).width < room))
  })))
})

// The sheets of a set of `figures`, after how to make them. Each figure is a drawing, and may have
// a `name`, `number`, `stats` like "UA · M0", `livery`, `badge` and `facing`. Mark the part as cut.
// `extras` are flat pieces to pack among them: each is (width, length, body), lying on its side.
#let standup-sheet(part, figures, height: 28mm, title: auto, note: none, emblem: none, extras: ()) = {
  if "tokens" in part { return figures.map(standup-token).join() }
  let sizes = figures.map(figure => standup-size(figure, height)) + extras.map(((width, length, _)) => (width: width, length: length))
  let deals = standup-openings.map(spaces => standup-deal(sizes, piece-room, spaces))
  let (opening, sheets) = deals.enumerate().sorted(key: ((_, sheets)) => 2 * sheets.len() + int(sheets.first() == ())).first()
  let (title, lines) = (if title == auto { part.title } else { title }, ("cut", "slit", "mountain") + if extras != () { ("valley",) })
  for (number, places) in sheets.enumerate() {
    cutting-page(part, box(width: piece-room.first(), height: piece-room.last(), {
      if number == 0 {
        place(top + left, if opening == 0 {
          making-head(part, title, sheets.len(), standup-steps(), lines: lines, note: note, emblem: emblem)
        } else {
          making-title(part, title, sheets.len(), emblem, piece-room.first()) + making-panel(standup-steps(), lines, note)
        })
      }
      set text(size: true-type(least-size))
      for (index, x, y, turned) in places {
        place(top + left, dx: x, dy: y, if index < figures.len() {
          let strip = standup-strip(figures.at(index), sizes.at(index), height)
          if turned { rotate(-90deg, reflow: true, strip) } else { strip }
        } else {
          let (_, _, body) = extras.at(index - figures.len())
          if turned { body } else { rotate(90deg, reflow: true, body) }
        })
      }
      standup-lines(places, sizes)
    }))
    if setup.backs == "duplex" { bare-page(part.game) }
  }
}
