//! Blank muster forms, for a retinue that is drawn up in pencil.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::build::list_index;
use super::limits::{MOST_GUNS, Span};
use super::phrases::classes;
use super::rules::{FREE, List, Rules, Troop};
use crate::fault::{Concerning, Fault, Result};
use crate::input::Id;
use crate::limits;
use crate::words::{between, capital, count, plain, series};

#[derive(Serialize, Deserialize)]
pub struct Forms {
    /// One for each form. With none, its player picks the list.
    lists: Vec<Option<Id>>,
    figures: Option<usize>,
}

/// What is printed on one form.
#[derive(Serialize)]
pub struct Form {
    pub list: Option<String>,
    figures: u32,
    /// For a form of no list: each list's name and head counts.
    lists: Vec<[String; 2]>,
    troops: Vec<Row>,
    armour: Vec<String>,
    grades: Vec<u8>,
    rules: Vec<String>,
}

/// A troop type on foot, or mounted. Only its first row has its head count, armour and morale.
#[derive(Serialize)]
struct Row {
    name: String,
    is_first: bool,
    heads: Option<String>,
    armour: String,
    morale: String,
    always: String,
    may: String,
}

impl Forms {
    /// `copies` in all, of which the lists take turns.
    pub fn new(
        lists: &[String],
        copies: usize,
        figures: Option<usize>,
        rules: &Rules,
    ) -> Result<Self> {
        let id = |word: &String| match Id::new(word) {
            free if free.as_str() == FREE => Ok(free),
            id => list_index(rules, &id).map(|index| rules.lists.keys()[index].clone()),
        };
        let ids: Vec<Id> = lists.iter().map(id).collect::<Result<_, _>>().about("lists")?;
        rules.checked_size(figures).about("figures")?;
        let turns = 0..limits::RETINUES.check(copies).about("count")?;
        let lists = turns.map(|turn| turn.checked_rem(ids.len()).map(|index| ids[index].clone()));
        Ok(Self { lists: lists.collect(), figures })
    }

    pub fn each(&self, rules: &Rules) -> Result<Vec<Form>, Fault> {
        let figures = rules.checked_size(self.figures)?;
        self.lists.iter().map(|id| Form::new(id.as_ref(), figures, rules)).collect()
    }
}

fn head_counts(list: &List, figures: u32, rules: &Rules) -> Result<String, Fault> {
    let mut troops = Vec::new();
    for Span { troop, least, most } in rules.limits(list, figures).spans {
        let label = rules.enlisted(Some(list), &troop)?.label();
        troops.push(format!("{}\u{a0}{label}", between(least, most)));
    }
    troops.extend((list.guns > 0).then(|| format!("{}\u{a0}guns", between(0, list.guns))));
    Ok(troops.join(", "))
}

fn rows(
    troop: &Id,
    heads: Option<String>,
    list: Option<&List>,
    rules: &Rules,
) -> Result<Vec<Row>, Fault> {
    let enlisted = rules.enlisted(list, troop)?;
    let names = |ids: &[Id]| -> Vec<&str> {
        ids.iter().filter_map(|id| rules.kit.get(id)).map(|kit| kit.name.as_str()).collect()
    };
    let outfits = [&enlisted.troop.foot, &enlisted.troop.mounted].into_iter().flatten();
    let rows = outfits.enumerate().map(|(way, outfit)| {
        let free: Vec<Id> =
            outfit.may.iter().filter(|id| !outfit.one_of.contains(id)).cloned().collect();
        let rivals = Some(names(&outfit.one_of).join(", or ")).filter(|it| !it.is_empty());
        let may: Vec<&str> = rivals.as_deref().into_iter().chain(names(&free)).collect();
        let needs = rules.needed_weapon(outfit, &outfit.may).map(|_| "a weapon†");
        Row {
            name: if way == 0 { capital(enlisted.plural) } else { "or mounted".to_owned() },
            is_first: way == 0,
            heads: heads.clone(),
            armour: classes(enlisted.armour),
            morale: series(&enlisted.troop.morale, "or"),
            always: names(&outfit.always).into_iter().chain(needs).collect::<Vec<_>>().join(", "),
            may: may.join("; "),
        }
    });
    Ok(rows.collect())
}

