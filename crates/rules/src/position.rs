//! The seeds on the board and in the stores, whose turn it is, and by which rules.

use crate::{Ending, FenError, Outcome, Pit, PitSet, Side, Trace, Tradition, abapa, nam_nam};

pub const SEEDS: u8 = 48;

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("the game is already over")]
    GameOver,
    #[error("it is the other side's turn")]
    WrongSide,
    #[error("the pit is empty")]
    EmptyPit,
    #[error("the opponent has no seeds and must be fed")]
    MustFeed,
    #[error("a move may not take all the opponent's seeds")]
    GrandSlam,
    #[error("a single seed may not be played while a larger pit remains")]
    SingleSeed,
    #[error("the sowing would never end")]
    Endless,
}

/// A position of either game. It always holds 48 seeds.
///
/// Its text and serde forms leave the tradition out. They are read back as Abapa, unless they give
/// the number of South's pits, as only Nam-Nam's do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Position {
    Abapa(abapa::Position),
    NamNam(nam_nam::Position),
}

/// Asks the same of whichever game it is.
macro_rules! either {
    ($position:expr, $it:ident => $answer:expr) => {
        match $position {
            Position::Abapa($it) => $answer,
            Position::NamNam($it) => $answer,
        }
    };
}

impl From<abapa::Position> for Position {
    #[inline]
    fn from(position: abapa::Position) -> Position {
        Position::Abapa(position)
    }
}

impl From<nam_nam::Position> for Position {
    #[inline]
    fn from(position: nam_nam::Position) -> Position {
        Position::NamNam(position)
    }
}

impl Position {
    pub const START: Position = Position::Abapa(abapa::Position::START);

    /// In Abapa. `pits` runs `A`–`F`, `a`–`f`, and `stores` is `[south, north]`.
    pub fn new(pits: [u8; 12], stores: [u8; 2], turn: Side) -> Result<Position, FenError> {
        abapa::Position::new(pits, stores, turn).map(Position::from)
    }

    /// The same seeds under other rules, which every position that follows from it keeps.
    pub fn try_under(self, tradition: Tradition) -> Result<Position, FenError> {
        let (pits, stores, turn) = (self.pits(), self.stores(), self.turn());
        if tradition.is_nam_nam() {
            Ok(nam_nam::Position::new(pits, stores, turn, self.pit_count(Side::South))?.into())
        } else if self.is_uneven() {
            Err(FenError::Uneven)
        } else {
            Ok(abapa::Position::new(pits, stores, turn)?.under(tradition).into())
        }
    }

    /// [`Position::try_under`], but an uneven split of the pits stays Nam-Nam.
    #[must_use]
    pub fn under(self, tradition: Tradition) -> Position {
        self.try_under(tradition).unwrap_or(self)
    }

    /// The packed position, unless this is Nam-Nam.
    #[inline]
    pub const fn abapa(&self) -> Option<abapa::Position> {
        match *self {
            Position::Abapa(position) => Some(position),
            Position::NamNam(_) => None,
        }
    }

    #[inline]
    pub const fn nam_nam(&self) -> Option<nam_nam::Position> {
        match *self {
            Position::Abapa(_) => None,
            Position::NamNam(position) => Some(position),
        }
    }

    pub const fn tradition(&self) -> Tradition {
        match self {
            Position::Abapa(position) => position.tradition(),
            Position::NamNam(_) => Tradition::NamNam,
        }
    }

    /// Four seeds in every pit, a row each and South to move, whatever the tradition.
    pub fn is_usual_start(&self) -> bool {
        self.under(Tradition::Abapa) == Position::START
    }

    #[inline]
    pub const fn turn(&self) -> Side {
        either!(self, it => it.turn())
    }

    pub const fn owner(&self, pit: Pit) -> Side {
        match self {
            Position::Abapa(_) => pit.side(),
            Position::NamNam(position) => position.owner(pit),
        }
    }

    /// How many pits `side` owns.
    pub const fn pit_count(&self, side: Side) -> u8 {
        match self {
            Position::Abapa(_) => 6,
            Position::NamNam(position) => position.pit_count(side),
        }
    }

    /// Whether one side owns pits in the other's row.
    pub const fn is_uneven(&self) -> bool {
        self.pit_count(Side::South) != 6
    }

    /// The pits that `side` owns, in sowing order from the first of them.
    pub fn pits_of(&self, side: Side) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        let count = usize::from(self.pit_count(side));
        let first = 6 * side.index() + 6usize.saturating_sub(count);
        (first..first + count).map(Pit::at)
    }

    pub fn seeds(&self, pit: Pit) -> u8 {
        either!(self, it => it.seeds(pit))
    }

    pub fn pits(&self) -> [u8; 12] {
        either!(self, it => it.pits())
    }

    #[inline]
    pub fn store(&self, side: Side) -> u8 {
        either!(self, it => it.store(side))
    }

    /// `[south, north]`.
    pub fn stores(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.store(side))
    }

    /// The seeds in the pits that `side` owns.
    pub fn row_seeds(&self, side: Side) -> u8 {
        either!(self, it => it.row_seeds(side))
    }

    pub const fn seeds_on_board(&self) -> u8 {
        either!(self, it => it.seeds_on_board())
    }

    /// The score if each side added its own pits to its store: `[south, north]`.
    pub fn gathered(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.store(side) + self.row_seeds(side))
    }

    /// Whether a store has won the game. None does in Nam-Nam, where every four wins a pit.
    pub fn has_majority(&self) -> bool {
        self.abapa().is_some_and(|position| position.has_majority())
    }

    /// The same seeds with the other side to move, for asking what it threatens.
    #[must_use]
    pub fn passed(&self) -> Position {
        either!(self, it => it.passed().into())
    }

    /// Why the tradition forbids `pit`, which is the mover's and holds seeds, other than for feeding.
    pub fn forbids(&self, pit: Pit) -> Option<MoveError> {
        either!(self, it => it.forbids(pit))
    }

    /// Empty once the position itself ends the game. Endings that need history belong to [`crate::Game`].
    pub fn legal_moves(&self) -> PitSet {
        either!(self, it => it.legal_moves())
    }

    pub fn check(&self, pit: Pit) -> Result<(), MoveError> {
        let legal = self.legal_moves();
        if legal.contains(pit) {
            Ok(())
        } else if legal.is_empty() {
            Err(MoveError::GameOver)
        } else if self.owner(pit) != self.turn() {
            Err(MoveError::WrongSide)
        } else if self.seeds(pit) == 0 {
            Err(MoveError::EmptyPit)
        } else {
            Err(self.forbids(pit).unwrap_or(MoveError::MustFeed))
        }
    }

    pub fn play(&self, pit: Pit) -> Result<Position, MoveError> {
        self.check(pit).map(|()| self.after(pit))
    }

    /// [`Position::play`] without the check, for a pit taken from [`Position::legal_moves`].
    #[must_use]
    pub fn after(&self, pit: Pit) -> Position {
        either!(self, it => it.after(pit).into())
    }

    pub fn trace(&self, origin: Pit) -> Result<Trace, MoveError> {
        self.check(origin).map(|()| either!(self, it => it.trace(origin)))
    }

    /// The ending that the position shows by itself: `majority`, `last-four` or `no-move`.
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = match self {
            Position::Abapa(position) if position.has_majority() => Ending::Majority,
            Position::NamNam(position) if position.seeds_on_board() == 0 => Ending::LastFour,
            Position::Abapa(_) | Position::NamNam(_) => Ending::NoMove,
        };
        self.legal_moves().is_empty().then(|| Outcome::counted(ending, self))
    }
}
