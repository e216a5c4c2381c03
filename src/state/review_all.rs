//! Reviews a list of games one after another, whatever screen is on show.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use oware_library::{Change, Entry, StoredReview, Summary};
use oware_review::Review;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;

use super::engine::Pool;
use super::library;
use super::reviewing::Reviewing;
use super::storage::{self, Document};
use crate::platform::{self, local};

/// Their ids take 200 KB of storage, and their reviews take hours.
const MOST_GAMES: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Queue {
    /// The next game is last.
    ids: Vec<String>,
    pub total: usize,
    /// The [`RUN`] that is at work, so that two tabs never are. `None` while it is paused.
    runner: Option<u32>,
    /// It paused because a review could not be stored.
    pub has_failed: bool,
}

impl Document for Queue {
    const KEY: &'static str = "reviewing";

    /// A backup sets nothing going.
    fn merge(&mut self, _: Self) {}
}

impl Queue {
    pub fn left(&self) -> usize {
        self.ids.len()
    }

    pub fn is_running_here(&self) -> bool {
        self.runner == Some(RUN.get())
    }
}

thread_local! {
    /// A new number each time that work starts in this tab.
    static RUN: Cell<u32> = const { Cell::new(0) };
    static CURRENT: RefCell<Option<Reviewing>> = const { RefCell::new(None) };
}

/// Only a game that is over, since the engine must not look at one that is being played.
pub fn is_wanted(game: Summary) -> bool {
    !game.is_reviewed() && game.has_moves() && game.winner().is_some()
}

pub fn start(mut ids: Vec<String>) {
    ids.truncate(MOST_GAMES);
    ids.reverse();
    storage::change(|queue| *queue = Queue { total: ids.len(), ids, ..Queue::default() });
    resume();
}

pub fn resume() {
    let run = platform::random().max(1);
    RUN.set(run);
    storage::change(|queue: &mut Queue| (queue.runner, queue.has_failed) = (Some(run), false));
    spawn_local(take_next(run, Rc::new(Pool::open())));
}

pub fn pause() {
    CURRENT.take();
    storage::change(|queue: &mut Queue| queue.runner = None);
}

/// The reviews made so far are kept.
pub fn stop() {
    CURRENT.take();
    storage::change(|queue| *queue = Queue::default());
    local::remove(Queue::KEY);
}

fn resume_unless_paused() {
    if storage::load::<Queue>().runner.is_some() {
        resume();
    }
}

later!(games, load_resume: fn() = resume_unless_paused);

/// Goes on with work that a reload cut short.
pub async fn resume_after_reload() {
    if local::text(Queue::KEY).is_some()
        && let Some(resume) = load_resume().await
    {
        resume();
    }
}

fn next_id(run: u32) -> Option<String> {
    let mut queue = storage::load::<Queue>();
    queue.ids.pop().filter(|_| queue.runner == Some(run))
}

async fn load(id: &str) -> Option<Entry> {
    let entry = library::load_many(&[id.into()]).await.pop().flatten();
    entry.filter(|entry| entry.facts.deleted.is_none())
}

/// Sets the workers on the next game that needs them.
async fn take_next(run: u32, pool: Rc<Pool>) {
    while let Some(id) = next_id(run) {
        let entry = load(&id).await.filter(|entry| entry.winner().is_some());
        // A review from before there were digests needs only to be stored again.
        let known = entry.as_ref().and_then(Review::of);
        match (entry, known) {
            _ if next_id(run).is_none() => break,
            (Some(entry), None) => return drop(CURRENT.replace(Some(review(run, pool, entry)))),
            (_, known) => finish(run, id, known.map(|review| review.stored())).await,
        }
    }
    if RUN.get() == run {
        CURRENT.take();
    }
}

fn review(run: u32, pool: Rc<Pool>, entry: Entry) -> Reviewing {
    let (game, review) = (entry.game().clone(), RefCell::new(Review::new(entry.game())));
    let on_answer = {
        let pool = pool.clone();
        move |before: &_, analysis| {
            review.borrow_mut().add(before, analysis);
            if review.borrow().is_done() {
                let (id, stored, pool) = (entry.id.clone(), review.borrow().stored(), pool.clone());
                spawn_local(async move {
                    finish(run, id, Some(stored)).await;
                    take_next(run, pool).await;
                });
            }
        }
    };
    Reviewing::start(game, pool, Box::new(on_answer))
}

/// Stores the review, unless the game has gone or changed meanwhile, and takes it off the queue.
async fn finish(run: u32, id: String, review: Option<StoredReview>) {
    let mut is_stored = true;
    if let Some((review, mut entry)) = review.zip(load(&id).await)
        && review.is_of(entry.game())
        && entry.review.as_ref() != Some(&review)
    {
        entry.review = Some(review);
        entry.stamp(library::new_writer());
        is_stored = library::change(vec![Change::Save(entry)]).await.is_ok();
    }
    let is_done = storage::change(|queue: &mut Queue| {
        if is_stored {
            queue.ids.pop_if(|last| *last == id);
        } else if queue.runner == Some(run) {
            (queue.runner, queue.has_failed) = (None, true);
        }
        queue.ids.is_empty()
    });
    if is_done {
        stop();
    }
}
