//! The rule sheet's figures, and checkers written apart from the generators.

use std::collections::BTreeSet;

use super::hex::Hex;
use super::options::FightOptions;
use super::profile::Stat;
use super::start::Start;
use super::{Arena, Fight, Rules};
use crate::dice::Seed;
use crate::input::Id;
use crate::print::Room;
use crate::rules::RuleSet;

pub fn rules() -> Rules {
    RuleSet::default().load().unwrap()
}

pub fn seed(text: impl ToString) -> Seed {
    text.to_string().parse().unwrap()
}

/// The published profile and points of a kind.
pub fn published(kind: &str, king: bool) -> ([u16; 5], u16) {
    match kind {
        _ if king => ([30, 30, 30, 30, 10], 30),
        "troll-slayer" => ([30, 30, 40, 20, 10], 10),
        "ogre" => ([30, 50, 40, 10, 30], 10),
        _ => ([30, 30, 30, 30, 10], 10),
    }
}

pub fn assert_fresh(kind: &str, king: bool, profile: super::profile::Profile) {
    let (base, points) = published(kind, king);
    let added: Vec<u16> =
        Stat::ALL.iter().zip(base).map(|(stat, base)| profile.get(*stat) - base).collect();
    assert_eq!((added.iter().sum::<u16>(), added[4]), (points, 0), "{kind} {profile}");
}

pub fn is_classic(kind: &str) -> bool {
    ["chaos", "empire", "orc", "undead"].contains(&kind)
}

pub fn is_pursuer(kind: &str) -> bool {
    ["skink", "witch-elf"].contains(&kind)
}

fn fight(rules: &Rules, style: &str, players: usize, seed: &Seed) -> Fight {
    Fight::roll(
        rules,
        &FightOptions {
            style: Some(Id::new(style)),
            players: Some(players),
            ..FightOptions::default()
        },
        seed,
    )
    .unwrap()
}

#[test]
fn a_net_and_a_knife_match_the_published_figures() {
    let rules = rules();
    let tries = rules.escape.tries();
    for ((needs, out), (roll, percent)) in
        tries.iter().zip([(10, 10.0), (9, 28.0), (8, 49.6), (7, 69.76), (6, 84.88)])
    {
        assert!(*needs == roll && (out * 100.0 - percent).abs() < 1e-9);
    }
    assert_eq!(tries.last(), Some(&(1, 1.0)));
    assert_eq!(Hex::disc(rules.skills["throwing-knife"].range.unwrap()).count() - 1, 60);
}

#[test]
fn the_skills_share_the_d66_evenly() {
    let rules = rules();
    let rolls: Vec<u8> = rules.skills.values().flat_map(|skill| skill.rolls.clone()).collect();
    assert_eq!(
        rolls,
        (1..=6).flat_map(|tens| (1..=6).map(move |units| tens * 10 + units)).collect::<Vec<_>>()
    );
    assert!(rules.skills.values().all(|skill| skill.rolls.len() == 2));
}

#[test]
fn charts_follow_the_ruling() {
    let rules = rules();
    // The front is within 60 degrees of straight ahead.
    let front = |far| {
        let in_wedge =
            |hex: &Hex| hex.centre(1.0).0.abs() <= -hex.centre(1.0).1 * 3f64.sqrt() + 1e-9;
        Hex::disc(2).filter(|hex| hex.distance() == far).filter(in_wedge).collect::<BTreeSet<_>>()
    };
    assert_eq!((front(1).len(), front(2).len(), rules.kinds.len()), (3, 5, 8));
    for (id, kind) in &rules.kinds {
        let dash = if is_pursuer(id.as_str()) { front(2) } else { [Hex(0, -2)].into() };
        let moves: BTreeSet<Hex> =
            rules.moves(id).unwrap().iter().map(|(_, step)| step.to).collect();
        assert_eq!(moves, Hex::disc(1).chain(dash).collect(), "{id}");
        for (weapon, _, reach) in rules.arms(kind) {
            let expected = match weapon.as_str() {
                "javelin" => &front(1) | &front(2),
                "net" => front(2),
                _ => front(1),
            };
            assert_eq!(reach.iter().copied().collect::<BTreeSet<_>>(), expected, "{weapon}");
        }
    }
}

#[test]
fn one_off_fights_are_legal_in_every_style() {
    let rules = rules();
    let mut champions_seen = BTreeSet::new();
    for round in 0..120 {
        for style in ["classic", "pursuit", "free", "sigmar", "alliance"] {
            let fight = fight(
                &rules,
                style,
                1 + round % if style == "sigmar" { 4 } else { 24 },
                &seed(round),
            );
            let sides = fight.sides();
            let sizes: Vec<usize> = sides.iter().map(Vec::len).collect();
            let big: Vec<usize> = sides
                .iter()
                .map(|side| {
                    side.iter().filter(|one| one.king || one.kind.as_str() == "ogre").count()
                })
                .collect();
            assert!(sizes.len() >= 2);
            match style {
                "sigmar" => assert_eq!((sizes, big), (vec![1, 3], vec![1, 0])),
                "alliance" => assert!(
                    sizes.iter().all(|n| *n == sizes[0]) && big.iter().all(|n| *n == big[0])
                ),
                _ => assert!(sizes.iter().all(|n| *n == 1) && big.iter().all(|n| *n == 0)),
            }
            for fighter in &fight.fighters {
                let kind = fighter.kind.as_str();
                assert_fresh(kind, fighter.king, fighter.profile);
                assert!(!matches!(
                    (style, is_classic(kind), is_pursuer(kind)),
                    ("classic", _, true) | ("pursuit", true, _)
                ));
                assert!(!(fighter.king && kind == "ogre"));
                champions_seen
                    .extend((fighter.king || kind == "ogre").then_some((style, fighter.king)));
            }
        }
    }
    assert_eq!(champions_seen.len(), 4);
}

