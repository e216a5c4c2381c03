//! One endgame, played out against the exact tables.

use leptos::prelude::*;
use oware_course::{DRILLS, Drill};
use oware_learning::Question;
use oware_link::teaching;

use super::{BackToList, open};
use crate::parts::exercise::{Exercise, ExerciseStage, wording};
use crate::parts::ui::{Button, icon};

#[component]
pub fn DrillStage(drill: &'static Drill) -> impl IntoView {
    let exercise = Exercise::new(Question::Drill(drill));
    let following = DRILLS.iter().skip_while(|other| other.id != drill.id).nth(1);
    view! {
        <ExerciseStage
            exercise
            title=move || wording::drill_title(drill)
            detail=text!("drill-detail")
            emblem=BackToList
            address=teaching::drill(drill.id)
            next_label=if following.is_some() { text!("drill-next") } else { text!("learn-all") }
            on_next=move || open(following.map(|next| teaching::drill(next.id)))
        >
            <Button
                label=text!("drill-restart")
                icon=icon::AGAIN
                disabled=move || exercise.attempt.read().game.moves().is_empty()
                on_click=move || exercise.restart()
            />
        </ExerciseStage>
    }
}
