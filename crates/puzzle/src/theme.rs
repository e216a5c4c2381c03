//! The ideas that a solution shows.

use oware_rules::{Ending, Pit, Position, Trace};

use crate::{Aim, Goal};

/// A board with this many seeds or fewer is an endgame.
const ENDGAME_SEEDS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// The solver captures a single pit.
    Capture,
    /// The solver captures several pits at once.
    Chain,
    /// The solver captures with a pit of 12 seeds or more.
    Kroo,
    /// The first move takes nothing, and prepares a capture.
    Threat,
    /// The defender is allowed to capture first.
    Sacrifice,
    /// The goal is to lose nothing.
    Defence,
    /// A capture is cancelled as a grand slam, in the solution or in a wrong try.
    GrandSlam,
    /// An empty row has to be fed.
    Feeding,
    /// The game ends with no move left to play.
    Starving,
    Endgame,
}

impl Theme {
    pub const ALL: [Theme; 10] = [
        Theme::Capture,
        Theme::Chain,
        Theme::Kroo,
        Theme::Threat,
        Theme::Sacrifice,
        Theme::Defence,
        Theme::GrandSlam,
        Theme::Feeding,
        Theme::Starving,
        Theme::Endgame,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Theme::Capture => "capture",
            Theme::Chain => "chain",
            Theme::Kroo => "kroo",
            Theme::Threat => "threat",
            Theme::Sacrifice => "sacrifice",
            Theme::Defence => "defence",
            Theme::GrandSlam => "grand-slam",
            Theme::Feeding => "feeding",
            Theme::Starving => "starving",
            Theme::Endgame => "endgame",
        }
    }

    pub fn from_name(name: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Themes(u16);

impl Themes {
    /// The themes of a legal `line`.
    pub fn of(start: Position, goal: Goal, line: &[Pit]) -> Themes {
        let mut end = start;
        let steps: Vec<(Position, Trace)> = line
            .iter()
            .map_while(|&pit| {
                let trace = end.trace(pit).ok()?;
                Some((std::mem::replace(&mut end, trace.after), trace))
            })
            .collect();
        let own = || steps.iter().step_by(2);
        let own_captures = || own().map(|(_, trace)| trace).filter(|trace| trace.captured() > 0);
        let first_capture = steps.iter().position(|(_, trace)| trace.captured() > 0);
        let offers_slam = |position: &Position| {
            position.legal_moves().flat_map(|pit| position.trace(pit)).any(|t| t.slam_cancelled)
        };
        let shows = |theme: &Theme| match theme {
            Theme::Capture => own_captures().any(|trace| trace.captures().len() == 1),
            Theme::Chain => own_captures().any(|trace| trace.captures().len() > 1),
            Theme::Kroo => own_captures().any(|trace| trace.lifted() >= 12),
            Theme::Threat => first_capture.is_some_and(|ply| ply > 0 && ply % 2 == 0),
            Theme::Sacrifice => first_capture.is_some_and(|ply| ply % 2 == 1),
            Theme::Defence => goal.aim == Aim::Hold,
            Theme::GrandSlam => {
                steps.iter().any(|(_, trace)| trace.slam_cancelled)
                    || own().any(|(position, _)| offers_slam(position))
            }
            Theme::Feeding => steps.iter().any(|(at, _)| at.row_seeds(at.turn().opponent()) == 0),
            Theme::Starving => end.outcome().is_some_and(|end| end.ending == Ending::NoMove),
            Theme::Endgame => start.seeds_on_board() <= ENDGAME_SEEDS,
        };
        Theme::ALL.into_iter().filter(shows).collect()
    }

    pub const fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u16 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::ALL.into_iter().filter(move |&theme| self.contains(theme))
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Themes {
        Themes(themes.into_iter().fold(0, |bits, theme| bits | 1 << theme as u16))
    }
}
