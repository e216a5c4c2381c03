//! The form for a new tournament. It starts as the last one was, so that the next evening is one tap.

use crate::parts::ui::Show;
use leptos::prelude::*;
use leptos::task::spawn_local;
use oware_link::club::{Address, Form, View};
use oware_rules::EndingRule;
use oware_session::TimeControl;
use oware_tournament::roster::{fits, same_name, tidy};
use oware_tournament::{
    Change, ChangeError, Club, Format, MAX_GAMES, MAX_ROUNDS, Repeats, Setup, Tournament,
};

use super::controls::{Heading, TieBreaks};
use super::roster::{RosterField, RosterInput};
use super::{open, wording};
use crate::parts::tradition_choice::TraditionChoice;
use crate::parts::ui::{Button, Choice, Field, Help, Switch};
use crate::parts::words;
use crate::platform::{now_ms, random};
use crate::state::{route, storage};

/// Everybody who has played here, the latest first.
fn known_players(club: &Club) -> Vec<String> {
    let mut known: Vec<String> = Vec::new();
    for player in club.logs().iter().rev().take(10).flat_map(|log| log.tournament().players) {
        if !known.iter().any(|name| same_name(name, &player.name)) {
            known.push(player.name);
        }
    }
    known
}

fn options<T: Copy + Send + Sync + 'static>(
    all: &[T],
    label: fn(T) -> String,
) -> Vec<(T, Signal<String>)> {
    all.iter().map(|&value| (value, Signal::derive(move || label(value)))).collect()
}

/// An empty field is `Ok(None)`.
fn number(field: RwSignal<String>) -> Result<Option<u32>, ()> {
    Some(field.read().trim())
        .filter(|text| !text.is_empty())
        .map(str::parse)
        .transpose()
        .map_err(drop)
}

async fn start(mut setup: Setup, is_seeded: bool) {
    let roster = setup.players.clone();
    if !is_seeded {
        setup.draw_lots(random().into());
    }
    let paired = open::pair(Tournament::new(setup.clone()), Repeats::Refused).await;
    let id = storage::change(|club: &mut Club| {
        club.set_roster(roster, now_ms());
        club.begin(setup, now_ms())
    });
    // If the first round is missing, the tournament's own page offers it and explains any failure.
    let _ = paired.map(|matches| open::record(id, Change::Pair { round: 0, matches }));
    route::redirect(Address::Tournament(id, View::Rounds).route().presented_as(&route::current()));
}

