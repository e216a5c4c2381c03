//! Training: rounds of self-play, each followed by a fit to the latest rounds' samples.

mod sample;
mod selfplay;
mod trainer;

use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use oware_engine::weights::BLOCK;
use oware_engine::{Network, Random, Shape, Tables, Tuning, Weights};
use oware_rules::{EndingRule, Tradition};

use self::sample::Sample;
use self::selfplay::SelfPlay;
pub use self::selfplay::sigmoid;
use self::trainer::{Trainer, random_weights};
use crate::error::LabError;
use crate::files;

/// Samples set aside from a fit to measure it by, at most.
const HELD_OUT: usize = 100_000;
/// A network that starts afresh needs this many fits' worth of draws to catch up.
const FRESH_START: usize = 10;

#[derive(Clone, Copy, clap::Args)]
pub struct FitOptions {
    /// Hidden units: a multiple of 64, up to 512
    #[arg(long, default_value_t = 256)]
    width: usize,
    /// Output heads, chosen by seeds captured
    #[arg(long, default_value_t = 16)]
    heads: usize,
    /// Plain ReLU units rather than squared ones
    #[arg(long)]
    relu: bool,
    /// No joint inputs for neighbouring pits
    #[arg(long)]
    no_pairs: bool,
    /// No input for the ending and the moves left
    #[arg(long)]
    no_clock: bool,
    /// No inputs for the pits under threat
    #[arg(long)]
    no_threats: bool,
    /// Samples drawn in each fit
    #[arg(long, default_value_t = 32_000_000)]
    draws: usize,
    /// The peak learning rate
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
}

impl FitOptions {
    fn shape(&self) -> Result<Shape, LabError> {
        let (squared, pairs, clock) = (!self.relu, !self.no_pairs, !self.no_clock);
        let shape = Shape {
            width: self.width,
            heads: self.heads,
            squared,
            pairs,
            clock,
            threats: !self.no_threats,
        };
        let advice = "--width must be a multiple of 64 up to 512, and --heads from 1 to 49";
        shape.is_valid().then_some(shape).ok_or_else(|| LabError::Usage(advice.into()))
    }

    /// Goes on from `start` if it has the right shape. Returns the error on the last samples too.
    fn fit(
        &self,
        start: Option<&Weights>,
        samples: &[Sample],
        seed: u64,
    ) -> Result<(Weights, f64), LabError> {
        let (shape, mut random) = (self.shape()?, Random::new(seed));
        if samples.len() < 20 {
            return Err(LabError::Usage("there are too few samples to learn from".into()));
        }
        let mut trainer = match start.filter(|start| start.shape == shape) {
            Some(start) => Trainer::new(start),
            None => Trainer::new(&random_weights(shape, &mut random)),
        };
        let (learnt, held_out) = samples.split_at(samples.len() - HELD_OUT.min(samples.len() / 20));
        trainer.fit(learnt, self.draws, self.rate, &mut random);
        Ok((trainer.weights(), trainer.error(held_out)))
    }
}

#[derive(clap::Args)]
pub struct Train {
    /// Where each round's samples and network are kept; a run resumes from what is there
    folder: PathBuf,
    /// The last round to run
    #[arg(long, default_value_t = 29)]
    rounds: usize,
    /// Samples made in each round
    #[arg(long, default_value_t = 2_000_000)]
    samples: usize,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 300)]
    nodes: usize,
    /// The round by which samples, nodes and draws have grown to full size; then the rate falls
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
    ramp: u16,
    /// The round that first fits the full width, afresh; earlier ones are half as wide, and quicker
    #[arg(long, default_value_t = 25)]
    widen_at: usize,
    /// The most rounds whose samples a fit learns from; never more than the later half
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
    window: u16,
    /// The part of each target that comes from the rest of the game
    #[arg(long, default_value_t = 0.75)]
    hindsight: f32,
    /// Seeds in the exact endgames that self-play learns from; 0 plays only `repetition`
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(..=15))]
    table_seeds: u8,
    /// Play with the baseline's search
    #[arg(long)]
    baseline_search: bool,
    #[command(flatten)]
    fit: FitOptions,
}

impl Train {
    fn path(&self, round: usize, extension: &str) -> PathBuf {
        self.folder.join(format!("round-{round:02}.{extension}"))
    }

