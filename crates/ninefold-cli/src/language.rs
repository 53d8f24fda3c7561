//! `--lang`, and the command that prints a language's file.

use std::path::Path;

use clap::Args;
use ninefold::Language;
use ninefold_commands::Failure;

use crate::message;
use crate::sources::read_text;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct LanguageArgument {
    /// en, ru, de, or a Fluent file; `ninefold language` gives one to start from [default: en]
    #[arg(long, value_name = "LANG")]
    pub lang: Option<String>,
}

impl LanguageArgument {
    pub fn load(&self) -> Result<Language, Failure> {
        let Some(name) = &self.lang else { return Ok(Language::default()) };
        let path = Path::new(name);
        let built_in = name.parse::<Language>();
        if built_in.is_ok() || !path.exists() && path.extension().is_none() {
            return built_in.map_err(|error| {
                Failure::refused(format!("--lang: {error}; or the name of a Fluent file"))
            });
        }
        let language = Language::from_fluent(&read_text(path)?);
        let language = language.map_err(|error| Failure::from(error).about(path.display()))?;
        let missing: Vec<&str> = language.untranslated().collect();
        if let Some(first) = missing.first() {
            let count = missing.len();
            message::show(&format!(
                "{name}: some messages stay in English: {count}, such as `{first}`"
            ));
        }
        Ok(language)
    }
}
