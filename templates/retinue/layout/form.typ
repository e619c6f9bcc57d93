// A muster form, to fill in with a pencil.

#let retinue-form-line(label) = tag(label) + h(1.5mm) + write-in()

#let retinue-form-head(part, form, side) = grid(
  columns: (side, 1fr), column-gutter: 5mm,
  rect(width: side, height: side, stroke: pen, inset: 1.5mm, align(center + bottom, tag("Your banner"))),
  block(height: side, {
    set block(spacing: 0pt)
    kicker(verbatim(part.game + if form.list != none { " · " + form.list }), size: 8.5pt)
    v(2.2mm)
    block(text(size: 22pt, weight: "bold", "Muster form") + h(1fr) + big(form.figures) + " figures")
    v(2.2mm)
    double-rule
    grid(
      columns: (3fr, 2fr), rows: ((side - 14mm) / 2,) * 2, column-gutter: 4mm, align: bottom,
      ..("Retinue", "Player", "Leader", "Standard-bearer").map(retinue-form-line),
    )
  }),
)

#let retinue-form-troops(form, pad) = {
  let is-listed = form.troops.any(row => row.heads != none)
  let cells(row) = {
    let once(body) = if row.is_first { body }
    (if row.is_first { strong(verbatim(row.name)) } else { h(3mm) + emph(row.name) },)
    if is-listed { (once(big(row.heads, size: 11pt)), once(blank())) }
    (once(row.armour), once(row.morale), rich(row.always), rich(row.may))
  }
  let head = ("Troop",) + if is-listed { ("Allowed", "You have") } + ("Armour", "Morale", "Always has", "May have")
  grid(
    columns: if is-listed { (2.6fr, 15mm, 14mm, 22mm, 15mm, 3fr, 6fr) } else { (2fr, 24mm, 17mm, 2.3fr, 5fr) },
    inset: (x: 1mm, y: pad), align: horizon,
    stroke: (_, y) => if y == 0 { (bottom: pen) } else if y > 1 and form.troops.at(y - 1).is_first { (top: hairline) },
    grid.header(..head.map(tag)), ..form.troops.map(cells).flatten(),
  )
}

// A row for each group. A tall one has a line for its men's names.
#let retinue-form-groups(form, rows, height) = {
  let to-ring(choices) = choices.map(str).join(h(2.2mm))
  let cells = (none, none, to-ring(form.armour), to-ring(form.grades), tick(size: 3.8mm), none)
  let names = if height > 13mm { (grid.cell(colspan: 6, align: left + horizon, tag("Names")),) } else { () }
  grid(
    columns: (11mm, 3fr, auto, auto, 14mm, 4fr), align: center + horizon, inset: (x: 1.6mm),
    rows: (5mm,) + if names == () { (height,) } else { (height * 0.5,) * 2 } * rows,
    stroke: (x, y) => (
      left: if x > 0 and y > 0 { hairline },
      bottom: if y == 0 or names != () and calc.even(y) { pen } else { hairline },
    ),
    grid.header(..("Figures", "Troop", "Armour", "Morale", "Mounted", "Kit").map(tag)),
    ..(cells + names) * rows,
  )
}

#let retinue-form(part, form) = sheet(part, title: none, {
  set text(size: card-size)
  set par(leading: 0.42em)
  let is-full = form.lists != ()
  let troops = {
    section("Who may be raised", above: if is-full { 3mm } else { 5mm })
    retinue-form-troops(form, if form.troops.len() > 9 { 0.9mm } else { 1.5mm })
    block(above: 2mm, remark(form.rules.join(" ")))
  }
  // On its side, the sheet has no room for the table of every troop, which goes overleaf.
  let is-overleaf = is-full and sheet-flipped
  let top = {
    retinue-form-head(part, form, if is-full { 28mm } else { 36mm })
    if is-full {
      section("Tick your list", above: 3mm)
      grid(
        columns: (4.5mm, if large-text { 60mm } else { 3fr }, 7.6fr), row-gutter: 1mm, align: horizon,
        ..form.lists.map(((name, troops)) => (tick(size: 3mm), strong(verbatim(name)), troops.split(", ").map(it => box(verbatim(it))).join(", "))).flatten(),
      )
    }
    if not is-overleaf { troops }
  }
  top
  // The groups take what is left of the page, or else a page of their own.
  context if measure(top, width: sheet-width).height > sheet-height - if is-overleaf { 36mm } else { 50mm } { colbreak(weak: true) }
  section("Your groups", aside: remark("Figures that are alike. Ring their armour and morale."), above: if is-full { 3mm } else { 5mm })
  let groups = block(above: 0pt, width: 100%, height: 1fr, layout(room => {
    let left = room.height - 5.5mm
    let rows = int(left / if left > 100mm { 16mm } else { 7.2mm })
    if rows > 0 { retinue-form-groups(form, rows, left / rows) }
  }))
  groups
  if is-overleaf { colbreak() + troops + section("More groups", above: 3mm) + groups }
})
