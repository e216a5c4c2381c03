//! A game by link within a sitting. Its moves and offers follow from its two logs.

use oware_library::Entry;
use oware_online::{ByLink, Disagreement, Logs};

use crate::Message;
use crate::step::Step;

/// `None` unless `entry` is a game by link. Where it has no logs that lead to its moves, as in
/// format 2 or after an edit on the analysis board, they are made from the game.
pub fn of(entry: &Entry) -> Option<ByLink> {
    let (session, game) = (&entry.session, entry.game());
    let own = session.own_side().filter(|_| session.is_remote() && !entry.is_online())?;
    let stored = entry.by_link.clone().filter(|link| link.replay(game).tree.game() == game);
    Some(stored.unwrap_or_else(|| ByLink::new(own, Logs::of(game, session.offer()))))
}

impl Step<'_> {
    /// Changes the logs, and makes the game what they then say.
    pub fn change_logs(&mut self, change: &mut dyn FnMut(&mut ByLink, &Entry)) {
        let Some(before) = of(self.entry) else { return };
        let mut link = before.clone();
        change(&mut link, self.entry);
        if link.logs() != before.logs() {
            let replay = link.replay(self.game());
            if replay.tree.game() != self.game() {
                self.entry.tree.replace_game(replay.tree.game().clone());
                self.entry.facts.played = self.now.wall;
            }
            self.entry.session = replay.session;
            self.sitting.remark = None;
            self.tell_changes();
        }
        self.must_save |= link != before;
        self.entry.by_link = Some(link);
    }

    pub fn receive(&mut self, logs: Logs) {
        // The friend's move is part of the game whether or not it is answered now.
        self.must_save = true;
        let Some(own) = self.entry.session.own_side().filter(|_| !self.game().is_over()) else {
            return;
        };
        let mut heard = Ok(());
        self.change_logs(&mut |link, _| heard = link.receive(&logs));
        if heard == Err(Disagreement) {
            let theirs = logs.replay(self.game(), own).tree.game().clone();
            self.entry.tree.add_line(theirs.moves());
            self.sitting.remark = Some(Message::Disagreement(logs));
        }
    }

    /// Gives up the player's own line, which stays as a variation, for the one in the friend's link.
    pub fn adopt(&mut self, logs: Logs) {
        let (Some(own), ours) = (self.entry.session.own_side(), self.game().clone()) else {
            return;
        };
        self.change_logs(&mut |link, _| *link = ByLink::new(own, logs.clone()));
        self.entry.tree.add_line(ours.moves());
    }
}
