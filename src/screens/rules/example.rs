//! A small board that plays one example on request.

use leptos::prelude::*;
use oware_course::Example;

use super::wording;
use crate::parts::board::{Board, Mark, MarkKind, Scene};
use crate::parts::exercise::{Prose, announce_last_move, play_on};
use crate::parts::ui::{Button, icon};

#[component]
pub fn ExampleBoard(id: &'static str, example: &'static Example) -> impl IntoView {
    let whole = StoredValue::new(example.game());
    let (first, last) = (example.unseen, whole.read_value().moves().len());
    let (played, moving) = (RwSignal::new(first), RwSignal::new(false));
    let started = move || played.get() > first;
    let now = move || whole.read_value().truncated(played.get());
    let advance = move |()| {
        *played.write() += 1;
        announce_last_move(&untrack(now));
    };
    play_on(
        Signal::derive(move || started() && played.get() < last),
        moving,
        Callback::new(advance),
    );
    let toggle =
        move || if untrack(started) || first == last { played.set(first) } else { advance(()) };
    let scene = Signal::derive(move || {
        if started() { Scene::of(&now()) } else { Scene::still(now().position()) }.locked()
    });
    let marks = Signal::derive(move || {
        let origin = whole.read_value().moves().get(first).copied().filter(|_| !started());
        Vec::from_iter(origin.map(|pit| Mark::new(pit, MarkKind::Focus)))
    });
    let label =
        move || if started() { tr!("rules-example-reset") } else { tr!("rules-example-play") };
    view! {
        <figure class="example" data-example=id aria-labelledby=id>
            <Board scene marks moving on_pick=Callback::new(move |_| toggle()) small=true />
            <figcaption>
                <Prose text=wording(id, "-example") />
                {(first < last).then(|| view! { <Button label icon=icon::RUN class="button small" on_click=toggle /> })}
            </figcaption>
        </figure>
    }
}
