//! A call's result as a book.

use super::call::{AnyCommand, lacks, take_excluded};
use super::text::first_notes;
use super::{Call, JsonOptions, Spelling, TextOutput};
use crate::paper::Book;
use crate::parse::required_seed;
use crate::{Collected, Failure, Input};

/// The bytes of the files that a book may take.
pub struct BookFiles {
    /// A font.
    pub font: Option<Vec<u8>>,
    /// A font for what is bold.
    pub bold_font: Option<Vec<u8>>,
    /// A picture for the title page.
    pub logo: Option<Vec<u8>>,
    /// A picture for the front of the cover.
    pub cover_picture: Option<Vec<u8>>,
}

/// The PDF of the pages, and that of the cover if one was wanted.
pub type Pdfs = (Vec<u8>, Option<Vec<u8>>);

/// Takes the options of `book`, which three structs share.
pub(super) fn take(options: &mut JsonOptions) -> Result<Book, Failure> {
    let (book, setting, cover) = (options.take()?, options.take()?, options.take()?);
    Ok(Book { setting, cover, exclude: take_excluded(options)?, ..book })
}

impl Call {
    /// Makes the book, with the caller's `own` puzzles. The text is the records of all its puzzles.
    ///
    /// # Errors
    /// As for [`Book::run`].
    pub fn book(
        self,
        own: Option<Input>,
        files: BookFiles,
        spelling: Spelling,
    ) -> Result<(Pdfs, TextOutput), Failure> {
        let own = own.map(|input| self.open(Some(input))).transpose()?;
        let AnyCommand::Book(mut book) = self.command else { return Err(lacks("book")) };
        (book.setting.font, book.setting.bold_font) = (files.font, files.bold_font);
        (book.logo, book.cover.picture) = (files.logo, files.cover_picture);
        let (seed, mut written) = (required_seed(book.seed.as_deref())?, Collected::default());
        match book.run(seed, own, &self.context, &mut written) {
            Ok(finished) => {
                finished.list(&self.context, &mut written)?;
                Ok(((finished.pdf, finished.cover), TextOutput::new(written, None, spelling)))
            }
            Err(failure) if written.notes.is_empty() => Err(failure),
            // The notes name the further puzzles that are to blame.
            Err(Failure { exit, message }) => {
                let message = format!("{message}\n{}", first_notes(&written.notes));
                Err(Failure { exit, message })
            }
        }
    }
}
