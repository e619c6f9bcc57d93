//! A result as plain text.

use super::odds::{self, StrikeOdds};
use super::{Printout, Rules};
use crate::fault::Result;
use crate::words::{plain, series};

pub fn write(printout: &Printout, rules: &Rules) -> Result<String> {
    let knights = series(printout.names(), "and");
    let mut blocks =
        vec![format!("{}: {knights}\n{}", rules.about.title, plain(&rules.joust.text))];
    if let Some(programme) = printout.programme()? {
        blocks.push(format!("{}. {}", programme.title(), plain(printout.scoring(rules))));
        blocks.push(programme.text("").trim_end().to_owned());
    }
    let strikes = odds::strikes(rules, printout.unseating);
    blocks.push(strike_table(rules, &strikes));
    if printout.unseating {
        blocks.push(plain(&format!("{}. {}", rules.unseating.title, rules.unseating.text)));
        blocks.push(plain(&format!("{}. {}", rules.heavy_blow.title, rules.heavy_blow.text)));
        blocks.push(unseating_table(rules, &strikes));
    }
    if blocks.iter().skip(1).any(|block| block.contains('†')) {
        blocks.push("† Our ruling, where the published text is silent.".to_owned());
    }
    Ok(blocks.join("\n\n"))
}

fn strike_table(rules: &Rules, strikes: &[StrikeOdds]) -> String {
    let head = ["Miss", "Hit", "Broken", "Average"].map(str::to_owned).to_vec();
    let row = |strike: &StrikeOdds| {
        let chances = [strike.miss, strike.hit, strike.broken].map(|chance| chance.to_string());
        [&chances[..], &[format!("{:.2}", strike.points.value())]].concat()
    };
    format!("The chances of a strike, after any lowering\n{}", table(rules, head, strikes, row))
}

fn unseating_table(rules: &Rules, strikes: &[StrikeOdds]) -> String {
    let head = rules.balances().map(|balance| balance.to_string()).collect();
    let row =
        |strike: &StrikeOdds| strike.unseating.iter().map(|foe| foe.unseated.to_string()).collect();
    let balance = &rules.attributes.balance.title;
    format!("The chance to unseat him, by his {balance}\n{}", table(rules, head, strikes, row))
}

/// A line for each strike, in columns, behind its Aim and Force.
fn table(
    rules: &Rules,
    head: Vec<String>,
    strikes: &[StrikeOdds],
    row: impl Fn(&StrikeOdds) -> Vec<String>,
) -> String {
    let (aim, force) = (&rules.attributes.aim.title, &rules.attributes.force.title);
    let mut lines = vec![[vec![aim.clone(), force.clone()], head].concat()];
    for strike in strikes {
        lines.push([vec![strike.aim.to_string(), strike.force.to_string()], row(strike)].concat());
    }
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let widths: Vec<usize> = (0..lines[0].len()).filter_map(width).collect();
    let align = |line: &Vec<String>| {
        let cells = line.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}"));
        cells.collect::<Vec<_>>().join("  ")
    };
    lines.iter().map(align).collect::<Vec<_>>().join("\n")
}
