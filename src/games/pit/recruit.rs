//! Rolling new fighters, and the make-up of a stable.

use super::profile::{Change, Profile, Stat};
use super::rules::Rules;
use crate::dice::Dice;
use crate::fault::Fault;
use crate::input::{Id, Name};
use crate::words::series;

impl Rules {
    /// A kind's profile before points are added, and those points.
    pub fn starting(&self, kind: &Id, king: bool) -> Result<(Profile, u8), Fault> {
        let class = self.class_of(kind)?;
        Ok(if king { (self.king.profile, self.king.points) } else { (class.profile, class.points) })
    }

    /// One of the characteristics that playaid raises when an owner does not choose.
    pub fn roll_stat(&self, dice: &mut Dice) -> Stat {
        dice.pick(&self.play.spread).copied().unwrap_or(Stat::Ws)
    }

    pub fn roll_profile(&self, kind: &Id, king: bool, dice: &mut Dice) -> Result<Profile, Fault> {
        let (mut profile, points) = self.starting(kind, king)?;
        (0..points).for_each(|_| profile.apply(Change { stat: self.roll_stat(dice), by: 1 }));
        Ok(profile)
    }

    /// A new fighter's profile with its points spent as his owner chooses.
    pub fn spend(&self, kind: &Id, spent: &[Change]) -> Result<Profile, Fault> {
        let (mut profile, points) = self.starting(kind, false)?;
        if let Some(loss) = spent.iter().find(|change| change.by < 0) {
            return Err(Fault::new(format!("points are only added, but {loss} takes some away"))
                .remedy("write them like ws+4,t+6"));
        }
        let total: i64 = spent.iter().map(|change| i64::from(change.by)).sum();
        if total != i64::from(points) {
            return Err(Fault::new(format!(
                "a new fighter adds {points} points, but these come to {total}"
            ))
            .remedy(format!("spend exactly {points}")));
        }
        spent.iter().for_each(|change| profile.apply(*change));
        Ok(profile)
    }

    /// A name that is not `taken`, unless nearly all are.
    pub fn roll_name(&self, kind: &Id, taken: &[&Name], dice: &mut Dice) -> Result<Name, Fault> {
        const TRIES: usize = 50;
        let given = self.names.kinds.get(kind).unwrap_or(&self.names.anyone);
        let mut roll = || {
            let parts = [dice.pick(given), dice.pick(&self.names.bynames)];
            parts.into_iter().flatten().map(Name::as_str).collect::<Vec<_>>().join(" ")
        };
        let is_free = |name: &String| taken.iter().all(|other| other.as_str() != name);
        let free = (0..TRIES).map(|_| roll()).find(is_free);
        free.unwrap_or_else(roll).parse()
    }

    /// One of the kinds that are `allowed` and have been `used` least, for variety.
    pub fn roll_kind(
        &self,
        allowed: impl Fn(&Id) -> bool,
        used: &[Id],
        dice: &mut Dice,
    ) -> Option<Id> {
        let mut kinds: Vec<&Id> = self.kinds.keys().filter(|kind| allowed(kind)).collect();
        dice.shuffle(&mut kinds);
        kinds
            .into_iter()
            .min_by_key(|kind| used.iter().filter(|other| other == kind).count())
            .cloned()
    }

    /// The kinds of a legal stable.
    pub fn roll_stable(&self, dice: &mut Dice) -> Vec<Id> {
        let mut places = self.stable_places();
        for (id, class) in &self.classes {
            let Some(stand_in) = class.stand_in.as_ref().filter(|stand_in| stand_in.most > 0)
            else {
                continue;
            };
            let open: Vec<usize> =
                (0..places.len()).filter(|&at| stand_in.replaces.contains(places[at])).collect();
            let has_kinds = self.kinds.values().any(|kind| kind.class == *id);
            let wanted = has_kinds && dice.roll(100) <= u32::from(stand_in.percent);
            if let Some(&at) = dice.pick(&open).filter(|_| wanted) {
                places[at] = id;
            }
        }
        let mut kinds = Vec::new();
        for class in places {
            let is_of_class = |kind: &Id| self.kind(kind).is_ok_and(|kind| kind.class == *class);
            kinds.extend(self.roll_kind(is_of_class, &kinds, dice));
        }
        kinds
    }

    /// The class of each place in a stable that has no stand-in.
    fn stable_places(&self) -> Vec<&Id> {
        self.classes
            .iter()
            .flat_map(|(id, class)| std::iter::repeat_n(id, class.stable.into()))
            .collect()
    }

    pub fn check_stable(&self, kinds: &[Id]) -> Result<(), Fault> {
        let (mut open, mut extra) = (self.stable_places(), Vec::new());
        for kind in kinds {
            let class = &self.kind(kind)?.class;
            match open.iter().position(|place| *place == class) {
                Some(at) => drop(open.remove(at)),
                None => extra.push(class),
            }
        }
        let mut stands_in = |class: &&Id| {
            let stand_in = self.classes.get(*class)?.stand_in.as_ref()?;
            let at = open.iter().position(|place| stand_in.replaces.contains(place))?;
            open.remove(at);
            (extra.iter().filter(|other| *other == class).count() <= stand_in.most.into())
                .then_some(())
        };
        if extra.iter().all(|class| stands_in(class).is_some()) && open.is_empty() {
            return Ok(());
        }
        Err(Fault::new(format!(
            "{} is not a legal stable",
            crate::words::clipped(&series(kinds, "and"))
        ))
        .remedy(self.stable_rule()))
    }

    fn stable_rule(&self) -> String {
        let held = self.classes.iter().filter(|(_, class)| class.stable > 0);
        let held = series(held.map(|(id, class)| format!("{} {id}", class.stable)), "and");
        let stand_ins = self.classes.iter().filter_map(|(id, class)| {
            let stand_in = class.stand_in.as_ref()?;
            Some(format!(
                "; at most {} {id} may replace a {}",
                stand_in.most,
                series(&stand_in.replaces, "or")
            ))
        });
        format!("by class, a stable is {held}{}", stand_ins.collect::<String>())
    }
}
