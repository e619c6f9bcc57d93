//! A retinue's roster, with every number worked out, and the gunners' sheet.

use askama::Template;
use serde::Serialize;

use super::gunnery::gunnery;
use super::reference::notes;
use crate::art::heraldry::Banner;
use crate::fault::{Fault, Result};
use crate::games::retinue::LAYOUTS;
use crate::games::retinue::force::{Group, Retinue, Role};
use crate::games::retinue::phrases::inches;
use crate::games::retinue::profile::{Profile, Sides};
use crate::games::retinue::rosters::Rosters;
use crate::games::retinue::rules::{Labels, Missile, Range, Rules, class};
use crate::input::{Id, Name};
use crate::limits;
use crate::print::{Part, Reader, filters};
use crate::rules::{Note, Rulebook};
use crate::words::{capital, count, dagger, signed};

/// About the room on a page.
const PAGE_MM: usize = 265;

#[derive(Template, Serialize)]
#[template(path = "retinue/roster.typ")]
struct Roster<'a> {
    title: String,
    list: &'a str,
    numbers: String,
    player: Option<&'a Name>,
    banner: Option<Banner>,
    blazon: Option<String>,
    strength: u64,
    companies: Vec<Company<'a>>,
    guns: Option<Guns>,
    rules: Vec<Note>,
    /// How many of the rules go in the first of two columns.
    first_column: usize,
    /// Its millimetres when set tight, by which Typst spreads it without measuring.
    height: usize,
    /// Rulings that its own numbers rest on.
    remarks: Vec<String>,
}

/// Figures that are alike, with their final numbers.
#[derive(Serialize)]
struct Company<'a> {
    title: String,
    label: Option<&'a Name>,
    kit: String,
    morale: u8,
    melee: String,
    /// One value, or a shield's two.
    margin: Vec<String>,
    class: Vec<String>,
    /// None is a box to fill in.
    pace: Option<String>,
    shooting: Vec<Shooting>,
    /// Each figure's name and role.
    figures: Vec<(Option<&'a Name>, Option<Role>)>,
}

#[derive(Serialize)]
struct Shooting {
    weapon: String,
    range: [Option<String>; 2],
    effect: String,
    /// Turns, if it needs a track.
    reload: u8,
    /// What leaves it out of arrows, after no other turns of shooting, one, and so on.
    arrowstorm: Option<Vec<String>>,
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
}

impl Range {
    pub fn shown(&self) -> [Option<String>; 2] {
        [self.short, self.long].map(|length| Some(inches(length)))
    }
}

impl<T: PartialEq> Sides<T> {
    fn shown(self, show: impl Fn(T) -> String) -> Vec<String> {
        let open = Some(self.open).filter(|open| *open != self.covered);
        [self.covered].into_iter().chain(open).map(show).collect()
    }
}

impl Missile {
    /// "1 turn, with no moving or fighting".
    pub fn reloading_time(&self) -> String {
        match self.reload {
            0 => self.reloading.clone(),
            turns => format!("{}, {}", count(turns, "turn", "turns"), self.reloading),
        }
    }
}

/// Refuses more rosters than one PDF may hold.
pub fn check_printable(rosters: usize) -> Result<usize, Fault> {
    limits::ROSTERS
        .check(rosters)
        .map_err(|fault| crate::print::too_much(fault, "print them in batches"))
}

impl<'a> RosterPages<'a> {
    /// A roster for each retinue, then one sheet for all their guns.
    pub fn parts(self, rosters: &'a Rosters) -> Result<Vec<Part>> {
        check_printable(rosters.retinues.len())?;
        let matched = rosters.spread(self.rules)?.map(|spread| format!(" {spread}."));
        let mut parts = Vec::new();
        for (retinue, number) in rosters.retinues.iter().zip(1..) {
            let roster = self.roster(retinue, matched.as_deref().unwrap_or_default())?;
            let numbered = rosters.retinues.len() > 1 && retinue.player.is_none();
            let title = if numbered { format!("Roster {number}") } else { "Roster".to_owned() };
            let part = Part::new(LAYOUTS, &self.rules.about, title, &roster)?
                .pages(roster.height.div_ceil(PAGE_MM));
            let reader = retinue.player.clone().map_or(Reader::Table, Reader::Player);
            parts.push(Part { seed: rosters.seed.clone(), ..part.reader(reader) });
        }
        if rosters.retinues.iter().any(|retinue| retinue.guns > 0) {
            parts.push(gunnery(self.rules)?);
        }
        Ok(parts)
    }

