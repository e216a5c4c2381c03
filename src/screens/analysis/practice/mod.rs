//! "Learn from your mistakes": the positions in which a review found one, asked in turn.

mod asking;
mod question;

use leptos::prelude::*;
use oware_rules::{Game, Side};

use crate::parts::ui::{Button, dynamic, fetched, icon, live, watch};
use crate::platform;
use crate::state::mistakes::{self, Mistake, Mistakes};
use crate::state::practice::today;
use crate::state::route::{Route, Screen};
use crate::state::storage;

/// Those that are due today.
pub fn due() -> AnyView {
    let due = storage::load::<Mistakes>().due(today()).cloned().collect();
    session(due, Route::to(Screen::Games))
}

/// One side's mistakes in `game`, due or not, if `route` asks for them.
pub fn of_game(route: &Route, game: &Game) -> Option<AnyView> {
    let side = Side::from_name(route.get("practice")?)?;
    let mut questions = storage::load::<Mistakes>().made_in(game);
    questions.retain(|question| question.played.side() == side);
    Some(session(questions, route.clone().with("practice", "")))
}

later!(tools, load_questions: fn(Vec<Mistake>, Route) -> AnyView = ask_all);

/// `exit` is where the last page leads.
fn session(questions: Vec<Mistake>, exit: Route) -> AnyView {
    fetched(load_questions, move |view| view(questions.clone(), exit.clone()))
}

fn ask_all(questions: Vec<Mistake>, exit: Route) -> AnyView {
    let with_game = |mistake: Mistake| {
        Some((mistake.game().filter(|game| game.check(mistake.played).is_ok())?, mistake))
    };
    let questions: Vec<_> = questions.into_iter().filter_map(with_game).collect();
    let (index, right) = (RwSignal::new(0), StoredValue::new(0));
    let on_next = Callback::new(move |was_right: bool| {
        *right.write_value() += usize::from(was_right);
        *index.write() += 1;
    });
    dynamic(move || {
        let (number, total) = (index.get() + 1, questions.len());
        if number > 1 {
            watch(|| platform::focus("main"));
        }
        untrack(|| match questions.get(number - 1).cloned() {
            Some((game, mistake)) => asking::view(game, mistake, (number, total), on_next),
            None => summary(right.get_value(), total, exit.clone()),
        })
    })
}

fn summary(right: usize, total: usize, exit: Route) -> AnyView {
    let next_day = storage::load::<Mistakes>().next_day();
    let (days, due) = (next_day.map(|day| day.saturating_sub(today())), mistakes::due_count());
    let outlook = live(move || match days {
        Some(0) => tr!("mistakes-more-due", count = due),
        Some(days) => tr!("mistakes-next-due", days = days),
        None => tr!("mistakes-none"),
    });
    let score = (total > 0).then(|| {
        view! { <p><b>{text!("mistakes-score", right = right, total = total)}</b></p> }.into_any()
    });
    let is_of_game = exit.screen == Screen::Analysis;
    let more = (due > 0 && is_of_game)
        .then(|| Button::new(text!("mistakes-go-on")).link(live(|| mistakes::address().href())));
    let label =
        if is_of_game { text!("mistakes-back") } else { text!("screen-name", screen = "games") };
    view! {
        <div class="page">
            <h2>{text!("mistakes-title")}</h2>
            <div class="card mistakes-done">
                {score}
                <p>{outlook}</p>
                <div class="actions">{Button::new(label).icon(icon::BACK).primary().link(live(move || exit.href()))}{more}</div>
            </div>
        </div>
    }
    .into_any()
}
