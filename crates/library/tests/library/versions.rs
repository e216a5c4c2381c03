//! A game is never lost, and never doubled.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Saves `before` in a backup, edits the game, and restores the backup twice.
fn restored_after(before: impl Fn(&mut Entry), edit: impl Fn(&mut Entry)) -> Entry {
    let (library, mut entry) = (Library::default(), played("abc", "FfCb"));
    before(&mut entry);
    library.save(&mut entry, 1, 10);
    let backup = entry.clone();
    edit(&mut entry);
    library.save(&mut entry, 1, 20);
    library.change(Change::TakeIn(backup.clone()));
    assert_eq!(library.change(Change::TakeIn(backup)), Applied::Unchanged);
    assert_eq!(library.ids(Filter::All, ""), ["abc"]);
    library.get("abc")
}

#[test]
fn a_restored_backup_merges_with_the_game_as_it_is_now() {
    let entry = restored_after(|it| comment(it, "Bold"), |it| comment(it, "Rash"));
    assert_eq!(entry.tree.notes(entry.tree.end()).comment, "Rash\nBold");

    let side_line =
        |it: &mut Entry| it.tree.add(it.tree.main_line()[2], Pit::new(Side::South, 0)).unwrap();
    let delete = |it: &mut Entry| {
        let node = side_line(it);
        it.tree.delete(node);
    };
    assert!(restored_after(|it| _ = side_line(it), delete).tree.is_annotated());

    let entry = restored_after(|it| tell(it, Event::Undo), |it| tell(it, Event::Redo));
    assert_eq!(moves_text(&entry), "1. F f 2. C b *");
}

#[test]
fn an_exported_game_is_already_here_and_brings_its_new_notes() {
    let (library, mut entry) = (Library::default(), played("abc", "FfCb"));
    library.save(&mut entry, 1, 10);
    let fallbacks = [("Date", "day 1".to_owned()), ("North", "Computer".to_owned())];
    let file = entry.to_document(&fallbacks).to_ogn();
    let from_format_1 = file.replace("[OwareId \"abc\"]\n", "");
    assert_ne!(from_format_1, file);
    assert_eq!(library.import(&format!("{file}\n{from_format_1}")), [Applied::Unchanged; 2]);
    assert_eq!(library.import(&file.replace("2. C", "2. C {Bold}")), [Applied::Changed]);
    let held = library.get("abc");
    assert_eq!((&held.facts, &held.session), (&entry.facts, &entry.session));
    assert!(held.tree.is_annotated());
    assert_eq!(library.import(&from_format_1.replace("day 1", "day 2")), [Applied::Added]);
}

#[test]
fn a_record_with_no_id_is_known_by_its_moves_and_tags() {
    let library = Library::default();
    let file = "[Round \"1\"]\n[Event \"Cup\"]\n1. F f *\n\n[Round \"2\"]\n1. F f *\n";
    assert_eq!(library.import(file), [Applied::Added; 2]);
    assert_eq!(library.import("[Event \"Cup\"]\n[Round \"1\"]\nF {Bold} f"), [Applied::Changed]);
    assert_eq!(library.import(file), [Applied::Unchanged; 2]);
}

#[test]
fn another_game_with_the_same_id_is_kept_apart() {
    let library = Library::default();
    library.save(&mut played("abc", "Ff"), 1, 10);
    let other = "[OwareId \"abc\"]\n[FEN \"1-0-0-0-0-0-1-0-0-0-0-0-23-23-S\"]\n1. A *";
    assert_eq!(
        [library.import(other), library.import(other)],
        [[Applied::Added], [Applied::Unchanged]]
    );
    assert_eq!(
        (library.ids(Filter::All, "").len(), moves_text(&library.get("abc"))),
        (2, "1. F f *".into())
    );
}

#[test]
fn two_tabs_that_move_at_once_keep_one_game_with_both_moves() {
    let (library, mut first) = (Library::default(), played("abc", "Ff"));
    library.save(&mut first, 1, 10);
    let mut second = first.clone();
    play(&mut first, "A");
    play(&mut second, "C");
    library.save(&mut first, 1, 20);
    library.save(&mut second, 2, 30);
    assert_eq!(moves_text(&second), "1. F f 2. C (2. A) *");
}

#[test]
fn a_late_copy_of_an_edit_does_not_bring_back_what_was_undone_since() {
    let (library, mut entry) = (Library::default(), played("abc", "FfCb"));
    entry.stamp(1, 10);
    let late = entry.clone();
    tell(&mut entry, Event::Undo);
    library.save(&mut entry, 1, 20);
    assert_eq!(library.change(Change::Save(late)), Applied::Unchanged);
}

#[test]
fn what_cannot_be_read_is_set_aside_before_its_key_is_used() {
    let library = Library::default();
    library.0.texts.borrow_mut().insert("game.abc".into(), r#"{"version":3,"data":{}}"#.into());
    library.save(&mut played("abc", "Ff"), 1, 10);
    let texts = library.0.texts.borrow();
    let aside: Vec<_> = texts.iter().filter(|(key, _)| key.starts_with("aside.game.abc")).collect();
    assert_eq!(aside[0].1, r#"{"version":3,"data":{}}"#);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 128, ..ProptestConfig::default() })]

    /// Three tabs edit without hearing of one another, and old copies keep being restored.
    #[test]
    fn no_order_of_saves_loses_a_comment_or_doubles_the_game(
        actions in prop::collection::vec((0..3usize, 0..6u8, 0..6usize), 1..40),
    ) {
        let (library, mut first) = (Library::default(), played("abc", "Ff"));
        library.save(&mut first, 9, 0);
        let (mut tabs, mut copies, mut comments) = ([first.clone(), first.clone(), first.clone()], vec![first], Vec::new());
        for (time, (tab, kind, choice)) in (1..).zip(actions) {
            let entry = &mut tabs[tab];
            match kind {
                0 => tell(entry, Event::Undo),
                1 => {
                    comments.push(format!("<{time}>"));
                    entry.tree.notes_mut(entry.tree.end()).comment += &format!("<{time}>");
                }
                2 => _ = library.change(Change::TakeIn(copies[choice % copies.len()].clone())),
                _ => tell(entry, Event::Move(Pit::new(entry.game().position().turn(), choice))),
            }
            library.save(entry, tab as u32 + 1, time);
            copies.push(entry.clone());
        }
        prop_assert_eq!(library.catalogue().all().count(), 1);
        let stored = library.get("abc").encode();
        prop_assert!(comments.iter().all(|comment| stored.contains(comment)));
    }
}
