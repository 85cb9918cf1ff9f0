//! Builds a tree depth first, cutting each line at its first move that cannot be made.

use gomoku_rules::grid::Grid;
use gomoku_rules::record::{Cause, Choice, GameResult, NodeId, Notes, Record, Setup};
use gomoku_rules::{Color, Move, Point, Rule, Size};

use super::rows::Rows;
use crate::budget::{self, Budget, allocated};
use crate::{Game, Limit, ReadError, Warning};

/// A node's memory, with its share of the room that is kept for more.
const NODE_BYTES: usize = 34;
/// A label's place in its list.
pub const LABEL_BYTES: usize = 48;
/// The most copies that are made of a text while it is read.
pub const COPIES: usize = 4;

pub struct Builder<'a> {
    pub record: Record,
    pub size_assumed: bool,
    /// Whether a rule that is only assumed gives way to standard if play goes on after an overline.
    pub may_be_standard: bool,
    /// Whether a stated result is compared with the board.
    pub checks_result: bool,
    rows: Rows,
    warnings: Vec<Warning>,
    budget: &'a mut Budget,
    board: Grid,
    /// What each point changed along the current line held before.
    replaced: Vec<(Point, Option<Color>)>,
    here: Place,
    branches: Vec<Place>,
    /// Where the main line was cut.
    main_cut: Option<NodeId>,
    has_moves: bool,
    has_inserted_pass: bool,
}

#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    /// `None` while it is still as at the root.
    to_move: Option<Color>,
    moves: usize,
    depth: usize,
    replaced: usize,
    on_main_line: bool,
    /// Whether we are past a cut, skipping the rest of the line.
    skipping: bool,
}

impl<'a> Builder<'a> {
    /// The rule counts as assumed until the record is told otherwise.
    pub fn new(size: Size, rule: Rule, budget: &'a mut Budget) -> Result<Self, ReadError> {
        budget.add_game()?;
        let mut record = Record::new(size, rule);
        record.assume_rule(rule);
        Ok(Self {
            record,
            size_assumed: false,
            may_be_standard: rule == Rule::Freestyle,
            checks_result: true,
            rows: Rows::None,
            warnings: Vec::new(),
            budget,
            board: Grid::new(size),
            replaced: Vec::new(),
            here: Place {
                node: NodeId::ROOT,
                to_move: None,
                moves: 0,
                depth: 0,
                replaced: 0,
                on_main_line: true,
                skipping: false,
            },
            branches: Vec::new(),
            main_cut: None,
            has_moves: false,
            has_inserted_pass: false,
        })
    }

    /// Assumes the rule that the moves so far point to, if none is stated.
    pub fn settle_rule(&mut self) {
        let is_open = self.may_be_standard && self.record.info.rule_assumed;
        if is_open && self.rows == Rows::PastOverline {
            self.record.assume_rule(Rule::Standard);
        }
    }

    pub fn finish(mut self) -> Result<Game, ReadError> {
        self.settle_rule();
        let record = &mut self.record;
        if let (Rows::Five(maker), Some(result)) = (self.rows, record.info.result)
            && self.checks_result
            && result.winner != Some(maker)
            && !record.rule().five_can_be_enclosed()
        {
            Warning::ResultAgainstBoard.add_to(&mut self.warnings);
        }
        record.shrink_to_fit();
        self.warnings.shrink_to_fit();
        let info = &record.info;
        let texts = [&info.black, &info.white, &info.date, &info.event];
        let texts: usize = texts.iter().map(|text| allocated(text.len())).sum();
        let warnings = self.warnings.len() * (size_of::<Warning>() + allocated(64));
        let choices = info.choices.len() * 2 * size_of::<Choice>();
        let game = size_of::<Game>() * 9 / 8 + allocated(NODE_BYTES);
        self.budget.add_bytes(game + texts + warnings + choices)?;
        Ok(Game::new(self.record, self.warnings, self.size_assumed))
    }

    /// Checks that a text of this length can be copied while it is read.
    pub fn check_room_for(&self, length: usize) -> Result<(), ReadError> {
        self.budget.check_room(length * COPIES)
    }

