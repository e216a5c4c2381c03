//! Random deeds over a network that loses, delays, doubles and reorders.

use std::collections::BTreeSet;

use fastrand::Rng;
use oware_rules::{EndingRule, Position, Tradition};

use super::*;

fn any_deed(game: &Game, random: &mut Rng) -> Deed {
    match random.u32(..400) {
        0 => Deed::Resign,
        1 => Deed::Claim,
        2..=20 => Deed::Ask(Request::TakeBack),
        21..=24 => Deed::Ask(Request::Count),
        25..=90 => Deed::Answer(random.bool()),
        91..=95 => Deed::Say(Phrase::Oops),
        _ => Deed::Move(random.choice(game.legal_moves()).unwrap_or(Pit::new(South, 0))),
    }
}

/// A host, two who ask for the seat at once, and one who watches. Returns how the game ended.
fn simulate(seed: u64) -> Option<&'static str> {
    let mut random = Rng::with_seed(seed);
    let start =
        ["4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "1-2-0-1-2-3-1-1-0-2-1-0-23-11-N"][random.usize(..2)];
    let start = start.parse::<Position>().unwrap().under(random.choice(Tradition::ALL).unwrap());
    let invitation =
        invitation(&Game::new(start, EndingRule::Repetition), TimeControl::new(random.u32(..3), 1));
    let mut devices = [Some(1), Some(2), Some(3), None].map(|key| Device::new(&invitation, key));
    for _ in 0..250 {
        let (index, from) = (random.usize(..4), random.usize(..3));
        devices.iter_mut().for_each(|device| device.wait(random.u64(..900)));
        // Usually one of the last few, sometimes any.
        let sent = &devices[from].sent;
        let back = if random.u8(..10) == 0 {
            random.usize(..sent.len())
        } else {
            random.usize(..sent.len().min(2))
        };
        let message = sent[sent.len() - 1 - back].clone();
        let device = &mut devices[index];
        device.hear(&message);
        if random.u8(..30) == 0 {
            device.table =
                serde_json::from_str(&serde_json::to_string(&device.table).unwrap()).unwrap();
        }
        let deed = match device.table.time_left(device.now) {
            Some(0) => Deed::OutOfTime,
            _ => any_deed(&device.game(), &mut random),
        };
        device.act(deed);
    }
    // The network heals: each hears the latest of each.
    for (to, from) in (0..2).flat_map(|_| (0..4).flat_map(|to| (0..3).map(move |from| (to, from))))
    {
        let message = devices[from].latest();
        devices[to].hear(&message);
    }
    let seated: Vec<Side> = devices.iter().filter_map(|device| device.table.own_side()).collect();
    assert_eq!(seated, [South, North], "seed {seed}");
    let host = devices[0].table.replay();
    for device in &devices {
        let replay = device.table.replay();
        assert_eq!((&replay.tree, &replay.phrases), (&host.tree, &host.phrases), "seed {seed}");
        assert_eq!(replay.session.offer(), host.session.offer(), "seed {seed}");
        assert!(matches!(device.table.trouble(), None | Some(Trouble::SeatTaken)), "seed {seed}");
        assert!(!device.table.is_behind(), "seed {seed}");
    }
    host.tree.game().ending().map(oware_rules::Ending::name)
}

#[test]
fn everybody_ends_on_the_same_game_and_result() {
    let endings: BTreeSet<_> = (0..120).filter_map(simulate).collect();
    for ending in ["agreement", "majority", "resignation", "time"] {
        assert!(endings.contains(ending), "no game ended by {ending}: {endings:?}");
    }
}
