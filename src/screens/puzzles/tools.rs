//! The row of tools under a puzzle: the ways to another one, and what can be done with this one.

use leptos::prelude::*;
use oware_puzzle::{Puzzle, Theme};

use super::{
    DAILY, EASY, STREAK, Scope, Visit, address, collection, form_address, wording, worksheet,
};
use crate::parts::exercise::Exercise;
use crate::parts::ui::{Button, dialog, icon, live};
use crate::state::link;
use crate::state::progress::Progress;
use crate::state::route::{self, Screen};
use crate::state::storage::load;

#[derive(Clone, Copy)]
pub struct Tools {
    pub visit: Visit,
    pub puzzle: &'static Puzzle,
    pub exercise: Exercise,
    pub topic: Option<Theme>,
    /// The value of `puzzle` that leads to what is already on show, if any does.
    pub here: Signal<String>,
    /// The solver is about to see the answer before finding it.
    pub on_peek: Callback<()>,
}

impl Tools {
    pub fn view(self) -> AnyView {
        let Tools { visit, puzzle, topic, here, .. } = self;
        let tool = |label, icon| Button::new(label).icon(icon).class("tool");
        let way = |label, icon, name: &'static str| {
            tool(label, icon)
                .enabled(move || here.get() != name)
                .on_click(move || visit.show(address(name, None)))
        };
        let analyse =
            || tool(text!("puzzles-analyse"), icon::ANALYSIS).on_click(move || self.analyse());
        let skip = || {
            tool(text!("puzzles-skip"), icon::LAST)
                .enabled(move || here.get() != STREAK)
                .on_click(move || visit.show_another(topic, puzzle))
        };
        let (choosing, more) = (RwSignal::new(false), RwSignal::new(false));
        let tools = match visit.scope {
            Scope::Nothing => vec![analyse()],
            Scope::OneTheme => vec![analyse(), skip()],
            Scope::Everything => vec![
                way(text!("puzzles-daily"), icon::CALENDAR, DAILY),
                way(text!("puzzles-easy"), icon::LEARN, EASY),
                way(text!("puzzles-streak"), icon::STREAK, STREAK),
                tool(text!("puzzles-themes"), icon::STAR).on_click(move || choosing.set(true)),
                skip(),
                tool(text!("puzzles-more"), icon::MORE).on_click(move || more.set(true)),
            ],
        };
        view! {
            <div class="tools">{tools}</div>
            {dialog(choosing, text!("puzzles-themes"), move || self.themes())}
            {dialog(more, text!("puzzles-more"), move || self.menu(more))}
        }
        .into_any()
    }

    fn analyse(self) {
        if !untrack(|| self.exercise.is_solved()) {
            self.on_peek.run(());
        }
        let route = link::to_game(Screen::Analysis, &self.exercise.attempt.read_untracked().game);
        if route::is_embedded() {
            // An embed has no menu to come back by.
            let _ = window().open_with_url_and_target(&route.url(), "_blank");
        } else {
            route::go(&route);
        }
    }

    fn menu(self, open: RwSignal<bool>) -> AnyView {
        let label = match self.here.get_untracked().as_str() {
            _ if untrack(|| self.exercise.is_solved()) => text!("puzzles-analyse"),
            STREAK => text!("streak-analyse"),
            _ => text!("puzzles-analyse-unsolved"),
        };
        let mut rows = vec![Button::row(label, icon::ANALYSIS).on_click(move || {
            open.set(false);
            self.analyse();
        })];
        if !route::is_embedded() {
            let form = form_address(&self.puzzle.start);
            rows.extend([
                Button::row(text!("sheet-add"), icon::PLUS).on_click(move || {
                    open.set(false);
                    worksheet::add(self.puzzle.id.to_string());
                }),
                Button::row(text!("sheet-open"), icon::PRINT)
                    .link(live(|| worksheet::address().href())),
                Button::row(text!("compose-title"), icon::EDIT).link(live(move || form.href())),
            ]);
        }
        view! { <div class="rows">{rows}</div> }.into_any()
    }

    /// Each theme, with how many of its puzzles are solved.
    fn themes(self) -> AnyView {
        let progress: Progress = load();
        let rated = collection::all().iter().filter(|puzzle| puzzle.is_rated());
        let marked: Vec<_> =
            rated.map(|puzzle| (puzzle.themes, progress.solved.contains(&puzzle.id))).collect();
        let row = |theme: Option<Theme>| {
            let all =
                || marked.iter().filter(|(themes, _)| theme.is_none_or(|it| themes.contains(it)));
            let (solved, total) =
                (all().filter(|(_, is_solved)| *is_solved).count(), all().count());
            view! {
                <button type="button" class="row" on:click=move |_| self.visit.show_another(theme, self.puzzle)>
                    <span>{live(move || wording::theme_name(theme))}</span>" "
                    <small>{text!("puzzles-count", solved = solved, total = total)}</small>
                </button>
            }
            .into_any()
        };
        let rows: Vec<AnyView> = [None].into_iter().chain(Theme::ALL.map(Some)).map(row).collect();
        view! { <div class="rows themes">{rows}</div><p class="help">{text!("puzzles-abapa")}</p> }
            .into_any()
    }
}
