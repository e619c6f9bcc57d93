//! What a builder asks of the engine, and what it gets back.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Sketch;
use super::edit::Edit;
use super::view::View;
use crate::art::heraldry::Banner;
use crate::dice::{Dice, Seed};
use crate::fault::Result;
use crate::games::retinue::dress::Herald;
use crate::games::retinue::rules::FREE;
use crate::games::retinue::{Names, Rules};
use crate::input::{Id, TextFile};
use crate::rules::{AnyRuleFile, RuleSet};

/// A retinue's file, and the changes to make to it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "RetinueEditing")]
pub struct Editing {
    /// With none, it starts with a banner and no men.
    pub(super) file: Option<TextFile>,
    /// With none, the file is only looked at.
    #[serde(default)]
    pub(super) edits: Vec<Edit>,
    #[serde(default)]
    pub(super) house: Vec<TextFile>,
    /// Random bytes, for whatever is rolled.
    pub(super) entropy: [u8; 32],
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "RetinueEdited")]
pub struct Edited {
    /// The file, with its comments.
    pub(super) text: String,
    /// The file with no comments, for a link.
    pub(super) brief: String,
    /// That with only its officers' names, for when a link would be too long.
    pub(super) briefest: String,
    pub(super) view: View,
    /// The group that the last edit changed or added.
    subject: Option<usize>,
}

impl Editing {
    pub fn answer(&self, rule_files: &'static [AnyRuleFile]) -> Result<Edited> {
        let rule_set = RuleSet::with_house(rule_files, self.house.clone())?;
        let rules: Rules = rule_set.load()?;
        self.answer_by(&rules, &Names::load(&rule_set, &rules)?)
    }

    pub(super) fn answer_by(&self, rules: &Rules, names: &Names) -> Result<Edited> {
        let mut herald = Herald::new(rules, names, &[]);
        let dice = &mut Seed::fresh(self.entropy)?.dice("retinue/builder");
        let (mut file, mut sketch) = match &self.file {
            Some(file) => (file.clone(), Sketch::read(file, rules)?),
            None => (TextFile::new("retinue.toml", ""), Sketch::new(rules, dice)),
        };
        let mut subject = None;
        for edit in &self.edits {
            subject = sketch.edit(edit.clone(), &mut herald, dice)?;
            sketch.check_numbers()?;
        }
        if !self.edits.is_empty() || self.file.is_none() {
            sketch.christen(&herald, dice)?;
            sketch.banner.get_or_insert_with(|| Banner::unlike(&[], dice));
            file.text = sketch.text_over(&file)?;
            sketch = Sketch::read(&file, rules)?;
        }
        let (brief, briefest) = (sketch.text()?, sketch.nameless().text()?);
        Ok(Edited { view: sketch.view(&file, &herald)?, text: file.text, brief, briefest, subject })
    }
}

impl<'r> Sketch<'r> {
    fn new(rules: &'r Rules, dice: &mut Dice) -> Self {
        Self {
            rules,
            list: rules.lists.keys().next().cloned().unwrap_or_else(|| Id::new(FREE)),
            figures: rules.size.usual,
            name: None,
            player: None,
            banner: Some(Banner::unlike(&[], dice)),
            guns: 0,
            bands: Vec::new(),
        }
    }
}
