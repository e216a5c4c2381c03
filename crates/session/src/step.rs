//! One event being handled.

use oware_record::GameTree;
use oware_rules::{Game, MoveError, Pit, Side, Stop};

use crate::{Effect, Event, Moment, Seat, Session};

pub(crate) struct Step<'a> {
    pub session: &'a mut Session,
    pub tree: &'a mut GameTree,
    pub now: Moment,
    pub effects: Vec<Effect>,
    pub changed: bool,
}

impl<'a> Step<'a> {
    pub fn new(session: &'a mut Session, tree: &'a mut GameTree, now: Moment) -> Step<'a> {
        Step { session, tree, now, effects: Vec::new(), changed: false }
    }

    pub fn game(&self) -> &Game {
        self.tree.game()
    }

    pub fn run(mut self, event: Event) -> Vec<Effect> {
        let (was_over, is_loaded) = (self.game().is_over(), event == Event::Loaded);
        let waits_again = is_loaded || event == Event::Tick;
        if let Some(clock) = self.session.clock.as_mut().filter(|_| is_loaded) {
            clock.take_over(self.now);
        }
        match self.time_left() {
            // Whatever was meant came too late.
            Some(0) => self.stop(Stop::Time(self.game().position().turn())),
            _ => self.apply(event),
        }
        self.effects.extend(self.game().outcome().filter(|_| !was_over).map(Effect::Ended));
        self.effects.extend(self.changed.then_some(Effect::Save));
        if self.changed || is_loaded {
            self.effects.extend(self.engine_to_move().map(Effect::AskEngine));
        }
        if self.changed || waits_again {
            self.effects.extend(self.time_left().map(Effect::WakeIn));
        }
        self.effects
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Loaded | Event::Tick => {}
            Event::Pick(pit) => self.pick(pit),
            Event::Move(pit) => self.play(pit),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Resign(side) => self.stop(Stop::Resignation(side)),
            Event::OutOfTime(side) => self.stop(Stop::Time(side)),
            Event::Ask(side, request) => self.ask(side, request),
            Event::Answer(side, accepts) => self.answer(side, accepts),
            Event::Pause => self.pause(),
            Event::Resume => self.resume(),
            Event::Sent => self.note_sent(),
            Event::Received(letter) => self.receive(letter),
            Event::Adopt(game) => self.adopt(game),
        }
    }

    fn engine_to_move(&self) -> Option<u8> {
        match self.session.to_move(self.game())? {
            Seat::Engine(level) if !self.session.is_paused(self.game()) => Some(level),
            _ => None,
        }
    }

    /// The time of the side whose clock is running.
    fn time_left(&self) -> Option<u32> {
        let clock = self.session.clock.filter(|_| !self.game().is_over())?;
        Some(clock.left(clock.running_for()?, self.now))
    }

    fn pick(&mut self, pit: Pit) {
        match (self.session.to_move(self.game()), self.game().check(pit)) {
            (None, _) => self.effects.push(Effect::Refused(pit, MoveError::GameOver)),
            (Some(Seat::Here), Ok(())) => self.play(pit),
            (Some(Seat::Here), Err(cause)) => self.effects.push(Effect::Refused(pit, cause)),
            (Some(_), _) => self.effects.push(Effect::NotYourTurn),
        }
    }

    pub fn play(&mut self, pit: Pit) {
        let trace = self.game().position().trace(pit);
        let (Ok(trace), Ok(node)) = (trace, self.tree.play(pit)) else { return };
        let left = self.session.clock.as_mut().map(|clock| clock.press(pit.side(), self.now));
        self.tree.notes_mut(node).clock_ms = left;
        if self.session.undone.pop().is_none_or(|undone| undone.pit != pit) {
            self.session.undone.clear();
        }
        (self.session.offer, self.session.lifted) = (None, None);
        self.run_clock();
        self.effects.push(Effect::Moved(trace));
        self.changed = true;
    }

    pub fn stop(&mut self, stop: Stop) {
        let mut game = self.game().clone();
        if game.stop(stop).is_ok() {
            self.tree.set_game(game);
            (self.session.offer, self.session.lifted) = (None, None);
            self.run_clock();
            self.changed = true;
        }
    }

    /// Starts the mover's clock, or stops both if the game is over.
    pub fn run_clock(&mut self) {
        let mover: Option<Side> = (!self.game().is_over()).then(|| self.game().position().turn());
        match (&mut self.session.clock, mover) {
            (Some(clock), Some(side)) => clock.start(side, self.now),
            (Some(clock), None) => clock.stop(self.now),
            (None, _) => {}
        }
    }

    /// Nobody can stop the clock of a player elsewhere.
    fn pause(&mut self) {
        let may_pause = self.time_left().is_some() && !self.session.is_remote();
        if let Some(clock) = self.session.clock.as_mut().filter(|_| may_pause) {
            clock.stop(self.now);
            self.changed = true;
        }
    }

    fn resume(&mut self) {
        if self.session.clock.is_some() && self.time_left().is_none() && !self.game().is_over() {
            self.run_clock();
            self.changed = true;
        }
    }
}
