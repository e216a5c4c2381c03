//! Moves as they are numbered in a record.

use oware_rules::{Pit, Position, Side};
use oware_tactics::Judgement;

use crate::parts::words;

/// The number of the pair that holds a game's move `ply`.
fn pair_number(pit: Pit, ply: usize) -> usize {
    // North's first move may open the game: it then has pair 1 to itself.
    if pit.side() == Side::South { ply.div_ceil(2) + 1 } else { ply / 2 + 1 }
}

/// `12. C+2`, or `12… c` for North.
pub fn numbered(before: &Position, pit: Pit, ply: usize) -> String {
    let dots = if pit.side() == Side::South { "." } else { "…" };
    format!("{}{dots}\u{a0}{}", pair_number(pit, ply), words::move_notation(before, pit))
}

/// Each move of a line from move `ply`, up to any that is illegal. North's are numbered only to open it.
pub fn line(mut position: Position, ply: usize, moves: &[Pit]) -> Vec<String> {
    let label = |(index, &pit): (usize, &Pit)| {
        let after = position.play(pit).ok()?;
        let before = std::mem::replace(&mut position, after);
        let bare = index > 0 && pit.side() == Side::North;
        Some(if bare {
            words::move_notation(&before, pit)
        } else {
            numbered(&before, pit, ply + index)
        })
    };
    moves.iter().enumerate().map_while(label).collect()
}

pub const fn glyph(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Inaccuracy => "?!",
        Judgement::Mistake => "?",
        Judgement::Blunder => "??",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_numbered_whoever_starts() {
        let label = |start, moves: &str| {
            line(start, 0, &moves.chars().filter_map(Pit::from_letter).collect::<Vec<_>>())
                .join(" ")
                .replace('\u{a0}', "")
        };
        assert_eq!(label(Position::START, "FfCbB"), "1.F f 2.C b 3.B");
        assert_eq!(label(Position::START.passed(), "aAbb"), "1…a 2.A b");
    }
}
