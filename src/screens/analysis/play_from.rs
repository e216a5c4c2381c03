//! The dialog that starts a game from the position on show.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::seats::{Opponent, Seats};
use oware_link::{Screen, game};
use oware_protocol::TOP_LEVEL;
use oware_rules::{Game, Side};
use wasm_bindgen_futures::spawn_local;

use super::dialogs::Dialogs;
use super::study::Study;
use crate::parts::ui::{Choice, Dialog, Keyed, LinkButton};
use crate::parts::words;
use crate::state::online::relays;
use crate::state::{preferences, route};

const COMPUTER: Opponent = Opponent::Computer(None);

/// The level that the game on show was played at, or else the player's usual one.
pub fn usual_level(study: Study) -> u8 {
    study.open.peek().session.level().unwrap_or(preferences::now().level).clamp(1, TOP_LEVEL)
}

fn address(game: &Game, opponent: Opponent, level: u8, side: Side) -> String {
    let (game, opponent, side) = match opponent {
        Opponent::Computer(_) => (game.clone(), Opponent::Computer(Some(level)), side),
        Opponent::Human => (game.clone(), opponent, Side::South),
        // An invitation starts from a position, with no moves.
        Opponent::Link | Opponent::Online => {
            (Game::new(game.position(), game.rule()), opponent, side)
        }
    };
    Seats { opponent, side: Some(side) }.write(game::route(Screen::Play, &game)).href()
}

#[component]
pub fn PlayFrom(study: Study, dialogs: Dialogs) -> impl IntoView {
    let turn = untrack(|| study.cursor.turn());
    let (opponent, side, level) =
        (RwSignal::new(COMPUTER), RwSignal::new(turn), RwSignal::new(usual_level(study)));
    let offers_online = RwSignal::new(false);
    if !route::is_embedded() {
        spawn_local(async move { _ = offers_online.try_set(relays::read_site().await) });
    }
    let opponents = |is_online: bool| {
        let here =
            [(COMPUTER, text!("player-computer")), (Opponent::Human, text!("new-friend-here"))];
        here.into_iter()
            .chain(is_online.then(|| (Opponent::Online, text!("analysis-online"))))
            .collect::<Vec<_>>()
    };
    let levels = || (1..=TOP_LEVEL).map(|it| (it, it.to_string().into())).collect::<Vec<_>>();
    let level_told =
        text!("level-label", level = level.get(), name = words::level_name(level.get()));
    let sides = Side::BOTH.map(|it| match it == turn {
        true => (it, text!("analysis-side-to-move", side = it)),
        false => (it, Signal::derive(move || words::side_name(it))),
    });
    let href = Signal::derive(move || {
        address(&study.cursor.game.read(), opponent.get(), level.get(), side.get())
    });
    view! {
        <Dialog title=text!("analysis-play-from") on_close=move || dialogs.close()>
            <Keyed value=move || offers_online.get() let:is_online>
                <Choice legend=text!("new-opponent") options=opponents(is_online) value=opponent on_change=move |it| opponent.set(it) />
            </Keyed>
            <Show when=move || opponent.get() == COMPUTER>
                <div class="five-across">
                    <Choice legend=level_told options=levels() value=level on_change=move |it| level.set(it) />
                </div>
            </Show>
            <Show when=move || opponent.get() != Opponent::Human>
                <Choice legend=text!("new-side") options=sides value=side on_change=move |it| side.set(it) />
            </Show>
            <div class="actions"><LinkButton label=text!("analysis-play") class="button primary" href /></div>
        </Dialog>
    }
}
