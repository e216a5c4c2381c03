//! A move set in advance, while the opponent thinks in a timed game.

use oware_rules::Pit;

use crate::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub pit: Pit,
    /// [`crate::Replay::turns`] and the number of moves, when it was set.
    set_at: (u32, usize),
}

impl Table {
    /// `None` unless `pit` is the player's, and the opponent is to move. It may be empty for now.
    pub fn plan(&self, pit: Pit) -> Option<Plan> {
        let (own, replay) = (self.own_side().filter(|_| self.is_confirmed)?, self.replay());
        let game = replay.tree.game();
        let may = self.invitation.terms.clock.is_some()
            && !replay.has_ended()
            && game.position().turn() != own;
        (may && game.owner(pit) == own)
            .then_some(Plan { pit, set_at: (replay.turns, game.moves().len()) })
    }

    /// `None` while `plan` waits. After that, its move if the opponent has simply replied and it is legal.
    pub fn follow(&self, plan: Plan) -> Option<Option<Pit>> {
        let (replay, (turns, ply)) = (self.replay(), plan.set_at);
        let now = (replay.turns, replay.tree.game().moves().len());
        let is_due = now == (turns + 1, ply + 1) && replay.tree.game().check(plan.pit).is_ok();
        (now != plan.set_at || replay.has_ended()).then_some(is_due.then_some(plan.pit))
    }
}
