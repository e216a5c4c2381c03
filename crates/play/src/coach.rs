//! What teaches and answers during a game: hints, warnings, tips, and the computer's say in offers.

use oware_library::{Entry, Help};
use oware_protocol::{Analysis, Chances};
use oware_rules::{Game, Stop};
use oware_session::{Event, Seat};
use oware_tactics::{Threat, Tip};

use crate::sitting::Wish;
use crate::step::Step;
use crate::{Effect, Message, Sitting};

/// In thousandths of a game: less than this to play for is nothing.
const NOTHING_TO_GAIN: u16 = 30;

/// A sitting is handed this and does not call it directly, so that the first move need not wait
/// for its code to be downloaded.
#[derive(Clone, Copy, Debug)]
pub struct Coach(fn(&mut Step));

impl Coach {
    pub const READY: Coach = Coach(|step| {
        step.grant_wish();
        step.answer_offer();
        step.choose_tip();
        step.move_gently();
        if !step.sitting.threats(step.entry).is_empty() {
            step.note_help(Help::Coach);
        }
        if step.sitting.shows_result(step.entry) && !step.sitting.has_shown_result {
            step.sitting.has_shown_result = true;
            step.effects.push(Effect::ShowResult);
        }
    });

    pub(crate) fn run(self, step: &mut Step) {
        self.0(step);
    }
}

impl Sitting {
    /// What the coach shows that the opponent could capture, the biggest first.
    pub fn threats(&self, entry: &Entry) -> Vec<Threat> {
        let position = entry.game().position();
        let applies = self.is_coached(entry) && self.awaits_person(entry);
        if applies { oware_tactics::threats(&position, position.turn()) } else { Vec::new() }
    }

    /// The tip, if it is about the present position.
    pub fn tip_on_board(&self, entry: &Entry) -> Option<&Tip> {
        let (tip, given_at) = self.tip.as_ref()?;
        (*given_at == entry.game().moves().len()).then_some(tip)
    }

    /// The capture that a first game points out.
    pub fn capture_to_take(&self, entry: &Entry) -> Option<Threat> {
        let applies = self.gives_tips(entry) && entry.facts.is_gentle && self.awaits_person(entry);
        applies.then(|| oware_tactics::capture_to_take(&entry.game().position()))?
    }

    pub(crate) fn is_win_proven(&self, entry: &Entry) -> bool {
        // A won round is not a won match: its last seeds still count.
        if entry.game().tradition().is_nam_nam() {
            return false;
        }
        let best = self.evaluation.as_ref().and_then(|analysis| analysis.lines.first());
        entry.session.level().is_some()
            && best.is_some_and(|it| it.proven && it.chances == Chances::WON)
    }
}

impl Step<'_> {
    fn grant_wish(&mut self) {
        let (advice, help) = match (self.sitting.wish, &self.sitting.evaluation) {
            (Some(Wish::Hint), Some(analysis)) => {
                (oware_tactics::hint(self.game(), analysis).map(Message::Hint), Help::Hint)
            }
            (Some(Wish::Move(pit)), Some(analysis)) => {
                let Some(why) = oware_tactics::warning(self.game(), analysis, pit) else {
                    return self.play(pit);
                };
                (Some(Message::Warning(why)), Help::Coach)
            }
            (Some(Wish::Move(pit)), None) if self.sitting.has_engine_failed => {
                return self.play(pit);
            }
            (None, _) | (Some(_), None) => return,
        };
        if advice.is_some() {
            self.note_help(help);
        }
        (self.sitting.wish, self.sitting.remark) = (None, advice);
    }

    /// The computer's answer when the player offers to end and count.
    fn answer_offer(&mut self) {
        let (session, side) = (&self.entry.session, self.game().position().turn().opponent());
        let is_asked =
            session.offer_to(side).is_some() && matches!(session.seat(side), Seat::Engine(_));
        if let Some(analysis) = self.sitting.evaluation.as_ref().filter(|_| is_asked) {
            self.act(Event::Answer(side, gains_nothing_by_playing(self.game(), analysis)));
        }
    }

    /// A tip counts as seen only once the notice really shows it.
    fn choose_tip(&mut self) {
        let (sitting, game) = (&mut *self.sitting, self.entry.game());
        let Some(player) = self.entry.session.own_side().filter(|_| sitting.gives_tips(self.entry))
        else {
            return sitting.tip = None;
        };
        let ply = game.moves().len();
        if sitting.tip_on_board(self.entry).is_none() {
            let next = oware_tactics::tip(game, player, &sitting.preferences.tips_seen);
            // The words about the player's own move stay through the reply, for a slow reader.
            let stays = |(tip, given_at): &(Tip, usize)| {
                tip.is_played && tip.trace.mover == player && given_at + 1 == ply
            };
            sitting.tip = next.map(|tip| (tip, ply)).or(sitting.tip.take().filter(stays));
        }
        if let Message::Tip(Tip { topic, .. }) = sitting.notice(self.entry).message
            && !sitting.preferences.tips_seen.contains(&topic)
        {
            sitting.preferences.tips_seen.push(topic);
            self.effects.push(Effect::TipSeen(topic));
        }
    }

    fn move_gently(&mut self) {
        if self.is_gentle_to_move() && self.sitting.reply.is_none() {
            // Seeded by the game, so that two tabs that show it make the same move.
            let seed = self
                .entry
                .id
                .bytes()
                .fold(0u32, |seed, byte| seed.rotate_left(5) ^ u32::from(byte));
            self.sitting.reply = oware_tactics::gentle_move(self.game(), seed);
        }
    }
}

/// For the side that is not to move.
fn gains_nothing_by_playing(game: &Game, analysis: &Analysis) -> bool {
    let position = game.position();
    if game.tradition().is_nam_nam() {
        // Every seed counts towards the match, whoever wins the round.
        let players = analysis.lines.first().and_then(|line| line.count);
        let kept = players.map(|seeds| position.gathered()[position.turn().index()] <= seeds);
        return kept.unwrap_or_else(|| oware_tactics::is_circling(game));
    }
    let by_counting = match Stop::Agreement.outcome(&position).winner {
        Some(side) if side == position.turn() => Chances::LOST,
        Some(_) => Chances::WON,
        None => Chances::DRAWN,
    };
    let by_playing = analysis.lines.first().map_or(by_counting, |line| line.chances.reversed());
    by_playing.expectation() < by_counting.expectation() + NOTHING_TO_GAIN
}
