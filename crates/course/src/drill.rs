//! Endgames to play out against the exact tables. The learner is always South.

use oware_protocol::{Analysis, Chances};
use oware_rules::{EndingRule, Game, MAJORITY, Pit, Side};

/// Few enough seeds for the engine's tables, so that its analysis proves every move.
#[derive(Debug)]
pub struct Drill {
    /// Links and saved progress name it, so it never changes.
    pub id: &'static str,
    start: &'static str,
    /// Whether the task is to win. If not, it is to hold the draw.
    pub is_to_win: bool,
}

/// Easiest first, within each task.
pub static DRILLS: &[Drill] = &[
    win("win-1", "0-0-0-1-1-1-1-0-0-0-0-0-23-21-S"),
    win("win-2", "1-0-1-1-0-0-0-0-1-0-0-1-20-23-S"),
    win("win-3", "0-0-2-3-1-1-0-0-1-0-0-0-21-19-S"),
    win("win-4", "1-0-0-0-1-1-0-0-0-0-0-1-21-23-S"),
    win("win-5", "0-0-2-1-1-0-0-1-0-0-0-0-23-20-S"),
    win("win-6", "1-0-0-2-1-2-1-0-0-0-0-0-21-20-S"),
    hold("hold-1", "0-0-1-0-1-1-1-0-0-0-0-0-22-22-S"),
    hold("hold-2", "0-1-0-2-0-1-0-0-0-1-0-0-22-21-S"),
    hold("hold-3", "1-0-0-1-1-0-3-0-1-0-0-0-22-19-S"),
    hold("hold-4", "1-1-0-3-0-2-0-0-0-1-0-0-18-22-S"),
    hold("hold-5", "1-1-0-0-0-1-0-1-1-1-0-0-21-21-S"),
    hold("hold-6", "1-0-1-0-0-2-0-0-1-0-0-0-22-21-S"),
];

const fn win(id: &'static str, start: &'static str) -> Drill {
    Drill { id, start, is_to_win: true }
}

const fn hold(id: &'static str, start: &'static str) -> Drill {
    Drill { id, start, is_to_win: false }
}

impl Drill {
    /// A draw can go on to the move limit, so it counts as held after this many of the learner's moves.
    pub const MOVES_TO_HOLD: usize = 12;
    /// An analysis of this size also puts the quickest win, and the longest defence, first.
    pub const NODES: u32 = 30_000;

    pub fn named(id: &str) -> Option<&'static Drill> {
        DRILLS.iter().find(|drill| drill.id == id)
    }

    /// Its place among the drills with the same task, from 1.
    pub fn number(&self) -> usize {
        let alike = DRILLS.iter().filter(|other| other.is_to_win == self.is_to_win);
        1 + alike.take_while(|other| other.id != self.id).count()
    }

    pub fn game(&self) -> Game {
        let start = self.start.parse().expect("the tests read every drill's position");
        Game::new(start, EndingRule::Standard)
    }

    /// What is left after `pit`, if that is less than the task asks. `analysis` is of the position
    /// before it.
    pub fn let_go_by(&self, pit: Pit, analysis: &Analysis) -> Option<Chances> {
        let asked = if self.is_to_win { Chances::WON } else { Chances::DRAWN };
        let line = analysis.lines.iter().find(|line| line.moves[0] == pit)?;
        Some(line.chances).filter(|left| left.expectation() < asked.expectation())
    }

    /// Whether a game in which no move has let the result go is long enough to pass.
    pub fn is_passed(&self, game: &Game) -> bool {
        let wins_by_counting = game.position().gathered()[Side::South.index()] >= MAJORITY;
        match self.is_to_win {
            _ if game.is_over() => true,
            true => game.is_repeat() && wins_by_counting,
            false => game.moves().len().div_ceil(2) >= Drill::MOVES_TO_HOLD,
        }
    }
}
