//! Why a move is good or bad, in a sentence or two.

use oware_rules::{Outcome, Pit, PitSet};
use oware_tactics::{Capture, Explanation, Reason, Shape};

use super::side_name;
use crate::state::language::{Arg, message};

/// Speaks of South and North, so that it suits a review of either player.
pub fn sentence(explanation: &Explanation) -> String {
    let Explanation { mover, pit, best, reason, ref line, marks } = *explanation;
    let mut args: Vec<(&str, Arg)> = vec![
        ("pit", pit.into()),
        ("best", best.into()),
        ("mover", side_name(mover).into()),
        ("opponent", side_name(mover.opponent()).into()),
        ("pits", listed(marks).into()),
    ];
    let mut set = |name, value: Arg| args.push((name, value));
    let (mut leading_moves, mut sentences) = (line.len(), Vec::new());
    match reason {
        Reason::CaptureMissed(capture)
        | Reason::CaptureAllowed(capture)
        | Reason::Captures(capture) => {
            let Capture { index, origin, seeds, shape, net } = capture;
            leading_moves = index;
            set("origin", origin.into());
            set("seeds", counted(seeds).into());
            set("shape", ["pit", "chain", "kroo", "fours"][shape as usize].into());
            let is_opponents = matches!(reason, Reason::CaptureAllowed(_));
            if net != seeds {
                sentences.push(tr!(
                    "explain-net",
                    side = side_name(if is_opponents { mover.opponent() } else { mover }),
                    net = counted(net)
                ));
            }
        }
        Reason::Defends { threat, seeds } | Reason::Threatens { threat, seeds } => {
            set("origin", threat.into());
            set("seeds", counted(seeds).into());
        }
        Reason::FoursGiven { seeds } => set("seeds", counted(seeds).into()),
        Reason::MovesRunOut | Reason::ForcedToFeed => leading_moves -= 1,
        Reason::GivesSeeds { seeds, best_seeds } => {
            set("seeds", counted(seeds).into());
            set("fewer", best_seeds.into());
        }
        Reason::EndsBadly(outcome) | Reason::FinishMissed(outcome) | Reason::Finishes(outcome) => {
            let Outcome { ending, score: [south, north], winner } = outcome;
            set("ending", ending.name().into());
            set("result", if winner.is_some() { "loss" } else { "draw" }.into());
            set("score", format!("{}–{}", south.max(north), south.min(north)).into());
            set("length", line.len().into());
        }
        Reason::WinThrownAway { lost: true, .. } => set("result", "loss".into()),
        Reason::WinThrownAway { proven, .. } => {
            set("result", if proven { "draw" } else { "unknown" }.into())
        }
        Reason::Unclear { played, best } => {
            set("after", played.into());
            set("before", best.into());
        }
        Reason::Preferred { percent } => set("percent", percent.into()),
        Reason::SlamCancelled
        | Reason::DrawThrownAway
        | Reason::ProvenLoss
        | Reason::OnlyMove { .. }
        | Reason::OnlySafeMove
        | Reason::KeepsSeeds
        | Reason::ProvenWin { .. }
        | Reason::ProvenDraw { .. } => {}
    }
    let moves: Vec<String> = line.iter().take(leading_moves).map(Pit::to_string).collect();
    set("moves", moves.join("\u{a0}").into());
    sentences.insert(0, message(message_id(reason), &args));
    if pit != best && line.first() == Some(&pit) && !matches!(reason, Reason::GivesSeeds { .. }) {
        sentences.push(tr!("explain-better", best = best));
    }
    sentences.join(" ")
}

