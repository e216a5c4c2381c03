//! The dialog that sets up any position, pit by pit or from its text.

use leptos::prelude::*;
use oware_rules::{EndingRule, Game, Pit, Position, Side};

use super::state::Study;
use crate::parts::ui::{Button, choice, dialog, field, live, watch};
use crate::parts::words;
use crate::state::link;
use crate::state::route::{self, Screen};

fn form(study: Study, open: RwSignal<bool>) -> AnyView {
    // The text is the one source of truth: the pit fields are its parts.
    let text = RwSignal::new(study.game.read().position().to_string());
    let parts: [RwSignal<String>; 15] = std::array::from_fn(|_| RwSignal::default());
    let rule = RwSignal::new(usize::from(study.game.read().rule() == EndingRule::Repetition));
    let position = move || oware_record::read_position(&text.read());
    let joined = move || {
        let part = |part: &RwSignal<String>| {
            Some(part.read().trim().to_owned()).filter(|part| !part.is_empty())
        };
        parts
            .iter()
            .map(|field| part(field).unwrap_or_else(|| "0".to_owned()))
            .collect::<Vec<_>>()
            .join("-")
    };
    watch(move || {
        if let Some(fen) = position()
            .ok()
            .map(|position| position.to_string())
            .filter(|fen| *fen != untrack(joined))
        {
            parts.iter().zip(fen.split('-')).for_each(|(part, value)| part.set(value.to_owned()));
        }
    });
    let on_part_edited = move |_| text.set(untrack(joined));

    let count = |label, index: usize| field(label, "numeric", parts[index]);
    let pit = |pit: Pit| count(live(move || pit.to_string()), pit.index());
    let pits: Vec<AnyView> = Side::North.pits().rev().chain(Side::South.pits()).map(pit).collect();
    let store = |side: Side| count(text!("analysis-store", side = side), 12 + side.index());
    let turn = choice(
        text!("analysis-to-move"),
        Side::BOTH.map(|side| live(move || words::side_name(side))).to_vec(),
        move || usize::from(*parts[14].read() == "N"),
        move |index| {
            parts[14].set(["S", "N"][index].to_owned());
            text.set(untrack(joined));
        },
    );
    let rules = EndingRule::BOTH.map(|rule| live(move || words::rule_name(rule))).to_vec();
    let fault =
        live(move || position().err().map(words::typed_position_refused).unwrap_or_default());
    let apply = move || {
        if let Ok(start) = untrack(position) {
            open.set(false);
            route::go(&link::to_game(
                Screen::Analysis,
                &Game::new(start, EndingRule::BOTH[rule.get_untracked()]),
            ));
        }
    };
    view! {
        <div class="set-up" on:input=on_part_edited>{pits}{store(Side::South)}{store(Side::North)}</div>
        <div class="fields">{turn}{choice(text!("new-ending"), rules, move || rule.get(), move |index| rule.set(index))}</div>
        {field(text!("analysis-position-text"), "text", text)}
        <p class="help error" role="status">{fault}</p>
        <div class="actions">
            {Button::new(text!("analysis-start-position")).on_click(move || text.set(Position::START.to_string()))}
            {Button::new(text!("analysis-set-up-apply")).primary().enabled(move || position().is_ok()).on_click(apply)}
        </div>
    }
    .into_any()
}

pub fn view(study: Study, open: RwSignal<bool>) -> AnyView {
    dialog(open, text!("analysis-set-up"), move || form(study, open))
}
