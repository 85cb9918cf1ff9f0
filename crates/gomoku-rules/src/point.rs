//! Points and board sizes.

use std::fmt;
use std::str::FromStr;

/// An intersection, named like `h8`: a column letter and a row counted from the bottom.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point at a zero-based column and row from the bottom left, if the largest board has it.
    pub fn new(column: i32, row: i32) -> Option<Self> {
        Size::MAX.point(column, row)
    }

    /// The zero-based column, from the left.
    #[inline]
    pub fn column(self) -> i32 {
        self.column.into()
    }

    /// The zero-based row, from the bottom.
    #[inline]
    pub fn row(self) -> i32 {
        self.row.into()
    }

    /// The number of steps to another point, diagonal ones allowed.
    pub fn distance(self, other: Self) -> i32 {
        let columns = self.column.abs_diff(other.column);
        columns.max(self.row.abs_diff(other.row)).into()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a point: expected a letter from a to v and a row from 1 to 22, like h8")]
pub struct ParsePointError(String);

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let point = match text.as_bytes() {
            [letter, digits @ ..]
                if (1..=2).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit) =>
            {
                let column = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
                let row = digits.iter().fold(0, |n, d| n * 10 + i32::from(d - b'0'));
                Self::new(column, row - 1)
            }
            _ => None,
        };
        point.ok_or_else(|| ParsePointError(text.to_owned()))
    }
}

/// The number of lines on a side of the square board, from 5 to 22.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size(u8);

/// A board size that is not a number from 5 to 22.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("board size {0} is not supported: sizes run from 5 to 22")]
pub struct SizeError(String);

impl Size {
    /// The smallest board, 5×5.
    pub const MIN: Self = Self(5);
    /// The tournament board, 15×15.
    pub const TOURNAMENT: Self = Self(15);
    /// The Go board, 19×19.
    pub const GO: Self = Self(19);
    /// The largest board, 22×22.
    pub const MAX: Self = Self(22);

    /// A board of `lines` × `lines` points.
    ///
    /// # Errors
    /// Fails unless `lines` is from 5 to 22.
    pub fn new(lines: i32) -> Result<Self, SizeError> {
        if (Self::MIN.lines()..=Self::MAX.lines()).contains(&lines) {
            Ok(Self(lines as u8))
        } else {
            Err(SizeError(lines.to_string()))
        }
    }

    /// The number of lines on a side.
    #[inline]
    pub const fn lines(self) -> i32 {
        self.0 as i32
    }

    /// The number of points on the board.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }

    /// The point at a zero-based column and row from the bottom left, if it is on the board.
    #[inline]
    pub fn point(self, column: i32, row: i32) -> Option<Point> {
        let range = 0..self.lines();
        (range.contains(&column) && range.contains(&row)).then_some(Point {
            column: column as u8,
            row: row as u8,
        })
    }

    /// The point at zero-based `x` and `y` from the top left, as files and protocols count.
    pub fn point_from_top(self, x: i32, y: i32) -> Option<Point> {
        self.point(x, (self.lines() - 1).checked_sub(y)?)
    }

    /// The inverse of [`point_from_top`](Self::point_from_top).
    pub fn offset_from_top(self, point: Point) -> (i32, i32) {
        (point.column(), self.lines() - 1 - point.row())
    }

    /// Whether the point is on this board.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// The centre; on an even board, the lower right of the four central points, as in Gomocup.
    pub fn centre(self) -> Point {
        Point {
            column: self.0 / 2,
            row: (self.0 - 1) / 2,
        }
    }

    /// Every point, row by row from the bottom left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point { column, row }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text.parse().map_err(|_| SizeError(format!("`{text}`")))?)
    }
}
