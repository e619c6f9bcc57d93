// Page furniture. `part` is the dictionary that the document defines before each part's body.

#let (page-margin, true-margin) = (setup.room.margin, setup.room.true-margin).map(sides => sides.map(mm => mm * 1mm))

// The width and height inside the margins of a `sheet`, upright or on its side.
#let page-room(flipped) = {
  let (width, height) = if flipped { paper-size.rev() } else { paper-size }
  (width - 2 * page-margin.x, height - page-margin.top - page-margin.bottom)
}

// In large text a sheet lies on its side, unless the paper is large too. So it is always about 185 mm wide.
#let sheet-flipped = setup.room.turned
#let (sheet-width, sheet-height) = page-room(sheet-flipped)

// A padding that is `a4` on that paper and `letter` on that, more on a longer sheet, and less where room is short.
#let by-height(a4, letter) = {
  let spare = (sheet-height - 250.4mm) / 17.6mm
  letter + (a4 - letter) * if large-text or spare < -0.1 { -1 } else { calc.min(spare, 2.5) }
}

// The size of a full page's type, which is `a4` only where the page is as tall as that paper.
#let page-type(a4, letter) = if large-text { body-size } else if sheet-height > 265mm { a4 } else { letter }

// Whether playaid lays this out, and not the stock compiler.
#let in-playaid = "page-number" in sys.inputs

#let small-print(items) = text(size: least-size, fill: muted, items.filter(item => item != none).join(" · "))

// What the page is, and who gets it. Each name has at `most` so many letters.
#let footer-title(part, most: none) = small-print((
  verbatim(shortened(part.game, most)),
  verbatim(shortened(part.title, most)),
  if part.reader.kind == "player" [for #verbatim(shortened(part.reader.name, most))],
  if part.reader.kind == "referee" { strong("referee only") },
))

// What it was made from.
#let footer-origin(part, most: none) = small-print((
  if setup.house-rules { strong("House rules in use") },
  if part.seed != none [seed #verbatim(shortened(part.seed, most))],
  "playaid",
))

// Whether small `print` takes no more than so many `lines` of `width`. Needs context.
#let print-fits(print, width, lines: 1) = measure(print, width: width).height < lines * 1.3 * least-size

// `print(most: …)` with its names as long as there is room for. Needs context.
#let print-within(print, ..room) = if print-fits(print(), ..room) { print() } else {
  print(most: most-that-fit(80, most => print-fits(print(most: most), ..room)))
}

// playaid swaps the ten digits for the page's number after layout, since it sets each part apart.
#let page-number = {
  set text(size: card-size, weight: "bold", kerning: false)
  let number = if in-playaid { "0123456789" } else { context here().page() }
  box(width: 5mm, height: 0.65em, place(right + bottom, [#box(width: 20mm, align(right, number))<page-number>]))
}

// The foot of a page, `width` wide, with a `ruler` if one is given. The seed is typed again from the
// paper. So where two lines cannot hold all, it has two to itself, and the names give way.
#let footer(part, width, ruler: none) = context {
  set text(size: least-size)
  set par(leading: 0.4em)
  let room = width - 11mm - measure(ruler).width
  let row(print) = grid(columns: (1fr, auto, auto), column-gutter: 3mm, print, ruler, page-number)
  let print = footer-title(part) + small-print((" · ",)) + footer-origin(part)
  if print-fits(print, room, lines: 2) { return row(print) }
  place(top, dy: -1.8mm, stack(
    spacing: 0.4em, row(print-within(footer-title.with(part), room)), print-within(footer-origin.with(part), width, lines: 2),
  ))
}

// The settings of a page at true size, with the usual margins and footer.
#let true-page(part, flipped: false, ruler: false) = {
  let width = true-paper.at(int(flipped)) - 2 * true-margin.x
  let foot = footer(part, width / text-zoom, ruler: if ruler { check-ruler(text-zoom) })
  (flipped: flipped, margin: true-margin, footer-descent: 3mm * text-zoom, footer: magnified(width, foot))
}

// A thick and a thin line, the house's rule under a title.
#let double-rule = block(width: 100%, height: 2pt, spacing: 0pt, stroke: (
  top: (if low-ink { 0.8pt } else { 1.4pt }) + accent, bottom: 0.35pt + accent,
))

