//! The game that follows another, and the score of a match between two players here.

use oware_library::{Entry, Opponent};
use oware_session::{Clock, Seat};

use super::opening;
use crate::state::link;
use crate::state::settings::Seating;

/// `[south, north]`: the games won, this one included. `None` unless both players are here.
pub fn match_score(entry: &Entry) -> Option<[u16; 2]> {
    let mut wins = entry.facts.wins_before;
    if let Some(winner) = entry.game().outcome().and_then(|outcome| outcome.winner) {
        wins[winner.index()] = wins[winner.index()].saturating_add(1);
    }
    (entry.session.seats() == [Seat::Here; 2]).then_some(wins)
}

fn again(entry: &Entry, seating: Seating) -> Entry {
    let control = entry.session.clock().map(Clock::control);
    opening::new_entry(entry.game().truncated(0), seating, control)
}

/// The same set-up against another level.
pub fn at_level(entry: &Entry, level: u8) -> Entry {
    again(entry, Seating { opponent: Opponent::Computer(level), ..link::seating_of(entry) })
}

/// The same set-up, with the other player first. Everybody stays on their side of the device.
pub fn rematch(entry: &Entry) -> Entry {
    let (facts, mut seating) = (&entry.facts, link::seating_of(entry));
    let times = entry.session.clock().map(|clock| clock.control().start);
    let has_handicap =
        !entry.game().start().is_usual_start() || times.is_some_and(|it| it[0] != it[1]);
    // Two players with no names are known only as South and North.
    let are_nameless =
        seating.opponent == Opponent::Human && facts.players.iter().any(String::is_empty);
    let (mut players, mut wins) = (facts.players.clone(), match_score(entry).unwrap_or_default());
    if !(has_handicap || are_nameless || facts.is_gentle) {
        seating.side = seating.side.opponent();
        players.reverse();
        wins.reverse();
    }
    let mut next = again(entry, seating);
    (next.facts.players, next.facts.wins_before) = (players, wins);
    next.facts.is_gentle = facts.is_gentle;
    next
}
