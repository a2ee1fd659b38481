//! The largest inputs that are accepted.

pub const MAZE_SIDE: u32 = 1024;
pub const TOUR_SIDE: u32 = 4096;
/// For a tour with holes or a fixed end.
pub const SHAPED_TOUR_SIDE: u32 = 1024;
/// For the teaching search.
pub const SEARCH_SIDE: u32 = 128;
/// For every T at once.
pub const SPECTRUM_SIDE: u32 = 64;
pub const TEXT_BYTES: usize = 64 << 20;
