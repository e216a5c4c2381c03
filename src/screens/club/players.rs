//! Who is playing: late entries, absences, and pairing by hand.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_tournament::roster::tidy;
use oware_tournament::{Change, Format, PlayerId, Presence, Tournament};

use super::controls::Select;
use super::open::{self, OpenTournament, Sheet};
use super::roster::composed;
use super::wording;
use crate::parts::ui::{Button, Choice, Dialog, Field, Icon, icon, toast};

/// In the list of opponents.
const BYE: usize = usize::MAX;

/// In the order of their names.
fn everybody(tournament: &Tournament) -> Vec<(PlayerId, String)> {
    let mut all: Vec<_> =
        tournament.players.iter().map(|player| player.name.clone()).enumerate().collect();
    let order = |one: &str, other: &str| {
        js_sys::JsString::from(one).locale_compare(
            other,
            &js_sys::Array::new(),
            &js_sys::Object::new(),
        )
    };
    oware_tournament::sort(&mut all, &|one, other| order(&one.1, &other.1) < 0);
    all
}

fn presence(tournament: &Tournament, player: PlayerId) -> Option<Presence> {
    Some(tournament.players.get(player)?.presence(tournament.rounds.len()))
}

fn kept_from(tournament: &Tournament, player: PlayerId) -> Vec<PlayerId> {
    tournament
        .apart
        .iter()
        .filter(|two| two.contains(&player))
        .map(|[one, other]| one + other - player)
        .collect()
}

/// Whatever is unusual about a player.
fn remarks(tournament: &Tournament, player: PlayerId) -> String {
    let mut remarks = Vec::new();
    match presence(tournament, player) {
        Some(Presence::SittingOut) => {
            remarks.push(tr!("club-sits-out", round = tournament.rounds.len() + 1))
        }
        Some(Presence::Withdrawn) => remarks.push(tr!("club-withdrawn")),
        Some(Presence::Playing) | None => {}
    }
    remarks.extend(
        kept_from(tournament, player)
            .into_iter()
            .map(|it| tr!("club-kept-from", name = wording::name(tournament, it))),
    );
    remarks.join(" · ")
}

#[component]
pub fn Players(open: OpenTournament) -> impl IntoView {
    let enter = move |name: String| {
        open::record(open.id, Change::Enter(name.clone())).map_err(wording::change_refused)?;
        let tournament = open.tournament.read_untracked();
        let (player, round) =
            (tournament.players.len() - 1, tournament.rounds.len().saturating_sub(1));
        let opponent = tournament
            .match_of(round, player)
            .map(|played| wording::name(&tournament, played.pair.0));
        let name = wording::name(&tournament, player);
        toast(move || match &opponent {
            Some(opponent) => {
                tr!("club-entered-against", name = name.as_str(), opponent = opponent.as_str())
            }
            None => tr!("club-entered", name = name.as_str()),
        });
        Ok(String::new())
    };
    view! {
        <section class="card">
            <NameForm label=text!("club-late-entry") action=text!("club-add") name=String::new() save=Box::new(enter) />
            <div class="rows">
                <For each=move || everybody(&open.tournament.read()) key=|entry| entry.clone() let:((player, name))>
                    <button type="button" class="row" on:click=move |_| open.sheet.set(Some(Sheet::Player(player)))>
                        <Icon icon=icon::PERSON />
                        <span><bdi>{name}</bdi>" "<small>{open.told(move |it| remarks(it, player))}</small></span>
                    </button>
                </For>
            </div>
        </section>
    }
}

type Save = Box<dyn Fn(String) -> Result<String, String>>;

/// `save` gives what the field is to hold next, or why the name will not do.
#[component]
fn NameForm(
    label: Signal<String>,
    action: Signal<String>,
    name: String,
    save: Save,
) -> impl IntoView {
    let (value, fault) = (RwSignal::new(name), RwSignal::new(None));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let saved = untrack(|| save(tidy(&composed(&value.get()))));
        fault.set(saved.map(|next| value.set(next)).err());
    };
    view! {
        <form class="fields" on:submit=submit>
            <Field label value />
            <button class="button">{action}</button>
        </form>
        {move || fault.get().map(|fault| view! { <p class="help error" role="alert">{fault}</p> })}
    }
}

