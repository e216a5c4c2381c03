//! Playing somebody far away: a friend, somebody invited, or whoever is looking for a game.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Opponent;
use oware_link::seats::{self, Seats};
use oware_link::{Screen, game};
use oware_online::{Invitation, Keyring, Table, Terms};
use oware_play::Seating;
use oware_rules::Round;
use wasm_bindgen_futures::spawn_local;

use super::friends::Friends;
use super::lobby::Offers;
use super::paste::Paste;
use super::seats::Sending;
use super::terms::{self, Nickname, NicknameField, Privacy};
use crate::parts::clock_choice::{ChosenClock, ClockChoice};
use crate::parts::ui::{Button, Dialog, Help, Keyed, LinkButton, icon};
use crate::platform;
use crate::screens::play::new_game::{Form, HowToPlay, Options};
use crate::state::online::keyring::Keys;
use crate::state::online::room::Room;
use crate::state::online::{friends, invite, relays, rooms};
use crate::state::route;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Options,
    Rules,
    Paste,
    Seats,
}

/// A new game with the player as its host, on a few of their relays.
async fn host(terms: Terms, name: &str) -> Option<Room> {
    let relays = relays::pick().await;
    let (key, secret) = (Keys.create()?, Keys.secret()?);
    let room =
        rooms::open(Table::new(Invitation { host: key.clone(), secret, relays, terms }), None);
    room.sit(key, name);
    Some(room)
}

#[component]
pub fn Setup(given: Terms) -> impl IntoView {
    let seating = Seating { opponent: Opponent::Link, side: given.host_side };
    let setup = oware_play::Setup {
        round: given.round().map(|it| Round::first(it.length)),
        ..oware_play::Setup::new(given.game(), seating)
    };
    let form = Form::like(&setup.entry(String::new(), 0), Opponent::Link);
    form.keeps_start.set(form.given_start.is_some());
    let clock = ChosenClock::new(given.clock.map(|it| (it.start[0] / 60_000, it.increment / 1000)));
    let chosen = Memo::new(move |_| {
        let setup = form.setup();
        Terms::new(&setup.game, setup.seating.side, clock.control()).in_round(
            if setup.game == given.game() && form.keeps_start.get() {
                given.round()
            } else {
                setup.round
            },
        )
    });
    let terms = Signal::derive(move || {
        Some(chosen.get()).filter(|it| clock.is_sound() && it.is_playable())
    });
    let (nickname, sheet) = (Nickname::remembered(), RwSignal::new(None));

    let is_hosting = RwSignal::new(false);
    // Makes a game on the chosen terms, one at a time, and hands it on.
    let make = move |then: fn(Room)| {
        let Some(terms) = terms.get().filter(|_| !is_hosting.get()) else { return };
        is_hosting.set(true);
        let name = nickname.confirm();
        spawn_local(async move {
            host(terms, &name).await.into_iter().for_each(then);
            is_hosting.try_set(false);
        });
    };
    let invite = move || make(|room| route::go(&invite::address(&room.table.read_untracked(), "")));
    let offer = move || make(|room| room.change(Table::note_public));
    let is_looking = RwSignal::new(false);
    Effect::new(move || _ = rooms::offered().map(|_| is_looking.set(true)));
    let look = move || {
        nickname.confirm();
        is_looking.set(true);
        request_animation_frame(|| platform::reveal(".lobby"));
    };

    let special = move || match chosen.get() {
        terms if terms.game().is_over() => tr!("refused-game-over"),
        terms => terms::unusual(&terms).join(" · "),
    };
    let by_link = move || {
        let seats = Seats { opponent: seats::Opponent::Link, side: Some(chosen.get().host_side) };
        seats
            .write(game::with_round(
                game::route(Screen::Play, &chosen.get().game()),
                chosen.get().round(),
            ))
            .href()
    };
    let has_seats =
        Memo::new(|_| !friends::all().is_empty() || rooms::all().iter().any(|room| room.has_key()));
    let on_close = move || sheet.set(None);
    let dialog = move |shown| {
        match shown {
        Sheet::Options => view! {
            <Dialog title=text!("new-options") on_close>
                <div class="new-game"><Options form on_rules=move || sheet.set(Some(Sheet::Rules)) /></div>
                <Button label=text!("keep-understood") class="button primary" on_click=on_close />
            </Dialog>
        }.into_any(),
        Sheet::Rules => view! {
            <Dialog title=text!("new-options") on_close>
                <div class="new-game"><HowToPlay form /></div>
                <Button label=text!("keep-understood") class="button primary" on_click=on_close />
            </Dialog>
        }.into_any(),
        Sheet::Paste => view! { <Paste on_close /> }.into_any(),
        Sheet::Seats => view! { <Dialog title=text!("seats-title") on_close><Sending about=text!("seats-about") /></Dialog> }.into_any(),
    }
    };
    view! {
        <div class="page online-setup">
            <h2>{text!("online-title")}</h2>
            <Friends terms nickname />
            <section class="card">
                <div class="heading">
                    <h3>{text!("online-new-game")}</h3>
                    <Button label=text!("new-options") icon=icon::SETTINGS class="button small" on_click=move || sheet.set(Some(Sheet::Options)) />
                </div>
                <p class="special">{special}</p>
                <ClockChoice clock />
                <Show when=move || !clock.is_wanted()><Help text=text!("online-no-clock-about") /></Show>
                <NicknameField nickname />
                <Privacy />
                <div class="actions">
                    <Button
                        label=text!("online-invite")
                        icon=icon::SHARE
                        class="button primary"
                        action="invite"
                        disabled=move || terms.read().is_none() || is_hosting.get()
                        on_click=invite
                    />
                    <Button label=text!("online-find") icon=icon::PERSON action="find" on_click=look />
                </div>
            </section>
            <Show when=move || is_looking.get()><Offers nickname on_offer=offer /></Show>
            <section class="card">
                <div class="rows">
                    <Button label=text!("online-paste") icon=icon::COPY class="row" action="paste" on_click=move || sheet.set(Some(Sheet::Paste)) />
                    <LinkButton label=text!("online-by-link") icon=icon::OUTSIDE class="row" href=by_link />
                    <Show when=move || has_seats.get()>
                        <Button label=text!("seats-title") icon=icon::QR_CODE class="row" on_click=move || sheet.set(Some(Sheet::Seats)) />
                    </Show>
                </div>
            </section>
            <Keyed value=move || sheet.get() let:shown>{shown.map(dialog)}</Keyed>
        </div>
    }
}
