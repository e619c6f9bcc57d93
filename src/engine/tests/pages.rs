//! Every kind of page is proof-read on A4 and Letter, with the smallest and the largest input. A night
//! and the widest names are read in other setups too, and with `PLAYAID_EVERY_SETUP` set, all is.

use typst::layout::Frame;

use crate::engine::testing::{pages, sampled_pages, task};
use crate::limits;
use crate::print::proof::{Standard, depth, flaws_by, letters};
use crate::season::testing::Host;

type Files<'a> = [(&'a str, &'a str)];

const CAMPAIGN: &str = include_str!("../../../tests/samples/pit-campaign-1.toml");
const SEASON: &str = include_str!("../../../tests/samples/pit-campaign-2.toml");
const JOUST_HOUSE: &str = include_str!("../../../tests/samples/joust-house.toml");
const RETINUE: &str = include_str!("../../../tests/samples/retinue-typed.toml");

const USUAL_SETUPS: [&str; 2] = ["--paper a4", "--paper letter"];
const LARGE_TEXT: &str = "--paper letter --text large";
const OTHER_SETUPS: [&str; 8] = [
    LARGE_TEXT,
    "--paper a3",
    "--paper letter --margins wide",
    "--paper legal",
    "--paper tabloid --margins wide",
    "--paper a4 --text large",
    "--paper tabloid --text large",
    "--paper letter --margins wide --text large",
];

/// The widest name that is allowed, told from others by its `number`.
fn wide(number: usize) -> String {
    format!("{number:W>width$}", width = limits::NAME.most)
}

/// `flag` before each of so many wide names.
fn wide_names(flag: &str, count: usize) -> String {
    (0..count).map(|number| format!(" {flag} {}", wide(number))).collect()
}

/// Every page of each line, under an ordinary seed.
fn whole(lines: &[&str], files: &Files<'_>) {
    proof(lines, "oak", |line| pages(line, files));
}

/// Every page of each line, under the widest seed, and a sample of them in large text.
fn widest(lines: &[&str], files: &Files<'_>) {
    proof(lines, &wide(0), |line| pages(line, files));
    proof_in(&[LARGE_TEXT], lines, &wide(0), |line| sampled_pages(line, files));
}

/// The first and last page of the first and last part of each kind.
fn largest(lines: &[&str], files: &Files<'_>) {
    proof(lines, "oak", |line| sampled_pages(line, files));
}

/// Pictures for a phone, which paper and margins do not change.
fn on_screen(lines: &[&str], files: &Files<'_>) {
    proof_in(&["--text normal", "--text large"], lines, "oak", |line| pages(line, files));
}

fn proof(lines: &[&str], seed: &str, lay_out: impl Fn(&str) -> Vec<(String, Frame)>) {
    let others = std::env::var_os("PLAYAID_EVERY_SETUP").map(|_| OTHER_SETUPS);
    let setups = Vec::from_iter(USUAL_SETUPS.into_iter().chain(others.into_iter().flatten()));
    proof_in(&setups, lines, seed, lay_out);
}

