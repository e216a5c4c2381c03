//! The player's friends, each with the one thing that there is to do.

use leptos::either::Either;
use leptos::prelude::*;
use oware_online::{Friendship, Key, MAX_OPEN_GAMES, Parting, Stage, Terms};

use super::friend::{AddFriend, FriendDialog};
use super::terms::{self, Nickname};
use crate::parts::ui::{Button, Help, Keyed, LinkButton, icon, toast};
use crate::parts::words;
use crate::state::online::keyring::Keys;
use crate::state::online::{friends, invite, relays, rooms};
use crate::state::route;

/// In the order in which friends are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Challenges,
    Turn,
    Waiting,
    Offered,
    New,
    Pending,
    Link,
    Left,
    Taken,
}

impl State {
    const fn name(self) -> &'static str {
        ["challenges", "turn", "waiting", "offered", "new", "pending", "link", "left", "taken"]
            [self as usize]
    }
}

/// Tracked: how things stand, and the address of the game that it is about.
fn standing(friendship: &Friendship) -> (State, Option<String>) {
    let open = friendship.games().into_iter().filter_map(|(id, stage)| {
        let room = rooms::all().into_iter().find(|room| room.id() == id)?;
        let state = match stage {
            Stage::Playing if room.waits_for_player() => State::Turn,
            Stage::Playing => State::Waiting,
            Stage::Offered => State::Offered,
            Stage::Dropped | Stage::Lost | Stage::Drawn | Stage::Won => return None,
        };
        Some((state, Some(invite::stored(id).href())))
    });
    let asked = friendship
        .challenges()
        .map(|it| (State::Challenges, Some(invite::to(it, friendship.name()).href())));
    match friendship.parting() {
        Some(Parting::Taken) => (State::Taken, None),
        Some(Parting::ByFriend | Parting::Removed | Parting::Renewed) => (State::Left, None),
        None if friendship.link().is_some() => (State::Link, None),
        None => {
            let idle = if friendship.is_mutual() { State::New } else { State::Pending };
            asked.chain(open).min().unwrap_or((idle, None))
        }
    }
}

fn challenge(key: &Key, terms: Option<Terms>) {
    let Some(terms) = terms else { return };
    match friends::change(key, |it| it.challenge(terms, &Keys, relays::now())).flatten() {
        Some(table) => route::go(&invite::stored(&rooms::open(table, None).id())),
        None => toast(|| tr!("friends-too-many-games", most = MAX_OPEN_GAMES)),
    }
}

#[derive(Clone, PartialEq)]
enum Shown {
    Adding,
    Friend(Key),
}

#[component]
fn Row(key: Key, terms: Signal<Option<Terms>>, shown: RwSignal<Option<Shown>>) -> impl IntoView {
    let key = StoredValue::new(key);
    let facts = Memo::new(move |_| {
        friends::with(&key.read_value(), |it| (it.name().to_owned(), it.score(), standing(it)))
    });
    let name = move || words::friend_name(&facts.get().map(|it| it.0).unwrap_or_default());
    let line = move || {
        let (_, score, (state, _)) = facts.get()?;
        let has_played = score != [0; 3];
        let state = (state != State::New || !has_played)
            .then(|| tr!("friends-state", state = state.name()));
        let score = has_played.then(|| words::friend_score(score, &name()));
        Some(state.into_iter().chain(score).collect::<Vec<_>>().join(" · "))
    };
    let action = move |(state, href): (State, Option<String>)| {
        let button = move |label, on_click: UnsyncCallback<()>| {
            view! { <Button label class="button small" on_click /> }.into_any()
        };
        match (state, href) {
            (State::Challenges | State::Turn, Some(href)) => view! { <LinkButton label=text!("online-join") class="button small primary" href /> }.into_any(),
            (_, Some(href)) => view! { <LinkButton label=text!("online-open") class="button small" href /> }.into_any(),
            (State::Left | State::Taken, None) => button(text!("friends-remove"), (move || friends::remove(&key.get_value())).into()),
            (State::Link, None) => button(text!("online-share"), (move || shown.set(Some(Shown::Adding))).into()),
            (_, None) => view! {
                <Button label=text!("friends-challenge") class="button small primary" action="challenge" disabled=Signal::derive(move || terms.read().is_none()) on_click=move || challenge(&key.get_value(), terms.get()) />
            }.into_any(),
        }
    };
    view! {
        <li>
            <span class="about"><b>{name}</b>" "<small>{line}</small></span>
            <Keyed value=move || facts.get().map(|it| it.2) let:standing>{standing.map(action)}</Keyed>
            <Button label=text!("friends-more", name = name()) icon=icon::MORE class="icon-button" on_click=move || shown.set(Some(Shown::Friend(key.get_value()))) />
        </li>
    }
}

/// A challenge is on `terms`, which are `None` while they are not possible ones.
#[component]
pub fn Friends(terms: Signal<Option<Terms>>, nickname: Nickname) -> impl IntoView {
    let shown = RwSignal::new(None::<Shown>);
    let keys = Memo::new(|_| {
        let mut all = friends::all();
        all.sort_by_cached_key(|it| (standing(it).0, it.name().to_lowercase()));
        all.iter().map(|it| it.key().clone()).collect::<Vec<_>>()
    });
    let about = Signal::derive(move || match terms.get().filter(|_| !keys.read().is_empty()) {
        Some(terms) => tr!("friends-terms", terms = terms::told(&terms, terms.host_side)),
        None => tr!("friends-about"),
    });
    let on_close = move || shown.set(None);
    let dialog = move |it| match it {
        Shown::Adding => Either::Left(view! { <AddFriend nickname on_close /> }),
        Shown::Friend(key) => {
            let asked = key.clone();
            Either::Right(
                view! { <FriendDialog key on_close on_challenge=move || challenge(&asked, terms.get()) /> },
            )
        }
    };
    view! {
        <section class="card friends" translate="no">
            <div class="heading">
                <h3>{text!("friends-title")}</h3>
                <Button label=text!("friends-add") icon=icon::PLUS class="button small" action="add-friend" on_click=move || shown.set(Some(Shown::Adding)) />
            </div>
            <ul class="people"><For each=move || keys.get() key=|key| key.as_str().to_owned() let:key><Row key terms shown /></For></ul>
            <Help text=about />
            <Keyed value=move || shown.get() let:shown>{shown.map(dialog)}</Keyed>
        </section>
    }
}
