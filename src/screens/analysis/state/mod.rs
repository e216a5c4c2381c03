//! The analysis screen's signals: where the board stands, and its address.

mod editing;

use leptos::prelude::*;
use oware_library::Entry;
use oware_protocol::Analysis;
use oware_record::NodeId;
use oware_rules::{Game, Pit, Side};

use super::history::History;
use super::opening::{Fault, Opened};
use super::place::{Place, Step};
use super::review::{Finding, Review};
use crate::parts::moves::{self, Refusal};
use crate::parts::ui::{announce, memo_flag};
use crate::parts::words;
use crate::platform::{media_matches, reveal};
use crate::state::library::OpenGame;
use crate::state::link;
use crate::state::route::{self, Route, Screen};

/// As in the stylesheet: the graph and the explorer fit under the board.
const DESKTOP: &str = "(min-width: 62.5em) and (min-height: 36em) and (orientation: landscape)";

#[derive(Clone, PartialEq)]
pub enum Remark {
    BadLink(Fault),
    Refused(Refusal),
    /// The main line of a game played here was changed, in a copy.
    Copied,
    Deleted,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Move,
    Comment,
    Details,
    SetUp,
    PlayFrom,
    Publish,
}

#[derive(Clone, Copy)]
pub struct Study {
    pub open: OpenGame,
    /// A board that came from a link is stored once it has notes to lose.
    pub is_stored: RwSignal<bool>,
    /// The address that carried a whole record, until the game is edited.
    carrier: StoredValue<Option<Route>>,
    pub history: RwSignal<History>,
    pub place: RwSignal<Place>,
    /// The game as far as `place`.
    pub game: RwSignal<Game>,
    pub near: RwSignal<Side>,
    pub moving: RwSignal<bool>,
    pub remark: RwSignal<Option<Remark>>,
    dialogs: [RwSignal<bool>; 7],
    /// The address has `engine=off`.
    hides_engine: RwSignal<bool>,
    pub engine_on: RwSignal<bool>,
    /// The live engine's view of `game`, empty until it has one.
    pub live: RwSignal<Analysis>,
    /// The engine works on it until it is done.
    pub review: RwSignal<Option<Review>>,
    /// The reviewed move being looked into, by its `ply`.
    pub examined: RwSignal<Option<usize>>,
    /// Moves still to be shown, the next last.
    pub demonstration: RwSignal<Vec<Pit>>,
    pub explorer_open: RwSignal<bool>,
}

fn asked_place(route: &Route, entry: &Entry) -> Result<Option<Place>, link::LinkError> {
    let ply = link::read(route, "ply", "0, 1, 2…", |text| text.parse().ok())?;
    let branch = route.get("branch").unwrap_or_default().to_owned();
    Ok(ply.map(|ply| Place { ply, branch }).filter(|place| place.game(&entry.tree).is_some()))
}

fn explores_unasked() -> bool {
    media_matches(DESKTOP) && !route::is_embedded()
}

impl Study {
    pub fn new(route: &Route, Opened { entry, is_stored, fault }: Opened) -> Study {
        let (slot, main_line) = (StoredValue::new(None::<(Study, Game)>), entry.game().clone());
        let follow =
            move || slot.write_value().as_mut().map_or((), |(study, before)| study.follow(before));
        let open = OpenGame::new(entry, follow);
        let entry = open.peek();

        let place = asked_place(route, &entry);
        let near = link::read(route, "side", "south, north", Side::from_name);
        let engine = link::read(route, "engine", "on, off", |it| {
            ["on", "off"].iter().position(|known| *known == it)
        });
        let name = ["study", "record"]
            .into_iter()
            .find(|name| fault.is_none() && route.get(name).is_some());
        let carrier = name.map(|name| {
            Route::to(Screen::Analysis).with(name, route.get(name).unwrap_or_default())
        });
        let fault =
            fault.or(place.clone().err().or(near.clone().err()).or(engine.err()).map(Fault::Link));
        let place = place.ok().flatten().unwrap_or_else(|| Place::end(&entry.tree));
        let explores = route.get("panel").map_or(explores_unasked(), |panel| panel == "openings");

        let study = Study {
            near: RwSignal::new(near.ok().flatten().unwrap_or(entry.near)),
            game: RwSignal::new(place.game(&entry.tree).unwrap_or_default()),
            review: RwSignal::new(Review::of(&entry)),
            open,
            is_stored: RwSignal::new(is_stored),
            carrier: StoredValue::new(carrier),
            history: RwSignal::default(),
            place: RwSignal::new(place),
            moving: RwSignal::new(false),
            remark: RwSignal::new(fault.map(Remark::BadLink)),
            dialogs: std::array::from_fn(|_| RwSignal::new(false)),
            hides_engine: RwSignal::new(route.get("engine") == Some("off")),
            engine_on: RwSignal::new(true),
            live: RwSignal::default(),
            examined: RwSignal::new(None),
            demonstration: RwSignal::default(),
            explorer_open: RwSignal::new(explores),
        };
        slot.set_value(Some((study, main_line)));
        study
    }

