//! Runs a review on the pool of workers, and keeps it with the game.

use std::rc::Rc;

use leptos::prelude::*;
use oware_learning::{Mistake, Mistakes};
use oware_link::study::View;
use oware_review::{Finding, Review};
use oware_rules::{Game, Side};

use super::place::Place;
use super::study::Study;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::announce;
use crate::state::competitor::my_side;
use crate::state::engine::Pool;
use crate::state::learning::today;
use crate::state::reviewing::Reviewing;
use crate::state::storage;

#[derive(Clone, Copy)]
pub struct Reviewer {
    study: Study,
    /// The engine works on it until it is done.
    review: RwSignal<Option<Review>>,
    /// `review` is of the main line as it stands, and may be shown.
    is_current: Memo<bool>,
    pub is_running: Memo<bool>,
}

impl Reviewer {
    pub fn new(study: Study, view: &View) -> Reviewer {
        let review = RwSignal::new(Review::of(&study.open.peek()));
        let is_current = Memo::new(move |_| {
            study.allows_engine()
                && review.read().as_ref().is_some_and(|it| it.is_of(study.open.read().game()))
        });
        let is_running = Memo::new(move |_| {
            is_current.get() && review.read().as_ref().is_some_and(|it| !it.is_done())
        });
        let reviewer = Reviewer { study, review, is_current, is_running };
        // Undo, or another tab, may bring a review with it.
        Effect::new(move || {
            let entry = study.open.read();
            if !is_current.get_untracked() {
                review.set(Review::of(&entry));
            }
        });
        let is_asked = view.reviews && untrack(|| study.allows_engine());
        if is_asked && !is_current.get_untracked() {
            reviewer.start();
        }
        // An address that names a move keeps the board there.
        reviewer
            .run(is_asked.then(|| view.ply.is_none().then(|| study.cursor.place.get_untracked())));
        reviewer
    }

    /// Works whenever a review is unfinished. When one is ready the board goes to its turning point,
    /// if it still stands where it did: `awaited` is that place, once a review has been asked for.
    fn run(self, mut awaited: Option<Option<Place>>) {
        let (is_running, place) = (self.is_running, self.study.cursor.place);
        let mut work = move |is_running: bool, was_running: Option<bool>| {
            if is_running {
                awaited.get_or_insert_with(|| Some(place.get()));
                return self.set_going();
            }
            if was_running == Some(true) {
                self.keep_result();
            }
            if awaited.take().flatten() == Some(place.get()) {
                self.turning_point().inspect(|&ply| self.study.cursor.examine(ply));
            }
        };
        // Not `Effect::watch`, whose handler has no owner to stop the workers.
        Effect::new(move |was_running| {
            let is_running = is_running.get();
            untrack(|| work(is_running, was_running));
            is_running
        });
    }

    /// Tracked. With no review, it gives the default.
    pub fn with<R: Default>(self, look: impl FnOnce(&Review) -> R) -> R {
        let is_current = self.is_current.get();
        self.review.read().as_ref().filter(|_| is_current).map(look).unwrap_or_default()
    }

    /// Tracked: the player's own, if they played in the game.
    pub fn turning_point(self) -> Option<usize> {
        self.with(|review| review.turning_point(my_side(&self.study.open.read())))
    }

    /// Tracked.
    pub fn exists(self) -> bool {
        self.is_current.get()
    }

    /// Tracked: a reload would have to review the game again.
    pub fn is_unsaved(self) -> bool {
        self.exists() && !(self.study.is_stored() && self.study.open.read().review.is_some())
    }

    pub fn start(self) {
        let game = self.study.open.peek().game().clone();
        self.review.set(Some(Review::new(&game)).filter(|_| !game.moves().is_empty()));
    }

    pub fn cancel(self) {
        self.review.set(None);
    }

    /// Tracked: the flagged move being looked into, or else the one just played.
    pub fn finding(self) -> Option<Finding> {
        let cursor = self.study.cursor;
        let just_played =
            || Some(cursor.place.get()).filter(|it| it.branch.is_empty())?.ply.checked_sub(1);
        self.with(|review| review.finding(cursor.examined.get().or_else(just_played)?).cloned())
    }

    /// Tracked: the pits that a flagged move's sentence is about, while it is being looked into.
    pub fn marks(self) -> Option<Vec<Mark>> {
        let cursor = self.study.cursor;
        let Finding { ply, judgement, explanation, .. } =
            cursor.examined.get().and_then(|_| self.finding())?;
        let mut marks: Vec<Mark> =
            explanation.marks.map(|pit| Mark::new(pit, MarkKind::Focus)).collect();
        if *cursor.place.read() == Place::main(ply) {
            let label = oware_review::glyph(judgement).symbol().to_owned();
            marks.retain(|mark| ![explanation.pit, explanation.best].contains(&mark.pit));
            marks.push(Mark { pit: explanation.pit, kind: MarkKind::Poor, label });
            marks.push(Mark {
                pit: explanation.best,
                kind: MarkKind::Good,
                label: tr!("review-best"),
            });
        }
        Some(marks)
    }

    /// Keeps a side's mistakes as questions to practise.
    pub fn keep_mistakes(self, side: Side) {
        let (entry, review) = (self.study.open.peek(), self.review.read_untracked());
        storage::change(|all: &mut Mistakes| {
            for finding in review.iter().flat_map(|review| review.mistakes(side)) {
                let before = entry.game().truncated(finding.ply);
                all.add(Mistake::new(&before, finding.explanation.pit, today()));
            }
        });
    }

    fn keep_result(self) {
        let Some(stored) = self.with(|review| Some(review.stored())) else { return };
        let Study { open, .. } = self.study;
        open.draft(|entry| entry.review = Some(stored));
        // Saving would take a game out of the bin.
        if self.study.is_stored() && open.peek().facts.deleted.is_none() {
            open.save();
        }
        my_side(&open.peek()).into_iter().for_each(|side| self.keep_mistakes(side));
        announce(&tr!("review-done"));
    }

    /// Sets the workers going. They stop when the enclosing effect runs again.
    fn set_going(self) {
        let add = move |before: &Game, analysis| {
            if let Some(review) = &mut *self.review.write() {
                review.add(before, analysis);
            }
        };
        let game = self.study.open.peek().game().clone();
        StoredValue::new_local(Reviewing::start(game, Rc::new(Pool::open()), Box::new(add)));
    }
}
