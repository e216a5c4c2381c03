//! One game in the list.

use leptos::prelude::*;
use oware_library::{Entry, Origin, Standing};
use oware_rules::Side;

use super::listing::Listing;
use crate::parts::ui::{Button, icon, live};
use crate::parts::words;
use crate::platform::files;
use crate::state::language;
use crate::state::route::{Route, Screen};

pub fn address(screen: Screen, id: &str) -> Route {
    Route::to(screen).with("game", id)
}

pub fn replay(id: &str) -> Route {
    address(Screen::Analysis, id).with("ply", "0")
}

pub fn title(entry: &Entry) -> String {
    let [south, north] = Side::BOTH.map(|side| words::shortened(&words::player_name(entry, side)));
    let is_nameless = entry.facts.players.iter().all(String::is_empty);
    match words::opponent_label(entry) {
        Some(label) => label,
        None if is_nameless && entry.is_online() => tr!("games-online"),
        None if is_nameless && entry.session.is_remote() => tr!("games-by-link"),
        None if is_nameless && entry.facts.origin == Origin::Study => tr!("games-study"),
        None => format!("{south} – {north}"),
    }
}

/// The row's class and icon, and how the game stands in words.
fn standing(entry: &Entry) -> (&'static str, icon::IconPath, Option<String>) {
    match (Standing::of(entry), entry.game().outcome()) {
        (Standing::Won, _) => ("won", icon::STAR, Some(tr!("games-won"))),
        (Standing::Drawn, _) => ("", icon::SCALES, Some(tr!("result-draw"))),
        (Standing::Lost, _) => ("lost", icon::FLAG, Some(tr!("games-lost"))),
        (Standing::YourTurn, _) => ("your-turn", icon::PLAY, Some(tr!("play-your-move"))),
        (_, Some(outcome)) => ("", icon::PERSON, Some(words::winner_told(&outcome))),
        _ if entry.facts.origin == Origin::Study => ("", icon::ANALYSIS, None),
        _ => ("unfinished", icon::PAUSE, Some(tr!("games-unfinished"))),
    }
}

pub fn view(listing: Listing, entry: &Entry) -> AnyView {
    let (facts, game) = (&entry.facts, entry.game());
    let (class, badge, standing) = standing(entry);
    let date = facts.tag("Date").map(words::shortened);
    let about = [
        standing,
        (!game.tradition().is_abapa()).then(|| words::tradition_name(game.tradition())),
        Some(tr!("games-moves", count = words::move_rows(game).len())),
        date.or_else(|| Some(files::written_date(facts.played, language::current()))),
        facts.tag("Event").map(words::shortened),
        Some(words::shortened(&facts.collection)).filter(|name| !name.is_empty()),
    ];
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    // In the order of the names, or else the player's own seeds first.
    let is_named =
        entry.session.level().is_none() && facts.players.iter().any(|name| !name.is_empty());
    let first = entry.session.own_side().filter(|_| !is_named).unwrap_or(Side::South);
    let score =
        format!("{}–{}", game.score()[first.index()], game.score()[first.opponent().index()]);
    let opens = match facts.origin == Origin::Played && !game.is_over() {
        true => address(Screen::Play, &entry.id),
        false => replay(&entry.id),
    };
    let (title, chosen) = (title(entry), entry.clone());
    let label = tr!("games-actions", game = title.as_str());
    let more = Button::new(live(move || label.clone())).icon(icon::MORE).class("icon-button");
    view! {
        <li class=class data-game=entry.id.clone()>
            <a href=opens.href()>
                <span class="badge">{badge.view()}</span>
                <span class="about"><b>{title}</b>" "<small>{about}</small></span>" "
                <span class="score">{score}</span>
            </a>
            {more.on_click(move || listing.chosen.set(Some(chosen.clone())))}
        </li>
    }
    .into_any()
}
