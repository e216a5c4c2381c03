//! A value network as it is trained and stored: one-hot inputs, one hidden layer, several heads.

use oware_rules::SEEDS;
use oware_rules::abapa::Position;

/// The values that one pit or store can take as an input.
pub const COUNTS: usize = 25;
/// The values that each pit of a neighbouring pair can take in the pair's joint input.
const PAIR_COUNTS: usize = 7;
pub(crate) const CLOCKS: usize = 16;
/// Every set of six pits, for each side.
pub(crate) const THREATS: usize = 2 * 64;
/// The hidden layer's width is a multiple of this.
pub const BLOCK: usize = 64;
/// What 1.0 becomes in an input weight, and in a hidden unit.
pub const INPUT_ONE: i16 = 127;
/// What 1.0 becomes in an output weight.
pub const OUTPUT_ONE: i16 = 64;
/// Keeps a hidden unit times its output weight within 16 bits.
pub const OUTPUT_LIMIT: i16 = 255;
/// Keeps the sum over the hidden layer within 32 bits.
const MAX_WIDTH: usize = 512;

const MAGIC: &[u8] = b"OWNN\x01";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    /// Output heads, chosen by the number of seeds captured.
    pub heads: usize,
    /// Hidden units are clipped to 0–1 and squared, rather than plain ReLU.
    pub squared: bool,
    /// Neighbouring pits have a joint input as well as their own.
    pub pairs: bool,
    /// The ending in force and the moves left are an input.
    pub clock: bool,
    /// The set of pits that each side threatens is an input.
    pub threats: bool,
}

impl Shape {
    pub const fn is_valid(&self) -> bool {
        let width_fits = self.width > 0 && self.width <= MAX_WIDTH;
        width_fits && self.width.is_multiple_of(BLOCK) && self.heads > 0 && self.heads <= 49
    }

    pub const fn rows(&self) -> usize {
        self.first_threat_row() + if self.threats { THREATS } else { 0 }
    }

    const fn first_threat_row(&self) -> usize {
        self.first_pair_row() + if self.pairs { 6 * PAIR_COUNTS * PAIR_COUNTS } else { 0 }
    }

    const fn first_pair_row(&self) -> usize {
        14 * COUNTS + if self.clock { CLOCKS } else { 0 }
    }

    /// The inputs set by one couple: 0–5 are neighbouring pits, the mover's first; 6 is the stores.
    #[inline]
    pub fn couple_rows(&self, couple: usize, counts: [usize; 2], mut visit: impl FnMut(usize)) {
        visit(2 * couple * COUNTS + counts[0]);
        visit((2 * couple + 1) * COUNTS + counts[1]);
        if self.pairs && couple < 6 {
            let [left, right] = counts.map(|count| count.min(PAIR_COUNTS - 1));
            visit(self.first_pair_row() + (couple * PAIR_COUNTS + left) * PAIR_COUNTS + right);
        }
    }

    #[inline]
    pub fn clock_row(&self, clock: usize) -> Option<usize> {
        self.clock.then_some(14 * COUNTS + clock)
    }

    #[inline]
    pub fn threat_row(&self, threat: usize) -> Option<usize> {
        self.threats.then_some(self.first_threat_row() + threat)
    }

    #[inline]
    pub const fn head(&self, captured: u8) -> usize {
        captured as usize * self.heads / (SEEDS as usize + 1)
    }
}

/// A pit's input value. A huge pit stands in for the smaller one whose last seed lands alike.
#[inline]
pub const fn count_input(seeds: u8) -> usize {
    let seeds = seeds as usize;
    if seeds < COUNTS { seeds } else { COUNTS - 11 + (seeds - COUNTS) % 11 }
}

/// The input values for the pits that the mover threatens, and that the opponent does.
#[inline]
pub fn threat_inputs(position: &Position) -> [usize; 2] {
    [position.threatened_columns().into(), 64 + usize::from(position.passed().threatened_columns())]
}

/// The clock's input value: the moves left in eights, and a value of its own for no limit.
#[inline]
pub fn clock_input(moves_left: Option<u8>) -> usize {
    moves_left.map_or(CLOCKS - 1, |left| (usize::from(left) / 8).min(CLOCKS - 2))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("not a network file of version 1")]
    Format,
    #[error("the network's shape is not supported")]
    Shape,
    #[error("the network file has {found} bytes of weights, not {expected}")]
    Length { found: usize, expected: usize },
    #[error("an output weight is out of range")]
    Range,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub shape: Shape,
    /// `width` for each input row.
    pub input: Vec<i8>,
    /// `width` for each head.
    pub output: Vec<i16>,
    /// One for each head, in score units.
    pub bias: Vec<i16>,
}

impl Weights {
    /// The game's own network. The worker fetches the same file rather than calling this.
    pub fn shipped() -> Weights {
        Weights::from_bytes(include_bytes!("../weights.bin")).expect("the shipped network is sound")
    }

    /// A network that only counts the stores, for training to start from.
    pub fn material(score_per_seed: i16) -> Weights {
        const STEP: i16 = 5;
        let shape = Shape {
            width: BLOCK,
            heads: 1,
            squared: false,
            pairs: false,
            clock: false,
            threats: false,
        };
        let mut input = vec![0; shape.rows() * BLOCK];
        for store in 0..2 {
            for seeds in 0..COUNTS {
                let row = (12 + store) * COUNTS + seeds;
                input[row * BLOCK..][store * BLOCK / 2..][..BLOCK / 2]
                    .fill((seeds as i16 * STEP) as i8);
            }
        }
        let unit = i32::from(INPUT_ONE * OUTPUT_ONE) * i32::from(score_per_seed);
        let weight = (unit / (crate::score::LOGIT * i32::from(STEP) * BLOCK as i32 / 2)) as i16;
        let output = (0..BLOCK).map(|at| if at < BLOCK / 2 { weight } else { -weight }).collect();
        Weights { shape, input, output, bias: vec![0] }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let Some([blocks, heads, flags, body @ ..]) = bytes.strip_prefix(MAGIC) else {
            return Err(WeightsError::Format);
        };
        let shape = Shape {
            width: usize::from(*blocks) * BLOCK,
            heads: usize::from(*heads),
            squared: flags & 1 != 0,
            pairs: flags & 2 != 0,
            clock: flags & 4 != 0,
            threats: flags & 8 != 0,
        };
        if !shape.is_valid() || *flags > 15 {
            return Err(WeightsError::Shape);
        }
        let inputs = shape.rows() * shape.width;
        let expected = inputs + 2 * shape.heads * (shape.width + 1);
        if body.len() != expected {
            return Err(WeightsError::Length { found: body.len(), expected });
        }
        let (input, words) = body.split_at(inputs);
        let mut output: Vec<i16> =
            words.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word)).collect();
        let bias = output.split_off(shape.heads * shape.width);
        if output.iter().any(|weight| !(-OUTPUT_LIMIT..=OUTPUT_LIMIT).contains(weight)) {
            return Err(WeightsError::Range);
        }
        Ok(Weights { shape, input: input.iter().map(|&byte| byte as i8).collect(), output, bias })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Shape { width, heads, squared, pairs, clock, threats } = self.shape;
        let flags = u8::from(squared)
            | u8::from(pairs) << 1
            | u8::from(clock) << 2
            | u8::from(threats) << 3;
        let mut bytes = [MAGIC, &[(width / BLOCK) as u8, heads as u8, flags]].concat();
        bytes.extend(self.input.iter().map(|&weight| weight as u8));
        bytes.extend(self.output.iter().chain(&self.bias).flat_map(|word| word.to_le_bytes()));
        bytes
    }
}
