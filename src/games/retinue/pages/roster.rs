//! A retinue's roster, with every number worked out, and the gunners' sheet.

use askama::Template;
use serde::Serialize;

use super::company::{Company, number_the_nameless, share_arrowstorm};
use super::figures::figures;
use super::gunnery::gunnery;
use super::reference::notes;
use crate::art::heraldry::Banner;
use crate::fault::{Fault, Result};
use crate::games::retinue::LAYOUTS;
use crate::games::retinue::force::Retinue;
use crate::games::retinue::rosters::Rosters;
use crate::games::retinue::rules::{Rules, Special, Topic};
use crate::input::Name;
use crate::print::{Part, Reader, filters};
use crate::rules::{Note, Rulebook};
use crate::words::capital;

/// About the room on a page.
const PAGE_MM: usize = 265;
/// Heights at which a roster may spill off Letter, unless it leaves its guns' rules to their sheet.
const JUST_OVER_A_PAGE: std::ops::Range<usize> = 238..300;

#[derive(Template, Serialize)]
#[template(path = "retinue/roster.typ")]
struct Roster<'a> {
    title: String,
    list: &'a str,
    numbers: String,
    /// The grade on which it tests at the start, unless each unit has its own.
    morale: Option<u8>,
    player: Option<&'a Name>,
    side: Option<&'a Name>,
    banner: Option<Banner>,
    blazon: Option<String>,
    strength: u64,
    companies: Vec<Company<'a>>,
    guns: Option<Guns>,
    /// Who has died in earlier battles.
    fallen: Option<String>,
    rules: Vec<Note>,
    /// How many of the rules go in the first of two columns.
    first_column: usize,
    /// Its millimetres when set tight, by which Typst spreads it without measuring.
    height: usize,
    /// Rulings that its own numbers rest on.
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct Guns {
    name: String,
    count: u32,
    range: [Option<String>; 2],
    effect: String,
    /// For each turn of reloading, the fewest crew who are done by then.
    track: Vec<Option<u32>>,
}

/// The rules that a roster is worked out from.
#[derive(Clone, Copy)]
pub struct RosterPages<'a> {
    pub rules: &'a Rules,
    pub rulebook: &'a Rulebook,
    /// Each retinue's side, in a battle.
    pub sides: &'a [&'a Name],
}

impl<'a> RosterPages<'a> {
    /// A roster and any paper figures for each retinue, then one sheet for all their guns.
    pub fn parts(self, rosters: &'a Rosters) -> Result<Vec<Part>> {
        let matched = rosters.spread(self.rules)?.map(|spread| format!(" {spread}."));
        let (mut parts, sets) = (Vec::new(), rosters.paper_sets(self.rules)?);
        for (retinue, number) in rosters.retinues.iter().zip(1..) {
            let set = sets.get(number - 1).filter(|set| set.pieces() > 0);
            let mut roster = self.roster(retinue, matched.as_deref().unwrap_or_default())?;
            roster.side = self.sides.get(number - 1).copied();
            if set.is_some() {
                number_the_nameless(&mut roster.companies);
            }
            let numbered = rosters.retinues.len() > 1 && retinue.player.is_none();
            let title =
                |what: &str| if numbered { format!("{what} {number}") } else { what.to_owned() };
            let part = Part::new(LAYOUTS, &self.rules.about, title("Roster"), &roster)?
                .pages(roster.height.div_ceil(PAGE_MM));
            let reader = retinue.player.clone().map_or(Reader::Table, Reader::Player);
            let height = rosters.pieces.height();
            let paper = set.map(|set| figures(self.rules, set, title("Figures"), height));
            for part in [Some(part), paper.transpose()?].into_iter().flatten() {
                parts.push(Part { seed: rosters.seed.clone(), ..part.reader(reader.clone()) });
            }
        }
        if rosters.retinues.iter().any(|retinue| retinue.guns > 0) {
            parts.push(gunnery(self.rules)?);
        }
        Ok(parts)
    }

