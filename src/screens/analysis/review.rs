//! What the engine's view of every position says about a game.

use oware_library::{Entry, StoredReview};
use oware_protocol::{Analysis, Chances, Line};
use oware_record::GameTree;
use oware_rules::{Game, Outcome, Pit, Side, letters};
use oware_tactics::{
    Explanation, Judgement, Reason, accuracy, chances_lost, explain_mistake, judge,
};

use super::notation;

/// Enough to show why a move was better. Lines are cut to it before they are judged or stored.
const LONGEST_LINE: usize = 16;
/// The moves of a better line that are written into the game, unless its reason needs more.
const MOVES_WRITTEN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The move's place in the game, from 0.
    pub ply: usize,
    pub judgement: Judgement,
    pub explanation: Explanation,
}

impl Finding {
    pub fn side(&self) -> Side {
        self.explanation.pit.side()
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Verdict {
    /// The best line, then the played move's if that is another. Empty once the game is over.
    lines: Vec<Line>,
    /// South's expected score, in thousandths.
    south: u16,
    /// What the played move gave up, unless it was forced.
    lost: Option<u16>,
    finding: Option<Finding>,
}

/// It fills as the engine answers, in any order.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    moves: Vec<Pit>,
    /// One for each position.
    verdicts: Vec<Option<Verdict>>,
}

/// A line as it is stored: its moves, thousandths won and drawn, and whether it is proven.
type StoredLine = (String, u16, u16, bool);

/// The chances from South's side, and whether they are certain.
pub fn souths_chances(game: &Game, lines: &[Line]) -> Option<(Chances, bool)> {
    let decided = |outcome: Outcome| match outcome.winner {
        Some(Side::South) => (Chances::WON, true),
        Some(Side::North) => (Chances::LOST, true),
        None => (Chances::DRAWN, true),
    };
    let estimated = |line: &Line| match game.position().turn() {
        Side::South => (line.chances, line.proven),
        Side::North => (line.chances.reversed(), line.proven),
    };
    game.outcome().map(decided).or(lines.first().map(estimated))
}

impl Review {
    pub fn new(game: &Game) -> Review {
        Review { moves: game.moves().to_vec(), verdicts: vec![None; game.positions().len()] }
    }

    pub fn is_of(&self, game: &Game) -> bool {
        self.moves == game.moves()
    }

    /// Takes the engine's answer for `before`, which is the game cut short.
    pub fn add(&mut self, before: &Game, Analysis { mut lines, .. }: Analysis) {
        let ply = before.moves().len();
        lines.iter_mut().for_each(|line| line.moves.truncate(LONGEST_LINE));
        let played = lines.iter().find(|line| line.moves.first() == self.moves.get(ply));
        let pair = played.zip(lines.first()).filter(|_| before.legal_moves().len() > 1);
        let finding = pair.and_then(|(played, best)| {
            let judgement = judge(played, best)?;
            Some(Finding { ply, judgement, explanation: explain_mistake(before, played, best)? })
        });
        let lost = pair.map(|(played, best)| chances_lost(played, best));
        let south = souths_chances(before, &lines).map_or(500, |(it, _)| it.expectation());
        self.verdicts[ply] = Some(Verdict { lines, south, lost, finding });
    }

    /// The positions judged so far, and all there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts.iter().flatten().count(), self.verdicts.len())
    }

    pub fn is_done(&self) -> bool {
        self.verdicts.iter().all(Option::is_some)
    }

    /// South's expected score in each position, up to the first that is not judged yet.
    pub fn curve(&self) -> Vec<u16> {
        self.verdicts.iter().map_while(|verdict| Some(verdict.as_ref()?.south)).collect()
    }

    pub fn finding(&self, ply: usize) -> Option<&Finding> {
        self.verdicts.get(ply)?.as_ref()?.finding.as_ref()
    }

    pub fn findings(&self) -> impl DoubleEndedIterator<Item = &Finding> {
        self.verdicts.iter().flatten().filter_map(|verdict| verdict.finding.as_ref())
    }

