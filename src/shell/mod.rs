//! The frame round every screen: header, warnings, messages and the choice of screen.

mod header;
mod page;
mod screens;
mod warnings;

use leptos::prelude::*;
use oware_link::Screen;

use self::header::Header;
use self::screens::ScreenOf;
use self::warnings::Warnings;
use crate::parts::embed::{EmbedBar, EmbedDialog};
use crate::parts::install::InstallAdvice;
use crate::parts::ui::{CopyByHand, Keyed, Messages};
use crate::platform;
use crate::state::route;

/// Replaces the static first paint with the live app.
pub async fn mount() {
    screens::prepare(&route::current()).await;
    let Some(root) = platform::find("#app") else { return };
    root.set_text_content(None);
    leptos::mount::mount_to(root, App).forget();
}

#[component]
fn App() -> impl IntoView {
    page::keep_in_step();
    view! {
        <Header />
        <Warnings />
        <Messages />
        <main data-route=|| route::opened().screen.name() tabindex="-1">
            <Keyed value=route::openings let:_count><ScreenOf route=route::current() /></Keyed>
        </main>
        <EmbedBar />
        <EmbedDialog />
        <InstallAdvice />
        <CopyByHand />
    }
}

fn screen_name(screen: Screen) -> String {
    tr!("screen-name", screen = screen.name())
}