    /// A weak network learns as much from a small, quick round as from a full one.
    fn ramped(&self, full: usize, round: usize) -> usize {
        let ramp = usize::from(self.ramp);
        (full * round.min(ramp)).div_ceil(ramp)
    }

    fn fit_options(&self, round: usize) -> FitOptions {
        let slowing = (f32::from(self.ramp) / round as f32).min(1.0);
        let draws = self.ramped(self.fit.draws, round);
        let usual = FitOptions { draws, rate: self.fit.rate * slowing * slowing, ..self.fit };
        match round.cmp(&self.widen_at) {
            Ordering::Less => {
                FitOptions { width: (usual.width / 2).next_multiple_of(BLOCK), ..usual }
            }
            Ordering::Equal if round > 1 => FitOptions { draws: FRESH_START * draws, ..self.fit },
            _ => usual,
        }
    }

    pub fn run(&self) -> Result<(), LabError> {
        self.fit.shape()?;
        fs::create_dir_all(&self.folder).map_err(LabError::file(&self.folder))?;
        let mut weights = Weights::material(60);
        let mut tables = None;
        for round in 1..=self.rounds {
            let (network_path, started) = (self.path(round, "bin"), Instant::now());
            if network_path.exists() {
                weights = files::read_weights(&network_path)?;
                continue;
            }
            if !self.path(round, "samples").exists() {
                if self.table_seeds > 0 {
                    tables.get_or_insert_with(|| {
                        Tables::complete(Tradition::Abapa, EndingRule::Standard, self.table_seeds)
                    });
                }
                self.play(round, &weights, tables.as_ref())?;
            }
            let played = started.elapsed().as_secs();
            let window = round.saturating_sub(self.window.into()).max(round / 2) + 1..=round;
            let samples = read_all(window.map(|round| self.path(round, "samples")))?;
            let (fitted, error) =
                self.fit_options(round).fit(Some(&weights), &samples, round as u64)?;
            weights = fitted;
            files::write_whole(&network_path, &weights.to_bytes())?;
            let fitting = started.elapsed().as_secs() - played;
            println!(
                "{}: error {error:.4}, {played} s of play, {fitting} s of fitting",
                network_path.display()
            );
        }
        Ok(())
    }

    fn play(
        &self,
        round: usize,
        weights: &Weights,
        tables: Option<&Tables>,
    ) -> Result<(), LabError> {
        let self_play = SelfPlay {
            network: &Network::new(weights),
            tables,
            tuning: if self.baseline_search { Tuning::BASELINE } else { Tuning::SHIPPED },
            nodes: self.ramped(self.nodes, round) as u64,
            // The first round's search only counts seeds, so results say far more than it does.
            hindsight: if round == 1 { 0.97 } else { self.hindsight },
        };
        let samples =
            self_play.samples(self.ramped(self.samples, round), &mut Random::new(!(round as u64)));
        sample::write(&self.path(round, "samples"), &samples)
    }
}

#[derive(clap::Args)]
pub struct Fit {
    /// The network to write
    output: PathBuf,
    /// Files of samples made by `train`
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// A network of the same shape to go on from
    #[arg(long)]
    from: Option<PathBuf>,
    #[command(flatten)]
    fit: FitOptions,
}

impl Fit {
    pub fn run(&self) -> Result<(), LabError> {
        let start = self.from.as_deref().map(files::read_weights).transpose()?;
        if let (Some(start), Some(path)) = (&start, &self.from)
            && start.shape != self.fit.shape()?
        {
            return Err(LabError::content(
                path,
                format!("it has another shape: {:?}", start.shape),
            ));
        }
        let (weights, error) = self.fit.fit(start.as_ref(), &read_all(self.samples.iter())?, 0)?;
        files::write_whole(&self.output, &weights.to_bytes())?;
        println!("{}: error {error:.4}", self.output.display());
        Ok(())
    }
}

fn read_all(paths: impl Iterator<Item = impl AsRef<Path>>) -> Result<Vec<Sample>, LabError> {
    let mut samples = Vec::new();
    for path in paths {
        samples.extend(sample::read(path.as_ref())?);
    }
    Ok(samples)
}
