//! The line under the board that explains what is going on, and the buttons that go with it.

use leptos::prelude::*;
use oware_library::Help;
use oware_protocol::{Analysis, Chances};
use oware_rules::Game;
use oware_session::{Event, Request, Seat, Session};

use super::clock;
use super::remark::{Question, Remark};
use super::state::{Play, rescue_focus};
use crate::parts::ui::{Button, announce, dynamic, icon, live, watch};
use crate::parts::words;
use crate::state::route::{self, Route, Screen};
use crate::state::{engine, preferences};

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
    Lessons,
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
        Some(Remark::Advice(advice)) if advice.warns_of.is_some() => &[Action::PlayAnyway],
        Some(Remark::Advice(_) | Remark::BadLink(_)) => &[],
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
    let is_first_game = preferences::with(|settings| settings.newcomer) && against_computer;
    let possible = [
        (Action::Send, session.is_remote() && has_news),
        (
            Action::Finish,
            against_computer && play.evaluation.read().as_ref().is_some_and(win_is_proven),
        ),
        (Action::Count, !game.is_over() && oware_tactics::is_circling(game)),
        (Action::Pause, clock::running_for(play).is_some()),
        (
            Action::Lessons,
            is_first_game
                && game.moves().is_empty()
                && !route::is_embedded()
                && play.remark.read().is_none(),
        ),
    ];
    possible.iter().filter(|(_, applies)| *applies).map(|&(action, _)| action).collect()
}

/// The rules at work that might surprise.
pub fn rule_in_play(game: &Game) -> Option<String> {
    let position = game.position();
    // The reply may come quickly, so a slam is explained until its player moves again.
    let recent = (game.moves().len().saturating_sub(2)..game.moves().len()).rev();
    let slam = recent.filter_map(|index| game.trace(index)).find(|trace| trace.slam_cancelled);
    let starving = position.turn().opponent();
    let slam = slam.map(|trace| tr!("slam-cancelled", letter = trace.origin));
    let feeding = (position.row_seeds(starving) == 0 && !game.is_over()).then(|| {
        tr!(
            "play-must-feed",
            starving = words::side_name(starving),
            side = words::side_name(position.turn())
        )
    });
    slam.or(feeding)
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
            offer_told(session).or_else(paused).or_else(|| rule_in_play(game))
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
        _ => words::player_name(&entry, side),
    };
    tr!("play-last-move", who = who, name = name, letter = trace.origin, seeds = trace.captured())
}

pub fn for_far_side(play: Play) -> String {
    let outcome = play.game.read().game().outcome();
    match outcome {
        Some(outcome) => {
            format!("{} · {}–{}", words::winner_told(&outcome), outcome.score[0], outcome.score[1])
        }
        None => news(play, &actions(play)).unwrap_or_default(),
    }
}

fn act(play: Play, action: Action) {
    match action {
        Action::Retry => engine::retry(),
        Action::PlayAnyway => play.warned_of().map_or((), |pit| play.send(Event::Pick(pit))),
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
        Action::Send => play.share(),
        Action::Finish => {
            play.note_help(Help::Hint);
            play.finishing.set(true);
        }
        Action::Count => play.question.set(Some(Question::Count)),
        Action::Lessons => {}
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
        Action::Lessons => {
            return button(text!("play-lessons"))
                .icon(icon::LEARN)
                .link(live(|| Route::to(Screen::Learn).href()));
        }
    };
    button.on_click(move || untrack(|| act(play, action)))
}

pub fn view(play: Play) -> AnyView {
    let actions = Memo::new(move |_| actions(play));
    let news = Memo::new(move |_| news(play, &actions.read()).unwrap_or_default());
    watch(move || {
        if !news.read().is_empty() {
            announce(&news.read());
        }
    });
    let text = live(move || {
        Some(news.get()).filter(|news| !news.is_empty()).unwrap_or_else(|| last_move(play))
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
        <div class=live(move || if news.read().is_empty() { "notice" } else { "notice news" }.to_owned())>
            <p>{text}" "<b>{moves_left}</b></p>
            <div class="offers">{buttons}</div>
        </div>
    }
    .into_any()
}
