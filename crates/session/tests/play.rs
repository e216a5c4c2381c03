//! Undo and clocks, one case at a time.

use oware_record::GameTree;
use oware_rules::Side::{North, South};
use oware_rules::{Ending, Pit, Side, Stop, letters};
use oware_session::{Clock, Effect, Event, Moment, Seat, Session, TimeControl};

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
    assert_eq!(table.tell(Event::Resume), [Effect::Save]);
    table.wait(180);
    table.tell(Event::Move(Pit::new(South, 0)));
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
        table.tell(Event::Tick);
        assert_eq!(table.seconds(), [180, 175]);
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
fn a_stall_gives_back_the_time_of_the_turn_even_once_it_has_run_out() {
    let mut table = Table::timed(Seat::Engine(2));
    table.play("F");
    table.wait(1000);
    assert_eq!(table.tell(Event::Stall), [Effect::Save]);
    assert_eq!((table.seconds(), table.ending()), ([180, 180], None));
}

#[test]
fn redo_brings_back_the_ending_that_undo_lifted() {
    let mut table = Table::new(Session::new([Seat::Here; 2]));
    table.play("Ff");
    table.tell(Event::Resign(South));
    for event in [Event::Undo, Event::Undo, Event::Redo] {
        table.tell(event);
    }
    assert_eq!((table.moves(), table.ending()), ("Ff".into(), Some(Ending::Resignation)));
}
