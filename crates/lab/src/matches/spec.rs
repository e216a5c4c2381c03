//! A player described on the command line: `KEY=VALUE` settings joined by commas.

use std::num::NonZeroU8;
use std::path::PathBuf;
use std::str::FromStr;

use oware_engine::{Level, SOLVED_SEEDS, TABLE_SEEDS, Tuning};

pub const HELP: &str = "\
A player is a list of settings joined by commas, such as `baseline,ms=10`.

Who plays (the shipped engine, in this process, if none is given):
  uci=COMMAND       any UCI engine, run by `sh -c`
  level=N           one of the ten levels
  baseline          the first, plain network and search
  net=FILE          the shipped search with another network
  random, greedy    any legal move; the biggest capture
  counter=N         a plain search, N moves deep, that counts seeds in store

How:
  ms=N, nodes=N     the limit on each move
  book              follow the opening book, as the page's level 10 does
  tables            use the 12-seed tables, as level 10 always does
  set.NAME=VALUE    a UCI option
  side-option=NAME  a UCI option to be set to `south` or `north` before each game
  tune.NAME=N       one of the search's tuning values";

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Shipped,
    Baseline,
    Network(PathBuf),
    Level(Level),
    Uci(String),
    Random,
    Greedy,
    Counter(NonZeroU8),
}

#[derive(Clone, Debug)]
pub struct Spec {
    pub text: String,
    pub kind: Kind,
    pub milliseconds: Option<u64>,
    pub nodes: Option<u64>,
    pub book: bool,
    pub table_seeds: u8,
    pub tuning: Tuning,
    pub options: Vec<(String, String)>,
    pub side_option: Option<String>,
}

fn number<T: FromStr>(key: &str, value: &str) -> Result<T, String> {
    value.parse().map_err(|_| format!("{key} needs a whole number, not '{value}'"))
}

pub fn tuning_value<'a>(tuning: &'a mut Tuning, name: &str) -> Result<&'a mut i32, String> {
    Ok(match name {
        "late" => &mut tuning.late,
        "behind" => &mut tuning.behind,
        "outshone" => &mut tuning.outshone,
        "principal" => &mut tuning.principal,
        "min_depth" => &mut tuning.min_depth,
        "futility" => &mut tuning.futility,
        "window" => &mut tuning.window,
        _ => return Err(format!("there is no tuning value '{name}'")),
    })
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Spec, String> {
        let mut spec = Spec {
            text: text.into(),
            kind: Kind::Shipped,
            milliseconds: None,
            nodes: None,
            book: false,
            table_seeds: TABLE_SEEDS,
            tuning: Tuning::SHIPPED,
            options: Vec::new(),
            side_option: None,
        };
        for setting in text.split(',') {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            match (key, key.split_once('.')) {
                ("uci", _) => spec.kind = Kind::Uci(value.into()),
                ("net", _) => spec.kind = Kind::Network(value.into()),
                ("random", _) => spec.kind = Kind::Random,
                ("greedy", _) => spec.kind = Kind::Greedy,
                ("counter", _) => spec.kind = Kind::Counter(number(key, value)?),
                ("tables", _) => spec.table_seeds = SOLVED_SEEDS,
                ("book", _) => spec.book = true,
                ("baseline", _) => (spec.kind, spec.tuning) = (Kind::Baseline, Tuning::BASELINE),
                ("level", _) => {
                    let level = Level::new(number(key, value)?).ok_or("levels run from 1 to 10")?;
                    spec.kind = Kind::Level(level);
                }
                ("ms", _) => spec.milliseconds = Some(number(key, value)?),
                ("nodes", _) => spec.nodes = Some(number(key, value)?),
                ("side-option", _) => spec.side_option = Some(value.into()),
                (_, Some(("set", name))) => spec.options.push((name.into(), value.into())),
                (_, Some(("tune", name))) => {
                    *tuning_value(&mut spec.tuning, name)? = number(key, value)?
                }
                _ => return Err(format!("unknown setting '{key}'")),
            }
        }
        if spec.kind == Kind::Level(Level::TOP) {
            spec.table_seeds = SOLVED_SEEDS;
        }
        let searches =
            !matches!(spec.kind, Kind::Level(_) | Kind::Random | Kind::Greedy | Kind::Counter(_));
        if searches && spec.milliseconds.is_none() && spec.nodes.is_none() {
            return Err("this player needs a limit: ms=N or nodes=N".into());
        }
        Ok(spec)
    }
}
