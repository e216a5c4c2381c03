//! One promise at a time.

use super::*;

const MESSAGES: [&str; 2] = [
    include_str!("../../../../tests/fixtures/online/message-1.json"),
    include_str!("../../../../tests/fixtures/online/message-2.json"),
];

fn altered(message: &Signed, from: &str, to: &str) -> Signed {
    assert!(message.text.contains(from), "{}", message.text);
    Signed { text: message.text.replace(from, to), time: message.time + 1, ..message.clone() }
}

#[test]
fn one_message_of_either_version_rebuilds_the_game() {
    let (mut south, _) = under_way();
    south.wait(4200);
    south.play('C');
    south.act(Deed::Say(Phrase::GoodLuck));
    south.act(Deed::Ask(Request::Count));
    // Keys and marks come from a hash that Rust is free to change.
    let plain = |text: &str| {
        let mut fields: BTreeMap<String, serde_json::Value> = serde_json::from_str(text).unwrap();
        ["guest", "mark", "echo"].iter().for_each(|&name| _ = fields.remove(name).unwrap());
        fields
    };
    assert_eq!(plain(&south.latest().text), plain(MESSAGES[1]), "{}", south.latest().text);
    for text in MESSAGES {
        let mut visitor = Device::new(south.table.invitation(), None);
        visitor.hear(&Signed { text: text.into(), ..south.latest() });
        assert_eq!(visitor.table.replay().tree, south.table.replay().tree);
    }
}

#[test]
fn nothing_but_a_legal_move_signed_by_its_seat_is_believed() {
    let (mut south, north) = under_way();
    south.play('C');
    let (honest, before) = (north.latest(), south.game());
    let forgeries = [
        Signed { author: key(7), ..altered(&honest, "f20", "f20 3:3:b") },
        altered(&honest, "f20", "f20 3:3:f"),
        altered(&honest, "f20", "f20 3:3:A"),
        altered(&honest, "f20", "f20 3:9:b"),
        altered(&honest, "f20", "f20 3:3:yes"),
        altered(&honest, "f20", "f20 3:3:off"),
        altered(&honest, "f20", "f20 nonsense"),
        altered(&honest, "f20", &format!("f20 3:3:b{}", " ".repeat(MAX_MESSAGE_BYTES))),
        altered(&honest, "0:0:F", "0:0:F 2:2:C 2:3:resign"),
        altered(&honest, "0:0:F", "0:0:E"),
        altered(&honest, "f20", "a20"),
        altered(&altered(&honest, "f20", "a20 9:3:hold"), "0:0:F", "0:0:F 2:2:C"),
        altered(&honest, "f20", &format!("f20 3:3:readmit={}", key(2).as_str())),
        altered(&honest, "{", ""),
    ];
    for forgery in forgeries {
        let mut south = south.clone();
        south.hear(&forgery);
        assert_eq!(
            (south.game(), south.table.own_side()),
            (before.clone(), Some(South)),
            "{:.300}",
            forgery.text
        );
    }
    south.hear(&altered(&honest, "f20", "f20 3:3:b"));
    assert_eq!(south.moves(), "FfCb");
}

#[test]
fn a_player_cannot_change_a_move_that_the_opponent_has_heard() {
    for is_answered in [false, true] {
        let (mut south, mut north) = under_way();
        let mut twin = south.clone();
        south.play('C');
        north.hear(&south.latest());
        let expected = if is_answered && north.play('b') { "FfCb" } else { "FfC" };
        for letter in ['A', 'E'] {
            // Even with the opponent's own log and mark, as if they had answered the other move.
            let mut cheat = south.clone();
            cheat.hear(&north.latest());
            cheat.act(Deed::Say(Phrase::Oops));
            north.hear(&altered(&cheat.latest(), ":C", &format!(":{letter}")));
            twin.play(letter);
            north.hear(&twin.latest());
            assert_eq!(north.moves(), expected);
        }
    }
}

#[test]
fn a_later_version_is_reported() {
    let (mut south, north) = under_way();
    south.hear(&altered(&north.latest(), "\"v\":2", "\"v\":3"));
    assert_eq!(south.table.trouble(), Some(Trouble::NewerVersion));
}

#[test]
fn a_stray_device_joins_the_line_that_the_opponent_holds() {
    let (mut south, mut north) = under_way();
    let (mut stray, mut behind) = (south.clone(), south.clone());
    south.play('C');
    north.hear(&south.latest());
    stray.play('A');
    exchange(&mut stray, &mut north);
    assert_eq!(
        (stray.moves(), stray.table.trouble()),
        ("FfC".into(), Some(Trouble::Contradiction(South)))
    );
    north.play('b');
    // The opponent's word is enough, since it carries the player's own mark.
    for device in [&mut stray, &mut behind] {
        device.hear(&north.latest());
        assert!(device.play('A') && device.table.trouble().is_none());
    }
}

#[test]
fn a_stored_table_holds_no_private_key_and_cannot_speak_without_one() {
    let (south, _) = under_way();
    let (stored, private) = (serde_json::to_string(&south.table).unwrap(), number(1));
    assert!(!stored.contains(private.as_str()));
    let mut thief = Device::at(serde_json::from_str(&stored).unwrap(), Keys::default(), south.now);
    thief.play('C');
    assert!(thief.sent.is_empty() && !thief.table.unlock(&thief.keys));

    // Format 2 kept it beside the public key.
    let old =
        stored.replace("\"keys\":{", &format!("\"keys\":{{\"private\":\"{}\",", private.as_str()));
    let mut restored = Device::at(serde_json::from_str(&old).unwrap(), Keys::default(), south.now);
    assert_eq!(restored.table, south.table);
    assert!(restored.play('C') && restored.sent.len() == 1);
}

