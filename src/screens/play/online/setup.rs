//! Choosing the terms, and then inviting a friend or looking for an opponent.

use leptos::prelude::*;
use oware_online::{Invitation, MAX_RELAYS, Table, Terms};
use oware_rules::{EndingRule, Game, Side};
use oware_session::TimeControl;
use wasm_bindgen_futures::spawn_local;

use super::lobby;
use super::terms::{Nickname, privacy_note};
use crate::parts::custom_clock::CustomClock;
use crate::parts::ui::{help, icon, live, pick, when};
use crate::parts::{online_news, words};
use crate::platform::{self, nostr};
use crate::state::online::lobby::OFFERED;
use crate::state::online::room::Room;
use crate::state::online::{invite, relays, rooms};
use crate::state::route;

/// Minutes each, and seconds added a move.
const PRESETS: [(u32, u32); 3] = [(3, 2), (5, 3), (10, 5)];
const CUSTOM: usize = PRESETS.len() + 1;

#[derive(Clone, Copy)]
struct Form {
    given: Terms,
    side: RwSignal<usize>,
    ending: RwSignal<usize>,
    /// 0 for none, then the presets, then [`CUSTOM`].
    clock: RwSignal<usize>,
    custom_clock: CustomClock,
}

impl Form {
    fn new(given: Terms) -> Form {
        let numbers = given.clock.map(|it| (it.start[0] / 60_000, it.increment / 1000));
        let clock = numbers.map_or(0, |it| {
            PRESETS.iter().position(|&known| known == it).map_or(CUSTOM, |at| at + 1)
        });
        Form {
            given,
            side: RwSignal::new(given.host_side.index()),
            ending: RwSignal::new(usize::from(given.game().rule() == EndingRule::Repetition)),
            clock: RwSignal::new(clock),
            custom_clock: CustomClock::new(numbers.unwrap_or((15, 5))),
        }
    }

    /// `None` while the custom clock is not a possible one.
    fn terms(self) -> Option<Terms> {
        let numbers = match self.clock.get() {
            0 => None,
            CUSTOM => Some(self.custom_clock.numbers()?),
            preset => Some(PRESETS[preset - 1]),
        };
        let clock = numbers.and_then(|(minutes, increment)| TimeControl::new(minutes, increment));
        let game = Game::new(self.given.game().start(), EndingRule::BOTH[self.ending.get()]);
        Some(Terms::new(&game, Side::BOTH[self.side.get()], clock))
    }

    fn view(self) -> Vec<AnyView> {
        let presets =
            PRESETS.map(|(minutes, seconds)| live(move || format!("{minutes}+{seconds}")));
        let clocks =
            [&[text!("new-clock-none")], &presets[..], &[text!("new-clock-custom")]].concat();
        vec![
            pick(text!("new-clock"), clocks, self.clock),
            when(move || self.clock.get() == 0, || help(text!("online-no-clock-about"))),
            when(move || self.clock.get() == CUSTOM, move || self.custom_clock.view()),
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
