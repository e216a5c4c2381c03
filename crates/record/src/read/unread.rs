//! Forms that are known but not read, so that a refusal can name them.

use oware_rules::SEEDS;

use crate::chars::{head, is_letter, number, plain};
use crate::{Cause, PositionError};

/// Names the form of `text`, which no notation reads as a game.
pub fn name(text: &str) -> Option<Cause> {
    let text: String = head(text, 120).chars().map(plain).collect();
    let words = text.split(|c: char| !is_letter(c) && !c.is_ascii_digit() && !".)+".contains(c));
    // Captures and move numbers aside: `c+2` is `c`, `1.B` is `B`, and `1.` is nothing.
    let words = words.filter_map(|word| word.split('+').next()?.rsplit(['.', ')']).next());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let numbers: Option<Vec<usize>> =
        words.iter().map(|word| word.parse::<u8>().ok().map(usize::from)).collect();
    let letters: Vec<usize> =
        words.concat().bytes().map(|byte| (byte | 32).wrapping_sub(b'a').into()).collect();
    match numbers {
        Some(numbers)
            if is_round_the_board(&numbers) && numbers.iter().enumerate().any(is_first_pit) =>
        {
            Some(Cause::ZeroToEleven)
        }
        _ if is_board(&text) => Some(Cause::Position(PositionError::Layout)),
        _ => is_round_the_board(&letters).then_some(Cause::LettersToL),
    }
}

/// Pits counted from 0 that are South's and North's in turn, as in `1 10 4 7` or `B K E H`.
fn is_round_the_board(pits: &[usize]) -> bool {
    // The last may have been cut short.
    let whole = &pits[..pits.len().saturating_sub(1)];
    whole.len() >= 3 && whole.iter().enumerate().all(|(index, pit)| pit / 6 == index % 2)
}

/// South's `0` or North's `6`, which show that the pits are not counted from 1.
fn is_first_pit((index, pit): (usize, &usize)) -> bool {
    *pit == index % 2 * 6
}

/// Twelve pits in two rows or adding up to 48, with the stores or the side to move left out.
fn is_board(text: &str) -> bool {
    let numbers = |text: &str| -> Vec<usize> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(number).map(|it| it.0).collect()
    };
    let (seeds, top) = (numbers(text), numbers(text.split(['\n', '/']).next().unwrap_or_default()));
    matches!(seeds.len(), 12 | 14)
        && !text.contains('.')
        && (top.len() == 6 || seeds.iter().sum::<usize>() == usize::from(SEEDS))
}
