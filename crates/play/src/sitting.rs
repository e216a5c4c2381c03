//! What a sitting knows besides its game, and what may be done now.

use oware_library::Entry;
use oware_online::ByLink;
use oware_protocol::Analysis;
use oware_rules::{Game, Pit, Side};
use oware_session::{Moment, Request, Seat};
use oware_tactics::{Tip, Topic};

use crate::schedule::Schedule;
use crate::step::Step;
use crate::{Coach, Effect, Event, Message, Question, by_link};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub coach: bool,
    /// Whether a game against the gentle opponent, or a first one of Nam-Nam, teaches as it goes.
    pub tips: bool,
    pub tips_seen: Vec<Topic>,
    pub confirms_moves: bool,
    /// The computer's pause before it replies, so that two moves do not read as one.
    pub reply_ms: u32,
}

/// What is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Game,
    /// The game after this many moves.
    Past(usize),
    /// This many moves of a line of advice.
    Demonstration(usize),
}

/// What waits for the engine's evaluation of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Hint,
    /// Play this, unless the coach objects.
    Move(Pit),
}

/// The game itself is in an [`Entry`] beside the sitting, since other tabs and relays change it too.
#[derive(Clone, Debug, Default)]
pub struct Sitting {
    pub(crate) preferences: Preferences,
    pub(crate) coach: Option<Coach>,
    /// The game as the player was last told of it.
    pub(crate) told: Game,
    pub(crate) view: View,
    /// An answer to something that the player just did. The next change to the game clears it.
    pub(crate) remark: Option<Message>,
    pub(crate) question: Option<Question>,
    /// The engine's view of the present position, on a person's turn.
    pub(crate) evaluation: Option<Analysis>,
    pub(crate) wish: Option<Wish>,
    /// The computer's move, waiting for the seeds to settle.
    pub(crate) reply: Option<Pit>,
    /// With the number of moves that had been played when it was given.
    pub(crate) tip: Option<(Tip, usize)>,
    pub(crate) are_seeds_moving: bool,
    /// The computer is playing out the player's won game.
    pub(crate) is_finishing: bool,
    /// The game is being played in another tab.
    pub(crate) is_following: bool,
    pub(crate) has_engine_failed: bool,
    /// The clocks were stopped because the engine has not answered. Its answer starts them again.
    pub(crate) is_stalled: bool,
    pub(crate) has_shown_result: bool,
    pub(crate) schedule: Schedule,
}

impl Sitting {
    pub fn new(entry: &Entry, preferences: Preferences) -> Sitting {
        Sitting { preferences, told: entry.game().clone(), ..Sitting::default() }
    }

    /// The sitting goes on with another game. Give [`Event::Opened`] next.
    pub fn switch_to(&mut self, entry: &Entry) {
        // The computer waits while the last round's seeds refill the pits.
        let are_seeds_moving = self.told.pits_won().is_some()
            && entry.game().position().pits() == [4; 12]
            && entry.facts.round.is_some();
        let Sitting { preferences, coach, has_engine_failed, mut schedule, .. } =
            std::mem::take(self);
        schedule.forget();
        *self = Sitting {
            coach,
            has_engine_failed,
            schedule,
            are_seeds_moving,
            ..Sitting::new(entry, preferences)
        };
    }

    pub fn handle(&mut self, entry: &mut Entry, event: Event, now: Moment) -> Vec<Effect> {
        Step { sitting: self, entry, now, effects: Vec::new(), must_save: false }.run(event)
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// The game that the board shows.
    pub fn on_board(&self, entry: &Entry) -> Game {
        let mut game = entry.game().clone();
        match self.view {
            View::Game => {}
            View::Past(ply) => game = game.truncated(ply),
            View::Demonstration(played) => {
                self.demonstration().iter().take(played).for_each(|&pit| _ = game.play(pit));
            }
        }
        game
    }

    /// The moves that show the advice just given, if it takes more than a sentence.
    pub(crate) fn demonstration(&self) -> &[Pit] {
        match &self.remark {
            Some(Message::Hint(hint)) => &hint.demonstration,
            Some(Message::Warning(why)) => why.demonstration(),
            _ => &[],
        }
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    /// The pit that waits for the player to confirm it.
    pub fn chosen(&self) -> Option<Pit> {
        if let Some(Message::Chosen(pit)) = self.remark { Some(pit) } else { None }
    }

    pub fn awaits_person(&self, entry: &Entry) -> bool {
        entry.session.to_move(entry.game()) == Some(Seat::Here) && !self.is_finishing
    }

    pub fn shows_result(&self, entry: &Entry) -> bool {
        entry.game().is_over() && !self.are_seeds_moving
    }

    /// Whether this is a plain new board, on which there is nothing to explain yet.
    pub fn is_untouched(&self, entry: &Entry) -> bool {
        let (session, game) = (&entry.session, entry.game());
        let is_plain = game.start().is_usual_start() && game.tradition().is_abapa();
        let is_new = is_plain && game.moves().is_empty() && !session.has_begun(game);
        let is_quiet = self.remark.is_none() && self.wish.is_none() && session.offer().is_none();
        let waits_for_gentle_move = entry.facts.is_gentle && !self.awaits_person(entry);
        is_new
            && is_quiet
            && !session.is_remote()
            && !waits_for_gentle_move
            && !self.has_engine_failed
    }

    /// Hints and the analysis board, while the game goes on.
    pub fn allows_help(&self, entry: &Entry) -> bool {
        !entry.session.bans_help && !entry.is_online()
    }

    pub fn gives_tips(&self, entry: &Entry) -> bool {
        // Whoever comes to Nam-Nam is new to it, however well they play Abapa.
        let is_new_game = entry.game().tradition().is_nam_nam() && entry.session.level().is_some();
        self.preferences.tips && (entry.facts.is_gentle || is_new_game)
    }

    pub(crate) fn is_coached(&self, entry: &Entry) -> bool {
        self.preferences.coach && entry.session.level().is_some()
    }

    /// Against a person elsewhere it only asks them, unless they cannot have seen the move yet.
    pub fn can_undo(&self, entry: &Entry) -> bool {
        let (session, game) = (&entry.session, entry.game());
        let can_ask = |own| session.is_remote() && session.can_ask(game, own, Request::TakeBack);
        session.can_undo(game) || can_unplay(entry) || session.own_side().is_some_and(can_ask)
    }

    /// The computer weighs an offer only on the player's turn.
    pub fn can_offer_count(&self, entry: &Entry, side: Side) -> bool {
        let session = &entry.session;
        session.seat(side) == Seat::Here
            && session.can_ask(entry.game(), side, Request::Count)
            && (self.awaits_person(entry) || session.is_remote())
    }
}

pub(crate) fn can_unplay(entry: &Entry) -> bool {
    entry.game().stopped_by().is_none()
        && by_link::of(entry).as_ref().is_some_and(ByLink::can_unplay)
}
