//! A stored review follows its game's main line.

use oware_library::{Entry, Origin, StoredReview};
use oware_record::GameTree;
use oware_rules::Game;

fn entry(moves: &str) -> Entry {
    let tree = GameTree::new(Game::default().followed_by(moves).unwrap());
    Entry::new("abc".into(), Origin::Study, tree, 0)
}

fn reviewed(moves: &str) -> Entry {
    let mut entry = entry(moves);
    entry.review = Some(StoredReview { moves: moves.into(), verdicts: "[]".into() });
    entry
}

#[test]
fn it_is_stored_only_when_there_is_one() {
    assert!(!entry("Ff").encode().contains("review"));
    assert_eq!(Entry::decode("abc", &reviewed("Ff").encode()), Some(reviewed("Ff")));
}

#[test]
fn it_survives_a_merge_either_way_unless_the_main_line_changes() {
    for (other, is_kept) in [("Ff", true), ("F", true), ("FfC", false)] {
        for (mut ours, theirs) in [(reviewed("Ff"), entry(other)), (entry(other), reviewed("Ff"))] {
            ours.merge(&theirs);
            assert_eq!(ours.review.is_some(), is_kept, "{other}");
        }
    }
}

#[test]
fn an_edit_drops_it_only_if_it_changes_the_main_line() {
    let mut entry = reviewed("Ff");
    entry.tree.notes_mut(entry.tree.end()).comment = "Solid".into();
    entry.stamp(1, 1);
    assert!(entry.review.is_some());
    entry.tree.delete(entry.tree.end());
    entry.stamp(1, 2);
    assert_eq!(entry.review, None);
}
