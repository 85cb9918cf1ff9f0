//! Our engine, answering a Gomocup manager.

mod inbox;
mod moves;
mod openings;
mod output;
mod settings;
mod stones;

use std::collections::BTreeSet;
use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use gomoku_core::{Engine, Limits};
use gomoku_rules::{Color, Level, Point, Size};

use crate::command::{Command, Entry, Key, Listing, Refusal, SoosyrvStep};
use crate::{ENGINE_NAME, PASS, Xy, coordinates};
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
    let mut brain = Brain::new(output, level, seed);
    for request in inbox::open(input) {
        brain.on_clock_since = brain.on_clock_since.max(request.received);
        brain.handle(request.command, request.stop)?;
    }
    Ok(())
}

/// The engine, with the game and the settings that a manager has given it.
pub struct Brain<W> {
    output: W,
    engine: Engine,
    level: Level,
    settings: Settings,
    /// `None` until the first `START`.
    stones: Option<Stones>,
    /// These outlast `START`, which Yixin-Board sends before every position.
    blocked: BTreeSet<Xy>,
    /// When the request arrived, or the move before it was made if that was later.
    on_clock_since: Instant,
    /// Ends the searches of the current command.
    stop: Arc<AtomicBool>,
}

impl<W: Write> Brain<W> {
    /// An engine that awaits `START`.
    pub fn new(output: W, level: Level, seed: u64) -> Self {
        Self {
            output,
            engine: Engine::seeded(seed).for_matches(),
            level,
            settings: Settings::default(),
            stones: None,
            blocked: BTreeSet::new(),
            on_clock_since: Instant::now(),
            stop: Arc::default(),
        }
    }

    /// Obeys one command or refuses it, and writes the reply if there is one.
    ///
    /// # Errors
    /// Fails if the reply cannot be written.
    pub fn handle(
        &mut self,
        command: Result<Command, Refusal>,
        stop: Arc<AtomicBool>,
    ) -> io::Result<()> {
        self.stop = stop;
        match command.and_then(|command| self.execute(command)) {
            Ok(None) => Ok(()),
            Ok(Some(reply)) => output::say(&mut self.output, &reply),
            Err(refusal) => output::say(&mut self.output, &refusal.to_string()),
        }
    }

    /// The reply, if the command has one. A refused command changes nothing.
    fn execute(&mut self, command: Command) -> Result<Option<String>, Refusal> {
        let stones = self
            .stones
            .clone()
            .ok_or_else(|| Refusal::because("there is no board yet: send START first"));
        let reply = match command {
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(stones?.size),
            Command::Begin => self.answer(stones?, None)?,
            Command::BestMoves(count) => self.answer(stones?, Some(count))?,
            Command::Balance {
                stones: count,
                lead,
            } => self.balance(stones?, count, lead)?,
            Command::Swap2(step) => self.swap2_step(step, stones?)?,
            Command::Turn(xy) => {
                let mut stones = stones?;
                if xy == PASS && self.settings.rule()?.description().allows_passes {
                    stones.pass();
                } else {
                    stones.place(stones.vacant(xy)?);
                }
                self.answer(stones, None)?
            }
            Command::Stones(listing, list) => return self.execute_list(listing, &list, stones?),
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
            Command::ShowLimits => settings::greatest_settings(),
            Command::About => {
                let version = env!("CARGO_PKG_VERSION");
                format!(r#"name="{ENGINE_NAME}", version="{version}", author="The Gomoku project""#)
            }
            Command::Unsupported(name) => format!("MESSAGE this engine does not support {name}"),
            Command::Info(key, value) => {
                self.settings.set(key, value);
                if key == Key::Rule {
                    self.prepare();
                }
                return Ok(None);
            }
            Command::ClearTable => {
                self.engine.clear_table();
                return Ok(None);
            }
            Command::UnblockAll => {
                self.blocked.clear();
                return Ok(None);
            }
            Command::Stop | Command::End => return Ok(None),
        };
        Ok(Some(reply))
    }

    fn execute_list(
        &mut self,
        listing: Listing,
        list: &[Entry],
        old: Stones,
    ) -> Result<Option<String>, Refusal> {
        let xys = || list.iter().map(|&(xy, _)| xy);
        match listing {
            Listing::Board => {
                let mut stones = Stones::listed(old.size, list)?;
                stones.give_turn_to_engine(list);
                return self.answer(stones, None).map(Some);
            }
            Listing::Swap2Board => {
                let stones = Stones::by_turns(old.size, xys())?;
                return self.swap2_board(stones).map(Some);
            }
            Listing::Soosyrv(step) => {
                // The fifth moves on offer are listed as if they were further stones.
                let count = if step == SoosyrvStep::Keep {
                    4
                } else {
                    list.len()
                };
                let offers: Vec<_> = Stones::by_turns(old.size, xys())?.points().collect();
                let stones = Stones::by_turns(old.size, xys().take(count))?;
                let offers = offers.get(count..).unwrap_or_default();
                return self.soosyrv_step(step, stones, offers).map(Some);
            }
            Listing::YxBoard => self.stones = Some(Stones::listed(old.size, list)?),
            Listing::Block => {
                xys().try_for_each(|xy| old.point(xy).map(drop))?;
                self.blocked.extend(xys());
            }
            Listing::Unblock => xys().for_each(|xy| _ = self.blocked.remove(&xy)),
        }
        Ok(None)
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

    /// Readies the engine for a search that avoids `barred`, and returns its limits.
    fn ready(&mut self, barred: &[Point]) -> Limits {
        self.settings.equip(&mut self.engine);
        self.engine.set_barred(barred);
        let limits = self.settings.limits(self.on_clock_since.elapsed());
        limits.with_stop(self.stop.clone())
    }

    /// Takes `stones` as the board, places `points` on it and names them.
    fn play(&mut self, mut stones: Stones, points: &[Point]) -> String {
        let names = points.iter().map(|&point| {
            stones.place(point);
            coordinates(stones.size, point)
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
