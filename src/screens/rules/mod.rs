//! `#/rules`: the rules, tips and questions, with boards that play the examples.

mod example;

use leptos::prelude::*;
use oware_course::{Chapter, Lesson, Topic};
use oware_rules::Tradition;

use crate::parts::embed;
use crate::parts::exercise::{focus, prose, translatable};
use crate::parts::ui::{Button, icon, live, watch};
use crate::platform;
use crate::state::language::{self, message};
use crate::state::route::{self, Route, Screen};

/// The message `rules-ID` followed by `suffix`.
fn wording(id: &'static str, suffix: &'static str) -> Signal<String> {
    live(move || message(&format!("rules-{id}{suffix}"), &[]))
}

fn ways_to_try(tradition: Tradition) -> AnyView {
    let name = tradition.name();
    let link = |button: Button, route: Route| {
        button.class("button small").link(live(move || route.href()))
    };
    let play = Button::new(text!("rules-play-tradition", rules = name)).icon(icon::PLAY);
    let mut links = vec![link(play, Route::to(Screen::Play).with("rules", name))];
    links.extend(Lesson::named(name).map(|lesson| {
        link(
            Button::new(text!("rules-ouril-lesson")).icon(icon::LEARN),
            Route::to(Screen::Learn).with("lesson", lesson.id),
        )
    }));
    view! { <div class="offers">{links}</div> }.into_any()
}

fn topic(topic: &'static Topic) -> AnyView {
    let example = topic.example.as_ref().map(|shown| example::view(topic.id, shown)).into_any();
    view! {
        <section class="topic">
            <h4 id=topic.id tabindex="-1">{translatable(wording(topic.id, "-title"))}</h4>
            {prose(wording(topic.id, ""))}
            {example}
            {Tradition::from_name(topic.id).filter(|_| !route::is_embedded()).map(ways_to_try)}
        </section>
    }
    .into_any()
}

fn chapter(chapter: &'static Chapter) -> AnyView {
    let topics: Vec<AnyView> = chapter.topics.iter().map(topic).collect();
    view! { <h3 id=chapter.id tabindex="-1">{translatable(wording(chapter.id, "-title"))}</h3>{topics} }
        .into_any()
}

/// The address holds the route, so a link to an anchor cannot do this.
fn scroll_to(id: &str) {
    let selector = format!("#{id}");
    platform::find(&selector).inspect(|heading| heading.scroll_into_view());
    focus(&selector);
}

fn shortcut(chapter: &'static Chapter) -> AnyView {
    Button::new(wording(chapter.id, "-title"))
        .class("button small")
        .on_click(|| scroll_to(chapter.id))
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

/// `topic` in the address names the part to open at.
pub fn view() -> AnyView {
    let topics = Chapter::all().flat_map(|chapter| chapter.topics).map(|topic| topic.id);
    let mut parts = topics.chain(Chapter::all().map(|chapter| chapter.id));
    if let Some(id) = parts.find(|&id| route::current().get("topic") == Some(id)) {
        watch(move || request_animation_frame(move || scroll_to(id)));
    }
    watch(embed::report_ready);
    let shortcuts: Vec<AnyView> = Chapter::all().map(shortcut).collect();
    let chapters: Vec<AnyView> = Chapter::all().map(chapter).collect();
    view! {
        <div class="page rules" translate="no">
            <h2>{translatable(text!("rules-title"))}</h2>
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
