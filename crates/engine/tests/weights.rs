use oware_engine::{Network, Weights, WeightsError};

/// A file of version 1, which must stay readable.
const BASELINE: &[u8] = include_bytes!("../../lab/baseline.bin");

#[test]
fn a_file_is_read_and_written_back_unchanged() {
    for bytes in [BASELINE, include_bytes!("../weights.bin")] {
        assert_eq!(Weights::from_bytes(bytes).unwrap().to_bytes(), bytes);
    }
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let changed = |at: usize, byte: u8| {
        let mut bytes = BASELINE.to_vec();
        bytes[at] = byte;
        Weights::from_bytes(&bytes)
    };
    assert_eq!(Weights::from_bytes(b"<!doctype html>"), Err(WeightsError::Format));
    assert_eq!(changed(4, 2), Err(WeightsError::Format));
    assert_eq!(changed(5, 0), Err(WeightsError::Shape));
    assert_eq!(changed(BASELINE.len() - 9, 0x7f), Err(WeightsError::Range));
    let expected = BASELINE.len() - 8;
    assert_eq!(
        Weights::from_bytes(&BASELINE[..108]),
        Err(WeightsError::Length { found: 100, expected })
    );
}

#[test]
fn the_material_network_counts_the_movers_lead() {
    let network = Network::new(&Weights::material(60));
    let score = |fen: &str| {
        network.evaluate(&fen.parse::<oware_rules::Position>().unwrap().abapa().unwrap(), None)
    };
    assert!((580..=600).contains(&score("0-0-0-0-0-30-0-0-0-0-0-4-12-2-S")));
    assert!((-600..=-580).contains(&score("0-0-0-0-0-30-0-0-0-0-0-4-12-2-N")));
}
