//! The analysis screen's signals, and every change that is made to its study.

use leptos::prelude::*;
use oware_library::{Entry, Origin};
use oware_protocol::Analysis;
use oware_record::GameTree;
use oware_rules::{Game, Pit, Side};

use super::place::Place;
use super::review::{Finding, Review};
use crate::parts::moves::{self, Refusal};
use crate::parts::ui::announce;
use crate::parts::{embed, words};
use crate::platform::{now_ms, reveal};
use crate::state::library::{self, OpenGame};
use crate::state::link::{self, LinkError};
use crate::state::route::{self, Route, Screen};

#[derive(Clone, PartialEq)]
pub enum Remark {
    BadLink(LinkError),
    Refused(Refusal),
}

#[derive(Clone, PartialEq)]
pub enum Reviewing {
    Idle,
    /// The analyses so far, from the last position backwards: later ones help the engine with earlier.
    Running(Vec<Analysis>),
    Done(Review),
}

#[derive(Clone, Copy)]
pub struct Study {
    pub open: OpenGame,
    /// A board that came from a link is stored once it has notes to lose.
    is_stored: RwSignal<bool>,
    pub place: RwSignal<Place>,
    /// The game as far as `place`.
    pub game: RwSignal<Game>,
    pub near: RwSignal<Side>,
    pub moving: RwSignal<bool>,
    pub remark: RwSignal<Option<Remark>>,
    pub engine_on: RwSignal<bool>,
    /// The live engine's view of `game`, empty until it has one.
    pub live: RwSignal<Analysis>,
    pub reviewing: RwSignal<Reviewing>,
    /// The reviewed move being looked into, by its `ply`.
    pub examined: RwSignal<Option<usize>>,
    /// Moves still to be shown, the next last.
    pub demonstration: RwSignal<Vec<Pit>>,
}

/// The stored game that `route` names, or else a new study of the moves in it.
fn opened(route: &Route, stored: Option<Entry>) -> Result<(Entry, bool), LinkError> {
    if route.get("game").is_some() && !link::describes_game(&route.clone().with("side", "")) {
        return stored.map(|held| (held, true)).ok_or(LinkError::NoSuchGame);
    }
    let game = link::read_game(route)?;
    let stored = stored.filter(|held| held.game().continues(&game.truncated(0)));
    Ok(stored.map_or_else(|| (new_study(game), false), |held| (held, true)))
}

fn new_study(game: Game) -> Entry {
    Entry::new(library::new_id(), Origin::Study, GameTree::new(game), now_ms())
}

impl Study {
    pub fn new(route: &Route, stored: Option<Entry>) -> Study {
        let opened = opened(route, stored);
        let remark = opened.as_ref().err().cloned().map(Remark::BadLink);
        let (entry, is_stored) = opened.unwrap_or_else(|_| (new_study(Game::default()), false));
        let asked = route.get("ply").and_then(|ply| ply.parse().ok());
        let asked = asked
            .map(|ply| Place { ply, branch: route.get("branch").unwrap_or_default().to_owned() });
        let asked = asked.and_then(|place| Some((place.game(&entry.tree)?, place)));
        let (game, place) =
            asked.unwrap_or_else(|| (entry.game().clone(), Place::end(&entry.tree)));
        let reviews = route.get("review").is_some() && !entry.game().moves().is_empty();
        let slot = StoredValue::new(None::<(Study, Game)>);
        let (near, main_line) = (
            route.get("side").and_then(Side::from_name).unwrap_or(entry.near),
            entry.game().clone(),
        );
        let follow =
            move || slot.write_value().as_mut().map_or((), |(study, before)| study.follow(before));
        let study = Study {
            near: RwSignal::new(near),
            open: OpenGame::new(entry, follow),
            is_stored: RwSignal::new(is_stored),
            place: RwSignal::new(place),
            game: RwSignal::new(game),
            moving: RwSignal::new(false),
            remark: RwSignal::new(remark),
            engine_on: RwSignal::new(true),
            live: RwSignal::default(),
            reviewing: RwSignal::new(if reviews {
                Reviewing::Running(Vec::new())
            } else {
                Reviewing::Idle
            }),
            examined: RwSignal::new(None),
            demonstration: RwSignal::default(),
        };
        slot.set_value(Some((study, main_line)));
        study
    }

    /// Another tab has changed the game. A board that stood at its end stays at its end.
    fn follow(self, before: &mut Game) {
        let (place, after) = (self.place.get_untracked(), self.open.peek().game().clone());
        let is_at_end = place == Place::main(before.moves().len());
        let node =
            self.open.peek().tree.find(self.game.read_untracked().moves()).filter(|_| !is_at_end);
        if std::mem::replace(before, after) != *before {
            self.reviewing.set(Reviewing::Idle);
        }
        let place = Place::of(&self.open.peek().tree, node.unwrap_or(self.open.peek().tree.end()));
        self.go(place);
    }

