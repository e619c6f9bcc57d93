//! Who starts in plain view: for each band, a herd of like worth and its herders.

use super::map::Figure;
use super::rules::{Inhabitant, Rules};
use crate::dice::Dice;
use crate::fault::Fault;
use crate::input::{Id, Table, look_up};

/// Animals of one kind.
#[derive(Clone, Copy)]
struct Flock<'r> {
    id: &'r Id,
    number: usize,
    worth: f64,
}

impl<'r> Flock<'r> {
    /// As many as a herd may have, within `worth`.
    fn within(worth: f64, (id, kind): (&'r Id, &Inhabitant)) -> Option<Self> {
        let each = kind.worth.mean();
        let number = ((worth / each) as usize).min(kind.herd.into());
        (number > 0).then_some(Self { id, number, worth: each * number as f64 })
    }
}

/// The flocks that can be had for `worth`.
fn flocks(rules: &Rules, worth: f64) -> Vec<Flock<'_>> {
    rules.inhabitants.iter().filter_map(|kind| Flock::within(worth, kind)).collect()
}

/// Each band's herders and then its animals. The kinds that can make up half a herd take turns to
/// lead one, and a second kind brings it as near as any can to its full worth.
pub fn roll(rules: &Rules, bands: usize, dice: &mut Dice) -> Vec<Vec<Id>> {
    let worth = f64::from(rules.in_view.worth);
    let mut leads = flocks(rules, worth);
    if leads.iter().any(|lead| lead.worth * 2.0 >= worth) {
        leads.retain(|lead| lead.worth * 2.0 >= worth);
    }
    dice.shuffle(&mut leads);
    let mut leads = leads.into_iter().cycle();
    let mut herd = || {
        let mut kinds =
            Vec::from_iter(rules.inhabitants.iter().map(|(id, kind)| (id, kind.herders.into())));
        if let Some(lead) = leads.next() {
            let mut others = flocks(rules, worth - lead.worth);
            others.retain(|other| other.id != lead.id);
            dice.shuffle(&mut others);
            let second = others.into_iter().max_by(|a, b| a.worth.total_cmp(&b.worth));
            kinds.extend([lead].into_iter().chain(second).map(|flock| (flock.id, flock.number)));
        }
        kinds.into_iter().flat_map(|(id, n)| std::iter::repeat_n(id.clone(), n)).collect()
    };
    (0..bands).map(|_| herd()).collect()
}

/// How many there are of each kind.
pub fn tally<'f>(figures: impl IntoIterator<Item = &'f Figure>) -> Table<u32> {
    let mut tally = Table::new();
    figures.into_iter().for_each(|figure| *tally.entry(figure.id.clone()).or_default() += 1);
    tally
}

/// "1 docile villager, 3 sheep".
pub fn described(figures: &[Figure], rules: &Rules) -> Result<String, Fault> {
    let kind = |(id, number)| Ok(look_up(&rules.inhabitants, &id, "inhabitant")?.counted(number));
    Ok(tally(figures).into_iter().map(kind).collect::<Result<Vec<_>, Fault>>()?.join(", "))
}
