//! The game tree, kept in one array so that no operation recurses on its depth.

use std::collections::HashMap;
use std::iter::successors;
use std::num::NonZeroU32;

use super::{Decision, GameResult, Info, Notes, Setup, Symmetry};
use crate::{Color, IllegalMove, Move, Position, Rule, Size};

/// A place in one [`Record`]. It stays the same while the record is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The node before the first move. It never holds a move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    pub(super) fn at(index: usize) -> Self {
        let index = u32::try_from(index).expect("memory ends before 2^32 nodes");
        Self(NonZeroU32::MIN.saturating_add(index))
    }

    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    played: Option<Move>,
    is_inserted_pass: bool,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Option<Box<Notes>>,
}

/// The nodes that an edit changed, as they were. One that it added had no parent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Replaced(HashMap<NodeId, Node>);

/// One event of a depth-first walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Before the node's children.
    Enter(NodeId),
    /// After the node's children.
    Leave(NodeId),
}

/// A game with its variations. A node's first child continues its line.
///
/// Colours alternate along every line, unless a node's set-up names the side to move. Methods
/// panic if given a node of another record.
#[derive(Clone, Debug)]
pub struct Record {
    /// Players, date and result.
    pub info: Info,
    size: Size,
    rule: Rule,
    nodes: Vec<Node>,
    /// Kept during an edit that may be taken back.
    replaced: Option<Box<Replaced>>,
}

