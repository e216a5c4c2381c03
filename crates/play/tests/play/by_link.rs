//! Two friends who send each other links.

use oware_library::Entry;
use oware_link::Route;
use oware_play::{Action, Event, Message, Preferences, Question, friends_address, open};
use oware_rules::Side::{North, South};
use oware_rules::{Ending, Stop};
use oware_session::{Offer, Request};

use crate::{Screen, device, pit};

impl Screen {
    pub fn link(&mut self) -> String {
        self.press(Action::Send);
        friends_address(&self.entry).href()
    }

    /// The game goes through storage, as it does when a link opens a new page.
    pub fn open(&mut self, link: &str) {
        let stored = Entry::decode(&self.entry.id, &self.entry.encode());
        *self = Screen::showing(
            open(&Route::parse(link), stored, device("other")),
            Preferences::default(),
        );
    }

    fn agree(&mut self, question: Question) {
        self.send(Event::Ask(Some(question)));
        self.send(Event::Agree);
    }
}

/// They have exchanged `F f`.
pub fn friends() -> (Screen, Screen) {
    let mut south = Screen::at("#/play?opponent=link");
    south.play("F");
    let mut north = Screen::at(&south.link());
    north.play("f");
    south.open(&north.link());
    (south, north)
}

#[test]
fn a_plain_game_has_only_its_moves_in_its_link() {
    assert_eq!(friends().1.link(), "#/play?moves=Ff&side=south&opponent=link&game=first");
}

#[test]
fn a_friends_pits_cannot_be_played() {
    let (_, mut north) = friends();
    north.send(Event::Pick(pit('A')));
    assert_eq!((north.moves(), north.message()), ("Ff".into(), Message::NotYourTurn));
}

#[test]
fn an_old_link_or_ones_own_changes_nothing() {
    let (mut south, mut north) = friends();
    south.play("C");
    for link in [north.link(), south.link()] {
        south.open(&link);
        assert_eq!((south.moves(), south.message()), ("FfC".into(), Message::SendLink));
    }
}

#[test]
fn a_move_is_taken_back_freely_until_it_is_sent_and_then_by_consent() {
    let (mut south, mut north) = friends();
    south.play("A");
    south.press(Action::Undo);
    south.play("C");
    let before = south.link();
    north.open(&before);
    south.press(Action::Undo);
    assert_eq!(south.moves(), "FfC");
    north.open(&south.link());
    north.press(Action::Accept);
    south.open(&north.link());
    north.open(&before);
    assert_eq!([south.moves(), north.moves()], ["Ff", "Ff"]);
}

#[test]
fn counting_needs_both_players() {
    for (answer, ending) in [(Action::Accept, Some(Ending::Agreement)), (Action::Decline, None)] {
        let (mut south, mut north) = friends();
        south.agree(Question::Count(South));
        north.open(&south.link());
        assert!(!south.entry.game().is_over() && !north.entry.game().is_over());
        north.press(answer);
        south.open(&north.link());
        assert_eq!([south.entry.game().ending(), north.entry.game().ending()], [ending; 2]);
        assert_eq!(south.entry.session.offer().is_some_and(|it| it.is_declined), ending.is_none());
    }
}

#[test]
fn a_link_cannot_agree_or_resign_for_the_player() {
    for (stop, offer) in
        [("agreement", Some(Offer::new(North, Request::Count))), ("south-resigned", None)]
    {
        let (mut south, _) = friends();
        south.open(&format!("#/play?moves=Ff&side=south&opponent=link&stop={stop}&game=first"));
        assert_eq!((south.entry.game().ending(), south.entry.session.offer()), (None, offer));
    }
}

#[test]
fn a_resignation_that_crosses_a_move_holds_and_cannot_be_undone() {
    let (mut south, mut north) = friends();
    south.play("C");
    north.agree(Question::Resign(North));
    let (moved, resigned) = (south.link(), north.link());
    south.open(&resigned);
    north.open(&moved);
    for screen in [&mut south, &mut north] {
        screen.press(Action::Undo);
        assert_eq!(
            (screen.moves(), screen.entry.game().stopped_by()),
            ("Ff".into(), Some(Stop::Resignation(North)))
        );
    }
}

#[test]
fn a_link_with_other_moves_is_kept_beside_ours_until_the_player_chooses() {
    let (mut south, _) = friends();
    south.open("#/play?moves=Fa&side=south&opponent=link&game=first");
    assert!(matches!(south.message(), Message::Disagreement(_)) && south.moves() == "Ff");
    south.press(Action::UseTheirMoves);
    let tree = &south.entry.tree;
    assert_eq!((south.moves(), tree.children(tree.main_line()[1]).len()), ("Fa".into(), 2));
}

#[test]
fn links_and_games_from_before_the_logs_go_on() {
    let stored = r#"{"version":2,"data":{"id":"first","version":{"writer":1,"edits":4},"base":{"writer":1,"edits":3},
        "facts":{"origin":"played","played":1,"changed":1},"near":"south",
        "session":{"seats":["here","elsewhere"],"offer":{"by":"south","request":"count","is_declined":false},
            "post":{"seen":2,"take_backs":1,"owes_answer":false}},
        "tree":{"game":{"start":"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S","ending":"standard","moves":"Ff","pass":0,"stop":null}}}}"#;
    let opened = |query: &str| {
        let route = Route::parse(&format!(
            "#/play?moves=Ff&side=south&opponent=link&back=1&game=first&{query}"
        ));
        Screen::showing(
            open(&route, Some(Entry::decode("first", stored).unwrap()), device("other")),
            Preferences::default(),
        )
    };
    assert_eq!(opened("stop=agreement").entry.game().ending(), Some(Ending::Agreement));
    let mut declined = opened("declined=south-count");
    assert!(matches!(declined.message(), Message::Offer(offer) if offer.is_declined));
    declined.play("C");
    assert_eq!(Screen::at(&declined.link()).moves(), "FfC");
    let asked =
        Screen::at("#/play?moves=F&side=north&opponent=link&offer=south-take-back&game=first");
    assert_eq!(asked.message(), Message::Offer(Offer::new(South, Request::TakeBack)));
}
