//! Choosing the terms, and then inviting a friend or looking for an opponent.

use leptos::prelude::*;
use oware_online::{Invitation, MAX_RELAYS, Table, Terms};
use oware_rules::{EndingRule, Game, Side};
use wasm_bindgen_futures::spawn_local;

use super::lobby;
use super::terms::{Nickname, privacy_note};
use crate::parts::clock_choice::{ChosenClock, ClockChoice};
use crate::parts::ui::{help, icon, live, pick, when};
use crate::parts::{online_news, words};
use crate::platform::{self, nostr};
use crate::state::online::lobby::OFFERED;
use crate::state::online::room::Room;
use crate::state::online::{invite, relays, rooms};
use crate::state::route;

#[derive(Clone, Copy)]
struct Form {
    given: Terms,
    side: RwSignal<usize>,
    ending: RwSignal<usize>,
    clock: ChosenClock,
}

impl Form {
    fn new(given: Terms) -> Form {
        let numbers = given.clock.map(|it| (it.start[0] / 60_000, it.increment / 1000));
        Form {
            given,
            side: RwSignal::new(given.host_side.index()),
            ending: RwSignal::new(usize::from(given.game().rule() == EndingRule::Repetition)),
            clock: ChosenClock::new(numbers),
        }
    }

    /// `None` while the custom clock is not a possible one.
    fn terms(self) -> Option<Terms> {
        let clock = self.clock.is_sound().then(|| self.clock.control())?;
        let game = Game::new(self.given.game().start(), EndingRule::BOTH[self.ending.get()]);
        Some(Terms::new(&game, Side::BOTH[self.side.get()], clock))
    }

    fn view(self) -> Vec<AnyView> {
        vec![
            view! { <ClockChoice clock=self.clock /> }.into_any(),
            when(move || !self.clock.is_wanted(), || help(text!("online-no-clock-about"))),
            pick(
                text!("new-side"),
                Side::BOTH.map(|side| live(move || words::side_name(side))).to_vec(),
                self.side,
            ),
            pick(
                text!("new-ending"),
                EndingRule::BOTH.map(|rule| live(move || words::rule_name(rule))).to_vec(),
                self.ending,
            ),
        ]
    }
}

/// A new game with the player as its host, on a few of their relays.
async fn host(terms: Terms, name: &str) -> Option<Room> {
    let (keys, secret) = (nostr::new_keys()?, nostr::new_keys()?.private.parse().ok()?);
    let relays = nostr::quickest(&relays::chosen(), MAX_RELAYS).await;
    let room = rooms::open(
        Table::new(Invitation { host: keys.public.clone(), secret, relays, terms }),
        None,
    );
    room.sit(keys, name);
    online_news::start();
    Some(room)
}

pub fn view(given: Terms) -> AnyView {
    let (form, nickname) = (Form::new(given), Nickname::remembered());
    let is_playable = move || form.terms().is_some_and(|terms| terms.is_playable());
    let is_hosting = RwSignal::new(false);
    // Makes a game on the chosen terms, one at a time, and hands it on.
    let host = Callback::new(move |then: fn(Room)| {
        let terms =
            untrack(|| form.terms().filter(|terms| terms.is_playable() && !is_hosting.get()));
        let Some(terms) = terms else { return };
        is_hosting.set(true);
        let name = nickname.confirm();
        spawn_local(async move {
            host(terms, &name).await.into_iter().for_each(then);
            is_hosting.try_set(false);
        });
    });
    let invite =
        move |_| host.run(|room| route::redirect(invite::address(&room.table.read_untracked())));
    let is_looking = RwSignal::new(OFFERED.peek(Option::is_some));
    let look = move |_| {
        nickname.confirm();
        is_looking.set(true);
        request_animation_frame(|| platform::reveal(".lobby"));
    };
    let special = live(move || {
        let game = given.game();
        match (game.is_over(), game.start().is_usual_start(), game.tradition().is_abapa()) {
            (true, ..) => tr!("refused-game-over"),
            (_, true, true) => String::new(),
            (_, true, false) => tr!("online-tradition", rules = game.tradition().name()),
            (_, false, _) => format!(
                "{} · {}",
                tr!("online-tradition", rules = game.tradition().name()),
                tr!("online-from-position")
            ),
        }
    });
    view! {
        <div class="page online-setup">
            <h2>{text!("online-title")}</h2>
            <section class="card">
                <p class="special">{special}</p>
                {form.view()}
                {nickname.field()}
                {privacy_note()}
                <div class="actions">
                    <button type="button" class="button primary" data-action="invite" aria-disabled=live(move || (!is_playable() || is_hosting.get()).to_string()) on:click=invite>
                        {icon::SHARE.view()}<span>{text!("online-invite")}</span>
                    </button>
                    <button type="button" class="button" data-action="find" on:click=look>{icon::PERSON.view()}<span>{text!("online-find")}</span></button>
                </div>
            </section>
            {when(move || is_looking.get(), move || lobby::view(nickname, host))}
        </div>
    }
    .into_any()
}
