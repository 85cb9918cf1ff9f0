//! A failure to start reaches whoever started the program: a script, or a player at a menu.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::rig::wait_for;

/// A machine with no display, and stand-ins for the programs that show a box.
struct Machine(TempDir);

impl Machine {
    /// Each program writes down its arguments, and then does as it is told here.
    fn with(programs: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, then) in programs {
            let script = format!("#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.said\"\n{then}\n");
            // A file that this process has had open for writing may be busy when it is run.
            let write = r#"printf %s "$1" >"$0" && chmod +x "$0""#;
            let mut shell = Command::new("sh");
            shell.args(["-c", write]).arg(folder.path().join(name));
            assert!(shell.arg(script).status().unwrap().success());
        }
        Self(folder)
    }

    /// The game, started by a shell after some lines of its own.
    fn game(&self, before: &str, flags: &str) -> Command {
        let mut game = Command::new("/bin/sh");
        game.args(["-c", &format!("{before}\nexec \"$0\" {flags}")])
            .arg(env!("CARGO_BIN_EXE_gomoku"))
            .env_clear()
            .env("PATH", self.0.path())
            .env("GOMOKU_HOME", self.0.path().join("home"))
            .stdout(Stdio::null());
        game
    }

    fn said(&self, program: &str) -> String {
        fs::read_to_string(self.0.path().join(format!("{program}.said"))).unwrap_or_default()
    }

    fn shows(&self, program: &str, words: &str) {
        wait_for(|| self.said(program).contains(words));
    }
}

#[test]
fn errors_that_go_to_a_journal_a_log_or_nowhere_are_shown_in_a_box() {
    let (journal, _reader) = UnixStream::pair().unwrap();
    let log = tempfile::NamedTempFile::new().unwrap();
    let places: [Stdio; 3] = [
        OwnedFd::from(journal).into(),
        File::create(log.path()).unwrap().into(),
        Stdio::null(),
    ];
    for place in places {
        let machine = Machine::with(&[("zenity", ""), ("xmessage", "")]);
        let status = machine.game("", "").stderr(place).status().unwrap();
        assert_eq!(status.code(), Some(1));
        machine.shows("zenity", "Gomoku could not start.\nThere is no display");
        assert_eq!(machine.said("xmessage"), "");
    }
    let logged = fs::read_to_string(log.path()).unwrap();
    assert!(logged.contains("no display"), "{logged}");
}

#[test]
fn a_wrong_argument_is_shown_too_but_the_help_is_not() {
    let machine = Machine::with(&[("zenity", "")]);
    let status = |flags| machine.game("", flags).stderr(Stdio::null()).status();
    assert!(status("--help").unwrap().success());
    assert_eq!(machine.said("zenity"), "");
    assert_eq!(status("--size 99").unwrap().code(), Some(2));
    machine.shows("zenity", "'99'");
}

#[test]
fn a_pipe_gets_no_box_unless_a_menu_has_started_this_very_process() {
    let machine = Machine::with(&[("zenity", "")]);
    let said = |id| {
        let menu = format!("export GIO_LAUNCHED_DESKTOP_FILE_PID={id}");
        String::from_utf8(machine.game(&menu, "").output().unwrap().stderr).unwrap()
    };
    assert!(said("$PPID").contains("no display"));
    assert_eq!(machine.said("zenity"), "");
    assert!(said("$$").contains("no display"));
    machine.shows("zenity", "no display");
}

#[test]
fn a_script_does_not_wait_for_the_box_to_be_closed() {
    let stays_open = r#"while [ -e "$0" ]; do /bin/sleep 0.1; done"#;
    let machine = Machine::with(&[("zenity", stays_open)]);
    let mut game = machine.game("", "");
    let game = game.stderr(Stdio::null()).spawn().unwrap();
    let mut game = crate::desktop::Running(game);
    wait_for(|| game.0.try_wait().unwrap().is_some());
    machine.shows("zenity", "no display");
}

#[test]
fn another_program_stands_in_for_one_that_is_missing_or_fails() {
    let machine = Machine::with(&[("kdialog", "exit 1"), ("xmessage", "")]);
    let mut game = machine.game("", "--lang zh");
    assert!(!game.stderr(Stdio::null()).status().unwrap().success());
    machine.shows("kdialog", "五子棋无法启动");
    machine.shows("xmessage", "Gomoku could not start");
}
