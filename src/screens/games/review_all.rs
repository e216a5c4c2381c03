//! The button that reviews a list of games, and how far that has come.

use crate::parts::ui::Show;
use leptos::prelude::*;

use crate::parts::ui::{Button, Help, announce, icon};
use crate::state::review_all::{self, Queue};
use crate::state::{engine, storage};

/// `count` and `ids` are of the games on show that [`review_all::is_wanted`].
#[component]
pub fn ReviewAll(
    #[prop(into)] count: Signal<usize>,
    #[prop(into)] ids: Signal<Vec<String>>,
) -> impl IntoView {
    let queue = storage::follow::<Queue>();
    let offer = move || {
        view! {
            <Show when=move || { count.get() > 0 }>
                <Button
                    label=text!("review-all", count = count.get())
                    icon=icon::ANALYSIS
                    action="review-all"
                    on_click=move || review_all::start(ids.get_untracked())
                />
            </Show>
        }
    };
    view! { <Show when=move || { queue.read().left() > 0 } fallback=offer><Running queue /></Show> }
}

#[component]
fn Running(queue: Memo<Queue>) -> impl IntoView {
    let is_running = move || queue.read().is_running_here() && !engine::gave_up();
    let total = move || queue.read().total;
    let done = move || total().saturating_sub(queue.read().left());
    let told = move || tr!("review-all-progress", done = done(), total = total());
    let toggle = move || {
        if is_running() {
            review_all::pause();
        } else {
            engine::retry();
            review_all::resume();
        }
        announce(&told());
    };
    let trouble = move || match (queue.read().has_failed, engine::gave_up()) {
        (true, _) => tr!("review-all-unstored"),
        (false, true) => tr!("engine-failed"),
        (false, false) => String::new(),
    };
    view! {
        <div class="review-all" translate="no">
            <label>
                <span>{told}</span>
                <progress max=move || total().to_string() value=move || done().to_string()></progress>
            </label>
            <Button
                label=move || if is_running() { tr!("review-all-pause") } else { tr!("review-all-resume") }
                class="button small"
                on_click=toggle
            />
            <Button label=text!("review-all-stop") icon=icon::CLOSE class="icon-button" on_click=review_all::stop />
            <Show when=move || !trouble().is_empty()><Help text=trouble /></Show>
        </div>
    }
}
