//! What a node holds besides its move.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use crate::{Color, Point};

/// A node's comment, markup and set-up stones.
#[derive(Clone, Debug, Default, Eq)]
pub struct Notes {
    /// The comment; empty if there is none.
    pub comment: String,
    /// Text shown on points in this node's position.
    pub labels: Vec<(Point, String)>,
    /// Shapes shown on points in this node's position.
    pub marks: Vec<(Point, Mark)>,
    /// Changes to the board, made before the node's move.
    pub setup: Option<Box<Setup>>,
    /// SGF properties that mean nothing to us, kept so that saving loses nothing.
    pub other: Vec<(String, Vec<String>)>,
}

/// A shape drawn on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Circle,
    Square,
    Triangle,
    Cross,
}

/// Stones put on or taken off the board outside the order of play.
#[derive(Clone, Debug, Default, Eq)]
pub struct Setup {
    /// What each point holds afterwards; `None` clears it.
    pub stones: Vec<(Point, Option<Color>)>,
    /// Who moves next, if that changes.
    pub to_move: Option<Color>,
}

impl Notes {
    /// SGF's properties that hold one free text.
    pub const TEXTS: [&str; 3] = ["GC", "N", "GN"];
    pub(super) const EMPTY: Self = Self {
        comment: String::new(),
        labels: Vec::new(),
        marks: Vec::new(),
        setup: None,
        other: Vec::new(),
    };

    /// Whether there is nothing to keep.
    pub fn is_empty(&self) -> bool {
        let has_markup = !self.labels.is_empty() || !self.marks.is_empty();
        self.comment.is_empty() && !has_markup && self.setup.is_none() && self.other.is_empty()
    }

    /// The label on a point.
    pub fn label(&self, point: Point) -> Option<&str> {
        let found = self.labels.iter().find(|(at, _)| *at == point);
        found.map(|(_, text)| text.as_str())
    }

    /// The first value of one of the other properties.
    pub fn text(&self, name: &str) -> Option<&str> {
        let (_, values) = self.other.iter().find(|(known, _)| known == name)?;
        values.first().map(String::as_str)
    }

    /// Labels a point; empty text removes its label.
    pub fn set_label(&mut self, point: Point, text: &str) {
        self.labels.retain(|(at, _)| *at != point);
        if !text.is_empty() {
            self.labels.push((point, text.to_owned()));
        }
    }

    /// Adds all that other notes say, but for their set-up. Where both have a text, `join` makes
    /// one of them. It is given the point if they are labels.
    pub fn take_in(
        &mut self,
        theirs: &Self,
        join: &mut dyn FnMut(&mut String, &str, Option<Point>),
    ) {
        join(&mut self.comment, &theirs.comment, None);
        let places: HashMap<_, _> = (self.labels.iter().map(|it| it.0).zip(0_usize..)).collect();
        for (point, text) in &theirs.labels {
            match places.get(point) {
                Some(&place) => join(&mut self.labels[place].1, text, Some(*point)),
                None => self.labels.push((*point, text.clone())),
            }
        }
        let marks = self.marks.iter().chain(&theirs.marks).copied();
        self.marks = Vec::from_iter(BTreeSet::from_iter(marks));
        let names = self.other.iter().map(|other| other.0.clone());
        let places: HashMap<_, _> = names.zip(0_usize..).collect();
        for (name, values) in &theirs.other {
            let Some(&place) = places.get(name) else {
                self.other.push((name.clone(), values.clone()));
                continue;
            };
            match (&mut self.other[place].1[..], &values[..]) {
                ([ours], [theirs]) if Self::TEXTS.contains(&&**name) => join(ours, theirs, None),
                (known, _) => {
                    let known: HashSet<_> = known.iter().collect();
                    let new = values.iter().filter(|value| !known.contains(value));
                    let new = Vec::from_iter(new.cloned());
                    self.other[place].1.extend(new);
                }
            }
        }
    }

    pub(super) fn points_mut(&mut self) -> impl Iterator<Item = &mut Point> {
        let labels = self.labels.iter_mut().map(|(point, _)| point);
        let marks = self.marks.iter_mut().map(|(point, _)| point);
        let stones = self.setup.iter_mut().flat_map(|setup| &mut setup.stones);
        labels.chain(marks).chain(stones.map(|(point, _)| point))
    }
}

/// The order of labels, marks and properties means nothing.
impl PartialEq for Notes {
    fn eq(&self, other: &Self) -> bool {
        fn sorted<T: Ord>(items: &[T]) -> Vec<&T> {
            let mut items: Vec<_> = items.iter().collect();
            items.sort();
            items
        }
        (&self.comment, &self.setup) == (&other.comment, &other.setup)
            && sorted(&self.labels) == sorted(&other.labels)
            && sorted(&self.marks) == sorted(&other.marks)
            && sorted(&self.other) == sorted(&other.other)
    }
}

impl Setup {
    /// What each point that it names holds in the end.
    pub fn outcome(&self) -> BTreeMap<Point, Option<Color>> {
        self.stones.iter().copied().collect()
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.to_move == other.to_move && self.outcome() == other.outcome()
    }
}
