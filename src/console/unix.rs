//! A message box on Linux and macOS, shown by whichever program the desktop has for it.
//!
//! A menu sends errors to a journal, a log file or nowhere, and so may a script. Both get the box,
//! which outlives the game, so that the script does not wait for it.

use std::fs::File;
use std::io::{IsTerminal, stderr};
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use gomoku_words::Language;

use crate::base::Texts;

/// A program that cannot show its box has said so after twenty of these.
const GLANCE: Duration = Duration::from_millis(50);

/// Whether errors go to a terminal in sight, or to a program that has asked for them.
pub fn is_output_read() -> bool {
    let file = stderr().as_fd().try_clone_to_owned().map(File::from);
    let is_pipe = (file.and_then(|it| it.metadata())).is_ok_and(|it| it.file_type().is_fifo());
    // After `startx`, errors go to the text console behind the desktop.
    let is_hidden = std::env::var_os("TERM").is_some_and(|name| name == "linux");
    let is_from_menu = names_this_process("GIO_LAUNCHED_DESKTOP_FILE_PID");
    !is_from_menu && (is_pipe || (stderr().is_terminal() && !is_hidden))
}

pub fn show(language: Language, message: impl Fn(&Texts) -> String) {
    let [text, english] = [language, Language::English].map(|it| message(&Texts::new(it)));
    for words in programs(&text, &english) {
        let started = Command::new(&words[0])
            .args(&words[1..])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        if started.is_ok_and(has_shown) {
            return;
        }
    }
}

/// Command lines, in the order in which they are tried.
fn programs(text: &str, english: &str) -> Vec<Vec<String>> {
    let line = |options: &str, last: &str| {
        let words = options.split(' ').chain([last]);
        words.map(str::to_owned).collect()
    };
    if cfg!(target_os = "macos") {
        let script = "on run argv\ndisplay alert \"Gomoku\" message (item 1 of argv)\nend run";
        return vec![["osascript", "-e", script, text].map(str::to_owned).into()];
    }
    let markup = text.replace('&', "&amp;").replace('<', "&lt;");
    vec![
        line("zenity --error --no-markup --title Gomoku --text", text),
        line("kdialog --title Gomoku --error", text),
        // Its font has no Chinese.
        line("xmessage -center -title Gomoku -default okay", english),
        line("notify-send --urgency critical Gomoku", &markup),
    ]
}

fn has_shown(mut program: Child) -> bool {
    for _ in 0..20 {
        if let Ok(Some(status)) = program.try_wait() {
            return status.success();
        }
        std::thread::sleep(GLANCE);
    }
    // systemd and launchd end all that a program of theirs leaves behind.
    let is_launchds = cfg!(target_os = "macos") && std::os::unix::process::parent_id() == 1;
    if is_launchds || names_this_process("SYSTEMD_EXEC_PID") {
        let _ = program.wait();
    }
    true
}

/// Such variables are inherited, as by every command of a terminal that a menu has started.
fn names_this_process(variable: &str) -> bool {
    std::env::var(variable).is_ok_and(|id| id == std::process::id().to_string())
}
