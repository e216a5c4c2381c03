//! A whole record, with its names, comments and variations, in `study`; and how the analysis
//! board opens on it.

use oware_rules::Side;

use crate::packed::{self, PackError};
use crate::{LinkError, Route, Screen, seats};

pub fn route(record: &str) -> Result<Route, PackError> {
    Ok(Route::to(Screen::Analysis).with("study", &packed::pack(record)?))
}

/// The record's text, if there is one. An embed passes its own unpacked, in `record`.
pub fn read(route: &Route) -> Option<Result<String, PackError>> {
    // Counted as `web/embed.js` counts it.
    let plain = |text: &str| match text.encode_utf16().count() > packed::LONGEST {
        true => Err(PackError::TooLarge),
        false => Ok(text.to_owned()),
    };
    route.get("study").map(packed::unpack).or_else(|| route.get("record").map(plain))
}

/// `ply`, `side` and `engine`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The moves to show.
    pub ply: Option<usize>,
    pub near: Option<Side>,
    pub engine: Option<bool>,
}

impl View {
    /// A parameter that is not understood is left out, since the game is still worth showing.
    pub fn read(route: &Route) -> (View, Option<LinkError>) {
        let ply = route.read("ply", "0, 1, 2…", |text| text.parse().ok());
        let near = seats::read_side(route);
        let engine = route.read("engine", "on, off", |text| match text {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        });
        let error = ply.as_ref().err().or(near.as_ref().err()).or(engine.as_ref().err()).cloned();
        let (ply, near, engine) = (ply.ok().flatten(), near.ok().flatten(), engine.ok().flatten());
        (View { ply, near, engine }, error)
    }

    pub fn write(self, route: Route) -> Route {
        route
            .with("ply", &self.ply.map_or_else(String::new, |ply| ply.to_string()))
            .with("side", self.near.map_or("", Side::name))
            .with("engine", self.engine.map_or("", |is_on| if is_on { "on" } else { "off" }))
    }
}
