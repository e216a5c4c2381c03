//! What the engine's view of every position says about a game.

use oware_protocol::{Analysis, Chances};
use oware_rules::{Game, Outcome, Side};
use oware_tactics::{Explanation, Judgement, chances_lost, explain_mistake, judge};

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The move's place in the game, from 0.
    pub ply: usize,
    pub judgement: Judgement,
    pub lost: u16,
    pub explanation: Explanation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// South's expected score in thousandths, in each position.
    pub curve: Vec<u16>,
    pub findings: Vec<Finding>,
    /// The `ply` of the costliest slip by a player who did not win.
    pub turning_point: Option<usize>,
}

impl Finding {
    pub fn side(&self) -> Side {
        self.explanation.pit.side()
    }
}

fn decided(outcome: Outcome) -> Chances {
    outcome.winner.map_or(Chances::DRAWN, |side| {
        if side == Side::South { Chances::WON } else { Chances::LOST }
    })
}

/// The chances from South's side: the engine's, or the result once there is nothing to analyse.
pub fn souths_chances(game: &Game, analysis: &Analysis) -> Option<Chances> {
    let for_south = |chances: Chances| {
        if game.position().turn() == Side::South { chances } else { chances.reversed() }
    };
    analysis
        .lines
        .first()
        .map(|line| for_south(line.chances))
        .or_else(|| game.outcome().map(decided))
}

impl Review {
    /// `analyses` has an entry for each of the game's positions.
    pub fn of(game: &Game, analyses: &[Analysis]) -> Review {
        let (mut curve, mut findings) = (Vec::new(), Vec::new());
        let mut so_far = game.truncated(0);
        for (ply, analysis) in analyses.iter().enumerate() {
            curve.push(souths_chances(&so_far, analysis).unwrap_or(Chances::DRAWN).expectation());
            let Some(&pit) = game.moves().get(ply) else { break };
            let played = analysis.lines.iter().find(|line| line.moves[0] == pit);
            findings.extend(played.and_then(|played| {
                let best = &analysis.lines[0];
                let (judgement, lost) = (judge(played, best)?, chances_lost(played, best));
                Some(Finding {
                    ply,
                    judgement,
                    lost,
                    explanation: explain_mistake(&so_far, played, best)?,
                })
            }));
            let _ = so_far.play(pit);
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let slips = findings.iter().filter(|finding| Some(finding.side()) != winner);
        let turning_point = slips.max_by_key(|finding| finding.lost).map(|finding| finding.ply);
        Review { curve, findings, turning_point }
    }

    pub fn finding(&self, ply: usize) -> Option<&Finding> {
        self.findings
            .binary_search_by_key(&ply, |finding| finding.ply)
            .ok()
            .map(|index| &self.findings[index])
    }

    pub fn count(&self, side: Side, judgement: Judgement) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.side() == side && finding.judgement == judgement)
            .count()
    }
}

#[cfg(test)]
mod tests {
    use oware_protocol::Line;
    use oware_rules::{Pit, Stop};

    use super::*;

    fn analysis(lines: &[(char, u16)]) -> Analysis {
        let line = |&(letter, win): &(char, u16)| Line {
            moves: vec![Pit::from_letter(letter).unwrap()],
            chances: Chances { win, draw: 0, loss: 1000 - win },
            proven: false,
        };
        Analysis { depth: 1, lines: lines.iter().map(line).collect() }
    }

    #[test]
    fn the_curve_is_souths_and_the_turning_point_is_the_losers_worst_slip() {
        let mut game = Game::default().followed_by("FfC").unwrap();
        game.stop(Stop::Resignation(Side::North)).unwrap();
        let lines: [&[(char, u16)]; 4] =
            [&[('A', 600), ('F', 100)], &[('a', 900), ('f', 700)], &[('C', 300)], &[('a', 650)]];
        let review = Review::of(&game, &lines.map(analysis));
        assert_eq!(review.curve, [600, 100, 300, 350]);
        assert_eq!(review.count(Side::South, Judgement::Blunder), 1);
        assert_eq!(review.finding(1).map(|finding| finding.judgement), Some(Judgement::Mistake));
        assert_eq!((review.findings.len(), review.turning_point), (2, Some(1)));
    }
}
