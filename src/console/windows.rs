//! On Windows a program with a window has no console, so it borrows the one that it was started
//! from, or else shows a message box.

use std::os::windows::io::AsRawHandle;

use gomoku_words::Language;

use crate::base::Texts;

/// Whether what is printed from now on goes to a console, a pipe or a file.
pub fn is_output_read() -> bool {
    // Only now, since closing a console ends the programs that are attached to it.
    winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok()
        || !std::io::stdout().as_raw_handle().is_null()
        || !std::io::stderr().as_raw_handle().is_null()
}

pub fn show(language: Language, message: impl Fn(&Texts) -> String) {
    let dialog = rfd::MessageDialog::new().set_title("Gomoku");
    dialog
        .set_description(message(&Texts::new(language)))
        .show();
}
