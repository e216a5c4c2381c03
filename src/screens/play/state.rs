//! The play screen's signals.

use leptos::prelude::*;
use oware_library::{Entry, Help};
use oware_protocol::Analysis;
use oware_rules::{Game, Pit, Side};
use oware_session::{Event, Request, Seat, Session};

use super::remark::{PendingRequest, Question, Remark};
use crate::parts::ui;
use crate::platform;
use crate::state::library::OpenGame;
use crate::state::route::{Route, Screen};
use crate::state::{link, preferences};

/// What the screen's parts can ask for. `effects` carries each out.
pub enum Command {
    Event(Event),
    Flip,
    /// Set this game aside among the stored ones, and start another.
    Start(Box<Entry>),
}

#[derive(Clone, Copy)]
pub struct Play {
    pub game: OpenGame,
    pub commands: Callback<Command>,
    /// Seeds are travelling.
    pub moving: RwSignal<bool>,
    pub remark: RwSignal<Option<Remark>>,
    pub question: RwSignal<Option<Question>>,
    /// The engine's view of the present position, on a person's turn.
    pub evaluation: RwSignal<Option<Analysis>>,
    pub pending: RwSignal<Option<PendingRequest>>,
    /// The computer is playing out the player's won game.
    pub finishing: RwSignal<bool>,
}

impl Play {
    pub fn new(game: OpenGame, commands: Callback<Command>) -> Play {
        Play {
            game,
            commands,
            moving: RwSignal::new(false),
            remark: RwSignal::new(None),
            question: RwSignal::new(None),
            evaluation: RwSignal::new(None),
            pending: RwSignal::new(None),
            finishing: RwSignal::new(false),
        }
    }

    pub fn send(self, event: Event) {
        self.commands.run(Command::Event(event));
    }

    pub fn start(self, next: Entry) {
        self.commands.run(Command::Start(Box::new(next)));
    }

    /// Tracked.
    pub fn with<T>(self, look: impl FnOnce(&Session, &Game) -> T) -> T {
        let entry = self.game.read();
        look(&entry.session, entry.game())
    }

    pub fn awaits_person(self) -> bool {
        self.with(Session::to_move) == Some(Seat::Here) && !self.finishing.get()
    }

    pub fn is_coached(self) -> bool {
        preferences::with(|settings| settings.coach) && self.game.read().session.level().is_some()
    }

    /// The side that resigns or offers: the player's, or at a shared device the one to move.
    pub fn acting_side(self) -> Side {
        self.with(|session, game| session.own_side().unwrap_or(game.position().turn()))
    }

    /// The computer weighs an offer only on the player's turn.
    pub fn can_offer_count(self) -> bool {
        let side = self.acting_side();
        let may_ask = self.with(|session, game| session.can_ask(game, side, Request::Count));
        may_ask && (self.awaits_person() || self.game.read().session.is_remote())
    }

    pub fn note_help(self, help: Help) {
        if !self.game.peek().facts.help.contains(&help) {
            self.game.edit(|entry| entry.facts.note_help(help));
        }
    }

    pub fn analysis_address(self) -> Route {
        let entry = self.game.read();
        link::to_game(Screen::Analysis, entry.game()).with("game", &entry.id)
    }

    pub fn share(self) {
        ui::share(link::to_share(&self.game.peek()).url());
        if self.game.peek().session.is_remote() {
            self.send(Event::Sent);
        }
    }

    /// The move that the coach is questioning.
    pub fn warned_of(self) -> Option<Pit> {
        match &*self.remark.read() {
            Some(Remark::Advice(advice)) => advice.warns_of,
            _ => None,
        }
    }

    /// A pit was tapped.
    pub fn pick(self, pit: Pit) {
        let is_for_coach = untrack(|| {
            let is_legal = self.awaits_person() && self.game.read().game().check(pit).is_ok();
            is_legal && self.is_coached() && self.warned_of() != Some(pit)
        });
        if is_for_coach {
            self.pending.set(Some(PendingRequest::Move(pit)));
        } else if !self.finishing.get_untracked() {
            self.send(Event::Pick(pit));
        }
    }
}

/// Call before a part of the panel is redrawn: if the focus is in it, it moves to the board.
pub fn rescue_focus(part: &str) {
    if platform::find(&format!("{part} :focus")).is_some() {
        platform::focus(".pit[tabindex='0']");
    }
}
