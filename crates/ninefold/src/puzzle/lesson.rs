//! A technique as one kind of puzzle teaches it.

use crate::{Kind, Level, Technique};

/// A technique as one kind of puzzle teaches it.
///
/// ```
/// use ninefold::{Kakuro, Level, Technique};
///
/// let partner = Kakuro::lessons().find(|lesson| lesson.technique() == Technique::Partner);
/// assert_eq!(partner.map(|lesson| lesson.levels()), Some(&[Level::Medium][..]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lesson {
    pub(crate) kind: Kind,
    pub(crate) technique: Technique,
    pub(crate) levels: &'static [Level],
    /// The line form of a puzzle whose explanation uses the technique.
    pub(crate) puzzle: &'static str,
}

impl Lesson {
    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The levels of the puzzles whose hardest technique it can be. A later release may add
    /// techniques that have none, since they are used only where they are named among the rules.
    pub fn levels(&self) -> &'static [Level] {
        self.levels
    }
}
