//! Invitations as addresses. The secret is in the fragment, which browsers send to no server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use oware_online::{Invitation, Table, Terms, tidy_name};
use oware_rules::Side;

use crate::state::link::{self, LinkError};
use crate::state::route::{Route, Screen};

const KEY: &str = "64 × 0–9, a–f";

/// The terms in an address. `side` is the visitor's.
pub fn read_terms(route: &Route, is_host: bool) -> Result<Terms, LinkError> {
    let side = link::read(route, "side", "south, north", Side::from_name)?.unwrap_or(Side::South);
    let host_side = if is_host { side } else { side.opponent() };
    Ok(Terms::new(&link::read_game(route)?, host_side, link::read_clock(route)?))
}

/// `None` if the address is not an invitation.
pub fn read(route: &Route) -> Result<Option<Invitation>, LinkError> {
    let Some(host) = link::read(route, "host", KEY, |text| text.parse().ok())? else {
        return Ok(None);
    };
    let missing = LinkError::Value { name: "secret", found: String::new(), expected: KEY };
    let secret = link::read(route, "secret", KEY, |text| text.parse().ok())?.ok_or(missing)?;
    let relays =
        route.get("relays").unwrap_or_default().split_whitespace().map(String::from).collect();
    Ok(Some(Invitation { host, secret, relays, terms: read_terms(route, false)? }))
}

/// The name that an invitation gives for its host, until they have said it themselves.
pub fn host_name(route: &Route) -> String {
    tidy_name(route.get("from").unwrap_or_default())
}

/// The message in an address made by [`with_message`].
pub fn message(route: &Route) -> Option<String> {
    String::from_utf8(URL_SAFE_NO_PAD.decode(route.get("message")?).ok()?).ok()
}

pub fn address(table: &Table) -> Route {
    let Invitation { host, secret, relays, terms } = table.invitation();
    link::with_clock(link::to_game(Screen::Play, &terms.game()), terms.clock)
        .with("opponent", "online")
        .with("side", terms.host_side.opponent().name())
        .with("from", table.name(terms.host_side))
        .with("relays", &relays.join(" "))
        .with("host", host.as_str())
        .with("secret", secret.as_str())
}

/// The invitation with the player's latest message, for when no relay can carry it.
pub fn with_message(table: &Table) -> Route {
    let envelope = table.own_side().map_or("", |side| table.envelope(side).0);
    address(table).with("message", &URL_SAFE_NO_PAD.encode(envelope))
}

#[cfg(test)]
mod tests {
    use oware_rules::{EndingRule, Game, Position, Tradition};
    use oware_session::TimeControl;

    use super::*;

    #[test]
    fn an_invitation_survives_its_address_and_a_cut_one_names_what_is_missing() {
        let start: Position = "0-0-2-7-7-0-0-2-8-8-7-7-0-0-N".parse().unwrap();
        let terms = Terms::new(
            &Game::new(start.under(Tradition::Ouril), EndingRule::Repetition),
            Side::North,
            TimeControl::new(5, 3),
        );
        let [host, secret] = ["a", "b"].map(|digit| digit.repeat(64).parse().unwrap());
        let invitation = Invitation {
            host,
            secret,
            relays: vec!["wss://a.example".into(), "wss://b.example/x".into()],
            terms,
        };
        let href = address(&Table::new(invitation.clone())).href();
        assert_eq!(read(&Route::parse(&href)), Ok(Some(invitation)));
        for cut in [10, 72] {
            let fault = read(&Route::parse(&href[..href.len() - cut]));
            assert!(matches!(fault, Err(LinkError::Value { name: "secret", .. })));
        }
    }
}
