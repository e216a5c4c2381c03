//! `oware uci`: the engine on standard input and output.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::thread;
use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oware_engine::{Engine, Level, Port, finish, shipped_book, uci};
use oware_rules::{EndingRule, Tradition};

/// Each is the starting value of a UCI option, for programs that set none.
#[derive(clap::Args)]
pub struct Args {
    /// What stops a game that goes round in circles; Aualé plays by repetition
    #[arg(long, default_value = "standard", value_parser = PossibleValuesParser::new(EndingRule::BOTH.map(EndingRule::name))
        .map(|name| EndingRule::from_name(&name).unwrap_or_default()))]
    ending: EndingRule,
    /// The tradition to play by
    #[arg(long, default_value = "abapa", value_parser = crate::tradition_parser())]
    rules: Tradition,
    /// Play as this level, from 1 to 10; 0 is full strength with no randomness
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=i64::from(Level::TOP.number())))]
    level: u8,
}

struct Terminal {
    lines: Receiver<String>,
    started: Instant,
}

impl Port for Terminal {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }

    fn send(&mut self, message: &str) {
        // With nobody left to read the answer, there is no point in searching on.
        if writeln!(io::stdout(), "{message}").is_err() {
            std::process::exit(0);
        }
    }

    async fn receive(&mut self) -> Option<String> {
        self.lines.recv().ok()
    }

    async fn check(&mut self) -> Poll<Option<String>> {
        match self.lines.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            line => Poll::Ready(line.ok()),
        }
    }
}

pub fn run(args: &Args) -> crate::Outcome {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    });
    let seed = RandomState::new().hash_one(()) as u32;
    let options = uci::Options {
        ending: args.ending,
        rules: args.rules,
        level: Level::new(args.level),
        book: Some(shipped_book()),
    };
    let terminal = Terminal { lines, started: Instant::now() };
    finish(uci::serve(Engine::shipped(), terminal, seed, options));
    Ok(())
}
