//! The analysis board's other actions, and the comment editor.

use leptos::prelude::*;

use super::state::Study;
use super::{commentary, set_up};
use crate::parts::ui::icon;
use crate::parts::ui::{self, Button, dialog, live};
use crate::parts::{export, words};
use crate::state::route::{Route, Screen};

fn comment_editor(study: Study, open: RwSignal<bool>) -> AnyView {
    dialog(open, text!("analysis-comment"), move || {
        let written = study.place.read().comment(&study.open.read().tree).to_owned();
        on_cleanup(move || study.open.redraw());
        // Saved as it is typed, so that no way of closing the dialog loses it.
        let save = move |event| study.annotate(&event_target_value(&event));
        view! {
            <label class="field">
                <span>{text!("analysis-comment-label")}</span>
                <textarea rows="4" autofocus="" on:input=save>{written}</textarea>
            </label>
            {Button::new(text!("analysis-comment-done")).primary().on_click(move || open.set(false))}
        }
        .into_any()
    })
}

pub fn view(study: Study, open: RwSignal<bool>) -> AnyView {
    let (commenting, setting_up) = (RwSignal::new(false), RwSignal::new(false));
    let menu = move || {
        let row = Button::row;
        let act = move |button: Button, action: Box<dyn Fn()>| {
            button.on_click(move || {
                open.set(false);
                untrack(&action);
            })
        };
        let delete = move || {
            study.edit(&|entry, place| {
                place.node(&entry.tree).into_iter().for_each(|node| entry.tree.delete(node));
                place.back().unwrap_or_default()
            });
        };
        let export = move || export::download_one(&study.open.peek(), export::Format::Ogn);
        let in_variation = move || !study.place.read().branch.is_empty();
        let read_board =
            move || ui::announce_soon(words::position_told(&study.game.read().position()));
        view! {
            <div class="rows">
                {act(row(text!("analysis-comment"), icon::COMMENT), Box::new(move || commenting.set(true)))}
                {act(row(text!("analysis-delete"), icon::TRASH).enabled(in_variation), Box::new(delete))}
                {act(row(text!("flip-board"), icon::FLIP), Box::new(move || study.flip()))}
                {act(row(text!("analysis-set-up"), icon::EDIT), Box::new(move || setting_up.set(true)))}
                {row(text!("analysis-play-on"), icon::COMPUTER).link(live(move || commentary::play_from(study, &study.place.read())))}
                {act(row(text!("analysis-share-link"), icon::SHARE), Box::new(move || ui::share(study.address().url())))}
                {act(row(text!("analysis-copy-position"), icon::COPY), Box::new(move || ui::copy(study.game.read().position().to_string())))}
                {act(row(text!("games-export"), icon::DOWNLOAD), Box::new(export))}
                {row(text!("analysis-import"), icon::UPLOAD).link(live(|| Route::to(Screen::Games).href()))}
                {act(row(text!("read-board"), icon::SPEAKER), Box::new(read_board))}
            </div>
        }
        .into_any()
    };
    view! {
        {dialog(open, text!("screen-name", screen = "analysis"), menu)}
        {comment_editor(study, commenting)}
        {set_up::view(study, setting_up)}
    }
    .into_any()
}
