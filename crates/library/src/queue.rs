//! Edits on their way to the database. Whatever cannot reach it is left on a shelf that is written
//! at once, where the next visit finds it.

use std::cell::{Cell, RefCell};

use crate::{Change, Entry, Failure, Written};

/// A game that a screen is editing. Clones share it, and it is copied only when it is saved.
pub trait Draft: Clone + PartialEq {
    fn of(entry: Entry) -> Self;

    fn with<R>(&self, work: impl FnOnce(&mut Entry) -> R) -> R;
}

/// Storage that is written before the call returns, so that it serves a page that is closing.
pub trait Shelf {
    /// Returns whether there was room.
    fn put(&self, id: &str, text: &str) -> bool;

    fn clear(&self, id: &str);
}

struct Waiting<D> {
    id: String,
    draft: D,
    /// Edited since the last write began.
    is_newer: bool,
}

/// What came of [`Queue::flush`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flushed {
    pub has_written: bool,
    /// The database holds more of some game than was sent.
    pub is_merged: bool,
    /// Why some edit is on neither the database nor the shelf.
    pub loss: Option<Failure>,
}

pub struct Queue<D> {
    waiting: RefCell<Vec<Waiting<D>>>,
    is_writing: Cell<bool>,
    /// [`Entry::record`], which the first move must not wait for. Until it is here no stored game
    /// has been read, so each draft is a new game, and each copy of it replaces the one before.
    record: Cell<Option<fn(&mut Entry)>>,
}

impl<D> Default for Queue<D> {
    fn default() -> Queue<D> {
        Queue { waiting: RefCell::default(), is_writing: Cell::new(false), record: Cell::new(None) }
    }
}

impl<D: Draft> Queue<D> {
    /// Call before a stored game is read.
    pub fn prepare(&self) {
        self.record.set(Some(Entry::record));
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.borrow().is_empty()
    }

    pub fn find(&self, id: &str) -> Option<D> {
        self.waiting.borrow().iter().rfind(|it| it.id == id).map(|it| it.draft.clone())
    }

    /// Call after each edit.
    pub fn add(&self, draft: D) {
        let (id, mut waiting) = (draft.with(|entry| entry.id.clone()), self.waiting.borrow_mut());
        waiting.retain(|it| it.draft != draft);
        waiting.push(Waiting { id, draft, is_newer: true });
    }

    /// Keeps a copy of `draft`'s edits, because it is about to hold something else.
    pub fn detach(&self, draft: &D) {
        for waiting in self.waiting.borrow_mut().iter_mut().filter(|it| it.draft == *draft) {
            waiting.draft = D::of(self.copy(draft));
        }
    }

    /// A copy that leaves a draft must be recorded in the draft too, or a later save could not undo it.
    fn copy(&self, draft: &D) -> Entry {
        draft.with(|entry| {
            self.record.get().into_iter().for_each(|record| record(entry));
            entry.clone()
        })
    }

    /// Copies of the games whose ids are `wanted`, in the order of their last edits.
    pub fn entries(&self, wanted: impl Fn(&str) -> bool) -> Vec<Entry> {
        let waiting = self.waiting.borrow();
        waiting.iter().filter(|it| wanted(&it.id)).map(|it| self.copy(&it.draft)).collect()
    }

    /// Puts every edit on `shelf`. Returns whether all fitted.
    pub fn shelve(&self, shelf: &impl Shelf) -> bool {
        let entries = self.entries(|_| true);
        let line = |it: &Entry| it.encode() + "\n";
        // Two drafts of one game share its place, a line each.
        let text = |id: &str| entries.iter().filter(|it| it.id == id).map(line).collect::<String>();
        entries.iter().filter(|entry| !shelf.put(&entry.id, text(&entry.id).trim_end())).count()
            == 0
    }

    /// Writes until nothing waits, or a write fails. `write` also says whether what it wrote will
    /// outlast the page. `None` if an earlier call is still at it.
    pub async fn flush(
        &self,
        shelf: &impl Shelf,
        write: impl AsyncFn(Vec<Change>) -> Result<(Vec<Written>, bool), Failure>,
    ) -> Option<Flushed> {
        if self.is_writing.replace(true) {
            return None;
        }
        self.prepare();
        let mut flushed = Flushed::default();
        while !self.is_empty() {
            self.waiting.borrow_mut().iter_mut().for_each(|it| it.is_newer = false);
            let outcome =
                write(self.entries(|_| true).into_iter().map(Change::Save).collect()).await;
            let failure = match outcome {
                Ok((_, is_lasting)) => (!is_lasting).then_some(Failure::Blocked),
                Err(failure) => Some(failure),
            };
            flushed.loss = failure.filter(|_| !self.shelve(shelf));
            let Ok((written, is_lasting)) = outcome else { break };
            flushed.has_written = true;
            flushed.is_merged |= written.iter().any(|it| it.is_merged);
            self.waiting.borrow_mut().retain(|it| it.is_newer);
            let done = written.iter().filter(|it| is_lasting && self.find(&it.id).is_none());
            done.for_each(|it| shelf.clear(&it.id));
        }
        self.is_writing.set(false);
        Some(flushed)
    }
}
