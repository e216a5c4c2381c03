//! What a game against the computer counts for, and where it leads: the next level, or a lesson.

use leptos::prelude::*;
use oware_library::{Entry, Help, Opponent, Standing};
use oware_protocol::TOP_LEVEL;

use super::next_game;
use super::state::Play;
use crate::parts::ui::{Button, face, icon, live};
use crate::parts::words;
use crate::state::route::{Route, Screen};
use crate::state::{preferences, storage};

/// The level that a win leads to.
pub fn next_level(entry: &Entry) -> Option<u8> {
    let next = if entry.facts.is_gentle { 1 } else { entry.session.level()? + 1 };
    let has_won = Standing::of(entry) == Standing::Won && entry.game().start().is_usual_start();
    (has_won && next <= TOP_LEVEL).then_some(next)
}

pub fn play_level(play: Play, level: u8) {
    preferences::change(|settings| {
        (settings.level, settings.seating.opponent) = (level, Opponent::Computer(level))
    });
    let next = next_game::at_level(&play.game.peek(), level);
    play.start(next);
}

/// What a win has earned, or why the game does not count.
fn worth(entry: &Entry) -> Option<String> {
    let (level, tradition) = (entry.session.level()?, entry.game().tradition());
    let (name, has_won) = (words::level_name(level), Standing::of(entry) == Standing::Won);
    Some(match entry.facts.help.as_slice() {
        _ if !tradition.is_abapa() => {
            tr!("result-abapa-only", name = words::tradition_name(tradition))
        }
        _ if !has_won => return None,
        _ if entry.facts.is_gentle => tr!("result-beat-gentle"),
        help if help.contains(&Help::GivenPosition) => tr!("result-given-start"),
        [] if level == TOP_LEVEL => tr!("result-beat-top", name = name),
        [] => tr!("result-beat-unaided", name = name),
        _ => tr!("result-beat-aided", name = name),
    })
}

fn line(before: Option<AnyView>, text: Signal<String>, after: Option<AnyView>) -> AnyView {
    view! { <div class="suggestion">{before}<p>{text}</p>{after}</div> }.into_any()
}

fn lesson(entry: &Entry) -> Option<AnyView> {
    let weakness = oware_tactics::weakness(entry.game(), entry.session.own_side()?)?;
    let address = live(move || Route::to(Screen::Learn).with("lesson", weakness.lesson()).href());
    let link = Button::new(text!("result-lesson")).icon(icon::LEARN).class("button small");
    Some(line(None, live(move || words::weakness_told(weakness)), Some(link.link(address))))
}

fn easier_level(play: Play, entry: &Entry) -> Option<AnyView> {
    let level = storage::load::<oware_learning::LosingRun>().easier_level(entry)?;
    let button = Button::new(text!("result-try-level", level = level)).class("button small");
    Some(line(
        None,
        text!("result-hard-run"),
        Some(button.on_click(move || play_level(play, level))),
    ))
}

pub fn view(play: Play, entry: &Entry) -> Vec<AnyView> {
    let Some(level) = words::opponent_number(entry) else { return Vec::new() };
    let (standing, game) = (Standing::of(entry), entry.clone());
    let has_star =
        standing == Standing::Won && entry.counted_level().is_some() && entry.facts.help.is_empty();
    let worth = worth(entry).map(|_| {
        line(Some(face(level, has_star)), live(move || worth(&game).unwrap_or_default()), None)
    });
    let advice = (standing == Standing::Lost).then(|| easier_level(play, entry).or(lesson(entry)));
    worth.into_iter().chain(advice.flatten()).collect()
}
