// Cards, 63 × 88 mm on any paper, and half as large again in large text.
// What does not fit a card goes on to another.

#let card-width = 63mm
#let card-height = 88mm
#let card-inset = 4mm
#let card-gap = 2mm

// `over` is the line above the `title`, `emblem` stands at their right, and `foot` lies on the
// bottom edge. A card is broken only between `blocks`, or inside one that is a string of wording,
// so pass long text as a string and a table that can grow as several blocks.
#let card(over, title, ..blocks, emblem: none, foot: none, back: none) = (
  over: over, title: title, blocks: blocks.pos().filter(item => item != none),
  emblem: emblem, foot: foot, back: back,
)

// A back with the house frame.
#let card-back(over, title, emblem: none) = pad(5mm, block(
  width: 100%, height: 100%, stroke: 1pt + accent, radius: 2mm, inset: 1mm,
  block(width: 100%, height: 100%, stroke: 0.35pt + accent, radius: 1.2mm, inset: 3mm, {
    set align(center + horizon)
    stack(spacing: 4mm, kicker(wording(over)), if emblem == none { lozenge(size: 4mm) } else { emblem }, fitted(title, 14pt, 18))
  }),
))

#let card-top(card, blocks) = {
  let head = grid(
    columns: (1fr, auto), align: bottom,
    stack(spacing: 1.7mm, kicker(wording(card.over), size: least-size), fitted(card.title, 14pt, if card.emblem == none { 22 } else { 17 })),
    if card.emblem != none { pad(left: 1.5mm, card.emblem) },
  )
  stack(spacing: card-gap, head, double-rule, ..blocks.map(item => block(width: 100%, wording(item))))
}

// The fronts of one card: nearly always one. Needs context.
#let card-fronts(card) = {
  let (across, down) = (card-width, card-height).map(length => length * piece-growth / text-zoom - 2 * card-inset)
  let height(body) = measure(body, width: across).height
  let (fronts, rest) = ((), card.blocks)
  while fronts == () or rest != () {
    let room = down - if card.foot != none { height(card.foot) + card-gap } else { 0mm }
    let fits(blocks) = height(card-top(card, blocks)) <= room
    let count = if fits(rest) { rest.len() } else { most-that-fit(rest.len() - 1, n => fits(rest.slice(0, n))) }
    let shown = rest.slice(0, count)
    rest = rest.slice(count)
    if rest != () and type(rest.first()) == str {
      let words = rest.first().matches(regex("\S{1,40}\s*")).map(word => word.text)
      let taken = most-that-fit(words.len() - 1, n => fits(shown + (words.slice(0, n).join(),)))
      if taken > 0 {
        shown.push(words.slice(0, taken).join())
        rest.first() = words.slice(taken).join()
      }
    }
    if shown == () and rest != () and fronts != () { shown.push(rest.remove(0)) }
    fronts.push(pad(card-inset, block(width: 100%, height: 100%, {
      place(top, card-top(card, shown))
      place(bottom, block(width: 100%, card.foot))
    })))
    card += (over: "Continued", foot: none, emblem: none)
  }
  fronts
}

// Pages of cards, then of any other groups of `pieces`. Mark the part as cut. `spare` is a blank card.
#let card-sheet(part, cards, ..others, needs-back: false, spare: none) = {
  set text(size: card-size)
  set par(leading: 0.45em, spacing: 0.7em)
  context {
    let items(card) = card-fronts(card).map(front => (front: front, back: card.back))
    let spare = if spare != none { items(spare).first() }
    let cards = pieces(card-width, card-height, cards.map(items).flatten(), needs-back: needs-back, spare: spare, are-cards: true)
    piece-sheet(part, cards, ..others)
  }
}
