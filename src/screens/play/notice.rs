//! The line under the board that explains what is going on, and what it offers to do.

use leptos::prelude::*;
use oware_rules::{Game, Stop};

use super::advice::{self, Advice};
use super::state::{Play, Remark};
use crate::parts::ui::{Button, announce, dynamic, icon, live, watch};
use crate::parts::words;
use crate::state::engine;
use crate::state::preferences;
use crate::state::route::{self, Route, Screen};
use crate::state::storage::games::Opponent;

/// The count of moves left is shown from here on.
const LIMIT_NEAR: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Offer {
    Retry,
    PlayAnyway,
    StopFinishing,
    Send,
    Finish,
    Count,
    Lessons,
}

/// Whether a position has come round again since the last capture.
fn is_cycling(game: &Game) -> bool {
    let stores = game.position().stores();
    let positions = game.positions();
    let recent = &positions[positions.partition_point(|position| position.stores() != stores)..];
    let recent = &recent[recent.len().saturating_sub(oware_rules::MOVE_LIMIT)..];
    (1..recent.len()).any(|index| recent[..index].contains(&recent[index]))
}

fn offers(play: Play) -> Vec<Offer> {
    let saved = play.saved.read();
    let against_computer = saved.level().is_some();
    let only = match &*play.remark.read() {
        _ if engine::gave_up() => Some(Offer::Retry),
        Some(Remark::Advice(advice))
            if saved.game.legal_moves().any(|pit| advice.warns_of(pit)) =>
        {
            Some(Offer::PlayAnyway)
        }
        Some(Remark::Advice(Advice::Hint(..)) | Remark::BadLink(_)) => return Vec::new(),
        _ if play.finishing.get() => Some(Offer::StopFinishing),
        _ => None,
    };
    let friends_turn = saved.seating.opponent == Opponent::Link
        && saved.game.position().turn() != saved.seating.side;
    let won = against_computer && play.outlook.read().as_ref().is_some_and(advice::win_is_proven);
    let is_first_game = preferences::get().newcomer && against_computer;
    let newcomer = is_first_game && saved.game.moves().is_empty() && !route::is_embedded();
    let possible = [
        (Offer::Send, friends_turn),
        (Offer::Finish, won),
        (Offer::Count, !saved.game.is_over() && is_cycling(&saved.game)),
        (Offer::Lessons, newcomer && play.remark.read().is_none()),
    ];
    only.map_or_else(
        || possible.iter().filter(|(_, applies)| *applies).map(|&(offer, _)| offer).collect(),
        |offer| vec![offer],
    )
}

/// The rules at work that might surprise.
fn rule_in_play(game: &Game) -> Option<String> {
    let position = game.position();
    // The reply may come quickly, so a slam is explained until its player moves again.
    let recent = (game.moves().len().saturating_sub(2)..game.moves().len()).rev();
    let slam = recent.filter_map(|index| game.trace(index)).find(|trace| trace.slam_cancelled);
    let starving = position.turn().opponent();
    let slam = slam.map(|trace| tr!("slam-cancelled", letter = trace.origin));
    let feeding = (position.row_seeds(starving) == 0 && !game.is_over()).then(|| {
        tr!(
            "play-must-feed",
            starving = words::side_name(starving),
            side = words::side_name(position.turn())
        )
    });
    slam.or(feeding)
}

/// What needs saying, if anything does.
fn news(play: Play, offers: &[Offer]) -> Option<String> {
    if offers == [Offer::Retry] {
        return Some(tr!("engine-failed"));
    }
    let remark = play.remark.get().map(|remark| match remark {
        Remark::BadLink(fault) => words::link_refused(&fault),
        Remark::Refused(pit, cause) => words::move_refused(pit, cause),
        Remark::Advice(advice) => advice.text(),
    });
    remark.or_else(|| rule_in_play(&play.saved.read().game)).or_else(|| match offers.first()? {
        Offer::StopFinishing => Some(tr!("play-finishing")),
        Offer::Send => Some(tr!("play-send-prompt")),
        Offer::Finish => Some(tr!("play-win-proven")),
        Offer::Count => Some(tr!("play-cycling")),
        Offer::Retry | Offer::PlayAnyway | Offer::Lessons => None,
    })
}

