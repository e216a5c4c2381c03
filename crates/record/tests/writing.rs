//! Whatever a record holds comes back from its OGN, and damaged files break nothing.

mod common;

use common::{check_any_input, check_document};
use oware_record::{Colour, Document, GameTree, Glyph, NodeId, Options, Shape, Verdict, read_text};
use oware_rules::{EndingRule, Game, Pit, Position, Side, Stop, Tradition};

const HOSTILE: [&str; 9] = [
    "a\"] 1. F f [x \"",
    "back\\slash\\",
    "“a” ] b’]",
    "} A {{ b",
    ") c ( :)",
    "<img src=x onerror=alert(1)>",
    "&#125; [%clk 1] &amp;",
    "; % [Event \"x\"] 1-0 *",
    "Ɔdɔ 🐜 ｝",
];

fn check_game(game: Game) -> Document {
    check_document(&Document::new(Vec::new(), GameTree::new(game)))
}

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn play(&mut self, mut game: Game, most: usize) -> Game {
        while game.moves().len() < most && !game.is_over() {
            let mut legal = game.legal_moves();
            game.play(legal.nth(self.below(legal.len())).unwrap()).unwrap();
        }
        game
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Any tradition and ending, with variations and every kind of note.
    fn tree(&mut self) -> GameTree {
        let starts = [
            "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
            "3-0-1-0-2-2-1-1-0-0-0-2-18-18-N",
            "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-9",
            "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-3",
        ];
        let start: Position = self.pick(&starts).parse().unwrap();
        let game = Game::new(start.under(self.pick(&Tradition::ALL)), self.pick(&EndingRule::BOTH));
        let most = self.pick(&[0, 1, 4, 12, 300]);
        let mut game = self.play(game, most);
        let _ = match self.below(8) {
            0 => game.stop(Stop::Draw),
            1 => game.stop(Stop::Resignation(Side::North)),
            2 => game.stop(Stop::Agreement),
            _ => Ok(()),
        };
        let mut tree = GameTree::new(game);
        let scores = [[27, 21], [24, 24], [0, 1], tree.game().position().gathered(), [49, 0]];
        tree.declare(Verdict::of_score(self.pick(&scores)).filter(|_| self.below(2) == 0));
        let mut nodes = tree.main_line().to_vec();
        for _ in 0..self.below(60) {
            let recent = &nodes[self.below(nodes.len())..];
            let node = self.pick(recent);
            let legal: Vec<Pit> = tree.position(node).legal_moves().collect();
            if !legal.is_empty() {
                nodes.push(tree.add(node, self.pick(&legal)).unwrap());
            }
        }
        let pits: Vec<Pit> = Pit::all().step_by(4).collect();
        for _ in 0..self.below(20) {
            let node = self.pick(&nodes);
            let notes = tree.notes_mut(node);
            match self.below(6) {
                4 if node != NodeId::START => notes.codes = vec![self.pick(&[7, 14, 255])],
                5 if node != NodeId::START => notes.before = self.pick(&HOSTILE).into(),
                0 if node != NodeId::START => notes.glyph = Some(self.pick(&Glyph::ALL)),
                1 => notes.clock_ms = Some(self.pick(&[0, 50, 59_999, 180_000, u32::MAX])),
                2 => notes.shapes.push(Shape {
                    from: self.pick(&pits),
                    to: self.pick(&pits),
                    colour: self.pick(&[Colour::Green, Colour::Red, Colour::Blue, Colour::Yellow]),
                }),
                _ => {
                    let gap = self.pick(&[" ", "\n", "\n\n"]);
                    notes.comment = [self.pick(&HOSTILE), self.pick(&HOSTILE)].join(gap);
                }
            }
        }
        tree
    }
}

#[test]
fn every_tree_comes_back() {
    let (mut random, mut moved_twice) = (Random(5), 0);
    for _ in 0..1200 {
        let tags = [("South", "Ama"), ("OwareId", random.pick(&HOSTILE))];
        let tags = tags.map(|(name, value)| (name.into(), value.into())).into();
        let document = Document::new(tags, random.tree());
        assert_eq!(check_document(&document).tags, document.tags);
        let moves = document.tree.game().moves();
        moved_twice += moves.windows(2).filter(|pair| pair[0].side() == pair[1].side()).count();
    }
    assert!(moved_twice > 5, "{moved_twice}");
}

#[test]
fn a_tree_deeper_than_the_limit_on_nesting_comes_back() {
    let (mut tree, mut node, mut forks) = (GameTree::default(), NodeId::START, 0);
    // Always the last move that captures nothing, with every other move tried before it.
    while forks < 2 * oware_record::MAX_NESTING + 2 {
        let position = tree.position(node);
        let mut legal: Vec<Pit> = position.legal_moves().collect();
        let quiet = |pit: &Pit| position.after(*pit).seeds_on_board();
        legal.sort_by_key(|pit| (quiet(pit), std::cmp::Reverse(position.seeds(*pit))));
        forks += usize::from(legal.len() > 1);
        let children: Vec<_> = legal.iter().map(|&pit| tree.add(node, pit).unwrap()).collect();
        node = *children.last().unwrap();
    }
    check_document(&Document::new(Vec::new(), tree));
}

