//! The line under the board that explains what is going on, and the buttons that go with it.

use leptos::prelude::*;
use oware_library::Help;
use oware_protocol::{Analysis, Chances};
use oware_session::{Event, Request, Seat, Session};

use super::remark::{Question, Remark};
use super::state::{Play, rescue_focus};
use super::{clock, coach, first_game, first_notice, surprise};
use crate::parts::ui::{Button, announce, dynamic, icon, live, watch};
use crate::parts::words;
use crate::state::engine;

/// The count of moves left is shown from here on.
const LIMIT_NEAR: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Retry,
    PlayAnyway,
    StopFinishing,
    UseTheirMoves,
    Accept,
    Decline,
    Resume,
    Send,
    Finish,
    Count,
    Pause,
    StopTips,
    Demonstrate,
    StopDemonstrating,
}

fn win_is_proven(analysis: &Analysis) -> bool {
    analysis.lines.first().is_some_and(|line| line.proven && line.chances == Chances::WON)
}

/// Those that crowd out all others.
fn urgent_actions(play: Play) -> Option<&'static [Action]> {
    let is_asked =
        play.with(|session, _| session.own_side().and_then(|side| session.offer_to(side)));
    Some(match &*play.remark.read() {
        _ if engine::gave_up() => &[Action::Retry],
        _ if play.shown.demonstration.read().is_some() => &[Action::StopDemonstrating],
        Some(Remark::Advice(advice)) => match (advice.warns_of, advice.demonstration.is_empty()) {
            (Some(_), true) => &[Action::PlayAnyway],
            (Some(_), false) => &[Action::Demonstrate, Action::PlayAnyway],
            (None, true) => &[],
            (None, false) => &[Action::Demonstrate],
        },
        Some(Remark::BadLink(_)) => &[],
        Some(Remark::Disagreement(_)) => &[Action::UseTheirMoves, Action::Send],
        _ if is_asked.is_some() => &[Action::Accept, Action::Decline],
        _ if play.finishing.get() => &[Action::StopFinishing],
        _ if play.with(Session::is_paused) => &[Action::Resume],
        _ => return None,
    })
}

fn actions(play: Play) -> Vec<Action> {
    if let Some(urgent) = urgent_actions(play) {
        return urgent.to_vec();
    }
    let entry = play.game.read();
    let (session, game) = (&entry.session, entry.game());
    let against_computer = session.level().is_some();
    let has_news = session.to_move(game) == Some(Seat::Elsewhere) || session.has_news(game);
    let possible = [
        (Action::Send, session.is_remote() && has_news),
        (
            Action::Finish,
            against_computer && play.evaluation.read().as_ref().is_some_and(win_is_proven),
        ),
        (Action::Count, !game.is_over() && oware_tactics::is_circling(game)),
        (Action::Pause, clock::running_for(play).is_some()),
        (Action::StopTips, play.remark.read().is_none() && first_game::told(play).is_some()),
    ];
    possible.iter().filter(|(_, applies)| *applies).map(|&(action, _)| action).collect()
}

fn offer_told(session: &Session) -> Option<String> {
    let (offer, own) = session.offer().zip(session.own_side())?;
    let request = if offer.request == Request::Count { "count" } else { "take-back" };
    Some(match (offer.by == own, offer.is_declined) {
        (true, true) if session.level().is_some() => tr!("play-count-declined"),
        (true, false) if session.level().is_some() => return None,
        (true, true) => tr!("play-offer-declined", request = request),
        (true, false) => tr!("play-offer-made", request = request),
        (false, false) => tr!("play-offer-received", request = request),
        (false, true) => tr!("play-offer-you-declined"),
    })
}

/// What needs saying, if anything does.
fn news(play: Play, actions: &[Action]) -> Option<String> {
    if actions == [Action::Retry] {
        return Some(tr!("engine-failed"));
    }
    if actions == [Action::StopDemonstrating] {
        return Some(tr!("play-showing"));
    }
    let remark = play.remark.read().as_ref().map(|remark| match remark {
        Remark::BadLink(fault) => words::link_refused(fault),
        Remark::Refused(refusal) => refusal.text(),
        Remark::NotYourTurn => tr!("play-not-your-turn"),
        Remark::Disagreement(_) => tr!("play-disagreement"),
        Remark::Advice(advice) => (advice.text)(),
    });
    let paused = || (actions == [Action::Resume]).then(|| tr!("play-clocks-paused"));
    let in_play = || {
        play.with(|session, game| {
            // A tip says the same in easier words.
            let surprise = || surprise::told(game).filter(|_| play.shown.tip.read().is_none());
            offer_told(session).or_else(paused).or_else(surprise)
        })
    };
    remark.or_else(in_play).or_else(|| match actions.first()? {
        Action::StopFinishing => Some(tr!("play-finishing")),
        Action::Send => Some(tr!("play-send-prompt")),
        Action::Finish => Some(tr!("play-win-proven")),
        Action::Count => Some(tr!("play-cycling")),
        _ => None,
    })
}

