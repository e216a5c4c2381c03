//! Records as stored games, and back.

use oware_record::{Comment, Record, Variation};
use oware_rules::{Pit, Side, letters};

use crate::state::storage::encode;
use crate::state::storage::games::{Note, Opponent, SavedGame, Seating};

/// Each note spells out its branch, so a long variation with a comment on every move would
/// otherwise take space as the square of its length.
const MAX_BRANCH_LETTERS: usize = 1 << 20;

/// Keeps `notes` in order, with one for each place.
fn add_note(notes: &mut Vec<Note>, main: &[Pit], from: usize, moves: &[Pit], text: &str) {
    let shared = main.iter().skip(from).zip(moves).take_while(|(main, pit)| main == pit).count();
    let (ply, branch) = (from + shared, letters(&moves[shared..]));
    let index = notes.partition_point(|note| (note.ply, &note.branch) < (ply, &branch));
    match notes.get_mut(index).filter(|note| note.ply == ply && note.branch == branch) {
        Some(note) => {
            if !note.text.is_empty() && !text.is_empty() {
                note.text.push(' ');
            }
            note.text.push_str(text);
        }
        None if branch.is_empty() && text.is_empty() => {}
        None => notes.insert(index, Note { ply, branch, text: text.to_owned() }),
    }
}

/// FNV-1a. Stored ids are made from it, so it must never change.
pub fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The id comes from the content, so that a game imported twice is stored once.
/// `None` if its variations are too much to store.
pub fn to_saved(record: Record) -> Option<SavedGame> {
    let (main, mut notes) = (record.game.moves(), Vec::new());
    for Comment { after, text } in &record.comments {
        add_note(&mut notes, main, *after, &[], text);
    }
    let mut allowance = MAX_BRANCH_LETTERS;
    for Variation { from, moves, comments } in &record.variations {
        add_note(&mut notes, main, *from, moves, "");
        for Comment { after, text } in comments {
            allowance = allowance.checked_sub(after - from)?;
            add_note(&mut notes, main, *from, &moves[..after - from], text);
        }
    }
    let seating = Seating { opponent: Opponent::Human, side: Side::South };
    let saved = SavedGame { tags: record.tags, notes, ..SavedGame::new(record.game, seating) };
    Some(SavedGame { id: format!("{:x}", fingerprint(&encode(&saved))), ..saved })
}

pub fn to_record(saved: SavedGame) -> Record {
    let mut record = Record { tags: saved.tags, ..Record::new(saved.game) };
    let mut on_the_way = Vec::new();
    for (index, Note { ply, branch, text }) in saved.notes.iter().enumerate() {
        let comments = if branch.is_empty() { &mut record.comments } else { &mut on_the_way };
        if !text.is_empty() {
            comments.push(Comment { after: ply.saturating_add(branch.len()), text: text.clone() });
        }
        let extends = |next: &Note| next.ply == *ply && next.branch.starts_with(branch);
        if !branch.is_empty() && !saved.notes.get(index + 1).is_some_and(extends) {
            let moves = branch.chars().filter_map(Pit::from_letter).collect();
            let comments = std::mem::take(&mut on_the_way);
            record.variations.push(Variation { from: *ply, moves, comments });
        }
    }
    record
}

#[cfg(test)]
mod tests {
    use super::*;

    fn import(text: &str) -> SavedGame {
        to_saved(oware_record::read(text.as_bytes(), None).next().unwrap().unwrap()).unwrap()
    }

    #[test]
    fn comments_and_nested_variations_survive_import_and_export() {
        let saved = import(
            "[South \"Ama\"]\n{Intro} 1. F f {sharp} 2. C (2. A {quiet} a (2... b {or}) 3. B) \
             (2. C {same} a) b (2... b {too}) *",
        );
        let notes: Vec<_> =
            saved.notes.iter().map(|note| (note.ply, &*note.branch, &*note.text)).collect();
        let expected = [
            (0, "", "Intro"),
            (2, "", "sharp"),
            (2, "A", "quiet"),
            (2, "AaB", ""),
            (2, "Ab", "or"),
            (3, "", "same"),
            (3, "a", ""),
            (4, "", "too"),
        ];
        assert_eq!(notes, expected);
        assert_eq!(import(&to_record(saved.clone()).to_ogn()), saved);
    }

    #[test]
    fn the_id_follows_the_content_and_not_its_spelling() {
        assert_eq!(import("1. F f 2. C b").id, import("FfCb").id);
        assert_ne!(import("[Round \"2\"] 1. F f 2. C b").id, import("FfCb").id);
    }

    #[test]
    fn a_comment_on_every_move_of_an_endless_variation_is_refused() {
        let moves = vec![Pit::new(Side::South, 0); 2000];
        let comments = (1..=2000).map(|after| Comment { after, text: "!".into() }).collect();
        let variations = vec![Variation { from: 0, moves, comments }];
        assert_eq!(to_saved(Record { variations, ..Record::default() }), None);
    }
}
