//! A UCI engine in another process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use oware_rules::{Game, Pit, Side, letters};

use super::spec::Spec;

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    has_ending_option: bool,
}

impl Process {
    pub fn start(command: &str, spec: &Spec) -> Result<Process, String> {
        let mut child = Command::new("sh")
            .args(["-c", &format!("exec {command}")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("cannot start: {error}"))?;
        let input = child.stdin.take().expect("it was piped");
        let output = BufReader::new(child.stdout.take().expect("it was piped"));
        let mut process = Process { child, input, output, has_ending_option: false };
        process.send("uci")?;
        process.wait_for("uciok")?;
        for (name, value) in &spec.options {
            process.set(name, value)?;
        }
        Ok(process)
    }

    fn send(&mut self, line: &str) -> Result<(), String> {
        let sent = self.input.write_all(format!("{line}\n").as_bytes());
        sent.map_err(|error| format!("stopped listening: {error}"))
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        self.send(&format!("setoption name {name} value {value}"))
    }

    /// The rest of the next line that starts with `word`.
    fn wait_for(&mut self, word: &str) -> Result<String, String> {
        loop {
            let mut line = String::new();
            if self.output.read_line(&mut line).map_err(|error| error.to_string())? == 0 {
                return Err(format!("ended without saying {word}"));
            }
            if line.to_lowercase().starts_with("info string error") {
                return Err(line.trim().into());
            }
            self.has_ending_option |= line.starts_with("option name Ending ");
            if let Some(rest) = line.strip_prefix(word) {
                return Ok(rest.trim().into());
            }
        }
    }

    pub fn new_game(&mut self, game: &Game, side: Side, spec: &Spec) -> Result<(), String> {
        self.send("ucinewgame")?;
        if self.has_ending_option {
            self.set("Ending", game.rule().name())?;
        }
        if !game.tradition().is_abapa() {
            self.set("Rules", game.tradition().name())?;
        }
        if let Some(name) = &spec.side_option {
            self.set(name, side.name())?;
        }
        self.send("isready")?;
        self.wait_for("readyok").map(drop)
    }

    pub fn choose(&mut self, game: &Game, spec: &Spec) -> Result<Pit, String> {
        let start = match game.start() {
            start if start.is_usual_start() => "startpos".into(),
            start => format!("fen {start}"),
        };
        let moves = if game.moves().is_empty() { "" } else { " moves " };
        let limit = |name: &str, value: Option<u64>| value.map(|value| format!(" {name} {value}"));
        let limits = [limit("movetime", spec.milliseconds), limit("nodes", spec.nodes)];
        let limits: String = limits.into_iter().flatten().collect();
        self.send(&format!("position {start}{moves}{}\ngo{limits}", letters(game.moves())))?;
        let answer = self.wait_for("bestmove")?;
        let pit = answer.chars().next().and_then(Pit::from_letter);
        pit.ok_or_else(|| format!("answered '{answer}' after {}", letters(game.moves())))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Failures here only mean that it has gone already.
        let _ = self.send("quit");
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
