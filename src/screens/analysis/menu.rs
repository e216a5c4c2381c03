//! The analysis board's menu.

use leptos::prelude::*;

use super::reviewer;
use super::state::{Dialog, Study};
use crate::parts::ui::{self, Button, dialog, icon, live, toast};
use crate::parts::words;
use crate::platform;
use crate::state::route::{self, Route, Screen};

/// Makes buttons that close `dialog` and then act.
pub fn closing(study: Study, dialog: Dialog) -> impl Fn(Button, fn(Study)) -> AnyView {
    move |button, action| {
        button.on_click(move || {
            study.dialog(dialog).set(false);
            untrack(|| action(study));
        })
    }
}

/// The board that is left stays in Games if it has notes, and behind the Back button if it has not.
fn start_afresh(study: Study) {
    study.open_other(Route::to(Screen::Analysis));
}

/// On a phone its place is far below the board.
fn review(study: Study) {
    reviewer::start(study);
    if !route::is_embedded() {
        request_animation_frame(|| platform::reveal(".review"));
    }
}

fn save(study: Study) {
    study.store();
    toast(|| tr!("analysis-saved"));
}

fn rows(study: Study) -> AnyView {
    let (act, row) = (closing(study, Dialog::Menu), Button::row);
    let can_play = move || !study.game.read().is_over() && !study.is_live_online();
    let can_review = study.allows_engine().get()
        && study.review.read().is_none()
        && !study.open.read().game().moves().is_empty();
    let can_save = !study.is_stored.get() && !route::is_embedded();
    let read_board =
        |study: Study| ui::announce(&words::position_told(&study.game.read().position()));
    view! {
        <div class="rows">
            {act(row(text!("analysis-comment"), icon::COMMENT), |study| study.dialog(Dialog::Comment).set(true))}
            {act(row(text!("analysis-details"), icon::PERSON), |study| study.dialog(Dialog::Details).set(true))}
            {can_review.then(|| act(row(text!("review-start"), icon::ANALYSIS), review))}
            {act(row(text!("flip-board"), icon::FLIP), Study::flip)}
            {act(row(text!("analysis-play-from"), icon::PLAY).enabled(can_play), |study| study.dialog(Dialog::PlayFrom).set(true))}
            {act(row(text!("analysis-publish"), icon::SHARE), |study| study.dialog(Dialog::Publish).set(true))}
            {can_save.then(|| act(row(text!("analysis-save"), icon::GAMES), save))}
            {act(row(text!("analysis-new"), icon::PLUS), start_afresh)}
            {act(row(text!("analysis-set-up"), icon::EDIT), |study| study.dialog(Dialog::SetUp).set(true))}
            {row(text!("analysis-import"), icon::UPLOAD).link(live(|| Route::to(Screen::Games).href()))}
            {act(row(text!("read-board"), icon::SPEAKER), read_board)}
        </div>
    }
    .into_any()
}

pub fn view(study: Study) -> AnyView {
    dialog(study.dialog(Dialog::Menu), text!("screen-name", screen = "analysis"), move || {
        rows(study)
    })
}
