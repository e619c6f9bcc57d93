//! The design library, judged by where its words land on the page.

use typst::layout::{Frame, FrameItem, Point, Transform};

use super::setup::{Bleed, Flip, Margins, Offset, Text};
use super::*;

/// A run of text, and where it starts in millimetres.
#[derive(Debug)]
struct Run {
    text: String,
    x: f64,
    y: f64,
}

fn gather(frame: &Frame, outer: Transform, runs: &mut Vec<Run>) {
    for (at, item) in frame.items() {
        let here = outer.pre_concat(Transform::translate(at.x, at.y));
        match item {
            FrameItem::Group(group) => gather(&group.frame, here.pre_concat(group.transform), runs),
            FrameItem::Text(run) => {
                let at = Point::zero().transform(here);
                runs.push(Run { text: run.text.to_string(), x: at.x.to_mm(), y: at.y.to_mm() });
            }
            _ => {}
        }
    }
}

fn part(body: &str, cut: bool) -> Part {
    Part {
        layouts: Layouts { game: "test", files: &[] },
        game_title: "Game".into(),
        chapter: "Game".into(),
        title: "Title".into(),
        reader: Reader::Table,
        seed: None,
        cut,
        tokens: false,
        names: Vec::new(),
        has_cards: false,
        is_contents: false,
        pages: 1,
        shortening: None,
        body: body.into(),
    }
}

/// The names in every test's result.
const NAMES: [&str; 5] = ["א", "ב", "ג 7", "ד. ה", "ת"];

fn document(setup: Setup, parts: &[Part]) -> Document<'_> {
    let fonts = Fonts::default().families();
    let right_to_left = right_to_left(parts, &NAMES).unwrap();
    Document {
        title: "",
        parts,
        setup,
        most_pages: None,
        house_rules: false,
        fonts,
        right_to_left,
        attachment: None,
    }
}

fn runs(frame: &Frame) -> Vec<Run> {
    let mut runs = Vec::new();
    gather(frame, Transform::identity(), &mut runs);
    runs
}

fn lay_out(setup: Setup, parts: &[Part]) -> Vec<Vec<Run>> {
    Pages::lay_out(&document(setup, parts), &Fonts::default()).unwrap().frames().map(runs).collect()
}

/// The first page that `body` makes.
pub fn page(body: &str) -> Frame {
    let parts = [part(body, false)];
    let pages = Pages::lay_out(&document(Setup::default(), &parts), &Fonts::default()).unwrap();
    pages.frames().next().unwrap().clone()
}

fn find(page: &[Run], text: &str) -> (f64, f64) {
    page.iter().find(|run| run.text == text).map(|run| (run.x, run.y)).expect(text)
}

fn all_text(page: &[Run]) -> String {
    page.iter().map(|run| run.text.as_str()).collect()
}

fn assert_near(a: (f64, f64), b: (f64, f64)) {
    assert!((a.0 - b.0).abs() < 0.01 && (a.1 - b.1).abs() < 0.01, "{a:?} {b:?}");
}

/// Eleven card-sized pieces, each with words that start at the centre of each side.
const ELEVEN: &str = r#"
#let mark(words) = place(top + left, dx: 31.5mm, dy: 44mm, text(top-edge: "baseline", words))
#piece-sheet(part, pieces(card-width, card-height, range(11).map(i => (front: mark("F" + str(i)), back: mark("B" + str(i))))))"#;

#[test]
fn every_back_is_behind_its_own_front() {
    let papers = [
        (Paper::A4, 210.0, 297.0, 9),
        (Paper::Letter, 215.9, 279.4, 9),
        (Paper::Legal, 215.9, 355.6, 10),
    ];
    for (paper, width, height, to_a_sheet) in papers {
        let two_sheets = ELEVEN.replace("range(11)", &format!("range({to_a_sheet} * 2)"));
        for flip in [Flip::Long, Flip::Short] {
            let offset = Offset { right: 1.5, down: -2.0 };
            let setup = Setup { paper, flip, offset, backs: Backs::Duplex, ..Setup::default() };
            let pages =
                lay_out(setup, &[part("#sheet(part)[One page]", false), part(&two_sheets, true)]);
            assert_eq!(pages.len(), 6);
            assert!(all_text(&pages[1]).contains("blank on purpose"));
            for piece in 0..to_a_sheet * 2 {
                let front = 2 + piece / to_a_sheet * 2;
                let (x, y) = find(&pages[front], &format!("F{piece}"));
                let behind = match flip {
                    Flip::Long => (width - x + 1.5, y - 2.0),
                    Flip::Short => (x - 1.5, height - y + 2.0),
                };
                assert_near(find(&pages[front + 1], &format!("B{piece}")), behind);
            }
        }
    }
}

