//! Listening outside a view.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::{StoredValue, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, KeyboardEvent};

/// Listens until it is dropped.
#[must_use]
pub struct Listener(EventListener);

pub fn listen(
    target: &EventTarget,
    event: &'static str,
    mut handler: impl FnMut(Event) + 'static,
) -> Listener {
    // Boxed, because each closure type would add to the download.
    let handler: Box<dyn FnMut(&Event)> = Box::new(move |event| handler(event.clone()));
    let options = EventListenerOptions::enable_prevent_default();
    Listener(EventListener::new_with_options(target, event, options, handler))
}

impl Listener {
    pub fn forever(self) {
        self.0.forget();
    }
}

/// Sends an event to the window.
pub fn dispatch(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

/// Hears plain key presses that no field, dialog or other handler has a use for, while the view is mounted.
pub fn on_shortcut(handler: impl Fn(&KeyboardEvent) + 'static) {
    fn is_free(event: &KeyboardEvent) -> bool {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let in_field = target.is_some_and(|target| {
            target.matches("input:not([type=checkbox]), textarea, select") == Ok(true)
        });
        let modified = event.ctrl_key() || event.meta_key() || event.alt_key();
        !(in_field
            || modified
            || event.default_prevented()
            || super::find("dialog[open]").is_some())
    }
    let on_key =
        move |event: Event| event.dyn_ref().filter(|event| is_free(event)).map_or((), &handler);
    StoredValue::new_local(listen(&window(), "keydown", on_key));
}
