//! Who plays: an opponent from the ladder, two named players, or a friend elsewhere.

use leptos::prelude::*;
use oware_learning::ladder;
use oware_library::Opponent;
use oware_protocol::TOP_LEVEL;
use oware_rules::Side;
use wasm_bindgen_futures::spawn_local;

use super::form::Form;
use crate::parts::ui::{dynamic, face, field, flag, help, live, pick, switch, when};
use crate::parts::words;
use crate::state::online::relays;
use crate::state::settings::FIRST_LEVEL;
use crate::state::{library, route};

fn ladder(form: Form) -> AnyView {
    let beaten = RwSignal::new([false; TOP_LEVEL as usize]);
    spawn_local(async move {
        let games = library::catalogue().await.map(|all| ladder::rated_games(&all));
        beaten.try_set(ladder::beaten(&games.unwrap_or_default()));
    });
    let rung = |level: u8| {
        let has_star = move || beaten.read()[usize::from(level) - 1];
        view! {
            <label>
                <input
                    type="radio"
                    name="level"
                    aria-label=live(move || words::rung_told(level, has_star()))
                    prop:checked=flag(move || form.level.get() == level)
                    on:change=move |_| form.level.set(level)
                />
                <span aria-hidden="true">{dynamic(move || face(level, has_star()))}{level.to_string()}</span>
            </label>
        }
        .into_any()
    };
    let rungs: Vec<AnyView> = (1..=TOP_LEVEL).map(rung).collect();
    let number = move || if form.is_gentle() { 0 } else { form.level.get() };
    let gentle = move || {
        let on = flag(move || form.is_gentle.get());
        switch(text!("new-gentle"), live(String::new), on, move |on| form.is_gentle.set(on))
    };
    view! {
        <fieldset class="choice levels">
            <legend translate="no">{live(move || words::level_label(number()))}</legend>
            <div>{rungs}</div>
        </fieldset>
        {help(text!("level-about", level = number()))}
        {when(move || form.level.get() == FIRST_LEVEL, gentle)}
    }
    .into_any()
}

fn names(form: Form) -> AnyView {
    let name = |side: Side| field(text!("new-name", side = side), "text", form.names[side.index()]);
    let goes_on = move || {
        let label = live(move || {
            let [south, north] = form.match_score().unwrap_or_default();
            tr!("new-continue-match", south = south, north = north)
        });
        let on = flag(move || form.continues_match.get());
        switch(label, live(String::new), on, move |on| form.continues_match.set(on))
    };
    view! {
        <div class="fields">{Vec::from(Side::BOTH.map(name))}</div>
        {when(move || form.match_score().is_some(), goes_on)}
    }
    .into_any()
}

fn opponents(form: Form) -> AnyView {
    let offers_online = RwSignal::new(!route::is_embedded() && relays::is_offered());
    if !route::is_embedded() {
        spawn_local(async move {
            let is_offered = relays::read_site().await;
            offers_online
                .try_maybe_update(|it| (std::mem::replace(it, is_offered) != is_offered, ()));
        });
    }
    dynamic(move || {
        let mut names =
            vec![text!("player-computer"), text!("new-friend-here"), text!("new-friend-by-link")];
        names.extend(offers_online.get().then(|| text!("new-online")));
        let choice = pick(text!("new-opponent"), names, form.opponent);
        view! { <div class="opponents">{choice}</div> }.into_any()
    })
}

pub fn view(form: Form) -> AnyView {
    let is = move |opponent| move || form.opponent() == opponent && !form.is_online();
    vec![
        opponents(form),
        when(move || matches!(form.opponent(), Opponent::Computer(_)), move || ladder(form)),
        when(is(Opponent::Human), move || names(form)),
        when(is(Opponent::Link), || help(text!("new-by-link-about"))),
        when(move || form.is_online(), || help(text!("new-online-about"))),
    ]
    .into_any()
}
