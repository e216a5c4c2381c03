//! Asks for the repertoire's move in each position that is due.

use leptos::either::Either;
use leptos::prelude::*;
use oware_learning::{Outcome, Question};
use oware_link::competitor;
use oware_review::{Card, Cards};
use oware_rules::Game;

use super::Study;
use crate::parts::exercise::{Emblem, Exercise, ExerciseStage, focus};
use crate::parts::ui::{Keyed, LinkButton, icon};
use crate::platform::now_ms;
use crate::state::learning::today;
use crate::state::storage;

fn questions(study: &Study) -> Vec<(Card, Game)> {
    let known = storage::load::<Cards>();
    let cards = known.to_ask(&study.repertoire, today()).into_iter();
    let question = |card: &Card| {
        let game = study.entry.tree.game_at(card.node)?;
        // The study's own result would end the game at its last move.
        Some((card.clone(), game.truncated(game.moves().len()))).filter(|(_, it)| !it.is_over())
    };
    cards.filter_map(question).collect()
}

#[component]
pub fn Drill(study: StoredValue<Study>) -> impl IntoView {
    let questions = questions(&study.read_value());
    let exit = competitor::repertoire(&study.read_value().entry.id).href();
    // For each one finished, whether it was right at the first try.
    let (results, total) = (RwSignal::new(Vec::new()), questions.len());
    let page = move |index: usize| match questions.get(index).cloned() {
        Some((card, game)) => {
            let on_next = move |was_right: bool| results.write().push(was_right);
            Either::Left(view! { <Asking card game number=index + 1 total on_next /> })
        }
        None => {
            let right = results.read().iter().filter(|&&was_right| was_right).count();
            Effect::new(|| focus("main"));
            Either::Right(view! {
                <div class="page">
                    <h2>{text!("repertoire-title")}</h2>
                    <div class="card mistakes-done">
                        <p><b>{text!("mistakes-score", right = right, total = total)}</b></p>
                        <LinkButton label=text!("repertoire-back") icon=icon::BACK class="button primary" href=exit.clone() />
                    </div>
                </div>
            })
        }
    };
    view! { <Keyed value=move || results.read().len() children=page /> }
}

#[component]
fn Asking(
    card: Card,
    game: Game,
    number: usize,
    total: usize,
    #[prop(into)] on_next: Callback<bool>,
) -> impl IntoView {
    let (exercise, was_right) =
        (Exercise::new(Question::Among { game, answers: card.moves }), RwSignal::new(false));
    exercise.on_outcome(move |outcome| {
        let is_right = outcome == Outcome::Solved && exercise.attempt.read().is_unaided;
        let schedule =
            storage::change(|all: &mut Cards| all.answer(&card, is_right, today(), now_ms()));
        was_right.set(!schedule.was_missed_on(today()));
    });
    view! {
        <ExerciseStage
            exercise
            title=text!("repertoire-title")
            detail=text!("mistakes-count", number = number, total = total)
            emblem=move || view! { <Emblem icon=icon::BRANCH is_done=move || exercise.is_solved() /> }
            note=text!("repertoire-ask")
            hint=Some(text!("mistakes-show"))
            next_label=text!("mistakes-next")
            on_next=move || on_next.run(was_right.get())
        />
    }
}
