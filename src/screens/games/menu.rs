//! Everything that can be done with one game.

use leptos::prelude::*;

use super::{actions, help, list};
use crate::parts::ui::icon;
use crate::parts::ui::{self, Button, dialog, live};
use crate::parts::{records, words};
use crate::state::link;
use crate::state::route::{Route, Screen};
use crate::state::storage::games;

pub fn address(screen: Screen, id: &str) -> Route {
    Route::to(screen).with("game", id)
}

pub fn replay(id: &str) -> Route {
    address(Screen::Analysis, id).with("ply", "0")
}

pub fn view(open: RwSignal<bool>, chosen: RwSignal<String>) -> AnyView {
    let title =
        live(move || games::load(&chosen.read()).map(|it| list::title(&it)).unwrap_or_default());
    dialog(open, title, move || {
        let id = chosen.get();
        let Some(saved) = games::load(&id) else { return help(text!("refused-no-such-game")) };
        let row = Button::row;
        let go = |button: Button, route: Route| button.link(live(move || route.href()));
        let act = move |button: Button, action: fn(String)| {
            button.on_click(move || {
                open.set(false);
                untrack(|| action(chosen.get()));
            })
        };

        let mut notes = Vec::new();
        let mut rows = Vec::new();
        match saved.game.outcome() {
            Some(outcome) => notes.push(words::ending_told(&saved.game, &outcome)),
            None => {
                rows.push(go(row(text!("games-resume"), icon::PLAY), address(Screen::Play, &id)))
            }
        }
        if saved.game.played_through_repeat() {
            notes.push(tr!("games-repeating", count = 1, total = 1));
        }
        rows.push(go(row(text!("games-replay"), icon::RUN), replay(&id)));
        if !saved.game.moves().is_empty() {
            let review = address(Screen::Analysis, &id).with("review", "1");
            rows.push(go(row(text!("review-start"), icon::ANALYSIS), review));
        }
        rows.extend([
            act(row(text!("share-game"), icon::SHARE), |id| {
                if let Some(saved) = games::load(&id) {
                    ui::share(link::to_share(&saved).url());
                }
            }),
            act(row(text!("games-export"), icon::DOWNLOAD), |id| actions::export(vec![id])),
            act(row(text!("games-copy"), icon::COPY), |id| {
                if let Some(saved) = games::load(&id) {
                    ui::copy(records::to_ogn(saved));
                }
            }),
            act(row(text!("games-delete"), icon::TRASH).class("row destructive"), |id| {
                actions::delete(vec![id])
            }),
        ]);
        let notes: Vec<_> =
            notes.into_iter().map(|note| help(live(move || note.clone()))).collect();
        view! { {notes}<div class="rows">{rows}</div> }.into_any()
    })
}
