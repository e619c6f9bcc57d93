// Blocks: sections, tables, rows of numbers, rulings and blanks.

// A heading that stays with what follows it. `aside` is set at its right end.
#let section(title, aside: none, above: 1.35em) = block(sticky: true, above: above, below: 0.6em, width: 100%, {
  text(size: 1.1em, weight: "bold", fill: accent, tracking: 0.02em, smallcaps(wording(title)))
  h(0.5em)
  box(width: 1fr, height: 0.27em, stroke: (top: 0.4pt + accent))
  if aside != none { h(0.5em) + tag(wording(aside)) }
})

// The most of 0 to `most` for which `fits` holds.
#let most-that-fit(most, fits) = {
  let least = 0
  while least < most {
    let middle = calc.ceil((least + most) / 2)
    if fits(middle) { least = middle } else { most = middle - 1 }
  }
  least
}

// Keeps `body` on one page or column, unless it is too tall for any.
#let keep(body) = layout(room => block(
  width: 100%, breakable: measure(body, width: room.width).height > room.height * 0.9, body,
))

// In large text, the same for things side by side, which a page's end would often part.
#let keep-large(body) = if large-text { keep(body) } else { body }

// The same for a `section` and all that is under it.
#let keep-section(body, above: 1.35em) = if large-text { block(above: above, keep(body)) } else { body }

// A table of hairlines whose `head` repeats on each page. `rows` is an array of arrays of cells,
// and a string cell is wording. Rows are never split, so give very long text to `notes`.
#let chart(head, rows, columns: auto, align: left, pad: 1.3mm, ..style) = {
  let cell(body) = if type(body) in (int, float) { str(body) } else { wording(body) }
  let across = if type(align) == array { align } else { (align,) }
  set table.cell(breakable: false)
  table(
    columns: if columns == auto { (auto,) * head.len() } else { columns },
    align: across.map(side => side + horizon),
    inset: (x: 1.2mm, y: pad),
    stroke: (_, y) => (bottom: if y == 0 and head != none { pen } else { hairline }),
    ..style,
    ..if head != none { (table.header(..head.map(name => tag(cell(name)))),) },
    ..rows.flatten().map(cell),
  )
}

// Big numbers side by side under their names. `pairs` is an array of (name, number).
#let stats(pairs, size: 14pt) = grid(
  columns: (1fr,) * pairs.len(), align: center + horizon, inset: (y: 0.7mm),
  stroke: (x, _) => if x > 0 { (left: hairline) },
  ..pairs.map(pair => tag(wording(pair.first()))),
  ..pairs.map(pair => big(wording(pair.last()), size: size)),
)

// A tinted box for what matters most on a page.
#let panel(body, ..style) = block(
  width: 100%, inset: 2.6mm, radius: 1mm, fill: parchment, stroke: 0.4pt + accent, ..style, body,
)

// A paragraph under a run-in title: a (title, text) from a data file.
#let note(entry) = par(strong(rich(entry.title + ".")) + " " + rich(entry.text))
// A dictionary of them.
#let notes(entries) = entries.values().map(note).join()

// Sets `blocks` in columns of near-equal height. If that would fill most of a page, they flow
// on from page to page.
#let balanced(blocks, count: 2, gutter: 6mm, gap: 0.8em) = layout(room => {
  let width = (room.width - gutter * (count - 1)) / count
  let heights = blocks.map(item => measure(item, width: width).height + gap.to-absolute())
  let share = heights.sum(default: 0pt) / count
  // Large text often crosses a page, where two columns must not both break off in a sentence.
  let is-whole(item) = large-text and measure(item, width: width).height < room.height / 2
  let spaced(items) = items.map(item => block(width: 100%, spacing: gap, breakable: not is-whole(item), item)).join()
  if share > room.height * 0.85 { return columns(count, gutter: gutter, spaced(blocks)) }
  let (stacks, filled, left) = (((),), 0pt, share * count)
  for (item, height) in blocks.zip(heights) {
    let to-come = count - stacks.len()
    if to-come > 0 and filled > 0pt and filled + height / 2 > left / (to-come + 1) {
      stacks.push(())
      (filled, left) = (0pt, left - filled)
    }
    stacks.last().push(item)
    filled += height
  }
  grid(columns: (1fr,) * count, column-gutter: gutter, ..stacks.map(spaced))
})

// What each dagger means: a dictionary of (title, text).
#let rulings(entries, count: 2) = {
  section("Rulings †", aside: "Ours, where the published text is silent or unclear")
  set text(size: card-size)
  balanced(entries.values().map(note), count: count, gap: if large-text { 0.65em } else { 0.8em })
}

// One group of `data/rulebook.toml`: a box under each label, or the club's figure.
#let blanks(group, across: 4) = block(breakable: false, width: 100%, {
  block(below: 0.5em, text(size: card-size, strong(rich(group.title))) + h(0.5em) + tag([from #rich(group.book)]))
  let cell((label, figure)) = stack(spacing: 1.1mm, tag(verbatim(label)), blank(figure: figure, width: 100%))
  grid(columns: (1fr,) * across, gutter: 1.6mm, align: bottom, ..group.figures.pairs().map(cell))
})

// The authors' credit, from a game's `[about]`.
#let credit(about) = block(above: if large-text { 0.9em } else { 1.2em }, remark(about.credit + " This is an unofficial aid."))
