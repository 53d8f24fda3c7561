//! The techniques that a person uses, a file for each family.