#[test]
fn a_fight_is_pinned_and_a_late_player_changes_nobody() {
    let rules = rules();
    let three = fight(&rules, "free", 3, &seed("truffle"));
    let shown: Vec<String> = three
        .fighters
        .iter()
        .map(|one| format!("{} {} {}", one.name, one.kind, one.profile))
        .collect();
    assert_eq!(
        shown,
        [
            "Malgor Ninefingers chaos WS 34 S 31 T 31 I 34 W 10",
            "Bograk Crowpleaser orc WS 32 S 31 T 34 I 33 W 10",
            "Ulfar of the Cellars troll-slayer WS 32 S 31 T 45 I 22 W 10"
        ]
    );
    assert_eq!(fight(&rules, "free", 4, &seed("truffle")).fighters[..3], three.fighters);
    assert_ne!(fight(&rules, "free", 3, &seed("acorn")).fighters, three.fighters);
}

#[test]
fn tiles_cover_every_corner_of_the_arena_and_fit_the_paper() {
    let rules = rules();
    for (hex, radius) in [(15.0, 1), (30.0, 4), (25.4, 7), (50.0, 12), (100.0, 2)] {
        let arena =
            Arena::new(&rules, Some(format!("{hex}mm").parse().unwrap()), Some(radius)).unwrap();
        let tiling = arena.tiling(&Room::default()).unwrap();
        let (width, height) = tiling.tile;
        assert!(width.min(height) <= 184.0 && width.max(height) <= 253.0);
        assert_eq!(arena.hexes(), 3 * radius * (radius + 1) + 1);
        for (cell, corner) in
            Hex::disc(arena.radius).flat_map(|cell| (0..6).map(move |corner| (cell, corner)))
        {
            let (sin, cos) = (f64::from(corner) * std::f64::consts::FRAC_PI_3).sin_cos();
            let (x, y) = (
                cell.centre(hex).0 + cos * hex / 3f64.sqrt(),
                cell.centre(hex).1 + sin * hex / 3f64.sqrt(),
            );
            assert!(tiling.tiles.iter().any(|tile| {
                tile.hexes.contains(&cell)
                    && (0.0..=width).contains(&(x - tile.corner.0))
                    && (0.0..=height).contains(&(y - tile.corner.1))
            }));
        }
    }
}

#[test]
fn senseless_house_rules_are_refused_on_their_line() {
    for (house, cause) in [
        ("[kinds.orc]\nmoves = [[0, -9]]", "off the chart"),
        ("[kinds.orc]\nmoves = [[-128, -128]]", "off the chart"),
        ("[kinds.orc]\nmoves = [[0, -1, 6]]", "not a move"),
        ("[kinds.orc]\nweapons = ['sword', 'spear']", "same mark"),
        ("[kinds.orc]\nreach.net = [[0, -1]]", "does not carry"),
        ("[kinds.orc]\nclass = 'clasic'", "`classic`"),
        ("[kinds]\nogre = false", "no kind is of it"),
        ("[skills.bruiser]\nrolls = [17]", "cannot roll 17"),
        ("[skills.bruiser]\nrolls = [11]", "gives both"),
        ("[skills.bruiser]\nrolls = []", "is empty"),
        ("[campaign]\nskill-every = 0", "cannot be 0"),
        ("[escape]\ndie = 0", "cannot be 0"),
        ("[arena]\nhex = '2mm'", "cannot be 2mm"),
        ("[styles.sigmar]\nagainst = 0", "cannot be 0"),
    ] {
        let said = RuleSet::with::<Rules>(house).load::<Rules>().err().expect(house).to_string();
        assert!(said.contains(cause), "{said}");
        assert!(said.contains("house.toml:2") || house.ends_with("false"), "{said}");
    }
}

#[test]
fn fighters_start_evenly_on_the_outer_ring_facing_the_centre() {
    let hexes = |starts: Vec<Start>| starts.iter().map(|start| start.hex).collect::<Vec<_>>();
    assert_eq!(hexes(Start::spaced(3, 4).unwrap()), [Hex(0, -4), Hex(4, 0), Hex(-4, 4)]);
    for radius in 1..=20 {
        let ring = hexes(Start::ring(radius));
        let outer = Hex::disc(radius).filter(|hex| hex.distance() == radius);
        assert_eq!(ring.iter().copied().collect::<BTreeSet<_>>(), outer.collect());
        for (Hex(q, r), Hex(next_q, next_r)) in ring.iter().zip(&ring[1..]) {
            assert_eq!(Hex(q - next_q, r - next_r).distance(), 1);
        }
        for Start { hex, facing } in Start::ring(radius) {
            let ((x, y), turn) = (hex.centre(1.0), (f64::from(facing) * 60.0).to_radians());
            let towards_centre = (y * turn.cos() - x * turn.sin()) / x.hypot(y);
            assert!(towards_centre > 30.01f64.to_radians().cos(), "{hex:?} faces {facing}");
        }
        assert_eq!(Start::spaced(ring.len() + 1, radius), None);
        for fighters in 2..=ring.len().min(24) {
            let along = |hex| ring.iter().position(|other| *other == hex).unwrap();
            let starts = hexes(Start::spaced(fighters, radius).unwrap());
            let places: Vec<usize> = starts.into_iter().map(along).chain([ring.len()]).collect();
            let gaps = places.windows(2).map(|pair| pair[1] - pair[0]);
            let even = ring.len() / fighters..=ring.len().div_ceil(fighters);
            assert!(gaps.into_iter().all(|gap| even.contains(&gap)), "{places:?}");
        }
    }
}
