//! The two fields in which a player types a clock of their own.

use leptos::prelude::*;
use oware_session::TimeControl;

use super::ui::{field, live};

#[derive(Clone, Copy)]
pub struct CustomClock {
    minutes: RwSignal<String>,
    increment: RwSignal<String>,
}

impl CustomClock {
    pub fn new((minutes, increment): (u32, u32)) -> CustomClock {
        let typed = |number: u32| RwSignal::new(number.to_string());
        CustomClock { minutes: typed(minutes), increment: typed(increment) }
    }

    /// Minutes each and seconds added a move, if what was typed is a possible clock. Tracked.
    pub fn numbers(self) -> Option<(u32, u32)> {
        let number = |text: RwSignal<String>| text.read().trim().parse().ok();
        let (minutes, increment) = (number(self.minutes)?, number(self.increment)?);
        TimeControl::new(minutes, increment).map(|_| (minutes, increment))
    }

    pub fn view(self) -> AnyView {
        let fault =
            live(move || self.numbers().map_or_else(|| tr!("new-clock-limits"), |_| String::new()));
        view! {
            <div class="fields">
                {field(text!("new-minutes"), "numeric", self.minutes)}
                {field(text!("new-increment"), "numeric", self.increment)}
            </div>
            <p class="help error" role="status">{fault}</p>
        }
        .into_any()
    }
}
