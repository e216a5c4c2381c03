//! A clock for a wooden board: two halves, each facing its player.

mod settings;

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::Route;
use oware_rules::Side;
use oware_tournament::clock::{BoardClock, Control, Phase};
use settings::ClockSettings;

use crate::parts::countdown::{reading, stay_awake, use_now};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{Button, announce, icon, toast, toast_with_action, withdraw_toast};
use crate::parts::words;
use crate::platform::now_ms;
use crate::state::{route, storage};

fn change<R>(edit: impl FnOnce(&mut BoardClock, u64) -> R) -> R {
    storage::change(|clock| edit(clock, now_ms()))
}

fn is_in_use(phase: Phase) -> bool {
    matches!(phase, Phase::Running(_) | Phase::Paused(_))
}

/// A game that was being timed can be brought back, paused.
fn reset(control: Control) {
    let mut before = change(|clock, _| std::mem::replace(clock, BoardClock::new(control)));
    before.pause(now_ms());
    if is_in_use(before.phase(now_ms())) {
        toast_with_action(
            || tr!("clock-was-reset"),
            || tr!("club-undo"),
            move || change(|clock, _| *clock = before),
        );
    }
}

/// Sets the clock that the address asks for, unless that one is already timing a game.
fn follow_link(route: &Route) {
    match oware_link::clock::Clock::read(route) {
        Ok(None) => {}
        Ok(Some(asked)) => {
            let control = Control {
                game: Some([asked.minutes * 60_000; 2]),
                increment: asked.increment * 1000,
                per_move: None,
            };
            let clock: BoardClock = storage::load();
            if clock.control() != control || !is_in_use(clock.phase(now_ms())) {
                reset(control);
            }
            // Or a reload would set it again.
            route::rewrite(Route::to(route.screen));
        }
        Err(error) => toast(move || words::link_refused(&error)),
    }
}

#[component]
pub fn ClockScreen(route: Route) -> impl IntoView {
    follow_link(&route);
    let (clock, now) = (storage::follow::<BoardClock>(), use_now());
    let phase = Memo::new(move |_| clock.read().phase(now.get()));
    let is_running = Signal::derive(move || matches!(phase.get(), Phase::Running(_)));
    let is_setting = RwSignal::new(false);
    stay_awake(Signal::derive(move || !matches!(phase.get(), Phase::OutOfTime(_))));

    let toggle =
        move || change(if is_running.get() { BoardClock::pause } else { BoardClock::resume });
    let set = move || {
        change(BoardClock::pause);
        is_setting.set(true);
    };
    let toggle_label = Signal::derive(move || match phase.get() {
        Phase::Paused(_) => tr!("clock-resume"),
        Phase::Ready | Phase::Running(_) | Phase::OutOfTime(_) => tr!("clock-pause"),
    });
    view! {
        <div class="board-clock" translate="no">
            <Half side=Side::North clock now phase />
            <div class="clock-tools">
                <Button
                    label=text!("clock-reset")
                    icon=icon::AGAIN
                    class="tool"
                    disabled=Signal::derive(move || phase.get() == Phase::Ready)
                    on_click=move || reset(clock.read_untracked().control())
                />
                {move || {
                    let icon = if matches!(phase.get(), Phase::Paused(_)) { icon::RUN } else { icon::PAUSE };
                    let disabled = Signal::derive(move || !is_in_use(phase.get()));
                    view! { <Button label=toggle_label icon class="tool" disabled on_click=toggle /> }
                }}
                <Button label=text!("clock-set") icon=icon::SETTINGS class="tool" on_click=set />
            </div>
            <Half side=Side::South clock now phase />
        </div>
        <Show when=move || is_setting.get()>
            <ClockSettings control=clock.read_untracked().control() on_set=reset on_close=move || is_setting.set(false) />
        </Show>
    }
}

#[component]
fn Half(
    side: Side,
    clock: Memo<BoardClock>,
    now: Signal<u64>,
    phase: Memo<Phase>,
) -> impl IntoView {
    let time = Memo::new(move |_| reading(clock.read().left(side, now.get()).into()));
    let is_low = Memo::new(move |_| {
        phase.get() == Phase::Running(side) && clock.read().is_low(side, now.get())
    });
    let is_out = Memo::new(move |_| phase.get() == Phase::OutOfTime(side));
    sound_when(is_low, Cue::Turn, || tr!("clock-low"));
    sound_when(is_out, Cue::End, || tr!("clock-out"));
    let note = Memo::new(move |_| {
        let clock = clock.read();
        match (phase.get(), clock.control().per_move.and(clock.game_left(side, now.get()))) {
            (Phase::Ready, _) => tr!("clock-ready"),
            (Phase::OutOfTime(loser), _) if loser == side => tr!("clock-out"),
            (Phase::Paused(mover), _) if mover == side => tr!("clock-paused"),
            (_, Some(left)) => tr!("clock-game-left", time = reading(left.into())),
            (_, None) => tr!("clock-moves", moves = clock.moves(side)),
        }
    });
    let press = move |side| {
        feedback::wake();
        if change(|clock, now| clock.press(side, now)) {
            withdraw_toast();
            feedback::give(Cue::Drop);
        }
    };
    // A key has no side of the table, so it ends the move of whoever is playing.
    let on_click = move |event: web_sys::MouseEvent| match phase.get_untracked() {
        _ if event.detail() > 0 => {}
        Phase::Running(mover) => press(mover),
        Phase::Ready | Phase::Paused(_) | Phase::OutOfTime(_) => press(side),
    };
    view! {
        <button
            type="button"
            class="half"
            class:running=move || phase.get() == Phase::Running(side)
            class:low=is_low
            class:out=is_out
            data-clock=side.name()
            on:pointerdown=move |_| press(side)
            on:click=on_click
        >
            <span class="unseen">{move || words::side_name(side)}" "</span>
            <b style:--digits=move || time.read().len().max(5).to_string()>{time}</b>" "
            <small>{note}</small>
        </button>
    }
}

/// Each time that `holds` becomes true, but not if it already is when the screen opens.
fn sound_when(holds: Memo<bool>, cue: Cue, words: fn() -> String) {
    let warn = move |&holds: &bool, _: Option<&bool>, _| {
        if holds {
            feedback::give(cue);
            announce(&words());
        }
    };
    Effect::watch(move || holds.get(), warn, false);
}
