//! What else a game to be played may say: who plays it, and what two friends by link have done.

use oware_rules::Side;

use crate::{LinkError, Route};

const LONGEST_NAME: usize = 60;

/// `south`, `north` and `help`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players {
    /// `[south, north]`, empty where nobody is named.
    pub names: [String; 2],
    pub allows_help: Option<bool>,
}

/// A name as it is kept: on one line, and not too long for a screen.
pub fn tidy_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect()
}

impl Players {
    pub fn read(route: &Route) -> Result<Players, LinkError> {
        let allows_help = route.read("help", "on, off", |text| match text {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        })?;
        let names = Side::BOTH.map(|side| tidy_name(route.get(side.name()).unwrap_or_default()));
        Ok(Players { names, allows_help })
    }

    pub fn write(&self, route: Route) -> Route {
        let help = self.allows_help.map_or("", |allowed| if allowed { "on" } else { "off" });
        route.with("south", &self.names[0]).with("north", &self.names[1]).with("help", help)
    }
}

/// `offer` or `declined`, which links had before they had `log`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Side,
    /// Otherwise it is to end and count.
    pub is_take_back: bool,
    pub is_declined: bool,
}

impl Offer {
    pub fn read(route: &Route) -> Result<Option<Offer>, LinkError> {
        let is_declined = route.get("offer").is_none();
        let expected = "south-count, north-count, south-take-back, north-take-back";
        let offer =
            route.read(if is_declined { "declined" } else { "offer" }, expected, |text| {
                let (by, request) = text.split_once('-')?;
                let is_take_back = request == "take-back";
                (is_take_back || request == "count").then_some((Side::from_name(by)?, is_take_back))
            })?;
        Ok(offer.map(|(by, is_take_back)| Offer { by, is_take_back, is_declined }))
    }
}

/// `log`: the two logs of a game by link, where its moves do not tell all. `parse` checks them.
pub fn read_logs<T>(
    route: &Route,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    let refuse = |found: &str| LinkError::Value {
        name: "log",
        found: found.into(),
        expected: "0-0-F.C_1-1-f",
    };
    route.get("log").map(|found| parse(found).ok_or_else(|| refuse(found))).transpose()
}

pub fn write_logs(route: Route, logs: &str) -> Route {
    route.with("log", logs)
}
