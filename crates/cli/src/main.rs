//! The `oware` command. Each subcommand has a file of its own.

mod perft;
mod replay;
mod solve;
mod uci;

use std::error::Error;
use std::io;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use oware_rules::Tradition;

/// Oware on the command line.
#[derive(Parser)]
#[command(name = "oware", version)]
enum Command {
    /// Count the ways to play DEPTH moves
    Perft(perft::Args),
    /// Run the engine, speaking UCI on standard input and output
    Uci(uci::Args),
    /// Read a file of games, and print how each stands as a line of JSON
    Replay(replay::Args),
    /// Solve each game's last position, of up to 12 seeds, under the standard ending
    Solve(solve::Args),
}

/// Reads `--rules`, which every subcommand takes.
fn tradition_parser() -> impl TypedValueParser<Value = Tradition> {
    PossibleValuesParser::new(Tradition::ALL.map(Tradition::name))
        .map(|name| Tradition::from_name(&name).unwrap_or_default())
}

/// What a subcommand returns. An error is printed on standard error, and the exit status is 1.
type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Perft(args) => perft::run(&args),
        Command::Uci(args) => uci::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Solve(args) => solve::run(&args),
    };
    match outcome {
        Err(error) if !is_closed_pipe(error.as_ref()) => {
            eprintln!("oware: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader that has seen enough, such as `head`, is no failure.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
