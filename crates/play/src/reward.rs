//! What a game against the computer counts for.

use oware_library::{Entry, Help, Standing};
use oware_protocol::TOP_LEVEL;

use crate::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// Only Abapa counts, whatever the result.
    OtherRules,
    BeatGentle,
    Star,
    /// A win, but this kept the star from it.
    Helped(Help),
}

impl Reward {
    pub fn of(entry: &Entry) -> Option<Reward> {
        entry.session.level()?;
        entry.overall_winner()?;
        let help = &entry.facts.help;
        Some(match help.first() {
            _ if !entry.game().tradition().is_abapa() => Reward::OtherRules,
            _ if Standing::of(entry) != Standing::Won => return None,
            _ if entry.facts.is_gentle => Reward::BeatGentle,
            _ if help.contains(&Help::GivenPosition) => Reward::Helped(Help::GivenPosition),
            Some(&first) => Reward::Helped(first),
            None => Reward::Star,
        })
    }
}

/// The level that a win leads to.
pub fn next_level(entry: &Entry) -> Option<u8> {
    let next = if entry.facts.is_gentle { 1 } else { entry.session.level()? + 1 };
    let is_even = Setup::again(entry).game.start().is_usual_start();
    let has_won = Standing::of(entry) == Standing::Won && is_even;
    (has_won && next <= TOP_LEVEL).then_some(next)
}
