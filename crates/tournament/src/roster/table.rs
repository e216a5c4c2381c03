//! Text to rows of cells, whatever parts them.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{RosterError, headings, tidy};

const SEPARATORS: [u8; 4] = *b"\t;|,";

pub struct Row {
    pub line: usize,
    /// With no empty ones at the end.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn text(&self) -> String {
        tidy(&self.cells.join(" "))
    }
}

pub struct Table {
    /// None is empty.
    pub rows: Vec<Row>,
    pub left_out: Vec<String>,
}

pub fn read(text: &str) -> Result<Table, RosterError> {
    let text =
        text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n").replace('\u{feff}', "") + "\n";
    // The separator that parts the most rows, and the least likely in a name among equals.
    let parted = |rows: &Vec<(Row, usize)>| rows.iter().filter(|(_, fields)| *fields > 1).count();
    let tables = SEPARATORS.into_iter().rev().map(|separator| (separator, split(&text, separator)));
    let (separator, rows) = tables.max_by_key(|(_, rows)| parted(rows)).unwrap_or_default();
    let mut rows: Vec<Row> = rows.into_iter().map(|(row, _)| row).collect();
    if text.matches('"').count() % 2 == 1
        && let Some(row) = rows.last().filter(|row| row.line < text.trim_end().lines().count())
    {
        return Err(RosterError::OpenQuote { line: row.line });
    }
    // Excel's note of the separator, and Markdown's rules and fences.
    rows.retain(|row| {
        row.text().contains(char::is_alphanumeric)
            && !["sep=", "```"].iter().any(|mark| row.cell(0).starts_with(mark))
    });

    let mut left_out = Vec::new();
    rows.retain(|row| {
        let is_note = row.filled() == 1 && row.cell(0).ends_with(':')
            || row.cell(0).starts_with("# ") && row.filled() == 1;
        left_out.extend(is_note.then(|| row.text()));
        !is_note
    });
    rows = match headings::find(&rows) {
        None => rearranged(rows, separator, &text),
        Some(header) if separator == b',' && rows[header].cells.len() == 1 => rejoined(rows),
        Some(_) => rows,
    };
    unnumber(&mut rows);
    Ok(Table { rows, left_out })
}

/// Each row, with how many fields it had.
fn split(text: &str, separator: u8) -> Vec<(Row, usize)> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut input, mut field) = (text.as_bytes(), vec![0; text.len()]);
    let (mut rows, mut cells, mut line, mut next_line, mut length) =
        (Vec::new(), Vec::new(), 1, 1, 0);
    loop {
        let (result, read, written) = reader.read_field(input, &mut field[length..]);
        let (taken, rest) = input.split_at(read);
        if cells.is_empty() && length == 0 {
            line = next_line + taken.iter().take_while(|&&byte| byte == b'\n').count();
        }
        next_line += taken.iter().filter(|&&byte| byte == b'\n').count();
        (input, length) = (rest, length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { record_end } => {
                cells.push(tidy(&String::from_utf8_lossy(&field[..std::mem::take(&mut length)])));
                if record_end {
                    let fields = cells.len();
                    cells.truncate(
                        cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1),
                    );
                    rows.push((Row { line, cells: std::mem::take(&mut cells) }, fields));
                }
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return rows,
        }
    }
}

/// Without a heading, commas as people type them are not columns: they list names along a line,
/// or part a surname from a first name.
fn rearranged(rows: Vec<Row>, separator: u8, text: &str) -> Vec<Row> {
    let is_typed = separator == b',' && text.contains(", ");
    let has_figures = rows
        .iter()
        .flat_map(|row| &row.cells)
        .any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    let widths = || rows.iter().map(Row::filled);
    if rows.len() == 1 || is_typed && !has_figures && widths().any(|width| width > 2) {
        let alone = |row: Row| {
            row.cells
                .into_iter()
                .filter(|cell| !cell.is_empty())
                .map(move |cell| Row { line: row.line, cells: vec![cell] })
        };
        rows.into_iter().flat_map(alone).collect()
    } else if is_typed && !has_figures {
        rejoined(rows)
    } else {
        rows
    }
}

fn rejoined(rows: Vec<Row>) -> Vec<Row> {
    rows.into_iter().map(|row| Row { cells: vec![row.cells.join(", ")], ..row }).collect()
}

/// Takes the marks off a list such as "1. Ama" or "- Ama".
fn unnumber(rows: &mut [Row]) {
    fn unmarked(cell: &str) -> Option<&str> {
        let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = if rest.len() < cell.len() {
            rest.strip_prefix(['.', ')', ' '])?.trim_start_matches([' ', '-', '–'])
        } else {
            rest.strip_prefix(['-', '–', '*', '•'])?.strip_prefix(' ')?
        };
        name.starts_with(char::is_alphabetic).then_some(name)
    }
    if 2 * rows.iter().filter_map(|row| unmarked(row.cell(0))).count() > rows.len() {
        for cell in rows.iter_mut().filter_map(|row| row.cells.first_mut()) {
            *cell = unmarked(cell).unwrap_or(cell).to_owned();
        }
    }
}
