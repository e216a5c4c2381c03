//! A game with everything written around it.

use oware_rules::{EndingRule, Tradition};

use crate::{GameTree, Warning, tag};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    /// Names and values, in order. Unknown values (`?`) are left out, and so is whatever `tree`
    /// holds: variant, start position, ending and result.
    pub tags: Vec<(String, String)>,
    pub tree: GameTree,
    /// What the person who imports it should be told.
    pub warnings: Vec<Warning>,
}

impl Document {
    pub fn new(tags: Vec<(String, String)>, tree: GameTree) -> Document {
        Document { tags, tree, warnings: Vec::new() }
    }

    /// A tag's value, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name)
    }
}

/// What to apply to every game read, whatever its tags say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Applied strictly: a game that goes on past this ending is refused.
    pub ending: Option<EndingRule>,
    pub rules: Option<Tradition>,
}
