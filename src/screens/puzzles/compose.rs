//! The form that turns a position into an exercise. The address keeps the draft.

use leptos::prelude::*;
use oware_course::{Assignment, AssignmentError};
use oware_learning::Item;
use oware_link::Screen;
use oware_link::teaching::{self, Exercise};
use oware_rules::{Pit, PitSet, Position};

use super::worksheet;
use crate::parts::board::{Board, Mark, MarkKind, Scene};
use crate::parts::embed;
use crate::parts::exercise::{homework, wording};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{self, Button, Field, Help, LinkButton, announce, icon};
use crate::parts::words;
use crate::state::route;

#[component]
pub fn Compose(typed: Exercise) -> impl IntoView {
    let fen =
        RwSignal::new(if typed.fen.is_empty() { Position::START.to_string() } else { typed.fen });
    let (question, rules) = (RwSignal::new(typed.question), StoredValue::new(typed.rules));
    let chosen =
        RwSignal::new(typed.answers.chars().filter_map(Pit::from_letter).collect::<PitSet>());
    let refused = RwSignal::new(None);
    let position = move || Assignment::position(&fen.read(), &rules.read_value());
    // While the position is being typed, the board keeps the last one that made sense.
    let shown = Memo::new(move |last| position().ok().or(last.copied()).unwrap_or(Position::START));
    let answers = move || -> PitSet {
        chosen.get().filter(|&pit| shown.get().legal_moves().contains(pit)).collect()
    };
    let typed = move || Exercise {
        fen: fen.get(),
        rules: rules.get_value(),
        question: question.get(),
        answers: answers().to_string(),
    };
    let draft = Memo::new(move |_| {
        let Exercise { fen, rules, question, answers } = typed();
        Assignment::read(&fen, &rules, &answers, &question)
    });
    Effect::new(move || {
        route::rewrite(typed().draft(Screen::Puzzles));
        refused.set(None);
    });

    let status = move || match (refused.get(), &*draft.read()) {
        (Some((pit, cause)), _) => words::move_refused(pit, cause),
        (None, Ok(draft)) => tr!("compose-accepted", pits = wording::either(draft.answers)),
        (None, Err(AssignmentError::NoAnswer)) => tr!("compose-choose"),
        (None, Err(error)) => wording::refusal(*error),
    };
    let is_fault =
        move || draft.read().as_ref().is_err_and(|&error| error != AssignmentError::NoAnswer);
    let toggle = move |pit: Pit| {
        let (check, before) = (shown.get_untracked().check(pit), chosen.get_untracked());
        refused.set(check.err().map(|cause| (pit, cause)));
        if check.is_ok() {
            chosen.set(
                Pit::all().filter(|&other| before.contains(other) != (other == pit)).collect(),
            );
        } else {
            feedback::give(Cue::Refusal);
        }
        announce(&untrack(status));
    };
    let scene = Signal::derive(move || Scene::still(shown.get()));
    let marks = Signal::derive(move || {
        answers().map(|pit| Mark::new(pit, MarkKind::Good)).collect::<Vec<_>>()
    });
    let disabled = Signal::derive(move || draft.read().is_err());
    let add = move |add: fn(Item)| move || _ = draft.get().map(Item::Exercise).map(add);
    let set_up = move || typed().at(&shown.get()).draft(Screen::Analysis).href();
    view! {
        <div class="page compose" translate="no">
            <h2>{text!("compose-title")}</h2>
            <div class="card">
                <Field label=text!("compose-question") value=question />
                <Help text=move || wording::conditions(&shown.get()) />
                <Board scene near=Signal::derive(move || shown.get().turn()) marks on_pick=Callback::new(toggle) />
                <p class:error=is_fault>{status}</p>
                <div class="actions">
                    <Button label=text!("exercise-share") icon=icon::SHARE class="button primary" disabled on_click=move || ui::share(typed().route().url()) />
                    <Button label=text!("compose-try") icon=icon::RUN disabled on_click=move || route::go(&typed().route()) />
                    <Button label=text!("compose-embed") icon=icon::CODE disabled on_click=embed::open_dialog />
                    <Button label=text!("sheet-add") icon=icon::PLUS disabled on_click=add(worksheet::add) />
                    <Button label=text!("homework-add") icon=icon::PLUS disabled on_click=add(homework::add) />
                </div>
            </div>
            <div class="card">
                <Field label=text!("compose-position") value=fen />
                <div class="actions">
                    <LinkButton label=text!("compose-set-up") icon=icon::ANALYSIS href=set_up />
                    <LinkButton label=text!("sheet-open") icon=icon::PRINT href=teaching::sheet(teaching::OWN_SHEET).href() />
                </div>
            </div>
        </div>
    }
}
