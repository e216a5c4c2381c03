//! The Universal Chess Interface, in the dialect that Oware programs speak.

mod command;
mod watch;

use std::collections::VecDeque;

use oware_book::Book;
use oware_protocol::TOP_LEVEL;
use oware_rules::{EndingRule, Pit, Position, Tradition};

use self::command::{Go, MAX_HASH_MB, Setting, Setup, UciError};
use self::watch::{Lines, Watch};
use crate::{
    DEFAULT_HASH_MB, Endgames, Engine, Level, Limits, Patient, Port, Random, SOLVED_SEEDS,
    TABLE_SEEDS, TIME_CAP_MS,
};

/// How a session starts, for programs that set no options.
#[derive(Default)]
pub struct Options {
    pub ending: EndingRule,
    pub rules: Tradition,
    /// `None` is full strength.
    pub level: Option<Level>,
    /// The book that `OwnBook` turns on.
    pub book: Option<Book>,
}

struct Session<P> {
    engine: Engine,
    lines: Lines<P>,
    /// `None` after a refused position, so that no other is searched in its place.
    setup: Option<Setup>,
    /// The book is here while `OwnBook` is off, and with the engine while it is on.
    options: Options,
    hash_mb: usize,
    variations: usize,
    random: Random,
}

/// Answers commands until `quit` or the end of input. `seed` varies the levels' play.
pub async fn serve(engine: Engine, port: impl Port, seed: u32, options: Options) {
    let mut session = Session {
        engine,
        lines: Lines { port, held: VecDeque::new() },
        setup: Some(Setup { start: Position::START, moves: String::new() }),
        options,
        hash_mb: DEFAULT_HASH_MB,
        variations: 1,
        random: Random::new(seed.into()),
    };
    while let Some(line) = session.next_line().await {
        match line.split_whitespace().collect::<Vec<_>>().split_first() {
            Some((&"quit", _)) => break,
            Some((verb, words)) => session.obey(verb, words).await,
            None => {}
        }
    }
}

impl<P: Port> Session<P> {
    async fn next_line(&mut self) -> Option<String> {
        match self.lines.held.pop_front() {
            None => self.lines.port.receive().await,
            held => held,
        }
    }

    fn send(&mut self, line: &str) {
        self.lines.port.send(line);
    }

    async fn obey(&mut self, verb: &str, words: &[&str]) {
        let mut answer = None;
        let result = match verb {
            "position" => self.set_position(words),
            "setoption" => Setting::parse(words).map(|setting| self.apply(setting)),
            "go" => self.go(words).await.map(|pit| answer = pit),
            _ => self.obey_simple(verb).await,
        };
        if let Err(error) = result {
            let cause = error.to_string().replace(char::is_control, "?");
            self.send(&format!("info string error: {cause}"));
        }
        // Even a refused `go` is answered, or its sender would wait for ever.
        if verb == "go" {
            self.send(&answer.map_or("bestmove 0000".into(), |pit| format!("bestmove {pit}")));
        }
    }

    async fn obey_simple(&mut self, verb: &str) -> Result<(), UciError> {
        match verb {
            "uci" => self.introduce(),
            "isready" => {
                self.engine
                    .endgames
                    .build(self.options.rules, self.options.ending, &mut Patient)
                    .await;
                let Options { rules, ending, .. } = self.options;
                if let Some(Ok(game)) = self.setup.as_ref().map(|setup| setup.replay(rules, ending))
                {
                    self.engine.prepare_round(&game, &mut Patient).await;
                }
                self.send("readyok");
            }
            "ucinewgame" => self.engine.reset_hash(self.hash_mb << 20),
            "stop" | "ponderhit" | "debug" => {}
            _ => return Err(UciError::Command(verb.into())),
        }
        Ok(())
    }

