//! Orders, ploys and knights as they are printed.

use indexmap::IndexMap;
use serde::Serialize;

use crate::games::joust::combat::{Attack, Blow, Need, Target};
use crate::games::joust::knight::Profile;
use crate::games::joust::rules::{Aim, Crest, DrawWords, Order, Picture, Ploy, Rules};
use crate::input::{Id, Table};
use crate::words::{count, dagger, series, signed};

#[derive(Serialize)]
struct OrderFace<'r> {
    roll: usize,
    name: &'r str,
    short: &'r str,
    helmet: Option<&'r str>,
    crest: Option<Crest>,
    lore: Option<&'r str>,
    gift: String,
    /// The labels of the gift's tick boxes.
    uses: Vec<&'r str>,
    /// How many of those come back with each joust.
    renewed: usize,
}

fn orders<'r>(rules: &'r Rules) -> Table<OrderFace<'r>> {
    let face = |order: &'r Order, roll| OrderFace {
        roll,
        name: &order.name,
        short: order.short(),
        helmet: order.helmet.as_deref(),
        crest: order.crest,
        lore: order.lore.as_deref(),
        gift: order.gift.wording(rules),
        uses: uses(rules, &Profile::plain(rules).with(&order.gift)),
        renewed: order.gift.first_attacks.len() + order.gift.reroll_first_failed.len(),
    };
    rules
        .orders
        .iter()
        .zip(1..)
        .map(|((id, order), roll)| (id.clone(), face(order, roll)))
        .collect()
}

fn uses<'r>(rules: &'r Rules, knight: &Profile) -> Vec<&'r str> {
    knight.tokens.iter().map(|token| token.label(rules)).collect()
}

/// What is the same about a ploy whoever picks it.
#[derive(Serialize)]
struct PloyFace<'r> {
    number: u8,
    name: &'r str,
    short: &'r str,
    picture: Option<Picture>,
    once: bool,
    text: String,
    /// The Orders against which it becomes another ploy, and that ploy.
    becomes: Vec<(&'r str, &'r str)>,
}

fn ploys<'r>(rules: &'r Rules) -> Table<PloyFace<'r>> {
    let becomes = |id: &Id, order: &'r Order| {
        Some((order.short(), rules.ploys.get(order.gift.counts_as.get(id)?)?.short()))
    };
    let face = |id, ploy: &'r Ploy| PloyFace {
        number: ploy.number,
        name: &ploy.name,
        short: ploy.short(),
        picture: ploy.picture,
        once: ploy.once,
        text: ploy.wording(rules),
        becomes: rules.orders.values().filter_map(|order| becomes(id, order)).collect(),
    };
    rules.ploys.iter().map(|(id, ploy)| (id.clone(), face(id, ploy))).collect()
}

/// A knight's final numbers against one foe.
#[derive(Serialize)]
pub struct Numbers<'r> {
    stats: Vec<(&'static str, String)>,
    /// For each ploy that he can play.
    pub ploys: Table<Rolls>,
    uses: Vec<&'r str>,
}

