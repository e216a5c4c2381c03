//! Choosing how to play, by what happens in each game and by what people call it.

use leptos::prelude::*;
use oware_rules::Tradition;

use super::ui::Choice;

/// The two games, and then the other ways of playing the first.
const LISTED: [Tradition; 5] = [
    Tradition::Abapa,
    Tradition::NamNam,
    Tradition::Ouril,
    Tradition::SlamForbidden,
    Tradition::SlamCaptures,
];

#[component]
pub fn TraditionChoice(
    #[prop(into)] value: Signal<Tradition>,
    #[prop(into)] on_change: UnsyncCallback<Tradition>,
) -> impl IntoView {
    let options = LISTED.map(|it| {
        let lines = move || {
            format!(
                "{}\n{}",
                tr!("tradition-play", rules = it.name()),
                tr!("tradition-names", rules = it.name())
            )
        };
        (it, Signal::derive(lines))
    });
    view! { <div class="traditions"><Choice legend=text!("new-tradition") options value on_change /></div> }
}
