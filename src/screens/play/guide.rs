//! Everything that explains a game under way. It is fetched once there is something to explain,
//! or the menu is opened.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Entry;
use oware_play::{Coach, Event, Message, Sitting, View};
use oware_rules::{Pit, PitSet};
use oware_tactics::{Reason, Topic};

use super::context::Play;
use super::notice::NoticeLine;
use super::question::Asking;
use super::result::{self, ResultCard};
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{Keyed, toast};
use crate::parts::{share_game, words};

#[component]
pub fn Guide() -> impl IntoView {
    let play = Play::here();
    play.running.write_value().tell_result = Some(result::tell);
    play.send(Event::CoachReady(Coach::READY));
    // The result stands where the notice would have said this.
    if let (true, Message::BadLink(fault)) =
        play.with(|it, entry| (it.shows_result(entry), it.notice(entry).message))
    {
        toast(move || words::link_refused(&fault));
    }
    let marks = Memo::new(move |_| {
        let planned = play.online.and_then(|online| online.planned.get());
        planned.map_or_else(|| play.with(marks), |pit| vec![Mark::new(pit, MarkKind::Chosen)])
    });
    Effect::new(move || play.marks.set(marks.get()));
    // A note added in another tab must not draw the result again.
    let ended = move || {
        play.with(|sitting, entry| {
            let is_shown = sitting.shows_result(entry);
            Some(entry.id.clone()).zip(entry.game().outcome().filter(|_| is_shown))
        })
    };
    let has_notice = move || {
        !play.with(Sitting::shows_result) && !play.online.is_some_and(|it| it.is_invited.get())
    };
    view! {
        <Keyed value=ended let:ended>{ended.map(|(_, outcome)| view! { <ResultCard outcome /> })}</Keyed>
        <Show when=has_notice><NoticeLine /></Show>
        <Keyed value=move || play.with(|sitting, _| sitting.question()) let:question>
            {question.map(|question| view! { <Asking question /> })}
        </Keyed>
        <share_game::LongLink />
    }
}

/// `pit` as `kind`, and the other pits that matter to it.
fn around(pit: Pit, kind: MarkKind, concerned: PitSet) -> Vec<Mark> {
    let others = concerned.filter(|&other| other != pit).map(|pit| Mark::new(pit, MarkKind::Focus));
    others.chain([Mark::new(pit, kind)]).collect()
}

/// A pit that attacks, labelled with the pit that it is aimed at.
fn attacker(origin: Pit, landing: Pit) -> Mark {
    Mark { pit: origin, kind: MarkKind::Focus, label: format!("→{landing}") }
}

fn marks(sitting: &Sitting, entry: &Entry) -> Vec<Mark> {
    if sitting.view() != View::Game {
        return Vec::new();
    }
    let mut marks = match sitting.notice(entry).message {
        Message::Hint(hint) => around(hint.pit, MarkKind::Hint, hint.marks),
        Message::Warning(why) => {
            let mut marks = around(why.pit, MarkKind::Danger, why.marks);
            if let Reason::CaptureAllowed(reply) = why.reason
                && reply.index == 1
                && let Ok(trace) = entry.game().position().after(why.pit).trace(reply.origin)
            {
                marks.push(attacker(trace.origin, trace.landing()));
            }
            marks
        }
        Message::Chosen(pit) => vec![Mark::new(pit, MarkKind::Chosen)],
        // Its words speak of the ring, and they stay through the reply.
        Message::Tip(tip) if tip.topic == Topic::Sowing => {
            vec![Mark::new(tip.trace.landing(), MarkKind::Focus)]
        }
        _ => tip_marks(sitting, entry),
    };
    for threat in sitting.threats(entry) {
        let open = threat.pits.map(|pit| Mark::new(pit, MarkKind::Danger));
        for mark in open.chain([attacker(threat.origin, threat.landing)]) {
            marks.extend(Some(mark).filter(|mark| !marks.contains(mark)));
        }
    }
    marks
}

/// Rings alone: a preview's badges would bury the counts that the tip asks a beginner to read.
fn tip_marks(sitting: &Sitting, entry: &Entry) -> Vec<Mark> {
    let pits = sitting.tip_on_board(entry).map_or(PitSet::EMPTY, |tip| tip.pits);
    let capture = sitting.capture_to_take(entry).map(|it| Mark::new(it.origin, MarkKind::Good));
    pits.map(|pit| Mark::new(pit, MarkKind::Focus)).chain(capture).collect()
}
