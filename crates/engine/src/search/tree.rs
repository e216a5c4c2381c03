//! Principal variation search on an explicit stack, so that it can pause anywhere and resume.

use oware_rules::abapa::Position;

use super::judge::{Judge, Node, key, turned};
use super::{MAX_PLY, Tuning};
use crate::Situation;
use crate::hash::{AT_LEAST, AT_MOST, Finding, HashTable};
use crate::random::mix;
use crate::score::{INFINITE, Score, WIN, is_decided};

pub(super) const NO_COLUMN: u8 = 7;
const MAX_FUTILE_DEPTH: i32 = 8;
/// A move is not taken to look worse than this.
const MAX_GAP: Score = 600;

/// Up to 21 moves: three bits each, the column plus one, the first move lowest.
pub(super) type PackedLine = u64;

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

/// Which search of the current child is under way.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Reduced,
    Scout,
    Full,
}

#[derive(Clone, Copy)]
struct Frame {
    position: Position,
    /// The parent frame has the same mover.
    again: bool,
    hash_key: u64,
    /// The sum of the keys since the last capture.
    trail: u64,
    depth: i32,
    window: Window,
    principal: bool,
    /// Whether some move has beaten the window's first floor.
    improved: bool,
    best: Score,
    best_column: u8,
    line: PackedLine,
    /// The columns not yet in `children`.
    waiting: u8,
    children: [Node; 6],
    count: usize,
    current: usize,
    /// The best that any child looks, to this frame's mover.
    brightest: Score,
    stage: Stage,
}

pub(super) struct Tree<'a> {
    pub judge: Judge<'a>,
    pub tuning: Tuning,
    /// Hash entries are shared only by positions with the same history, as proofs need.
    pub strict: bool,
    hash: &'a mut HashTable,
    root: Node,
    root_trail: u64,
    frames: Vec<Frame>,
    /// Frames in use.
    height: usize,
    /// The line behind the score that a child has just returned.
    line: PackedLine,
}

impl<'a> Tree<'a> {
    pub fn new(judge: Judge<'a>, hash: &'a mut HashTable, tuning: Tuning, at: &Situation) -> Self {
        let position = at.position;
        Tree {
            judge,
            tuning,
            strict: false,
            hash,
            root: Node {
                position,
                key: key(&position),
                score: 0,
                settled: false,
                column: 0,
                again: false,
            },
            root_trail: at.earlier.iter().map(key).fold(0, u64::wrapping_add),
            frames: Vec::with_capacity(32),
            height: 0,
            line: 0,
        }
    }

    /// Sets up a search of the root's `columns`, with `first` tried first.
    pub fn start(&mut self, columns: u8, first: u8, depth: i32, window: Window) {
        (0..self.height).for_each(|_| self.judge.leave());
        self.height = 0;
        let root = self.root;
        self.push(&root, (0, self.root_trail), columns, first, depth, window);
    }

    /// The best root move that has beaten the window's floor, in a search perhaps unfinished.
    pub fn best_so_far(&self) -> Option<(Score, PackedLine)> {
        self.frames.first().filter(|root| root.improved).map(|root| (root.best, root.line))
    }

    /// Searches on until the root has its score, or the node count reaches `pause_at`.
    pub fn resume(&mut self, pause_at: u64) -> Option<Score> {
        while self.judge.nodes < pause_at {
            let mut returned = self.visit_next_child();
            while let Some(score) = returned {
                if self.height == 0 {
                    return Some(score);
                }
                returned = self.absorb(-score);
            }
        }
        None
    }

    /// Like [`Tree::open`], or closes the top frame if it has no child left.
    #[inline]
    fn visit_next_child(&mut self) -> Option<Score> {
        let ply = self.height;
        let frame = &mut self.frames[ply - 1];
        if frame.current == frame.count {
            if frame.waiting == 0 {
                return Some(self.close());
            }
            while frame.waiting != 0 {
                let column = frame.waiting.trailing_zeros() as u8;
                frame.add_child(self.judge.child(&frame.position, column, ply));
            }
        }
        let reduction = frame.reduction(&self.tuning);
        frame.stage = match (frame.current, reduction) {
            (0, _) => Stage::Full,
            (_, 0) => Stage::Scout,
            _ => Stage::Reduced,
        };
        self.open(reduction)
    }

