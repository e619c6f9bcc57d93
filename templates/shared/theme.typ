// Theme: one serif, one accent, hairlines. `setup` holds the paper, ink and backs in use.

#let low-ink = setup.ink == "low"
#let large-text = setup.text == "large"
#let single-cards = setup.cards == "single"

// A colour for lines and type; black in low ink.
#let hue(colour) = if low-ink { black } else { colour }
// A colour for a fill; bare paper in low ink, so it still hides what lies under it.
#let tint(colour) = if low-ink { white } else { colour }

#let accent = hue(rgb("#8a2a1b"))
#let muted = if large-text { black } else { hue(luma(75)) }
#let parchment = tint(rgb("#f6efe2"))

#let hairline = if low-ink or large-text { 0.25pt + black } else { 0.4pt + luma(140) }
#let pen = 0.7pt + black
#let bold-pen = 1.3pt + black

// Rules and anything read in play are `body-size` or `card-size`. Only labels are smaller.
#let body-size = 10pt
#let card-size = if large-text { body-size } else { 9pt }
#let label-size = 8pt
#let least-size = if large-text { label-size } else { 7.5pt }

// A `sheet` is laid out on a page of `paper-size` and then enlarged by `zoom`, to `true-paper`. All other
// pages are at true size, and what is read on them is enlarged by `text-zoom`.
#let (zoom, text-zoom) = (setup.room.zoom, setup.room.text-zoom)
#let true-paper = setup.room.paper.map(mm => mm * 1mm)
#let paper-size = true-paper.map(length => length / zoom)

// No ink lies nearer the paper's edge.
#let paper-edge = setup.room.edge * 1mm

#let scaled(factor, body) = if factor == 1 { body } else { scale(factor * 100%, reflow: true, body) }
// On a `sheet`, for something whose size is a rule.
#let true-size = scaled.with(1 / zoom)
// Anywhere else, for a block of words that comes out `width` wide.
#let magnified(width, height: auto, body) = scaled(text-zoom, block(
  width: width / text-zoom, height: if height == auto { auto } else { height / text-zoom }, spacing: 0pt, body,
))
// The same for a few words of type: what `size` comes to in large text.
#let true-type(size) = size * text-zoom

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
  set page(width: true-paper.first(), height: true-paper.last())
  set text(font: setup.fonts, fallback: false, size: body-size, lang: "en", region: "gb", hyphenate: false)
  set par(leading: 0.5em, spacing: 0.8em, linebreaks: "simple")
  set list(marker: text(fill: accent, "•"), body-indent: 0.45em, spacing: 0.6em)
  set enum(numbering: n => text(fill: accent, weight: "bold", str(n)), body-indent: 0.6em, spacing: 0.65em)
  // Headings are bookmarks only: `masthead` and `section` draw the visible ones.
  show heading: none
  keep-order(body)
}
