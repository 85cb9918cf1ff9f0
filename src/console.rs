//! What the program says when it does not start.
//!
//! On Windows a program with a window has no console, so it borrows the one that it was started
//! from, or else shows a message box.

use clap::Parser;

use crate::args::Args;

/// The command line. Ends the program after `--help`, `--version` or a mistake in it.
pub fn read_args() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        if !reaches_reader() {
            show_box(&error.to_string());
        }
        error.exit()
    })
}

pub fn fail(advice: &str) -> ! {
    match reaches_reader() {
        true => eprintln!("gomoku: {advice}"),
        false => show_box(advice),
    }
    std::process::exit(1)
}

/// Whether what is printed goes to a console, a pipe or a file.
#[cfg(windows)]
fn reaches_reader() -> bool {
    use std::os::windows::io::AsRawHandle;

    // Only now, since closing a console ends the programs that are attached to it.
    winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok()
        || !std::io::stdout().as_raw_handle().is_null()
        || !std::io::stderr().as_raw_handle().is_null()
}

#[cfg(not(windows))]
fn reaches_reader() -> bool {
    true
}

fn show_box(text: &str) {
    let message = rfd::MessageDialog::new().set_title("Gomoku");
    message.set_description(text).show();
}
