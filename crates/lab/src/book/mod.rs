//! Computes the opening book. Each line of its log is a position and a score for each legal move.

mod tree;

use std::fs::OpenOptions;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use oware_engine::score::Score;
use oware_engine::{
    HashTable, Limits, Network, Patient, Search, Situation, Tuning, Weights, finish,
};
use oware_rules::{EndingRule, Game, Position};

use self::tree::Scores;
use crate::error::LabError;
use crate::{files, progress};

/// Positions searched before the values are backed up again.
const BATCH: usize = 32;
const HASH_BYTES: usize = 2 << 20;

#[derive(clap::Args)]
pub struct Book {
    /// A file that keeps every search; an interrupted run resumes from it
    log: PathBuf,
    /// Positions to reach
    #[arg(long, default_value = "20000")]
    positions: NonZeroUsize,
    /// Nodes for each position
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    /// Where to write the book of all that the log holds
    #[arg(long)]
    pack: Option<PathBuf>,
}

impl Book {
    pub fn run(&self) -> Result<(), LabError> {
        let mut searched = read_log(&self.log)?;
        self.widen(&mut searched)?;
        if let Some(path) = &self.pack {
            files::write_whole(path, &oware_book::pack(&tree::backed_up(&searched)))?;
        }
        println!("{} positions", searched.len());
        Ok(())
    }

    fn widen(&self, searched: &mut Scores) -> Result<(), LabError> {
        let log = OpenOptions::new().create(true).append(true).open(&self.log);
        let mut log = log.map_err(LabError::file(&self.log))?;
        let network = Network::new(&Weights::shipped());
        let wanted = self.positions.get();
        let bar = progress::bar("positions", wanted).with_position(searched.len() as u64);
        while searched.len() < wanted {
            let batch = BATCH.min(wanted - searched.len()).min(1 + searched.len() / 16);
            for position in tree::frontier(&tree::backed_up(searched), batch) {
                let scores = search(&network, position, self.nodes);
                let fields: String = scores.iter().map(|score| format!("\t{score}")).collect();
                log.write_all(format!("{position}{fields}\n").as_bytes())
                    .map_err(LabError::file(&self.log))?;
                searched.insert(position, scores);
                bar.inc(1);
            }
        }
        Ok(())
    }
}

fn search(network: &Network, position: Position, nodes: u64) -> Vec<Score> {
    let situation =
        Situation::of(&Game::new(position, EndingRule::Standard)).expect("the book is Abapa's");
    let (mut hash, limits) = (HashTable::new(HASH_BYTES), Limits::nodes(nodes));
    let search = Search::new(&situation, network, None, &mut hash, Tuning::SHIPPED, limits);
    let mut variations = finish(search.every_move(false, &mut Patient)).variations;
    variations.sort_by_key(|variation| variation.moves[0]);
    variations.iter().map(|variation| variation.score).collect()
}

fn read_log(path: &Path) -> Result<Scores, LabError> {
    let text = if path.exists() { files::read_text(path)? } else { String::new() };
    let entry = |line: &str| {
        let mut fields = line.strip_suffix('\n')?.split('\t');
        let position: Position = fields.next()?.parse().ok()?;
        let scores: Vec<Score> = fields.map(|score| score.parse().ok()).collect::<Option<_>>()?;
        (scores.len() == position.legal_moves().len()).then_some((position, scores))
    };
    let refusal = |number| LabError::content(path, format!("line {number} is not a whole search"));
    let lines = text.split_inclusive('\n').zip(1..);
    lines.map(|(line, number)| entry(line).ok_or_else(|| refusal(number))).collect()
}
