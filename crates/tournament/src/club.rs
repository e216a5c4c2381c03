//! Everything that an organiser keeps from one evening to the next.

use serde::{Deserialize, Serialize};

use crate::roster::{name_key, same_name};
use crate::{Log, Points, Setup, sort};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Club {
    /// When it was last changed, and its names.
    roster: (u64, Vec<String>),
    /// The oldest first.
    logs: Vec<Log>,
    /// The id of each deleted tournament, and when it had last changed. No name is kept.
    deleted: Vec<(u64, u64)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonRow {
    /// From 1. Equal points share one.
    pub place: usize,
    pub name: String,
    pub points: Points,
    pub tournaments: usize,
    /// Finished tournaments in which they came first.
    pub firsts: usize,
}

impl Club {
    pub fn roster(&self) -> &[String] {
        &self.roster.1
    }

    pub fn set_roster(&mut self, names: Vec<String>, now: u64) {
        self.roster = (now.max(self.roster.0.saturating_add(1)), names);
    }

    pub fn logs(&self) -> &[Log] {
        &self.logs
    }

    pub fn log(&self, id: u64) -> Option<&Log> {
        self.logs.iter().find(|log| log.began == id)
    }

    pub fn log_mut(&mut self, id: u64) -> Option<&mut Log> {
        self.logs.iter_mut().find(|log| log.began == id)
    }

    /// Gives the new tournament's id.
    pub fn begin(&mut self, setup: Setup, now: u64) -> u64 {
        let is_free =
            |id: &u64| self.log(*id).is_none() && self.deleted.iter().all(|it| it.0 != *id);
        let id = (now..).find(is_free).unwrap_or(now);
        self.add(Log::new(id, setup));
        id
    }

    fn add(&mut self, log: Log) {
        match self.logs.binary_search_by_key(&log.began, |known| known.began) {
            Ok(index) => self.logs[index].merge(log),
            Err(index) => self.logs.insert(index, log),
        }
    }

    pub fn delete(&mut self, id: u64) -> Option<Log> {
        let log = self.logs.remove(self.logs.iter().position(|log| log.began == id)?);
        self.deleted.push((id, log.changed));
        Some(log)
    }

    /// Undoes [`Club::delete`].
    pub fn bring_back(&mut self, mut log: Log, now: u64) {
        log.touch(now);
        self.add(log);
    }

    /// A deleted tournament comes back only with a change that its deleter had not seen.
    pub fn merge(&mut self, other: Club) {
        if other.roster > self.roster {
            self.roster = other.roster;
        }
        other.logs.into_iter().for_each(|log| self.add(log));
        for deletion in other.deleted {
            if !self.deleted.contains(&deletion) {
                self.deleted.push(deletion);
            }
        }
        let is_deleted = |log: &Log| {
            self.deleted.iter().any(|&(id, seen)| id == log.began && seen >= log.changed)
        };
        self.logs.retain(|log| !is_deleted(log));
    }

    /// Each player's points over the tournaments of one season. Players are known by their names.
    pub fn season(&self, season: &str) -> Vec<SeasonRow> {
        let (mut rows, mut known) = (Vec::<SeasonRow>::new(), Vec::new());
        let tournaments = self.logs.iter().map(Log::tournament);
        for tournament in tournaments.filter(|it| same_name(&it.setup.season, season)) {
            let is_finished = tournament.is_finished();
            for standing in tournament.standings() {
                let name = tournament.name(standing.player);
                let key = name_key(name);
                let index = known.iter().position(|it| *it == key).unwrap_or(rows.len());
                if index == rows.len() {
                    known.push(key);
                    rows.push(SeasonRow {
                        place: 0,
                        name: name.into(),
                        points: Points::ZERO,
                        tournaments: 0,
                        firsts: 0,
                    });
                }
                let row = &mut rows[index];
                row.points = row.points + standing.points;
                row.tournaments += 1;
                row.firsts += usize::from(is_finished && standing.place == 1);
            }
        }
        sort(&mut rows, &|one, other| one.points > other.points);
        let mut place = 1;
        for level in rows.chunk_by_mut(|one, other| one.points == other.points) {
            level.iter_mut().for_each(|row| row.place = place);
            place += level.len();
        }
        rows
    }
}
