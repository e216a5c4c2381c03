//! Works the game out from the two logs. The same logs always give the same game.

use oware_record::GameTree;
use oware_rules::{Game, Side};
use oware_session::{Clock, Event, Moment, Seat, Session, TimeControl};

use crate::log::Action;
use crate::{Deed, Key, Log, Phrase};

/// Each player may say this many things in a game.
pub(crate) const MAX_PHRASES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub session: Session,
    pub tree: GameTree,
    /// In the order in which they were said.
    pub phrases: Vec<(Side, Phrase)>,
    /// `[south, north]`: the key of each side that wants another game.
    pub rematch: [Option<Key>; 2],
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
            done: [0, 0],
            turns: 0,
            elapsed: 0,
        };
        while let Some((side, action)) = replay.next(logs) {
            replay.apply(side, action);
            replay.done[side.index()] += 1;
        }
        replay
    }

    /// An action comes after those that its player had seen. Of two that crossed, a move goes last,
    /// so that an answer or an ending is not lost to it. Otherwise South's goes first.
    fn next<'a>(&self, logs: [&'a Log; 2]) -> Option<(Side, &'a Action)> {
        let ready = Side::BOTH.into_iter().filter_map(|side| {
            let action = logs[side.index()].0.get(self.done[side.index()])?;
            (usize::from(action.seen) <= self.done[side.opponent().index()])
                .then_some((side, action))
        });
        ready.min_by_key(|(_, action)| matches!(action.deed, Deed::Move(_)))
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
            Deed::Rematch(ref key) if self.rematch[side.index()].is_none() => {
                self.rematch[side.index()] = Some(key.clone());
                return true;
            }
            _ if is_over => return false,
            Deed::Resign => Event::Resign(side),
            _ if !is_current => return false,
            Deed::Move(pit) if pit.side() == side && game.check(pit).is_ok() => {
                self.elapsed += u64::from(action.tenths) * 100;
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
            self.elapsed += u64::from(clock.left(*loser, Moment::at(self.elapsed)));
        }
        let effects = self.session.handle(&mut self.tree, event, Moment::at(self.elapsed));
        self.turns += u32::from(self.tree.game().moves().len() != ply);
        !effects.is_empty()
    }
}
