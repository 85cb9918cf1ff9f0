//! The opening book, which `gomoku-lab book` computes. `docs/study.md` has the method.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use gomoku_rules::record::{Hashes, Key, Symmetry, move_text};
use gomoku_rules::{Move, Point, Position, Rule, Score, Size};

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let text = concat!(
        include_str!("../../../../assets/book.txt"),
        include_str!("../../../../assets/book-proofs.txt")
    );
    Book::read(text).expect("the built-in book is valid")
});

/// Moves with their scores for the mover, the best first.
pub type Ranking = Vec<(Point, Score)>;

#[derive(Default)]
struct Book {
    /// Renju on 15×15, in the standard orientation.
    rankings: HashMap<Key, Ranking>,
    /// What the prover has shown of those positions, for the side to move.
    proved: HashMap<Key, Score>,
    /// Three stones that favour neither side.
    even: Vec<Position>,
}

impl Book {
    /// A line is `ranked MOVES POINT=SCORE…`, `proved MOVES SCORE` or `even RULE SIZE MOVES SCORE`.
    fn read(text: &str) -> Option<Self> {
        let position = |size, rule, moves| {
            let mut position = Position::new(size, rule);
            for played in move_text::parse(moves).ok()? {
                position.replay(played).ok()?;
            }
            Some(position)
        };
        let (mut book, mut openings) = (Self::default(), Vec::new());
        for line in text.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["even", rule, size, moves, _] => {
                    let even = position(size.parse().ok()?, rule.parse().ok()?, moves)?;
                    book.even.push(even);
                }
                ["proved", moves, score] => {
                    let position = position(Size::TOURNAMENT, Rule::Renju, moves)?;
                    let score = Score::from_points(score.parse().ok()?);
                    book.proved.insert(Hashes::of(&position).key(), score);
                }
                ["ranked", moves, ref ranking @ ..] => {
                    let position = position(Size::TOURNAMENT, Rule::Renju, moves)?;
                    let hashes = Hashes::of(&position);
                    let ranking = ranking.iter().map(|entry| {
                        let (point, score) = entry.split_once('=')?;
                        let point = hashes.standard_move(Move::Stone(point.parse().ok()?));
                        Some((point.point()?, Score::from_points(score.parse().ok()?)))
                    });
                    (book.rankings).insert(hashes.key(), ranking.collect::<Option<_>>()?);
                    openings.extend((position.stone_count() == 3).then_some(hashes));
                }
                _ => return None,
            }
        }
        openings
            .iter()
            .try_for_each(|hashes| book.rescore(hashes))?;
        Some(book)
    }

    /// Gives each fourth move the score of its best reply. Two openings can lead to one position,
    /// and its two searches need not agree.
    fn rescore(&mut self, opening: &Hashes) -> Option<()> {
        let mut fourths = self.rankings.remove(&opening.key())?;
        for (point, score) in &mut fourths {
            let own = opening.own_move(Move::Stone(*point)).point()?;
            *score = -self.rankings.get(&opening.key_after(own))?.first()?.1;
        }
        fourths.sort_by_key(|&(_, score)| -score);
        self.rankings.insert(opening.key(), fourths);
        Some(())
    }
}

/// What is proved of positions: what the book has, and what a program adds. The scores are for the
/// side to move.
#[derive(Clone, Default)]
pub struct Proofs(Option<Arc<ProvedScore>>);

type ProvedScore = dyn Fn(&Position) -> Option<Score> + Send + Sync;

impl Proofs {
    pub fn with(more: impl Fn(&Position) -> Option<Score> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(more)))
    }

    /// What a move is proved to be worth to its player.
    pub fn of_move(&self, position: &Position, point: Point) -> Option<Score> {
        let next = position.after(point);
        let own = BOOK.proved.get(&Hashes::of(&next).key()).copied();
        let own = own.filter(|_| position.rule() == Rule::Renju);
        Some(own.or_else(|| self.0.as_ref()?(&next))?.one_ply_earlier())
    }

    /// The book's [`ranking`], in which a proof stands in place of the search's score.
    pub fn ranking(&self, position: &Position) -> Option<Ranking> {
        let mut ranking = ranking(position)?;
        for (point, score) in &mut ranking {
            *score = self.of_move(position, *point).unwrap_or(*score);
        }
        ranking.sort_by_key(|&(_, score)| -score);
        Some(ranking)
    }

    /// The book's moves that are proved to lose, with their mirror images, if it has any other.
    pub fn losing_moves(&self, position: &Position) -> Vec<Point> {
        let (ranking, here) = (ranking(position).unwrap_or_default(), Hashes::of(position));
        let loses = |&point: &Point| self.of_move(position, point).is_some_and(Score::is_loss);
        let lost = Vec::from_iter(ranking.iter().map(|&(point, _)| point).filter(loses));
        let is_twin = |&point: &Point| {
            lost.iter()
                .any(|&it| here.key_after(it) == here.key_after(point))
        };
        let twins = position.empty_points().filter(is_twin);
        twins.filter(|_| lost.len() < ranking.len()).collect()
    }
}

/// The book's fourth or fifth moves in a Renju opening as its search ranked them, without mirror
/// images. A larger board gets those of 15×15.
pub fn ranking(position: &Position) -> Option<Ranking> {
    let (size, small) = (position.size(), Size::TOURNAMENT);
    if !position.rule().description().has_renju_openings
        || size < small
        || position.stone_count() > 4
    {
        return None;
    }
    let shifted = |point: Point, from: Size, to: Size| {
        let (from, centre) = (from.centre(), to.centre());
        let column = point.column() - from.column() + centre.column();
        to.point(column, point.row() - from.row() + centre.row())
    };
    let stones = position.stones();
    let stones = stones.map(|(point, color)| Some((shifted(point, size, small)?, color)));
    let stones: Vec<_> = stones.collect::<Option<_>>()?;
    let hashes = Hashes::new(small, stones, position.to_move());
    let own = |&(point, score): &(Point, Score)| {
        let point = hashes.own_move(Move::Stone(point)).point()?;
        Some((shifted(point, small, size)?, score))
    };
    BOOK.rankings.get(&hashes.key())?.iter().map(own).collect()
}

/// The stones that go on toward three that favour neither side, in every orientation.
pub fn toward_even(position: &Position) -> Vec<Point> {
    let (size, rule, played) = (position.size(), position.rule(), position.moves());
    let suits = |even: &&Position| (even.size(), even.rule()) == (size, rule);
    let next = |even: &Position, turn: Symmetry| {
        let mut stones = even.moves().iter().filter_map(|played| played.point());
        let mut next = || stones.next().map(|point| turn.apply(size, point));
        played
            .iter()
            .all(|stone| stone.point() == next())
            .then(next)?
    };
    let evens = BOOK.even.iter().filter(suits);
    let stones = evens.flat_map(|even| Symmetry::ALL.map(|turn| next(even, turn)));
    stones.flatten().collect()
}
