//! Every command.

use super::schema::SchemaOptions;
use crate::games::{self, Game, with_games};
use crate::night::Printout;
use crate::night::commands::RulesCommand;
use crate::night::options::{
    CardsOptions, NightOptions, ReprintOptions, StarterOptions, TestPageOptions,
};
use crate::options::commands;
use crate::season::TournamentCommand;

macro_rules! every_command {
    ($($module:ident::$game:ident,)*) => {
        commands! {
            pub enum Command -> Printout {
                Night(NightOptions),
                Plan(StarterOptions),
                Cards(CardsOptions),
                $($game(<games::$module::$game as Game>::Command),)*
                Tournament(TournamentCommand),
                Rules(RulesCommand),
                Reprint(ReprintOptions),
                TestPage(TestPageOptions),
                Schema(SchemaOptions),
            }
        }
    };
}
with_games!(every_command);
