//! The one play screen: the table, and the panel beside it.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_play::{Event, Sitting};

use super::context::{OnlinePart, Play, Sheet, Slot};
use super::first_notice::FirstNotice;
use super::guide::Guide;
use super::history::History;
use super::menu::{Menu, Names};
use super::new_game::NewGame;
use super::table::Table;
use super::tools::Tools;
use crate::parts::embed;
use crate::parts::ui::{Dialog, Keyed, Later};
use crate::platform;
use crate::state::{engine, preferences};

later!(play, load_guide: fn() -> AnyView = || view! { <Guide /><History /> }.into_any());
later!(play, load_sheet: fn() -> AnyView = || match Play::here().sheet.get_untracked() {
    Some(Sheet::NewGame(opponent)) => view! { <NewGame opponent /> }.into_any(),
    Some(Sheet::Menu) | None => view! { <Menu /> }.into_any(),
    Some(Sheet::Names) => view! { <Names /> }.into_any(),
});

#[component]
pub fn Stage(play: Play) -> impl IntoView {
    provide_context(play);
    Effect::new(embed::report_ready);
    Effect::new(move || play.send(Event::Preferences(preferences::with(|it| it.for_sitting()))));
    Effect::new(move |_| engine::gave_up().then(|| play.send(Event::EngineFailed)));
    engine::expect(play.game.peek().game(), play.game.peek().session.level());
    platform::on_shortcut(enter_board_by_arrow);

    let is_asking = move || play.with(|sitting, _| sitting.question().is_some());
    Effect::new(move || {
        if play.sheet.get().is_none() && !is_asking() {
            play.is_turned.set(false);
        }
    });
    let needs_guide = Memo::new(move |before| {
        before == Some(&true)
            || play.sheet.get() == Some(Sheet::Menu)
            || !play.with(Sitting::is_untouched)
    });
    let shows_result = Memo::new(move |_| play.with(Sitting::shows_result));
    let first_notice = || view! { <FirstNotice /><div class="history empty"></div> };
    view! {
        <div
            class="stage play"
            class:online=play.online.is_some()
            class:invited=move || play.online.is_some_and(|online| online.is_invited.get())
            class:over=shows_result
            class:turned=play.is_turned
        >
            <Table />
            <div class="panel">
                <OnlinePart at=Slot::AboveNotice />
                <Show when=move || needs_guide.get() fallback=first_notice>
                    <Later code=load_guide fallback=first_notice />
                </Show>
                <Tools />
            </div>
            <Keyed value=move || play.sheet.get() let:sheet>
                {sheet.map(|sheet| view! {
                    <Dialog title=move || title(sheet) on_close=move || play.sheet.set(None)>
                        <Later code=load_sheet />
                    </Dialog>
                })}
            </Keyed>
        </div>
    }
}

fn title(sheet: Sheet) -> String {
    match sheet {
        Sheet::NewGame(_) => tr!("new-title"),
        Sheet::Menu => tr!("play-menu"),
        Sheet::Names => tr!("play-names"),
    }
}

fn enter_board_by_arrow(event: &web_sys::KeyboardEvent) {
    let is_on_page =
        document().active_element().is_none_or(|it| it.matches("body, main") == Ok(true));
    let applies = is_on_page && event.key().starts_with("Arrow");
    if let Some(pit) = platform::find(".pit.playable").filter(|_| applies) {
        event.prevent_default();
        let _ = pit.focus();
    }
}
