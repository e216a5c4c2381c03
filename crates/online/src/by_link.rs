//! A game by link. Each link carries both logs, so one may be lost, come late, be opened twice, or
//! be the player's own. Nothing is signed, and no relay is needed.

use std::fmt;
use std::str::FromStr;

use oware_rules::{Game, Side, Stop};
use oware_session::{Offer, Request, Seat};
use serde::{Deserialize, Serialize};

use crate::log::Action;
use crate::{Deed, Log, Replay};

/// `[south, north]`. Its text needs no escaping in an address.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logs([Log; 2]);

impl Logs {
    /// The simplest logs that lead to `game` and leave `offer` standing.
    pub fn of(game: &Game, offer: Option<Offer>) -> Logs {
        let mut logs = Logs::default();
        for (ply, (before, &pit)) in game.positions().iter().zip(game.moves()).enumerate() {
            logs.add(before.turn(), ply, Deed::Move(pit));
        }
        let ply = game.moves().len();
        match (game.stopped_by(), offer) {
            (Some(Stop::Resignation(side)), _) => logs.add(side, ply, Deed::Resign),
            // Two offers that cross, so that to a player who made none it is only an offer.
            (Some(Stop::Agreement), _) => {
                let actions =
                    Side::BOTH.map(|side| logs.action(side, ply, Deed::Ask(Request::Count)));
                logs.0.iter_mut().zip(actions).for_each(|(log, action)| log.0.push(action));
            }
            (None, Some(Offer { by, request, is_declined })) => {
                logs.add(by, ply, Deed::Ask(request));
                if is_declined {
                    logs.add(by.opponent(), ply, Deed::Answer(false));
                }
            }
            (Some(Stop::Draw | Stop::Time(_)), _) | (None, None) => {}
        }
        logs
    }

    fn action(&self, side: Side, ply: usize, deed: Deed) -> Action {
        let seen = self.0[side.opponent().index()].0.len() as u16;
        Action { seen, ply: ply as u16, deed, tenths: 0 }
    }

    fn add(&mut self, side: Side, ply: usize, deed: Deed) {
        let action = self.action(side, ply, deed);
        self.0[side.index()].0.push(action);
    }

    /// What they make of `game`'s start, for the player on `own`.
    pub fn replay(&self, game: &Game, own: Side) -> Replay {
        let seats = Side::BOTH.map(|side| if side == own { Seat::Here } else { Seat::Elsewhere });
        Replay::new(game.truncated(0), None, seats, self.0.each_ref())
    }
}

impl fmt::Display for Logs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [south, north] = &self.0;
        f.write_str(&format!("{south}_{north}").replace(' ', ".").replace(':', "-"))
    }
}

impl FromStr for Logs {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Logs, Self::Err> {
        let text = text.replace('.', " ").replace('-', ":");
        let (south, north) = text.split_once('_').ok_or("not two logs")?;
        Ok(Logs([south.parse()?, north.parse()?]))
    }
}

/// A link tells of a past that this device does not share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disagreement;

/// One player's end of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByLink {
    own: Side,
    logs: Logs,
    /// How many of the player's actions the friend may have seen.
    sent: usize,
}

impl ByLink {
    /// The friend may have seen every move in `logs`.
    pub fn new(own: Side, logs: Logs) -> ByLink {
        let is_move = |action: &Action| matches!(action.deed, Deed::Move(_));
        let moved = logs.0[own.index()].0.iter().rposition(is_move).map_or(0, |last| last + 1);
        let mut link = ByLink { own, logs, sent: moved };
        link.sent = moved.max(link.acknowledged());
        link
    }

    pub fn logs(&self) -> &Logs {
        &self.logs
    }

    pub fn replay(&self, game: &Game) -> Replay {
        self.logs.replay(game, self.own)
    }

    fn actions(&self) -> &[Action] {
        &self.logs.0[self.own.index()].0
    }

    /// How many of the player's actions the friend's log rests on.
    fn acknowledged(&self) -> usize {
        self.logs.0[self.own.opponent().index()].0.last().map_or(0, |last| last.seen.into())
    }

    /// Returns false if the deed is not allowed now.
    pub fn act(&mut self, game: &Game, deed: Deed) -> bool {
        let mut replay = self.replay(game);
        let action = self.logs.action(self.own, replay.tree.game().moves().len(), deed);
        let counts = replay.apply(self.own, &action);
        self.logs.0[self.own.index()].0.extend(counts.then_some(action));
        counts
    }

    /// Whether the player has done something that no link has carried yet.
    pub fn has_news(&self) -> bool {
        self.sent < self.actions().len()
    }

    pub fn note_sent(&mut self) {
        self.sent = self.actions().len();
    }

    /// Where the player's last move is in their log, if no link has carried it.
    fn unsent_move(&self) -> Option<usize> {
        let last = self.actions().iter().rposition(|it| matches!(it.deed, Deed::Move(_)));
        last.filter(|&place| place >= self.sent)
    }

    pub fn can_unplay(&self) -> bool {
        self.unsent_move().is_some()
    }

    /// Takes back a move that has not been sent, which needs nobody's consent.
    pub fn unplay(&mut self) {
        if let Some(place) = self.unsent_move() {
            self.logs.0[self.own.index()].0.truncate(place);
        }
    }

    /// Takes in whatever is new in a link. Of the player's own doings it believes only moves, which
    /// they may have made on another device: a link cannot resign or agree for them.
    pub fn receive(&mut self, Logs(heard): &Logs) -> Result<(), Disagreement> {
        let mut next = self.clone();
        for ((side, held), heard) in Side::BOTH.into_iter().zip(&mut next.logs.0).zip(heard) {
            if heard.continues(held) {
                let is_believed =
                    |it: &&Action| side != self.own || matches!(it.deed, Deed::Move(_));
                held.0.extend(heard.0[held.0.len()..].iter().take_while(is_believed).cloned());
            } else if !held.continues(heard) {
                return Err(Disagreement);
            }
        }
        if next.acknowledged() > next.actions().len() {
            return Err(Disagreement);
        }
        if next.actions().len() > self.actions().len() {
            next.note_sent();
        }
        *self = ByLink { sent: next.sent.max(next.acknowledged()), ..next };
        Ok(())
    }
}