/// One knight's numbers for one ploy.
#[derive(Serialize)]
pub struct Rolls {
    /// Its number for strike order.
    strikes: i32,
    /// Under Hit, Wound and Save. The last spans the columns that are left.
    row: Vec<String>,
    /// Named, for the ploy's own card.
    named: Vec<(&'static str, String)>,
    /// How they change against another ploy, and in Sudden Death.
    changes: Vec<(String, String)>,
}

impl<'r> Numbers<'r> {
    pub fn new(rules: &'r Rules, knight: &Profile, foe: &Profile) -> Self {
        let stats = [("WS", knight.ws), ("S", knight.s), ("T", knight.t)];
        let mut stats: Vec<_> = stats.map(|(name, stat)| (name, stat.to_string())).into();
        stats.push(("Save", knight.save.to_string()));
        stats.extend((knight.ward != Need::NEVER).then(|| ("Ward", knight.ward.to_string())));
        let played: Vec<_> =
            (0..rules.ploys.len()).filter_map(|place| knight.plays(place, foe, rules)).collect();
        let ploys = rules.ploys.iter().enumerate().filter(|(place, _)| played.contains(place));
        let ploys = ploys.map(|(_, (id, ploy))| (id.clone(), Rolls::new(rules, knight, ploy, foe)));
        Self { stats, ploys: ploys.collect(), uses: uses(rules, knight) }
    }
}

impl Rolls {
    fn new(rules: &Rules, knight: &Profile, ploy: &Ploy, foe: &Profile) -> Self {
        let strikes = i32::from(ploy.number) - knight.initiative;
        let Some(Attack { hit, blow }) = rules.attack(knight, ploy, Target::open(foe)) else {
            let row = vec![format!("foe hits at {}", signed(ploy.foe_hit))];
            let named = vec![("Foe’s roll to hit", signed(ploy.foe_hit))];
            return Self { strikes, row, named, changes: guarded(rules, knight, ploy, foe) };
        };
        let (rest, named) = match blow {
            Blow::Knight { wound, save, .. } => (
                vec![wound.to_string(), save.to_string()],
                [("Wound", wound.to_string()), ("Foe saves", save.to_string())],
            ),
            Blow::Crest { knock_off, spears } => (
                vec![format!("{knock_off}: {}", count(spears, "spear", "spears"))],
                [("Knock off", knock_off.to_string()), ("Spears", spears.to_string())],
            ),
            Blow::Pig { wound, rebound, .. } => (
                vec![wound.to_string(), Need::NEVER.to_string()],
                [("Wound", wound.to_string()), ("Rebound", rebound.to_string())],
            ),
        };
        Self {
            strikes,
            row: std::iter::once(hit.to_string()).chain(rest).collect(),
            named: std::iter::once(("Hit", hit.to_string())).chain(named).collect(),
            changes: changes(rules, knight, ploy, foe),
        }
    }
}

fn changes(rules: &Rules, knight: &Profile, ploy: &Ploy, foe: &Profile) -> Vec<(String, String)> {
    let ruling = dagger(ploy.aim == Aim::Pig);
    let guards = rules.ploys.values().filter(|other| other.foe_hit != 0).filter_map(|other| {
        let attack =
            rules.attack(knight, ploy, Target { guard: other.foe_hit, ..Target::open(foe) })?;
        Some((format!("Against {}{ruling}, hit on", other.short()), attack.hit.to_string()))
    });
    let last_resort =
        rules.attack(knight, ploy, Target { sudden_death: true, ..Target::open(foe) });
    let sudden_death = match last_resort.map(|attack| attack.blow) {
        Some(Blow::Knight { save, .. }) => {
            let worsened = dagger(save != Need::of(rules.sudden_death.save));
            let save = if save == Need::NEVER { "none".to_owned() } else { save.to_string() };
            Some((format!("Sudden Death: foe’s save{worsened}"), save))
        }
        Some(Blow::Crest { .. }) => Some(("Sudden Death: spears scored†".into(), "none".into())),
        _ => None,
    };
    guards.chain(sudden_death).collect()
}

/// What the foe needs to hit a knight who picks `ploy`, under the ploys that share each roll.
fn guarded(rules: &Rules, knight: &Profile, ploy: &Ploy, foe: &Profile) -> Vec<(String, String)> {
    let target = Target { guard: ploy.foe_hit, ..Target::open(knight) };
    let mut by_roll = IndexMap::<String, Vec<&str>>::new();
    for other in rules.ploys.values() {
        if let Some(attack) = rules.attack(foe, other, target) {
            by_roll.entry(attack.hit.to_string()).or_default().push(other.short());
        }
    }
    by_roll
        .into_iter()
        .map(|(roll, names)| (format!("{} hits on†", series(names, "or")), roll))
        .collect()
}

#[derive(Serialize)]
struct AdvantageFace<'r> {
    name: &'r str,
    short: &'r str,
    text: String,
}

fn advantages(rules: &Rules) -> Table<AdvantageFace<'_>> {
    let faces = rules.advantages.iter().map(|(id, it)| {
        let text = it.effect.wording(rules);
        (id.clone(), AdvantageFace { name: &it.name, short: it.short(), text })
    });
    faces.collect()
}

/// All that the layouts need to know of the rules to draw any knight.
#[derive(Serialize)]
pub struct Heraldry<'r> {
    title: &'r str,
    orders: Table<OrderFace<'r>>,
    ploys: Table<PloyFace<'r>>,
    advantages: Table<AdvantageFace<'r>>,
    draw: &'r DrawWords,
}

impl<'r> Heraldry<'r> {
    pub fn new(rules: &'r Rules) -> Self {
        let (title, draw) = (&rules.about.title, &rules.draw);
        Self {
            title,
            orders: orders(rules),
            ploys: ploys(rules),
            advantages: advantages(rules),
            draw,
        }
    }
}
