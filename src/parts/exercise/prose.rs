//! Teaching text, whose `*stars*` mark pits and key words.

use leptos::prelude::*;
use oware_course::{Span, spans};
use oware_rules::Pit;

use crate::parts::ui::dynamic;
use crate::parts::words;

fn span(span: Span) -> AnyView {
    let (class, text, translate) = match span {
        Span::Plain(text) => ("", text.to_owned(), None),
        Span::Key(text) => ("key-word", text.to_owned(), None),
        Span::Pit(pit) => ("pit-name notranslate", pit.to_string(), Some("no")),
    };
    view! { <span class=class translate=translate>{text}</span> }.into_any()
}

fn paragraph(line: &str) -> AnyView {
    let spans: Vec<AnyView> = spans(line).map(span).collect();
    view! { <p class="translate" translate="yes">{spans}</p> }.into_any()
}

/// A paragraph for each line. It is [`translatable`] too.
pub fn prose(text: Signal<String>) -> AnyView {
    dynamic(move || text.get().lines().map(paragraph).collect::<Vec<_>>().into_any())
}

/// Text that a browser's translator may replace. A translator swaps the text node for its own, so a
/// change has to bring a new element. Whatever is changed in place stays under the `translate="no"`
/// of `#app`. The class is what Chrome's translator is known to heed there.
pub fn translatable(text: Signal<String>) -> AnyView {
    dynamic(move || {
        view! { <span class="translate" translate="yes">{text.get()}</span> }.into_any()
    })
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
