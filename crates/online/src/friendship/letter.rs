//! What two friends tell each other, and their own other devices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::games::{MAX_OPEN_GAMES, Place, Record, Stage};
use super::{Friendship, Parting};
use crate::message::{self, VERSION};
use crate::{Key, Signed, tidy_name};

/// A message carries this many results, for the player's other devices.
const RESULTS_SENT: usize = 60;

#[derive(Serialize, Deserialize)]
struct Letter {
    v: u32,
    name: String,
    /// Whom the author takes for their friend.
    to: Option<Key>,
    parting: Option<Parting>,
    games: BTreeMap<String, Record>,
}

impl Friendship {
    fn letter(&self) -> Letter {
        let mut results = 0;
        let is_sent = |(_, stage): &(&str, Stage)| {
            results += usize::from(!stage.is_open());
            stage.is_open() || results <= RESULTS_SENT
        };
        let games = self.games().into_iter().filter(is_sent);
        Letter {
            v: VERSION,
            name: self.own_name.clone(),
            to: self.friend.clone(),
            parting: self.parting,
            games: games.map(|(id, _)| (id.to_owned(), self.games[id].clone())).collect(),
        }
    }

    /// What the player has to say, if their envelope does not say it yet.
    pub fn unsent(&self) -> Option<String> {
        self.has_news.then(|| serde_json::to_string(&self.letter()).ok())?
    }

    /// The player's latest message as it travels, and its time in seconds.
    pub fn envelope(&self) -> (&str, u64) {
        (&self.envelope, self.time)
    }

    pub fn note_sealed(&mut self, envelope: String, time: u64) {
        (self.envelope, self.time, self.has_news) = (envelope, time, false);
    }

    /// Asks for the same message to be sealed again, and dated no earlier than `time`.
    pub fn renew(&mut self, time: u64) {
        (self.time, self.has_news) = (time, true);
    }

    /// Anything malformed, or from anybody but the two friends, changes nothing.
    pub fn hear(&mut self, signed: Signed) {
        let Some(letter) = message::read::<Letter>(&signed.text) else { return };
        if signed.author == *self.key() {
            return self.hear_own(letter, signed);
        }
        let is_to_us = letter.to.as_ref().is_none_or(|to| to == self.key());
        if self.friend.is_none() && is_to_us && (self.is_mutual || letter.parting.is_none()) {
            (self.friend, self.has_news) = (Some(signed.author.clone()), true);
        }
        if self.friend.as_ref() != Some(&signed.author) {
            return;
        }
        if !is_to_us || letter.parting.is_some() {
            return self.part(if is_to_us { Parting::ByFriend } else { Parting::Taken });
        }
        self.is_mutual |= letter.to.is_some();
        if signed.time < self.heard {
            return;
        }
        (self.heard, self.name) = (signed.time, tidy_name(&letter.name));
        self.challenges.clear();
        for (id, Record { stage, place, .. }) in letter.games {
            match (stage, place) {
                (Stage::Offered, Some(Place { invitation, .. })) => {
                    let fits = self.challenges.len() < MAX_OPEN_GAMES;
                    self.challenges
                        .extend(Some(invitation).filter(|it| fits && it.terms.is_playable()));
                }
                (Stage::Dropped, _) if self.stage(&id) == Some(Stage::Offered) => {
                    self.decline(&id, signed.time);
                }
                _ => {}
            }
        }
    }

    fn hear_own(&mut self, letter: Letter, signed: Signed) {
        let had_news = self.has_news;
        self.friend = self.friend.take().or(letter.to.clone());
        self.parting = self.parting.or(letter.parting);
        letter.games.iter().for_each(|(id, record)| self.record(id, record.clone()));
        let ours = self.letter();
        let is_said = |(id, ours): (&String, &Record)| match letter.games.get(id) {
            Some(theirs) => (theirs.known, theirs.stage) == (ours.known, ours.stage),
            None => !ours.stage.is_open() && letter.games.len() >= RESULTS_SENT,
        };
        let is_complete = (&ours.to, ours.parting.is_some())
            == (&letter.to, letter.parting.is_some())
            && ours.games.iter().all(is_said);
        if signed.time < self.time {
            return;
        }
        if is_complete {
            self.note_sealed(signed.envelope, signed.time);
        } else if signed.envelope != self.envelope || had_news {
            self.renew(signed.time);
        }
    }
}
