//! Small pieces of English.

use std::fmt::{self, Display};

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn and<T: Display>(items: impl IntoIterator<Item = T>) -> impl Display {
    List { items: items.into_iter().collect(), last_joint: " and " }
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn or<T: Display>(items: impl IntoIterator<Item = T>) -> impl Display {
    List { items: items.into_iter().collect(), last_joint: " or " }
}

struct List<T> {
    items: Vec<T>,
    last_joint: &'static str,
}

impl<T: Display> Display for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.items.iter().enumerate() {
            if index > 0 {
                f.write_str(if index + 1 == self.items.len() { self.last_joint } else { ", " })?;
            }
            item.fmt(f)?;
        }
        Ok(())
    }
}
