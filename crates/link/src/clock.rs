//! A game's clock: `minutes` and `increment`.

use crate::{LinkError, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub minutes: u32,
    /// The seconds added after each move.
    pub increment: u32,
}

impl Clock {
    pub fn read(route: &Route) -> Result<Option<Clock>, LinkError> {
        let minutes = route.read("minutes", "1–180", |text| {
            text.parse().ok().filter(|minutes| (1..=180).contains(minutes))
        })?;
        let increment =
            route.read("increment", "0–180", |text| text.parse().ok().filter(|&it| it <= 180))?;
        Ok(minutes.map(|minutes| Clock { minutes, increment: increment.unwrap_or(0) }))
    }

    pub fn write(self, route: Route) -> Route {
        let route = route.with("minutes", &self.minutes.to_string());
        route.with_unless(self.increment == 0, "increment", self.increment)
    }
}
