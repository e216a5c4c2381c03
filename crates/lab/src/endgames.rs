//! How often a player keeps the result in solved endgames.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use oware_engine::{Random, Tables};
use oware_rules::{EndingRule, Game, MAJORITY, Pit, Position, SEEDS, Side, Tradition, letters};

use crate::error::LabError;
use crate::matches::{PLAYER_HELP, Player, Spec};
use crate::{files, progress};

const CASES: &str = include_str!("../cases/endgames.tsv");

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub struct Endgames {
    player: Spec,
    /// Cases in the form of crates/lab/cases/endgames.tsv, which is the default
    #[arg(long)]
    cases: Option<PathBuf>,
    /// Instead, solve this many fresh cases of 9 to 12 seeds
    #[arg(long, conflicts_with = "cases")]
    fresh: Option<usize>,
}

struct Case {
    game: Game,
    /// The letters of the moves that keep the result.
    best: String,
}

impl Case {
    fn parse(line: &str) -> Option<Case> {
        let [_, start, moves, _, best] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let game = Game::replay(start.parse().ok()?, EndingRule::Standard, moves.trim_matches('-'))
            .ok()?;
        (!game.is_over()).then(|| Case { game, best: best.into() })
    }

    /// A random board after random quiet moves, if some move there throws the result away.
    fn invent(tables: &Tables, random: &mut Random) -> Option<Case> {
        let (seeds, mut pits) = (9 + random.below(4) as u8, [0; 12]);
        (0..seeds).for_each(|_| pits[random.below(12)] += 1);
        let south = MAJORITY - 1 - random.below(usize::from(seeds) + 1) as u8;
        let start = Position::new(pits, [south, SEEDS - seeds - south], Side::South).ok()?;
        let mut game = Game::new(start, EndingRule::Standard);
        for _ in 0..random.below(235) {
            let position = game.position();
            let quiet = |&pit: &Pit| position.after(pit).seeds_on_board() == seeds;
            let pit =
                random.pick(game.legal_moves().filter(quiet).collect::<Vec<_>>().into_iter())?;
            game.play(pit).ok()?;
        }
        let (position, left) = (game.position(), game.moves_left()? as u8);
        let result = |pit: Pit| {
            tables
                .final_seeds(&position.after(pit).abapa().expect("the suite is Abapa's"), left - 1)
                .map(|seeds| seeds.cmp(&(MAJORITY - 1)))
        };
        let least = game.legal_moves().map(result).min()?;
        let best: Vec<Pit> = game.legal_moves().filter(|&pit| result(pit) == least).collect();
        (best.len() < game.legal_moves().len()).then(|| Case { best: letters(&best), game })
    }
}

impl Endgames {
    fn cases(&self) -> Result<Vec<Case>, LabError> {
        if let Some(count) = self.fresh {
            let (tables, mut random) =
                (Tables::complete(Tradition::Abapa, EndingRule::Standard, 12), Random::new(0));
            let attempts = std::iter::repeat_with(|| Case::invent(&tables, &mut random));
            return Ok(attempts.flatten().take(count).collect());
        }
        let text = self.cases.as_deref().map_or(Ok(CASES.into()), files::read_text)?;
        let path = self.cases.as_deref().unwrap_or(Path::new("endgames.tsv"));
        let lines = text.lines().enumerate().skip(1);
        let refusal = |index| LabError::content(path, format!("line {} is not a case", index + 1));
        lines.map(|(index, line)| Case::parse(line).ok_or_else(|| refusal(index))).collect()
    }

    pub fn run(&self) -> Result<(), LabError> {
        let (cases, mut player) = (self.cases()?, Player::new(&self.player)?);
        let mut counts = BTreeMap::<u8, [usize; 2]>::new();
        for Case { game, best } in progress::bar("endgames", cases.len()).wrap_iter(cases.iter()) {
            player.new_game(game, game.position().turn())?;
            let pit = player.choose(game, &mut Random::new(0))?;
            let [kept, total] = counts.entry(game.position().seeds_on_board()).or_default();
            *kept += usize::from(best.contains(pit.letter()));
            *total += 1;
        }
        for (seeds, [kept, total]) in counts {
            println!("{seeds:2} seeds: {kept} of {total}");
        }
        Ok(())
    }
}
