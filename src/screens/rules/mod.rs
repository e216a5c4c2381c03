//! `#/rules`: the rules, tips and questions, with boards that play the examples.

mod example;

use leptos::prelude::*;
use oware_course::{CHAPTERS, Chapter, Topic};

use crate::parts::embed;
use crate::parts::exercise::{focus, prose};
use crate::parts::ui::{Button, icon, live, watch};
use crate::platform;
use crate::state::language::{self, message};
use crate::state::route::{self, Route, Screen};

/// The message `rules-ID` followed by `suffix`.
fn wording(id: &'static str, suffix: &'static str) -> Signal<String> {
    live(move || message(&format!("rules-{id}{suffix}"), &[]))
}

fn topic(topic: &'static Topic) -> AnyView {
    let example = topic.example.as_ref().map(|shown| example::view(topic.id, shown)).into_any();
    view! {
        <section class="topic">
            <h4 id=topic.id>{wording(topic.id, "-title")}</h4>
            {prose(wording(topic.id, ""))}
            {example}
        </section>
    }
    .into_any()
}

fn chapter(chapter: &'static Chapter) -> AnyView {
    let topics: Vec<AnyView> = chapter.topics.iter().map(topic).collect();
    view! { <h3 id=chapter.id tabindex="-1">{wording(chapter.id, "-title")}</h3>{topics} }
        .into_any()
}

/// The address holds the route, so a link to an anchor cannot do this.
fn shortcut(chapter: &'static Chapter) -> AnyView {
    Button::new(wording(chapter.id, "-title")).class("button small").on_click(|| {
        let selector = format!("#{}", chapter.id);
        platform::find(&selector).inspect(|heading| heading.scroll_into_view());
        focus(&selector);
    })
}

fn ways_out() -> AnyView {
    if route::is_embedded() {
        return ().into_any();
    }
    let back = Button::new(text!("rules-back-to-game")).icon(icon::PLAY).primary();
    let learn = Button::new(text!("rules-learn")).icon(icon::LEARN);
    view! {
        <div class="actions">
            {back.link(live(|| route::last_visit(Screen::Play).href()))}
            {learn.link(live(|| Route::to(Screen::Learn).href()))}
        </div>
    }
    .into_any()
}

pub fn view() -> AnyView {
    watch(embed::report_ready);
    let shortcuts: Vec<AnyView> = CHAPTERS.iter().map(shortcut).collect();
    let chapters: Vec<AnyView> = CHAPTERS.iter().map(chapter).collect();
    view! {
        <div class="page rules">
            <h2>{text!("rules-title")}</h2>
            <div class="card">{prose(text!("rules-summary"))}{ways_out()}</div>
            <nav class="actions" aria-label=text!("rules-contents")>{shortcuts}</nav>
            {chapters}
            {ways_out()}
            <p class="footnote">
                <a href=live(|| format!("rules/{}.html", language::current())) target="_blank">{text!("rules-printable")}</a>
            </p>
        </div>
    }
    .into_any()
}
