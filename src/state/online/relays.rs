//! Which relays to use, and the time as they know it.

use std::cell::{Cell, RefCell};

use oware_online::{MAX_RELAYS, is_secure_relay};
use serde::Deserialize;

use super::stored::Profile;
use crate::platform::{self, nostr};
use crate::state::storage;

/// The most that a player, or the lobby, may use.
pub const MOST: usize = 8;
/// A `Date` header is in whole seconds, and takes a moment to arrive.
const DATE_SLACK_MS: u64 = 3000;
const DAY_SECONDS: u64 = 24 * 60 * 60;
/// Relays may drop a message after this long.
pub const LIFETIME_SECONDS: u64 = 60 * DAY_SECONDS;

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
        SKEW_MS.set(date.map_or(0, |(date, age)| skew(date, age, platform::now_ms())));
        let relays = serde_json::from_str::<SiteFile>(text.trim_start_matches('\u{feff}'))
            .map(|file| file.relays);
        let is_socket = |relay: &String| is_secure_relay(relay) || is_loopback(relay);
        OF_SITE.set(Some(
            relays.unwrap_or_default().into_iter().filter(is_socket).take(MOST).collect(),
        ));
    }
    is_offered()
}

/// Some caches give the present as `date`, and others the time at which they took their copy, `age`
/// ago. A device whose date lies between is believed. Otherwise the earlier is the safer: relays
/// refuse a message from the future.
fn skew(date: u64, age: u64, device: u64) -> i64 {
    let possible = date.saturating_sub(DATE_SLACK_MS)..=date + age + DATE_SLACK_MS;
    if possible.contains(&device) { 0 } else { date as i64 - device as i64 }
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

/// The date for a message. It must follow that of the one `before`, or a relay may keep the older.
pub fn date_after(before: u64) -> u64 {
    now().max(before + 1)
}

/// Whether relays will soon forget a message of this date.
pub fn is_old(time: u64) -> bool {
    time + LIFETIME_SECONDS / 2 < now()
}

/// Whether relays may have refused a message for its date. The site is asked the time again.
pub async fn is_misdated(time: u64) -> bool {
    read_site().await;
    !(now().saturating_sub(600)..now() + 60).contains(&time)
}

/// A few of the player's relays that have just taken a message and given it back.
pub async fn pick() -> Vec<String> {
    nostr::choose(&chosen(), MAX_RELAYS, now()).await
}

/// Whether the site or the player lists it, so that it may be contacted before any tap.
pub fn is_listed(relay: &str) -> bool {
    [of_site(), chosen()].concat().iter().any(|listed| is_same(listed, relay))
}

fn is_same(one: &str, other: &str) -> bool {
    one.trim_end_matches('/').eq_ignore_ascii_case(other.trim_end_matches('/'))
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
    is_secure_relay(relay) || of_site().iter().any(|listed| is_same(listed, relay))
}

/// Those of `relays` that a game may use.
pub fn usable(relays: &[String]) -> Vec<String> {
    relays.iter().filter(|relay| is_allowed(relay)).take(MAX_RELAYS).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_date_is_believed_behind_any_cache_and_a_wrong_one_is_never_put_in_the_future() {
        let now = 1_800_000_000_000;
        for age in [0, 400_000, 3_600_000] {
            assert_eq!([skew(now, age, now), skew(now - age, age, now)], [0, 0]);
            for wrong in [now - 86_400_000, now + 86_400_000] {
                assert_eq!(wrong.saturating_add_signed(skew(now, age, wrong)), now);
            }
        }
    }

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
