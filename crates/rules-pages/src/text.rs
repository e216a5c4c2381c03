//! One language's messages, as HTML.

use fluent::{FluentArgs, FluentBundle, FluentResource};
use oware_course::{Span, spans};

use crate::Error;

pub struct Text {
    pub language: String,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// A message in a later source replaces the same one in an earlier.
    pub fn new(language: String, sources: [String; 2]) -> Result<Text, Error> {
        let fault = |fault: String| Error::Text { language: language.clone(), fault };
        let locale = language.parse().map_err(|_| fault("not in a language's folder".into()))?;
        let mut bundle = FluentBundle::new(vec![locale]);
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new(source);
            bundle.add_resource_overriding(resource.map_err(|(_, all)| fault(all[0].to_string()))?);
        }
        Ok(Text { language, bundle })
    }

    /// The message `rules-ID`, escaped for an element or a quoted attribute.
    pub fn plain(&self, id: &str) -> Result<String, Error> {
        self.filled(id, &FluentArgs::new())
    }

    pub fn filled(&self, id: &str, arguments: &FluentArgs) -> Result<String, Error> {
        let fault = |fault: String| Error::Text { language: self.language.clone(), fault };
        let message = self.bundle.get_message(&format!("rules-{id}"));
        let pattern = message.and_then(|message| message.value());
        let pattern = pattern.ok_or_else(|| fault(format!("rules-{id} is missing")))?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        match errors.first() {
            Some(error) => Err(fault(format!("rules-{id}: {error}"))),
            None => Ok(escaped(&text)),
        }
    }

    /// The message `rules-ID`, with a paragraph for each line and its stars turned into elements.
    pub fn paragraphs(&self, id: &str) -> Result<String, Error> {
        let html = |span| match span {
            Span::Plain(text) => text.to_owned(),
            Span::Key(text) => format!("<strong>{text}</strong>"),
            Span::Pit(pit) => format!("<b translate=\"no\">{pit}</b>"),
        };
        let text = self.plain(id)?;
        let paragraph = |line| format!("<p>{}</p>\n", spans(line).map(html).collect::<String>());
        Ok(text.lines().map(paragraph).collect())
    }
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
