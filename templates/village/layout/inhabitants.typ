// The inhabitants as stand-up figures. `src/art/figures.rs` names the portraits.

#let village-portraits = (
  chicken: beast-hen, goose: beast-goose, goat: beast-goat, sheep: beast-sheep, pig: beast-pig, cow: beast-cow,
  horse: beast-horse, bull: beast-bull, docile: villager.with("mild"), angry: villager.with("angry"),
  guard: villager-guard, bundle: villager-bundle,
)

// So many of each of the `kinds`.
#let village-inhabitants(part, kinds, height) = {
  let figures = for kind in kinds {
    let variants = range(calc.min(kind.count, 12)).map(village-portraits.at(kind.portrait))
    range(kind.count).map(index => person-pick(variants, index) + (name: kind.name, stats: needs(kind.catch)))
  }
  standup-sheet(part, figures, height: height, note: "Keep them hidden. The number is the roll to catch.")
}
