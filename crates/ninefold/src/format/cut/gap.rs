//! What stands between two rows of a drawn grid.

/// Weakest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Border,
    /// An empty line, a comment, or the end of one frame and the start of another.
    Empty,
    Words,
}
