//! How the cost of the puzzle grows with its discs.

use num_bigint::BigUint;

/// In 64-bit CPython a stored move `[from, to]` is a list of 72 bytes, which the allocator rounds
/// up to 80, and its slot in the outer list takes 8 more.
const BYTES_PER_STORED_MOVE: u128 = 88;

/// Roughly one CPython frame with four arguments.
const BYTES_PER_FRAME: u128 = 128;

/// 2ⁿ − 1, exactly, at any size.
pub fn count_moves(discs: u32) -> BigUint {
    (BigUint::from(1u8) << discs) - 1u8
}

/// The cost of one size. There are as many calls as moves, and the depth is the number of discs.
#[derive(Clone, Copy)]
pub struct Growth {
    pub discs: u8,
}

/// A type that learners keep the count in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberType {
    Int32,
    Double,
    Int64,
}

impl Growth {
    pub fn moves(self) -> u128 {
        (1 << self.discs) - 1
    }

    /// An estimate for Python.
    pub fn bytes_to_collect(self) -> u128 {
        self.moves() * BYTES_PER_STORED_MOVE + self.bytes_to_print()
    }

    /// An estimate for Python: only the call stack grows.
    pub fn bytes_to_print(self) -> u128 {
        u128::from(self.discs) * BYTES_PER_FRAME
    }

    /// What a variable of this type holds instead of the count, if it cannot hold the count.
    pub fn wrong_count(self, number_type: NumberType) -> Option<i128> {
        let held = match number_type {
            NumberType::Int32 => i128::from(self.moves() as i32),
            NumberType::Int64 => i128::from(self.moves() as i64),
            NumberType::Double => (2f64.powi(self.discs.into()) - 1.0) as i128,
        };
        (held != self.moves() as i128).then_some(held)
    }
}

impl NumberType {
    /// In the order in which they fail.
    pub const ALL: [Self; 3] = [Self::Int32, Self::Double, Self::Int64];

    pub fn name(self) -> &'static str {
        match self {
            Self::Int32 => "int32",
            Self::Double => "double",
            Self::Int64 => "int64",
        }
    }

    /// The fewest discs at which the type fails, and what it then holds.
    pub fn first_failure(self) -> (Growth, i128) {
        (1..)
            .map(|discs| Growth { discs })
            .find_map(|growth| Some((growth, growth.wrong_count(self)?)))
            .expect("every fixed-size type fails at some size")
    }
}
