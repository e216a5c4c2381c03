//! Games of the engine against itself, turned into samples.

use oware_engine::score::{LOGIT, Score, is_decided};
use oware_engine::{
    HashTable, Limits, Network, Patient, Random, Search, Situation, Tables, Tuning, finish,
};
use oware_rules::abapa::Position;
use oware_rules::{EndingRule, Game, MAJORITY, SEEDS, Side};

use super::sample::Sample;
use crate::progress;

/// Beyond this score a game teaches little, and is soon dropped.
const LOPSIDED: Score = 4 * LOGIT;
const RANDOM_MOVE_PERCENT: usize = 4;
/// Exact samples taken from each game that reaches the tables.
const ENDGAME_SAMPLES: usize = 24;

pub struct SelfPlay<'a> {
    pub network: &'a Network,
    /// Without tables, every game is played under `repetition`.
    pub tables: Option<&'a Tables>,
    pub tuning: Tuning,
    pub nodes: u64,
    /// How much of a target comes from the rest of the game rather than from the search.
    pub hindsight: f32,
}

struct Step {
    position: Position,
    moves_left: Option<u8>,
    expected: f32,
    /// The move played was not the search's, so what followed says nothing about this position.
    strayed: bool,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn result_of(seeds: u8) -> f32 {
    0.5 + 0.5 * f32::from((seeds as i8 - (MAJORITY as i8 - 1)).signum())
}

impl SelfPlay<'_> {
    pub fn samples(&self, count: usize, random: &mut Random) -> Vec<Sample> {
        let bar = progress::bar("self-play", count);
        let mut hash = HashTable::new(1 << 17);
        let mut samples = Vec::with_capacity(count);
        while samples.len() < count {
            self.play_game(&mut hash, random, &mut samples);
            bar.set_position(samples.len() as u64);
        }
        samples
    }

    fn play_game(&self, hash: &mut HashTable, random: &mut Random, samples: &mut Vec<Sample>) {
        let tables = self.tables.filter(|_| random.percent(60));
        let rule = if tables.is_some() { EndingRule::Standard } else { EndingRule::Repetition };
        // Some games start with their clock run down, or the limit would seldom be met.
        let head_start = if random.percent(25) { random.below(180) as u8 } else { 0 };
        let opening = 2 + random.below(8);
        let mut game = Game::new(Position::START.into(), rule);
        let mut steps = Vec::new();
        let ending = loop {
            let mut situation = Situation::of(&game).expect("the game is Abapa");
            situation.moves_left = situation.moves_left.map(|left| left - head_start);
            let Situation { position, moves_left, .. } = situation;
            if game.is_over() || moves_left == Some(0) {
                break Some(result_of(position.gathered()[position.turn().index()]));
            }
            if let (Some(tables), Some(left)) = (tables, moves_left)
                && let Some(seeds) = tables.final_seeds(&position, left)
            {
                sample_endgame(tables, position, random, samples);
                break Some(result_of(seeds));
            }
            let limits = Limits::nodes(self.nodes);
            let search = Search::new(&situation, self.network, tables, hash, self.tuning, limits);
            let report = finish(search.best_move(&mut Patient));
            let best = &report.variations[0];
            let strays = game.moves().len() < opening || random.percent(RANDOM_MOVE_PERCENT);
            let pit = random.pick(game.legal_moves()).filter(|_| strays).unwrap_or(best.moves[0]);
            let expected = sigmoid(best.score as f32 / LOGIT as f32);
            steps.push(Step { position, moves_left, expected, strayed: pit != best.moves[0] });
            let dropped = if is_decided(best.score) { 40 } else { 12 };
            if best.score.abs() > LOPSIDED && random.percent(dropped) {
                break None;
            }
            game.play(pit).expect("the move is legal");
        };
        let mut later = ending;
        for step in steps.iter().rev() {
            let hindsight =
                later.filter(|_| !step.strayed).map_or(step.expected, |next| 1.0 - next);
            let target = step.expected + self.hindsight * (hindsight - step.expected);
            samples.push(Sample::new(&step.position, step.moves_left, target));
            later = Some(target);
        }
    }
}

/// Wanders on from a game's first table position, trying other stores and clocks on each board.
fn sample_endgame(
    tables: &Tables,
    start: Position,
    random: &mut Random,
    samples: &mut Vec<Sample>,
) {
    let mut position = start;
    for _ in 0..ENDGAME_SAMPLES {
        for _ in 0..3 {
            let pit = random.pick(position.legal_moves());
            position = pit.map_or(start, |pit| position.after(pit));
        }
        let on_board = position.seeds_on_board();
        let south = MAJORITY - 1 - random.below(usize::from(on_board) + 1) as u8;
        let stores = Side::BOTH.map(|side| match side {
            Side::South => south,
            Side::North => SEEDS - on_board - south,
        });
        let varied = Position::new(position.pits(), stores, position.turn()).expect("48 seeds");
        let left = 1 + random.below(180) as u8;
        if let Some(seeds) = tables.final_seeds(&varied, left)
            && !varied.legal_moves().is_empty()
        {
            samples.push(Sample::new(&varied, Some(left), result_of(seeds)));
        }
    }
}
