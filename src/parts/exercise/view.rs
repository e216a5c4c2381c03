//! The screen of a lesson or a puzzle: heading, what is being said, the board, and one main button.

use leptos::prelude::*;
use oware_rules::Side;

use super::explain::{fault_told, refusal_told};
use super::prose::{pits_named, spoken};
use super::{Exercise, Verdict, focus, prose, translatable};
use crate::parts::board::{Board, Mark, MarkKind, Scene, player_bar};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{self, Button, announce, dynamic, flag, icon, live, memo_flag, watch, when};
use crate::parts::{embed, words};
use crate::platform::Timer;
use crate::state::engine;
use crate::state::route::Route;

/// What a lesson or a puzzle puts round the board.
pub struct Frame {
    pub title: Signal<String>,
    pub detail: Signal<String>,
    /// Stands before the title.
    pub emblem: AnyView,
    pub address: Route,
    /// A teacher's own words, shown as typed above the prompt.
    pub quoted: String,
    pub prompt: Signal<String>,
    /// Says what a hint costs, where it costs anything.
    pub hint_label: Signal<String>,
    /// The first hint. When it is empty, the first hint shows the move.
    pub idea: Signal<String>,
    pub praise: Signal<String>,
    pub next_label: Signal<String>,
    pub on_next: Callback<()>,
    /// Stands under the main button.
    pub tools: AnyView,
}

impl Frame {
    /// A frame with nothing in it but the address to share.
    pub fn at(address: Route) -> Frame {
        let empty = live(String::new);
        Frame {
            title: empty,
            detail: empty,
            emblem: ().into_any(),
            address,
            quoted: String::new(),
            prompt: empty,
            hint_label: text!("exercise-hint"),
            idea: empty,
            praise: empty,
            next_label: empty,
            on_next: Callback::new(|()| {}),
            tools: ().into_any(),
        }
    }
}

#[derive(Clone, Copy)]
struct Parts {
    exercise: Exercise,
    /// The verdict is on show.
    judged: Signal<bool>,
    shows_answer: Signal<bool>,
    speech: Signal<String>,
}

pub fn view(exercise: Exercise, frame: Frame) -> AnyView {
    let Frame {
        title,
        detail,
        emblem,
        address,
        quoted,
        prompt,
        hint_label,
        idea,
        praise,
        next_label,
        on_next,
        tools,
    } = frame;
    let attempt = exercise.attempt;
    let judged = verdict_shown(exercise);
    let shows_answer = flag(move || attempt.read().hints > u8::from(!idea.read().is_empty()));
    let speech = live(move || {
        let attempt = attempt.read();
        match (
            attempt.verdict.as_ref().filter(|_| judged.get()),
            attempt.refused,
            attempt.answer().filter(|_| shows_answer.get()),
        ) {
            _ if attempt.awaits_engine() && engine::gave_up() => tr!("engine-failed"),
            (Some(Verdict::Wrong(fault)), ..) => fault_told(&attempt, fault),
            (Some(Verdict::Solved), ..) => praise.get(),
            (None, Some((pit, refusal)), _) => {
                format!("{}\n{}", refusal_told(&attempt, pit, refusal), prompt.get())
            }
            (None, None, Some(pit)) => {
                format!("{} {}", prompt.get(), tr!("exercise-answer", pit = pit))
            }
            (None, None, None) if attempt.hints > 0 && attempt.awaits_move() => {
                format!("{}\n{}", prompt.get(), idea.get())
            }
            _ => prompt.get(),
        }
    });
    let parts = Parts { exercise, judged, shows_answer, speech };
    speak_and_guide_focus(parts, quoted.clone());
    watch(embed::report_ready);

    let state = live(move || {
        let state = if exercise.is_solved() { "right" } else { "wrong" };
        if judged.get() {
            state
        } else if attempt.read().awaits_move() {
            "asking"
        } else {
            "showing"
        }
        .to_owned()
    });
    let sign = when(
        move || judged.get(),
        move || if exercise.is_solved() { icon::CHECK } else { icon::CLOSE }.view(),
    );
    let has_quote = !quoted.is_empty();
    let quote = when(
        move || has_quote && !judged.get(),
        move || {
            view! { <p class="key-word translate" translate="yes">{quoted.clone()}</p> }.into_any()
        },
    );
    let share = Button::new(text!("exercise-share")).icon(icon::SHARE).class("icon-button");
    view! {
        <div class="stage exercise" data-state=state translate="no">
            <div class="heading">
                {emblem}
                <div><h2 tabindex="-1">{translatable(title)}</h2><p>{detail}</p></div>
                {share.on_click(move || ui::share(address.url()))}
            </div>
            <div class="speech">{sign}<div>{quote}{prose(speech)}</div></div>
            {table(parts)}
            <div class="controls">{main_button(parts, hint_label, next_label, on_next)}{tools}</div>
        </div>
    }
    .into_any()
}

