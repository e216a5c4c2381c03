//! Keys, and the cryptography that the caller lends. Private keys stay in a [`Keyring`], apart from
//! the games, so that a copy of a game cannot move for anybody.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// 32 bytes, as 64 small hexadecimal digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(String);

impl Key {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Enough of a public key to name a game or a topic by.
    pub fn id(&self) -> &str {
        &self.0[..20]
    }
}

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Key, Self::Error> {
        let is_key =
            text.len() == 64 && text.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'));
        is_key.then_some(Key(text)).ok_or("a key is 64 hexadecimal digits")
    }
}

impl FromStr for Key {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Key, Self::Err> {
        text.to_owned().try_into()
    }
}

/// Each method gives `None` for a key that is not a possible one.
pub trait Keyring {
    /// Fresh, and fit to be a private key.
    fn secret(&self) -> Option<Key>;
    fn public(&self, private: &Key) -> Option<Key>;
    /// What only the holders of these two keys can work out.
    fn agree(&self, private: &Key, other: &Key) -> Option<Key>;
    /// A private key that follows from these two, and that nobody else can tie to either.
    fn derive(&self, private: &Key, salt: &Key) -> Option<Key>;
    /// A short code for `text` that only the holder of `private` can make.
    fn mark(&self, private: &Key, text: &str) -> Option<String>;
    fn find(&self, public: &Key) -> Option<Key>;
    /// Keeps `private` on this device, and returns its public key.
    fn keep(&self, private: &Key) -> Option<Key>;

    /// The public half of a new key.
    fn create(&self) -> Option<Key> {
        self.keep(&self.secret()?)
    }

    /// The public half of a key that any device that has `root` can work out too.
    fn create_from(&self, root: &Key, salt: &Key) -> Option<Key> {
        self.keep(&self.derive(&self.find(root)?, salt)?)
    }
}

/// The player's key for one game or friendship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnKey {
    pub public: Key,
    /// Only on its way to a keyring: in a parcel, or in a game stored in format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub private: Option<Key>,
}

impl OwnKey {
    pub fn new(public: Key) -> OwnKey {
        OwnKey { public, private: None }
    }

    /// One for somebody else, which this device does not keep.
    pub fn to_give(keyring: &dyn Keyring) -> Option<OwnKey> {
        let private = keyring.secret()?;
        Some(OwnKey { public: keyring.public(&private)?, private: Some(private) })
    }

    pub fn stow(&mut self, keyring: &dyn Keyring) {
        self.private.take().and_then(|private| keyring.keep(&private));
    }
}
