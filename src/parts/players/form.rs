//! A player's name and face.

use crate::parts::ui::Show;
use leptos::prelude::*;

use super::face::{FACES, PlayerFace};
use crate::parts::ui::{Button, Field};

#[component]
pub fn Form(
    #[prop(optional)] name: String,
    face: u8,
    /// The other players' names.
    #[prop(optional)]
    taken: Vec<String>,
    label: Signal<String>,
    #[prop(into)] on_submit: UnsyncCallback<(String, u8)>,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (name, face) = (RwSignal::new(name), RwSignal::new(face));
    let is_taken =
        Memo::new(move |_| taken.iter().any(|it| oware_library::is_same_name(it, &name.read())));
    let disabled = Signal::derive(move || is_taken.get() || name.read().trim().is_empty());
    let submit = move || {
        if !disabled.get_untracked() {
            on_submit.run((name.get_untracked(), face.get_untracked()));
        }
    };
    let on_enter = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit();
    };
    let option = move |number: u8| {
        view! {
            <label>
                <input
                    type="radio"
                    name="face"
                    aria-label=text!("players-face-name", face = number)
                    prop:checked=move || face.get() == number
                    on:change=move |_| face.set(number)
                />
                <PlayerFace face=number />
            </label>
        }
    };
    view! {
        <form class="player-form" on:submit=on_enter>
            <Field label=text!("players-name") value=name />
            <Show when=move || is_taken.get()>
                <p class="games-notice" role="alert">{text!("players-name-taken")}</p>
            </Show>
            <fieldset>
                <legend>{text!("players-face")}</legend>
                <div class="face-choice">{(0..FACES).map(option).collect_view()}</div>
            </fieldset>
            <div class="actions">
                {children.map(|children| children())}
                <Button label class="button primary" disabled on_click=submit />
            </div>
        </form>
    }
}