// The head of a page. A string `title` is shown as typed. `emblem` stands at its left.
#let masthead(over, title, aside: none, emblem: none) = block(below: 3.6mm, sticky: true, breakable: false, {
  grid(
    columns: (auto, 1fr, auto), align: (bottom, bottom, bottom + right),
    if emblem != none { pad(right: 3mm, emblem) },
    stack(spacing: 2.2mm, kicker(over, size: 8.5pt), fitted(title, 23pt, 28)),
    if aside != none {
      let body = text(size: card-size, wording(aside))
      pad(left: 4mm, context box(width: calc.min(measure(body).width, 80mm), body))
    },
  )
  v(2.6mm)
  double-rule
})

// The height that a `sheet` has left under its masthead. Needs context.
#let room-under(..masthead-args, flipped: sheet-flipped) = {
  let (width, height) = page-room(flipped)
  height - 3.6mm - measure(masthead(..masthead-args), width: width).height
}

// What playaid does to a sheet after layout, for the stock compiler: `body` flows through a row of
// columns, and each page shows one of them, enlarged.
#let enlarged-pages(flipped, foot, body) = context {
  let ((width, height), most) = (page-room(flipped), 400)
  let pitch = width + 2 * page-margin.x
  let flow = block(width: most * pitch - 2 * page-margin.x, height: height, {
    columns(most, gutter: 2 * page-margin.x, body + [#metadata(none)<sheet-end>])
  })
  let end = query(selector(<sheet-end>).after(here())).at(0, default: none)
  let count = if end == none { 1 } else { calc.floor(end.location().position().x / zoom / pitch) + 1 }
  for index in range(count) {
    page(flipped: flipped, margin: 0mm, place(top + left, scale(zoom * 100%, origin: top + left, block(width: pitch, {
      place(top + left, dx: page-margin.x - index * pitch, dy: page-margin.top, flow)
      place(top + left, dx: page-margin.x, dy: page-margin.top + height + 3mm, block(width: width, foot))
    }))))
  }
}

// One page or more. With `title: none` it has no masthead; `ruler` adds the check ruler.
#let sheet(part, title: auto, aside: none, emblem: none, flipped: sheet-flipped, ruler: false, body) = {
  let foot = footer(part, page-room(flipped).first(), ruler: if ruler { check-ruler(zoom) })
  let head = if title == auto {
    masthead(verbatim(part.game), part.title, aside: aside, emblem: emblem)
  } else if title != none {
    masthead(verbatim(part.game + " · " + part.title), title, aside: aside, emblem: emblem)
  }
  if zoom != 1 and not in-playaid { return enlarged-pages(flipped, foot, head + body) }
  page(
    width: paper-size.first(), height: paper-size.last(), flipped: flipped, supplement: if zoom != 1 { metadata(zoom) },
    margin: page-margin, footer: foot, footer-descent: 3mm, head + body,
  )
}

#let bare-back(game) = true-page((game: game, title: "blank on purpose", reader: (kind: "table"), seed: none))

// The back of a sheet that is left bare. It still has a footer.
#let bare-page(game) = page(..bare-back(game))[]

// On a two-sided printer, moves on to the front of a sheet. Only a cut part may use it inside itself.
#let fresh-sheet(part) = if setup.backs == "duplex" and not single-cards {
  set page(..bare-back(part.game))
  pagebreak(to: "odd", weak: true)
}

// Starts the part at `index`: its bookmarks, and its mark for the contents page. Typst would take
// like headings in parts that are set apart for one, so each carries the index.
#let open-part(part, index, own-sheet: false, new-chapter: false) = {
  if own-sheet { fresh-sheet(part) }
  if new-chapter { heading(level: 1, supplement: [#index], part.chapter) }
  heading(level: 2, supplement: [#index], part.title)
  [#metadata(part)<part>]
}

// Every part of the document, each with its `start` and `end` page. Needs context.
#let every-part(part) = {
  let (all, starts) = if "starts" in part { (part.all, part.starts) } else {
    let marks = query(<part>)
    (marks.map(mark => mark.value), marks.map(mark => mark.location().page()) + (counter(page).final().first() + 1,))
  }
  all.enumerate().map(((i, part)) => part + (start: starts.at(i), end: starts.at(i + 1) - 1))
}
