//! The page: head, contents and chapters.

use fluent::fluent_args;
use oware_course::{Chapter, Example, Topic, diagram};
use oware_rules::{Position, Side, Tradition};

use crate::Error;
use crate::text::{Text, escaped};

const POLICY: &str =
    "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'";

/// `site` is the address of the app's folder, or empty. Search engines want `hreflang` in full.
pub fn page(text: &Text, all: &[Text], site: &str) -> Result<String, Error> {
    let language = &text.language;
    let folder = match site.trim_end_matches('/') {
        "" => String::new(),
        site => escaped(site) + "/rules/",
    };
    let (mut alternates, mut switches) = (String::new(), String::new());
    for other in all {
        let code = &other.language;
        alternates +=
            &format!("<link rel=\"alternate\" hreflang=\"{code}\" href=\"{folder}{code}.html\">\n");
        if code != language {
            let name = other.plain("language")?;
            switches +=
                &format!("<a lang=\"{code}\" hreflang=\"{code}\" href=\"{code}.html\">{name}</a>");
        }
    }
    let (mut contents, mut chapters) = (String::new(), String::new());
    for chapter in Chapter::all() {
        let (id, title) = (chapter.id, text.plain(&format!("{}-title", chapter.id))?);
        contents += &format!("<a href=\"#{id}\">{title}</a>\n");
        chapters += &format!("<h2 id=\"{id}\">{title}</h2>\n");
        for topic in chapter.topics {
            chapters += &section(text, topic)?;
        }
    }
    Ok(format!(
        r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<meta name="description" content="{description}">
{alternates}<link rel="icon" href="../icons/icon.svg">
<link rel="stylesheet" href="rules.css">
</head>
<body>
{symbols}
<header>
<a class="button" href="../#/play?lang={language}">{play}</a>
<a href="../#/learn?lang={language}">{learn}</a>
{switches}
</header>
<main>
<h1>{title}</h1>
<div class="summary">{summary}</div>
<nav aria-label="{contents_name}">
{contents}</nav>
{chapters}</main>
<footer><a class="button" href="../#/play?lang={language}">{play}</a></footer>
</body>
</html>
"#,
        title = text.plain("title")?,
        description = text.plain("description")?,
        symbols = diagram::symbols(&[text.plain("south")?, text.plain("north")?]),
        play = text.plain("play")?,
        learn = text.plain("learn")?,
        summary = text.paragraphs("summary")?,
        contents_name = text.plain("contents")?,
    ))
}

fn section(text: &Text, topic: &Topic) -> Result<String, Error> {
    let id = topic.id;
    let (title, body) = (text.plain(&format!("{id}-title"))?, text.paragraphs(id)?);
    let figure = topic.example.as_ref().map(|example| figure(text, id, example)).transpose()?;
    let figure = figure.unwrap_or_default();
    let play = match Tradition::from_name(id) {
        Some(_) => format!(
            "<a href=\"../#/play?rules={id}&amp;lang={}\">{}</a>\n",
            text.language,
            text.filled("play-tradition", &fluent_args!["rules" => id])?
        ),
        None => String::new(),
    };
    Ok(format!("<section id=\"{id}\">\n<h3>{title}</h3>\n{body}{figure}{play}</section>\n"))
}

fn figure(text: &Text, id: &str, example: &Example) -> Result<String, Error> {
    let game = example.game();
    let before = game.positions()[example.unseen];
    let boards = match game.moves().get(example.unseen) {
        None => format!("<div>{}</div>", board(text, &before, diagram::before(&before, None))?),
        Some(&first) => format!(
            "<div>{}{}</div>\n<div>{}{}</div>",
            text.plain("before")?,
            board(text, &before, diagram::before(&before, Some(first)))?,
            text.plain("after")?,
            board(text, &diagram::final_position(&game), diagram::after(&game))?,
        ),
    };
    let caption = text.paragraphs(&format!("{id}-example"))?;
    Ok(format!("<figure>\n{boards}\n<figcaption>{caption}</figcaption>\n</figure>\n"))
}

/// A drawing of `position`, with its counts in words for a screen reader.
fn board(text: &Text, position: &Position, drawing: String) -> Result<String, Error> {
    let row = |side: Side| {
        side.pits().map(|pit| position.seeds(pit).to_string()).collect::<Vec<_>>().join(", ")
    };
    let [south, north] = position.stores();
    let arguments = fluent_args![
        "south" => row(Side::South), "north" => row(Side::North),
        "southStore" => south, "northStore" => north
    ];
    let (view_box, label) = (diagram::VIEW_BOX, text.filled("diagram", &arguments)?);
    Ok(format!("<svg viewBox=\"{view_box}\" role=\"img\" aria-label=\"{label}\">{drawing}</svg>"))
}
