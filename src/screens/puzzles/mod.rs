//! `#/puzzles`: the next puzzle for this solver, or whatever the address names.

mod assignment;
mod compose;
mod solving;
mod streak;
mod tools;
mod visit;
mod worksheet;

use leptos::either::{Either, EitherOf4};
use leptos::prelude::*;
use oware_learning::Practice;
use oware_link::Route;
use oware_link::teaching::{self, Exercise};
use oware_puzzle::{Daily, Theme};
use wasm_bindgen_futures::spawn_local;

use self::assignment::AssignmentStage;
use self::compose::Compose;
use self::solving::Solving;
use self::streak::Streak;
use self::visit::{Scope, Visit};
use self::worksheet::WorksheetPage;
use crate::parts::ui::{Fetched, Keyed, toast};
use crate::parts::words;
use crate::state::route;
use crate::state::{learning, puzzles, storage};

#[component]
pub fn Puzzles(route: Route) -> impl IntoView {
    if let Some(asked) = route.get("sheet").map(String::from) {
        EitherOf4::A(view! { <WorksheetPage asked /> })
    } else if Exercise::is_being_written(&route) {
        EitherOf4::B(view! { <Compose typed=Exercise::read(&route) /> })
    } else if route.get("fen").is_some() {
        EitherOf4::C(view! { <AssignmentStage typed=Exercise::read(&route) /> })
    } else {
        EitherOf4::D(view! { <Collection route /> })
    }
}

#[component]
fn Collection(route: Route) -> impl IntoView {
    let wanted = teaching::Puzzle::read(&route);
    let scope = match (topic(&route), route.get("puzzle")) {
        (Some(_), _) if route::is_embedded() => Scope::OneTheme,
        (_, Some(_)) if route::is_embedded() => Scope::Nothing,
        _ => Scope::Everything,
    };
    let visit = Visit { scope, asked: RwSignal::new((route, 0)) };
    let load = move || async move {
        let id = if let Some(teaching::Puzzle::Id(id)) = wanted { Some(id) } else { None };
        puzzles::load(id.into_iter().collect()).await?;
        let is_streak = wanted == Some(teaching::Puzzle::Streak);
        if is_streak {
            // A streak under way may be waiting on a puzzle from the pack. Offline, it takes another.
            puzzles::load(storage::load::<Practice>().streak_next.into_iter().collect()).await;
        }
        if scope != Scope::Nothing || is_streak {
            spawn_local(async { _ = puzzles::add_pack().await });
        }
        Some(())
    };
    view! {
        <Fetched load let:_loaded>
            <Keyed value=move || visit.asked.get() let:asked>{open(visit, &asked.0)}</Keyed>
        </Fetched>
    }
}

fn open(visit: Visit, route: &Route) -> Option<impl IntoView + use<>> {
    let (asked, topic) = (teaching::Puzzle::read(route), topic(route));
    let of_the_day = |daily: Daily| daily.on(learning::today(), puzzles::all());
    let (named, daily) = match asked {
        Some(teaching::Puzzle::Streak) => {
            return streak::next_puzzle()
                .map(|puzzle| Either::Left(view! { <Streak visit puzzle /> }));
        }
        Some(teaching::Puzzle::Daily) => (of_the_day(Daily::Usual), asked),
        Some(teaching::Puzzle::Easy) => (of_the_day(Daily::Easy), asked),
        Some(teaching::Puzzle::Id(id)) => (puzzles::find(id), None),
        None => (None, None),
    };
    let puzzle = named.or_else(|| visit::next(topic, None))?;
    if let Some(id) = route.get("puzzle").filter(|_| named.is_none()).map(words::shortened) {
        toast(move || tr!("puzzles-unknown", id = id.as_str()));
    } else if let Some(name) = route.get("topic").filter(|_| topic.is_none()).map(words::shortened)
    {
        toast(move || tr!("puzzles-unknown-topic", name = name.as_str()));
    }
    if daily.is_none() && !route::is_embedded() {
        route::rewrite(visit::address(puzzle, topic));
    }
    Some(Either::Right(view! { <Solving visit puzzle topic daily /> }))
}

fn topic(route: &Route) -> Option<Theme> {
    route.get("topic").and_then(Theme::from_name)
}
