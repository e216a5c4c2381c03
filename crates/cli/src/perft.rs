//! `oware perft`: move counts, to check the rules against other programs.

use std::io::{self, Write};

use oware_rules::{Position, Tradition, perft};

#[derive(clap::Args)]
pub struct Args {
    /// Moves to play, both players' counted
    #[arg(value_parser = clap::value_parser!(u32).range(..=240))]
    depth: u32,
    /// Where to count from, if not the start
    #[arg(long)]
    fen: Option<String>,
    /// The tradition to play by
    #[arg(long, default_value = "abapa", value_parser = crate::tradition_parser())]
    rules: Tradition,
}

pub fn run(args: &Args) -> crate::Outcome {
    let position = args.fen.as_deref().map_or(Ok(Position::START), oware_record::read_position)?;
    Ok(writeln!(io::stdout(), "{}", perft(&position.try_under(args.rules)?, args.depth))?)
}
