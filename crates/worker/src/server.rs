//! Answers the page's requests, one at a time.

use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use oware_engine::{Engine, Host, Level, Limits, Port, REVIEW_NODES, Report, TIME_CAP_MS};
use oware_protocol::Reply;
use oware_rules::Position;

use crate::message::{Message, Order, Task};
use crate::shelf::Shelf;

/// Live analysis is sent no more often than this, so that the first depths do not flood the page.
const LIVE_INTERVAL_MS: f64 = 60.0;

struct Desk<P> {
    port: P,
    shelf: Rc<Shelf>,
    waiting: VecDeque<Order>,
}

struct Job<'a, P> {
    desk: &'a mut Desk<P>,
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

/// Runs until the port closes. It has no opening book but the engine's own.
pub async fn serve(engine: Engine, port: impl Port) {
    serve_from(Rc::default(), engine, port).await;
}

pub(crate) async fn serve_from(shelf: Rc<Shelf>, mut engine: Engine, port: impl Port) {
    let mut desk = Desk { port, shelf, waiting: VecDeque::new() };
    loop {
        if let Some(order) = desk.next_order() {
            desk.answer(&mut engine, order).await;
        } else if let Some(message) = desk.port.receive().await {
            desk.file(&message);
        } else {
            return;
        }
    }
}

impl<P: Port> Desk<P> {
    fn send(&mut self, reply: &Reply) {
        self.port.send(&serde_json::to_string(reply).expect("replies are plain data"));
    }

    fn next_order(&mut self) -> Option<Order> {
        let is_ready = |order: &Order| !(order.waits_for_book() && self.shelf.expected.get());
        self.waiting.remove(self.waiting.iter().position(is_ready)?)
    }

    /// Queues a job, or drops a waiting one and returns its id.
    fn file(&mut self, message: &str) -> Option<u32> {
        let (id, game, task) = match serde_json::from_str(message) {
            Ok(Message::Play { id, game, level, seed }) => (id, game, Task::Play { level, seed }),
            Ok(Message::Analyse { id, game, nodes, live }) => {
                (id, game, Task::Analyse { nodes, live })
            }
            Ok(Message::Review { id, game, played }) => (id, game, Task::Review { played }),
            Ok(Message::Cancel { id }) => {
                self.waiting.retain(|order| order.id != id);
                return Some(id);
            }
            Ok(Message::Wake) => return None,
            Err(error) => {
                self.send(&Reply::Failed { detail: format!("unreadable request: {error}") });
                return None;
            }
        };
        let order = Order { id, game, task };
        self.shelf.wanted.update(|wanted| wanted || order.could_use_book());
        self.waiting.push_back(order);
        None
    }

    async fn answer(&mut self, engine: &mut Engine, Order { id, game, task }: Order) {
        if let Some(book) = self.shelf.arrived.take() {
            engine.set_book(Some(book));
        }
        let (position, now) = (game.position(), self.port.now());
        let mut job = Job { desk: self, id, cancelled: false, deadline: f64::INFINITY, live: None };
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
        while let Poll::Ready(Some(message)) = self.desk.port.check().await {
            self.cancelled |= self.desk.file(&message) == Some(self.id);
        }
        let now = self.desk.port.now();
        if let Some(live) = self.live.as_mut().filter(|live| now >= live.due && !self.cancelled)
            && let Some(report) = live.unsent.take()
        {
            live.due = now + LIVE_INTERVAL_MS;
            let analysis = report.analysis(&live.position);
            self.desk.send(&Reply::Analysis { id: self.id, analysis, done: false });
        }
        !self.cancelled && now < self.deadline
    }

    fn deepened(&mut self, report: &Report) {
        if let Some(live) = &mut self.live {
            live.unsent = Some(report.clone());
        }
    }
}
