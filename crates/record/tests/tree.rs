use oware_record::{GameTree, Glyph, NodeId};
use oware_rules::{Game, Pit, Side, Stop, letters};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn tree(moves: &str) -> GameTree {
    GameTree::new(Game::default().followed_by(moves).unwrap())
}

fn add(tree: &mut GameTree, moves: &str) -> NodeId {
    let pits = moves.chars().filter_map(Pit::from_letter);
    pits.fold(NodeId::START, |node, pit| tree.add(node, pit).unwrap())
}

/// Every line from the start to a last move, in order.
fn lines(tree: &GameTree) -> Vec<String> {
    let ends = tree.descendants(NodeId::START).filter(|&node| tree.children(node).is_empty());
    ends.map(|node| letters(&tree.moves_to(node))).collect()
}

#[test]
fn variations_keep_the_order_in_which_they_came_until_promoted() {
    let mut tree = tree("FfC");
    let [_, _, third] = ["FfEa", "FfAb", "FfAa"].map(|moves| add(&mut tree, moves));
    assert_eq!(lines(&tree), ["FfC", "FfEa", "FfAb", "FfAa"]);
    tree.promote(third);
    tree.promote(third);
    assert_eq!(lines(&tree), ["FfC", "FfAa", "FfAb", "FfEa"]);
    assert_eq!(letters(tree.game().moves()), "FfC");
    tree.promote(third);
    assert_eq!(letters(tree.game().moves()), "FfAa");
    assert_eq!(lines(&tree), ["FfAa", "FfAb", "FfC", "FfEa"]);
}

#[test]
fn a_move_tried_after_the_end_leaves_the_result_alone() {
    let mut game = Game::default().followed_by("Ff").unwrap();
    game.stop(Stop::Resignation(Side::South)).unwrap();
    let mut tree = GameTree::new(game.clone());
    let tried = add(&mut tree, "FfC");
    assert_eq!((tree.game(), tree.is_main(tried)), (&game, false));
    assert!(!tree.game_at(tried).unwrap().is_over());
}

#[test]
fn a_line_that_is_replaced_stays_only_if_it_is_annotated() {
    let (mut plain, mut annotated) = (tree("FfCb"), tree("FfCb"));
    plain.notes_mut(plain.end()).clock_ms = Some(1000);
    annotated.notes_mut(annotated.main_line()[3]).glyph = Some(Glyph::Good);
    for tree in [&mut plain, &mut annotated] {
        tree.replace_game(Game::default().followed_by("FfA").unwrap());
    }
    assert_eq!(lines(&plain), ["FfA"]);
    assert_eq!(lines(&annotated), ["FfA", "FfCb"]);
}

fn edited(edits: &[(u8, usize, usize)]) -> GameTree {
    let mut tree = tree("FfCb");
    for &(kind, place, choice) in edits {
        let nodes: Vec<NodeId> = tree.descendants(NodeId::START).collect();
        let node = nodes[place % nodes.len()];
        match kind {
            0 => tree.delete(node),
            1 => tree.promote(node),
            2 => tree.make_main_line(node),
            3 => tree.notes_mut(node).comment = format!("note {choice}"),
            4 => _ = tree.play(Pit::new(tree.game().position().turn(), choice)),
            _ => _ = tree.add(node, Pit::new(tree.position(node).turn(), choice)),
        }
    }
    tree
}

fn any_tree() -> impl Strategy<Value = GameTree> {
    prop::collection::vec((0..12u8, 0..100usize, 0..6usize), 0..60).prop_map(|edits| edited(&edits))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_tree_is_stored_whole_and_its_main_line_comes_first(tree in any_tree()) {
        let text = serde_json::to_string(&tree).unwrap();
        prop_assert_eq!(&serde_json::from_str::<GameTree>(&text).unwrap(), &tree);
        prop_assert!(lines(&tree)[0].starts_with(&letters(tree.game().moves())));
        prop_assert_eq!(tree.find(tree.game().moves()), Some(tree.end()));
    }
}

#[test]
fn a_replaced_move_keeps_what_follows_while_it_is_legal() {
    let tree = |text: &str| {
        oware_record::read_text(text, Default::default()).next().unwrap().unwrap().tree
    };
    let replaced = |text, path: &str, letter| {
        let mut tree = tree(text);
        let path: Vec<_> = path.chars().filter_map(oware_rules::Pit::from_letter).collect();
        let pit = oware_rules::Pit::from_letter(letter).unwrap();
        let (node, lost) = tree.replace_move(tree.find(&path).unwrap(), pit).unwrap();
        assert_eq!(tree.pit(node), Some(pit));
        (tree, lost)
    };
    let slip = "1. A! {One} a (1... b 2. C) 2. B {Two} c 0-1";
    assert_eq!(replaced(slip, "A", 'D'), (tree(&slip.replace("A!", "D!")), 0));
    assert_eq!(replaced(slip, "Ab", 'f'), (tree(&slip.replace("... b", "... f")), 0));
    // B is then empty when its turn comes, so the resignation after it goes too.
    assert_eq!(replaced(slip, "A", 'B'), (tree("1. B! {One} a (1... b 2. C)"), 2));
    assert_eq!(replaced(slip, "Aa", 'b'), (tree("1. A! {One} b 2. B {Two} (2. C) c 0-1"), 0));
}
