use std::collections::HashSet;

use oware_book::{Book, BookError, pack};
use oware_rules::{Game, Position, Tradition, letters};

const SHIPPED: &[u8] = include_bytes!("../../../public/packs/book.bin");

fn after(moves: &str) -> Position {
    Game::default().followed_by(moves).unwrap().position()
}

fn small_pack() -> Vec<u8> {
    let scores = [
        ("", vec![-120, -90, -70, -75, -60, 30]),
        ("F", vec![-80, -40, -90, -45, -50, -30]),
        ("Ff", vec![-80, -10, 30, -30_000, 4]),
        ("Aa", vec![0; 5]),
    ];
    pack(&scores.map(|(moves, scores)| (after(moves), scores)).into())
}

#[test]
fn a_pack_gives_back_its_scores_best_first_with_their_depths() {
    let book = Book::from_bytes(&small_pack()).unwrap();
    let moves = book.moves(&Position::START);
    let found: Vec<_> = moves.iter().map(|m| (m.pit.letter(), m.score, m.depth)).collect();
    assert_eq!(found[..3], [('F', 30, 2), ('E', -60, 0), ('C', -70, 0)]);
    assert_eq!(letters(&book.line(&Position::START, moves[0].pit)), "FfC");
    assert_eq!(book.moves(&after("Ff"))[4].chances.loss, 999);
    // No line of the book leads to the fourth position.
    assert_eq!((book.positions(), book.moves(&after("Aa"))), (3, vec![]));
    assert_eq!(book.moves(&Position::START.under(Tradition::Ouril)), []);
}

#[test]
fn any_changed_or_missing_byte_is_noticed() {
    let bytes = small_pack();
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 4;
        let expected = if at < 5 { BookError::Format } else { BookError::Damaged };
        assert_eq!(Book::from_bytes(&changed).unwrap_err(), expected);
        assert_eq!(Book::from_bytes(&bytes[..at]).unwrap_err(), expected);
    }
}

#[test]
fn the_shipped_book_is_small_and_backed_up_through_every_order_of_moves() {
    assert!(SHIPPED.len() < 300_000);
    let book = Book::from_bytes(SHIPPED).unwrap();
    let (mut waiting, mut seen, mut transpositions) = (vec![Position::START], HashSet::new(), 0);
    while let Some(position) = waiting.pop() {
        if !seen.insert(position) {
            transpositions += 1;
            continue;
        }
        for inner in book.moves(&position).iter().filter(|found| found.depth > 0) {
            let next = position.after(inner.pit);
            assert_eq!(inner.score, -book.moves(&next)[0].score, "{position} {}", inner.pit);
            waiting.push(next);
        }
    }
    assert_eq!(seen.len(), book.positions());
    assert!(transpositions > 0);
}
