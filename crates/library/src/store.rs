//! Where the library is kept: text by key.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::Entry;

/// A game's key is this, then its id.
pub const GAME_KEY: &str = "game.";
/// This, then the id of a game that was erased, holds the saves that it had seen.
pub const ERASED_KEY: &str = "erased.";
/// What cannot be read is copied under this, followed by its own key and a number.
pub const ASIDE_KEY: &str = "aside.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Blocked,
    Full,
    /// The browser gave up for another reason, such as a lost connection to its database.
    Interrupted,
}

/// One transaction: its writes all happen or none does, and nobody else's come between.
pub trait Store {
    /// The text under each key, in order.
    fn read(&self, keys: &[String]) -> impl Future<Output = Result<Vec<Option<String>>, Failure>>;

    /// The keys that start with `prefix`, in order.
    fn keys(&self, prefix: &str) -> impl Future<Output = Result<Vec<String>, Failure>>;

    /// How many [`Store::keys`] there are.
    fn count(&self, prefix: &str) -> impl Future<Output = Result<usize, Failure>> {
        async move { Ok(self.keys(prefix).await?.len()) }
    }

    /// `None` removes the key.
    fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), Failure>;

    /// `text` in lower case and Unicode's form NFKD. A browser has the tables, which are large.
    fn decompose(&self, text: &str) -> String {
        text.to_ascii_lowercase()
    }
}

/// The games with these ids. One that is missing or cannot be read is `None`.
pub async fn load(store: &impl Store, ids: &[String]) -> Result<Vec<Option<Entry>>, Failure> {
    let keys: Vec<String> = ids.iter().map(|id| format!("{GAME_KEY}{id}")).collect();
    let texts = store.read(&keys).await?;
    Ok(ids.iter().zip(texts).map(|(id, text)| Entry::decode(id, &text?)).collect())
}

/// For embeds, for browsers that block storage, and for tests.
#[derive(Debug, Default)]
pub struct MemoryStore {
    pub texts: RefCell<BTreeMap<String, String>>,
}

impl Store for MemoryStore {
    async fn read(&self, keys: &[String]) -> Result<Vec<Option<String>>, Failure> {
        Ok(keys.iter().map(|key| self.texts.borrow().get(key).cloned()).collect())
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Failure> {
        Ok(self.texts.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect())
    }

    fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), Failure> {
        let mut texts = self.texts.borrow_mut();
        for (key, text) in changes {
            match text {
                Some(text) => texts.insert(key, text),
                None => texts.remove(&key),
            };
        }
        Ok(())
    }
}
