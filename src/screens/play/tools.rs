//! The buttons under the board. Each keeps its place, so that none moves under a finger.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Opponent;
use oware_play::{Action, Event, Question, Sitting};

use super::context::{OnlinePart, Play, Sheet, Slot};
use crate::parts::ui::{Button, icon};

#[component]
pub fn Tools() -> impl IntoView {
    let play = Play::here();
    let open = move |sheet| play.sheet.set(Some(sheet));
    // Until there is something to undo, its place says that a friend can be played.
    let offers_friend = move || {
        play.with(|_, entry| {
            entry.session.level().is_some() && !entry.session.has_begun(entry.game())
        })
    };
    let undo = move || {
        let label =
            if play.online.is_some() { text!("online-take-back") } else { text!("play-undo") };
        let has_opponent = move || play.online.is_none_or(|online| online.has_opponent.get());
        let disabled = move || !has_opponent() || !play.with(Sitting::can_undo);
        view! { <Button label icon=icon::UNDO class="tool" disabled on_click=move || play.press(Action::Undo) /> }
    };
    let resign = move || {
        let ask = move || play.send(Event::Ask(Some(Question::Resign(play.acting_side()))));
        view! { <Button label=text!("play-resign") icon=icon::FLAG class="tool" disabled=move || !play.is_playing() on_click=ask /> }
    };
    view! {
        <div class="tools">
            <Button label=text!("play-new") icon=icon::PLUS class="tool" on_click=move || open(Sheet::NewGame(None)) />
            <Show when=offers_friend fallback=undo>
                <Button
                    label=text!("play-friend")
                    icon=icon::PERSON
                    class="tool"
                    on_click=move || open(Sheet::NewGame(Some(Opponent::Human)))
                />
            </Show>
            <OnlinePart at=Slot::Tools />
            <Show when=move || play.with(Sitting::allows_help) fallback=resign>
                <Button
                    label=text!("play-hint")
                    icon=icon::HINT
                    class="tool"
                    disabled=move || !play.with(Sitting::awaits_person)
                    on_click=move || play.press(Action::Hint)
                />
            </Show>
            <Button label=text!("play-more") icon=icon::MORE class="tool" on_click=move || open(Sheet::Menu) />
        </div>
    }
}
