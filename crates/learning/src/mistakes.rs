//! The player's own mistakes, kept as questions that come back on a spaced schedule.

use std::collections::BTreeMap;

use oware_link::{Route, Screen};
use oware_rules::{Game, Pit, Side};
use serde::{Deserialize, Serialize};

use crate::{Question, Schedule};

const MOST_KEPT: usize = 500;
/// Of their links, so that a few very long games cannot fill the storage.
const MOST_BYTES: usize = 250_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The address of the game as it stood before the mistake.
    link: String,
    pub played: Pit,
    #[serde(flatten)]
    schedule: Schedule,
}

impl Mistake {
    pub fn new(before: &Game, played: Pit, today: u32) -> Mistake {
        let link = oware_link::game::route(Screen::Analysis, before).href();
        Mistake { link, played, schedule: Schedule::new(today) }
    }

    /// The game as it stood before the mistake.
    fn game(&self) -> Option<Game> {
        oware_link::game::read(&Route::parse(&self.link)).ok()
    }

    /// `None` if what is stored is not a move of its game.
    pub fn question(&self) -> Option<Question> {
        let game = self.game().filter(|game| game.check(self.played).is_ok())?;
        Some(Question::Mistake { game, played: self.played })
    }

    fn is(&self, other: &Mistake) -> bool {
        self.played == other.played && self.link == other.link
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mistakes {
    all: Vec<Mistake>,
}

impl Mistakes {
    pub fn due(&self, today: u32) -> impl Iterator<Item = &Mistake> {
        self.all.iter().filter(move |mistake| mistake.schedule.is_due(today))
    }

    /// Those of `side` in `game`, in the order of its moves.
    pub fn made_in(&self, game: &Game, side: Side) -> Vec<Mistake> {
        let with_ply = |mistake: &Mistake| {
            let ply = mistake
                .game()
                .filter(|before| game.continues(before) && before.position().turn() == side)?
                .moves()
                .len();
            (game.moves().get(ply) == Some(&mistake.played)).then(|| (ply, mistake.clone()))
        };
        self.all.iter().filter_map(with_ply).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// Whether it has been answered, and is not due again yet.
    pub fn is_resting(&self, mistake: &Mistake, today: u32) -> bool {
        self.all.iter().any(|held| held.is(mistake) && !held.schedule.is_due(today))
    }

    /// The first day on which any is due.
    pub fn next_day(&self) -> Option<u32> {
        self.all.iter().filter_map(|mistake| mistake.schedule.due).min()
    }

    /// Of two copies of a mistake, the one answered last is kept. Learnt ones make room first.
    pub fn add(&mut self, mistake: Mistake) {
        match self.all.iter_mut().find(|held| held.is(&mistake)) {
            Some(held) => held.schedule.merge(mistake.schedule),
            None => self.all.push(mistake),
        }
        let bytes = |all: &[Mistake]| all.iter().map(|held| held.link.len()).sum::<usize>();
        while self.all.len() > MOST_KEPT || bytes(&self.all) > MOST_BYTES {
            self.all
                .remove(self.all.iter().position(|held| held.schedule.due.is_none()).unwrap_or(0));
        }
    }

    /// Returns its schedule afterwards.
    pub fn answer(&mut self, asked: &Mistake, is_right: bool, today: u32, now: u64) -> Schedule {
        let held = self.all.iter().find(|held| held.is(asked));
        let mut schedule = held.unwrap_or(asked).schedule;
        schedule.answer(is_right, today, now);
        self.add(Mistake { schedule, ..asked.clone() });
        schedule
    }

    pub fn merge(&mut self, other: Mistakes) {
        other.all.into_iter().for_each(|mistake| self.add(mistake));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistake(moves: &str) -> Mistake {
        let game = Game::default().followed_by(moves).unwrap();
        Mistake::new(&game, game.legal_moves().next().unwrap(), 100)
    }

    #[test]
    fn a_miss_is_remembered_when_the_question_is_opened_again() {
        let mut mistakes = Mistakes::default();
        mistakes.answer(&mistake("Ff"), false, 100, 5);
        assert!(mistakes.answer(&mistake("Ff"), true, 100, 6).was_missed_on(100));
        assert!(!mistakes.answer(&mistake("Ff"), true, 101, 7).was_missed_on(101));
    }

    #[test]
    fn one_put_right_at_once_is_not_asked_again_even_after_a_restore() {
        let mut mistakes = Mistakes { all: vec![mistake("Ff"), mistake("Fa")] };
        let backup = mistakes.clone();
        assert_eq!(mistakes.answer(&mistake("Ff"), true, 100, 5).due, None);
        for (mut ours, theirs) in [(mistakes.clone(), backup.clone()), (backup, mistakes)] {
            ours.merge(theirs);
            assert_eq!(ours.due(100).collect::<Vec<_>>(), [&mistake("Fa")]);
        }
    }
}
