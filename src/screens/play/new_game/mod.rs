//! The dialog that sets up a game: whom to play, then the few choices that go with that. A further
//! page holds what a beginner need never meet.

mod form;
mod options;
mod players;

use crate::parts::ui::Show;
use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;
use oware_library::Opponent;
use oware_link::seats::{self, Seats};
use oware_link::{Screen, game};
use wasm_bindgen_futures::spawn_local;

pub use self::form::Form;
use self::options::Summary;
pub use self::options::{HowToPlay, Options};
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
    let play = Play::here();
    let far_away = move || {
        let setup = Form::like(&play.game.peek(), Opponent::Link).setup();
        let seats = Seats { opponent: seats::Opponent::Online, side: Some(setup.seating.side) };
        let round = setup.round.filter(|_| setup.game.tradition().is_nam_nam());
        let address = seats.write(game::with_round(game::route(Screen::Play, &setup.game), round));
        spawn_local(async move {
            if !route::is_embedded() && window().navigator().on_line() && relays::read_site().await
            {
                route::go(&address);
            } else if !chosen.is_disposed() {
                choose(Opponent::Link);
            }
        });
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
            <Way icon=icon::GLOBE label=text!("new-far-away") about=text!("new-far-away-about") on_click=far_away />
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    First,
    Options,
    HowToPlay,
}

#[component]
fn Details(opponent: Opponent, #[prop(into)] on_back: UnsyncCallback<()>) -> impl IntoView {
    let play = Play::here();
    let form = Form::like(&play.game.peek(), opponent);
    let page = RwSignal::new(Page::First);
    let is_first = move || page.get() == Page::First;
    let turn_to = move |to| {
        page.set(to);
        request_animation_frame(|| platform::focus(".new-game :checked"));
    };
    let first_page = move || match opponent {
        Opponent::Computer(_) => EitherOf3::A(view! { <Ladder form /> }),
        Opponent::Human => EitherOf3::B(view! { <TwoPlayers form /> }),
        Opponent::Link => EitherOf3::C(view! { <ByLink /> }),
    };
    let start = move || {
        play.sheet.set(None);
        play.start(form.submit());
    };
    let back = move || match page.get() {
        Page::First => on_back.run(()),
        Page::Options => page.set(Page::First),
        Page::HowToPlay => page.set(Page::Options),
    };
    let sets_aside = play.game.peek().is_in_progress() && !route::is_embedded();
    view! {
        <div class="new-game">
            {move || match page.get() {
                Page::First => EitherOf3::A((first_page(), view! { <Summary form /> })),
                Page::Options => EitherOf3::B(view! { <Options form on_rules=move || turn_to(Page::HowToPlay) /> }),
                Page::HowToPlay => EitherOf3::C(view! { <HowToPlay form /> }),
            }}
            <Show when=move || sets_aside && is_first()><Help text=text!("new-set-aside") /></Show>
            <div class="actions">
                <Button label=text!("new-back") icon=icon::BACK class="icon-button" on_click=back />
                <Show when=is_first>
                    <Button label=text!("new-options") icon=icon::SETTINGS on_click=move || turn_to(Page::Options) />
                </Show>
                <Button label=text!("new-start") class="button primary" disabled=move || !form.clock.is_sound() on_click=start />
            </div>
        </div>
    }
}

/// For where there is no online play: in an embed, offline, or on a site that offers none.
#[component]
fn ByLink() -> impl IntoView {
    view! {
        <h3>{text!("new-friend-by-link")}</h3>
        <Help text=text!("new-by-link-about") />
    }
}
