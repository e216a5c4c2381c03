//! Two people who have agreed to be friends: their challenges, their games and their score.
//!
//! A friendship has its own secret, topic and keys, and so has each of its games, so nothing that
//! relays store ties them together. Each message holds all that its author has to say.

mod games;
mod letter;
mod recovery;

use std::collections::BTreeMap;

use games::Record;
pub use games::{MAX_OPEN_GAMES, Stage};
use serde::{Deserialize, Serialize};

use crate::keys::OwnKey;
use crate::{Invitation, Key, Keyring, MAX_RELAYS, Table, tidy_name};

/// What a link must hold for somebody to become a friend of its maker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendLink {
    pub key: Key,
    pub secret: Key,
    pub relays: Vec<String>,
    pub name: String,
}

/// Why a friendship is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    Removed,
    /// It goes on as [`Friendship::successor`], which a lost device cannot read.
    Renewed,
    ByFriend,
    /// Somebody else used the link first.
    Taken,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friendship {
    topic: String,
    secret: Key,
    relays: Vec<String>,
    own: OwnKey,
    own_name: String,
    friend: Option<Key>,
    name: String,
    /// The friend has agreed too.
    is_mutual: bool,
    games: BTreeMap<String, Record>,
    /// The friend's challenges, as of their latest message, and that message's time.
    challenges: Vec<Invitation>,
    heard: u64,
    parting: Option<Parting>,
    envelope: String,
    time: u64,
    has_news: bool,
}

impl Friendship {
    fn new(
        own: Key,
        secret: Key,
        relays: &[String],
        name: &str,
        keyring: &dyn Keyring,
    ) -> Option<Friendship> {
        Some(Friendship {
            topic: keyring.public(&secret)?.id().to_owned(),
            secret,
            relays: relays.iter().take(MAX_RELAYS).cloned().collect(),
            own: OwnKey::new(own),
            own_name: tidy_name(name),
            friend: None,
            name: String::new(),
            is_mutual: false,
            games: BTreeMap::new(),
            challenges: Vec::new(),
            heard: 0,
            parting: None,
            envelope: String::new(),
            time: 0,
            has_news: true,
        })
    }

    /// One that waits for the first person to accept its [`Friendship::link`]. `name` is the player's.
    pub fn invite(relays: &[String], name: &str, keyring: &dyn Keyring) -> Option<Friendship> {
        Friendship::new(keyring.create()?, keyring.secret()?, relays, name, keyring)
    }

    pub fn link(&self) -> Option<FriendLink> {
        let (key, secret) = (self.own.public.clone(), self.secret.clone());
        let link =
            FriendLink { key, secret, relays: self.relays.clone(), name: self.own_name.clone() };
        (self.friend.is_none() && !self.is_mutual).then_some(link)
    }

    pub fn accept(link: &FriendLink, name: &str, keyring: &dyn Keyring) -> Option<Friendship> {
        let new =
            Friendship::new(keyring.create()?, link.secret.clone(), &link.relays, name, keyring)?;
        Some(Friendship { friend: Some(link.key.clone()), name: tidy_name(&link.name), ..new })
    }

    /// The friendship that both players have just asked for at `table`, which then belongs to it.
    /// Its secret is agreed from their keys, so that those who watch learn nothing of it.
    pub fn from_table(table: &mut Table, keyring: &dyn Keyring) -> Option<Friendship> {
        let is_agreed = table.friend.is_none() && table.replay().befriends == [true; 2];
        let (side, own) = (table.own_side().filter(|_| is_agreed)?, table.key()?);
        let secret = keyring.agree(&keyring.find(own)?, table.key_of(side.opponent())?)?;
        let key = keyring.create_from(own, &secret)?;
        let new =
            Friendship::new(key, secret, &table.invitation.relays, table.name(side), keyring)?;
        table.friend = Some(new.own.public.clone());
        Some(Friendship { name: table.name(side.opponent()).to_owned(), is_mutual: true, ..new })
    }

    /// The name that its messages are filed under on relays.
    pub fn topic(&self) -> &str {
        &self.topic
    }

    pub fn secret(&self) -> &Key {
        &self.secret
    }

    pub fn relays(&self) -> &[String] {
        &self.relays
    }

    /// The player's public key in it, which [`Table::friend`] names.
    pub fn key(&self) -> &Key {
        &self.own.public
    }

    /// Whom to listen to. Empty for anybody.
    pub fn authors(&self) -> Vec<&Key> {
        self.friend.iter().flat_map(|friend| [friend, self.key()]).collect()
    }

    /// The friend's.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_mutual(&self) -> bool {
        self.is_mutual
    }

    pub fn parting(&self) -> Option<Parting> {
        self.parting
    }

    pub fn remove(&mut self) {
        self.part(Parting::Removed);
    }

    fn part(&mut self, parting: Parting) {
        if self.parting.is_none() {
            self.parting = Some(parting);
            self.has_news = matches!(parting, Parting::Removed | Parting::Renewed);
        }
    }
}

impl Table {
    /// The player's key in the friendship that the game belongs to.
    pub fn friend(&self) -> Option<&Key> {
        self.friend.as_ref()
    }
}
