//! Keeps the document itself in step: language, theme, title, focus.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::screen_name;
use crate::parts::ui::{toast, watch};
use crate::parts::words;
use crate::platform;
use crate::state::route::{self, Route};
use crate::state::settings::{Settings, Theme};
use crate::state::storage::{PREFIX, Single};
use crate::state::{language, preferences};

pub fn keep_in_step() {
    watch(|| {
        let wanted = preferences::language();
        spawn_local(async move {
            if !language::load(wanted).await {
                toast(|| tr!("language-failed"));
            }
        });
    });
    watch(|| {
        let screen = route::opened().screen;
        document().set_title(&tr!("page-title", screen = screen_name(screen)));
        set_on_root("lang", Some(language::current()));
        set_on_root("data-route", Some(screen.name()));
    });
    watch(|| set_on_root("data-theme", preferences::theme().map(Theme::name)));

    let mut screen_before = route::current().screen;
    watch(move || {
        let route = route::opened();
        if untrack(|| address_fault(&route)).is_some() {
            let route = route.clone();
            toast(move || address_fault(&route).unwrap_or_default());
        }
        if !route::is_embedded() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            // A screen reader then starts at the new screen, as it would on a new page.
            if std::mem::replace(&mut screen_before, route.screen) != route.screen {
                platform::focus("main");
            }
        }
    });

    let on_storage = |event: web_sys::Event| {
        if platform::property(&event, "key")
            .is_some_and(|key| key == format!("{PREFIX}{}", Settings::KEY))
        {
            preferences::reload();
        }
    };
    platform::listen(&window(), "storage", on_storage).forever();
}

fn set_on_root(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        let _ = value
            .map_or_else(|| root.remove_attribute(name), |value| root.set_attribute(name, value));
    }
}

/// What is wrong with the parts of an address that every screen shares.
fn address_fault(route: &Route) -> Option<String> {
    let refuse = |name: &str, found: &str, expected: String| {
        tr!("refused-value", name = name, found = words::shortened(found), expected = expected)
    };
    if let Some(name) = &route.unknown_screen {
        return Some(tr!("refused-screen", name = words::shortened(name)));
    }
    if let Some(found) = route.get("lang").filter(|tag| language::find_language(tag).is_none()) {
        return Some(refuse(
            "lang",
            found,
            language::LANGUAGES.iter().map(|&(code, _)| code).collect::<Vec<_>>().join(", "),
        ));
    }
    route
        .get("theme")
        .filter(|name| Theme::from_name(name).is_none())
        .map(|found| refuse("theme", found, "light, dark".into()))
}
