//! One manual page for every command, in roff.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

pub fn write(grammar: Command, to: &mut impl Write) -> io::Result<()> {
    let mut grammar = grammar.disable_help_subcommand(true);
    grammar.build();
    let page = Man::new(grammar.clone());
    page.render_title(to)?;
    page.render_name_section(to)?;
    page.render_synopsis_section(to)?;
    page.render_description_section(to)?;
    examples(&grammar).to_writer(to)?;
    page.render_options_section(to)?;
    grammar.get_subcommands().try_for_each(|command| section(command, to))?;
    page.render_version_section(to)
}

/// A section for a command, or for each of its subcommands.
fn section(command: &Command, to: &mut impl Write) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|command| section(command, to));
    }
    let mut heading = Roff::new();
    heading.control("SH", [command.get_bin_name().unwrap_or_default().to_uppercase().as_str()]);
    heading.text([roman(command.get_about().map(ToString::to_string).unwrap_or_default())]);
    heading.to_writer(to)?;
    let (page, mut body) = (Man::new(command.clone()), Vec::new());
    page.render_synopsis_section(&mut body)?;
    page.render_options_section(&mut body)?;
    to.write_all(String::from_utf8_lossy(&body).replace("\n.SH ", "\n.SS ").as_bytes())?;
    examples(command).to_writer(to)
}

fn examples(command: &Command) -> Roff {
    let mut roff = Roff::new();
    roff.control("SS", ["EXAMPLES"]).control("nf", []);
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    for line in help.lines().skip(1) {
        roff.text([roman(line.trim())]);
    }
    roff.control("fi", []);
    roff
}