fn proof_in(
    setups: &[&str],
    lines: &[&str],
    seed: &str,
    lay_out: impl Fn(&str) -> Vec<(String, Frame)>,
) {
    let mut found = Vec::new();
    for line in lines {
        for setup in setups {
            let whole_line = format!("{line} --seed {seed} {setup}");
            let standard = Standard::of(&task(&whole_line).settings.print.setup());
            let pages = lay_out(&whole_line);
            assert!(!pages.is_empty(), "{line}");
            for (page, frame) in pages {
                if let [first, rest @ ..] = &flaws_by(&frame, standard)[..] {
                    found
                        .push(format!("{line:.50} {setup}, {page:.60}: {first} (+{})", rest.len()));
                }
            }
        }
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn a_night_in_large_text_on_large_paper_and_with_wide_margins() {
    let plan = "players = 1\npieces = ['figures', 'floors']\n[joust]\n[tilt]\n\
                [village]\ntable = '32x32in'\n[pit]\narena = true\ncharts = true";
    let lines = ["night plan.toml", "cards retinue", "retinue battle --figures 5", "test-page"];
    proof_in(&OTHER_SETUPS[..3], &lines, "oak", |line| pages(line, &[("plan.toml", plan)]));
}

#[test]
fn the_night() {
    let least = [("plan.toml", "players = 1\nreference = false\n[tilt]")];
    whole(&["night", "test-page"], &[]);
    whole(&["night plan.toml"], &least);
    let players: Vec<String> = (0..limits::PLAYERS.most).map(wide).collect();
    let plan = format!(
        "title = '{}'\nplayers = {players:?}\nreference = false\n[village]\n[pit]",
        wide(0)
    );
    widest(&["night plan.toml"], &[("plan.toml", &plan)]);
}

#[test]
fn every_game_under_wide_names_with_backs() {
    let plan = format!(
        "players = ['{}', '{}']\nreference = false\n[joust]\nrounds = 1\n[tilt]\n[village]\n\
         [retinue]\nlists = ['french-late']\n[pit]",
        wide(1),
        wide(2)
    );
    let lines = ["night plan.toml --backs duplex --ink low", "night plan.toml --backs fold"];
    widest(&lines, &[("plan.toml", &plan)]);
}

#[test]
fn the_joust() {
    whole(
        &[
            "joust roster --knights 1",
            "joust roster --knights 2 --rounds 1 --passes 1",
            "joust roster --knights 2 --knockout",
            "joust odds --passes 1",
            "joust roster --knights 4 --rounds 2",
            "joust odds cabbage+strength+initiative unspeakable --passes 20",
            "cards joust --rules house --backs fold",
            "joust odds --rules house --passes 1",
        ],
        &[("house/joust.toml", JOUST_HOUSE)],
    );
    let all_won = "cabbage+weapon-skill+strength+toughness+initiative+heavy-armour";
    let veteran = format!("joust roster --knight {}={all_won} --hands --backs fold", wide(0));
    let league = format!("joust roster --rounds 3 --passes 20 {}", wide_names("--name", 9));
    let knockout = format!("joust roster --knockout {}", wide_names("--name", 16));
    widest(&[&veteran, &league, &knockout], &[]);
    largest(
        &["joust roster --knights 256 --knockout", "joust roster --knights 14 --rounds 13"],
        &[],
    );
}

#[test]
fn paper_knights_and_inhabitants() {
    let house = [
        ("house/joust.toml", "joust.apart = 120\norders.boar = { name = 'Boar' }"),
        ("house/tilt.toml", "joust.rounds = 12"),
        ("house/village.toml", "inhabitants.goose.look = 'counter'"),
    ];
    let names = wide_names("--name", 2);
    largest(
        &[
            &format!("joust roster --pieces figures --figure-height 15 --ink low {names}"),
            &format!("tilt --pieces figures --figure-height 15 {names}"),
            "joust roster --knight A=boar --pieces figures --figure-height 54 --rules house",
            "tilt --knights 1 --pieces figures --figure-height 54 --rules house --backs duplex",
            "village --only referee --pieces figures --figure-height 15 --rules house",
        ],
        &house,
    );
}

#[test]
fn a_village_with_breaches() {
    let entry = |number: usize| {
        let (name, at) = (wide(number), format!("at = [{}, 3]", 2 + number));
        format!(
            "[[buildings]]\nkind = 'inn'\nname = '{name}'\n{at}\n[[starts]]\nname = '{name}'\nat = [{}, 20]\n",
            30 * number
        )
    };
    whole(&["village --from v.toml"], &[("v.toml", &(entry(0) + &entry(1)))]);
}

#[test]
fn wide_names_in_house_rules() {
    let (name, short, title) = (wide(0), "W".repeat(24), "W".repeat(14));
    let names = format!("{{ name = '{name}', short = '{short}' }}");
    let joust = format!(
        "orders.cabbage = {names}\nploys.crest = {names}\nadvantages.strength = {names}\n\
         draw.shame = '{short}'"
    );
    let tilt = format!("[attributes]\nbalance.title = '{title}'\naim.title = '{title}'");
    let pit = format!("locations.head.name = '{name}'");
    whole(
        &[
            "cards joust --rules house",
            "joust roster --knight A=cabbage --knight B=cabbage --knockout --hands --rules house",
            "joust odds --passes 2 --rules house",
            "tilt --knights 1 --unseating --rules house",
            "pit charts orc --rules house",
        ],
        &[("house/joust.toml", &joust), ("house/tilt.toml", &tilt), ("house/pit.toml", &pit)],
    );
}

#[test]
fn the_tilt() {
    let most = "joust = { die = 20, tilts = 12, rounds = 12 }\nattributes.most = 10\nround.dice = 6\n\
                favour.most = 3\nheavy-blow.most = 3";
    let least = "joust = { die = 2, tilts = 1, rounds = 1 }\nattributes.most = 1\n\
                 round = { dice = 1, point = 1 }";
    whole(
        &[
            "tilt --knights 1",
            "tilt --knights 2 --knockout --unseating --rules least",
            "tilt --knights 2 --knockout --unseating --rules most",
        ],
        &[("least/tilt.toml", least), ("most/tilt.toml", most)],
    );
    let league = format!("tilt --unseating {}", wide_names("--name", 3));
    let knockout = format!("tilt --knockout {}", wide_names("--name", 9));
    widest(&[&league, &knockout], &[]);
    largest(&["tilt --knights 256 --rounds 1"], &[]);
}

#[test]
fn the_village() {
    whole(&["village --players 1 --table 32x32in --gold 10 --defenders 10"], &[]);
    let own =
        format!("[[buildings]]\nkind = 'church'\nname = '{}'\nsize = '6x4in'\nrooms = 3", wide(1));
    let owned =
        format!("village --own own.toml --loot-seed {} {}", wide(2), wide_names("--name", 3));
    widest(&[&owned], &[("own.toml", &own)]);
    whole(&["village --players 24 --table 192x192in --gold 500 --defenders 500"], &[]);
}

#[test]
fn the_retinues() {
    let named = format!("name = '{0}'\nplayer = '{0}'\n{RETINUE}", wide(1));
    let named = named.replace("The Ettrick spears", &wide(2));
    let breach = named.replace("morale = 0", "morale = 2");
    whole(&["retinue build irish --figures 5", "retinue lists --figures 5"], &[]);
    whole(&["retinue form", "retinue form french-late --figures 499"], &[]);
    widest(
        &["retinue roster named.toml", "retinue check named.toml breach.toml"],
        &[("named.toml", &named), ("breach.toml", &breach)],
    );
    whole(&["retinue build french-late --figures 500", "retinue lists --figures 500"], &[]);
}

#[test]
fn battles() {
    let named = format!("name = '{0}'\nplayer = '{0}'\n{RETINUE}", wide(1));
    largest(
        &[
            "retinue battle --scenario ambush --figures 5 --table 30x24in --pieces all --ink low",
            "retinue battle --scenario raid --figures 5 --table 24x192in --count 24",
            "retinue battle --scenario ridge --table 16x16ft --units",
        ],
        &[],
    );
    let line = format!("retinue battle a.toml a.toml --scenario convoy --map-seed {}", wide(2));
    widest(&[&line], &[("a.toml", &named)]);
}

#[test]
fn the_pit() {
    whole(
        &["pit charts", "pit arena", "pit fight --players 2", "pit arena --radius 1 --hex 15mm"],
        &[],
    );
    let names = ["The Winter League", "Red Sand", "Otto Longshanks", "Lost an eye", "3 January"];
    let campaign = names
        .iter()
        .zip(1..)
        .fold(CAMPAIGN.to_owned(), |file, (name, number)| file.replace(name, &wide(number)));
    let fight = format!("pit fight --style alliance {}", wide_names("--name", 4));
    widest(&[&fight, "pit roster club.toml --sheet A1"], &[("club.toml", &campaign)]);
    largest(
        &["pit fight --players 24", "pit arena --radius 20 --hex 15mm", "pit arena --hex 100mm"],
        &[],
    );
}

#[test]
fn the_paper_figures() {
    let named = format!("name = '{0}'\n{RETINUE}names = ['{0}']", wide(1));
    let raiders = format!("village --pieces figures --only players --name {}", wide(2));
    whole(
        &[
            "retinue roster named.toml --pieces figures --figure-height 15 --backs duplex",
            "retinue build french-late --figures 5 --pieces figures --figure-height 54",
            "pit charts --pieces figures --ink low",
            &raiders,
        ],
        &[("named.toml", &named)],
    );
}

#[test]
fn the_paper_village() {
    let least = "village --players 1 --table 32x32in --only players";
    let house = format!(
        "[buildings.hovel]\nname = '{}'\nmodels = [{{ size = '1.5x1.5in', rooms = 2 }}]",
        wide(1)
    );
    largest(
        &[
            &format!("{least} --pieces floors --pieces buildings --rules house"),
            &format!("village --name {} --only players --pieces scenery --pieces mat", wide(2)),
        ],
        &[("house/village.toml", &house)],
    );
}

#[test]
fn the_pit_in_a_season_of_comings_and_goings() {
    let names =
        ["The Spring League", "Red Sand", "The Crows", "Ann", "Otto Longshanks", "14 March"];
    let named = names.iter().zip(1..);
    let season = named.fold(SEASON.to_owned(), |file, (name, n)| file.replace(name, &wide(n)));
    let files = [("wide.toml", &*season), ("club.toml", CAMPAIGN)];
    whole(&["pit roster wide.toml", "pit roster wide.toml --only C"], &files);
    on_screen(&["pit bulletin wide.toml", "pit bulletin club.toml --ink low"], &files);
}

#[test]
fn a_kept_tournament() {
    let title = format!("--title {}", wide(99));
    for (game, system, knights) in [("joust", "swiss", 7), ("tilt", "league", 3)] {
        let names = wide_names("--name", knights);
        let mut host = Host::new(&format!("--game {game} --system {system} {title} {names}"));
        host.play_rounds(2);
        host.must(&format!("leave {}", wide(1)));
        let under_way = host.text.clone();
        host.play_out();
        let files = [("a.toml", &*under_way), ("z.toml", &*host.text)];
        largest(&["tournament show a.toml", "tournament show z.toml"], &files);
        on_screen(&["tournament bulletin a.toml"], &files);
    }
    for entries in [format!("joust {}", wide_names("--name", 17)), "tilt --knights 2".into()] {
        let mut host = Host::new(&format!("--system knockout --game {entries}"));
        host.play_out();
        largest(&["tournament show z.toml --ink low"], &[("z.toml", &host.text)]);
    }
}

#[test]
fn the_widest_seed_is_printed_whole() {
    let (seed, name) = (wide(7), wide(8));
    for line in ["joust roster --hands", "joust roster --hands --backs fold", "tilt", "village"] {
        for (page, frame) in
            pages(&format!("{line} --name {name} --seed {seed} --paper letter"), &[])
        {
            let letters = letters(&frame);
            assert_eq!(letters.contains(&seed), letters.contains("seedW"), "{line}: {page}");
        }
    }
    let (_, sheet) = pages(&format!("tilt --name {name} --seed {seed}"), &[]).pop().unwrap();
    assert!(letters(&sheet).contains(&seed) && letters(&sheet).contains(&name));
}

#[test]
fn no_page_of_a_tournament_is_half_empty() {
    let leagues = [(2, 1), (9, 3), (9, 4), (16, 4)]
        .map(|(knights, rounds)| format!("--knights {knights} --rounds {rounds}"));
    let knockouts = [2, 16, 17].map(|knights| format!("--knights {knights} --knockout"));
    let mut found = Vec::new();
    for (draw, paper) in leagues.iter().chain(&knockouts).zip(["letter", "a4"].iter().cycle()) {
        for game in ["joust roster", "tilt"] {
            let line = format!("{game} {draw} --paper {paper} --seed oak");
            let empty = sampled_pages(&line, &[]).into_iter().filter(|(_, page)| depth(page) < 0.5);
            found.extend(empty.map(|(page, _)| format!("{line}: {page}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_retinues_under_wide_house_names_and_short_wide_ones() {
    let rules = format!(
        "armour.FP.name = '{0}'\nkit.lance.name = '{0}'\nkit.longbow.name = '{0}'\n\
         cannon.name = '{0}'\ntroops.man-at-arms.plural = '{0}'\nlists.irish.name = '{0}'",
        wide(1)
    );
    let rulebook = format!(
        "movement.figures.'UA on foot' = '{0}'\nranges.figures.'Javelin short' = '{0}'",
        wide(2)
    );
    whole(
        &["cards retinue --rules house", "retinue build irish english-roses --rules house"],
        &[("house/retinue.toml", &rules), ("house/rulebook.toml", &rulebook)],
    );
    // The longest word that is never broken.
    let word = "W".repeat(16);
    let named = format!("name = '{word}'\n{RETINUE}names = ['{word}']");
    whole(&["retinue roster named.toml"], &[("named.toml", &named)]);
}

#[test]
fn a_short_word_of_wide_letters_breaks_too() {
    let word = "W".repeat(15);
    let plan = format!("title = '{word}'\nplayers = ['{word}']\nreference = false\n[tilt]\n[pit]");
    whole(&["night plan.toml"], &[("plan.toml", &plan)]);
}