#[test]
fn notes_are_written_as_in_pgn() {
    let moves =
        "1. F!? {[%clk 0:02:59.5] [%csl GA,Rb] [%cal BFc] One.\n\nTwo.} f (1... a 2. B? (2.";
    let document = read_text(&format!("{moves} C $3)) (2. A)"), Options::default()).next();
    let written = document.unwrap().unwrap().to_ogn();
    assert!(written.ends_with(&format!("\n{moves} C!!)) (1... f 2. A) *\n")), "{written}");
}

#[test]
fn ogn_is_written_as_auale_writes_it() {
    let clean = include_str!("cases/clean.ogn");
    let written = read_text(clean, Options::default()).next().unwrap().unwrap().to_ogn();
    let ours = "[Ending \"standard\"]\n[Termination \"majority\"]\n";
    assert!(written.replace(ours, "").split_whitespace().eq(clean.split_whitespace()), "{written}");
    assert!(written.contains(ours) && written.lines().all(|line| line.len() < 80));

    let gathered = read_text(include_str!("cases/repetition.ogn"), Options::default()).next();
    assert!(gathered.unwrap().unwrap().to_ogn().contains("250. B f+2"));
}

#[test]
fn every_kind_of_game_comes_back() {
    let mut random = Random(1);
    let starts = ["0-0-0-0-1-1-0-0-0-0-0-1-22-23-N", "4-4-4-4-4-3-4-4-4-4-4-4-1-0-S"];
    let starts = [Position::START, starts[0].parse().unwrap(), starts[1].parse().unwrap()];
    let stops = [Stop::Agreement, Stop::Resignation(Side::South), Stop::Time(Side::North)];
    let mut endings = std::collections::BTreeSet::new();
    for _ in 0..600 {
        let rule = EndingRule::BOTH[random.below(2)];
        let passing = if rule == EndingRule::Repetition { random.below(2) * 90 } else { 0 };
        let game = Game::new(starts[random.below(3)], rule).letting_repeats_pass_before(passing);
        let most = [0, 3, 60, 400][random.below(4)];
        let mut game = random.play(game, most);
        if let Some(&stop) = stops.get(random.below(5)).filter(|_| !game.is_over()) {
            game.stop(stop).unwrap();
        }
        endings.extend(game.outcome().map(|outcome| outcome.ending.name()));
        check_game(game);
    }
    let cycle = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S".parse().unwrap();
    let game = random.play(Game::new(cycle, EndingRule::Standard), 400);
    endings.extend(check_game(game).tree.game().outcome().map(|it| it.ending.name()));
    assert_eq!(endings.len(), 7);
}

#[test]
fn names_and_comments_stay_text() {
    let mut random = Random(2);
    for text in HOSTILE {
        let mut tree = GameTree::new(random.play(Game::default(), 9));
        let mut noted = [0, 1, 9].map(|ply| tree.main_line()[ply]).to_vec();
        for from in [0, 3, 8, 9] {
            let line = random.play(tree.game().truncated(from), from + 3);
            let add = |node, &pit| tree.add(node, pit).unwrap();
            noted.push(line.moves().iter().fold(NodeId::START, add));
        }
        for node in noted {
            tree.notes_mut(node).comment = format!("{text}\n{}", text.repeat(9));
        }
        let tags = ["Event", "South", "Annotator"].map(|name| (name.into(), text.into())).into();
        let document = Document::new(tags, tree);
        assert_eq!(check_document(&document), document);
    }
}

#[test]
fn an_introduction_is_not_taken_for_an_unknown_or_padded_tag() {
    for text in ["{?} 1. F", "{????.??.??} 1. F", "{\u{a0}wide\u{3000}} 1. F"] {
        check_any_input(text.as_bytes());
    }
}

#[test]
fn tags_cannot_change_the_game() {
    let tags = [("South", "a\n[FEN \"x\"]\n"), ("fen", "x"), ("a \"b\"] F", "c"), ("", "d")];
    let tags = tags.map(|(name, value)| (name.into(), value.into())).into();
    let again = check_document(&Document::new(tags, GameTree::default()));
    assert_eq!(again.tag("South"), Some("a [FEN \"x\"]"));
}

#[test]
fn damaged_files_are_read_or_refused() {
    let samples: [&[u8]; 4] = [
        include_bytes!("cases/comments.ogn"),
        include_bytes!("cases/north-starts.ogn"),
        include_bytes!("cases/letters.txt"),
        b"Club\n5,13S/1S,4,2S 10 22 N 31\n1) f2e2; a1b1 *\n\nFfCb\nFfCa\n",
    ];
    let pieces =
        ["(", ")", "{", "}", "[", "]", "\"", "\\", "\n", ";", "1.", "*", "1-0", "é", "”", "A"];
    let mut random = Random(4);
    for _ in 0..5_000 {
        let mut bytes = samples[random.below(4)].to_vec();
        for _ in 0..=random.below(4) {
            let at = random.below(bytes.len() + 1);
            let end = bytes.len().min(at + random.below(12));
            match random.below(6) {
                0 => bytes.truncate(at),
                1 => drop(bytes.drain(at..end)),
                2 => bytes.insert(at, random.below(256) as u8),
                3 => bytes.extend_from_slice(samples[random.below(4)]),
                _ => drop(bytes.splice(at..at, pieces[random.below(pieces.len())].bytes())),
            }
        }
        check_any_input(&bytes);
    }
}
