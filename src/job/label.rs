//! The words in a file's default name that tell one job from another of the same command.

use std::fmt::Display;
use std::path::Path;

use crate::input::seal::fingerprint;

const LONGEST: usize = 48;
const MARK: usize = 6;

#[derive(Debug, Default)]
pub struct Label {
    words: Vec<String>,
    /// What tells jobs apart too, but may not be shown.
    unsaid: Vec<String>,
}

impl Label {
    pub fn add(&mut self, words: impl IntoIterator<Item = impl Display>) {
        self.words.extend(words.into_iter().map(|word| word.to_string().to_lowercase()));
    }

    /// Adds `key` and its values, if it has any.
    pub fn add_option(&mut self, key: &str, values: impl IntoIterator<Item = impl Display>) {
        let mut values = values.into_iter().peekable();
        self.add(values.peek().map(|_| key));
        self.add(values);
    }

    pub fn add_unsaid(&mut self, words: impl Display) {
        self.unsaid.push(words.to_string());
    }

    /// Adds a file's name. Its folder is left unsaid.
    pub fn add_file(&mut self, path: &Path) {
        self.add(path.file_stem().map(|stem| stem.display()));
        let path = path.strip_prefix(".").unwrap_or(path);
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        folder.into_iter().for_each(|folder| self.add_unsaid(folder.display()));
    }

    /// Letters, digits and hyphens, with a mark for whatever they cannot say.
    pub fn slug(&self) -> String {
        let whole = self.words.join(" ");
        let words = whole.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let slug = words.collect::<Vec<_>>().join("-");
        let is_plain = whole.chars().all(|c| c.is_alphanumeric() || " -_+".contains(c));
        if is_plain && self.unsaid.is_empty() && slug.len() <= LONGEST {
            return slug;
        }
        let mark = fingerprint(&[whole, self.unsaid.join("\n")].join("\n"));
        let start = &slug[..slug.floor_char_boundary(LONGEST)];
        format!("{}-{}", start.trim_end_matches('-'), &mark[..MARK])
            .trim_start_matches('-')
            .to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn different_words_give_different_names_that_are_safe_in_a_path() {
        let long = "W".repeat(79);
        let typed = [
            "Ann Lee",
            "Иван",
            "Ann!",
            "Ann?",
            "../../up",
            "…",
            &format!("{long}a"),
            &format!("{long}b"),
        ];
        let slugs = typed.map(|name| {
            let mut label = Label::default();
            label.add([name]);
            label.slug()
        });
        assert_eq!(slugs[..2], ["ann-lee", "иван"]);
        assert_eq!(std::collections::BTreeSet::from(slugs.clone()).len(), slugs.len());
        for slug in slugs {
            assert!(
                slug.len() < 60 && slug.chars().all(|c| c.is_alphanumeric() || c == '-'),
                "{slug}"
            );
        }
    }
}
