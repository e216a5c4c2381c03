//! What the engine's view of every position says about a game.

use oware_library::{Entry, StoredReview};
use oware_protocol::{Analysis, Chances, Line};
use oware_record::{GameTree, Glyph};
use oware_rules::{Game, Outcome, Pit, SEEDS, Side, letters};
use oware_tactics::{
    Explanation, Judgement, Reason, accuracy, chances_lost, explain_mistake, judge,
};
use serde::{Deserialize, Serialize};

use crate::{Digest, Kind, Phase, Proof};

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
    pub phase: Phase,
    /// In the ending, a proven win was to be had, and the move was not one.
    pub lets_win_go: bool,
}

impl Finding {
    pub fn side(&self) -> Side {
        self.explanation.mover
    }
}

pub const fn glyph(judgement: Judgement) -> Glyph {
    match judgement {
        Judgement::Inaccuracy => Glyph::Dubious,
        Judgement::Mistake => Glyph::Mistake,
        Judgement::Blunder => Glyph::Blunder,
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Verdict {
    mover: Side,
    phase: Phase,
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

/// A line as it is stored: its moves, thousandths won and drawn, whether it is proven, and its count.
#[derive(Serialize, Deserialize)]
struct StoredLine(
    String,
    u16,
    u16,
    bool,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<u8>,
);

fn is_won(line: &Line) -> bool {
    line.proven && line.chances == Chances::WON
}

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
        let (mover, phase) = (before.position().turn(), Phase::of(&before.position()));
        let finding = pair.and_then(|(played, best)| {
            let judgement = judge(played, best)?;
            let explanation = explain_mistake(before, played, best)?;
            let lets_win_go = phase == Phase::Ending && is_won(best);
            Some(Finding { ply, judgement, explanation, phase, lets_win_go })
        });
        let lost = pair.map(|(played, best)| chances_lost(played, best));
        let south = souths_chances(before, &lines).map_or(500, |(it, _)| it.expectation());
        self.verdicts[ply] = Some(Verdict { mover, phase, lines, south, lost, finding });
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
        accuracy(self.turns(side).filter_map(|verdict| verdict.lost))
    }

    fn turns(&self, side: Side) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().flatten().filter(move |verdict| verdict.mover == side)
    }

    fn digest(&self, side: Side) -> Digest {
        let mut digest = Digest { accuracy: self.accuracy(side), ..Digest::default() };
        for verdict in self.turns(side) {
            let is_ending = verdict.phase == Phase::Ending;
            digest.had_won_ending |= is_ending && verdict.lines.first().is_some_and(is_won);
            let Some(lost) = verdict.lost.map(u32::from) else { continue };
            let in_phase = digest.by_phase[verdict.phase as usize].get_or_insert(0);
            if let Some(finding) = &verdict.finding {
                *in_phase += lost;
                digest.by_kind[Kind::of(&finding.explanation.reason) as usize] += lost;
                digest.let_win_go |= finding.lets_win_go;
            }
        }
        digest
    }

    /// What is certain of the position after `ply` moves. A review looks at two moves at most, which
    /// can prove a win, but a draw or a loss only where the position is solved.
    pub fn proof(&self, ply: usize) -> Option<Proof> {
        let Verdict { mover, lines, .. } = self.verdicts.get(ply)?.as_ref()?;
        Proof::of(*mover, lines).filter(|it| it.score.is_some() || it.winner == Some(*mover))
    }

    /// The `ply` of the first mistake that changed who stood better, or else of the costliest slip.
    /// With `own`, only that side's moves count, unless it made no slip.
    pub fn turning_point(&self, own: Option<Side>) -> Option<usize> {
        let own = own.filter(|&own| self.findings().any(|it| it.side() == own));
        let is_slip = |it: &&Verdict| it.finding.is_some() && own.is_none_or(|own| own == it.mover);
        let slips = || self.verdicts.iter().flatten().filter(is_slip);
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
            let Some(Finding { ply, judgement, explanation, .. }) = &verdict.finding else {
                continue;
            };
            let (before, after) = (tree.main_line()[*ply], tree.main_line()[ply + 1]);
            let (notes, reason) = (tree.notes_mut(after), reason(explanation));
            notes.glyph.get_or_insert(glyph(*judgement));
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
        let line = |it: &Line| {
            StoredLine(letters(&it.moves), it.chances.win, it.chances.draw, it.proven, it.count)
        };
        let lines = |verdict: &Verdict| verdict.lines.iter().map(line).collect();
        let verdicts: Vec<Vec<StoredLine>> = self.verdicts.iter().flatten().map(lines).collect();
        let verdicts = serde_json::to_string(&verdicts).unwrap_or_default();
        let digest = Digest::write(Side::BOTH.map(|side| self.digest(side)));
        StoredReview { moves: letters(&self.moves), verdicts, digest }
    }

    /// The review stored with `entry`, if it has a sound one.
    pub fn of(entry: &Entry) -> Option<Review> {
        let game = entry.game();
        let stored = entry.review.as_ref().filter(|stored| stored.is_of(game))?;
        let verdicts: Vec<Vec<StoredLine>> = serde_json::from_str(&stored.verdicts).ok()?;
        let (mut review, mut before) = (Review::new(game), game.truncated(0));
        for (ply, lines) in verdicts.into_iter().enumerate() {
            let line = |StoredLine(letters, win, draw, proven, count)| {
                let moves: Vec<Pit> = letters.chars().map_while(Pit::from_letter).collect();
                moves.iter().try_fold(before.position(), |at, &pit| at.play(pit).ok())?;
                let chances =
                    Chances { win, draw, loss: 1000_u16.checked_sub(win)?.checked_sub(draw)? };
                (!moves.is_empty() && count <= Some(SEEDS)).then_some(Line {
                    moves,
                    chances,
                    proven,
                    count,
                })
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
        assert_eq!(review.turning_point(None), Some(2));
        assert_eq!(review.turning_point(Some(Side::North)), Some(3));
        assert_eq!(review.accuracy(Side::North), accuracy([0, 450]));
    }

    #[test]
    fn its_digest_adds_up_each_sides_flagged_moves() {
        let digest = example().1.stored().digest;
        let [south, north] = Side::BOTH.map(|side| Digest::read(&digest, side).unwrap());
        assert_eq!(
            (south.by_phase, north.by_phase),
            ([Some(400), None, None], [Some(450), None, None])
        );
        assert_eq!(south.by_kind.iter().sum::<u32>(), 400);
        assert_eq!((north.accuracy, north.had_won_ending), (accuracy([0, 450]), false));
        assert_eq!(Digest::read(&digest[..digest.len() - 4], Side::North), None);
    }

    #[test]
    fn a_won_ending_that_is_let_go_is_noted_and_its_count_is_stored() {
        let start = "1-0-0-0-0-4-1-3-1-2-0-0-18-18-S".parse().unwrap();
        let game = Game::replay(start, EndingRule::Standard, "A").unwrap();
        let line = |letter, chances, count| Line {
            moves: Pit::from_letter(letter).into_iter().collect(),
            chances,
            proven: true,
            count: Some(count),
        };
        let mut review = Review::new(&game);
        let lines = vec![line('F', Chances::WON, 26), line('A', Chances::DRAWN, 24)];
        review.add(&game.truncated(0), Analysis { depth: 1, lines });
        review.add(&game, Analysis { depth: 1, lines: vec![line('a', Chances::DRAWN, 24)] });
        let digest = Digest::read(&review.stored().digest, Side::South).unwrap();
        assert!(digest.had_won_ending && digest.let_win_go);
        let mut entry = Entry::new("a".into(), Origin::Imported, GameTree::new(game), 0);
        entry.review = Some(review.stored());
        assert_eq!(Review::of(&entry).unwrap().proof(0).unwrap().score, Some([26, 22]));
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
