//! The dialog that sets up a game. Its second page holds what a beginner need never meet.

mod form;
mod handicap;
mod options;
mod players;

use leptos::prelude::*;
use oware_library::Opponent;

use self::form::Form;
use super::state::Play;
use crate::parts::ui::{Button, dynamic, help, icon, live, pick, when};
use crate::state::route;

fn clocks(form: Form) -> AnyView {
    let options = vec![
        text!("new-clock-none"),
        live(|| "3+2".into()),
        live(|| "15+5".into()),
        text!("new-clock-custom"),
    ];
    let choice = pick(text!("new-clock"), options, form.clock);
    vec![choice, when(move || form.has_custom_clock(), move || form.custom_clock.view())].into_any()
}

fn sides(form: Form) -> AnyView {
    pick(text!("new-side"), vec![text!("new-side-south"), text!("new-side-north")], form.side)
}

pub fn view(play: Play, open: RwSignal<bool>) -> AnyView {
    let form = Form::like(&play.game.peek());
    let shows_options = RwSignal::new(false);
    let left = dynamic(move || match shows_options.get() {
        true => options::rules(form),
        false => players::view(form),
    });
    let right = dynamic(move || match shows_options.get() {
        true => options::handicap(form),
        false => vec![
            when(
                move || form.opponent() != Opponent::Human && !form.is_online(),
                move || sides(form),
            ),
            when(move || form.opponent() != Opponent::Link, move || clocks(form)),
            dynamic(move || {
                options::summary(form).map(|it| help(live(move || it.clone()))).into_any()
            }),
        ]
        .into_any(),
    });
    let turn_page = Button::new(live(move || match shows_options.get() {
        true => tr!("new-back"),
        false => tr!("new-options"),
    }));
    let start = move || {
        open.set(false);
        untrack(|| match form.is_online() {
            true => route::go(&form.online_address()),
            false => play.start(form.submit()),
        });
    };
    let sets_aside = play.game.peek().is_in_progress() && !route::is_embedded();
    view! {
        <div class="halves new-game">
            <div>{left}</div>
            <div>
                {right}
                <div class="actions">
                    {when(move || sets_aside && !shows_options.get() && !form.is_online(), || help(text!("new-set-aside")))}
                    {turn_page.icon(icon::SETTINGS).on_click(move || shows_options.update(|it| *it = !*it))}
                    {Button::new(text!("new-start")).primary().enabled(move || form.is_sound()).on_click(start)}
                </div>
            </div>
        </div>
    }
    .into_any()
}
