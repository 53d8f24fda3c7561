//! Making puzzles: a layout, then a fill with one solution.

use std::sync::Arc;

use super::Kakuro;
use crate::generator::{Generate, Recipe, Request};
use crate::{Error, Options};

/// The options that only Kakuro has.
#[derive(Clone, Debug, Default)]
pub(crate) struct KakuroOptions {
    size: Option<(usize, usize)>,
    layout: Option<Kakuro>,
}

impl Options<Kakuro> {
    /// Sets the size, clue row and clue column included: from 5 to 50. The default is 10 by 10.
    #[must_use]
    pub fn size(mut self, rows: usize, cols: usize) -> Self {
        self.own.size = Some((rows, cols));
        self
    }

    /// Fills the white cells of `pattern`, whose sums and digits are ignored.
    #[must_use]
    pub fn layout(mut self, pattern: Kakuro) -> Self {
        self.own.layout = Some(pattern);
        self
    }
}

impl Generate for Kakuro {
    type Own = KakuroOptions;

    fn recipe(_: &Request, _: &KakuroOptions) -> Result<Arc<dyn Recipe<Self>>, Error> {
        Err(Error::impossible("the Kakuro generator is not written yet"))
    }
}
