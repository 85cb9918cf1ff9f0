//! Dates as records and people write them, which may name a month, a year or several days.

mod tokens;

use jiff::civil::Date;
use tokens::{Token, TokenKind};

/// The first and the last day that a date may mean, as numbers such as 20261225.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Days {
    pub first: u32,
    pub last: u32,
}

/// A year, a month and a day. One that is not known is 0.
type Parts = [u32; 3];

impl Days {
    /// `None` if it has no year. Where day and month cannot be told apart, it spans both readings.
    pub fn read(text: &str) -> Option<Self> {
        let tokens = tokens::of(text);
        let dates = match in_digits(&tokens) {
            dates if dates.iter().any(|[_, _, day]| *day > 0) => dates,
            dates => with_month_names(&tokens).unwrap_or(dates),
        };
        let both = |a: Self, b: Self| Self {
            first: a.first.min(b.first),
            last: a.last.max(b.last),
        };
        dates.into_iter().map(Self::of).reduce(both)
    }

    /// The first and the last day, as `2026-12-25`.
    pub fn iso(self) -> [String; 2] {
        [self.first, self.last]
            .map(|day| format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100))
    }

    /// A day or a month that the calendar lacks counts as not known.
    fn of([year, month, day]: Parts) -> Self {
        let (first, last) = match month_length(year, month) {
            None => (101, 1231),
            Some(days) if (1..=days).contains(&day) => (month * 100 + day, month * 100 + day),
            Some(days) => (month * 100 + 1, month * 100 + days),
        };
        let [first, last] = [first, last].map(|day| year * 10_000 + day);
        Self { first, last }
    }
}

fn month_length(year: u32, month: u32) -> Option<u32> {
    let first = Date::new(year.try_into().ok()?, month.try_into().ok()?, 1).ok()?;
    first.days_in_month().try_into().ok()
}

/// The first date that is written in digits, and the rest of its range or list.
fn in_digits(tokens: &[Token]) -> Vec<Parts> {
    let groups = groups(tokens);
    let has_year = |group: &&[Token]| group.iter().any(|token| token.kind == TokenKind::Year);
    let fullest = (groups
        .iter()
        .enumerate()
        .filter(|(_, group)| has_year(group)))
    .min_by_key(|(_, group)| 3_usize.saturating_sub(group.len()));
    let Some((at, group)) = fullest else {
        return Vec::new();
    };
    let mut dates = whole(group);
    if let [_, _, year] = group
        && year.kind == TokenKind::Year
        && group[0].is_linked()
        && let (Some(before), Some(&end)) = (groups[..at].last(), dates.first())
    {
        dates.extend(range_start(before, end));
    }
    for group in &groups[at + 1..] {
        let Some(&last @ [year, month, day]) = dates.last() else {
            break;
        };
        // SGF shortens `2019-08-14,2019-08-15` to `2019-08-14,15`.
        let next = match *group {
            _ if group.len() > 2 => whole(group),
            _ if !group[0].is_linked() => break,
            [_] if has_year(group) && month > 0 => break,
            _ if has_year(group) => whole(group),
            [month, day] => vec![[year, month.value, day.value]],
            [next] if day > 0 => vec![[year, month, next.value]],
            [next] if month > 0 => vec![[year, next.value, 0]],
            _ => break,
        };
        let follows = |&next @ [_, month, day]: &Parts| next > last && month <= 12 && day <= 31;
        dates.extend(next.into_iter().filter(follows));
    }
    dates
}

/// Runs of up to three numbers that one kind of mark joins, with one year at most.
fn groups(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut groups, mut rest) = (Vec::new(), tokens);
    while let [first, later @ ..] = rest {
        let is_year = |token: &Token| token.kind == TokenKind::Year;
        let mark = later.first().and_then(Token::mark);
        let is_joined = |token: &&Token| {
            let is_number = token.kind == TokenKind::Number || is_year(token) && !is_year(first);
            is_number && mark.is_some() && token.mark() == mark
        };
        let joined = later.iter().take(2).take_while(is_joined).count();
        let count = match first.kind {
            // Two numbers with a space between them are seldom a date.
            _ if mark == Some(' ') && joined < 2 => 1,
            TokenKind::Year => 1 + joined,
            TokenKind::Number if joined == 2 && is_year(&later[0]) => 2,
            // The first number of `14-16.8.2019` or of `3 14.8.2019` is no part of the date.
            TokenKind::Number if joined == 1 && later.get(1).is_some_and(is_tight_after(mark)) => 1,
            TokenKind::Number => 1 + joined,
            _ => 1,
        };
        let group;
        (group, rest) = rest.split_at(count);
        groups.push(group);
    }
    groups
}

