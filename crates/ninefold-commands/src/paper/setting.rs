//! The options that `print` and `book` share.

use clap::Args;
use ninefold_print::{Font, Layout, Picture, Strings, Theme};
use serde::Deserialize;

use crate::parse::optional;
use crate::{Context, Failure, Sink};

/// The most puzzles in one file.
pub(super) const MOST_PUZZLES: usize = 10_000;

// How the pages look.
#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Pages")]
pub struct Setting {
    /// The title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// a4, a5, letter, or a size such as 6x9in or 170x240mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    pub page: Option<String>,
    /// 1, 2, 4, 6, 9 or 12 puzzles to a page [default: as many as leave room to write]
    #[arg(long, value_name = "N")]
    pub per_page: Option<usize>,
    /// 1, 2, 4, 6, 9, 12, 16 or 20 solutions to a page [default: in a book, as many as can be read]
    #[arg(long, value_name = "N")]
    pub solutions_per_page: Option<usize>,
    /// The type and the ornaments: plain, classic, modern or children [default: plain]
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,
    /// What stands for the digits: letters, shapes, numbers (up to 16), or a word [default: digits]
    #[arg(long, value_name = "NAME|WORD")]
    pub symbols: Option<String>,
    /// Set all text, sums and answers included, at 16 pt or more
    #[arg(long)]
    pub large_print: bool,
    /// The grids: classic, or light to save ink [default: the theme's]
    #[arg(long, value_name = "NAME")]
    pub style: Option<String>,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N")]
    pub first_number: Option<u32>,
    /// The bytes of a font file.
    #[arg(skip)]
    #[serde(skip)]
    pub font: Option<Vec<u8>>,
    /// The bytes of the font file for what is bold.
    #[arg(skip)]
    #[serde(skip)]
    pub bold_font: Option<Vec<u8>>,
    /// The text of a file with the printed wording.
    #[arg(skip)]
    pub strings: Option<String>,
}

impl Setting {
    /// The default wording, from which a translation starts.
    pub const ENGLISH: &str = Strings::ENGLISH;

    pub(super) fn layout(&self, context: &Context) -> Result<Layout, Failure> {
        let blame = |flag| move |error| Failure::from(error).about(flag);
        let mut layout =
            Layout::default().large_print(self.large_print).language(context.language.clone());
        layout =
            optional("--theme", self.theme.as_deref())?.into_iter().fold(layout, Layout::theme);
        layout =
            optional("--style", self.style.as_deref())?.into_iter().fold(layout, Layout::style);
        layout = optional("--symbols", self.symbols.as_deref())?
            .into_iter()
            .fold(layout, Layout::symbols);
        layout = optional("--page", self.page.as_deref())?.into_iter().fold(layout, Layout::page);
        layout = optional("--strings", self.strings.as_deref())?
            .into_iter()
            .fold(layout, Layout::strings);
        if let Some(count) = self.solutions_per_page {
            layout = layout.solutions_per_page(count).map_err(blame("--solutions-per-page"))?;
        }
        if let Some(count) = self.per_page {
            layout = layout.per_page(count).map_err(blame("--per-page"))?;
        }
        if let Some(bytes) = &self.font {
            layout = layout.font(Font::new(bytes.as_slice()).map_err(blame("--font"))?);
        }
        if let Some(bytes) = &self.bold_font {
            layout = layout.bold_font(Font::new(bytes.as_slice()).map_err(blame("--bold-font"))?);
        }
        Ok(layout)
    }

    /// Whether it has the plain theme and no symbols.
    pub(super) fn is_plain(&self) -> Result<bool, Failure> {
        let theme: Option<Theme> = optional("--theme", self.theme.as_deref())?;
        Ok(theme.unwrap_or_default() == Theme::Plain && self.symbols.is_none())
    }

    pub(super) fn first_number(&self) -> u32 {
        self.first_number.unwrap_or(1)
    }

    /// Says which wording a translation has left in English.
    pub(super) fn note_untranslated(&self, context: &Context, sink: &mut dyn Sink) {
        let strings = self.strings.as_deref().and_then(|text| text.parse::<Strings>().ok());
        let names: Vec<&str> = strings.iter().flat_map(Strings::untranslated).collect();
        if !names.is_empty() && context.language.tag() == "en" {
            sink.note(&format!("--strings: these stay in English: {}", names.join(", ")));
        }
    }
}

pub(super) fn picture(flag: &str, bytes: &Option<Vec<u8>>) -> Result<Option<Picture>, Failure> {
    bytes.as_deref().map(Picture::new).transpose().map_err(|error| Failure::from(error).about(flag))
}

impl From<ninefold_print::Error> for Failure {
    fn from(error: ninefold_print::Error) -> Self {
        let advice = if error.missing_character().is_some() { " with --font FILE" } else { "" };
        Self::refused(format!("{error}{advice}"))
    }
}