    /// The findings that are worth practising: not the inaccuracies.
    pub fn mistakes(&self, side: Side) -> impl Iterator<Item = &Finding> {
        self.findings().filter(move |it| it.side() == side && it.judgement >= Judgement::Mistake)
    }

    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let own = self.moves.iter().zip(&self.verdicts).filter(|(pit, _)| pit.side() == side);
        accuracy(own.filter_map(|(_, verdict)| verdict.as_ref()?.lost))
    }

    /// The `ply` of the first mistake that changed who stood better, or else of the costliest slip.
    pub fn turning_point(&self) -> Option<usize> {
        let slips = || self.verdicts.iter().flatten().filter(|verdict| verdict.finding.is_some());
        let turns = |verdict: &&Verdict| {
            let (best, lost) = (verdict.lines[0].chances.expectation(), verdict.lost.unwrap_or(0));
            lost >= Judgement::Mistake.threshold() && standing(best) != standing(best - lost)
        };
        let verdict = slips().find(turns).or(slips().max_by_key(|verdict| verdict.lost))?;
        Some(verdict.finding.as_ref()?.ply)
    }

    /// Gives each flagged move its mark, the better line and any reason. Doing it again adds nothing.
    pub fn write_into(&self, tree: &mut GameTree, reason: impl Fn(&Explanation) -> String) {
        for verdict in self.verdicts.iter().flatten() {
            let Some(Finding { ply, judgement, explanation }) = &verdict.finding else { continue };
            let (before, after) = (tree.main_line()[*ply], tree.main_line()[ply + 1]);
            let (notes, reason) = (tree.notes_mut(after), reason(explanation));
            notes.glyph.get_or_insert(notation::glyph(*judgement));
            let has_reason = !matches!(explanation.reason, Reason::Unclear { .. });
            if has_reason && !notes.comment.contains(&reason) {
                notes.comment = format!("{}\n{reason}", notes.comment).trim().to_owned();
            }
            let best = &verdict.lines[0].moves;
            let shown = Some(&explanation.line).filter(|line| line.first() == best.first());
            let line = shown
                .filter(|line| line.len() > 1)
                .map_or(&best[..best.len().min(MOVES_WRITTEN)], |line| line);
            line.iter().try_fold(before, |node, &pit| tree.add(node, pit).ok());
        }
    }

    pub fn stored(&self) -> StoredReview {
        let line = |it: &Line| (letters(&it.moves), it.chances.win, it.chances.draw, it.proven);
        let lines = |verdict: &Verdict| verdict.lines.iter().map(line).collect();
        let verdicts: Vec<Vec<StoredLine>> = self.verdicts.iter().flatten().map(lines).collect();
        let verdicts = serde_json::to_string(&verdicts).unwrap_or_default();
        StoredReview { moves: letters(&self.moves), verdicts, digest: String::new() }
    }

    /// The review stored with `entry`, if it has a sound one.
    pub fn of(entry: &Entry) -> Option<Review> {
        let game = entry.game();
        let stored = entry.review.as_ref().filter(|stored| stored.is_of(game))?;
        let verdicts: Vec<Vec<StoredLine>> = serde_json::from_str(&stored.verdicts).ok()?;
        let (mut review, mut before) = (Review::new(game), game.truncated(0));
        for (ply, lines) in verdicts.into_iter().enumerate() {
            let line = |(letters, win, draw, proven): StoredLine| {
                let moves: Vec<Pit> = letters.chars().map_while(Pit::from_letter).collect();
                moves.iter().try_fold(before.position(), |at, &pit| at.play(pit).ok())?;
                let chances =
                    Chances { win, draw, loss: 1000_u16.checked_sub(win)?.checked_sub(draw)? };
                (!moves.is_empty()).then_some(Line { moves, chances, proven, count: None })
            };
            let lines = lines.into_iter().map(line).collect::<Option<_>>()?;
            review.add(&before, Analysis { depth: 0, lines });
            let Some(&pit) = game.moves().get(ply) else { break };
            before.play(pit).ok()?;
        }
        review.is_done().then_some(review)
    }
}

