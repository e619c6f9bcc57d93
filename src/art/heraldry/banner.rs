//! A square banner: what is on one, and its blazon.

use serde::{Deserialize, Serialize};

use super::{Charge, Tincture};
use crate::dice::Dice;
use crate::words::capital;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banner {
    pub field: Tincture,
    pub design: Design,
    /// The tincture of the ordinary, or of the other part of a divided field.
    pub second: Tincture,
    pub charge: Charge,
    /// The tincture of charges that lie on an undivided field.
    pub third: Tincture,
}

heraldic! {
    /// A division or ordinary with the places of its charges. In its blazon, 1, 2 and 3 stand for
    /// the tinctures, @ for one charge and # for several.
    Design: &'static str {
        Plain => "1, @ 3",
        Three => "1, three # 3",
        PerPale => "per pale 1 and 2, two # counterchanged",
        PerFess => "per fess 1 and 2, three # counterchanged",
        PerBend => "per bend 1 and 2, two # counterchanged",
        PerChevron => "per chevron 1 and 2, three # counterchanged",
        PerSaltire => "per saltire 1 and 2, four # counterchanged",
        Quarterly => "quarterly 1 and 2, four # counterchanged",
        Embattled => "per fess embattled 1 and 2, three # counterchanged",
        Chevron => "1, a chevron 2 between three # 3",
        Fess => "1, a fess 2 between three # 3",
        Dance => "1, a fess dancetty 2 between three # 3",
        Bend => "1, a bend 2 between two # 3",
        Cross => "1, a cross 2 between four # 3",
        Saltire => "1, a saltire 2 between four # 3",
        Waves => "1, two bars wavy 2, in chief two # 3",
        Chequy => "1, @ 3, a chief chequy 2 and 1",
        Indented => "1, @ 3, a chief indented 2",
        Bordure => "1, @ 3 within a bordure engrailed 2",
        Flaunches => "1, @ 3 between two flaunches 2",
        OnBend => "1, on a bend cotised 2 three # 1",
        OnPale => "1, on a pale 2 three # 1",
        OnPile => "1, on a pile 2 @ 1",
        OnChief => "1, two chevronels 2, on a chief 2 three # 1",
        OnCanton => "1, two bars 2, on a canton 2 @ 1",
        OnLozenge => "1, on a lozenge throughout 2 @ 1",
    }
}

fn any<T: Copy>(options: &[T], dice: &mut Dice) -> T {
    options[dice.below(options.len())]
}

impl Banner {
    /// Keeps the rule of tincture: metal on colour, or colour on metal.
    fn roll(dice: &mut Dice) -> Self {
        let (metals, colours) = Tincture::ALL.split_at(2);
        let (under, over) = if dice.roll(5) <= 2 { (metals, colours) } else { (colours, metals) };
        Self {
            field: any(under, dice),
            design: any(Design::ALL, dice),
            second: any(over, dice),
            charge: any(Charge::ALL, dice),
            third: any(over, dice),
        }
    }

    /// A banner that none of `others` resembles. The test eases as banners run out: a PDF's worth
    /// all differ in outline, and a run's worth at least in the tincture of the field.
    pub fn unlike(others: &[Self], dice: &mut Dice) -> Self {
        let mut tries = 0;
        loop {
            let banner = Self::roll(dice);
            tries += 1;
            let resembles = |other: &Self| {
                let (charge, field) = (other.charge == banner.charge, other.field == banner.field);
                other.design == banner.design
                    && match tries {
                        ..=20 => charge || field,
                        21..=120 => charge,
                        _ => charge && field,
                    }
            };
            if !others.iter().any(resembles) {
                return banner;
            }
        }
    }

    /// That of its field, and the next most plain to see.
    pub fn main_tinctures(&self) -> (Tincture, Tincture) {
        (self.field, if self.design.words().contains('2') { self.second } else { self.third })
    }

    /// Its description in heralds' language.
    pub fn blazon(&self) -> String {
        let (one, several) = self.charge.words();
        let mut blazon = String::new();
        for mark in self.design.words().chars() {
            match mark {
                '1' => blazon.push_str(self.field.words()),
                '2' => blazon.push_str(self.second.words()),
                '3' => blazon.push_str(self.third.words()),
                '@' => blazon.push_str(one),
                '#' => blazon.push_str(several),
                letter => blazon.push(letter),
            }
        }
        capital(&blazon)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::dice::Seed;

    #[test]
    fn a_run_repeats_no_banner_and_a_pdf_no_outline() {
        let (mut dice, mut banners) = ("arms".parse::<Seed>().unwrap().dice("x"), Vec::new());
        for _ in 0..1000 {
            banners.push(Banner::unlike(&banners, &mut dice));
        }
        let outline = |banner: &Banner| (banner.design.words(), banner.charge.words());
        assert_eq!(banners[..300].iter().map(outline).collect::<BTreeSet<_>>().len(), 300);
        assert_eq!(banners.iter().map(Banner::blazon).collect::<BTreeSet<_>>().len(), 1000);
        let is_metal = |tincture| matches!(tincture, Tincture::Or | Tincture::Argent);
        for banner in banners {
            assert_ne!(is_metal(banner.field), is_metal(banner.second));
            assert_ne!(is_metal(banner.field), is_metal(banner.third));
        }
    }

    #[test]
    fn blazons_read_as_heralds_write_them() {
        let (field, second, third) = (Tincture::Azure, Tincture::Argent, Tincture::Or);
        let banner = Banner { field, design: Design::Chevron, second, charge: Charge::Boar, third };
        assert_eq!(banner.blazon(), "Azure, a chevron argent between three boars’ heads or");
    }
}
