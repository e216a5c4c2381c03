//! Nam-Nam: relay sowing, captures on four, and pits that are won from round to round.

mod relay;

use self::relay::Unwatched;
use crate::{FenError, MoveError, Pit, PitSet, SEEDS, Side, Trace};

/// A one in the byte of each pit.
const ONES: u128 = 0x0101_0101_0101_0101_0101_0101;

/// Always holds 48 seeds, and gives each side at least one pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// A byte a pit, `A` lowest.
    board: u128,
    stores: [u8; 2],
    turn: Side,
    south_pits: u8,
}

/// By the number of South's pits, all the bits of their bytes. The side with more runs on from its own
/// row into the other.
static SOUTH_BYTES: [u128; 12] = {
    let (mut masks, mut count) = ([0; 12], 1);
    while count < 12 {
        masks[count] = ((1 << (8 * count)) - 1) << (8 * 6usize.saturating_sub(count));
        count += 1;
    }
    masks
};

impl Position {
    /// `pits` runs `A`–`F`, `a`–`f`, and `stores` is `[south, north]`.
    pub fn new(
        pits: [u8; 12],
        stores: [u8; 2],
        turn: Side,
        south_pits: u8,
    ) -> Result<Position, FenError> {
        let total = pits.iter().chain(&stores).map(|&seeds| u32::from(seeds)).sum();
        if total != u32::from(SEEDS) {
            return Err(FenError::Total(total));
        }
        if !(1..12).contains(&south_pits) {
            return Err(FenError::Pits);
        }
        let board = pits.iter().rev().fold(0, |board, &seeds| board << 8 | u128::from(seeds));
        Ok(Position { board, stores, turn, south_pits })
    }

    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// A byte a pit, `A` lowest.
    #[inline]
    pub const fn packed(&self) -> u128 {
        self.board
    }

    #[inline]
    pub const fn pit_count(&self, side: Side) -> u8 {
        match side {
            Side::South => self.south_pits,
            Side::North => 12 - self.south_pits,
        }
    }

    #[inline]
    pub const fn owner(&self, pit: Pit) -> Side {
        let first = 6u8.saturating_sub(self.south_pits);
        if (pit.index() as u8).wrapping_sub(first) < self.south_pits {
            Side::South
        } else {
            Side::North
        }
    }

    /// The board with only `side`'s pits left on it.
    #[inline]
    fn part(&self, side: Side) -> u128 {
        let south = SOUTH_BYTES[usize::from(self.south_pits)];
        self.board & if side == Side::South { south } else { !south }
    }

    #[inline]
    pub const fn seeds(&self, pit: Pit) -> u8 {
        self.board.to_le_bytes()[pit.index()]
    }

    #[inline]
    pub fn pits(&self) -> [u8; 12] {
        let bytes = self.board.to_le_bytes();
        std::array::from_fn(|pit| bytes[pit])
    }

    #[inline]
    pub const fn store(&self, side: Side) -> u8 {
        self.stores[side.index()]
    }

    /// The seeds in the pits that `side` owns.
    #[inline]
    pub fn row_seeds(&self, side: Side) -> u8 {
        let part = self.part(side);
        ((part as u64 + (part >> 64) as u64).wrapping_mul(ONES as u64) >> 56) as u8
    }

    #[inline]
    pub const fn seeds_on_board(&self) -> u8 {
        SEEDS - self.stores[0] - self.stores[1]
    }

    /// The same seeds with the other side to move.
    #[inline]
    #[must_use]
    pub const fn passed(&self) -> Position {
        Position { turn: self.turn.opponent(), ..*self }
    }

    /// The mover's pits that hold seeds. Only sowing one shows whether it is legal.
    #[inline]
    pub fn sowable(&self) -> PitSet {
        let held = (self.part(self.turn) + 0x7f * ONES) >> 7 & ONES;
        let bits = |bytes: u64| (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u16;
        PitSet::from_bits(bits(held as u64) | bits((held >> 64) as u64) << 8)
    }

    /// The position after one of [`Position::sowable`], unless it is endless or fails to feed.
    #[inline]
    pub fn sown(&self, pit: Pit) -> Option<Position> {
        let opponent = self.turn.opponent();
        self.relay(pit, &mut Unwatched)
            .filter(|after| self.part(opponent) != 0 || after.part(opponent) != 0)
    }

    /// Each legal move, and the position that it leads to.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = (Pit, Position)> + use<> {
        let position = *self;
        self.sowable().filter_map(move |pit| Some((pit, position.sown(pit)?)))
    }

    pub fn legal_moves(&self) -> PitSet {
        self.moves().map(|(pit, _)| pit).collect()
    }

    pub(crate) fn forbids(&self, pit: Pit) -> Option<MoveError> {
        let is_endless = self.sowable().contains(pit) && self.relay(pit, &mut Unwatched).is_none();
        is_endless.then_some(MoveError::Endless)
    }

    pub(crate) fn after(&self, pit: Pit) -> Position {
        self.sown(pit).expect("the move is legal")
    }

    /// A legal move, told seed by seed.
    pub(crate) fn trace(&self, origin: Pit) -> Trace {
        let mut steps = Vec::new();
        let after = self.relay(origin, &mut steps).expect("the move is legal").into();
        Trace { mover: self.turn, origin, steps, slam_cancelled: false, after }
    }
}