impl Record {
    /// A record with no moves.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self {
            info: Info::default(),
            size,
            rule,
            nodes: vec![Node::default()],
            replaced: None,
        }
    }

    /// A record of one line.
    ///
    /// # Errors
    /// Fails at a move that is off the board or on a stone.
    pub fn from_moves(size: Size, rule: Rule, moves: &[Move]) -> Result<Self, IllegalMove> {
        let mut record = Self::new(size, rule);
        let mut position = Position::new(size, rule);
        let mut node = NodeId::ROOT;
        for &played in moves {
            position.replay(played)?;
            node = record.append(node, Some(played));
        }
        Ok(record)
    }

    /// A record that starts from the stones and side to move of `position`.
    pub fn from_position(position: &Position) -> Self {
        let mut record = Self::new(position.size(), position.rule());
        record.notes_mut(NodeId::ROOT).setup = Some(Box::new(Setup {
            stones: position.stones().map(|(p, c)| (p, Some(c))).collect(),
            to_move: Some(position.to_move()),
        }));
        record
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// States the rule, and judges the same moves under it.
    pub fn set_rule(&mut self, rule: Rule) {
        (self.rule, self.info.rule_assumed) = (rule, false);
    }

    /// Judges the moves under a rule that is only a guess, since many formats store none.
    pub fn assume_rule(&mut self, rule: Rule) {
        (self.rule, self.info.rule_assumed) = (rule, true);
    }

    /// The node's move. The root has none, nor has a node that only holds notes.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.node(node).played
    }

    /// Whether the node has a move or a set-up, and not only notes.
    pub fn changes_board(&self, node: NodeId) -> bool {
        self.move_at(node).is_some() || self.notes(node).setup.is_some()
    }

    /// Whether the node is a pass that nobody played: its file has one colour move twice running.
    pub fn is_inserted_pass(&self, node: NodeId) -> bool {
        self.node(node).is_inserted_pass
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        static NONE: Notes = Notes::EMPTY;
        self.node(node).notes.as_deref().unwrap_or(&NONE)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.node_mut(node).notes.get_or_insert_default()
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).first_child
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling
    }

    /// The continuation, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The child that holds this move.
    pub fn child_with(&self, node: NodeId, played: Move) -> Option<NodeId> {
        self.children(node)
            .find(|&child| self.move_at(child) == Some(played))
    }

    /// The node itself, its parent, and so on to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The nodes from the root to this one, both included.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.ancestors(node).collect();
        path.reverse();
        path
    }

    /// The node itself, its first child, and so on to the end of the line.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.first_child(node))
    }

    /// The last node of the line through this one.
    pub fn line_end(&self, node: NodeId) -> NodeId {
        self.line_from(node).last().unwrap_or(node)
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> Vec<Move> {
        let nodes = self.line_from(NodeId::ROOT);
        nodes.filter_map(|node| self.move_at(node)).collect()
    }

    /// The moves from the root to this node.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let nodes = self.path(node).into_iter();
        nodes.filter_map(|node| self.move_at(node)).collect()
    }

    /// Whether the node has not been deleted.
    pub fn contains(&self, node: NodeId) -> bool {
        node.index() < self.nodes.len() && self.ancestors(node).last() == Some(NodeId::ROOT)
    }

    /// Enters and leaves every node, depth first.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        successors(Some(Visit::Enter(NodeId::ROOT)), |&visit| match visit {
            Visit::Enter(node) => {
                let child = self.first_child(node);
                Some(child.map_or(Visit::Leave(node), Visit::Enter))
            }
            Visit::Leave(node) => {
                let sibling = self.next_sibling(node).map(Visit::Enter);
                sibling.or_else(|| self.parent(node).map(Visit::Leave))
            }
        })
    }

    /// Every node, each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|visit| match visit {
            Visit::Enter(node) => Some(node),
            Visit::Leave(_) => None,
        })
    }

    /// The board at a node. Its `moves` are those since the last set-up.
    pub fn position_at(&self, node: NodeId) -> Position {
        let path = self.path(node);
        let last_setup = path.iter().rposition(|&n| self.notes(n).setup.is_some());
        let mut position = match last_setup {
            Some(index) => self.arranged(&path[..=index]),
            None => Position::new(self.size, self.rule),
        };
        let played = &path[last_setup.unwrap_or(0)..];
        for played in played.iter().filter_map(|&node| self.move_at(node)) {
            // A set-up edited later can cover a move's point; the move still uses its turn.
            let _ = position
                .replay(played)
                .or_else(|_| position.replay(Move::Pass));
        }
        position
    }

    /// The board at the end of the main line.
    pub fn final_position(&self) -> Position {
        self.position_at(self.line_end(NodeId::ROOT))
    }

    /// The board after the set-up of the path's last node, before that node's move.
    fn arranged(&self, path: &[NodeId]) -> Position {
        let mut stones = std::collections::BTreeMap::new();
        let mut to_move = Color::Black;
        for (index, &node) in path.iter().enumerate() {
            if let Some(setup) = &self.notes(node).setup {
                stones.extend(setup.stones.iter().copied());
                to_move = setup.to_move.unwrap_or(to_move);
            }
            if let Some(played) = self.move_at(node).filter(|_| index + 1 < path.len()) {
                stones.extend(played.point().map(|point| (point, Some(to_move))));
                to_move = to_move.opponent();
            }
        }
        let stones = stones
            .into_iter()
            .filter(|&(point, _)| self.size.contains(point))
            .filter_map(|(point, stone)| Some((point, stone?)));
        Position::set_up(self.size, self.rule, stones, to_move)
            .expect("the points are distinct and on the board")
    }

    /// The stated result, or else what the main line's last position shows.
    pub fn result(&self) -> Option<GameResult> {
        let shown = || self.final_position().outcome().map(GameResult::from);
        self.info.result.or_else(shown)
    }

    /// The child with this move, added as the last variation if it is new.
    ///
    /// # Errors
    /// Fails if the point is off the board or occupied.
    pub fn add_move(&mut self, parent: NodeId, played: Move) -> Result<NodeId, IllegalMove> {
        if let Some(child) = self.child_with(parent, played) {
            return Ok(child);
        }
        self.position_at(parent).replay(played)?;
        Ok(self.append(parent, Some(played)))
    }

    /// Adds a last child in constant time. The caller has checked that its point is free.
    pub fn append(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let count = self.nodes.len();
        let child = NodeId::at(count);
        // Doubling would ask for twice the memory that a large library needs.
        if count == self.nodes.capacity() && count >= 1 << 16 {
            self.nodes.reserve_exact(count / 16);
        }
        self.nodes.push(Node::default());
        let node = self.node_mut(child);
        (node.played, node.parent) = (played, Some(parent));
        match self.node_mut(parent).last_child.replace(child) {
            Some(previous) => self.node_mut(previous).next_sibling = Some(child),
            None => self.node_mut(parent).first_child = Some(child),
        }
        child
    }

    /// A record of the way to a node, and of the rest of its line or else of all that follows it.
    /// The node's place in it comes with it.
    #[must_use]
    pub fn excerpt(&self, node: NodeId, with_variations: bool) -> (Self, NodeId) {
        let mut part = Self::new(self.size, self.rule);
        part.info.rule_assumed = self.info.rule_assumed;
        part.nodes[0].notes.clone_from(&self.nodes[0].notes);
        let mut copy = |under: NodeId, node: NodeId| {
            let (own, new) = (self.node(node), part.append(under, self.move_at(node)));
            let copied = part.node_mut(new);
            (copied.notes, copied.is_inserted_pass) = (own.notes.clone(), own.is_inserted_pass);
            new
        };
        let here = self
            .path(node)
            .into_iter()
            .skip(1)
            .fold(NodeId::ROOT, &mut copy);
        let (mut waiting, most) = (
            vec![(node, here)],
            if with_variations { usize::MAX } else { 1 },
        );
        while let Some((own, copied)) = waiting.pop() {
            let children = self.children(own).take(most);
            waiting.extend(children.map(|child| (child, copy(copied, child))));
        }
        (part, here)
    }

    /// Gives back the room that was kept for further nodes.
    pub fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
    }

    /// Adds a pass that only hands the turn to the other colour.
    pub fn append_inserted_pass(&mut self, parent: NodeId) -> NodeId {
        let child = self.append(parent, Some(Move::Pass));
        self.node_mut(child).is_inserted_pass = true;
        child
    }

    /// Makes the line through this node the main line.
    pub fn promote(&mut self, node: NodeId) {
        for pair in self.path(node).windows(2) {
            let (parent, child) = (pair[0], pair[1]);
            if self.first_child(parent) != Some(child) {
                self.unlink(parent, child);
                let first = self.node_mut(parent).first_child.replace(child);
                self.node_mut(child).next_sibling = first;
            }
        }
    }

    /// Removes a node and all that follows it. The root stays.
    pub fn delete(&mut self, node: NodeId) {
        if let Some(parent) = self.node_mut(node).parent.take() {
            self.unlink(parent, node);
        }
    }

    /// Rotates or mirrors every move, offer, label and set-up stone.
    pub fn transform(&mut self, symmetry: Symmetry) {
        for choice in &mut self.info.choices {
            if let Decision::Offers(points) = &mut choice.decision {
                (points.iter_mut()).for_each(|point| *point = symmetry.apply(self.size, *point));
            }
        }
        for node in &mut self.nodes {
            if let Some(Move::Stone(point)) = &mut node.played {
                *point = symmetry.apply(self.size, *point);
            }
            for point in node.notes.iter_mut().flat_map(|notes| notes.points_mut()) {
                *point = symmetry.apply(self.size, *point);
            }
        }
    }

    /// The nodes so far, deleted ones included.
    pub(super) fn nodes_ever(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn note_replaced(&mut self) {
        self.replaced = Some(Box::default());
    }

    pub(crate) fn take_replaced(&mut self) -> Replaced {
        *self.replaced.take().unwrap_or_default()
    }

    /// Takes over another record's nodes, and swaps some of them with their earlier selves.
    pub(crate) fn take_nodes_of(&mut self, other: &mut Self, replaced: &mut Replaced) {
        std::mem::swap(&mut self.nodes, &mut other.nodes);
        for (node, earlier) in &mut replaced.0 {
            std::mem::swap(&mut self.nodes[node.index()], earlier);
        }
    }

    fn unlink(&mut self, parent: NodeId, child: NodeId) {
        let previous = self.children(parent).take_while(|&c| c != child).last();
        let next = self.node_mut(child).next_sibling.take();
        match previous {
            Some(previous) => self.node_mut(previous).next_sibling = next,
            None => self.node_mut(parent).first_child = next,
        }
        if next.is_none() {
            self.node_mut(parent).last_child = previous;
        }
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        let content = &mut self.nodes[node.index()];
        if let Some(replaced) = &mut self.replaced {
            replaced.0.entry(node).or_insert_with(|| content.clone());
        }
        content
    }
}

/// Records are equal when they say the same, however they were edited into that shape.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn content(record: &Record) -> impl Iterator<Item = Option<(Option<Move>, &Notes)>> {
            record.walk().map(|visit| match visit {
                Visit::Enter(node) => Some((record.move_at(node), record.notes(node))),
                Visit::Leave(_) => None,
            })
        }
        (self.size, self.rule, &self.info) == (other.size, other.rule, &other.info)
            && content(self).eq(content(other))
    }
}

impl Eq for Record {}
