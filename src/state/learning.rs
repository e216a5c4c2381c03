//! Where the documents of `oware_learning` are kept.

use oware_learning::homework::{Class, Works};
use oware_learning::{Learner, LosingRun, Mistakes, Practice, Progress, Worksheet};

use super::calendar::Calendar;
use super::storage::{self, Document};
use crate::platform;

/// Days since 1970, by the player's own calendar.
pub fn today() -> u32 {
    Calendar::here().day_of(platform::now_ms())
}

pub fn load() -> Learner {
    Learner { progress: storage::load(), practice: storage::load() }
}

pub fn change<R>(edit: impl FnOnce(&mut Learner) -> R) -> R {
    let mut learner = load();
    let result = edit(&mut learner);
    storage::change(|stored| *stored = learner.progress);
    storage::change(|stored| *stored = learner.practice);
    result
}

impl Document for Progress {
    const KEY: &'static str = "progress";

    fn merge(&mut self, other: Self) {
        Progress::merge(self, other);
    }
}

impl Document for Practice {
    const KEY: &'static str = "practice";

    fn merge(&mut self, other: Self) {
        Practice::merge(self, other);
    }
}

impl Document for Mistakes {
    const KEY: &'static str = "mistakes";

    fn merge(&mut self, other: Self) {
        Mistakes::merge(self, other);
    }
}

impl Document for Worksheet {
    const KEY: &'static str = "worksheet";

    fn merge(&mut self, other: Self) {
        Worksheet::merge(self, other);
    }
}

impl Document for Class {
    const KEY: &'static str = "class";

    fn merge(&mut self, other: Self) {
        Class::merge(self, other);
    }
}

impl Document for Works {
    const KEY: &'static str = "homework";

    fn merge(&mut self, other: Self) {
        Works::merge(self, other);
    }
}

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
    fn the_fixtures_open_whole() {
        opens_whole::<LosingRun>(include_str!("../../tests/fixtures/v1/form.json"));
        opens_whole::<Progress>(include_str!("../../tests/fixtures/v1/progress.json"));
        opens_whole::<Practice>(include_str!("../../tests/fixtures/practice/v1.json"));
        opens_whole::<Worksheet>(include_str!("../../tests/fixtures/worksheet/v1.json"));
        opens_whole::<Class>(include_str!("../../tests/fixtures/homework/class-v1.json"));
        opens_whole::<Works>(include_str!("../../tests/fixtures/homework/works-v1.json"));
        opens_whole::<Mistakes>(
            r##"{"version":1,"data":{"all":[{"link":"#/analysis?moves=Ff","played":"A","due":100,"run":null,"answered":0}]}}"##,
        );
    }
}
