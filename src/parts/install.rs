//! Offers to install, to update and to keep the player's data safe. `web/page/` learns of them, and marks them on `<html>`.

use leptos::prelude::*;

use crate::parts::save;
use crate::parts::ui::{
    Button, dialog, dynamic, fetched, icon, live, memo_flag, site_toast, watch, when,
};
use crate::platform;

global!(static OFFERS: () = ());
global!(static ASKED_FOR: Option<Advice> = None);

#[derive(Clone, Copy, PartialEq)]
enum Advice {
    /// How to install on an iPhone, which has no prompt.
    Steps,
    /// What to do about a browser that may erase what is stored.
    Keeping,
}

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
        ASKED_FOR.set(Some(Advice::Steps));
    } else {
        platform::dispatch("oware-install");
    }
}

/// Install and Update, each while it is on offer. `before` runs first, to close a menu.
pub fn buttons(class: &'static str, before: impl Fn() + Copy + Send + 'static) -> AnyView {
    let install = move || {
        Button::new(text!("install")).icon(icon::DOWNLOAD).class(class).on_click(move || {
            before();
            install();
        })
    };
    let renew = move || {
        Button::new(text!("install-update-app")).icon(icon::AGAIN).class(class).on_click(update)
    };
    vec![when(|| offered("data-update"), renew), when(|| offered("data-install"), install)]
        .into_any()
}

fn steps() -> AnyView {
    let step = |icon: icon::IconPath, text: Signal<String>| {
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
}

fn keeping() -> AnyView {
    let way = |why: Signal<String>, label: Signal<String>, action: fn()| {
        let button = Button::new(label).icon(icon::DOWNLOAD).on_click(move || {
            ASKED_FOR.set(None);
            action();
        });
        view! { <p class="help">{why}</p>{button} }.into_any()
    };
    view! {
        <p>{text!("keep-why")}</p>
        {when(|| offered("data-install"), move || way(text!("keep-install"), text!("install"), install))}
        {way(text!("keep-backup"), text!("games-backup-save"), save::backup)}
    }
    .into_any()
}

later!(screens, load_advice: fn(Advice) -> AnyView = |advice| match advice {
    Advice::Steps => steps(),
    Advice::Keeping => keeping(),
});

/// Announces the offers, and holds their dialog. The shell holds the only one.
pub fn view() -> AnyView {
    platform::listen(&window(), "oware-offer", |_| OFFERS.set(())).while_mounted();
    let announce = |attribute: &'static str, tell: fn()| {
        let is_offered = memo_flag(move || offered(attribute));
        watch(move || _ = is_offered.get().then(|| untrack(tell)));
    };
    announce("data-update", || {
        site_toast(|| tr!("install-update-ready"), || tr!("install-update"), update);
    });
    announce("data-backup", || {
        let advise = || ASKED_FOR.set(Some(Advice::Keeping));
        site_toast(|| tr!("install-risk"), || tr!("install-keep"), advise);
    });
    let open = RwSignal::new(false);
    watch(move || open.set(ASKED_FOR.get().is_some()));
    let title = live(|| match ASKED_FOR.get() {
        Some(Advice::Keeping) => tr!("install-keep-title"),
        _ => tr!("install"),
    });
    dialog(open, title, || {
        fetched(load_advice, |view| dynamic(move || ASKED_FOR.get().map(view).into_any()))
    })
}
