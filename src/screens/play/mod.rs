//! `#/play`: a game against the computer or a friend.

mod advice;
mod clock_face;
mod computer;
mod form;
mod menu;
mod move_list;
mod new_game;
mod notice;
mod opening;
mod result;
mod state;
mod table;

use leptos::prelude::*;

use self::state::Play;
use crate::parts::embed;
use crate::parts::ui::{Button, icon, watch, when};
use crate::platform;
use crate::state::preferences;
use crate::state::route::Route;

pub fn view(route: Route) -> AnyView {
    let play = Play::new(opening::open(&route, &preferences::now()));
    computer::take_turns(play);
    advice::consult_engine(play);
    clock_face::watch_for_flag(play);
    watch(embed::report_ready);
    let visible = platform::page_visible();
    watch(move || {
        if visible.get() {
            play.catch_up();
        }
    });
    platform::on_shortcut(|event| {
        let on_page = document()
            .active_element()
            .is_none_or(|element| element.matches("body, main") == Ok(true));
        if let Some(pit) =
            platform::find(".pit.playable").filter(|_| on_page && event.key().starts_with("Arrow"))
        {
            event.prevent_default();
            let _ = pit.focus();
        }
    });

    let (choosing, menu_open) = (RwSignal::new(false), RwSignal::new(false));
    let tool = |label, icon| Button::new(label).icon(icon).class("tool");
    let shows_result =
        crate::parts::ui::memo_flag(move || play.saved.read().game.is_over() && !play.moving.get());
    view! {
        <div class="stage play">
            {table::view(play)}
            <div class="panel">
                {when(move || shows_result.get(), move || result::view(play))}
                {when(move || !shows_result.get(), move || notice::view(play))}
                {move_list::view(play)}
                <div class="tools">
                    {tool(text!("play-new"), icon::PLUS).on_click(move || choosing.set(true))}
                    {tool(text!("play-undo"), icon::UNDO).enabled(move || play.saved.read().can_undo()).on_click(move || play.undo())}
                    {tool(text!("play-redo"), icon::REDO).enabled(move || play.saved.read().can_redo()).on_click(move || play.redo())}
                    {tool(text!("play-hint"), icon::HINT)
                        .enabled(move || play.awaits_person())
                        .on_click(move || play.wish.set(Some(advice::Wish::Hint)))}
                    {tool(text!("play-more"), icon::MORE).on_click(move || menu_open.set(true))}
                </div>
            </div>
            {new_game::view(play, choosing)}
            {menu::view(play, menu_open)}
            {menu::confirmation(play)}
        </div>
    }
    .into_any()
}
