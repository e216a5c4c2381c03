//! Which dialog is open.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Move,
    Replace,
    Note,
    Details,
    SetUp,
    PlayFrom,
    Publish,
    Repertoire,
}

#[derive(Clone, Copy, Default)]
pub struct Dialogs(RwSignal<Option<Sheet>>);

impl Dialogs {
    /// Tracked.
    pub fn current(self) -> Option<Sheet> {
        self.0.get()
    }

    pub fn open(self, sheet: Sheet) {
        self.0.set(Some(sheet));
    }

    pub fn close(self) {
        self.0.set(None);
    }

    /// For a button that opens `sheet`.
    pub fn opening(self, sheet: Sheet) -> impl Fn() + Copy {
        move || self.open(sheet)
    }

    /// For a button that closes its dialog and then acts.
    pub fn closing(self, action: impl Fn() + Copy) -> impl Fn() + Copy {
        move || {
            self.close();
            action();
        }
    }
}
