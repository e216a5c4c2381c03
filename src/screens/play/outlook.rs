//! What a game against the computer counts for, and where it leads: an easier level, or a lesson.

use leptos::either::Either;
use leptos::prelude::*;
use oware_learning::LosingRun;
use oware_library::{Entry, Help, Opponent, Standing};
use oware_link::{Route, Screen};
use oware_play::{Reward, Setup};
use oware_protocol::TOP_LEVEL;

use super::context::Play;
use crate::parts::ui::{Button, Face, LinkButton, icon};
use crate::parts::words;
use crate::state::{preferences, storage};

pub fn play_level(play: Play, level: u8) {
    preferences::change(|settings| {
        (settings.level, settings.seating.opponent) = (level, Opponent::Computer(level))
    });
    let next = Setup::at_level(&play.game.peek(), level);
    play.start(next);
}

fn reward_told(reward: Reward, entry: &Entry) -> String {
    let level = entry.session.level().unwrap_or(1);
    let name = words::level_name(level);
    let help = match reward {
        Reward::OtherRules => {
            return tr!(
                "result-abapa-only",
                name = words::tradition_name(entry.game().tradition())
            );
        }
        Reward::BeatGentle => return tr!("result-beat-gentle"),
        Reward::Star if level == TOP_LEVEL => return tr!("result-beat-top", name = name),
        Reward::Star => return tr!("result-beat-unaided", name = name),
        Reward::Helped(Help::GivenPosition) => return tr!("result-given-start"),
        Reward::Helped(Help::Hint) => "hint",
        Reward::Helped(Help::Coach) => "coach",
        Reward::Helped(Help::Finish) => "finish",
        Reward::Helped(Help::Analysis) => "analysis",
        Reward::Helped(Help::Undo) => "undo",
        Reward::Helped(Help::Unrecorded) => "unrecorded",
    };
    tr!("result-beat-aided", name = name, help = help)
}

#[component]
pub fn Outlook() -> impl IntoView {
    let play = Play::here();
    let entry = play.game.peek();
    let reward = Reward::of(&entry).zip(words::opponent_number(&entry)).map(|(reward, number)| {
        view! {
            <div class="suggestion">
                <Face number starred={reward == Reward::Star} />
                <p>{move || reward_told(reward, &play.game.read())}</p>
            </div>
        }
    });
    let has_lost = entry.session.level().is_some() && Standing::of(&entry) == Standing::Lost;
    (reward, has_lost.then(|| view! { <Advice /> }))
}

#[component]
fn Advice() -> impl IntoView {
    let play = Play::here();
    let entry = play.game.peek();
    if let Some(level) = storage::load::<LosingRun>().easier_level(&entry) {
        return Some(Either::Left(view! {
            <div class="suggestion">
                <p>{text!("result-hard-run")}</p>
                <Button label=text!("result-try-level", level = level) class="button small" on_click=move || play_level(play, level) />
            </div>
        }));
    }
    let weakness = oware_tactics::weakness(entry.game(), entry.session.own_side()?)?;
    let href = Route::to(Screen::Learn).with("lesson", weakness.lesson()).href();
    Some(Either::Right(view! {
        <div class="suggestion">
            <p>{move || words::weakness_told(weakness)}</p>
            <LinkButton label=text!("result-lesson") icon=icon::LEARN class="button small" href />
        </div>
    }))
}
