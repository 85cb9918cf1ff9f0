//! The two colours, and the one description of each rule.

use std::fmt;
use std::str::FromStr;

/// A stone's colour. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// The first player's stones.
    Black,
    /// The second player's stones.
    White,
}

impl Color {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other colour.
    #[must_use]
    #[inline]
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "black",
            Self::White => "white",
        })
    }
}

/// What wins a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five in a row.
    Standard,
    /// Black needs exactly five and has forbidden moves; White wins with five or more.
    Renju,
    /// Six or more, or five that enemy stones do not touch at both ends.
    Caro,
    /// Exactly five, which enemy stones do not touch at both ends. Gomocup's Caro league plays it.
    ExactCaro,
}

/// All that tells one rule from another. Ask this, and not which rule it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleDescription {
    /// The name used by flags and files.
    pub name: &'static str,
    /// Whether six or more in a row win, for Black and for White.
    pub overline_wins: [bool; 2],
    /// Whether enemy stones at both ends of a five keep it from winning.
    pub five_can_be_enclosed: bool,
    /// Whether Black may make no overline, two fours or two open threes.
    pub has_fouls: bool,
    pub allows_passes: bool,
    /// Whether Renju's named openings, its book and the opening rules with offers apply.
    pub has_renju_openings: bool,
    /// What `INFO rule` may call it. The first is the one that we send.
    pub gomocup_numbers: &'static [i64],
    /// Its number in a Yixin database, if those can hold it.
    pub yixin_number: Option<u8>,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Freestyle,
        Self::Standard,
        Self::Renju,
        Self::Caro,
        Self::ExactCaro,
    ];

    /// What makes it this rule.
    #[inline]
    pub const fn description(self) -> RuleDescription {
        const FREESTYLE: RuleDescription = RuleDescription {
            name: "freestyle",
            overline_wins: [true, true],
            five_can_be_enclosed: false,
            has_fouls: false,
            allows_passes: false,
            has_renju_openings: false,
            gomocup_numbers: &[0],
            yixin_number: Some(0),
        };
        match self {
            Self::Freestyle => FREESTYLE,
            Self::Standard => RuleDescription {
                name: "standard",
                overline_wins: [false, false],
                gomocup_numbers: &[1],
                yixin_number: Some(1),
                ..FREESTYLE
            },
            Self::Renju => RuleDescription {
                name: "renju",
                overline_wins: [false, true],
                five_can_be_enclosed: false,
                has_fouls: true,
                allows_passes: true,
                has_renju_openings: true,
                // Yixin-Board sends 2, which to Gomocup is a continuous game.
                gomocup_numbers: &[4, 2, 5],
                yixin_number: Some(2),
            },
            Self::Caro => RuleDescription {
                name: "caro",
                five_can_be_enclosed: true,
                gomocup_numbers: &[8],
                yixin_number: None,
                ..FREESTYLE
            },
            Self::ExactCaro => RuleDescription {
                name: "exact-caro",
                overline_wins: [false, false],
                five_can_be_enclosed: true,
                gomocup_numbers: &[9],
                yixin_number: None,
                ..FREESTYLE
            },
        }
    }

    /// The rule whose description fits.
    pub fn find(fits: impl Fn(RuleDescription) -> bool) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|rule| fits(rule.description()))
    }

    /// The rule that `INFO rule` means by this number.
    pub fn from_gomocup(number: i64) -> Option<Self> {
        Self::find(|rule| rule.gomocup_numbers.contains(&number))
    }

    /// The name used by flags and files.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// Every rule's name, for a sentence.
    pub fn names() -> String {
        let mut names = Vec::from_iter(Self::ALL.iter().map(|rule| rule.name()));
        let last = names.pop().unwrap_or_default();
        format!("{} or {last}", names.join(", "))
    }

    /// Whether a run of `length` stones wins; `enclosed` when enemy stones touch both its ends.
    #[inline]
    pub fn run_wins(self, color: Color, length: usize, enclosed: bool) -> bool {
        match length {
            5 => !(enclosed && self.five_can_be_enclosed()),
            _ => length > 5 && self.description().overline_wins[color as usize],
        }
    }

    /// Whether enemy stones at both ends of a five keep it from winning.
    #[inline]
    pub fn five_can_be_enclosed(self) -> bool {
        self.description().five_can_be_enclosed
    }

    /// Whether this colour has forbidden moves.
    #[inline]
    pub fn restricts(self, color: Color) -> bool {
        self.description().has_fouls && color == Color::Black
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a rule: expected {names}", names = Rule::names())]
pub struct ParseRuleError(String);

impl FromStr for Rule {
    type Err = ParseRuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rule = Self::find(|rule| rule.name.eq_ignore_ascii_case(text));
        rule.ok_or_else(|| ParseRuleError(text.to_owned()))
    }
}
