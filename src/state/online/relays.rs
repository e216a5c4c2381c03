//! Which relays to use, and the time as they know it.

use std::cell::{Cell, RefCell};

use oware_online::{MAX_RELAYS, is_secure_relay};
use serde::Deserialize;

use super::stored::Profile;
use crate::platform;
use crate::state::storage;

/// The most that a player, or the lobby, may use.
pub const MOST: usize = 8;
/// A date that is out by less than this bothers no relay.
const HARMLESS_SKEW_MS: i64 = 20_000;

#[derive(Deserialize)]
struct SiteFile {
    relays: Vec<String>,
}

thread_local! {
    static OF_SITE: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
    /// The site's time, less the device's.
    static SKEW_MS: Cell<i64> = const { Cell::new(0) };
}

/// Reads `online.json` again. Returns whether the site offers online play, as far as is known.
pub async fn read_site() -> bool {
    if let Some((text, date)) = platform::fetch_fresh("online.json").await {
        let skew = date.map_or(0, |date| date as i64 - platform::now_ms() as i64);
        SKEW_MS.set(if skew.abs() > HARMLESS_SKEW_MS { skew } else { 0 });
        let relays = serde_json::from_str::<SiteFile>(text.trim_start_matches('\u{feff}'))
            .map(|file| file.relays);
        let is_socket = |relay: &String| is_secure_relay(relay) || is_loopback(relay);
        OF_SITE.set(Some(
            relays.unwrap_or_default().into_iter().filter(is_socket).take(MOST).collect(),
        ));
    }
    is_offered()
}

/// As of the last [`read_site`].
pub fn is_offered() -> bool {
    OF_SITE.with_borrow(|relays| relays.as_ref().is_none_or(|relays| !relays.is_empty()))
}

fn is_loopback(relay: &str) -> bool {
    let rest =
        ["ws://127.0.0.1", "ws://localhost"].iter().find_map(|start| relay.strip_prefix(start));
    rest.is_some_and(|rest| {
        (rest.is_empty() || rest.starts_with([':', '/']))
            && is_secure_relay(&format!("wss://a{rest}"))
    })
}

/// In seconds. Relays refuse a message whose date is far out, so this goes by the site's clock.
pub fn now() -> u64 {
    platform::now_ms().saturating_add_signed(SKEW_MS.get()) / 1000
}

pub fn of_site() -> Vec<String> {
    OF_SITE.with_borrow(Option::clone).unwrap_or_default()
}

/// The player's own, or else the site's.
pub fn chosen() -> Vec<String> {
    let own: Vec<String> =
        storage::load::<Profile>().relays.into_iter().filter(|it| is_allowed(it)).collect();
    if own.is_empty() { of_site() } else { own }
}

/// A link may not point the player's browser at a plain socket, unless the site lists it.
pub fn is_allowed(relay: &str) -> bool {
    is_secure_relay(relay)
        || of_site()
            .iter()
            .any(|listed| listed.trim_end_matches('/') == relay.trim_end_matches('/'))
}

/// Those of `relays` that a game may use.
pub fn usable(relays: &[String]) -> Vec<String> {
    relays.iter().filter(|relay| is_allowed(relay)).take(MAX_RELAYS).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_names_only_encrypted_relays_and_those_that_the_site_lists() {
        OF_SITE.set(Some(vec!["ws://127.0.0.1:7000/".into()]));
        let named = [
            "ws://127.0.0.1:22",
            "https://a.example",
            "wss://a@b.example",
            "wss://a.example/nostr",
            "ws://127.0.0.1:7000",
        ];
        assert_eq!(
            usable(&named.map(String::from)),
            ["wss://a.example/nostr", "ws://127.0.0.1:7000"]
        );
        assert_eq!(
            ["ws://localhost:80", "ws://localhost.example", "ws://127.0.0.1:1@a.example"]
                .map(is_loopback),
            [true, false, false]
        );
    }
}
