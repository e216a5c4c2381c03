//! Values that last as long as the page, and that views can follow.

use std::cell::RefCell;
use std::thread::LocalKey;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source};

/// Use this, not a signal: a signal would remember every view that ever read it.
pub struct Global<T: 'static>(pub &'static LocalKey<(RefCell<T>, ArcTrigger)>);

/// `global!(static NAME: Type = first_value);`
macro_rules! global {
    ($(#[$doc:meta])* $vis:vis static $name:ident: $type:ty = $value:expr) => {
        $(#[$doc])*
        $vis static $name: $crate::platform::Global<$type> = {
            thread_local!(static CELL: (std::cell::RefCell<$type>, leptos::prelude::ArcTrigger) =
                (std::cell::RefCell::new($value), Default::default()));
            $crate::platform::Global(&CELL)
        };
    };
}

impl<T> Global<T> {
    /// Tracked.
    pub fn with<R>(&self, look: impl FnOnce(&T) -> R) -> R {
        self.track();
        self.peek(look)
    }

    /// Not tracked.
    pub fn peek<R>(&self, look: impl FnOnce(&T) -> R) -> R {
        self.0.with(|(value, _)| look(&value.borrow()))
    }

    /// Tracked.
    pub fn get(&self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    pub fn track(&self) {
        self.0.with(|(_, changed)| track_until_cleanup(changed));
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = self.0.with(|(value, _)| change(&mut value.borrow_mut()));
        self.0.with(|(_, changed)| changed.notify());
        result
    }

    pub fn set(&self, value: T) {
        drop(self.update(|held| std::mem::replace(held, value)));
    }
}

fn track_until_cleanup(changed: &ArcTrigger) {
    let Some(observer) = Observer::get() else { return };
    changed.track();
    let changed = changed.clone();
    on_cleanup(move || changed.remove_subscriber(&observer));
}