#[test]
fn every_page_has_its_number_flush_right() {
    let pages = lay_out(
        Setup::default(),
        &[
            part("#sheet(part, range(11).map(_ => [x]).join(colbreak()))", false),
            part(ELEVEN, true),
        ],
    );
    assert_eq!(pages.len(), 13);
    let starts: Vec<f64> =
        pages.iter().zip(1..).map(|(page, n)| find(page, &n.to_string()).0).collect();
    let digit = starts[8] - starts[9];
    assert!(digit > 1.0 && (starts[0] + digit - 197.0).abs() < 0.01, "{starts:?}");
}

#[test]
fn parts_set_apart_come_out_as_the_whole_file_does() {
    let list = "#sheet(part, context every-part(part).map(p => [(#p.start to #p.end)]).join())";
    let contents = Part { is_contents: true, ..part(list, false) };
    let parts = [contents, part(ELEVEN, true), part("#sheet(part)[Last]", false)];
    let setup = Setup { backs: Backs::Duplex, ..Setup::default() };
    let apart = lay_out(setup, &parts);
    assert!(all_text(&apart[0]).contains("(1 to 2)(3 to 6)(7 to 7)"));

    let mut whole = as_one_file(&document(setup, &parts).source().unwrap());
    numbering::number_pages(&mut whole, 1);
    let whole: Vec<Vec<Run>> = whole.iter().map(|page| runs(&page.frame)).collect();
    assert_eq!(format!("{whole:.2?}"), format!("{apart:.2?}"));
}

#[test]
fn a_block_that_repeats_keeps_the_styles_of_each_place() {
    let table =
        r#"block(context chart(("Size",), ((strong(repr(text.size)),), (tick(label: 1),))))"#;
    let sheet = |rule: &str| part(&format!("#{{\n{rule}\nsheet(part, {table} * 2)\n}}"), false);
    let parts = ["", "set text(size: 17pt)", "set align(right)", ""].map(sheet);
    let apart = lay_out(Setup::default(), &parts);
    assert!(all_text(&apart[1]).contains("17pt") && !all_text(&apart[3]).contains("17pt"));

    let mut whole = as_one_file(&document(Setup::default(), &parts).source().unwrap());
    numbering::number_pages(&mut whole, 1);
    let whole: Vec<Vec<Run>> = whole.iter().map(|page| runs(&page.frame)).collect();
    assert_eq!(format!("{whole:.2?}"), format!("{apart:.2?}"));
}

fn as_one_file(source: &str) -> Vec<typst_layout::Page> {
    let shared = "#let house-style(body) = body".into();
    let texts = library::Texts { shared, games: Default::default() };
    let typesetter = world::Typesetter::new(texts, &Fonts::default()).unwrap().without_reuse();
    let whole: typst_layout::PagedDocument =
        typesetter.compile(library::Needs::Nothing, source).unwrap();
    whole.pages().to_vec()
}

