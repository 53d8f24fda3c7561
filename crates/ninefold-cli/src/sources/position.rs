//! The player's position, where options give it.

use std::path::{Path, PathBuf};

use clap::Args;
use ninefold_commands::{Failure, Player};

use super::read_text;

#[derive(Args)]
pub struct PositionArguments {
    #[command(flatten)]
    player: Player,
    /// A file with the player's pencil marks, as a pencil-mark grid
    #[arg(long, value_name = "FILE")]
    marks: Option<PathBuf>,
}

impl PositionArguments {
    pub fn load(self) -> Result<Player, Failure> {
        let marks = self.marks.as_deref().map(read_text).transpose()?;
        let entries = match self.player.entries {
            Some(name) if Path::new(&name).is_file() => Some(read_text(Path::new(&name))?),
            typed => typed,
        };
        Ok(Player { entries, marks, ..self.player })
    }
}
