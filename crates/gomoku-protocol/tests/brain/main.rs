//! `pbrain-gomoku`, driven as a manager drives it.

mod colors;
mod gomocalc;
mod gomocup;
mod yixin_board;

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

struct Brain {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    messages: Vec<String>,
}

impl Brain {
    fn launch() -> Self {
        Self::with_flags(&[])
    }

    fn with_flags(flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
        let mut child = command
            .args(["--seed", "1"])
            .args(flags)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Self {
            child,
            input,
            output: BufReader::new(output).lines(),
            messages: Vec::new(),
        }
    }

    fn started(rule: u8) -> Self {
        let mut brain = Self::launch();
        assert_eq!(
            brain.ask(format!("START 15\nINFO rule {rule}\nINFO max_node 5000\n")),
            "OK"
        );
        brain
    }

    /// The next line that is not a message.
    fn ask(&mut self, text: impl AsRef<[u8]>) -> String {
        self.input.write_all(text.as_ref()).unwrap();
        self.messages.clear();
        loop {
            match self.output.next().unwrap().unwrap() {
                line if line.starts_with("MESSAGE ") => self.messages.push(line),
                line => return line,
            }
        }
    }

    /// Every line that `text` draws. `ABOUT` marks the end, since commands are obeyed in order.
    fn exchange(&mut self, text: &str) -> Vec<String> {
        writeln!(self.input, "{text}ABOUT").unwrap();
        let lines = self.output.by_ref().map(Result::unwrap);
        lines
            .take_while(|line| !line.starts_with("name="))
            .collect()
    }

    /// As [`Self::exchange`], without the progress of searches.
    fn replies(&mut self, text: &str) -> Vec<String> {
        let progress = ["MESSAGE depth ", "MESSAGE REALTIME ", "INFO "];
        let mut lines = self.exchange(text);
        lines.retain(|line| !progress.iter().any(|start| line.starts_with(start)));
        lines
    }

    /// Closes its input, and returns what it still says before it exits.
    fn finish(mut self) -> Vec<String> {
        drop(self.input);
        let rest = self
            .output
            .map(Result::unwrap)
            .filter(|line| !line.starts_with("MESSAGE "))
            .collect();
        assert!(self.child.wait().unwrap().success());
        rest
    }
}

fn count_points(reply: &str) -> Option<usize> {
    let is_point = |word: &str| {
        word.split_once(',')
            .is_some_and(|(x, y)| [x, y].iter().all(|n| n.parse().is_ok_and(|n: u8| n < 15)))
    };
    reply
        .split(' ')
        .all(is_point)
        .then(|| reply.split(' ').count())
}
