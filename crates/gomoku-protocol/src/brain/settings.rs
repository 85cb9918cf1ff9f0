//! What the manager has set with `INFO`, and the limits that follow from it.

use std::time::Duration;

use gomoku_core::{Engine, Limits};
use gomoku_rules::Rule;

use super::output::Detail;
use crate::command::{Key, Refusal};

/// For a manager that sets no limit of any kind.
const DEFAULT_TURN: Duration = Duration::from_secs(5);
const UNLIMITED_TIME: i64 = i32::MAX as i64;
/// The program without its transposition table, and each further thread.
const BASE_BYTES: usize = 12 << 20;
const THREAD_BYTES: usize = 2 << 20;
/// A larger table than a search can fill is only slower.
const TABLE_BYTES_PER_MILLISECOND: usize = 8 << 10;
/// Making the table takes from the first move's time, so a short clock gets a small one.
const MOVES_PER_CLOCK: u32 = 8;
const SMALLEST_OWN_TABLE: usize = 2 << 20;
const LARGEST_OWN_TABLE: usize = 128 << 20;
const LARGEST_TABLE: usize = 2047 << 20;

/// The answer to `YXSHOWINFO`. The table's size is the base-2 logarithm of kilobytes.
pub fn greatest_settings() -> String {
    let (threads, table) = (Engine::MAX_THREADS, (LARGEST_TABLE >> 10).ilog2());
    format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {table}")
}

#[derive(Default)]
pub struct Settings {
    pub detail: Detail,
    turn: Option<Duration>,
    /// Zero means that the game has no clock.
    whole_game: Option<Duration>,
    left: Option<Duration>,
    /// Whether `left` was given since the last move.
    is_left_fresh: bool,
    increment: Duration,
    memory: Option<usize>,
    table_bytes: Option<usize>,
    rule: i64,
    nodes: Option<u64>,
    depth: Option<u32>,
    threads: usize,
}

impl Settings {
    pub fn set(&mut self, key: Key, value: i64) {
        let time = Duration::from_millis(value.clamp(0, UNLIMITED_TIME) as u64);
        let amount = (value > 0).then(|| usize::try_from(value).unwrap_or(usize::MAX));
        match key {
            Key::TimeoutTurn if value < 0 => self.set(key, UNLIMITED_TIME),
            Key::TimeoutTurn => self.turn = Some(time),
            Key::TimeoutMatch => self.whole_game = Some(time),
            Key::TimeLeft => (self.left, self.is_left_fresh) = (Some(time), true),
            Key::TimeIncrement => self.increment = time,
            Key::ShowDetail => {
                self.detail = Detail {
                    marks_best: matches!(value, 1 | 3),
                    lists_lines: matches!(value, 2 | 3),
                }
            }
            Key::MaxMemory => self.memory = amount,
            Key::HashSize => {
                self.table_bytes = amount.map(|kilobytes| kilobytes.saturating_mul(1024))
            }
            Key::Rule => self.rule = value,
            Key::MaxNode => self.nodes = amount.map(|nodes| nodes as u64),
            Key::MaxDepth => self.depth = amount.map(|depth| depth.try_into().unwrap_or(u32::MAX)),
            Key::ThreadNum => self.threads = amount.unwrap_or(1).min(Engine::MAX_THREADS),
        }
    }

    pub fn rule(&self) -> Result<Rule, Refusal> {
        Rule::from_gomocup(self.rule).ok_or_else(|| {
            let numbers = Rule::ALL
                .iter()
                .flat_map(|rule| rule.description().gomocup_numbers);
            let mut numbers = Vec::from_iter(numbers);
            numbers.sort();
            let last = numbers.pop().unwrap_or(&0);
            let others = Vec::from_iter(numbers.iter().map(ToString::to_string)).join(", ");
            let asked = self.rule;
            Refusal::because(format!(
                "rule {asked} is not supported: use {others} or {last}"
            ))
        })
    }

    /// Winds the clock up, unless its time has just been given: Yixin-Board sends `time_left` and
    /// then `START` before every position.
    pub fn new_game(&mut self) {
        self.left = self.left.filter(|_| self.is_left_fresh);
    }

    /// Runs the clock down, for a manager that does not send `time_left` before each move.
    pub fn spend(&mut self, time: Duration) {
        let spent = |left: Duration| left.saturating_sub(time) + self.increment;
        (self.left, self.is_left_fresh) = (self.time_left().map(spent), false);
    }

    fn time_left(&self) -> Option<Duration> {
        let left = self.left.or(self.whole_game)?;
        let has_clock =
            self.whole_game != Some(Duration::ZERO) && left.as_millis() < UNLIMITED_TIME as u128;
        has_clock.then_some(left)
    }

