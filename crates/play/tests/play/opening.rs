//! Addresses, both ways.

use oware_link::club::Ticket;
use oware_link::{LinkError, Route};
use oware_play::{Event, Message, Setup, address, next_round, open, wanted_id};

use crate::{Screen, device};

#[test]
fn a_game_and_its_players_survive_their_address() {
    let start = "fen=0-0-2-7-7-0-0-2-8-8-7-7-0-0-N&rules=ouril&ending=repetition&moves=bCd";
    for players in [
        "level=7&side=north&minutes=5&increment=3",
        "opponent=human&south=Ama&north=K%C3%B6fi&help=off",
        "opponent=link",
    ] {
        let first = Screen::at(&format!("#/play?{start}&{players}")).entry;
        let second = Screen::at(&address(&first).href()).entry;
        assert_eq!((first.game(), Setup::again(&first)), (second.game(), Setup::again(&second)));
    }
}

#[test]
fn a_bad_link_names_its_fault_over_the_game_in_progress() {
    let mut current = Screen::at("#/play?opponent=human");
    current.play("F");
    for (query, name) in [
        ("level=11", "level"),
        ("opponent=human&help=x", "help"),
        ("opponent=link&moves=Ff&log=0-0-F_", "log"),
    ] {
        let route = Route::parse(&format!("#/play?{query}&game=another"));
        assert_eq!(wanted_id(&route, Some("first".into())).as_deref(), Some("first"));
        let opened = open(&route, Some(current.entry.clone()), device("second"));
        assert_eq!(opened.entry, current.entry);
        assert!(
            matches!(opened.news, Some(Event::BadLink(LinkError::Value { name: it, .. })) if it == name)
        );
    }
    assert_eq!(Screen::at("#/play?game=gone").message(), Message::BadLink(LinkError::NoSuchGame));
}

#[test]
fn only_a_tournaments_board_keeps_its_id_through_every_round() {
    assert_eq!(Screen::at("#/play?opponent=human&game=another").entry.id, "first");
    let longest =
        Ticket { tournament: 9_999_999_999_999, round: 255, players: [254, 255], game: 9 };
    let mut screen = Screen::at(&format!("#/play?opponent=human&rules=nam-nam&game={longest}"));
    while let Some(pit) = screen.entry.game().legal_moves().into_iter().next() {
        screen.play(&pit.to_string());
    }
    let second = Screen::at(&address(&next_round(&screen.entry, 0).unwrap()).href()).entry;
    assert_eq!(Ticket::parse(&second.facts.round.unwrap().first), Some(longest));
}
