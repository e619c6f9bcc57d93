// A knight in his arms with his lance couched, as a stand-up figure.

// The charge of `arms`, `by` times its size on a shield. It is solid in black ink too.
#let tilt-device(arms, x, y, by) = svg-path(
  arms-charges.at(arms.charge), fill: hue(arms-colour(arms)), fill-rule: "evenodd", stroke-width: 0.8 / by,
  transform: "translate(" + paint-at(x - 50 * by, y - 56 * by) + ")scale(" + repr(by) + ")",
)

#let tilt-mounted(arms, variant) = {
  let (bold, pale) = (15%, 70%).map(amount => arms-colour(arms).lighten(amount).to-hex())
  let caparison = {
    paint(pale, "M47-126C30-130 14-110 9-83Q-10-78-30-85C-48-88-60-80-61-62L-68-28q6 5 11 1q5 5 11 1q6 5 11 0q6 4 11-1L-20-50H10L11-27q6 5 11 1q6 5 11 0q6 4 11-1q6 3 10-3C48-52 46-84 57-97Q64-99 68-93L77-99L62-121Q56-129 47-126Z")
    paint(bold, "M-66.5-35Q-45-28-23-34L-24-27q-5 5-11 1q-5 5-11 0q-6 4-11-1q-5 4-11-1ZM10.7-34Q32-28 52.3-37L54-30q-4 6-10 3q-5 5-11 1q-5 5-11 0q-6 4-11-1Z")
    paint-disc("white", 58, -110, 3.8) + paint-dot(58.4, -110, 1.8)
    tilt-device(arms, -43, -58, 0.55) + tilt-device(arms, 32, -57, 0.55)
    paint(bold, "M64-93Q44-76 14-92L15-97Q44-82 62-97Z")
  }
  let knight = {
    paint("wood", "M-25-76L-29-100Q-21-101-18-82H8Q10-94 17-95L15-74Q-6-66-25-76Z")
    paint-placed((-5, -34), person-riding-leg("plate", "steel"))
    paint("steel", "M-14-120Q-22-100-17-88L-20-77Q-4-72 9-80L7-90Q16-108 7-120Z") + paint-fine("M-17-88Q-4-85 7-90M-18-83Q-4-79 8-85")
    paint(bold, "M-8-146C-22-150-26-136-38-136Q-34-131-29-131Q-34-125-42-124Q-34-118-26-122Q-27-116-32-111C-18-112-14-124-10-130Z")
    paint("steel", "M-15-117Q-10-126-14-136C-14-151 8-153 13-141L21-139Q9-130 11-116Q-2-112-15-117Z")
    paint-solid("M-2-139L13-142.5L19-139.5L-2-136Z") + paint-fine("M3-130v4M7-131v4M-13-122Q-2-118 11-121")
    tilt-device(arms, -2, -165, 0.52)
    paint(bold, "M-14-146Q-2-154 10-148L9-152Q-2-159-13-151Z")
  }
  let lance = paint-placed((0, -107), turn: -33, {
    paint("white", "M-52-2L-8-3V3L-52 2ZM20-4.5L122-1.7V1.7L20 4.5Z")
    paint(bold, "M32-4.2h9l-5 8.2h-9zM52-3.6h9l-5 7.1h-9zM72-3h9l-4 6h-9zM92-2.5h9l-4 5h-9z")
    paint("steel", "M122-2L129-5L127-1.5L131 0L127 1.5L129 5L122 2ZM13-11Q16-5 25-4.5V4.5Q16 5 13 11Z")
  })
  let shield = svg-put("translate(-25 -119)rotate(-6)scale(.42)", stroke-width: 4, {
    let outline = "M8 6H92V56C92 86 70 104 50 114 30 104 8 86 8 56Z"
    paint("white", outline) + svg-path(arms-fields.at(arms.field), fill: paint-fill(pale), stroke-width: 2.4) + paint-line(outline)
    tilt-device(arms, 50, 56, 1)
  })
  let horse = beast-horse-shapes(2 * variant)
  (width: 200, height: 184, front: (horse, caparison, lance + knight + shield).map(paint-placed.with((-16, 0))))
}

// Each of the `knights` and his strip of the lists, with a line for each of a tilt's `rounds`.
#let tilt-figures(part, knights, rounds, height) = {
  let figures = knights.enumerate().map(((index, knight)) => tilt-mounted(knight.arms, calc.rem(index, 5)) + (name: knight.name))
  let steps = range(1, rounds + 1).map(round => if rounds <= 5 { "Round " } + str(round))
  let strips = knights.zip(figures).map(((knight, figure)) => lists-strip(
    figure, height, heraldry-shield(knight.arms, width: 11mm), arms-colour(knight.arms).lighten(35%).to-hex(), 131mm,
    _ => [Ride to the next line each round, and *strike* at the end.], steps: steps,
  ))
  standup-sheet(part, figures, height: height, extras: strips)
}
