//! The tags above an exported game.

use oware_rules::{Ending, EndingRule, Game, Side, Stop};

use crate::{Notes, Verdict, comment, tag};

/// Seeds, South first, or what is `declared`, or `*` for an unfinished game.
pub fn result(game: &Game, declared: Option<Verdict>) -> String {
    match game.outcome() {
        Some(outcome) => format!("{}-{}", outcome.score[0], outcome.score[1]),
        None => declared.map_or("*".into(), |verdict| verdict.to_string()),
    }
}

pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    /// Those that `game` and its `introduction` stand for are not taken from `given`.
    pub fn new(
        given: &[(String, String)],
        game: &Game,
        declared: Option<Verdict>,
        introduction: &Notes,
    ) -> Tags {
        let mut tags = Tags(Vec::new());
        for name in tag::ROSTER {
            // A stored game may hold `White` where a file read today gives `South`.
            let aliased = || given.iter().find(|it| tag::known_name(&it.0) == Some(name));
            let value = tag::find(given, name).or_else(|| Some(&aliased()?.1));
            tags.set(name, value.filter(|it| !it.trim().is_empty()).unwrap_or("?"));
        }
        tags.describe(game, declared);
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

    fn describe(&mut self, game: &Game, declared: Option<Verdict>) {
        self.set("Variant", game.tradition().variant_tag());
        self.set("Result", &result(game, declared));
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
        if let Some(name) = game.ending().map(Ending::name).or(declared.map(|_| tag::DECLARED)) {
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