    /// The limits of a move that was asked for `waited` ago.
    pub fn limits(&self, waited: Duration) -> Limits {
        let is_limited = self.nodes.is_some() || self.depth.is_some() || self.time_left().is_some();
        let turn = self.turn.or((!is_limited).then_some(DEFAULT_TURN));
        let [turn, left] = [turn, self.time_left()].map(|time| Some(time?.saturating_sub(waited)));
        Limits {
            nodes: self.nodes,
            depth: self.depth,
            ..Limits::for_clock(turn, left, self.increment)
        }
    }

    /// Gives the engine its threads and table, within the memory allowed.
    pub fn equip(&self, engine: &mut Engine) {
        let spare = self
            .memory
            .map_or(usize::MAX, |memory| memory.saturating_sub(BASE_BYTES));
        let threads = self.threads.min(spare / 2 / THREAD_BYTES).max(1);
        let clock = self.whole_game.filter(|time| !time.is_zero());
        let longest_move = clock.map_or(Duration::MAX, |time| time / MOVES_PER_CLOCK);
        let millis = self
            .turn
            .unwrap_or(DEFAULT_TURN)
            .min(longest_move)
            .as_millis();
        let millis = millis.next_power_of_two() as usize;
        let useful = TABLE_BYTES_PER_MILLISECOND
            .saturating_mul(millis)
            .clamp(SMALLEST_OWN_TABLE, LARGEST_OWN_TABLE);
        let room = (spare.saturating_sub(threads * THREAD_BYTES) / 4 * 3).min(LARGEST_TABLE);
        engine.set_threads(threads);
        engine.set_table_bytes(self.table_bytes.unwrap_or(useful).min(room));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn most_millis(info: &[(Key, i64)]) -> Option<u128> {
        let mut settings = Settings::default();
        info.iter()
            .for_each(|&(key, value)| settings.set(key, value));
        settings
            .limits(Duration::ZERO)
            .time
            .map(|time| time.as_millis())
    }

    #[test]
    fn the_smaller_of_the_turn_and_the_clock_rules() {
        let turn = (Key::TimeoutTurn, 1000);
        assert!((900..1000).contains(&most_millis(&[turn]).unwrap()));
        assert!(most_millis(&[turn, (Key::TimeLeft, 600)]).unwrap() < 300);
        assert!(most_millis(&[turn, (Key::TimeoutMatch, 600)]).unwrap() < 300);
        assert_eq!(most_millis(&[turn, (Key::TimeLeft, -5)]), Some(0));
    }

    #[test]
    fn a_game_without_a_clock_ignores_the_time_left() {
        let turn = (Key::TimeoutTurn, 1000);
        assert_eq!(
            most_millis(&[turn, (Key::TimeoutMatch, 0), (Key::TimeLeft, 1)]),
            most_millis(&[turn])
        );
        assert_eq!(
            most_millis(&[(Key::TimeLeft, UNLIMITED_TIME)]),
            most_millis(&[])
        );
    }

    #[test]
    fn a_turn_of_zero_means_at_once_and_a_node_limit_alone_means_no_time_limit() {
        assert_eq!(most_millis(&[(Key::TimeoutTurn, 0)]), Some(0));
        assert_eq!(most_millis(&[(Key::MaxNode, 1000)]), None);
        assert_eq!(most_millis(&[(Key::MaxNode, -1)]), most_millis(&[]));
    }

    #[test]
    fn negative_timeouts_mean_no_limit() {
        let gomocalc = [
            (Key::TimeoutTurn, -1),
            (Key::TimeoutMatch, -1),
            (Key::TimeLeft, 1),
        ];
        assert!(most_millis(&gomocalc).unwrap() > 7 * 24 * 3_600_000);
    }

    #[test]
    fn an_increment_lengthens_a_move() {
        let left = (Key::TimeLeft, 10_000);
        assert!(most_millis(&[left, (Key::TimeIncrement, 1000)]) > most_millis(&[left]));
    }

    #[test]
    fn a_new_game_keeps_a_time_just_given_but_not_the_last_games() {
        let mut settings = Settings::default();
        settings.set(Key::TimeoutMatch, 100_000);
        settings.set(Key::TimeLeft, 700);
        for _ in 0..2 {
            settings.new_game();
            assert_eq!(settings.time_left(), Some(Duration::from_millis(700)));
        }
        settings.spend(Duration::from_millis(100));
        settings.new_game();
        assert_eq!(settings.time_left(), Some(Duration::from_secs(100)));
    }

    #[test]
    fn a_whole_game_of_moves_stays_within_the_match_limit() {
        let mut settings = Settings::default();
        settings.set(Key::TimeoutMatch, 10_000);
        for _ in 0..242 {
            settings.spend(settings.limits(Duration::ZERO).time.unwrap());
        }
        assert!(settings.time_left().unwrap() >= Duration::from_millis(200));
    }
}
