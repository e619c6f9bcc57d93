//! What opens in a campaign that was edited by hand, but is unlikely to be what was meant.

use std::collections::BTreeSet;

use super::book::Campaign;
use super::ledger::{Bout, Recruit};
use super::referee;
use crate::fault::Fault;
use crate::games::pit::rules::Rules;
use crate::input::{Id, Table, look_up};

const MOST_SHOWN: usize = 10;

/// A doubt, after the path of the value that it is about.
type Doubt = (String, Fault);

impl Campaign {
    /// Warnings, each on its line. One that recurs is given once.
    pub fn doubts(&self, rules: &Rules) -> Result<Vec<Fault>, Fault> {
        let mut doubts = Vec::new();
        for (path, recruit) in self.ledger.recruits() {
            let found = self.of_recruit(rules, recruit);
            doubts.extend(found.into_iter().map(|(key, doubt)| (format!("{path}.{key}"), doubt)));
        }
        for (index, bout) in self.ledger.fights.iter().enumerate() {
            let found = of_fight(rules, bout).into_iter();
            doubts.extend(found.map(|(key, doubt)| (format!("fights.{index}.{key}"), doubt)));
        }
        let mut seen = BTreeSet::new();
        doubts.retain(|(_, doubt)| seen.insert(doubt.cause.clone()));
        if doubts.is_empty() {
            return Ok(Vec::new());
        }
        let (tree, more) = (self.file.parse()?, doubts.len().saturating_sub(MOST_SHOWN));
        let shown = doubts.into_iter().take(MOST_SHOWN).map(|(path, it)| tree.blame(&path, it));
        let rest = (more > 0).then(|| Fault::new(format!("{} has {more} more", self.file.name)));
        Ok(shown.chain(rest).collect())
    }

    fn of_recruit(&self, rules: &Rules, recruit: &Recruit) -> Vec<Doubt> {
        let id = recruit.id;
        let mut doubts =
            Vec::from_iter(stranger("kind", &rules.kinds, &recruit.kind, "kind of fighter"));
        doubts.extend(recruit.skills.iter().enumerate().filter_map(|(at, skill)| {
            stranger(format!("skills.{at}"), &rules.skills, skill, "skill")
        }));
        if let Some(injury) = recruit.injuries.iter().find(|injury| injury.fighter != id) {
            let cause = format!("{id} suffers this injury, though it names {}", injury.fighter);
            let doubt = Fault::new(cause).remedy("put it in the entry of the fighter who has it");
            doubts.push(("injuries".to_owned(), doubt));
        }
        if let Some(stat) = self.state.fighter(id).ok().and_then(|now| now.profile.spent()) {
            let doubt = Fault::new(format!("{id} {} is left with {stat} 0", recruit.name));
            doubts.push((stat.to_string(), doubt.remedy("check his figures and his injuries")));
        }
        doubts
    }
}

fn of_fight(rules: &Rules, bout: &Bout) -> Vec<Doubt> {
    let mut doubts = Vec::from_iter(stranger("style", &rules.styles, &bout.style, "style"));
    for (key, falls) in [("down", &bout.down), ("slain", &bout.slain)] {
        doubts.extend(falls.iter().enumerate().filter_map(|(at, fall)| {
            Some((format!("{key}.{at}"), referee::check_credit(bout, fall).err()?))
        }));
    }
    doubts.extend(
        referee::check_somebody_stands(bout).err().map(|doubt| ("sides".to_owned(), doubt)),
    );
    doubts.extend(bout.skills.iter().enumerate().filter_map(|(at, learnt)| {
        stranger(format!("skills.{at}.skill"), &rules.skills, &learnt.skill, "skill")
    }));
    if let Some(king) = bout.crowned.filter(|king| bout.fell(*king)) {
        let doubt = Fault::new(format!("{king} is crowned in a fight in which he fell"));
        doubts.push(("crowned".to_owned(), doubt.remedy("check the id, or remove the line")));
    }
    doubts
}

/// An id that `table` lacks, as it may rightly do: a campaign outlives its house rules.
fn stranger<T>(key: impl Into<String>, table: &Table<T>, id: &Id, what: &str) -> Option<Doubt> {
    let fault = look_up(table, id, what).err()?;
    let cause = format!("{}: it is kept, but is not in the rules now in use", fault.cause);
    Some((key.into(), Fault { cause, ..fault }))
}
