//! The games, a page at a time: the page holds as few elements with 5,000 games as with 20.

use leptos::prelude::*;
use oware_rules::Side;

use super::shelf::{self, Fate, Shelf};
use super::{actions, help, menu, row};
use crate::parts::ui::{Button, choice, dynamic, field, icon, live, watch, when};
use crate::parts::words;
use crate::platform;
use crate::platform::files;
use crate::state::language;
use crate::state::route::{Route, Screen};
use crate::state::storage::games::{self, Opponent, SavedGame};

const PAGE: usize = 10;
const FILTERS: [Option<bool>; 3] = [None, Some(false), Some(true)];

#[derive(Clone, Copy)]
struct Listing {
    filter: RwSignal<usize>,
    search: RwSignal<String>,
    page: RwSignal<usize>,
    menu_open: RwSignal<bool>,
    chosen: RwSignal<String>,
}

impl Listing {
    fn ids(self) -> Vec<String> {
        shelf::with(|shelf| shelf.ids(FILTERS[self.filter.get()], &self.search.read()))
    }

    /// The page on show and the last one, from 0.
    fn pages(self) -> (usize, usize) {
        let last = self.ids().len().saturating_sub(1) / PAGE;
        (self.page.get().min(last), last)
    }
}

pub fn title(saved: &SavedGame) -> String {
    let [south, north] = Side::BOTH.map(|side| words::player_name(saved, side));
    match (saved.level(), saved.seating.opponent) {
        (Some(level), _) => tr!("level-label", level = level, name = words::level_name(level)),
        (_, Opponent::Link) => tr!("games-by-link"),
        _ => format!("{} – {}", words::shortened(&south), words::shortened(&north)),
    }
}

/// The row's class and icon, and how the game stands in words.
fn standing(saved: &SavedGame) -> (&'static str, icon::Icon, String) {
    match (saved.game.outcome(), shelf::fate(saved)) {
        (Some(outcome), _) if saved.seating.opponent == Opponent::Human => {
            ("", icon::PERSON, words::winner_told(&outcome))
        }
        (_, Some(Fate::Won)) => ("won", icon::STAR, tr!("games-won")),
        (_, Some(Fate::Drawn)) => ("", icon::SCALES, tr!("result-draw")),
        (_, Some(Fate::Lost)) => ("lost", icon::FLAG, tr!("games-lost")),
        (_, None) => ("unfinished", icon::PAUSE, tr!("games-unfinished")),
    }
}

fn entry(listing: Listing, saved: SavedGame) -> AnyView {
    let (class, badge, standing) = standing(&saved);
    let date = saved
        .tag("Date")
        .map_or_else(|| files::written_date(saved.updated, language::current()), words::shortened);
    let moves = saved.game.moves().len();
    let mut about = format!("{standing} · {} · {date}", tr!("games-moves", count = moves));
    if let Some(event) = saved.tag("Event") {
        about = format!("{about} · {}", words::shortened(event));
    }
    // In the order of the names, or else the player's own seeds first.
    let first =
        if saved.seating.opponent == Opponent::Human { Side::South } else { saved.seating.side };
    let score = saved.game.score();
    let score = format!("{}–{}", score[first.index()], score[first.opponent().index()]);
    let is_own = saved.tags.is_empty() && saved.revision > 0;
    let opens = match is_own && !saved.game.is_over() {
        true => menu::address(Screen::Play, &saved.id),
        false => menu::replay(&saved.id),
    };
    let (title, id) = (title(&saved), saved.id.clone());
    let label = tr!("games-actions", game = title.as_str());
    let more = Button::new(live(move || label.clone())).icon(icon::MORE).class("icon-button");
    let more = more.on_click(move || {
        listing.chosen.set(id.clone());
        listing.menu_open.set(true);
    });
    view! {
        <li class=class data-game=saved.id>
            <a href=opens.href()>
                <span class="badge">{badge.view()}</span>
                <span class="about"><b>{title}</b>" "<small>{about}</small></span>" "
                <span class="score">{score}</span>
            </a>
            {more}
        </li>
    }
    .into_any()
}

