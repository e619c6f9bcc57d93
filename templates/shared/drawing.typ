// Vector drawings: SVG shapes as strings, which join with `+`.

// A colour as SVG writes it.
#let svg-paint(colour) = if colour == none { "none" } else { rgb(colour).to-hex() }

// Any element. An attribute is a string, a number, a colour or `none`.
#let svg-element(name, attributes, body: "") = {
  "<" + name
  for (key, value) in attributes {
    let kind = type(value)
    " " + key + "='" + if kind == str { value } else if kind in (int, float) { repr(value) } else { svg-paint(value) } + "'"
  }
  ">" + body + "</" + name + ">"
}

#let svg-path(outline, ..style) = svg-element("path", (d: outline) + style.named())
#let svg-circle(x, y, r, ..style) = svg-element("circle", (cx: x, cy: y, r: r) + style.named())
// `shapes` moved by a `transform` like "translate(5 0) scale(2)".
#let svg-put(transform, shapes, ..style) = svg-element("g", (transform: transform) + style.named(), body: shapes)

// Our own SVG `shapes` in a box of `view` = (width, height) units. They default to round-ended
// black lines with no fill. Never put text in them: set it in Typst on top.
#let drawing(shapes, view: (100, 100), width: 20mm, weight: 2) = image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + view.map(str).join(" ")
      + "' fill='none' stroke='#000' stroke-linecap='round' stroke-linejoin='round' stroke-width='"
      + str(weight) + "'>" + shapes + "</svg>",
  ),
  format: "svg", width: width,
)
