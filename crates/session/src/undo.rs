//! Taking moves back, and putting them back.

use oware_rules::{Game, Pit, Side, Stop};
use serde::{Deserialize, Serialize};

use crate::step::Step;
use crate::{Effect, Seat, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Undone {
    pub pit: Pit,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock_ms: Option<u32>,
}

impl Session {
    /// With moves to redo, the next one last.
    #[must_use]
    pub fn with_undone(self, moves: &[Pit]) -> Session {
        Session {
            undone: moves.iter().map(|&pit| Undone { pit, clock_ms: None }).collect(),
            ..self
        }
    }

    /// The moves to redo, the next one last.
    pub fn undone(&self) -> Vec<Pit> {
        self.undone.iter().map(|undone| undone.pit).collect()
    }

    /// Whether Undo has taken back something that has not been put back.
    pub fn is_rewound(&self) -> bool {
        !self.undone.is_empty() || self.lifted.is_some()
    }

    /// The number of moves that had been played when a person here last had the move.
    fn last_own_turn(&self, game: &Game) -> Option<usize> {
        game.moves().iter().rposition(|&pit| self.seat(game.owner(pit)) == Seat::Here)
    }

    /// Against a person elsewhere, a move comes back only by [`crate::Request::TakeBack`].
    pub fn can_undo(&self, game: &Game) -> bool {
        match game.stopped_by() {
            _ if self.is_remote() => false,
            Some(stop) => !matches!(stop, Stop::Time(_)),
            None => self.last_own_turn(game).is_some(),
        }
    }

    pub fn can_redo(&self, game: &Game) -> bool {
        let next = self.undone.last();
        let fits = next.map_or(self.lifted.is_some(), |undone| game.check(undone.pit).is_ok());
        fits && !game.is_over() && !self.is_remote()
    }
}

impl Step<'_> {
    /// Lifts a resignation or an agreement, else takes back a person's last move and any reply.
    pub fn undo(&mut self) {
        let (session, game) = (&self.session, self.game());
        if !session.can_undo(game) {
            return;
        }
        let (stop, played) = (game.stopped_by(), game.moves().len());
        let kept = session.last_own_turn(game).filter(|_| stop.is_none()).unwrap_or(played);
        self.rewind(kept);
        self.session.lifted = stop.or(self.session.lifted);
    }

    /// Keeps the first `kept` moves. Those that go give back the time that they took and earned.
    pub fn rewind(&mut self, kept: usize) {
        let taken = self.tree.main_line()[kept + 1..].iter().rev().filter_map(|&node| {
            Some(Undone { pit: self.tree.pit(node)?, clock_ms: self.tree.notes(node).clock_ms })
        });
        let taken: Vec<Undone> = taken.collect();
        self.tree.replace_game(self.game().truncated(kept));
        self.session.undone.extend(&taken);
        self.after_rewinding(taken.iter().any(|undone| undone.clock_ms.is_some()));
    }

    /// Puts moves back, as far as a person's next turn.
    pub fn redo(&mut self) {
        let mut is_timed = None;
        while self.session.can_redo(self.game())
            && (is_timed.is_none() || self.session.to_move(self.game()) != Some(Seat::Here))
        {
            let Some(Undone { pit, clock_ms }) = self.session.undone.pop() else { break };
            let Ok(node) = self.tree.play(pit) else { break };
            self.tree.notes_mut(node).clock_ms = clock_ms;
            is_timed = Some(clock_ms.is_some());
        }
        is_timed.into_iter().for_each(|is_timed| self.after_rewinding(is_timed));
        if let Some(stop) = self.session.lifted.filter(|_| self.session.undone.is_empty()) {
            self.stop(stop);
        }
    }

    fn after_rewinding(&mut self, resets_clocks: bool) {
        for side in Side::BOTH.into_iter().filter(|_| resets_clocks) {
            let own =
                |node: &&_| self.tree.pit(**node).is_some_and(|pit| self.game().owner(pit) == side);
            let last = self.tree.main_line().iter().rfind(own);
            let left = last.and_then(|&node| self.tree.notes(node).clock_ms);
            if let Some(clock) = &mut self.session.clock {
                clock.set(side, left.unwrap_or(clock.control().start[side.index()]), self.now);
            }
        }
        if self.session.clock.is_some_and(|clock| clock.running_for().is_some()) {
            self.run_clock();
        }
        self.session.offer = None;
        self.effects.push(Effect::Rewound);
        self.changed = true;
    }
}