#[test]
fn a_rematch_swaps_the_sides_keeps_the_score_and_seats_the_players_other_device() {
    let (mut south, mut north) = under_way();
    let mut second = south.clone();
    assert!(!south.rematch());
    south.act(Deed::Resign);
    south.rematch();
    exchange(&mut south, &mut north);
    assert!(north.table.rematch().is_none() && north.rematch());
    let [first, second, other] = [&mut south, &mut second, &mut north.clone()].map(|device| {
        device.hear(&north.latest());
        let mut next = device.table.rematch().unwrap();
        assert!(next.unlock(&device.keys) && next.key() != device.table.key());
        next
    });
    assert_eq!(
        [&first, &second, &other].map(Table::own_side),
        [Some(North), Some(North), Some(South)]
    );
    assert_eq!((first.invitation(), first.previous()), (other.invitation(), Some(key(1).id())));
    assert_eq!((first.match_score(), first.name(South)), ([2, 0], "Player 2"));
}

#[test]
fn a_match_of_nam_nam_keeps_its_sides_from_round_to_round_and_counts_once() {
    let start = oware_rules::Position::START.under(oware_rules::Tradition::NamNam);
    let invitation = invitation(&Game::new(start, Default::default()), None);
    let mut devices = [1, 2].map(|key| Device::new(&invitation, Some(key)));
    for (number, points) in [(1, 0), (2, 2)] {
        let [south, north] = &mut devices;
        while let Some(pit) = south.game().legal_moves().next().filter(|_| !south.game().is_over())
        {
            assert!(south.act(Deed::Move(pit)) || north.act(Deed::Move(pit)));
            exchange(south, north);
        }
        let (round, first) = north.table.round().unwrap();
        assert_eq!(
            (round.number, first, north.table.own_side()),
            (number, invitation.id(), Some(North))
        );
        assert_eq!(
            (north.table.match_score().iter().sum::<u16>(), north.table.has_next_round()),
            (points, number == 1)
        );
        assert!(south.rematch() && north.rematch());
        exchange(south, north);
        devices = devices.map(|it| Device::at(it.table.rematch().unwrap(), it.keys, it.now));
    }
    assert_eq!((devices[0].game().start(), devices[0].table.own_side()), (start, Some(North)));
}

#[test]
fn an_offer_of_a_rematch_can_be_withdrawn_until_it_is_accepted() {
    for crosses in [false, true] {
        let (mut south, mut north) = under_way();
        south.act(Deed::Resign);
        south.rematch();
        north.hear(&south.latest());
        assert!(south.act(Deed::Withdraw));
        if !crosses {
            north.hear(&south.latest());
        }
        north.rematch();
        exchange(&mut south, &mut north);
        assert_eq!([south, north].map(|it| it.table.rematch().is_some()), [crosses; 2]);
    }
}

#[test]
fn a_game_can_be_called_off_until_both_have_moved() {
    let (mut south, mut north) = seated();
    south.play('F');
    north.hear(&south.latest());
    assert!(south.act(Deed::CallOff) && north.play('f'));
    exchange(&mut south, &mut north);
    for device in [&mut south, &mut north] {
        assert_eq!(
            (device.table.replay().called_off, device.game().outcome()),
            (Some(South), None)
        );
        assert!(device.table.way_out().is_none() && !device.act(Deed::Resign));
    }
    assert!(!under_way().0.act(Deed::CallOff));
}

#[test]
fn a_cancelled_invitation_has_no_seat_and_a_guest_who_gives_up_leaves_theirs_free() {
    let invitation = invitation(&Game::default(), None);
    let [mut host, mut guest, mut visitor] =
        [Some(1), Some(2), None].map(|key| Device::new(&invitation, key));
    let (mut quitter, mut patient) = (guest.clone(), host.clone());
    visitor.hear(&quitter.latest());
    quitter.act(Deed::CallOff);
    [&mut visitor, &mut patient].into_iter().for_each(|device| device.hear(&quitter.latest()));
    assert!(visitor.table.has_free_seat() && patient.table.seated().is_none());

    host.act(Deed::CallOff);
    exchange(&mut host, &mut guest);
    visitor.hear(&host.latest());
    assert!(
        guest.table.has_ended() && host.table.seated().is_none() && !visitor.table.has_free_seat()
    );
}

#[test]
fn two_who_take_each_others_offers_meet_in_one_game_and_an_absent_maker_is_given_up() {
    let offers =
        [1, 2].map(|player| Invitation { host: key(player), ..invitation(&Game::default(), None) });
    let mut hosts = [1, 2].map(|player| Device::new(&offers[player as usize - 1], Some(player)));
    let mut guests = [Device::new(&offers[0], Some(12)), Device::new(&offers[1], Some(11))];
    guests[0].table.note_public(Moment::at(0));
    assert_eq!(
        [0, 20_000].map(|ms| guests[0].table.patience(Moment::at(ms))),
        [Some(20_000), Some(0)]
    );
    for (host, taken) in hosts.iter_mut().zip(offers.iter().rev()) {
        if !host.table.outlasts(taken) {
            host.act(Deed::CallOff);
        }
    }
    hosts.iter_mut().zip(&mut guests).for_each(|(host, guest)| exchange(host, guest));
    let mut states = guests
        .map(|it| (it.table.has_ended(), it.table.seated().is_some(), it.table.patience(it.now)));
    states.sort_unstable();
    assert_eq!(states, [(false, true, None), (true, false, None)]);
}

#[test]
fn the_lobby_lists_only_fresh_offers_made_by_their_own_hosts() {
    let offer = PublicOffer {
        invitation: invitation(&Game::default(), None),
        name: "A\nvery \u{202e}long name, far too long".into(),
    };
    let notice = |player, time, offer| Signed {
        author: key(player),
        time,
        age: 0,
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
