//! Teaching text, whose `*stars*` mark pits and key words.

use leptos::prelude::*;
use oware_course::{Span, spans};
use oware_rules::Pit;

use crate::parts::ui::Keyed;
use crate::parts::words;

fn span(span: Span) -> impl IntoView + use<> {
    let (class, text, translate) = match span {
        Span::Plain(text) => ("", text.to_owned(), None),
        Span::Key(text) => ("key-word", text.to_owned(), None),
        Span::Pit(pit) => ("pit-name notranslate", pit.to_string(), Some("no")),
    };
    view! { <span class=class translate=translate>{text}</span> }
}

/// A paragraph for each line. It is [`Translatable`] too.
#[component]
pub fn Prose(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let paragraphs = |text: String| {
        let lines = text.lines().filter(|line| !line.is_empty());
        lines.map(|line| view! { <p class="translate" translate="yes">{spans(line).map(span).collect_view()}</p> }).collect_view()
    };
    view! { <Keyed value=move || text.get() children=paragraphs /> }
}

/// Text that a browser's translator may replace. A translator swaps the text node for its own, so a
/// change has to bring a new element. Whatever is changed in place stays under the `translate="no"`
/// of `#app`. The class is what Chrome's translator is known to heed there.
#[component]
pub fn Translatable(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <Keyed value=move || text.get() let:text><span class="translate" translate="yes">{text}</span></Keyed> }
}

/// The pits' letters as [`Prose`] marks them, parted by `separator`.
pub fn starred(pits: impl IntoIterator<Item = Pit>, separator: &str) -> String {
    pits.into_iter().map(|pit| format!("*{pit}*")).collect::<Vec<_>>().join(separator)
}

pub fn pits_named(text: &str) -> impl Iterator<Item = Pit> {
    spans(text).filter_map(|span| if let Span::Pit(pit) = span { Some(pit) } else { None })
}

/// For a screen reader, which says `A` and `a` alike.
pub fn spoken(text: &str) -> String {
    spans(text).fold(String::new(), |said, span| match span {
        Span::Plain(text) | Span::Key(text) => said + text,
        Span::Pit(pit) => said + &words::pit_name(pit),
    })
}
