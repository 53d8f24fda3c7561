//! The Python and JavaScript packages.

use anyhow::Result;

use crate::Bench;

pub fn run(_: &Bench) -> Result<()> {
    Ok(())
}
