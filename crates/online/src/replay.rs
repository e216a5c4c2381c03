//! Works the game out from the two logs. The same logs always give the same game.

use oware_record::GameTree;
use oware_rules::{Game, Side};
use oware_session::{Clock, Event, Moment, Seat, Session, TimeControl};

use crate::log::Action;
use crate::{Deed, Key, Log, Phrase};

/// Each player may say this many things in a game.
pub(crate) const MAX_PHRASES: usize = 12;
/// Each [`Deed::Here`] makes the opponent wait anew, so a turn allows only this many.
const MAX_HERES: u8 = 2;

/// The claim on time that ended a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Claim {
    pub against: Side,
    /// That side's time at the start of the turn.
    pub left: u32,
    /// How many of that side's actions the claimant had seen.
    pub seen: usize,
    pub was_told: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub session: Session,
    pub tree: GameTree,
    /// In the order in which they were said.
    pub phrases: Vec<(Side, Phrase)>,
    /// `[south, north]`: the key of each side that wants another game.
    pub rematch: [Option<Key>; 2],
    /// `[south, north]`: who wants to be the other's friend.
    pub befriends: [bool; 2],
    /// Who ended the game with no result.
    pub called_off: Option<Side>,
    /// The side that has had a claim voided since the last move.
    pub early_claim: Option<Side>,
    pub(crate) claim: Option<Claim>,
    /// How often the mover has said [`Deed::Here`] in this turn, and the time spent at the last.
    pub(crate) heres: u8,
    pub(crate) here_at: u32,
    /// Two points show that a side knows the game is on: [`Deed::Here`] is worth two, and a move one.
    presence: [usize; 2],
    /// How many of each side's actions have been gone through.
    pub(crate) done: [usize; 2],
    /// How many times the move has changed hands, or been taken back.
    pub(crate) turns: u32,
    /// The time that all the moves have taken. The session's clock runs on this.
    pub(crate) elapsed: u64,
}

impl Replay {
    /// `logs` is `[south, north]`.
    pub(crate) fn new(
        start: Game,
        clock: Option<TimeControl>,
        seats: [Seat; 2],
        logs: [&Log; 2],
    ) -> Replay {
        let mut replay = Replay {
            session: Session::new(seats).with_clock(clock.map(Clock::new)),
            tree: GameTree::new(start),
            phrases: Vec::new(),
            rematch: [None, None],
            befriends: [false; 2],
            called_off: None,
            early_claim: None,
            claim: None,
            heres: 0,
            here_at: 0,
            presence: [0, 0],
            done: [0, 0],
            turns: 0,
            elapsed: 0,
        };
        let disputed = Side::BOTH.map(|side| {
            let actions = &logs[side.opponent().index()].0;
            actions.iter().rfind(|it| it.deed == Deed::Dispute).map_or(0, |it| it.seen.into())
        });
        // Called off before the other player was heard of, whatever they have done since.
        for side in Side::BOTH {
            let unaware = logs[side.index()].0.iter().take_while(|it| it.seen == 0);
            if replay.called_off.is_none() && unaware.clone().any(|it| it.deed == Deed::CallOff) {
                for action in unaware {
                    replay.apply(side, action);
                    replay.done[side.index()] += 1;
                }
            }
        }
        while let Some((side, action)) = replay.next(logs) {
            if action.deed == Deed::Claim && replay.done[side.index()] < disputed[side.index()] {
                replay.early_claim = Some(side);
            } else {
                replay.apply(side, action);
            }
            replay.done[side.index()] += 1;
        }
        replay
    }

    pub fn has_ended(&self) -> bool {
        self.called_off.is_some() || self.tree.game().is_over()
    }

    pub(crate) fn is_told(&self, side: Side) -> bool {
        self.presence[side.index()] >= 2
    }

    /// Before both have moved, or while the opponent's clock cannot run because they have not come.
    pub fn can_call_off(&self, side: Side) -> bool {
        let is_absent = self.session.clock().is_some() && !self.is_told(side.opponent());
        !self.has_ended() && (self.turns < 2 || is_absent)
    }

