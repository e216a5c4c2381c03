//! The pupil's pages: saying who they are, the list of questions, and handing in.

use crate::parts::ui::Show;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use oware_learning::Item;
use oware_learning::homework::{Error, Grade, Homework, Work, Works, score};
use oware_link::homework::Address;

use super::pieces::{GradeSign, Heading, ItemName, LinkToSend, WithItems, title};
use super::question::{Asked, address};
use crate::parts::exercise::homework::refusal;
use crate::parts::ui::{Button, Field, Help, Keyed, LinkButton, icon};
use crate::parts::words;
use crate::platform;
use crate::state::{route, storage};

/// `work` is the id of a hand-in, which means nothing on a device that did not begin it.
#[component]
pub fn Pupil(homework: Homework, work: Option<u32>, item: Option<usize>) -> impl IntoView {
    let given = homework.clone();
    let page = move |items: Vec<Item>| {
        let works = storage::load::<Works>();
        let work = works.on(&homework).find(|it| Some(it.hand_in.id) == work).cloned();
        match (work, item.filter(|&index| index < items.len())) {
            (None, _) => EitherOf3::A(view! { <Welcome homework=homework.clone() /> }),
            (Some(work), Some(index)) => {
                EitherOf3::B(view! { <Asked work index item=items[index].clone() /> })
            }
            (Some(work), None) => {
                // Another tab may be playing it.
                let works = storage::follow::<Works>();
                let latest = move || works.read().find(work.hand_in.id).unwrap_or(&work).clone();
                EitherOf3::C(
                    view! { <Keyed value=latest let:work><Overview work items=items.clone() /></Keyed> },
                )
            }
        }
    };
    view! { <WithItems homework=given children=page /> }
}

#[component]
fn Welcome(homework: Homework) -> impl IntoView {
    let (name, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<Error>));
    let (title, total) = (title(&homework), homework.items.len());
    let resume = |work: &Work| {
        let (name, (done, _)) = (words::isolated(&work.hand_in.pupil), score(&work.hand_in));
        let label = text!("homework-resume", name = name.as_str(), done = done, total = total);
        view! { <LinkButton label icon=icon::PERSON href=address(work, None).href() /> }
    };
    let begun = storage::load::<Works>().on(&homework).map(resume).collect::<Vec<_>>();
    let label =
        if begun.is_empty() { text!("homework-name") } else { text!("homework-other-name") };
    let begin = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let begun = storage::change(|works: &mut Works| {
            let id = works.begin(&homework, &name.read_untracked(), platform::random())?;
            Ok(works.find(id).map(|work| address(work, work.next_item(0))))
        });
        match begun {
            Ok(address) => address.iter().for_each(route::go),
            Err(error) => fault.set(Some(error)),
        }
    };
    view! {
        <div class="page homework" translate="no">
            <h2>{title}</h2>
            <form class="card" on:submit=begin>
                <p>{text!("homework-welcome", count = total)}</p>
                {begun}
                <div class="fields"><Field label value=name /></div>
                <p class="error" role="alert">{move || fault.read().as_ref().map(refusal)}</p>
                <button class="button primary">{text!("homework-start")}</button>
            </form>
            <p class="footnote">{text!("homework-name-private")}</p>
        </div>
    }
}

#[component]
fn Overview(work: Work, items: Vec<Item>) -> impl IntoView {
    let ((done, first_try), total, next) = (score(&work.hand_in), items.len(), work.next_item(0));
    let has_tried = work.hand_in.marks.iter().any(|&mark| Grade::of(mark) != Grade::NotDone);
    let is_handing_in = RwSignal::new(next.is_none());
    Effect::new(move || {
        if is_handing_in.get() && next.is_some() {
            request_animation_frame(|| platform::focus(".link-to-send button"));
        }
    });
    let row = |((index, item), &mark)| {
        view! {
            <li><a href=address(&work, Some(index)).href()><ItemName item /><GradeSign grade=Grade::of(mark) /></a></li>
        }
    };
    let rows = items.into_iter().enumerate().zip(&work.hand_in.marks).map(row).collect_view();
    let go_on = next.map(|next| view! {
        <div class="actions">
            <LinkButton label=text!("learn-continue") icon=icon::RUN class="button primary" href=address(&work, Some(next)).href() />
            <Show when=move || has_tried && !is_handing_in.get()>
                <Button label=text!("homework-hand-in-now") icon=icon::QR_CODE on_click=move || is_handing_in.set(true) />
            </Show>
        </div>
    });
    let url = Signal::stored(Address::HandIn(work.hand_in.clone()).route().url());
    let others = Address::Do { homework: work.homework.clone(), work: None, item: None };
    view! {
        <div class="page homework" translate="no">
            <Heading title=title(&work.homework) />
            <section class="card">
                <h3><bdi>{work.hand_in.pupil.clone()}</bdi></h3>
                <label>
                    {text!("homework-score", done = done, total = total, first = first_try)}
                    <progress max=total.to_string() value=done.to_string()></progress>
                </label>
                {go_on}
                <Show when=move || is_handing_in.get()>
                    <h3>{text!("homework-hand-in")}</h3>
                    <Help text=text!("homework-hand-in-help") />
                    <LinkToSend url />
                </Show>
            </section>
            <ol class="card items numbered">{rows}</ol>
            <LinkButton label=text!("homework-someone-else") class="button quiet" href=others.route().href() />
        </div>
    }
}
