//! Undo, clocks, offers and letters, one case at a time.

use oware_record::GameTree;
use oware_rules::Side::{North, South};
use oware_rules::{Ending, Game, Pit, Side, Stop, letters};
use oware_session::{
    Clock, Effect, Event, Letter, Moment, Offer, Request, Seat, Session, TimeControl,
};

const HOUR: u64 = 3_600_000;

struct Table {
    session: Session,
    tree: GameTree,
    now: Moment,
}

impl Table {
    fn new(session: Session) -> Table {
        Table { session, tree: GameTree::default(), now: Moment { steady: 0, wall: 10 * HOUR } }
    }

    fn timed(opponent: Seat) -> Table {
        let clock = TimeControl::new(3, 2).map(Clock::new);
        Table::new(Session::against(opponent, South).with_clock(clock))
    }

    fn by_link(side: Side) -> Table {
        let session = Session::against(Seat::Elsewhere, side);
        let first = session.letter(&Game::default());
        Table::new(session.joined_at(&first))
    }

    fn tell(&mut self, event: Event) -> Vec<Effect> {
        self.session.handle(&mut self.tree, event, self.now)
    }

    fn wait(&mut self, seconds: u64) {
        self.now.steady += seconds * 1000;
        self.now.wall += seconds * 1000;
    }

    /// Each move takes ten seconds.
    fn play(&mut self, moves: &str) {
        for pit in moves.chars().filter_map(Pit::from_letter) {
            self.wait(10);
            self.tell(Event::Move(pit));
        }
    }

    fn send(&mut self) -> Event {
        self.tell(Event::Sent);
        Event::Received(self.session.letter(self.tree.game()))
    }

    fn moves(&self) -> String {
        letters(self.tree.game().moves())
    }

    fn seconds(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.session.clock().unwrap().left(side, self.now) / 1000)
    }

    fn ending(&self) -> Option<Ending> {
        self.tree.game().outcome().map(|outcome| outcome.ending)
    }
}

/// Two friends who have exchanged `F f`.
fn friends() -> (Table, Table) {
    let (mut south, mut north) = (Table::by_link(South), Table::by_link(North));
    south.play("F");
    north.tell(south.send());
    north.play("f");
    south.tell(north.send());
    (south, north)
}

#[test]
fn undo_and_redo_go_from_one_of_the_players_turns_to_the_next() {
    let mut table = Table::new(Session::against(Seat::Engine(3), North));
    table.play("FfCb");
    let seen = [Event::Undo, Event::Undo, Event::Undo, Event::Redo, Event::Redo].map(|event| {
        table.tell(event);
        table.moves()
    });
    assert_eq!(seen, ["FfC", "F", "F", "FfC", "FfCb"]);
}

#[test]
fn another_move_forgets_the_redo_but_not_a_comment() {
    let mut table = Table::new(Session::new([Seat::Here; 2]));
    table.play("Ff");
    let annotated = table.tree.end();
    table.tree.notes_mut(annotated).comment = "Sharp".into();
    table.tell(Event::Undo);
    table.play("a");
    assert!(!table.session.can_redo(table.tree.game()));
    assert_eq!(table.tree.children(table.tree.main_line()[1]), [table.tree.end(), annotated]);
}

#[test]
fn undo_lifts_a_resignation_but_not_a_loss_on_time() {
    let mut table = Table::timed(Seat::Here);
    table.play("Ff");
    table.tell(Event::Resign(South));
    table.tell(Event::Undo);
    assert_eq!((table.ending(), table.moves()), (None, "Ff".into()));
    assert_eq!(table.tell(Event::Resume), [Effect::Save, Effect::WakeIn(180_000)]);
    table.wait(180);
    table.tell(Event::Pick(Pit::new(South, 0)));
    table.tell(Event::Undo);
    assert_eq!(
        (table.tree.game().stopped_by(), table.moves()),
        (Some(Stop::Time(South)), "Ff".into())
    );
}

#[test]
fn undo_gives_back_the_time_and_takes_back_the_increment() {
    let mut table = Table::timed(Seat::Here);
    table.play("FfCb");
    assert_eq!(table.seconds(), [172, 164]);
    table.wait(30);
    table.tell(Event::Undo);
    assert_eq!(table.seconds(), [172, 172]);
    table.tell(Event::Undo);
    assert_eq!(table.seconds(), [180, 172]);
    table.tell(Event::Redo);
    assert_eq!(table.seconds(), [172, 172]);
}

