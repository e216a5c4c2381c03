//! Choosing puzzles for a worksheet or for homework: by theme and difficulty, or by number.

use leptos::prelude::*;
use oware_learning::{Item, MOST_ITEMS, Worksheet, choice};
use oware_puzzle::Theme;

use super::wording;
use crate::parts::ui::{Button, Choice, Field, icon, toast};
use crate::platform;
use crate::state::puzzles;

#[component]
pub fn PuzzlePicker(
    /// How many one press adds.
    count: usize,
    /// What is there already.
    #[prop(into)]
    chosen: Signal<Worksheet>,
    /// Returns whether there was room.
    #[prop(into)]
    on_add: Callback<Worksheet, bool>,
) -> impl IntoView {
    let bands = [
        (1..=2, text!("sheet-easy")),
        (3..=5, text!("sheet-medium")),
        (6..=10, text!("sheet-hard")),
    ];
    let (theme, levels) = (RwSignal::new(None), RwSignal::new(bands[0].0.clone()));
    let option = |theme: Option<Theme>| {
        view! { <option value=theme.map_or("", Theme::name)>{move || wording::theme_name(theme)}</option> }
    };
    let add_some = move || {
        let (taken, seed) = (chosen.read().puzzle_ids(), platform::random());
        let found = choice::some(puzzles::all(), theme.get(), levels.get(), &taken, seed);
        let items: Vec<String> = found.take(count).map(|puzzle| puzzle.id.to_string()).collect();
        let found = items.len();
        if on_add.run(Worksheet(items)) && found < count {
            toast(move || tr!("sheet-few", count = found));
        }
    };
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let add_typed = move || {
        let listed =
            Worksheet::read(&typed.read()).map_err(|_| tr!("sheet-full", most = MOST_ITEMS))?;
        let items = listed.0.iter().map(|text| match Item::read(text, puzzles::all()) {
            Ok(item @ Item::Puzzle(_)) => Ok(item.to_string()),
            _ => Err(wording::no_such_puzzle(text)),
        });
        if on_add.run(Worksheet(items.collect::<Result<_, _>>()?)) {
            typed.set(String::new());
        }
        Ok(())
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        fault.set(untrack(add_typed).err().unwrap_or_default());
    };
    view! {
        <div class="fields">
            <label class="field">
                <span>{text!("sheet-theme")}</span>
                <select on:change=move |event| theme.set(Theme::from_name(&event_target_value(&event)))>
                    {[None].into_iter().chain(Theme::ALL.map(Some)).map(option).collect_view()}
                </select>
            </label>
            <Choice legend=text!("sheet-difficulty") options=bands value=levels on_change=move |band| levels.set(band) />
        </div>
        <Button label=text!("sheet-add-some", count = count) icon=icon::PLUS on_click=add_some />
        <form class="fields" on:submit=submit>
            <Field label=text!("sheet-numbers") value=typed />
            <button class="button">{text!("sheet-add-numbers")}</button>
        </form>
        <p class="error" role="alert">{fault}</p>
    }
}
