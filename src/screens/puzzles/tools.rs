//! The row of tools under a puzzle: the ways to another one, and what can be done with this one.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_learning::{Item, Progress};
use oware_link::Screen;
use oware_link::teaching::{self, Puzzle as Way};
use oware_puzzle::{Puzzle, Theme};

use super::visit::{Scope, Visit};
use super::worksheet;
use crate::parts::exercise::{Exercise, form_address, homework, wording};
use crate::parts::ui::{Button, Dialog, Help, LinkButton, icon};
use crate::state::route;
use crate::state::{learning, puzzles, storage};

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Themes,
    Menu,
}

#[component]
pub fn Tools(
    visit: Visit,
    puzzle: &'static Puzzle,
    exercise: Exercise,
    topic: Option<Theme>,
    /// The way that leads to what is already on show, if any does.
    here: Signal<Option<Way>>,
) -> impl IntoView {
    let open = RwSignal::new(None);
    let close = move || open.set(None);
    let is_streak = move || here.get() == Some(Way::Streak);
    let analyse = move || {
        close();
        if !exercise.is_solved() {
            learning::change(|learner| learner.peek(puzzle, learning::today()));
        }
        let route = oware_link::game::route(Screen::Analysis, &exercise.attempt.read().game);
        if route::is_embedded() {
            // An embed has no menu to come back by.
            let _ = window().open_with_url_and_target(&route.url(), "_blank");
        } else {
            route::go(&route);
        }
    };
    let analyse_label = move || match exercise.is_solved() {
        true => tr!("puzzles-analyse"),
        false if is_streak() => tr!("streak-analyse"),
        false => tr!("puzzles-analyse-unsolved"),
    };
    let way = move |label: Signal<String>, icon, way: Way| {
        view! { <Button label icon class="tool" disabled=move || here.get() == Some(way) on_click=move || visit.show(way.route()) /> }
    };
    let add = move |add: fn(Item)| {
        move || {
            close();
            add(Item::Puzzle(puzzle));
        }
    };
    let has_all = visit.scope == Scope::Everything;
    view! {
        <div class="tools">
            <Show
                when=move || has_all
                fallback=move || view! { <Button label=text!("puzzles-analyse") icon=icon::ANALYSIS class="tool" on_click=analyse /> }
            >
                {way(text!("puzzles-daily"), icon::CALENDAR, Way::Daily)}
                {way(text!("puzzles-easy"), icon::LEARN, Way::Easy)}
                {way(text!("puzzles-streak"), icon::STREAK, Way::Streak)}
                <Button label=text!("puzzles-themes") icon=icon::STAR class="tool" on_click=move || open.set(Some(Open::Themes)) />
            </Show>
            <Show when=move || visit.scope != Scope::Nothing>
                <Button label=text!("puzzles-skip") icon=icon::LAST class="tool" disabled=is_streak on_click=move || visit.show_another(topic, puzzle) />
            </Show>
            <Show when=move || has_all>
                <Button label=text!("puzzles-more") icon=icon::MORE class="tool" on_click=move || open.set(Some(Open::Menu)) />
            </Show>
        </div>
        <Show when=move || open.get() == Some(Open::Themes)>
            <Dialog title=text!("puzzles-themes") on_close=close><Themes visit puzzle /></Dialog>
        </Show>
        <Show when=move || open.get() == Some(Open::Menu)>
            <Dialog title=text!("puzzles-more") on_close=close>
                <div class="rows">
                    <Button label=analyse_label icon=icon::ANALYSIS class="row" on_click=analyse />
                    <Show when=|| !route::is_embedded()>
                        <Button label=text!("sheet-add") icon=icon::PLUS class="row" on_click=add(worksheet::add) />
                        <Button label=text!("homework-add") icon=icon::PLUS class="row" on_click=add(homework::add) />
                        <LinkButton label=text!("sheet-open") icon=icon::PRINT class="row" href=teaching::sheet(teaching::OWN_SHEET).href() />
                        <LinkButton label=text!("compose-title") icon=icon::EDIT class="row" href=form_address(&puzzle.start).href() />
                    </Show>
                </div>
            </Dialog>
        </Show>
    }
}

/// Each theme, with how many of its puzzles are solved.
#[component]
fn Themes(visit: Visit, puzzle: &'static Puzzle) -> impl IntoView {
    let progress: Progress = storage::load();
    let rated = puzzles::all().iter().filter(|puzzle| puzzle.is_rated());
    let marked: Vec<_> = rated.map(|it| (it.themes, progress.solved.contains(&it.id))).collect();
    let row = |theme: Option<Theme>| {
        let all = || marked.iter().filter(|(themes, _)| theme.is_none_or(|it| themes.contains(it)));
        let (solved, total) = (all().filter(|(_, is_solved)| *is_solved).count(), all().count());
        view! {
            <button type="button" class="row" on:click=move |_| visit.show_another(theme, puzzle)>
                <span>{move || wording::theme_name(theme)}</span>" "
                <small>{text!("puzzles-count", solved = solved, total = total)}</small>
            </button>
        }
    };
    let rows = [None].into_iter().chain(Theme::ALL.map(Some)).map(row).collect_view();
    view! { <div class="rows themes">{rows}</div><Help text=text!("puzzles-abapa") /> }
}
