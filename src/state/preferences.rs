//! The settings in force: the stored ones, with `lang` and `theme` from the address on top.

use oware_link::Route;

use crate::platform;
use crate::state::settings::{Settings, Theme};
use crate::state::{language, route, storage};

/// From the address: it lasts for this tab and is never stored.
#[derive(Clone, Copy, Default, PartialEq)]
struct Overrides {
    language: Option<&'static str>,
    theme: Option<Theme>,
}

global!(static SETTINGS: Settings = storage::load());
global!(static OVERRIDES: Overrides = Overrides::default());

/// Tracked.
pub fn get() -> Settings {
    SETTINGS.get()
}

/// Tracked, and cheaper than [`get`].
pub fn with<T>(look: impl FnOnce(&Settings) -> T) -> T {
    SETTINGS.with(look)
}

/// Not tracked, for event handlers.
pub fn now() -> Settings {
    SETTINGS.peek(Settings::clone)
}

pub fn change(edit: impl FnOnce(&mut Settings)) {
    storage::change(edit);
    reload();
}

/// Reads the stored settings again, after they have changed.
pub fn reload() {
    SETTINGS.set(storage::load());
}

pub fn adopt_from_address(route: &Route) {
    let held = OVERRIDES.peek(|held| *held);
    let language = route.get("lang").and_then(language::find_language).or(held.language);
    let theme = route.get("theme").and_then(Theme::from_name).or(held.theme);
    OVERRIDES.set(Overrides { language, theme });
}

/// The language wanted, which is on show once it has been fetched.
pub fn language() -> &'static str {
    let from_browser =
        || platform::browser_languages().iter().find_map(|tag| language::find_language(tag));
    OVERRIDES
        .with(|overrides| overrides.language)
        .or_else(|| language::find_language(&get().language?))
        .or_else(from_browser)
        .unwrap_or(language::FALLBACK)
}

/// `None` follows the device.
pub fn theme() -> Option<Theme> {
    OVERRIDES.with(|overrides| overrides.theme).or(get().theme)
}

pub fn choose_language(code: &str) {
    OVERRIDES.update(|overrides| overrides.language = None);
    route::forget_param("lang");
    change(|settings| settings.language = Some(code.to_owned()));
}

pub fn choose_theme(theme: Option<Theme>) {
    OVERRIDES.update(|overrides| overrides.theme = None);
    route::forget_param("theme");
    change(|settings| settings.theme = theme);
}

/// Whether the far side is turned round for a player across the table.
pub fn face_to_face() -> bool {
    get()
        .face_to_face
        .unwrap_or_else(|| platform::media_matches("(pointer: coarse), (max-width: 559px)"))
}
