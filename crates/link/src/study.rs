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

/// What stands beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Moves,
    Engine,
    Review,
    Openings,
}

impl Panel {
    pub const ALL: [Panel; 4] = [Panel::Moves, Panel::Engine, Panel::Review, Panel::Openings];

    pub const fn name(self) -> &'static str {
        ["moves", "engine", "review", "openings"][self as usize]
    }
}

/// `ply`, `branch`, `side`, `panel`, `review` and `engine`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The main line's moves to show.
    pub ply: Option<usize>,
    /// The letters of a variation that follows them.
    pub branch: String,
    pub near: Option<Side>,
    pub panel: Option<Panel>,
    pub reviews: bool,
    pub hides_engine: bool,
}

impl View {
    /// A parameter that is not understood is left out, since the game is still worth showing.
    pub fn read(route: &Route) -> (View, Option<LinkError>) {
        let ply = route.read("ply", "0, 1, 2…", |text| text.parse().ok());
        let near = seats::read_side(route);
        let panel = route.read("panel", "moves, engine, review, openings", |text| match text {
            "none" => Some(Panel::Moves),
            _ => Panel::ALL.into_iter().find(|panel| panel.name() == text),
        });
        let hidden = route
            .read("engine", "on, off", |it| ["on", "off"].contains(&it).then_some(it == "off"));
        let errors =
            [ply.as_ref().err(), near.as_ref().err(), panel.as_ref().err(), hidden.as_ref().err()];
        let error = errors.into_iter().flatten().next().cloned();
        let view = View {
            ply: ply.unwrap_or_default(),
            branch: route.get("branch").unwrap_or_default().to_owned(),
            near: near.unwrap_or_default(),
            panel: panel.unwrap_or_default(),
            reviews: route.get("review").is_some(),
            hides_engine: hidden == Ok(Some(true)),
        };
        (view, error)
    }

    pub fn write(&self, route: Route) -> Route {
        route
            .with_unless(self.ply.is_none(), "ply", self.ply.unwrap_or(0))
            .with("branch", &self.branch)
            .with("side", self.near.map_or("", Side::name))
            .with("panel", self.panel.map_or("", Panel::name))
            .with_unless(!self.reviews, "review", 1)
            .with_unless(!self.hides_engine, "engine", "off")
    }
}
