//! The frame round every screen: header, warnings, messages and the choice of screen.

mod header;
mod page;
mod screens;
mod warnings;

use leptos::prelude::*;

use crate::parts::ui::{self, dynamic, live};
use crate::platform;
use crate::state::route::{self, Screen};

/// Replaces the static first paint with the live app.
pub async fn mount() {
    screens::prepare(&route::current()).await;
    let Some(root) = platform::find("#app") else { return };
    root.set_text_content(None);
    leptos::mount::mount_to(root, app).forget();
}

fn app() -> AnyView {
    page::keep_in_step();
    view! {
        {header::view()}
        {warnings::view()}
        {ui::messages_view()}
        <main data-route=live(|| route::opened().screen.name().to_owned()) tabindex="-1">
            {dynamic(|| screens::view(route::opened()))}
        </main>
        {vec![crate::parts::embed::footer(), crate::parts::embed::dialog_view(), crate::parts::install::view()]}
        {ui::share_fallback_view()}
    }
    .into_any()
}

fn screen_name(screen: Screen) -> String {
    tr!("screen-name", screen = screen.name())
}
