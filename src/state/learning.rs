//! Where the documents of `oware_learning` are kept.

use oware_learning::LosingRun;

use super::storage::Document;

impl Document for LosingRun {
    const KEY: &'static str = "form";

    fn merge(&mut self, other: Self) {
        LosingRun::merge(self, other);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::storage::{decode, encode};

    fn opens_whole<T: Document>(fixture: &str) {
        assert_eq!(encode(&decode::<T>(fixture).unwrap()), fixture.trim());
    }

    #[test]
    fn the_released_fixtures_open_whole() {
        opens_whole::<LosingRun>(include_str!("../../tests/fixtures/v1/form.json"));
    }
}
