//! The keys that screens bind and buttons name. A coach's tool has its own in its file.

use super::KeyGroup::{Coach, Menu, Play, Record, Window};
use super::Reach::{BoardOnly, Everywhere, InDialog, OverText};
use super::Shortcut;

pub const LEFT: Shortcut = Shortcut::new(Play, &["←"], "key-arrows").repeating();
pub const RIGHT: Shortcut = Shortcut::new(Play, &["→"], "key-arrows").repeating();
pub const UP: Shortcut = Shortcut::new(Play, &["↑"], "key-arrows").repeating();
pub const DOWN: Shortcut = Shortcut::new(Play, &["↓"], "key-arrows").repeating();
pub const PLACE: Shortcut =
    Shortcut::new(Play, &["Enter", "Space"], "key-place").reaching(BoardOnly);
pub const UNDO: Shortcut = Shortcut::new(Play, &["Ctrl+Z"], "button-undo").repeating();
pub const REDO: Shortcut =
    Shortcut::new(Play, &["Ctrl+Y", "Ctrl+Shift+Z"], "button-redo").repeating();
pub const PAUSE: Shortcut = Shortcut::new(Play, &["P"], "key-pause");
pub const REMATCH: Shortcut = Shortcut::new(Play, &["Ctrl+R"], "button-rematch");
pub const NEXT_OPPONENT: Shortcut = Shortcut::new(Play, &["G"], "key-next-opponent");
pub const NEW_GAME: Shortcut =
    Shortcut::new(Play, &["Ctrl+N"], "button-new-game").reaching(OverText);

pub const HINT: Shortcut = Shortcut::new(Coach, &["H"], "key-hint");
pub const THREATS: Shortcut = Shortcut::new(Coach, &["T"], "settings-threats");
pub const WARNINGS: Shortcut = Shortcut::new(Coach, &["W"], "settings-warn");

pub const BACK: Shortcut = Shortcut::new(Record, &["Page Up"], "walk-back").repeating();
pub const FORWARD: Shortcut = Shortcut::new(Record, &["Page Down"], "walk-forward").repeating();
pub const START: Shortcut = Shortcut::new(Record, &["Home"], "walk-start");
pub const END: Shortcut = Shortcut::new(Record, &["End"], "walk-end");
pub const EDIT: Shortcut = Shortcut::new(Record, &["E"], "more-edit");
pub const OPEN: Shortcut = Shortcut::new(Record, &["Ctrl+O"], "open-title").reaching(OverText);
pub const SAVE: Shortcut = Shortcut::new(Record, &["Ctrl+S"], "button-save").reaching(OverText);
pub const SAVE_AS: Shortcut =
    Shortcut::new(Record, &["Ctrl+Shift+S"], "key-save-as").reaching(OverText);
pub const COPY: Shortcut = Shortcut::new(Record, &["Ctrl+C"], "file-copy");
pub const PASTE: Shortcut = Shortcut::new(Record, &["Ctrl+V"], "file-paste");
pub const NEXT_TAB: Shortcut =
    Shortcut::new(Record, &["Ctrl+Page Down"], "key-next-tab").reaching(OverText);
pub const CLOSE_TAB: Shortcut =
    Shortcut::new(Record, &["Ctrl+W"], "key-close-tab").reaching(OverText);
pub const GAME_ABOVE: Shortcut = Shortcut::new(Record, &["↑"], "key-games")
    .reaching(OverText)
    .repeating();
pub const GAME_BELOW: Shortcut = Shortcut::new(Record, &["↓"], "key-games")
    .reaching(OverText)
    .repeating();
pub const MOVE_BEFORE: Shortcut = Shortcut::new(Record, &["←"], "key-game-moves").repeating();
pub const MOVE_AFTER: Shortcut = Shortcut::new(Record, &["→"], "key-game-moves").repeating();
pub const OPEN_GAME: Shortcut =
    Shortcut::new(Record, &["Enter"], "key-open-game").reaching(BoardOnly);

pub const LEAVE: Shortcut = Shortcut::new(Window, &["Esc"], "key-escape");
pub const CLOSE: Shortcut = LEAVE.reaching(InDialog);
pub const NEXT_CONTROL: Shortcut = Shortcut::new(Window, &["Tab"], "key-tab");
pub const HELP: Shortcut = Shortcut::new(Window, &["F1"], "help-title").reaching(OverText);
pub const FULL_SCREEN: Shortcut =
    Shortcut::new(Window, &["F11"], "settings-full-screen").reaching(Everywhere);
pub const SOUND: Shortcut = Shortcut::new(Window, &["M"], "key-sound");
pub const MOVE_NUMBERS: Shortcut = Shortcut::new(Window, &["N"], "settings-numbers");

pub const PLAY_AI: Shortcut = Shortcut::new(Menu, &["1"], "menu-play-ai");
pub const PLAY_HUMAN: Shortcut = Shortcut::new(Menu, &["2"], "menu-play-human");
pub const LEARN: Shortcut = Shortcut::new(Menu, &["3"], "learn-title");
pub const PUZZLES: Shortcut = Shortcut::new(Menu, &["4"], "puzzles-title");
pub const STUDY: Shortcut = Shortcut::new(Menu, &["5"], "study-title");
pub const CHANGE: Shortcut = Shortcut::new(Menu, &["C"], "key-change");
pub const WEAKER: Shortcut = Shortcut::new(Menu, &["←"], "key-opponent")
    .reaching(BoardOnly)
    .repeating();
pub const STRONGER: Shortcut = Shortcut::new(Menu, &["→"], "key-opponent")
    .reaching(BoardOnly)
    .repeating();
pub const CONTINUE: Shortcut = Shortcut::new(Menu, &["Enter"], "key-continue").reaching(BoardOnly);
pub const GO_ON: Shortcut = Shortcut::new(Menu, &["Enter"], "key-go-on").reaching(BoardOnly);
