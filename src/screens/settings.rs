//! `#/settings`.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_rules::Position;
use wasm_bindgen_futures::spawn_local;

use crate::parts::board::{Board, Scene};
use crate::parts::relay_settings::RelaySettings;
use crate::parts::ui::{Choice, Switch};
use crate::platform::{self, packs};
use crate::state::language::{self, LANGUAGES};
use crate::state::preferences;
use crate::state::settings::{self, Theme};

#[component]
pub fn Settings() -> impl IntoView {
    // Turning tips on again shows each of them afresh.
    let set_tips = |on| preferences::change(|it| (it.tips, it.tips_seen) = (on, String::new()));
    view! {
        <div class="page settings">
            <h2>{text!("screen-name", screen = "settings")}</h2>
            <Look />
            <section class="card">
                <h3>{text!("settings-play")}</h3>
                <Toggle label=text!("settings-preview") help=text!("settings-preview-help") field=|it| &mut it.preview />
                <Toggle label=text!("settings-confirm") help=text!("settings-confirm-help") field=|it| &mut it.confirm_moves />
                <Toggle label=text!("settings-coach") help=text!("settings-coach-help") field=|it| &mut it.coach />
                <Switch label=text!("settings-tips") help=text!("settings-tips-help") on=|| preferences::with(|it| it.tips) on_change=set_tips />
                <Switch
                    label=text!("settings-face-to-face")
                    help=text!("settings-face-to-face-help")
                    on=preferences::face_to_face
                    on_change=|on| preferences::change(|it| it.face_to_face = Some(on))
                />
                <Toggle label=text!("settings-number-keys") help=text!("settings-number-keys-help") field=|it| &mut it.number_keys />
            </section>
            <RelaySettings />
            <Offline />
            <p class="footnote">{text!("settings-about")}</p>
        </div>
    }
}

#[component]
fn Toggle(
    label: Signal<String>,
    help: Signal<String>,
    field: fn(&mut settings::Settings) -> &mut bool,
) -> impl IntoView {
    let set = move |on| preferences::change(|settings| *field(settings) = on);
    view! { <Switch label help on=move || *field(&mut preferences::get()) on_change=set /> }
}

#[component]
fn Look() -> impl IntoView {
    let languages: Vec<_> =
        LANGUAGES.iter().map(|&(code, name)| (code, Signal::stored(name.to_owned()))).collect();
    let themes = [
        (None, text!("settings-theme-device")),
        (Some(Theme::Light), text!("settings-theme-light")),
        (Some(Theme::Dark), text!("settings-theme-dark")),
    ];
    let looks = [
        ("", text!("settings-wood")),
        ("ebony", text!("settings-ebony")),
        ("sunlight", text!("settings-sunlight")),
    ];
    let look = move || {
        looks.iter().map(|it| it.0).find(|&look| look == preferences::get().look).unwrap_or("")
    };
    let paces = [
        (330, text!("settings-pace-slow")),
        (190, text!("settings-pace-normal")),
        (110, text!("settings-pace-fast")),
        (0, text!("settings-pace-instant")),
    ];
    view! {
        <section class="card">
            <h3>{text!("settings-look")}</h3>
            <Choice<&str> legend=text!("settings-language") options=languages value=Signal::derive(language::current) on_change=preferences::choose_language />
            <Choice<Option<Theme>> legend=text!("settings-theme") options=themes value=Signal::derive(preferences::theme) on_change=preferences::choose_theme />
            <Choice<&str> legend=text!("settings-board") options=looks value=Signal::derive(look) on_change=|look: &str| preferences::change(|it| it.look = look.into()) />
            <div class="sample" inert aria-hidden="true">
                <Board scene=Scene::still(Position::START) on_pick=Callback::new(drop) small=true />
            </div>
            <Choice<u32> legend=text!("settings-pace") options=paces value=Signal::derive(|| preferences::get().pace) on_change=|pace| preferences::change(|it| it.pace = pace) />
            <Toggle label=text!("settings-sound") help=text!("settings-sound-help") field=|it| &mut it.sound />
            <Show when=platform::can_vibrate>
                <Toggle label=text!("settings-vibration") help=text!("settings-vibration-help") field=|it| &mut it.vibration />
            </Show>
        </section>
    }
}

#[component]
fn Offline() -> impl IntoView {
    let status = RwSignal::new("idle");
    let set = move |on| {
        preferences::change(|settings| settings.all_packs = on);
        status.set(if on { "fetching" } else { "idle" });
        if on {
            spawn_local(async move {
                let has_all = packs::fetch_all().await;
                preferences::change(|settings| settings.all_packs &= has_all);
                status.try_set(if has_all { "done" } else { "failed" });
            });
        }
    };
    view! {
        <section class="card">
            <h3>{text!("settings-offline")}</h3>
            <Switch label=text!("settings-packs") help=text!("settings-packs-help") on=|| preferences::with(|it| it.all_packs) on_change=set />
            <p class="help" role="status">{text!("settings-packs-status", status = status.get())}</p>
        </section>
    }
}
