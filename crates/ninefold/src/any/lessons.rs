//! The lessons of all kinds, with their words and their worked examples.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::{AnyPuzzle, Kind, Lesson, Message, Position, Repertoire, Solver, Step, Technique};

impl Kind {
    /// The techniques for this kind in the standard teaching order, easiest first.
    pub fn lessons(self) -> Vec<Lesson> {
        Repertoire::Standard.lessons(self)
    }
}

impl Repertoire {
    /// Its techniques for `kind`, easiest first.
    pub fn lessons(self, kind: Kind) -> Vec<Lesson> {
        let all = match kind {
            Kind::Sudoku => &crate::sudoku::LESSONS[..],
            Kind::Kakuro => crate::kakuro::LESSONS,
        };
        all.iter().copied().filter(|lesson| lesson.technique.repertoire() <= self).collect()
    }
}

/// The id of a lesson's message, and that in English.
type Summary = (String, OnceLock<String>);

static SUMMARIES: LazyLock<HashMap<(Kind, Technique), Summary>> = LazyLock::new(|| {
    let lessons = Kind::ALL.iter().flat_map(|&kind| Repertoire::Full.lessons(kind));
    let entry = |Lesson { kind, technique, .. }| {
        ((kind, technique), (format!("{kind}-lesson-{technique}"), OnceLock::new()))
    };
    lessons.map(entry).collect()
});

impl Lesson {
    /// One sentence on how it works, in English.
    pub fn summary(&self) -> &'static str {
        SUMMARIES[&(self.kind, self.technique)].1.get_or_init(|| self.message().to_string())
    }

    /// The [summary](Lesson::summary), for any language.
    pub fn message(&self) -> Message {
        Message::new(&SUMMARIES[&(self.kind, self.technique)].0)
    }

    /// A position at which the technique is the next step, and that step.
    pub fn example(&self) -> (Position<AnyPuzzle>, Step) {
        const TESTED: &str = "the tests work out every example";
        let mut position = Position::new(self.puzzle.parse().expect(TESTED));
        let solver = Solver::default().repertoire(self.technique.repertoire());
        for step in solver.explain(&position).expect(TESTED) {
            if step.technique == self.technique {
                return (position, step);
            }
            position.apply(&step).expect(TESTED);
        }
        unreachable!("{TESTED}")
    }
}