fn last_move(play: Play) -> String {
    let saved = play.saved.read();
    let Some(trace) = saved.game.last_trace() else {
        return if saved.computer_to_move() { String::new() } else { tr!("play-first-move") };
    };
    let side = trace.origin.side();
    let who = if saved.seating.opponent != Opponent::Human && side == saved.seating.side {
        "you"
    } else {
        "named"
    };
    let name =
        if saved.is_computer(side) { tr!("play-the-computer") } else { words::side_name(side) };
    tr!("play-last-move", who = who, name = name, letter = trace.origin, seeds = trace.captured())
}

pub fn for_far_side(play: Play) -> String {
    let game = &play.saved.read().game;
    match game.outcome() {
        Some(outcome) => {
            format!("{} · {}–{}", words::winner_told(&outcome), outcome.score[0], outcome.score[1])
        }
        None => news(play, &offers(play)).unwrap_or_default(),
    }
}

fn offer_button(play: Play, offer: Offer) -> AnyView {
    let button = |label| Button::new(label).class("button small");
    match offer {
        Offer::Retry => button(text!("try-again")).on_click(engine::retry),
        Offer::PlayAnyway => button(text!("play-anyway")).on_click(move || {
            if let Some(Remark::Advice(Advice::Blunder(why))) = play.remark.get_untracked() {
                play.play(why.pit);
            }
        }),
        Offer::StopFinishing => {
            button(text!("play-stop-finishing")).on_click(move || play.finishing.set(false))
        }
        Offer::Send => button(text!("play-send")).icon(icon::SHARE).on_click(move || play.share()),
        Offer::Finish => button(text!("play-finish")).on_click(move || play.finishing.set(true)),
        Offer::Count => button(text!("play-count"))
            .enabled(move || play.awaits_person())
            .on_click(move || play.proposed.set(Some(Stop::Agreement))),
        Offer::Lessons => button(text!("play-lessons"))
            .icon(icon::LEARN)
            .link(live(|| Route::to(Screen::Learn).href())),
    }
}

pub fn view(play: Play) -> AnyView {
    let offers = Memo::new(move |_| offers(play));
    let news = Memo::new(move |_| news(play, &offers.read()).unwrap_or_default());
    watch(move || {
        if !news.read().is_empty() {
            announce(&news.read());
        }
    });
    let text = live(move || {
        Some(news.get()).filter(|news| !news.is_empty()).unwrap_or_else(|| last_move(play))
    });
    let moves_left = live(move || {
        let left = play.saved.read().game.moves_left().filter(|&left| left <= LIMIT_NEAR);
        left.map(|left| tr!("play-moves-left", moves = left)).unwrap_or_default()
    });
    let buttons = dynamic(move || {
        offers
            .get()
            .into_iter()
            .map(|offer| offer_button(play, offer))
            .collect::<Vec<_>>()
            .into_any()
    });
    view! {
        <div class=live(move || if news.read().is_empty() { "notice" } else { "notice news" }.to_owned())>
            <p>{text}" "<b>{moves_left}</b></p>
            <div class="offers">{buttons}</div>
        </div>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use oware_rules::EndingRule;

    use super::*;

    #[test]
    fn a_cycle_is_noticed_when_a_position_comes_back() {
        let start = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S".parse().unwrap();
        let cycling =
            |moves| is_cycling(&Game::replay(start, EndingRule::Standard, moves).unwrap());
        assert_eq!(
            ["FfAaBbCcDdE", "FfAaBbCcDdEe", "FfAaBbCcDdEeF"].map(cycling),
            [false, true, true]
        );
    }
}
