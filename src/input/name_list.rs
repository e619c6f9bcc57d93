//! A list of names as people keep one: a name a line, typed or saved from a spreadsheet.

use std::collections::HashMap;

use super::{Name, TextFile};
use crate::fault::{Fault, Place};
use crate::limits;
use crate::words::clipped;

/// A first line that is one of these is a column's heading.
const HEADINGS: [&str; 6] = ["name", "names", "player", "players", "knight", "knights"];
/// What spreadsheets put between the cells of a row.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];
const ONE_A_LINE: &str = "give one name a line: copy the column of names to a file of its own";

pub struct NameList {
    /// At least one, all different.
    pub names: Vec<Name>,
    /// What was read in one way, and may have been meant in another.
    pub doubts: Vec<Fault>,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    file: &'a str,
    number: usize,
    text: &'a str,
}

impl NameList {
    pub fn read(file: &TextFile) -> Result<Self, Fault> {
        let text = file.text.replace("\r\n", "\n");
        let lines = text.split(['\n', '\r', '\u{2028}', '\u{2029}']).zip(1..);
        let mut lines: Vec<Line<'_>> = lines
            .map(|(text, number)| Line { file: &file.name, number, text })
            .filter(|line| !bare(line.text).is_empty())
            .collect();
        refuse_other_kinds(&lines)?;

        let mut doubts = Vec::new();
        if let [first, _, ..] = lines[..]
            && HEADINGS.contains(&first.name().to_lowercase().trim_end_matches(':'))
        {
            let doubt = Fault::new(format!("`{}` is taken as a heading", first.name()));
            doubts.push(doubt.remedy("if it is a name, move it down").at(first.place()));
            lines.remove(0);
        }
        let first = lines.first().ok_or_else(|| {
            Fault::new(format!("{} holds no names", file.name)).remedy("give one name a line")
        })?;
        if let Some(line) = lines.get(limits::KNIGHTS.most) {
            let cause = format!("a list holds at most {} names", limits::KNIGHTS.most);
            return Err(Fault::new(cause)
                .remedy("check that it is the right file")
                .at(line.place()));
        }

        let names = names_on(&lines)?;
        if names.iter().all(Name::may_be_several) {
            let doubt = Fault::new("each line is taken as one name, commas and all");
            let remedy = format!("if these are several names or columns, {ONE_A_LINE}");
            doubts.push(doubt.remedy(remedy).at(first.place()));
        }
        Ok(Self { names, doubts })
    }
}

fn names_on(lines: &[Line<'_>]) -> Result<Vec<Name>, Fault> {
    let has_bullets = lines.len() > 1 && lines.iter().all(|it| after_bullet(&it.name()).is_some());
    let mut seen = HashMap::new();
    let read = |line: &Line<'_>| {
        let typed = line.name();
        let typed = after_bullet(&typed).filter(|_| has_bullets).unwrap_or(&typed);
        let name = typed.parse::<Name>().map_err(|fault| fault.at(line.place()))?;
        match seen.insert(name.key(), line.number) {
            Some(before) => Err(Fault::new(format!("the name `{name}` is on line {before} too"))
                .remedy("take one out, or tell the two apart with an initial or a number")
                .at(line.place())),
            None => Ok(name),
        }
    };
    lines.iter().map(read).collect()
}

/// What follows `- ` or `1. `.
fn after_bullet(name: &str) -> Option<&str> {
    let (mark, rest) = name.split_once(' ')?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u16>().is_ok());
    (is_number || ["-", "*", "•"].contains(&mark)).then_some(rest)
}

fn refuse_other_kinds(lines: &[Line<'_>]) -> Result<(), Fault> {
    if let Some(first) = lines.first().filter(|first| first.text.starts_with("{\\rtf")) {
        let fault = Fault::new("this is rich text").remedy("save it as plain text");
        return Err(fault.at(first.place()));
    }
    for separator in SEPARATORS {
        let rows: Vec<&Line<'_>> = lines.iter().filter(|line| line.is_row(separator)).collect();
        let Some(first) = rows.first() else { continue };
        let columns = first.cells(separator).len();
        let is_sheet = match lines.len() {
            _ if separator == '\t' => true,
            1 => columns > 2,
            // A sheet gives every row all its separators, even where a cell is empty.
            _ if lines.iter().all(|line| line.text.contains(separator)) => true,
            all => rows.len() > 1 && 2 * rows.len() > all,
        };
        if is_sheet {
            let fault = Fault::new(format!("this is a sheet of {columns} columns"));
            return Err(fault.remedy(ONE_A_LINE).at(first.place()));
        }
    }
    Ok(())
}

/// Without the spaces, unseen marks and empty cells at its ends.
fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || SEPARATORS.contains(&c) || matches!(c, '\u{feff}' | '\u{200b}')
    })
}

