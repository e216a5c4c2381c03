//! Random deeds on several devices for each seat, over a network that loses, delays, doubles and reorders.

use std::collections::BTreeSet;

use fastrand::Rng;
use oware_rules::{EndingRule, Position, Tradition};

use super::*;

/// `OWARE_SEEDS=100..2000 cargo test -p oware-online` tries others.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    let Ok(range) = std::env::var("OWARE_SEEDS") else { return 0..usual };
    let (start, end) = range.split_once("..").unwrap();
    start.parse().unwrap()..end.parse().unwrap()
}

pub fn do_anything(device: &mut Device, random: &mut Rng) {
    if device.table.time_left(device.now) == Some(0) {
        device.act(Deed::OutOfTime);
    }
    let deed = match random.u32(..400) {
        0..=1 => device.table.way_out().unwrap_or(Deed::Withdraw),
        2..=20 => Deed::Ask(Request::TakeBack),
        21..=24 => Deed::Ask(Request::Count),
        25..=90 => Deed::Answer(random.bool()),
        91..=95 => Deed::Say(Phrase::Oops),
        96..=105 => Deed::Claim,
        106..=110 => Deed::Withdraw,
        111..=120 => {
            device.rematch();
            return;
        }
        121..=140 => return device.change(|table, _, now| table.note_shown(now)),
        // The device sleeps, or its date is changed.
        141..=143 => return device.now.wall += random.u64(..200_000),
        _ => Deed::Move(random.choice(device.game().legal_moves()).unwrap_or(Pit::new(South, 0))),
    };
    device.act(deed);
}

/// Usually one of the last few that `device` has sent, sometimes any.
fn any_message(device: &Device, random: &mut Rng) -> Option<Signed> {
    let reach = if random.u8(..10) == 0 { usize::MAX } else { 2 };
    random.choice(device.sent.iter().rev().take(reach)).cloned()
}

/// The network heals: everybody posts to one relay and reads it, until nobody has more to say.
pub fn heal(devices: &mut [Device], seed: u64) {
    let mut relay = Relay::default();
    for round in 0.. {
        assert!(round < 20, "seed {seed} never falls quiet\n{}", story(devices));
        let said: usize = devices.iter().map(|device| device.sent.len()).sum();
        let mut is_new = false;
        for device in devices.iter_mut() {
            relay.0.values().for_each(|message| device.hear(message));
            is_new |= device.sent.last().is_some_and(|message| relay.post(message));
        }
        if !is_new && said == devices.iter().map(|device| device.sent.len()).sum::<usize>() {
            return;
        }
    }
}

/// What each device holds, for a failure.
pub fn story(devices: &[Device]) -> String {
    let line = |device: &Device| {
        let table = serde_json::to_value(&device.table).unwrap();
        let [south, north] = [0, 1].map(|side| &table["players"][side]);
        format!(
            "{:?} {}: {} {} | {} {}\n",
            device.table.own_side(),
            table["is_confirmed"],
            south["time"],
            south["log"],
            north["time"],
            north["log"]
        )
    };
    devices.iter().map(line).collect()
}

fn any_start(random: &mut Rng) -> Game {
    if random.u8(..5) == 0 {
        let start: Position = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-8".parse().unwrap();
        return Game::new(start, EndingRule::Standard);
    }
    let start =
        ["4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "1-2-0-1-2-3-1-1-0-2-1-0-23-11-N"][random.usize(..2)];
    let tradition = random.choice(Tradition::TWOS_AND_THREES).unwrap();
    Game::new(start.parse::<Position>().unwrap().under(tradition), EndingRule::Repetition)
}

/// A host, two who ask for the seat at once, and one who watches. Players take their seats to
/// other devices, and leave some for good. Returns how the game ended, and whether a line was lost.
fn simulate(seed: u64) -> (&'static str, bool) {
    let mut random = Rng::with_seed(seed);
    let invitation = invitation(&any_start(&mut random), TimeControl::new(random.u32(..3), 1));
    let mut devices =
        Vec::from([Some(1), Some(2), Some(3), None].map(|key| Device::new(&invitation, key)));
    let (mut left, mut has_forked) = (Vec::new(), false);
    for _ in 0..250 {
        devices.iter_mut().for_each(|device| device.wait(random.u64(..900)));
        let (index, from) =
            (random.usize(..devices.len()), random.usize(..devices.len() + left.len()));
        let source = devices.iter().chain(&left).nth(from).unwrap().clone();
        let message = any_message(&source, &mut random);
        let has_twin =
            devices.iter().filter(|it| it.table.key() == devices[index].table.key()).count() > 1;
        let (count, device) = (devices.len(), &mut devices[index]);
        message
            .iter()
            .for_each(|message| device.hear(&Signed { age: random.u64(..14), ..message.clone() }));
        has_forked |= matches!(device.table.trouble(), Some(Trouble::Contradiction(_)));
        let is_seated = device.table.seated().is_some() && device.table.key().is_some();
        match random.u8(..60) {
            0..=1 => {
                device.table =
                    serde_json::from_str(&serde_json::to_string(&device.table).unwrap()).unwrap();
            }
            2..=3 if is_seated && count < 7 => {
                let twin = Device { sent: Vec::new(), ..device.clone() };
                devices.push(twin);
            }
            4..=6 if is_seated && source.table.key() == device.table.key() => {
                device.change(|table, _, now| {
                    table.merge(&source.table);
                    table.pick_up(now);
                });
            }
            7 if is_seated && has_twin => left.push(devices.remove(index)),
            _ => do_anything(device, &mut random),
        }
    }
    // Time passes, and relays get back what they have lost.
    for device in &mut devices {
        device.change(|table, _, _| table.renew(random.u64(1000..1003)));
    }
    heal(&mut devices, seed);

    let host = devices.iter().find(|device| device.table.is_host()).unwrap();
    let (expected, is_seated) = (host.table.replay(), host.table.seated().is_some());
    let keys: BTreeSet<_> = devices.iter().filter_map(|device| device.table.key()).collect();
    assert!(!is_seated || keys.len() == 2, "seed {seed}");
    for device in devices.iter().filter(|_| is_seated) {
        let replay = device.table.replay();
        assert!(
            (&replay.tree, &replay.phrases) == (&expected.tree, &expected.phrases),
            "seed {seed}\n{}",
            story(&devices)
        );
        assert_eq!(
            (replay.called_off, &replay.rematch),
            (expected.called_off, &expected.rematch),
            "seed {seed}\n{}",
            story(&devices)
        );
        assert_eq!(replay.session.offer(), expected.session.offer(), "seed {seed}");
    }
    assert!(is_seated || devices.iter().all(|device| device.table.has_ended()), "seed {seed}");
    let ending = expected.tree.game().ending().map(oware_rules::Ending::name);
    (ending.or(expected.called_off.map(|_| "called off")).unwrap_or("none"), has_forked)
}

#[test]
fn every_device_ends_on_the_same_game_and_result() {
    let runs: Vec<_> = seeds(150).map(simulate).collect();
    for ending in ["agreement", "majority", "resignation", "time", "called off"] {
        assert!(runs.iter().any(|run| run.0 == ending), "no game ended by {ending}");
    }
    assert!(runs.iter().filter(|run| run.1).count() * 4 > runs.len(), "too few games forked");
}
