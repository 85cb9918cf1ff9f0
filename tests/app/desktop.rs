//! A desktop under Xvfb, on which the real program is played with xdotool and seen as pixels.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::rig::PATIENCE;

pub type Rgb = [u8; 3];
pub type Place = (usize, usize);

pub const WOOD: Rgb = [255, 205, 150];
pub const START_BUTTON: Rgb = [21, 101, 112];
pub const LAST_MOVE: Rgb = [214, 30, 30];
pub const CURSOR: Rgb = [16, 84, 214];
pub const WINNING_ROW: Rgb = [0, 170, 96];

/// A process that ends with the test, passed or failed.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    _server: Running,
    pub folder: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        // In memory, so that a disk still busy with the build does not hold up the screen or a save.
        let folder = TempDir::new_in("/dev/shm")
            .or_else(|_| TempDir::new())
            .unwrap();
        let server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-screen",
                "0",
                "1100x760x24",
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Running(server.expect("Xvfb is installed, as by scripts/test"));
        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.as_mut().unwrap());
        output.read_line(&mut number).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            _server: server,
            folder,
        }
    }

    pub fn game(&self) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_gomoku"));
        game.args(["--lang", "en"])
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("HOME", self.folder.path())
            .env("GOMOKU_HOME", self.folder.path().join("home"))
            .env("WINIT_X11_SCALE_FACTOR", "1");
        game
    }

    /// Starts the game and gives it the keyboard.
    pub fn launch(&self, flags: &str) -> Running {
        let game = self
            .game()
            .args(flags.split_whitespace())
            .stderr(Stdio::null())
            .spawn();
        let game = Running(game.unwrap());
        self.see("the window", |screen| {
            screen.extent(START_BUTTON).or_else(|| screen.extent(WOOD))
        });
        self.xdotool("search --name Gomoku windowfocus");
        game
    }

    pub fn xdotool(&self, words: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(words.split(' ')).env("DISPLAY", &self.display);
        assert!(xdotool.status().unwrap().success(), "xdotool {words}");
    }

    pub fn click(&self, (x, y): Place) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    /// Looks at the screen until it shows what is wanted.
    pub fn see<T>(&self, what: &str, find: impl Fn(&Screen) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
            if let Some(found) = find(&Screen::from_xwd(&dump)) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "the screen never showed {what}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

pub struct Screen<'a> {
    pub width: usize,
    /// Blue, green, red and a spare byte.
    pub pixels: &'a [[u8; 4]],
    /// The corners of the part that is looked at.
    part: (Place, Place),
}

impl<'a> Screen<'a> {
    pub fn from_xwd(dump: &'a [u8]) -> Self {
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]) as usize;
        let (header, colors, width) = (field(0), field(19), field(4));
        let pixels = dump[header + 12 * colors..].as_chunks().0;
        let part = ((0, 0), (usize::MAX, usize::MAX));
        Self {
            width,
            pixels,
            part,
        }
    }

    pub fn within(&self, min: Place, max: Place) -> Self {
        Self {
            part: (min, max),
            ..*self
        }
    }

    pub fn at(&self, (x, y): Place) -> Rgb {
        let [blue, green, red, _] = self.pixels[y * self.width + x];
        [red, green, blue]
    }

    /// The top left and bottom right of all that has this colour.
    pub fn extent(&self, [red, green, blue]: Rgb) -> Option<(Place, Place)> {
        let ((left, top), (right, bottom)) = self.part;
        let mut extent = None;
        for (y, row) in self
            .pixels
            .chunks(self.width)
            .enumerate()
            .take(bottom)
            .skip(top)
        {
            for (pixel, x) in row[left..].iter().zip(left..right) {
                if pixel[0] == blue && pixel[1] == green && pixel[2] == red {
                    let (min, max) = extent.get_or_insert(((x, y), (x, y)));
                    (*min, *max) = ((x.min(min.0), min.1), (x.max(max.0), y));
                }
            }
        }
        extent
    }

    /// Whether all of this colour is centred on a place, and is so many pixels wide at most.
    pub fn centres(&self, color: Rgb, place: Place, most: usize) -> Option<()> {
        let (min, max) = self.extent(color)?;
        let off = |a: usize, b: usize, middle: usize| (a + b).abs_diff(2 * middle);
        let is_centred = off(min.0, max.0, place.0) <= 2 && off(min.1, max.1, place.1) <= 2;
        (is_centred && max.0 - min.0 <= most).then_some(())
    }

    /// Where the lines of an empty 19×19 board are, across and down.
    pub fn lines(&self) -> Option<[Vec<usize>; 2]> {
        let (min, max) = self.extent(WOOD)?;
        let dark_runs = |places: Vec<(usize, Place)>| {
            let is_dark = |&(_, place): &(usize, Place)| self.at(place)[0] < 90;
            let runs = places.chunk_by(|a, b| is_dark(a) == is_dark(b));
            let runs = runs.filter(|run| is_dark(&run[0]));
            runs.map(|run| run[run.len() / 2].0).collect::<Vec<_>>()
        };
        let between = (max.0 - min.0) / 2 + 14;
        // The screen may be caught with only a strip of the board drawn.
        (max.0 - min.0 > between && max.1 - min.1 > between).then_some(())?;
        let lines = [
            dark_runs((min.0..max.0).map(|x| (x, (x, min.1 + between))).collect()),
            dark_runs((min.1..max.1).map(|y| (y, (min.0 + between, y))).collect()),
        ];
        lines.iter().all(|found| found.len() == 19).then_some(lines)
    }
}
