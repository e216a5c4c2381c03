//! [`Weights`] laid out for speed: each couple of inputs is added up in advance.

use oware_rules::SEEDS;
use oware_rules::abapa::Position;

use crate::kernel::{Block, OFFSET, forward};
use crate::score::{LOGIT, MAX_GUESS, Score};
use crate::weights::{
    BLOCK, CLOCKS, COUNTS, INPUT_ONE, OUTPUT_ONE, THREATS, Weights, clock_input, count_input,
    threat_inputs,
};

const COUPLE_ROWS: usize = COUNTS * COUNTS;
const FIRST_CLOCK_ROW: usize = 7 * COUPLE_ROWS;
const FIRST_THREAT_ROW: usize = FIRST_CLOCK_ROW + CLOCKS;

static COUNT_INPUTS: [u8; 256] = {
    let mut inputs = [0; 256];
    let mut seeds = 0;
    while seeds < 256 {
        inputs[seeds] = count_input(seeds as u8) as u8;
        seeds += 1;
    }
    inputs
};

pub struct Network {
    /// Blocks in a row.
    blocks: usize,
    squared: bool,
    threats: bool,
    rows: Vec<Block>,
    /// A row, and a bias, for each number of seeds captured.
    output: Vec<Block>,
    bias: Vec<Score>,
}

impl Network {
    pub fn new(weights: &Weights) -> Network {
        let shape = weights.shape;
        let blocks = shape.width / BLOCK;
        let mut rows = vec![Block([OFFSET; BLOCK]); (FIRST_THREAT_ROW + THREATS) * blocks];
        for (index, row) in rows.chunks_mut(blocks).enumerate() {
            let add = |input: usize| {
                let terms = weights.input[input * shape.width..].as_chunks::<BLOCK>().0;
                for (block, terms) in row.iter_mut().zip(terms) {
                    block.0.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += i16::from(term));
                }
            };
            if index < FIRST_CLOCK_ROW {
                let counts = [index / COUNTS % COUNTS, index % COUNTS];
                shape.couple_rows(index / COUPLE_ROWS, counts, add);
            } else if index < FIRST_THREAT_ROW {
                shape.clock_row(index - FIRST_CLOCK_ROW).into_iter().for_each(add);
            } else {
                shape.threat_row(index - FIRST_THREAT_ROW).into_iter().for_each(add);
            }
        }
        let heads = (0..=SEEDS).map(|captured| shape.head(captured));
        let output_row =
            |head: usize| weights.output[head * shape.width..][..shape.width].as_chunks().0;
        Network {
            blocks,
            squared: shape.squared,
            threats: shape.threats,
            rows,
            output: heads.clone().flat_map(output_row).map(|&block| Block(block)).collect(),
            bias: heads.map(|head| Score::from(weights.bias[head])).collect(),
        }
    }

    /// What the position is worth to its mover. `moves_left` is `None` under `repetition`.
    #[inline]
    pub fn evaluate(&self, position: &Position, moves_left: Option<u8>) -> Score {
        let [own, other] = position.packed_rows();
        let stores = [position.turn(), position.turn().opponent()].map(|side| position.store(side));
        let row = |index: usize| &self.rows[index * self.blocks..][..self.blocks];
        let couple = |couple: usize, bytes: u64| {
            let input = |seeds: u64| usize::from(COUNT_INPUTS[usize::from(seeds as u8)]);
            row(couple * COUPLE_ROWS + input(bytes) * COUNTS + input(bytes >> 8))
        };
        let rows = [
            couple(0, own),
            couple(1, own >> 16),
            couple(2, own >> 32),
            couple(3, other),
            couple(4, other >> 16),
            couple(5, other >> 32),
            couple(6, u16::from_le_bytes(stores).into()),
            row(FIRST_CLOCK_ROW + clock_input(moves_left)),
        ];
        let captured = usize::from(stores[0] + stores[1]);
        let output = &self.output[captured * self.blocks..][..self.blocks];
        const ONE: i64 = INPUT_ONE as i64 * OUTPUT_ONE as i64;
        let sum = if self.threats {
            let [a, b, c, d, e, f, g, h] = rows;
            let [own, other] = threat_inputs(position).map(|threat| row(FIRST_THREAT_ROW + threat));
            self.forward([a, b, c, d, e, f, g, h, own, other], output)
        } else {
            self.forward(rows, output)
        };
        let score = (i64::from(sum) * ((i64::from(LOGIT) << 24) / ONE)) >> 24;
        (score as Score + self.bias[captured]).clamp(-MAX_GUESS, MAX_GUESS)
    }

    #[inline(always)]
    fn forward<const ROWS: usize>(&self, rows: [&[Block]; ROWS], output: &[Block]) -> Score {
        if self.squared {
            forward::<true, ROWS>(rows, output) / Score::from(INPUT_ONE)
        } else {
            forward::<false, ROWS>(rows, output)
        }
    }
}
