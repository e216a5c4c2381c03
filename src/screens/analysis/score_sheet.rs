//! A tree laid out for reading: pairs of moves, comments, and variations nested under the move that
//! they could replace. The move list and the printed page both use it.

use std::cell::Cell;

use leptos::prelude::*;
use oware_record::{GameTree, NodeId};

use super::notation::Number;

pub struct ScoreSheet<'a> {
    pub tree: &'a GameTree,
    /// The nodes from the start to the move on show, which is always drawn.
    pub path: &'a [NodeId],
    /// The most moves of one line that are drawn.
    pub page: usize,
    /// Variations are folded to their first move once this many of their moves have been drawn.
    pub room: Cell<usize>,
    /// So are those nested deeper than this.
    pub deepest: usize,
    /// Draws a move, given its label.
    pub draw_move: &'a dyn Fn(NodeId, String) -> AnyView,
    /// Draws the way to a move that is left out.
    pub draw_gap: &'a dyn Fn(NodeId) -> AnyView,
    /// What follows a move of the main line, besides its comment.
    pub draw_figure: &'a dyn Fn(NodeId) -> Option<AnyView>,
}

impl ScoreSheet<'_> {
    pub fn draw(&self) -> Vec<AnyView> {
        let tree = self.tree;
        let mut views = self.notes(NodeId::START);
        if let Some(&first) = tree.main_line().get(1) {
            views.extend(self.line(first, Number::default(), 0));
        }
        let after_the_end = tree.children(tree.end());
        views.extend(self.variations(after_the_end, Number::of(tree.game().moves()), 0));
        views
    }

    fn is_on_path(&self, node: NodeId) -> bool {
        self.path.get(self.tree.ply(node)) == Some(&node)
    }

    fn notes(&self, node: NodeId) -> Vec<AnyView> {
        let text = &self.tree.notes(node).comment;
        let paragraphs = text.lines().filter(|line| !line.trim().is_empty());
        let paragraph = |text: &str| view! { <p dir="auto">{text.to_owned()}</p> }.into_any();
        let comment = (!text.is_empty()).then(|| {
            view! { <div class="comment">{paragraphs.map(paragraph).collect::<Vec<_>>()}</div> }
                .into_any()
        });
        let figure = self.tree.is_main(node).then(|| (self.draw_figure)(node)).flatten();
        figure.into_iter().chain(comment).collect()
    }

    /// The moves from `first` on, each with the variations that could replace it.
    fn line(&self, first: NodeId, mut number: Number, depth: usize) -> Vec<AnyView> {
        let tree = self.tree;
        let next =
            |&node: &NodeId| tree.children(node).first().copied().filter(|_| node != tree.end());
        let nodes = std::iter::successors(Some(first), next);
        let walked = nodes.clone().take_while(|&node| self.is_on_path(node)).count();
        // Where the path turns off, the move that it replaces must be drawn, since it hangs from that.
        let turns_off = self.path.len() > tree.ply(first) + walked;
        let skipped = walked.saturating_sub(usize::from(!turns_off)) / self.page * self.page;
        let is_folded = walked == 0 && depth > 0 && (self.room.get() == 0 || depth > self.deepest);

        let (mut views, mut pair) = (Vec::new(), Vec::new());
        for (index, node) in nodes.enumerate() {
            let Some((parent, pit)) = tree.parent(node).zip(tree.pit(node)) else { break };
            let before = number;
            number = number.after(pit);
            if index < skipped {
                views.extend((index + 1 == skipped).then(|| (self.draw_gap)(node)));
                continue;
            }
            if index == skipped + self.page || is_folded && index == 1 {
                pair.push((self.draw_gap)(node));
                break;
            }
            self.room.set(self.room.get().saturating_sub(usize::from(depth > 0)));
            if before.starts_pair(pit) {
                close(&mut pair, &mut views);
            }
            let label = before.label(&tree.position(parent), pit, pair.is_empty());
            pair.push((self.draw_move)(node, label));

            let mut asides = self.notes(node);
            if index > 0 || depth == 0 {
                asides.extend(self.variations(&tree.children(parent)[1..], before, depth));
            }
            if !asides.is_empty() {
                close(&mut pair, &mut views);
                views.extend(asides);
            }
        }
        close(&mut pair, &mut views);
        views
    }

    fn variations(&self, firsts: &[NodeId], number: Number, depth: usize) -> Vec<AnyView> {
        let view = |&first: &NodeId| {
            view! { <div class="variation">{self.line(first, number, depth + 1)}</div> }.into_any()
        };
        firsts.iter().map(view).collect()
    }
}

/// Ends a pair of moves, which the stylesheet keeps on one line.
fn close(pair: &mut Vec<AnyView>, views: &mut Vec<AnyView>) {
    if !pair.is_empty() {
        views.push(
            view! { <span class="pair" translate="no">{std::mem::take(pair)}</span> }.into_any(),
        );
    }
}
