//! Follows a game's move numbers, which may count single moves or pairs of them.

use crate::problem::Spot;

#[derive(Default)]
pub struct Numbering {
    /// The last number, and the moves played before it.
    last: Option<(usize, usize)>,
    counts_pairs: bool,
    /// Numbers are written `1)`.
    pub has_brackets: bool,
    /// A first number that is higher than the moves before it allow.
    pub late_start: Option<Spot>,
    /// Where the numbers jumped ahead and stayed there.
    pub gap: Option<Spot>,
}

impl Numbering {
    pub fn last(&self) -> Option<usize> {
        self.last.map(|(number, _)| number)
    }

    /// The moves since the last number, when `played` have been played in all.
    pub fn moves_since(&self, played: usize) -> Option<usize> {
        self.last.map(|(_, before)| played - before)
    }

    /// Whether a line that starts with `value` begins another game: `1.` after `2.` does. After
    /// `1. B b` it takes a new paragraph, because Markdown lets every line be numbered `1.`.
    pub fn restarts(&self, value: usize, played: usize, starts_paragraph: bool) -> bool {
        let is_well_begun = self.last() > Some(1) || self.moves_since(played) > Some(2);
        value == 1
            && played > 0
            && (is_well_begun || starts_paragraph && self.moves_since(played) > Some(1))
    }

    /// Whether `value` comes straight after another number, as in `1. 2 5`, where it is a pit.
    pub fn lacks_a_move(&self, value: usize, played: usize) -> bool {
        self.moves_since(played) == Some(0) && self.last() != Some(value)
    }

    pub fn note(&mut self, value: usize, played: usize, spot: impl FnOnce() -> Spot) {
        let Some((last, before)) = self.last.replace((value, played)) else {
            self.late_start = (value > played + 1).then(spot);
            return;
        };
        let (step, moves) = (value.saturating_sub(last), played - before);
        let expected_step = if self.counts_pairs { moves.div_ceil(2) } else { moves };
        if step == 0 && moves > 1 {
            // In `2. C a 4. A b 4. F` the first 4 was only mistyped.
            self.gap = None;
        } else if moves > 0 && step > expected_step {
            self.gap.get_or_insert_with(spot);
        }
        self.counts_pairs |= step < moves;
    }
}
