//! `#/rules`: the rules, tips and questions, with boards that play the examples.

mod example;

use leptos::prelude::*;
use oware_course::{Chapter, Lesson, Topic};
use oware_link::{Route, Screen, teaching};
use oware_rules::Tradition;

use self::example::ExampleBoard;
use crate::parts::embed;
use crate::parts::exercise::{Prose, Translatable, focus};
use crate::parts::ui::{Button, LinkButton, icon};
use crate::platform;
use crate::state::language::{self, message};
use crate::state::route;

/// The message `rules-ID` followed by `suffix`.
fn wording(id: &'static str, suffix: &'static str) -> Signal<String> {
    Signal::derive(move || message(&format!("rules-{id}{suffix}"), &[]))
}

/// The address holds the route, so a link to an anchor cannot do this.
fn scroll_to(id: &str) {
    let selector = format!("#{id}");
    platform::find(&selector).inspect(|heading| heading.scroll_into_view());
    focus(&selector);
}

/// `topic` in the address names the part to open at.
#[component]
pub fn Rules() -> impl IntoView {
    let topics = Chapter::all().flat_map(|chapter| chapter.topics).map(|topic| topic.id);
    let mut parts = topics.chain(Chapter::all().map(|chapter| chapter.id));
    if let Some(id) = parts.find(|&id| route::current().get("topic") == Some(id)) {
        Effect::new(move || request_animation_frame(move || scroll_to(id)));
    }
    Effect::new(embed::report_ready);
    let shortcut = |&Chapter { id, .. }| {
        view! { <Button label=wording(id, "-title") class="button small" on_click=move || scroll_to(id) /> }
    };
    let chapter = |&Chapter { id, topics }| {
        view! {
            <h3 id=id tabindex="-1"><Translatable text=wording(id, "-title") /></h3>
            {topics.iter().map(|topic| view! { <Section topic /> }).collect_view()}
        }
    };
    view! {
        <div class="page rules" translate="no">
            <h2><Translatable text=text!("rules-title") /></h2>
            <div class="card"><Prose text=text!("rules-summary") /><WaysOut /></div>
            <nav class="actions" aria-label=text!("rules-contents")>{Chapter::all().map(shortcut).collect_view()}</nav>
            {Chapter::all().map(chapter).collect_view()}
            <WaysOut />
            <p class="footnote">
                <a href=|| format!("rules/{}.html", language::current()) target="_blank">{text!("rules-printable")}</a>
            </p>
        </div>
    }
}

#[component]
fn Section(topic: &'static Topic) -> impl IntoView {
    let id = topic.id;
    let tradition = Tradition::from_name(id).filter(|_| !route::is_embedded());
    let offers = tradition.map(|tradition| {
        let lesson = Lesson::first_of(tradition).filter(|_| !tradition.is_abapa()).map(|lesson| {
            view! { <LinkButton label=text!("rules-take-lesson", rules = id) icon=icon::LEARN class="button small" href=teaching::lesson(lesson.id).href() /> }
        });
        let href = Route::to(Screen::Play).with("rules", id).href();
        view! {
            <div class="offers">
                <LinkButton label=text!("rules-play-tradition", rules = id) icon=icon::PLAY class="button small" href />
                {lesson}
            </div>
        }
    });
    view! {
        <section class="topic">
            <h4 id=id tabindex="-1"><Translatable text=wording(id, "-title") /></h4>
            <Prose text=wording(id, "") />
            {topic.example.as_ref().map(|example| view! { <ExampleBoard id example /> })}
            {offers}
        </section>
    }
}

#[component]
fn WaysOut() -> impl IntoView {
    (!route::is_embedded()).then(|| view! {
        <div class="actions">
            <LinkButton label=text!("rules-back-to-game") icon=icon::PLAY class="button primary" href=route::last_visit(Screen::Play).href() />
            <LinkButton label=text!("rules-learn") icon=icon::LEARN href=Route::to(Screen::Learn).href() />
        </div>
    })
}
