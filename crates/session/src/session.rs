//! Who sits where, and what may be done now.

use oware_record::GameTree;
use oware_rules::{Game, Side, Stop};
use serde::{Deserialize, Serialize};

use crate::step::Step;
use crate::undo::Undone;
use crate::{Clock, Effect, Event, Moment, Offer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// A person at this device.
    Here,
    /// At this level.
    Engine(u8),
    /// A person whose moves come by link or online.
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// `[south, north]`.
    pub(crate) seats: [Seat; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clock: Option<Clock>,
    /// Moves taken back, the next to redo last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) undone: Vec<Undone>,
    /// The resignation or agreement that Undo lifted. Redo brings it back after the last move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lifted: Option<Stop>,
    /// Two people here have agreed on no hints, and on no undo without consent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bans_help: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) offer: Option<Offer>,
}

impl Session {
    /// `seats` is `[south, north]`.
    pub fn new(seats: [Seat; 2]) -> Session {
        Session {
            seats,
            clock: None,
            undone: Vec::new(),
            lifted: None,
            bans_help: false,
            offer: None,
        }
    }

    /// A person here on `side`, and `opponent` on the other.
    pub fn against(opponent: Seat, side: Side) -> Session {
        Session::new(Side::BOTH.map(|it| if it == side { Seat::Here } else { opponent }))
    }

    #[must_use]
    pub fn with_clock(self, clock: Option<Clock>) -> Session {
        Session { clock, ..self }
    }

    pub fn handle(&mut self, tree: &mut GameTree, event: Event, now: Moment) -> Vec<Effect> {
        Step::new(self, tree, now).run(event)
    }

    pub fn seats(&self) -> [Seat; 2] {
        self.seats
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.seats[side.index()]
    }

    /// The side of the only person here. `None` if there are two, or none.
    pub fn own_side(&self) -> Option<Side> {
        let is_here = |side| self.seat(side) == Seat::Here;
        Side::BOTH.into_iter().find(|&side| is_here(side) && !is_here(side.opponent()))
    }

    /// The engine's level, if it has a seat.
    pub fn level(&self) -> Option<u8> {
        self.seats
            .iter()
            .find_map(|seat| if let Seat::Engine(level) = *seat { Some(level) } else { None })
    }

    /// Whether somebody elsewhere has a seat.
    pub fn is_remote(&self) -> bool {
        self.seats.contains(&Seat::Elsewhere)
    }

    /// `None` once the game is over.
    pub fn to_move(&self, game: &Game) -> Option<Seat> {
        (!game.is_over()).then(|| self.seat(game.position().turn()))
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn is_paused(&self, game: &Game) -> bool {
        self.clock.is_some_and(|clock| clock.is_stopped()) && !game.is_over()
    }

    /// What has been asked since the last move, answered or not.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// Whether a person has done anything that should be kept.
    pub fn has_begun(&self, game: &Game) -> bool {
        let by_person = |&pit| !matches!(self.seat(game.owner(pit)), Seat::Engine(_));
        game.moves().iter().any(by_person) || game.is_over() || self.is_rewound()
    }
}
