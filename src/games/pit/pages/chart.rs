//! A fighter's sheet: his hex chart, armour, wounds and turn log.

use askama::Template;
use serde::Serialize;

use super::part;
use super::views::{self, EscapeTrack, KnownSkill, Reach, Stats, Thrown};
use crate::fault::Result;
use crate::games::pit::hex::Hex;
use crate::games::pit::profile::Profile;
use crate::games::pit::rules::{BodyPart, Emblem, Rules};
use crate::input::{Id, Name};
use crate::print::{Part, filters};
use crate::rules::Rulebook;

#[derive(Template)]
#[template(path = "pit/charts.typ")]
struct ChartPages<'a> {
    charts: Vec<Chart<'a>>,
}

/// The fighter for whom a chart is filled in.
pub struct Holder<'a> {
    pub name: &'a Name,
    pub king: bool,
    pub profile: Profile,
    /// A line for the head of the page.
    pub about: String,
    pub skills: &'a [Id],
    /// The kinds that he will face, if they are known.
    pub foes: Option<Vec<&'a Id>>,
    pub start: Option<Place>,
    /// Takedowns to his next skill.
    pub to_go: Option<u64>,
}

/// Where a fighter starts, and his number on the bill.
#[derive(Clone, Copy, Serialize)]
pub struct Place {
    pub number: usize,
    pub hex: Hex,
    /// Of the arena, on which the hex's name depends.
    pub radius: u8,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Chart<'a> {
    name: Option<&'a Name>,
    about: Option<&'a str>,
    what: String,
    king: bool,
    class: &'a Name,
    kit: &'a str,
    emblem: Option<Emblem>,
    source: Option<&'a Name>,
    stats: Stats,
    wounds: u16,
    /// Still to be added to the profile.
    points: u8,
    radius: u8,
    turn: u8,
    moves: Vec<NumberedMove>,
    weapons: Vec<Reach<'a>>,
    locations: Vec<Armoured<'a>>,
    /// Whether the locations are just those of the drawing, in its order.
    drawn: bool,
    location_rule: &'a str,
    /// Those that his foes are known to carry.
    nets: Vec<Reach<'a>>,
    net_threat: &'a str,
    own_nets: Vec<&'a Name>,
    net_lost: &'a str,
    thrown: Vec<Thrown<'a>>,
    /// None if nobody can net him.
    escape: Option<EscapeTrack<'a>>,
    start: Option<Place>,
    to_go: Option<u64>,
    /// Those that are not `thrown`.
    skills: Vec<KnownSkill<'a>>,
}

#[derive(Serialize)]
struct NumberedMove {
    number: usize,
    to: Hex,
    facing: Option<i8>,
}

/// A hit location.
#[derive(Serialize)]
struct Armoured<'a> {
    name: &'a Name,
    armour: Option<&'a str>,
}

/// A sheet to fill in for each of `kinds`.
pub fn blank(rules: &Rules, rulebook: &Rulebook, kinds: &[Id]) -> Result<Part> {
    let charts = kinds.iter().map(|kind| Chart::new(rules, rulebook, kind, None));
    let pages = ChartPages { charts: charts.collect::<Result<_>>()? };
    Ok(part(rules, "Hex charts", &pages)?.pages(kinds.len()))
}

pub fn filled(rules: &Rules, rulebook: &Rulebook, kind: &Id, holder: &Holder<'_>) -> Result<Part> {
    let charts = vec![Chart::new(rules, rulebook, kind, Some(holder))?];
    part(rules, "Fighter’s sheet", &ChartPages { charts })
}

impl<'a> Chart<'a> {
    fn new(
        rules: &'a Rules,
        rulebook: &'a Rulebook,
        id: &Id,
        holder: Option<&'a Holder<'a>>,
    ) -> Result<Self> {
        let kind = rules.kind(id)?;
        let king = holder.is_some_and(|holder| holder.king);
        let (profile, points) =
            holder.map_or(rules.starting(id, false)?, |holder| (holder.profile, 0));
        let moves = rules.moves(id)?.into_iter();
        let moves =
            moves.map(|(number, step)| NumberedMove { number, to: step.to, facing: step.facing });
        let weapons = rules.arms(kind).into_iter().map(|(_, arm, hexes)| Reach::new(arm, hexes));
        let locations = rules.locations.values().zip(views::armour(rules, rulebook, id));
        let locations =
            locations.map(|(location, armour)| Armoured { name: &location.name, armour });
        let drawn = rules.locations.values().map(|location| location.drawn);
        let foes = holder.and_then(|holder| holder.foes.as_ref());
        let nets = nets_among(rules, |kind| foes.is_none_or(|foes| foes.contains(&kind)));
        let skills = holder.map_or(&[][..], |holder| holder.skills);
        let is_thrown = |id: &Id| rules.skills.get(id).is_some_and(|skill| skill.range.is_some());
        Ok(Self {
            name: holder.map(|holder| holder.name),
            about: holder.map(|holder| holder.about.as_str()),
            what: rules.title_of(id, king),
            king,
            class: &rules.class_of(id)?.name,
            kit: &kind.kit,
            emblem: kind.emblem,
            source: kind.source.as_ref(),
            stats: views::stats(profile),
            wounds: profile.w,
            points,
            radius: rules.chart_radius(id)?,
            turn: kind.turn.unwrap_or(rules.play.turn),
            moves: moves.collect(),
            weapons: weapons.collect(),
            locations: locations.collect(),
            drawn: drawn.eq(BodyPart::ALL.map(Some)),
            location_rule: &rules.play.locations,
            escape: (!nets.is_empty()).then(|| EscapeTrack::new(rules)),
            nets: if foes.is_some() { nets } else { Vec::new() },
            own_nets: rules.nets(kind).map(|(net, _)| &net.name).collect(),
            net_lost: &rules.escape.lost,
            net_threat: &rules.escape.threat,
            thrown: Thrown::among(rules, |id| skills.contains(id)),
            start: holder.and_then(|holder| holder.start),
            to_go: holder.and_then(|holder| holder.to_go),
            skills: KnownSkill::list(rules, skills.iter().filter(|id| !is_thrown(id))),
        })
    }
}

/// The different nets that the `wanted` kinds carry.
fn nets_among(rules: &Rules, wanted: impl Fn(&Id) -> bool) -> Vec<Reach<'_>> {
    let kinds = rules.kinds.iter().filter(|(id, _)| wanted(id));
    let mut nets = Vec::new();
    for (net, hexes) in kinds.flat_map(|(_, kind)| rules.nets(kind)) {
        let net = Reach::new(net, hexes);
        if !nets.contains(&net) {
            nets.push(net);
        }
    }
    nets
}
