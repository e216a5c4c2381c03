//! The time left in the round, for the whole room.

use leptos::prelude::*;
use oware_tournament::{RoundTimer, Setup};

use super::open::{self, OpenTournament, Sheet};
use crate::parts::countdown::{reading, use_now};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{Button, Dialog, announce, icon};
use crate::platform::now_ms;

const STEP_MS: u64 = 5 * 60_000;
/// For a game with no clock.
const GAME_MS: u64 = 20 * 60_000;
/// Each player's, in a long game.
const MOVES: u32 = 60;

/// Long enough for both clocks to run out, in whole steps.
fn usual_length(setup: &Setup) -> u64 {
    let game = setup.clock.map_or(GAME_MS, |(minutes, increment)| {
        2000 * (u64::from(minutes) * 60 + u64::from(increment) * u64::from(MOVES))
    });
    (game * setup.games as u64).next_multiple_of(STEP_MS)
}

/// The latest round's timer, whether or not it has been started.
fn current(open: OpenTournament) -> RoundTimer {
    let tournament = open.tournament.read();
    let round = tournament.rounds.len().saturating_sub(1);
    let stored =
        open.log.read().as_ref().and_then(|log| log.timer()).filter(|timer| timer.round == round);
    stored.unwrap_or(RoundTimer {
        round,
        left: usual_length(&tournament.setup),
        running_since: None,
    })
}

/// The reading, with a sound when it reaches nothing.
fn use_reading(open: OpenTournament, sounds: bool) -> Memo<String> {
    let now = use_now();
    let seconds = Memo::new(move |_| current(open).left_at(now.get()).div_ceil(1000));
    let ring = move |&seconds: &u64, _: Option<&u64>, _| {
        if sounds && seconds == 0 {
            feedback::give(Cue::End);
            announce(&tr!("club-time-up"));
        }
    };
    Effect::watch(move || seconds.get(), ring, false);
    Memo::new(move |_| reading(seconds.get() * 1000))
}

#[component]
pub fn TimerButton(open: OpenTournament) -> impl IntoView {
    let time = use_reading(open, true);
    let label = Signal::derive(move || {
        if current(open).running_since.is_some() { time.get() } else { tr!("club-timer") }
    });
    view! { <Button label icon=icon::CLOCK class="tool" on_click=move || open.sheet.set(Some(Sheet::Timer)) /> }
}

#[component]
pub fn TimerDialog(open: OpenTournament) -> impl IntoView {
    view! { <Dialog title=text!("club-timer-title") on_close=move || open.close_sheet()><Timer open sounds=false /></Dialog> }
}

#[component]
pub fn Timer(open: OpenTournament, sounds: bool) -> impl IntoView {
    let time = use_reading(open, sounds);
    let is_running = Memo::new(move |_| current(open).running_since.is_some());
    let set = move |runs: bool, left: fn(u64) -> u64| {
        let timer = current(open);
        let changed = RoundTimer {
            left: left(timer.left_at(now_ms())),
            running_since: runs.then(now_ms),
            ..timer
        };
        feedback::wake();
        open::edit(open.id, |log, now| log.set_timer(changed, now));
    };
    let toggle = move || {
        let (label, icon) = if is_running.get() {
            (text!("clock-pause"), icon::PAUSE)
        } else {
            (text!("club-timer-start"), icon::RUN)
        };
        view! { <Button label icon class="tool" on_click=move || set(!is_running.get(), |left| left) /> }
    };
    view! {
        <div class="round-timer">
            <b role="timer" class:error=move || *time.read() == reading(0)>{time}</b>
            <Button label=text!("club-timer-less") icon=icon::BACK class="tool" on_click=move || set(is_running.get(), |left| left.checked_sub(STEP_MS).filter(|&it| it > 0).unwrap_or(left)) />
            {toggle}
            <Button label=text!("club-timer-more") icon=icon::NEXT class="tool" on_click=move || set(is_running.get(), |left| left + STEP_MS) />
        </div>
    }
}
