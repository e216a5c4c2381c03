//! Abapa and the traditions close to it: one sowing a move, and captures of twos and threes.

mod sowing;

use self::sowing::Sown;
use crate::{FenError, MoveError, Pit, PitSet, SEEDS, Side, Step, Trace, Tradition};

/// A store this full has won.
pub const MAJORITY: u8 = 25;

/// Always holds 48 seeds. Packed, and kept from the mover's side, which is how searches want it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    own: u64,
    other: u64,
    own_store: u8,
    other_store: u8,
    turn: Side,
    tradition: Tradition,
}

impl Position {
    pub const START: Position = Position {
        own: 0x0404_0404_0404,
        other: 0x0404_0404_0404,
        own_store: 0,
        other_store: 0,
        turn: Side::South,
        tradition: Tradition::Abapa,
    };

    /// `pits` runs `A`–`F`, `a`–`f`, and `stores` is `[south, north]`.
    pub fn new(pits: [u8; 12], stores: [u8; 2], turn: Side) -> Result<Position, FenError> {
        let total = pits.iter().chain(&stores).map(|&seeds| u32::from(seeds)).sum();
        if total != u32::from(SEEDS) {
            return Err(FenError::Total(total));
        }
        let row = |side: Side| {
            side.pits().rev().fold(0, |row, pit| row << 8 | u64::from(pits[pit.index()]))
        };
        Ok(Position {
            own: row(turn),
            other: row(turn.opponent()),
            own_store: stores[turn.index()],
            other_store: stores[turn.opponent().index()],
            turn,
            tradition: Tradition::Abapa,
        })
    }

    /// The same seeds under another of [`Tradition::TWOS_AND_THREES`].
    #[must_use]
    pub const fn under(self, tradition: Tradition) -> Position {
        assert!(!tradition.is_nam_nam());
        Position { tradition, ..self }
    }

    #[inline]
    pub const fn tradition(&self) -> Tradition {
        self.tradition
    }

    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The mover's row, then the opponent's: a byte a pit, the owner's leftmost lowest.
    #[inline]
    pub const fn packed_rows(&self) -> [u64; 2] {
        [self.own, self.other]
    }

    #[inline]
    fn row(&self, side: Side) -> u64 {
        if side == self.turn { self.own } else { self.other }
    }

    #[inline]
    pub fn seeds(&self, pit: Pit) -> u8 {
        sowing::seeds_at(self.row(pit.side()), pit.column())
    }

    pub fn pits(&self) -> [u8; 12] {
        let mut pits = [0; 12];
        Pit::all().for_each(|pit| pits[pit.index()] = self.seeds(pit));
        pits
    }

    #[inline]
    pub fn store(&self, side: Side) -> u8 {
        if side == self.turn { self.own_store } else { self.other_store }
    }

    /// `[south, north]`.
    pub fn stores(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.store(side))
    }

    #[inline]
    pub fn row_seeds(&self, side: Side) -> u8 {
        sowing::row_total(self.row(side))
    }

    #[inline]
    pub const fn seeds_on_board(&self) -> u8 {
        SEEDS - self.own_store - self.other_store
    }

    /// The score if each side added its own row to its store: `[south, north]`.
    pub fn gathered(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.store(side) + self.row_seeds(side))
    }

    #[inline]
    pub const fn has_majority(&self) -> bool {
        self.own_store >= MAJORITY || self.other_store >= MAJORITY
    }

    /// The same seeds with the other side to move, for asking what it threatens.
    #[inline]
    pub const fn passed(&self) -> Position {
        Position {
            own: self.other,
            other: self.own,
            own_store: self.other_store,
            other_store: self.own_store,
            turn: self.turn.opponent(),
            tradition: self.tradition,
        }
    }

    /// [`Position::legal_moves`] as a bit for each of the mover's columns.
    #[inline]
    pub const fn legal_columns(&self) -> u8 {
        let playable = self.playable_columns();
        if self.tradition.is_abapa() { playable } else { playable & !self.banned_columns() }
    }

    /// The columns that Abapa allows.
    #[inline]
    const fn playable_columns(&self) -> u8 {
        if self.has_majority() { 0 } else { sowing::playable_columns(self.own, self.other) }
    }

    #[inline]
    const fn banned_columns(&self) -> u8 {
        match self.tradition {
            Tradition::Abapa | Tradition::SlamCaptures | Tradition::NamNam => 0,
            Tradition::SlamForbidden => sowing::slam_columns(self.own, self.other),
            Tradition::Ouril => sowing::single_columns(self.own),
        }
    }

    /// Why the tradition forbids `pit`, if Abapa would allow it.
    pub(crate) fn forbids(&self, pit: Pit) -> Option<MoveError> {
        let banned = self.playable_columns() & self.banned_columns();
        let is_ouril = self.tradition == Tradition::Ouril;
        let cause = if is_ouril { MoveError::SingleSeed } else { MoveError::GrandSlam };
        PitSet::from_columns(self.turn, banned).contains(pit).then_some(cause)
    }

    /// A bit for each of the opponent's columns where a move would start a capture or a grand slam.
    #[inline]
    pub fn threatened_columns(&self) -> u8 {
        sowing::threatened_columns(self.own, self.other)
    }

    /// Empty once the position itself ends the game. Endings that need history belong to [`crate::Game`].
    #[inline]
    pub const fn legal_moves(&self) -> PitSet {
        PitSet::from_columns(self.turn, self.legal_columns())
    }

    /// The position after a pit taken from [`Position::legal_moves`].
    #[inline]
    pub fn after(&self, pit: Pit) -> Position {
        debug_assert!(self.legal_moves().contains(pit));
        self.after_column(pit.column())
    }

    /// [`Position::after`] for a column taken from [`Position::legal_columns`].
    #[inline]
    pub fn after_column(&self, column: usize) -> Position {
        let sown = self.sow(column);
        let taken = sown.taken(self.tradition);
        let after = Position {
            own: sown.other - taken,
            other: sown.own,
            own_store: self.other_store,
            other_store: self.own_store + sowing::row_total(taken),
            turn: self.turn.opponent(),
            tradition: self.tradition,
        };
        if sown.is_slam() && self.tradition == Tradition::Ouril { after.passed() } else { after }
    }

    /// A legal move, told seed by seed.
    pub(crate) fn trace(&self, origin: Pit) -> Trace {
        let (mover, opponent) = (self.turn, self.turn.opponent());
        let mut steps = vec![Step::Lift { pit: origin, seeds: self.seeds(origin) }];
        let mut place = origin.column();
        for _ in 0..self.seeds(origin) {
            place = sowing::next_place(place, origin.column());
            steps.push(Step::Drop(Pit::new(if place < 6 { mover } else { opponent }, place % 6)));
        }
        let sown = self.sow(origin.column());
        let taken = sown.taken(self.tradition);
        for pit in opponent.pits().rev() {
            let seeds = sowing::seeds_at(taken, pit.column());
            steps.extend((seeds > 0).then_some(Step::Capture { pit, seeds, by: mover }));
        }
        let slam_cancelled = sown.is_slam() && taken == 0;
        Trace { mover, origin, steps, slam_cancelled, after: self.after(origin).into() }
    }

    #[inline]
    fn sow(&self, column: usize) -> Sown {
        sowing::sow(self.own, self.other, column)
    }
}
