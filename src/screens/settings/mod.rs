//! `#/settings`.

use leptos::prelude::*;
use oware_rules::Position;
use wasm_bindgen_futures::spawn_local;

use crate::parts::board::{Board, Scene};
use crate::parts::ui::{choice, flag, live, switch};
use crate::platform::{self, packs};
use crate::state::language::{self, LANGUAGES};
use crate::state::preferences;
use crate::state::settings::{Settings, Theme};

const THEMES: [Option<Theme>; 3] = [None, Some(Theme::Light), Some(Theme::Dark)];
const LOOKS: [&str; 3] = ["", "ebony", "sunlight"];
const PACES: [u32; 4] = [330, 190, 110, 0];

fn toggle(
    label: Signal<String>,
    help: Signal<String>,
    field: fn(&mut Settings) -> &mut bool,
) -> AnyView {
    let on = flag(move || *field(&mut preferences::get()));
    switch(label, help, on, move |on| preferences::change(|settings| *field(settings) = on))
}

fn look() -> AnyView {
    let names = vec![text!("settings-wood"), text!("settings-ebony"), text!("settings-sunlight")];
    let choice = choice(
        text!("settings-board"),
        names,
        || LOOKS.iter().position(|&look| look == preferences::get().look).unwrap_or(0),
        |index| preferences::change(|settings| settings.look = LOOKS[index].into()),
    );
    let scene = Signal::stored(Scene::still(Position::START));
    view! {
        {choice}
        <div class="sample" inert aria-hidden="true"><Board scene on_pick=Callback::new(drop) small=true /></div>
    }
    .into_any()
}

/// Turning tips on again shows each of them afresh.
fn tips() -> AnyView {
    let on = flag(|| preferences::with(|settings| settings.tips));
    switch(text!("settings-tips"), text!("settings-tips-help"), on, |on| {
        preferences::change(|settings| (settings.tips, settings.tips_seen) = (on, String::new()))
    })
}

fn offline() -> AnyView {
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
    let on = flag(|| preferences::with(|settings| settings.all_packs));
    view! {
        <section class="card">
            <h3>{text!("settings-offline")}</h3>
            {switch(text!("settings-packs"), text!("settings-packs-help"), on, set)}
            <p class="help" role="status">{text!("settings-packs-status", status = status.get())}</p>
        </section>
    }
    .into_any()
}

pub fn view() -> AnyView {
    let language = choice(
        text!("settings-language"),
        LANGUAGES.iter().map(|&(_, name)| live(move || name.to_owned())).collect(),
        || LANGUAGES.iter().position(|&(code, _)| code == language::current()).unwrap_or(0),
        |index| preferences::choose_language(LANGUAGES[index].0),
    );
    let theme = choice(
        text!("settings-theme"),
        vec![
            text!("settings-theme-device"),
            text!("settings-theme-light"),
            text!("settings-theme-dark"),
        ],
        || THEMES.iter().position(|&theme| theme == preferences::theme()).unwrap_or(0),
        |index| preferences::choose_theme(THEMES[index]),
    );
    let pace = choice(
        text!("settings-pace"),
        vec![
            text!("settings-pace-slow"),
            text!("settings-pace-normal"),
            text!("settings-pace-fast"),
            text!("settings-pace-instant"),
        ],
        || PACES.iter().position(|&pace| pace == preferences::get().pace).unwrap_or(1),
        |index| preferences::change(|settings| settings.pace = PACES[index]),
    );
    let vibration = platform::can_vibrate().then(|| {
        toggle(text!("settings-vibration"), text!("settings-vibration-help"), |settings| {
            &mut settings.vibration
        })
    });
    let face_to_face = switch(
        text!("settings-face-to-face"),
        text!("settings-face-to-face-help"),
        flag(preferences::face_to_face),
        |on| {
            preferences::change(|settings| settings.face_to_face = Some(on));
        },
    );
    view! {
        <div class="page settings">
            <h2>{text!("screen-name", screen = "settings")}</h2>
            <section class="card">
                <h3>{text!("settings-look")}</h3>
                {language}
                {theme}
                {look()}
                {pace}
                {toggle(text!("settings-sound"), text!("settings-sound-help"), |settings| &mut settings.sound)}
                {vibration}
            </section>
            <section class="card">
                <h3>{text!("settings-play")}</h3>
                {toggle(text!("settings-preview"), text!("settings-preview-help"), |settings| &mut settings.preview)}
                {toggle(text!("settings-coach"), text!("settings-coach-help"), |settings| &mut settings.coach)}
                {tips()}
                {face_to_face}
                {toggle(text!("settings-number-keys"), text!("settings-number-keys-help"), |settings| &mut settings.number_keys)}
            </section>
            {crate::parts::relay_settings::view()}
            {offline()}
            <p class="footnote">{text!("settings-about")}</p>
        </div>
    }
    .into_any()
}
