//! Offers to install and to update. `web/page/` learns of them, and marks them on `<html>`.

use crate::parts::ui::Show;
use leptos::prelude::*;

use crate::parts::ui::{Button, Dialog, Help, Icon, Later, icon, site_toast};
use crate::platform;

global!(static OFFERS: () = ());
global!(static SHOWS_STEPS: bool = false);

/// Tracked.
fn offered(attribute: &str) -> bool {
    OFFERS.track();
    platform::find(&format!("html[{attribute}]")).is_some()
}

fn update() {
    platform::dispatch("oware-update");
}

fn install() {
    if untrack(|| offered("data-install=steps")) {
        SHOWS_STEPS.set(true);
    } else {
        platform::dispatch("oware-install");
    }
}

/// Install and Update, each while it is on offer. `close` closes the menu that holds them.
#[component]
pub fn InstallButtons(close: UnsyncCallback<()>) -> impl IntoView {
    let on_click = move || {
        close.run(());
        install();
    };
    view! {
        <Show when=|| offered("data-update")>
            <Button label=text!("install-update-app") icon=icon::AGAIN class="row" on_click=update />
        </Show>
        <Show when=|| offered("data-install")>
            <Button label=text!("install") icon=icon::DOWNLOAD class="row" on_click />
        </Show>
    }
}

/// How to install on an iPhone, which has no prompt.
#[component]
fn Steps() -> impl IntoView {
    view! {
        <ol class="install-steps">
            <li><Icon icon=icon::SHARE /><span>{text!("install-step-share")}</span></li>
            <li><Icon icon=icon::PLUS /><span>{text!("install-step-add")}</span></li>
            <li><Icon icon=icon::CHECK /><span>{text!("install-step-open")}</span></li>
        </ol>
        <Help text=text!("install-own-storage") />
    }
}

later!(play, load_steps: fn() -> AnyView = || view! { <Steps /> }.into_any());

/// Announces an update, and holds the steps to install. The shell holds the only one.
#[component]
pub fn InstallAdvice() -> impl IntoView {
    platform::listen(&window(), "oware-offer", |_| OFFERS.set(())).forever();
    let has_update = Memo::new(|_| offered("data-update"));
    Effect::new(move || {
        if has_update.get() {
            site_toast(|| tr!("install-update-ready"), || tr!("install-update"), update);
        }
    });
    view! {
        <Show when=|| SHOWS_STEPS.get()>
            <Dialog title=text!("install") on_close=|| SHOWS_STEPS.set(false)><Later code=load_steps /></Dialog>
        </Show>
    }
}
