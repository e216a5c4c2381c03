//! The sitting's notice, in words and buttons.

use leptos::prelude::*;
use oware_library::Entry;
use oware_play::{Action, Message, Tone};
use oware_session::{Offer, Request};

use super::context::{OnlinePart, Play, Slot, rescue_focus};
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{Button, Keyed, announce};
use crate::parts::words::{self, Subject};

/// The count of moves left is shown from here on.
const LIMIT_NEAR: usize = 40;

#[component]
pub fn NoticeLine() -> impl IntoView {
    let play = Play::here();
    let said = Memo::new(move |_| said(play));
    let actions = move || play.with(|sitting, entry| sitting.notice(entry).actions);
    Effect::new(move |_| said.with(|(text, tone)| (*tone != Tone::Plain).then(|| announce(text))));
    let class = move || match said.read().1 {
        Tone::Urgent | Tone::News => "notice news",
        Tone::Teaching => "notice tip",
        Tone::Plain => "notice",
    };
    let moves_left = move || {
        let left = play.game.read().game().moves_left().filter(|&left| left <= LIMIT_NEAR);
        left.map(|left| tr!("play-moves-left", moves = left)).unwrap_or_default()
    };
    view! {
        <div class=class>
            <p translate="no">{move || said.read().0.clone()}" "<b>{moves_left}</b></p>
            <div class="offers">
                <Keyed value=actions let:actions><Actions actions /></Keyed>
                <OnlinePart at=Slot::NoticeButtons />
            </div>
            <OnlinePart at=Slot::BelowNotice />
        </div>
    }
}

/// Whatever the notice says now. Tracked.
pub fn said(play: Play) -> (String, Tone) {
    let notice = play.with(|sitting, entry| sitting.notice(entry));
    match play.online.and_then(|online| online.news.get()) {
        Some(news) if notice.tone != Tone::Urgent => (news, Tone::News),
        _ => (told(&notice.message, &play.game.read()), notice.tone),
    }
}

fn told(message: &Message, entry: &Entry) -> String {
    let game = entry.game();
    match message {
        Message::EngineFailed => tr!("engine-failed"),
        Message::Demonstration => tr!("play-showing"),
        Message::Past(ply) => tr!("play-looking", ply = *ply, played = game.moves().len()),
        Message::BadLink(fault) => words::link_refused(fault),
        Message::Refused(pit, cause) => words::move_refused(*pit, *cause),
        Message::NotYourTurn if entry.is_online() => tr!("online-not-your-turn"),
        Message::NotYourTurn => tr!("play-not-your-turn"),
        Message::Disagreement(_) => tr!("play-disagreement"),
        Message::Hint(hint) => words::hint_told(hint),
        Message::Warning(why) => words::warning_told(why),
        Message::Chosen(pit) => tr!("play-confirm-move", letter = *pit),
        Message::Offer(offer) => offer_told(*offer, entry),
        Message::Paused => tr!("play-clocks-paused"),
        Message::Finishing => tr!("play-finishing"),
        Message::Slam(trace) => words::slam_told(trace).unwrap_or_default(),
        Message::SlamForbidden(pit) => tr!("refused-slam", letter = *pit),
        Message::MustFeed => {
            let Subject { who, name } = Subject::of(entry, game.position().turn());
            tr!("play-must-feed", who = who, name = name)
        }
        Message::Tradition => super::rounds::introduction(entry)
            .unwrap_or_else(|| tr!("tradition-about", rules = game.tradition().name())),
        Message::SendLink => tr!("play-send-prompt"),
        Message::WinProven => tr!("play-win-proven"),
        Message::Circling => tr!("play-cycling"),
        Message::Tip(tip) => words::tip_told(tip),
        Message::CanCapture(it) => tr!("play-can-capture", pit = it.origin, seeds = it.seeds),
        Message::Threat(threat) => words::threat_told(threat),
        Message::LastMove(trace) => {
            let Subject { who, name } = Subject::of(entry, trace.mover);
            let played = tr!(
                "play-last-move",
                who = who,
                name = name,
                letter = trace.origin,
                seeds = trace.captured()
            );
            match trace.gain(trace.mover.opponent()) {
                0 => played,
                seeds => {
                    let who = Subject::of(entry, trace.mover.opponent()).who;
                    format!("{played} {}", tr!("play-last-gave", who = who, seeds = seeds))
                }
            }
        }
        Message::FirstMove => tr!("play-first-move"),
        Message::Nothing => String::new(),
    }
}

fn offer_told(offer: Offer, entry: &Entry) -> String {
    let request = if offer.request == Request::Count { "count" } else { "take-back" };
    match (entry.session.own_side() == Some(offer.by), offer.is_declined) {
        (true, true) if entry.session.level().is_some() => tr!("play-count-declined"),
        (true, true) => tr!("play-offer-declined", request = request),
        (true, false) => tr!("play-offer-made", request = request),
        (false, false) => tr!("play-offer-received", request = request),
        (false, true) => tr!("play-offer-you-declined"),
    }
}

#[component]
fn Actions(actions: Vec<Action>) -> impl IntoView {
    on_cleanup(|| rescue_focus(".notice"));
    actions.into_iter().map(|action| view! { <ActionButton action /> }).collect_view()
}

#[component]
fn ActionButton(action: Action) -> impl IntoView {
    let play = Play::here();
    let (label, icon): (_, Option<IconPath>) = match action {
        Action::Undo => (text!("play-undo"), Some(icon::UNDO)),
        Action::Redo => (text!("play-redo"), Some(icon::REDO)),
        Action::Hint => (text!("play-hint"), Some(icon::HINT)),
        Action::Pause => (text!("play-pause"), Some(icon::PAUSE)),
        Action::Resume => (text!("play-resume"), Some(icon::RUN)),
        Action::Confirm => (text!("play-confirm"), Some(icon::CHECK)),
        Action::Cancel => (text!("cancel"), None),
        Action::PlayAnyway => (text!("play-anyway"), None),
        Action::Demonstrate => (text!("play-show-me"), Some(icon::RUN)),
        Action::BackToGame => (text!("play-stop-showing"), None),
        Action::Accept => (text!("play-accept"), Some(icon::CHECK)),
        Action::Decline => (text!("play-decline"), None),
        Action::Count => (text!("play-count"), None),
        Action::Send => (text!("play-send"), Some(icon::SHARE)),
        Action::UseTheirMoves => (text!("play-use-their-moves"), None),
        Action::Finish => (text!("play-finish"), None),
        Action::StopFinishing => (text!("play-stop-finishing"), None),
        Action::StopTips => (text!("play-no-tips"), None),
        Action::RetryEngine => (text!("try-again"), None),
    };
    view! { <Button label nostrip:icon=icon class="button small" on_click=move || play.press(action) /> }
}
