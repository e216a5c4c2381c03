//! The line under the board that explains what is going on, and the buttons that go with it.

use oware_library::Entry;
use oware_link::LinkError;
use oware_online::Logs;
use oware_rules::{Game, MoveError, Pit, Trace};
use oware_session::{Offer, Seat};
use oware_tactics::{Explanation, Hint, Threat, Tip};

use crate::{Sitting, View, by_link};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    EngineFailed,
    Demonstration,
    /// The board shows the game after this many moves.
    Past(usize),
    BadLink(LinkError),
    Refused(Pit, MoveError),
    NotYourTurn,
    /// A friend's link has these logs, which part from ours.
    Disagreement(Logs),
    Hint(Hint),
    Warning(Explanation),
    Chosen(Pit),
    Offer(Offer),
    Paused,
    Finishing,
    /// One of the last two moves was a grand slam.
    Slam(Trace),
    /// This pit would be a grand slam, which the rules forbid.
    SlamForbidden(Pit),
    MustFeed,
    /// The game has just begun, under rules that are not the usual ones.
    Tradition,
    SendLink,
    WinProven,
    Circling,
    Tip(Tip),
    CanCapture(Threat),
    Threat(Threat),
    LastMove(Trace),
    FirstMove,
    Nothing,
}

/// A button's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Undo,
    Redo,
    Hint,
    Pause,
    Resume,
    Confirm,
    Cancel,
    PlayAnyway,
    Demonstrate,
    BackToGame,
    Accept,
    Decline,
    Count,
    Send,
    UseTheirMoves,
    Finish,
    StopFinishing,
    StopTips,
    RetryEngine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// It answers the player, or waits for their answer.
    Urgent,
    News,
    Teaching,
    Plain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub message: Message,
    pub tone: Tone,
    pub actions: Vec<Action>,
}

impl Sitting {
    pub fn notice(&self, entry: &Entry) -> Notice {
        let mut actions = self.standing_actions(entry);
        if let Some((message, own_actions)) = self.urgent(entry) {
            let actions = own_actions.map_or(actions, <[Action]>::to_vec);
            return Notice { message, tone: Tone::Urgent, actions };
        }
        // A tip comes first. It is given only once, and says what a surprise would in easier words.
        let tip = self.tip.clone().map(|(tip, _)| Message::Tip(tip));
        let news = || {
            surprise(entry.game()).or_else(|| match actions.first()? {
                Action::Send => Some(Message::SendLink),
                Action::Finish => Some(Message::WinProven),
                Action::Count => Some(Message::Circling),
                _ => None,
            })
        };
        let teaching = || {
            let threat = || self.threats(entry).into_iter().next().map(Message::Threat);
            self.capture_to_take(entry).map(Message::CanCapture).or_else(threat)
        };
        let plain = || match entry.game().last_trace() {
            Some(last) => Message::LastMove(last),
            None if self.awaits_person(entry) => Message::FirstMove,
            None => Message::Nothing,
        };
        let (message, tone) = (tip.map(|tip| (tip, Tone::Teaching)))
            .or_else(|| Some((news()?, Tone::News)))
            .or_else(|| Some((teaching()?, Tone::Teaching)))
            .unwrap_or_else(|| (plain(), Tone::Plain));
        if matches!(message, Message::Tip(_) | Message::CanCapture(_)) {
            actions.retain(|action| *action != Action::Finish);
            actions.push(Action::StopTips);
        }
        Notice { message, tone, actions }
    }

    /// With its own buttons, if it has any that crowd out the standing ones.
    fn urgent(&self, entry: &Entry) -> Option<(Message, Option<&'static [Action]>)> {
        use Action::*;
        let session = &entry.session;
        let offer = session.offer().filter(|_| session.own_side().is_some());
        let is_asked = session.own_side().and_then(|own| session.offer_to(own)).is_some();
        let has_line = !self.demonstration().is_empty();
        let (message, actions): (_, &[Action]) = match (self.view, self.remark.clone(), offer) {
            _ if self.has_engine_failed && !entry.is_online() => {
                (Message::EngineFailed, &[RetryEngine])
            }
            (View::Demonstration(_), ..) => (Message::Demonstration, &[BackToGame]),
            (View::Past(ply), ..) => (Message::Past(ply), &[BackToGame]),
            (_, Some(it @ Message::Hint(_)), _) => {
                (it, if has_line { &[Demonstrate] } else { &[] })
            }
            (_, Some(it @ Message::Warning(_)), _) => {
                (it, if has_line { &[Demonstrate, PlayAnyway] } else { &[PlayAnyway] })
            }
            (_, Some(it @ Message::Chosen(_)), _) => (it, &[Cancel, Confirm]),
            (_, Some(it @ Message::Disagreement(_)), _) => (it, &[UseTheirMoves, Send]),
            (_, Some(it @ Message::BadLink(_)), _) => (it, &[]),
            (_, remark, Some(offer)) if is_asked => {
                (remark.unwrap_or(Message::Offer(offer)), &[Accept, Decline])
            }
            _ if self.is_finishing => (Message::Finishing, &[StopFinishing]),
            (_, remark, _) if session.is_paused(entry.game()) => (
                remark.unwrap_or(Message::Paused),
                if session.can_redo(entry.game()) { &[Redo, Resume] } else { &[Resume] },
            ),
            (_, Some(remark), _) => return Some((remark, None)),
            // The computer is about to answer.
            (_, _, Some(offer)) if offer.is_declined || session.is_remote() => {
                return Some((Message::Offer(offer), None));
            }
            (View::Game, None, _) => return None,
        };
        Some((message, Some(actions)))
    }

    fn standing_actions(&self, entry: &Entry) -> Vec<Action> {
        let (session, game) = (&entry.session, entry.game());
        let is_their_turn = session.to_move(game) == Some(Seat::Elsewhere);
        let side = session.own_side().unwrap_or(game.position().turn());
        let is_running = session.clock().is_some_and(|clock| clock.running_for().is_some());
        let possible = [
            (Action::Send, by_link::of(entry).is_some_and(|link| is_their_turn || link.has_news())),
            (Action::Finish, self.is_win_proven(entry)),
            (Action::Count, self.can_offer_count(entry, side) && oware_tactics::is_circling(game)),
            (Action::Redo, session.can_redo(game)),
            (Action::Pause, is_running && !session.is_remote()),
        ];
        possible.iter().filter(|(_, applies)| *applies).map(|&(action, _)| action).collect()
    }
}

/// The rules at work that might surprise, in each tradition.
fn surprise(game: &Game) -> Option<Message> {
    let (position, played) = (game.position(), game.moves().len());
    // The reply may come quickly, so a slam is explained for one more move.
    let mut recent = (played.saturating_sub(2)..played).rev().filter_map(|index| game.trace(index));
    let slam = recent.find(|trace| trace.slam_cancelled || trace.is_capturing_slam());
    let forbidden = Pit::all().find(|&pit| position.forbids(pit) == Some(MoveError::GrandSlam));
    let must_feed = position.row_seeds(position.turn().opponent()) == 0;
    (slam.map(Message::Slam))
        .or(forbidden.map(Message::SlamForbidden))
        .or(must_feed.then_some(Message::MustFeed))
        .or((played < 2 && !game.tradition().is_abapa()).then_some(Message::Tradition))
        .filter(|_| !game.is_over())
}
