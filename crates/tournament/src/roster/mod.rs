//! Reading players' names from what was typed, or pasted from a spreadsheet.
//!
//! ```
//! let roster = oware_tournament::roster::read("No;Surname;First name;Class\n1;Mensah;Ama;5B", None);
//! assert_eq!(roster.names.unwrap(), ["Ama Mensah"]);
//! ```

mod headings;
mod table;

use headings::Heading;
use table::Row;

use crate::MAX_PLAYERS;

/// In characters.
pub const MAX_NAME: usize = 60;
pub const MAX_BYTES: usize = 200_000;

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterError {
    TooLarge,
    TooMany,
    Twice {
        name: String,
        line: usize,
    },
    LongName {
        line: usize,
    },
    /// A row with something in it, but nothing in the columns of names.
    NoName {
        line: usize,
    },
    OpenQuote {
        line: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    pub names: Result<Vec<String>, RosterError>,
    /// Where there is a choice: each column's number, with its heading or else its first cell.
    pub columns: Vec<(usize, String)>,
    /// The columns that were joined to make each name, in that order.
    pub chosen: Vec<usize>,
    /// The lines taken for titles, headings and totals.
    pub left_out: Vec<String>,
}

/// With single spaces, and nothing unseen that could reorder the text around it.
pub fn tidy(text: &str) -> String {
    let is_unseen = |c: char| {
        c.is_control() && !c.is_whitespace()
            || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    text.replace(is_unseen, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn name_key(name: &str) -> String {
    name.to_lowercase().replace('’', "'")
}

pub fn fits(name: &str) -> bool {
    name.chars().count() <= MAX_NAME
}

pub fn same_name(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

/// Text that [`read`] gives back as these names.
pub fn write(names: &[String]) -> String {
    let line = |name: &String| match name.contains([',', ';', '|', '"']) {
        true => format!("\"{}\"\n", name.replace('"', "\"\"")),
        false => format!("{name}\n"),
    };
    names.iter().map(line).collect()
}

/// `chosen` overrides the choice of columns.
pub fn read(text: &str, chosen: Option<&[usize]>) -> Roster {
    let refused = |error| Roster {
        names: Err(error),
        columns: Vec::new(),
        chosen: Vec::new(),
        left_out: Vec::new(),
    };
    if text.len() > MAX_BYTES {
        return refused(RosterError::TooLarge);
    }
    let table::Table { mut rows, mut left_out } = match table::read(text) {
        Ok(table) => table,
        Err(error) => return refused(error),
    };
    let header = headings::find(&rows).and_then(|index| {
        left_out.extend(rows[..=index].iter().map(Row::text));
        rows.drain(..=index).next_back()
    });
    if header.is_none() {
        left_out.extend(rows.drain(..titles(&rows)).map(|row| row.text()));
    }
    rows.retain(|row| {
        let is_extra =
            headings::is_total(row) || header.as_ref().is_some_and(|it| it.cells == row.cells);
        left_out.extend(is_extra.then(|| row.text()));
        !is_extra
    });

    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let label = |column: usize| {
        let first = rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty())?;
        let heading = header.as_ref().map(|header| header.cell(column)).filter(|it| !it.is_empty());
        Some((column, heading.unwrap_or(first).to_owned()))
    };
    let mut columns: Vec<(usize, String)> = (0..width).filter_map(label).collect();
    let filled: Vec<usize> = columns.iter().map(|column| column.0).collect();
    let chosen = match chosen {
        Some(chosen) => chosen.to_vec(),
        None => header
            .as_ref()
            .and_then(|header| by_heading(header, &rows))
            .unwrap_or_else(|| by_content(&filled, &rows)),
    };
    if columns.len() < 2 {
        columns.clear();
    }
    Roster { names: names(&rows, &chosen), columns, chosen, left_out }
}

/// How many lone cells above a table with no heading are its title. One that could be a player
/// whose other cells are empty is kept: a title in the list is easier to see than a missing name.
fn titles(rows: &[Row]) -> usize {
    let count = rows.iter().take_while(|row| row.filled() == 1).count();
    let (Some(last), Some(first)) = (rows[..count].last(), rows.get(count)) else { return 0 };
    let stands_apart =
        first.line > last.line + 1 || !is_words(0, rows) || last.text().contains(char::is_numeric);
    if stands_apart && 2 * count < rows.len() && rows[count..].iter().all(|row| row.filled() > 1) {
        count
    } else {
        0
    }
}

fn by_heading(header: &Row, rows: &[Row]) -> Option<Vec<usize>> {
    let find = |wanted| header.cells.iter().position(|cell| Heading::of(cell) == Some(wanted));
    let [whole, name, given, family] =
        [Heading::Whole, Heading::Name, Heading::Given, Heading::Family].map(find);
    // "Player" may head a column of numbers.
    let whole = whole.filter(|&column| is_words(column, rows));
    // Plain "Name" is whichever half the other column is not.
    match (whole, given.or(name), family.or(name)) {
        (Some(whole), ..) => Some(vec![whole]),
        (None, Some(given), Some(family)) if given != family => Some(vec![given, family]),
        (None, given, family) => given.or(family).map(|column| vec![column]),
    }
}

fn is_words(column: usize, rows: &[Row]) -> bool {
    let is_word = |cell: &str| {
        cell.starts_with(char::is_alphabetic)
            && !cell.contains('@')
            && cell.chars().filter(|c| c.is_alphabetic()).count() > 1
    };
    2 * rows.iter().filter(|row| is_word(row.cell(column))).count() > rows.len()
}

/// The first column of words, with the next one if these look like the two halves of a name.
fn by_content(columns: &[usize], rows: &[Row]) -> Vec<usize> {
    let Some(first) = columns.iter().copied().find(|&column| is_words(column, rows)) else {
        return columns.iter().copied().take(1).collect();
    };
    let mostly = |holds: &dyn Fn(&Row) -> bool| {
        2 * rows.iter().filter(|row| holds(row)).count() > rows.len()
    };
    let is_half = !mostly(&|row| row.cell(first).contains(' '))
        && is_words(first + 1, rows)
        && !mostly(&|row| row.cell(first + 1).contains(|c: char| c.is_ascii_digit()));
    if is_half { vec![first, first + 1] } else { vec![first] }
}

fn names(rows: &[Row], columns: &[usize]) -> Result<Vec<String>, RosterError> {
    // A numbered row that nobody has filled in is empty.
    let is_blank = |row: &Row| {
        columns.iter().all(|&column| row.cell(column).is_empty())
            && !row.text().contains(char::is_alphabetic)
    };
    let rows: Vec<&Row> = rows.iter().filter(|row| !is_blank(row)).collect();
    if rows.len() > MAX_PLAYERS {
        return Err(RosterError::TooMany);
    }
    let (mut names, mut keys) = (Vec::new(), Vec::new());
    for row @ &Row { line, .. } in rows {
        let name =
            tidy(&columns.iter().map(|&column| row.cell(column)).collect::<Vec<_>>().join(" "));
        let key = name_key(&name);
        if name.is_empty() {
            return Err(RosterError::NoName { line });
        } else if !fits(&name) {
            return Err(RosterError::LongName { line });
        } else if keys.contains(&key) {
            return Err(RosterError::Twice { name, line });
        }
        names.push(name);
        keys.push(key);
    }
    Ok(names)
}
