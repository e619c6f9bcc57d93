//! Judges one `[[troops]]` entry by its troop type.

use serde::Deserialize;

use super::Judge;
use crate::fault::Fault;
use crate::games::retinue::force::{Group, Role};
use crate::games::retinue::lookup::Enlisted;
use crate::games::retinue::phrases::classes;
use crate::games::retinue::rules::{Outfit, Rules, class};
use crate::input::{Id, Name, Node, unknown};
use crate::limits::FIGURES;
use crate::words::{clipped, count, series};

/// More pieces of kit than any figure has, and as many as are worth a message each.
const MOST_KIT: usize = 30;

/// Figures that are alike.
// Loose types, so that a wrong value is a breach among others and not the end of the reading.
#[derive(Default, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Typed {
    pub troop: Option<Id>,
    pub count: Option<i64>,
    #[serde(alias = "armor")]
    #[schemars(extend("x-aliases" = ["armor"]))]
    pub armour: Option<Id>,
    pub morale: Option<i64>,
    pub mounted: Option<bool>,
    pub kit: Option<Vec<String>>,
    pub role: Option<Id>,
    pub name: Option<Name>,
    pub names: Vec<Name>,
    /// How many of them died in earlier battles
    pub lost: Option<i64>,
    /// Which of its named men are among the lost
    pub fallen: Vec<Name>,
}

impl Typed {
    /// Each piece of kit, though several were typed as one.
    pub fn kit_words(typed: Option<&[String]>) -> impl Iterator<Item = Id> {
        let words = typed.into_iter().flatten().flat_map(|words| words.split(',')).map(Id::new);
        words.filter(|word| !word.as_str().is_empty()).take(MOST_KIT)
    }
}

/// As much as could be made of an entry.
pub struct Entry<'a> {
    pub node: &'a Node,
    pub troop: Option<&'a Id>,
    pub count: Option<u32>,
    pub morale: Option<u8>,
    pub role: Option<Role>,
    /// Whether none of its figures is left.
    pub is_dead: bool,
    /// The living and the dead. Either may have no figures.
    pub groups: Option<(Group, Group)>,
}

/// One entry whose troop type is known, and the breaches found in it: key, fault, what is allowed.
struct Hearing<'a> {
    rules: &'a Rules,
    enlisted: Enlisted<'a>,
    found: Vec<(&'static str, Fault, String)>,
}

impl<'a> Judge<'a> {
    pub(super) fn entry(&mut self, node: &'a Node) -> Entry<'a> {
        let mut entry = Entry {
            node,
            troop: None,
            count: None,
            morale: None,
            role: None,
            is_dead: false,
            groups: None,
        };
        let typed: Typed = match node.read() {
            Ok(typed) => typed,
            Err(fault) => {
                let names_the_dead =
                    node.child("lost").is_some_and(|it| it.read::<Vec<Name>>().is_ok())
                        && fault.place.as_ref().is_some_and(|place| place.key.ends_with("lost"));
                let fault = if names_the_dead {
                    fault.remedy("give their number as `lost`, and any names as `fallen`")
                } else {
                    fault
                };
                let troop = node.child("troop").and_then(|troop| troop.read().ok());
                self.report(node, troop.and_then(|id| self.rules.troop_called(&id)), fault, None);
                return entry;
            }
        };
        entry.troop = self.troop(node, typed.troop.as_ref());
        entry.count = self.count(&entry, &typed);
        let lost = self.lost(&entry, &typed);
        entry.is_dead = lost.is_some() && lost == entry.count;
        entry.role = typed.role.as_ref().and_then(|role| self.role(&entry, role));
        let Some((id, Ok(enlisted))) =
            entry.troop.map(|id| (id, self.rules.enlisted(self.list, id)))
        else {
            return entry;
        };
        let mut hearing = Hearing { rules: self.rules, enlisted, found: Vec::new() };
        let armour = hearing.armour(typed.armour.as_ref());
        hearing.armour_in_name(typed.troop.as_ref(), armour.as_ref());
        entry.morale = hearing.morale(typed.morale);
        let (mounted, kit) = hearing.kit(typed.mounted, typed.kit.as_deref());
        for (key, fault, allowed) in hearing.found {
            self.report(node.nearest(key), entry.troop, fault, Some(allowed));
        }
        if let (Some((count, lost)), Some(armour), Some(morale)) =
            (entry.count.zip(lost), armour, entry.morale)
        {
            let Typed { mut name, mut names, fallen, .. } = typed;
            names.extend(name.take_if(|_| count == 1 && names.is_empty()));
            let (troop, role) = (id.clone(), entry.role);
            let mut living =
                Group { troop, count, armour, morale, mounted, kit, role, name, names, unit: None };
            let dead = living.bury(lost, fallen);
            entry.groups = Some((living, dead));
        }
        entry
    }

    /// A mistyped troop is judged as the one that was clearly meant.
    fn troop(&mut self, node: &Node, typed: Option<&Id>) -> Option<&'a Id> {
        let rules = self.rules;
        let Some(typed) = typed else {
            let fault =
                Fault::new("`troop` is missing").remedy("add a line like troop = \"billman\"");
            self.report(node, None, fault, None);
            return None;
        };
        if let Some(id) = rules.troop_called(typed) {
            return Some(id);
        }
        let (mut fault, meant) = rules.no_such_troop(typed);
        if rules.is_gun(typed) {
            let crew = &rules.cannon.troop;
            fault = fault.remedy(format!("list its crew as `{crew}`, and the gun comes with them"));
        }
        self.report(node.nearest("troop"), None, fault, None);
        meant
    }

