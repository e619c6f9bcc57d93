//! The slip for a bout between two known knights: their final numbers against each other.

use std::cmp::Ordering;

use askama::Template;
use indexmap::IndexMap;
use serde::Serialize;

use super::faces::Heraldry;
use crate::fault::{Fault, Result};
use crate::games::joust::combat::{Attack, Blow, Need, Target};
use crate::games::joust::knight::{Profile, Token};
use crate::games::joust::rules::{Ploy, Rules, Ties};
use crate::games::joust::{Honours, LAYOUTS, odds};
use crate::input::{Id, Name};
use crate::print::{Part, filters};
use crate::words::{count, series};

const SLIPS_ON_A_SHEET: usize = 6;

/// A bout that is to be ridden.
pub struct Meeting<'a> {
    /// Like "Round 2 · Bout 1".
    pub title: String,
    pub riders: [Rider<'a>; 2],
}

pub struct Rider<'a> {
    pub name: &'a Name,
    pub honours: &'a Honours,
    /// Of those that he has for the whole tournament.
    pub rerolls_spent: u8,
}

/// The slips of some bouts.
#[derive(Serialize)]
pub struct BoutSlips<'a> {
    passes: usize,
    /// The most that a knight can score.
    spears: usize,
    /// The ploys against which it is harder or easier to hit.
    guards: Vec<&'a str>,
    /// The ways in which a joust can end.
    endings: Vec<&'a str>,
    bouts: Vec<Slip<'a>>,
}

#[derive(Serialize)]
struct Slip<'a> {
    title: String,
    sides: [SlipSide<'a>; 2],
    order: StrikeOrder,
    /// The first knight's, unless house rules make the joust too large to solve.
    chance: Option<f64>,
}

/// How the strike order differs from "the lower number, or roll off". Knights are 0 and 1.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
struct StrikeOrder {
    /// Whose number counts lower than his foe's, and by how much.
    quicker: Option<(usize, u32)>,
    wins_ties: Option<usize>,
    /// Whether he wins only a tie on the same ploy.
    same_ploy: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct SlipSide<'a> {
    name: &'a Name,
    order: &'a Id,
    advantages: &'a [Id],
    ward: Need,
    /// For each ploy of the rules.
    rows: Vec<Row>,
    /// His foe's save then, like "6+; Helm –".
    sudden_death: String,
    /// The label of each box, and whether it is crossed already.
    uses: Vec<(&'a str, bool)>,
}

/// What a knight needs with one ploy.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Row {
    /// Why he rolls nothing here.
    Words(String),
    /// To hit an open foe, and then one behind each guard; and what follows a hit.
    Rolls { hits: Vec<Need>, then: Sequel },
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Sequel {
    Knight { wound: Need, save: Need },
    Crest { roll: Need, worth: String },
    Pig { wound: Need, rebound: Need },
}

#[derive(Template)]
#[template(path = "joust/slips.typ")]
struct SlipSheets<'a> {
    heraldry: Heraldry<'a>,
    slips: BoutSlips<'a>,
}

/// Sheets of slips, to be cut up.
pub fn slips(rules: &Rules, passes: usize, meetings: &[Meeting<'_>]) -> Result<Part> {
    let slips = BoutSlips::new(rules, passes, meetings)?;
    let pages = slips.pages();
    let sheets = SlipSheets { heraldry: Heraldry::new(rules), slips };
    Ok(Part::new(LAYOUTS, &rules.about, "Bout slips", &sheets)?.pages(pages).cut())
}

impl<'a> BoutSlips<'a> {
    pub fn new(rules: &'a Rules, passes: usize, meetings: &[Meeting<'a>]) -> Result<Self, Fault> {
        let mut pairs = IndexMap::new();
        let mut places = Vec::new();
        for Meeting { riders: [first, second], .. } in meetings {
            let key = [first, second].map(|it| (it.honours.to_string(), it.rerolls_spent));
            places.push(pairs.insert_full(key, [first.profile(rules)?, second.profile(rules)?]).0);
        }
        let pairs: Vec<[Profile; 2]> = pairs.into_values().collect();
        let chances = odds::first_wins(rules, &pairs, passes).ok();
        let slip = |(meeting, place): (&Meeting<'a>, usize)| {
            let ([first, second], [his, foes]) = (&meeting.riders, &pairs[place]);
            Slip {
                title: meeting.title.clone(),
                sides: [first.side(rules, his, foes), second.side(rules, foes, his)],
                order: StrikeOrder::new(rules, his, foes),
                chance: chances.as_ref().map(|chances| chances[place]),
            }
        };
        Ok(Self {
            passes,
            spears: most_spears(rules, passes),
            guards: guards(rules).map(Ploy::short).collect(),
            endings: rules.ending.values().map(|ending| ending.title.as_str()).collect(),
            bouts: meetings.iter().zip(places).map(slip).collect(),
        })
    }

    pub fn pages(&self) -> usize {
        self.bouts.len().div_ceil(SLIPS_ON_A_SHEET)
    }
}

