//! The list, its search, the results and the bin.

use super::*;

#[test]
fn a_search_ignores_case_accents_and_apostrophes_and_sees_only_what_is_shown() {
    let library = Library::default();
    let names = ["Élodie", "N’Guessan", "Ɔpɔku", "Ама"];
    let games =
        names.map(|name| format!("[South \"{name}\"]\n[Annotator \"Hidden\"]\n1. F f *\n\n"));
    library.import(&games.concat());
    for (search, name) in [
        ("elodie", 0),
        ("E\u{301}LO", 0),
        ("N'G", 1),
        ("nguessan", 1),
        ("n guessan", 1),
        ("ɔp", 2),
        ("opoku", 2),
        ("ама", 3),
    ] {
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
    for mut entry in [waiting, new, old, played("blank", "")] {
        library.save(&mut entry, 1);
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
        library.save(&mut entry, 1);
    }
    assert_eq!(library.catalogue().results()[2], [1, 0, 1]);
    library.change(Change::Bin("won".into(), Some(1)));
    assert_eq!(library.catalogue().results()[2], [0, 0, 1]);
}

#[test]
fn only_a_game_in_the_bin_can_be_erased() {
    let library = Library::default();
    ["a", "b"].into_iter().for_each(|id| library.save(&mut played(id, "Ff"), 1));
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
    library.save(&mut entry, 1);
    let ids = library.ids(Filter::All, "");
    assert_eq!((ids.len(), ids[0].as_str()), (1200, "g7"));
}

#[test]
fn imports_are_listed_by_the_date_played() {
    let library = Library::default();
    let dates = ["2019.05.01", "2024.03.17", "1955.??.??", "02/01/2021"];
    library.import(&dates.map(|date| format!("[Date \"{date}\"]\n1. F f *\n\n")).concat());
    let date = |id: &String| library.get(id).facts.tag("Date").unwrap().to_owned();
    let listed: Vec<String> = library.ids(Filter::All, "").iter().map(date).collect();
    assert_eq!(listed, [1, 3, 0, 2].map(|index| dates[index]));
}

#[test]
fn a_game_between_two_players_is_in_both_lists_and_stored_once() {
    let library = Library::default();
    for (id, owners) in [("first", vec![0]), ("second", vec![7]), ("both", vec![7, 0])] {
        let mut entry = played(id, "Ff");
        entry.facts.owners = owners;
        library.save(&mut entry, 1);
    }
    let list = |player| {
        let catalogue = now(Catalogue::read(&library, player));
        let mut ids: Vec<&str> = catalogue.listed().map(Summary::id).collect();
        ids.sort();
        ids.join(" ")
    };
    assert_eq!([0, 7, 9].map(list), ["both first", "both second", ""]);

    let document = oware_record::read_text(&library.export("first"), Default::default()).next();
    let mut file = Entry::from_document(document.unwrap().unwrap(), 5);
    file.bringer = Some(9);
    assert_eq!(library.change(Change::TakeIn(file)), Applied::Added);
    ["both", "second"]
        .into_iter()
        .for_each(|id| _ = library.change(Change::Own(id.into(), 7, false)));
    assert_eq!([0, 7, 9].map(list), ["both first", "second", "first"]);
    assert_eq!(now(library.count(GAME_KEY)), 3);
}

#[test]
fn a_match_is_listed_as_its_latest_round() {
    let library = Library::default();
    for number in 1..=3 {
        let mut entry = played(&format!("r{number}"), "Ff");
        let round = oware_rules::Round { length: Default::default(), number, seeds: [0; 2] };
        entry.facts.round = Some(MatchRound { round, first: "r1".into() });
        library.save(&mut entry, 1);
    }
    assert_eq!(
        (library.ids(Filter::All, ""), library.catalogue().rounds().count()),
        (vec!["r3".into()], 3)
    );
}

#[test]
fn a_search_finds_any_part_of_a_name_and_nothing_outside_the_names() {
    let name = "abcdefghijklmnopqrstu";
    for length in 1..=name.len() {
        let (library, mut entry) = (Library::default(), played("xyz", "F"));
        entry.facts.players[0] = name[..length].to_uppercase();
        entry.facts.collection = "w".into();
        library.save(&mut entry, 1);
        for start in 0..length {
            assert_eq!(library.ids(Filter::All, &name[start..length]), ["xyz"]);
        }
        for absent in ["xyz", "w", "ba", &format!("{}v", &name[..length])] {
            assert!(library.ids(Filter::All, absent).is_empty(), "{absent}");
        }
    }
}
