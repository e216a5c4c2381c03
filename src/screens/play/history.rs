//! The moves so far, and the way to look back through them.

use leptos::html;
use leptos::prelude::*;
use oware_play::{Event, View};

use super::context::Play;
use crate::parts::ui::{Button, icon};
use crate::parts::words;
use crate::platform::after_frame;

/// A move's text, and the number of moves played once it has been.
type Cell = (String, Option<usize>);

#[component]
pub fn History() -> impl IntoView {
    let play = Play::here();
    let played = Memo::new(move |_| play.game.read().game().moves().len());
    let past = Memo::new(move |_| {
        play.with(|sitting, _| if let View::Past(ply) = sitting.view() { Some(ply) } else { None })
    });
    let shown = move || past.get().unwrap_or_else(|| played.get());
    // The board is drawn without waiting for the rows.
    let is_listed = RwSignal::new(false);
    after_frame(move || _ = is_listed.try_set(true));
    let rows = move || {
        if !is_listed.get() {
            return Vec::new();
        }
        let mut plies = 1..;
        let mut cell = |text: String| {
            let ply = text.starts_with(char::is_alphabetic).then(|| plies.next()).flatten();
            (text, ply)
        };
        words::move_rows(play.game.read().game())
            .into_iter()
            .map(|row| row.map(&mut cell))
            .collect::<Vec<_>>()
    };
    let frame = NodeRef::<html::Div>::new();
    Effect::new(move || match (past.get(), played.get(), frame.get()) {
        (Some(_), ..) => request_animation_frame(|| crate::platform::reveal(".moves .current")),
        // The list's style puts its scroll origin at the last move.
        (None, _, Some(frame)) if is_listed.get() => {
            request_animation_frame(move || frame.scroll_to_with_x_and_y(0.0, 0.0))
        }
        (None, ..) => {}
    });
    view! {
        <div class="history" class:empty=move || played.get() == 0 class:looking=move || past.read().is_some()>
            <Button
                label=text!("play-look-back")
                icon=icon::BACK
                class="icon-button"
                disabled=move || shown() == 0
                on_click=move || play.send(Event::Look(shown() - 1))
            />
            <div class="moves" node_ref=frame role="region" tabindex="0" aria-label=text!("play-moves")>
                <ol translate="no">
                    <For each=rows key=Clone::clone let:row><Row row past /></For>
                </ol>
            </div>
            <Button
                label=text!("play-look-forward")
                icon=icon::NEXT
                class="icon-button"
                disabled=move || past.get().is_none()
                on_click=move || play.send(Event::Look(shown() + 1))
            />
        </div>
    }
}

#[component]
fn Row(row: [Cell; 2], past: Memo<Option<usize>>) -> impl IntoView {
    let play = Play::here();
    let [south, north] = row.map(|(text, ply)| {
        let look = move |_| ply.map_or((), |ply| play.send(Event::Look(ply)));
        view! { <span class:current=move || ply.is_some() && past.get() == ply on:click=look>{text}</span> }
    });
    view! { <li>{south}" "{north}</li> }
}
