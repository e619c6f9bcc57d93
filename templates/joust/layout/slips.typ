// The slip for a bout between two known knights. Each has a half, and the ploys run down the middle.

#let joust-slip-width = 94.5mm
#let joust-slip-height = 88mm
#let joust-slip-letters = ("A", "B")

#let joust-slip-honours(heraldry, side) = {
  let won = side.advantages.map(id => heraldry.advantages.at(id).short)
  let ward = if side.ward != none { ("ward " + needs(side.ward),) }
  (heraldry.orders.at(side.order).short, ..ward, ..won).join(" · ")
}

#let joust-slip-knight(heraldry, side, letter, chance) = {
  let width = draw-width(side.name)
  let size = if width <= 18 { 12pt } else if width <= 44 { card-size } else { least-size }
  let close(cell) = {
    set par(leading: 0.3em)
    cell
  }
  (
    grid(
      columns: (7.6mm, 1fr), align: horizon, joust-crest(heraldry.orders.at(side.order), 6.8mm),
      text(size: size, weight: "bold", verbatim(side.name)),
    ),
    text(size: least-size, verbatim(joust-slip-honours(heraldry, side))),
    {
      badge(letter, size: 4.2mm) + h(1.4mm)
      if chance != none { big(percent(chance, digits: 1), size: 11pt) + tag(" to win") }
      h(1fr) + tick(size: 4.2mm)
    },
  ).map(close)
}

// One knight's cells for one ploy, in so many `columns`.
#let joust-slip-cells(row, columns) = {
  let roll(need) = big(needs(need), size: 10pt)
  let aside(words) = text(size: least-size, words)
  if "words" in row { return (table.cell(colspan: columns, text(size: label-size, fill: muted, emph(rich(row.words)))),) }
  let (hits, then) = row.rolls
  (roll(hits.first()),) + hits.slice(1).map(needs) + if "knight" in then {
    (roll(then.knight.wound), roll(then.knight.save))
  } else if "pig" in then {
    (roll(then.pig.wound), if then.pig.rebound == none [–] else { aside("back ") + roll(then.pig.rebound) })
  } else {
    (table.cell(colspan: 2, roll(then.crest.roll) + aside(": " + then.crest.worth)),)
  }
}

#let joust-slip-table(heraldry, guards, sides) = {
  let heads = ("Hit", ..guards.map(name => "v " + shortened(name, 8)), "Wound", "Foe saves")
  let widths = (0.62fr,) + (1.05fr,) * guards.len() + (1fr, 1.25fr)
  let heads = heads.map(head => text(size: least-size, fill: muted, verbatim(head)))
  let row((at, ploy)) = {
    let (first, second) = sides.map(side => joust-slip-cells(side.rows.at(at), heads.len()))
    let name = grid(columns: (4.2mm, 1fr), align: left + horizon, die(ploy.number, size: 3.3mm), text(size: label-size, strong(verbatim(ploy.short, most: 6))))
    (..first, table.cell(fill: parchment, inset: (left: 0.8mm, y: 0.45mm), name), ..second)
  }
  table(
    columns: widths + (13.6mm,) + widths, align: center + horizon, inset: (_, y) => (x: 0mm, y: if y == 0 { 0.9mm } else { 0.45mm }),
    stroke: (_, y) => (bottom: if y == 0 { pen } else { hairline }),
    ..heads, none, ..heads, ..heraldry.ploys.values().enumerate().map(row).flatten(),
  )
}

#let joust-slip-order(order, sides) = {
  let who(at) = strong(if draw-width(sides.at(at).name) <= 14 { verbatim(sides.at(at).name) } else { joust-slip-letters.at(at) })
  [*First:* the lower number]
  if order.quicker != none [, less #order.quicker.last() for #who(order.quicker.first())]
  if order.wins-ties == none [. On a tie, roll off.] else if order.same-ploy [. On the same ploy, #who(order.wins-ties)#dagger\; or else roll off.] else [. On a tie, #who(order.wins-ties)#dagger.]
}

#let joust-slip(heraldry, (passes, spears, guards, endings), (title, sides, order, chance)) = {
  let halves(..cells) = grid(columns: (1fr, 1fr), column-gutter: 4mm, row-gutter: 1.3mm, ..cells)
  let chances = if chance == none { (none, none) } else { (chance, 1 - chance) }
  let (first, second) = (0, 1).map(at => joust-slip-knight(heraldry, sides.at(at), joust-slip-letters.at(at), chances.at(at)))
  let ridden = if passes <= 5 { ticks(range(1, passes + 1), size: 3.4mm) } else { write-in(width: 7mm) + tag(" of " + str(passes)) }
  let broken = tag("Spears ") + if spears <= 6 { ticks(spears, size: 3.4mm, group: 6) } else { write-in(width: 24mm) }
  let uses(side) = side.uses.map(((label, spent)) => joust-tick(label, ticked: spent, size: 3mm)).join(h(1.6mm, weak: true))
  (
    block(width: 100%, inset: (bottom: 1mm), stroke: (bottom: 0.9pt + accent), {
      kicker(verbatim(title))
      if sides.first().order == sides.last().order { h(0.7em) + draw-mark(heraldry.draw.shame) }
      h(1fr) + box(tag("Passes ") + ridden)
    }),
    halves(align: horizon, ..first.zip(second).flatten()),
    joust-slip-table(heraldry, guards, sides),
    text(size: least-size, grid(
      columns: (1fr, auto, 1fr), column-gutter: 1.5mm, align: (right + bottom, center + bottom, left + bottom),
      rich(sides.first().sudden-death), text(fill: muted)[‹ Foe saves in Sudden Death#dagger ›], rich(sides.last().sudden-death),
    )),
    joust-slip-order(order, sides),
    halves(broken, broken, ..sides.map(uses)),
    block(width: 100%, {
      endings.map(ending => joust-tick(ending, size: 3mm)).join(h(1.6mm, weak: true))
      if heraldry.advantages != (:) { h(1.6mm) + tag("Prize ") + write-in() }
    }),
  )
}

// The slips as `pieces`, all as tall as the fullest needs. Needs context.
#let joust-bout-slips(heraldry, slips) = {
  let (gap, inset) = (1.3mm, 3.4mm)
  let sides = slips.bouts.map(bout => bout.sides).flatten()
  let most(items, size) = items.sorted(key: size).last()
  let laid(bout, spacing) = {
    set text(size: card-size)
    set par(leading: 0.4em)
    pad(inset, stack(spacing: spacing, ..joust-slip(heraldry, slips, bout)))
  }
  let height = if sides == () { 0mm } else {
    let fullest = most(sides, side => joust-slip-honours(heraldry, side).len()) + (
      name: most(sides, side => draw-width(side.name)).name,
      uses: most(sides, side => side.uses.map(((label, _)) => label.len() + 4).sum(default: 0)).uses,
      sudden-death: most(sides, side => side.sudden-death.len()).sudden-death,
    )
    let wordiest = most(slips.bouts, bout => (bout.order.quicker, bout.order.wins-ties).filter(it => it != none).len())
    measure(laid(wordiest + (sides: (fullest, fullest)), gap), width: joust-slip-width).height
  }
  pieces(joust-slip-width, calc.max(height, joust-slip-height), slips.bouts.map(bout => laid(bout, 1fr)))
}
