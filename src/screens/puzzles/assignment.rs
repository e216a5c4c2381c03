//! A teacher's exercise, as the pupil sees it. All of it is in the address.

use leptos::either::Either;
use leptos::prelude::*;
use oware_course::Assignment;
use oware_learning::Question;
use oware_link::teaching;

use crate::parts::exercise::{Emblem, Exercise, ExerciseStage, Refused, wording};
use crate::parts::ui::icon;

#[component]
pub fn AssignmentStage(typed: teaching::Exercise) -> impl IntoView {
    let assignment =
        match Assignment::read(&typed.fen, &typed.rules, &typed.answers, &typed.question) {
            Ok(assignment) => assignment,
            Err(error) => {
                let cause = text!("assignment-refused", cause = wording::refusal(error));
                return Either::Left(view! { <Refused cause /> });
            }
        };
    let (start, exercise) = (assignment.start, Exercise::new(Question::Assignment(assignment)));
    Either::Right(view! {
        <ExerciseStage
            exercise
            title=text!("assignment-title")
            detail=move || wording::conditions(&start)
            emblem=move || view! { <Emblem icon=icon::EDIT is_done=move || exercise.is_solved() /> }
            address=typed.route()
            next_label=text!("exercise-again")
            on_next=move || exercise.restart()
        />
    })
}
