//! The people who share a device.

use oware_session::Seat;
use serde::{Deserialize, Serialize};

use crate::{Entry, FIRST_PLAYER, Origin};

/// In characters.
const LONGEST_NAME: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// On this device, where it names their games and keys. The first is [`FIRST_PLAYER`].
    pub id: u32,
    /// A random number that is theirs on every device.
    mark: u32,
    pub name: String,
    pub face: u8,
    /// They are not offered, but all that is theirs is kept.
    #[serde(default)]
    pub is_removed: bool,
    /// Of two copies, the one with more is believed.
    edits: u32,
}

/// Empty for somebody alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players(Vec<Player>);

fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect()
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    tidy(one).to_lowercase() == tidy(other).to_lowercase()
}

impl Players {
    pub fn all(&self) -> &[Player] {
        &self.0
    }

    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.0.iter().filter(|player| !player.is_removed)
    }

    pub fn get(&self, id: u32) -> Option<&Player> {
        self.0.iter().find(|player| player.id == id)
    }

    /// The first to be added is whoever has been using the device. `mark` is a random number, not 0.
    pub fn add(&mut self, name: &str, face: u8, mark: u32) {
        let id = if self.0.is_empty() { FIRST_PLAYER } else { mark };
        self.0.push(Player { id, mark, name: tidy(name), face, is_removed: false, edits: 0 });
    }

    pub fn edit(&mut self, id: u32, edit: impl FnOnce(&mut Player)) {
        if let Some(player) = self.0.iter_mut().find(|player| player.id == id) {
            edit(player);
            (player.name, player.edits) = (tidy(&player.name), player.edits.saturating_add(1));
        }
    }

    /// Puts a game that two people are playing here in the list of each player that it names.
    pub fn share(&self, entry: &mut Entry) {
        let is_here =
            entry.facts.origin == Origin::Played && entry.session.seats() == [Seat::Here; 2];
        for player in self.present().filter(|_| is_here && !entry.tree.game().is_over()) {
            if entry.facts.players.iter().any(|name| is_same_name(name, &player.name)) {
                entry.facts.set_owner(player.id, true);
            }
        }
    }

    pub fn forget(&mut self, id: u32) {
        self.0.retain(|player| player.id != id);
    }

    /// Adds a backup's players, knowing each by their mark or else their name. Returns the id that
    /// each has there, with the one that they have here.
    pub fn take_in(&mut self, other: Players) -> Vec<(u32, u32)> {
        let was_alone = self.0.is_empty();
        let mut take_in = |player: Player| {
            let known = self.0.iter().find(|it| it.mark == player.mark);
            let known = known.or(self.0.iter().find(|it| is_same_name(&it.name, &player.name)));
            let id = known.map_or(if was_alone { player.id } else { player.mark }, |it| it.id);
            let there = player.id;
            match self.0.iter_mut().find(|it| it.id == id) {
                Some(held) if held.mark == player.mark && held.edits < player.edits => {
                    *held = Player { id, ..player };
                }
                Some(_) => {}
                None => self.0.push(Player { id, ..player }),
            }
            (there, id)
        };
        other.0.into_iter().map(&mut take_in).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(names: &[(&str, u32)]) -> Players {
        let mut players = Players::default();
        names.iter().for_each(|&(name, mark)| players.add(name, 0, mark));
        players
    }

    #[test]
    fn two_families_first_players_stay_two_people() {
        let (mut here, there) = (of(&[("Ama", 1), ("Kofi", 2)]), of(&[("Esi", 3), (" kofi ", 4)]));
        for _ in 0..2 {
            assert_eq!(here.take_in(there.clone()), [(0, 3), (4, 2)]);
        }
        assert_eq!(
            Vec::from_iter(here.present().map(|it| it.name.as_str())),
            ["Ama", "Kofi", "Esi"]
        );
    }

    #[test]
    fn a_game_played_here_is_shared_with_those_it_names() {
        let players = of(&[("Ama", 1), ("Kofi", 2), ("Esi", 3)]);
        for (origin, owners) in [(Origin::Played, vec![0, 2]), (Origin::Imported, vec![])] {
            let mut entry = Entry::new("a".into(), origin, Default::default(), 0);
            entry.facts.players = ["Ama".into(), "kofi".into()];
            players.share(&mut entry);
            assert_eq!(entry.facts.owners, owners);
        }
    }

    #[test]
    fn a_new_device_takes_them_all_and_an_old_backup_undoes_no_change() {
        let (mut here, backup) = (Players::default(), of(&[("Ama", 1), ("Kofi", 2)]));
        assert_eq!(here.take_in(backup.clone()), [(0, 0), (2, 2)]);
        here.edit(0, |it| it.name = "Ama  B".into());
        here.edit(2, |it| it.is_removed = true);
        here.take_in(backup);
        assert_eq!(Vec::from_iter(here.present().map(|it| it.name.as_str())), ["Ama B"]);
    }
}
