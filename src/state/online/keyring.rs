//! This device's private keys, and nostr-tools' cryptography.

use std::cell::RefCell;

use oware_online::{Key, Keyring};

use super::stored::PRIVATE;
use crate::platform::{local, nostr};

thread_local! {
    /// Public and private keys that could not be stored, as in an embed.
    static HELD: RefCell<Vec<(Key, Key)>> = RefCell::default();
}

pub struct Keys;

fn compute(function: &str, args: &[&Key]) -> Option<Key> {
    nostr::compute(function, &args.iter().map(|key| key.as_str()).collect::<Vec<_>>())?.parse().ok()
}

fn place(public: &Key) -> String {
    format!("{PRIVATE}key.{}", public.as_str())
}

impl Keyring for Keys {
    fn secret(&self) -> Option<Key> {
        compute("newSecret", &[])
    }

    fn public(&self, private: &Key) -> Option<Key> {
        compute("publicKey", &[private])
    }

    fn agree(&self, private: &Key, other: &Key) -> Option<Key> {
        compute("sharedSecret", &[private, other])
    }

    fn derive(&self, private: &Key, salt: &Key) -> Option<Key> {
        compute("deriveKey", &[private, salt])
    }

    fn mark(&self, private: &Key, text: &str) -> Option<String> {
        nostr::compute("mark", &[private.as_str(), text])
    }

    fn find(&self, public: &Key) -> Option<Key> {
        let held =
            || HELD.with_borrow(|held| Some(held.iter().find(|it| it.0 == *public)?.1.clone()));
        local::text(&place(public)).and_then(|text| text.parse().ok()).or_else(held)
    }

    fn keep(&self, private: &Key) -> Option<Key> {
        let public = self.public(private)?;
        if !local::set_text(&place(&public), private.as_str()) {
            HELD.with_borrow_mut(|held| held.push((public.clone(), private.clone())));
        }
        Some(public)
    }
}
