//! Our engine, answering a Gomocup manager.
//!
//! Shared by this project's crates only; later releases may change it.

mod inbox;
mod settings;
mod stones;

use std::io::{self, Read, Write};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use gomoku_core::engine::{Engine, Level, Limits, Report};
use gomoku_core::game::{Action, Game, Opening, Seat};
use gomoku_core::{Color, IllegalMove, Point, Size};

use crate::command::{Command, Key, Listing, Refusal};
use inbox::Letter;
use settings::Settings;
use stones::Stones;

/// Obeys the commands of `input` until `END` or the end of the input.
///
/// # Errors
/// Fails if a reply cannot be written.
pub fn serve(
    input: impl Read + Send + 'static,
    output: impl Write,
    level: Level,
    seed: u64,
) -> io::Result<()> {
    let mut brain = Brain {
        output,
        engine: Engine::new(seed),
        level,
        settings: Settings::default(),
        stones: None,
        on_clock_since: Instant::now(),
    };
    for Letter {
        command,
        received,
        stop,
    } in inbox::open(input)
    {
        brain.on_clock_since = brain.on_clock_since.max(received);
        match command.and_then(|command| brain.obey(command, &stop)) {
            Ok(None) => {}
            Ok(Some(reply)) => say(&mut brain.output, &reply)?,
            Err(refusal) => say(&mut brain.output, &refusal.to_string())?,
        }
    }
    Ok(())
}

fn say(output: &mut impl Write, line: &str) -> io::Result<()> {
    writeln!(output, "{line}")?;
    output.flush()
}

fn tell(output: &mut impl Write, report: &Report) {
    let (depth, nodes, time) = (report.depth, report.nodes, report.time.as_millis());
    for line in &report.lines {
        let moves: Vec<_> = line.moves.iter().map(Point::to_string).collect();
        let (score, moves) = (line.score, moves.join(" "));
        // If the output is gone, the reply that follows will find out.
        let _ = say(
            output,
            &format!("MESSAGE depth {depth} score {score} nodes {nodes} time {time} pv {moves}"),
        );
    }
}

struct Brain<W> {
    output: W,
    engine: Engine,
    level: Level,
    settings: Settings,
    /// `None` until the first `START`.
    stones: Option<Stones>,
    /// When the request arrived, or the move before it was made if that was later.
    on_clock_since: Instant,
}

