//! The real program in a real window, under Xvfb, played with xdotool and judged by its pixels.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::rig::PATIENCE;

type Rgb = [u8; 3];
type Place = (usize, usize);

const WOOD: Rgb = [255, 205, 150];
const START_BUTTON: Rgb = [21, 101, 112];
const LAST_MOVE: Rgb = [214, 30, 30];
const CURSOR: Rgb = [16, 84, 214];
const WINNING_ROW: Rgb = [0, 170, 96];

/// A process that ends with the test, passed or failed.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    _server: Running,
    folder: TempDir,
}

impl Desktop {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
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

    fn game(&self) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_gomoku"));
        game.args(["--lang", "en"])
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("GOMOKU_HOME", self.folder.path().join("home"))
            .env("WINIT_X11_SCALE_FACTOR", "1");
        game
    }

    fn xdotool(&self, words: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(words.split(' ')).env("DISPLAY", &self.display);
        assert!(xdotool.status().unwrap().success(), "xdotool {words}");
    }

    fn click(&self, (x, y): Place) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    /// Looks at the screen until it shows what is wanted.
    fn see<T>(&self, what: &str, find: impl Fn(&Screen) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
            if let Some(found) = find(&Screen::from_xwd(&dump)) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "the screen never showed {what}");
            std::thread::sleep(Duration::from_millis(150));
        }
    }
}

struct Screen<'a> {
    width: usize,
    /// Blue, green, red and a spare byte.
    pixels: &'a [[u8; 4]],
    /// The corners of the part that is looked at.
    part: (Place, Place),
}

impl<'a> Screen<'a> {
    fn from_xwd(dump: &'a [u8]) -> Self {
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

    fn within(&self, min: Place, max: Place) -> Self {
        Self {
            part: (min, max),
            ..*self
        }
    }

    fn at(&self, (x, y): Place) -> Rgb {
        let [blue, green, red, _] = self.pixels[y * self.width + x];
        [red, green, blue]
    }

    /// The top left and bottom right of all that has this colour.
    fn extent(&self, [red, green, blue]: Rgb) -> Option<(Place, Place)> {
        let mut extent = None;
        for (index, pixel) in self.pixels.iter().enumerate() {
            if pixel[0] == blue && pixel[1] == green && pixel[2] == red {
                let (x, y) = (index % self.width, index / self.width);
                let (from, to) = self.part;
                if !(from.0..to.0).contains(&x) || !(from.1..to.1).contains(&y) {
                    continue;
                }
                let (min, max) = extent.get_or_insert(((x, y), (x, y)));
                (*min, *max) = ((x.min(min.0), min.1), (x.max(max.0), y));
            }
        }
        extent
    }

    /// Whether all of this colour is centred on a place, and is so many pixels wide at most.
    fn centres(&self, color: Rgb, place: Place, most: usize) -> Option<()> {
        let (min, max) = self.extent(color)?;
        let off = |a: usize, b: usize, middle: usize| (a + b).abs_diff(2 * middle);
        let is_centred = off(min.0, max.0, place.0) <= 2 && off(min.1, max.1, place.1) <= 2;
        (is_centred && max.0 - min.0 <= most).then_some(())
    }

    /// Where the lines of an empty 19×19 board are, across and down.
    fn lines(&self) -> Option<[Vec<usize>; 2]> {
        let (min, max) = self.extent(WOOD)?;
        let dark_runs = |places: Vec<(usize, Place)>| {
            let is_dark = |&(_, place): &(usize, Place)| self.at(place)[0] < 90;
            let runs = places.chunk_by(|a, b| is_dark(a) == is_dark(b));
            let runs = runs.filter(|run| is_dark(&run[0]));
            runs.map(|run| run[run.len() / 2].0).collect::<Vec<_>>()
        };
        let between = (max.0 - min.0) / 2 + 14;
        let lines = [
            dark_runs((min.0..max.0).map(|x| (x, (x, min.1 + between))).collect()),
            dark_runs((min.1..max.1).map(|y| (y, (min.0 + between, y))).collect()),
        ];
        lines.iter().all(|found| found.len() == 19).then_some(lines)
    }
}

#[test]
fn two_people_play_a_game_by_mouse_in_the_real_window() {
    let desktop = Desktop::start();
    let _game = Running(desktop.game().stderr(Stdio::null()).spawn().unwrap());
    let ((left, _), (right, _)) = desktop.see("the menu", |screen| screen.extent(START_BUTTON));
    let human_vs_human = desktop.see("its buttons", |screen| {
        let rows = 0..screen.pixels.len() / screen.width;
        let mut places = rows.map(|y| (right - (right - left) / 16, y + 10));
        places.find(|&(x, y)| screen.at((x, y - 10)) == START_BUTTON)
    });
    desktop.xdotool("search --name Gomoku windowfocus");
    desktop.click(human_vs_human);

    let [columns, rows] = desktop.see("a board of 19 lines", |screen| screen.lines());
    let cell = columns[1] - columns[0];
    let point = |column: usize, row: usize| (columns[column], rows[row]);
    let stone = |place: Place, is_its_grey: fn(u8) -> bool| {
        desktop.see("the stone", |screen| {
            let [red, _, blue] = screen.at((place.0 + 4, place.1 + 4));
            screen.centres(LAST_MOVE, place, cell)?;
            (red == blue && is_its_grey(red)).then_some(())
        });
    };
    for column in 3..7 {
        desktop.click(point(column, 4));
        stone(point(column, 4), |grey| grey < 80);
        desktop.click(point(column, 6));
        stone(point(column, 6), |grey| grey > 200);
    }

    let (x, y) = point(7, 4);
    desktop.xdotool(&format!("mousemove {} {}", x + cell / 3, y - cell / 3));
    desktop.see("both markers", |screen| {
        screen.centres(LAST_MOVE, point(6, 6), cell)?;
        // The coordinates of the point take the cursor's colour too.
        screen
            .within(point(0, 0), point(18, 18))
            .centres(CURSOR, (x, y), cell)
    });
    desktop.xdotool("click 1");
    desktop.see("the winning row", |screen| {
        screen.centres(WINNING_ROW, point(5, 4), 5 * cell)
    });
    desktop.xdotool("key ctrl+z");
    desktop.see("the move taken back", |screen| {
        screen.centres(LAST_MOVE, point(6, 6), cell)?;
        screen.extent(WINNING_ROW).is_none().then_some(())
    });
}

#[test]
fn no_display_or_no_driver_gives_advice_and_no_backtrace() {
    let desktop = Desktop::start();
    let (mut no_display, mut no_driver) = (desktop.game(), desktop.game());
    no_display.env_remove("DISPLAY");
    for variable in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"] {
        no_driver.env(variable, desktop.folder.path().join("none.json"));
    }
    for (mut game, advice) in [
        (no_display, "no display"),
        (no_driver, "mesa-vulkan-drivers"),
    ] {
        let output = game.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{said}");
        assert!(
            said.contains(advice) && !said.contains("panicked"),
            "{said}"
        );
    }
}