fn is_tight_after(mark: Option<char>) -> impl Fn(&Token) -> bool {
    move |token| mark == Some('-') && matches!(token.mark(), Some('.' | '/'))
}

/// What a group that has its year may mean.
fn whole(group: &[Token]) -> Vec<Parts> {
    let value = |at: usize| group.get(at).map_or(0, |token| token.value);
    let [a, b, c] = [0, 1, 2].map(value);
    match group.iter().position(|token| token.kind == TokenKind::Year) {
        Some(0) => vec![[a, b, c]],
        Some(1) => vec![[b, a, 0]],
        Some(_) if a <= 12 && b > 12 => vec![[c, a, b]],
        Some(_) if a > 12 || group[1].mark() == Some('.') => vec![[c, b, a]],
        Some(_) => vec![[c, b, a], [c, a, b]],
        None => Vec::new(),
    }
}

/// The start of `14-16.8.2019` or of `30.12-2.1.2020`.
fn range_start(before: &[Token], end @ [year, month, day]: Parts) -> Option<Parts> {
    match *before {
        _ if before.iter().any(|token| token.kind != TokenKind::Number) => None,
        [first] => (first.value < day).then_some([year, month, first.value]),
        [day, month] if month.value <= 12 => {
            let start = [year, month.value, day.value];
            Some([year - u32::from(start > end), month.value, day.value])
        }
        _ => None,
    }
}

/// Each month with the days beside it: `14-16 Aug 2019`, `Dec 30 - Jan 2, 2020`, `2019年8月14日`.
fn with_month_names(tokens: &[Token]) -> Option<Vec<Parts>> {
    let place_of = |kind| tokens.iter().position(|token| token.kind == kind);
    let (first_year, first_month) = (place_of(TokenKind::Year)?, place_of(TokenKind::Month)?);
    let months = (0..tokens.len()).filter(|&at| tokens[at].kind == TokenKind::Month);
    let months = Vec::from_iter(months);
    // `May` may be a part of a name, or of a sentence.
    let is_joined = |two: &[usize]| (two[0] + 1..=two[1]).all(|at| tokens[at].is_near());
    let months = &months[..1 + months.windows(2).take_while(|two| is_joined(two)).count()];
    let last_month = months[months.len() - 1];

    let is_day = |at: &usize| tokens[*at].kind == TokenKind::Number;
    let is_in_run = |at: usize, month: usize| at.abs_diff(month) == 1 || tokens[at].is_linked();
    let after = |month: usize| {
        let run = (month + 1..tokens.len()).take_while(is_day);
        Vec::from_iter(run.take_while(|&at| tokens[at].is_near() && is_in_run(at, month)))
    };
    let before = |month: usize| {
        let run = (0..month).rev().take_while(is_day);
        let is_tied = |&at: &usize| at + 1 == month || tokens[at + 1].is_linked();
        Vec::from_iter(run.take_while(|at| tokens[at + 1].is_near() && is_tied(at)))
    };
    let days_follow = !after(last_month).is_empty() || before(first_month).is_empty();

    let mut dates: Vec<Parts> = Vec::new();
    let years_lead = first_year < first_month;
    for &at in months {
        let is_year = |token: &&Token| token.kind == TokenKind::Year;
        let (earlier, later) = tokens.split_at(at);
        let (earlier, later) = (earlier.iter().rfind(is_year), later.iter().find(is_year));
        let year = if years_lead {
            earlier
        } else {
            later.or(earlier)
        };
        let (year, month) = (year?.value, tokens[at].value);
        // One year serves both ends of a range over New Year.
        let wraps = dates
            .last()
            .is_some_and(|last| last[0] == year && last[1] > month);
        if wraps && !years_lead {
            dates.iter_mut().for_each(|date| date[0] = year - 1);
        }
        let year = year + u32::from(wraps && years_lead);
        let days = if days_follow { after(at) } else { before(at) };
        dates.extend(days.is_empty().then_some([year, month, 0]));
        dates.extend(days.iter().map(|&day| [year, month, tokens[day].value]));
    }
    Some(dates)
}
