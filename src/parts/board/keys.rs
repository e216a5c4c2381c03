//! The board's keys: 1–6 play, arrows move between pits.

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

pub(super) fn move_focus(event: &KeyboardEvent, parts: Parts, near: Side) {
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

pub(super) fn listen_for_numbers(parts: Parts) {
    platform::on_shortcut(move |event| {
        // By position too: on a French keyboard the top row gives digits only with Shift.
        let code = event.code();
        let digit =
            event.key().parse().ok().or_else(|| code.strip_prefix("Digit")?.parse::<usize>().ok());
        if let Some(digit @ 1..=6) =
            digit.filter(|_| preferences::now().number_keys && !event.repeat())
        {
            let turn = parts.scene.read_untracked().position.turn();
            parts.pick.run(Pit::new(turn, digit - 1));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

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
