//! The words of the game that the coach explains.

use crate::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Five,
    Four,
    OpenFour,
    OpenThree,
    ClosedThree,
    OpenTwo,
    Initiative,
    DoubleThreat,
    FourThree,
    DoubleThree,
    DoubleFour,
    ForcedWin,
    WinByFours,
    WinByThreats,
    QuietThreat,
    Forbidden,
    Overline,
    TurningMove,
    Chances,
}

impl Term {
    /// From the simplest on.
    pub const ALL: [Self; 19] = [
        Self::Five,
        Self::Four,
        Self::OpenFour,
        Self::OpenThree,
        Self::ClosedThree,
        Self::OpenTwo,
        Self::Initiative,
        Self::DoubleThreat,
        Self::FourThree,
        Self::DoubleThree,
        Self::DoubleFour,
        Self::ForcedWin,
        Self::WinByFours,
        Self::WinByThreats,
        Self::QuietThreat,
        Self::Forbidden,
        Self::Overline,
        Self::TurningMove,
        Self::Chances,
    ];

    /// The keys of its name and of its meaning.
    fn keys(self) -> [&'static str; 2] {
        match self {
            Self::Five => ["term-five", "meaning-five"],
            Self::Four => ["term-four", "meaning-four"],
            Self::OpenFour => ["term-open-four", "meaning-open-four"],
            Self::OpenThree => ["term-open-three", "meaning-open-three"],
            Self::DoubleThreat => ["term-double-threat", "meaning-double-threat"],
            Self::FourThree => ["term-four-three", "meaning-four-three"],
            Self::DoubleThree => ["term-double-three", "meaning-double-three"],
            Self::DoubleFour => ["term-double-four", "meaning-double-four"],
            Self::ForcedWin => ["term-forced", "meaning-forced"],
            Self::WinByFours => ["term-vcf", "meaning-vcf"],
            Self::WinByThreats => ["term-vct", "meaning-vct"],
            Self::QuietThreat => ["term-quiet", "meaning-quiet"],
            Self::Forbidden => ["term-forbidden", "meaning-forbidden"],
            Self::Overline => ["term-overline", "meaning-overline"],
            Self::ClosedThree => ["term-closed-three", "meaning-closed-three"],
            Self::OpenTwo => ["term-open-two", "meaning-open-two"],
            Self::Initiative => ["term-initiative", "meaning-initiative"],
            Self::TurningMove => ["term-turning", "meaning-turning"],
            Self::Chances => ["term-chances", "meaning-chances"],
        }
    }

    /// The term whose key ends in this name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let has_name = |term: &Self| term.keys()[0].strip_prefix("term-") == Some(name);
        Self::ALL.into_iter().find(has_name)
    }
}

impl Words {
    pub fn term(&self, term: Term) -> String {
        self.get(term.keys()[0])
    }

    pub fn explain(&self, term: Term) -> String {
        self.get(term.keys()[1])
    }
}
