//! Answers the page's requests, one at a time.

use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use oware_engine::{
    Endgames, Engine, Host, Level, Limits, Port, REVIEW_NODES, Report, TIME_CAP_MS,
};
use oware_protocol::{Reply, Request, TOP_LEVEL};
use oware_rules::{EndingRule, Position, Tradition};

use crate::order::{Order, Task};
use crate::shelf::Shelf;

/// Sent in place of a request when the book has come, or is no longer expected.
pub const WAKE: &str = "";
/// Live analysis is sent no more often than this, so that the first depths do not flood the page.
const LIVE_INTERVAL_MS: f64 = 60.0;

struct Server<P> {
    port: P,
    shelf: Rc<Shelf>,
    waiting: VecDeque<Order>,
    /// The rules whose large tables are to be built in idle time.
    foreseen: Option<(Tradition, EndingRule)>,
}

struct Job<'a, P> {
    server: &'a mut Server<P>,
    id: u32,
    cancelled: bool,
    deadline: f64,
    live: Option<Live>,
}

struct Live {
    position: Position,
    unsent: Option<Report>,
    due: f64,
}

/// Runs until the port closes.
pub async fn serve(shelf: Rc<Shelf>, mut engine: Engine, port: impl Port) {
    let mut server = Server { port, shelf, waiting: VecDeque::new(), foreseen: None };
    loop {
        if let Some(order) = server.next_order(&engine.endgames) {
            server.answer(&mut engine, order).await;
        } else if server.grow_tables(&mut engine.endgames) {
            while let Poll::Ready(Some(message)) = server.port.check().await {
                server.hear(&message);
            }
        } else if let Some(message) = server.port.receive().await {
            server.hear(&message);
        } else {
            return;
        }
    }
}

impl<P: Port> Server<P> {
    fn send(&mut self, reply: &Reply) {
        self.port.send(&serde_json::to_string(reply).expect("replies are plain data"));
    }

    fn next_order(&mut self, endgames: &Endgames) -> Option<Order> {
        let is_ready = |order: &Order| {
            !(order.waits_for_tables(endgames)
                || order.waits_for_book() && self.shelf.expected.get())
        };
        self.waiting.remove(self.waiting.iter().position(is_ready)?)
    }

    /// One short step towards the large tables, if anything wants them. What is built is kept.
    fn grow_tables(&mut self, endgames: &mut Endgames) -> bool {
        let order = self.waiting.iter().find(|order| order.waits_for_tables(endgames));
        let id = order.map(|order| order.id);
        let rules = order.map(|order| (order.game.tradition(), order.game.rule()));
        let Some((tradition, rule)) = rules.or(self.foreseen) else { return false };
        let Some(before) = endgames.progress(tradition, rule) else {
            self.foreseen = None;
            return false;
        };
        endgames.grow(tradition, rule);
        let percent = endgames.progress(tradition, rule).filter(|&percent| percent > before);
        if let Some((id, percent)) = id.zip(percent) {
            self.send(&Reply::Building { id, percent });
        }
        true
    }

    /// Queues a job, or drops a waiting one and returns its id.
    fn hear(&mut self, message: &str) -> Option<u32> {
        let (id, game, task) = match serde_json::from_str(message) {
            Ok(Request::Play { id, game, level, seed }) => (id, game, Task::Play { level, seed }),
            Ok(Request::Analyse { id, game, nodes, live }) => {
                (id, game, Task::Analyse { nodes, live })
            }
            Ok(Request::Review { id, game, played }) => (id, game, Task::Review { played }),
            Ok(Request::Expect { game }) => {
                self.foresee(&Order {
                    id: 0,
                    game,
                    task: Task::Play { level: TOP_LEVEL, seed: 0 },
                });
                return None;
            }
            Ok(Request::Cancel { id }) => {
                self.waiting.retain(|order| order.id != id);
                return Some(id);
            }
            Err(_) if message == WAKE => return None,
            Err(error) => {
                self.send(&Reply::Failed { detail: format!("unreadable request: {error}") });
                return None;
            }
        };
        let order = Order { id, game, task };
        self.foresee(&order);
        self.waiting.push_back(order);
        None
    }

    fn foresee(&mut self, order: &Order) {
        self.shelf.wanted.update(|wanted| wanted || order.could_use_book());
        if order.foresees_tables() {
            self.foreseen = Some((order.game.tradition(), order.game.rule()));
        }
    }

    async fn answer(&mut self, engine: &mut Engine, Order { id, game, task }: Order) {
        if let Some(book) = self.shelf.arrived.take() {
            engine.set_book(Some(book));
        }
        let (position, now) = (game.position(), self.port.now());
        let mut job =
            Job { server: self, id, cancelled: false, deadline: f64::INFINITY, live: None };
        if !job.proceed().await {
            return;
        }
        let failure = |cause: &str| Reply::Failed { detail: format!("request {id}: {cause}") };
        let done = |report: Report| Reply::Analysis {
            id,
            analysis: report.analysis(&position),
            done: true,
        };
        let reply = match task {
            Task::Play { level, seed } => match Level::new(level) {
                Some(level) => {
                    job.deadline = now + TIME_CAP_MS;
                    let pit = engine.play_within(&game, level, seed, Limits::NONE, &mut job).await;
                    pit.map_or_else(|| failure("the game is over"), |pit| Reply::Move { id, pit })
                }
                None => failure("levels run from 1 to 10"),
            },
            Task::Analyse { nodes, live } => {
                job.live = live.then_some(Live { position, unsent: None, due: now });
                done(engine.analyse(&game, Limits::nodes(nodes.into()), &mut job).await)
            }
            Task::Review { played } => {
                done(engine.review(&game, played, REVIEW_NODES, &mut job).await)
            }
        };
        if !job.cancelled {
            self.send(&reply);
        }
    }
}

impl<P: Port> Host for Job<'_, P> {
    async fn proceed(&mut self) -> bool {
        while let Poll::Ready(Some(message)) = self.server.port.check().await {
            self.cancelled |= self.server.hear(&message) == Some(self.id);
        }
        let now = self.server.port.now();
        if let Some(live) = self.live.as_mut().filter(|live| now >= live.due && !self.cancelled)
            && let Some(report) = live.unsent.take()
        {
            live.due = now + LIVE_INTERVAL_MS;
            let analysis = report.analysis(&live.position);
            self.server.send(&Reply::Analysis { id: self.id, analysis, done: false });
        }
        !self.cancelled && now < self.deadline
    }

    fn deepened(&mut self, report: &Report) {
        if let Some(live) = &mut self.live {
            live.unsent = Some(report.clone());
        }
    }
}
