//! A position and the result to expect from it, in sixteen bytes.

use std::fs;
use std::path::Path;

use oware_engine::Shape;
use oware_engine::weights::{clock_input, count_input, threat_inputs};
use oware_rules::abapa::Position;
use oware_rules::{SEEDS, Side};

use crate::error::LabError;
use crate::files;

const NO_LIMIT: u8 = u8::MAX;

/// The mover's pits, the opponent's, the mover's store, the moves left, and the target.
#[derive(Clone, Copy)]
pub struct Sample([u8; 16]);

/// The input rows that a sample sets, and the head that answers for it.
pub struct Inputs {
    rows: [usize; 23],
    count: usize,
    pub head: usize,
}

impl Inputs {
    pub fn rows(&self) -> &[usize] {
        &self.rows[..self.count]
    }
}

impl Sample {
    /// `target` is the mover's expected result, from 0 to 1.
    pub fn new(position: &Position, moves_left: Option<u8>, target: f32) -> Sample {
        let [own, other] = position.packed_rows().map(u64::to_le_bytes);
        let mut bytes = [0; 16];
        bytes[..6].copy_from_slice(&own[..6]);
        bytes[6..12].copy_from_slice(&other[..6]);
        bytes[12] = position.store(position.turn());
        bytes[13] = moves_left.unwrap_or(NO_LIMIT);
        bytes[14..].copy_from_slice(&((target * 65535.0).round() as u16).to_le_bytes());
        Sample(bytes)
    }

    pub fn target(&self) -> f32 {
        f32::from(u16::from_le_bytes([self.0[14], self.0[15]])) / 65535.0
    }

    #[inline]
    pub fn inputs(&self, shape: &Shape) -> Inputs {
        let captured = SEEDS - self.0[..12].iter().sum::<u8>();
        let mut counts = self.0;
        counts[13] = captured - self.0[12];
        let mut inputs = Inputs { rows: [0; 23], count: 0, head: shape.head(captured) };
        let mut set = |row| {
            inputs.rows[inputs.count] = row;
            inputs.count += 1;
        };
        for couple in 0..7 {
            let values = [counts[2 * couple], counts[2 * couple + 1]].map(count_input);
            shape.couple_rows(couple, values, &mut set);
        }
        let moves_left = Some(self.0[13]).filter(|&left| left != NO_LIMIT);
        shape.clock_row(clock_input(moves_left)).into_iter().for_each(&mut set);
        let pits = std::array::from_fn(|pit| counts[pit]);
        let position =
            Position::new(pits, [counts[12], counts[13]], Side::South).expect("48 seeds");
        threat_inputs(&position)
            .into_iter()
            .filter_map(|threat| shape.threat_row(threat))
            .for_each(set);
        inputs
    }
}

pub fn write(path: &Path, samples: &[Sample]) -> Result<(), LabError> {
    files::write_whole(path, &samples.iter().flat_map(|sample| sample.0).collect::<Vec<u8>>())
}

pub fn read(path: &Path) -> Result<Vec<Sample>, LabError> {
    let bytes = fs::read(path).map_err(LabError::file(path))?;
    let (samples, rest) = bytes.as_chunks::<16>();
    let fits = |bytes: &[u8; 16]| bytes[..13].iter().map(|&n| u32::from(n)).sum::<u32>() <= 48;
    if !rest.is_empty() || !samples.iter().all(fits) {
        return Err(LabError::content(path, "not a file of samples"));
    }
    Ok(samples.iter().map(|&bytes| Sample(bytes)).collect())
}