    /// Another tab has changed the game. A board that stood at its end stays at its end.
    fn follow(self, before: &mut Game) {
        let place = {
            let tree = &self.open.peek().tree;
            let was_at_end = *self.place.read_untracked() == Place::main(before.moves().len());
            let node = tree.find(self.game.read_untracked().moves()).filter(|_| !was_at_end);
            before.clone_from(tree.game());
            Place::of(tree, node.unwrap_or(tree.end()))
        };
        // Undoing now would take the other tab's work away too.
        self.history.set(History::default());
        self.match_review();
        self.go(place);
    }

    pub fn dialog(self, dialog: Dialog) -> RwSignal<bool> {
        self.dialogs[dialog as usize]
    }

    /// Tracked: the game is being played online, where the engine's help would be cheating.
    pub fn is_live_online(self) -> bool {
        let entry = self.open.read();
        entry.session.is_remote() && entry.is_online() && !entry.game().is_over()
    }

    /// Whether the engine, the review and the book may be shown.
    pub fn allows_engine(self) -> Signal<bool> {
        memo_flag(move || !self.hides_engine.get() && !self.is_live_online())
    }

    /// The parameters that open the board as it stands, for any address of this game.
    pub fn view_parameters(self, usual_side: Side) -> [(&'static str, String); 3] {
        let (place, near) = (self.place.get_untracked(), self.near.get_untracked());
        let is_at_end = place == Place::end(&self.open.peek().tree);
        [
            ("ply", if is_at_end { String::new() } else { place.ply.to_string() }),
            ("branch", place.branch),
            ("side", if near == usual_side { "" } else { near.name() }.to_owned()),
        ]
    }

    /// What a reload needs.
    pub fn address(self) -> Route {
        let (entry, is_stored) = (self.open.peek(), self.is_stored.get_untracked());
        let route = self.carrier.get_value().unwrap_or_else(|| {
            link::to_game(Screen::Analysis, entry.game())
                .with("game", if is_stored { &entry.id } else { "" })
        });
        let panel = match self.explorer_open.get_untracked() {
            is_open if is_open == explores_unasked() => "",
            true => "openings",
            false => "none",
        };
        let reviews_again =
            self.review.read_untracked().is_some() && !(is_stored && entry.review.is_some());
        let add = |route: Route, (name, value): (&str, String)| route.with(name, &value);
        (self.view_parameters(entry.near).into_iter().fold(route, add))
            .with("panel", panel)
            .with("review", if reviews_again { "1" } else { "" })
            .with("engine", if self.hides_engine.get_untracked() { "off" } else { "" })
    }

    pub fn write_address(self) {
        route::rewrite(self.address());
    }

    /// Goes to another board, where an engine that is hidden stays hidden.
    pub fn open_other(self, route: Route) {
        route::go(
            &route.with("engine", if self.hides_engine.get_untracked() { "off" } else { "" }),
        );
    }

    pub fn flip(self) {
        self.near.update(|near| *near = near.opponent());
        self.write_address();
    }

    /// Tracked. `None` during a demonstration, whose moves are not in the tree.
    pub fn node(self) -> Option<NodeId> {
        self.place.read().node(&self.open.read().tree)
    }

    /// Moves the board to `place`, leaving any demonstration running.
    pub fn show(self, place: Place) {
        let Some(game) = place.game(&self.open.peek().tree) else { return };
        let from = self.place.get_untracked();
        if game != *self.game.read_untracked() {
            match game.last_trace().filter(|_| place.back() == Some(from)) {
                Some(trace) => announce(&untrack(|| words::move_told(&trace))),
                None => moves::tell_position(&game.position()),
            }
            let tree = &self.open.peek().tree;
            let comment = place.node(tree).map(|node| &tree.notes(node).comment);
            comment.filter(|text| !text.is_empty()).inspect(|text| announce(text));
            self.game.set(game);
            self.live.set(Analysis::default());
        }
        self.place.set(place);
        self.remark.set(None);
        self.write_address();
    }

    pub fn go(self, place: Place) {
        self.demonstration.set(Vec::new());
        self.examined.set(None);
        self.show(place);
    }

    /// Returns whether the step led anywhere.
    pub fn step(self, step: Step) -> bool {
        let place = step(&self.place.read_untracked(), &self.open.peek().tree);
        place.map(|place| self.go(place)).is_some()
    }

    /// A review on show is always of the main line as it stands.
    fn match_review(self) {
        let entry = self.open.peek();
        if !self.review.read_untracked().as_ref().is_some_and(|review| review.is_of(entry.game())) {
            self.review.set(Review::of(&entry));
        }
    }

    /// Goes to the position in which a flagged move was played.
    pub fn examine(self, ply: usize) {
        self.go(Place::main(ply));
        self.examined.set(Some(ply));
        // On a phone, the list that was tapped lies below both. An embed never scrolls its host.
        if !route::is_embedded() {
            request_animation_frame(|| {
                [".finding", ".analysis .table"].into_iter().for_each(reveal)
            });
        }
    }

    /// The flagged move being looked into, or else the one just played.
    pub fn finding(self) -> Option<Finding> {
        let just_played =
            || Some(self.place.get()).filter(|place| place.branch.is_empty())?.ply.checked_sub(1);
        self.review.read().as_ref()?.finding(self.examined.get().or_else(just_played)?).cloned()
    }
}
