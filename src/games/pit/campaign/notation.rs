//! The short forms in which fights are written, on the command line and in the ledger.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::fault::{Fault, Term};
use crate::games::pit::profile::{Change, Stat};
use crate::input::{Id, serde_as_text};
use crate::words::clipped;

/// The command that lists a campaign's fighters and fights, for a remedy to mention.
pub fn roster() -> Term {
    Term::Command("pit roster FILE --format text".to_owned())
}

/// A school's letter: A to Z, then AA and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u16);

impl Letter {
    pub const FIRST: Self = Self(0);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl FromStr for Letter {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let place = |letter: u8| u16::from(letter - b'A');
        match *typed.trim().to_ascii_uppercase().as_bytes() {
            [only @ b'A'..=b'Z'] => Ok(Self(place(only))),
            [first @ b'A'..=b'Z', last @ b'A'..=b'Z'] => {
                Ok(Self((place(first) + 1) * 26 + place(last)))
            }
            _ => Err(Fault::new(format!("`{}` is not a school's letter", clipped(typed)))
                .remedy("write it like A or B")),
        }
    }
}

impl Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |place: u16| char::from(b'A' + (place % 26) as u8);
        (self.0 / 26)
            .checked_sub(1)
            .iter()
            .try_for_each(|first| write!(f, "{}", letter(*first)))?;
        write!(f, "{}", letter(self.0))
    }
}

/// `B3`: his school's letter, and a number that the school never gives again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FighterId {
    pub school: Letter,
    pub number: u32,
}

impl FromStr for FighterId {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let read = || {
            let (school, number) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
            let number = number.trim().parse().ok().filter(|&number| number < 1_000_000_000)?;
            Some(Self { school: school.parse().ok()?, number })
        };
        read().ok_or_else(|| {
            Fault::new(format!("`{}` is not a fighter's id", clipped(typed)))
                .remedy("write it like A1; the roster lists them")
                .mention("the roster", roster())
        })
    }
}

impl Display for FighterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.school, self.number)
    }
}

/// `B2 by A1` or `B2:A1`; just `B2` if nobody has the credit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fall {
    pub fighter: FighterId,
    pub by: Option<FighterId>,
}

impl FromStr for Fall {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let plain = typed.to_ascii_uppercase().replace(" BY ", ":");
        match plain.split_once(':') {
            Some((fighter, by)) => Ok(Self { fighter: fighter.parse()?, by: Some(by.parse()?) }),
            None => Ok(Self { fighter: typed.parse()?, by: None }),
        }
    }
}

impl Display for Fall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.fighter)?;
        self.by.iter().try_for_each(|by| write!(f, " by {by}"))
    }
}

serde_as_text!(Letter);
serde_as_text!(FighterId);
serde_as_text!(Fall);

/// Something for one fighter, like `A1:ws` or `A1: WS+1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct For<T> {
    pub fighter: FighterId,
    pub what: T,
}

/// What may follow the colon.
pub trait Detail: Sized {
    fn read(typed: &str) -> Result<Self, Fault>;
}

/// A number of fights.
impl Detail for u8 {
    fn read(typed: &str) -> Result<Self, Fault> {
        typed.parse().map_err(|_| {
            Fault::new(format!("nobody can miss `{}` fights", clipped(typed)))
                .remedy(format!("give a whole number from 0 to {}, like B2:2", Self::MAX))
        })
    }
}

impl Detail for Stat {
    fn read(typed: &str) -> Result<Self, Fault> {
        typed.parse()
    }
}

impl Detail for Change {
    fn read(typed: &str) -> Result<Self, Fault> {
        typed.parse()
    }
}

impl Detail for Id {
    fn read(typed: &str) -> Result<Self, Fault> {
        Ok(Self::new(typed))
    }
}

impl<T: Detail> FromStr for For<T> {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let Some((fighter, what)) = typed.split_once(':') else {
            return Err(Fault::new(format!("`{}` has no colon", clipped(typed)))
                .remedy("write the fighter's id, a colon and the rest, like A1:ws or B2:2"));
        };
        Ok(Self { fighter: fighter.parse()?, what: T::read(what.trim())? })
    }
}

impl<T: Display> Display for For<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.fighter, self.what)
    }
}

serde_as_text!(For<u8>);
serde_as_text!(For<Stat>);
serde_as_text!(For<Change>);
serde_as_text!(For<Id>);

/// One value or more, with commas between.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List<T>(pub Vec<T>);

impl<T: FromStr> FromStr for List<T> {
    type Err = T::Err;

    fn from_str(typed: &str) -> Result<Self, T::Err> {
        typed
            .trim_end_matches([',', ' '])
            .split(',')
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl<T: Display> Display for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(T::to_string).collect::<Vec<_>>().join(","))
    }
}

serde_as_text!(List<Id>);
serde_as_text!(List<FighterId>);
