//! One event being handled.

use oware_library::{Entry, Help};
use oware_online::Deed;
use oware_rules::{Game, Pit, Side};
use oware_session::{self as session, Moment, Request, Seat};

use crate::sitting::{Wish, can_unplay};
use crate::{Action, Effect, Event, Message, Question, Sitting, View};

pub(crate) struct Step<'a> {
    pub sitting: &'a mut Sitting,
    pub entry: &'a mut Entry,
    pub now: Moment,
    pub effects: Vec<Effect>,
    pub must_save: bool,
}

impl Step<'_> {
    pub fn game(&self) -> &Game {
        self.entry.game()
    }

    pub fn run(mut self, event: Event) -> Vec<Effect> {
        // A stored clock means nothing to this page until the session has taken it over.
        if !matches!(event, Event::Opened | Event::Changed) {
            self.spare_silent_engine();
        }
        self.apply(event);
        self.spare_silent_engine();
        if let Some(coach) = self.sitting.coach {
            coach.run(&mut self);
        }
        self.effects.extend(self.must_save.then_some(Effect::Save));
        self.reschedule();
        self.effects
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Opened => self.act(session::Event::Loaded),
            Event::Changed if self.entry.is_online() => self.tell_changes(),
            Event::Changed => self.follow_other_tab(),
            Event::BadLink(fault) => self.sitting.remark = Some(Message::BadLink(fault)),
            Event::Received(logs) => self.receive(logs),
            Event::Preferences(preferences) => self.sitting.preferences = preferences,
            Event::CoachReady(coach) => self.sitting.coach = Some(coach),
            Event::Pick(pit) => self.pick(pit),
            Event::Press(action) => self.press(action),
            Event::Look(_) if self.sitting.is_finishing => {}
            Event::Look(ply) if ply < self.game().moves().len() => {
                self.sitting.view = View::Past(ply)
            }
            Event::Look(_) => self.sitting.view = View::Game,
            Event::Ask(question) => self.sitting.question = question,
            Event::Agree => self.agree(),
            Event::Flip => {
                self.entry.near = self.entry.near.opponent();
                // A game that is only watched is not kept.
                self.must_save |= self.entry.session.seats().contains(&Seat::Here);
            }
            Event::Rename(names) => (self.entry.facts.players, self.must_save) = (names, true),
            Event::Replied(pit) => self.sitting.reply = Some(pit),
            Event::Evaluated(analysis) => self.sitting.evaluation = Some(analysis),
            Event::EngineFailed => self.sitting.has_engine_failed = true,
            Event::SeedsRested => self.sitting.are_seeds_moving = false,
            Event::Waited => self.end_wait(),
            Event::Tick => self.ring_alarm(),
        }
    }

    fn pick(&mut self, pit: Pit) {
        if std::mem::take(&mut self.sitting.view) != View::Game || self.sitting.is_finishing {
            return;
        }
        let session = &self.entry.session;
        let remark = match (session.to_move(self.game()), self.game().check(pit)) {
            (Some(Seat::Here), Ok(())) => return self.choose(pit),
            (Some(Seat::Here), Err(cause)) => {
                self.effects.push(Effect::Refused);
                Message::Refused(pit, cause)
            }
            (Some(Seat::Elsewhere), _) if session.own_side().is_some() => Message::NotYourTurn,
            (Some(Seat::Elsewhere | Seat::Engine(_)) | None, _) => return,
        };
        (self.sitting.remark, self.sitting.wish) = (Some(remark), None);
    }

    /// A move that the coach questions is played only by its own button.
    fn choose(&mut self, pit: Pit) {
        if self.sitting.preferences.confirms_moves && self.sitting.chosen() != Some(pit) {
            (self.sitting.remark, self.sitting.wish) = (Some(Message::Chosen(pit)), None);
        } else if self.sitting.is_coached(self.entry) {
            self.sitting.wish = Some(Wish::Move(pit));
        } else {
            self.play(pit);
        }
    }

    pub fn play(&mut self, pit: Pit) {
        self.act(session::Event::Move(pit));
    }

    fn press(&mut self, action: Action) {
        let (sitting, own) = (&mut *self.sitting, self.entry.session.own_side());
        match (action, sitting.remark.clone()) {
            (Action::Undo, _) => self.undo(),
            (Action::Redo, _) => self.act(session::Event::Redo),
            (Action::Pause, _) => self.act(session::Event::Pause),
            (Action::Resume, _) => {
                sitting.is_stalled = false;
                self.act(session::Event::Resume);
            }
            (Action::Hint, _) => {
                let may = sitting.allows_help(self.entry) && sitting.awaits_person(self.entry);
                (sitting.wish, sitting.view) = (may.then_some(Wish::Hint), View::Game);
            }
            (Action::Confirm, Some(Message::Chosen(pit))) => self.choose(pit),
            (Action::PlayAnyway, Some(Message::Warning(why))) => self.play(why.pit),
            (Action::UseTheirMoves, Some(Message::Disagreement(logs))) => self.adopt(logs),
            (Action::Confirm | Action::PlayAnyway | Action::UseTheirMoves, _) => {}
            (Action::Cancel, _) => (sitting.remark, sitting.wish) = (None, None),
            (Action::Demonstrate, _) => sitting.view = View::Demonstration(0),
            (Action::BackToGame, _) => sitting.view = View::Game,
            (Action::Accept | Action::Decline, _) => {
                own.into_iter().for_each(|own| {
                    self.act(session::Event::Answer(own, action == Action::Accept))
                });
            }
            (Action::Count, _) => {
                let side = own.unwrap_or(self.entry.game().position().turn());
                sitting.question = Some(Question::Count(side));
            }
            (Action::Send, _) => {
                self.change_logs(&mut |link, _| link.note_sent());
                self.effects.push(Effect::Share);
            }
            (Action::Finish, _) if sitting.is_win_proven(self.entry) => {
                (sitting.is_finishing, sitting.view) = (true, View::Game);
                self.note_help(Help::Finish);
            }
            (Action::Finish, _) => {}
            (Action::StopFinishing, _) => self.stop_finishing(),
            (Action::StopTips, _) => {
                sitting.preferences.tips = false;
                self.effects.push(Effect::StopTips);
            }
            (Action::RetryEngine, _) => {
                sitting.has_engine_failed = false;
                self.effects.push(Effect::RetryEngine);
            }
        }
    }

    fn stop_finishing(&mut self) {
        if std::mem::take(&mut self.sitting.is_finishing) && self.sitting.awaits_person(self.entry)
        {
            self.sitting.reply = None;
        }
    }

    fn undo(&mut self) {
        let session = &self.entry.session;
        match session.own_side() {
            _ if !self.sitting.can_undo(self.entry) => {}
            _ if can_unplay(self.entry) => self.change_logs(&mut |link, _| link.unplay()),
            Some(own) if session.is_remote() => {
                self.act(session::Event::Ask(own, Request::TakeBack))
            }
            _ if session.bans_help => {
                let last_mover = self.game().last_trace().map_or(Side::South, |last| last.mover);
                self.sitting.question = Some(Question::Undo(last_mover));
            }
            _ => self.act(session::Event::Undo),
        }
    }

    fn agree(&mut self) {
        match self.sitting.question.take() {
            Some(Question::Resign(side)) => self.act(session::Event::Resign(side)),
            Some(Question::Count(side)) => {
                self.sitting.remark = None;
                self.act(session::Event::Ask(side, Request::Count));
                if self.entry.session.seat(side.opponent()) == Seat::Here {
                    self.act(session::Event::Answer(side.opponent(), true));
                }
            }
            Some(Question::Undo(_)) => self.act(session::Event::Undo),
            None => {}
        }
    }

    /// All that happens to the game goes through here: into the player's log if the opponent is
    /// elsewhere, and else straight to the session.
    pub fn act(&mut self, event: session::Event) {
        use session::Event::*;
        let deed = match event {
            _ if !self.entry.session.is_remote() => return self.tell_session(event),
            Move(pit) => Deed::Move(pit),
            Resign(_) => Deed::Resign,
            Ask(_, request) => Deed::Ask(request),
            Answer(_, accepts) => Deed::Answer(accepts),
            Loaded | Undo | Redo | OutOfTime(_) | Pause | Resume | Stall | Tick => return,
        };
        if self.entry.is_online() {
            self.sitting.remark = None;
            self.effects.push(Effect::Send(deed));
        } else if !self.game().is_over() {
            self.change_logs(&mut |link, entry| _ = link.act(entry.game(), deed.clone()));
        }
    }

    fn tell_session(&mut self, event: session::Event) {
        let before = self.game().clone();
        let effects = self.entry.handle(event, self.now);
        if !effects.is_empty() {
            self.must_save = true;
            self.sitting.is_following = false;
        }
        if *self.game() != before {
            self.forget_position();
        }
        effects.into_iter().for_each(|effect| self.pass_on(effect));
    }

    /// Tells what the logs have done to the game. Two deeds that crossed may have rewritten its end.
    pub fn tell_changes(&mut self) {
        let (before, game) = (self.sitting.told.clone(), self.game().clone());
        if game == before {
            return;
        }
        self.forget_position();
        if game.continues(&before) {
            let moves = (before.moves().len()..).map_while(|index| game.trace(index));
            moves.for_each(|trace| self.pass_on(session::Effect::Moved(trace)));
        } else {
            self.pass_on(session::Effect::Rewound);
        }
        game.outcome().into_iter().for_each(|end| self.pass_on(session::Effect::Ended(end)));
    }

    fn pass_on(&mut self, effect: session::Effect) {
        match effect {
            session::Effect::Moved(trace) => {
                self.sitting.are_seeds_moving = true;
                self.effects.push(Effect::Moved(trace));
            }
            session::Effect::Rewound => {
                (self.sitting.is_finishing, self.sitting.tip) = (false, None);
                self.effects.push(Effect::Jumped);
            }
            session::Effect::Ended(outcome) => {
                self.sitting.are_seeds_moving |= outcome.ending.gathers();
                self.sitting.is_finishing = false;
                self.effects.push(Effect::Ended);
            }
            session::Effect::Save => {}
        }
    }

    fn follow_other_tab(&mut self) {
        if *self.game() != self.sitting.told {
            self.forget_position();
            self.pass_on(session::Effect::Rewound);
        }
        self.act(session::Event::Loaded);
        self.sitting.is_following = true;
    }

    /// Drops everything that was about the position before. A question to resign outlives a move.
    pub fn forget_position(&mut self) {
        let (sitting, game) = (&mut *self.sitting, self.entry.game());
        sitting.question.take_if(|it| game.is_over() || !matches!(it, Question::Resign(_)));
        (sitting.remark, sitting.evaluation, sitting.wish, sitting.reply) =
            (None, None, None, None);
        (sitting.view, sitting.is_stalled) = (View::Game, false);
        sitting.has_shown_result &= game.outcome() == sitting.told.outcome();
        sitting.told = game.clone();
        sitting.schedule.forget();
    }

    pub fn note_help(&mut self, help: Help) {
        self.must_save |= !self.entry.facts.help.contains(&help);
        self.entry.facts.note_help(help);
    }
}