pub fn last_move(play: Play) -> String {
    let entry = play.game.read();
    let Some(trace) = entry.game().last_trace() else {
        return if play.awaits_person() { tr!("play-first-move") } else { String::new() };
    };
    let side = trace.origin.side();
    let who = if entry.session.own_side() == Some(side) { "you" } else { "named" };
    let name = match entry.session.seat(side) {
        Seat::Engine(_) => tr!("play-the-computer"),
        _ => words::short_name(&entry, side),
    };
    tr!("play-last-move", who = who, name = name, letter = trace.origin, seeds = trace.captured())
}

/// What the coach or a tip has to say, when there is no news.
fn teaching(play: Play) -> Option<String> {
    first_game::told(play).or_else(|| coach::threats(play).first().map(words::threat_told))
}

/// Whatever the notice says now.
pub fn text(play: Play) -> String {
    news(play, &actions(play)).or_else(|| teaching(play)).unwrap_or_else(|| last_move(play))
}

fn act(play: Play, action: Action) {
    match action {
        Action::Retry => engine::retry(),
        Action::PlayAnyway => {
            if let Some(pit) = play.advice().and_then(|advice| advice.warns_of) {
                play.send(Event::Pick(pit));
            }
        }
        Action::StopFinishing => play.finishing.set(false),
        Action::UseTheirMoves => {
            if let Some(Remark::Disagreement(theirs)) = play.remark.get() {
                play.send(Event::Adopt(theirs));
            }
        }
        Action::Accept | Action::Decline => {
            play.send(Event::Answer(play.acting_side(), action == Action::Accept))
        }
        Action::Resume => play.send(Event::Resume),
        Action::Pause => play.send(Event::Pause),
        Action::Send => play.send_to_friend(),
        Action::Finish => {
            play.note_help(Help::Hint);
            play.finishing.set(true);
        }
        Action::Count => play.question.set(Some(Question::Count)),
        Action::StopTips => first_notice::stop_tips(),
        Action::Demonstrate => coach::demonstrate(play),
        Action::StopDemonstrating => play.shown.demonstration.set(None),
    }
}

fn button(play: Play, action: Action) -> AnyView {
    let button = |label| Button::new(label).class("button small");
    let button = match action {
        Action::Retry => button(text!("try-again")),
        Action::PlayAnyway => button(text!("play-anyway")),
        Action::StopFinishing => button(text!("play-stop-finishing")),
        Action::UseTheirMoves => button(text!("play-use-their-moves")),
        Action::Accept => button(text!("play-accept")).icon(icon::CHECK),
        Action::Decline => button(text!("play-decline")),
        Action::Resume => button(text!("play-resume")).icon(icon::RUN),
        Action::Pause => button(text!("play-pause")).icon(icon::PAUSE),
        Action::Send => button(text!("play-send")).icon(icon::SHARE),
        Action::Finish => button(text!("play-finish")),
        Action::Count => button(text!("play-count")).enabled(move || play.can_offer_count()),
        Action::StopTips => button(text!("play-no-tips")),
        Action::Demonstrate => button(text!("play-show-me")).icon(icon::RUN),
        Action::StopDemonstrating => button(text!("play-stop-showing")),
    };
    button.on_click(move || untrack(|| act(play, action)))
}

pub fn view(play: Play) -> AnyView {
    let actions = Memo::new(move |_| actions(play));
    let news = Memo::new(move |_| news(play, &actions.read()));
    let to_say = Memo::new(move |_| news.get().or_else(|| teaching(play)));
    watch(move || to_say.get().map_or((), |text| announce(&text)));
    let text = live(move || to_say.get().unwrap_or_else(|| last_move(play)));
    let class = live(move || match (news.get(), to_say.get()) {
        (Some(_), _) => "notice news".into(),
        (None, Some(_)) => "notice tip".into(),
        (None, None) => "notice".into(),
    });
    let moves_left = live(move || {
        let left = play.game.read().game().moves_left().filter(|&left| left <= LIMIT_NEAR);
        left.map(|left| tr!("play-moves-left", moves = left)).unwrap_or_default()
    });
    let buttons = dynamic(move || {
        on_cleanup(|| rescue_focus(".notice"));
        actions.get().into_iter().map(|action| button(play, action)).collect::<Vec<_>>().into_any()
    });
    view! {
        <div class=class>
            <p translate="no">{text}" "<b>{moves_left}</b></p>
            <div class="offers">{buttons}</div>
        </div>
    }
    .into_any()
}
