//! The conversation with one run of an engine, on one board size and rule.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gomoku_rules::{Color, Point, Position, Rule, Size};

use super::connection::{Connection, Line};
use super::opinion::{Listener, Opinion};
use super::response::{Response, mentions_rule};
use super::{HostError, Options, TimeLimit, commands};
use crate::{ENGINE_NAME, Xy, coordinates};

/// Some engines drop a command that comes sooner than this after their move.
const PAUSE: Duration = Duration::from_millis(20);
/// How often `ABOUT` is asked, a pause apart, to learn that the engine is listening again.
const MAX_PINGS: usize = 100;
/// How long an engine that ignores `ABOUT` has to complain of a setting.
const COMPLAINT_TIME: Duration = Duration::from_millis(100);
/// How long we wait for `OK` after a complaint, which may have been about an earlier command.
const SECOND_CHANCE: Duration = Duration::from_secs(1);
const EXIT_TIME: Duration = Duration::from_secs(1);
/// How often an opinion is passed on, and how long an engine has to obey `YXSTOP`.
const REPORT_TIME: Duration = Duration::from_millis(50);
const STOP_TIME: Duration = Duration::from_secs(2);
/// Longer waits would overflow the clock's arithmetic.
const LONGEST_WAIT: Duration = Duration::from_secs(30 * 24 * 3600);
const RAPFI: &str = "Rapfi";

/// An engine's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// What it plays, checked to be legal.
    pub answer: Point,
    /// The time from the request to the answer, without starting the engine.
    pub time: Duration,
}

pub(super) struct Session {
    connection: Box<dyn Connection>,
    options: Options,
    folder: String,
    /// What stands on the engine's board.
    board: Position,
    /// After an analysis it is not known, since only some engines play the move that they name.
    knows_board: bool,
    name: Option<String>,
    answers_about: bool,
    /// When it last moved, unless its board has been cleared since.
    moved_at: Option<Instant>,
}

