//! What the player across the table sees the right way up: messages, the result and the main buttons.
//!
//! It repeats the near side's panel, so screen readers and the Tab key pass it by.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_play::{Action, Sitting};

use super::context::{Play, Sheet};
use super::{notice, result};
use crate::parts::board_report;
use crate::parts::ui::Icon;
use crate::parts::ui::icon::{self, IconPath};

#[component]
pub fn FarSide() -> impl IntoView {
    let play = Play::here();
    let is_over = move || play.with(Sitting::shows_result);
    let text = move || {
        let entry = play.game.read();
        match entry.game().outcome().filter(|_| is_over()) {
            Some(outcome) => result::summary(&entry, &outcome, entry.near.opponent()),
            None => notice::said(play).0,
        }
    };
    let play_on = move || {
        let (label, icon) = result::play_on_told(&play.game.peek());
        view! { <Tool label icon action=result::play_on /> }
    };
    let open_menu = |play: Play| {
        play.is_turned.set(true);
        play.sheet.set(Some(Sheet::Menu));
    };
    view! {
        <p translate="no">{text}</p>
        <Tool label=text!("play-undo") icon=icon::UNDO action=|play| play.press(Action::Undo) />
        <Show when=move || is_over() && !board_report::is_due(&play.game.read())>{play_on()}</Show>
        <Show when=move || !is_over() && play.with(Sitting::allows_help)>
            <Tool label=text!("play-hint") icon=icon::HINT action=|play| play.press(Action::Hint) />
        </Show>
        <Tool label=text!("play-more") icon=icon::MORE action=open_menu />
    }
}

#[component]
fn Tool(label: Signal<String>, icon: IconPath, action: fn(Play)) -> impl IntoView {
    let play = Play::here();
    view! {
        <button type="button" class="tool" tabindex="-1" on:click=move |_| untrack(|| action(play))>
            <Icon icon />
            <span>{label}</span>
        </button>
    }
}
