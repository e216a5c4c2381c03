//! A tree laid out for reading: pairs of moves, comments, and variations nested under the move that
//! they could replace. The move list and the printed page both use it.

use leptos::either::{Either, EitherOf5};
use leptos::prelude::*;
use oware_record::{GameTree, Glyph, NodeId};
use oware_rules::Side;

use super::notation::{self, Number};
use crate::parts::exercise::diagram;
use crate::parts::words;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Pair(Vec<Move>),
    /// The way to a move that is left out.
    Gap(NodeId),
    /// Its paragraphs.
    Comment(Vec<String>),
    /// A diagram's drawing, and its caption.
    Figure(String, String),
    Variation(Vec<Item>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    node: NodeId,
    mover: Side,
    number: String,
    played: String,
    glyph: Option<Glyph>,
}

/// How much is laid out, so that no record can stall the page.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The moves of one line round the place on show.
    page: usize,
    /// Variations are folded to their first move after this many of their moves in all.
    variation_moves: usize,
    /// So are those nested deeper than this.
    depth: usize,
    /// After this many in all, the rest of each comment is one paragraph.
    paragraphs: usize,
    /// After this many bytes in all, each comment is cut to its beginning.
    text: usize,
}

impl Limits {
    pub const SCREEN: Limits =
        Limits { page: 300, variation_moves: 500, depth: 8, paragraphs: 1000, text: 100_000 };
    pub const PAPER: Limits = Limits {
        page: usize::MAX,
        variation_moves: usize::MAX,
        depth: oware_record::MAX_NESTING,
        paragraphs: 5000,
        text: usize::MAX,
    };
}

/// In bytes: what is shown of any comment.
const BEGINNING: usize = 200;

pub struct ScoreSheet<'a> {
    tree: &'a GameTree,
    /// The nodes from the start to the move on show, which is always laid out.
    path: Vec<NodeId>,
    /// What is left of them.
    limits: Limits,
    judged: &'a dyn Fn(NodeId) -> Option<Glyph>,
    figure: &'a dyn Fn(NodeId) -> Option<(String, String)>,
}

impl<'a> ScoreSheet<'a> {
    /// A move of the main line may be `judged` by the review, and followed by a `figure`.
    pub fn new(
        tree: &'a GameTree,
        current: Option<NodeId>,
        limits: Limits,
        judged: &'a dyn Fn(NodeId) -> Option<Glyph>,
        figure: &'a dyn Fn(NodeId) -> Option<(String, String)>,
    ) -> ScoreSheet<'a> {
        let mut path: Vec<NodeId> = std::iter::successors(current, |&it| tree.parent(it)).collect();
        path.reverse();
        ScoreSheet { tree, path, limits, judged, figure }
    }

    pub fn items(mut self) -> Vec<Item> {
        let (tree, mut items) = (self.tree, self.notes(NodeId::START));
        if let Some(&first) = tree.main_line().get(1) {
            items.extend(self.line(first, Number::default(), 0));
        }
        let number = Number::of(tree.game(), tree.ply(tree.end()));
        items.extend(self.variations(tree.children(tree.end()), number, 0));
        items
    }

    fn comment(&mut self, text: &str) -> Option<Item> {
        let Limits { paragraphs: room, text: bytes, .. } = &mut self.limits;
        let shown = &text[..text.floor_char_boundary(BEGINNING.max(*bytes))];
        let mut lines = shown.lines().filter(|line| !line.trim().is_empty());
        let mut paragraphs: Vec<String> = lines.by_ref().take(*room).map(String::from).collect();
        paragraphs.extend(Some(lines.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty()));
        if shown.len() < text.len() {
            paragraphs.last_mut()?.push('…');
        }
        (*room, *bytes) =
            (room.saturating_sub(paragraphs.len()), bytes.saturating_sub(shown.len()));
        (!paragraphs.is_empty()).then_some(Item::Comment(paragraphs))
    }

    fn notes(&mut self, node: NodeId) -> Vec<Item> {
        let figure = self.tree.is_main(node).then(|| (self.figure)(node)).flatten();
        let figure = figure.map(|(drawing, caption)| Item::Figure(drawing, caption));
        figure.into_iter().chain(self.comment(&self.tree.notes(node).comment)).collect()
    }

    /// The moves from `first` on, each with the variations that could replace it.
    fn line(&mut self, first: NodeId, mut number: Number, depth: usize) -> Vec<Item> {
        let (tree, Limits { page, variation_moves, depth: deepest, .. }) = (self.tree, self.limits);
        let next =
            |&node: &NodeId| tree.children(node).first().copied().filter(|_| node != tree.end());
        let nodes = std::iter::successors(Some(first), next);
        let walked =
            nodes.clone().take_while(|node| self.path.get(tree.ply(*node)) == Some(node)).count();
        // Where the path turns off, the move that it replaces must be drawn, since it hangs from that.
        let turns_off = self.path.len() > tree.ply(first) + walked;
        let skipped = walked.saturating_sub(usize::from(!turns_off)) / page * page;
        let is_folded = walked == 0 && depth > 0 && (variation_moves == 0 || depth > deepest);

        let mut items = Vec::new();
        for (index, node) in nodes.enumerate() {
            let Some((parent, pit)) = tree.parent(node).zip(tree.pit(node)) else { break };
            let (before, position, notes) = (number, tree.position(parent), tree.notes(node));
            let mover = position.turn();
            number = number.after(mover);
            if index < skipped {
                items.extend((index + 1 == skipped).then_some(Item::Gap(node)));
                continue;
            }
            if index - skipped == page || is_folded && index == 1 {
                items.push(Item::Gap(node));
                break;
            }
            let room = &mut self.limits.variation_moves;
            *room = room.saturating_sub(usize::from(depth > 0));
            items.extend(self.comment(&notes.before));

            let glyph = notes.glyph.or_else(|| (depth == 0).then(|| (self.judged)(node)).flatten());
            let mut played = words::move_notation(&position, pit) + glyph.map_or("", Glyph::symbol);
            played
                .extend(notes.codes.iter().map(|&code| format!(" {}", notation::code_sign(code))));
            let written = |is_first| Move {
                node,
                mover,
                number: before.prefix(mover, is_first),
                played,
                glyph,
            };
            match items.last_mut() {
                Some(Item::Pair(pair)) if !before.starts_pair(mover) => pair.push(written(false)),
                _ => items.push(Item::Pair(vec![written(true)])),
            }
            items.extend(self.notes(node));
            if index > 0 || depth == 0 {
                items.extend(self.variations(&tree.children(parent)[1..], before, depth));
            }
        }
        items
    }

    fn variations(&mut self, firsts: &[NodeId], number: Number, depth: usize) -> Vec<Item> {
        firsts.iter().map(|&first| Item::Variation(self.line(first, number, depth + 1))).collect()
    }
}

