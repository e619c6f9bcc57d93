//! A tournament as JSON, with what may be done to it now, so that a front holds no rule.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::book::Tournament;
use super::file::{Named, System};
use super::standings::Tally;
use super::state::{Bout, State};
use super::tell::{Teller, called};
use crate::art::heraldry::Arms;
use crate::dice::Seed;
use crate::fault::Fault;
use crate::input::{Id, Name, Table};
use crate::job::Pieces;
use crate::limits;
use crate::tournament::{Lore, Sport};
use crate::words::capital;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct TournamentView {
    title: Option<Name>,
    game: Id,
    game_title: String,
    system: System,
    seed: Seed,
    passes: Option<usize>,
    unseating: bool,
    planned_rounds: Option<usize>,
    /// The number of the round that was last paired.
    round: usize,
    is_over: bool,
    champions: Vec<Name>,
    /// In rank order.
    knights: Vec<KnightView>,
    /// In rank order.
    orders: Vec<OrderView>,
    rounds: Vec<Vec<BoutView>>,
    round_names: Vec<String>,
    /// Those who are there, and have no bout or bye in this round.
    resting: Vec<Name>,
    /// A league's rounds to come.
    fixtures: Vec<Named>,
    names: TournamentNames,
    can_draw: bool,
    has_advantages: bool,
    barred: Barred,
    #[serde(skip_serializing_if = "Option::is_none")]
    paper_figures: Option<serde_json::Value>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct KnightView {
    name: Name,
    place: usize,
    order: Option<Id>,
    #[schemars(with = "Option<BTreeMap<String, String>>")]
    arms: Option<Arms>,
    advantages: Vec<Id>,
    points: u32,
    foes_points: u32,
    won: usize,
    drawn: usize,
    lost: usize,
    byes: usize,
    left: bool,
    /// Knocked out.
    out: bool,
    /// The rounds that he misses.
    misses: Vec<usize>,
    /// Those that he has left.
    rerolls: u8,
    rerolls_spent: u8,
    /// Those that a win could give him.
    open_advantages: Vec<Id>,
    can_leave: bool,
    /// The round that he would miss.
    miss_round: Option<usize>,
    can_swap: bool,
    /// Among those who can swap.
    no_swap_with: Vec<Name>,
}

#[derive(Serialize, JsonSchema)]
struct OrderView {
    id: Id,
    name: String,
    place: usize,
    points: u32,
    knights: usize,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct BoutView {
    knights: Vec<Name>,
    winner: Option<Name>,
    number: Option<usize>,
    state: BoutState,
    /// In the order of the knights.
    score: Option<[u16; 2]>,
    ending: Option<Id>,
    advantage: Option<Id>,
    /// The die gave him his choice, and it was made for him.
    his_choice: bool,
    reroll: Vec<Name>,
    note: Option<Name>,
    shameful: bool,
    can_record: bool,
    can_correct: bool,
    can_clear: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum BoutState {
    Unplayed,
    Won,
    Drawn,
    Forfeit,
    Bye,
}

/// By id.
#[derive(Serialize, JsonSchema)]
struct TournamentNames {
    orders: Table<String>,
    advantages: Table<String>,
    endings: Table<String>,
    /// What a bout's score counts.
    score: String,
}

/// Why each is refused, if it is.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct Barred {
    next: Option<String>,
    again: Option<String>,
    join: Option<String>,
    join_now: Option<String>,
    finish: Option<String>,
    undo: Option<String>,
}

impl TournamentView {
    pub(super) fn new(
        tournament: &Tournament,
        teller: &Teller<'_>,
        sport: &dyn Sport,
        pieces: &Pieces,
    ) -> Self {
        let Teller { state, lore } = *teller;
        let (head, champions, swaps) = (&state.head, state.champions(), bad_swaps(state));
        let knight = |tally: Tally| KnightView::new(tally, state, sport, lore, &swaps);
        let order = |it: super::standings::OrderTally| OrderView {
            name: called(&lore.orders, &it.order),
            id: it.order,
            place: it.place,
            points: it.points,
            knights: it.knights,
        };
        Self {
            title: head.title.clone(),
            game: head.game.clone(),
            game_title: lore.about.title.clone(),
            system: head.system,
            seed: head.seed.clone(),
            passes: head.terms.passes,
            unseating: head.terms.unseating == Some(true),
            planned_rounds: state.planned_rounds(),
            round: state.round(),
            is_over: !champions.is_empty(),
            champions: state.names(&champions),
            knights: state.standings().into_iter().map(knight).collect(),
            orders: state.race().into_iter().map(order).collect(),
            rounds: (1..=state.round()).map(|round| BoutView::round(state, round)).collect(),
            round_names: (1..=state.round()).map(|round| state.round_title(round)).collect(),
            resting: state.names(&state.resting()),
            fixtures: state.to_come().iter().map(|round| state.named(round)).collect(),
            names: TournamentNames {
                orders: lore.orders.clone(),
                advantages: lore.advantages.clone(),
                endings: lore.endings.clone(),
                score: lore.words.score.clone(),
            },
            can_draw: state.can_draw(),
            has_advantages: state.has_advantages(),
            barred: Barred::new(tournament),
            paper_figures: pieces.knights(state.still_riding(sport).len()),
        }
    }
}

/// For each knight who may swap, those of them with whom he may not.
fn bad_swaps(state: &State) -> BTreeMap<usize, Vec<usize>> {
    let seats = (0..state.entrants.len()).filter_map(|it| Some((it, state.open_seat(it).ok()?)));
    let (seats, check): (Vec<_>, _) = (seats.collect(), state.seat_check());
    let barred = |&(a, bout): &(usize, &Bout)| {
        let is_barred =
            |&b: &usize| bout.knights.contains(&b) || check(a, b).is_err() || check(b, a).is_err();
        (a, seats.iter().map(|(b, _)| *b).filter(|&b| b != a).filter(is_barred).collect::<Vec<_>>())
    };
    seats.iter().map(barred).collect()
}

impl KnightView {
    fn new(
        tally: Tally,
        state: &State,
        sport: &dyn Sport,
        lore: &Lore,
        bad_swaps: &BTreeMap<usize, Vec<usize>>,
    ) -> Self {
        let (at, knight) = (tally.knight, state.card(&tally).knight);
        let is_open = |id: &&Id| state.has_advantages() && !tally.advantages.contains(id);
        Self {
            rerolls: sport.rerolls(&knight).unwrap_or(0).saturating_sub(tally.rerolls_spent),
            rerolls_spent: tally.rerolls_spent,
            open_advantages: lore.advantages.keys().filter(is_open).cloned().collect(),
            name: knight.name,
            place: tally.place,
            order: knight.order,
            arms: knight.arms,
            advantages: knight.advantages,
            points: tally.points,
            foes_points: tally.foes_points,
            won: tally.won,
            drawn: tally.drawn,
            lost: tally.lost,
            byes: tally.byes,
            left: state.has_left(at),
            out: tally.out.is_some(),
            misses: state.entrants[at].misses.iter().copied().collect(),
            can_leave: state.check_present(at).is_ok(),
            miss_round: Some(state.round_to_miss(at))
                .filter(|&it| state.check_missing(at, it).is_ok()),
            can_swap: bad_swaps.contains_key(&at),
            no_swap_with: bad_swaps.get(&at).map(|them| state.names(them)).unwrap_or_default(),
        }
    }
}

impl BoutView {
    fn round(state: &State, round: usize) -> Vec<Self> {
        let mut numbers = state.numbered(round).map(|(number, _)| number);
        let view = |bout: &Bout| {
            let number = if bout.is_bye() { None } else { numbers.next() };
            Self::new(state, bout, round, number)
        };
        state.rounds[round - 1].iter().map(view).collect()
    }

    fn new(state: &State, bout: &Bout, round: usize, number: Option<usize>) -> Self {
        let verdict = bout.verdict.as_ref();
        let told = verdict.map(|verdict| verdict.told.clone()).unwrap_or_default();
        Self {
            knights: state.names(&bout.knights),
            winner: bout.winner().map(|winner| state.name(winner).clone()),
            number,
            state: match bout.winner() {
                _ if bout.is_bye() => BoutState::Bye,
                _ if bout.is_unplayed() => BoutState::Unplayed,
                _ if told.forfeit => BoutState::Forfeit,
                Some(_) => BoutState::Won,
                None => BoutState::Drawn,
            },
            score: bout.score(),
            ending: told.ending,
            advantage: told.advantage,
            his_choice: told.his_choice,
            reroll: verdict.map(|verdict| state.names(&verdict.rerolls)).unwrap_or_default(),
            note: told.note,
            shameful: state.is_shameful(&bout.knights),
            can_record: bout.is_unplayed(),
            can_correct: verdict.is_some() && state.check_correctable(bout, round).is_ok(),
            can_clear: round == state.round()
                && verdict.is_some()
                && state.check_clear(bout).is_ok(),
        }
    }
}

impl Barred {
    fn new(tournament: &Tournament) -> Self {
        let state = &tournament.state;
        let seed = &state.head.seed;
        let why = |fault: Fault| sentence(&fault.cause);
        let has_left = (0..state.entrants.len()).any(|knight| state.has_left(knight));
        let room = || limits::KNIGHTS.check(state.entrants.len() + usize::from(!has_left));
        let join = |now| state.check_joining(now).and_then(|()| room()).err().map(why);
        Self {
            next: state.next(seed).err().and_then(|faults| faults.0.into_iter().next()).map(why),
            again: state.check_again(seed).err().map(why),
            join: join(false),
            join_now: join(true),
            finish: state.check_finish().err().map(why),
            undo: tournament.last_change().err().map(why),
        }
    }
}

fn sentence(cause: &str) -> String {
    format!("{}.", capital(cause))
}
