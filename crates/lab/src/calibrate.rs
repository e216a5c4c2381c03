//! Fits the curves that turn scores into chances, and shows how well the shipped ones do.

use std::cmp::Ordering;

use oware_engine::chances::{Curve, curves, phase};
use oware_engine::score::{Score, is_decided};
use oware_engine::{Engine, Level, Limits, Patient, Random, finish};
use oware_rules::{EndingRule, Game, Position, Tradition};

use crate::error::LabError;
use crate::matches::{parse_tradition, with_random_moves};
use crate::progress;

#[derive(clap::Args)]
pub struct Calibrate {
    /// Games between two equal players, each from a random opening
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Their level. Players who slip now and then give chances that mean something to people
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u8).range(1..=10))]
    level: u8,
    /// Nodes searched for each position's score
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The tradition to play by. Nam-Nam has curves of its own
    #[arg(long, default_value = "abapa", value_parser = parse_tradition)]
    rules: Tradition,
}

struct Forecast {
    phase: usize,
    score: Score,
    result: Ordering,
}

fn surprise(curve: Curve, forecasts: &[&Forecast]) -> f64 {
    let surprises = forecasts.iter().map(|forecast| {
        let (win, loss) = (curve.win(forecast.score), curve.win(-forecast.score));
        let chance = match forecast.result {
            Ordering::Greater => win,
            Ordering::Equal => 1.0 - win - loss,
            Ordering::Less => loss,
        };
        -f64::from(chance.max(1e-4).ln())
    });
    surprises.sum()
}

/// The likeliest curve, by walking downhill in ever shorter steps.
fn fit(mut curve: Curve, forecasts: &[&Forecast]) -> Curve {
    let mut least = surprise(curve, forecasts);
    let mut step = 32.0;
    while step >= 1.0 {
        let before = curve;
        for (by_margin, by_spread) in [(step, 0.0), (-step, 0.0), (0.0, step), (0.0, -step)] {
            let margin = (curve.margin + by_margin).max(1.0);
            let tried = Curve { margin, spread: (curve.spread + by_spread).max(1.0) };
            let surprise = surprise(tried, forecasts);
            if surprise < least {
                (curve, least) = (tried, surprise);
            }
        }
        if curve == before {
            step /= 2.0;
        }
    }
    curve
}

impl Calibrate {
    pub fn run(&self) -> Result<(), LabError> {
        let (forecasts, curves) = (self.forecasts(), curves(self.rules));
        for (phase, &curve) in curves.iter().enumerate() {
            let in_phase: Vec<_> =
                forecasts.iter().filter(|forecast| forecast.phase == phase).collect();
            println!(
                "phase {phase}: {:?} from {} positions",
                fit(curve, &in_phase),
                in_phase.len()
            );
        }
        let promised = |forecast: &Forecast| curves[forecast.phase].win(forecast.score);
        for fifth in 0..5 {
            let band = |forecast: &&Forecast| ((promised(forecast) * 5.0) as usize).min(4) == fifth;
            let in_band = forecasts.iter().filter(band);
            let count = in_band.clone().count().max(1) as f32;
            let said = 100.0 * in_band.clone().map(promised).sum::<f32>() / count;
            let won =
                100.0 * in_band.filter(|forecast| forecast.result.is_gt()).count() as f32 / count;
            println!("shipped curves say {said:.1}% wins: {won:.1}% of {count} were won");
        }
        Ok(())
    }

    fn forecasts(&self) -> Vec<Forecast> {
        let (mut engine, mut random, mut forecasts) =
            (Engine::shipped(), Random::new(0), Vec::new());
        let level = Level::new(self.level).expect("the range is checked");
        for _ in progress::bar("games", self.games).wrap_iter(0..self.games) {
            let start = Game::new(Position::START.under(self.rules), EndingRule::Standard);
            let mut game = with_random_moves(start, 2 + random.below(10), &mut random);
            let mut guesses = Vec::new();
            while !game.is_over() {
                let report = finish(engine.search(&game, Limits::nodes(self.nodes), &mut Patient));
                let (best, position) = (&report.variations[0], game.position());
                if !is_decided(best.score)
                    && best.proof.is_none()
                    && position.seeds_on_board() > oware_engine::TABLE_SEEDS
                {
                    guesses.push((position, best.score));
                }
                let pit = engine.play(&game, level, random.bits() as u32);
                game.play(pit.expect("the game is not over")).expect("the move is legal");
            }
            let seeds = game.score();
            forecasts.extend(guesses.into_iter().map(|(position, score)| {
                let [own, other] =
                    [position.turn(), position.turn().opponent()].map(|side| seeds[side.index()]);
                Forecast { phase: phase(&position), score, result: own.cmp(&other) }
            }));
        }
        forecasts
    }
}
