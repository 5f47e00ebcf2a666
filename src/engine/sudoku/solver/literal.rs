//! The statements that the learning solver reasons about.

use std::ops::Not;

/// That a variable is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub fn new(variable: usize) -> Self {
        Self(2 * variable as u16)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    /// Below twice the number of variables.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
