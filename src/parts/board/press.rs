//! What a finger or a mouse does to a pit: point at it, press it, hold it, choose it.

use leptos::prelude::*;
use oware_rules::Pit;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::Parts;
use crate::platform::Timer;
use crate::state::preferences;

/// A touch that lasts this long previews the move instead of playing it.
const HOLD_MS: u32 = 450;

#[derive(Default)]
struct Touch {
    timer: Option<Timer>,
    held: bool,
    /// The finger rose from the pit that it pressed, with no scrolling in between.
    lifted: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Press {
    pit: Pit,
    parts: Parts,
    /// Stands in for `:active`, which comes late on a touch screen.
    pub is_down: RwSignal<bool>,
    touch: StoredValue<Touch, LocalStorage>,
}

impl Press {
    pub fn new(pit: Pit, parts: Parts) -> Press {
        let touch = StoredValue::new_local(Touch::default());
        Press { pit, parts, is_down: RwSignal::new(false), touch }
    }

    pub fn enter(self, event: &PointerEvent) {
        if event.pointer_type() != "touch" {
            self.parts.pointed.set(Some(self.pit));
        }
    }

    pub fn begin(self, event: &PointerEvent) {
        self.is_down.set(true);
        // Uncaptured, a finger that slides off the pit leaves it.
        let _ = event_target::<Element>(event).release_pointer_capture(event.pointer_id());
        let hold = move || {
            self.touch.write_value().held = true;
            self.parts.pointed.set(Some(self.pit));
        };
        let previews = event.pointer_type() == "touch" && preferences::now().preview;
        let timer = previews.then(|| Timer::after(HOLD_MS, hold));
        self.touch.set_value(Touch { timer, ..Touch::default() });
    }

    pub fn lift(self) {
        self.touch.write_value().lifted = self.is_down.get_untracked();
        self.is_down.set(false);
    }

    /// This also happens as the board is removed, when its signals are gone.
    pub fn leave(self) {
        self.is_down.try_set(false);
        self.touch.try_update_value(|touch| touch.timer = None);
        self.parts.pointed.try_update(|pointed| pointed.take_if(|pointed| *pointed == self.pit));
    }

    /// A tap chooses here, because the browser lays the page out twice more to make a click of it.
    pub fn end_touch(self, event: &Event) {
        let lifted = self.touch.try_with_value(|touch| touch.lifted);
        if lifted == Some(true) && event.cancelable() {
            event.prevent_default();
            self.choose(true);
        }
    }

    pub fn click(self, event: &MouseEvent) {
        self.choose(event.detail() > 0);
    }

    fn choose(self, by_pointer: bool) {
        let Touch { held, .. } = std::mem::take(&mut *self.touch.write_value());
        // A tap that finishes a relay was aimed at seeds that had not come to rest.
        if !(by_pointer && (held || self.parts.animator.finish())) {
            self.parts.pick.run(self.pit);
        }
    }
}
