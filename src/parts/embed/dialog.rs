//! The Embed dialog. Its form is fetched when it is first opened.

use crate::parts::ui::Show;
use leptos::prelude::*;

use super::form::Form;
use crate::parts::ui::{Dialog, Later};

global!(static IS_OPEN: bool = false);

later!(games, load_embed_form: fn() -> AnyView = || Form().into_any());

pub fn open_dialog() {
    IS_OPEN.set(true);
}

/// The shell holds the only one.
#[component]
pub fn EmbedDialog() -> impl IntoView {
    view! {
        <Show when=|| IS_OPEN.get()>
            <Dialog title=text!("embed-title") on_close=|| IS_OPEN.set(false)><Later code=load_embed_form /></Dialog>
        </Show>
    }
}
