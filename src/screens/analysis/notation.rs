//! Moves as they are numbered in a list.

use oware_record::Glyph;
use oware_rules::{Game, Pit, Position, Side};

use crate::parts::words;

/// The number of the last move. A pair is South's move and North's reply. Any other move, such as
/// North's first or a second move running in Ouril, starts a pair.
#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    pair: usize,
    awaits_reply: bool,
}

impl Number {
    /// After the game's first `plies` moves.
    pub fn of(game: &Game, plies: usize) -> Number {
        game.positions()[..plies].iter().fold(Number::default(), |it, from| it.after(from.turn()))
    }

    pub fn starts_pair(self, mover: Side) -> bool {
        mover == Side::South || !self.awaits_reply
    }

    pub fn after(self, mover: Side) -> Number {
        let pair = self.pair + usize::from(self.starts_pair(mover));
        Number { pair, awaits_reply: mover == Side::South }
    }

    /// What stands before the next move: `12.`, or `12…` before a reply that `stands_alone`.
    pub fn prefix(self, mover: Side, stands_alone: bool) -> String {
        let dots = if mover == Side::South { "." } else { "…" };
        match stands_alone || self.starts_pair(mover) {
            true => format!("{}{dots}\u{a0}", self.after(mover).pair),
            false => String::new(),
        }
    }

    fn label(self, before: &Position, pit: Pit, stands_alone: bool) -> String {
        self.prefix(before.turn(), stands_alone) + &words::move_notation(before, pit)
    }
}

/// The game's move `ply`, from 0, with its number.
pub fn numbered(game: &Game, ply: usize) -> String {
    Number::of(game, ply).label(&game.positions()[ply], game.moves()[ply], true)
}

/// Each move of a line that follows `game`, up to any that is illegal.
pub fn line(game: &Game, moves: &[Pit]) -> Vec<String> {
    let (mut position, mut number) = (game.position(), Number::of(game, game.moves().len()));
    let label = |(index, &pit): (usize, &Pit)| {
        let after = position.play(pit).ok()?;
        let label = number.label(&position, pit, index == 0);
        (position, number) = (after, number.after(position.turn()));
        Some(label)
    };
    moves.iter().enumerate().map_while(label).collect()
}

/// For a class or a message's selector.
pub const fn glyph_name(glyph: Glyph) -> &'static str {
    ["good", "mistake", "brilliant", "blunder", "interesting", "dubious"][glyph as usize]
}

/// One of PGN's numbered marks, as its sign if it has a usual one.
pub fn code_sign(code: u8) -> String {
    let signs = [
        (7, "□"),
        (10, "="),
        (13, "∞"),
        (14, "+="),
        (15, "=+"),
        (16, "±"),
        (17, "∓"),
        (18, "+−"),
        (19, "−+"),
    ];
    signs.iter().find(|it| it.0 == code).map_or_else(|| format!("${code}"), |it| it.1.to_owned())
}

/// Only a certainty is rounded to 0 or 100.
pub fn percent(thousandths: u16, is_certain: bool) -> u16 {
    let rounded = (thousandths + 5) / 10;
    if is_certain { rounded } else { rounded.clamp(1, 99) }
}

#[cfg(test)]
mod tests {
    use oware_rules::{EndingRule, Tradition};

    use super::*;

    fn labels(start: Position, moves: &str) -> String {
        let moves: Vec<Pit> = moves.chars().filter_map(Pit::from_letter).collect();
        line(&Game::new(start, EndingRule::Standard), &moves).join(" ").replace('\u{a0}', "")
    }

    #[test]
    fn pairs_are_numbered_whoever_starts() {
        assert_eq!(labels(Position::START, "FfCbB"), "1.F f 2.C b 3.B");
        assert_eq!(labels(Position::START.passed(), "aAbb"), "1…a 2.A b");
    }

    #[test]
    fn a_second_move_running_starts_a_pair() {
        let ouril = |fen: &str| fen.parse::<Position>().unwrap().under(Tradition::Ouril);
        assert_eq!(labels(ouril("0-0-4-0-0-2-1-1-0-0-0-0-20-20-S"), "FCa"), "1.F+4 2.C a");
        assert_eq!(labels(ouril("1-1-0-0-0-0-0-0-4-0-0-2-20-20-N"), "fcA"), "1…f+4 2…c 3.A");
    }
}
