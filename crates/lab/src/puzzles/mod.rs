//! Mining the puzzle file from self-play, and grading it.

mod grade;
mod mine;
mod select;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use oware_engine::{Engine, Random};
use oware_puzzle::{Aim, Puzzle, read_puzzles, write_puzzles};

use self::mine::Miner;
use crate::error::LabError;
use crate::{files, progress};

#[derive(clap::Args)]
pub struct Puzzles {
    /// Self-play games to mine for new puzzles; with none, the file is only graded again
    #[arg(long, default_value_t = 0)]
    games: usize,
    /// The most puzzles to add for each kind of goal, as a percentage of the usual mix
    #[arg(long, default_value_t = 100)]
    share: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Its puzzles keep their ids, and new ones follow them
    #[arg(long, default_value = "public/puzzles.txt")]
    file: PathBuf,
    /// Work on this second file instead, whose ids follow the first's. The puzzles already in it
    /// count towards --share, so a stopped run resumes
    #[arg(long)]
    pack: Option<PathBuf>,
}

impl Puzzles {
    pub fn run(self) -> Result<(), LabError> {
        let engine = &mut Engine::shipped();
        let mut puzzles = self.read(&self.file)?;
        if let Some(pack) = &self.pack {
            let mut mined = self.read(pack)?;
            let miner = Miner::new(self.share, &puzzles, &mined);
            self.mine_or_grade(miner, &mut mined, pack, engine)?;
            puzzles.extend(mined);
        } else {
            let miner = Miner::new(self.share, &puzzles, &[]);
            self.mine_or_grade(miner, &mut puzzles, &self.file, engine)?;
        }
        let unrated = puzzles.iter().filter(|puzzle| !puzzle.is_rated()).count();
        println!("{} puzzles, {unrated} of them unrated", puzzles.len());
        print_counts("level", puzzles.iter().map(|puzzle| format!("{:2}", puzzle.level)));
        print_counts("goal", puzzles.iter().map(|puzzle| kind_name(puzzle).to_owned()));
        print_counts("moves", puzzles.iter().map(|puzzle| format!("{:2}", puzzle.goal.moves)));
        let themes = puzzles.iter().flat_map(|puzzle| puzzle.themes.iter());
        print_counts("theme", themes.map(|theme| theme.name().to_owned()));
        Ok(())
    }

    /// Mining may start a file.
    fn read(&self, path: &Path) -> Result<Vec<Puzzle>, LabError> {
        if self.games > 0 && !path.exists() {
            return Ok(Vec::new());
        }
        read_puzzles(&files::read_text(path)?).map_err(|cause| LabError::content(path, cause))
    }

    /// Each new puzzle is saved at once, so a run can be stopped at any time.
    fn mine_or_grade(
        &self,
        mut miner: Miner,
        puzzles: &mut Vec<Puzzle>,
        path: &Path,
        engine: &mut Engine,
    ) -> Result<(), LabError> {
        let save = |puzzles: &[Puzzle]| files::write_whole(path, write_puzzles(puzzles).as_bytes());
        if self.games == 0 {
            for puzzle in progress::bar("grading", puzzles.len()).wrap_iter(puzzles.iter_mut()) {
                puzzle.level = grade::level(puzzle, engine);
            }
            return save(puzzles);
        }
        // A resumed run must not replay the games of the first.
        let mut random = Random::new(self.seed ^ (puzzles.len() as u64) << 32);
        for _ in progress::bar("mining", self.games).wrap_iter(0..self.games) {
            if miner.is_done() {
                break;
            }
            if let Some(puzzle) = miner.mine_game(engine, &mut random) {
                puzzles.push(puzzle);
                save(puzzles)?;
            }
        }
        Ok(())
    }
}

fn kind_name(puzzle: &Puzzle) -> &'static str {
    match puzzle.goal.aim {
        Aim::Gain(_) => "gain",
        Aim::Hold => "hold",
        Aim::Win => "win",
    }
}

fn print_counts(heading: &str, names: impl Iterator<Item = String>) {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_insert(0) += 1);
    let cells: Vec<_> = counts.iter().map(|(name, n)| format!("{}: {n}", name.trim())).collect();
    println!("by {heading}: {}", cells.join(", "));
}
