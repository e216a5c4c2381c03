//! The dialog that starts a game from the position on show.

use leptos::prelude::*;
use oware_library::Opponent;
use oware_protocol::TOP_LEVEL;
use oware_rules::{Game, Side};
use wasm_bindgen_futures::spawn_local;

use super::state::{Dialog, Study};
use crate::parts::ui::{Button, dialog, dynamic, live, pick, when};
use crate::parts::words;
use crate::state::online::relays;
use crate::state::route::{self, Route, Screen};
use crate::state::settings::Seating;
use crate::state::{link, preferences};

const COMPUTER: usize = 0;
const FRIEND_HERE: usize = 1;

/// The level that the game on show was played at, or else the player's usual one.
pub fn usual_level(study: Study) -> u8 {
    study.open.peek().session.level().unwrap_or(preferences::now().level).clamp(1, TOP_LEVEL)
}

fn address(game: &Game, opponent: usize, level: u8, side: Side) -> Route {
    match opponent {
        COMPUTER => link::to_play(game, Seating { opponent: Opponent::Computer(level), side }),
        FRIEND_HERE => {
            link::to_play(game, Seating { opponent: Opponent::Human, side: Side::South })
        }
        _ => link::to_game(Screen::Play, &Game::new(game.position(), game.rule()))
            .with("opponent", "online")
            .with("side", side.name()),
    }
}

fn form(study: Study) -> AnyView {
    let turn = study.game.read().position().turn();
    let (opponent, side) = (RwSignal::new(COMPUTER), RwSignal::new(turn.index()));
    let rank = RwSignal::new(usize::from(usual_level(study)) - 1);
    let level = move || rank.get() as u8 + 1;
    let levels = move || {
        let numbers = (1..=TOP_LEVEL).map(|level| live(move || level.to_string())).collect();
        let legend = text!("level-label", level = level(), name = words::level_name(level()));
        view! { <div class="five-across">{pick(legend, numbers, rank)}</div> }.into_any()
    };
    let sides = move || {
        let name = |side: Side| {
            live(move || match side == turn {
                true => tr!("analysis-side-to-move", side = side),
                false => words::side_name(side),
            })
        };
        pick(text!("new-side"), Side::BOTH.map(name).to_vec(), side)
    };
    let offers_online = RwSignal::new(false);
    if !route::is_embedded() {
        spawn_local(async move { _ = offers_online.try_set(relays::read_site().await) });
    }
    let opponents = dynamic(move || {
        let mut names = vec![text!("player-computer"), text!("new-friend-here")];
        names.extend(offers_online.get().then(|| text!("analysis-online")));
        pick(text!("new-opponent"), names, opponent)
    });
    let href = live(move || {
        address(&study.game.read(), opponent.get(), level(), Side::BOTH[side.get()]).href()
    });
    view! {
        {opponents}
        {when(move || opponent.get() == COMPUTER, levels)}
        {when(move || opponent.get() != FRIEND_HERE, sides)}
        <div class="actions">{Button::new(text!("analysis-play")).primary().link(href)}</div>
    }
    .into_any()
}

pub fn view(study: Study) -> AnyView {
    dialog(study.dialog(Dialog::PlayFrom), text!("analysis-play-from"), move || form(study))
}
