//! `#/play`: a game against the computer or a friend.
//!
//! A tap becomes an event for the game's session (`state`), whose effects are carried out in
//! `effects`. The other files draw the state.

mod advice;
mod clock;
mod coach;
mod effects;
mod far_side;
mod first_game;
mod first_notice;
mod guide;
mod menu;
mod move_list;
mod new_game;
mod next_game;
mod notice;
mod online;
mod opening;
mod remark;
mod result;
mod sequel;
mod state;
mod surprise;
mod table;

use leptos::prelude::*;
use oware_library::Entry;
use oware_session::Event;

use self::opening::Opened;
use self::remark::PendingRequest;
use self::state::Play;
use crate::parts::embed;
use crate::parts::ui::{Button, dialog, dynamic, fetched, fetched_behind, icon, live, watch};
use crate::platform;
use crate::state::route::Route;
use crate::state::{engine, library, preferences};

type Part = fn(Play) -> AnyView;
type Form = fn(Play, RwSignal<bool>) -> AnyView;

later!(online, load_online: fn(Route, Option<Entry>) -> AnyView = online::view);
later!(extras, load_guide: Part = guide::view);
later!(extras, load_question: Part = menu::question);
later!(extras, load_menu: Form = menu::view);
later!(extras, load_new_game: Form = new_game::view);

pub fn view(route: Route) -> AnyView {
    let wanted = opening::stored_id(&route);
    fetched(move || library::load(wanted.clone()), move |stored| open(&route, stored))
}

fn open(route: &Route, stored: Option<Entry>) -> AnyView {
    if route.get("opponent") != Some("online") && !stored.as_ref().is_some_and(Entry::is_online) {
        return screen(opening::open(route, stored, &preferences::now()));
    }
    let (route, stored) = (route.clone(), stored.filter(Entry::is_online));
    fetched(load_online, move |view| view(route.clone(), stored.clone()))
}

/// Fetches the stored game that `route` opens, so that the first paint can give way to it at once.
pub async fn prepare(route: &Route) {
    library::load(opening::stored_id(route)).await;
}

/// Whether this is a plain new board, on which there is nothing to explain yet.
fn is_untouched(play: Play) -> bool {
    let is_new = play.with(|session, game| {
        let is_plain = game.start().is_usual_start() && game.tradition().is_abapa();
        is_plain && game.moves().is_empty() && !game.is_over() && !session.is_remote()
    });
    let is_quiet = play.remark.read().is_none() && play.pending.get().is_none();
    let is_asked = play.game.read().session.offer().is_some();
    is_new && is_quiet && !is_asked && !engine::gave_up()
}

fn screen(opened: Opened) -> AnyView {
    let play = effects::start(opened);
    clock::keep_time(play);
    watch(embed::report_ready);
    platform::on_shortcut(enter_board_by_arrow);

    let (choosing, menu_open) = (RwSignal::new(false), play.shown.menu);
    let needs_guide =
        Memo::new(move |before| before == Some(&true) || menu_open.get() || !is_untouched(play));
    let guide = dynamic(move || match needs_guide.get() {
        true => {
            fetched_behind(move || first_notice::view(play), load_guide, move |view| view(play))
        }
        false => first_notice::view(play),
    });
    let (asking, question) = (
        RwSignal::new(false),
        live(move || play.question.get().map(|it| it.title()).unwrap_or_default()),
    );
    watch(move || asking.set(play.question.get().is_some()));
    watch(move || {
        if !menu_open.get() && play.question.get().is_none() {
            play.shown.faces_far_side.set(false);
        }
    });
    let class = live(move || {
        let over = if play.shows_result() { " over" } else { "" };
        format!("stage play{over}{}", if play.shown.faces_far_side.get() { " turned" } else { "" })
    });
    view! {
        <div class=class>
            {table::view(play)}
            <div class="panel">
                {guide}
                {move_list::view(play)}
                {tools(play, choosing, menu_open)}
            </div>
            {dialog(choosing, text!("new-title"), move || fetched(load_new_game, move |view| view(play, choosing)))}
            {dialog(menu_open, text!("play-menu"), move || fetched(load_menu, move |view| view(play, menu_open)))}
            {dialog(asking, question, move || fetched(load_question, move |view| view(play)))}
        </div>
    }
    .into_any()
}

fn tools(play: Play, choosing: RwSignal<bool>, menu_open: RwSignal<bool>) -> AnyView {
    let tool = |label, icon| Button::new(label).icon(icon).class("tool");
    let tools = vec![
        tool(text!("play-new"), icon::PLUS).on_click(move || choosing.set(true)),
        tool(text!("play-undo"), icon::UNDO)
            .enabled(move || play.with(|session, game| session.can_undo(game)))
            .on_click(move || play.send(Event::Undo)),
        tool(text!("play-redo"), icon::REDO)
            .enabled(move || play.with(|session, game| session.can_redo(game)))
            .on_click(move || play.send(Event::Redo)),
        tool(text!("play-hint"), icon::HINT)
            .enabled(move || play.awaits_person())
            .on_click(move || play.pending.set(Some(PendingRequest::Hint))),
        tool(text!("play-more"), icon::MORE).on_click(move || menu_open.set(true)),
    ];
    view! { <div class="tools">{tools}</div> }.into_any()
}

fn enter_board_by_arrow(event: &web_sys::KeyboardEvent) {
    let on_page = document().active_element().is_none_or(|it| it.matches("body, main") == Ok(true));
    if let Some(pit) =
        platform::find(".pit.playable").filter(|_| on_page && event.key().starts_with("Arrow"))
    {
        event.prevent_default();
        let _ = pit.focus();
    }
}