/// Drawing the list again drops the focus, if it was inside.
fn keep_focus_on_the_screen() {
    if platform::find(":focus").is_none() {
        platform::focus(".games h2");
    }
}

fn entries(listing: Listing) -> AnyView {
    watch(keep_focus_on_the_screen);
    let ids = listing.ids();
    if ids.is_empty() {
        return help(text!("games-no-match"));
    }
    let shown = ids.iter().skip(listing.pages().0 * PAGE).take(PAGE);
    let entries: Vec<AnyView> =
        shown.filter_map(|id| games::load(id)).map(|saved| entry(listing, saved)).collect();
    view! { <ul class="game-list">{entries}</ul> }.into_any()
}

fn pager(listing: Listing) -> AnyView {
    let turn = move |label, icon, step: isize| {
        let target = move || {
            let (page, last) = listing.pages();
            page.checked_add_signed(step).filter(|&page| page <= last)
        };
        let button = Button::new(label).icon(icon).class("icon-button");
        button
            .enabled(move || target().is_some())
            .on_click(move || untrack(target).map_or((), |page| listing.page.set(page)))
    };
    let place = live(move || {
        let (page, last) = listing.pages();
        tr!("games-page", page = page + 1, pages = last + 1)
    });
    view! {
        <div class="pager">
            {turn(text!("games-newer"), icon::BACK, -1)}
            <p role="status">{place}</p>
            {turn(text!("games-older"), icon::NEXT, 1)}
        </div>
    }
    .into_any()
}

fn filters(listing: Listing) -> AnyView {
    let options =
        vec![text!("games-show-all"), text!("games-show-unfinished"), text!("games-show-finished")];
    let Listing { filter, search, .. } = listing;
    let is_searchable = move || shelf::with(Shelf::has_names) || !search.read().is_empty();
    let parts = vec![
        choice(text!("games-show"), options, move || filter.get(), move |index| filter.set(index)),
        when(is_searchable, move || field(text!("games-search"), "text", search)),
    ];
    view! { <div class="filters">{parts}</div> }.into_any()
}

fn bulk_actions(listing: Listing) -> AnyView {
    let act = move |label, icon, class, action: fn(Vec<String>)| {
        let button = Button::new(label).icon(icon).class(class);
        button.on_click(move || action(untrack(|| listing.ids())))
    };
    let count = move || listing.ids().len();
    let (export, delete) =
        (text!("games-export-all", count = count()), text!("games-delete-all", count = count()));
    row(vec![
        act(export, icon::DOWNLOAD, "button quiet", actions::export),
        act(delete, icon::TRASH, "button quiet destructive", actions::delete),
    ])
}

fn invitation() -> AnyView {
    let play = Button::new(text!("games-play")).icon(icon::PLAY).primary();
    let parts =
        vec![help(text!("games-empty-about")), play.link(live(|| Route::to(Screen::Play).href()))];
    super::card("card no-games", text!("games-empty"), parts)
}

pub fn view() -> AnyView {
    let listing = Listing {
        filter: RwSignal::new(0),
        search: RwSignal::default(),
        page: RwSignal::new(0),
        menu_open: RwSignal::new(false),
        chosen: RwSignal::default(),
    };
    watch(move || {
        listing.filter.track();
        listing.search.track();
        listing.page.set(0);
    });
    let count = || shelf::with(|shelf| shelf.is_loaded.then(|| shelf.count()));
    let is_narrowed = move || listing.filter.get() > 0 || !listing.search.read().is_empty();
    let parts = vec![
        when(move || count().is_none(), || help(text!("games-loading"))),
        when(move || count() == Some(0), invitation),
        when(
            move || count() > Some(if is_narrowed() { 0 } else { PAGE }),
            move || filters(listing),
        ),
        when(move || count() > Some(0), move || dynamic(move || entries(listing))),
        when(move || listing.pages().1 > 0, move || pager(listing)),
        when(move || listing.ids().len() > 1, move || bulk_actions(listing)),
        menu::view(listing.menu_open, listing.chosen),
    ];
    view! { <div class="shelf" aria-busy=live(move || count().is_none().to_string())>{parts}</div> }
        .into_any()
}
