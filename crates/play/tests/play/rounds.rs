//! Matches of Nam-Nam.

use oware_library::{Entry, Standing};
use oware_link::Route;
use oware_play::{
    Event, Message, Opened, Preferences, Setup, address, friends_address, match_score, next_round,
    open,
};
use oware_rules::{MatchLength, Round, Side};
use oware_tactics::Topic;

use crate::{Screen, device};

/// South wins it 28–20.
const FIRST: &str = "CaDaEcBdAbBaFaEcFbCfBaF";
/// From the start that follows it, North wins 32–16.
const SECOND: &str = "daeCcAdae";

fn showing(entry: Entry) -> Screen {
    Screen::showing(Opened { entry, is_linked: false, news: None }, Preferences::default())
}

fn after_first_round(query: &str) -> Screen {
    let mut screen = Screen::at(&format!("#/play?rules=nam-nam&{query}"));
    screen.play(FIRST);
    screen
}

#[test]
fn the_most_seeds_over_two_rounds_wins_and_a_rematch_starts_afresh() {
    let first = after_first_round("opponent=human&minutes=5").entry;
    assert_eq!((Standing::of(&first), match_score(&first)), (Standing::Unfinished, Some([0, 0])));
    let mut second = showing(next_round(&first, 0).unwrap());
    assert_eq!(second.entry.game().start().to_string(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-7");
    assert_eq!((second.entry.facts.help.len(), second.entry.session.clock().is_some()), (0, true));
    second.play(SECOND);
    let last = &second.entry;
    assert_eq!((last.match_seeds(), match_score(last)), (Some([44, 52]), Some([0, 1])));
    assert!(next_round(last, 0).is_none());
    let rematch = Setup::rematch(last).entry("again".into(), 0);
    let place = rematch.facts.round.clone().unwrap();
    assert!(rematch.game().start().is_usual_start() && rematch.game().tradition().is_nam_nam());
    assert_eq!(
        (place.round, place.first.as_str()),
        (Round::first(MatchLength::TwoRounds), "again")
    );
}

#[test]
fn the_computer_plays_its_own_pits_in_either_row_and_a_long_match_goes_on() {
    let first = after_first_round("level=3&match=ten-pits").entry;
    let mut second = showing(next_round(&first, 0).unwrap());
    second.play(SECOND);
    let third = next_round(&second.entry, 0).unwrap();
    let place = third.facts.round.clone().unwrap();
    assert_eq!((place.round.number, place.round.seeds, place.first), (3, [44, 52], first.id));
    assert_eq!(
        (third.game().start().pit_count(Side::South), third.game().start().turn()),
        (4, Side::South)
    );
    let elsewhere = open(&address(&third), None, device("other")).entry;
    assert_eq!(elsewhere.facts.round.unwrap().round, place.round);
}

#[test]
fn two_friends_by_link_come_to_the_same_next_round() {
    let address = format!("#/play?rules=nam-nam&opponent=link&side=south&game=abc&moves={FIRST}");
    let ours = open(&Route::parse(&address), None, device("ours")).entry;
    let theirs = open(&friends_address(&ours), None, device("theirs")).entry;
    let [ours, theirs] = [ours, theirs].map(|entry| next_round(&entry, 0).unwrap());
    assert_eq!((&ours.id, ours.session.own_side()), (&theirs.id, Some(Side::South)));
    let mut theirs = showing(theirs);
    theirs.play(&SECOND[..1]);
    for stored in [Some(ours.clone()), None] {
        let heard = Screen::showing(
            open(&friends_address(&theirs.entry), stored, device("new")),
            Preferences::default(),
        );
        assert_eq!((heard.moves(), &heard.entry.facts.round), (theirs.moves(), &ours.facts.round));
    }
}

#[test]
fn a_first_game_explains_the_relay_against_any_level_and_only_once() {
    let mut screen = Screen::at("#/play?rules=nam-nam&level=5");
    screen.send(Event::Preferences(Preferences { tips: true, ..Preferences::default() }));
    screen.play("C");
    assert!(matches!(screen.message(), Message::Tip(tip) if tip.topic == Topic::Relay));
    screen.play(&FIRST[1..]);
    assert_eq!(screen.count(&oware_play::Effect::TipSeen(Topic::Relay)), 1);
}

#[test]
fn a_round_keeps_its_place_through_a_record() {
    let second =
        next_round(&after_first_round("opponent=human&match=twelve-pits").entry, 0).unwrap();
    let text = second.to_document(&[]).to_ogn();
    let read = oware_record::read_text(&text, Default::default()).next().unwrap().unwrap();
    let imported = Entry::from_document(read, 0);
    assert_eq!((imported.facts.round, imported.facts.tags), (second.facts.round, Vec::new()));
}

#[test]
fn the_computer_opens_a_round_only_once_the_pits_are_refilled() {
    let mut screen = after_first_round("level=3");
    screen.entry = next_round(&screen.entry, 0).unwrap();
    screen.wait = None;
    screen.sitting.switch_to(&screen.entry);
    screen.send(Event::Opened);
    screen.send(Event::Replied(crate::pit('d')));
    assert_eq!(screen.wait, None);
    screen.send(Event::SeedsRested);
    screen.send(Event::Waited);
    assert_eq!(screen.moves(), "d");
}