    fn roster(self, retinue: &'a Retinue, matched: &str) -> Result<Roster<'a>> {
        let rules = self.rules;
        let is_divided = !retinue.units().is_empty();
        let method = rules.rating_method(|kit| retinue.carries(kit), retinue.guns > 0);
        let remarks = [
            Some(rules.wording.daggers.clone()),
            retinue.leans_on_rounding(rules).then(|| format!("{}†", rules.wording.rounded)),
            is_divided.then(|| rules.wording.set_piece.clone()),
            (retinue.losses() > 0).then(|| rules.wording.survivors.clone()),
            Some(format!("Strength† is only a guide. {method}{matched}")),
        ];
        let usable = |rule: &Special| retinue.can_use(rule);
        let mut roster = Roster {
            title: retinue.title(),
            list: retinue.list_name(rules)?,
            numbers: retinue.numbers(rules),
            morale: (!is_divided).then(|| retinue.morale(rules)),
            player: retinue.player.as_ref(),
            side: None,
            banner: retinue.banner,
            blazon: retinue.banner.map(|banner| banner.blazon()),
            strength: rules.strength(retinue)?,
            companies: self.companies(retinue)?,
            fallen: retinue.obituary(rules)?,
            guns: (retinue.guns > 0).then(|| self.guns(retinue.guns)),
            rules: Vec::new(),
            first_column: 0,
            height: 0,
            remarks: remarks.into_iter().flatten().collect(),
        };
        roster.set_rules(notes(rules, usable));
        let crowded = retinue.guns > 0 && JUST_OVER_A_PAGE.contains(&roster.height);
        if crowded {
            roster.set_rules(notes(rules, |rule| usable(rule) && rule.topic != Topic::Cannon));
            roster.remarks.insert(0, rules.wording.guns_apart.clone());
        }
        Ok(roster)
    }

    fn companies(self, retinue: &'a Retinue) -> Result<Vec<Company<'a>>, Fault> {
        let (mut companies, mut units) = (Vec::new(), retinue.units().into_iter().peekable());
        for groups in retinue.companies() {
            let mut company = self.company(retinue, &groups)?;
            if let Some(unit) = units.next_if(|unit| Some(unit.number) == groups[0].unit) {
                let title = retinue.unit_title(&unit, self.rules)?;
                company.unit = Some((title, unit.morale(self.rules)));
            }
            companies.push(company);
        }
        for unit in companies.chunk_by_mut(|_, next| next.unit.is_none()) {
            share_arrowstorm(unit, self.rules.size.usual);
        }
        Ok(companies)
    }

    fn guns(self, count: u32) -> Guns {
        let crews = self.rules.cannon.reloading();
        let longest = crews.iter().map(|&(_, turns)| turns).max().unwrap_or_default();
        let done = |turn| crews.iter().find(|&&(_, turns)| turns == turn).map(|&(crew, _)| crew);
        Guns {
            name: capital(&self.rules.cannon.name),
            count,
            range: self.rules.cannon.range.shown(),
            effect: format!(
                "Reload: {}. Tick a box a turn, up to the one with your crew's number.",
                self.rules.cannon.reloading_time()
            ),
            track: (1..=longest).map(done).collect(),
        }
    }
}

/// The quarter lines that a rule takes in one of two columns, with the gap after it.
fn depth(rule: &Note) -> usize {
    1 + 4 * (rule.title.len() + rule.text.len()).div_ceil(65)
}

/// How many rules make the more even first column.
fn halfway(rules: &[Note]) -> usize {
    let height = |rules: &[Note]| rules.iter().map(depth).sum::<usize>();
    let taller = |&split: &usize| height(&rules[..split]).max(height(&rules[split..]));
    (1..=rules.len()).rev().min_by_key(taller).unwrap_or_default()
}

impl Roster<'_> {
    fn set_rules(&mut self, rules: Vec<Note>) {
        (self.first_column, self.rules) = (halfway(&rules), rules);
        self.height = self.guess_height();
    }

    fn guess_height(&self) -> usize {
        let companies: usize = self.companies.iter().map(Company::guess_height).sum();
        let guns = self.guns.as_ref().map_or(0, |guns| 6 + 5 * guns.count as usize);
        let (first, second) = self.rules.split_at(self.first_column);
        let [first, second] = [first, second].map(|rules| rules.iter().map(depth).sum::<usize>());
        let fallen = self.fallen.as_ref().map_or(0, |dead| 8 + 4 * (dead.len() / 110));
        let remarks = 4 * self.remarks.concat().len().saturating_sub(300).div_ceil(130);
        50 + companies + guns + fallen + remarks + first.max(second) * 7 / 8
    }
}