    fn introduce(&mut self) {
        self.send(concat!("id name Oware ", env!("CARGO_PKG_VERSION")));
        self.send("id author the Oware project");
        let Options { ending, rules, level, .. } = self.options;
        let combos = [
            ("Ending", ending.name(), EndingRule::BOTH.map(EndingRule::name).join(" var ")),
            ("Rules", rules.name(), Tradition::ALL.map(Tradition::name).join(" var ")),
        ];
        for (name, default, values) in combos {
            self.send(&format!("option name {name} type combo default {default} var {values}"));
        }
        self.send("option name OwnBook type check default false");
        let spins = [
            ("Level", level.map_or(0, Level::number).into(), 0, TOP_LEVEL.into()),
            ("Hash", DEFAULT_HASH_MB, 1, MAX_HASH_MB),
            ("EndgameSeeds", SOLVED_SEEDS.into(), TABLE_SEEDS.into(), SOLVED_SEEDS.into()),
            ("MultiPV", 1, 1, 11),
            ("Seed", 0, 0, i32::MAX as u64),
        ];
        for (name, default, min, max) in spins {
            self.send(&format!(
                "option name {name} type spin default {default} min {min} max {max}"
            ));
        }
        self.send("uciok");
    }

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Ending(rule) => self.options.ending = rule,
            Setting::Rules(tradition) => self.options.rules = tradition,
            Setting::OwnBook(on) => {
                let book = self.engine.set_book(None).or(self.options.book.take());
                if on {
                    self.engine.set_book(book);
                } else {
                    self.options.book = book;
                }
            }
            Setting::Level(level) => self.options.level = level,
            Setting::EndgameSeeds(seeds) => self.engine.endgames = Endgames::up_to(seeds),
            Setting::MultiPv(variations) => self.variations = variations,
            Setting::Seed(0) | Setting::Ignored => {}
            Setting::Seed(seed) => self.random = Random::new(seed.into()),
            Setting::HashMb(megabytes) => {
                self.hash_mb = megabytes;
                self.engine.reset_hash(megabytes << 20);
            }
        }
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), UciError> {
        self.setup = None;
        let setup = Setup::parse(words)?;
        setup.replay(self.options.rules, self.options.ending)?;
        self.setup = Some(setup);
        Ok(())
    }

    async fn go(&mut self, words: &[&str]) -> Result<Option<Pit>, UciError> {
        // Replayed afresh, because the rules may have been changed since.
        let setup = self.setup.as_ref().ok_or(UciError::NoPosition)?;
        let game = setup.replay(self.options.rules, self.options.ending)?;
        let Go { mut limits, milliseconds, infinite } = Go::parse(words, game.position().turn())?;
        if game.is_over() {
            return Ok(None);
        }
        self.engine.prepare_round(&game, &mut Patient).await;
        if game.position().seeds_on_board() <= crate::engine::TABLES_IN_SIGHT {
            self.engine.endgames.build_small(game.tradition(), game.rule(), &mut Patient).await;
        }
        let mut milliseconds = milliseconds.filter(|_| !infinite).map(|allowed| allowed as f64);
        if self.options.level.is_some() {
            milliseconds = Some(milliseconds.unwrap_or(TIME_CAP_MS).min(TIME_CAP_MS));
        }
        if milliseconds.is_some() && game.legal_moves().len() == 1 {
            limits.depth = 1;
        }
        let endless = infinite || (milliseconds.is_none() && limits == Limits::NONE);
        let mut watch =
            Watch::new(&mut self.lines, game.position(), self.variations, milliseconds, endless);
        let pit = if let Some(level) = self.options.level {
            let seed = self.random.bits() as u32;
            self.engine.play_within(&game, level, seed, limits, &mut watch).await
        } else {
            let report = if self.variations > 1 {
                self.engine.analyse(&game, limits, &mut watch).await
            } else {
                self.engine.search(&game, limits, &mut watch).await
            };
            watch.print(&report);
            report.best_move()
        };
        if infinite {
            watch.wait_for_stop().await;
        }
        Ok(pit)
    }
}
