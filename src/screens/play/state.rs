//! The play screen's signals.

use leptos::prelude::*;
use oware_library::{Entry, Help};
use oware_protocol::Analysis;
use oware_rules::{Game, Pit, Side};
use oware_session::{Event, Request, Seat, Session};
use oware_tactics::Tip;

use super::remark::{Advice, PendingRequest, Question, Remark};
use crate::parts::board::Mark;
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

/// What is on show besides the game itself.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub marks: RwSignal<Vec<Mark>>,
    /// With the number of moves that had been played when it was given.
    pub tip: RwSignal<Option<(Tip, usize)>>,
    /// A line of advice, being played on the board in place of the game.
    pub demonstration: RwSignal<Option<Game>>,
    pub menu: RwSignal<bool>,
    /// The player across the table opened the menu, so it is turned round and acts for them.
    pub faces_far_side: RwSignal<bool>,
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
    pub shown: Shown,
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
            shown: Shown::default(),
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

    pub fn gives_tips(self) -> bool {
        preferences::with(|settings| settings.tips) && self.game.read().facts.is_gentle
    }

    pub fn shows_result(self) -> bool {
        self.game.read().game().is_over() && !self.moving.get()
    }

    /// Two players sit across the device from each other.
    pub fn is_face_to_face(self) -> bool {
        self.game.read().session.seats() == [Seat::Here; 2] && preferences::face_to_face()
    }

    /// The side that resigns or offers. Two players who share one menu act in turn.
    pub fn acting_side(self) -> Side {
        let entry = self.game.read();
        match entry.session.own_side() {
            Some(side) => side,
            None if self.shown.faces_far_side.get() => entry.near.opponent(),
            None if self.is_face_to_face() => entry.near,
            None => entry.game().position().turn(),
        }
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

    pub fn send_to_friend(self) {
        ui::share(link::to_share(&self.game.peek()).url());
        self.send(Event::Sent);
    }

    pub fn advice(self) -> Option<Advice> {
        match &*self.remark.read() {
            Some(Remark::Advice(advice)) => Some(advice.clone()),
            _ => None,
        }
    }

    /// A pit was tapped. A move that the coach questions is played only by its own button.
    pub fn pick(self, pit: Pit) {
        let is_for_coach = untrack(|| {
            self.is_coached() && self.awaits_person() && self.game.read().game().check(pit).is_ok()
        });
        if self.shown.demonstration.read_untracked().is_some() {
            self.shown.demonstration.set(None);
        } else if is_for_coach {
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
