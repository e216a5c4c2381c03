//! The few numbers of a review that go into a game's summary.

use oware_rules::Position;
use oware_tactics::Reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middle,
    Ending,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middle, Phase::Ending];

    pub fn of(position: &Position) -> Phase {
        match position.seeds_on_board() {
            ..=20 => Phase::Ending,
            21..=36 => Phase::Middle,
            37.. => Phase::Opening,
        }
    }

    pub const fn name(self) -> &'static str {
        ["opening", "middle", "ending"][self as usize]
    }
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    CaptureMissed,
    CaptureAllowed,
    /// Moves in hand were spent, or seeds given away.
    Tempo,
    /// A result that was in sight, or proven, was let go.
    Finish,
    /// Nothing short explains it.
    Position,
}

impl Kind {
    pub const ALL: [Kind; 5] =
        [Kind::CaptureMissed, Kind::CaptureAllowed, Kind::Tempo, Kind::Finish, Kind::Position];

    pub fn of(reason: &Reason) -> Kind {
        use Reason::*;
        match reason {
            CaptureMissed(_) | SlamCancelled | Captures(_) | Threatens { .. } => {
                Kind::CaptureMissed
            }
            CaptureAllowed(_) | FoursGiven { .. } | Defends { .. } | OnlySafeMove => {
                Kind::CaptureAllowed
            }
            MovesRunOut | ForcedToFeed | GivesSeeds { .. } | KeepsSeeds => Kind::Tempo,
            EndsBadly(_) | FinishMissed(_) | Finishes(_) | WinThrownAway { .. } => Kind::Finish,
            DrawThrownAway | ProvenLoss | ProvenWin { .. } | ProvenDraw { .. } => Kind::Finish,
            Unclear { .. } | Preferred { .. } | OnlyMove { .. } => Kind::Position,
        }
    }

    pub const fn name(self) -> &'static str {
        ["missed", "allowed", "tempo", "finish", "position"][self as usize]
    }
}

/// One side's play in one game. Losses are thousandths of the expected score, over the moves that
/// the review flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest {
    pub accuracy: Option<u8>,
    /// `None` for a phase in which the side never had a choice.
    pub by_phase: [Option<u32>; 3],
    pub by_kind: [u32; 5],
    /// In the ending it had a proven win,
    pub had_won_ending: bool,
    /// and played a move that was not one.
    pub let_win_go: bool,
}

impl Digest {
    pub fn has_slips(self) -> bool {
        self.by_kind.iter().any(|&lost| lost > 0)
    }

    /// South's numbers and North's, parted by a space. A number that is missing is left empty.
    pub(crate) fn write(sides: [Digest; 2]) -> String {
        let side = |digest: Digest| {
            let ending = u32::from(digest.had_won_ending) + u32::from(digest.let_win_go);
            let numbers = [digest.accuracy.map(u32::from), Some(ending)].into_iter();
            let numbers = numbers.chain(digest.by_phase).chain(digest.by_kind.map(Some));
            let text = |number: Option<u32>| number.map_or(String::new(), |it| it.to_string());
            numbers.map(text).collect::<Vec<_>>().join(",")
        };
        sides.map(side).join(" ")
    }

    /// `None` if the game has no review, or the text is damaged.
    pub fn read(text: &str, side: oware_rules::Side) -> Option<Digest> {
        let mut fields = text.split(' ').nth(side.index())?.split(',');
        let mut numbers = [None; 10];
        for number in &mut numbers {
            let field = fields.next()?;
            *number = if field.is_empty() { None } else { Some(field.parse().ok()?) };
        }
        let [accuracy, ending, opening, middle, last, by_kind @ ..] = numbers;
        Some(Digest {
            accuracy: accuracy.map(|percent: u32| percent.min(100) as u8),
            by_phase: [opening, middle, last],
            by_kind: by_kind.map(Option::unwrap_or_default),
            had_won_ending: ending >= Some(1),
            let_win_go: ending >= Some(2),
        })
    }
}
