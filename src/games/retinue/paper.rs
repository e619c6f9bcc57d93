//! The paper figures that a run's retinues need, and what each of them shows.

use serde::Serialize;

use super::force::{Group, Retinue, Role};
use super::rosters::Rosters;
use super::rules::{Guard, Rules, Screen, class};
use super::stock::Stock;
use crate::art::people::{Armour, Base, Livery, Look, Shield};
use crate::fault::Fault;
use crate::input::{Id, look_up};
use crate::words::capital;

/// What one retinue lacks.
pub struct PaperSet<'a> {
    pub retinue: &'a Retinue,
    pub livery: Livery,
    pub figures: Vec<PaperFigure<'a>>,
    pub guns: u32,
    pub mantlets: u32,
    /// For the club's own models. A paper figure is drawn with his.
    pub pavises: u32,
}

#[derive(Serialize)]
pub struct PaperFigure<'a> {
    pub troop: &'a Id,
    pub look: Look,
    pub mount: Option<Mount>,
    pub base: Base,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mount {
    Horse,
    ArmouredHorse,
}

impl Rosters {
    /// A set for each retinue, if figures are wanted. No owned model is used twice.
    pub fn paper_sets(&self, rules: &Rules) -> Result<Vec<PaperSet<'_>>, Fault> {
        match self.pieces.figures() {
            Some(_) => self.sets_beyond(self.owned.clone(), rules),
            None => Ok(Vec::new()),
        }
    }

    /// What each retinue lacks, once any `stock` of models is used up.
    pub fn sets_beyond(
        &self,
        mut stock: Option<Stock>,
        rules: &Rules,
    ) -> Result<Vec<PaperSet<'_>>, Fault> {
        let (mut liveries, mut sets) = (Vec::new(), Vec::new());
        for retinue in &self.retinues {
            let of_banner = retinue.banner.map(|banner| Livery::of(&banner, &liveries));
            let livery = of_banner.unwrap_or_else(|| Livery::nth(liveries.len()));
            liveries.push(livery);
            sets.push(PaperSet::new(retinue, livery, stock.as_mut(), rules)?);
        }
        Ok(sets)
    }
}

/// Takes up to `wanted` from those `left`, and says how many it took.
fn take(left: Option<&mut u32>, wanted: u32) -> u32 {
    left.map_or(0, |left| {
        let taken = wanted.min(*left);
        *left -= taken;
        taken
    })
}

impl<'a> PaperSet<'a> {
    fn new(
        retinue: &'a Retinue,
        livery: Livery,
        mut stock: Option<&mut Stock>,
        rules: &Rules,
    ) -> Result<Self, Fault> {
        let owned_guns = take(stock.as_mut().and_then(|stock| stock.guns.as_mut()), retinue.guns);
        let screened = retinue.troops.iter().any(|group| has(group, Screen::Mantlet, rules));
        let mantlets = if screened { retinue.guns.max(1) } else { 0 };
        let mut all = muster(retinue, livery, rules)?;
        // Models go to the rank and file first, since only paper has this retinue's banner.
        all.reverse();
        let mut pavises = 0;
        all.retain(|figure| {
            let models = stock.as_mut().and_then(|stock| stock.models.get_mut(figure.troop));
            let is_owned = take(models, 1) == 1;
            pavises += u32::from(is_owned && figure.look.shield == Some(Shield::Pavise));
            !is_owned
        });
        all.reverse();
        let guns = retinue.guns - owned_guns;
        Ok(Self { retinue, livery, figures: all, guns, mantlets, pavises })
    }

    /// Everything that is printed.
    pub fn pieces(&self) -> usize {
        self.figures.len() + (self.guns + self.mantlets + self.pavises) as usize
    }
}

fn has(group: &Group, screen: Screen, rules: &Rules) -> bool {
    group.kit.iter().filter_map(|id| rules.kit.get(id)).any(|kit| kit.screen == Some(screen))
}

