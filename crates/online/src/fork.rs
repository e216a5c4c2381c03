//! Two devices can act for one seat without hearing each other, so that its log forks. The line
//! that the opponent has acted on wins, and every device works that out alike.

use std::cmp::Ordering;

use oware_rules::Side;

use crate::Log;

/// How two pairs of logs stand to each other. Each is `[south, north]`.
pub(crate) struct Forks<'a> {
    ours: [&'a Log; 2],
    theirs: [&'a Log; 2],
    /// The first action at which each side's logs differ.
    at: [Option<usize>; 2],
}

impl<'a> Forks<'a> {
    pub fn new(ours: [&'a Log; 2], theirs: [&'a Log; 2]) -> Forks<'a> {
        let fork = |side: Side| {
            ours[side.index()].0.iter().zip(&theirs[side.index()].0).position(|(a, b)| a != b)
        };
        Forks { ours, theirs, at: Side::BOTH.map(fork) }
    }

    pub fn at(&self, side: Side) -> Option<usize> {
        self.at[side.index()]
    }

    pub fn any(&self) -> bool {
        self.at != [None; 2]
    }

    /// Whether, in `logs`, the opponent has acted on `side`'s line past its fork.
    fn is_answered(&self, logs: [&Log; 2], side: Side) -> bool {
        let actions = &logs[side.opponent().index()].0;
        self.at(side).is_some_and(|at| actions.iter().any(|it| usize::from(it.seen) > at))
    }

    /// `Greater` if theirs win. `Equal` while nobody has acted on either.
    pub fn order(&self) -> Ordering {
        let answered =
            |logs| Side::BOTH.into_iter().filter(|&it| self.is_answered(logs, it)).count();
        let (ours, theirs) = (answered(self.ours), answered(self.theirs));
        if ours != theirs || ours == 0 {
            return theirs.cmp(&ours);
        }
        // The opponent has two devices too, and each has acted on one line. Any fixed rule will do.
        let first = |logs: [&Log; 2]| {
            Side::BOTH.map(|side| {
                Some(Log(vec![logs[side.index()].0[self.at(side)?].clone()]).to_string())
            })
        };
        first(self.theirs).cmp(&first(self.ours))
    }

    /// For each side, whether its log should become theirs. Where the logs agree the longer stays,
    /// unless it rests on a line that has lost.
    pub fn to_take(&self, do_theirs_win: bool) -> [bool; 2] {
        Side::BOTH.map(|side| {
            let (ours, theirs) = (self.ours[side.index()], self.theirs[side.index()]);
            let loser = if do_theirs_win { self.ours } else { self.theirs };
            if self.at(side).is_some() || self.is_answered(loser, side.opponent()) {
                do_theirs_win && ours != theirs
            } else {
                theirs.0.len() > ours.0.len()
            }
        })
    }
}
