//! One puzzle on the board, and the ways to another.

use leptos::prelude::*;
use oware_puzzle::{Puzzle, Theme};

use super::{COLLECTION, DAILY, address, next, wording};
use crate::parts::exercise::{self, Exercise, Frame, Question};
use crate::parts::ui::{Button, dialog, icon, live, memo_flag, watch};
use crate::state::link;
use crate::state::progress::{self, Progress};
use crate::state::route::{self, Screen};
use crate::state::storage::load_single;

pub fn view(puzzle: &'static Puzzle, topic: Option<Theme>, daily: bool) -> AnyView {
    let exercise = Exercise::new(Question::Puzzle(puzzle));
    let attempt = exercise.attempt;
    let progress = RwSignal::new(load_single::<Progress>());
    let (solved, aided) =
        (memo_flag(move || exercise.is_solved()), memo_flag(move || !attempt.read().unaided));
    watch(move || {
        let (solved, aided) = (solved.get(), aided.get());
        if solved || aided {
            progress.set(progress::change(&|progress| {
                progress.rate(puzzle.id, puzzle.level, !aided);
                if solved {
                    progress.solve(puzzle.id);
                }
            }));
        }
    });
    let open_next = move |topic| {
        if let Some(next) = next(topic, Some(puzzle.id)) {
            exercise::open(address(&next.id.to_string(), topic));
        }
    };
    let analyse = move || {
        let route = link::to_game(Screen::Analysis, &attempt.read_untracked().game);
        if route::is_embedded() {
            // An embed has no menu to come back by.
            let _ = window().open_with_url_and_target(&route.url(), "_blank");
        } else {
            route::go(&route);
        }
    };
    let choosing = RwSignal::new(false);
    let tool = |label, icon| Button::new(label).icon(icon).class("tool");
    let tools = view! {
        <div class="tools">
            {tool(text!("puzzles-daily"), icon::CALENDAR).enabled(move || !daily).on_click(|| exercise::open(address(DAILY, None)))}
            {tool(text!("puzzles-themes"), icon::STAR).on_click(move || choosing.set(true))}
            {tool(text!("puzzles-analyse"), icon::ANALYSIS).on_click(analyse)}
            {tool(text!("puzzles-skip"), icon::LAST).on_click(move || open_next(topic))}
        </div>
        {dialog(choosing, text!("puzzles-themes"), move || themes(progress, Callback::new(open_next)))}
    };
    let is_done = memo_flag(move || progress.read().solved.contains(&puzzle.id));
    let emblem = view! {
        <span class=live(move || if is_done.get() { "badge done" } else { "badge" }.to_owned())>
            {if daily { icon::CALENDAR } else { icon::PUZZLE }.view()}
            <span class="unseen">{live(move || if is_done.get() { tr!("puzzles-solved") } else { String::new() })}</span>
        </span>
    };
    let detail = live(move || {
        let levels = tr!("puzzles-levels", puzzle = puzzle.level, solver = progress.read().level());
        if topic.is_some() { format!("{} · {levels}", wording::theme_name(topic)) } else { levels }
    });
    let frame = Frame {
        title: live(move || {
            if daily { tr!("puzzles-daily-title") } else { tr!("puzzles-title", id = puzzle.id) }
        }),
        detail,
        emblem: emblem.into_any(),
        address: address(&puzzle.id.to_string(), None),
        prompt: live(move || wording::prompt(puzzle, &attempt.read())),
        idea: live(move || wording::idea(puzzle, &attempt.read())),
        praise: live(move || wording::praise(puzzle, &attempt.read())),
        next_label: text!("puzzles-next"),
        on_next: Callback::new(move |()| open_next(topic)),
        tools: tools.into_any(),
    };
    exercise::view(exercise, frame)
}

/// Each theme, with how many of its puzzles are solved.
fn themes(progress: RwSignal<Progress>, choose: Callback<Option<Theme>>) -> AnyView {
    let row = |theme: Option<Theme>| {
        let all = || {
            COLLECTION
                .get()
                .iter()
                .filter(|puzzle| theme.is_none_or(|theme| puzzle.themes.contains(theme)))
        };
        let solved =
            all().filter(|puzzle| progress.read_untracked().solved.contains(&puzzle.id)).count();
        let total = all().count();
        view! {
            <button type="button" class="row" on:click=move |_| choose.run(theme)>
                <span>{live(move || wording::theme_name(theme))}</span>" "
                <small>{text!("puzzles-count", solved = solved, total = total)}</small>
            </button>
        }
        .into_any()
    };
    let rows: Vec<AnyView> = [None].into_iter().chain(Theme::ALL.map(Some)).map(row).collect();
    view! { <div class="rows themes">{rows}</div> }.into_any()
}
