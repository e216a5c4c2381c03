//! One endgame, played out against the exact tables.

use leptos::prelude::*;
use oware_course::{DRILLS, Drill};

use crate::parts::exercise::{self, Attempt, Exercise, Frame, Question};
use crate::parts::ui::{Button, icon, live, memo_flag, watch};
use crate::state::practice;
use crate::state::route::{Route, Screen};

pub fn address(drill: &Drill) -> Route {
    Route::to(Screen::Learn).with("drill", drill.id)
}

/// Its place among the drills with the same task, from 1.
pub fn number(drill: &Drill) -> usize {
    let alike = DRILLS.iter().filter(|other| other.is_to_win == drill.is_to_win);
    1 + alike.take_while(|other| other.id != drill.id).count()
}

pub fn title(drill: &Drill) -> String {
    tr!("drill-title", task = if drill.is_to_win { "win" } else { "hold" }, number = number(drill))
}

fn prompt(drill: &Drill, attempt: &Attempt) -> String {
    let played = attempt.accepted.div_ceil(2);
    match (drill.is_to_win, played) {
        (true, 0) => tr!("drill-win"),
        (true, _) => tr!("drill-still-winning"),
        (false, 0) => tr!("drill-hold", moves = Drill::MOVES_TO_HOLD),
        (false, _) => tr!("drill-still-holding", moves = Drill::MOVES_TO_HOLD - played),
    }
}

fn praise(drill: &Drill, attempt: &Attempt) -> String {
    let [south, north] = attempt.game.score();
    match (drill.is_to_win, attempt.game.is_over()) {
        (true, _) => tr!("drill-won", south = south, north = north),
        (false, true) => tr!("drill-drawn"),
        (false, false) => tr!("drill-held", moves = Drill::MOVES_TO_HOLD),
    }
}

pub fn view(drill: &'static Drill) -> AnyView {
    let exercise = Exercise::new(Question::Drill(drill));
    let attempt = exercise.attempt;
    let passed = memo_flag(move || exercise.is_solved());
    watch(move || {
        if passed.get() {
            practice::change(&|practice| practice.pass_drill(drill.id));
        }
    });
    let following = DRILLS.iter().skip_while(|other| other.id != drill.id).nth(1);
    let restart = Button::new(text!("drill-restart"))
        .icon(icon::AGAIN)
        .enabled(move || !attempt.read().game.moves().is_empty())
        .on_click(move || exercise.restart());
    let frame = Frame {
        title: live(move || title(drill)),
        detail: text!("drill-detail"),
        emblem: super::back_to_list(),
        prompt: live(move || prompt(drill, &attempt.read())),
        praise: live(move || praise(drill, &attempt.read())),
        next_label: if following.is_some() { text!("drill-next") } else { text!("learn-all") },
        on_next: Callback::new(move |()| {
            exercise::open(following.map_or_else(|| Route::to(Screen::Learn), address));
        }),
        tools: restart,
        ..Frame::at(address(drill))
    };
    exercise::view(exercise, frame)
}
