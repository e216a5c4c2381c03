use oware_rules::{Game, Pit, Side};

use super::games::{self, SavedGame};
use super::*;
use crate::state::settings::Settings;

fn after_move(mut saved: SavedGame, column: usize) -> SavedGame {
    saved.game.play(Pit::new(saved.game.position().turn(), column)).unwrap();
    saved
}

fn new_game() -> SavedGame {
    SavedGame::new(Game::default(), Settings::default().seating)
}

#[test]
fn version_1_fixtures_open_whole() {
    let settings = include_str!("../../../tests/fixtures/v1/settings.json").trim();
    assert_eq!(encode(&decode::<Settings>(settings).unwrap()), settings);
    let game = include_str!("../../../tests/fixtures/v1/game.json").trim();
    let saved: SavedGame = decode(game).unwrap();
    assert_eq!(saved.game.outcome().unwrap().winner, Some(Side::South));
    assert_eq!(encode(&saved), game);
}

#[test]
fn unreadable_and_newer_data_is_set_aside() {
    for (number, old) in
        (1..).zip(["{broken", r#"{"version":2,"data":{}}"#, r#"{"version":1,"data":{"pace":"x"}}"#])
    {
        try_write("settings", old).unwrap();
        assert_eq!(load_single::<Settings>(), Settings::default());
        assert_eq!(read("settings").unwrap(), old, "reading changes nothing");
        save_single(&Settings::default()).unwrap();
        assert_eq!(read(&format!("aside.settings.{number}")).unwrap(), old);
    }
    assert!(health().found_unreadable);
}

#[test]
fn unreadable_data_stays_put_when_there_is_no_room_to_set_it_aside() {
    let old = "x".repeat(600);
    try_write("settings", &old).unwrap();
    games::limit_memory_to(1000);
    for _ in 0..2 {
        assert_eq!(save_single(&Settings::default()), Err(SaveError::Full));
        assert_eq!(backend::read_stored("settings").unwrap(), old);
    }
}

#[test]
fn a_game_that_does_not_fit_is_held_until_there_is_room() {
    games::limit_memory_to(10);
    let mut saved = after_move(new_game(), 0);
    assert_eq!(games::save(&mut saved, 0, 0), Err(SaveError::Full));
    assert_eq!(health().not_saving, Some(SaveError::Full));
    assert_eq!(games::load(&saved.id).as_ref(), Some(&saved));
    games::limit_memory_to(usize::MAX);
    assert_eq!(games::save(&mut saved, 0, 0), Ok(()));
    assert_eq!((health().not_saving, games::ids().len()), (None, 1));
}

#[test]
fn two_tabs_on_one_game_keep_both_continuations() {
    let mut shared = after_move(new_game(), 0);
    games::save(&mut shared, 0, 0).unwrap();
    let (mut first, mut second) = (after_move(shared.clone(), 1), after_move(shared, 2));
    games::save(&mut first, 0, 0).unwrap();
    games::save(&mut second, 0, 0).unwrap();
    assert_ne!(first.id, second.id);
    assert_eq!((games::load(&first.id), games::load(&second.id)), (Some(first), Some(second)));
}

#[test]
fn making_room_saves_what_was_held_but_never_over_unreadable_data() {
    try_write("settings", "{broken").unwrap();
    games::limit_memory_to(10);
    let mut saved = after_move(new_game(), 0);
    games::save(&mut saved, 0, 0).unwrap_err();
    save_single(&Settings::default()).unwrap_err();
    games::limit_memory_to(usize::MAX);
    retry_held();
    assert_eq!(backend::read_stored(&games::key(&saved.id)), Some(encode(&saved)));
    assert_eq!(backend::read_stored("settings").unwrap(), "{broken");
}
