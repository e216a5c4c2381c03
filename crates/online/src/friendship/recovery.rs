//! A friendship's way to another device: the player's own, or that of a friend who has lost theirs.

use super::games::{Record, Stage};
use super::{Friendship, Parting};
use crate::Keyring;
use crate::keys::OwnKey;

impl Friendship {
    /// Ends it in favour of its successor, which is returned with the friend's copy, for their new device.
    pub fn let_back_in(&mut self, keyring: &dyn Keyring) -> Option<[Friendship; 2]> {
        let key = OwnKey::to_give(keyring).filter(|_| self.is_mutual && self.parting.is_none())?;
        self.part(Parting::Renewed);
        let ours = Friendship { friend: Some(key.public.clone()), ..self.successor(keyring)? };
        let mirror = |(id, record): (&String, &Record)| {
            let stage = match record.stage {
                Stage::Offered | Stage::Dropped => return None,
                Stage::Won => Stage::Lost,
                Stage::Lost => Stage::Won,
                Stage::Playing | Stage::Drawn => record.stage,
            };
            Some((id.clone(), Record { stage, place: None, ..*record }))
        };
        let theirs = Friendship {
            own: key,
            own_name: ours.name.clone(),
            friend: Some(ours.key().clone()),
            name: ours.own_name.clone(),
            games: ours.games.iter().filter_map(mirror).collect(),
            ..ours.clone()
        };
        Some([ours, theirs])
    }

    /// What it goes on as, once [`Parting::Renewed`]. Each of the player's devices works out the same one.
    pub fn successor(&self, keyring: &dyn Keyring) -> Option<Friendship> {
        let private =
            keyring.find(self.key()).filter(|_| self.parting == Some(Parting::Renewed))?;
        let secret = keyring.derive(&private, &self.secret)?;
        let new =
            Friendship::new(self.key().clone(), secret, &self.relays, &self.own_name, keyring)?;
        Some(Friendship {
            name: self.name.clone(),
            is_mutual: true,
            games: self.games.clone(),
            ..new
        })
    }

    /// A copy for another of the player's devices, with its private key.
    pub(crate) fn to_carry(&self, keyring: &dyn Keyring) -> Option<Friendship> {
        let own = OwnKey { private: Some(keyring.find(self.key())?), ..self.own.clone() };
        let is_live = self.parting.is_none() && self.link().is_none();
        is_live.then(|| Friendship { own, envelope: String::new(), ..self.clone() })
    }

    pub(crate) fn unlock(&mut self, keyring: &dyn Keyring) {
        self.own.stow(keyring);
    }
}
