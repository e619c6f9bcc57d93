// The first page of a pack.

// Runs of neighbours that have the same `key`.
#let night-runs(items, key) = {
  let runs = ()
  for item in items {
    if runs != () and key(runs.last().last()) == key(item) { runs.last().push(item) } else { runs.push((item,)) }
  }
  runs
}

// Like "pages 3–4, 9".
#let night-pages(parts) = {
  let spans = ()
  for part in parts {
    if spans != () and spans.last().last() + 1 == part.start {
      spans.last().last() = part.end
    } else {
      spans.push((part.start, part.end))
    }
  }
  let shown = spans.map(span => box(strong(span.dedup().map(str).join("–")))).join(", ")
  if spans.flatten().dedup().len() == 1 [page~#shown] else [pages~#shown]
}

#let night-task(body) = block(spacing: 0.8em, pad(left: 5.5mm, {
  place(dx: -5.5mm, dy: -0.5mm, tick(size: 3.2mm))
  body
}))

#let night-print(parts) = {
  let sides = if setup.backs == "duplex" [two-sided, flipping on the *#setup.flip edge*] else [one-sided]
  let secret = parts.filter(part => part.reader.kind == "referee")
  section("Print", above: 0pt)
  night-task[On *#setup.room.name*, #sides, at *actual size*. Turn off “fit to page”.]
  if secret != () { night-task[Keep #night-pages(secret) from the players.] }
}

#let night-cut(parts) = {
  let cut = parts.filter(part => part.cut)
  if cut != () { section("Cut") }
  for (game, title) in cut.map(part => (part.game, part.title)).dedup() {
    let same = cut.filter(part => part.game == game and part.title == title)
    let where = if same.len() > 4 [among each player’s pages] else { night-pages(same) }
    night-task[*#verbatim(game):* #verbatim(lower(title)), #where.]
  }
}

#let night-gaps(gaps) = if gaps != () {
  section("Copy from your rulebooks", aside: "Boxes still empty. Pencil them in, or enter them once as house rules")
  for book in gaps.map(gap => gap.book).dedup() {
    let listed = gaps.filter(gap => gap.book == book).map(gap => rich(gap.title) + [~(#gap.empty)])
    night-task[*#rich(book):* #listed.join("; ").]
  }
}

#let night-pieces(kinds) = if kinds != () { remark[This pack has the paper #kinds.join(", ", last: " and ").] }

#let night-bring(games) = {
  section("Bring", above: 0pt)
  for game in games.filter(game => game.bring != ()) {
    night-task[*#rich(game.title):* #game.bring.map(rich).join("; "). #night-pieces(game.pieces)]
  }
  if games.any(game => "figures" in game.pieces) { night-task[*Coins,* to weight the paper figures.] }
}

#let night-entry(part, body) = link((page: part.start, x: 0pt, y: 0pt), block(spacing: 0.55em, {
  body
  box(width: 1fr, inset: (x: 1mm), text(fill: muted, repeat(".", gap: 0.25em)))
  str(part.start)
}))

// A chapter of the contents. A player's own pages take one entry.
#let night-chapter(parts) = {
  let head = parts.first()
  let title = text(size: body-size, weight: "bold", verbatim(head.chapter))
  if head.reader.kind == "player" and head.chapter != head.game {
    return night-entry(head, title)
  }
  block(below: 0.6em, title)
  for run in night-runs(parts, part => part.title) { night-entry(run.first(), verbatim(run.first().title)) }
}

// Each game's picture, over its name and its authors.
#let night-credits(games) = {
  set align(center)
  grid(
    columns: (calc.min(46mm, sheet-width / games.len()),) * games.len(), inset: (x: 0.8mm, y: 1mm),
    ..games.map(game => grid.cell(align: bottom, game.picture)),
    ..games.map(game => text(size: card-size, weight: "bold", rich(game.title))),
    ..games.map(game => pad(x: 1.6mm, tag(rich(game.credit)))),
  )
}

#let night-front(part, title, players, games, gaps) = {
  sheet(part, title: title, aside: [#counted(players.len(), "player") · #counted(games.len(), "game")], ruler: true, {
    night-credits(games)
    v(2mm)
    context {
      let parts = every-part(part).filter(other => other.start > 1)
      grid(columns: (1fr, 1fr), column-gutter: 7mm, night-print(parts) + night-cut(parts), night-bring(games))
      night-gaps(gaps)
      block(above: 1.35em, keep({
        section("Contents", aside: "An unofficial aid. A † marks a ruling of ours")
        if parts != () {
          let chapters = night-runs(parts, part => part.chapter).map(night-chapter)
          balanced(chapters, count: 3, gap: if chapters.len() > 12 { 0.8em } else { 1.2em })
        }
      }))
    }
  })
}
