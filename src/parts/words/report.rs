//! What the report's figures are about.

use oware_review::{Opponent, Topic};

pub fn opponent_name(opponent: &Opponent) -> String {
    match opponent {
        Opponent::Named(name) => super::shortened(&super::isolated(name)),
        Opponent::Computer(level) => super::level_label(*level),
        Opponent::Unnamed => tr!("opponent-unnamed"),
    }
}

pub fn topic_name(topic: &Topic) -> String {
    match topic {
        Topic::Phase(phase) => tr!("report-phase", phase = phase.name()),
        Topic::Kind(kind) => tr!("report-kind", kind = kind.name()),
        Topic::Side(side) => tr!("report-side", side = *side),
        Topic::Opening(side, moves) => {
            let (first, reply) = moves.split_at(1);
            tr!("report-opening", first = first, reply = reply, side = *side)
        }
        Topic::Opponent(opponent) => opponent_name(opponent),
        Topic::Slipped => tr!("report-endings"),
        Topic::Period(..) => tr!("report-trend"),
    }
}
