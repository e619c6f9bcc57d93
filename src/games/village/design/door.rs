//! What an editor asks of the engine, and what it gets back.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Design;
use super::edit::Edit;
use super::view::View;
use crate::dice::Seed;
use crate::fault::{Concerning, Result};
use crate::games::village::loot::Percent;
use crate::games::village::map::MapPiece;
use crate::games::village::own::Collection;
use crate::games::village::rules::Rules;
use crate::input::TextFile;
use crate::rules::{AnyRuleFile, RuleSet};

/// A village's file, and the changes to make to it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "VillageEditing")]
pub struct Editing {
    file: TextFile,
    /// With none, the file is only looked at.
    #[serde(default)]
    edits: Vec<Edit>,
    #[serde(default)]
    house: Vec<TextFile>,
    /// The club's models.
    own: Option<TextFile>,
    /// In the view, these win over the file's.
    gold: Option<Percent>,
    defenders: Option<Percent>,
    /// Random bytes, from which a seed is made if one is needed.
    entropy: [u8; 32],
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Edited {
    /// The file, with its comments.
    text: String,
    view: View,
    /// The piece that the last edit changed or added.
    subject: Option<MapPiece>,
}

impl Editing {
    pub fn answer(&self, rule_files: &'static [AnyRuleFile]) -> Result<Edited> {
        let rules: &Rules = &RuleSet::with_house(rule_files, self.house.clone())?.load()?;
        let own = self.own.as_ref().map(|file| Collection::read(file, rules)).transpose();
        let (own, seed) = (own.about("own")?.unwrap_or_default(), Seed::fresh(self.entropy)?);
        let read = |file: &TextFile| -> Result<Design> {
            let mut design = Design::read(file, rules, &seed)?;
            design.match_models(&own);
            Ok(design)
        };
        let (mut file, mut subject) = (self.file.clone(), None);
        let mut design = read(&file)?;
        for edit in &self.edits {
            // Entries are matched with their comments by their values, so those are spelt out first.
            file.text = design.text_over(&file)?;
            subject = design.edit(edit.clone(), &own.stock(rules), &seed)?;
            file.text = design.text_over(&file)?;
            design = read(&file)?;
        }
        design.scale = design.scale.with(self.gold, self.defenders);
        Ok(Edited { view: design.view(rules, &own)?, text: file.text, subject })
    }
}
