//! The editor of a move's comment.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_record::{NodeId, Notes};
use oware_rules::Pit;

use super::dialogs::Dialogs;
use super::move_menu;
use super::study::Study;
use crate::parts::ui::{Button, Dialog};

/// Each key is saved, so that no way of leaving loses it, but the tree is neither copied nor drawn
/// again until the editor closes. All that was typed is then one edit to undo.
#[component]
pub fn NoteEditor(study: Study, dialogs: Dialogs) -> impl IntoView {
    study.cursor.demonstration.set(Vec::new());
    // The board may move on under the editor, when another tab plays.
    let game = study.cursor.game.get_untracked();
    let path = StoredValue::new(game.moves().to_vec());
    let before = StoredValue::new(None);
    Effect::new(move || {
        study.open.followed();
        before.set_value(Some(study.snapshot()));
    });
    let close = move || {
        if let Some(before) =
            before.write_value().take().filter(|it| !it.matches(&study.open.peek()))
        {
            study.history.write().push(before);
            study.open.redraw();
        }
        dialogs.close();
    };
    let is_led_up_to = !read(study, &path.read_value()).before.is_empty();
    view! {
        <Dialog title=Signal::derive(move || move_menu::title(&game)) on_close=close>
            <Show when=move || is_led_up_to>
                <Text study path label=text!("analysis-before-label") rows="2" part=|notes| &mut notes.before />
            </Show>
            <Text study path label=text!("analysis-comment-label") rows="6" part=|notes| &mut notes.comment />
            <div class="actions"><Button label=text!("analysis-done") class="button primary" on_click=close /></div>
        </Dialog>
    }
}

fn read(study: Study, path: &[Pit]) -> Notes {
    let tree = &study.open.peek().tree;
    tree.find(path).map(|node| tree.notes(node).clone()).unwrap_or_default()
}

/// It shows what another tab saves, so that typing here goes on from that and does not erase it.
#[component]
fn Text(
    study: Study,
    path: StoredValue<Vec<Pit>>,
    label: Signal<String>,
    rows: &'static str,
    part: fn(&mut Notes) -> &mut String,
) -> impl IntoView {
    let written = move || {
        study.open.followed();
        std::mem::take(part(&mut read(study, &path.read_value())))
    };
    let save = move |event| {
        study.open.type_in(|entry| {
            let tree = &mut entry.tree;
            let node =
                path.read_value().iter().try_fold(NodeId::START, |node, &pit| tree.add(node, pit));
            if let Ok(node) = node {
                event_target_value(&event).trim().clone_into(part(tree.notes_mut(node)));
            }
        });
        study.note_stored();
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea rows=rows dir="auto" autofocus="" prop:value=written on:input=save></textarea>
        </label>
    }
}
