//! Joins records by position, whatever their move orders and orientations.

use std::borrow::BorrowMut;
use std::collections::{HashMap, HashSet};

use super::{Hashes, Key, NodeId, Notes, Place, Record, Setup, Symmetry, move_text, scrambled};
use crate::{Move, Point, Size};

/// Past so many bytes a text is not searched for a repeat, which would cost more with each.
const LONGEST_SEARCHED: usize = 64 << 10;
/// More than a position has moves.
const MAX_SIBLINGS: usize = 500;

/// Two records say different things of one position. Both texts are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub node: NodeId,
    /// The point of a label, or `None` for the comment.
    pub point: Option<Point>,
    /// What the second record says.
    pub added: String,
}

impl Conflict {
    /// Both texts, as the record now has them.
    pub fn text_in<'a>(&self, record: &'a Record) -> &'a str {
        let notes = record.notes(self.node);
        (self.point).map_or(&notes.comment, |point| {
            notes.label(point).unwrap_or_default()
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("its board is {found}×{found}, and not {wanted}×{wanted}")]
pub struct OtherSize {
    pub found: Size,
    pub wanted: Size,
}

/// A node, and the turn that brings its position into the standard orientation.
#[derive(Clone, Copy)]
struct Spot(NodeId, Symmetry);

/// Adds other records to one, which keeps its own lines and orientation.
///
/// A line that reaches a known position by another way ends there, and goes on from the known one.
pub struct Merger<R> {
    pub record: R,
    /// The node at which each position goes on.
    positions: HashMap<Key, Spot>,
    /// By [`step`].
    steps: HashMap<u64, Spot>,
    /// The end of a game that has a result, which no added move must seem to go on with.
    end: Option<NodeId>,
    /// The comments and labels that the record being added was the first to give, or is in conflict
    /// about already. It may say different things in two move orders, which is no news.
    own_texts: HashSet<(NodeId, Option<Point>)>,
    pub conflicts: Vec<Conflict>,
    /// How many nodes are new.
    pub added: usize,
    /// How many records had names, a result or other details of one game, which are left out.
    pub without_details: usize,
    /// How many records state another rule.
    pub of_other_rules: usize,
    /// How many added comments name a point that their line's turn has moved. Their text is unchanged.
    pub turned_comments: usize,
}

/// A name for the way from a node to a position.
fn step(from: NodeId, to: Key) -> u64 {
    scrambled(from.index() as u64) ^ to.0
}

/// The turn that brings a position onto the same one in the record.
fn turn_onto(hashes: &Hashes, Spot(_, standard): Spot) -> Symmetry {
    hashes.to_standard().then(standard.inverse())
}

impl<R: BorrowMut<Record>> Merger<R> {
    pub fn new(owned: R) -> Self {
        let record: &Record = owned.borrow();
        let mut positions = HashMap::<_, Spot>::with_capacity(record.nodes_ever());
        let (mut steps, mut line) = (HashMap::with_capacity(record.nodes_ever()), Vec::new());
        let goes_on = |node| record.first_child(node).is_some();
        record.each_place(&mut |Place {
                                    node,
                                    depth,
                                    hashes,
                                    ..
                                }| {
            let (key, spot) = (hashes.key(), Spot(node, hashes.to_standard()));
            line.truncate(depth);
            let above = line.last().copied();
            if let Some(above) = above {
                steps.entry(step(above, key)).or_insert(spot);
            }
            // A node that only holds notes is no step of a line.
            let holds_only_notes = above.filter(|_| !record.changes_board(node));
            line.push(holds_only_notes.unwrap_or(node));
            let known = positions.entry(key).or_insert(spot);
            if holds_only_notes.is_none() && !goes_on(known.0) && goes_on(node) {
                *known = spot;
            }
        });
        Self {
            end: record.info.result.map(|_| record.line_end(NodeId::ROOT)),
            record: owned,
            positions,
            steps,
            own_texts: HashSet::new(),
            conflicts: Vec::new(),
            added: 0,
            without_details: 0,
            of_other_rules: 0,
            turned_comments: 0,
        }
    }

    /// Adds all of another record, and returns where one of its nodes has gone.
    ///
    /// # Errors
    /// Fails, and adds nothing, if it is on another board.
    pub fn add(&mut self, other: &Record, followed: NodeId) -> Result<NodeId, OtherSize> {
        let (found, wanted) = (other.size(), self.record().size());
        if found != wanted {
            return Err(OtherSize { found, wanted });
        }
        let (mut line, mut arrived) = (Vec::<(NodeId, Symmetry)>::new(), NodeId::ROOT);
        self.own_texts = HashSet::new();
        let (info, mut drops_details) = (&other.info, false);
        other.each_place(&mut |place| {
            line.truncate(place.depth);
            let (noted, going_on) = match line.last().copied() {
                None => [self.start(&place); 2].into(),
                Some((above, turn)) if other.changes_board(place.node) => {
                    self.follow(other, &place, (above, turn))
                }
                Some((above, turn)) => {
                    let anchor = Spot(above, turn.inverse().then(place.hashes.to_standard()));
                    let own = self.steps.get(&step(above, place.hashes.key()));
                    (own.copied().unwrap_or(anchor), anchor)
                }
            };
            line.push((going_on.0, turn_onto(&place.hashes, going_on)));
            if place.node == followed {
                arrived = going_on.0;
            }
            drops_details |= self.take_notes(other.notes(place.node), &place, noted);
        });
        let texts = [&info.black, &info.white, &info.event, &info.date];
        let has_own = info.result.is_some() || texts.iter().any(|text| !text.is_empty());
        self.without_details +=
            usize::from(drops_details || has_own && *info != self.record().info);
        self.of_other_rules +=
            usize::from(!info.rule_assumed && other.rule() != self.record().rule());
        Ok(arrived)
    }

    fn record(&self) -> &Record {
        self.record.borrow()
    }

    /// Where a record's first position is, or a new node that sets it up.
    fn start(&mut self, place: &Place) -> Spot {
        let key = place.hashes.key();
        if let Some(&known) = self.positions.get(&key) {
            return known;
        }
        let old = self.record().position_at(NodeId::ROOT);
        let cleared = old.stones().map(|(point, _)| (point, None));
        let placed = place.stones().map(|(point, color)| (point, Some(color)));
        let mut setup = Setup {
            stones: cleared.chain(placed).collect(),
            to_move: Some(place.hashes.to_move()),
        };
        setup.stones = Vec::from_iter(setup.outcome());
        let spot = Spot(self.append(NodeId::ROOT, None), place.hashes.to_standard());
        self.record.borrow_mut().notes_mut(spot.0).setup = Some(Box::new(setup));
        self.positions.insert(key, spot);
        spot
    }

    /// Takes one step of a line. Returns the node for its notes, and the one for what follows.
    fn follow(
        &mut self,
        other: &Record,
        place: &Place,
        (above, turn): (NodeId, Symmetry),
    ) -> (Spot, Spot) {
        let (key, size) = (place.hashes.key(), other.size());
        let played = (other.move_at(place.node)).map(|it| it.map(|at| turn.apply(size, at)));
        let (setup, straight) = (
            &other.notes(place.node).setup,
            turn.inverse().then(place.hashes.to_standard()),
        );
        let next = match self.steps.get(&step(above, key)) {
            // Of mirror images, the one that needs no further turn fits the line's comments.
            Some(&known) => {
                let record = self.record();
                let is_same = |&node: &NodeId| {
                    record.move_at(node) == played && record.notes(node).setup.is_none()
                };
                let mut alike = [known.0]
                    .into_iter()
                    .chain(record.children(above).take(MAX_SIBLINGS));
                let same = alike.find(is_same).filter(|_| setup.is_none());
                same.map_or(known, |node| Spot(node, straight))
            }
            None => {
                let node = self.append(above, played);
                if let Some(mut setup) = setup.clone() {
                    (setup.stones.iter_mut()).for_each(|(at, _)| *at = turn.apply(size, *at));
                    self.record.borrow_mut().notes_mut(node).setup = Some(setup);
                }
                self.steps.insert(step(above, key), Spot(node, straight));
                Spot(node, straight)
            }
        };
        let known = *self.positions.entry(key).or_insert(next);
        let goes_on_here = known.0 == next.0 || self.record().first_child(next.0).is_some();
        let (known, notes) = (
            if goes_on_here { next } else { known },
            self.record().notes(next.0),
        );
        let has_own =
            !(notes.comment.is_empty() && notes.labels.is_empty() && notes.marks.is_empty());
        (if has_own { next } else { known }, known)
    }

    fn append(&mut self, above: NodeId, played: Option<Move>) -> NodeId {
        if self.end.take_if(|end| *end == above).is_some() {
            self.record.borrow_mut().append(above, None);
        }
        self.added += 1;
        self.record.borrow_mut().append(above, played)
    }

    /// Returns whether any details are left out.
    fn take_notes(&mut self, theirs: &Notes, place: &Place, spot: Spot) -> bool {
        if theirs.is_empty() {
            return false;
        }
        let (node, here, size) = (spot.0, &place.hashes, self.record().size());
        let (turn, ours) = (turn_onto(here, spot), self.record().notes(node));
        let mut notes = theirs.clone();
        // In a symmetric position the record may have its label on a mirror image.
        let is_symmetric = here.turns_to(here).nth(1).is_some() && !ours.labels.is_empty();
        for (point, _) in notes.labels.iter_mut().filter(|_| is_symmetric) {
            let is_labelled = |&at: &Point| ours.label(turn.apply(size, at)).is_some();
            let images = here.turns_to(here).map(|it| it.apply(size, *point));
            let mut free = images.filter(|&at| at == *point || theirs.label(at).is_none());
            *point = free.find(is_labelled).unwrap_or(*point);
        }
        notes
            .points_mut()
            .for_each(|at| *at = turn.apply(size, *at));
        // A round or a time left belongs to one game.
        let mut drops_details = false;
        notes.other.retain(|property| {
            let known = ours.other.iter().find(|(name, _)| *name == property.0);
            let is_kept =
                Notes::TEXTS.contains(&&*property.0) || known.is_none() && place.depth > 0;
            drops_details |= !is_kept && known != Some(property);
            is_kept
        });
        let is_moved = |at: Point| size.contains(at) && turn.apply(size, at) != at;
        let is_turned = named_points(&notes.comment).any(is_moved) && notes.comment != ours.comment;
        let labels = notes.labels.iter().filter(|it| ours.label(it.0).is_none());
        let comment = (ours.comment.is_empty() && !notes.comment.is_empty()).then_some(None);
        let new = Vec::from_iter(labels.map(|it| Some(it.0)).chain(comment));
        self.turned_comments += usize::from(is_turned);
        self.own_texts
            .extend(new.into_iter().map(|point| (node, point)));
        let (conflicts, own_texts) = (&mut self.conflicts, &mut self.own_texts);
        (self.record.borrow_mut().notes_mut(node)).take_in(&notes, &mut |ours, theirs, point| {
            if join(ours, theirs, point.map_or("\n", |_| "/")) && own_texts.insert((node, point)) {
                let added = theirs.to_owned();
                conflicts.push(Conflict { node, point, added });
            }
        });
        drops_details
    }
}

/// The points among a text's words, such as those of `h8, then i9j10`.
fn named_points(text: &str) -> impl Iterator<Item = Point> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let named = words.filter(|word| word.ends_with(|c: char| c.is_ascii_digit()));
    let moves = named.flat_map(|word| move_text::parse(word).unwrap_or_default());
    moves.filter_map(Move::point)
}

/// Keeps each text whole, and returns whether neither had the other in it.
fn join(ours: &mut String, theirs: &str, divider: &str) -> bool {
    let has = |whole: &str, part: &str| {
        let framed = |text: &str| [divider, text.trim(), divider].concat();
        part.trim().is_empty()
            || whole.len() <= LONGEST_SEARCHED && framed(whole).contains(&framed(part))
    };
    if ours == theirs || has(ours, theirs) {
        return false;
    } else if ours.len() < theirs.len() && has(theirs, ours) || ours.trim().is_empty() {
        theirs.clone_into(ours);
        return false;
    }
    *ours += divider;
    *ours += theirs;
    true
}
