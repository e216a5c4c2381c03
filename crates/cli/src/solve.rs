//! `oware solve`: exact results of endgames under `standard`.

use std::io::{self, Write};
use std::path::PathBuf;

use oware_engine::{SOLVED_SEEDS, TABLE_SEEDS, Tables};
use oware_record::{Options, read_documents};
use oware_rules::{EndingRule, Game, MOVE_LIMIT, SEEDS, Side, Tradition, letters};
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Args {
    /// Play by this tradition, whatever the Variant tags say
    #[arg(long, value_parser = crate::tradition_parser())]
    rules: Option<Tradition>,
    /// Anything that `replay` reads; - is standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> crate::Outcome {
    let bytes = crate::replay::load(&args.file);
    let bytes = bytes.map_err(|error| format!("{}: {error}", args.file.display()))?;
    let (mut solver, mut problems) = (Solver::default(), Vec::new());
    for (number, read) in
        (1..).zip(read_documents(&bytes, Options { ending: None, rules: args.rules }))
    {
        let solved = read.map_err(|error| error.to_string()).and_then(|document| {
            document.warnings.iter().for_each(|warning| eprintln!("oware: warning: {warning}"));
            solver.solve(document.tree.game()).map_err(|cause| format!("game {number}: {cause}"))
        });
        match solved {
            Ok(solution) => writeln!(io::stdout(), "{solution}")?,
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems.join("\noware: ").into()) }
}

/// Builds each tradition's tables once, and the large ones only if a game needs them.
#[derive(Default)]
struct Solver(Vec<((Tradition, u8), Tables)>);

impl Solver {
    fn tables(&mut self, tradition: Tradition, seeds: u8) -> &Tables {
        let key = (tradition, if seeds <= TABLE_SEEDS { TABLE_SEEDS } else { SOLVED_SEEDS });
        let index = self.0.iter().position(|(held, _)| *held == key).unwrap_or_else(|| {
            self.0.push((key, Tables::complete(tradition, EndingRule::Standard, key.1)));
            self.0.len() - 1
        });
        &self.0[index].1
    }

    /// The position is what counts, not whether the players resigned or agreed to stop there.
    fn solve(&mut self, recorded: &Game) -> Result<Value, String> {
        let played = recorded.moves().len();
        let game = Game::replay(recorded.start(), EndingRule::Standard, &letters(recorded.moves()))
            .map_err(|_| format!("it has {played} moves, and `standard` ends at {MOVE_LIMIT}"))?;
        let (seeds, left) = (game.position().seeds_on_board(), (MOVE_LIMIT - played) as u8);
        let mut counts = Vec::new();
        if !game.is_over() {
            let position = game.position().abapa().ok_or("Nam-Nam positions are not solved")?;
            if seeds > SOLVED_SEEDS {
                return Err(format!(
                    "too many seeds: {seeds} are on the board, and at most {SOLVED_SEEDS} can be solved"
                ));
            }
            let tables = self.tables(game.tradition(), seeds);
            let count = |pit| Some((pit, tables.final_seeds_after(&position, pit, left)?));
            counts.extend(game.legal_moves().filter_map(count));
        }
        let score = |count: u8| match game.position().turn() {
            Side::South => [count, SEEDS - count],
            Side::North => [SEEDS - count, count],
        };
        let most = counts.iter().map(|&(_, count)| count).max();
        let result = |count: u8| count.cmp(&(SEEDS / 2));
        let best = counts.iter().filter(|&&(_, count)| Some(result(count)) == most.map(result));
        let scores = counts.iter().map(|&(pit, count)| (pit.to_string(), json!(score(count))));
        Ok(json!({
            "fen": game.position().to_string(),
            "moves_left": left,
            "score": most.map_or(game.score(), score),
            "best": best.map(|(pit, _)| pit.letter()).collect::<String>(),
            "scores": scores.collect::<Map<_, _>>(),
        }))
    }
}
