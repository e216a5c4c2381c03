//! No edit is lost on its way to the database, whenever the page closes or a write fails.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone)]
struct Open(Rc<RefCell<Entry>>);

impl PartialEq for Open {
    fn eq(&self, other: &Open) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Draft for Open {
    fn of(entry: Entry) -> Open {
        Open(Rc::new(RefCell::new(entry)))
    }

    fn with<R>(&self, work: impl FnOnce(&mut Entry) -> R) -> R {
        work(&mut self.0.borrow_mut())
    }
}

#[derive(Default)]
struct Page {
    library: Library,
    queue: Queue<Open>,
    shelf: RefCell<BTreeMap<String, String>>,
    is_shelf_full: Cell<bool>,
}

impl Shelf for Page {
    fn put(&self, id: &str, text: &str) -> bool {
        !self.is_shelf_full.get() && {
            self.shelf.borrow_mut().insert(id.into(), text.into());
            true
        }
    }

    fn clear(&self, id: &str) {
        self.shelf.borrow_mut().remove(id);
    }
}

impl Page {
    fn edit(&self, game: &Open, edit: impl FnOnce(&mut Entry)) {
        game.with(edit);
        game.with(|entry| entry.stamp(1));
        self.queue.add(game.clone());
    }

    /// `meanwhile` runs during each write, and may make it fail.
    fn flush(&self, meanwhile: impl Fn() -> Result<(), Failure>) -> Flushed {
        let write = async |changes| {
            meanwhile()?;
            Ok((apply(&self.library, changes).await?, true))
        };
        now(async { Ok(self.queue.flush(self, write).await) }).unwrap()
    }

    /// As another tab, or the next visit, does.
    fn empty_shelf(&self) {
        for (id, text) in self.shelf.take() {
            text.lines().for_each(|it| {
                _ = self.library.change(Change::Save(Entry::decode(&id, it).unwrap()))
            });
        }
    }
}

#[test]
fn an_edit_made_during_a_write_is_written_too() {
    let (page, game, is_first) = (Page::default(), Open::of(played("abc", "")), Cell::new(true));
    page.edit(&game, |it| play(it, "F"));
    let flushed = page.flush(|| {
        if is_first.replace(false) {
            page.edit(&game, |it| play(it, "f"));
        }
        Ok(())
    });
    assert_eq!(flushed, Flushed { has_written: true, is_merged: false, loss: None });
    assert_eq!(
        (moves_text(&page.library.get("abc")), page.queue.is_empty()),
        ("1. F f *".into(), true)
    );
}

#[test]
fn a_failed_write_is_shelved_and_only_a_real_loss_is_reported() {
    let (page, game) = (Page::default(), Open::of(played("abc", "")));
    page.edit(&game, |it| play(it, "F"));
    assert_eq!((page.flush(|| Err(Failure::Full)).loss, page.shelf.borrow().len()), (None, 1));
    page.is_shelf_full.set(true);
    assert_eq!(page.flush(|| Err(Failure::Interrupted)).loss, Some(Failure::Interrupted));
    assert_eq!((page.flush(|| Ok(())).loss, page.shelf.borrow().len()), (None, 0));
}

#[test]
fn a_screen_that_turns_to_another_game_leaves_its_edits_in_the_queue() {
    let (page, game) = (Page::default(), Open::of(played("abc", "")));
    page.edit(&game, |it| play(it, "F"));
    page.queue.detach(&game);
    page.edit(&game, |it| *it = played("other", "A"));
    page.flush(|| Ok(()));
    assert_eq!(["abc", "other"].map(|id| moves_text(&page.library.get(id))), ["1. F *", "1. A *"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn one_screen_never_clashes_with_itself(steps in prop::collection::vec((0..8u8, 0..3usize), 1..25)) {
        let (page, game) = (Page::default(), Open::of(played("abc", "")));
        page.edit(&game, |it| play(it, "F"));
        for (kind, choice) in steps {
            match kind {
                0 => page.edit(&game, |it| tell(it, Event::Undo)),
                1 => page.edit(&game, |it| tell(it, Event::Move(Pit::new(it.game().position().turn(), choice)))),
                2 | 3 => page.edit(&game, |it| comment(it, ["", "One", "Two"][choice])),
                4 => _ = page.queue.shelve(&page),
                5 => page.empty_shelf(),
                6 => _ = page.flush(|| Err(Failure::Full)),
                _ => _ = page.flush(|| Ok(())),
            }
        }
        page.queue.shelve(&page);
        page.empty_shelf();
        let stored = page.library.get("abc");
        prop_assert_eq!((&stored.tree, stored.clashes()), (&game.0.borrow().tree, vec![]));
    }
}
