//! One row of a roster: figures that are alike, with their final numbers.

use serde::Serialize;

use super::roster::RosterPages;
use crate::fault::Fault;
use crate::games::retinue::force::{Group, Retinue, Role};
use crate::games::retinue::phrases::inches;
use crate::games::retinue::profile::{Profile, Sides};
use crate::games::retinue::rules::{Labels, Missile, Range, class};
use crate::input::{Id, Name};
use crate::words::{capital, count, dagger, signed};

#[derive(Serialize)]
pub struct Company<'a> {
    /// The unit that begins with it, and the grade on which that starts.
    pub unit: Option<(String, u8)>,
    title: String,
    label: Option<&'a Name>,
    kit: String,
    morale: u8,
    melee: String,
    charge: Option<String>,
    /// A rider's modifiers against foot.
    against_foot: Option<String>,
    /// One value, or a shield's two.
    margin: Vec<String>,
    class: Vec<String>,
    /// None is a box to fill in.
    pace: Option<String>,
    shooting: Vec<Shooting>,
    /// Each figure's name and role.
    figures: Vec<(Option<&'a Name>, Option<Role>)>,
    /// The number on the base of its first paper figure that has no name.
    first: Option<usize>,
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

impl<'a> RosterPages<'a> {
    pub fn company(self, retinue: &Retinue, groups: &[&'a Group]) -> Result<Company<'a>, Fault> {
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
            unit: None,
            title: retinue.company_title(groups, rules)?,
            label: groups.iter().find_map(|group| group.name.as_ref()),
            kit: kit_line(group, &profile),
            morale: group.morale,
            melee: signed(profile.melee) + dagger(profile.melee_is_ruling),
            charge: profile.charge.map(signed),
            against_foot: profile.modifiers_against_foot(),
            margin: profile.margin.shown(|margin| margin.to_string()),
            class: profile.against_missiles.shown(class),
            pace: profile.pace.map(inches).or(entered),
            shooting: missiles.map(|(id, missile)| self.shooting(retinue, id, missile)).collect(),
            figures,
            first: None,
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
}

pub fn number_the_nameless(companies: &mut [Company<'_>]) {
    let mut next = 1;
    for company in companies {
        company.first = Some(next);
        next += company.figures.iter().filter(|(name, _)| name.is_none()).count();
    }
}

/// Longbowmen shoot as one unit, so small groups use the track of the last.
pub fn share_arrowstorm(companies: &mut [Company<'_>], usual_size: u32) {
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
        Some(modifier) => format!(" · {}\u{a0}{modifier}", kit.marked_name()),
        None => format!(" · {}", kit.name),
    });
    format!("*{}*{}", class(&group.armour), pieces.collect::<String>())
}

impl Company<'_> {
    /// In millimetres, when set tight.
    pub fn guess_height(&self) -> usize {
        let officers = self.figures.iter().filter(|(_, role)| role.is_some()).count();
        let named = self.figures.iter().filter(|(name, _)| name.is_some()).count();
        let rows = (named + officers).div_ceil(5) + (self.figures.len() - named).div_ceil(35);
        let shooting = |s: &Shooting| if s.reload > 0 || s.arrowstorm.is_some() { 9 } else { 5 };
        10 + 3 * (self.kit.len() / 80)
            + 6 * usize::from(self.unit.is_some())
            + 5 * rows
            + 4 * usize::from(self.against_foot.is_some())
            + self.shooting.iter().map(shooting).sum::<usize>()
    }
}