    /// Takes in the current child's score. Returns a score to be absorbed in turn, if there is one.
    #[inline]
    fn absorb(&mut self, score: Score) -> Option<Score> {
        let frame = &mut self.frames[self.height - 1];
        if score > frame.window.alpha {
            if frame.stage == Stage::Reduced {
                frame.stage = Stage::Scout;
                return self.open(0);
            }
            if frame.stage == Stage::Scout && score < frame.window.beta {
                frame.stage = Stage::Full;
                return self.open(0);
            }
            frame.window.alpha = score;
            frame.improved = true;
            frame.best_column = frame.children[frame.current].column;
            frame.line = self.line << 3 | PackedLine::from(frame.best_column + 1);
        }
        frame.best = frame.best.max(score);
        frame.current += 1;
        (score >= frame.window.beta).then(|| self.close())
    }

    /// Gives the current child's score at once, or pushes a frame to find it. Like [`Tree::close`],
    /// it gives the score to the opponent of the parent's mover.
    #[inline]
    fn open(&mut self, reduction: i32) -> Option<Score> {
        let ply = self.height;
        let parent = &self.frames[ply - 1];
        let node = parent.children[parent.current];
        let depth = parent.depth - 1 - reduction;
        self.line = 0;
        if node.settled || depth <= 0 || ply >= MAX_PLY {
            return Some(node.score);
        }
        let beta = -parent.window.alpha;
        let alpha = if parent.stage == Stage::Full { -parent.window.beta } else { beta - 1 };
        let (alpha, beta) = if node.again { (-beta, -alpha) } else { (alpha, beta) };
        let found = |score: Score| Some(turned(score, node.again));
        let guess = turned(node.score, node.again);
        let scouting = alpha + 1 == beta;
        let quickest_win = WIN - ply as Score - 1;
        if alpha >= quickest_win {
            return found(quickest_win);
        }
        if scouting
            && self.tuning.futility > 0
            && depth <= MAX_FUTILE_DEPTH
            && guess - self.tuning.futility * depth >= beta
            && !is_decided(beta)
        {
            return found((guess + beta) / 2);
        }
        if depth == 1 {
            return found(self.best_leaf(&node, ply, beta));
        }
        let captured = node.position.seeds_on_board() != parent.position.seeds_on_board();
        let trail = if captured { 0 } else { parent.trail };
        let hash_key = node.key ^ self.context(ply, trail);
        let mut first = NO_COLUMN;
        if let Some(entry) = self.hash.find(hash_key) {
            let score = entry.score(ply);
            let bound = if score >= beta { AT_LEAST } else { AT_MOST };
            if scouting && i32::from(entry.depth) >= depth && entry.is(bound) {
                return found(score);
            }
            first = entry.column();
        }
        let columns = node.position.legal_columns();
        self.push(&node, (hash_key, trail), columns, first, depth, Window { alpha, beta });
        None
    }

    /// Everything besides the position that its score depends on.
    #[inline]
    fn context(&self, ply: usize, trail: u64) -> u64 {
        let judge = &self.judge;
        let clock = match judge.moves_left {
            Some(left) => usize::from(left) - ply,
            None => 256 + judge.repeats_pass_for.saturating_sub(ply),
        };
        let side = |side: Option<oware_rules::Side>| side.map_or(0, |side| side.index() as u64 + 1);
        let mode = side(judge.draws_go_to) | side(judge.finisher) << 2;
        let rules = self.root.position.tradition() as u64;
        let context =
            (rules << 48 | (clock as u64) << 4 | mode).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if self.strict && judge.moves_left.is_none() { mix(context ^ trail) } else { context }
    }