#[component]
pub fn NewTournament(form: Form) -> impl IntoView {
    let club: Club = storage::load();
    let last = club.logs().last().map(|log| log.tournament().setup).unwrap_or_default();
    let typed =
        |number: Option<u32>| RwSignal::new(number.map(|it| it.to_string()).unwrap_or_default());

    let input =
        RosterInput::new(if form.players.is_empty() { club.roster() } else { &form.players });
    let asked_format =
        form.format.and_then(Format::from_name).or(form.rounds.map(|_| Format::Swiss));
    let format = RwSignal::new(asked_format.unwrap_or(last.format));
    let rounds = RwSignal::new(form.rounds.map(|it| it.to_string()).unwrap_or_default());
    let (name, season) = (RwSignal::new(String::new()), RwSignal::new(last.season));
    let (games, rules, ending) =
        (RwSignal::new(last.games), RwSignal::new(last.rules), RwSignal::new(last.ending));
    let (minutes, increment) = (typed(last.clock.map(|it| it.0)), typed(last.clock.map(|it| it.1)));
    let (tie_breaks, is_seeded) = (RwSignal::new(last.tie_breaks), RwSignal::new(false));
    let is_starting = RwSignal::new(false);

    let setup = Memo::new(move |_| {
        let players =
            input.roster.read().names.clone().map_err(|error| wording::roster_refused(&error))?;
        let rounds = match (format.get(), number(rounds).map(|it| it.map(|rounds| rounds as usize)))
        {
            (Format::RoundRobin | Format::Knockout, _) => None,
            (Format::Swiss, Ok(None)) => Some(Format::Swiss.rounds_for(players.len())),
            (Format::Swiss, Ok(Some(rounds @ 1..=MAX_ROUNDS))) => Some(rounds),
            (Format::Swiss, _) => return Err(tr!("club-rounds-refused", most = MAX_ROUNDS)),
        };
        let clock = match (number(minutes), number(increment).map(Option::unwrap_or_default)) {
            (Ok(None), Ok(0)) => None,
            (Ok(Some(minutes)), Ok(increment))
                if TimeControl::new(minutes, increment).is_some() =>
            {
                Some((minutes, increment))
            }
            _ => return Err(tr!("club-clock-refused")),
        };
        let (name, season) = (tidy(&name.read()), tidy(&season.read()));
        if !fits(&name) || !fits(&season) {
            return Err(wording::change_refused(ChangeError::LongName));
        }
        if players.len() < 2 {
            return Err(tr!("club-needs-two"));
        }
        Ok(Setup {
            name,
            season,
            format: format.get(),
            games: games.get(),
            rules: rules.get(),
            ending: ending.get(),
            tie_breaks: tie_breaks.get(),
            rounds,
            clock,
            players,
        })
    });
    let plan = move || match &*setup.read() {
        Ok(setup) => plan(setup),
        Err(fault) => fault.clone(),
    };
    let on_start = move || {
        if let Ok(setup) = setup.get() {
            is_starting.set(true);
            spawn_local(start(setup, is_seeded.get()));
        }
    };
    // What was typed outlasts a reload, and a look at another screen.
    let keep_roster = move |_| {
        // Leaving the screen takes the focus from the field, which also counts as a change.
        let names =
            input.roster.try_get_untracked().and_then(|it| it.names.ok()).unwrap_or_default();
        if !names.is_empty() {
            storage::change(|club: &mut Club| club.set_roster(names, now_ms()));
        }
    };
    let match_lengths: Vec<usize> = (1..=MAX_GAMES).collect();
    let known = known_players(&club);
    view! {
        <div class="page club">
            <Heading title=text!("club-new") back=Address::Home />
            <section class="card" on:change=keep_roster><RosterField input known /></section>
            <section class="card">
                <Choice legend=text!("club-format") options=options(&Format::ALL, wording::format) value=format on_change=move |it| format.set(it) />
                <Help text=text!("club-format-about", format = format.get().name()) />
                <div class="fields">
                    <Field label=text!("club-name") value=name />
                    <Show when=move || format.get() == Format::Swiss>
                        <Field label=text!("club-rounds") value=rounds numeric=true />
                    </Show>
                </div>
            </section>
            <details class="card">
                <summary>{text!("club-options")}</summary>
                <div class="club-options">
                    <Choice legend=text!("club-games") options=options(&match_lengths, |it| it.to_string()) value=games on_change=move |it| games.set(it) />
                    <TraditionChoice value=rules on_change=move |it| rules.set(it) />
                    <Choice legend=text!("club-ending") options=options(&EndingRule::BOTH, words::rule_name) value=ending on_change=move |it| ending.set(it) />
                    <div class="fields">
                        <Field label=text!("clock-minutes") value=minutes numeric=true />
                        <Field label=text!("clock-increment") value=increment numeric=true />
                    </div>
                    <Show when=move || format.get() != Format::Knockout><TieBreaks value=tie_breaks /></Show>
                    <Switch label=text!("club-seeded") help=text!("club-seeded-about") on=is_seeded on_change=move |it| is_seeded.set(it) />
                    <Field label=text!("club-season") value=season />
                    <Help text=text!("club-season-about") />
                </div>
            </details>
            <div class="next-step">
                <p>{plan}</p>
                <Button
                    label=text!("club-start")
                    class="button primary"
                    action="start"
                    disabled=Signal::derive(move || setup.read().is_err() || is_starting.get())
                    on_click=on_start
                />
            </div>
        </div>
    }
}

/// How long it will be, with whatever is unusual under the options.
fn plan(setup: &Setup) -> String {
    let count = setup.players.len();
    let rounds = setup.rounds.unwrap_or(setup.format.rounds_for(count));
    if rounds > Format::RoundRobin.rounds_for(count) {
        return tr!("club-plan-repeats", count = count, rounds = rounds);
    }
    let mut parts = vec![
        wording::about(&Tournament::new(setup.clone())),
        tr!("club-round-count", count = rounds),
    ];
    parts.extend((setup.games > 1).then(|| tr!("club-game-count", count = setup.games)));
    parts.join(" · ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_address_can_name_every_format() {
        assert_eq!(super::Format::ALL.map(super::Format::name), oware_link::club::FORMATS);
    }
}