/// True from the end of the moves that explain a verdict until that verdict is withdrawn.
fn verdict_shown(exercise: Exercise) -> Signal<bool> {
    let shown = RwSignal::new(false);
    watch(move || {
        // The board says that it is moving a moment after the move, so let that moment pass.
        if exercise.is_judged() {
            ui::keep(Timer::after(30, move || shown.set(true)));
        } else {
            shown.set(false);
        }
    });
    memo_flag(move || shown.get() && exercise.attempt.read().verdict.is_some())
}

fn speak_and_guide_focus(Parts { exercise, judged, speech, .. }: Parts, quoted: String) {
    if !quoted.is_empty() {
        watch(move || announce(&quoted));
    }
    let mut said = String::new();
    watch(move || {
        let text = spoken(&speech.get());
        if text != said && (judged.get() || exercise.attempt.read().awaits_move()) {
            announce(&text);
            said = text;
        }
    });
    let mut opening = true;
    watch(move || {
        if judged.get() {
            feedback::give(if untrack(|| exercise.is_solved()) {
                Cue::Success
            } else {
                Cue::Refusal
            });
            focus(".controls .button");
        } else if !std::mem::take(&mut opening) {
            focus(".exercise .pit[tabindex='0']");
        } else if crate::platform::find(":focus").is_none() {
            focus(".heading h2");
        }
    });
}

fn main_button(
    parts: Parts,
    hint_label: Signal<String>,
    next_label: Signal<String>,
    on_next: Callback<()>,
) -> AnyView {
    let Parts { exercise, judged, .. } = parts;
    let attempt = exercise.attempt;
    let is_stuck = memo_flag(move || attempt.read().awaits_engine() && engine::gave_up());
    dynamic(move || match (judged.get(), untrack(|| exercise.is_solved())) {
        _ if is_stuck.get() => Button::new(text!("try-again")).primary().on_click(engine::retry),
        (true, true) => {
            Button::new(next_label).icon(icon::NEXT).primary().on_click(move || on_next.run(()))
        }
        (true, false) => Button::new(text!("exercise-retry"))
            .icon(icon::UNDO)
            .primary()
            .on_click(move || attempt.write().take_back()),
        (false, _) => untrack(|| hint_button(parts, hint_label)),
    })
}

fn hint_button(Parts { exercise, shows_answer, .. }: Parts, label: Signal<String>) -> AnyView {
    let attempt = exercise.attempt;
    let is_first = memo_flag(move || attempt.read().hints == 0);
    Button::new(live(move || if is_first.get() { label.get() } else { tr!("exercise-show") }))
        .icon(icon::HINT)
        .enabled(move || attempt.read().awaits_move() && !shows_answer.get())
        .on_click(move || attempt.write().ask_for_hint())
}

fn marks(Parts { exercise, judged, shows_answer, speech }: Parts) -> Vec<Mark> {
    let attempt = exercise.attempt.read();
    if let Some(answer) = attempt.answer().filter(|_| shows_answer.get()) {
        vec![Mark::new(answer, MarkKind::Hint)]
    } else if attempt.awaits_move() || judged.get() {
        pits_named(&speech.get()).map(|pit| Mark::new(pit, MarkKind::Focus)).collect()
    } else {
        Vec::new()
    }
}

fn table(parts: Parts) -> AnyView {
    let exercise = parts.exercise;
    let attempt = exercise.attempt;
    let scene = Signal::derive(move || {
        let scene = Scene::of(&attempt.read().game);
        if attempt.read().awaits_move() { scene } else { scene.locked() }
    });
    let solver = attempt.read_untracked().solver();
    let bar = |side: Side, icon, name| {
        let to_move = flag(move || side == solver && attempt.read().awaits_move());
        player_bar(icon, name, live(move || words::side_name(side)), to_move, ().into_any())
    };
    view! {
        <div class="table">
            {bar(solver.opponent(), icon::COMPUTER, text!("player-computer"))}
            <Board
                scene
                near=Signal::derive(move || solver)
                marks=Signal::derive(move || marks(parts))
                moving=exercise.moving
                on_pick=Callback::new(move |pit| exercise.pick(pit))
                shortcuts=true
            />
            {bar(solver, icon::PERSON, text!("player-you"))}
        </div>
    }
    .into_any()
}