impl Line<'_> {
    fn place(&self) -> Place {
        let (file, text) = (self.file.to_owned(), clipped(self.text.trim()));
        Place { file, line: self.number, key: String::new(), text }
    }

    /// The cells that hold something. A separator inside quotes is part of its cell.
    fn cells(&self, separator: char) -> Vec<&str> {
        let mut is_quoted = false;
        let divides = |c: char| {
            is_quoted ^= c == '"';
            c == separator && !is_quoted
        };
        self.text.split(divides).filter(|cell| !bare(cell).is_empty()).collect()
    }

    /// People put a space after the comma in a name, and spreadsheets put none.
    fn is_row(&self, separator: char) -> bool {
        let cells = self.cells(separator);
        cells.iter().skip(1).any(|cell| separator == '\t' || !cell.starts_with(char::is_whitespace))
    }

    /// With single spaces, and without the quotes that a spreadsheet puts round a cell.
    fn name(&self) -> String {
        let text = bare(self.text);
        let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = match inside.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
            Some(inside) => inside.replace("\"\"", "\""),
            None => text.to_owned(),
        };
        let words = text.split([' ', '\u{a0}']).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<NameList, Fault> {
        NameList::read(&TextFile::decode("club.txt".to_owned(), text.as_bytes())?)
    }

    fn names(text: &str) -> Vec<String> {
        read(text).unwrap().names.iter().map(Name::to_string).collect()
    }

    #[test]
    fn a_list_is_the_same_however_it_was_kept() {
        for text in [
            "Ann Lee\nSmith, Jo\nCy",
            "\u{feff}Ann Lee\r\nSmith, Jo\r\nCy\r\n",
            "Ann Lee\rSmith, Jo\rCy\r",
            "\n  Ann  \u{a0}Lee \t\n\n \n\tSmith, Jo\n\u{feff}Cy\u{200b}\n\n",
            "Ann Lee,,\n\"Smith, Jo\",,\n,,\nCy,,\n",
            "1. Ann Lee\n2. Smith, Jo\n10) Cy",
            "- Ann Lee\n- Smith, Jo\n- Cy",
        ] {
            assert_eq!(names(text), ["Ann Lee", "Smith, Jo", "Cy"], "{text:?}");
            assert_eq!(read(text).unwrap().doubts, [], "{text:?}");
        }
    }

    #[test]
    fn what_is_part_of_a_name_stays() {
        let kept = ["\"Big\" Al", "Al,Jr", "1. FC Pig", "# 7", "\"A\" and \"B\""];
        assert_eq!(names(&kept.join("\n")), kept);
        assert_eq!(names("\"Al \"\"Pig\"\",Jr\"\n\"Lee,Ann\""), ["Al \"Pig\",Jr", "Lee,Ann"]);
    }

    #[test]
    fn a_heading_or_commas_throughout_are_read_and_pointed_out() {
        for (text, read_as, doubt) in [
            ("Players:\nAnn\nBo", &["Ann", "Bo"][..], "taken as a heading"),
            ("Lee, Ann\nSmith, Jo", &["Lee, Ann", "Smith, Jo"], "or columns"),
            ("Ann, Bo, Cy", &["Ann, Bo, Cy"], "several names"),
        ] {
            assert_eq!(names(text), read_as);
            let doubts = read(text).unwrap().doubts;
            assert!(matches!(&doubts[..], [it] if it.to_string().contains(doubt)), "{doubts:?}");
        }
    }

    #[test]
    fn a_sheet_or_a_bad_name_is_refused_at_its_line() {
        let many: String = (0..300).map(|n| format!("Knight {n}\n")).collect();
        for (text, said) in [
            ("Name,Army,Paid\nAnn,Scots,\nBo,,", "club.txt:1: this is a sheet of 3 columns"),
            ("\nAnn;Scots\nBo;Welsh", "club.txt:2: this is a sheet of 2 columns"),
            ("Ann,Scots\nBo\nCy,Welsh", "club.txt:1: this is a sheet of 2 columns"),
            ("Ann,\nBo,paid\nCy,", "club.txt:2: this is a sheet of 2 columns"),
            ("\"Lee, Ann\",Scots\n\"Smith, Jo\",Welsh", "a sheet of 2 columns"),
            ("Ann\nBo\tWelsh", "club.txt:2: this is a sheet of 2 columns"),
            ("Ann,Bo,Cy", "a sheet of 3 columns"),
            ("Ann\nBo\n\nANN", "club.txt:4: the name `ANN` is on line 1 too"),
            (&format!("Ann\n{}", "W".repeat(81)), "club.txt:2: 81 is too many characters"),
            ("{\\rtf1\\ansi\nAnn}", "rich text"),
            (" \n\n", "club.txt holds no names"),
            (&many, "club.txt:257: a list holds at most 256 names"),
        ] {
            let fault = read(text).err().unwrap_or_else(|| panic!("{text:?}")).to_string();
            assert!(fault.contains(said), "{fault}");
        }
    }
}
