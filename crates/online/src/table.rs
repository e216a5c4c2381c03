//! One online game, as one device knows it.

use oware_rules::Side;
use oware_session::{Moment, Seat};
use serde::{Deserialize, Serialize};

use crate::keys::OwnKey;
use crate::log::Action;
use crate::message::{Message, VERSION};
use crate::turn::Turn;
use crate::{Deed, Invitation, Key, Keyring, Log, MAX_MESSAGE_BYTES, Replay, Trouble};

/// Room is kept in a message for its other fields, and for a last resignation.
const SPARE_BYTES: usize = 1000;

/// What is known of one seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub name: String,
    pub log: Log,
    /// Their own mark on that log. Sent back, it proves the log to their other devices.
    #[serde(default)]
    pub mark: String,
    /// Their latest message as it travels, so that it can be sent again, and its time in seconds.
    pub envelope: String,
    pub time: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub(crate) invitation: Invitation,
    /// Who has the other seat or, until `is_confirmed`, has asked for it.
    pub(crate) guest: Option<Key>,
    pub(crate) is_confirmed: bool,
    /// `None` for somebody who watches.
    pub(crate) keys: Option<OwnKey>,
    /// Format 2 kept the key of an offered rematch here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) next_keys: Option<OwnKey>,
    /// The player's key in the friendship that the game belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) friend: Option<Key>,
    /// The player's key in the game before this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) parent: Option<Key>,
    /// With `friend` or `parent`, what the player's key follows from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) salt: Option<Key>,
    /// In a later round of Nam-Nam, the id of the match's first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) first_round: Option<String>,
    /// For a game from the lobby: when to stop waiting for the other player, by the device's date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deadline: Option<u64>,
    /// `[south, north]`.
    pub(crate) players: [Player; 2],
    /// Half points of host and guest in the games before this one.
    pub(crate) score: [u16; 2],
    pub(crate) turn: Turn,
    /// The last two moves made on this device: the place of each in the player's log, and its date.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) stamps: Vec<(usize, u64)>,
    /// An ending has been undone, by a dispute or a fork.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) was_reopened: bool,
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
            friend: None,
            parent: None,
            salt: None,
            first_round: None,
            deadline: None,
            players: Default::default(),
            score: [0; 2],
            turn: Turn::default(),
            stamps: Vec::new(),
            was_reopened: false,
            has_news: false,
            trouble: None,
        }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn name(&self, side: Side) -> &str {
        &self.players[side.index()].name
    }

    /// The latest message of `side`, as it travels, and its time. Empty if there has been none.
    pub fn envelope(&self, side: Side) -> (&str, u64) {
        (&self.players[side.index()].envelope, self.players[side.index()].time)
    }

    pub(crate) fn logs(&self) -> [&Log; 2] {
        self.players.each_ref().map(|player| &player.log)
    }

    /// The game as it stands. Its clock is as at the last move: [`Table::replay_live`] runs it on.
    pub fn replay(&self) -> Replay {
        let own = self.own_side();
        let seats =
            Side::BOTH.map(|side| if own == Some(side) { Seat::Here } else { Seat::Elsewhere });
        Replay::new(self.invitation.terms.game(), self.invitation.terms.clock, seats, self.logs())
    }

    /// Whether the game is over, or was called off.
    pub fn has_ended(&self) -> bool {
        self.replay().has_ended()
    }

    /// What leaving takes: calling the game off while that is allowed, and otherwise resigning.
    pub fn way_out(&self) -> Option<Deed> {
        let (side, replay) = (self.own_side()?, self.replay());
        let deed = if replay.can_call_off(side) { Deed::CallOff } else { Deed::Resign };
        (!replay.has_ended()).then_some(deed)
    }

    /// Adds a deed to the player's log. Returns false if it is not allowed now.
    pub fn act(&mut self, deed: Deed, now: Moment) -> bool {
        self.keep_time(now);
        let Some(side) = self.own_side() else { return false };
        let ends_game =
            matches!(deed, Deed::Resign | Deed::OutOfTime | Deed::Claim | Deed::CallOff);
        let written: usize = self.players.iter().map(|player| player.log.to_string().len()).sum();
        let is_untimely = match deed {
            Deed::Claim => self.until_claim(now) != Some(0),
            Deed::Resign => self.guest.is_none(),
            Deed::OutOfTime => self.time_left(now) != Some(0),
            _ => false,
        };
        if is_untimely || !ends_game && written + SPARE_BYTES > MAX_MESSAGE_BYTES {
            return false;
        }
        let is_move = matches!(deed, Deed::Move(_));
        let before = self.clone();
        if is_move {
            self.announce_presence(now);
        }
        if !self.log(side, deed, now) {
            *self = before;
            return false;
        }
        if is_move {
            self.stamp(side, now);
            self.trouble.take_if(|it| matches!(it, Trouble::Contradiction(_)));
        }
        self.note_turn(now);
        true
    }

    pub(crate) fn log(&mut self, side: Side, deed: Deed, now: Moment) -> bool {
        let mut replay = self.replay();
        let is_timed = matches!(deed, Deed::Move(_) | Deed::Here) && self.time_left(now).is_some();
        let action = Action {
            seen: replay.done[side.opponent().index()] as u16,
            ply: replay.tree.game().moves().len() as u16,
            tenths: if is_timed { self.turn.spent(now) / 100 } else { 0 },
            deed,
        };
        // Another device has acted on something of the opponent's that has not come here yet.
        let is_behind = replay.done[side.index()] < self.players[side.index()].log.0.len();
        let counts = !is_behind && replay.apply(side, &action);
        if counts {
            self.players[side.index()].log.0.push(action);
            self.has_news = true;
        }
        counts
    }

    /// The player's mark on their log, and on as much of the opponent's as it rests on.
    pub(crate) fn mark(&self, own: &Log, other: &Log, keyring: &dyn Keyring) -> Option<String> {
        let seen = own.0.last().map_or(0, |last| usize::from(last.seen)).min(other.0.len());
        keyring
            .mark(&keyring.find(self.key()?)?, &format!("{own}|{}", Log(other.0[..seen].to_vec())))
    }

    /// What the player has to say, if their envelope does not say it yet. See [`Table::note_sealed`].
    pub fn unsent(&self, keyring: &dyn Keyring) -> Option<String> {
        let side = self.own_side().filter(|_| self.has_news)?;
        let (own, other) = (&self.players[side.index()], &self.players[side.opponent().index()]);
        let message = Message {
            v: VERSION,
            terms: self.invitation.terms,
            guest: self.guest.clone().filter(|_| self.is_host()),
            score: if self.is_host() { self.score } else { [0; 2] },
            name: own.name.clone(),
            own: own.log.clone(),
            mark: self.mark(&own.log, &other.log, keyring)?,
            other: other.log.clone(),
            echo: other.mark.clone(),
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

    /// Asks for the same message to be sealed again, and dated no earlier than `time`.
    pub fn renew(&mut self, time: u64) {
        self.note_sealed(String::new(), time);
        self.has_news = self.keys.is_some();
    }
}