#[component]
pub fn PlayerDialog(open: OpenTournament, player: PlayerId) -> impl IntoView {
    let tournament = open.tournament;
    let format = tournament.read_untracked().setup.format;
    let rename = move |name: String| {
        open::record(open.id, Change::Rename(player, name.clone()))
            .map(|()| name)
            .map_err(wording::change_refused)
    };
    let mut presences = vec![
        (Some(Presence::Playing), text!("club-playing")),
        (Some(Presence::Withdrawn), text!("club-withdrawn")),
    ];
    if format != Format::Knockout && tournament.read_untracked().has_next_round() {
        presences.insert(
            1,
            (
                Some(Presence::SittingOut),
                text!("club-sits-out", round = tournament.read().rounds.len() + 1),
            ),
        );
    }
    let set_presence = move |presence: Option<Presence>| {
        presence.into_iter().for_each(|it| open.change(Change::Presence(player, it)))
    };
    let keep_apart =
        move |other, is_apart| open.change(Change::KeepApart([player, other], is_apart));
    let others = Signal::derive(move || {
        let tournament = tournament.read();
        everybody(&tournament)
            .into_iter()
            .filter(|it| it.0 != player && !tournament.are_apart(player, it.0))
            .collect::<Vec<_>>()
    });
    let name = tournament.read_untracked().name(player).to_owned();
    view! {
        <Dialog title=open.told(move |it| wording::name(it, player)) on_close=move || open.close_sheet()>
            <Choice legend=text!("club-presence") options=presences value=Signal::derive(move || presence(&tournament.read(), player)) on_change=set_presence />
            <Show when=move || tournament.with(|it| it.can_pair_by_hand(it.rounds.len().saturating_sub(1)))><OpponentSelect open player /></Show>
            <Show when=move || format == Format::Swiss>
                <Select label=text!("club-keep-apart") options=others on_change=move |other| keep_apart(other, true) />
                <For each=move || kept_from(&tournament.read(), player) key=|other| *other let:other>
                    <Button
                        label=open.told(move |it| tr!("club-may-meet", name = wording::name(it, other)))
                        icon=icon::CLOSE
                        class="row"
                        on_click=move || keep_apart(other, false)
                    />
                </For>
            </Show>
            <NameForm label=text!("club-player-name") action=text!("club-rename") name save=Box::new(rename) />
        </Dialog>
    }
}

/// Pairs `player` by hand in the latest round.
#[component]
pub fn OpponentSelect(open: OpenTournament, player: PlayerId) -> impl IntoView {
    let tournament = open.tournament;
    let round = move || tournament.read().rounds.len().saturating_sub(1);
    let options = Signal::derive(move || {
        let (tournament, round) = (tournament.read(), round());
        let met: Vec<_> = (0..round)
            .filter_map(|round| tournament.match_of(round, player)?.opponent(player))
            .collect();
        let option = |(other, name): (PlayerId, String)| {
            let caution = match presence(&tournament, other) {
                Some(Presence::Withdrawn) => tr!("club-withdrawn"),
                _ if tournament.are_apart(player, other) => tr!("club-kept-apart"),
                _ if met.contains(&other) => tr!("club-already-met"),
                _ => return (other, name),
            };
            (other, format!("{name} ({})", caution.to_lowercase()))
        };
        let others = everybody(&tournament).into_iter().filter(|it| it.0 != player).map(option);
        others.chain([(BYE, tr!("club-bye"))]).collect::<Vec<_>>()
    });
    let opponent = Signal::derive(move || {
        Some(tournament.read().match_of(round(), player)?.opponent(player).unwrap_or(BYE))
    });
    let meet = move |other: usize| {
        let round = untrack(round);
        open.show_round(round);
        open.close_sheet();
        open.change_boards(Change::Meet { round, pair: (player, (other != BYE).then_some(other)) });
    };
    let label = open.told(move |it| {
        tr!("club-opponent-of", name = wording::name(it, player), round = it.rounds.len())
    });
    view! { <Select label options value=opponent on_change=meet /> }
}
