//! The HTML that puts a route in another site's page.

use oware_link::{Route, Screen};

/// The attributes of `<oware-game>` that are parameters of its route, as in `web/embed.js`.
const PARAMETERS: &[&str] = &[
    "lesson",
    "step",
    "drill",
    "puzzle",
    "topic",
    "fen",
    "rules",
    "match",
    "round",
    "won",
    "question",
    "answers",
    "moves",
    "ending",
    "pass",
    "stop",
    "opponent",
    "level",
    "side",
    "south",
    "north",
    "help",
    "minutes",
    "increment",
    "study",
    "ply",
    "branch",
    "panel",
    "engine",
    "lang",
    "theme",
    "accent",
    "background",
];

/// Every attribute, with its value if the route needs it.
pub fn attributes(route: &Route) -> impl Iterator<Item = (&'static str, Option<&str>)> {
    let view = (route.screen != Screen::Play).then(|| route.screen.name());
    [("view", view)].into_iter().chain(PARAMETERS.iter().map(|&name| (name, route.get(name))))
}

/// Values come from the address, so from anyone who can send a link.
fn escaped(text: &str) -> String {
    let mut html = String::new();
    for character in text.chars() {
        match character {
            '&' => html.push_str("&amp;"),
            '"' => html.push_str("&quot;"),
            '<' => html.push_str("&lt;"),
            _ => html.push(character),
        }
    }
    html
}

/// `site` is the address of the game's folder, with its last slash.
pub fn element(site: &str, route: &Route) -> String {
    let mut html = format!("<script src=\"{}embed.js\"></script>\n<oware-game", escaped(site));
    for (name, value) in attributes(route) {
        if let Some(value) = value {
            html += &format!(" {name}=\"{}\"", escaped(value));
        }
    }
    html + "></oware-game>"
}

pub fn iframe(site: &str, route: &Route, height: i32) -> String {
    let mut framed = Route::to(route.screen).with("embed", "1");
    for name in PARAMETERS {
        framed = framed.with(name, route.get(name).unwrap_or_default());
    }
    format!(
        "<iframe src=\"{}{}\" title=\"Oware\" width=\"100%\" height=\"{height}\" loading=\"lazy\" style=\"border: 0\"></iframe>",
        escaped(site),
        escaped(&framed.href()),
    )
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const SITE: &str = "https://example.org/oware/";

    #[test]
    fn the_code_names_the_screen_and_leaves_out_this_device_s_game_id() {
        let route = Route::parse("#/analysis?game=a1&moves=Ff&lang=fr");
        let expected = "<script src=\"https://example.org/oware/embed.js\"></script>\n\
                        <oware-game view=\"analysis\" moves=\"Ff\" lang=\"fr\"></oware-game>";
        assert_eq!(element(SITE, &route), expected);
        let source =
            "src=\"https://example.org/oware/#/analysis?embed=1&amp;moves=Ff&amp;lang=fr\"";
        assert!(iframe(SITE, &route, 500).contains(source));
    }

    #[test]
    fn a_value_cannot_leave_its_attribute() {
        let route = Route::to(Screen::Play).with("fen", "\"><b>&");
        assert!(element(SITE, &route).contains(" fen=\"&quot;>&lt;b>&amp;\">"));
        assert!(iframe(SITE, &route, 500).contains("fen=%22%3E%3Cb%3E%26\""));
    }

    #[test]
    fn the_code_and_the_element_have_the_same_parameters() {
        let script = include_str!("../../../web/embed.js");
        let list = script.lines().find(|line| line.starts_with("const PARAMETERS")).unwrap();
        let theirs: BTreeSet<_> = list.split('"').skip(1).step_by(2).collect();
        assert_eq!(theirs, PARAMETERS.iter().copied().collect());
    }
}
