//! Every limit of the problem, and of popmove's inputs.

/// The largest N that popmove accepts.
pub const MAX_SIZE: usize = 16_384;
/// The largest population that popmove accepts.
pub const MAX_POPULATION: u8 = u8::MAX;

/// The largest N in a contest input.
pub const CONTEST_SIZE: usize = 50;
/// The largest population in a contest input.
pub const CONTEST_POPULATION: u8 = 100;
/// The largest L or R in a contest input.
pub const CONTEST_DIFFERENCE: u8 = 100;
/// The most days that a contest input lasts. The other limits do not imply it.
pub const CONTEST_DAYS: u64 = 2_000;
/// The contest's time limit, before the allowances for slower languages.
pub const CONTEST_SECONDS: u64 = 2;
/// The contest's memory limit, before the allowances for slower languages.
pub const CONTEST_MEGABYTES: u64 = 512;
