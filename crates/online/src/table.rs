//! One online game, as one device knows it.

use oware_rules::Side;
use oware_session::{Moment, Seat};
use serde::{Deserialize, Serialize};

use crate::log::Action;
use crate::message::{Message, VERSION};
use crate::turn::Turn;
use crate::{Deed, Invitation, Key, KeyPair, Log, MAX_MESSAGE_BYTES, Replay, Trouble, tidy_name};

/// Room is kept in a message for its other fields, and for a last resignation.
const SPARE_BYTES: usize = 1000;

/// What is known of one seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub name: String,
    pub log: Log,
    /// Their latest message as it travels, so that it can be sent again, and its time in seconds.
    pub envelope: String,
    pub time: u64,
    /// Their log according to their opponent, who may be lying.
    pub hearsay: Log,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub(crate) invitation: Invitation,
    /// Who has the other seat or, until `is_confirmed`, has asked for it.
    pub(crate) guest: Option<Key>,
    pub(crate) is_confirmed: bool,
    /// `None` for somebody who watches.
    pub(crate) keys: Option<KeyPair>,
    /// For the rematch that the player has offered.
    pub(crate) next_keys: Option<KeyPair>,
    /// `[south, north]`.
    pub(crate) players: [Player; 2],
    /// Half points of host and guest in the games before this one.
    pub(crate) score: [u16; 2],
    pub(crate) turn: Turn,
    /// The player's envelope no longer says all that they have to say.
    pub(crate) has_news: bool,
    pub(crate) trouble: Option<Trouble>,
}

impl Table {
    /// As a visitor finds it.
    pub fn new(invitation: Invitation) -> Table {
        Table {
            invitation,
            guest: None,
            is_confirmed: false,
            keys: None,
            next_keys: None,
            players: Default::default(),
            score: [0; 2],
            turn: Turn::default(),
            has_news: false,
            trouble: None,
        }
    }

