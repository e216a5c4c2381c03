//! What the player across the table sees the right way up: messages, the result and the main buttons.
//!
//! It repeats the near side's panel, so screen readers and the Tab key pass it by.

use leptos::prelude::*;
use oware_session::Event;

use super::remark::PendingRequest;
use super::state::Play;
use super::{next_game, notice, result};
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{dynamic, live, memo_flag};

fn tool(play: Play, label: Signal<String>, icon: IconPath, action: fn(Play)) -> AnyView {
    view! {
        <button type="button" class="tool" tabindex="-1" on:click=move |_| untrack(|| action(play))>
            {icon.view()}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

fn rematch(play: Play) {
    let next = next_game::rematch(&play.game.peek());
    play.start(next);
}

fn open_menu(play: Play) {
    play.shown.faces_far_side.set(true);
    play.shown.menu.set(true);
}

pub fn view(play: Play) -> AnyView {
    let is_over = memo_flag(move || play.shows_result());
    let text = live(move || {
        let entry = play.game.read();
        match entry.game().outcome().filter(|_| is_over.get()) {
            Some(outcome) => result::summary(&entry, &outcome, entry.near.opponent()),
            None => notice::text(play),
        }
    });
    let middle = dynamic(move || match is_over.get() {
        true => tool(play, text!("result-rematch"), icon::AGAIN, rematch),
        false => tool(play, text!("play-hint"), icon::HINT, |play| {
            play.pending.set(play.awaits_person().then_some(PendingRequest::Hint))
        }),
    });
    view! {
        <p translate="no">{text}</p>
        {tool(play, text!("play-undo"), icon::UNDO, |play| play.send(Event::Undo))}
        {middle}
        {tool(play, text!("play-more"), icon::MORE, open_menu)}
    }
    .into_any()
}