impl Session {
    pub fn start(
        connection: Box<dyn Connection>,
        options: Options,
        folder: String,
        (size, rule): (Size, Rule),
        stop: &AtomicBool,
    ) -> Result<Self, HostError> {
        let mut session = Self {
            connection,
            options,
            folder,
            board: Position::new(size, rule),
            knows_board: true,
            name: None,
            answers_about: false,
            moved_at: None,
        };
        // ABOUT goes first, so that by the OK we know whether it will ever be answered.
        session.connection.send(&format!("ABOUT\nSTART {size}"));
        session.await_ok(false, stop).map_err(|error| match error {
            HostError::Refused(reason) => HostError::UnsupportedSize { size, reason },
            other => other,
        })?;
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

    /// The stone that `TURN` can send to turn the engine's board into `position`. With uneven
    /// stones there is none: only `BOARD` tells the engine its colour then.
    pub fn last_move_of(&self, position: &Position) -> Option<Point> {
        let mut before = position.clone();
        let point = before.undo()?.point()?;
        let goes_on = self.knows_board && self.moved_at.is_some() && before == self.board;
        (goes_on && commands::has_even_stones(position)).then_some(point)
    }

    pub fn restarted(mut self, stop: &AtomicBool) -> Result<Self, HostError> {
        if self.moved_at.is_some() {
            self.await_listening(stop)?;
            self.connection.send("RESTART");
            self.await_ok(true, stop)?;
            self.board = Position::new(self.board.size(), self.board.rule());
            (self.moved_at, self.knows_board) = (None, true);
            // An engine may forget its settings along with its board.
            self.configure(stop)?;
        }
        Ok(self)
    }

    /// The engine's board must be empty, or one stone short of `position`. Its clock, if it has
    /// one, has run since `clock_read`.
    pub fn think(
        &mut self,
        position: &Position,
        limit: TimeLimit,
        clock_read: Instant,
        stop: &AtomicBool,
    ) -> Result<Reply, HostError> {
        let size = position.size();
        let request = match self.last_move_of(position) {
            Some(point) => format!("TURN {}", coordinates(size, point)),
            None if position.stone_count() == 0 && position.to_move() == Color::Black => {
                "BEGIN".to_owned()
            }
            None => commands::board(position, self.is(RAPFI) || self.is(ENGINE_NAME)),
        };
        self.await_listening(stop)?;
        let ((x, y), time) = self.ask(&request, limit.after(clock_read.elapsed()), stop)?;
        let answer = size.point_from_top(x, y);
        let answer = answer.ok_or(HostError::OffBoard { x, y })?;
        self.board = position.clone();
        self.board.play(answer)?;
        Ok(Reply { answer, time })
    }

    /// One search of at most `time`. Once `stop` is set it is ended, and reports no more.
    pub fn analyse(
        &mut self,
        position: &Position,
        (lines, time): (usize, Duration),
        listener: &mut Listener,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Opinion),
    ) -> Result<(), HostError> {
        let (never, limit) = (AtomicBool::new(false), TimeLimit::per_move(time));
        self.await_listening(&never)?;
        let board = commands::board(position, self.is(RAPFI) || self.is(ENGINE_NAME));
        let settings = commands::time_settings(limit);
        (self.connection).send(&format!(
            "INFO show_detail 2\n{settings}\nYX{board}\nYXNBEST {lines}"
        ));
        self.knows_board = false;
        let (asked, mut complaint, mut is_stopped) = (Instant::now(), None, false);
        let (mut waited, mut due) = (limit.timeout(), asked + REPORT_TIME);
        loop {
            let line = match self.connection.line(due, &never) {
                Ok(None) if asked.elapsed() < waited => None,
                _ if asked.elapsed() >= waited => {
                    return required(Ok(None), &mut complaint, waited).map(drop);
                }
                line => Some(required(line, &mut complaint, waited)?),
            };
            let mut has_ended = false;
            if let Some(line) = line {
                match self.understand(&line)? {
                    Response::Unknown(text) => return Err(HostError::Refused(text)),
                    Response::Error(text) => complaint = Some(text),
                    Response::Point((x, y)) | Response::Suggest((x, y)) => {
                        let point = position.size().point_from_top(x, y);
                        let point = point.ok_or(HostError::OffBoard { x, y })?;
                        position.check(point)?;
                        listener.hear_move(point);
                        (self.moved_at, has_ended) = (Some(line.at), true);
                    }
                    _ => listener.hear(&line.text),
                }
            }
            if has_ended || Instant::now() >= due {
                due = Instant::now() + REPORT_TIME;
                if !stop.load(Ordering::Relaxed) {
                    std::mem::take(&mut listener.has_news).then(|| report(&listener.opinion));
                } else if !has_ended && !std::mem::replace(&mut is_stopped, true) {
                    self.connection.send("YXSTOP");
                    waited = waited.min(asked.elapsed() + STOP_TIME);
                }
            }
            if has_ended {
                return Ok(());
            }
        }
    }

    pub fn end(mut self) {
        self.connection.send("END");
        self.connection.await_exit(Instant::now() + EXIT_TIME);
    }

    fn is(&self, name: &str) -> bool {
        self.name()
            .is_some_and(|own| own.eq_ignore_ascii_case(name))
    }

    fn configure(&mut self, stop: &AtomicBool) -> Result<(), HostError> {
        let rule = self.board.rule();
        // An engine that rejects the rule would play on under another. One that rejects all
        // settings still knows freestyle.
        if let Some(reason) = self.set(&commands::rule(rule), stop)?
            && rule != Rule::Freestyle
        {
            return Err(HostError::UnsupportedRule { rule, reason });
        }
        let (memory, threads) = (self.options.max_memory, self.options.threads);
        let mut settings = format!("INFO max_memory {memory}\nINFO thread_num {threads}");
        // Rapfi has no use for the folder, and would take its later words for commands.
        if !(self.is(RAPFI) && self.folder.contains(char::is_whitespace)) {
            settings += &format!("\nINFO folder {}", self.folder);
        }
        self.set(&settings, stop).map(drop)
    }

    /// Sends settings and waits until they are read, since making room for tables must not count
    /// as thinking. Returns the first complaint.
    fn set(&mut self, settings: &str, stop: &AtomicBool) -> Result<Option<String>, HostError> {
        self.connection.send(settings);
        let mut complaint = None;
        if self.answers_about {
            self.connection.send("ABOUT");
            let time = self.options.start_time.min(LONGEST_WAIT);
            self.answers_about = self.await_about(Instant::now() + time, &mut complaint, stop)?;
        } else {
            self.await_about(Instant::now() + COMPLAINT_TIME, &mut complaint, stop)?;
        }
        Ok(complaint)
    }

