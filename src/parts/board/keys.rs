//! The board's keys: numbers play the mover's pits in sowing order, and arrows move between pits.

use leptos::prelude::*;
use oware_rules::{Pit, Side};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::Parts;
use crate::platform;
use crate::state::preferences;

/// The pit that an arrow leads to, as the board lies on the screen.
fn neighbour(pit: Pit, key: &str, near: Side) -> Option<Pit> {
    let mirrored = |side: Side, column: usize| if side == near { column } else { 5 - column };
    let place = mirrored(pit.side(), pit.column());
    let (side, place) = match key {
        "ArrowLeft" => (pit.side(), place.saturating_sub(1)),
        "ArrowRight" => (pit.side(), (place + 1).min(5)),
        "ArrowUp" => (near.opponent(), place),
        "ArrowDown" => (near, place),
        _ => return None,
    };
    Some(Pit::new(side, mirrored(side, place)))
}

pub(super) fn move_focus(event: &KeyboardEvent, parts: Parts) {
    let near = parts.near.get_untracked();
    let Some(pit) =
        neighbour(parts.tab_stop.get_untracked(), &event.key(), near).filter(|_| !event.alt_key())
    else {
        return;
    };
    let board = event_target::<Element>(event).closest(".board").ok().flatten();
    if let Some(button) =
        board.and_then(|board| board.query_selector(&format!("[data-pit='{pit}']")).ok().flatten())
    {
        event.prevent_default();
        let _ = button.unchecked_into::<HtmlElement>().focus();
    }
}

/// Counts from 0 along the top row of keys, which goes on past 9 for a player with ten or eleven pits.
fn rank(key: &str, code: &str) -> Option<usize> {
    // By position too: on a French keyboard the top row gives digits only with Shift.
    let digit = key.parse().ok().or_else(|| code.strip_prefix("Digit")?.parse::<usize>().ok());
    digit.map(|digit| (digit + 9) % 10).or((code == "Minus").then_some(10))
}

pub(super) fn listen_for_numbers(parts: Parts) {
    platform::on_shortcut(move |event| {
        let position = parts.scene.read_untracked().position;
        let rank = rank(&event.key(), &event.code())
            .filter(|_| preferences::now().number_keys && !event.repeat());
        if let Some(pit) = rank.and_then(|rank| position.pits_of(position.turn()).nth(rank)) {
            parts.pick.run(pit);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_row_of_keys_reaches_eleven_pits() {
        let keys =
            [("1", "Numpad1"), ("-", "Digit6"), ("0", "Digit0"), (")", "Minus"), ("a", "KeyA")];
        assert_eq!(
            keys.map(|(key, code)| rank(key, code)),
            [Some(0), Some(5), Some(9), Some(10), None]
        );
    }

    #[test]
    fn arrows_follow_the_screen_whichever_side_is_near() {
        let step = |from, key, near| {
            neighbour(Pit::from_letter(from).unwrap(), key, near).unwrap().letter()
        };
        assert_eq!(step('A', "ArrowUp", Side::South), 'f');
        assert_eq!(step('f', "ArrowRight", Side::South), 'e');
        assert_eq!(step('F', "ArrowRight", Side::South), 'F');
        assert_eq!(step('a', "ArrowRight", Side::North), 'b');
        assert_eq!(step('B', "ArrowDown", Side::North), 'e');
    }
}
