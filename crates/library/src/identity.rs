//! Whether two games with one id are one game. A file may have served as a template, or a board
//! have been cleared and used again.

use crate::Entry;

/// What an arriving game's id is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Claim {
    /// It was worked out from the moves and tags.
    Content,
    /// The game is as this app wrote it.
    #[default]
    Ours,
    /// The file has been edited, or has no version to show that it has not.
    Copied,
}

/// Two different games may share an opening, but hardly this many moves.
const TELLING_MOVES: usize = 20;

/// How strongly the tags tell the games apart. 1 is an ordinary correction.
fn disagreement(one: &Entry, other: &Entry) -> usize {
    let differ = |one: Option<&str>, other: Option<&str>| {
        usize::from(one.zip(other).is_some_and(|(one, other)| !one.eq_ignore_ascii_case(other)))
    };
    let tag = |name| differ(one.facts.tag(name), other.facts.tag(name));
    let player = |side| differ(one.facts.player(side), other.facts.player(side));
    oware_rules::Side::BOTH.map(player).iter().sum::<usize>()
        + 2 * tag("Round")
        + tag("Date")
        + tag("Event")
}

pub(crate) fn is_same_game(held: &Entry, arrived: &Entry) -> bool {
    let (ours, theirs) = (held.game().moves(), arrived.game().moves());
    if held.game().start() != arrived.game().start() {
        return false;
    }
    let shorter = ours.len().min(theirs.len());
    let shared = ours.iter().zip(theirs).filter(|(ours, theirs)| ours == theirs).count();
    let is_inside = held.tree.find(theirs).is_some() || arrived.tree.find(ours).is_some();
    let is_alike = is_inside || 3 * shared >= 2 * shorter;
    match (arrived.claim, disagreement(held, arrived)) {
        (Claim::Content, _) | (Claim::Ours, 0 | 1) => true,
        _ if held.is_online() && arrived.is_online() => true,
        (Claim::Copied, 0 | 1) => is_alike,
        (Claim::Ours, _) if ours == theirs && shorter > 0 => true,
        (_, 2) if is_inside && shorter > 0 => true,
        (Claim::Ours, _) => is_alike && shared >= TELLING_MOVES / 2,
        (Claim::Copied, _) => is_alike && shared >= TELLING_MOVES,
    }
}
