//! The searched positions, their values backed up through the tree, and where to widen next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use oware_book::may_hold;
use oware_engine::score::{Score, is_decided};
use oware_rules::Position;

/// A line one move longer is as far from being chosen as one that gives away this much.
const MOVE_COST: Score = 15;

/// For each position, a score for each legal move in sowing order.
pub type Scores = HashMap<Position, Vec<Score>>;

/// The same scores, except that a move into the book is worth what the book finds there.
pub fn backed_up(searched: &Scores) -> Scores {
    let mut values = Scores::with_capacity(searched.len());
    back_up(Position::START, searched, &mut values);
    values
}

fn back_up(position: Position, searched: &Scores, values: &mut Scores) -> Option<Score> {
    if !values.contains_key(&position) {
        // Entered first, so that a line that comes back here stops at the search's own scores.
        let mut scores = searched.get(&position)?.clone();
        values.insert(position, scores.clone());
        for (pit, score) in position.legal_moves().zip(&mut scores) {
            *score = back_up(position.after(pit), searched, values).map_or(*score, |reply| -reply);
        }
        values.insert(position, scores);
    }
    values[&position].iter().copied().max()
}

/// Up to `count` positions just outside the book, those that good players are likeliest to reach:
/// a line costs what its moves give away, and a little for its length.
pub fn frontier(values: &Scores, count: usize) -> Vec<Position> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    let mut reached = vec![Position::START];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((cost, index))) = queue.pop().filter(|_| found.len() < count) {
        let position = reached[index];
        if !seen.insert(position) || !may_hold(&position) || position.outcome().is_some() {
            continue;
        }
        let Some(scores) = values.get(&position) else {
            found.push(position);
            continue;
        };
        let best = scores.iter().copied().max().unwrap_or_default();
        for (pit, &score) in position.legal_moves().zip(scores) {
            if !is_decided(score) {
                queue.push(Reverse((cost + MOVE_COST + best - score, reached.len())));
                reached.push(position.after(pit));
            }
        }
    }
    found
}
