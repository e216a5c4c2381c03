//! A small board that plays one example on request.

use leptos::prelude::*;
use oware_course::Example;

use super::wording;
use crate::parts::board::{Board, Mark, MarkKind, Scene};
use crate::parts::exercise::{announce_last_move, play_on, prose};
use crate::parts::ui::{Button, flag, icon, live};

pub fn view(id: &'static str, example: &'static Example) -> AnyView {
    let whole = StoredValue::new(example.game());
    let (first, last) = (example.unseen, whole.read_value().moves().len());
    let (played, moving) = (RwSignal::new(first), RwSignal::new(false));
    let started = move || played.get() > first;
    let now = move || whole.read_value().truncated(played.get());
    let advance = move |()| {
        played.set(played.get_untracked() + 1);
        announce_last_move(&untrack(now));
    };
    play_on(flag(move || started() && played.get() < last), moving, Callback::new(advance));
    let toggle = move || {
        if untrack(started) || first == last { played.set(first) } else { advance(()) }
    };
    let scene = Signal::derive(move || {
        let game = now();
        if started() { Scene::of(&game) } else { Scene::still(game.position()) }.locked()
    });
    let marks = Signal::derive(move || {
        let origin = whole.read_value().moves().get(first).copied().filter(|_| !started());
        origin.map(|pit| Mark::new(pit, MarkKind::Focus)).into_iter().collect::<Vec<_>>()
    });
    let label =
        live(
            move || if started() { tr!("rules-example-reset") } else { tr!("rules-example-play") },
        );
    let button = (first < last)
        .then(|| Button::new(label).icon(icon::RUN).class("button small").on_click(toggle));
    view! {
        <figure class="example" data-example=id aria-labelledby=id>
            <Board scene marks moving on_pick=Callback::new(move |_| toggle()) small=true />
            <figcaption>{prose(wording(id, "-example"))}{button.into_any()}</figcaption>
        </figure>
    }
    .into_any()
}
