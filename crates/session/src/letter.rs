//! Games by link. Each link is a letter that holds the whole game, so one may be lost, come late,
//! be opened twice, or be the player's own.

use oware_record::GameTree;
use oware_rules::{Game, Stop};
use serde::{Deserialize, Serialize};

use crate::offer::last_turn_of;
use crate::step::Step;
use crate::{Effect, Offer, Request, Session};

#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub game: Game,
    pub offer: Option<Offer>,
    /// How many take-backs have been agreed. It tells a game made shorter from an old link.
    pub take_backs: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Post {
    /// The number of moves that the other player may have seen. `None` for all of them.
    seen: Option<usize>,
    take_backs: u32,
    /// The player has answered an offer, and has not sent a link since.
    pub owes_answer: bool,
}

impl Post {
    pub fn is_unused(&self) -> bool {
        *self == Post::default()
    }

    pub fn is_unsent(&self, ply: usize) -> bool {
        self.seen.is_some_and(|seen| ply >= seen)
    }

    pub fn note_take_back(&mut self, kept: usize) {
        self.seen = self.seen.map(|_| kept);
        self.take_backs = self.take_backs.saturating_add(1);
    }
}

impl Session {
    /// Joins a game by link, as the first `letter` to reach this device has it.
    #[must_use]
    pub fn joined_at(self, letter: &Letter) -> Session {
        let post = Post {
            seen: Some(letter.game.moves().len()),
            take_backs: letter.take_backs,
            owes_answer: false,
        };
        Session { post, offer: letter.offer.filter(|_| !letter.game.is_over()), ..self }
    }

    /// Whether the other player is waiting to hear of something that is not a move.
    pub fn has_news(&self, game: &Game) -> bool {
        let is_asking =
            self.offer.is_some_and(|it| Some(it.by) == self.own_side() && !it.is_declined);
        !game.is_over() && (is_asking || self.post.owes_answer)
    }

    /// What to send to the other player.
    pub fn letter(&self, game: &Game) -> Letter {
        Letter { game: game.clone(), offer: self.offer, take_backs: self.post.take_backs }
    }
}

impl Step<'_> {
    pub fn note_sent(&mut self) {
        let seen = Some(self.game().moves().len());
        self.changed |= std::mem::replace(&mut self.session.post.seen, seen) != seen;
        self.changed |= std::mem::take(&mut self.session.post.owes_answer);
    }

    pub fn receive(&mut self, Letter { game, offer, take_backs }: Letter) {
        let Some(own) = self.session.own_side() else { return };
        if self.game().is_over() || !game.continues(&self.game().truncated(0)) {
            return;
        }
        let asked = |step: &Self, request| step.session.offer == Some(Offer::new(own, request));
        if take_backs > self.session.post.take_backs {
            let kept = last_turn_of(own, self.game()).filter(|_| asked(self, Request::TakeBack));
            if !kept.is_some_and(|kept| game.continues(&self.game().truncated(kept))) {
                // Kept, so that our next letter is not taken for an old one.
                self.session.post.take_backs = take_backs;
                return self.disagree(game);
            }
            self.answer(own.opponent(), true);
            self.session.post.take_backs = take_backs;
        }
        let is_current = take_backs == self.session.post.take_backs && game.continues(self.game());
        if is_current && game.moves().len() > self.game().moves().len() {
            game.moves()[self.game().moves().len()..].iter().for_each(|&pit| self.play(pit));
            self.note_sent();
        }
        match (game.stopped_by(), offer) {
            // A resignation holds even if it crossed a move.
            (Some(stop @ (Stop::Resignation(_) | Stop::Time(_))), _) => self.stop(stop),
            // One player cannot agree alone: unless we asked too, it is only an offer.
            (Some(Stop::Agreement), _) if is_current || self.game().continues(&game) => {
                self.ask(own.opponent(), Request::Count);
            }
            (None, Some(offer)) if is_current && offer.by != own && !offer.is_declined => {
                self.ask(offer.by, offer.request);
            }
            (None, Some(offer)) if is_current && offer.is_declined && offer.by == own => {
                if asked(self, offer.request) {
                    self.answer(own.opponent(), false);
                }
            }
            _ if is_current || take_backs < self.session.post.take_backs => {}
            _ if self.game().continues(&game) => {}
            _ => self.disagree(game),
        }
    }

    fn disagree(&mut self, game: Game) {
        self.tree.merge(&GameTree::new(game.clone()));
        self.effects.push(Effect::Disagrees(game));
        self.changed = true;
    }

    pub fn adopt(&mut self, game: Game) {
        if game.continues(&self.game().truncated(0)) {
            self.tree.set_game(game);
            self.session.offer = None;
            self.note_sent();
            self.effects.push(Effect::Rewound);
            self.changed = true;
        }
    }
}
