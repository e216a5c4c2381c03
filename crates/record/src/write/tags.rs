//! The tags above an exported game.

use oware_rules::{EndingRule, Game, Side, Stop};

use crate::{Notes, comment, tag};

/// Seeds, South first, or `*` for an unfinished game.
pub fn result(game: &Game) -> String {
    game.outcome().map_or("*".into(), |it| format!("{}-{}", it.score[0], it.score[1]))
}

pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    /// Those that `game` and its `introduction` stand for are not taken from `given`.
    pub fn new(given: &[(String, String)], game: &Game, introduction: &Notes) -> Tags {
        let mut tags = Tags(Vec::new());
        for name in tag::ROSTER {
            tags.set(
                name,
                tag::find(given, name).filter(|it| !it.trim().is_empty()).unwrap_or("?"),
            );
        }
        tags.describe(game);
        let introduction = comment::for_tag(introduction);
        if !introduction.is_empty() {
            tags.set(tag::INTRODUCTION, &introduction);
        }
        for (name, value) in given {
            let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
            let name: String = name.chars().map(safe).collect();
            let is_new = tag::known_name(&name).is_none() && tag::find(&tags.0, &name).is_none();
            if is_new && !name.is_empty() {
                tags.set(&name, value);
            }
        }
        tags
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|tag| tag.0 == name) {
            Some(tag) => tag.1 = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    fn describe(&mut self, game: &Game) {
        self.set("Variant", game.tradition().variant_tag());
        self.set("Result", &result(game));
        if !game.start().is_usual_start() {
            self.set("FEN", &game.start().to_string());
        }
        // An `Ending` tag is applied strictly, and would refuse a game that let a repeat pass.
        match game.repeats_pass_before() {
            moves @ 1.. if game.rule() == EndingRule::Repetition => {
                self.set(tag::REPEATS_PASS, &moves.to_string());
            }
            _ => self.set("Ending", game.rule().name()),
        }
        if let Some(name) = game.ending().map(oware_rules::Ending::name) {
            self.set("Termination", name);
        }
        if let Some(Stop::Resignation(loser) | Stop::Time(loser)) = game.stopped_by() {
            self.set("Winner", if loser == Side::North { "South" } else { "North" });
        }
    }

    pub fn written(&self) -> String {
        let mut out = String::new();
        self.0.iter().for_each(|(name, value)| tag::write(&mut out, name, value));
        out
    }
}
