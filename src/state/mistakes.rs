//! The player's own mistakes, kept as questions that come back on a spaced schedule.

use std::collections::BTreeMap;

use oware_rules::{Game, Pit};
use serde::{Deserialize, Serialize};

use super::route::{Route, Screen};
use super::storage::{self, Document};
use super::{link, practice};

/// A missed question comes back after the first of these many days, and each right answer after that
/// moves it on to the next.
const GAPS: [u32; 4] = [1, 3, 7, 21];
const MOST_KEPT: usize = 500;
/// Of their links, so that a few very long games cannot fill the storage.
const MOST_BYTES: usize = 250_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The address of the game as it stood before the mistake.
    link: String,
    pub played: Pit,
    /// The day on which it is next asked. `None` once it is learnt.
    pub due: Option<u32>,
    /// Right answers since the last miss. `None` if it has never been missed.
    run: Option<u8>,
    /// When it was last answered, in milliseconds since 1970.
    answered: u64,
}

impl Mistake {
    pub fn new(before: &Game, played: Pit, today: u32) -> Mistake {
        let link = link::to_game(Screen::Analysis, before).href();
        Mistake { link, played, due: Some(today), run: None, answered: 0 }
    }

    /// The game as it stood before the mistake.
    pub fn game(&self) -> Option<Game> {
        link::read_game(&Route::parse(&self.link)).ok()
    }

    fn is(&self, other: &Mistake) -> bool {
        self.played == other.played && self.link == other.link
    }

    fn is_due(&self, today: u32) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    /// A right answer counts only when the question is due, so that repeating it at once proves nothing.
    fn answer(&mut self, is_right: bool, today: u32, now: u64) {
        if is_right && !self.is_due(today) {
            return;
        }
        self.run = if is_right { self.run.map(|run| run.saturating_add(1)) } else { Some(0) };
        self.due = self.run.and_then(|run| GAPS.get(usize::from(run))).map(|gap| today + gap);
        self.answered = now;
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mistakes {
    all: Vec<Mistake>,
}

impl Document for Mistakes {
    const KEY: &'static str = "mistakes";

    fn merge(&mut self, other: Self) {
        Mistakes::merge(self, other);
    }
}

impl Mistakes {
    pub fn due(&self, today: u32) -> impl Iterator<Item = &Mistake> {
        self.all.iter().filter(move |mistake| mistake.is_due(today))
    }

    /// Those of `game`, in the order of its moves.
    pub fn made_in(&self, game: &Game) -> Vec<Mistake> {
        let with_ply = |mistake: &Mistake| {
            let ply = mistake.game().filter(|before| game.continues(before))?.moves().len();
            (game.moves().get(ply) == Some(&mistake.played)).then(|| (ply, mistake.clone()))
        };
        self.all.iter().filter_map(with_ply).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// The first day on which any is due.
    pub fn next_day(&self) -> Option<u32> {
        self.all.iter().filter_map(|mistake| mistake.due).min()
    }

    pub fn learnt(&self) -> usize {
        self.all.iter().filter(|mistake| mistake.due.is_none()).count()
    }

    /// Of two copies of a mistake, the one answered last is kept. Learnt ones make room first.
    pub fn add(&mut self, mistake: Mistake) {
        match self.all.iter_mut().find(|held| held.is(&mistake)) {
            Some(held) if mistake.answered > held.answered => *held = mistake,
            Some(_) => {}
            None => self.all.push(mistake),
        }
        let bytes = |all: &[Mistake]| all.iter().map(|held| held.link.len()).sum::<usize>();
        while self.all.len() > MOST_KEPT || bytes(&self.all) > MOST_BYTES {
            self.all.remove(self.all.iter().position(|held| held.due.is_none()).unwrap_or(0));
        }
    }

    /// Returns the day on which it comes back, if it does.
    pub fn answer(&mut self, asked: &Mistake, is_right: bool, today: u32, now: u64) -> Option<u32> {
        self.add(asked.clone());
        let held = self.all.iter_mut().find(|held| held.is(asked))?;
        held.answer(is_right, today, now);
        held.due
    }

    pub fn merge(&mut self, other: Mistakes) {
        other.all.into_iter().for_each(|mistake| self.add(mistake));
    }
}

pub fn due_count() -> usize {
    storage::load::<Mistakes>().due(practice::today()).count()
}

/// Where those that are due are asked.
pub fn address() -> Route {
    Route::to(Screen::Analysis).with("practice", "due")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistake(moves: &str) -> Mistake {
        let game = Game::default().followed_by(moves).unwrap();
        Mistake::new(&game, game.legal_moves().next().unwrap(), 100)
    }

    #[test]
    fn a_missed_question_comes_back_at_widening_gaps_until_it_is_learnt() {
        let (mut mistakes, asked) = (Mistakes::default(), mistake("Ff"));
        let answers = [(100, false), (100, true), (101, true), (104, false), (105, true)];
        let answers = answers.into_iter().chain([(108, true), (120, true), (141, true)]);
        let days: Vec<_> =
            answers.map(|(day, is_right)| mistakes.answer(&asked, is_right, day, 1)).collect();
        assert_eq!(days[..7], [101, 101, 104, 105, 108, 115, 141].map(Some));
        assert_eq!((days[7], mistakes.learnt()), (None, 1));
    }

    #[test]
    fn one_put_right_at_once_is_not_asked_again_even_after_a_restore() {
        let mut mistakes = Mistakes { all: vec![mistake("Ff"), mistake("Fa")] };
        let backup = mistakes.clone();
        assert_eq!(mistakes.answer(&mistake("Ff"), true, 100, 5), None);
        for (mut ours, theirs) in [(mistakes.clone(), backup.clone()), (backup, mistakes)] {
            ours.merge(theirs);
            assert_eq!(ours.due(100).collect::<Vec<_>>(), [&mistake("Fa")]);
        }
    }

    #[test]
    fn the_stored_form_opens() {
        let text = r##"{"version":1,"data":{"all":[{"link":"#/analysis?moves=Ff","played":"A","due":100,"run":null,"answered":0}]}}"##;
        assert_eq!(storage::decode(text), Ok(Mistakes { all: vec![mistake("Ff")] }));
    }
}
