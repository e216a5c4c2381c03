//! Who plays: an opponent from the ladder, or two people here.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_learning::ladder;
use oware_protocol::TOP_LEVEL;
use oware_rules::Side;
use wasm_bindgen_futures::spawn_local;

use super::form::{Form, GENTLE};
use crate::parts::clock_choice::ClockChoice;
use crate::parts::players::OtherPlayer;
use crate::parts::ui::{Face, Field, Help, Switch};
use crate::parts::words;
use crate::state::library;

#[component]
pub fn Ladder(form: Form) -> impl IntoView {
    let beaten = RwSignal::new([false; TOP_LEVEL as usize]);
    spawn_local(async move {
        let games = library::catalogue().await.map(|all| ladder::rated_games(&all));
        beaten.try_set(ladder::beaten(&games.unwrap_or_default()));
    });
    let rung = move |number: u8| {
        let starred = move || number != GENTLE && beaten.read()[usize::from(number) - 1];
        view! {
            <label>
                <input
                    type="radio"
                    name="level"
                    aria-label=move || words::rung_told(number, starred())
                    prop:checked=move || form.rung.get() == number
                    on:change=move |_| form.rung.set(number)
                />
                <span aria-hidden="true">
                    <Face number starred />
                    {move || if number == GENTLE { tr!("new-gentle") } else { number.to_string() }}
                </span>
            </label>
        }
    };
    view! {
        <fieldset class="choice levels">
            <legend translate="no">{move || words::level_label(form.rung.get())}</legend>
            <div>{(GENTLE..=TOP_LEVEL).map(rung).collect_view()}</div>
        </fieldset>
        <Help text=text!("level-about", level = form.rung.get()) />
    }
}

#[component]
pub fn TwoPlayers(form: Form) -> impl IntoView {
    let name = |side: Side| view! { <Field label=text!("new-name", side = side) value=form.names[side.index()] /> };
    let goes_on = move || {
        let [south, north] = form.match_score().unwrap_or_default();
        tr!("new-continue-match", south = south, north = north)
    };
    view! {
        <OtherPlayer names=form.names />
        <div class="fields">{Side::BOTH.map(name)}</div>
        <Show when=move || form.match_score().is_some()>
            <Switch label=goes_on on=form.continues_match on_change=move |on| form.continues_match.set(on) />
        </Show>
        <ClockChoice clock=form.clock />
        <Switch
            label=text!("new-no-help")
            help=text!("new-no-help-about")
            on=move || form.setup().bans_help()
            on_change=move |on: bool| form.allows_help.set(Some(!on))
        />
    }
}
