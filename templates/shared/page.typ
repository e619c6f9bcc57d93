// Page furniture. `part` is the dictionary that the document defines before each part's body.

#let page-margin = (x: 13mm, top: 12mm, bottom: 17mm)

// The room inside the margins of an upright `sheet`. Letter is the shorter, and A4 the narrower.
#let sheet-width = paper-size.at(0) - 2 * page-margin.x
#let sheet-height = paper-size.at(1) - page-margin.top - page-margin.bottom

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
  let number = if "page-number" in sys.inputs { "0123456789" } else { context here().page() }
  box(width: 5mm, height: 0.65em, place(right + bottom, [#box(width: 20mm, align(right, number))<page-number>]))
}

// The seed is typed again from the paper. So where two lines cannot hold all, it runs whole up the
// right margin, and the names give way.
#let footer(part, ruler: false) = context {
  set text(size: least-size)
  set par(leading: 0.4em)
  let (width, height) = if page.flipped { paper-size.rev() } else { paper-size }
  let room = width - 2 * page-margin.x - 11mm - if ruler { measure(check-ruler).width } else { 0mm }
  let print = footer-title(part) + small-print((" · ",)) + footer-origin(part)
  if not print-fits(print, room, lines: 2) {
    let length = height - page-margin.top - page-margin.bottom
    let origin = box(width: length, align(left, print-within(footer-origin.with(part), length, lines: 2)))
    place(top + left, dx: 100% + 1.8mm, dy: -3mm, rotate(-90deg, origin: top + left, origin))
    print = print-within(footer-title.with(part), room, lines: 2)
  }
  grid(columns: (1fr, auto, auto), column-gutter: 3mm, print, if ruler { check-ruler }, page-number)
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

// The height that an upright `sheet` has left under its masthead. Needs context.
#let room-under(..masthead-args) = sheet-height - 3.6mm - measure(masthead(..masthead-args), width: sheet-width).height

// One page or more. With `title: none` it has no masthead; `ruler` adds the check ruler.
#let sheet(part, title: auto, aside: none, emblem: none, flipped: false, ruler: false, body) = page(
  flipped: flipped, margin: page-margin, footer: footer(part, ruler: ruler), footer-descent: 3mm,
  {
    if title == auto {
      masthead(verbatim(part.game), part.title, aside: aside, emblem: emblem)
    } else if title != none {
      masthead(verbatim(part.game + " · " + part.title), title, aside: aside, emblem: emblem)
    }
    body
  },
)

#let bare-back(game) = (
  margin: page-margin, footer-descent: 3mm,
  footer: footer((game: game, title: "blank on purpose", reader: (kind: "table"), seed: none)),
)

// The back of a sheet that is left bare. It still has a footer.
#let bare-page(game) = page(..bare-back(game))[]

// On a two-sided printer, moves on to the front of a sheet. Only a cut part may use it inside itself.
#let fresh-sheet(part) = if setup.backs == "duplex" {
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
