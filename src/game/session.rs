//! The one resource that holds the game on screen.

use bevy::prelude::Resource;
use gomoku_coach::Review;
use gomoku_rules::game::{Action, AwaitedTurn, Game, Seat, Task};
use gomoku_rules::record::Record;
use gomoku_rules::{Color, Position, Rule, Size};
use gomoku_store::{Friend, Help, Player, Score, StoredGame};

use super::history::EditHistory;
use crate::base::{Screen, Texts};
use crate::settings::Settings;

/// The game, who plays it, and what the player is doing with it.
#[derive(Resource, Debug)]
pub struct Session {
    pub game: Game,
    pub players: [Player; 2],
    pub mode: Mode,
    /// Whether these players have played it, as opposed to a record that is only looked at.
    pub is_match: bool,
    /// Whether a person places the computer's stones.
    pub standing_in: bool,
    pub help: Help,
    /// The opponent's rating for this game, while the game is rated.
    pub rated_against: Option<i32>,
    /// The results of the games before this one between the same players.
    pub earlier: Score,
    /// The last review, which may be of a line that has since changed.
    pub review: Option<Review>,
    /// Whether the next record takes its place, unless it is edited: an empty board, or a game of the database.
    pub is_passing: bool,
    /// The list that it was opened from.
    pub came_from: Option<Screen>,
    /// What its tab says, if it has no file and no players.
    pub title: Option<String>,
    pub(super) tab: TabId,
    /// A person's last action, and the revision that it led to.
    pub(super) by_hand: Option<(Action, u64)>,
    /// Changes whenever the position, the rule or the seats do.
    pub(super) revision: u64,
    /// Changes when another game takes this one's place.
    pub(super) serial: u64,
    /// The revision at which the computer was told to move now.
    pub(super) hurried: Option<u64>,
    pub(super) edits: EditHistory,
}

/// The same for as long as a record is open. Later ones are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TabId(pub(super) u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// No game has been started.
    Idle,
    Play,
    /// Play is suspended, and clicks edit the record.
    Study {
        labelling: bool,
    },
    /// Clicks arrange a new position.
    SetUp {
        position: Box<Position>,
        brush: Option<Color>,
    },
}

impl Mode {
    pub const STUDY: Self = Self::Study { labelling: false };
}

impl Default for Session {
    fn default() -> Self {
        let empty = Record::new(Size::GO, Rule::default());
        Self {
            mode: Mode::Idle,
            ..Self::of_record(empty)
        }
    }
}

impl Session {
    /// A record to look at and edit.
    pub fn of_record(record: Record) -> Self {
        Self {
            mode: Mode::STUDY,
            is_match: false,
            ..Self::of_match(Game::from_record(record), [Player::Person, Player::Person])
        }
    }

    /// A game to play.
    pub fn of_match(game: Game, players: [Player; 2]) -> Self {
        Self {
            game,
            players,
            mode: Mode::Play,
            is_match: true,
            standing_in: false,
            help: Help::default(),
            rated_against: None,
            earlier: Score::default(),
            review: None,
            is_passing: false,
            came_from: None,
            title: None,
            tab: TabId::default(),
            by_hand: None,
            revision: 0,
            serial: 0,
            hurried: None,
            edits: EditHistory::default(),
        }
    }

