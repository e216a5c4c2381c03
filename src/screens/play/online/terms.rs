//! The terms of a game in words, and what a player must know and say before playing online.

use leptos::prelude::*;
use oware_online::{Terms, tidy_name};
use oware_rules::{EndingRule, Side};

use crate::parts::ui::{Field, toast_with_action};
use crate::parts::words;
use crate::state::online::relays;
use crate::state::online::stored::Profile;
use crate::state::storage;

/// For the player who would sit on `side`.
pub fn told(terms: &Terms, side: Side) -> String {
    let first = if terms.game().position().turn() == side { "yes" } else { "no" };
    let clock = terms.clock.map_or_else(
        || tr!("online-no-clock"),
        |it| tr!("online-clock", minutes = it.start[0] / 60_000, seconds = it.increment / 1000),
    );
    [vec![tr!("online-you-play", first = first), clock], unusual(terms)].concat().join(" · ")
}

/// Whatever is not as in an ordinary game.
pub fn unusual(terms: &Terms) -> Vec<String> {
    let game = terms.game();
    let parts = [
        (!game.tradition().is_abapa()).then(|| words::tradition_name(game.tradition())),
        (game.rule() == EndingRule::Repetition).then(|| tr!("online-ending")),
        (!game.start().is_usual_start()).then(|| tr!("online-from-position")),
    ];
    parts.into_iter().flatten().collect()
}

/// The nickname being typed.
#[derive(Clone, Copy)]
pub struct Nickname(RwSignal<String>);

impl Nickname {
    pub fn remembered() -> Nickname {
        Nickname(RwSignal::new(storage::load::<Profile>().name))
    }

    /// The player is going online: their name is remembered, and they need not be warned again.
    pub fn confirm(self) -> String {
        let name = tidy_name(&self.0.read_untracked());
        storage::change(|profile: &mut Profile| {
            (profile.name, profile.is_informed) = (name.clone(), true)
        });
        name
    }
}

#[component]
pub fn NicknameField(nickname: Nickname) -> impl IntoView {
    view! { <Field label=text!("online-nickname") value=nickname.0 /> }
}

/// What relays see, until the player has once gone on, and any of `relays` that only a link names.
#[component]
pub fn Privacy(#[prop(optional)] relays: Vec<String>) -> impl IntoView {
    let is_informed = storage::load::<Profile>().is_informed;
    let unlisted = relays::usable(&relays).into_iter().filter(|it| !relays::is_listed(it));
    let unlisted = unlisted.map(|it| it.replacen("wss://", "", 1)).collect::<Vec<_>>().join(", ");
    view! {
        {(!is_informed).then(|| view! { <p class="help privacy">{text!("online-privacy")}</p> })}
        {(!unlisted.is_empty()).then(|| view! { <p class="help unlisted" translate="no">{move || tr!("online-unlisted", relays = unlisted.as_str())}</p> })}
    }
}

/// A watcher is offered no seat, and so would never see the [`Privacy`] note beside it.
pub fn tell_watcher() {
    if !storage::load::<Profile>().is_informed {
        let remember = || storage::change(|profile: &mut Profile| profile.is_informed = true);
        toast_with_action(|| tr!("online-privacy"), || tr!("keep-understood"), remember);
    }
}
