//! What a position is worth before any search: endings, tables, then the network.

use oware_rules::abapa::Position;
use oware_rules::{MAJORITY, SEEDS, Side};

use crate::endgame::{Promise, SMALL_SEEDS};
use crate::random::mix;
use crate::score::{Score, TABLE_WIN, WIN};
use crate::{Network, Situation, Tables};

const HALF: Score = MAJORITY as Score - 1;
/// Beyond this the network hardly tells good from better, so seeds in store count as well.
const LOPSIDED: Score = 1_000;
const LOPSIDED_SEED: Score = 40;
/// Under `repetition`, the least that a win promised by the tables is worth.
const LONG_RUN_WIN: Score = 1_000;
/// What a seed in the winner's store adds to a forced win: more than any delay takes away.
const PROMISED_SEED: Score = 130;
const VISIT_SLOTS: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    pub key: u64,
    /// To the opponent of the side that moved here.
    pub score: Score,
    /// Searching deeper would not change the score.
    pub settled: bool,
    /// The move that led here.
    pub column: u8,
    /// That move's side is to move again.
    pub again: bool,
}

/// Between a position's own mover and the opponent of the side that moved there, in either direction.
#[inline]
pub(super) fn turned(score: Score, again: bool) -> Score {
    if again { -score } else { score }
}

#[inline]
pub(crate) fn key(position: &Position) -> u64 {
    let [own, other] = position.packed_rows();
    let turn = position.turn();
    let own = own | u64::from(position.store(turn)) << 48 | (turn.index() as u64) << 56;
    mix(own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32).wrapping_add(other))
}

pub(super) struct Judge<'a> {
    network: &'a Network,
    pub tables: Option<&'a Tables>,
    pub moves_left: Option<u8>,
    pub repeats_pass_for: usize,
    /// This side wins drawn games, so that a search can prove that it does not lose.
    pub draws_go_to: Option<Side>,
    /// This side is known to win: its table wins are searched on, for the quickest.
    pub finisher: Option<Side>,
    pub nodes: u64,
    /// Under `repetition`, each side's greatest promise in the positions played since a capture.
    /// Keeping a greater one can repeat none of them.
    promised: Option<[Promise; 2]>,
    /// The keys of the positions played and being searched, and a count by slot to spare most scans.
    path: Vec<u64>,
    visits: [u16; VISIT_SLOTS],
}

