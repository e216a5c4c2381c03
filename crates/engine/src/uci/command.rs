//! Reading one line of UCI.

use std::ops::RangeInclusive;

use oware_protocol::TOP_LEVEL;
use oware_rules::{EndingRule, FenError, Game, Position, ReplayError, Side, Tradition};

use crate::{Level, Limits, MAX_DEPTH, SOLVED_SEEDS, TABLE_SEEDS};

pub const MAX_HASH_MB: u64 = 1024;
/// A share of the clock is spent as if this many moves remained, unless told otherwise.
const MOVES_TO_GO: u64 = 30;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UciError {
    #[error("unknown command '{0}'")]
    Command(String),
    #[error("unknown option '{0}'")]
    Option(String),
    #[error("unknown limit '{0}'")]
    Limit(String),
    #[error("expected {0}")]
    Syntax(&'static str),
    #[error("{name} must be a whole number from {} to {}, not '{found}'", range.start(), range.end())]
    Number { name: String, range: RangeInclusive<u64>, found: String },
    #[error("Ending must be standard or repetition, not '{0}'")]
    Ending(String),
    #[error("Rules must be abapa, slam-forbidden, slam-captures, ouril or nam-nam, not '{0}'")]
    Rules(String),
    #[error("OwnBook must be true or false, not '{0}'")]
    OwnBook(String),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error(transparent)]
    Moves(#[from] ReplayError),
    #[error("nothing to search: the last position was refused")]
    NoPosition,
}

pub enum Setting {
    Ending(EndingRule),
    Rules(Tradition),
    OwnBook(bool),
    Level(Option<Level>),
    HashMb(usize),
    EndgameSeeds(u8),
    MultiPv(usize),
    Seed(u32),
    /// An option that programs send to any engine, and that changes nothing in this one.
    Ignored,
}

pub struct Setup {
    pub start: Position,
    pub moves: String,
}

pub struct Go {
    pub limits: Limits,
    pub milliseconds: Option<u64>,
    /// The answer waits for `stop`.
    pub infinite: bool,
}

fn number(name: &str, word: Option<&str>, range: RangeInclusive<u64>) -> Result<u64, UciError> {
    let found = word.unwrap_or_default();
    let number = found.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| UciError::Number { name: name.into(), range, found: found.into() })
}

impl Setting {
    pub fn parse(words: &[&str]) -> Result<Setting, UciError> {
        const FORM: UciError = UciError::Syntax("setoption name NAME value VALUE");
        let ["name", words @ ..] = words else { return Err(FORM) };
        let split = words.iter().position(|&word| word == "value").ok_or(FORM)?;
        let (name, value) = (words[..split].join(" "), words[split + 1..].join(" "));
        let number = |range| number(&name, Some(&value), range);
        Ok(match name.to_ascii_lowercase().as_str() {
            "ending" => Setting::Ending(
                EndingRule::from_name(&value.to_ascii_lowercase())
                    .ok_or(UciError::Ending(value))?,
            ),
            "rules" => Setting::Rules(
                Tradition::from_name(&value.to_ascii_lowercase()).ok_or(UciError::Rules(value))?,
            ),
            "ownbook" => Setting::OwnBook(
                value.to_ascii_lowercase().parse().map_err(|_| UciError::OwnBook(value))?,
            ),
            "ponder" | "uci_analysemode" | "drawsearch" | "engineturn" => Setting::Ignored,
            "level" => Setting::Level(Level::new(number(0..=TOP_LEVEL.into())? as u8)),
            "hash" => Setting::HashMb(number(1..=MAX_HASH_MB)? as usize),
            "endgameseeds" => {
                Setting::EndgameSeeds(number(TABLE_SEEDS.into()..=SOLVED_SEEDS.into())? as u8)
            }
            "multipv" => Setting::MultiPv(number(1..=11)? as usize),
            "seed" => Setting::Seed(number(0..=u32::MAX.into())? as u32),
            _ => return Err(UciError::Option(name)),
        })
    }
}

impl Setup {
    pub fn parse(words: &[&str]) -> Result<Setup, UciError> {
        const FORM: UciError = UciError::Syntax("position startpos|fen FEN [moves MOVES]");
        let (start, rest) = match words {
            ["startpos", rest @ ..] => (Position::START, rest),
            ["fen", fen, rest @ ..] => (fen.parse()?, rest),
            _ => return Err(FORM),
        };
        match rest {
            [] => Ok(Setup { start, moves: String::new() }),
            ["moves", moves @ ..] => Ok(Setup { start, moves: moves.concat() }),
            _ => Err(FORM),
        }
    }

    pub fn replay(&self, tradition: Tradition, rule: EndingRule) -> Result<Game, UciError> {
        Ok(Game::replay(self.start.try_under(tradition)?, rule, &self.moves)?)
    }
}

impl Go {
    /// South's clock is `wtime`, and North's is `btime`.
    pub fn parse(words: &[&str], mover: Side) -> Result<Go, UciError> {
        let mut go = Go { limits: Limits::NONE, milliseconds: None, infinite: false };
        let (mut clocks, mut increments, mut moves_to_go) = ([None; 2], [0; 2], MOVES_TO_GO);
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let mut from = |least| number(word, words.next(), least..=i64::MAX as u64);
            match word {
                "infinite" | "ponder" => go.infinite = true,
                "depth" => go.limits.depth = from(1)?.min(MAX_DEPTH.into()) as u8,
                "nodes" => go.limits.nodes = from(1)?,
                "movetime" => go.milliseconds = Some(from(0)?),
                "wtime" => clocks[0] = Some(from(0)?),
                "btime" => clocks[1] = Some(from(0)?),
                "winc" => increments[0] = from(0)?,
                "binc" => increments[1] = from(0)?,
                "movestogo" => moves_to_go = from(1)?,
                _ => return Err(UciError::Limit(word.into())),
            }
        }
        let share = |clock: u64| (clock / moves_to_go + increments[mover.index()]).min(clock / 2);
        go.milliseconds = go.milliseconds.or(clocks[mover.index()].map(share));
        Ok(go)
    }
}