/// Worse, level or better, by a side's expected score.
fn standing(expectation: u16) -> u8 {
    u8::from(expectation >= 300) + u8::from(expectation > 700)
}

#[cfg(test)]
mod tests {
    use oware_library::Origin;
    use oware_record::Document;
    use oware_rules::{EndingRule, Position, Tradition};

    use super::*;

    /// Each position's lines, as their moves and thousandths won. They are added last first.
    fn reviewed(game: &Game, positions: &[&[(&str, u16)]]) -> Review {
        let line = |&(letters, win): &(&str, u16)| Line {
            moves: letters.chars().filter_map(Pit::from_letter).collect(),
            chances: Chances { win, draw: 0, loss: 1000 - win },
            proven: false,
            count: None,
        };
        let mut review = Review::new(game);
        for (ply, lines) in positions.iter().enumerate().rev() {
            assert!(!review.is_done());
            review.add(
                &game.truncated(ply),
                Analysis { depth: 1, lines: lines.iter().map(line).collect() },
            );
        }
        review
    }

    fn example() -> (Entry, Review) {
        let game = Game::default().followed_by("FfCb").unwrap();
        let positions: [&[(&str, u16)]; 5] = [
            &[("Ab", 900), ("F", 720)],
            &[("f", 280)],
            &[("B", 720), ("C", 500)],
            &[("a", 500), ("b", 50)],
            &[("A", 950)],
        ];
        let review = reviewed(&game, &positions);
        (Entry::new("a".into(), Origin::Study, GameTree::new(game), 0), review)
    }

    #[test]
    fn the_turning_point_is_the_first_mistake_that_changes_who_stands_better() {
        let (_, review) = example();
        assert_eq!(review.curve(), [900, 720, 720, 500, 950]);
        assert_eq!(review.findings().map(|it| it.ply).collect::<Vec<_>>(), [0, 2, 3]);
        assert_eq!(review.turning_point(), Some(2));
        assert_eq!(review.accuracy(Side::North), accuracy([0, 450]));
    }

    #[test]
    fn a_side_that_moves_twice_running_keeps_its_own_chances() {
        let start: Position = "0-0-4-0-0-2-1-1-0-0-0-0-20-20-S".parse().unwrap();
        let game = Game::replay(start.under(Tradition::Ouril), EndingRule::Standard, "FC").unwrap();
        let review = reviewed(&game, &[&[("F", 900)], &[("C", 900)], &[("a", 100)]]);
        assert_eq!((review.curve(), review.accuracy(Side::North)), (vec![900; 3], None));
    }

    #[test]
    fn it_comes_back_from_storage_unless_it_is_damaged() {
        let (mut entry, review) = example();
        entry.review = Some(review.stored());
        assert_eq!(Review::of(&entry).as_ref(), Some(&review));
        for (sound, damaged) in
            [("900", "9000"), ("Ab", "AA"), ("Ab", ""), (",[[\"A\",950,0,false]]", "")]
        {
            let verdicts = review.stored().verdicts.replace(sound, damaged);
            entry.review = Some(StoredReview { verdicts, ..review.stored() });
            assert_eq!(Review::of(&entry), None, "{damaged}");
        }
    }

    #[test]
    fn writing_it_in_keeps_the_players_notes_and_can_be_repeated() {
        let start = "1-0-0-0-0-4-1-3-1-2-0-0-18-18-S".parse().unwrap();
        let game = Game::replay(start, EndingRule::Standard, "A").unwrap();
        let review = reviewed(&game, &[&[("F", 900), ("A", 400)], &[("a", 600)]]);
        let mut tree = GameTree::new(game);
        tree.notes_mut(tree.end()).comment = "Mine".into();
        for _ in 0..2 {
            review.write_into(&mut tree, |why| format!("Try {}.", why.best));
        }
        let text = Document::new(Vec::new(), tree).to_ogn();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(text.ends_with("1. A?? {Mine Try F.} (1. F+5) *"), "{text}");
    }
}