    fn count(&mut self, entry: &Entry<'_>, typed: &Typed) -> Option<u32> {
        let (cause, fix) = match typed.count {
            None => ("`count` is missing".to_owned(), "add a line like count = 4"),
            Some(n) if n < 1 => (format!("a group cannot have {n} figures"), "remove the group"),
            Some(n) if n > FIGURES.most as i64 => {
                (format!("{n} figures is past the limit of {}", FIGURES.most), "use fewer")
            }
            Some(n) => {
                if typed.names.len() > n as usize {
                    let cause = format!("{} names are too many", typed.names.len());
                    let fault = Fault::new(cause).remedy("remove the names of those who have gone");
                    let allowed = format!("up to {}", count(n, "name", "names"));
                    self.report(entry.node.nearest("names"), entry.troop, fault, Some(allowed));
                }
                return Some(n as u32);
            }
        };
        let allowed = Some(format!("1 to {}", FIGURES.most));
        self.report(
            entry.node.nearest("count"),
            entry.troop,
            Fault::new(cause).remedy(fix),
            allowed,
        );
        None
    }

    /// With no `lost` typed, the dead are those who are named as `fallen`.
    fn lost(&mut self, entry: &Entry<'_>, typed: &Typed) -> Option<u32> {
        let (figures, named) = (entry.count?, typed.fallen.len() as i64);
        let lost = typed.lost.unwrap_or(named);
        let lone = typed.name.iter().filter(|_| figures == 1 && typed.names.is_empty());
        let mut living: Vec<&Name> = typed.names.iter().chain(lone).collect();
        let nameless = (figures as usize).saturating_sub(living.len());
        let mut strangers = typed.fallen.iter().filter(|name| {
            let own = living.iter().position(|own| own.key() == name.key());
            own.map(|index| living.remove(index)).is_none()
        });
        let range = Some(format!("0 to {figures}"));
        let (key, fault, allowed) = if let Some(name) = strangers.nth(nameless) {
            let fault = Fault::new(format!("this group has no `{name}` to lose"));
            ("fallen", fault.remedy("spell him as the group does, and name him once"), None)
        } else if !(0..=i64::from(figures)).contains(&lost) {
            let fault = Fault::new(format!("a group of {figures} cannot have lost {lost}"));
            ("lost", fault.remedy("keep `count` as it was raised, and count only the dead"), range)
        } else if lost < named {
            let fallen = count(named, "man is", "men are");
            let fault = Fault::new(format!("{fallen} named as fallen, but `lost` is {lost}"));
            ("lost", fault.remedy(format!("use lost = {named}")), None)
        } else {
            return Some(lost as u32);
        };
        self.report(entry.node.nearest(key), entry.troop, fault, allowed);
        None
    }

    fn role(&mut self, entry: &Entry<'_>, typed: &Id) -> Option<Role> {
        let role = Role::ALL.into_iter().find(|role| role.id() == typed.as_str());
        if role.is_none() && !typed.as_str().is_empty() {
            let fault = unknown("role", typed.as_str(), Role::ALL.map(Role::id));
            self.report(entry.node.nearest("role"), entry.troop, fault, None);
        }
        role
    }
}

