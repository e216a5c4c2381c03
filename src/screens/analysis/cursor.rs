//! The place in the game that the board shows.

use leptos::prelude::*;
use oware_link::study::View;
use oware_record::NodeId;
use oware_review::Repertoire;
use oware_rules::{Game, Pit, Side};

use super::place::{Place, Step};
use crate::parts::exercise::play_on;
use crate::parts::ui::announce;
use crate::parts::{moves, words};
use crate::state::competitor;
use crate::state::library::OpenGame;

/// The characters of a comment that are spoken on arriving at its move.
const LONGEST_SPOKEN: usize = 2000;

#[derive(Clone, Copy)]
pub struct Cursor {
    open: OpenGame,
    pub place: RwSignal<Place>,
    /// The game as far as `place`.
    pub game: RwSignal<Game>,
    pub near: RwSignal<Side>,
    pub moving: RwSignal<bool>,
    /// The reviewed move being looked into, by its `ply`.
    pub examined: RwSignal<Option<usize>>,
    /// Moves still to be shown, the next last. They are not added to the game.
    pub demonstration: RwSignal<Vec<Pit>>,
    was_at_end: StoredValue<bool>,
}

impl Cursor {
    pub fn new(open: OpenGame, view: &View) -> Cursor {
        let (entry, end) = (open.peek(), Place::end(&open.peek().tree));
        let asked = view.ply.map(|ply| Place { ply, branch: view.branch.clone() });
        let place = asked.filter(|it| it.game(&entry.tree).is_some()).unwrap_or(end.clone());
        // A game played here remembers which way round its board stood.
        let named = competitor::my_side(&entry).filter(|_| entry.session.own_side().is_none());
        let studied = Repertoire::side_of(&entry).or(named);
        let cursor = Cursor {
            open,
            was_at_end: StoredValue::new(place == end),
            game: RwSignal::new(place.game(&entry.tree).unwrap_or_default()),
            place: RwSignal::new(place),
            near: RwSignal::new(view.near.or(studied).unwrap_or(entry.near)),
            moving: RwSignal::new(false),
            examined: RwSignal::new(None),
            demonstration: RwSignal::default(),
        };
        let next = Callback::new(move |()| {
            let Some(pit) = cursor.demonstration.write().pop() else { return };
            let place = cursor.place.read_untracked().after(&open.peek().tree, pit);
            cursor.show(place);
        });
        play_on(
            Signal::derive(move || !cursor.demonstration.read().is_empty()),
            cursor.moving,
            next,
        );
        cursor
    }

    /// Tracked: what opens the board as it stands, for a link whose own near side is `usual`.
    pub fn view(self, usual: Side) -> View {
        let Place { ply, branch } = self.place.get();
        let ply = (!self.is_at_end()).then_some(ply);
        View {
            ply,
            branch,
            near: Some(self.near.get()).filter(|it| *it != usual),
            ..View::default()
        }
    }

    /// Tracked. `None` during a demonstration, whose moves are not in the tree.
    pub fn node(self) -> Option<NodeId> {
        self.place.read().node(&self.open.read().tree)
    }

    /// Tracked.
    pub fn turn(self) -> Side {
        self.game.read().position().turn()
    }

    /// Tracked.
    pub fn is_at_end(self) -> bool {
        *self.place.read() == Place::end(&self.open.read().tree)
    }

    pub fn flip(self) {
        self.near.update(|near| *near = near.opponent());
    }

    /// Moves the board to `place`, leaving any demonstration running.
    fn show(self, place: Place) {
        let tree = &self.open.peek().tree;
        let Some(game) = place.game(tree) else { return };
        if game != *self.game.read_untracked() {
            match game.last_trace().filter(|_| place.back() == Some(self.place.get_untracked())) {
                Some(trace) => announce(&untrack(|| words::move_told(&trace))),
                None => moves::tell_position(&game.position()),
            }
            let comment = place.node(tree).map_or("", |node| &tree.notes(node).comment);
            if !comment.is_empty() {
                announce(&comment[..comment.floor_char_boundary(LONGEST_SPOKEN)]);
            }
            self.game.set(game);
        }
        self.was_at_end.set_value(place == Place::end(tree));
        self.place.set(place);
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

    /// Goes to the position in which a flagged move was played.
    pub fn examine(self, ply: usize) {
        self.go(Place::main(ply));
        self.examined.set(Some(ply));
    }

    /// Finds the same place after another tab has changed the game. A board that stood at its end
    /// stays at its end.
    pub fn follow(self) {
        let place = {
            let tree = &self.open.peek().tree;
            let node = tree.find(self.game.read_untracked().moves());
            Place::of(tree, node.filter(|_| !self.was_at_end.get_value()).unwrap_or(tree.end()))
        };
        self.go(place);
    }
}