fn promised(tables: &Tables, situation: &Situation) -> Option<[Promise; 2]> {
    // The smallest boards' promises give no count of moves to make progress by.
    let now = tables.promises(&situation.position);
    let now = now.filter(|_| situation.position.seeds_on_board() > SMALL_SEEDS)?;
    let earlier = situation.earlier.iter().filter_map(|position| tables.promises(position));
    Some(earlier.fold(now, |[south, north], then| [south.max(then[0]), north.max(then[1])]))
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network, tables: Option<&'a Tables>, situation: &Situation) -> Self {
        let mut judge = Judge {
            network,
            tables,
            moves_left: situation.moves_left,
            repeats_pass_for: situation.repeats_pass_for,
            draws_go_to: None,
            finisher: None,
            nodes: 0,
            promised: tables.and_then(|tables| promised(tables, situation)),
            path: Vec::with_capacity(situation.earlier.len() + super::MAX_PLY),
            visits: [0; VISIT_SLOTS],
        };
        situation.earlier.iter().for_each(|position| judge.enter(key(position)));
        judge
    }

    #[inline]
    pub fn enter(&mut self, key: u64) {
        let visits = &mut self.visits[key as usize % VISIT_SLOTS];
        *visits = visits.wrapping_add(1);
        self.path.push(key);
    }

    #[inline]
    pub fn leave(&mut self) {
        if let Some(key) = self.path.pop() {
            let visits = &mut self.visits[key as usize % VISIT_SLOTS];
            *visits = visits.wrapping_sub(1);
        }
    }

    /// The position that `column` leads to, `ply` moves from the root.
    #[inline]
    pub fn child(&mut self, parent: &Position, column: u8, ply: usize) -> Node {
        self.nodes += 1;
        let position = parent.after_column(column.into());
        let key = key(&position);
        let (score, settled) = self.appraise(parent, &position, key, ply);
        let again = position.turn() == parent.turn();
        Node { position, key, score: turned(score, again), settled, column, again }
    }

    #[inline]
    fn appraise(
        &self,
        parent: &Position,
        position: &Position,
        key: u64,
        ply: usize,
    ) -> (Score, bool) {
        let mover = position.turn();
        let moves_left = self.moves_left.map(|left| left - ply as u8);
        let stopped = match moves_left {
            Some(left) => left == 0,
            None => {
                self.visits[key as usize % VISIT_SLOTS] != 0
                    && ply >= self.repeats_pass_for
                    && self.path.contains(&key)
            }
        };
        if stopped || position.legal_columns() == 0 {
            // Gathering the rows never overturns a majority.
            let seeds = position.store(mover) + position.row_seeds(mover);
            return (self.verdict(mover, seeds) * (WIN - ply as Score), true);
        }
        let [own, other] = [mover, mover.opponent()].map(|side| Score::from(position.store(side)));
        let tables = self.tables.filter(|tables| tables.hold(position));
        if let (Some(tables), Some(left)) = (tables, moves_left)
            && let Some(seeds) = tables.deciding_seeds(position, left)
        {
            let verdict = self.verdict(mover, seeds);
            let winner = if verdict > 0 { mover } else { mover.opponent() };
            if verdict != 0 && self.finisher == Some(winner) {
                return (
                    verdict * (TABLE_WIN + 100 * if verdict > 0 { own } else { other }),
                    false,
                );
            }
            return (verdict * (TABLE_WIN - ply as Score), true);
        }
        if let Some(score) = tables.and_then(|tables| self.forced(tables, parent, position, ply)) {
            return (score, true);
        }
        let mut score = self.network.evaluate(position, moves_left);
        if let Some([least, most]) = tables.and_then(|tables| tables.long_run_seeds(position)) {
            let bound = |seeds: u8| (Score::from(seeds) - HALF).signum() * LONG_RUN_WIN;
            score = if least >= MAJORITY - 1 { score.max(bound(least)) } else { score };
            score = if most < MAJORITY { score.min(bound(most)) } else { score };
        }
        if score.abs() > LOPSIDED {
            let lead = (own - other) * score.signum();
            let weight = (score.abs() - LOPSIDED).min(LOPSIDED / 2);
            score += score.signum() * (lead + HALF) * LOPSIDED_SEED * weight / (LOPSIDED / 2);
        }
        // Half the seeds in store cannot lose.
        let score = if own == HALF { score.max(0) } else { score };
        (if other == HALF { score.min(0) } else { score }, false)
    }

    /// Under `repetition`, the score if the tables' promises decide the game. They hold straight
    /// after a capture, which leaves nothing to repeat, or where they beat all that went before.
    fn forced(
        &self,
        tables: &Tables,
        parent: &Position,
        position: &Position,
        ply: usize,
    ) -> Option<Score> {
        let floor = match position.seeds_on_board() < parent.seeds_on_board() {
            true => None,
            false => Some(self.promised.filter(|_| ply == 1)?),
        };
        let promises = tables.promises(position).filter(|_| ply >= self.repeats_pass_for)?;
        let mover = position.turn();
        let [least, theirs] = [mover, mover.opponent()].map(|side| {
            let promise = promises[side.index()];
            let holds = floor.is_none_or(|floor| promise > floor[side.index()]);
            position.store(side) + if holds { promise.0 } else { 0 }
        });
        let verdict = self.verdict(mover, least);
        let winner = if verdict > 0 { mover } else { mover.opponent() };
        let delay = Score::from(promises[winner.index()].1.0) + ply as Score;
        let worth = TABLE_WIN + PROMISED_SEED * Score::from(position.store(winner)) - delay;
        (verdict == self.verdict(mover, SEEDS - theirs)).then_some(verdict * worth)
    }

    /// 1, 0 or -1 for a mover who ends with `seeds`.
    #[inline]
    fn verdict(&self, mover: Side, seeds: u8) -> Score {
        match ((Score::from(seeds) - HALF).signum(), self.draws_go_to) {
            (0, Some(side)) if side == mover => 1,
            (0, Some(_)) => -1,
            (verdict, _) => verdict,
        }
    }
}
