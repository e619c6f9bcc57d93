//! What any front may count on.

use serde_json::json;

use crate::engine::testing::{done, pages, result, run, sampled_pages, task};
use crate::engine::{Engine, Request, Response, ResultId};
use crate::fault::Fault;
use crate::job::{Answer, Form, Format, Given, Level, Reply, Writing};

fn export(engine: &mut Engine, result: ResultId, format: Format) -> Vec<Vec<u8>> {
    match engine.answer(&Request::Export { result, format }) {
        Response::Export(export) => export.files.into_iter().map(|it| it.into_vec()).collect(),
        other => panic!("{other:?}"),
    }
}

fn fault(line: &str, files: &[(&str, &str)]) -> Fault {
    match run(&mut Engine::default(), line, files) {
        Response::Refused { mut faults, .. } => faults.remove(0),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_request_in_json_is_the_command_line() {
    let entropy = [0; 32];
    let request = json!({"run": {
        "command": {"joust": {"roster": {"name": ["Ann", "Bo"], "knight": ["Ann=cabbage"], "rounds": 1}}},
        "settings": {"seed": "truffle", "paper": "letter"},
        "entropy": entropy,
    }});
    let mut engine = Engine::default();
    let Response::Done(sent) = engine.answer(&serde_json::from_value(request).unwrap()) else {
        panic!()
    };
    let line = "joust roster --name Ann --name Bo --knight Ann=cabbage --rounds 1 --seed truffle --paper letter";
    let typed = result(&mut engine, line, &[]);
    let [sent, typed] =
        [sent.result.unwrap().id, typed].map(|id| export(&mut engine, id, Format::Typ));
    assert_eq!(sent, typed);
}

#[test]
fn every_kind_of_value_survives_json() {
    for line in [
        "pit record c.toml --style free --side A1,A2 --side B1 --down B1:A1 --misses B1:2 --train A1:ws --skill A1:66",
        "pit fight --fighter orc:king --fighter any",
        "village --table 180x120cm --gold 150 --only players --offset 1,-2",
    ] {
        let sent = serde_json::to_string(&Request::Run(task(line))).unwrap();
        let read: Request = serde_json::from_str(&sent).unwrap();
        assert_eq!(serde_json::to_string(&read).unwrap(), sent);
    }
}

#[test]
fn parts_are_listed_unset_and_any_page_is_drawn_alone() {
    let mut engine = Engine::default();
    let result = result(&mut engine, "village --seed truffle --players 2", &[]);
    let Response::Outline { parts } = engine.answer(&Request::Parts { result }) else { panic!() };
    assert!(parts.len() > 3 && parts.iter().all(|part| !part.is_laid_out));
    let last = parts.len() - 1;
    let page = Request::Page { result, part: last, page: 0, format: Format::Svg };
    let Response::Picture { parts, .. } = engine.answer(&page) else { panic!() };
    assert_eq!(parts.iter().filter(|part| part.is_laid_out).count(), 1);

    let all = export(&mut engine, result, Format::Svg);
    let Response::Picture { bytes, parts } = engine.answer(&page) else { panic!() };
    assert!(bytes.starts_with(b"<svg") && *bytes == all[parts[last].start - 1]);
    let beyond = Request::Page { result, part: last + 1, page: 0, format: Format::Svg };
    assert!(matches!(engine.answer(&beyond), Response::Refused { .. }));
}

#[test]
fn an_engine_that_has_worked_gives_what_a_new_one_does_and_forgets_old_results() {
    let line = "tilt --name Ann --name Bo --seed truffle";
    let mut new = Engine::default();
    let id = result(&mut new, line, &[]);
    let pdf = export(&mut new, id, Format::Pdf);

    let mut old = Engine::default();
    let first = result(&mut old, line, &[]);
    for other in ["tilt --seed a --paper letter", "pit charts orc", "tilt --seed b", line] {
        let id = result(&mut old, other, &[]);
        assert_eq!(export(&mut old, id, Format::Pdf) == pdf, other == line);
    }
    assert!(matches!(old.answer(&Request::Parts { result: first }), Response::Refused { .. }));
}

#[test]
fn a_fault_names_its_option_or_its_key_and_line() {
    assert_eq!(fault("joust roster --knights 999", &[]).option, Some("knights"));
    assert_eq!(fault("village --table 1x1ft", &[]).option, Some("table"));
    for (plan, key, line) in [
        ("players = 2\n[village]\nfair = true\ntable = '1x1ft'", "village.table", 4),
        ("players = 2\n[joust]\nodds = true\nKnights = 999", "joust.knights", 4),
        ("players = ['Al', '']\n[joust]", "players.1", 1),
        ("players = 2\n[retinue]\n\nlist = 'nobody'", "retinue.list", 4),
    ] {
        let place = fault("night p.toml", &[("p.toml", plan)]).place.unwrap();
        assert_eq!((place.key.as_str(), place.line), (key, line));
    }
}

#[test]
fn notes_are_part_of_the_response() {
    let notes =
        done(&mut Engine::default(), "night p.toml --seed a", &[("p.toml", "[tilt]")]).notes;
    assert_eq!(notes.len(), 1);
    assert!(notes[0].level == Level::Warning && notes[0].message.cause.contains("no players"));
}

#[test]
fn a_campaign_is_changed_as_a_value_by_questions_and_replies() {
    let mut engine = Engine::default();
    let founded =
        done(&mut engine, "pit new c.toml --school A --school B --seed s", &[]).files.remove(0);
    assert_eq!(founded.writing, Writing::New);
    let mut task = task("pit record c.toml --seed s");
    task.files.insert("c.toml".into(), Given::File(founded.text.clone().into()));
    let revised = loop {
        let question = match engine.answer(&Request::Run(task.clone())) {
            Response::Question(question) => question,
            Response::Done(mut done) => break done.files.remove(0),
            other => panic!("{other:?}"),
        };
        assert_eq!(question.complaint, None);
        let starting = |offers: Vec<String>, starts: &[&str]| {
            let fits = |offer: &String| starts.iter().any(|start| offer.starts_with(start));
            Answer::Chosen(offers.into_iter().filter(fits).collect())
        };
        let answer = match (question.text.as_str(), question.form) {
            ("Style?", Form::One { offers, .. }) => starting(offers, &["Free"]),
            ("Who fought?", Form::Several { offers, .. }) => starting(offers, &["A1", "B1"]),
            (_, Form::Several { offers, .. }) => starting(offers, &["B1"]),
            (_, Form::One { offers, usual }) => Answer::Chosen(vec![offers[usual].clone()]),
            (_, Form::Flag { usual }) => Answer::Flag(usual),
            (_, Form::Number { usual }) => Answer::Number(usual),
            (question, Form::Text { .. }) => Answer::Text(format!(" {question:.4} ")),
        };
        task.replies.push(Reply { question: question.text, answer });
    };
    assert_eq!(revised.writing, Writing::Revision);
    let fight = revised.text.replace("format = 2", "format = 1").replace(&founded.text, "");
    assert!(fight.contains("B1 by A1") && fight.contains("date = \"Date\"\nnote = \"Note\""));

    task.replies[1].answer = Answer::Chosen(vec!["A fighter who has since died".to_owned()]);
    assert!(matches!(engine.answer(&Request::Run(task)), Response::Refused { .. }));
}

#[test]
fn a_sample_of_pages_has_every_kind() {
    let line = "tilt --knights 4 --seed a";
    let [all, some] = [pages, sampled_pages].map(|pages| pages(line, &[]));
    assert!(some.len() <= all.len() && some[0].0 == all[0].0);
    assert_eq!(some.last().unwrap().0, all.last().unwrap().0);
}
