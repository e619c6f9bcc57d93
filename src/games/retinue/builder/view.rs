//! A sketch as a builder shows it, with every choice that it offers.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::breaches::Breach;
use super::edit::{Change, Edit};
use super::{Band, Man, Sketch};
use crate::art::heraldry::Banner;
use crate::fault::{Fault, Result};
use crate::games::retinue::dress::Herald;
use crate::games::retinue::force::Role;
use crate::games::retinue::judge::judge;
use crate::games::retinue::limits::Span;
use crate::games::retinue::rules::{FREE, class};
use crate::input::{Id, Name, TextFile};
use crate::limits::FIGURES;
use crate::words::{between, capital, dagger, series, signed};

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "RetinueView")]
pub struct View {
    title: String,
    name: Option<Name>,
    player: Option<Name>,
    list: Id,
    #[schemars(with = "Option<BTreeMap<String, String>>")]
    banner: Option<Banner>,
    blazon: Option<String>,
    /// The size that it is meant to be.
    figures: u32,
    /// As raised, gun crews aside.
    size: u32,
    /// Gun crews aside.
    living: u32,
    lost: u32,
    strength: u64,
    /// Said of a retinue that leans on a ruling.
    ruling: Option<String>,
    /// Its leader and standard-bearer, as its roster will have them.
    officers: Vec<Officer>,
    shares: Vec<ShareView>,
    /// None if it is finished and legal.
    pub(super) breaches: Vec<Breach>,
    lists: Vec<ListView>,
    /// The least and most that `figures` may be.
    sizes: [u32; 2],
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "RetinueOfficer")]
struct Officer {
    role: Role,
    name: Option<Name>,
    /// Otherwise the post falls to the best man.
    is_chosen: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "RetinueList")]
struct ListView {
    id: Id,
    name: String,
    /// Its troops, with their head counts at this size.
    troops: String,
}

/// One troop type: its gauge, and its groups.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "RetinueShare")]
struct ShareView {
    troop: Id,
    name: String,
    count: u32,
    least: u32,
    most: u32,
    /// For gunners, the guns that there are and the most that there may be.
    guns: Option<[u32; 2]>,
    groups: Vec<GroupView>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "RetinueGroup")]
struct GroupView {
    /// By which an edit names it.
    index: usize,
    title: String,
    /// What one of them is.
    each: String,
    name: Option<Name>,
    role: Option<Role>,
    /// Its armour, morale and kit in a line.
    line: String,
    /// Its final numbers, each under its name.
    numbers: Vec<[String; 2]>,
    choices: Vec<Choices>,
    men: Vec<Man>,
    /// The posts that its men may hold.
    posts: Vec<Role>,
    can_join: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "GroupChoices")]
struct Choices {
    label: &'static str,
    /// Whether several may be picked at once.
    is_many: bool,
    hint: Option<String>,
    picks: Vec<Pick>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "GroupPick")]
struct Pick {
    label: String,
    is_picked: bool,
    /// What a tap does.
    change: Change,
}

