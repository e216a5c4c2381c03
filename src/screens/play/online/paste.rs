//! Opening a link by pasting it. An installed app on an iPhone has no other way.

use leptos::prelude::*;
use oware_link::Route;

use crate::parts::ui::{Button, Dialog, TextArea};
use crate::state::route;

#[component]
pub fn Paste(#[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let found =
        Memo::new(move |_| Route::find(&text.read()).filter(|it| it.unknown_screen.is_none()));
    let open = move || {
        let address = found.get();
        on_close.run(());
        address.inspect(route::go);
    };
    let fault = move || {
        (found.read().is_none() && !text.read().trim().is_empty()).then(|| tr!("online-paste-none"))
    };
    view! {
        <Dialog title=text!("online-paste") on_close>
            <TextArea label=text!("online-paste-here") rows=4 value=text on_input=move |typed| text.set(typed) />
            <p class="help error" role="status">{fault}</p>
            <Button label=text!("online-open") class="button primary" disabled=move || found.read().is_none() on_click=open />
        </Dialog>
    }
}
