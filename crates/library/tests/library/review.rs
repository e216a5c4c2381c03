//! A stored review follows its game's main line.

use oware_record::GameTree;

use super::*;

fn entry(moves: &str) -> Entry {
    let tree = GameTree::new(Game::default().followed_by(moves).unwrap());
    Entry::new("abc".into(), Origin::Study, tree, 0)
}

fn reviewed(moves: &str) -> Entry {
    let mut entry = entry(moves);
    entry.review =
        Some(StoredReview { moves: moves.into(), verdicts: "[]".into(), digest: "d".into() });
    entry
}

#[test]
fn it_is_stored_only_when_there_is_one() {
    assert!(!entry("Ff").encode().contains("review"));
    assert_eq!(Entry::decode("abc", &reviewed("Ff").encode()), Some(reviewed("Ff")));
}

#[test]
fn it_survives_a_merge_either_way_unless_the_main_line_changes() {
    for (moves, digest) in [("", "d"), ("C", "")] {
        let [here, there] = [(); 2].map(|()| Library::default());
        here.save(&mut played("abc", "Ff"), 1);
        there.restore(&here.backup());
        here.edit("abc", |it| it.review = reviewed("Ff").review);
        there.edit("abc", |it| {
            play(it, moves);
            comment(it, "Apart");
        });
        here.restore(&there.backup());
        there.restore(&here.backup());
        for library in [here, there] {
            assert_eq!(library.catalogue().listed().next().unwrap().digest(), digest);
            assert_eq!(library.get("abc").clashes(), []);
        }
    }
}

#[test]
fn an_edit_drops_it_only_if_it_changes_the_main_line() {
    let mut entry = reviewed("Ff");
    entry.tree.notes_mut(entry.tree.end()).comment = "Solid".into();
    entry.stamp(1);
    assert!(entry.review.is_some());
    entry.tree.delete(entry.tree.end());
    entry.stamp(1);
    assert_eq!(entry.review, None);
}

#[test]
fn it_does_not_stand_in_the_way_of_undoing_an_import_even_twice() {
    let library = Library::default();
    let undo = now(apply(&library, vec![Change::TakeIn(entry("Ff"))])).remove(0).undo.unwrap();
    library.edit("abc", |it| it.review = reviewed("Ff").review);
    let applied = [undo.clone(), undo].map(|undo| library.change(Change::Undo(undo)));
    assert_eq!(applied, [Applied::Changed, Applied::Unchanged]);
    assert!(library.ids(Filter::All, "").is_empty());
}
