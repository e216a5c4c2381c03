//! The weak levels, which go wrong as people do: they look only a little way ahead, care mostly
//! for seeds in store, and miscount long sowings. They never pick a move that they see is bad.

use oware_rules::abapa::Position;
use oware_rules::{Game, MAJORITY, Pit, Side};

use crate::score::{INFINITE, LOGIT, Score, WIN};
use crate::search::position_key;
use crate::{Network, Random};

/// What a seed in store is worth to a novice.
const SEED: Score = 100;
/// Moves that look this close are chosen between by taste. It is far less than any capture.
const WHIM: Score = 20;
/// The same for each side's first move, when nothing is at stake yet.
const FIRST_WHIM: Score = 150;

#[derive(Clone, Copy)]
pub(crate) struct Novice {
    /// Moves looked ahead, both players' counted.
    pub sight: u8,
    /// The percentage of moves made without looking at the reply.
    pub haste: u8,
    /// Sowings up to this long are always counted right. From 12 a sowing laps the board.
    pub counts_to: u8,
    /// The percentage of captures by longer sowings that go unnoticed.
    pub slips: u8,
    /// The percentage of judgement that comes from the network; the rest is greed.
    pub insight: Score,
}

struct Thought<'a> {
    novice: Novice,
    network: &'a Network,
    moves_left: Option<u8>,
    seed: u64,
}

impl Novice {
    pub fn choose(self, game: &Game, network: &Network, random: &mut Random) -> Option<Pit> {
        let moves_left = game.moves_left().map(|left| left as u8);
        let sight = if random.percent(self.haste.into()) { 1 } else { self.sight };
        let novice = Novice { sight, ..self };
        let thought = Thought { novice, network, moves_left, seed: random.bits() };
        let position = game.position().abapa()?;
        let whim =
            if game.start().is_usual_start() && game.moves().len() < 2 { FIRST_WHIM } else { WHIM };
        game.legal_moves().max_by_key(|&pit| {
            let mut next = game.clone();
            let ends = next.play(pit).is_ok() && next.is_over();
            let score = if ends {
                result(&position.after(pit), position.turn(), 1)
            } else {
                thought.foresee_move(&position, pit, 0, -INFINITE)
            };
            let unnoticed =
                if thought.overlooks(&position, pit) { taken(&position, pit) } else { 0 };
            score - SEED * Score::from(unnoticed) + random.below(whim as usize) as Score
        })
    }
}

fn taken(position: &Position, pit: Pit) -> u8 {
    position.seeds_on_board() - position.after(pit).seeds_on_board()
}

/// The score to `side` of a finished game, `ply` moves ahead.
fn result(position: &Position, side: Side, ply: u8) -> Score {
    let seeds = position.gathered()[side.index()];
    (Score::from(seeds) - Score::from(MAJORITY - 1)).signum() * (WIN - SEED * Score::from(ply))
}

impl Thought<'_> {
    /// A capture missed once stays missed for the whole of this move's thinking.
    fn overlooks(&self, position: &Position, pit: Pit) -> bool {
        position.seeds(pit) > self.novice.counts_to
            && taken(position, pit) > 0
            && Random::new(self.seed ^ position_key(position) ^ pit.index() as u64)
                .percent(self.novice.slips.into())
    }

    /// What `pit` is worth to the mover, or anything up to `to_beat` if it is no better.
    fn foresee_move(&self, position: &Position, pit: Pit, ply: u8, to_beat: Score) -> Score {
        let after = position.after(pit);
        if after.turn() == position.turn() {
            self.foresee(&after, ply + 1, INFINITE)
        } else {
            -self.foresee(&after, ply + 1, -to_beat)
        }
    }

    /// The score to the mover, or anything from `enough` up if it is that good.
    fn foresee(&self, position: &Position, ply: u8, enough: Score) -> Score {
        if position.legal_moves().is_empty() || self.moves_left == Some(ply) {
            return result(position, position.turn(), ply);
        }
        let mut best = -INFINITE;
        if ply < self.novice.sight {
            for pit in position.legal_moves().filter(|&pit| !self.overlooks(position, pit)) {
                best = best.max(self.foresee_move(position, pit, ply, best));
                if best >= enough {
                    break;
                }
            }
        }
        if best == -INFINITE { self.judge(position, ply) } else { best }
    }

    fn judge(&self, position: &Position, ply: u8) -> Score {
        let [own, other] =
            [position.turn(), position.turn().opponent()].map(|side| position.store(side));
        let greed = SEED * (Score::from(own) - Score::from(other));
        let feel = self.network.evaluate(position, self.moves_left.map(|left| left - ply));
        let insight = self.novice.insight;
        (greed * (100 - insight) + feel.clamp(-8 * LOGIT, 8 * LOGIT) * insight) / 100
    }
}
