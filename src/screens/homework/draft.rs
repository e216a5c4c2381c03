//! Choosing what goes into the next homework. The draft is stored, so it can be left and taken up.

use leptos::either::{Either, EitherOf4};
use leptos::prelude::*;
use oware_course::{DRILLS, Lesson};
use oware_learning::homework::{Class, Error};
use oware_learning::{Item, Worksheet};
use oware_link::homework::Address;
use oware_rules::Position;

use super::pieces::{Heading, ItemName};
use crate::parts::exercise::homework::{extend, refusal, set};
use crate::parts::exercise::{PuzzlePicker, form_address, wording};
use crate::parts::ui::{Button, Choice, Fetched, Field, Help, LinkButton, icon};
use crate::platform;
use crate::state::{puzzles, route, storage};

const PUZZLES_AT_ONCE: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Lessons,
    Puzzles,
    Drills,
    Own,
}

fn remove(item: &str) {
    storage::change(|class: &mut Class| class.draft.0.retain(|held| held != item));
}

#[component]
pub fn Draft() -> impl IntoView {
    let load = || async {
        puzzles::load(storage::load::<Class>().draft.puzzle_ids()).await?;
        // Offline, the site's own puzzles are enough to choose from.
        puzzles::add_pack().await;
        Some(())
    };
    view! { <Fetched load let:_loaded><Form /></Fetched> }
}

#[component]
fn Form() -> impl IntoView {
    let class = storage::follow::<Class>();
    let chosen = Memo::new(move |_| class.read().draft.clone());
    let (title, fault) = (RwSignal::new(class.get_untracked().title), RwSignal::new(None::<Error>));
    Effect::new(move || {
        storage::change(|class: &mut Class| class.title = title.get());
        fault.set(None);
    });
    let finish = move || match set(title.get(), chosen.get()) {
        Ok(id) => {
            storage::change(|class: &mut Class| (class.title, class.draft) = Default::default());
            route::redirect(Address::Table(id).route());
        }
        Err(error) => fault.set(Some(error)),
    };
    let source = RwSignal::new(Source::Lessons);
    let sources = [
        (Source::Lessons, text!("homework-lessons")),
        (Source::Puzzles, text!("screen-name", screen = "puzzles")),
        (Source::Drills, text!("homework-drills")),
        (Source::Own, text!("homework-own")),
    ];
    let offers = move || match source.get() {
        Source::Lessons => {
            EitherOf4::A(view! { <Ticks items=Lesson::all().map(Item::Lesson).collect() chosen /> })
        }
        Source::Puzzles => EitherOf4::B(
            view! { <PuzzlePicker count=PUZZLES_AT_ONCE chosen on_add=|items| extend(items).is_some() /> },
        ),
        Source::Drills => {
            EitherOf4::C(view! { <Ticks items=DRILLS.iter().map(Item::Drill).collect() chosen /> })
        }
        Source::Own => EitherOf4::D(Own()),
    };
    view! {
        <div class="page homework wide" translate="no">
            <Heading title=text!("homework-new") />
            <div class="side-by-side">
                <section class="card">
                    <Choice<Source> legend=text!("homework-choose") options=sources value=source on_change=move |it| source.set(it) />
                    {offers}
                </section>
                <section class="card">
                    <h3 aria-live="polite">{text!("homework-count", count = chosen.read().0.len())}</h3>
                    <ol class="items numbered">
                        <For each=move || chosen.get().0 key=String::clone let:text><Chosen text /></For>
                    </ol>
                    <div class="fields"><Field label=text!("homework-title-field") value=title /></div>
                    <p class="error" role="alert">{move || fault.read().as_ref().map(refusal)}</p>
                    <Button label=text!("homework-make") icon=icon::QR_CODE class="button primary" disabled=move || chosen.read().0.is_empty() on_click=finish />
                </section>
            </div>
        </div>
    }
}

#[component]
fn Ticks(items: Vec<Item>, chosen: Memo<Worksheet>) -> impl IntoView {
    let tick = |item: Item| {
        let text = StoredValue::new(item.to_string());
        let toggle = move |event| {
            let input = event_target::<web_sys::HtmlInputElement>(&event);
            match input.checked() {
                true => input.set_checked(extend(Worksheet(vec![text.get_value()])).is_some()),
                false => remove(&text.read_value()),
            }
        };
        view! {
            <label>
                <input type="checkbox" prop:checked=move || chosen.read().0.contains(&text.read_value()) on:change=toggle />
                <span>{move || wording::item(&item)}</span>
            </label>
        }
    };
    view! { <div class="ticks">{items.into_iter().map(tick).collect_view()}</div> }
}

#[component]
fn Own() -> impl IntoView {
    view! {
        <Help text=text!("homework-own-help") />
        <LinkButton label=text!("compose-title") icon=icon::EDIT href=form_address(&Position::START).href() />
    }
}

#[component]
fn Chosen(text: String) -> impl IntoView {
    let item = StoredValue::new(Item::read(&text, puzzles::all()));
    let told = move || item.read_value().as_ref().map_or_else(wording::item_refusal, wording::item);
    let name = match item.get_value() {
        Ok(item) => Either::Left(view! { <ItemName item /> }),
        Err(_) => Either::Right(view! { <span class="item-name error">{told}</span> }),
    };
    let remove = move || {
        remove(&text);
        platform::focus("main");
    };
    view! { <li>{name}<Button label=text!("homework-remove", name = told()) icon=icon::CLOSE class="icon-button" on_click=remove /></li> }
}
