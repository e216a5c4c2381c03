//! The list, its search, the results and the bin.

use super::*;

#[test]
fn a_search_ignores_case_accents_and_apostrophes_and_sees_only_what_is_shown() {
    let library = Library::default();
    let names = ["Élodie", "N’Guessan", "Ɔpɔku", "Ама"];
    let games =
        names.map(|name| format!("[South \"{name}\"]\n[Annotator \"Hidden\"]\n1. F f *\n\n"));
    library.import(&games.concat());
    for (search, name) in
        [("elodie", 0), ("E\u{301}LO", 0), ("N'G", 1), ("ɔp", 2), ("opoku", 2), ("ама", 3)]
    {
        let found = library.ids(Filter::All, search);
        let found: Vec<_> =
            found.iter().map(|id| library.get(id).facts.players[0].clone()).collect();
        assert_eq!(found, [names[name]], "{search}");
    }
    assert!(library.ids(Filter::All, "hidden").is_empty());
}

#[test]
fn games_that_wait_for_the_player_come_first_and_notes_change_no_date() {
    let library = Library::default();
    let by_link = Session::against(Seat::Elsewhere, Side::North);
    let waiting =
        Entry::to_play("waiting".into(), by_link, Game::default().followed_by("F").unwrap(), 0);
    let (mut old, mut new) = (played("old", "Ff"), played("new", ""));
    new.handle(Event::Resign(Side::South), Moment::at(50));
    comment(&mut old, "Noted long after");
    for (mut entry, time) in [(waiting, 0), (new, 50), (old, 90), (played("blank", ""), 99)] {
        library.save(&mut entry, 1, time);
    }
    assert_eq!(library.ids(Filter::All, ""), ["waiting", "new", "old"]);
    assert_eq!(library.ids(Filter::Finished, ""), ["new"]);
    assert_eq!(library.ids(Filter::Unfinished, ""), ["waiting", "old"]);
}

#[test]
fn results_count_only_games_played_from_the_first_move() {
    let library = Library::default();
    let given = Game::default().followed_by("Ff").unwrap();
    let given = Entry::to_play("given".into(), played("", "").session, given, 0);
    for (mut entry, loser) in [
        (given, Side::North),
        (played("won", "F"), Side::North),
        (played("lost", "F"), Side::South),
    ] {
        tell(&mut entry, Event::Resign(loser));
        library.save(&mut entry, 1, 1);
    }
    assert_eq!(library.catalogue().results()[2], [1, 0, 1]);
    library.change(Change::Bin("won".into(), Some(1)));
    assert_eq!(library.catalogue().results()[2], [0, 0, 1]);
}

#[test]
fn only_a_game_in_the_bin_can_be_erased() {
    let library = Library::default();
    ["a", "b"].into_iter().for_each(|id| library.save(&mut played(id, "Ff"), 1, 1));
    library.change(Change::Erase("a".into()));
    ["a", "b"].into_iter().for_each(|id| _ = library.change(Change::Bin(id.into(), Some(7))));
    assert_eq!((library.ids(Filter::All, "").len(), library.ids(Filter::Bin, "").len()), (0, 2));
    library.change(Change::Bin("a".into(), None));
    library.change(Change::Erase("b".into()));
    let ids: Vec<String> = library.catalogue().all().map(|game| game.id().into()).collect();
    assert_eq!((ids, library.ids(Filter::All, "")), (vec!["a".to_owned()], vec!["a".to_owned()]));
}

#[test]
fn a_game_keeps_one_line_however_many_pages_there_are() {
    let library = Library::default();
    let games = (0..1200).map(|number| Change::TakeIn(played(&format!("g{number}"), "F")));
    now(apply(&library, games.collect()));
    let mut entry = library.get("g7");
    entry.handle(Event::Resign(Side::South), Moment::at(2));
    library.save(&mut entry, 1, 2);
    let ids = library.ids(Filter::All, "");
    assert_eq!((ids.len(), ids[0].as_str()), (1200, "g7"));
}

#[test]
fn discarded_games_lose_their_summaries_and_the_others_keep_theirs() {
    let library = Library::default();
    ["a", "b"].into_iter().for_each(|id| library.save(&mut played(id, "Ff"), 1, 1));
    discard(&library, &["a".into()]).unwrap();
    now(drop_summaries(&library, &["a".into(), "b".into()]));
    assert_eq!(library.ids(Filter::All, ""), ["b"]);
}
