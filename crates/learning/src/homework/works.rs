//! The homework that pupils have begun on this device, which several may share.

use serde::{Deserialize, Serialize};

use super::{Error, HandIn, Homework, Mark, checked_name, merge_marks};
use crate::Outcome;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub homework: Homework,
    /// As it stands.
    pub hand_in: HandIn,
}

impl Work {
    /// The first item from `from` onwards that is not done.
    pub fn next_item(&self, from: usize) -> Option<usize> {
        let mut marks = self.hand_in.marks.iter().enumerate().skip(from);
        marks.find(|(_, mark)| !mark.is_done).map(|(item, _)| item)
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Works {
    pub all: Vec<Work>,
}

impl Works {
    pub fn on(&self, homework: &Homework) -> impl Iterator<Item = &Work> {
        self.all.iter().filter(move |work| work.homework == *homework)
    }

    pub fn find(&self, id: u32) -> Option<&Work> {
        self.all.iter().find(|work| work.hand_in.id == id)
    }

    /// Returns the id of the pupil's work: `new_id`, unless they have begun before.
    pub fn begin(&mut self, homework: &Homework, pupil: &str, new_id: u32) -> Result<u32, Error> {
        let pupil = checked_name(pupil)?;
        let is_theirs = |work: &&Work| work.hand_in.pupil.to_lowercase() == pupil.to_lowercase();
        if let Some(work) = self.on(homework).find(is_theirs) {
            return Ok(work.hand_in.id);
        }
        let marks = vec![Mark::default(); homework.items.len()];
        let hand_in = HandIn { homework: homework.id, id: new_id, pupil, marks };
        self.all.push(Work { homework: homework.clone(), hand_in });
        Ok(new_id)
    }

    /// Marks an `outcome` at `step`, from 0, of an `item` that has so many `steps`. A step that is
    /// already solved can be played again, which changes nothing.
    pub fn mark(&mut self, id: u32, item: usize, (step, steps): (usize, usize), outcome: Outcome) {
        let work = self.all.iter_mut().find(|work| work.hand_in.id == id);
        let mark = work.and_then(|work| work.hand_in.marks.get_mut(item));
        let Some(mark) =
            mark.filter(|it| !it.is_done && usize::from(it.steps).min(steps - 1) == step)
        else {
            return;
        };
        match outcome {
            Outcome::Missed | Outcome::Hinted => mark.misses = mark.misses.saturating_add(1),
            Outcome::Solved => (mark.steps, mark.is_done) = (step as u8 + 1, step + 1 == steps),
        }
    }

    pub fn merge(&mut self, other: Works) {
        for theirs in other.all {
            match self.all.iter_mut().find(|ours| ours.hand_in.id == theirs.hand_in.id) {
                Some(ours) => merge_marks(&mut ours.hand_in, &theirs.hand_in),
                None => self.all.push(theirs),
            }
        }
    }
}
