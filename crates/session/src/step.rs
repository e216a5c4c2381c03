//! One event being handled.

use oware_record::GameTree;
use oware_rules::{Game, Pit, Side, Stop};

use crate::{Effect, Event, Moment, Session};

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
        let was_over = self.game().is_over();
        match (&mut self.session.clock, event) {
            (Some(clock), Event::Loaded) => clock.take_over(self.now),
            (Some(clock), Event::Stall) => self.changed = clock.stall(),
            _ => {}
        }
        match self.time_left() {
            // Whatever was meant came too late.
            Some(0) => self.stop(Stop::Time(self.game().position().turn())),
            _ => self.apply(event),
        }
        self.effects.extend(self.game().outcome().filter(|_| !was_over).map(Effect::Ended));
        self.effects.extend(self.changed.then_some(Effect::Save));
        self.effects
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Loaded | Event::Stall | Event::Tick => {}
            Event::Move(pit) => self.play(pit),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Resign(side) => self.stop(Stop::Resignation(side)),
            Event::OutOfTime(side) => self.stop(Stop::Time(side)),
            Event::Ask(side, request) => self.ask(side, request),
            Event::Answer(side, accepts) => self.answer(side, accepts),
            Event::Pause => self.pause(),
            Event::Resume => self.resume(),
        }
    }

    /// The time of the side whose clock is running.
    fn time_left(&self) -> Option<u32> {
        let clock = self.session.clock.filter(|_| !self.game().is_over())?;
        Some(clock.left(clock.running_for()?, self.now))
    }

    pub fn play(&mut self, pit: Pit) {
        let trace = self.game().position().trace(pit);
        let (Ok(trace), Ok(node)) = (trace, self.tree.play(pit)) else { return };
        let left = self.session.clock.as_mut().map(|clock| clock.press(trace.mover, self.now));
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
