//! Iterative deepening: for the best move, for every move, or to compare a move with the best.

mod judge;
mod proof;
mod tree;
mod tuning;

use std::cmp::{Ordering, Reverse};

use oware_rules::abapa::Position;
use oware_rules::{MAJORITY, Pit, PitSet, Side};

use self::judge::Judge;
pub(crate) use self::judge::key as position_key;
use self::tree::{NO_COLUMN, PackedLine, Tree, Window};
pub use self::tuning::Tuning;
use crate::opening::Advice;
use crate::score::{INFINITE, Score, is_decided, moves_to_end};
use crate::{HashTable, Host, Network, Situation, Tables};

/// The seeds that draw.
const HALF: u8 = MAJORITY - 1;
/// A line that reaches the tables is carried on to this length.
const TABLE_LINE: usize = 12;
/// A solved position is searched this deep, for a line that ends the game soon.
const FINISH_IN_SIGHT: u8 = 6;
const MAX_PLY: usize = 250;
pub const MAX_DEPTH: u8 = 240;
/// Nodes between two calls on the host.
const SLICE: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
}

impl Limits {
    pub const NONE: Limits = Limits { depth: MAX_DEPTH, nodes: u64::MAX };

    pub const fn nodes(nodes: u64) -> Limits {
        Limits { nodes, ..Limits::NONE }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Never empty.
    pub moves: Vec<Pit>,
    pub score: Score,
    /// How the first move ends for the side that makes it, once that is certain.
    pub proof: Option<Ordering>,
    /// The seeds that it ends with, where the tables hold the position.
    pub count: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub depth: u8,
    pub nodes: u64,
    /// Best first.
    pub variations: Vec<Variation>,
}

impl Report {
    pub fn best_move(&self) -> Option<Pit> {
        self.variations.first().map(|variation| variation.moves[0])
    }

