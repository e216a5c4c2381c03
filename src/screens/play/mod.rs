//! `#/play`: a game against the computer or a friend.
//!
//! A tap becomes an event for the game's session (`state`), whose effects are carried out in
//! `effects`. The other files draw the state.

mod advice;
mod clock;
mod effects;
mod menu;
mod move_list;
mod new_game;
mod notice;
mod online;
mod opening;
mod remark;
mod result;
mod state;
mod table;

use leptos::prelude::*;
use oware_library::Entry;
use oware_session::Event;

use self::opening::Opened;
use self::remark::PendingRequest;
use self::state::Play;
use crate::parts::embed;
use crate::parts::ui::{Button, dialog, fetched, icon, live, memo_flag, watch, when};
use crate::platform;
use crate::state::route::Route;
use crate::state::{library, preferences};

type Part = fn(Play) -> AnyView;
type Form = fn(Play, RwSignal<bool>) -> AnyView;

later!(online, load_online: fn(Route, Option<Entry>) -> AnyView = online::view);
later!(extras, load_advice: Part = advice::consult_engine);
later!(extras, load_result: Part = result::view);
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

fn screen(opened: Opened) -> AnyView {
    let play = effects::start(opened);
    clock::keep_time(play);
    watch(embed::report_ready);
    platform::on_shortcut(enter_board_by_arrow);

    let (choosing, menu_open) = (RwSignal::new(false), RwSignal::new(false));
    let shows_result = memo_flag(move || play.game.read().game().is_over() && !play.moving.get());
    let wants_advice = move || {
        let entry = play.game.read();
        let is_under_way = !entry.game().moves().is_empty() || entry.session.offer().is_some();
        entry.session.level().is_some() && is_under_way || play.pending.get().is_some()
    };
    let (asking, question) = (
        RwSignal::new(false),
        live(move || play.question.get().map(|it| it.title()).unwrap_or_default()),
    );
    watch(move || asking.set(play.question.get().is_some()));
    view! {
        <div class=live(move || if shows_result.get() { "stage play over" } else { "stage play" }.to_owned())>
            {table::view(play)}
            <div class="panel">
                {when(move || shows_result.get(), move || fetched(load_result, move |view| view(play)))}
                {when(move || !shows_result.get(), move || notice::view(play))}
                {when(wants_advice, move || fetched(load_advice, move |consult| consult(play)))}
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
