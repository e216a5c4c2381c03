//! Names the games that the last import or restore changed, and offers to undo it.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Applied;

use super::import::{Named, Report};
use super::{import_job, row};
use crate::parts::ui::{Button, icon};

/// With the name that each has in `games-group`.
const GROUPS: [(Applied, &str); 5] = [
    (Applied::Clashed, "clashed"),
    (Applied::Changed, "updated"),
    (Applied::Binned, "binned"),
    (Applied::LeftOut, "left-out"),
    (Applied::Added, "added"),
];
const NAMES_AT_FIRST: usize = 5;
const MORE_NAMES: usize = 200;

/// Tracked.
fn with_report<T: Default>(look: impl FnOnce(&Report) -> T) -> T {
    import_job::last().map(|done| look(&done.report)).unwrap_or_default()
}

#[component]
pub fn LastImport() -> impl IntoView {
    let can_undo = || {
        with_report(|it| {
            !it.document_undos.is_empty()
                || GROUPS
                    .iter()
                    .any(|group| group.0 != Applied::LeftOut && !it.of(group.0).is_empty())
        })
    };
    let has_left_out = || with_report(|report| !report.left_out.is_empty());
    let what = || if with_report(|report| report.is_backup) { "restore" } else { "import" };
    view! {
        <Show when=move || can_undo() || has_left_out()>
            <section class="card last-import">
                <header>
                    <h3>{text!("games-last-import", what = what())}</h3>
                    <Button label=text!("games-dismiss") icon=icon::CLOSE class="icon-button" on_click=import_job::forget_last />
                </header>
                {GROUPS.map(|(applied, name)| view! { <Group applied name /> }).collect_view()}
                <div class="actions">
                    <Show when=has_left_out>
                        <Button label=text!("games-bring-back") class="button small" on_click=import_job::bring_back />
                    </Show>
                    <Show when=can_undo>
                        <Button label=text!("games-undo-import", what = what()) icon=icon::UNDO class="button small" on_click=import_job::undo />
                    </Show>
                </div>
            </section>
        </Show>
    }
}

#[component]
fn Group(applied: Applied, name: &'static str) -> impl IntoView {
    // New games are in the list just below.
    let shown = RwSignal::new(if applied == Applied::Added { 0 } else { NAMES_AT_FIRST });
    let count = Memo::new(move |_| with_report(|report| report.of(applied).len()));
    let games = move || {
        with_report(|report| Vec::from_iter(report.of(applied).iter().take(shown.get()).cloned()))
    };
    let item = move |Named { id, name }| {
        let href = (applied != Applied::LeftOut).then(|| row::replay(&id).href());
        view! { <li><a href=href>{name}</a></li> }
    };
    let has_more = move || count.get() > shown.get();
    view! {
        <Show when=move || count.get() != 0>
            <div class="group" data-applied=name>
                <h4>{text!("games-group", group = name, count = count.get())}</h4>
                <ul>{move || games().into_iter().map(item).collect_view()}</ul>
                <Show when=has_more>
                    <Button
                        label=text!("games-name-more", shown = shown.get())
                        class="button quiet small"
                        on_click=move || *shown.write() += MORE_NAMES
                    />
                </Show>
            </div>
        </Show>
    }
}
