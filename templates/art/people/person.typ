// A whole person, put together from a `look`. `src/art/people.rs` says what a look may hold.

// What each armour is worn with: its hats and its kinds of leg, which a figure's variant picks from.
#let person-outfits = (
  cloth: (("hood", "bare", "cap", "shaggy"), ("shod", "gartered", "shod")),
  leather: (("leather", "fur", "leather", "shaggy"), ("gartered", "booted")),
  padded: (("kettle", "skull", "kettle", "sallet"), ("shod", "booted", "shod")),
  mail: (("nasal", "coif", "nasal", "mailed-kettle"), ("booted",)),
  partial-plate: (("bascinet",), ("plate",)),
  plate: (("visored", "armet"), ("plate",)),
)

#let person-hose = ("linen", "#b9a58a", "#a9b7c0")

// Variants repeat after so many, so that a large group shares its heads.
#let person-variants = 12

// A look, with all that it leaves unsaid filled in.
#let person-dressed(look) = {
  let said = for (key, value) in look { if value != none { ((key): value) } }
  let look = (armour: "cloth", weapon: none, spare: (), shield: none, slung: false, leads: false, banner: none, livery: none, coat: "moss", variant: 0) + said
  let variant = calc.rem-euclid(look.variant, person-variants)
  let (hats, legs) = person-outfits.at(look.armour)
  let (coat, second) = if look.livery != none { livery-paints(look.livery) } else { (look.coat, "linen") }
  if look.banner != none and look.weapon != none {
    look.spare.push(look.weapon)
    look.weapon = none
  }
  (hat: person-pick(hats, variant), legs: person-pick(legs, variant)) + look + (
    variant: variant, coat: coat, second: second, hose: person-pick(person-hose, variant),
    skin: if person-is-plated(look.armour) { "steel" } else { person-pick(person-skins, variant) },
  )
}

// The arms, what they hold and the hands, as three layers.
#let person-grasp(look, riding) = {
  let held = if look.weapon != none { person-weapons.at(look.weapon) } else { (:) }
  let free = if look.shield != none and not look.slung or look.weapon == "longbow" { "hold" } else if riding { "hip" } else {
    person-pick(("hip", "hang"), look.variant)
  }
  let poses = held.at("both", default: (held.at("pose", default: if held == (:) and look.banner == none { "hang" } else { "hold" }), free))
  let (near, far) = poses.map(pose => if type(pose) == str { person-poses.at(pose) } else { pose })
  let arm(pose) = person-arm(pose, look.coat, armour: look.armour)
  let (grip, (x, y)) = (near.last(), far.last())
  let weapon = if look.banner != none {
    // A rider's banner streams behind him.
    paint-placed(grip, if riding { paint-flipped(person-standard(look.banner, -87, 46, 40)) } else { person-standard(look.banner, -123, 56, 57) })
  } else if "both" in held { held.shapes } else if held != (:) {
    let pennon = if "pennon" in held { paint(look.coat, held.pennon) } else { "" }
    paint-placed(grip, if riding { pennon } else { paint-flipped(pennon) } + held.shapes, turn: held.at("turn", default: 0))
    if look.weapon == "longbow" { paint-placed((-x, y), person-arrow, turn: 6) }
  }
  (arm(near) + paint-flipped(arm(far)), weapon, person-hand(..grip, skin: look.skin) + person-hand(-x, y, skin: look.skin))
}

// The layers of one side. The back is drawn as if seen through him, and then flipped.
#let person-side(look, back, riding: false) = {
  let (arms, weapon, hands) = person-grasp(look, riding)
  let is-short(name) = "short" in person-weapons.at(name)
  let belted = look.spare.filter(is-short).map(person-stowed).join() + {
    if look.weapon == "crossbow" { person-quiver } else if look.weapon in ("sling", "handgun") { person-pouch }
  }
  let shield = person-shield.with(look.shield, look.coat, livery: look.livery)
  let (held, slung) = (none, look.spare.filter(name => not is-short(name)).map(person-stowed).join())
  if look.shield != none {
    if look.slung { slung += paint-placed((19, -76), shield(inside: not back)) } else {
      held = paint-placed(person-shields.at(look.shield).at(1), shield(inside: back))
    }
  }
  let (cloak, plumes) = if not look.leads { (none, none) } else {
    let cloak = person-cloak(look.coat, back) + if back and look.livery != none { livery-charge(look.livery, 0, -60, 24) }
    (if riding { paint-put("matrix(.9 0 -.25 .7 -22 -26)", cloak) } else { cloak }, person-plumes(look.hat, (look.coat, look.second)))
  }
  let legs = if riding { person-riding-leg(look.legs, look.hose) } else {
    person-legs(look.legs, look.hose, astride: calc.odd(calc.quo(look.variant, 2)))
  }
  // A shield would cut the charge on his chest in half.
  let badged = back or held == none or look.shield == "pavise"
  let trunk = person-trunk(look.armour, look.coat, look.second, livery: if badged { look.livery }, back: back)
  let head = person-head(look.variant, hat: look.hat, back: back, cloth: if look.second == "#ffffff" { "leather" } else { look.second })
  // A rider's leg lies over the skirt of his coat.
  let body = if riding { (trunk, legs) } else { (legs, trunk) }
  let layers = if back { (held, weapon + hands, arms, belted, ..body, cloak, head, slung, plumes) } else {
    // Sleeves come out from under the coat, but plates and arms that cross it lie on top.
    let on-top = person-is-plated(look.armour) or look.weapon != none and "both" in person-weapons.at(look.weapon)
    (cloak, slung, ..if on-top { (..body, belted, arms) } else { (arms, ..body, belted) }, weapon + hands, head, plumes, held)
  }
  for layer in layers { if layer != none { (if back { paint-flipped(layer) } else { layer },) } }
}

// A stand-up's drawing of someone on foot.
#let person(look) = {
  let look = person-dressed(look)
  // At 28 mm, two rows of the usual height fill a sheet.
  let tall = if look.banner != none { 190 } else { person-weapons.at(look.weapon + "", default: (:)).at("tall", default: 153) }
  (
    width: 84, height: tall, badge: look.banner == none and not look.leads,
    front: person-side(look, false), back: person-side(look, true),
  )
}

// The layers of a rider's two sides, about his saddle.
#let person-rider(look) = {
  let side(back) = person-side(person-dressed(look), back, riding: true).map(layer => paint-put("translate(0 46)", layer))
  (front: side(false), back: side(true))
}
