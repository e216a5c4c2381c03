//! Who won, why the game ended, and how the score adds up.

use leptos::prelude::*;
use oware_library::Entry;
use oware_rules::{Outcome, Side};

use super::state::Play;
use super::{next_game, sequel};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{Button, announce, dynamic, icon, live, watch};
use crate::parts::words;
use crate::platform::now_ms;

/// A win is celebrated when it happens, and not each time that the game is opened.
const FRESH_MS: u64 = 15_000;
const FALLING_SEEDS: usize = 25;

fn headline(entry: &Entry, outcome: &Outcome) -> String {
    match (outcome.winner, entry.session.own_side()) {
        (None, _) => tr!("result-draw"),
        (Some(winner), None) => tr!("result-side-wins", side = words::short_name(entry, winner)),
        (winner, own) if winner == own => tr!("result-you-win"),
        _ if entry.session.level().is_some() => tr!("result-computer-wins"),
        _ => tr!("result-friend-wins"),
    }
}

/// The reader's side and then the other: the order of every score on this screen.
fn reader_first(entry: &Entry) -> [Side; 2] {
    let first = entry.session.own_side().unwrap_or(entry.near);
    [first, first.opponent()]
}

fn score(outcome: &Outcome, first: Side) -> String {
    format!("{}–{}", outcome.score[first.index()], outcome.score[first.opponent().index()])
}

/// Such as "Ama 2, Kofi 1".
fn by_player(entry: &Entry, counts: [u16; 2]) -> String {
    let told = |side: Side| format!("{} {}", words::short_name(entry, side), counts[side.index()]);
    reader_first(entry).map(told).join(", ")
}

/// The result in one line, for the player on `side`.
pub fn summary(entry: &Entry, outcome: &Outcome, side: Side) -> String {
    let reason = words::ending_told(entry.game(), outcome);
    format!("{} {}. {reason}", headline(entry, outcome), score(outcome, side))
}

/// Each side's store, row and total.
pub fn tally(entry: &Entry) -> AnyView {
    let position = entry.game().position();
    let row = |side: Side| {
        let (entry, store, row) = (entry.clone(), position.store(side), position.row_seeds(side));
        view! {
            <li>
                <span>{live(move || words::player_name(&entry, side))}</span>
                " "
                <span>{text!("result-sum", store = store, row = row)}" "<b>{(store + row).to_string()}</b></span>
            </li>
        }
        .into_any()
    };
    view! { <ul class="tally" translate="no">{Vec::from(reader_first(entry).map(row))}</ul> }
        .into_any()
}

fn falling_seeds() -> AnyView {
    let seed = |index: usize| {
        let (left, delay) = (format!("{}%", index * 4), format!("{}ms", index * 7 % 11 * 70));
        view! { <i style:left=left style:animation-delay=delay></i> }.into_any()
    };
    let seeds: Vec<AnyView> = (0..FALLING_SEEDS).map(seed).collect();
    view! { <div class="falling-seeds" aria-hidden="true">{seeds}</div> }.into_any()
}

fn actions(play: Play, entry: &Entry) -> Vec<AnyView> {
    let send = entry.session.is_remote().then(|| {
        Button::new(text!("play-send")).icon(icon::SHARE).on_click(move || play.send_to_friend())
    });
    let next = sequel::next_level(entry).map(|level| {
        let button = Button::new(text!("result-next-level", level = level)).primary();
        button.on_click(move || sequel::play_level(play, level))
    });
    let rematch = Button::new(text!("result-rematch")).icon(icon::AGAIN);
    let rematch = if next.is_some() { rematch } else { rematch.primary() }.on_click(move || {
        let next = next_game::rematch(&play.game.peek());
        play.start(next);
    });
    let study = play.analysis_address().with("review", "1").href();
    let review = Button::new(text!("result-review")).icon(icon::ANALYSIS);
    send.into_iter()
        .chain(next)
        .chain([rematch, review.link(live(move || study.clone()))])
        .collect()
}

fn card(play: Play, outcome: Outcome) -> AnyView {
    let entry = play.game.peek().clone();
    let (own, game) = (entry.session.own_side(), entry.game());
    let is_won = outcome.winner.is_some() && own.is_none_or(|own| outcome.winner == Some(own));
    let is_fresh = now_ms().abs_diff(entry.facts.played) < FRESH_MS;
    let told = StoredValue::new(entry.clone());
    let headline = live(move || headline(&told.read_value(), &outcome));
    let reason = live(move || words::ending_told(told.read_value().game(), &outcome));
    let match_score = next_game::match_score(&entry).map(|wins| {
        let text = text!("result-match", score = by_player(&told.read_value(), wins));
        view! { <p class="match" translate="no">{text}</p> }.into_any()
    });
    watch(move || {
        feedback::give(if is_won { Cue::Success } else { Cue::End });
        untrack(|| {
            let score = by_player(&told.read_value(), outcome.score.map(u16::from));
            let (headline, reason) = (headline.get(), reason.get());
            announce(&tr!("result-told", headline = headline, reason = reason, score = score));
        });
    });
    let [south, north] = outcome.score;
    view! {
        {(is_won && is_fresh).then(falling_seeds)}
        <section
            class=if is_won { "result won" } else { "result" }
            data-ending=game.ending().map(oware_rules::Ending::name)
            data-score=format!("{south}-{north}")
        >
            <h2 translate="no"><span>{headline}</span>" "<b>{score(&outcome, reader_first(&entry)[0])}</b></h2>
            <p>{reason}</p>
            {game.is_gathered().then(|| tally(&entry))}
            {match_score}
            {sequel::view(play, &entry)}
            <div class="actions">{actions(play, &entry)}</div>
        </section>
    }
    .into_any()
}

pub fn view(play: Play) -> AnyView {
    // A note added in another tab must not bring the fanfare again.
    let ended = Memo::new(move |_| {
        Some(play.game.read().id.clone()).zip(play.game.read().game().outcome())
    });
    dynamic(move || ended.get().map(|(_, outcome)| untrack(|| card(play, outcome))).into_any())
}