#[test]
fn the_stock_compiler_enlarges_a_sheet_as_playaid_does() {
    let parts = [part("#sheet(part, range(90).map(n => par[L#n]).join())", false)];
    let setup = Setup { text: Text::Large, ..Setup::default() };
    let source = document(setup, &parts).source().unwrap();
    let stock = as_one_file(&source.replace(r#""page-number" in sys.inputs"#, "false"));
    let ours = lay_out(setup, &parts);
    assert!(ours.len() > 2 && stock.len() == ours.len());
    for (stock, ours) in stock.iter().zip(&ours) {
        let stock = runs(&stock.frame);
        for line in ours.iter().filter(|run| run.text.starts_with('L')) {
            assert_near(find(&stock, &line.text), (line.x, line.y));
        }
    }
}

#[test]
fn cards_keep_their_size_and_fill_any_paper_but_grow_with_the_text() {
    let (usual, wide, large) = (
        Setup::default(),
        Setup { margins: Margins::Wide, ..Setup::default() },
        Setup { text: Text::Large, ..Setup::default() },
    );
    for (setup, counts, size) in [
        (usual, [9, 9, 18, 10, 18], (63.0, 88.0)),
        (wide, [8, 8, 18, 10, 16], (63.0, 88.0)),
        (large, [4, 4, 9, 4, 8], (94.5, 132.0)),
    ] {
        let papers = [Paper::A4, Paper::Letter, Paper::A3, Paper::Legal, Paper::Tabloid];
        for (paper, count) in papers.into_iter().zip(counts) {
            let body = ELEVEN.replace("range(11)", &format!("range({count} * 9)"));
            let pages = lay_out(Setup { paper, ..setup }, &[part(&body, true)]);
            assert_eq!(pages.len(), 9, "{paper:?} {setup:?}");
            let (x, y) = find(&pages[0], "F0");
            let below = pages[0].iter().find(|run| run.text.starts_with('F') && run.y > y + 1.0);
            assert_near((find(&pages[0], "F1").0 - x, below.unwrap().y - y), size);
        }
    }
}

#[test]
fn a_single_card_has_a_page_for_each_side_with_its_bleed() {
    let body =
        ELEVEN.replace("str(i))))))", "str(i)))), are-cards: true), pieces(9mm, 9mm, ([x],)))");
    let parts = [part(&body, true)];
    for (backs, sides) in [(Backs::Auto, 2), (Backs::Duplex, 2), (Backs::Fold, 2), (Backs::None, 1)]
    {
        let setup = Setup { cards: Cards::Single, bleed: Bleed(3.0), backs, ..Setup::default() };
        let pages = as_one_file(&document(setup, &parts).source().unwrap());
        let words = pages.iter().map(|page| all_text(&runs(&page.frame)));
        let wanted =
            (0..11).flat_map(|n| [format!("F{n}"), format!("B{n}")].into_iter().take(sides));
        assert_eq!(Vec::from_iter(words), Vec::from_iter(wanted));
        assert_near(
            (pages[0].frame.width().to_mm(), pages[0].frame.height().to_mm()),
            (63.0, 88.0),
        );
        assert_near((pages[0].bleed.left.to_mm(), pages[0].bleed.bottom.to_mm()), (3.0, 3.0));
    }
}

#[test]
fn what_is_at_true_size_stays_so_on_an_enlarged_sheet() {
    let body = "#sheet(part, true-size(grid(columns: (50mm, 50mm), [A], [B])))";
    for (paper, text) in [(Paper::A3, Text::Normal), (Paper::Letter, Text::Large)] {
        let pages = lay_out(Setup { paper, text, ..Setup::default() }, &[part(body, false)]);
        let (x, y) = find(&pages[0], "A");
        assert_near(find(&pages[0], "B"), (x + 50.0, y));
    }
}

#[test]
fn a_folded_back_lies_beside_its_front() {
    let pages = lay_out(Setup { backs: Backs::Fold, ..Setup::default() }, &[part(ELEVEN, true)]);
    let (x, y) = find(&pages[2], "F10");
    assert_near(find(&pages[2], "B10"), (x + 63.0, y));
}

#[test]
fn long_wording_goes_on_to_more_cards_and_loses_nothing() {
    let words: Vec<String> = (0..400).map(|n| format!("w{n}")).collect();
    let body = format!(r#"#card-sheet(part, (card("Over", "Name", "{}"),))"#, words.join(" "));
    let pages = lay_out(Setup::default(), &[part(&body, true)]);
    let runs: Vec<&Run> = pages[0].iter().filter(|run| run.text.starts_with('w')).collect();
    let printed: Vec<&str> = runs.iter().flat_map(|run| run.text.split_whitespace()).collect();
    assert_eq!(printed, words);
    let depth_in_card = |run: &Run| (run.y - (297.0 - 264.0) / 2.0) % 88.0;
    assert!(runs.iter().all(|run| depth_in_card(run) <= 84.01));
}

#[test]
fn a_name_is_printed_as_typed_and_stays_on_the_page() {
    for name in
        [r#"*a* _b_ #c $d$ "e" \f -- // {{g}} † Żółć Þór Ωμ Иван"#.to_owned(), "W".repeat(80)]
    {
        let pages =
            lay_out(Setup::default(), &[part(&format!("#sheet(part, title: {name:?})[]"), false)]);
        assert!(all_text(&pages[0]).replace(' ', "").contains(&name.replace(' ', "")));
        assert!(pages[0].iter().all(|run| run.x < 197.0));
    }
}

#[test]
fn right_to_left_names_leave_what_is_beside_them_in_order() {
    let long = "אבגדהוזחטיכלמנסעפצ";
    for (typed, seen) in [
        ("א 2–1 ב", "א2–1ב"),
        ("1. א, ב (3)", "1.א,ב(3)"),
        ("ג 7: 12", "7ג:12"),
        ("ד. ה 4+", "ה.ד4+"),
        ("Sir וז 5", "Sirזו5"),
        ("ו, 2 ז", "ז2,ו"),
        ("\u{202e}Al 12", "Al12"),
        (&format!("{long} 9"), &format!("{}9", long.chars().rev().collect::<String>())),
    ] {
        let page = page(&format!("#page(verbatim(\"{typed}\"))"));
        let letters = proof::letters_across(&page);
        assert_eq!(letters.replace(typst::text::is_default_ignorable, ""), seen);
    }
}

#[test]
fn plain_text_marks_off_each_whole_right_to_left_name() {
    let marked = in_order("א 2–1 ג 7, אב, ג 77".to_owned(), &NAMES).unwrap();
    assert_eq!(marked.replace('\u{200e}', "|"), "|א| 2–1 |ג 7|, אב, ג 77");
}

#[test]
fn a_right_to_left_text_that_is_not_printed_is_not_in_the_source() {
    let pattern = |body| right_to_left(&[part(body, false)], &NAMES).unwrap();
    assert_eq!(pattern("Ann"), None);
    assert!(pattern("ת").unwrap().contains("5ea") && !pattern("א").unwrap().contains("5ea"));
}
