//! Runs a review on the pool of workers, and keeps it with the game.

use leptos::prelude::*;
use oware_learning::{Mistake, Mistakes};
use oware_rules::{Game, Side};

use super::review::Review;
use super::state::Study;
use crate::parts::ui::{announce, memo_flag, watch};
use crate::state::engine::{self, Job, Pool};
use crate::state::learning::today;
use crate::state::route::Route;
use crate::state::storage;

/// Each worker has its next position waiting, so that it is not idle while the page draws.
const JOBS_EACH: usize = 2;

struct Run {
    game: Game,
    next_ply: usize,
    jobs: Vec<Option<Job>>,
    /// Dropped after the jobs, when its workers are idle.
    pool: Pool,
}

pub fn start(study: Study) {
    let game = study.open.peek().game().clone();
    study.review.set(Some(Review::new(&game)).filter(|_| !game.moves().is_empty()));
}

/// Gives the next position to the worker that `slot` belongs to.
fn deal(study: Study, run: StoredValue<Run, LocalStorage>, slot: usize) {
    let Run { game, next_ply, jobs, pool } = &mut *run.write_value();
    if *next_ply > game.moves().len() {
        return;
    }
    let (before, played) = (game.truncated(*next_ply), game.moves().get(*next_ply).copied());
    *next_ply += 1;
    jobs[slot] =
        Some(engine::review(slot % pool.size(), &before.clone(), played, move |analysis| {
            deal(study, run, slot);
            if let Some(review) = &mut *study.review.write() {
                review.add(&before, analysis);
            }
        }));
}

/// Keeps a side's mistakes as questions to practise.
pub fn keep_mistakes(study: Study, side: Side) {
    let (entry, review) = (study.open.peek(), study.review.read_untracked());
    let game = entry.game();
    storage::change(|all: &mut Mistakes| {
        for finding in review.iter().flat_map(|review| review.mistakes(side)) {
            all.add(Mistake::new(&game.truncated(finding.ply), finding.explanation.pit, today()));
        }
    });
}

fn keep_result(study: Study) {
    let Some(review) = study.review.get_untracked() else { return };
    study.open.draft(|entry| entry.review = Some(review.stored()));
    // Saving would take a game out of the bin.
    if study.is_stored.get_untracked() && study.open.peek().facts.deleted.is_none() {
        study.store();
    }
    study.open.peek().session.own_side().into_iter().for_each(|side| keep_mistakes(study, side));
    announce(&tr!("review-done"));
}

fn open_turning_point(study: Study) {
    let turning_point = study.review.read_untracked().as_ref().and_then(Review::turning_point);
    turning_point.into_iter().for_each(|ply| study.examine(ply));
}

/// Sets the workers going. They stop when the enclosing effect runs again.
fn set_going(study: Study) {
    let (game, pool) = (study.open.peek().game().clone(), Pool::open());
    let slots = JOBS_EACH * pool.size();
    let jobs = (0..slots).map(|_| None).collect();
    let run = StoredValue::new_local(Run { game, next_ply: 0, jobs, pool });
    (0..slots).for_each(|slot| deal(study, run, slot));
}

pub fn run(study: Study, allowed: Signal<bool>, route: &Route) {
    let is_asked = route.get("review").is_some() && allowed.get_untracked();
    // An address that names a move keeps the board there.
    let mut stays = is_asked && route.get("ply").is_some();
    if is_asked && study.review.read_untracked().is_none() {
        start(study);
    } else if is_asked && !std::mem::take(&mut stays) {
        watch(move || untrack(|| open_turning_point(study)));
    }

    let is_running =
        memo_flag(move || study.review.read().as_ref().is_some_and(|it| !it.is_done()));
    let mut began_at = None;
    watch(move || {
        let is_running = is_running.get();
        untrack(|| {
            if is_running {
                began_at = Some(study.place.get());
                set_going(study);
                study.write_address();
            } else if let Some(began_at) = began_at.take() {
                keep_result(study);
                // Somebody who has moved on meanwhile is left where they are.
                if !std::mem::take(&mut stays) && began_at == study.place.get() {
                    open_turning_point(study);
                }
                study.write_address();
            }
        });
    });
}
