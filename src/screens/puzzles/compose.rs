//! The form that turns a position into an exercise. The address keeps the draft.

use leptos::prelude::*;
use oware_course::{Assignment, AssignmentError};
use oware_rules::{Pit, PitSet, Position};

use super::{assignment, wording, worksheet};
use crate::parts::board::{Board, Mark, MarkKind, Scene};
use crate::parts::embed;
use crate::parts::moves::{self, Refusal};
use crate::parts::ui::{self, Button, announce, field, icon, live, watch};
use crate::state::route::{self, Route, Screen};
use crate::state::worksheet::exercise_item;

pub fn view(route: &Route) -> AnyView {
    let part = |name| route.get(name).unwrap_or_default().to_owned();
    let fen =
        RwSignal::new(route.get("fen").map_or_else(|| Position::START.to_string(), str::to_owned));
    let (question, rules) = (RwSignal::new(part("question")), StoredValue::new(part("rules")));
    let chosen: RwSignal<PitSet> =
        RwSignal::new(part("answers").chars().filter_map(Pit::from_letter).collect());
    let refused = RwSignal::new(None);
    let position = move || Assignment::position(&fen.read(), &rules.read_value());
    // While the position is being typed, the board keeps the last one that made sense.
    let shown = Memo::new(move |last| position().ok().or(last.copied()).unwrap_or(Position::START));
    let answers = move || -> PitSet {
        chosen.get().filter(|&pit| shown.get().legal_moves().contains(pit)).collect()
    };
    let draft = Memo::new(move |_| {
        Assignment::read(&fen.read(), &rules.read_value(), &answers().to_string(), &question.read())
    });
    watch(move || {
        let form = Route::to(Screen::Puzzles).with("compose", "1").with("fen", &fen.read());
        let form = form.with("rules", &rules.read_value()).with("question", &question.read());
        route::rewrite(form.with("answers", &answers().to_string()));
        refused.set(None);
    });

    let status = live(move || match (refused.get(), &*draft.read()) {
        (Some(refusal), _) => Refusal::text(&refusal),
        (None, Ok(draft)) => tr!("compose-accepted", pits = wording::either(draft.answers)),
        (None, Err(AssignmentError::NoAnswer)) => tr!("compose-choose"),
        (None, Err(error)) => wording::refusal(*error),
    });
    let is_fault =
        move || draft.read().as_ref().is_err_and(|&error| error != AssignmentError::NoAnswer);
    let toggle = move |pit: Pit| {
        let position = shown.get_untracked();
        refused.set(position.check(pit).err().map(|cause| moves::refuse(pit, cause)));
        if position.legal_moves().contains(pit) {
            let before = chosen.get_untracked();
            chosen.set(
                Pit::all().filter(|&other| before.contains(other) != (other == pit)).collect(),
            );
        }
        announce(&status.get_untracked());
    };
    let action = |button: Button, act: fn(&Assignment)| {
        button
            .enabled(move || draft.read().is_ok())
            .on_click(move || _ = draft.get_untracked().inspect(act))
    };
    let actions = vec![
        action(Button::new(text!("exercise-share")).icon(icon::SHARE).primary(), |it| {
            ui::share(assignment::address(it).url());
        }),
        action(Button::new(text!("compose-try")).icon(icon::RUN), |it| {
            route::go(&assignment::address(it))
        }),
        action(Button::new(text!("compose-embed")).icon(icon::CODE), |_| embed::open_dialog()),
        action(Button::new(text!("sheet-add")).icon(icon::PLUS), |it| {
            worksheet::add(exercise_item(it))
        }),
    ];
    let marks = Signal::derive(move || {
        answers().map(|pit| Mark::new(pit, MarkKind::Good)).collect::<Vec<_>>()
    });
    let set_up = live(move || {
        Route::to(Screen::Analysis)
            .with("fen", &shown.get().to_string())
            .with("rules", &rules.read_value())
            .href()
    });
    view! {
        <div class="page compose" translate="no">
            <h2>{text!("compose-title")}</h2>
            <div class="card">
                {field(text!("compose-question"), "text", question)}
                <p class="help">{live(move || wording::conditions(&shown.get()))}</p>
                <Board
                    scene=Signal::derive(move || Scene::still(shown.get()))
                    near=Signal::derive(move || shown.get().turn())
                    marks
                    on_pick=Callback::new(toggle)
                />
                <p class=live(move || if is_fault() { "error" } else { "" }.to_owned())>{status}</p>
                <div class="actions">{actions}</div>
            </div>
            <div class="card">
                {field(text!("compose-position"), "text", fen)}
                <div class="actions">
                    {Button::new(text!("compose-set-up")).icon(icon::ANALYSIS).link(set_up)}
                    {Button::new(text!("sheet-open")).icon(icon::PRINT).link(live(|| worksheet::address().href()))}
                </div>
            </div>
        </div>
    }
    .into_any()
}