impl Sketch<'_> {
    /// `file` is the one that it was read from.
    pub(super) fn view(&self, file: &TextFile, herald: &Herald<'_>) -> Result<View> {
        let (rules, standing) = (self.rules, self.retinue());
        let mut breaches = self.breaches()?;
        if breaches.is_empty() {
            // The judge has the last word, and knows of slips in the typing too.
            let slips = judge(file, rules)?.0.breaches.into_iter();
            let cause = |rule| format!("In its file, {rule}.");
            breaches
                .extend(slips.map(|it| Breach::new(cause(it.rule), "Put it right", Edit::Tidy)));
        }
        let mut led = standing.clone();
        herald.fill_posts(&mut led)?;
        let officer = |role| Officer {
            role,
            name: led.holder(role).cloned(),
            is_chosen: standing.troops.iter().any(|group| group.role == Some(role)),
        };
        let is_rounded = breaches.is_empty() && standing.leans_on_rounding(rules);
        Ok(View {
            title: led.title(),
            name: self.name.clone(),
            player: self.player.clone(),
            list: self.list.clone(),
            banner: self.banner,
            blazon: self.banner.map(|banner| banner.blazon()),
            figures: self.figures,
            size: self.size(),
            living: standing.size(rules),
            lost: standing.losses(),
            strength: rules.strength(&standing)?,
            ruling: is_rounded.then(|| rules.wording.rounded.clone()),
            officers: Role::ALL.map(officer).into(),
            shares: self.shares()?,
            breaches,
            lists: self.lists()?,
            sizes: [rules.size.least, FIGURES.most as u32],
        })
    }

    fn lists(&self) -> Result<Vec<ListView>, Fault> {
        let mut lists = Vec::new();
        for (id, list) in &self.rules.lists {
            let mut troops = Vec::new();
            for Span { troop, least, most } in self.rules.limits(list, self.figures).spans {
                let plural = self.rules.enlisted(Some(list), &troop)?.plural;
                troops.push(format!("{} {plural}", between(least, most)));
            }
            troops.extend((list.guns > 0).then(|| format!("0–{} guns", list.guns)));
            lists.push(ListView {
                id: id.clone(),
                name: list.name.clone(),
                troops: troops.join(", "),
            });
        }
        let (name, troops) = ("A free retinue".to_owned(), "any troops, in any shares".to_owned());
        lists.push(ListView { id: Id::new(FREE), name, troops });
        Ok(lists)
    }

    fn shares(&self) -> Result<Vec<ShareView>, Fault> {
        let (mut spans, gunners) = (self.spans(), &self.rules.cannon.troop);
        if self.most_guns() + self.guns + self.heads(gunners) > 0 {
            let crews = self.rules.crews(self.army());
            let (least, most) = (self.guns * crews.start(), self.guns * crews.end());
            spans.push(Span { troop: gunners.clone(), least, most });
        }
        let share = |Span { troop, least, most }| {
            let own = (0..self.bands.len()).filter(|&index| self.bands[index].gear.troop == troop);
            Ok(ShareView {
                name: capital(self.rules.enlisted(self.army(), &troop)?.plural),
                count: self.heads(&troop),
                guns: (troop == *gunners).then(|| [self.guns, self.most_guns()]),
                groups: own.map(|index| self.group_view(index)).collect::<Result<_, _>>()?,
                troop,
                least,
                most,
            })
        };
        spans.into_iter().map(share).collect()
    }

    fn group_view(&self, index: usize) -> Result<GroupView, Fault> {
        let (rules, band) = (self.rules, &self.bands[index]);
        let gear = &band.gear;
        let (enlisted, profile) = (rules.enlisted(self.army(), &gear.troop)?, rules.profile(gear)?);
        let kit: Vec<&str> = profile.kit.iter().map(|kit| kit.name.as_str()).collect();
        let (covered, open) = (profile.margin.covered, profile.margin.open);
        let margin = if covered == open { open.to_string() } else { format!("{covered} / {open}") };
        let numbers = [
            ("Melee", signed(profile.melee) + dagger(profile.melee_is_ruling)),
            ("Margin to beat", margin),
            ("Strength each†", rules.figure_strength(gear)?.to_string()),
        ];
        let mut others = self.bands.iter().enumerate().filter(|&(other, _)| other != index);
        Ok(GroupView {
            index,
            title: enlisted.counted(band.count()),
            each: capital(enlisted.name),
            name: gear.name.clone(),
            role: gear.role,
            line: format!("{}, morale {}; {}", class(&gear.armour), gear.morale, kit.join(", ")),
            numbers: numbers.map(|(name, number)| [name.to_owned(), number]).into(),
            choices: self.choices(band)?,
            men: band.men.clone(),
            posts: Role::ALL.into_iter().filter(|_| gear.troop != rules.cannon.troop).collect(),
            can_join: others.any(|(_, other)| other.can_take(band)),
        })
    }

    fn choices(&self, band: &Band) -> Result<Vec<Choices>, Fault> {
        let (rules, gear) = (self.rules, &band.gear);
        let enlisted = rules.enlisted(self.army(), &gear.troop)?;
        let troop = enlisted.troop;
        let pick = |label, is_picked, change| Pick { label, is_picked, change };
        let one_of = |label, hint, picks| Choices { label, is_many: false, hint, picks };

        let worn =
            rules.armour.get(&gear.armour).map(|it| format!("{}. {}", capital(&it.name), it.who));
        let armour = rules.armour.keys().filter(|id| enlisted.armour.contains(id));
        let armour =
            armour.map(|id| pick(class(id), *id == gear.armour, Change::Armour(id.clone())));
        let cap = self.top_morale(&gear.troop).map(|(top, best, cap)| {
            format!("{best} of the {} have morale {top}, and {cap} may.", enlisted.plural)
        });
        let morale =
            troop.morale.iter().map(|&n| pick(n.to_string(), n == gear.morale, Change::Morale(n)));
        let mut choices =
            vec![one_of("Armour", worn, armour.collect()), one_of("Morale", cap, morale.collect())];
        if troop.foot.is_some() && troop.mounted.is_some() {
            let way = |(label, rides): (&str, bool)| {
                pick(label.to_owned(), rides == gear.mounted, Change::Mounted(rides))
            };
            choices.push(one_of(
                "They fight",
                None,
                [("On foot", false), ("Mounted", true)].map(way).into(),
            ));
        }
        if let Some(outfit) = troop.outfit(gear.mounted).filter(|outfit| !outfit.may.is_empty()) {
            let name = |id: &Id| rules.kit.get(id).map_or(id.to_string(), |kit| kit.name.clone());
            let always = series(outfit.always.iter().map(name), "and");
            let extra = |id: &Id| {
                let is_carried = gear.kit.contains(id);
                let change = if is_carried { Change::Drop } else { Change::Take };
                pick(capital(&name(id)), is_carried, change(id.clone()))
            };
            choices.push(Choices {
                label: "Kit",
                is_many: true,
                hint: (!always.is_empty()).then(|| format!("Besides their {always}.")),
                picks: outfit.may.iter().map(extra).collect(),
            });
        }
        Ok(choices)
    }
}
