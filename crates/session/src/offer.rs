//! What one side asks, and the other must accept.

use oware_rules::{Game, Side, Stop};
use serde::{Deserialize, Serialize};

use crate::Session;
use crate::step::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Take back the asker's last move, and any reply.
    TakeBack,
    /// Stop here, each side adding its own row.
    Count,
}

/// The next move withdraws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Side,
    pub request: Request,
    pub is_declined: bool,
}

impl Offer {
    pub const fn new(by: Side, request: Request) -> Offer {
        Offer { by, request, is_declined: false }
    }
}

/// The number of moves that had been played before `side`'s last.
pub(crate) fn last_turn_of(side: Side, game: &Game) -> Option<usize> {
    game.moves().iter().rposition(|&pit| game.owner(pit) == side)
}

impl Session {
    /// The offer that `side` has to answer.
    pub fn offer_to(&self, side: Side) -> Option<Offer> {
        self.offer.filter(|offer| offer.by != side && !offer.is_declined)
    }

    /// What has just been declined cannot be asked again before the next move.
    pub fn can_ask(&self, game: &Game, side: Side, request: Request) -> bool {
        let is_free = |held: Offer| held.is_declined && (held.by, held.request) != (side, request);
        !game.is_over()
            && self.offer.is_none_or(is_free)
            && (request == Request::Count || last_turn_of(side, game).is_some())
    }
}

impl Step<'_> {
    pub fn ask(&mut self, side: Side, request: Request) {
        let crosses = self.session.offer_to(side).is_some_and(|held| held.request == request);
        if crosses && request == Request::Count {
            self.answer(side, true);
        } else if self.session.can_ask(self.game(), side, request) {
            self.session.offer = Some(Offer::new(side, request));
            self.changed = true;
        }
    }

    pub fn answer(&mut self, side: Side, accepts: bool) {
        let Some(offer) = self.session.offer_to(side) else { return };
        self.session.offer = (!accepts).then_some(Offer { is_declined: true, ..offer });
        self.changed = true;
        match offer.request {
            _ if !accepts => {}
            Request::Count => self.stop(Stop::Agreement),
            Request::TakeBack => {
                if let Some(kept) = last_turn_of(offer.by, self.game()) {
                    self.rewind(kept);
                    self.session.undone.clear();
                }
            }
        }
    }
}
