//! What is said to a player during a game. It is short, and never mentions their chances.

use oware_tactics::{Explanation, Hint, Idea, Reason, Shape, Threat, Tip, Topic, Weakness};

use super::explanation::{counted, listed};

/// A long line is not spelt out: play the hint's `demonstration` on the board.
pub fn hint_told(hint: &Hint) -> String {
    let (pit, pits) = (hint.pit, listed(hint.marks));
    match hint.idea {
        Idea::OnlyMove => tr!("hint-only-move", pit = pit),
        Idea::Feeds => tr!("hint-feeds", pit = pit),
        Idea::WinsNow => tr!("hint-wins-now", pit = pit),
        Idea::LeadsToWin => tr!("hint-leads-to-win", pit = pit),
        Idea::HoldsDraw => tr!("hint-holds-draw", pit = pit),
        Idea::Captures { seeds } => tr!("hint-captures", pit = pit, seeds = counted(seeds)),
        Idea::PreparesCapture { seeds } => tr!("hint-prepares", pit = pit, seeds = counted(seeds)),
        Idea::Defends { attacker } => {
            tr!("hint-defends", pit = pit, origin = attacker, pits = pits)
        }
        Idea::Threatens { attacker } => {
            tr!("hint-threatens", pit = pit, origin = attacker, pits = pits)
        }
        Idea::Waits => tr!("hint-waits", pit = pit),
        Idea::Safe => tr!("hint-safe", pit = pit),
        Idea::Sound => tr!("hint-sound", pit = pit),
    }
}

/// Why the coach questions a move. It leaves the better move for the player to find.
pub fn warning_told(why: &Explanation) -> String {
    let (pit, is_later) = (why.pit, !why.demonstration().is_empty());
    match why.reason {
        Reason::CaptureAllowed(it) if is_later => {
            tr!("coach-gives-away-later", pit = pit, seeds = counted(it.seeds))
        }
        Reason::CaptureAllowed(it) if it.shape == Shape::Fours => {
            tr!("coach-fours-allowed", pit = pit, origin = it.origin, seeds = counted(it.seeds))
        }
        Reason::FoursGiven { seeds } => tr!("coach-fours-given", pit = pit, seeds = counted(seeds)),
        Reason::CaptureAllowed(it) => {
            tr!(
                "coach-gives-away",
                pit = pit,
                origin = it.origin,
                seeds = counted(it.seeds),
                pits = listed(why.marks)
            )
        }
        Reason::CaptureMissed(it) if is_later => {
            tr!("coach-misses-later", seeds = counted(it.seeds))
        }
        Reason::CaptureMissed(_) => tr!("coach-misses", pit = pit),
        Reason::FinishMissed(_) => tr!("coach-misses-win"),
        Reason::SlamCancelled => tr!("coach-slam", pit = pit),
        Reason::MovesRunOut | Reason::ForcedToFeed | Reason::GivesSeeds { .. } => {
            tr!("coach-hands-over", pit = pit)
        }
        Reason::EndsBadly(_) => tr!("coach-ends-badly", pit = pit),
        _ => tr!("coach-stronger", pit = pit),
    }
}

pub fn threat_told(threat: &Threat) -> String {
    tr!("coach-threat", origin = threat.origin, pits = listed(threat.pits))
}

pub fn tip_told(tip: &Tip) -> String {
    let (pit, landing, seeds) =
        (tip.trace.origin, tip.trace.landing(), counted(tip.trace.captured()));
    let made = tip.trace.captures().first().map_or(0, |&(_, seeds)| seeds);
    match (tip.topic, tip.is_played) {
        (Topic::Capture, _) => tr!("tip-capture", pit = pit, made = made, landing = landing),
        (Topic::Captured, _) => tr!("tip-captured", pit = pit, made = made, landing = landing),
        (Topic::Chain, false) => tr!("tip-chain", pit = pit, seeds = seeds),
        (Topic::Chain, true) => tr!("tip-chain-played", pits = listed(tip.pits), seeds = seeds),
        (Topic::Feeding, false) => tr!("tip-feeding"),
        (Topic::Feeding, true) => tr!("tip-fed"),
        (Topic::Relay, _) => tr!("tip-relay"),
        (Topic::Four, _) => tr!("tip-four", pit = pit, landing = landing),
        (Topic::FourInPassing, _) => tr!("tip-four-in-passing", pits = listed(tip.pits)),
        (Topic::LastFour, _) => tr!("tip-last-four"),
        (Topic::Sowing, _) => tr!("tip-sowing", count = tip.trace.lifted()),
    }
}

/// To stand beside a link to the weakness's lesson.
pub fn weakness_told(weakness: Weakness) -> String {
    tr!("weakness", lesson = weakness.lesson())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use oware_rules::{EndingRule, Game, Side};

    use super::*;
    use crate::state::language::in_every_language;

    #[test]
    fn every_weakness_has_words_of_its_own_and_a_tip_gives_the_count() {
        let start = "3-5-0-2-4-1-4-1-2-5-6-5-5-5-S".parse().unwrap();
        let tip =
            oware_tactics::tip(&Game::new(start, EndingRule::Standard), Side::South, &[]).unwrap();
        in_every_language(|language| {
            let told: HashSet<String> = Weakness::ALL.iter().copied().map(weakness_told).collect();
            assert_eq!(told.len(), Weakness::ALL.len());
            assert!(
                language != "en"
                    || tip_told(&tip).starts_with("Play E! Its last seed makes 3 in c,")
            );
        });
    }
}