impl<W: Write> Brain<W> {
    /// The reply, if the command has one. A refused command changes nothing.
    fn obey(&mut self, command: Command, stop: &AtomicBool) -> Result<Option<String>, Refusal> {
        let stones = self
            .stones
            .clone()
            .ok_or_else(|| Refusal::because("there is no board yet: send START first"));
        let reply = match command {
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(stones?.size),
            Command::Begin => self.answer(stones?, None, stop)?,
            Command::BestMoves(count) => self.answer(stones?, Some(count), stop)?,
            Command::Turn(xy) => {
                let mut stones = stones?;
                stones.place(stones.vacant(xy)?);
                self.answer(stones, None, stop)?
            }
            Command::Stones(listing, list) => {
                let stones = Stones::listed(stones?.size, listing, &list)?;
                match listing {
                    Listing::Board => self.answer(stones, None, stop)?,
                    Listing::Swap2Board => self.swap2(stones, stop)?,
                    Listing::YxBoard => {
                        self.stones = Some(stones);
                        return Ok(None);
                    }
                }
            }
            Command::Takeback(xy) => {
                let mut stones = stones?;
                stones.take_back(xy)?;
                self.stones = Some(stones);
                "OK".to_owned()
            }
            Command::Play(xy) => {
                let stones = stones?;
                let point = stones.vacant(xy)?;
                self.play(stones, &[point])
            }
            Command::ShowForbidden => self.forbidden(&stones?)?,
            Command::About => {
                let version = env!("CARGO_PKG_VERSION");
                format!(r#"name="Gomoku", version="{version}", author="The Gomoku project""#)
            }
            Command::Info(key, value) => {
                self.settings.set(key, value);
                if key == Key::Rule {
                    self.prepare();
                }
                return Ok(None);
            }
            Command::Stop | Command::End => return Ok(None),
        };
        Ok(Some(reply))
    }

    fn start(&mut self, size: Size) -> String {
        self.stones = Some(Stones::new(size));
        self.settings.new_game();
        self.prepare();
        "OK".to_owned()
    }

    fn prepare(&self) {
        if let Ok(rule) = self.settings.rule() {
            Engine::prepare(rule);
        }
    }

    /// Readies the engine for a search, and returns its limits.
    fn ready(&mut self) -> Limits {
        self.settings.equip(&mut self.engine);
        self.settings.limits(self.on_clock_since.elapsed())
    }

    /// Moves, after analysing this many lines if `lines` is given.
    fn answer(
        &mut self,
        stones: Stones,
        lines: Option<usize>,
        stop: &AtomicBool,
    ) -> Result<String, Refusal> {
        let position = stones.position(self.settings.rule()?)?;
        let limits = self.ready();
        let on_report = |report: &Report| tell(&mut self.output, report);
        let point = match lines {
            None => self
                .engine
                .choose(&position, self.level, limits, stop, on_report),
            Some(lines) => {
                let report = self.engine.analyse(&position, lines, limits, stop, |_| {});
                report.inspect(on_report).map(|report| report.best())
            }
        };
        // The protocol has no pass, so with only forbidden points left Black must take one.
        let point = point.or_else(|| {
            position
                .empty_points()
                .find(|_| position.outcome().is_none())
        });
        Ok(self.play(
            stones,
            &[point.ok_or_else(|| Refusal::because(IllegalMove::GameOver))?],
        ))
    }

    fn swap2(&mut self, stones: Stones, stop: &AtomicBool) -> Result<String, Refusal> {
        let given = stones.points().len();
        if ![0, 3, 5].contains(&given) {
            return Err(Refusal::because(format!(
                "Swap2 has a choice at 0, 3 or 5 stones, not {given}"
            )));
        }
        let game = Game::new(
            stones.size,
            self.settings.rule()?,
            Opening::Swap2,
            Seat::One,
        );
        let mut game = game.map_err(Refusal::because)?;
        let mut actions: Vec<_> = stones.points().map(Action::Stone).collect();
        if given == 5 {
            actions.insert(3, Action::PlaceTwo);
        }
        let seat_to_act = |game: &Game| game.seat_to_act().unwrap_or(Seat::One);
        for action in actions {
            game.act(seat_to_act(&game), action)
                .map_err(Refusal::because)?;
        }

        // An answer takes two searches at most: a choice, and a stone.
        let limits = self.ready().divided(if given == 0 { 1 } else { 2 });
        let (seat, mut points) = (seat_to_act(&game), Vec::new());
        while game.seat_to_act() == Some(seat)
            && let Some(action) = self.engine.decide(&game, self.level, limits, stop)
        {
            game.act(seat, action).map_err(Refusal::because)?;
            points.extend(action.point());
        }
        let reply = self.play(stones, &points);
        Ok(if points.is_empty() {
            "SWAP".to_owned()
        } else {
            reply
        })
    }

    /// Takes `stones` as the board, places `points` on it and names them.
    fn play(&mut self, mut stones: Stones, points: &[Point]) -> String {
        let names = points.iter().map(|&point| {
            stones.place(point);
            crate::coordinates(stones.size, point)
        });
        let reply = names.collect::<Vec<_>>().join(" ");
        self.stones = Some(stones);
        self.settings.spend(self.on_clock_since.elapsed());
        self.on_clock_since = Instant::now();
        reply
    }

    fn forbidden(&self, stones: &Stones) -> Result<String, Refusal> {
        let position = stones.position(self.settings.rule()?)?;
        let is_forbidden = |&point: &Point| {
            position.to_move() == Color::Black && position.forbidden(point).is_some()
        };
        let offsets = position
            .empty_points()
            .filter(is_forbidden)
            .map(|point| stones.size.offset_from_top(point));
        let mut digits: Vec<_> = offsets.map(|(x, y)| format!("{x:02}{y:02}")).collect();
        digits.sort();
        Ok(format!("FORBID {}.", digits.concat()))
    }
}
