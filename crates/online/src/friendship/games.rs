//! Two friends' challenges, games and score.

use oware_session::Moment;
use serde::{Deserialize, Serialize};

use super::{Friendship, Parting};
use crate::{Invitation, Key, Keyring, Table, Terms};

/// Two friends may have this many games and challenges open, so that a message stays small.
pub const MAX_OPEN_GAMES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The player's challenge, not yet accepted.
    Offered,
    Playing,
    /// Declined, or called off.
    Dropped,
    Lost,
    Drawn,
    Won,
}

impl Stage {
    pub(super) fn is_open(self) -> bool {
        matches!(self, Stage::Offered | Stage::Playing)
    }
}

/// What another of the player's devices needs to sit down at a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Place {
    pub invitation: Invitation,
    salt: Key,
    key: Option<Key>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub stage: Stage,
    /// Of two records of a game, the one that knows more wins.
    pub known: usize,
    /// When the stage was reached, in seconds.
    pub at: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
}

impl Friendship {
    /// How many games the player has won, drawn and lost.
    pub fn score(&self) -> [usize; 3] {
        let count = |stage| self.games.values().filter(|it| it.stage == stage).count();
        [Stage::Won, Stage::Drawn, Stage::Lost].map(count)
    }

    /// The ids of their games, the latest first.
    pub fn games(&self) -> Vec<(&str, Stage)> {
        self.dated_games().map(|(id, stage, _)| (id, stage)).collect()
    }

    /// The same, with when each reached its stage, in seconds.
    pub fn dated_games(&self) -> impl Iterator<Item = (&str, Stage, u64)> {
        let mut games: Vec<_> = self.games.iter().collect();
        games.sort_by_key(|(_, record)| std::cmp::Reverse(record.at));
        games.into_iter().map(|(id, record)| (id.as_str(), record.stage, record.at))
    }

    pub fn stage(&self, id: &str) -> Option<Stage> {
        self.games.get(id).map(|record| record.stage)
    }

    /// The friend's challenges that await an answer.
    pub fn challenges(&self) -> impl Iterator<Item = &Invitation> {
        let is_open = |it: &&Invitation| self.parting.is_none() && self.stage(it.id()).is_none();
        self.challenges.iter().filter(is_open)
    }

    /// A new game, with the player as its host.
    pub fn challenge(&mut self, terms: Terms, keyring: &dyn Keyring, time: u64) -> Option<Table> {
        let secret = keyring.secret()?;
        let host = keyring.create_from(self.key(), &secret)?;
        self.accept_challenge(
            &Invitation { host, secret, relays: self.relays.clone(), terms },
            keyring,
            time,
        )
    }

    /// `None` once there are [`MAX_OPEN_GAMES`].
    pub fn accept_challenge(
        &mut self,
        invitation: &Invitation,
        keyring: &dyn Keyring,
        time: u64,
    ) -> Option<Table> {
        let open = self.games.values().filter(|it| it.stage.is_open()).count();
        let place =
            Place { invitation: invitation.clone(), salt: invitation.secret.clone(), key: None };
        let table = self.sit(&place, keyring).filter(|_| open < MAX_OPEN_GAMES)?;
        self.note(&table, time);
        Some(table)
    }

    pub fn decline(&mut self, id: &str, time: u64) {
        self.record(id, Record { stage: Stage::Dropped, known: 0, at: time, place: None });
    }

    fn sit(&self, place: &Place, keyring: &dyn Keyring) -> Option<Table> {
        let key = keyring.create_from(self.key(), &place.salt)?;
        // A rematch that was agreed before they were friends has a key that does not follow.
        let key = Some(key).filter(|key| place.key.as_ref().is_none_or(|known| known == key))?;
        let mut table = Table::new(place.invitation.clone());
        table.sit(key, &self.own_name, Moment::default());
        table.players[table.own_side()?.opponent().index()].name = self.name.clone();
        (table.friend, table.salt) = (Some(self.key().clone()), Some(place.salt.clone()));
        Some(table)
    }

    /// A seat at an open game that another of the player's devices began.
    pub fn table(&self, id: &str, keyring: &dyn Keyring) -> Option<Table> {
        let table = self.sit(self.games.get(id)?.place.as_ref()?, keyring)?;
        // Relays hold what the other device said, and it says more than this could.
        Some(Table { has_news: false, ..table })
    }

    /// Whether `table` is a challenge that has been declined, or withdrawn elsewhere, and should be called off.
    pub fn has_dropped(&self, table: &Table) -> bool {
        let is_dropped = self.parting.is_some_and(|it| it != Parting::Renewed)
            || self.stage(table.invitation.id()) == Some(Stage::Dropped);
        is_dropped && !table.is_confirmed && !table.has_ended()
    }

    /// Keeps up with how one of their games stands.
    pub fn note(&mut self, table: &Table, time: u64) {
        let (Some(side), replay) = (table.own_side(), table.replay()) else { return };
        let stage = match replay.tree.game().outcome().map(|it| it.winner) {
            Some(None) => Stage::Drawn,
            Some(Some(winner)) if winner == side => Stage::Won,
            Some(Some(_)) => Stage::Lost,
            None if replay.called_off.is_some() => Stage::Dropped,
            None if table.guest.is_some() => Stage::Playing,
            None => Stage::Offered,
        };
        let (id, actions) = (table.invitation.id(), replay.done[0] + replay.done[1]);
        let held = self.games.get(id).map(|it| (it.stage, it.known));
        let known = match stage {
            _ if held.is_some_and(|(held, _)| held == stage) => return,
            Stage::Offered => 0,
            Stage::Playing if !table.was_reopened => actions + 1,
            // It outranks a record of a longer line that has since lost.
            _ => actions.max(held.map_or(0, |(_, known)| known)) + 1,
        };
        let salt = table.salt.clone().filter(|_| stage.is_open());
        let place = salt.map(|salt| Place {
            invitation: table.invitation.clone(),
            salt,
            key: table.key().cloned(),
        });
        self.record(id, Record { stage, known, at: time, place });
    }

    pub(super) fn record(&mut self, id: &str, record: Record) {
        let rank = |it: &Record| (it.known, it.stage);
        if self.games.get(id).is_none_or(|held| rank(held) < rank(&record)) {
            self.games.insert(id.to_owned(), record);
            self.has_news = true;
        }
    }
}
