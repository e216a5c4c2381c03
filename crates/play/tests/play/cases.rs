//! Stars, clocks, tips and offers, one case at a time.

use oware_library::{Help, Opponent};
use oware_play::{
    Action, Effect, Event, Message, Opened, Preferences, Question, Reward, Seating, Setup,
};
use oware_protocol::Chances;
use oware_rules::Side::{North, South};
use oware_rules::{Ending, Game, MoveError};
use oware_tactics::Topic;

use crate::{Screen, pit};

/// North wins it 27–5.
const WHOLE_GAME: &str = "BbCaAbFaBbCdAcDdFbEaBbAfCeEdFbBfFaDdAfBaFcCbFcDfFeCdEaBf";

fn with(preferences: Preferences, mut screen: Screen) -> Screen {
    screen.send(Event::Preferences(preferences));
    screen
}

fn won() -> Screen {
    let mut screen = Screen::at("#/play?level=3&side=north");
    screen.play(WHOLE_GAME);
    screen
}

#[test]
fn undo_and_redo_keep_a_star_and_playing_on_from_there_does_not() {
    let mut screen = won();
    for action in [Action::Undo, Action::Undo, Action::Redo, Action::Redo] {
        screen.press(action);
    }
    assert_eq!(Reward::of(&screen.entry), Some(Reward::Star));
    screen.press(Action::Undo);
    screen.play("f");
    assert_eq!(Reward::of(&screen.entry), Some(Reward::Helped(Help::Undo)));
}

#[test]
fn a_star_lost_to_the_coach_names_the_coach() {
    let mut screen = Screen::at("#/play?level=3&side=north");
    for letter in WHOLE_GAME.chars() {
        for coach in [true, false] {
            screen.send(Event::Preferences(Preferences { coach, ..Preferences::default() }));
        }
        screen.play(&letter.to_string());
    }
    assert_eq!(Reward::of(&screen.entry), Some(Reward::Helped(Help::Coach)));
}

#[test]
fn a_result_is_told_once_and_only_when_the_seeds_have_settled() {
    let mut screen = Screen::at("#/play?opponent=human");
    screen.play(&WHOLE_GAME[..55]);
    assert!(!screen.send(Event::Pick(pit('f'))).contains(&Effect::ShowResult));
    for event in
        [Event::SeedsRested, Event::Look(3), Event::SeedsRested, Event::Flip, Event::Changed]
    {
        screen.send(event);
    }
    assert_eq!([Effect::Ended, Effect::ShowResult].map(|it| screen.count(&it)), [1, 1]);
}

#[test]
fn an_engine_that_fails_or_never_comes_does_not_lose_on_time() {
    for fails in [true, false] {
        let mut screen = Screen::at("#/play?level=3&minutes=1");
        screen.play("F");
        screen.pass(10);
        fails.then(|| screen.send(Event::EngineFailed));
        screen.pass(600);
        assert!(screen.entry.session.is_paused(screen.entry.game()));
        screen.press(Action::RetryEngine);
        screen.play("f");
        let clock = screen.entry.session.clock().unwrap();
        assert_eq!((screen.moves(), clock.running_for()), ("Ff".into(), Some(South)));
    }
}

#[test]
fn a_player_is_warned_once_and_then_loses_on_time() {
    let mut screen = Screen::at("#/play?opponent=human&minutes=1");
    screen.play("F");
    let warnings = [39, 1, 19].map(|seconds| {
        screen.pass(seconds);
        screen.count(&Effect::ShortOfTime(North))
    });
    assert_eq!((warnings, screen.entry.game().ending()), ([0, 1, 1], None));
    screen.pass(1);
    assert_eq!(screen.entry.game().ending(), Some(Ending::Time));
}

#[test]
fn a_tip_is_shown_over_a_proven_win_and_is_seen_only_once_it_shows() {
    let game = Game::new("3-5-0-2-4-1-4-1-2-5-6-5-5-5-S".parse().unwrap(), Default::default());
    let setup = Setup::new(game, Seating { opponent: Opponent::Computer(1), side: South });
    let entry = Setup { is_gentle: true, ..setup }.entry("id".into(), 0);
    let opened = Opened { entry, is_linked: false, news: Some(Event::EngineFailed) };
    let mut screen = with(
        Preferences { tips: true, ..Preferences::default() },
        Screen::showing(opened, Preferences::default()),
    );
    assert_eq!(screen.count(&Effect::TipSeen(Topic::Capture)), 0);
    screen.press(Action::RetryEngine);
    screen.send(Event::Evaluated(crate::verdict(screen.entry.game(), Chances::WON)));
    assert!(matches!(screen.message(), Message::Tip(tip) if tip.topic == Topic::Capture));
    assert_eq!(screen.count(&Effect::TipSeen(Topic::Capture)), 1);
}

