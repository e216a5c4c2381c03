//! "Learn from your mistakes": the positions in which a review found one, asked in turn.

use leptos::either::Either;
use leptos::prelude::*;
use oware_learning::{Mistake, Mistakes, Outcome, Question};
use oware_link::{Route, Screen, teaching};

use super::runner::Exercise;
use super::stage::{Emblem, ExerciseStage};
use crate::parts::ui::{Keyed, LinkButton, icon};
use crate::parts::words;
use crate::platform::now_ms;
use crate::state::learning::today;
use crate::state::storage;

/// `exit` is where the last page leads.
#[component]
pub fn MistakeSession(mistakes: Vec<Mistake>, exit: Route) -> impl IntoView {
    let questions: Vec<_> =
        mistakes.into_iter().filter_map(|mistake| Some((mistake.question()?, mistake))).collect();
    // For each one finished, whether it was right at the first try.
    let (results, total) = (RwSignal::new(Vec::new()), questions.len());
    let page = move |index: usize| match questions.get(index).cloned() {
        Some((question, mistake)) => {
            let on_next = move |was_right: bool| results.write().push(was_right);
            Either::Left(view! { <Asking question mistake number=index + 1 total on_next /> })
        }
        None => {
            let right = results.read().iter().filter(|&&was_right| was_right).count();
            Either::Right(view! { <Summary right total exit=exit.clone() /> })
        }
    };
    view! { <Keyed value=move || results.read().len() children=page /> }
}

#[component]
fn Asking(
    question: Question,
    mistake: Mistake,
    number: usize,
    total: usize,
    #[prop(into)] on_next: Callback<bool>,
) -> impl IntoView {
    let (tradition, schedule) = (question.game().tradition(), RwSignal::new(None));
    let exercise = Exercise::new(question);
    exercise.on_outcome(move |outcome| {
        let is_right = outcome == Outcome::Solved && exercise.attempt.read().is_unaided;
        let answer = |all: &mut Mistakes| all.answer(&mistake, is_right, today(), now_ms());
        schedule.set(Some(storage::change(answer)));
    });
    let praise = move || {
        let due = schedule.get().and_then(|schedule| schedule.due);
        let again = due.map(|due| tr!("mistakes-again", days = due.saturating_sub(today())));
        format!("{} {}", exercise.praise(), again.unwrap_or_default())
    };
    let detail = move || match tr!("mistakes-count", number = number, total = total) {
        count if tradition.is_abapa() => count,
        count => format!("{count} · {}", words::tradition_name(tradition)),
    };
    view! {
        <ExerciseStage
            exercise
            title=text!("mistakes-title")
            detail
            emblem=move || view! { <Emblem icon=icon::AGAIN is_done=move || exercise.is_solved() /> }
            praise
            hint=Some(text!("mistakes-show"))
            next_label=text!("mistakes-next")
            on_next=move || on_next.run(schedule.get().is_some_and(|it| !it.was_missed_on(today())))
        />
    }
}

#[component]
fn Summary(right: usize, total: usize, exit: Route) -> impl IntoView {
    let all = storage::load::<Mistakes>();
    let (days, due) =
        (all.next_day().map(|day| day.saturating_sub(today())), all.due(today()).count());
    let outlook = move || match days {
        Some(0) => tr!("mistakes-more-due", count = due),
        Some(days) => tr!("mistakes-next-due", days = days),
        None => tr!("mistakes-none"),
    };
    let back = match exit.screen {
        Screen::Analysis => text!("mistakes-back"),
        screen => text!("screen-name", screen = screen.name()),
    };
    let has_more = due > 0 && exit.screen == Screen::Analysis;
    if total > 0 {
        Effect::new(|| super::stage::focus("main"));
    }
    view! {
        <div class="page">
            <h2>{text!("mistakes-title")}</h2>
            <div class="card mistakes-done">
                {(total > 0).then(|| view! { <p><b>{text!("mistakes-score", right = right, total = total)}</b></p> })}
                <p>{outlook}</p>
                <div class="actions">
                    <LinkButton label=back icon=icon::BACK class="button primary" href=exit.href() />
                    {has_more.then(|| view! { <LinkButton label=text!("mistakes-go-on") href=teaching::mistakes().href() /> })}
                </div>
            </div>
        </div>
    }
}
