//! What the engine has to say on a person's turn: hints, the coach's warnings, and whether to stop.

use leptos::prelude::*;
use oware_protocol::{Analysis, Chances};
use oware_rules::{Game, Pit, Stop};
use oware_tactics::{Explanation, Judgement, explain_best, explain_mistake, judge};

use super::state::{Play, Remark};
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{keep, memo_flag, watch};
use crate::parts::words;
use crate::state::engine;

/// Enough for sound advice, and a fraction of a second on a slow phone.
const OUTLOOK_NODES: u32 = 250_000;
/// In thousandths of a game: less than this to play for is nothing.
const NOTHING_TO_GAIN: u16 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Hint,
    /// Play this, unless the coach objects.
    Move(Pit),
    EndAndCount,
}

#[derive(Clone, PartialEq)]
pub enum Advice {
    Hint(Explanation),
    Blunder(Explanation),
    PlaysOn,
}

impl Advice {
    pub fn warns_of(&self, pit: Pit) -> bool {
        matches!(self, Advice::Blunder(warned) if warned.pit == pit)
    }

    pub fn text(&self) -> String {
        match self {
            Advice::Hint(why) => words::sentence(why),
            Advice::Blunder(why) => tr!("play-coach-warning", reason = words::sentence(why)),
            Advice::PlaysOn => tr!("play-count-declined"),
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let (why, kind) = match self {
            Advice::Hint(why) => (why, MarkKind::Hint),
            Advice::Blunder(why) => (why, MarkKind::Danger),
            Advice::PlaysOn => return Vec::new(),
        };
        let concerned =
            why.marks.filter(|&pit| pit != why.pit).map(|pit| Mark::new(pit, MarkKind::Focus));
        concerned.chain([Mark::new(why.pit, kind)]).collect()
    }
}

pub fn win_is_proven(analysis: &Analysis) -> bool {
    analysis.lines.first().is_some_and(|line| line.proven && line.chances == Chances::WON)
}

/// Whether the side not to move would gain nothing by playing on rather than counting now.
fn opponent_agrees(game: &Game, analysis: &Analysis) -> bool {
    let position = game.position();
    let by_counting = match Stop::Agreement.outcome(&position).winner {
        Some(side) if side == position.turn() => Chances::LOST,
        Some(_) => Chances::WON,
        None => Chances::DRAWN,
    };
    let by_playing = analysis.lines.first().map_or(by_counting, |line| line.chances.reversed());
    by_playing.expectation() < by_counting.expectation() + NOTHING_TO_GAIN
}

pub fn consult_engine(play: Play) {
    let wanted = memo_flag(move || {
        let saved = play.saved.read();
        play.wish.get().is_some()
            || (saved.level().is_some() && !saved.game.moves().is_empty())
            || play.is_coached()
    });
    watch(move || {
        if wanted.get() && play.awaits_person() && play.outlook.read_untracked().is_none() {
            let game = &play.saved.read().game;
            keep(engine::analyse(game, OUTLOOK_NODES, false, move |analysis| {
                play.outlook.set(Some(analysis))
            }));
        }
    });
    watch(move || match (play.wish.get(), play.outlook.get()) {
        (Some(wish), Some(analysis)) => {
            play.wish.set(None);
            untrack(|| grant(play, wish, &analysis));
        }
        (Some(Wish::Move(pit)), None) if engine::gave_up() => play.play(pit),
        _ => {}
    });
}

fn blunder(game: &Game, analysis: &Analysis, pit: Pit) -> Option<Explanation> {
    let (played, best) =
        (analysis.lines.iter().find(|line| line.moves[0] == pit)?, analysis.lines.first()?);
    judge(played, best)
        .filter(|&judgement| judgement == Judgement::Blunder)
        .and_then(|_| explain_mistake(game, played, best))
}

fn grant(play: Play, wish: Wish, analysis: &Analysis) {
    let game = play.saved.read().game.clone();
    let advice = match wish {
        Wish::Hint => explain_best(&game, analysis).map(Advice::Hint),
        Wish::Move(pit) => match blunder(&game, analysis, pit) {
            Some(why) => Some(Advice::Blunder(why)),
            None => return play.play(pit),
        },
        Wish::EndAndCount if opponent_agrees(&game, analysis) => return play.stop(Stop::Agreement),
        Wish::EndAndCount => Some(Advice::PlaysOn),
    };
    play.remark.set(advice.map(Remark::Advice));
}

#[cfg(test)]
mod tests {
    use oware_protocol::Line;
    use oware_rules::EndingRule;

    use super::*;

    #[test]
    fn the_computer_agrees_to_count_only_when_playing_on_gains_it_nothing() {
        let agrees = |fen: &str, chances| {
            let game = Game::new(fen.parse().unwrap(), EndingRule::Standard);
            let line = Line { moves: game.legal_moves().take(1).collect(), chances, proven: true };
            opponent_agrees(&game, &Analysis { depth: 1, lines: vec![line] })
        };
        let (level, player_ahead, player_behind) = (
            "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S",
            "2-0-0-0-0-0-1-0-0-0-0-0-23-22-S",
            "1-0-0-0-0-0-2-0-0-0-0-0-22-23-S",
        );
        assert!(
            agrees(level, Chances::DRAWN)
                && agrees(level, Chances::WON)
                && !agrees(level, Chances::LOST)
        );
        assert!(agrees(player_ahead, Chances::WON) && !agrees(player_ahead, Chances::DRAWN));
        assert!(agrees(player_behind, Chances::LOST));
    }
}
