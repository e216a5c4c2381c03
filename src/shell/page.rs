//! Keeps the document itself in step: language, theme, title, focus.

use leptos::prelude::*;
use oware_link::Route;
use wasm_bindgen_futures::spawn_local;

use super::screen_name;
use crate::parts::ui::toast;
use crate::parts::{online_news, words};
use crate::platform::{self, Timer, local, packs};
use crate::state::online::stored;
use crate::state::route;
use crate::state::settings::{Settings, Theme};
use crate::state::storage::Document;
use crate::state::{language, preferences};

/// By then the board has what it needs from the network.
const PACKS_AFTER_MS: u32 = 5000;

pub fn keep_in_step() {
    Effect::new(|| {
        let wanted = preferences::language();
        spawn_local(async move {
            if !language::load(wanted).await {
                toast(|| tr!("language-failed"));
            }
        });
    });
    Effect::new(|| {
        let screen = route::opened().screen;
        let place =
            if stored::TURNS.get() > 0 { tr!("play-your-move") } else { screen_name(screen) };
        document().set_title(&tr!("page-title", screen = place));
        set_on_root("lang", Some(language::current()));
        set_on_root("data-route", Some(screen.name()));
    });
    Effect::new(|| set_on_root("data-theme", preferences::theme().map(Theme::name)));
    Effect::new(|| preferences::with(|settings| set_on_root("data-look", Some(&settings.look))));

    let mut screen_before = route::current().screen;
    Effect::new(move || {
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

    local::on_written(|key| {
        if key == Settings::KEY {
            preferences::reload();
        }
    })
    .forever();
    if stored::has_games() {
        online_news::start_later();
    }
    // A new release may bring new packs.
    if preferences::now().all_packs {
        StoredValue::new_local(Timer::after(PACKS_AFTER_MS, || {
            spawn_local(async { _ = packs::fetch_all().await })
        }));
    }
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