    pub fn of_stored(stored: StoredGame) -> Self {
        let is_match = stored.players.is_some();
        let players = stored.players.unwrap_or([Player::Person, Player::Person]);
        let mut game = stored.game;
        if is_match {
            game.go_to(game.live());
        }
        Self {
            mode: if is_match { Mode::Play } else { Mode::STUDY },
            is_match,
            help: stored.help,
            rated_against: stored.rated_against,
            earlier: stored.earlier,
            review: stored.review.and_then(|review| review.read()),
            edits: (stored.draft).map_or_else(EditHistory::default, |_| EditHistory::edited()),
            ..Self::of_match(game, players)
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn tab(&self) -> TabId {
        self.tab
    }

    /// Whether the computer has been told to move now.
    pub fn is_hurried(&self) -> bool {
        self.hurried == Some(self.revision)
    }

    /// Counts the changes made by editing.
    pub fn edit_count(&self) -> u64 {
        self.edits.count
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Whether a person decides for this seat now.
    pub fn is_by_hand(&self, seat: Seat) -> bool {
        self.standing_in || *self.player(seat) == Player::Person
    }

    /// The seat of a person who plays against a program, or a friend elsewhere.
    pub fn lone_person(&self) -> Option<Seat> {
        match &self.players {
            [Player::Person, Player::Person] => None,
            [Player::Person, _] => Some(Seat::One),
            [_, Player::Person] => Some(Seat::Two),
            _ => None,
        }
    }

    /// Whether these players have begun it, and it has no result yet.
    pub fn is_under_way(&self) -> bool {
        self.is_match && self.game.result().is_none()
    }

    pub fn has_person(&self) -> bool {
        self.players.contains(&Player::Person)
    }

    pub fn has_program(&self) -> bool {
        self.friend().is_none() && self.players.iter().any(|player| *player != Player::Person)
    }

    /// The player at another computer, if there is one.
    pub fn friend(&self) -> Option<&Friend> {
        self.players.iter().find_map(|player| match player {
            Player::Friend(friend) => Some(friend),
            _ => None,
        })
    }

    /// Whether the player is in the game and looking at where it stands.
    pub fn is_live(&self) -> bool {
        self.mode == Mode::Play && self.game.is_at_live()
    }

    /// Whether the board shows a node of the record.
    pub fn has_record(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Study { .. })
    }

    pub fn is_studied(&self) -> bool {
        matches!(self.mode, Mode::Study { .. })
    }

    /// The action that the game has just seen, if a person took it.
    pub fn own_action(&self) -> Option<Action> {
        let (action, revision) = self.by_hand?;
        (revision == self.revision).then_some(action)
    }

    /// Whether the position on screen asks a person for an ordinary move.
    pub fn can_be_hinted(&self) -> bool {
        let is_ordinary = |step: AwaitedTurn| step.task == Task::Move && self.is_by_hand(step.seat);
        match self.mode {
            Mode::Play if self.is_live() => self.game.step().is_some_and(is_ordinary),
            Mode::Play | Mode::Study { .. } => self.game.viewed().outcome().is_none(),
            _ => false,
        }
    }

    /// Whether a click on the board would mean something.
    pub fn awaits_pick(&self, paused: bool) -> bool {
        use Task::{Keep, Move, Offer, Place};
        match self.mode {
            Mode::Idle => false,
            Mode::Study { .. } | Mode::SetUp { .. } => true,
            Mode::Play => self.game.step().is_some_and(|step| {
                let on_board = matches!(step.task, Move | Place { .. } | Offer { .. } | Keep);
                on_board && self.is_by_hand(step.seat) && self.is_live() && !paused
            }),
        }
    }

    /// The seat whose last move Undo takes back, if it skips the computer's.
    pub(super) fn undoes_for(&self) -> Option<Seat> {
        self.lone_person().filter(|_| !self.standing_in)
    }

    pub fn can_undo(&self) -> bool {
        match (&self.mode, self.undoes_for()) {
            (Mode::Play, _) if self.friend().is_some() && !self.is_under_way() => false,
            (Mode::Play, Some(seat)) => self.game.can_undo_for(seat),
            (Mode::Play, None) => self.game.can_undo(),
            (Mode::Study { .. }, _) => self.edits.can_undo(),
            _ => false,
        }
    }

    pub fn can_redo(&self) -> bool {
        match self.mode {
            Mode::Play => self.game.can_redo() && self.friend().is_none(),
            Mode::Study { .. } => self.edits.can_redo(),
            _ => false,
        }
    }

    pub(super) fn undo_edit(&mut self) {
        self.revision += u64::from(self.can_undo() && self.edits.undo(&mut self.game));
    }

    pub(super) fn redo_edit(&mut self) {
        self.revision += u64::from(self.can_redo() && self.edits.redo(&mut self.game));
    }

    /// Whether the only edits are moves that lead to the position on screen.
    pub fn has_only_edited_way_here(&self) -> bool {
        (self.edits).only_lead_along(&self.game.record().path(self.game.cursor()))
    }

    /// The running score, this game included.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.game.result().map(|result| result.winner) {
            Some(Some(color)) => score.wins[self.game.seat_of(color).index()] += 1,
            Some(None) => score.draws += 1,
            None => {}
        }
        score
    }

    /// What the side panel calls the player in a seat.
    pub fn shown_name(&self, seat: Seat, settings: &Settings, texts: &Texts) -> String {
        if !self.is_match {
            return self.game.name(seat).to_owned();
        }
        if self.lone_person() == Some(seat) && settings.names[0].trim().is_empty() {
            return texts.get("name-you");
        }
        self.player_name(seat, settings, texts)
    }

    /// What a sentence calls the player in a seat.
    pub fn short_name(&self, seat: Seat, settings: &Settings, texts: &Texts) -> String {
        match self.player(seat) {
            Player::Computer(level) if level.rung().number().is_some() => texts.opponent(*level),
            _ => self.shown_name(seat, settings, texts),
        }
    }

    /// What the record calls the player in a seat.
    pub fn player_name(&self, seat: Seat, settings: &Settings, texts: &Texts) -> String {
        let is_alone = self.lone_person().is_some();
        let given = settings.names[if is_alone { 0 } else { seat.index() }].trim();
        match self.player(seat) {
            Player::Person if !given.is_empty() => given.to_owned(),
            Player::Person if is_alone => texts.get("name-player"),
            Player::Person => say!(texts, "name-numbered", number = seat.index() + 1),
            Player::Computer(level) => texts.opponent_with_level(*level),
            other @ (Player::Outside(_) | Player::Friend(_)) => texts.player(other),
        }
    }
}
