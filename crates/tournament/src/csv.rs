//! Tables as files that a spreadsheet opens.

/// UTF-8 with a byte-order mark, without which Excel misreads accents. A cell that a spreadsheet
/// would run as a formula gets an apostrophe in front.
pub fn write(rows: &[Vec<String>], separator: char) -> String {
    let cell = |text: &String| {
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        // Whichever of these the reader's spreadsheet splits at, no name may start a cell of its own.
        if text.contains([separator, ',', ';', '\t', '"', '\r', '\n']) {
            format!("\"{guard}{}\"", text.replace('"', "\"\""))
        } else {
            format!("{guard}{text}")
        }
    };
    let line = |row: &Vec<String>| {
        row.iter().map(cell).collect::<Vec<_>>().join(&separator.to_string()) + "\r\n"
    };
    ["\u{feff}".to_owned()].into_iter().chain(rows.iter().map(line)).collect()
}
