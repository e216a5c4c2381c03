//! Measures how near the review comes to a far deeper analysis, and at what cost.

use oware_engine::{Engine, Level, Limits, Patient, REVIEW_NODES, Report, finish};
use oware_rules::{Game, Pit};

use crate::error::LabError;
use crate::progress;

#[derive(clap::Args)]
pub struct Review {
    /// Games to review, between levels from 3 to 8
    #[arg(long, default_value_t = 6)]
    games: u32,
    /// Nodes a position for the analysis taken as the truth
    #[arg(long, default_value_t = 1_500_000)]
    truth: u64,
    /// Nodes a position for a plain analysis of every move, to compare with
    #[arg(long, default_value_t = 150_000)]
    analysis: u64,
    /// Nodes a position for the review; several may be given
    #[arg(long, num_args = 1.., default_values_t = [REVIEW_NODES])]
    nodes: Vec<u64>,
}

/// For each move of a game, in thousandths: the best move's expected score, and what was given up.
#[derive(Default)]
struct Verdicts {
    values: Vec<[f64; 2]>,
    nodes: u64,
}

impl Verdicts {
    /// Goes through the games backwards, which helps a search that keeps its hash.
    fn of(games: &[Game], mut judge: impl FnMut(&Game, Pit) -> Report) -> Verdicts {
        let mut verdicts = Verdicts::default();
        let bar = progress::bar("moves", games.iter().map(|game| game.moves().len()).sum());
        for game in games {
            for (ply, &pit) in game.moves().iter().enumerate().rev() {
                let before = game.truncated(ply);
                let report = judge(&before, pit);
                let [best, played] =
                    [report.variations.first(), report.variation(pit)].map(|line| {
                        f64::from(
                            line.expect("the move is legal")
                                .chances(&before.position())
                                .expectation(),
                        )
                    });
                verdicts.values.push([best, best - played]);
                verdicts.nodes += report.nodes;
                bar.inc(1);
            }
        }
        verdicts
    }

    fn print(&self, name: &str, truth: &Verdicts) {
        let moves = self.values.len();
        let [value, loss] = [0, 1].map(|part| {
            let errors =
                self.values.iter().zip(&truth.values).map(|(a, b)| (a[part] - b[part]).abs());
            errors.sum::<f64>() / moves as f64 / 10.0
        });
        let nodes = self.nodes / moves as u64;
        println!(
            "{name}: {moves} moves, {nodes} nodes each; mean error {value:.2} points in the value, {loss:.2} in what a move gave up"
        );
    }
}

impl Review {
    pub fn run(&self) -> Result<(), LabError> {
        let mut engine = Engine::shipped();
        let games: Vec<Game> = (0..self.games.max(1)).map(|seed| play(&mut engine, seed)).collect();
        let analysed = |nodes| {
            let mut engine = Engine::shipped();
            Verdicts::of(&games, |game, _| {
                finish(engine.analyse(game, Limits::nodes(nodes), &mut Patient))
            })
        };
        let truth = analysed(self.truth);
        analysed(self.analysis).print(&format!("analysis at {}", self.analysis), &truth);
        for &nodes in &self.nodes {
            Verdicts::of(&games, |game, pit| {
                finish(engine.review(game, Some(pit), nodes, &mut Patient))
            })
            .print(&format!("review at {nodes}"), &truth);
        }
        Ok(())
    }
}

fn play(engine: &mut Engine, seed: u32) -> Game {
    let level = Level::new(3 + (seed % 6) as u8).expect("a level");
    let mut game = Game::default();
    while let Some(pit) = engine.play(&game, level, seed) {
        game.play(pit).expect("the move is legal");
    }
    game
}
