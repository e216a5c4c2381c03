//! Captures that are on the board now.

use oware_rules::{Pit, PitSet, Position, Side, Trace};

/// A capture that one move would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The pit that attacks.
    pub origin: Pit,
    /// The pit where its last seed lands.
    pub landing: Pit,
    /// The pits that it would take.
    pub pits: PitSet,
    pub seeds: u8,
}

impl From<&Trace> for Threat {
    fn from(trace: &Trace) -> Threat {
        let (origin, landing) = (trace.origin, trace.landing());
        Threat { origin, landing, pits: taken(trace), seeds: trace.captured() }
    }
}

/// What the opponent of `side` could capture with one move, were it the opponent's turn. The
/// biggest capture comes first.
pub fn threats(position: &Position, side: Side) -> Vec<Threat> {
    let position = if position.turn() == side { position.passed() } else { *position };
    let mut threats = Vec::new();
    for mut threat in captures(&position) {
        // At Nam-Nam a player also takes fours in their own pits, which threatens nothing.
        threat.pits = threat.pits.filter(|&pit| position.owner(pit) == side).collect();
        if threat.pits.is_empty() {
            continue;
        }
        threats.insert(threats.partition_point(|it: &Threat| it.seeds >= threat.seeds), threat);
    }
    threats
}

/// The pits of `side` that are under any of the [`threats`].
pub(crate) fn exposed_pits(position: &Position, side: Side) -> PitSet {
    threats(position, side).iter().flat_map(|threat| threat.pits).collect()
}

/// Every capture that the side to move can make.
pub(crate) fn captures(position: &Position) -> impl Iterator<Item = Threat> {
    let traces = position.legal_moves().filter_map(|pit| position.trace(pit).ok());
    traces.map(|trace| Threat::from(&trace)).filter(|capture| capture.seeds > 0)
}

pub(crate) fn taken(trace: &Trace) -> PitSet {
    trace.captures().iter().map(|&(pit, _)| pit).collect()
}

/// The capture that gains the mover most once the recaptures are over, and that gain.
pub(crate) fn best_capture(position: &Position) -> Option<(Pit, u8)> {
    let mut best = None;
    for pit in position.legal_moves() {
        if position.after(pit).store(position.turn()) > position.store(position.turn()) {
            let net = u8::try_from(exchange(position, pit)).unwrap_or(0);
            if net > best.map_or(0, |(_, net)| net) {
                best = Some((pit, net));
            }
        }
    }
    best
}

/// What a legal move wins, or loses if negative, once the captures that follow it are over.
pub(crate) fn exchange(position: &Position, pit: Pit) -> i32 {
    let after = position.after(pit);
    let gain = |side| i32::from(after.store(side) - position.store(side));
    let seeds = gain(position.turn()) - gain(position.turn().opponent());
    let next = best_capture(&after).map_or(0, |(_, net)| i32::from(net));
    if after.turn() == position.turn() { seeds + next } else { seeds - next }
}

/// The seeds that a move leaves in the other row, before any capture.
pub(crate) fn given(trace: &Trace) -> u8 {
    trace.drops().iter().filter(|pit| pit.side() != trace.origin.side()).count() as u8
}

/// Whether the mover has a pit whose seeds would all stay in their own row.
pub(crate) fn has_waiting_move(position: &Position) -> bool {
    let stays_home = |pit: &Pit| (1..6 - pit.column()).contains(&position.seeds(*pit).into());
    position.turn().pits().filter(stays_home).any(|pit| position.forbids(pit).is_none())
}
