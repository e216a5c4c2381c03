//! Plays games, and keeps at most one puzzle from each until every kind has its share.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use oware_engine::{Engine, Level, Random};
use oware_puzzle::{Aim, Challenge, Goal, Prover, Puzzle, Theme, Themes, compose};
use oware_rules::{Game, Position, Side};

use super::grade;
use super::select::{self, Promise};

/// Players who err enough to leave tactics, and play well enough to reach close endgames.
const PLAYERS: RangeInclusive<u8> = 3..=7;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Gain,
    Hold,
    Win,
}

struct Quota {
    kind: Kind,
    moves: RangeInclusive<u8>,
    /// Ideas too rare to turn up often enough by chance get quotas of their own.
    theme: Option<Theme>,
    wanted: usize,
}

fn quotas(share: usize) -> Vec<Quota> {
    let quota = |kind, moves, theme, wanted: usize| Quota {
        kind,
        moves,
        theme,
        wanted: (wanted * share).div_ceil(100),
    };
    vec![
        quota(Kind::Gain, 1..=3, Some(Theme::GrandSlam), 15),
        quota(Kind::Gain, 1..=3, Some(Theme::Kroo), 30),
        quota(Kind::Gain, 2..=4, Some(Theme::Sacrifice), 20),
        quota(Kind::Gain, 1..=1, None, 60),
        quota(Kind::Gain, 2..=2, None, 55),
        quota(Kind::Gain, 3..=3, None, 45),
        quota(Kind::Gain, 4..=4, None, 25),
        quota(Kind::Hold, 1..=1, None, 30),
        quota(Kind::Hold, 2..=2, None, 25),
        quota(Kind::Hold, 3..=3, None, 10),
        quota(Kind::Win, 1..=1, None, 15),
        quota(Kind::Win, 2..=2, None, 25),
        quota(Kind::Win, 3..=3, None, 25),
        quota(Kind::Win, 4..=5, None, 35),
        quota(Kind::Win, 6..=7, None, 25),
        quota(Kind::Win, 8..=Goal::MOST_MOVES, None, 20),
    ]
}

impl Kind {
    fn of(goal: Goal) -> Kind {
        match goal.aim {
            Aim::Gain(_) => Kind::Gain,
            Aim::Hold => Kind::Hold,
            Aim::Win => Kind::Win,
        }
    }
}

impl Quota {
    fn wants_goal(&self, goal: Goal) -> bool {
        self.wanted > 0 && self.kind == Kind::of(goal) && self.moves.contains(&goal.moves)
    }

    fn wants(&self, puzzle: &Puzzle) -> bool {
        self.wants_goal(puzzle.goal) && self.theme.is_none_or(|theme| puzzle.themes.contains(theme))
    }
}

pub struct Miner {
    quotas: Vec<Quota>,
    /// The same seeds under another score would be the same puzzle to a solver.
    boards: HashSet<[u8; 12]>,
    last_id: u16,
}

impl Miner {
    /// `earlier` puzzles are only kept from being found again; those `mined` count against the quotas.
    pub fn new(share: usize, earlier: &[Puzzle], mined: &[Puzzle]) -> Miner {
        let mut miner = Miner {
            quotas: quotas(share),
            boards: earlier.iter().map(|puzzle| puzzle.start.pits()).collect(),
            last_id: earlier.iter().map(|puzzle| puzzle.id).max().unwrap_or(0),
        };
        mined.iter().for_each(|puzzle| miner.count(puzzle));
        miner
    }

    pub fn is_done(&self) -> bool {
        self.quotas.iter().all(|quota| quota.wanted == 0)
    }

    /// Plays one game, and returns a graded puzzle from it if it holds one that is still wanted.
    pub fn mine_game(&mut self, engine: &mut Engine, random: &mut Random) -> Option<Puzzle> {
        let mut positions: Vec<Position> =
            self_play(engine, random).positions().iter().map(from_south).collect();
        positions.retain(|start| !self.boards.contains(&start.pits()));
        positions.sort_by_cached_key(|_| random.bits());
        let puzzle = positions.into_iter().find_map(|start| self.puzzle_at(start, engine))?;
        self.count(&puzzle);
        Some(puzzle)
    }

    fn count(&mut self, puzzle: &Puzzle) {
        self.boards.insert(puzzle.start.pits());
        self.last_id = self.last_id.max(puzzle.id);
        if let Some(quota) = self.quotas.iter_mut().find(|quota| quota.wants(puzzle)) {
            quota.wanted -= 1;
        }
    }

    /// The checks run cheapest first.
    fn puzzle_at(&self, start: Position, engine: &mut Engine) -> Option<Puzzle> {
        self.goals(start, select::glance(start, engine)).into_iter().find_map(|goal| {
            let line = compose(start, goal)?;
            let themes = Themes::of(start, goal, &line);
            let puzzle = Puzzle { id: self.last_id + 1, level: 0, start, goal, line, themes };
            let is_worthy = self.quotas.iter().any(|quota| quota.wants(&puzzle))
                && select::is_natural(&puzzle)
                && select::is_good_play(&puzzle, engine);
            let level = is_worthy.then(|| grade::weakest_solver(&puzzle, engine))??;
            Some(Puzzle { level: level.number(), ..puzzle })
        })
    }

    /// The most that can be forced here, at each length that is still wanted.
    fn goals(&self, start: Position, promise: Promise) -> Vec<Goal> {
        let open = || self.quotas.iter().filter(|quota| quota.wanted > 0);
        let mut goals = Vec::new();
        if promise.win && open().any(|quota| quota.kind == Kind::Win) {
            goals.extend(Goal::quickest_win(start));
        }
        for moves in (1..=Goal::MOST_MOVES).filter(|_| promise.seeds) {
            if open().any(|quota| quota.kind != Kind::Win && quota.moves.contains(&moves)) {
                let hold = Goal { aim: Aim::Hold, moves };
                match Challenge::new(start, hold).best_balance(&mut Prover::default()) {
                    Some(0) => goals.push(hold),
                    Some(seeds @ 2..) => goals.push(Goal { aim: Aim::Gain(seeds as u8), moves }),
                    _ => {}
                }
            }
        }
        goals.retain(|&goal| open().any(|quota| quota.wants_goal(goal)));
        goals
    }
}

fn self_play(engine: &mut Engine, random: &mut Random) -> Game {
    let level = random.pick(PLAYERS).and_then(Level::new).expect("the players are levels");
    let (mut game, seed) = (Game::default(), random.bits() as u32);
    // Random first moves keep the games apart.
    for _ in 0..4 {
        let pit = random.pick(game.legal_moves()).expect("no game is this short");
        game.play(pit).expect("a legal move");
    }
    while let Some(pit) = engine.play(&game, level, seed) {
        game.play(pit).expect("levels play legal moves");
    }
    game
}

/// The same position with South as the side to move.
fn from_south(position: &Position) -> Position {
    let (mut pits, mut stores) = (position.pits(), position.stores());
    pits.rotate_left(6 * position.turn().index());
    stores.rotate_left(position.turn().index());
    Position::new(pits, stores, Side::South).expect("the same seeds")
}
