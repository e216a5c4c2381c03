//! What every part of the play screen shares.

use leptos::prelude::*;
use oware_library::{Entry, Opponent};
use oware_link::{Route, Screen, game};
use oware_online::Deed;
use oware_play::{Action, Event, Search, Sitting};
use oware_rules::{Pit, Side};
use oware_session::Seat;

use crate::parts::board::{Mark, Scene};
use crate::platform::{self, Timer};
use crate::state::engine::Job;
use crate::state::library::OpenGame;
use crate::state::{preferences, route};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// With the opponent to start from, if not the present one.
    NewGame(Option<Opponent>),
    Menu,
    Names,
}

/// What an online game adds to the screen. It is handed in, so that no other game downloads it.
#[derive(Clone, Copy)]
pub struct Online {
    /// Adds to the player's log.
    pub act: UnsyncCallback<Deed>,
    /// What needs saying about the connection or the opponent, if anything does.
    pub news: Signal<Option<String>>,
    /// The visitor is being offered the seat, which takes the notice's place.
    pub is_invited: Signal<bool>,
    /// Both seats are taken, and one is the player's.
    pub has_opponent: Signal<bool>,
    /// The game was called off, or this device cannot sign for the seat.
    pub is_frozen: Signal<bool>,
    /// The move set in advance.
    pub planned: Signal<Option<Pit>>,
    /// Returns whether a tap on the pit has set or cleared that move.
    pub plan: UnsyncCallback<Pit, bool>,
    /// Draws what belongs in a slot.
    pub part: fn(Slot) -> AnyView,
}

#[derive(Clone, Copy)]
pub enum Slot {
    AboveNotice,
    NoticeButtons,
    BelowNotice,
    Tools,
    MenuRows,
    ResultLines,
    ResultButtons,
}

/// The effects under way. Dropping one cancels it.
#[derive(Default)]
pub struct Running {
    pub search: Option<Job>,
    pub wait: Option<Timer>,
    pub alarm: Option<Timer>,
    pub is_linked: bool,
    pub is_offered_as_current: bool,
    /// A move is on the board, and the rest of the screen waits for the next frame.
    pub is_drawing_move: bool,
    /// It starts once the move is drawn, so that the engine does not take the processor first.
    pub next_search: Option<Search>,
    /// It comes with the code that has the words for it.
    pub tell_result: Option<fn(&Entry)>,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub game: OpenGame,
    pub online: Option<Online>,
    pub(super) sitting: RwSignal<Sitting>,
    /// The board hears of a move a frame before the rest of the screen.
    pub scene: RwSignal<Scene>,
    pub marks: RwSignal<Vec<Mark>>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// The player across the table opened the sheet, so it is turned round and acts for them.
    pub is_turned: RwSignal<bool>,
    pub(super) running: StoredValue<Running, LocalStorage>,
}

impl Play {
    /// `is_linked`: the game has an address of its own, beside the one that the player has in progress.
    pub fn new(game: OpenGame, is_linked: bool, online: Option<Online>) -> Play {
        let sitting = Sitting::new(&game.peek(), preferences::now().for_sitting());
        let play = Play {
            game,
            online,
            sitting: RwSignal::new(sitting),
            scene: RwSignal::new(Scene::of(game.peek().game())),
            marks: RwSignal::default(),
            sheet: RwSignal::new(None),
            is_turned: RwSignal::new(false),
            running: StoredValue::new_local(Running {
                is_linked: is_linked || route::is_embedded(),
                ..Running::default()
            }),
        };
        play.send(Event::Opened);
        play
    }

    /// The one of the screen being drawn.
    pub fn here() -> Play {
        expect_context()
    }

    /// Tracked.
    pub fn with<T>(self, look: impl FnOnce(&Sitting, &Entry) -> T) -> T {
        look(&self.sitting.read(), &self.game.read())
    }

    /// Tracked.
    pub fn is_frozen(self) -> bool {
        self.online.is_some_and(|online| online.is_frozen.get())
    }

    pub fn pick(self, pit: Pit) {
        if !self.online.is_some_and(|online| untrack(|| online.plan.run(pit))) {
            self.send(Event::Pick(pit));
        }
    }

    pub fn press(self, action: Action) {
        self.send(Event::Press(action));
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
            None if self.is_turned.get() => entry.near.opponent(),
            None if self.is_face_to_face() => entry.near,
            None => entry.game().position().turn(),
        }
    }

    /// Whether the player has an opponent to ask or resign to, in a game that goes on.
    pub fn is_playing(self) -> bool {
        !self.game.read().game().is_over() && self.online.is_none_or(|it| it.has_opponent.get())
    }

    pub fn analysis_address(self) -> Route {
        let entry = self.game.read();
        // A game that is only watched is not stored.
        let is_stored = entry.session.seats().contains(&Seat::Here);
        game::route(Screen::Analysis, entry.game()).with_unless(!is_stored, "game", &entry.id)
    }
}

/// What an online game has for `slot`.
#[component]
pub fn OnlinePart(at: Slot) -> impl IntoView {
    Play::here().online.map(|online| (online.part)(at))
}

/// Call before a part of the panel goes: if the focus is in it, it moves to the board.
pub fn rescue_focus(part: &str) {
    if platform::find(&format!("{part} :focus")).is_some() {
        platform::focus(".pit[tabindex='0']");
    }
}