    /// A search one move deep, which needs no frame.
    #[inline]
    fn best_leaf(&mut self, node: &Node, ply: usize, beta: Score) -> Score {
        let mut columns = node.position.legal_columns();
        let mut best = -INFINITE;
        while columns != 0 && best < beta {
            let column = columns.ilog2() as u8;
            columns ^= 1 << column;
            let score = -self.judge.child(&node.position, column, ply + 1).score;
            if score > best {
                best = score;
                self.line = PackedLine::from(column + 1);
            }
        }
        best
    }

    #[inline]
    fn push(
        &mut self,
        node: &Node,
        (hash_key, trail): (u64, u64),
        columns: u8,
        first: u8,
        depth: i32,
        window: Window,
    ) {
        if self.height == self.frames.len() {
            self.frames.push(Frame::blank(node));
        }
        let frame = &mut self.frames[self.height];
        self.height += 1;
        self.judge.enter(node.key);
        frame.position = node.position;
        frame.again = node.again;
        frame.hash_key = hash_key;
        frame.trail = trail.wrapping_add(node.key);
        frame.depth = depth;
        frame.window = window;
        frame.principal = window.alpha + 1 < window.beta;
        frame.improved = false;
        frame.best = -INFINITE;
        frame.best_column = first;
        frame.line = 0;
        frame.waiting = columns;
        frame.count = 0;
        frame.current = 0;
        frame.brightest = -INFINITE;
        if columns >> first & 1 == 1 {
            frame.add_child(self.judge.child(&node.position, first, self.height));
        }
    }

    #[inline]
    fn close(&mut self) -> Score {
        self.height -= 1;
        self.judge.leave();
        let frame = &self.frames[self.height];
        let bounds = match (frame.improved, frame.best >= frame.window.beta) {
            (false, _) => AT_MOST,
            (true, true) => AT_LEAST,
            (true, false) => AT_LEAST | AT_MOST,
        };
        // The root may have been searched for only some of its moves.
        if self.height > 0 {
            let (score, depth, column) = (frame.best, frame.depth as u8, frame.best_column);
            self.hash.store(frame.hash_key, self.height, Finding { score, bounds, depth, column });
        }
        self.line = frame.line;
        turned(frame.best, frame.again)
    }
}

impl Frame {
    #[cold]
    fn blank(node: &Node) -> Frame {
        Frame {
            position: node.position,
            again: false,
            hash_key: 0,
            trail: 0,
            depth: 0,
            window: Window { alpha: 0, beta: 0 },
            principal: false,
            improved: false,
            best: 0,
            best_column: NO_COLUMN,
            line: 0,
            waiting: 0,
            children: [*node; 6],
            count: 0,
            current: 0,
            brightest: 0,
            stage: Stage::Full,
        }
    }

    /// Keeps the children not yet searched in order, the best-looking first.
    #[inline]
    fn add_child(&mut self, child: Node) {
        self.waiting &= !(1 << child.column);
        self.brightest = self.brightest.max(-child.score);
        let mut place = self.count;
        while place > self.current && self.children[place - 1].score > child.score {
            self.children[place] = self.children[place - 1];
            place -= 1;
        }
        self.children[place] = child;
        self.count += 1;
    }

    /// How much shallower the current child is searched at first.
    #[inline]
    fn reduction(&self, tuning: &Tuning) -> i32 {
        /// Four times the base-2 logarithm of a move's rank.
        const LATENESS: [i32; 6] = [0, 4, 6, 8, 9, 10];
        if self.current == 0 || self.depth < tuning.min_depth {
            return 0;
        }
        let child = &self.children[self.current];
        let gap = |standard: Score| (standard + child.score).clamp(-MAX_GAP, MAX_GAP);
        let behind = if is_decided(self.window.alpha) { 0 } else { gap(self.window.alpha) };
        let sixteenths = tuning.late * self.depth.ilog2() as i32 * LATENESS[self.current] / 4
            + (tuning.behind * behind + tuning.outshone * gap(self.brightest)) / 100
            - tuning.principal * i32::from(self.principal);
        (sixteenths / 16).clamp(0, self.depth - 1)
    }
}
