//! Deleting games, with a question first if somebody is still playing one of them online.

use leptos::prelude::*;
use oware_library::Entry;
use wasm_bindgen_futures::spawn_local;

use super::actions;
use crate::parts::online_news;
use crate::parts::ui::{Button, Dialog, Keyed, toast};
use crate::state::library;
use crate::state::online::stored;

#[derive(Clone, PartialEq)]
struct Question {
    ids: Vec<String>,
    running: Vec<String>,
}

global!(static QUESTION: Option<Question> = None);

pub fn delete(ids: Vec<String>) {
    spawn_local(async move {
        let connected: Vec<String> =
            stored::running().into_iter().filter(|id| ids.contains(id)).collect();
        let games = library::load_many(&connected).await.into_iter().flatten();
        let running: Vec<String> =
            games.filter(|it| !it.game().is_over()).map(|it: Entry| it.id).collect();
        if running.is_empty() {
            actions::delete(ids)
        } else {
            QUESTION.set(Some(Question { ids, running }))
        }
    });
}

async fn leave(Question { ids, running }: Question) {
    for id in running {
        if !online_news::leave(id).await {
            return toast(|| tr!("download-failed"));
        }
    }
    actions::delete(ids);
}

#[component]
pub fn Leaving() -> impl IntoView {
    let on_close = || QUESTION.set(None);
    on_cleanup(on_close);
    let dialog = move |question: Question| {
        let count = question.running.len();
        let agree = move || {
            spawn_local(leave(question.clone()));
            on_close();
        };
        view! {
            <Dialog title=text!("games-delete") on_close>
                <p>{text!("online-delete-about", count = count)}</p>
                <div class="actions">
                    <Button label=text!("online-delete") class="button destructive" on_click=agree />
                    <Button label=text!("cancel") on_click=on_close />
                </div>
            </Dialog>
        }
    };
    view! { <Keyed value=|| QUESTION.get() let:question>{question.map(dialog)}</Keyed> }
}
