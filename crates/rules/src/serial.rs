//! Serde forms. They use the written notation, and reading one checks it against the rules.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{EndingRule, Game, Pit, Position, Stop, Tradition, letters};

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl Serialize for Pit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}

impl<'de> Deserialize<'de> for Pit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Pit, D::Error> {
        Pit::from_letter(char::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("not a pit"))
    }
}

#[derive(Serialize, Deserialize)]
struct GameText {
    start: Position,
    ending: EndingRule,
    moves: String,
    pass: usize,
    stop: Option<Stop>,
    #[serde(default, skip_serializing_if = "Tradition::is_abapa")]
    rules: Tradition,
    /// Format 2 wrote an agreed draw here, and not in `stop`.
    #[serde(default, skip_serializing)]
    draw: bool,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameText {
            start: self.start(),
            ending: self.rule(),
            moves: letters(self.moves()),
            pass: self.repeats_pass_before(),
            stop: self.stopped_by(),
            rules: self.tradition(),
            draw: false,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let text = GameText::deserialize(deserializer)?;
        let start = text.start.try_under(text.rules).map_err(D::Error::custom)?;
        let mut game = Game::new(start, text.ending)
            .letting_repeats_pass_before(text.pass)
            .followed_by(&text.moves)
            .map_err(D::Error::custom)?;
        if let Some(stop) = text.stop.or(text.draw.then_some(Stop::Draw)) {
            game.stop(stop).map_err(D::Error::custom)?;
        }
        Ok(game)
    }
}