impl Hearing<'_> {
    fn armour(&mut self, typed: Option<&Id>) -> Option<Id> {
        let allowed = self.enlisted.armour;
        let cause = match typed {
            Some(id) if allowed.contains(id) => return Some(id.clone()),
            Some(id) if self.enlisted.troop.armour.contains(id) => {
                format!("armour {} is not allowed in this list", class(id))
            }
            Some(id) if self.rules.armour.contains_key(id) => {
                format!("armour {} is not allowed", class(id))
            }
            Some(id) => format!("`{}` is not an armour class", clipped(&class(id))),
            None => "`armour` is missing".to_owned(),
        };
        let weight = |id| self.rules.armour.get_index_of(id);
        let distance = |id| weight(id).zip(typed.and_then(weight)).map(|(a, b)| a.abs_diff(b));
        let nearest = allowed.iter().min_by_key(|id| distance(id))?;
        let fix = format!("use armour = \"{}\"", class(nearest));
        self.found.push(("armour", Fault::new(cause).remedy(fix), classes(allowed)));
        None
    }

    /// A troop typed as "men-at-arms (PP)" must wear what its name says.
    fn armour_in_name(&mut self, troop: Option<&Id>, armour: Option<&Id>) {
        let named = troop.and_then(|word| self.rules.armour_named_by(word));
        if let Some((named, armour)) = named.zip(armour).filter(|(n, armour)| !n.contains(armour)) {
            let fault = Fault::new(format!("armour {} is not what `troop` says", class(armour)));
            self.found.push(("armour", fault.remedy("make the two agree"), classes(named)));
        }
    }

    fn morale(&mut self, typed: Option<i64>) -> Option<u8> {
        let allowed = &self.enlisted.troop.morale;
        let nearest = *allowed.iter().min_by_key(|&&g| typed.unwrap_or(0).abs_diff(g.into()))?;
        let cause = match typed {
            Some(grade) if grade == i64::from(nearest) => return Some(nearest),
            Some(grade) => format!("morale {grade} is not allowed"),
            None => "`morale` is missing".to_owned(),
        };
        let fault = Fault::new(cause).remedy(format!("use morale = {nearest}"));
        self.found.push(("morale", fault, series(allowed, "or")));
        None
    }

    /// Whether it rides, and all its kit: what it always has need not be typed.
    fn kit(&mut self, mounted: Option<bool>, typed: Option<&[String]>) -> (bool, Vec<Id>) {
        let troop = self.enlisted.troop;
        let words = Typed::kit_words(typed);
        let kit: Vec<Id> =
            words.map(|word| self.rules.kit_called(&word).cloned().unwrap_or(word)).collect();
        let misfits = |outfit: &Outfit| kit.iter().filter(|id| !outfit.allows(id)).count();
        let ways =
            [false, true].into_iter().filter_map(|rides| Some((rides, troop.outfit(rides)?)));
        let Some((rides, outfit)) =
            ways.min_by_key(|&(rides, outfit)| (mounted == Some(!rides), misfits(outfit)))
        else {
            return (false, kit);
        };
        if mounted == Some(!rides) {
            let (cause, allowed) = if rides {
                ("is always mounted", "mounted")
            } else {
                ("cannot fight mounted", "on foot")
            };
            let fault = Fault::new(format!("this troop {cause}"));
            self.found.push((
                "mounted",
                fault.remedy(format!("use mounted = {rides}")),
                allowed.into(),
            ));
        }
        kit.iter().filter(|id| !outfit.allows(id)).for_each(|id| self.misfit(id, rides, outfit));
        self.choices(outfit, &kit, typed.is_some());
        let supplied = self.rules.needed_weapon(outfit, &outfit.may).filter(|_| typed.is_none());
        (rides, outfit.with(&[kit, supplied.into_iter().collect()].concat()))
    }

    fn misfit(&mut self, id: &Id, rides: bool, outfit: &Outfit) {
        let fault = if self.enlisted.troop.outfit(!rides).is_some_and(|other| other.allows(id)) {
            let way = if rides { "mounted" } else { "on foot" };
            Fault::new(format!("`{id}` is not allowed {way}"))
                .remedy(format!("remove it, or use mounted = {}", !rides))
        } else if self.rules.kit.contains_key(id) {
            Fault::new(format!("`{id}` is not allowed")).remedy("remove it")
        } else {
            unknown("kit", id.as_str(), self.rules.kit.keys())
        };
        self.found.push(("kit", fault, series(outfit.with(&outfit.may), "and")));
    }

    fn choices(&mut self, outfit: &Outfit, kit: &[Id], is_typed: bool) {
        let rivals: Vec<&Id> = outfit.one_of.iter().filter(|id| kit.contains(id)).collect();
        if let [kept, _, ..] = rivals.as_slice() {
            let cause = format!("{} cannot be carried together", series(&rivals, "and"));
            let fault = Fault::new(cause).remedy(format!("keep only `{kept}`"));
            self.found.push(("kit", fault, series(&outfit.one_of, "or")));
        }
        let unarmed = is_typed && !kit.iter().any(|id| self.rules.is_weapon(id));
        if let Some(weapon) = self.rules.needed_weapon(outfit, &outfit.may).filter(|_| unarmed) {
            let fault = Fault::new("this troop has at least one weapon (a ruling)");
            let weapons = outfit.may.iter().filter(|id| self.rules.is_weapon(id));
            self.found.push((
                "kit",
                fault.remedy(format!("add `{weapon}`")),
                series(weapons, "or"),
            ));
        }
    }
}