impl Form {
    fn new(id: Option<&Id>, figures: u32, rules: &Rules) -> Result<Self, Fault> {
        let (list, cannon) = (id.map(|id| rules.list(id)).transpose()?.flatten(), &rules.cannon);
        let guns = list.map_or(MOST_GUNS, |list| list.guns);
        let allowed: Vec<(Id, Option<String>)> = match list {
            Some(list) => {
                let spans = rules.limits(list, figures).spans.into_iter();
                let crews = (guns > 0)
                    .then(|| (cannon.troop.clone(), Some(format!("{} a gun", cannon.crew))));
                spans.map(|it| (it.troop, Some(between(it.least, it.most)))).chain(crews).collect()
            }
            None => rules.troops.keys().map(|troop| (troop.clone(), None)).collect(),
        };
        let mut troops = Vec::new();
        for (troop, heads) in allowed {
            troops.extend(rows(&troop, heads, list, rules)?);
        }
        let mut lists = Vec::new();
        for list in rules.lists.values().filter(|_| id.is_none()) {
            lists.push([list.name.clone(), head_counts(list, figures, rules)?]);
        }
        let mut remarks = vec![
            format!(
                "Where a troop has several grades of morale, at most *1 in {}* of them may have the highest, rounded down†.",
                rules.morale.top_one_in
            ),
            "The leader and standard-bearer are two of the figures, and never gunners†.".to_owned(),
        ];
        remarks.extend((guns > 0).then(|| match list {
            Some(_) => format!(
                "Up to *{}* may come, with crews that are extra to the size†.",
                count(guns, "gun", "guns")
            ),
            None => format!("Guns, with {} crew each, are extra to the size†.", cannon.crew),
        }));
        if !figures.is_multiple_of(rules.size.shares) && (list.is_some() || id.is_none()) {
            remarks.push("Lower limits are rounded down, and upper limits up†.".to_owned());
        }
        for (troop, Troop { plural, .. }) in rules.troops.iter().filter(|_| id.is_none()) {
            let shares = rules.lists.values().filter_map(|list| list.troops.get(troop));
            let names: BTreeSet<&String> = shares.filter_map(|it| it.plural.as_ref()).collect();
            let names = capital(&series(names, "and"));
            remarks.extend((!names.is_empty()).then(|| format!("{names} are {plural}.")));
        }
        remarks.push(rules.wording.daggers.clone());
        Ok(Self {
            list: id.map(|_| list.map_or("A free retinue", |list| &list.name).to_owned()),
            figures,
            lists,
            troops,
            armour: rules.armour.keys().map(super::rules::class).collect(),
            grades: (0..=rules.morale.best).collect(),
            rules: remarks,
        })
    }

    pub fn text(&self) -> String {
        let list = self.list.as_deref().unwrap_or("Any list");
        let mut lines = vec![format!("Muster form: {list}, {} figures", self.figures)];
        lines.extend(self.lists.iter().map(|[name, troops]| format!("{name}: {troops}")));
        for Row { name, is_first, heads, armour, morale, always, may } in &self.troops {
            let heads: String = heads.iter().map(|heads| format!(" ({heads})")).collect();
            let kit =
                [("has", always), ("may have", may)].into_iter().filter(|it| !it.1.is_empty());
            let kit: String = kit.map(|(verb, kit)| format!("; {verb} {kit}")).collect();
            lines.push(match is_first {
                true => format!("- ___ {name}{heads}: {armour}, morale {morale}{kit}"),
                false => format!("      {name}{kit}"),
            });
        }
        lines.push(plain(&self.rules.join(" ")));
        lines.join("\n")
    }
}
