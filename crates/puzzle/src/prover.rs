//! Exhaustive alpha-beta search to a fixed horizon. It estimates nothing and keeps no table.

use oware_rules::abapa::Position;

/// The value of a game won on the horizon. Each ply sooner adds one.
pub(crate) const WON: i16 = 100;
pub(crate) const UNBOUNDED: i16 = 1000;

/// Searches, and counts the positions it visits.
#[derive(Clone, Debug)]
pub struct Prover {
    nodes: u64,
    limit: u64,
}

impl Default for Prover {
    fn default() -> Prover {
        Prover::limited_to(u64::MAX)
    }
}

impl Prover {
    /// Once it has [given up](Prover::gave_up), its answers mean nothing.
    pub(crate) fn limited_to(limit: u64) -> Prover {
        Prover { nodes: 0, limit }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn gave_up(&self) -> bool {
        self.nodes > self.limit
    }

    /// The mover's lead in the stores after `plies` of best play, or the game's result if it comes
    /// first. Exact between `alpha` and `beta`, and a bound outside them.
    pub(crate) fn value(
        &mut self,
        position: &oware_rules::Position,
        plies: u8,
        alpha: i16,
        beta: i16,
    ) -> i16 {
        // Puzzles are Abapa's: nothing can be forced in another game.
        position.abapa().map_or(lead(position), |packed| self.search(&packed, plies, alpha, beta))
    }

    fn search(&mut self, position: &Position, plies: u8, alpha: i16, beta: i16) -> i16 {
        self.nodes += 1;
        let (legal, mover) = (position.legal_moves(), position.turn());
        if legal.is_empty() {
            let seeds = i16::from(position.store(mover) + position.row_seeds(mover));
            return (seeds - 24).signum() * (WON + i16::from(plies));
        }
        if plies == 0 || self.gave_up() {
            return lead(&(*position).into());
        }
        // Captures first: they are the likeliest to cut the search short.
        let mut children = [*position; 6];
        for (index, pit) in legal.enumerate() {
            children[index] = position.after(pit);
            if children[index].store(mover) > children[0].store(mover) {
                children.swap(0, index);
            }
        }
        let mut best = -UNBOUNDED;
        for child in &children[..legal.len()] {
            best = best.max(-self.search(child, plies - 1, -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        best
    }
}

/// The mover's store less the opponent's.
#[inline]
pub(crate) fn lead(position: &oware_rules::Position) -> i16 {
    let mover = position.turn();
    i16::from(position.store(mover)) - i16::from(position.store(mover.opponent()))
}