    /// Notes a result. If the file has given another, that one stays.
    pub fn state_result(&mut self, result: GameResult) {
        match &mut self.record.info.result {
            Some(first) if first.winner != result.winner => self.warn(Warning::ResultsDisagree),
            Some(first) if first.cause != Cause::Unknown => {}
            first => *first = Some(result),
        }
    }

    pub fn warn(&mut self, warning: Warning) {
        warning.add_to(&mut self.warnings);
    }

    /// Counts work that adds nothing to the record against the file's limit.
    pub fn spend(&mut self, items: usize) -> Result<(), ReadError> {
        self.budget.add_items(items)
    }

    /// Adds a paragraph to the current node's comment.
    pub fn comment(&mut self, text: &str) -> Result<(), ReadError> {
        if !text.is_empty()
            && let Some(notes) = self.notes(1, allocated(2 * text.len()))?
        {
            extend_comment(&mut notes.comment, text);
        }
        Ok(())
    }

    /// Remembers this place, for [`leave_branch`](Self::leave_branch) to come back to.
    pub fn enter_branch(&mut self) -> Result<(), ReadError> {
        self.here.replaced = self.replaced.len();
        self.branches.push(self.here);
        budget::check(self.branches.len(), Limit::Nesting)
    }

    /// Goes back to the last place remembered, and returns whether there was one.
    pub fn leave_branch(&mut self) -> bool {
        let Some(place) = self.branches.pop() else {
            return false;
        };
        for (point, stone) in self.replaced.drain(place.replaced..).rev() {
            self.board.set(point, stone);
        }
        self.here = place;
        true
    }

    /// The current node's notes, about to gain `items` that take `bytes`; `None` past a cut.
    pub fn notes(&mut self, items: usize, bytes: usize) -> Result<Option<&mut Notes>, ReadError> {
        self.budget.add_items(items)?;
        if self.here.skipping {
            return Ok(None);
        }
        let is_new = self.record.notes(self.here.node).is_empty();
        self.budget
            .add_bytes(bytes + usize::from(is_new) * allocated(size_of::<Notes>()))?;
        Ok(Some(self.record.notes_mut(self.here.node)))
    }

    /// Adds a move, or cuts the line if its point is off the board or taken.
    pub fn play(&mut self, played: Move) -> Result<(), ReadError> {
        let color = self.to_move();
        match played.point() {
            _ if self.here.skipping => return Ok(()),
            Some(point) if !self.record.size().contains(point) => {
                self.off_board(point.to_string());
                return Ok(());
            }
            Some(point) if self.board.get(point).is_some() => {
                let number = self.here.moves + 1;
                self.cut(Warning::Occupied { number, point });
                return Ok(());
            }
            Some(point) => self.put(point, Some(color)),
            None => {}
        }
        self.descend(Some(played))?;
        if let Some(point) = played.point().filter(|_| self.here.on_main_line) {
            self.rows = self.rows.after(point, color, &self.board);
        }
        self.count_move(color);
        Ok(())
    }

    fn count_move(&mut self, mover: Color) {
        self.here.moves += 1;
        self.here.to_move = Some(mover.opponent());
        self.has_moves = true;
    }

    /// Plays at zero-based coordinates from the top left. `written` is how the file puts them.
    pub fn play_from_top(
        &mut self,
        (x, y): (i32, i32),
        written: impl FnOnce() -> String,
    ) -> Result<(), ReadError> {
        match self.record.size().point_from_top(x, y) {
            Some(point) => return self.play(Move::Stone(point)),
            None if self.here.skipping => {}
            None => self.off_board(written()),
        }
        Ok(())
    }

    /// Cuts the line at a move that is off the board.
    pub fn off_board(&mut self, found: String) {
        let number = self.here.moves + 1;
        self.cut(Warning::OffBoard { number, found });
    }

    /// Cuts the line. `warning` is what to say if it is the main line.
    pub fn cut(&mut self, warning: Warning) {
        if std::mem::replace(&mut self.here.skipping, true) {
            return;
        }
        if self.extends_main_line() {
            self.main_cut = Some(self.here.node);
            return self.warn(warning);
        }
        self.warn(match warning {
            Warning::OffBoard { number, found } => Warning::VariationCut { number, found },
            Warning::Occupied { number, point } => {
                let found = point.to_string();
                Warning::VariationCut { number, found }
            }
            other => other,
        });
    }