#[test]
fn two_people_with_a_clock_get_no_hint_and_undo_only_by_consent() {
    for (query, is_free) in
        [("", true), ("&minutes=5", false), ("&minutes=5&help=on", true), ("&help=off", false)]
    {
        let mut screen = Screen::at(&format!("#/play?opponent=human{query}"));
        screen.play("Ff");
        screen.press(Action::Hint);
        assert_eq!(screen.search.is_some(), is_free, "{query}");
        screen.press(Action::Undo);
        assert_eq!(screen.sitting.question(), (!is_free).then_some(Question::Undo(North)));
        screen.send(Event::Agree);
        assert_eq!(screen.moves(), "F");
    }
}

#[test]
fn the_two_players_of_a_match_keep_their_ends_of_the_device() {
    let mut screen = Screen::at("#/play?opponent=human&south=Ama&north=Kofi");
    screen.play(WHOLE_GAME);
    let second = Setup::rematch(&screen.entry).entry("second".into(), 0);
    assert_eq!((second.facts.player(second.near), second.facts.wins_before), (Some("Ama"), [1, 0]));
    for (names, wins) in [(["Ama", "Kofi"], [0, 1]), (["Kofi", "Ama"], [1, 0])] {
        let setup = Setup::new(Game::default(), Seating { opponent: Opponent::Human, side: South });
        let third = Setup { names: names.map(String::from), ..setup }
            .after(&second, true)
            .entry("third".into(), 0);
        assert_eq!((third.facts.player(third.near), third.facts.wins_before), (Some("Ama"), wins));
    }
}

#[test]
fn a_move_waits_to_be_confirmed_if_the_player_wants_that() {
    let preferences = Preferences { confirms_moves: true, ..Preferences::default() };
    let mut screen = with(preferences, Screen::at("#/play?opponent=human"));
    screen.play("AF");
    assert_eq!((screen.moves(), screen.message()), (String::new(), Message::Chosen(pit('F'))));
    screen.play("Ff");
    screen.press(Action::Confirm);
    assert_eq!(screen.moves(), "Ff");
}

#[test]
fn looking_back_changes_nothing_and_a_tap_or_a_reply_returns() {
    let mut screen = Screen::at("#/play?level=2");
    screen.play("FfC");
    let before = screen.entry.clone();
    screen.send(Event::Look(1));
    assert_eq!((screen.sitting.on_board(&screen.entry).moves().len(), &screen.entry), (1, &before));
    screen.play("b");
    assert_eq!(&screen.sitting.on_board(&screen.entry), screen.entry.game());
    screen.send(Event::Look(0));
    screen.send(Event::Pick(pit('A')));
    assert_eq!(
        (screen.moves(), screen.sitting.on_board(&screen.entry).moves().len()),
        ("FfCb".into(), 4)
    );
}

#[test]
fn the_computer_agrees_to_count_only_when_playing_on_gains_it_nothing() {
    let (level, ahead, behind) = (
        "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S",
        "2-0-0-0-0-0-1-0-0-0-0-0-23-22-S",
        "1-0-0-0-0-0-2-0-0-0-0-0-22-23-S",
    );
    for (fen, players_chances, agrees) in [
        (level, Chances::DRAWN, true),
        (level, Chances::WON, true),
        (level, Chances::LOST, false),
        (ahead, Chances::WON, true),
        (ahead, Chances::DRAWN, false),
        (behind, Chances::LOST, true),
    ] {
        let mut screen = Screen::at(&format!("#/play?level=5&fen={fen}"));
        screen.send(Event::Ask(Some(Question::Count(South))));
        screen.send(Event::Agree);
        screen.evaluate(players_chances);
        assert_eq!(screen.entry.game().is_over(), agrees, "{fen} {players_chances:?}");
    }
}

#[test]
fn each_tradition_explains_its_own_surprises_and_refusals() {
    let at = |rules: &str, moves: &str| {
        Screen::at(&format!(
            "#/play?opponent=human&fen=0-0-4-0-0-2-1-1-0-0-0-0-19-21-S&rules={rules}&moves={moves}"
        ))
    };
    assert!(matches!(at("abapa", "F").message(), Message::Slam(it) if it.slam_cancelled));
    assert!(matches!(at("ouril", "FC").message(), Message::Slam(it) if it.moves_again()));
    assert_eq!(at("slam-captures", "").message(), Message::Tradition);
    assert_eq!(at("abapa", "").message(), Message::FirstMove);
    let mut forbidden = at("slam-forbidden", "");
    assert_eq!(forbidden.message(), Message::SlamForbidden(pit('F')));
    forbidden.play("F");
    assert_eq!(forbidden.message(), Message::Refused(pit('F'), MoveError::GrandSlam));
}