fn guards(rules: &Rules) -> impl Iterator<Item = &Ploy> {
    rules.ploys.values().filter(|ploy| ploy.foe_hit != 0)
}

pub fn most_spears(rules: &Rules, passes: usize) -> usize {
    let times = |once| if once { 1 } else { passes };
    let scores = rules.ploys.values().flat_map(|ploy| vec![ploy.best_score(); times(ploy.once)]);
    let mut scores: Vec<u8> = scores.collect();
    scores.sort_unstable();
    scores.into_iter().rev().take(passes).map(usize::from).sum()
}

impl<'a> Rider<'a> {
    /// As he rides into this bout.
    fn profile(&self, rules: &Rules) -> Result<Profile, Fault> {
        let mut profile = self.honours.profile(rules)?;
        let rerolls = profile.tokens.extract_if(.., |token| *token == Token::Reroll);
        rerolls.take(self.rerolls_spent.into()).for_each(drop);
        Ok(profile)
    }

    fn side(&self, rules: &'a Rules, knight: &Profile, foe: &Profile) -> SlipSide<'a> {
        let played = |place: &usize| knight.plays(*place, foe, rules) == Some(*place);
        let own = (0..rules.ploys.len()).filter(played);
        let once = own.clone().filter(|place| rules.ploys[*place].once).map(Token::Ploy);
        let unspent = once.chain(knight.tokens.iter().copied()).map(|token| (token, false));
        let spent = (0..self.rerolls_spent).map(|_| (Token::Reroll, true));
        SlipSide {
            name: self.name,
            order: &self.honours.order,
            advantages: &self.honours.advantages,
            ward: knight.ward,
            rows: (0..rules.ploys.len()).map(|place| Row::new(rules, knight, place, foe)).collect(),
            sudden_death: sudden_death(rules, knight, own.map(|place| &rules.ploys[place]), foe),
            uses: unspent.chain(spent).map(|(token, spent)| (token.label(rules), spent)).collect(),
        }
    }
}

impl StrikeOrder {
    fn new(rules: &Rules, first: &Profile, second: &Profile) -> Self {
        let better = |order| match order {
            Ordering::Greater => Some(0),
            Ordering::Equal => None,
            Ordering::Less => Some(1),
        };
        let lead = first.initiative.abs_diff(second.initiative);
        let same_ploy = rules.choices.ties == Ties::SamePloy;
        // With a lead, the same ploy is never a tie.
        let wins_ties = better(first.wins_ties.cmp(&second.wins_ties));
        Self {
            quicker: better(first.initiative.cmp(&second.initiative)).map(|who| (who, lead)),
            wins_ties: wins_ties.filter(|_| !same_ploy || lead == 0),
            same_ploy,
        }
    }
}

impl Row {
    fn new(rules: &Rules, knight: &Profile, place: usize, foe: &Profile) -> Self {
        let ploy = match knight.plays(place, foe, rules) {
            None => return Self::Words("never".to_owned()),
            Some(other) if other != place => {
                return Self::Words(format!("counts as {}†", rules.ploys[other].short()));
            }
            Some(_) => &rules.ploys[place],
        };
        let attack = |guard| rules.attack(knight, ploy, Target { guard, ..Target::open(foe) });
        let Some(Attack { hit, blow }) = attack(0) else {
            return Self::Words("no attack".to_owned());
        };
        let picks = |guard: &Ploy| {
            let mut played = (0..rules.ploys.len()).filter_map(|it| foe.plays(it, knight, rules));
            played.any(|place| std::ptr::eq(&rules.ploys[place], guard))
        };
        let guarded = guards(rules).map(|guard| {
            attack(guard.foe_hit).filter(|_| picks(guard)).map_or(Need::NEVER, |it| it.hit)
        });
        let then = match blow {
            Blow::Knight { wound, save, .. } => Sequel::Knight { wound, save },
            Blow::Pig { wound, rebound, .. } => Sequel::Pig { wound, rebound },
            Blow::Crest { knock_off, spears } => {
                Sequel::Crest { roll: knock_off, worth: count(spears, "spear", "spears") }
            }
        };
        Self::Rolls { hits: [hit].into_iter().chain(guarded).collect(), then }
    }
}

/// The foe's save against most of these `ploys` in Sudden Death, and then against the others.
fn sudden_death<'r>(
    rules: &Rules,
    knight: &Profile,
    ploys: impl Iterator<Item = &'r Ploy>,
    foe: &Profile,
) -> String {
    let target = Target { sudden_death: true, ..Target::open(foe) };
    let mut saves = IndexMap::<String, Vec<&str>>::new();
    for ploy in ploys {
        if let Some(Blow::Knight { save, .. }) = rules.attack(knight, ploy, target).map(|a| a.blow)
        {
            let save = if save == Need::NEVER { "none".to_owned() } else { save.to_string() };
            saves.entry(save).or_default().push(ploy.short());
        }
    }
    saves.sort_by(|_, one, _, other| other.len().cmp(&one.len()));
    let told = saves.iter().enumerate().map(|(at, (save, ploys))| match at {
        0 => format!("*{save}*"),
        _ => format!("{} *{save}*", series(ploys, "or")),
    });
    told.collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::rules::RuleSet;

    fn slip(knights: [&str; 2], rerolls_spent: u8) -> Value {
        let rules = RuleSet::default().load().unwrap();
        let (name, honours) = (&"Ann".parse().unwrap(), knights.map(|it| it.parse().unwrap()));
        let mut riders =
            honours.each_ref().map(|honours| Rider { name, honours, rerolls_spent: 0 });
        riders[0].rerolls_spent = rerolls_spent;
        let slips = BoutSlips::new(&rules, 3, &[Meeting { title: String::new(), riders }]).unwrap();
        json!(slips.bouts[0])
    }

    #[test]
    fn the_odds_and_the_strike_order_are_those_of_the_rule_sheet() {
        for (knights, chance, quicker, wins_ties) in [
            (["cabbage", "bloody-rose"], 0.387100, None, None),
            (["cabbage+initiative", "cabbage+toughness"], 0.448040, Some([0, 1]), None),
            (["chicken", "cabbage+initiative"], 0.432391, Some([1, 1]), Some(0)),
            (["chicken+initiative", "cabbage+initiative"], 0.517752, None, Some(0)),
            (["chicken", "chicken"], 0.5, None, None),
        ] {
            let slip = slip(knights, 0);
            assert!((slip["chance"].as_f64().unwrap() - chance).abs() < 1e-6, "{slip}");
            let order = &slip["order"];
            assert_eq!(
                [&order["quicker"], &order["wins-ties"]],
                [&json!(quicker), &json!(wins_ties)]
            );
        }
    }

    #[test]
    fn both_knights_advantages_are_in_each_roll() {
        let slip = slip(["cabbage+weapon-skill+strength", "unspeakable+toughness+heavy-armour"], 0);
        let [first, second] = [0, 1].map(|side| &slip["sides"][side]);
        let rolls = |hits, then| json!({ "rolls": { "hits": hits, "then": then } });
        let knight = |wound, save| json!({ "knight": { "wound": wound, "save": save } });
        // Strength 4 and 5 against Toughness 4 and a 3+ save, and a foe who never dodges.
        assert_eq!(first["rows"][0], rolls(json!([3, null]), knight(4, 4)));
        assert_eq!(first["rows"][1], rolls(json!([3, null]), knight(3, 5)));
        assert_eq!(first["rows"][2], json!({ "words": "counts as Helm†" }));
        let pig = json!({ "pig": { "wound": 4, "rebound": 5 } });
        assert_eq!(second["rows"][3], rolls(json!([4, 6]), pig));
        assert_eq!(second["rows"][4], json!({ "words": "never" }));
        assert_eq!(
            [&first["sudden-death"], &second["sudden-death"]],
            ["*none*", "*6+*; Helm *none*"]
        );
        assert_eq!([&first["uses"], &first["ward"]], [&json!([]), &json!(6)]);
    }

    #[test]
    fn a_spent_re_roll_is_crossed_and_left_out_of_the_odds() {
        let [fresh, spent] = [0, 1].map(|spent| slip(["bloody-rose", "bloody-rose"], spent));
        assert_eq!(spent["sides"][0]["uses"], json!([["Crest", false], ["Re-roll", true]]));
        let [fresh, spent] = [fresh, spent].map(|slip| slip["chance"].as_f64().unwrap());
        assert!((fresh - 0.5).abs() < 1e-9 && spent < 0.4, "{fresh} {spent}");
    }
}
