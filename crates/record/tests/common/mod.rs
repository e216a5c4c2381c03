//! What must hold for any input. The fuzz targets check the same.

use oware_record::{Document, Options, read_documents, read_text};
use oware_rules::{EndingRule, Game, Tradition, letters};

/// Reading gives a game or a refusal, and whatever was read survives being written.
pub fn check_any_input(bytes: &[u8]) {
    let mut results = 0;
    for result in read_documents(bytes, Options::default()) {
        results += 1;
        assert!(results <= bytes.len() + 1, "the reader does not advance");
        match result {
            Ok(document) => _ = check_document(&document),
            Err(error) => assert!((1..=bytes.len() + 1).contains(&error.place.line)),
        }
    }
    assert!(results > 0);
}

/// Reads a document's OGN back, having checked that it holds the same tree.
pub fn check_document(document: &Document) -> Document {
    let written = document.to_ogn();
    let mut documents: Vec<_> = read_text(&written, Options::default()).collect();
    assert_eq!(documents.len(), 1, "{written}");
    let again = documents.remove(0).unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert!(again.tree == document.tree, "{written}\n{}", again.to_ogn());
    assert_eq!(again.warnings, [], "{written}");
    let flat = document.to_flat_ogn();
    assert!(
        read_text(&flat, Options::default()).map(|it| it.unwrap().tree).eq([again.tree.clone()]),
        "{flat}"
    );
    assert_eq!(moves_for_auale(&flat), letters(document.tree.game().moves()), "{flat}");
    check_for_auale(document);
    again
}

/// The export for Aualé holds the start of the game, and it can be played by Aualé's rules.
fn check_for_auale(document: &Document) {
    let (game, written) = (document.tree.game(), document.to_auale_ogn_with(&|it| it.to_string()));
    let moves = moves_for_auale(&written);
    let played = Game::replay(game.start().under(Tradition::Abapa), EndingRule::Repetition, &moves);
    assert!(played.is_ok() && letters(game.moves()).starts_with(&moves), "{written}");
    let is_whole = moves.len() == game.moves().len();
    assert!(
        is_whole
            || written.contains("went")
                && (played.unwrap().is_over() || !game.tradition().is_abapa()),
        "{written}"
    );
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
