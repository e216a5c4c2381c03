//! One game in the list.

use leptos::prelude::*;
use oware_library::{Entry, Origin, Standing};
use oware_link::{Route, Screen};
use oware_review::Repertoire;
use oware_rules::{Side, Stop};

use super::listing::Listing;
use crate::parts::ui::{Button, Icon, icon};
use crate::parts::words;
use crate::platform::files;
use crate::state::{competitor, language};

pub fn address(screen: Screen, id: &str) -> Route {
    Route::to(screen).with("game", id)
}

pub fn replay(id: &str) -> Route {
    address(Screen::Analysis, id).with("ply", "0")
}

pub fn title(entry: &Entry) -> String {
    let is_nameless = entry.facts.players.iter().all(String::is_empty);
    match words::opponent_label(entry) {
        Some(label) => label,
        None if is_nameless && entry.is_online() => tr!("games-online"),
        None if is_nameless && entry.session.is_remote() => tr!("games-by-link"),
        None if is_nameless && entry.facts.origin == Origin::Study => tr!("games-study"),
        None => Side::BOTH.map(|side| words::short_name(entry, side)).join(" – "),
    }
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn date(entry: &Entry) -> String {
    let written = entry.facts.tag("Date").map(words::shortened);
    written.unwrap_or_else(|| files::written_date(entry.facts.played, language::current()))
}

/// Enough to tell it from the others, where there is no row.
pub fn name(entry: &Entry) -> String {
    let tag = |name| entry.facts.tag(name).map(words::shortened);
    let date = (entry.facts.origin == Origin::Played).then(|| date(entry));
    joined([Some(title(entry)), tag("Event"), tag("Round"), date.or_else(|| tag("Date"))])
}

/// The row's class and icon, and how the game stands in words.
fn standing(entry: &Entry) -> (&'static str, icon::IconPath, Option<String>) {
    let how = match entry.game().stopped_by() {
        Some(Stop::Resignation(_)) => "resignation",
        Some(Stop::Time(_)) => "time",
        Some(Stop::Agreement | Stop::Draw) | None => "play",
    };
    let mine = competitor::my_side(entry).filter(|_| entry.facts.origin != Origin::Study);
    let standing = match entry.overall_winner().flatten().zip(mine) {
        Some((winner, mine)) if winner == mine => Standing::Won,
        Some(_) => Standing::Lost,
        None => Standing::of(entry),
    };
    match (standing, entry.overall_winner()) {
        (Standing::Won, _) => ("won", icon::STAR, Some(tr!("games-won", how = how))),
        (Standing::Lost, _) => ("lost", icon::FLAG, Some(tr!("games-lost", how = how))),
        (Standing::YourTurn, _) => ("your-turn", icon::PLAY, Some(tr!("play-your-move"))),
        (_, Some(None)) => ("", icon::SCALES, Some(tr!("result-draw"))),
        (_, Some(Some(side))) => {
            let name = words::short_name(entry, side);
            ("", icon::PERSON, Some(tr!("games-winner", name = name, how = how)))
        }
        (_, None) if entry.after_round().is_some() => ("", icon::NEXT, None),
        (_, None) if entry.facts.origin == Origin::Study => ("", icon::ANALYSIS, None),
        (_, None) => ("unfinished", icon::PAUSE, Some(tr!("games-unfinished"))),
    }
}

/// In the order of the names, or else the player's own seeds first.
fn score(entry: &Entry) -> Option<String> {
    let is_named =
        entry.session.level().is_none() && entry.facts.players.iter().any(|it| !it.is_empty());
    let first = entry.session.own_side().filter(|_| !is_named).unwrap_or(Side::South);
    if let Some(seeds) = entry.match_seeds() {
        return Some(format!("{}–{}", seeds[first.index()], seeds[first.opponent().index()]));
    }
    let score = entry.tree.verdict().map_or(Some(entry.game().score()), |verdict| verdict.score)?;
    Some(format!("{}–{}", score[first.index()], score[first.opponent().index()]))
}

#[component]
pub fn Row(listing: Listing, entry: Entry) -> impl IntoView {
    let (facts, game) = (&entry.facts, entry.game());
    let (class, badge, standing) = standing(&entry);
    let moves = words::move_rows(game).len();
    let about = joined([
        standing,
        Repertoire::side_of(&entry).map(|side| tr!("repertoire-for", side = side)),
        (!game.tradition().is_abapa()).then(|| words::tradition_name(game.tradition())),
        facts.round.as_ref().map(|it| tr!("games-round", number = u32::from(it.round.number))),
        (moves > 0 || entry.winner().is_none()).then(|| tr!("games-moves", count = moves)),
        Some(date(&entry)),
        facts.tag("Event").map(words::shortened),
        Some(words::shortened(&facts.collection)).filter(|name| !name.is_empty()),
    ]);
    // Between two rounds, the match's row leads on to the next.
    let goes_on =
        if untrack(|| listing.is_apart()) { entry.winner() } else { entry.overall_winner() }
            .is_none();
    let opens = match facts.origin == Origin::Played && goes_on {
        true => address(Screen::Play, &entry.id),
        false if Repertoire::side_of(&entry).is_some() => {
            oware_link::competitor::repertoire(&entry.id)
        }
        false => replay(&entry.id),
    };
    let clash = (!entry.clashes().is_empty()).then(|| view! { <em>{tr!("versions-title")}</em> });
    let (id, title, score) = (entry.id.clone(), title(&entry), score(&entry));
    let label = tr!("games-actions", game = title.as_str());
    view! {
        <li class=class data-game=id>
            <a href=opens.href()>
                <span class="badge"><Icon icon=badge /></span>
                <span class="about"><b>{title}</b>" "<small>{about}</small>{clash}</span>" "
                <span class="score">{score}</span>
            </a>
            <Button label icon=icon::MORE class="icon-button" on_click=move || listing.chosen.set(Some(entry.clone())) />
        </li>
    }
}
