//! Sowing and capturing on packed rows: a `u64` a row, a byte a pit, the owner's leftmost lowest.

use crate::Tradition;

const ONES: u64 = 0x0101_0101_0101;
const HIGH_BITS: u64 = ONES * 0x80;
/// The seeds each pit needs to reach the other row.
const REACH: u64 = 0x0102_0304_0506;

/// Where the seed after one at `place` falls. Places 0–5 are the mover's row, 6–11 the opponent's.
pub(super) const fn next_place(place: usize, origin: usize) -> usize {
    let next = (place + 1) % 12;
    if next == origin { (next + 1) % 12 } else { next }
}

/// What emptying one pit adds to each row.
#[derive(Clone, Copy)]
struct Spread {
    own: u64,
    other: u64,
    last_place: u8,
    /// The bits of the other row that tell whether the last pit holds 2 or 3, or else [`NEVER`].
    last_mask: u64,
    /// The last pit as a bit among the other row's columns.
    last_column: u8,
}

/// A bit that no row has.
const NEVER: u64 = 1 << 63;

impl Spread {
    /// Lands in the other row, and makes 2 or 3. Combined, because the processor cannot predict the first test.
    #[inline]
    const fn captures(&self, other: u64) -> bool {
        ((other + self.other) ^ (NEVER | (2 * ONES))) & self.last_mask == 0
    }
}

static SPREADS: [[Spread; 64]; 6] = {
    const NOTHING: Spread =
        Spread { own: 0, other: 0, last_place: 0, last_mask: NEVER, last_column: 0 };
    let mut table = [[NOTHING; 64]; 6];
    let mut origin = 0;
    while origin < 6 {
        let mut spread = Spread { last_place: origin as u8, ..NOTHING };
        let mut seeds = 1;
        while seeds <= crate::SEEDS as usize {
            let place = next_place(spread.last_place as usize, origin);
            if place < 6 {
                spread.own += 1 << (8 * place);
                (spread.last_mask, spread.last_column) = (NEVER, 0);
            } else {
                spread.other += 1 << (8 * (place - 6));
                spread.last_mask = 0xfe << (8 * (place - 6));
                spread.last_column = 1 << (place - 6);
            }
            spread.last_place = place as u8;
            table[origin][seeds] = spread;
            seeds += 1;
        }
        origin += 1;
    }
    table
};

#[inline]
pub(super) const fn seeds_at(row: u64, column: usize) -> u8 {
    (row >> (8 * column)) as u8
}

#[inline]
pub(super) const fn row_total(row: u64) -> u8 {
    (row.wrapping_mul(ONES) >> 40) as u8
}

/// A bit for each column that may be played: it holds seeds, and enough to feed an empty opponent.
#[inline]
pub(super) const fn playable_columns(own: u64, other: u64) -> u8 {
    columns_holding(own, if other == 0 { REACH } else { ONES })
}

/// A bit for each column that holds at least as many seeds as `needed` has there.
#[inline]
const fn columns_holding(row: u64, needed: u64) -> u8 {
    let enough = ((row | HIGH_BITS) - needed) & HIGH_BITS;
    ((enough >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// A bit for each column that holds one seed while another holds more.
pub(super) const fn single_columns(own: u64) -> u8 {
    let larger = columns_holding(own, 2 * ONES);
    if larger == 0 { 0 } else { columns_holding(own, ONES) & !larger }
}

/// A bit for each column whose move would take all of `other`.
pub(super) const fn slam_columns(own: u64, other: u64) -> u8 {
    // A pit that already holds three seeds cannot be taken.
    if columns_holding(other, 3 * ONES) != 0 {
        return 0;
    }
    let (mut slams, mut column) = (0, 0);
    while column < 6 {
        slams |= (sow(own, other, column).is_slam() as u8) << column;
        column += 1;
    }
    slams
}

/// A bit for each of the other row's columns in which some move from `own` ends on 2 or 3 seeds.
#[inline]
pub(super) fn threatened_columns(own: u64, other: u64) -> u8 {
    (0..6).fold(0, |threatened, column| {
        let spread = &SPREADS[column][seeds_at(own, column) as usize & 63];
        threatened | if spread.captures(other) { spread.last_column } else { 0 }
    })
}

/// Both rows after a move, from the mover's side.
pub(super) struct Sown {
    pub own: u64,
    pub other: u64,
    /// The seeds, pit by pit, that the last one threatens to take from `other`.
    pub chain: u64,
}

impl Sown {
    #[inline]
    pub(super) const fn is_slam(&self) -> bool {
        self.chain != 0 && self.chain == self.other
    }

    /// The seeds really taken, pit by pit.
    #[inline]
    pub(super) const fn taken(&self, tradition: Tradition) -> u64 {
        if self.is_slam() && !tradition.slam_captures() { 0 } else { self.chain }
    }
}

#[inline]
pub(super) const fn sow(own: u64, other: u64, column: usize) -> Sown {
    let spread = &SPREADS[column][seeds_at(own, column) as usize & 63];
    let own = (own & !(0xff << (8 * column))) + spread.own;
    if !spread.captures(other) {
        return Sown { own, other: other + spread.other, chain: 0 };
    }
    let other = other + spread.other;
    let mut chain = 0;
    let mut place = spread.last_place as usize;
    while place >= 6 && seeds_at(other, place - 6) & !1 == 2 {
        chain |= other & (0xff << (8 * (place - 6)));
        place -= 1;
    }
    Sown { own, other, chain }
}