    /// The address of the study as it stands, open at the present place.
    pub fn address(self) -> Route {
        let (entry, place) = (self.open.peek(), self.place.read_untracked());
        let ply =
            if *place == Place::end(&entry.tree) { String::new() } else { place.ply.to_string() };
        link::to_game(Screen::Analysis, entry.game())
            .with("ply", &ply)
            .with("branch", &place.branch)
    }

    fn write_address(self) {
        let (entry, near) = (self.open.peek(), self.near.get_untracked());
        let id = if self.is_stored.get_untracked() { entry.id.as_str() } else { "" };
        let side = if near == entry.near { "" } else { near.name() };
        route::rewrite(self.address().with("side", side).with("game", id));
    }

    pub fn flip(self) {
        self.near.update(|near| *near = near.opponent());
        self.write_address();
    }

    /// Moves the board to `place`, leaving any demonstration running.
    pub fn show(self, place: Place) {
        let Some(game) = place.game(&self.open.peek().tree) else { return };
        let from = self.place.get_untracked();
        if place != from || game != *self.game.read_untracked() {
            match game.last_trace().filter(|_| place.back() == Some(from)) {
                Some(trace) => announce(&untrack(|| words::move_told(&trace))),
                None => moves::tell_position(&game.position()),
            }
            self.game.set(game);
            self.place.set(place);
            self.live.set(Analysis::default());
        }
        self.remark.set(None);
        self.write_address();
    }

    pub fn go(self, place: Place) {
        self.demonstration.set(Vec::new());
        self.examined.set(None);
        self.show(place);
    }

    pub fn step(self, to: fn(&Place, &GameTree) -> Option<Place>) {
        let place = to(&self.place.read_untracked(), &self.open.peek().tree);
        if let Some(place) = place {
            self.go(place);
        }
    }

    /// Changes the game and goes where `change` says.
    pub fn edit(self, change: &dyn Fn(&mut Entry, Place) -> Place) {
        let before = self.open.peek().tree.clone();
        let place = self.open.draft(|entry| change(entry, self.place.get_untracked()));
        if self.open.peek().game() != before.game() {
            self.reviewing.set(Reviewing::Idle);
        }
        if self.open.peek().tree != before
            && (self.is_stored.get_untracked() || self.open.peek().tree.is_annotated())
        {
            self.is_stored.set(true);
            self.open.edit(|_| {});
        }
        self.go(place);
    }

    /// For each key typed.
    pub fn annotate(self, comment: &str) {
        let place = self.place.get_untracked();
        self.open.type_in(|entry| {
            if let Some(node) = place.add_to(&mut entry.tree) {
                comment.trim().clone_into(&mut entry.tree.notes_mut(node).comment);
            }
        });
        if !self.is_stored.get_untracked() {
            self.is_stored.set(true);
            self.write_address();
        }
    }

    /// Moves at the end of a study lengthen it. Those after the end of a game are a variation.
    pub fn play_line(self, moves: &[Pit]) {
        self.edit(&|entry, mut place| {
            for &pit in moves {
                if entry.facts.origin == Origin::Study && place == Place::end(&entry.tree) {
                    let _ = entry.tree.play(pit);
                }
                place = place.after(&entry.tree, pit);
            }
            place.add_to(&mut entry.tree);
            place
        });
    }

    pub fn pick(self, pit: Pit) {
        let game = self.game.get_untracked();
        if let Err(cause) = game.check(pit) {
            return self.remark.set(Some(Remark::Refused(moves::refuse(
                &game.position(),
                pit,
                cause,
            ))));
        }
        self.play_line(&[pit]);
        let game = self.game.get_untracked();
        game.last_trace().inspect(embed::report_move);
        embed::report_end(&game);
    }

    /// Goes to the position in which a flagged move was played.
    pub fn examine(self, ply: usize) {
        self.go(Place::main(ply));
        self.examined.set(Some(ply));
        // On a phone, the list that was tapped lies below both.
        request_animation_frame(|| [".finding", ".analysis .table"].into_iter().for_each(reveal));
    }

    /// The flagged move being looked into, or else the one just played.
    pub fn finding(self) -> Option<Finding> {
        let Reviewing::Done(review) = &*self.reviewing.read() else { return None };
        let just_played =
            || Some(self.place.get()).filter(|place| place.branch.is_empty())?.ply.checked_sub(1);
        review.finding(self.examined.get().or_else(just_played)?).cloned()
    }
}
