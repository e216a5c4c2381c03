//! The dialog that sets up a game: whom to play, then the few choices that go with that. A further
//! page holds what a beginner need never meet.

mod form;
mod options;
mod players;

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;
use oware_library::Opponent;
use oware_link::seats::{self, Seats};
use oware_link::{Screen, game};
use wasm_bindgen_futures::spawn_local;

use self::form::Form;
use self::options::{Options, Summary};
use self::players::{Ladder, TwoPlayers};
use super::context::Play;
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{Button, Help, Icon, Keyed};
use crate::platform;
use crate::state::online::relays;
use crate::state::route;
use crate::state::settings::FIRST_LEVEL;

#[component]
pub fn NewGame(opponent: Option<Opponent>) -> impl IntoView {
    let chosen = RwSignal::new(opponent);
    view! {
        <Keyed value=move || chosen.get() let:opponent>
            {match opponent {
                None => Either::Left(view! { <Whom chosen /> }),
                Some(opponent) => Either::Right(view! { <Details opponent on_back=move || chosen.set(None) /> }),
            }}
        </Keyed>
    }
}

#[component]
fn Whom(chosen: RwSignal<Option<Opponent>>) -> impl IntoView {
    let choose = move |opponent| {
        chosen.set(Some(opponent));
        request_animation_frame(|| platform::focus(".new-game .primary"));
    };
    view! {
        <div class="whom">
            <Way
                icon=icon::COMPUTER
                label=text!("player-computer")
                about=text!("new-computer-about")
                on_click=move || choose(Opponent::Computer(FIRST_LEVEL))
            />
            <Way icon=icon::PERSON label=text!("new-friend-here") about=text!("new-friend-here-about") on_click=move || choose(Opponent::Human) />
            <Way icon=icon::GLOBE label=text!("new-far-away") about=text!("new-far-away-about") on_click=move || choose(Opponent::Link) />
        </div>
    }
}

#[component]
fn Way(
    icon: IconPath,
    label: Signal<String>,
    about: Signal<String>,
    #[prop(into)] on_click: UnsyncCallback<()>,
) -> impl IntoView {
    view! {
        <button type="button" on:click=move |_| on_click.run(())>
            <span class="badge"><Icon icon /></span>
            <span><b>{label}</b>" "<small>{about}</small></span>
        </button>
    }
}

#[component]
fn Details(opponent: Opponent, #[prop(into)] on_back: UnsyncCallback<()>) -> impl IntoView {
    let play = Play::here();
    let form = Form::like(&play.game.peek(), opponent);
    let shows_options = RwSignal::new(false);
    let first_page = move || match opponent {
        Opponent::Computer(_) => EitherOf3::A(view! { <Ladder form /> }),
        Opponent::Human => EitherOf3::B(view! { <TwoPlayers form /> }),
        Opponent::Link => EitherOf3::C(view! { <FarAway form /> }),
    };
    let start = move || {
        play.sheet.set(None);
        play.start(form.submit());
    };
    let back = move || if shows_options.get() { shows_options.set(false) } else { on_back.run(()) };
    let sets_aside = play.game.peek().is_in_progress() && !route::is_embedded();
    view! {
        <div class="new-game">
            <Show when=move || shows_options.get() fallback=move || (first_page(), view! { <Summary form /> })>
                <Options form />
            </Show>
            <Show when=move || sets_aside && !shows_options.get()><Help text=text!("new-set-aside") /></Show>
            <div class="actions">
                <Button label=text!("new-back") icon=icon::BACK class="icon-button" on_click=back />
                <Show when=move || !shows_options.get()>
                    <Button label=text!("new-options") icon=icon::SETTINGS on_click=move || shows_options.set(true) />
                </Show>
                <Button label=text!("new-start") class="button primary" disabled=move || !form.clock.is_sound() on_click=start />
            </div>
        </div>
    }
}

#[component]
fn FarAway(form: Form) -> impl IntoView {
    let offers_online = RwSignal::new(!route::is_embedded() && relays::is_offered());
    if !route::is_embedded() {
        spawn_local(async move { _ = offers_online.try_set(relays::read_site().await) });
    }
    let go_online = move || {
        let setup = untrack(|| form.setup());
        let seats = Seats { opponent: seats::Opponent::Online, side: Some(setup.seating.side) };
        route::go(&seats.write(game::route(Screen::Play, &setup.game)));
    };
    view! {
        <Show when=move || offers_online.get()>
            <div class="whom"><Way icon=icon::GLOBE label=text!("new-online") about=text!("new-online-about") on_click=go_online /></div>
        </Show>
        <h3>{text!("new-friend-by-link")}</h3>
        <Help text=text!("new-by-link-about") />
    }
}
