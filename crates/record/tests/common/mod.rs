//! What must hold for any input. The fuzz targets check the same.

use oware_record::{Document, Options, Record, read, read_documents, read_text};

/// Reading gives a game or a refusal, and whatever was read survives being written.
pub fn check_any_input(bytes: &[u8]) {
    let mut results = 0;
    for result in read(bytes, None) {
        results += 1;
        assert!(results <= bytes.len() + 1, "the reader does not advance");
        match result {
            Ok(record) => {
                let written = record.to_ogn();
                let again = check_written(&record);
                assert_eq!(again.comments, record.comments, "{written}");
                assert_eq!(again.variations, record.variations, "{written}");
            }
            Err(refusal) => assert!((1..=bytes.len() + 1).contains(&refusal.place.line)),
        }
    }
    assert!(results > 0);
    read_documents(bytes, Options::default()).flatten().for_each(|it| _ = check_document(&it));
}

/// Reads a document's OGN back, having checked that it holds the same tree.
pub fn check_document(document: &Document) -> Document {
    let written = document.to_ogn();
    let mut documents: Vec<_> = read_text(&written, Options::default()).collect();
    assert_eq!(documents.len(), 1, "{written}");
    let again = documents.remove(0).unwrap_or_else(|rejection| panic!("{rejection}\n{written}"));
    assert!(again.tree == document.tree, "{written}\n{}", again.to_ogn());
    assert_eq!(again.warnings, [], "{written}");
    again
}

/// Reads a record's OGN back, having checked that it holds the same game for us and for Aualé.
pub fn check_written(record: &Record) -> Record {
    let written = record.to_ogn();
    let mut records: Vec<_> = read(written.as_bytes(), None).collect();
    assert_eq!(records.len(), 1, "{written}");
    let again = records.remove(0).unwrap_or_else(|refusal| panic!("{refusal}\n{written}"));
    assert_eq!(again.game, record.game, "{written}");
    assert_eq!(again.warnings, [], "{written}");
    assert_eq!(moves_for_auale(&written), oware_rules::letters(record.game.moves()), "{written}");
    again
}

/// The moves as a reader with Aualé's limits finds them: a tag ends at the first `"]`, a comment
/// at the first `}`, a variation at the first `)`, and any other letter a–f is a move.
fn moves_for_auale(mut text: &str) -> String {
    while text.starts_with('[') {
        let value = &text[text.find('"').unwrap() + 1..];
        let ends = value.match_indices('"').map(|(index, _)| value[index + 1..].trim_start());
        text = ends.filter_map(|rest| rest.strip_prefix(']')).next().unwrap().trim_start();
    }
    let (mut moves, mut chars) = (String::new(), text.chars());
    while let Some(c) = chars.next() {
        match c {
            '{' => assert!(!moves.is_empty() && chars.any(|c| c == '}')),
            '(' => assert_eq!(chars.find(|c| "()".contains(*c)), Some(')')),
            'A'..='F' | 'a'..='f' => moves.push(c),
            _ => {}
        }
    }
    moves
}
