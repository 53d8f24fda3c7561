//! The options of a book's cover.

use clap::Args;
use serde::Deserialize;

use crate::Failure;
use crate::paper::setting::picture;
use crate::parse::optional;

// What goes on the cover.
#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Cover")]
pub struct Cover {
    /// Whether a cover is made.
    #[arg(skip)]
    #[serde(rename = "cover")]
    pub is_wanted: bool,
    /// The width of the spine, such as 0.45in or 11mm [default: by the printer's formula]
    #[arg(long, value_name = "LENGTH")]
    pub spine: Option<String>,
    /// The text on the back [default: what the book holds]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub blurb: Option<String>,
    /// The colour of the ground, such as "#1d3557" [default: one of the theme's]
    #[arg(long, value_name = "#RRGGBB")]
    pub cover_colour: Option<String>,
    /// The bytes of a picture for the front.
    #[arg(skip)]
    #[serde(skip)]
    pub picture: Option<Vec<u8>>,
}

impl Cover {
    /// The cover, if one is wanted. Its options are checked either way.
    pub(super) fn design(&self) -> Result<Option<ninefold_print::Cover>, Failure> {
        let mut cover = ninefold_print::Cover::default();
        if let Some(width) = optional("--spine", self.spine.as_deref())? {
            cover = cover.spine(width);
        }
        if let Some(text) = &self.blurb {
            cover = cover.text(text);
        }
        if let Some(text) = &self.cover_colour {
            cover = cover.colour(colour(text)?);
        }
        if let Some(picture) = picture("--cover-picture", &self.picture)? {
            cover = cover.picture(picture);
        }
        Ok(self.is_wanted.then_some(cover))
    }

    /// Whether options for a cover were given, although none is made.
    pub(super) fn has_unused_options(&self) -> bool {
        let has_text = [&self.spine, &self.blurb, &self.cover_colour].iter().any(|it| it.is_some());
        !self.is_wanted && (has_text || self.picture.is_some())
    }
}

fn colour(text: &str) -> Result<[u8; 3], Failure> {
    let hex = text.strip_prefix('#').unwrap_or(text);
    match u32::from_str_radix(hex, 16).map(u32::to_be_bytes) {
        Ok([_, channels @ ..]) if hex.len() == 6 && !hex.starts_with('+') => Ok(channels),
        _ => {
            Err(Failure::refused(format!("--cover-colour: {text:?} is no colour such as #1d3557")))
        }
    }
}
