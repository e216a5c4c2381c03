//! The game's less used actions.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::sitting::tidy_name;
use oware_link::{Route, Screen};
use oware_play::{Action, Event, Question};
use oware_rules::Side;
use oware_session::Seat;

use super::context::{OnlinePart, Play, Sheet, Slot};
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{Button, Field, Help, LinkButton, Switch, announce};
use crate::parts::{share_game, words};
use crate::state::preferences;

/// A line that closes the menu, and acts.
#[component]
pub fn MenuRow(
    label: Signal<String>,
    icon: IconPath,
    #[prop(into)] on_click: UnsyncCallback<()>,
) -> impl IntoView {
    let play = Play::here();
    let on_click = move || {
        play.sheet.set(None);
        on_click.run(());
    };
    view! { <Button label icon class="row" on_click /> }
}

#[component]
pub fn Menu() -> impl IntoView {
    let play = Play::here();
    let (seats, tradition) =
        (play.game.peek().session.seats(), play.game.peek().game().tradition());
    let ask = move |question: fn(Side) -> Question| {
        play.send(Event::Ask(Some(question(play.acting_side()))))
    };
    let can_count = move || {
        play.is_playing() && play.with(|it, entry| it.can_offer_count(entry, play.acting_side()))
    };
    let can_study =
        move || play.with(|sitting, entry| sitting.allows_help(entry) || entry.game().is_over());
    let share = move || match seats.contains(&Seat::Elsewhere) {
        true => play.press(Action::Send),
        false => share_game::share_at(&play.game.peek(), &Default::default()),
    };
    let rules =
        Route::to(Screen::Rules).with_unless(tradition.is_abapa(), "topic", tradition.name());
    let read_board = move || announce(&words::position_told(&play.scene.read().position));
    view! {
        <div class="rows">
            <MenuRow label=text!("flip-board") icon=icon::FLIP on_click=move || play.send(Event::Flip) />
            <Show when=can_count>
                <MenuRow label=text!("play-count") icon=icon::SCALES on_click=move || ask(Question::Count) />
            </Show>
            <Show when=move || play.is_playing()>
                <MenuRow label=text!("play-resign") icon=icon::FLAG on_click=move || ask(Question::Resign) />
            </Show>
            <Show when=move || play.online.is_none()>
                <MenuRow label=text!("share-game") icon=icon::SHARE on_click=share />
                <MenuRow label=text!("play-names") icon=icon::EDIT on_click=move || play.sheet.set(Some(Sheet::Names)) />
            </Show>
            <OnlinePart at=Slot::MenuRows />
            <Show when=can_study>
                <LinkButton label=text!("play-analyse") icon=icon::ANALYSIS class="row" href=move || play.analysis_address().href() />
            </Show>
            <LinkButton label=text!("screen-name", screen = "rules") icon=icon::RULES class="row" href=rules.href() />
            <MenuRow label=text!("read-board") icon=icon::SPEAKER on_click=read_board />
        </div>
        <Help text=text!("tradition-about", rules = tradition.name()) />
        <Show when=move || play.game.read().session.level().is_some()>
            <Switch
                label=text!("settings-coach")
                help=text!("settings-coach-help")
                on=|| preferences::with(|settings| settings.coach)
                on_change=|on| preferences::change(|settings| settings.coach = on)
            />
        </Show>
    }
}

/// Names the people in a game that has begun, such as one opened from a link.
#[component]
pub fn Names() -> impl IntoView {
    let play = Play::here();
    let names = play.game.peek().facts.players.clone().map(RwSignal::new);
    let is_person =
        move |side: &Side| !matches!(play.game.peek().session.seat(*side), Seat::Engine(_));
    let field = |side: Side| view! { <Field label=text!("new-name", side = side) value=names[side.index()] /> };
    let save = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        play.send(Event::Rename(names.map(|name| tidy_name(&name.read_untracked()))));
        play.sheet.set(None);
    };
    view! {
        <form class="names" on:submit=save>
            <div class="fields">{Side::BOTH.into_iter().filter(is_person).map(field).collect_view()}</div>
            <div class="actions"><button type="submit" class="button primary">{text!("play-names-save")}</button></div>
        </form>
    }
}
