//! Which of the library's games the explorer counts.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_review::{Opponent, Whose};
use oware_rules::Side;

use crate::parts::ui::Choice;
use crate::parts::words;
use crate::state::own_games::OPENINGS;

const OPPONENTS_LISTED: usize = 100;

/// Shown once the player has games of their own.
#[component]
pub fn WhoseGames(
    #[prop(into)] whose: Signal<Whose>,
    #[prop(into)] on_change: UnsyncCallback<Whose>,
) -> impl IntoView {
    let side = Memo::new(move |_| match whose.get() {
        Whose::Anyone => None,
        Whose::Mine(side, _) => Some(side),
    });
    let opponents = Memo::new(move |_| {
        let met = side.get().map(|side| OPENINGS.with(|all| all.opponents(side)));
        met.into_iter().flatten().take(OPPONENTS_LISTED).collect::<Vec<_>>()
    });
    let options = || {
        let mine = |side: Side| (Some(side), text!("explorer-mine", side = side));
        [mine(Side::South), mine(Side::North), (None, text!("explorer-anyone"))]
    };
    let choose_side = move |side: Option<Side>| {
        on_change.run(side.map_or(Whose::Anyone, |side| Whose::Mine(side, None)));
    };
    let choose_opponent = move |event| {
        let index = event_target_value(&event).parse::<usize>().ok();
        let opponent = index.and_then(|index| opponents.read().get(index).cloned());
        side.get().into_iter().for_each(|side| on_change.run(Whose::Mine(side, opponent.clone())));
    };
    let option = move |(index, opponent): (usize, Opponent)| {
        let name = words::opponent_name(&opponent);
        let is_chosen =
            move || matches!(&*whose.read(), Whose::Mine(_, Some(it)) if *it == opponent);
        view! { <option value=index.to_string() prop:selected=is_chosen>{name}</option> }
    };
    view! {
        <Show when=|| OPENINGS.with(|all| all.has_mine())>
            <div class="fields whose" translate="no">
                <Choice legend=text!("explorer-whose") options=options() value=side on_change=choose_side />
                <Show when=move || { opponents.read().len() > 1 }>
                    <label class="field">
                        <span>{text!("explorer-against")}</span>
                        <select on:change=choose_opponent>
                            <option value="" prop:selected=move || matches!(whose.get(), Whose::Mine(_, None))>{text!("explorer-everyone")}</option>
                            {move || opponents.get().into_iter().enumerate().map(option).collect_view()}
                        </select>
                    </label>
                </Show>
            </div>
        </Show>
    }
}