    /// Waits until a command will not be dropped, and skips what the engine has said meanwhile.
    fn await_listening(&mut self, stop: &AtomicBool) -> Result<(), HostError> {
        let Some(moved_at) = self.moved_at else {
            return Ok(());
        };
        if !self.answers_about {
            let deadline = Instant::now().max(moved_at + PAUSE);
            while self.connection.line(deadline, stop)?.is_some() {}
            return Ok(());
        }
        for _ in 0..MAX_PINGS {
            self.connection.send("ABOUT");
            if self.await_about(Instant::now() + PAUSE, &mut None, stop)? {
                return Ok(());
            }
        }
        self.answers_about = false;
        Ok(())
    }

    /// Whether `ABOUT` is answered by the deadline. Notes the first complaint before that.
    fn await_about(
        &mut self,
        deadline: Instant,
        complaint: &mut Option<String>,
        stop: &AtomicBool,
    ) -> Result<bool, HostError> {
        while let Some(line) = self.connection.line(deadline, stop)? {
            match self.understand(&line)? {
                Response::About(_) => return Ok(true),
                Response::Error(text) | Response::Unknown(text) => {
                    complaint.get_or_insert(text);
                }
                _ => {}
            }
        }
        Ok(false)
    }

    /// `alone` says that no other command is unanswered, so that a complaint is about this one.
    fn await_ok(&mut self, alone: bool, stop: &AtomicBool) -> Result<(), HostError> {
        let waited = self.options.start_time.min(LONGEST_WAIT);
        let mut deadline = Instant::now() + waited;
        let mut complaint = None;
        loop {
            let line = self.connection.line(deadline, stop);
            match Response::parse(&required(line, &mut complaint, waited)?.text) {
                Response::Ok => return Ok(()),
                Response::About(name) => self.name = Some(name),
                Response::Error(text) | Response::Unknown(text) if alone => {
                    return Err(HostError::Refused(text));
                }
                Response::Error(text) => {
                    complaint = Some(text);
                    deadline = deadline.min(Instant::now() + SECOND_CHANCE);
                }
                _ => {}
            }
        }
    }

    /// Sends a request, and returns the point that answers it and the time that took.
    fn ask(
        &mut self,
        request: &str,
        limit: TimeLimit,
        stop: &AtomicBool,
    ) -> Result<(Xy, Duration), HostError> {
        let settings = commands::time_settings(limit);
        let waited = limit.timeout().min(LONGEST_WAIT);
        let asked = Instant::now();
        self.connection.send(&format!("{settings}\n{request}"));
        let mut complaint = None;
        loop {
            let line = self.connection.line(asked + waited, stop);
            let line = required(line, &mut complaint, waited)?;
            match self.understand(&line)? {
                // It may be about a setting, so it counts only if no answer follows.
                Response::Error(text) | Response::Unknown(text) => complaint = Some(text),
                Response::Suggest((x, y)) => self.connection.send(&format!("PLAY {x},{y}")),
                Response::Point(xy) => {
                    self.moved_at = Some(line.at);
                    return Ok((xy, line.at.saturating_duration_since(asked)));
                }
                _ => {}
            }
        }
    }

    /// The protocol has an engine hold back its complaint of a setting until it is asked to move.
    /// So until the first move, a complaint that names the rule is a refusal of it.
    fn understand(&self, line: &Line) -> Result<Response, HostError> {
        let rule = self.board.rule();
        match Response::parse(&line.text) {
            Response::Error(reason) if self.moved_at.is_none() && mentions_rule(&reason, rule) => {
                Err(HostError::UnsupportedRule { rule, reason })
            }
            response => Ok(response),
        }
    }
}

/// A line that had to come. A complaint explains a silence or an exit that follows it.
fn required(
    line: Result<Option<Line>, HostError>,
    complaint: &mut Option<String>,
    waited: Duration,
) -> Result<Line, HostError> {
    let failure = match line {
        Ok(Some(line)) => return Ok(line),
        Ok(None) => HostError::Hang { waited },
        Err(HostError::Stopped) => return Err(HostError::Stopped),
        Err(crash) => crash,
    };
    Err(complaint.take().map_or(failure, HostError::Refused))
}
