//! The dead of earlier battles, and the recruits who take their places.

use super::force::{Group, Retinue, Role};
use super::limits::LARGEST_NAMED_GROUP;
use super::rules::Rules;
use crate::fault::Fault;
use crate::input::Name;
use crate::words::{count, series};

impl Group {
    /// Takes out `lost` figures: those who are named as `fallen`, then the nameless, then the last.
    pub fn bury(&mut self, lost: u32, fallen: Vec<Name>) -> Self {
        let mut names = Vec::new();
        for name in fallen {
            let own = self.names.iter().position(|own| own.key() == name.key());
            names.push(own.map_or(name, |index| self.names.remove(index)));
        }
        self.count -= lost;
        names.extend(self.names.drain(self.names.len().min(self.count as usize)..));
        Self { count: lost, names, ..self.clone() }
    }
}

impl Retinue {
    /// With its dead on their feet again.
    pub fn as_raised(&self) -> Self {
        Self { troops: [&self.troops[..], &self.lost].concat(), lost: Vec::new(), ..self.clone() }
    }

    pub fn losses(&self) -> u32 {
        self.lost.iter().fold(0, |total, group| total.saturating_add(group.count))
    }

    pub fn has_lost(&self, role: Role) -> bool {
        self.lost.iter().any(|group| group.role == Some(role))
    }

    /// Gives each dead man's place and gear to a nameless recruit. The retinue was legal as raised,
    /// so it is legal again, and needs the same models.
    pub fn fill_ranks(&mut self) {
        for dead in std::mem::take(&mut self.lost) {
            let recruits = Group { role: None, names: Vec::new(), ..dead };
            let has_room = |group: &&mut Group| {
                group.is_like(&recruits)
                    && (group.role, &group.name) == (None, &recruits.name)
                    && (group.count + recruits.count <= LARGEST_NAMED_GROUP
                        || group.names.len() < group.count as usize)
            };
            if let Some(comrades) = self.troops.iter_mut().find(has_room) {
                comrades.count += recruits.count;
            } else {
                let last = self.troops.iter().rposition(|group| group.troop == recruits.troop);
                self.troops.insert(last.map_or(self.troops.len(), |last| last + 1), recruits);
            }
        }
    }

    /// Who has fallen, and who has taken up each fallen officer's post. None if all are living.
    pub fn obituary(&self, rules: &Rules) -> Result<Option<String>, Fault> {
        if self.lost.is_empty() {
            return Ok(None);
        }
        let list = rules.list(&self.list)?;
        let mut dead = Vec::new();
        for group in &self.lost {
            let role = group.role.map(|role| format!(" ({})", role.id())).unwrap_or_default();
            dead.extend(group.names.iter().map(|name| format!("{name}{role}")));
            let nameless = group.count.saturating_sub(group.names.len() as u32);
            if nameless > 0 {
                dead.push(rules.enlisted(list, &group.troop)?.counted(nameless) + &role);
            }
        }
        let heirs = Role::ALL.into_iter().filter(|&role| self.has_lost(role));
        let heirs = heirs
            .filter_map(|role| Some(format!(" {} is now the {}.", self.holder(role)?, role.id())));
        Ok(Some(format!("{}.{}", series(dead, "and"), heirs.collect::<String>())))
    }

    /// What recruiting will do to it: "takes 4 recruits".
    pub fn recruiting(&self) -> String {
        match self.losses() {
            0 => "is at full strength, and needs no recruits".to_owned(),
            lost => format!("takes {}", count(lost, "recruit", "recruits")),
        }
    }
}
