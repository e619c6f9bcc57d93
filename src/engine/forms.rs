//! What a form needs: the games and their rules, and files as values.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use toml_edit::{DocumentMut, Item, RawString, TableLike};

use crate::fault::Result;
use crate::input::{Guide, Id, TextFile};
use crate::job::Piece;
use crate::night::{self, GAMES, RULE_FILES};
use crate::rules::{AnyRuleFile, DataFile, RuleSet};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Catalogue {
    pub games: Vec<GameEntry>,
    pub rules: Vec<RulesEntry>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct GameEntry {
    pub id: &'static str,
    pub title: String,
    /// One sentence that names the authors.
    pub credit: String,
    /// What a table needs besides paper.
    pub bring: Vec<String>,
    /// Whether its seed would tell players what they must not know.
    pub has_secrets: bool,
    /// The kinds of paper piece that it has.
    pub pieces: &'static [Piece],
    /// Its pages' words for what its rules give only as numbers, by dotted key.
    pub words: IndexMap<String, String>,
}

/// One file of rules.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct RulesEntry {
    pub file: &'static str,
    pub game: Option<&'static str>,
    /// As they are in force.
    pub values: Value,
    /// With no house rules, and with each `{quoted.number}` as it is typed.
    pub built_in: Value,
    /// The comment above or beside each dotted key.
    pub comments: IndexMap<String, String>,
}

pub fn catalogue(house: &[TextFile]) -> Result<Catalogue> {
    let rule_set = RuleSet::with_house(&RULE_FILES, house.to_vec())?;
    let games = GAMES.iter().map(|game| {
        let about = game.about(&rule_set)?;
        let (id, has_secrets) = (game.id, game.has_secrets);
        Ok(GameEntry {
            id,
            title: about.title,
            credit: about.credit,
            bring: about.bring,
            has_secrets,
            pieces: game.pieces,
            words: (game.words)(&rule_set)?.into_iter().collect(),
        })
    });
    let rules = RULE_FILES.iter().map(|rule_file| rules_entry(rule_file.file, &rule_set));
    Ok(Catalogue { games: games.collect::<Result<_>>()?, rules: rules.collect::<Result<_>>()? })
}

fn rules_entry(file: DataFile, rule_set: &RuleSet) -> Result<RulesEntry> {
    let mut owners =
        GAMES.iter().filter(|it| it.rule_files.iter().any(|own| own.file.name == file.name));
    let mut comments = IndexMap::new();
    // The opening comment is about the file, and no section.
    let body = file.text.split_once("\n\n").map_or(file.text, |(_, body)| body);
    if let Ok(document) = body.parse::<DocumentMut>() {
        gather_comments(document.as_table(), "", &mut comments);
    }
    Ok(RulesEntry {
        file: file.name,
        game: owners.next().map(|game| game.id),
        values: rule_set.tree(file)?.read()?,
        built_in: file.parse()?.read()?,
        comments,
    })
}

fn gather_comments(table: &dyn TableLike, above: &str, comments: &mut IndexMap<String, String>) {
    for (key, item) in table.iter() {
        let path = format!("{above}{key}");
        let header = match item {
            Item::Table(table) => Some(table.decor()),
            Item::ArrayOfTables(tables) => tables.get(0).map(|table| table.decor()),
            _ => None,
        };
        let before =
            header.or_else(|| Some(table.key(key)?.leaf_decor())).and_then(|it| it.prefix());
        let beside = header.or_else(|| Some(item.as_value()?.decor())).and_then(|it| it.suffix());
        let [before, beside] =
            [before, beside].map(|it| it.and_then(RawString::as_str).unwrap_or_default());
        // A comment that a blank line parts from what follows is about that whole section.
        let (apart, close) = before.rsplit_once("\n\n").unwrap_or(("", before));
        let section = path.split('.').next().unwrap_or_default();
        for (key, text) in [(section, apart), (&path, close), (&path, beside)] {
            for line in text.lines().filter_map(|line| line.trim().strip_prefix('#')) {
                let comment = comments.entry(key.to_owned()).or_default();
                comment.push_str(if comment.is_empty() { "" } else { "\n" });
                comment.push_str(line.strip_prefix(' ').unwrap_or(line));
            }
        }
        item.as_table_like()
            .into_iter()
            .for_each(|inner| gather_comments(inner, &format!("{path}."), comments));
    }
}

/// The schema of a `kind` of file. With no kind, house rules are known by their file's name.
fn guide(file: &TextFile, kind: Option<&Id>) -> Result<Value> {
    match (kind, AnyRuleFile::under(&RULE_FILES, file).ok()) {
        (Some(kind), _) => Ok(night::schema::of(kind)?),
        (None, Some(rule_file)) => Ok(rule_file.file.parse()?.as_guide()),
        (None, None) => Ok(Value::Null),
    }
}

pub fn read(file: &TextFile, kind: Option<&Id>) -> Result<Value> {
    Ok(file.parse()?.values(Guide(&guide(file, kind)?)))
}

pub fn write(file: &TextFile, kind: Option<&Id>, values: &Value) -> Result<String> {
    Ok(file.rewritten(values, Guide(&guide(file, kind)?))?)
}
