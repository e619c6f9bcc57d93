//! The sizes past which a job is refused.

use crate::fault::Fault;

/// The least and most of something that a job may ask for.
#[derive(Debug, Clone, Copy)]
pub struct Limit {
    pub least: usize,
    pub most: usize,
    /// What is counted, in the plural.
    pub what: &'static str,
}

pub const PLAYERS: Limit = Limit::new(1, 24, "players");
pub const KNIGHTS: Limit = Limit::new(1, 256, "knights");
pub const ROUNDS: Limit = Limit::new(1, 255, "rounds");
pub const PASSES: Limit = Limit::new(1, 20, "passes");
pub const FIGURES: Limit = Limit::new(1, 500, "figures in a retinue");
pub const RETINUES: Limit = Limit::new(1, 1_000, "retinues");
pub const SCHOOLS: Limit = Limit::new(1, 32, "schools");
pub const FIGHTS: Limit = Limit::new(0, 10_000, "fights");
pub const NAME: Limit = Limit::new(1, 80, "characters in a name");
pub const ROSTERS: Limit = Limit::new(0, 300, "rosters in one PDF");
/// In one PDF, counted as they are laid out.
pub const PAGES: usize = 600;
pub const TYPED_FILE_BYTES: usize = 4 * 1024 * 1024;
pub const FONT_BYTES: usize = 128 << 20;
/// More than other typed files, so that a campaign's most fights fit even with many fighters each.
pub const LEDGER_BYTES: usize = 16 << 20;
pub const PDF_BYTES: usize = 256 << 20;

impl Limit {
    pub const fn new(least: usize, most: usize, what: &'static str) -> Self {
        Self { least, most, what }
    }

    /// Passes `count` through, or names the limit that it breaks.
    pub fn check(self, count: usize) -> Result<usize, Fault> {
        let Self { least, most, what } = self;
        let cause = match count {
            _ if count > most => format!("{count} is too many {what}: the limit is {most}"),
            _ if count < least => format!("{count} is too few {what}: the least is {least}"),
            _ => return Ok(count),
        };
        Err(Fault::new(cause).remedy(format!("keep it from {least} to {most}")))
    }
}
