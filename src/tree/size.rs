/// How much happens in a stretch of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub steps: u128,
    pub calls: u128,
    pub moves: u128,
    pub prints: u128,
}

impl Size {
    const NONE: Self = Self { steps: 0, calls: 0, moves: 0, prints: 0 };
    pub(super) const CLOSING: Self = Self { steps: 1, ..Self::NONE };
    pub const OPENING: Self = Self { calls: 1, ..Self::CLOSING };
    pub(super) const MOVE: Self = Self { moves: 1, ..Self::CLOSING };
    pub(super) const PRINT: Self = Self { prints: 1, ..Self::CLOSING };

    /// No count can exceed the steps, so checking them checks all.
    pub(super) fn checked_add(self, other: Self) -> Option<Self> {
        self.steps.checked_add(other.steps).map(|_| self + other)
    }

    #[inline(always)]
    fn combine(self, other: Self, operation: impl Fn(u128, u128) -> u128) -> Self {
        Self {
            steps: operation(self.steps, other.steps),
            calls: operation(self.calls, other.calls),
            moves: operation(self.moves, other.moves),
            prints: operation(self.prints, other.prints),
        }
    }
}

impl std::ops::Add for Size {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.combine(other, |left, right| left + right)
    }
}

impl std::ops::Sub for Size {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |left, right| left - right)
    }
}
