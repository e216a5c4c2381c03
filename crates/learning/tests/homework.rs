//! Homework from the teacher to the pupils and back.

use oware_learning::Outcome::{Missed, Solved};
use oware_learning::homework::{
    Arrival, Class, Error, Grade, HandIn, Homework, MOST_PUPILS, Works, score,
};
use oware_learning::{ItemError, Outcome};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A lesson of two steps, a drill and an exercise.
fn homework() -> Homework {
    let items = ["chains", "win-1", "2-1-0-3-0-5-3-0-6-4-5-3-8-8-S;;BF;Save them"];
    Homework { id: 7, title: "Week 1".into(), items: items.map(String::from).into() }
}

fn class() -> Class {
    let mut class = Class::default();
    class.set(homework(), &[], 100).unwrap();
    class
}

/// Each play is an item, a step and what came of it.
fn hand_in(id: u32, pupil: &str, plays: &[(usize, usize, Outcome)]) -> HandIn {
    let mut works = Works::default();
    works.begin(&homework(), pupil, id).unwrap();
    for &(item, step, outcome) in plays {
        works.mark(id, item, (step, if item == 0 { 2 } else { 1 }), outcome);
    }
    works.all.remove(0).hand_in
}

#[test]
fn a_miss_stands_and_playing_again_changes_nothing() {
    let plays = [(0, 1, Solved), (0, 0, Solved), (0, 0, Missed), (1, 0, Missed), (1, 0, Solved)];
    let again = [(1, 0, Missed), (1, 0, Solved), (2, 0, Missed), (2, 0, Missed)];
    let half = hand_in(1, "Ama", &[&plays[..], &again].concat());
    let grades: Vec<_> = half.marks.iter().copied().map(Grade::of).collect();
    assert_eq!(grades, [Grade::NotDone, Grade::Solved(1), Grade::Unsolved(2)]);
    assert_eq!(score(&hand_in(1, "Ama", &[&plays[..], &[(0, 1, Solved)]].concat())), (2, 1));
}

#[test]
fn pupils_share_a_device_and_resume_by_name() {
    let mut works = Works::default();
    let long = "é".repeat(41);
    let names = [("Ama  Owusu", 1), ("Kofi", 2), (" ama\nowusu ", 3), (" ", 4), (&long, 5)];
    let ids = names.map(|(name, id)| works.begin(&homework(), name, id));
    assert_eq!(ids, [Ok(1), Ok(2), Ok(1), Err(Error::NoName), Err(Error::LongName)]);
}

#[test]
fn a_hand_in_counts_once_and_namesakes_stay_apart() {
    let (early, late) = (hand_in(1, "Ama", &[]), hand_in(1, "Ama", &[(1, 0, Solved)]));
    let (mut class, others) = (class(), [hand_in(2, "Kofi", &[]), hand_in(3, "ama", &[])]);
    let arrivals = [&early, &early, &late, &early, &others[0], &others[1]]
        .map(|it| class.take(it.clone()).unwrap());
    use Arrival::*;
    assert_eq!(arrivals, [New, Known, Further, Known, New, New]);
    let rows = class.tables[0].rows();
    assert_eq!(rows.iter().map(|row| &row.pupil).collect::<Vec<_>>(), ["Ama", "ama (2)", "Kofi"]);
    assert_eq!(rows[0], late);
}

#[test]
fn the_hardest_item_is_the_one_that_most_pupils_missed() {
    let mut class = class();
    class.take(hand_in(1, "Ama", &[(1, 0, Solved)])).unwrap();
    assert_eq!(class.tables[0].hardest(), [0; 0]);
    class.take(hand_in(2, "Kofi", &[(1, 0, Missed), (2, 0, Missed)])).unwrap();
    assert_eq!(class.tables[0].hardest(), [1, 2]);
    class
        .take(hand_in(3, "Yaw", &[(0, 0, Missed), (0, 0, Missed), (0, 0, Missed), (2, 0, Missed)]))
        .unwrap();
    assert_eq!(class.tables[0].hardest(), [2]);
}

#[test]
fn what_does_not_fit_is_refused_and_changes_nothing() {
    let (mut class, ama) = (class(), hand_in(0, "Ama", &[]));
    (1..=MOST_PUPILS as u32).for_each(|id| _ = class.take(HandIn { id, ..ama.clone() }).unwrap());
    let before = class.clone();
    assert_eq!(class.take(HandIn { homework: 8, ..ama.clone() }), Err(Error::NotSetHere));
    assert_eq!(class.take(HandIn { marks: Vec::new(), ..ama.clone() }), Err(Error::WrongLength));
    assert_eq!(class.take(ama), Err(Error::TooManyPupils));
    let mut set = |items: Vec<String>| class.set(Homework { id: 9, items, ..homework() }, &[], 1);
    assert_eq!(set(vec!["chess".into()]), Err(Error::Item(ItemError::Unknown("chess".into()))));
    assert_eq!(
        (set(Vec::new()), set(vec!["lap".into(); 61])),
        (Err(Error::NoItems), Err(Error::TooManyItems))
    );
    assert_eq!(class, before);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(64) })]

    #[test]
    fn earlier_copies_in_any_order_and_old_backups_leave_the_latest_marks(
        plays in prop::collection::vec((0..3usize, 0..2usize, prop::sample::select(&[Missed, Solved][..])), 0..20),
        copies in prop::collection::vec(0..20usize, 0..6),
    ) {
        let (mut class, mut backups) = (class(), Vec::new());
        for length in copies.iter().chain(&[20]).chain(&copies) {
            class.take(hand_in(1, "Ama", &plays[..plays.len().min(*length)])).unwrap();
            backups.push(class.clone());
        }
        backups.into_iter().for_each(|backup| class.merge(backup));
        prop_assert_eq!(&class.tables[0].hand_ins, &[hand_in(1, "Ama", &plays)]);
    }
}
