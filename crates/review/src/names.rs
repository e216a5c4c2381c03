//! "This is me": the names that the player's games give them.

use std::collections::HashMap;

use oware_library::{Entry, Summary, searchable};
use oware_rules::Side;
use serde::{Deserialize, Serialize};

use crate::is_played;

/// A name is suggested only from this many games.
const FEWEST_TO_SUGGEST: usize = 3;
/// These are enough to tell, and a large library costs no more.
const LATEST_GAMES: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Answer {
    name: String,
    is_me: bool,
    /// How often the answer has been changed, so that a backup does not bring an old one back.
    changes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MyNames {
    answers: Vec<Answer>,
}

/// The same for "Mensah, Ama" and "ama MENSAH".
pub(crate) fn key(name: &str) -> String {
    let plain = searchable(&name.to_lowercase());
    let mut words: Vec<&str> = Vec::new();
    for word in plain.split([' ', ',', '.']).filter(|word| !word.is_empty()) {
        words.insert(words.partition_point(|earlier| *earlier <= word), word);
    }
    words.join(" ")
}

impl MyNames {
    pub fn marked(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().filter(|answer| answer.is_me).map(|answer| answer.name.as_str())
    }

    fn place(&self, name: &str) -> Option<usize> {
        let wanted = key(name);
        self.answers.iter().position(|answer| key(&answer.name) == wanted)
    }

    pub fn is_me(&self, name: &str) -> bool {
        self.place(name).is_some_and(|place| self.answers[place].is_me)
    }

    /// A "no" is kept too, so that the name is not suggested again.
    pub fn mark(&mut self, name: &str, is_me: bool) {
        let changes = self.place(name).map_or(0, |place| self.answers[place].changes);
        self.take(Answer { name: name.into(), is_me, changes: changes.saturating_add(1) });
    }

    fn take(&mut self, answer: Answer) {
        let rank = |answer: &Answer| (answer.changes, answer.is_me);
        match self.place(&answer.name) {
            Some(place) if rank(&answer) > rank(&self.answers[place]) => {
                self.answers[place] = answer
            }
            None if !key(&answer.name).is_empty() => self.answers.push(answer),
            Some(_) | None => {}
        }
    }

    pub fn merge(&mut self, other: MyNames) {
        other.answers.into_iter().for_each(|answer| self.take(answer));
    }

    /// The seat that the player took, or else the one side that bears a name of theirs.
    pub fn side_in(&self, entry: &Entry) -> Option<Side> {
        let names = entry.facts.players.each_ref();
        entry.session.own_side().or_else(|| only(names.map(|name| self.is_me(name))))
    }

    /// The same from summaries, looking each name up only once.
    pub fn sides<'a>(&self) -> impl FnMut(Summary<'a>) -> Option<Side> {
        let mut known = HashMap::new();
        move |summary| {
            let is_me = |name: &'a str| *known.entry(name).or_insert_with(|| self.is_me(name));
            summary.own_side().or_else(|| only(summary.players().map(is_me)))
        }
    }

    /// The name that is in most of the latest `games` and far ahead of the next, unless the player has
    /// answered for it or is already in most of them.
    pub fn suggestion<'a>(&self, games: impl Iterator<Item = Summary<'a>>) -> Option<&'a str> {
        let mut side = self.sides();
        let (mut unclaimed, mut claimed) = (Vec::new(), 0);
        let seatless = games.filter(|game| game.own_side().is_none() && is_played(*game));
        for game in seatless.take(LATEST_GAMES).filter(|game| game.players() != ["", ""]) {
            match side(game) {
                Some(_) => claimed += 1,
                None => unclaimed.push(game),
            }
        }
        let names = frequent_names(unclaimed.iter().copied());
        let &(name, games) = names.first()?;
        let next = names.get(1).map_or(0, |&(_, games)| games);
        let is_obvious = games >= FEWEST_TO_SUGGEST.max(next * 3 / 2 + 1)
            && 2 * games > unclaimed.len() + claimed;
        (is_obvious && self.place(name).is_none()).then_some(name)
    }
}

fn only([south, north]: [bool; 2]) -> Option<Side> {
    (south != north).then_some(if south { Side::South } else { Side::North })
}

/// Each player named in `games`, as first spelt, with their number of games. The most games come first.
pub fn frequent_names<'a>(games: impl Iterator<Item = Summary<'a>>) -> Vec<(&'a str, usize)> {
    let mut people = People::default();
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for name in games.flat_map(Summary::players).filter(|name| !name.is_empty()) {
        let person = people.number(name);
        counts.extend((person == counts.len()).then_some((name, 0)));
        counts[person].1 += 1;
    }
    crate::played::by_most(counts, |&(_, games)| games)
}

/// Numbers people from 0 as they are met, however their names are spelt.
#[derive(Default)]
pub(crate) struct People<'a> {
    by_spelling: HashMap<&'a str, usize>,
    by_key: HashMap<String, usize>,
    pub names: Vec<&'a str>,
}

impl<'a> People<'a> {
    pub fn number(&mut self, name: &'a str) -> usize {
        *self.by_spelling.entry(name).or_insert_with(|| {
            *self.by_key.entry(key(name)).or_insert_with(|| {
                self.names.push(name);
                self.names.len() - 1
            })
        })
    }
}
