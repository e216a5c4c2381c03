//! The screen of a question: heading, what is being said, the board, and one main button.

use leptos::either::EitherOf4;
use leptos::prelude::*;
use oware_learning::{Input, Question, Verdict};
use oware_link::Route;
use oware_rules::Side;

use super::explain::{fault_told, refusal_told};
use super::prose::{Prose, Translatable, pits_named, spoken};
use super::runner::Exercise;
use super::wording;
use crate::parts::board::{Board, Mark, MarkKind, PlayerBar, Scene};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{self, Button, Icon, Keyed, announce};
use crate::parts::{embed, words};
use crate::platform::{self, Timer};
use crate::state::engine;

/// The board says that it is moving a moment after the move.
const SETTLE_MS: u32 = 30;

#[component]
pub fn ExerciseStage(
    exercise: Exercise,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] detail: Signal<String>,
    /// Stands before the title.
    #[prop(optional, into)]
    emblem: ViewFn,
    /// The address to share.
    #[prop(optional)]
    address: Option<Route>,
    /// Follows the question.
    #[prop(optional, into)]
    note: Signal<String>,
    /// In place of [`Exercise::praise`].
    #[prop(optional, into)]
    praise: Option<Signal<String>>,
    /// Says what a hint costs, where it costs anything. With `None` there are no hints.
    #[prop(default = Some(text!("exercise-hint")))]
    hint: Option<Signal<String>>,
    #[prop(into)] next_label: Signal<String>,
    #[prop(into)] on_next: UnsyncCallback<()>,
    /// Stand beside and under the main button.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let attempt = exercise.attempt;
    let judged = verdict_shown(exercise);
    let speech = Memo::new(move |_| {
        let attempt = attempt.read();
        match (attempt.verdict.as_ref().filter(|_| judged.get()), exercise.refused.get()) {
            _ if attempt.awaits_engine() && engine::gave_up() => tr!("engine-failed"),
            (Some(Verdict::Wrong(fault)), _) => fault_told(&attempt, fault),
            (Some(Verdict::Solved), _) => praise.map_or_else(|| exercise.praise(), |it| it.get()),
            (None, refused) => {
                let refusal = refused.map(|(pit, why)| refusal_told(&attempt, pit, why));
                let (prompt, hint) = (wording::prompt(&attempt), wording::hint(&attempt));
                [refusal.unwrap_or_default(), prompt, note.get(), hint].join("\n")
            }
        }
    });
    // A teacher's own words, shown as typed.
    let quoted = match &attempt.read_untracked().question {
        Question::Assignment(it) if !it.question.is_empty() => Some(it.question.clone()),
        _ => None,
    };
    speak(exercise, judged, speech, quoted.clone());
    guide_focus(exercise, judged);
    Effect::new(embed::report_ready);

    let state = move || match (judged.get(), exercise.is_solved()) {
        (true, true) => "right",
        (true, false) => "wrong",
        (false, _) if attempt.read().awaits_move() => "asking",
        (false, _) => "showing",
    };
    let sign = move || {
        let icon = if exercise.is_solved() { icon::CHECK } else { icon::CLOSE };
        judged.get().then(|| view! { <Icon icon /> })
    };
    let quote = move || {
        let quoted = quoted.clone().filter(|_| !judged.get());
        quoted.map(|text| view! { <p class="key-word translate" translate="yes">{text}</p> })
    };
    let share = address.map(|address| {
        let share = move || ui::share(address.url());
        view! { <Button label=text!("exercise-share") icon=icon::SHARE class="icon-button" on_click=share /> }
    });
    let is_mistake = matches!(attempt.read_untracked().question, Question::Mistake { .. });
    view! {
        <div class="stage exercise" class:mistakes=is_mistake data-state=state translate="no">
            <div class="heading">
                {emblem.run()}
                <div><h2 tabindex="-1"><Translatable text=title /></h2><p>{detail}</p></div>
                {share}
            </div>
            <div class="speech">{sign}<div>{quote}<Prose text=speech /></div></div>
            <Table exercise judged speech />
            <div class="controls">
                <MainButton exercise judged hint next_label on_next />
                {children.map(|children| children())}
            </div>
        </div>
    }
}

/// A disc that is filled once the question `is_done`.
#[component]
pub fn Emblem(icon: IconPath, #[prop(into)] is_done: Signal<bool>) -> impl IntoView {
    view! {
        <span class="badge" class:done=is_done>
            <Icon icon />
            <span class="unseen">{move || is_done.get().then(|| tr!("puzzles-solved"))}</span>
        </span>
    }
}

/// Stands in for a screen whose link cannot be opened.
#[component]
pub fn Refused(#[prop(into)] cause: Signal<String>) -> impl IntoView {
    Effect::new(embed::report_ready);
    view! { <div class="page"><p class="card" role="alert" translate="no">{cause}</p></div> }
}

