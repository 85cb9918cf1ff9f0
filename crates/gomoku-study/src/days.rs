//! Dates as records and people write them, which may name only a month or a year.

/// The first and the last day that a date may mean, as numbers such as 20261225.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Days {
    pub first: u32,
    pub last: u32,
}

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];
const YEARS: std::ops::RangeInclusive<u32> = 1000..=2999;

impl Days {
    /// `None` if it has no year. Where day and month cannot be told apart, only the year counts.
    pub fn read(text: &str) -> Option<Self> {
        let digits = text.split(|c: char| !c.is_ascii_digit());
        let numbers: Vec<u32> = digits.filter_map(|d| d.parse().ok()).take(3).collect();
        let lower = text.to_lowercase();
        let named =
            (MONTHS.iter().zip(1..)).find_map(|(name, n)| lower.contains(name).then_some(n));
        let is_year = |number| YEARS.contains(&number);
        let (year, month, day) = match (&numbers[..], named) {
            (&[all, ..], _) if is_year(all / 10_000) => (all / 10_000, all / 100 % 100, all % 100),
            (&[day, year, ..], Some(month)) if is_year(year) => (year, month, day),
            (&[year, ref rest @ ..], Some(month)) => (year, month, *rest.first().unwrap_or(&0)),
            (&[year, month, day], _) if is_year(year) => (year, month, day),
            (&[year, month], _) if is_year(year) => (year, month, 0),
            (&[day, month, year], _) if day > 12 || day == month || text.contains('.') => {
                (year, month, day)
            }
            (&[month, day, year], _) if day > 12 => (year, month, day),
            (&[month, year], _) => (year, month, 0),
            (&[.., year], _) => (year, 0, 0),
            ([], _) => return None,
        };
        let (first, last) = match (month, day) {
            (1..=12, 1..=31) => (month * 100 + day, month * 100 + day),
            (1..=12, _) => (month * 100 + 1, month * 100 + 31),
            _ => (101, 1231),
        };
        is_year(year).then(|| Self {
            first: year * 10_000 + first,
            last: year * 10_000 + last,
        })
    }
}
