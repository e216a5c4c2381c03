//! The terms of a game in words, and what a player must know and say before playing online.

use leptos::prelude::*;
use oware_online::{Terms, tidy_name};
use oware_rules::Side;

use crate::parts::ui::{field, toast_with_action};
use crate::state::online::stored::Profile;
use crate::state::storage;

/// For the player who would sit on `side`.
pub fn told(terms: &Terms, side: Side) -> String {
    let game = terms.game();
    let clock = terms.clock.map(|it| {
        tr!("online-clock", minutes = it.start[0] / 60_000, seconds = it.increment / 1000)
    });
    let parts = [
        Some(tr!("online-you-play", side = side)),
        clock.or_else(|| Some(tr!("online-no-clock"))),
        Some(tr!("online-ending", rule = game.rule().name())),
        (!game.tradition().is_abapa())
            .then(|| tr!("online-tradition", rules = game.tradition().name())),
        (!game.start().is_usual_start()).then(|| tr!("online-from-position")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The nickname being typed.
#[derive(Clone, Copy)]
pub struct Nickname(RwSignal<String>);

impl Nickname {
    pub fn remembered() -> Nickname {
        Nickname(RwSignal::new(storage::load::<Profile>().name))
    }

    pub fn field(self) -> AnyView {
        field(text!("online-nickname"), "text", self.0)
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

/// What relays see, until the player has once gone on.
pub fn privacy_note() -> AnyView {
    let is_informed = storage::load::<Profile>().is_informed;
    (!is_informed)
        .then(|| view! { <p class="help privacy">{text!("online-privacy")}</p> }.into_any())
        .into_any()
}

/// A watcher is offered no seat, and so would never see the [`privacy_note`] beside it.
pub fn tell_watcher() {
    if !storage::load::<Profile>().is_informed {
        let remember = || storage::change(|profile: &mut Profile| profile.is_informed = true);
        toast_with_action(|| tr!("online-privacy"), || tr!("keep-understood"), remember);
    }
}
