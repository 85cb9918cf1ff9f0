//! Everything that can change the game on screen.

use std::sync::Arc;

use gomoku_coach::Review;
use gomoku_rules::game::{Action, Clocks, Seat};
use gomoku_rules::record::{Info, NodeId, Record, Symmetry};
use gomoku_rules::{Color, Point, Rule};
use gomoku_store::{Player, Setup};
use gomoku_words::Phrase;

use super::history::EditHistory;
use super::{Session, TabId};
use crate::base::Intent;

#[derive(bevy::prelude::Message)]
pub enum GameCommand {
    Start(Setup),
    /// The same from the command line, where no question may come first.
    Launch(Setup),
    /// The same players and colours again from an even start, which later games keep.
    StartEven,
    /// The same players again, with the colours swapped.
    Rematch,
    /// Puts a game from a file or the library on screen.
    Load(Box<Load>),
    /// An empty board to study, of the size and rule that the menu shows.
    NewRecord,
    /// Puts another of the open records on screen.
    Switch(TabId),
    /// Closes the record on screen, if it is this one and another is open.
    Close(TabId),
    /// Closes one that waits.
    CloseOther(TabId),
    Quit,
    /// Carries out a command although it drops unsaved edits.
    Discarding(Box<GameCommand>),
    /// Gives up the rated game that is in a command's way, and then carries that out.
    Conceding(Box<GameCommand>),
    /// The game has been counted already.
    Unrate,

    /// A click on a point, which means whatever the game is waiting for.
    Pick(Point),
    /// A person's action.
    Act(Action),
    /// The computer's action, or one of a game with a friend, in answer to the game as it was at `revision`.
    Answer {
        revision: u64,
        seat: Seat,
        action: Action,
    },
    /// Keeps only so many actions of the game as it was at `revision`, as agreed with a friend.
    TakeBack {
        revision: u64,
        kept: usize,
    },
    /// A seat's time has run out.
    Flag(Seat),
    Undo,
    Redo,
    Pause(bool),
    MoveNow,
    /// Lets a person place the computer's stones, or ends that.
    StandIn(bool),
    /// Seats these players and plays on from the position on screen.
    PlayFromHere([Player; 2]),

    /// Notes that the player takes the coach's advice, and then sends this.
    AskForAdvice(Intent),
    /// Says something once the commands before it, which each clear the last remark, are done.
    Remark(Phrase),
    /// Writes a review of the game as it was at this revision into its record.
    Annotate {
        revision: u64,
        review: Box<Review>,
        annotations: Vec<Annotation>,
    },

    Walk(Walk),
    /// Leaves browsing and editing for where play stands.
    BackToGame,
    /// Suspends play, to edit the record.
    Study,
    Edit(Edit),
    /// Whether a click labels a point rather than trying a move.
    Labelling(bool),

    BeginSetUp,
    /// What a click puts on the board that is being set up; `None` erases.
    Brush(Option<Color>),
    SetToMove(Color),
    ClearBoard,
    FinishSetUp,
    CancelSetUp,
}

impl GameCommand {
    /// Whether the game on screen is off it afterwards.
    pub fn leaves_game(&self) -> bool {
        matches!(
            self,
            Self::Start(_)
                | Self::Launch(_)
                | Self::StartEven
                | Self::Rematch
                | Self::Load(..)
                | Self::NewRecord
                | Self::Switch(_)
                | Self::Close(_)
                | Self::Quit
                | Self::FinishSetUp
        )
    }
}

/// A command that was not carried out, because it would drop unsaved edits or moves.
#[derive(bevy::prelude::Message)]
pub struct EditsAtRisk(pub GameCommand);

/// What a review says at one node.
#[derive(Debug)]
pub struct Annotation {
    pub node: NodeId,
    pub comments: Vec<String>,
    /// A better line in place of the node's move.
    pub instead: Vec<Point>,
    /// The punishment of the node's move.
    pub afterwards: Vec<Point>,
}

/// A game from a file or the library.
pub struct Load {
    pub session: Session,
    pub clocks: Clocks,
    /// What to tell the player when it comes on screen.
    pub greeting: Option<Phrase>,
    /// Sent once it is on screen, which it may never be.
    pub then: Intent,
    /// Whether it is another reading of the record on screen, which then does not stay open.
    pub replaces: bool,
}

impl Load {
    /// A record to look at, which has no clocks.
    pub fn of_record(record: Record, then: impl Into<Intent>) -> Self {
        Self {
            session: Session::of_record(record),
            clocks: Clocks::default(),
            greeting: None,
            then: then.into(),
            replaces: false,
        }
    }

    /// The same for one that the next takes the place of.
    pub fn of_passing(record: Record, then: impl Into<Intent>) -> Self {
        let mut load = Self::of_record(record, then);
        load.session.is_passing = true;
        load
    }

    /// The same for one that exists nowhere else.
    pub fn of_unsaved(record: Record, then: impl Into<Intent>) -> Self {
        let mut load = Self::of_record(record, then);
        load.session.edits = EditHistory::edited();
        load
    }
}

/// A step through the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    Start,
    Back,
    Forward,
    End,
    To(NodeId),
}

/// A change to the record, made at the position on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Try(gomoku_rules::Move),
    /// Tries a move that is known from elsewhere, which leaves nothing to save.
    Follow(gomoku_rules::Move),
    /// Adds a variation from a node.
    Line(NodeId, Vec<Point>),
    /// Adds a part of another record by position, and goes to a node of that.
    Paste(Arc<Record>, NodeId),
    Comment(String),
    Label(Point, String),
    Promote,
    Delete,
    Transform(Symmetry),
    Details(Info, Rule),
}
