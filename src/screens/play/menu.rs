//! The game's less used actions, and the question asked before ending it.

use leptos::prelude::*;
use oware_rules::Stop;

use super::advice::Wish;
use super::result::tally;
use super::state::Play;
use crate::parts::ui::icon;
use crate::parts::ui::{Button, announce_soon, dialog, flag, live, switch, watch};
use crate::parts::words;
use crate::state::route::{Route, Screen};
use crate::state::storage::games::Opponent;
use crate::state::{link, preferences};

fn resignation(play: Play) -> Stop {
    let saved = play.saved.read_untracked();
    Stop::Resignation(if saved.seating.opponent == Opponent::Human {
        saved.game.position().turn()
    } else {
        saved.seating.side
    })
}

pub fn view(play: Play, open: RwSignal<bool>) -> AnyView {
    dialog(open, text!("play-menu"), move || {
        let row = Button::row;
        let act = move |button: Button, action: fn(Play)| {
            button.on_click(move || {
                open.set(false);
                action(play);
            })
        };
        let analysis = live(move || {
            let saved = play.saved.read();
            link::to_game(Screen::Analysis, &saved.game).with("game", &saved.id).href()
        });
        let read_board = |play: Play| {
            announce_soon(untrack(|| words::position_told(&play.saved.read().game.position())))
        };
        let coach = switch(
            text!("settings-coach"),
            text!("settings-coach-help"),
            flag(|| preferences::get().coach),
            |on| {
                preferences::change(|settings| settings.coach = on);
            },
        );
        view! {
            <div class="rows">
                {act(row(text!("flip-board"), icon::FLIP), |play| play.flipped.update(|flipped| *flipped ^= true))}
                {act(row(text!("play-count"), icon::SCALES).enabled(move || play.awaits_person()), |play| {
                    play.proposed.set(Some(Stop::Agreement));
                })}
                {act(row(text!("play-resign"), icon::FLAG).enabled(move || !play.saved.read().game.is_over()), |play| {
                    play.proposed.set(Some(resignation(play)));
                })}
                {act(row(text!("share-game"), icon::SHARE), Play::share)}
                {row(text!("play-analyse"), icon::ANALYSIS).link(analysis)}
                {row(text!("screen-name", screen = "rules"), icon::RULES).link(live(|| Route::to(Screen::Rules).href()))}
                {act(row(text!("read-board"), icon::SPEAKER), read_board)}
            </div>
            {coach}
        }
        .into_any()
    })
}

pub fn confirmation(play: Play) -> AnyView {
    let open = RwSignal::new(false);
    watch(move || open.set(play.proposed.get().is_some()));
    let title = live(move || match play.proposed.get() {
        Some(Stop::Resignation(_)) => tr!("play-resign"),
        _ => tr!("play-count"),
    });
    dialog(open, title, move || {
        let Some(stop) = play.proposed.get() else { return ().into_any() };
        let saved = play.saved.get();
        let asks_computer = stop == Stop::Agreement && saved.level().is_some();
        let (question, yes) = match stop {
            Stop::Agreement if asks_computer => {
                (text!("play-count-ask-computer"), text!("play-count-offer"))
            }
            Stop::Agreement => (text!("play-count-ask-both"), text!("play-count-agree")),
            _ if saved.seating.opponent != Opponent::Human => {
                (text!("play-resign-ask-you"), text!("play-resign"))
            }
            Stop::Resignation(side) | Stop::Time(side) => {
                (text!("play-resign-ask", side = side), text!("play-resign"))
            }
        };
        let confirm = move || {
            play.proposed.set(None);
            if asks_computer { play.wish.set(Some(Wish::EndAndCount)) } else { play.stop(stop) }
        };
        view! {
            <p>{question}</p>
            {(stop == Stop::Agreement).then(|| tally(&saved, saved.game.position()))}
            <div class="actions">
                {Button::new(text!("play-keep-playing")).on_click(move || open.set(false))}
                {Button::new(yes).primary().on_click(confirm)}
            </div>
        }
        .into_any()
    })
}