    /// Drops what follows in a line that can never be the main one.
    pub fn drop_variation(&mut self, found: String) {
        if !std::mem::replace(&mut self.here.skipping, true) {
            let number = self.here.moves + 1;
            self.warn(Warning::VariationCut { number, found });
        }
    }

    /// Adds a node with no move.
    pub fn add_empty_node(&mut self) -> Result<(), ReadError> {
        if self.here.skipping {
            return Ok(());
        }
        self.descend(None)
    }

    /// Gives the current node, which must be new and have no move, its set-up.
    pub fn set_up(&mut self, setup: Setup) -> Result<(), ReadError> {
        if self.here.skipping {
            return Ok(());
        }
        for &(point, stone) in &setup.stones {
            self.put(point, stone);
        }
        if self.here.node != NodeId::ROOT {
            self.here.to_move = setup.to_move.or(self.here.to_move);
        }
        if self.here.on_main_line {
            self.rows = Rows::None;
        }
        // The stones are also among those replaced, a list that doubles.
        let stones = 3 * size_of_val(&setup.stones[..]);
        if let Some(notes) = self.notes(0, allocated(size_of::<Setup>()) + allocated(stones))? {
            notes.setup = Some(Box::new(setup));
        }
        Ok(())
    }

    /// Makes it this colour's turn: by a pass, unless it is the first to move in a set-up position.
    pub fn give_turn_to(&mut self, color: Color) -> Result<(), ReadError> {
        if self.here.skipping || self.to_move() == color {
            return Ok(());
        }
        let is_empty =
            || (self.record.size().points()).all(|point| self.board.get(point).is_none());
        if self.here.moves > 0 || color == Color::White && is_empty() {
            self.descend_by(Record::append_inserted_pass)?;
            self.count_move(color.opponent());
            if !std::mem::replace(&mut self.has_inserted_pass, true) {
                let number = self.here.moves;
                self.warn(Warning::PassInserted { number });
            }
            return Ok(());
        }
        let follows_root = self.here.to_move.is_none() && !self.has_moves;
        if follows_root && self.record.notes(NodeId::ROOT).setup.is_some() {
            let root = self.record.notes_mut(NodeId::ROOT);
            root.setup.get_or_insert_default().to_move = Some(color);
            return Ok(());
        }
        self.descend(None)?;
        let (stones, to_move) = (Vec::new(), Some(color));
        self.set_up(Setup { stones, to_move })
    }

    fn to_move(&self) -> Color {
        let at_root = || self.record.notes(NodeId::ROOT).setup.as_ref()?.to_move;
        self.here.to_move.or_else(at_root).unwrap_or(Color::Black)
    }

    fn extends_main_line(&self) -> bool {
        let is_first = self.record.first_child(self.here.node).is_none();
        self.here.on_main_line && is_first && self.main_cut.is_none()
    }

    fn descend(&mut self, played: Option<Move>) -> Result<(), ReadError> {
        self.descend_by(|record, parent| record.append(parent, played))
    }

    fn descend_by(
        &mut self,
        append: impl FnOnce(&mut Record, NodeId) -> NodeId,
    ) -> Result<(), ReadError> {
        self.budget.add_items(1)?;
        self.budget.add_bytes(NODE_BYTES)?;
        self.here.depth += 1;
        budget::check(self.here.depth, Limit::InARow)?;
        let parent = self.here.node;
        if self.main_cut == Some(parent) && self.record.first_child(parent).is_none() {
            // Otherwise this variation would take the place of the main line that was cut.
            self.record.append(parent, None);
        }
        self.here.on_main_line = self.extends_main_line();
        self.here.node = append(&mut self.record, parent);
        Ok(())
    }

    fn put(&mut self, point: Point, stone: Option<Color>) {
        self.replaced.push((point, self.board.get(point)));
        self.board.set(point, stone);
    }
}

/// Adds a paragraph to a comment.
pub fn extend_comment(comment: &mut String, text: &str) {
    if !comment.is_empty() && !text.is_empty() {
        comment.push('\n');
    }
    comment.push_str(text);
}

/// Most lists in a large tree hold one item, and `push` alone would make room for four.
/// A long list would get room for twice its items.
pub fn push_tightly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(1 + list.len() / 8);
    }
    list.push(item);
}
