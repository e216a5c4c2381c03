//! Where the engine is trained and measured.

mod book;
mod calibrate;
mod endgames;
mod error;
mod files;
mod matches;
mod progress;
mod puzzles;
mod review;
mod training;
mod tune;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "oware-lab", version, about)]
enum Command {
    /// Trains a network from nothing by self-play
    Train(training::Train),
    /// Fits a network of any shape to samples already made
    Fit(training::Fit),
    /// Tunes the search against a deeper one
    Tune(Box<tune::Tune>),
    /// Plays a match with paired openings
    Match(Box<matches::Match>),
    /// Plays each level against the one below
    Ladder(matches::Ladder),
    /// Counts the solved endgames in which a player keeps the result
    Endgames(endgames::Endgames),
    /// Fits the curves that turn scores into chances
    Calibrate(calibrate::Calibrate),
    /// Measures the review against a far deeper analysis
    Review(review::Review),
    /// Computes the opening book
    Book(book::Book),
    /// Mines puzzles from self-play, and grades them by level
    Puzzles(puzzles::Puzzles),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Train(command) => command.run(),
        Command::Fit(command) => command.run(),
        Command::Tune(command) => command.run(),
        Command::Match(command) => command.run(),
        Command::Ladder(command) => command.run(),
        Command::Endgames(command) => command.run(),
        Command::Calibrate(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Book(command) => command.run(),
        Command::Puzzles(command) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("oware-lab: {error}");
            ExitCode::FAILURE
        }
    }
}
