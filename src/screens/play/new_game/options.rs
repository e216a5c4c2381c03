//! The further page: the side, the rules and a handicap.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Opponent;
use oware_play::handicap::{HEAD_STARTS, TIME_DIVISORS};
use oware_rules::{EndingRule, MatchLength, Side};

use super::form::Form;
use crate::parts::clock_choice::ClockChoice;
use crate::parts::tradition_choice::TraditionChoice;
use crate::parts::ui::{Choice, Help, Icon, Switch, icon};
use crate::parts::words;

#[component]
pub fn Options(form: Form, #[prop(into)] on_rules: UnsyncCallback<()>) -> impl IntoView {
    let sides = || [(Side::South, text!("new-side-south")), (Side::North, text!("new-side-north"))];
    let endings =
        EndingRule::BOTH.map(|rule| (rule, Signal::derive(move || words::rule_name(rule))));
    let is_usual_start = move || !form.keeps_start.get();
    view! {
        <div class="halves">
            <div>
                <Show when=move || form.opponent != Opponent::Human>
                    <Choice legend=text!("new-side") options=sides() value=form.side on_change=move |it| form.side.set(it) />
                </Show>
                <Show when=move || form.is_against_computer()><ClockChoice clock=form.clock /></Show>
                <Show when=is_usual_start>
                    <button type="button" class="how-to-play" on:click=move |_| on_rules.run(())>
                        <span><b>{text!("new-tradition")}</b>" "{text!("tradition-play", rules = form.tradition.get().name())}</span>
                        <Icon icon=icon::NEXT />
                    </button>
                </Show>
            </div>
            <div>
                <Choice legend=text!("new-ending") options=endings value=form.ending on_change=move |it| form.ending.set(it) />
                <Help text=text!("rule-about", rule = form.ending.get().name()) />
                <Show when=is_usual_start><Handicap form /></Show>
            </div>
        </div>
    }
}

/// A page of its own.
#[component]
pub fn HowToPlay(form: Form) -> impl IntoView {
    let lengths = || MatchLength::ALL.map(|it| (it, text!("new-match-length", length = it.name())));
    let about = move || view! { <Help text=text!("tradition-about", rules = form.tradition.get().name()) /> };
    view! {
        <TraditionChoice value=form.tradition on_change=move |it| form.tradition.set(it) />
        <div class="halves">
            <Show when=move || form.tradition.get().is_nam_nam() fallback=about>
                <Choice legend=text!("new-match") options=lengths() value=form.length on_change=move |it| form.length.set(it) />
                <Help text=text!("new-match-about", length = form.length.get().name()) />
            </Show>
        </div>
    }
}

fn player(form: Form, is_opponent: bool) -> String {
    let side = Side::BOTH[usize::from(is_opponent)];
    match form.opponent {
        Opponent::Human if form.name(side).is_empty() => words::side_name(side),
        Opponent::Human => words::shortened(&form.name(side)),
        _ if !is_opponent => tr!("player-you"),
        Opponent::Computer(_) => tr!("player-computer"),
        Opponent::Link => tr!("player-elsewhere"),
    }
}

fn has_unequal_clocks(form: Form) -> bool {
    form.clock.is_wanted() && form.time_divisor.get() > 1
}

#[component]
fn Handicap(form: Form) -> impl IntoView {
    let seeds = || HEAD_STARTS.map(|seeds| (seeds, text!("new-head-start-seeds", seeds = seeds)));
    let shares = || TIME_DIVISORS.map(|it| (it, text!("new-time-share", divisor = it)));
    let players = move || [false, true].map(|it| (it, Signal::derive(move || player(form, it))));
    view! {
        <Show when=move || !form.tradition.get().is_nam_nam()>
            <Choice legend=text!("new-head-start") options=seeds() value=form.head_start on_change=move |it| form.head_start.set(it) />
            <Show when=move || { !form.clock.is_wanted() || form.head_start() > 0 }>
                <Help text=text!("new-head-start-worth", seeds = form.head_start()) />
            </Show>
        </Show>
        <Show when=move || form.clock.is_wanted()>
            <Choice legend=text!("new-time") options=shares() value=form.time_divisor on_change=move |it| form.time_divisor.set(it) />
        </Show>
        <Show when=move || { form.head_start() > 0 || has_unequal_clocks(form) }>
            <Choice legend=text!("new-weaker") options=players() value=form.helps_opponent on_change=move |it| form.helps_opponent.set(it) />
        </Show>
    }
}

/// For the first page: whatever on the further one is out of the ordinary.
#[component]
pub fn Summary(form: Form) -> impl IntoView {
    let text = Memo::new(move |_| {
        let (setup, seeds) = (form.setup(), form.head_start());
        let (tradition, ending) = (setup.game.tradition(), setup.game.rule());
        let is_uncounted = !tradition.is_abapa() || !setup.game.start().is_usual_start();
        let clock = form.clock.numbers().filter(|_| form.is_against_computer());
        let parts = [
            (setup.seating.side == Side::North).then(|| tr!("new-side-north")),
            clock.map(|(minutes, more)| format!("{minutes}+{more}")),
            (!tradition.is_abapa()).then(|| words::tradition_name(tradition)),
            tradition
                .is_nam_nam()
                .then(|| tr!("new-match-length", length = form.length.get().name())),
            (ending != EndingRule::Standard).then(|| words::rule_name(ending)),
            (seeds > 0).then(|| format!("{} +{seeds}", player(form, form.helps_opponent.get()))),
            has_unequal_clocks(form).then(|| tr!("new-unequal-clocks")),
            (is_uncounted && form.is_against_computer()).then(|| tr!("new-uncounted")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    view! {
        <Show when=move || form.given_start.is_some()>
            <Switch label=text!("new-keep-start") on=form.keeps_start on_change=move |on| form.keeps_start.set(on) />
        </Show>
        <Show when=move || !text.read().is_empty()><Help text /></Show>
    }
}
