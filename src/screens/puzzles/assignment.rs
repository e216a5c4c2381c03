//! A teacher's exercise, as the pupil sees it. All of it is in the address.

use leptos::prelude::*;
use oware_course::Assignment;

use super::solving::emblem;
use super::wording;
use crate::parts::embed;
use crate::parts::exercise::{self, Exercise, Frame, Question};
use crate::parts::ui::{icon, live, memo_flag, watch};
use crate::state::route::{Route, Screen};

pub fn address(Assignment { start, question, answers, .. }: &Assignment) -> Route {
    let rules = if start.tradition().is_abapa() { "" } else { start.tradition().name() };
    Route::to(Screen::Puzzles)
        .with("fen", &start.to_string())
        .with("rules", rules)
        .with("question", question)
        .with("answers", &answers.to_string())
}

pub fn view(route: &Route) -> AnyView {
    let part = |name| route.get(name).unwrap_or_default();
    match Assignment::read(part("fen"), part("rules"), part("answers"), part("question")) {
        Ok(assignment) => ask(assignment),
        Err(error) => {
            watch(embed::report_ready);
            let cause = text!("assignment-refused", cause = wording::refusal(error));
            view! { <div class="page"><p class="card" role="alert">{cause}</p></div> }.into_any()
        }
    }
}

fn ask(assignment: Assignment) -> AnyView {
    let (start, answers, is_plain) =
        (assignment.start, assignment.answers, assignment.question.is_empty());
    let frame = Frame { quoted: assignment.question.clone(), ..Frame::at(address(&assignment)) };
    let exercise = Exercise::new(Question::Assignment(assignment));
    let frame = Frame {
        title: text!("assignment-title"),
        detail: live(move || wording::conditions(&start)),
        emblem: emblem(icon::EDIT, memo_flag(move || exercise.is_solved())),
        prompt: live(move || if is_plain { tr!("assignment-best-move") } else { String::new() }),
        praise: live(move || {
            let attempt = exercise.attempt.read();
            let others = answers.filter(|pit| !attempt.game.moves().contains(pit));
            match others.map(|pit| format!("*{pit}*")).collect::<Vec<_>>() {
                others if others.is_empty() => tr!("assignment-right"),
                others => {
                    tr!("assignment-right-too", count = others.len(), pits = others.join(", "))
                }
            }
        }),
        next_label: text!("exercise-again"),
        on_next: Callback::new(move |()| exercise.restart()),
        ..frame
    };
    exercise::view(exercise, frame)
}
