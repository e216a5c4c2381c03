//! From one game of a match to the next.

use oware_rules::{AfterRound, Round, Side};
use oware_session::Moment;

use crate::{Deed, Invitation, Key, Keyring, Table};

impl Table {
    /// Half points `[south, north]` over this game, once it is over, and those before it.
    pub fn match_score(&self) -> [u16; 2] {
        let (replay, round) = (self.replay(), self.invitation.terms.round());
        // A match of Nam-Nam counts as one game.
        let winner = match round.and_then(|round| round.after(replay.tree.game())) {
            Some(AfterRound::Next { .. }) => None,
            Some(AfterRound::Over { winner, .. }) => Some(winner),
            None => replay.tree.game().outcome().map(|outcome| outcome.winner),
        };
        Side::BOTH.map(|side| {
            let earned =
                winner.map_or(0, |it| it.map_or(1, |winner| 2 * u16::from(winner == side)));
            self.score[usize::from(side != self.invitation.terms.host_side)].saturating_add(earned)
        })
    }

    /// Offers another game, or accepts the offer of one. Its key follows from one that the player's
    /// other devices have, so they keep the seat. [`Deed::Withdraw`] takes an offer back.
    pub fn ask_for_rematch(&mut self, keyring: &dyn Keyring, now: Moment) -> bool {
        let mut roots = self.friend.iter().chain(self.key());
        let key = roots.find_map(|root| keyring.create_from(root, &self.invitation.host));
        key.is_some_and(|key| self.act(Deed::Rematch(key), now))
    }

    /// The next game or round, once both players want it.
    pub fn rematch(&self) -> Option<Table> {
        let (Invitation { host: salt, secret, relays, terms }, replay) =
            (self.invitation.clone(), self.replay());
        let seats = [terms.host_side, terms.host_side.opponent()];
        let [host, guest] = seats.map(|side| replay.rematch[side.index()].clone());
        let terms = terms.after(replay.tree.game());
        let goes_on = terms.round().is_some_and(|round| round.number > 1);
        let next_side = |side: Side| if goes_on { side } else { side.opponent() };
        let mut next = Table::new(Invitation { host: host?, secret, relays, terms });
        (next.guest, next.is_confirmed) = (Some(guest?), true);
        next.first_round = self.round().filter(|_| goes_on).map(|(_, first)| first.to_owned());
        next.score = seats.map(|side| self.match_score()[side.index()]);
        for side in Side::BOTH {
            next.players[next_side(side).index()].name = self.name(side).to_owned();
        }
        if let Some(side) = self.own_side() {
            next.sit(replay.rematch[side.index()].clone()?, self.name(side), Moment::default());
            (next.friend, next.parent) = (self.friend.clone(), self.key().cloned());
            next.salt = Some(salt);
        }
        Some(next)
    }

    /// In Nam-Nam, the game's place in its match, and the id of the first round.
    pub fn round(&self) -> Option<(Round, &str)> {
        Some((
            self.invitation.terms.round()?,
            self.first_round.as_deref().unwrap_or(self.invitation.id()),
        ))
    }

    /// Whether the next game would be another round of this match.
    pub fn has_next_round(&self) -> bool {
        self.invitation
            .terms
            .after(self.replay().tree.game())
            .round()
            .is_some_and(|it| it.number > 1)
    }

    /// The id of the game of which this is the rematch.
    pub fn previous(&self) -> Option<&str> {
        self.parent.as_ref().and(self.salt.as_ref()).map(Key::id)
    }
}
