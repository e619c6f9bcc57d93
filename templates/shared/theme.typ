// Theme: one serif, one accent, hairlines. `setup` holds the paper, ink and backs in use.

#let low-ink = setup.ink == "low"

// A colour for lines and type; black in low ink.
#let hue(colour) = if low-ink { black } else { colour }
// A colour for a fill; bare paper in low ink, so it still hides what lies under it.
#let tint(colour) = if low-ink { white } else { colour }

#let accent = hue(rgb("#8a2a1b"))
#let muted = hue(luma(75))
#let parchment = tint(rgb("#f6efe2"))

#let hairline = if low-ink { 0.25pt + black } else { 0.4pt + luma(140) }
#let pen = 0.7pt + black
#let bold-pen = 1.3pt + black

// Rules and anything read in play are `body-size` or `card-size`. Only labels are smaller.
#let body-size = 10pt
#let card-size = 9pt
#let label-size = 8pt
#let least-size = 7.5pt

#let paper-size = if setup.paper == "a4" { (210mm, 297mm) } else { (215.9mm, 279.4mm) }

// What runs right to left in this document, as a pattern; `none` if nothing does.
#let right-to-left = setup.at("right-to-left", default: none)

// Isolates each such name, so that the figures and names beside it keep their order. A name's own
// codes for direction could outlast the isolate, so they go.
#let keep-order(body) = if right-to-left == none { body } else {
  let codes = regex("[\u{202a}-\u{202e}\u{2066}-\u{2069}]")
  show regex(right-to-left): it => "\u{2067}" + it.text.replace(codes, "") + "\u{2069}"
  body
}

#let house-style(body) = {
  set page(width: paper-size.at(0), height: paper-size.at(1))
  set text(font: setup.fonts, fallback: false, size: body-size, lang: "en", region: "gb", hyphenate: false)
  set par(leading: 0.5em, spacing: 0.8em, linebreaks: "simple")
  set list(marker: text(fill: accent, "•"), body-indent: 0.45em, spacing: 0.6em)
  set enum(numbering: n => text(fill: accent, weight: "bold", str(n)), body-indent: 0.6em, spacing: 0.65em)
  // Headings are bookmarks only: `masthead` and `section` draw the visible ones.
  show heading: none
  keep-order(body)
}