    /// An action comes after those that its player had seen. Of two that crossed, a move goes last,
    /// so that an answer or an ending is not lost to it, and so does a withdrawal, since the
    /// other player may have sat down already. Calling off goes first, and otherwise South's does.
    fn next<'a>(&self, logs: [&'a Log; 2]) -> Option<(Side, &'a Action)> {
        let ready = Side::BOTH.into_iter().filter_map(|side| {
            let action = logs[side.index()].0.get(self.done[side.index()])?;
            (usize::from(action.seen) <= self.done[side.opponent().index()])
                .then_some((side, action))
        });
        ready.min_by_key(|(_, action)| match action.deed {
            Deed::CallOff => 0,
            Deed::Move(_) => 2,
            Deed::Withdraw => 3,
            _ => 1,
        })
    }

    /// Returns whether the action counted. One that is not allowed where it stands changes nothing.
    pub(crate) fn apply(&mut self, side: Side, action: &Action) -> bool {
        let game = self.tree.game();
        let (ply, is_over) = (game.moves().len(), game.is_over());
        let is_current = usize::from(action.ply) == ply;
        let running = self.session.clock().and_then(Clock::running_for);
        let event = match action.deed {
            Deed::Say(phrase) => {
                let may_speak = self.phrases.iter().filter(|it| it.0 == side).count() < MAX_PHRASES;
                self.phrases.extend(may_speak.then_some((side, phrase)));
                return may_speak;
            }
            Deed::Rematch(ref key) if is_over && self.rematch[side.index()].is_none() => {
                self.rematch[side.index()] = Some(key.clone());
                return true;
            }
            Deed::Withdraw if self.rematch[side.opponent().index()].is_none() => {
                return self.rematch[side.index()].take().is_some();
            }
            Deed::Befriend => return !std::mem::replace(&mut self.befriends[side.index()], true),
            Deed::Dispute | Deed::Hold | Deed::Readmit(_) => return true,
            _ if self.has_ended() => return false,
            Deed::CallOff if self.can_call_off(side) => {
                self.called_off = Some(side);
                return true;
            }
            Deed::Here if self.heres < MAX_HERES || !self.is_told(side) => {
                self.presence[side.index()] += 2;
                if is_current && running == Some(side) {
                    (self.heres, self.here_at) =
                        (self.heres + 1, action.tenths.saturating_mul(100));
                }
                return true;
            }
            Deed::Resign => Event::Resign(side),
            _ if !is_current => return false,
            Deed::Move(pit) if game.owner(pit) == side && game.check(pit).is_ok() => {
                self.elapsed += u64::from(action.tenths) * 100;
                self.presence[side.index()] += 1;
                Event::Move(pit)
            }
            Deed::OutOfTime if running == Some(side) => Event::OutOfTime(side),
            Deed::Claim if running == Some(side.opponent()) => Event::OutOfTime(side.opponent()),
            Deed::Ask(request) => Event::Ask(side, request),
            Deed::Answer(accepts) => Event::Answer(side, accepts),
            _ => return false,
        };
        // The side that loses on time has none left, whatever its moves have added up to.
        if let (Event::OutOfTime(loser), Some(clock)) = (&event, self.session.clock()) {
            let (against, left) = (*loser, clock.left(*loser, Moment::at(self.elapsed)));
            let (seen, was_told) = (action.seen.into(), self.is_told(against));
            self.claim = (against != side).then_some(Claim { against, left, seen, was_told });
            self.elapsed += u64::from(left);
        }
        let effects = self.session.handle(&mut self.tree, event, Moment::at(self.elapsed));
        if self.tree.game().moves().len() != ply {
            (self.turns, self.heres, self.here_at, self.early_claim) = (self.turns + 1, 0, 0, None);
        }
        !effects.is_empty()
    }
}
