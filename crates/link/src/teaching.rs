//! Lessons, drills, puzzles, worksheets and a teacher's own exercises.

use oware_rules::Position;

use crate::{Route, Screen};

/// The value of `sheet` that stands for this device's own worksheet.
pub const OWN_SHEET: &str = "mine";

pub fn lesson(id: &str) -> Route {
    Route::to(Screen::Learn).with("lesson", id)
}

pub fn drill(id: &str) -> Route {
    Route::to(Screen::Learn).with("drill", id)
}

pub fn sheet(items: &str) -> Route {
    Route::to(Screen::Puzzles).with("sheet", items)
}

/// The player's own mistakes that are due.
pub fn mistakes() -> Route {
    Route::to(Screen::Analysis).with("practice", "due")
}

/// The value of `puzzle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Id(u16),
    Daily,
    Easy,
    Streak,
}

impl Puzzle {
    pub fn read(route: &Route) -> Option<Puzzle> {
        match route.get("puzzle")? {
            "daily" => Some(Puzzle::Daily),
            "easy" => Some(Puzzle::Easy),
            "streak" => Some(Puzzle::Streak),
            id => id.parse().ok().map(Puzzle::Id),
        }
    }

    pub fn route(self) -> Route {
        let value = match self {
            Puzzle::Id(id) => &id.to_string(),
            Puzzle::Daily => "daily",
            Puzzle::Easy => "easy",
            Puzzle::Streak => "streak",
        };
        Route::to(Screen::Puzzles).with("puzzle", value)
    }
}

/// `theme` already means light or dark, so a puzzle's theme goes by `topic`.
pub fn with_topic(route: Route, theme: &str) -> Route {
    route.with("topic", theme)
}

/// A teacher's exercise as it was typed, so that an unfinished one has an address too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exercise {
    pub fen: String,
    /// Empty for Abapa.
    pub rules: String,
    pub question: String,
    pub answers: String,
}

impl Exercise {
    pub fn read(route: &Route) -> Exercise {
        let [fen, rules, question, answers] = ["fen", "rules", "question", "answers"]
            .map(|name| route.get(name).unwrap_or_default().to_owned());
        Exercise { fen, rules, question, answers }
    }

    /// Whether `route` is the form, or the analysis board that the form opened.
    pub fn is_being_written(route: &Route) -> bool {
        route.get("compose").is_some()
    }

    /// The same words on another position.
    #[must_use]
    pub fn at(self, position: &Position) -> Exercise {
        let tradition = position.tradition();
        let rules = if tradition.is_abapa() { "" } else { tradition.name() };
        Exercise { fen: position.to_string(), rules: rules.to_owned(), ..self }
    }

    /// For the pupil.
    pub fn route(&self) -> Route {
        self.write(Route::to(Screen::Puzzles))
    }

    /// For the teacher: the form in `Screen::Puzzles`, or its position in `Screen::Analysis`.
    pub fn draft(&self, screen: Screen) -> Route {
        self.write(Route::to(screen).with("compose", "1"))
    }

    fn write(&self, route: Route) -> Route {
        let route = route.with("fen", &self.fen).with("rules", &self.rules);
        route.with("question", &self.question).with("answers", &self.answers)
    }
}
