//! Who won, why the game ended, and how the score adds up.

use leptos::prelude::*;
use oware_rules::{Outcome, Position, Side};

use super::state::Play;
use super::{form, opening};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{Button, announce, dynamic, icon, live, watch};
use crate::parts::words;
use crate::state::route::Screen;
use crate::state::storage::games::{Opponent, SavedGame};
use crate::state::{link, preferences};

fn headline(saved: &SavedGame, outcome: &Outcome) -> String {
    match (outcome.winner, saved.seating.opponent) {
        (None, _) | (_, Opponent::Human) => words::winner_told(outcome),
        (Some(side), _) if side == saved.seating.side => tr!("result-you-win"),
        (_, Opponent::Computer(_)) => tr!("result-computer-wins"),
        (_, Opponent::Link) => tr!("result-friend-wins"),
    }
}

/// Each side's store, row and total.
pub fn tally(saved: &SavedGame, position: Position) -> AnyView {
    let row = |side: Side| {
        let saved = saved.clone();
        let (store, row) = (position.store(side), position.row_seeds(side));
        view! {
            <li>
                <span>{live(move || words::player_name(&saved, side))}</span>
                " "
                <span>{text!("result-sum", store = store, row = row)}" "<b>{(store + row).to_string()}</b></span>
            </li>
        }
        .into_any()
    };
    view! { <ul class="tally">{row(Side::South)}{row(Side::North)}</ul> }.into_any()
}

fn level_suggestion(play: Play, saved: &SavedGame) -> Option<AnyView> {
    let level = form::suggested_level(saved)?;
    let direction = if Some(level) > saved.level() { "up" } else { "down" };
    let accept = move || {
        preferences::change(|settings| {
            (settings.level, settings.seating.opponent) = (level, Opponent::Computer(level))
        });
        play.start(opening::fresh_game(&preferences::now()));
    };
    let button = Button::new(text!("result-try-level", level = level))
        .class("button small")
        .on_click(accept);
    Some(view! { <div class="suggestion"><p>{text!("result-run", direction = direction)}</p>{button}</div> }.into_any())
}

fn card(play: Play, saved: SavedGame, outcome: Outcome) -> AnyView {
    let [south, north] = outcome.score;
    let tally = outcome.ending.gathers().then(|| tally(&saved, saved.game.position()));
    let suggestion = level_suggestion(play, &saved);
    let study = link::to_game(Screen::Analysis, &saved.game)
        .with("game", &saved.id)
        .with("review", "1")
        .href();
    let send = (saved.seating.opponent == Opponent::Link)
        .then(|| Button::new(text!("play-send")).icon(icon::SHARE).on_click(move || play.share()));
    let lost =
        saved.seating.opponent != Opponent::Human && outcome.winner != Some(saved.seating.side);
    let game = saved.game.clone();
    let (headline, reason) = (
        live(move || headline(&saved, &outcome)),
        live(move || words::ending_told(&game, &outcome)),
    );
    watch(move || {
        feedback::give(if lost { Cue::End } else { Cue::Success });
        untrack(|| {
            announce(&tr!(
                "result-told",
                headline = headline.get(),
                reason = reason.get(),
                south = south,
                north = north
            ))
        });
    });
    let rematch = move || {
        let next = play.saved.read_untracked().rematch();
        play.start(next);
    };
    view! {
        <section class="result" data-ending=outcome.ending.name() data-score=format!("{south}-{north}")>
            <h2><span>{headline}</span>" "<b>{format!("{south}–{north}")}</b></h2>
            <p>{reason}</p>
            {tally}
            {suggestion}
            <div class="actions">
                {send}
                {Button::new(text!("result-rematch")).icon(icon::AGAIN).primary().on_click(rematch)}
                {Button::new(text!("result-review")).icon(icon::ANALYSIS).link(live(move || study.clone()))}
            </div>
        </section>
    }
    .into_any()
}

pub fn view(play: Play) -> AnyView {
    dynamic(move || {
        let saved = play.saved.get();
        saved.game.outcome().map(|outcome| untrack(|| card(play, saved, outcome))).into_any()
    })
}