    /// The line that starts with `pit`.
    pub fn variation(&self, pit: Pit) -> Option<&Variation> {
        self.variations.iter().find(|variation| variation.moves[0] == pit)
    }
}

/// One search of a game that is not over. Depth 1 is always finished, whatever the limits.
pub struct Search<'a> {
    tree: Tree<'a>,
    situation: &'a Situation,
    limits: Limits,
    advice: Advice,
    stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        situation: &'a Situation,
        network: &'a Network,
        tables: Option<&'a Tables>,
        hash: &'a mut HashTable,
        tuning: Tuning,
        limits: Limits,
    ) -> Search<'a> {
        hash.grow_older();
        let tree = Tree::new(Judge::new(network, tables, situation), hash, tuning, situation);
        Search { tree, situation, limits, advice: Advice::default(), stopped: false }
    }

    /// Has [`Search::every_move`] report the book's values where they are better than its own.
    pub(crate) fn advised(self, advice: Advice) -> Search<'a> {
        Search { advice, ..self }
    }

    fn mover(&self) -> Side {
        self.situation.position.turn()
    }

    /// The best move and its line. It stops early once deeper search is pointless.
    pub async fn best_move(mut self, host: &mut impl Host) -> Report {
        let candidates = self.narrow_by_tables();
        let columns = candidates.fold(0, |columns, pit| columns | 1 << pit.column());
        let mut report = Report::default();
        for depth in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            let previous = report.variations.first();
            if let Some(variation) = self.deepen(columns, previous, depth, host).await {
                report.variations = vec![variation];
            }
            report.nodes = self.tree.judge.nodes;
            if self.stopped {
                break;
            }
            report.depth = depth;
            host.deepened(&report);
            if is_exhausted(&report.variations[0], depth) || !self.may_proceed(host).await {
                break;
            }
        }
        report
    }

    /// In a table position, the moves that keep the result; when lost, that keep the most seeds.
    fn narrow_by_tables(&mut self) -> PitSet {
        let legal = self.situation.position.legal_moves();
        let Some(best) = self.table_seeds(None) else { return legal };
        let needed = best.min(MAJORITY);
        let kept = legal.filter(|&pit| self.table_seeds(Some(pit)) >= Some(needed)).collect();
        if best >= MAJORITY {
            self.tree.judge.finisher = Some(self.mover());
        } else {
            // The tables see no difference between these moves. The network prefers the testing ones.
            self.tree.judge.tables = None;
        }
        kept
    }

    /// The mover's final seeds according to the tables, now or after one move.
    fn table_seeds(&self, pit: Option<Pit>) -> Option<u8> {
        let (tables, left) = (self.tree.judge.tables?, self.situation.moves_left?);
        let position = &self.situation.position;
        match pit {
            None => tables.final_seeds(position, left),
            Some(pit) => tables.final_seeds_after(position, pit, left),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        let Situation { position, moves_left, .. } = self.situation;
        moves_left.is_some() && self.tree.judge.tables.is_some_and(|tables| tables.hold(position))
    }

    /// Every move of a solved position, those that keep the most seeds first.
    pub(crate) async fn by_tables(mut self, host: &mut impl Host) -> Report {
        self.limits.depth = FINISH_IN_SIGHT;
        let mut report = self.every_move(true, host).await;
        report.variations.sort_by_key(|line| Reverse(line.count));
        report
    }

    /// A score and a line for every legal move, with proofs if `proving`.
    pub async fn every_move(mut self, proving: bool, host: &mut impl Host) -> Report {
        let mut report = Report::default();
        let legal = self.situation.position.legal_moves();
        self.tree.judge.finisher =
            self.table_seeds(None).and_then(|seeds| match seeds.cmp(&HALF) {
                Ordering::Greater => Some(self.mover()),
                Ordering::Equal => None,
                Ordering::Less => Some(self.mover().opponent()),
            });
        for depth in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            let mut variations = Vec::new();
            for pit in legal {
                let previous = report.variation(pit);
                let settled = previous.filter(|known| self.is_settled(known, depth - 1));
                let Some(mut variation) = (match settled {
                    Some(known) => Some(known.clone()),
                    None => self.deepen(1 << pit.column(), previous, depth, host).await,
                }) else {
                    break;
                };
                if proving {
                    self.certify(&mut variation, &report, depth, host).await;
                }
                let position = &self.situation.position.into();
                let merit = |line: &Variation| {
                    (line.score, line.count, line.chances(position).expectation())
                };
                let place = variations.partition_point(|better| merit(better) >= merit(&variation));
                variations.insert(place, variation);
            }
            report.nodes = self.tree.judge.nodes;
            // Scores from different depths would not compare fairly.
            if self.stopped && depth > 1 {
                break;
            }
            report = Report { depth, variations, ..report };
            host.deepened(&self.advice.corrected(&report));
            let all_settled = report.variations.iter().all(|known| self.is_settled(known, depth));
            if all_settled || !self.may_proceed(host).await {
                break;
            }
        }
        self.advice.corrected(&report)
    }

    /// The best move's line and, if `played` is another move, its line at the same depth. That is
    /// all a review needs, and it takes far fewer nodes than [`Search::every_move`].
    pub async fn best_and(mut self, played: Option<Pit>, host: &mut impl Host) -> Report {
        let columns = self.situation.position.legal_columns();
        let mut report = Report::default();
        for depth in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            let mut variations =
                Vec::from_iter(self.deepen(columns, report.variations.first(), depth, host).await);
            if let Some(pit) =
                played.filter(|&pit| variations.iter().all(|best| best.moves[0] != pit))
            {
                let previous = report.variation(pit);
                variations.extend(self.deepen(1 << pit.column(), previous, depth, host).await);
            }
            if self.stopped && depth > 1 {
                break;
            }
            for variation in &mut variations {
                self.certify(variation, &report, depth, host).await;
            }
            // Searched alone, the played move may turn out to be the better one.
            if variations.len() == 2 && variations[1].score > variations[0].score {
                variations.remove(0);
            }
            report = Report { depth, variations, ..report };
            let all_settled = report.variations.iter().all(|known| self.is_settled(known, depth));
            if all_settled || !self.may_proceed(host).await {
                break;
            }
        }
        Report { nodes: self.tree.judge.nodes, ..report }
    }

    /// The best of `columns` at `depth`. If stopped, a move already found better, or `None`.
    async fn deepen(
        &mut self,
        columns: u8,
        previous: Option<&Variation>,
        depth: u8,
        host: &mut impl Host,
    ) -> Option<Variation> {
        let mut first = previous.map_or(NO_COLUMN, |known| known.moves[0].column() as u8);
        let mut margin = self.tree.tuning.window;
        let mut window = match previous {
            Some(&Variation { score, .. }) if margin > 0 && depth > 3 && !is_decided(score) => {
                Window { alpha: score - margin, beta: score + margin }
            }
            _ => Window { alpha: -INFINITE, beta: INFINITE },
        };
        let mut found = None;
        loop {
            self.tree.start(columns, first, depth.into(), window);
            let score = self.run(depth, u64::MAX, host).await;
            if let Some((score, line)) = self.tree.best_so_far() {
                first = (line & 7) as u8 - 1;
                found = Some((score, line));
            }
            margin *= 2;
            let widened = |score: Score, by: Score| {
                if is_decided(score + by) { INFINITE * by.signum() } else { score + by }
            };
            match score {
                Some(score) if score <= window.alpha => window.alpha = widened(score, -margin),
                Some(score) if score >= window.beta => window.beta = widened(score, margin),
                _ => break,
            }
        }
        found.map(|(score, line)| {
            let moves = self.unpack(line);
            let count = match previous.filter(|known| known.moves[0] == moves[0]) {
                Some(known) => known.count,
                None => self.table_seeds(Some(moves[0])).filter(|_| self.is_solved()),
            };
            Variation { moves, score, proof: None, count }
        })
    }

    async fn run(&mut self, depth: u8, until: u64, host: &mut impl Host) -> Option<Score> {
        if depth == 1 {
            return self.tree.resume(u64::MAX);
        }
        while !self.stopped && self.tree.judge.nodes < until {
            let slice_end = (self.tree.judge.nodes / SLICE + 1) * SLICE;
            if let Some(score) = self.tree.resume(slice_end.min(self.limits.nodes)) {
                return Some(score);
            }
            self.may_proceed(host).await;
        }
        None
    }

    async fn may_proceed(&mut self, host: &mut impl Host) -> bool {
        self.stopped =
            self.stopped || self.tree.judge.nodes >= self.limits.nodes || !host.proceed().await;
        !self.stopped
    }

    fn unpack(&self, line: PackedLine) -> Vec<Pit> {
        let (mut moves, mut position) = (Vec::new(), self.situation.position);
        let mut codes = (0..21)
            .map(|ply| (line >> (3 * ply)) as usize & 7)
            .take_while(|&code| code != 0)
            .fuse();
        while let Some(pit) = match codes.next() {
            Some(code) => Some(Pit::new(position.turn(), code - 1)),
            None => self.table_sequel(&position, moves.len()),
        } {
            moves.push(pit);
            position = position.after(pit);
        }
        moves
    }

    /// The move that keeps the most seeds, and takes them soonest, `ply` moves into a line.
    fn table_sequel(&self, position: &Position, ply: usize) -> Option<Pit> {
        let tables = self.tree.judge.tables.filter(|_| ply < TABLE_LINE)?;
        let left = self.situation.moves_left?.checked_sub(ply as u8)?;
        tables.final_seeds(position, left.checked_sub(1)?)?;
        position.legal_moves().min_by_key(|&pit| {
            let kept = tables.final_seeds_after(position, pit, left);
            (Reverse(kept), position.after(pit).seeds_on_board())
        })
    }

    fn is_settled(&self, variation: &Variation, depth: u8) -> bool {
        let seeking_end =
            self.tree.judge.finisher.is_some() || moves_to_end(variation.score).is_some();
        match variation.proof {
            Some(Ordering::Equal) => true,
            Some(_) => !seeking_end || is_exhausted(variation, depth),
            None => false,
        }
    }
}

/// Whether the end is so near that a deeper search would find no better way to it.
fn is_exhausted(variation: &Variation, depth: u8) -> bool {
    moves_to_end(variation.score).is_some_and(|moves| 2 * moves <= Score::from(depth) + 1)
}
