//! Choosing a game's clock: none, a usual one, or one that the player types.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_session::TimeControl;

use super::ui::{Choice, Field};

/// Minutes each, and seconds added a move.
type Numbers = (u32, u32);

const USUAL: [Numbers; 2] = [(3, 2), (15, 5)];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    None,
    Usual(Numbers),
    Typed,
}

#[derive(Clone, Copy)]
pub struct ChosenClock {
    kind: RwSignal<Kind>,
    minutes: RwSignal<String>,
    increment: RwSignal<String>,
}

impl ChosenClock {
    pub fn new(numbers: Option<Numbers>) -> ChosenClock {
        let kind = numbers.map_or(Kind::None, |it| {
            if USUAL.contains(&it) { Kind::Usual(it) } else { Kind::Typed }
        });
        let (minutes, increment) = numbers.unwrap_or((10, 0));
        let typed = |number: u32| RwSignal::new(number.to_string());
        ChosenClock {
            kind: RwSignal::new(kind),
            minutes: typed(minutes),
            increment: typed(increment),
        }
    }

    /// Tracked, as are the others.
    pub fn is_wanted(self) -> bool {
        self.kind.get() != Kind::None
    }

    /// `None` for no clock, and while what was typed is not one.
    pub fn numbers(self) -> Option<Numbers> {
        let (minutes, increment) = match self.kind.get() {
            Kind::None => return None,
            Kind::Usual(numbers) => numbers,
            Kind::Typed => {
                let increment = match self.increment.read().trim() {
                    "" => 0,
                    typed => typed.parse().ok()?,
                };
                (self.minutes.read().trim().parse().ok()?, increment)
            }
        };
        TimeControl::new(minutes, increment).map(|_| (minutes, increment))
    }

    pub fn control(self) -> Option<TimeControl> {
        self.numbers().and_then(|(minutes, increment)| TimeControl::new(minutes, increment))
    }

    pub fn is_sound(self) -> bool {
        !self.is_wanted() || self.numbers().is_some()
    }
}

#[component]
pub fn ClockChoice(clock: ChosenClock) -> impl IntoView {
    let mut options = vec![(Kind::None, text!("new-clock-none"))];
    options.extend(USUAL.map(|it| (Kind::Usual(it), format!("{}+{}", it.0, it.1).into())));
    options.push((Kind::Typed, text!("new-clock-custom")));
    view! {
        <Choice legend=text!("new-clock") options value=clock.kind on_change=move |kind| clock.kind.set(kind) />
        <Show when=move || clock.kind.get() == Kind::Typed>
            <div class="fields">
                <Field label=text!("new-minutes") value=clock.minutes numeric=true />
                <Field label=text!("new-increment") value=clock.increment numeric=true />
            </div>
            <p class="help error" role="status">{move || (!clock.is_sound()).then(|| tr!("new-clock-limits"))}</p>
        </Show>
    }
}
