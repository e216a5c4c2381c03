//! The owner of what outlives every screen.

use leptos::prelude::*;

/// An owner with no parent, for what must outlive the view that makes it.
pub fn root_owner() -> Owner {
    let current = Owner::current();
    let root = Owner::new_root(None);
    match current {
        Some(current) => current.set(),
        None => root.clone().unset(),
    }
    root
}
