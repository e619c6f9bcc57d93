use serde::{Deserialize, Serialize};

use super::*;

#[derive(Deserialize)]
struct Diary {
    people: Vec<Entry>,
    #[serde(default)]
    days: Vec<Entry>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    name: String,
    mood: Option<String>,
}

impl Ledger for Diary {
    const SHAPE: Shape = Shape {
        what: "diary",
        format: 1,
        command: "diary new",
        founders: "people",
        log: "days",
        others: &[],
    };

    fn read(tree: &Tree) -> Result<Self, Fault> {
        tree.read()
    }
}

const TEXT: &str = "# Ours.
[[People]]
name = 'Ann'
# Mostly.
Mood = 'glad' # see above

# The first.
[[days]]
name = 'Monday #1' # wet

# The second.
[[days]]
name = 'Tuesday'
# The end.
";

fn changed(text: &str, change: impl FnOnce(&mut Draft) -> Result<(), Fault>) -> Book<Diary> {
    let mut draft = Book::<Diary>::open(TextFile::new("diary.toml", text)).unwrap().draft();
    change(&mut draft).unwrap();
    draft.finish().unwrap()
}

#[test]
fn what_is_appended_is_removed_to_the_byte() {
    let entry = Entry { name: "Friday".to_owned(), mood: None };
    for text in [TEXT.to_owned(), TEXT.replace('\n', "\r\n"), format!("{TEXT}\n\n")] {
        for (list, index) in [("days", 2), ("people", 1)] {
            let longer = changed(&text, |draft| draft.append(list, &entry));
            assert_eq!(longer.people.len() + longer.days.len(), 4);
            assert_eq!(changed(&longer.file.text, |it| it.remove(list, index)).file.text, text);
        }
    }
}

#[test]
fn comments_stay_near_what_was_taken_out() {
    let text = changed(TEXT, |draft| draft.remove("days", 0)).file.text;
    assert!(text.contains("# The first.\n# wet\n\n# The second.\n[[days]]"), "{text}");
    let book = changed(TEXT, |draft| draft.unset("people.0.mood"));
    assert!(book.file.text.starts_with("# Ours.\n# Mostly.\n# see above\n[[People]]"));
    assert_eq!(book.people[0].mood, None);
}

#[test]
fn a_key_is_set_in_its_own_spelling_or_added() {
    let book = changed(TEXT, |it| it.set("people.0.mood", "sad").and(it.set("days.0.mood", "ill")));
    assert!(book.file.text.contains("Mood = \"sad\" # see above"));
    assert_eq!(book.days[0].mood.as_deref(), Some("ill"));
}

#[test]
fn a_change_that_cannot_be_read_back_is_refused() {
    let mut draft = changed(TEXT, |_| Ok(())).draft();
    draft.unset("days.1.name").unwrap();
    assert!(draft.finish::<Diary>().is_err_and(|fault| fault.place.is_none()));
}
