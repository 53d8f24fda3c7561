//! The commands that draw: `print`, `book` and `explain` as a page.
