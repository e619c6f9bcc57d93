//! Heraldry for any game: shields and banners, from one set of tinctures and charges.
//! `templates/art/heraldry.typ` draws them.

use serde::{Deserialize, Serialize};

/// Declares an enum with its list of variants, and the words that go with each.
macro_rules! heraldic {
    ($(#[$doc:meta])* $name:ident: $words:ty { $($variant:ident => $value:expr,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            fn words(self) -> $words {
                match self { $(Self::$variant => $value,)* }
            }
        }
    };
}

mod arms;
mod banner;

pub use arms::Arms;
pub use banner::Banner;

heraldic! {
    /// The two metals, then the colours.
    Tincture: &'static str {
        Or => "or",
        Argent => "argent",
        Gules => "gules",
        Azure => "azure",
        Vert => "vert",
        Sable => "sable",
        Purpure => "purpure",
    }
}

heraldic! {
    /// An emblem, as one and as several.
    Charge: (&'static str, &'static str) {
        Annulet => ("an annulet", "annulets"),
        Bell => ("a bell", "bells"),
        Boar => ("a boar’s head", "boars’ heads"),
        Crescent => ("a crescent", "crescents"),
        CrossPatty => ("a cross patty", "crosses patty"),
        Crosslet => ("a cross crosslet", "crosses crosslet"),
        Crown => ("a crown", "crowns"),
        Cup => ("a cup", "cups"),
        Eagle => ("an eagle displayed", "eagles displayed"),
        Escallop => ("an escallop", "escallops"),
        FleurDeLis => ("a fleur-de-lis", "fleurs-de-lis"),
        Heart => ("a heart", "hearts"),
        Key => ("a key", "keys"),
        Martlet => ("a martlet", "martlets"),
        Mascle => ("a mascle", "mascles"),
        Mullet => ("a mullet", "mullets"),
        Pheon => ("a pheon", "pheons"),
        Rose => ("a rose", "roses"),
        Sun => ("a sun", "suns"),
        Tower => ("a tower", "towers"),
        Trefoil => ("a trefoil", "trefoils"),
    }
}
