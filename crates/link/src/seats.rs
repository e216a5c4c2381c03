//! Whom the visitor plays, and from which side: `opponent`, `level` and `side`.

use oware_rules::Side;

use crate::{LinkError, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// With no level, it plays at the visitor's usual one.
    Computer(Option<u8>),
    Human,
    Link,
    Online,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub opponent: Opponent,
    pub side: Option<Side>,
}

pub fn read_side(route: &Route) -> Result<Option<Side>, LinkError> {
    route.read("side", "south, north", Side::from_name)
}

impl Seats {
    pub fn read(route: &Route) -> Result<Seats, LinkError> {
        let level = route.read("level", "1–10", |text| {
            text.parse().ok().filter(|level| (1..=10).contains(level))
        })?;
        let side = read_side(route)?;
        let person =
            route.read("opponent", "computer, human, link, online", |text| match text {
                "computer" => Some(None),
                "human" => Some(Some(Opponent::Human)),
                "link" => Some(Some(Opponent::Link)),
                "online" => Some(Some(Opponent::Online)),
                _ => None,
            })?;
        Ok(Seats { opponent: person.flatten().unwrap_or(Opponent::Computer(level)), side })
    }

    pub fn write(self, route: Route) -> Route {
        let route = route.with("side", self.side.map_or("", Side::name));
        match self.opponent {
            Opponent::Computer(Some(level)) => route.with("level", &level.to_string()),
            Opponent::Computer(None) => route.with("opponent", "computer"),
            Opponent::Human => route.with("opponent", "human"),
            Opponent::Link => route.with("opponent", "link"),
            Opponent::Online => route.with("opponent", "online"),
        }
    }
}
