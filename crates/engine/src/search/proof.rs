//! Making sure of a result that a score only suggests.

use std::cmp::Ordering;

use oware_rules::{Pit, Side};

use super::tree::{NO_COLUMN, Window};
use super::{HALF, Report, SLICE, Search, Variation};
use crate::Host;
use crate::score::{DECIDED, is_decided};

impl Search<'_> {
    /// Gives `line` the proof that its move had in the `earlier` report, or else looks for one.
    pub(super) async fn certify(
        &mut self,
        line: &mut Variation,
        earlier: &Report,
        depth: u8,
        host: &mut impl Host,
    ) {
        match earlier.variation(line.moves[0]).filter(|known| known.proof.is_some()) {
            Some(known) if is_decided(line.score) => line.proof = known.proof,
            Some(known) => *line = known.clone(),
            None => line.proof = self.prove(line, depth, host).await,
        }
    }

    /// Under `standard` a decided score is its own proof. Under `repetition` it may rest on hash
    /// entries from another history, and under either a score of 0 may be a mere guess.
    async fn prove(
        &mut self,
        line: &Variation,
        depth: u8,
        host: &mut impl Host,
    ) -> Option<Ordering> {
        let (pit, mover) = (line.moves[0], self.mover());
        if let Some(seeds) = line.count.or_else(|| self.table_seeds(Some(pit))) {
            return Some(seeds.cmp(&HALF));
        }
        let claim = line.score.cmp(&0);
        if is_decided(line.score) && self.situation.moves_left.is_some() {
            return Some(claim);
        }
        let holds = if is_decided(line.score) {
            let winner = if line.score > 0 { mover } else { mover.opponent() };
            self.forces(winner, None, pit, depth, host).await
        } else {
            line.score == 0
                && self.forces(mover, Some(mover), pit, depth, host).await
                && self.forces(mover.opponent(), Some(mover.opponent()), pit, depth, host).await
        };
        holds.then_some(claim)
    }

    /// Whether `side` is sure to win after `pit`.
    async fn forces(
        &mut self,
        side: Side,
        draws_go_to: Option<Side>,
        pit: Pit,
        depth: u8,
        host: &mut impl Host,
    ) -> bool {
        let sign = if side == self.mover() { 1 } else { -1 };
        let alpha = if sign > 0 { DECIDED - 1 } else { -DECIDED };
        (self.tree.strict, self.tree.judge.draws_go_to) = (true, draws_go_to);
        self.tree.start(
            1 << pit.column(),
            NO_COLUMN,
            depth.into(),
            Window { alpha, beta: alpha + 1 },
        );
        // A proof that does not come cheaply must not starve the search itself.
        let allowance = self.tree.judge.nodes + self.tree.judge.nodes / 16 + 4 * SLICE;
        let score = self.run(depth, allowance, host).await;
        (self.tree.strict, self.tree.judge.draws_go_to) = (false, None);
        score.is_some_and(|score| score * sign >= DECIDED)
    }
}
