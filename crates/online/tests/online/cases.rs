//! One promise at a time.

use oware_rules::Stop;

use super::*;

const MESSAGE_1: &str = include_str!("../../../../tests/fixtures/online/message-1.json");

/// A 5+3 game in which `F f` have been played, North's taking two seconds.
fn under_way() -> (Device, Device) {
    let invitation = invitation(&Game::default(), TimeControl::new(5, 3));
    let [mut south, mut north] = [1, 2].map(|key| Device::new(&invitation, Some(key)));
    south.play('F');
    exchange(&mut south, &mut north);
    north.wait(2000);
    north.play('f');
    exchange(&mut south, &mut north);
    (south, north)
}

fn altered(message: &Signed, from: &str, to: &str) -> Signed {
    assert!(message.text.contains(from), "{}", message.text);
    Signed { text: message.text.replace(from, to), time: message.time + 1, ..message.clone() }
}

#[test]
fn version_1_is_written_and_read_as_it_always_was() {
    let (mut south, mut north) = under_way();
    south.wait(4200);
    south.play('C');
    south.act(Deed::Say(Phrase::GoodLuck));
    south.act(Deed::Ask(Request::Count));
    assert_eq!(south.latest().text, MESSAGE_1.trim());

    // One message is enough to rebuild the game.
    let mut visitor = Device::new(south.table.invitation(), None);
    for device in [&mut north, &mut visitor] {
        device.hear(&Signed { text: MESSAGE_1.into(), ..south.latest() });
        assert_eq!(device.table.replay().tree, south.table.replay().tree);
    }
}

#[test]
fn only_thinking_is_charged_whatever_the_network_and_the_dates_do() {
    let (mut south, mut north) = under_way();
    south.wait(10_000);
    south.now.wall += 3_600_000;
    south.play('C');
    [&mut south, &mut north].into_iter().for_each(|device| device.wait(60_000));
    north.hear(&south.latest());
    north.wait(5000);
    north.play('b');
    south.hear(&north.latest());
    let tree = south.table.replay().tree;
    let left: Vec<_> =
        tree.main_line()[1..].iter().filter_map(|&node| tree.notes(node).clock_ms).collect();
    assert_eq!(left, [300_000, 301_000, 293_000, 299_000]);
}

#[test]
fn a_reload_is_charged_but_a_wrong_date_cannot_lose_the_game() {
    for (gone, left) in [(2000, 288_000), (3_600_000, 145_000)] {
        let (mut south, _) = under_way();
        south.wait(10_000);
        south.table.put_down(south.now);
        let now = Moment { steady: 5, wall: south.now.wall + gone };
        south.table.pick_up(now);
        assert_eq!(south.table.time_left(now), Some(left));
    }
}

#[test]
fn a_game_can_be_claimed_only_on_the_opponents_time() {
    let (mut south, mut north) = under_way();
    assert_eq!((south.table.silence_before_claim(), south.act(Deed::Claim)), (None, false));
    assert_eq!(north.table.silence_before_claim(), Some(300_000 + CLAIM_GRACE_MS));
    north.act(Deed::Claim);
    south.play('C');
    exchange(&mut south, &mut north);
    assert_eq!(
        [south.game().stopped_by(), north.game().stopped_by()],
        [Some(Stop::Time(South)); 2]
    );
}

#[test]
fn nothing_but_a_legal_move_signed_by_its_seat_is_believed() {
    let (mut south, north) = under_way();
    south.play('C');
    let (honest, before) = (north.latest(), south.game());
    let forgeries = [
        Signed { author: keys(7).public, ..altered(&honest, "f20", "f20 b") },
        altered(&honest, "f20", "f20 f"),
        altered(&honest, "f20", "f20 A"),
        altered(&honest, "f20", "f20 2:9:b"),
        altered(&honest, "f20", "f20 yes"),
        altered(&honest, "f20", "f20 nonsense"),
        altered(&honest, "f20", &format!("f20 b{}", " ".repeat(MAX_MESSAGE_BYTES))),
        altered(&honest, "0:0:F", "0:0:F C resign"),
        altered(&honest, "{", ""),
    ];
    for forgery in forgeries {
        let mut south = south.clone();
        south.hear(&forgery);
        assert_eq!(south.game(), before, "{:.200}", forgery.text);
    }
    south.hear(&altered(&honest, "f20", "f20 b"));
    assert_eq!(letters(south.game().moves()), "FfCb");
}

#[test]
fn a_changed_past_and_a_later_version_are_reported() {
    for (from, to, trouble) in [
        ("f20", "a20", Trouble::Contradiction(North)),
        ("\"v\":1", "\"v\":2", Trouble::NewerVersion),
    ] {
        let (mut south, north) = under_way();
        south.hear(&altered(&north.latest(), from, to));
        assert_eq!(
            (south.table.trouble(), letters(south.game().moves())),
            (Some(trouble), "Ff".into())
        );
    }
}

#[test]
fn an_old_backup_waits_for_its_own_later_moves() {
    let (mut south, mut north) = under_way();
    let mut restored = south.clone();
    south.play('C');
    exchange(&mut south, &mut north);
    north.play('b');
    restored.hear(&north.latest());
    assert!(restored.table.is_behind() && !restored.play('A'));
    let mut merged = restored.clone();
    merged.table.merge(&south.table);
    restored.hear(&south.latest());
    assert!(restored.play('A') && merged.play('A'));
}

#[test]
fn a_rematch_swaps_the_sides_with_fresh_keys_and_keeps_the_score() {
    let (mut south, mut north) = under_way();
    south.act(Deed::Resign);
    for (device, key) in [(&mut south, 11), (&mut north, 12)] {
        assert!(device.table.rematch().is_none());
        device.table.ask_for_rematch(keys(key), device.now);
        device.seal();
    }
    exchange(&mut south, &mut north);
    north.table.ask_for_rematch(keys(12), north.now);
    north.seal();
    exchange(&mut south, &mut north);
    let [first, second] = [&south, &north].map(|device| device.table.rematch().unwrap());
    assert_eq!((first.own_side(), second.own_side()), (Some(North), Some(South)));
    assert_eq!(
        (first.invitation(), &first.invitation().host),
        (second.invitation(), &keys(11).public)
    );
    assert_eq!((first.match_score(), first.name(South)), ([2, 0], "Player 2"));
}

#[test]
fn the_lobby_lists_only_fresh_offers_made_by_their_own_hosts() {
    let offer = PublicOffer {
        invitation: invitation(&Game::default(), None),
        name: "A\nvery \u{202e}long name, far too long".into(),
    };
    let notice = |key, time, offer| Signed {
        author: keys(key).public,
        time,
        text: Lobby::notice(offer),
        envelope: String::new(),
    };
    let mut lobby = Lobby::default();
    for (key, time) in [(2, 1000), (1, 9000), (1, 1000)] {
        lobby.hear(notice(key, time, Some(offer.clone())), 1000);
    }
    assert_eq!(
        lobby.offers(1000).map(|it| it.name.as_str()).collect::<Vec<_>>(),
        ["A very long name, fa"]
    );
    assert_eq!(lobby.offers(1000 + OFFER_SECONDS).count(), 0);
    lobby.hear(notice(1, 1001, None), 1001);
    lobby.hear(notice(1, 1000, Some(offer)), 1001);
    assert_eq!(lobby.offers(1001).count(), 0);
}
