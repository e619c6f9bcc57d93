// The draw and its bout slips.

#let tilt-emblem(arms) = index => heraldry-shield(arms.at(index), width: 4.2mm)

#let tilt-draw(part, programme, arms, tournament) = draw-sheets(
  part, programme, emblem: tilt-emblem(arms),
  intro: if programme.brackets != () { tournament.knockout }, scoring: tournament.league + " " + tournament.ties,
)

// A slip has `across` tilts in each row of `height`.
#let tilt-slips(part, programme, arms, is-knockout, tilts, across, height) = {
  let rows = range(1, tilts + 1).map(n => "Tilt " + str(n)).chunks(across)
  rows.last() += if is-knockout { ("If level", "Total") } else { ("Total",) }
  let boxes(heads) = table(
    columns: (6.4mm, ..(1fr,) * heads.len()), rows: (4mm, 7mm, 7mm), inset: 0mm,
    align: (x, y) => if x == 0 { left + horizon } else { center + top },
    stroke: (x, y) => if x > 0 and y > 0 { pen },
    fill: (x, y) => if x > 0 and y > 0 and heads.at(x - 1) == "Total" { parchment },
    none, ..heads.map(tag),
    ..("A", "B").map(side => (badge(side, size: 4.8mm), heads.map(_ => none))).flatten(),
  )
  let score = stack(spacing: 1mm, ..rows.map(boxes))
  let won = if is-knockout { "Won" } else { "Won, or both if drawn" }
  piece-sheet(part, draw-slips(programme, height * rows.len(), (..) => score, emblem: tilt-emblem(arms), won: won))
}