#[test]
fn changing_the_devices_date_changes_nothing() {
    for wall in [9 * HOUR, 11 * HOUR] {
        let mut table = Table::timed(Seat::Here);
        table.play("F");
        table.now.wall = wall;
        table.wait(5);
        assert_eq!(table.tell(Event::Tick), [Effect::WakeIn(175_000)]);
    }
}

#[test]
fn another_page_takes_a_running_clock_over_unless_nobody_was_watching() {
    for (gone, seconds, is_paused) in [(20_000, 160, false), (HOUR, 180, true)] {
        let mut table = Table::timed(Seat::Here);
        table.play("F");
        table.now = Moment { steady: 7, wall: table.now.wall + gone };
        table.tell(Event::Loaded);
        assert_eq!((table.seconds()[1], table.ending()), (seconds, None));
        assert_eq!(table.session.is_paused(table.tree.game()), is_paused);
    }
}

#[test]
fn the_engine_waits_while_the_clock_is_paused() {
    let mut table = Table::timed(Seat::Engine(2));
    table.play("F");
    assert_eq!(table.tell(Event::Pause), [Effect::Save]);
    table.wait(1000);
    assert!(table.tell(Event::Resume).contains(&Effect::AskEngine(2)));
}

#[test]
fn a_friends_pits_cannot_be_played() {
    let (_, mut north) = friends();
    assert_eq!(north.tell(Event::Pick(Pit::new(South, 0))), [Effect::NotYourTurn]);
}

#[test]
fn an_old_link_or_ones_own_changes_nothing() {
    let (mut south, mut north) = friends();
    let old = north.send();
    south.play("C");
    let own = south.send();
    assert_eq!([south.tell(old), south.tell(own)], [[], []]);
}

#[test]
fn a_move_is_taken_back_freely_until_it_is_sent_and_then_by_consent() {
    let (mut south, mut north) = friends();
    south.play("A");
    south.tell(Event::Undo);
    south.play("C");
    let before = south.send();
    north.tell(before.clone());
    south.tell(Event::Undo);
    assert_eq!(south.moves(), "FfC");
    north.tell(south.send());
    north.tell(Event::Answer(North, true));
    south.tell(north.send());
    north.tell(before);
    assert_eq!([south.moves(), north.moves()], ["Ff", "Ff"]);
}

#[test]
fn counting_needs_both_players() {
    for accepts in [true, false] {
        let (mut south, mut north) = friends();
        south.tell(Event::Ask(South, Request::Count));
        north.tell(south.send());
        assert_eq!([south.ending(), north.ending()], [None; 2]);
        north.tell(Event::Answer(North, accepts));
        south.tell(north.send());
        assert_eq!([south.ending(), north.ending()], [accepts.then_some(Ending::Agreement); 2]);
        assert_eq!(south.session.offer().map(|it| it.is_declined), (!accepts).then_some(true));
    }
}

#[test]
fn a_link_that_claims_an_agreement_is_only_an_offer() {
    let (mut south, _) = friends();
    let mut game = south.tree.game().clone();
    game.stop(Stop::Agreement).unwrap();
    south.tell(Event::Received(Letter { game, offer: None, take_backs: 0 }));
    assert_eq!(south.session.offer_to(South), Some(Offer::new(North, Request::Count)));
}

#[test]
fn a_resignation_that_crosses_a_move_holds_and_cannot_be_undone() {
    let (mut south, mut north) = friends();
    south.play("C");
    north.tell(Event::Resign(North));
    let (moved, resigned) = (south.send(), north.send());
    south.tell(resigned);
    north.tell(moved);
    for table in [&mut south, &mut north] {
        table.tell(Event::Undo);
        assert_eq!(table.tree.game().stopped_by(), Some(Stop::Resignation(North)));
    }
}

#[test]
fn a_link_with_other_moves_is_kept_beside_ours_until_the_player_chooses() {
    let (mut south, _) = friends();
    let game = Game::default().followed_by("Fa").unwrap();
    let effects =
        south.tell(Event::Received(Letter { game: game.clone(), offer: None, take_backs: 0 }));
    assert_eq!((&effects[0], south.moves()), (&Effect::Disagrees(game.clone()), "Ff".into()));
    south.tell(Event::Adopt(game));
    assert_eq!((south.moves(), south.tree.is_annotated()), ("Fa".into(), true));
}