    fn roster(self, retinue: &'a Retinue, matched: &str) -> Result<Roster<'a>> {
        let rules = self.rules;
        let companies =
            retinue.companies().into_iter().map(|groups| self.company(retinue, &groups));
        let mut companies = companies.collect::<Result<Vec<_>, _>>()?;
        share_arrowstorm(&mut companies, rules.size.usual);
        let method = rules.rating_method(|kit| retinue.carries(kit), retinue.guns > 0);
        let remarks = [
            companies
                .iter()
                .any(|company| company.kit.contains('†') || company.melee.contains('†'))
                .then(|| "A modifier marked † is our ruling.".to_owned()),
            retinue.leans_on_rounding(rules).then(|| format!("{}†", rules.wording.rounded)),
            Some(format!("Strength† is only a guide. {method}{matched}")),
        ];
        let usable = notes(rules, |rule| retinue.can_use(rule));
        let roster = Roster {
            title: retinue.title(),
            list: retinue.list_name(rules)?,
            numbers: retinue.numbers(rules),
            player: retinue.player.as_ref(),
            banner: retinue.banner,
            blazon: retinue.banner.map(|banner| banner.blazon()),
            strength: rules.strength(retinue)?,
            companies,
            guns: (retinue.guns > 0).then(|| self.guns(retinue.guns)),
            first_column: halfway(&usable),
            rules: usable,
            height: 0,
            remarks: remarks.into_iter().flatten().collect(),
        };
        Ok(Roster { height: roster.guess_height(), ..roster })
    }

    fn company(self, retinue: &Retinue, groups: &[&'a Group]) -> Result<Company<'a>, Fault> {
        let (rules, group) = (self.rules, groups[0]);

        let profile = rules.profile(group)?;
        let figures: Vec<_> = groups
            .iter()
            .flat_map(|group| group.figures().map(|name| (name, group.role)))
            .collect();

        let [on_foot, mounted] = self.entered(&rules.base_rules.moves, &group.armour);
        let entered = if group.mounted { mounted } else { on_foot };
        let missiles = group.kit.iter().filter_map(|id| Some((id, rules.missiles.get(id)?)));
        Ok(Company {
            title: retinue.company_title(groups, rules)?,
            label: groups.iter().find_map(|group| group.name.as_ref()),
            kit: kit_line(group, &profile),
            morale: group.morale,
            melee: signed(profile.melee) + dagger(profile.melee_is_ruling),
            margin: profile.margin.shown(|margin| margin.to_string()),
            class: profile.against_missiles.shown(class),
            pace: profile.pace.map(inches).or(entered),
            shooting: missiles.map(|(id, missile)| self.shooting(retinue, id, missile)).collect(),
            figures,
        })
    }

    /// The two figures that the club has entered from its rulebook for a class or weapon.
    fn entered(self, pair: &Labels, id: &Id) -> [Option<String>; 2] {
        let figure = |label| self.rulebook.figure(&pair.group, &format!("{id} {label}"));
        pair.labels.each_ref().map(|label| figure(label).map(str::to_owned))
    }

    /// Short and long range, from the variant or else as the club has entered them.
    pub fn range(self, weapon: &Id, missile: &Missile) -> [Option<String>; 2] {
        let from_book = || self.entered(&self.rules.base_rules.ranges, weapon);
        missile.range.as_ref().map_or_else(from_book, Range::shown)
    }

    pub fn weapon_name(self, weapon: &Id) -> String {
        capital(self.rules.kit.get(weapon).map_or(weapon.as_str(), |kit| &kit.name))
    }

    fn shooting(self, retinue: &Retinue, id: &Id, missile: &Missile) -> Shooting {
        let storm = &self.rules.arrowstorm;
        let storms = *id == storm.weapon
            && self.rules.special.get(&storm.rule).is_some_and(|rule| retinue.can_use(rule));
        let roll = |n| if n > 1 { format!("{n}+") } else { "any".to_owned() };
        Shooting {
            weapon: self.weapon_name(id),
            range: self.range(id, missile),
            effect: format!(
                "Target blocks {}. Reload: {}.",
                missile.blocks,
                missile.reloading_time()
            ),
            reload: missile.reload,
            arrowstorm: storms.then(|| (1..=storm.out_on).rev().map(roll).collect()),
        }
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

/// Longbowmen shoot as one unit, so small groups use the track of the last.
fn share_arrowstorm(companies: &mut [Company<'_>], usual_size: u32) {
    let has_track =
        |company: &&mut Company<'_>| company.shooting.iter().any(|s| s.arrowstorm.is_some());
    let earlier = companies.iter_mut().rev().filter(has_track).skip(1);
    for company in earlier.filter(|company| company.figures.len() < usual_size as usize) {
        company.shooting.iter_mut().for_each(|shooting| shooting.arrowstorm = None);
    }
}

/// "*FA* · sword +2 · shield".
fn kit_line(group: &Group, profile: &Profile<'_>) -> String {
    let pieces = profile.kit.iter().map(|kit| match kit.modifier() {
        Some(modifier) => format!(" · {}\u{a0}{modifier}", kit.name),
        None => format!(" · {}", kit.name),
    });
    format!("*{}*{}", class(&group.armour), pieces.collect::<String>())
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

impl Company<'_> {
    fn guess_height(&self) -> usize {
        let officers = self.figures.iter().filter(|(_, role)| role.is_some()).count();
        let named = self.figures.iter().filter(|(name, _)| name.is_some()).count();
        let rows = (named + officers).div_ceil(5) + (self.figures.len() - named).div_ceil(35);
        let shooting = |s: &Shooting| if s.reload > 0 || s.arrowstorm.is_some() { 9 } else { 5 };
        10 + 3 * (self.kit.len() / 80)
            + 5 * rows
            + self.shooting.iter().map(shooting).sum::<usize>()
    }
}

impl Roster<'_> {
    fn guess_height(&self) -> usize {
        let companies: usize = self.companies.iter().map(Company::guess_height).sum();
        let guns = self.guns.as_ref().map_or(0, |guns| 6 + 5 * guns.count as usize);
        let (first, second) = self.rules.split_at(self.first_column);
        let [first, second] = [first, second].map(|rules| rules.iter().map(depth).sum::<usize>());
        50 + companies + guns + first.max(second) * 7 / 8
    }
}
