//! What a typed word means. Every name that a page prints stands for its troop, kit or list.

use super::lookup::Enlisted;
use super::rules::Rules;
use crate::fault::Fault;
use crate::input::{Id, unknown};

/// A name, and the id that it stands for.
type Alias<'r> = (&'r Id, Id);

impl Rules {
    pub fn troop_called(&self, word: &Id) -> Option<&Id> {
        meaning(word, &self.troop_names())
    }

    pub fn kit_called(&self, word: &Id) -> Option<&Id> {
        let names = self.kit.iter().flat_map(|(id, kit)| {
            kit.also_called.iter().chain([&kit.name]).map(move |name| (id, Id::new(name)))
        });
        meaning(word, &ids(self.kit.keys()).chain(names).collect::<Vec<_>>())
    }

    pub fn list_called(&self, word: &Id) -> Option<&Id> {
        self.list_names().into_iter().find(|(_, name)| name == word).map(|(id, _)| id)
    }

    /// Whether this word means a gun, and not its crew.
    pub fn is_gun(&self, word: &Id) -> bool {
        let mut names =
            self.cannon.also_called.iter().chain([&self.cannon.name]).map(|n| Id::new(n));
        names.any(|name| name == *word || Some(name) == singular(word))
    }

    /// The armour that a word like "men-at-arms (PP)" names.
    pub fn armour_named_by(&self, word: &Id) -> Option<&[Id]> {
        let names_armour = |troop: &Enlisted<'_>| troop.label() != troop.plural;
        let mut troops = self.listed_troops().map(|(_, troop)| troop).filter(names_armour);
        troops.find(|troop| Id::new(&troop.label()) == *word).map(|troop| troop.armour)
    }

    /// The fault for a word that is no troop, and the troop that was clearly meant.
    pub fn no_such_troop(&self, word: &Id) -> (Fault, Option<&Id>) {
        suggest(unknown("troop type", word.as_str(), self.troops.keys()), word, self.troop_names())
    }

    /// The fault for a word that is no list nor one of `others`, and the list that was clearly meant.
    pub fn no_such_list(&self, word: &Id, others: &[&str]) -> (Fault, Option<&Id>) {
        let known = self.lists.keys().map(Id::as_str).chain(others.iter().copied());
        suggest(unknown("list", word.as_str(), known), word, self.list_names())
    }

    /// Where two troops share a name, the first here has it.
    fn troop_names(&self) -> Vec<Alias<'_>> {
        let own = self.troops.iter().flat_map(|(id, troop)| {
            troop.also_called.iter().chain([&troop.name]).map(move |name| (id, Id::new(name)))
        });
        let plurals = self.troops.iter().map(|(id, troop)| (id, Id::new(&troop.plural)));
        let in_lists = self.listed_troops().flat_map(|(id, troop)| {
            [troop.name, troop.plural, &troop.label()].map(|name| (id, Id::new(name)))
        });
        ids(self.troops.keys()).chain(own).chain(plurals).chain(in_lists).collect()
    }

    fn list_names(&self) -> Vec<Alias<'_>> {
        let names = self.lists.iter().map(|(id, list)| (id, Id::new(&list.name)));
        ids(self.lists.keys()).chain(names).collect()
    }

    fn listed_troops(&self) -> impl Iterator<Item = (&Id, Enlisted<'_>)> {
        self.lists.values().flat_map(move |list| {
            list.troops.keys().filter_map(move |id| Some((id, self.enlisted(Some(list), id).ok()?)))
        })
    }
}

fn ids<'r>(ids: impl Iterator<Item = &'r Id>) -> impl Iterator<Item = Alias<'r>> {
    ids.map(|id| (id, id.clone()))
}

fn meaning<'r>(word: &Id, names: &[Alias<'r>]) -> Option<&'r Id> {
    let find = |word: &Id| names.iter().find(|(_, name)| name == word).map(|&(id, _)| id);
    find(word).or_else(|| find(&singular(word)?))
}

/// For the plurals that the rules do not spell out: "bidowers", "irregular horsemen".
fn singular(word: &Id) -> Option<Id> {
    match word.as_str().strip_suffix("men") {
        Some(stem) => Some(Id::new(&format!("{stem}man"))),
        None => word.as_str().strip_suffix('s').map(Id::new),
    }
}

/// Points `fault` at the one of `names` that `word` very nearly spells, if there is one.
fn suggest<'r>(fault: Fault, word: &Id, names: Vec<Alias<'r>>) -> (Fault, Option<&'r Id>) {
    const ALIKE: f64 = 0.7;
    const LONGEST: usize = 80;
    let likeness = |name: &Id| strsim::normalized_damerau_levenshtein(word.as_str(), name.as_str());
    let names = names.into_iter().filter(|_| word.as_str().len() <= LONGEST);
    let close = names.map(|(id, name)| (id, likeness(&name))).filter(|&(_, score)| score >= ALIKE);
    match close.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((meant, _)) => (fault.remedy(format!("did you mean `{meant}`?")), Some(meant)),
        None => (fault, None),
    }
}

#[cfg(test)]
mod tests {
    use super::super::lists::Lists;
    use super::super::testing::rules;
    use super::*;
    use crate::rules::RuleSet;

    fn troop(rules: &Rules, word: &str) -> Option<String> {
        rules.troop_called(&Id::new(word)).map(Id::to_string)
    }

    #[test]
    fn every_line_of_a_printed_list_is_understood() {
        for panel in Lists::at(rules(), None).unwrap().panels() {
            assert_eq!(rules().list_called(&Id::new(panel.name)), Some(panel.id));
            let mut troops = rules().lists[panel.id].troops.keys();
            for word in panel.rows.iter().map(|[name, ..]| Id::new(name)) {
                let listed = troops.next();
                assert_eq!(rules().troop_called(&word), listed, "{word}");
                assert_eq!(rules().is_gun(&word), listed.is_none(), "{word}");
            }
        }
    }

    #[test]
    fn one_or_many_is_the_same_troop() {
        for (word, id) in [
            ("Men at arms", "man-at-arms"),
            ("billmen", "billman"),
            ("gros varlets", "sergeant"),
            ("town militia", "foot-soldier"),
            ("bidowers", "kern"),
            ("gallowglass", "gallowglas"),
            ("irregular horsemen", "irregular-horse"),
        ] {
            assert_eq!(troop(rules(), word).as_deref(), Some(id));
        }
        assert_eq!([troop(rules(), "men"), troop(rules(), "s")], [None, None]);
    }

    #[test]
    fn a_house_list_lends_its_names_but_takes_no_other_troops() {
        let house = "[lists.irish.troops]\nkern = { name = 'peasant', plural = 'ceithearn' }";
        let rules: Rules = RuleSet::with::<Rules>(house).load().unwrap();
        assert_eq!(troop(&rules, "Ceithearn").as_deref(), Some("kern"));
        assert_eq!(troop(&rules, "peasant").as_deref(), Some("peasant"));
    }
}