    /// Takes the host's seat with the host's keys. With others, asks for the guest's if it is free.
    pub fn sit(&mut self, keys: KeyPair, name: &str, now: Moment) {
        if keys.public != self.invitation.host && self.has_free_seat() {
            self.guest = Some(keys.public.clone());
            self.restart_turn(now);
        }
        if let Some(side) = self.side_of(&keys.public).filter(|_| self.keys.is_none()) {
            self.players[side.index()].name = tidy_name(name);
            (self.keys, self.has_news) = (Some(keys), true);
        }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn has_free_seat(&self) -> bool {
        self.guest.is_none() && self.keys.is_none()
    }

    /// The keys of host and guest, once the host has given the seat.
    pub fn seated(&self) -> Option<[&Key; 2]> {
        Some([&self.invitation.host, self.guest.as_ref().filter(|_| self.is_confirmed)?])
    }

    pub fn keys(&self) -> Option<&KeyPair> {
        self.keys.as_ref()
    }

    pub fn own_side(&self) -> Option<Side> {
        self.side_of(&self.keys.as_ref()?.public)
    }

    pub fn is_host(&self) -> bool {
        self.own_side() == Some(self.invitation.terms.host_side)
    }

    pub(crate) fn side_of(&self, key: &Key) -> Option<Side> {
        let host_side = self.invitation.terms.host_side;
        let as_guest = (self.guest.as_ref() == Some(key)).then(|| host_side.opponent());
        (*key == self.invitation.host).then_some(host_side).or(as_guest)
    }

    pub fn name(&self, side: Side) -> &str {
        &self.players[side.index()].name
    }

    /// The latest message of `side`, as it travels, and its time. Empty if there has been none.
    pub fn envelope(&self, side: Side) -> (&str, u64) {
        (&self.players[side.index()].envelope, self.players[side.index()].time)
    }

    /// The game as it stands. Its clock is as at the last move: [`Table::replay_live`] runs it on.
    pub fn replay(&self) -> Replay {
        let own = self.own_side();
        let seats =
            Side::BOTH.map(|side| if own == Some(side) { Seat::Here } else { Seat::Elsewhere });
        // A player believes only what is signed. Somebody who watches has nothing to lose.
        let logs = self.players.each_ref().map(|player| {
            let uses_hearsay = own.is_none() && player.hearsay.continues(&player.log);
            if uses_hearsay { &player.hearsay } else { &player.log }
        });
        Replay::new(self.invitation.terms.game(), self.invitation.terms.clock, seats, logs)
    }

    /// Adds a deed to the player's log. Returns false if it is not allowed now.
    pub fn act(&mut self, deed: Deed, now: Moment) -> bool {
        let (Some(side), mut replay) = (self.own_side(), self.replay()) else { return false };
        let ends_game = matches!(deed, Deed::Resign | Deed::OutOfTime | Deed::Claim);
        let written: usize = self.players.iter().map(|player| player.log.to_string().len()).sum();
        let is_early = matches!(deed, Deed::Rematch(_)) && !replay.tree.game().is_over();
        if is_early || !ends_game && (self.is_behind() || written + SPARE_BYTES > MAX_MESSAGE_BYTES)
        {
            return false;
        }
        let is_timed = matches!(deed, Deed::Move(_)) && self.time_left(now).is_some();
        let action = Action {
            seen: replay.done[side.opponent().index()] as u16,
            ply: replay.tree.game().moves().len() as u16,
            tenths: if is_timed { self.turn.spent(now) / 100 } else { 0 },
            deed,
        };
        let counts = replay.apply(side, &action);
        if counts {
            self.players[side.index()].log.0.push(action);
            self.has_news = true;
            self.note_turn(now);
        }
        counts
    }

    /// What the player has to say, if their envelope does not say it yet. See [`Table::note_sealed`].
    pub fn unsent(&self) -> Option<String> {
        let side = self.own_side().filter(|_| self.has_news)?;
        let (own, other) = (&self.players[side.index()], &self.players[side.opponent().index()]);
        let message = Message {
            v: VERSION,
            terms: self.invitation.terms,
            guest: self.guest.clone().filter(|_| self.is_host()),
            score: if self.is_host() { self.score } else { [0; 2] },
            name: own.name.clone(),
            own: own.log.clone(),
            other: other.log.clone(),
        };
        serde_json::to_string(&message).ok()
    }

    /// [`Table::unsent`] has been signed and encrypted as `envelope`, dated `time` in seconds.
    pub fn note_sealed(&mut self, envelope: String, time: u64) {
        if let Some(side) = self.own_side() {
            let own = &mut self.players[side.index()];
            (own.envelope, own.time, self.has_news) = (envelope, time, false);
        }
    }

    /// Asks for the same message to be sealed again, because relays are about to forget it.
    pub fn renew(&mut self) {
        self.has_news = true;
    }

    /// Half points `[south, north]` over this game, once it is over, and those before it.
    pub fn match_score(&self) -> [u16; 2] {
        let outcome = self.replay().tree.game().outcome();
        Side::BOTH.map(|side| {
            let earned =
                outcome.map_or(0, |it| it.winner.map_or(1, |winner| 2 * u16::from(winner == side)));
            self.score[usize::from(side != self.invitation.terms.host_side)].saturating_add(earned)
        })
    }

    /// Offers another game, or accepts the offer of one. `keys` are fresh ones for it.
    pub fn ask_for_rematch(&mut self, keys: KeyPair, now: Moment) {
        if self.act(Deed::Rematch(keys.public.clone()), now) {
            self.next_keys = Some(keys);
        }
    }

    /// The next game, with the sides swapped, once both players want it.
    pub fn rematch(&self) -> Option<Table> {
        let (Invitation { secret, relays, mut terms, .. }, replay) =
            (self.invitation.clone(), self.replay());
        let seats = [terms.host_side, terms.host_side.opponent()];
        let [host, guest] = seats.map(|side| replay.rematch[side.index()].clone());
        let host = host.filter(|_| replay.tree.game().is_over())?;
        terms.host_side = terms.host_side.opponent();
        let mut next = Table::new(Invitation { host, secret, relays, terms });
        (next.guest, next.is_confirmed) = (Some(guest?), true);
        next.score = seats.map(|side| self.match_score()[side.index()]);
        for side in Side::BOTH {
            next.players[side.opponent().index()].name = self.name(side).to_owned();
        }
        if let Some((keys, side)) = self.next_keys.clone().zip(self.own_side()) {
            next.sit(keys, self.name(side), Moment::default());
        }
        Some(next)
    }
}
