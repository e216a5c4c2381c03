//! Offers to install and to update. `web/page/` learns of them, and marks them on `<html>`.

use leptos::prelude::*;

use crate::parts::ui::{Button, dialog, icon, memo_flag, site_toast, watch, when};
use crate::platform;

global!(static OFFERS: () = ());
global!(static STEPS_ASKED_FOR: bool = false);

/// Tracked.
fn offered(attribute: &str) -> bool {
    OFFERS.track();
    platform::find(&format!("html[{attribute}]")).is_some()
}

fn update() {
    platform::dispatch("oware-update");
}

/// Install and Update, each while it is on offer. `before` runs first, to close a menu.
pub fn buttons(class: &'static str, before: impl Fn() + Copy + Send + 'static) -> AnyView {
    let install = move || {
        Button::new(text!("install")).icon(icon::DOWNLOAD).class(class).on_click(move || {
            before();
            if untrack(|| offered("data-install=steps")) {
                STEPS_ASKED_FOR.set(true);
            } else {
                platform::dispatch("oware-install");
            }
        })
    };
    let renew = move || {
        Button::new(text!("install-update-app")).icon(icon::AGAIN).class(class).on_click(update)
    };
    vec![when(|| offered("data-update"), renew), when(|| offered("data-install"), install)]
        .into_any()
}

/// Announces updates, and holds the steps for an iPhone. The shell holds the only one.
pub fn view() -> AnyView {
    platform::listen(&window(), "oware-offer", |_| OFFERS.set(())).while_mounted();
    let update_ready = memo_flag(|| offered("data-update"));
    watch(move || {
        if update_ready.get() {
            site_toast(|| tr!("install-update-ready"), || tr!("install-update"), update);
        }
    });
    let open = RwSignal::new(false);
    watch(move || open.set(STEPS_ASKED_FOR.get()));
    dialog(open, text!("install"), || {
        let step = |icon: icon::Icon, text: Signal<String>| {
            view! { <li>{icon.view()}<span>{text}</span></li> }.into_any()
        };
        let steps = vec![
            step(icon::SHARE, text!("install-step-share")),
            step(icon::PLUS, text!("install-step-add")),
            step(icon::CHECK, text!("install-step-open")),
        ];
        view! {
            <ol class="install-steps">{steps}</ol>
            <p class="help">{text!("install-own-storage")}</p>
        }
        .into_any()
    })
}