/// True from the end of the moves that explain a verdict until that verdict is withdrawn.
fn verdict_shown(exercise: Exercise) -> Memo<bool> {
    let shown = RwSignal::new(false);
    Effect::new(move |_| {
        if !exercise.is_judged() {
            shown.set(false);
            return None;
        }
        Some(Timer::after(SETTLE_MS, move || shown.set(true)))
    });
    Memo::new(move |_| shown.get() && exercise.attempt.read().verdict.is_some())
}

fn speak(exercise: Exercise, judged: Memo<bool>, speech: Memo<String>, quoted: Option<String>) {
    Effect::new(move || _ = quoted.as_deref().map(announce));
    Effect::new(move |said: Option<String>| {
        let (said, text) = (said.unwrap_or_default(), spoken(speech.read().trim()));
        if text == said || !(judged.get() || exercise.attempt.read().awaits_move()) {
            return said;
        }
        announce(&text);
        text
    });
}

fn guide_focus(exercise: Exercise, judged: Memo<bool>) {
    Effect::new(move |before: Option<()>| {
        if judged.get() {
            let is_solved = untrack(|| exercise.is_solved());
            feedback::give(if is_solved { Cue::Success } else { Cue::Refusal });
        } else if before.is_some() {
            focus(".exercise .pit[tabindex='0']");
        } else if platform::find(":focus").is_none() {
            focus(".heading h2");
        }
    });
}

/// Moves the focus without scrolling, unless that would take it from a page around this one.
pub fn focus(selector: &str) {
    if document().has_focus() == Ok(true) {
        platform::focus(selector);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    RestartEngine,
    Next,
    TakeBack,
    Hint,
}

#[component]
fn MainButton(
    exercise: Exercise,
    judged: Memo<bool>,
    hint: Option<Signal<String>>,
    next_label: Signal<String>,
    on_next: UnsyncCallback<()>,
) -> impl IntoView {
    let attempt = exercise.attempt;
    let action = move || match (judged.get(), exercise.is_solved()) {
        _ if attempt.read().awaits_engine() && engine::gave_up() => Action::RestartEngine,
        (true, true) => Action::Next,
        (true, false) => Action::TakeBack,
        (false, _) => Action::Hint,
    };
    let hint_button = move |first: Signal<String>| {
        view! {
            <Button
                label=move || if attempt.read().hints == 0 { first.get() } else { tr!("exercise-show") }
                icon=icon::HINT
                disabled=move || attempt.with(|it| !it.awaits_move() || it.shows_answer())
                on_click=move || exercise.send(Input::Hint)
            />
        }
    };
    let (class, take_back) = ("button primary", move || exercise.send(Input::TakeBack));
    let button = move |action| match action {
        Action::RestartEngine => {
            EitherOf4::A(view! { <Button label=text!("try-again") class on_click=engine::retry /> })
        }
        Action::Next => EitherOf4::B(
            view! { <Button label=next_label icon=icon::NEXT class on_click=on_next /> },
        ),
        Action::TakeBack => EitherOf4::C(
            view! { <Button label=text!("exercise-retry") icon=icon::UNDO class on_click=take_back /> },
        ),
        Action::Hint => EitherOf4::D(hint.map(hint_button)),
    };
    let focused = move |action| {
        if matches!(action, Action::Next | Action::TakeBack) {
            Effect::new(|| focus(".controls .button"));
        }
        button(action)
    };
    view! { <Keyed value=action children=focused /> }
}

#[component]
fn Table(exercise: Exercise, judged: Memo<bool>, speech: Memo<String>) -> impl IntoView {
    let attempt = exercise.attempt;
    let scene = Signal::derive(move || {
        let scene = Scene::of(&attempt.read().game);
        if attempt.read().awaits_move() { scene } else { scene.locked() }
    });
    let marks = Signal::derive(move || {
        let attempt = attempt.read();
        match (attempt.answer().filter(|_| attempt.shows_answer()), &attempt.question) {
            (Some(answer), _) => vec![Mark::new(answer, MarkKind::Hint)],
            (None, Question::Mistake { played, .. }) if attempt.awaits_move() => {
                vec![Mark::new(*played, MarkKind::Danger)]
            }
            _ if attempt.awaits_move() || judged.get() => {
                pits_named(&speech.read()).map(|pit| Mark::new(pit, MarkKind::Focus)).collect()
            }
            _ => Vec::new(),
        }
    });
    let solver = attempt.read_untracked().solver;
    let bar = move |side: Side, icon, name: Signal<String>| {
        view! {
            <PlayerBar
                picture=move || view! { <Icon icon /> }
                name
                detail=move || words::side_name(side)
                to_move=move || side == solver && attempt.read().awaits_move()
            />
        }
    };
    let on_pick = Callback::new(move |pit| exercise.pick(pit));
    view! {
        <div class="table">
            {bar(solver.opponent(), icon::COMPUTER, text!("player-computer"))}
            <Board scene near=solver marks moving=exercise.moving on_pick shortcuts=true />
            {bar(solver, icon::PERSON, text!("player-you"))}
        </div>
    }
}
