// A season's news as one picture. It is 1080 pixels wide as a PNG, and its type is sized for a phone.

#let bulletin-width = 518.4pt
#let bulletin-margin = 26pt

#let bulletin-more(list) = if list.more > 0 { block(above: 9pt, text(size: 17pt, fill: muted, emph[and #list.more more])) }

#let bulletin-standings(columns, standings) = {
  let row(entry) = (
    text(fill: accent, weight: "bold", str(entry.place)),
    {
      fitted(entry.name, 23pt, 30)
      if entry.detail != "" { " " + h(4pt) + text(size: 16pt, fill: muted, verbatim(entry.detail)) }
    },
    ..entry.figures.enumerate().map(((at, figure)) => if at == 0 { strong(figure) } else { text(size: 20pt, figure) }),
  )
  set text(size: 23pt)
  table(
    columns: (auto, 1fr) + (auto,) * columns.len(),
    align: (right + horizon, left + horizon) + (center + horizon,) * columns.len(),
    inset: (x: 7pt, y: 8.5pt), stroke: (_, y) => (bottom: if y == 0 { 1.2pt + black } else { 0.7pt + hairline.paint }),
    fill: (_, y) => if y > 0 and standings.shown.at(y - 1).place == 1 and standings.shown.last().place > 1 { parchment },
    none, none, ..columns.map(column => text(size: 15pt, fill: muted, column.head)),
    ..standings.shown.map(row).flatten(),
  )
  bulletin-more(standings)
}

#let bulletin(part, picture, title, when, headline, columns, standings, news) = page(
  width: bulletin-width, height: auto, margin: bulletin-margin, fill: white,
  {
    set text(size: 20pt)
    set par(leading: 0.42em)
    grid(
      columns: (auto, 1fr), column-gutter: 16pt, align: horizon,
      context {
        let size = measure(picture)
        scale(calc.min(110pt / size.width, 84pt / size.height) * 100%, reflow: true, picture)
      },
      stack(
        spacing: 10pt, ..if title != part.game { (kicker(verbatim(part.game), size: 14pt),) }, fitted(title, 34pt, 22),
        text(style: "italic", fill: muted, verbatim(when)),
      ),
    )
    block(above: 14pt, below: 4pt, width: 100%, height: 4.5pt, stroke: (top: 2.8pt + accent, bottom: 0.8pt + accent))
    if headline != none {
      panel(above: 14pt, below: 6pt, inset: 13pt, stroke: 1pt + accent, align(center, text(size: 24pt, spoken(headline))))
    }
    block(above: 4pt, bulletin-standings(columns, standings))
    for (heading, lines) in news {
      section(verbatim(heading) + [], above: 24pt)
      for line in lines.shown { block(spacing: 12pt, par(hanging-indent: 16pt, spoken(line))) }
      bulletin-more(lines)
    }
    block(above: 20pt, width: 100%, align(right, text(size: 13pt, fill: muted, {
      if setup.house-rules [House rules in use · ]
      [playaid]
    })))
  },
)
