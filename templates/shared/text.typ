// Text: users' words, rules wording and numbers.

// Typst's own looks the same, but is tracked for queries, which is slow.
#let strong(body) = text(weight: "bold", body)

// Capitals are wide, so fewer of them make a long word. A pattern with all of Unicode's capitals is
// slow to make, so a looser one is tried first.
#let capitals() = regex("\p{Lu}{11,}")
#let long-word() = regex("\S{17,}|\p{Lu}{11,}")
#let maybe-long = regex("[^ ]{17}|[^ a-z]{11}")
#let word-parts = regex("[^./-]*[./-]+|[^./-]+")
// Where a word may break. Spacing would cut a right-to-left word into pieces that run left to right.
#let word-break = if right-to-left == none { h(0.001pt) } else { "\u{200b}" }

// A user's string, exactly as typed. A long word may break after a stop or a slash, and a part of
// it that is still over `most` letters may break anywhere.
#let verbatim(words, most: 16) = {
  if words.len() < 11 or maybe-long not in words or long-word() not in words { return words }
  let split(part) = if part.clusters().len() > most or capitals() in part { part.clusters() } else { part }
  let piece(word) = if long-word() in word {
    word.matches(word-parts).map(part => split(part.text)).flatten().join(word-break)
  } else { word }
  words.split(" ").map(piece).join(" ")
}

// `words`, cut short with an ellipsis if they have over `most` letters.
#let shortened(words, most) = if most == none or words.clusters().len() <= most { words } else {
  words.clusters().slice(0, most).join() + "…"
}

// The mark of a ruling.
#let dagger = text(fill: accent, weight: "bold", style: "normal", "†")

// Wording from a data file, in which *stars* make words bold and † marks a ruling.
#let rich(words) = {
  if "*" not in words and "†" not in words { return [#verbatim(words, most: 22)] }
  let runs = words.split("*")
  if calc.even(runs.len()) { runs = (words,) }
  for (i, run) in runs.enumerate() {
    let shown = run.split("†").map(verbatim.with(most: 22)).join(dagger)
    if calc.odd(i) { strong(shown) } else { shown }
  }
}

// A sentence with users' names in it: a `Line` from Rust.
#let spoken(line) = [#line.map(span => if span.bold { strong(verbatim(span.text)) } else { [#verbatim(span.text)] }).join()]

// Content as it is, or a string as `rich` wording.
#let wording(body) = if type(body) == str { rich(body) } else { body }

// A title in bold, at `size` if it has at most `room` characters, and smaller if it is longer.
#let fitted(title, size, room) = {
  if type(title) != str { return text(size: size, weight: "bold", title) }
  let shrunk = size * calc.min(1, room / calc.max(1, title.clusters().len()))
  text(size: calc.max(shrunk, size * 0.6, card-size), weight: "bold", verbatim(title))
}

// Spaced capitals above a title.
#let kicker(body, size: label-size) = text(size: size, fill: accent, tracking: 0.08em, upper(body))
// The name of a number, a box or a column.
#let tag(body) = text(size: label-size, fill: muted, body)
// A remark beside the rules.
#let remark(body) = text(size: card-size, style: "italic", fill: muted, wording(body))
// A final number.
#let big(body, size: 14pt) = text(size: size, weight: "bold", [#body])

// 1 fight, 2 fights. Give `many` where the plural is not made with an s.
#let counted(n, one, many: auto) = str(n) + " " + if n == 1 { one } else if many == auto { one + "s" } else { many }
// +1, 0, −2.
#let signed(n) = if n > 0 { "+" + str(n) } else { str(n) }
// The roll needed: 4+, or a dash for `none`.
#let needs(n) = if n == none { "–" } else { str(n) + "+" }
// 6″ or 4.5″.
#let inches(n) = str(calc.round(n, digits: 2)) + "″"
// A chance from 0 to 1, as 48% or 48.2%.
#let percent(chance, digits: 0) = {
  let shown = str(calc.round(chance * 100, digits: digits))
  shown + if digits > 0 and "." not in shown { "." + "0" * digits } + "%"
}