fn message_id(reason: Reason) -> &'static str {
    match reason {
        Reason::CaptureMissed(Capture { shape: Shape::Fours, .. }) => "explain-fours-missed",
        Reason::CaptureAllowed(Capture { shape: Shape::Fours, .. }) => "explain-fours-allowed",
        Reason::Captures(Capture { shape: Shape::Fours, .. }) => "explain-fours-taken",
        Reason::FoursGiven { .. } => "explain-fours-given",
        Reason::CaptureMissed(Capture { index: 0, shape: Shape::Kroo, .. }) => {
            "explain-missed-kroo"
        }
        Reason::CaptureMissed(Capture { index: 0, .. }) => "explain-missed",
        Reason::CaptureMissed(_) => "explain-missed-later",
        Reason::CaptureAllowed(Capture { index: 1, .. }) => "explain-allowed",
        Reason::CaptureAllowed(_) => "explain-allowed-later",
        Reason::SlamCancelled => "explain-slam",
        Reason::MovesRunOut => "explain-moves-run-out",
        Reason::ForcedToFeed => "explain-forced-to-feed",
        Reason::GivesSeeds { .. } => "explain-gives",
        Reason::EndsBadly(_) => "explain-ends-badly",
        Reason::FinishMissed(_) => "explain-finish-missed",
        Reason::WinThrownAway { .. } => "explain-win-thrown",
        Reason::DrawThrownAway => "explain-draw-thrown",
        Reason::ProvenLoss => "explain-proven-loss",
        Reason::Unclear { .. } => "explain-unclear",
        Reason::OnlyMove { feeds: true } => "explain-only-feed",
        Reason::OnlyMove { feeds: false } => "explain-only-move",
        Reason::Finishes(_) => "explain-finishes",
        Reason::Captures(Capture { index: 0, .. }) => "explain-captures",
        Reason::Captures(_) => "explain-captures-later",
        Reason::Defends { .. } => "explain-defends",
        Reason::OnlySafeMove => "explain-only-safe",
        Reason::Threatens { .. } => "explain-threatens",
        Reason::KeepsSeeds => "explain-keeps-seeds",
        Reason::ProvenWin { only: true } => "explain-only-win",
        Reason::ProvenWin { only: false } => "explain-proven-win",
        Reason::ProvenDraw { only: true } => "explain-only-draw",
        Reason::ProvenDraw { only: false } => "explain-proven-draw",
        Reason::Preferred { .. } => "explain-preferred",
    }
}

pub(super) fn counted(seeds: u8) -> String {
    tr!("explain-seeds", count = seeds)
}

/// `a, b and c`.
pub(super) fn listed(pits: PitSet) -> String {
    match pits.collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        [only] => only.to_string(),
        [first @ .., last] => {
            let first: Vec<String> = first.iter().map(Pit::to_string).collect();
            tr!("explain-and", first = first.join(", "), last = *last)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use oware_rules::{Ending, Side};

    use super::*;
    use crate::state::language::in_every_language;

    fn told(reason: Reason) -> String {
        let pits = |letters: &'static str| letters.chars().filter_map(Pit::from_letter);
        let line: Vec<Pit> = pits("CaDf").collect();
        let best = Pit::new(Side::South, 4);
        sentence(&Explanation {
            mover: Side::South,
            pit: line[0],
            best,
            reason,
            line,
            marks: pits("ABC").collect(),
        })
    }

    fn capture(index: usize, shape: Shape) -> Capture {
        Capture { index, origin: Pit::new(Side::North, 5), seeds: 7, shape, net: 5 }
    }

    #[test]
    fn a_sentence_gives_the_moves_the_capture_and_the_better_move() {
        in_every_language(|language| {
            let expected = match language {
                "en" => {
                    "C runs into trouble: after C a D, North plays f and captures 7 seeds from A, B and C. With every capture counted, North gains 5 seeds. E was better."
                }
                "fr" => {
                    "C tourne mal : après C a D, Nord joue f et récolte 7 graines en A, B et C. Au total, Nord y gagne 5 graines. Il valait mieux jouer E."
                }
                _ => return,
            };
            let told = told(Reason::CaptureAllowed(capture(3, Shape::Chain)));
            assert_eq!(told.replace('\u{a0}', " "), expected);
        });
    }

    #[test]
    fn every_reason_has_words_of_its_own() {
        use Reason::*;
        let (threat, seeds) = (Pit::new(Side::North, 0), 3);
        let end = |ending, winner| Outcome { ending, score: [20, 25], winner };
        let won = end(Ending::Majority, Some(Side::North));
        let mut reasons = vec![
            SlamCancelled,
            MovesRunOut,
            ForcedToFeed,
            DrawThrownAway,
            ProvenLoss,
            OnlySafeMove,
            KeepsSeeds,
            EndsBadly(won),
            EndsBadly(end(Ending::Repetition, None)),
            FinishMissed(won),
            Finishes(won),
            Defends { threat, seeds },
            Threatens { threat, seeds },
            Unclear { played: 1, best: 2 },
            Preferred { percent: 50 },
            WinThrownAway { proven: true, lost: true },
            CaptureAllowed(capture(1, Shape::Chain)),
        ];
        for yes in [false, true] {
            let shape = if yes { Shape::Kroo } else { Shape::Pit };
            reasons.extend([
                OnlyMove { feeds: yes },
                ProvenWin { only: yes },
                ProvenDraw { only: yes },
            ]);
            reasons.push(WinThrownAway { proven: yes, lost: false });
            reasons.push(GivesSeeds { seeds, best_seeds: yes.into() });
            for index in [0, 2] {
                reasons
                    .extend([CaptureMissed, Captures].map(|reason| reason(capture(index, shape))));
                reasons.push(CaptureAllowed(capture(index + 1, shape)));
            }
        }
        in_every_language(|_| {
            let sentences: HashSet<_> = reasons.iter().copied().map(told).collect();
            assert_eq!(sentences.len(), reasons.len());
        });
    }
}
