//! What goes on around a search: the clock, commands that cannot wait, and `info` lines.

use std::collections::VecDeque;
use std::task::Poll;

use oware_rules::{MAJORITY, Position, letters};

use crate::score::{LOGIT, Score, is_decided};
use crate::{Host, Port, Report};

/// Against the clock, depths finished sooner than this are not worth the time to print.
const QUIET_MS: f64 = 20.0;

/// A port, and the commands read during a search that are still to be obeyed.
pub struct Lines<P> {
    pub port: P,
    pub held: VecDeque<String>,
}

pub struct Watch<'a, P> {
    lines: &'a mut Lines<P>,
    position: Position,
    variations: usize,
    started: f64,
    milliseconds: Option<f64>,
    /// Only a command can end the search, so the end of input must too.
    endless: bool,
    stopped: bool,
    printed: Report,
}

/// Programs show `cp` as hundredths of a seed. So a win is the 25 seeds that it takes, and a guess
/// stays within 24.
fn centiseeds(score: Score) -> Score {
    let win = 100 * Score::from(MAJORITY);
    if is_decided(score) {
        win * score.signum()
    } else {
        (score * 100 / LOGIT).clamp(100 - win, win - 100)
    }
}

fn verb(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default()
}

fn stops(line: &str) -> bool {
    matches!(verb(line), "stop" | "ponderhit" | "quit")
}

impl<'a, P: Port> Watch<'a, P> {
    pub fn new(
        lines: &'a mut Lines<P>,
        position: Position,
        variations: usize,
        milliseconds: Option<f64>,
        endless: bool,
    ) -> Self {
        let (started, stopped) = (lines.port.now(), lines.held.iter().any(|line| stops(line)));
        let printed = Report::default();
        Watch { lines, position, variations, started, milliseconds, endless, stopped, printed }
    }

    fn elapsed(&self) -> f64 {
        self.lines.port.now() - self.started
    }

    fn hear(&mut self, line: Option<String>) {
        let Some(line) = line else {
            self.stopped |= self.endless;
            return;
        };
        self.stopped |= stops(&line);
        if verb(&line) == "isready" && (self.endless || self.lines.held.is_empty()) {
            self.lines.port.send("readyok");
        } else {
            self.lines.held.push_back(line);
        }
    }

    pub async fn wait_for_stop(&mut self) {
        while !self.stopped {
            let line = self.lines.port.receive().await;
            self.hear(line);
        }
    }

    pub fn print(&mut self, report: &Report) {
        if *report == self.printed {
            return;
        }
        let Report { depth, nodes, .. } = *report;
        let elapsed = self.elapsed();
        let (time, speed) = (elapsed as u64, (nodes as f64 * 1000.0 / elapsed.max(0.001)) as u64);
        for (rank, variation) in report.variations.iter().take(self.variations).enumerate() {
            let cp = centiseeds(variation.score);
            let details = if self.variations > 1 {
                let chances = variation.chances(&self.position);
                format!(
                    " multipv {} wdl {} {} {}",
                    rank + 1,
                    chances.win,
                    chances.draw,
                    chances.loss
                )
            } else {
                String::new()
            };
            let line = letters(&variation.moves);
            self.lines.port.send(&format!(
                "info depth {depth} score cp {cp} nodes {nodes} time {time} nps {speed}{details} pv {line}"
            ));
        }
        self.printed = report.clone();
    }
}

impl<P: Port> Host for Watch<'_, P> {
    async fn proceed(&mut self) -> bool {
        if let Poll::Ready(line) = self.lines.port.check().await {
            self.hear(line);
        }
        !self.stopped && self.milliseconds.is_none_or(|allowed| self.elapsed() < allowed)
    }

    fn deepened(&mut self, report: &Report) {
        if self.milliseconds.is_none() || self.elapsed() >= QUIET_MS {
            self.print(report);
        }
    }
}
