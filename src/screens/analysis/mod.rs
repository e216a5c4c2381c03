//! `#/analysis`: a game's moves and variations, the live engine, the review and the opening explorer.
//!
//! | State | Holds |
//! |---|---|
//! | [`Study`] | the game, its edits and where it is kept |
//! | [`cursor::Cursor`] | the place in it that the board shows |
//! | [`LiveEngine`], [`Reviewer`] | what the engine makes of that place, and of the whole game |
//! | [`Panels`], [`Dialogs`] | what is open |

mod arrangement;
mod cursor;
mod details;
mod dialogs;
mod edits;
mod explorer;
mod graph;
mod heading;
mod history;
mod keys;
mod live_engine;
mod menu;
mod move_menu;
mod move_tree;
mod notation;
mod note;
mod notices;
mod open_dialog;
mod opening;
mod panels;
mod picture;
mod place;
mod play_from;
mod practice;
mod print;
mod publish;
mod repertoire;
mod report;
mod reviewer;
mod score_sheet;
mod set_up;
mod shapes;
mod solved;
mod study;
mod table;
mod whose;

use crate::parts::ui::Show;
use leptos::either::Either;
use leptos::prelude::*;
use oware_link::study::{Panel, View};
use oware_link::{Route, Screen};
use oware_record::NodeId;
use oware_rules::Side;

use self::dialogs::Dialogs;
use self::explorer::Explorer;
use self::live_engine::{EngineLines, LiveEngine};
use self::move_tree::MoveTree;
use self::notices::Notices;
use self::open_dialog::OpenDialog;
use self::opening::{Fault, Opened};
use self::panels::{Panels, Tabs};
use self::practice::Practice;
use self::print::Printed;
use self::report::Report;
use self::reviewer::Reviewer;
use self::shapes::{Palette, Pen};
use self::study::Study;
use self::table::Table;
use crate::parts::embed;
use crate::parts::exercise::BackToExercise;
use crate::parts::share_game::LongLink;
use crate::parts::ui::Fetched;
use crate::state::route;

/// A teacher's exercise waits in the address while its position is changed here.
fn with_exercise(route: Route) -> Route {
    let here = route::current();
    let carry = |route: Route, name| route.with(name, here.get(name).unwrap_or_default());
    ["compose", "question", "answers"].into_iter().fold(route, carry)
}

#[component]
pub fn Analysis(route: Route) -> impl IntoView {
    Effect::new(embed::report_ready);
    if route.get("practice") == Some("due") {
        return Either::Left(view! { <Practice of=None exit=Route::to(Screen::Games) /> });
    }
    let (asked, learner) = (route.clone(), route.get("practice").and_then(Side::from_name));
    let screen = move |opened: Opened| match learner {
        Some(side) => {
            let of = Some((opened.entry.game().clone(), side));
            Either::Left(view! { <Practice of exit=route.clone().with("practice", "") /> })
        }
        None => Either::Right(view! { <StudyBoard route=route.clone() opened /> }),
    };
    Either::Right(view! { <Fetched load=move || opening::open(asked.clone()) children=screen /> })
}

#[component]
fn StudyBoard(route: Route, opened: Opened) -> impl IntoView {
    let (view, unread) = View::read(&route);
    let fault = opened.fault.or(unread.map(Fault::Link));
    let study = Study::new(opened.entry, opened.home, &view, fault);
    let reviewer = Reviewer::new(study, &view);
    let engine = LiveEngine::new(study, reviewer.is_running);
    let (panels, dialogs, pen) =
        (Panels::new(study, reviewer, &view), Dialogs::default(), Pen::new(study));
    keys::listen(study, dialogs);
    keep_address(study, reviewer, panels);
    study.note_help_while(move || {
        engine.is_on.get() || reviewer.exists() || panels.shown.get() == Some(Panel::Openings)
    });

    let is_shown = move |panel| move || panels.shown.get() == Some(panel);
    let is_roomy = move || panels.is_roomy.get();
    let has_no_moves = move || study.open.read().tree.children(NodeId::START).is_empty();
    let notices = move || {
        view! {
            <BackToExercise position=Signal::derive(move || study.cursor.game.read().position()) />
            <Show when=move || pen.is_on.get()><Palette pen /></Show>
            <Notices study reviewer />
        }
    };
    view! {
        <div class="stage analysis" class:roomy=is_roomy>
            <Table study engine pen reviewer dialogs />
            <Show when=is_roomy>
                <div class="panel">
                    <Show when=move || study.allows_engine()>
                        <div class="box"><EngineLines engine /></div>
                    </Show>
                    <div class="box moves-box" class:empty=has_no_moves><MoveTree study reviewer pen dialogs /></div>
                    {notices()}
                </div>
            </Show>
            <div class="below">
                <Tabs panels />
                <Show when=move || !is_roomy()>{notices()}</Show>
                <Show when=move || panels.shown.read().is_some()>
                    <div class="box" class:moves-box=is_shown(Panel::Moves) id="panel" role="tabpanel" aria-label=move || panels.shown.get().map(panels::name)>
                        <Show when=is_shown(Panel::Moves)><MoveTree study reviewer pen dialogs /></Show>
                        <Show when=is_shown(Panel::Engine)><EngineLines engine /></Show>
                        <Show when=is_shown(Panel::Review)><Report study reviewer /></Show>
                        <Show when=is_shown(Panel::Openings)><Explorer study /></Show>
                    </div>
                </Show>
            </div>
            <OpenDialog study reviewer panels dialogs />
            <LongLink />
        </div>
        <Printed study />
    }
}

/// Keeps in the address what a reload needs. It is left as it came until something changes.
fn keep_address(study: Study, reviewer: Reviewer, panels: Panels) {
    let address = Memo::new(move |_| {
        let view =
            View { panel: panels.chosen.get(), reviews: reviewer.is_unsaved(), ..study.view() };
        with_exercise(view.write(study.address()))
    });
    Effect::watch(move || address.get(), |address, _, _| route::rewrite(address.clone()), false);
}