/// What makes the moves buttons, as they are on screen and not on paper.
#[derive(Clone, Copy)]
pub struct List {
    pub current: Memo<Option<NodeId>>,
    pub go: Callback<NodeId>,
    /// A right-click or a long press.
    pub ask: Callback<NodeId>,
}

#[component]
pub fn Lines(items: Vec<Item>, list: Option<List>) -> impl IntoView {
    let item = move |item| match item {
        Item::Pair(moves) => {
            let moves = moves.into_iter().map(|it| view! { <Written it list /> }).collect_view();
            EitherOf5::A(view! { <span class="pair" translate="no">{moves}</span> })
        }
        Item::Gap(node) => {
            let go = move |_| list.into_iter().for_each(|list| list.go.run(node));
            EitherOf5::B(
                view! { <button type="button" class="gap" tabindex="-1" on:click=go>"…"</button> },
            )
        }
        Item::Comment(paragraphs) => {
            let paragraphs = paragraphs.into_iter().map(|text| view! { <p dir="auto">{text}</p> });
            EitherOf5::C(view! { <div class="comment">{paragraphs.collect_view()}</div> })
        }
        Item::Figure(drawing, caption) => EitherOf5::D(
            view! { <figure><diagram::Picture drawing /><figcaption>{caption}</figcaption></figure> },
        ),
        // Erased, since a view's type cannot hold itself.
        Item::Variation(items) => {
            EitherOf5::E(view! { <div class="variation"><Lines items list /></div> }.into_any())
        }
    };
    items.into_iter().map(item).collect_view()
}

#[component]
fn Written(it: Move, list: Option<List>) -> impl IntoView {
    let Move { node, mover, number, played, glyph } = it;
    let Some(list) = list else { return Either::Left(view! { <span>{number + &played}</span> }) };
    let ask = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        list.ask.run(node);
    };
    // The arrow keys step through these, so they need not each be a tab stop.
    Either::Right(view! {
        <button
            type="button"
            class=glyph.map(notation::glyph_name)
            data-mover=mover.name()
            tabindex="-1"
            aria-current=move || (list.current.get() == Some(node)).then_some("true")
            on:click=move |_| list.go.run(node)
            on:contextmenu=ask
        >
            <small>{number}</small>
            <span>{played}</span>
        </button>
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(record: &str) -> Vec<Item> {
        let tree =
            oware_record::read_text(record, Default::default()).next().unwrap().unwrap().tree;
        ScoreSheet::new(&tree, None, Limits::SCREEN, &|_| None, &|_| None).items()
    }

    fn outline(items: &[Item]) -> String {
        let written = |item: &Item| match item {
            Item::Pair(moves) => {
                moves.iter().map(|it| format!("{}{}|", it.number, it.played)).collect()
            }
            Item::Comment(paragraphs) => format!("{{{}}}", paragraphs.join("¶")),
            Item::Variation(items) => format!("({})", outline(items)),
            Item::Gap(_) | Item::Figure(..) => "…".into(),
        };
        items.iter().map(written).collect::<Vec<_>>().join(" ").replace('\u{a0}', "")
    }

    #[test]
    fn notes_stand_where_they_were_written() {
        let record = "1. C! $16 c 2. A ({Quieter is} 2. B {One.\n\nTwo.}) e";
        assert_eq!(outline(&items(record)), "1.C! ±|c| 2.A| ({Quieter is} 2.B| {One.¶Two.}) 2…e|");
    }

    #[test]
    fn a_huge_comment_is_a_few_elements_and_hides_no_other() {
        let items = items(&format!("1. F {{{}}} f {{Seen}}", "x\n\n".repeat(200_000)));
        let Item::Comment(paragraphs) = &items[1] else { panic!() };
        assert!(paragraphs.len() == 1001 && paragraphs[1000].ends_with('…'));
        assert_eq!(outline(&items[2..]), "1…f| {Seen}");
    }
}
