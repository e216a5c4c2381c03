//! An online game in the library. Its moves, seats and names all follow from its table.

use oware_online::Table;
use oware_rules::Side;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Entry, Help, MatchRound, Origin};

/// A [`Table`], left unread so that the first move against the computer needs none of its code.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StoredTable(Box<RawValue>);

impl PartialEq for StoredTable {
    fn eq(&self, other: &StoredTable) -> bool {
        self.0.get() == other.0.get()
    }
}

impl Entry {
    pub fn of_table(table: &Table, now: u64) -> Entry {
        let tree = table.replay().tree;
        let mut entry = Entry::new(table.invitation().id().to_owned(), Origin::Played, tree, now);
        entry.facts.round =
            table.round().map(|(round, first)| MatchRound { round, first: first.to_owned() });
        if !entry.game().start().is_usual_start() && table.round().is_none_or(|it| it.0.number == 1)
        {
            entry.facts.note_help(Help::GivenPosition);
        }
        entry.set_table(table, now);
        entry
    }

    pub fn is_online(&self) -> bool {
        self.online.is_some()
    }

    pub fn table(&self) -> Option<Table> {
        serde_json::from_str(self.online.as_ref()?.0.get()).ok()
    }

    /// Makes the game what `table` says it is. Notes and variations stay.
    pub fn set_table(&mut self, table: &Table, now: u64) {
        let replay = table.replay_live();
        if replay.tree.game().start() != self.game().start() {
            return;
        }
        if replay.tree.game() != self.game() {
            self.tree.replace_game(replay.tree.game().clone());
            self.facts.played = now;
        }
        for (ply, &node) in replay.tree.main_line().iter().enumerate() {
            self.tree.notes_mut(self.tree.main_line()[ply]).clock_ms =
                replay.tree.notes(node).clock_ms;
        }
        if let Some(side) = table.own_side().filter(|&side| self.session.own_side() != Some(side)) {
            self.near = side;
        }
        for side in Side::BOTH.into_iter().filter(|&side| !table.name(side).is_empty()) {
            self.facts.players[side.index()] = table.name(side).to_owned();
        }
        self.session = replay.session;
        self.online = serde_json::value::to_raw_value(table).ok().map(StoredTable);
    }

    /// After the rest of a merge: the seat may come from either copy, and the logs decide the moves.
    pub(crate) fn join_tables<'a>(&mut self, copies: impl Iterator<Item = &'a Entry>) {
        let mut tables = copies.filter_map(Entry::table);
        let Some(mut table) = tables.next() else { return };
        tables.for_each(|other| table.merge(&other));
        self.set_table(&table, self.facts.played);
    }
}
