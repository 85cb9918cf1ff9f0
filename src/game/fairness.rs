//! Whether a game is still unaided, and whether it is rated. Every command passes through here.
//!
//! A command is sorted by what it would do to a game under way. What it really did to live play is
//! then compared with that, so that a command which is sorted wrongly still cannot arrange a win.

use bevy::prelude::*;
use gomoku_rules::game::Played;
use gomoku_rules::{Level, Position};
use gomoku_store::{Help, Ladder, Player, Setup, StoredSettings};

use super::{Edit, GameCommand, Mode, Session};
use crate::settings::Settings;

/// Up to so many stones, a rated game can be left or helped without counting.
pub(super) const FREE_STONES: usize = 6;

/// What the ladder has to say of the next game.
#[derive(Resource, Default, PartialEq)]
pub struct Stakes {
    pub player_rating: i32,
    /// The opponent in a rated game that is unfinished, and not on screen.
    pub waiting: Option<Level>,
}

/// A command that was not carried out, because it would give up a rated game.
#[derive(Message)]
pub struct RatingAtRisk(pub GameCommand, pub Risk);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    Help,
    Leaving,
    /// Another rated game would start while one waits.
    Waiting(Level),
}

/// Why a game between a person and a program does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// Full strength and outside engines have no rating.
    Opponent,
    SmallBoard,
    /// The marks on threes or the warnings are on.
    Aids,
    HelpTaken,
    /// Another rated game is unfinished.
    Waiting,
    Other,
}

impl Unrated {
    /// `None` if a game with this setup is rated.
    pub fn of_setup(setup: &Setup, settings: &StoredSettings) -> Option<Self> {
        let aids = (settings.show_threats || settings.warn_of_losses).then_some(Self::Aids);
        Self::of_terms(&setup.players, setup.size.lines()).or(aids)
    }

    fn of_terms(players: &[Player; 2], lines: i32) -> Option<Self> {
        match players {
            [Player::Person, Player::Computer(level)]
            | [Player::Computer(level), Player::Person]
                if level.rating().is_some() =>
            {
                (lines < Ladder::FEWEST_LINES).then_some(Self::SmallBoard)
            }
            _ => Some(Self::Opponent),
        }
    }
}

impl Session {
    /// `None` while the game is rated.
    pub fn why_unrated(&self) -> Option<Unrated> {
        let terms = Unrated::of_terms(&self.players, self.game.record().size().lines());
        self.rated_against.is_none().then(|| match terms {
            Some(why) => why,
            None if self.help == Help::default() => Unrated::Other,
            None => Unrated::HelpTaken,
        })
    }

    /// Whether leaving the game or taking help would count as losing it.
    pub fn is_at_stake(&self) -> bool {
        self.rated_against.is_some()
            && self.is_under_way()
            && self.game.position().stone_count() > FREE_STONES
    }

    /// Whether the coach may speak. If not, it sends [`GameCommand::AskForAdvice`] first.
    pub fn takes_advice(&self) -> bool {
        !self.is_under_way() || self.help.hints
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// It leaves live play alone, and tells nothing of it.
    Harmless,
    /// A seat's own action.
    Play,
    /// It shows more than the board, or lets moves be tried.
    Advice,
    /// It changes live play, or who plays.
    Interference,
    /// The game leaves the screen.
    Leaving,
}

fn effect(command: &GameCommand, session: &Session) -> Effect {
    use GameCommand::*;
    let in_play = session.mode == Mode::Play;
    match command {
        Start(_) | Launch(_) | Rematch | StartEven | Load(_) | NewRecord | FinishSetUp
        | Switch(_) | Close(_) => Effect::Leaving,
        Discarding(command) => effect(command, session),
        Pick(_) | Act(_) | Answer { .. } | Flag(_) | Redo if in_play => Effect::Play,
        AskForAdvice(_) | Study | Labelling(_) | BeginSetUp | Annotate { .. } => Effect::Advice,
        Undo if !session.can_undo() => Effect::Harmless,
        Undo | TakeBack { .. } | StandIn(true) | PlayFromHere(_) => Effect::Interference,
        // The editor and the set-up were advice when they were entered.
        Pick(_)
        | Act(_)
        | Answer { .. }
        | Flag(_)
        | Redo
        | Edit(_)
        | CancelSetUp
        | Brush(_)
        | SetToMove(_)
        | ClearBoard => Effect::Harmless,
        Quit | CloseOther(_) | Conceding(_) | Unrate | Pause(_) | MoveNow | StandIn(false)
        | Remark(_) | Walk(_) | BackToGame => Effect::Harmless,
    }
}

/// What the player must be asked before a command is carried out. With `keeps_open` the game
/// leaves the screen, but waits.
pub(super) fn risk(command: &GameCommand, keeps_open: bool, world: &World) -> Option<Risk> {
    let (session, settings) = (world.resource::<Session>(), world.resource::<Settings>());
    let starts_rated_game = match command {
        GameCommand::Start(setup) => Unrated::of_setup(setup, settings).is_none(),
        GameCommand::Rematch | GameCommand::StartEven => session.lone_person().is_some(),
        _ => false,
    };
    match effect(command, session) {
        Effect::Advice | Effect::Interference if session.is_at_stake() => Some(Risk::Help),
        Effect::Leaving if session.is_at_stake() && !keeps_open => Some(Risk::Leaving),
        _ => (world
            .resource::<Stakes>()
            .waiting
            .filter(|_| starts_rated_game))
        .map(Risk::Waiting),
    }
}

/// Live play as it was before a command.
pub(super) struct Before {
    effect: Effect,
    /// Turning the board changes every point, and nothing else.
    turns_board: bool,
    was_under_way: bool,
    position: Position,
    actions: usize,
    players: [Player; 2],
    is_match: bool,
}

impl Before {
    pub fn of(command: &GameCommand, session: &Session) -> Self {
        Self {
            effect: effect(command, session),
            turns_board: matches!(command, GameCommand::Edit(Edit::Transform(_))),
            was_under_way: session.is_under_way(),
            position: session.game.position().clone(),
            actions: session.game.played().count(),
            players: session.players.clone(),
            is_match: session.is_match,
        }
    }

    /// The help that the command has given.
    pub fn help_given(&self, session: &Session) -> Help {
        let (old, new) = (&self.position, session.game.position());
        let mut help = Help::default();
        match self.effect {
            Effect::Leaving => {}
            _ if !session.is_match || self.turns_board => {}
            Effect::Play => {
                let is_programs = |played: Played| *session.player(played.seat) != Player::Person;
                let mut added = session.game.played().skip(self.actions);
                help.undo = session.standing_in && session.game.played().count() > self.actions;
                help.arranged = session.standing_in && added.any(is_programs);
            }
            Effect::Harmless | Effect::Advice | Effect::Interference => {
                let is_rewound = old.rule() == new.rule()
                    && old.moves().starts_with(new.moves())
                    && new
                        .stones()
                        .all(|(point, color)| old.stone_at(point) == Some(color));
                let is_same = old == new
                    && session.game.played().count() == self.actions
                    && session.is_under_way() == self.was_under_way;
                help.hints = self.effect == Effect::Advice && self.was_under_way;
                help.arranged = !is_rewound || !self.is_match || self.players != session.players;
                help.undo = !is_same || help.arranged || session.standing_in;
            }
        }
        help
    }
}

impl Session {
    pub(super) fn add_help(&mut self, more: Help) {
        self.help.hints |= more.hints;
        self.help.undo |= more.undo;
        self.help.arranged |= more.arranged;
        self.rated_against = None;
    }
}
