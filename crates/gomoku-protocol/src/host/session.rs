//! The conversation with one run of an engine, on one board size and rule.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use gomoku_core::{Point, Position, Rule, Size};

use super::process::{Line, Process};
use super::wire::{self, Said};
use super::{HostError, Options, Reply, TimeLimit};

/// Some engines drop a command that comes sooner than this after their move.
const PAUSE: Duration = Duration::from_millis(20);
/// How long we go on asking `ABOUT` to learn that the engine is listening.
const ROLL_CALL_TIME: Duration = Duration::from_secs(2);
/// How long we wait for `OK` after a complaint, which may have been about an earlier command.
const SECOND_CHANCE: Duration = Duration::from_secs(1);
const EXIT_TIME: Duration = Duration::from_secs(1);
/// Longer waits would overflow the clock's arithmetic.
const LONGEST_WAIT: Duration = Duration::from_secs(30 * 24 * 3600);

#[derive(Debug)]
pub(super) struct Session {
    process: Process,
    options: Options,
    /// What stands on the engine's board.
    board: Position,
    name: Option<String>,
    answers_about: bool,
    /// When it last answered a question, unless its board has been cleared since.
    answered: Option<Instant>,
}

impl Session {
    pub fn start(
        path: &Path,
        options: Options,
        size: Size,
        rule: Rule,
        stop: &AtomicBool,
    ) -> Result<Self, HostError> {
        let process = Process::spawn(path).map_err(|cause| HostError::Launch {
            path: path.to_owned(),
            cause,
        })?;
        let mut session = Self {
            process,
            options,
            board: Position::new(size, rule),
            name: None,
            answers_about: false,
            answered: None,
        };
        // ABOUT goes first, so that by the OK we know whether it will ever be answered.
        session.process.send(&format!("ABOUT\nSTART {size}"));
        session.await_ok(false, stop)?;
        session.answers_about = session.name.is_some();
        session.configure(stop)?;
        Ok(session)
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| !name.is_empty())
    }

    pub fn plays(&self, size: Size, rule: Rule) -> bool {
        (self.board.size(), self.board.rule()) == (size, rule)
    }

    /// The stone that turns the engine's board into `position`, if its game goes on by one stone.
    pub fn last_move_of(&self, position: &Position) -> Option<Point> {
        let mut before = position.clone();
        let point = before.undo()?.point()?;
        (self.board.stone_count() > 0 && before == self.board).then_some(point)
    }

    pub fn cleared(mut self, stop: &AtomicBool) -> Result<Self, HostError> {
        if self.answered.is_some() {
            self.await_attention(stop)?;
            self.process.send("RESTART");
            self.await_ok(true, stop)?;
            self.board = Position::new(self.board.size(), self.board.rule());
            self.answered = None;
        }
        Ok(self)
    }

    /// The engine's board must be empty, or one stone short of `position`.
    pub fn think(
        &mut self,
        position: &Position,
        limit: TimeLimit,
        stop: &AtomicBool,
    ) -> Result<Reply, HostError> {
        let question = match self.last_move_of(position) {
            Some(point) => format!("TURN {}", crate::coordinates(position.size(), point)),
            None if position.stone_count() == 0 => "BEGIN".to_owned(),
            None => wire::board(position),
        };
        let (xy, time) = self.ask(&question, limit, stop)?;
        let mut after = position.clone();
        let answer = play(&mut after, xy)?;
        self.board = after;
        Ok(Reply { answer, time })
    }

    pub fn end(self) {
        self.process.send("END");
        self.process.await_exit(EXIT_TIME);
    }

    fn configure(&mut self, stop: &AtomicBool) -> Result<(), HostError> {
        let rule = self.board.rule();
        let number = wire::rule_number(rule);
        self.process.send(&format!("INFO rule {number}"));
        // An engine that rejects the rule would play on under another. All of them know freestyle.
        if let Some(complaint) = self.roll_call(ROLL_CALL_TIME, stop)?
            && rule != Rule::Freestyle
        {
            return Err(HostError::Refused(complaint));
        }
        let (memory, threads) = (self.options.max_memory, self.options.threads);
        let settings = format!("INFO max_memory {memory}\nINFO thread_num {threads}");
        self.process.send(&settings);
        // Making room for its tables must not count as thinking.
        self.roll_call(ROLL_CALL_TIME, stop).map(drop)
    }

    fn await_attention(&mut self, stop: &AtomicBool) -> Result<(), HostError> {
        self.process.unread();
        match self.answered {
            Some(_) if self.answers_about => drop(self.roll_call(PAUSE, stop)?),
            Some(answered) => thread::sleep(PAUSE.saturating_sub(answered.elapsed())),
            None => {}
        }
        Ok(())
    }

    /// Asks `ABOUT` at intervals until it is answered, and returns the first error before that.
    fn roll_call(
        &mut self,
        interval: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<String>, HostError> {
        let start = Instant::now();
        let mut complaint = None;
        while self.answers_about && start.elapsed() < ROLL_CALL_TIME {
            self.process.send("ABOUT");
            let deadline = Instant::now() + interval;
            while let Some(line) = self.process.line(deadline, stop)? {
                match Said::parse(&line.text) {
                    Said::About(_) => return Ok(complaint),
                    Said::Error(text) => complaint = complaint.or(Some(text)),
                    _ => {}
                }
            }
        }
        self.answers_about = false;
        Ok(complaint)
    }

    /// `alone` says that no other command is unanswered, so that a complaint is about this one.
    fn await_ok(&mut self, alone: bool, stop: &AtomicBool) -> Result<(), HostError> {
        let waited = self.options.start_time.min(LONGEST_WAIT);
        let mut deadline = Instant::now() + waited;
        let mut complaint = None;
        loop {
            let line = self.process.line(deadline, stop);
            match heard(line, &mut complaint, waited).map(|(said, _)| said)? {
                Said::Ok => return Ok(()),
                Said::About(name) => self.name = Some(name),
                Said::Error(text) | Said::Unknown(text) if alone => {
                    return Err(HostError::Refused(text));
                }
                Said::Error(text) => {
                    complaint = Some(text);
                    deadline = deadline.min(Instant::now() + SECOND_CHANCE);
                }
                _ => {}
            }
        }
    }

    /// Sends a question, and returns the point that answers it and the time that took.
    fn ask(
        &mut self,
        question: &str,
        limit: TimeLimit,
        stop: &AtomicBool,
    ) -> Result<((i32, i32), Duration), HostError> {
        self.await_attention(stop)?;
        let settings = wire::time_settings(limit);
        let waited = limit.patience().min(LONGEST_WAIT);
        let asked = Instant::now();
        self.process.send(&format!("{settings}\n{question}"));
        let mut complaint = None;
        loop {
            let line = self.process.line(asked + waited, stop);
            let (said, at) = heard(line, &mut complaint, waited)?;
            match said {
                // It may be about a setting, so it counts only if no answer follows.
                Said::Error(text) | Said::Unknown(text) => complaint = Some(text),
                Said::Suggest(x, y) => self.process.send(&format!("PLAY {x},{y}")),
                Said::Point(x, y) => {
                    self.answered = Some(at);
                    return Ok(((x, y), at.saturating_duration_since(asked)));
                }
                _ => {}
            }
        }
    }
}

/// What a wait brought. A complaint explains a silence or an exit that follows it.
fn heard(
    line: Result<Option<Line>, HostError>,
    complaint: &mut Option<String>,
    waited: Duration,
) -> Result<(Said, Instant), HostError> {
    let failure = match line {
        Ok(Some(line)) => return Ok((Said::parse(&line.text), line.at)),
        Ok(None) => HostError::Hang { waited },
        Err(HostError::Stopped) => return Err(HostError::Stopped),
        Err(crash) => crash,
    };
    Err(complaint.take().map_or(failure, HostError::Refused))
}

fn play(position: &mut Position, (x, y): (i32, i32)) -> Result<Point, HostError> {
    let point = position.size().point_from_top(x, y);
    let point = point.ok_or(HostError::OffBoard { x, y })?;
    position.play(point)?;
    Ok(point)
}