/// Every figure, in the roster's order. Those with no name are numbered, as they are there.
fn muster<'a>(
    retinue: &'a Retinue,
    livery: Livery,
    rules: &Rules,
) -> Result<Vec<PaperFigure<'a>>, Fault> {
    let (mut figures, mut numbers) = (Vec::new(), 1_usize..);
    for group in retinue.companies().concat() {
        let kind = capital(&look_up(&rules.troops, &group.troop, "troop")?.name);
        let barded = rules.has(&group.kit, Guard::HorseArmour);
        let mount = if barded { Mount::ArmouredHorse } else { Mount::Horse };
        for name in group.figures() {
            let look = Look {
                leads: group.role == Some(Role::Leader),
                banner: retinue.banner.filter(|_| group.role == Some(Role::StandardBearer)),
                livery: Some(livery),
                ..look(group, figures.len(), rules)?
            };
            let base = Base {
                number: name.is_none().then(|| numbers.next().unwrap_or_default().to_string()),
                name: name.map_or_else(|| kind.clone(), ToString::to_string),
                stats: Some(Base::stats(&class(&group.armour), group.morale)),
            };
            let mount = group.mounted.then_some(mount);
            figures.push(PaperFigure { troop: &group.troop, look, mount, base });
        }
    }
    Ok(figures)
}

/// The armour and kit of one of `group`.
fn look(group: &Group, variant: usize, rules: &Rules) -> Result<Look, Fault> {
    let troop = look_up(&rules.troops, &group.troop, "troop")?;
    let armour = look_up(&rules.armour, &group.armour, "armour class")?.drawn;
    let weapons = rules.profile(group)?.kit.into_iter().filter_map(|kit| {
        let usual = kit.drawn.get(variant % kit.drawn.len().max(1))?;
        Some(*troop.redrawn.get(usual).unwrap_or(usual))
    });
    let held = if armour == Armour::Cloth { Shield::Round } else { Shield::Heater };
    let pavise = has(group, Screen::Pavise, rules).then_some(Shield::Pavise);
    let shield = pavise.or(rules.has(&group.kit, Guard::Shield).then_some(held));
    Ok(Look { armour, shield, variant, ..Look::armed(weapons.collect()) })
}

#[cfg(test)]
mod tests {
    use super::super::testing::{group, rules};
    use super::*;

    fn drawn(troop: &str, armour: &str, kit: &str) -> String {
        let Look { armour, weapon, spare, shield, .. } =
            look(&group(troop, armour, kit), 0, rules()).unwrap();
        format!("{armour:?} {:?} {spare:?} {shield:?}", weapon.unwrap())
    }

    #[test]
    fn a_figure_shows_what_it_has() {
        for (troop, armour, kit, expected) in [
            ("man-at-arms", "FP", "sword pole-weapon", "Plate Poleaxe [Sword] None"),
            (
                "man-at-arms",
                "PP",
                "horse sword lance axe shield",
                "PartialPlate Lance [Axe, Sword] Some(Heater)",
            ),
            ("billman", "FA", "two-handed-weapon", "Mail Bill [] None"),
            ("gallowglas", "PA", "two-handed-weapon", "Padded GreatAxe [] None"),
            ("longbowman", "UA", "longbow two-handed-weapon", "Cloth Longbow [Maul] None"),
            ("crossbowman", "PA", "crossbow pavise", "Padded Crossbow [Dagger] Some(Pavise)"),
            ("kern", "UA", "javelin shield", "Cloth Javelin [Dagger] Some(Round)"),
            ("gunner", "UA", "mantlet", "Cloth Rammer [] None"),
            ("peasant", "UA", "improvised-weapon", "Cloth Fork [] None"),
        ] {
            assert_eq!(drawn(troop, armour, kit), expected);
        }
    }

    #[test]
    fn every_weapon_and_class_has_a_drawing_of_its_own() {
        let rules = rules();
        for (id, kit) in rules.kit.iter().filter(|(id, _)| rules.is_weapon(id)) {
            assert!(!kit.drawn.is_empty(), "{id}");
        }
        let mut classes = Vec::from_iter(rules.armour.values().map(|class| class.drawn));
        classes.dedup();
        assert_eq!(classes.len(), rules.armour.len());
    }
}
