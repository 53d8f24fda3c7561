//! What each print-on-demand service asks of a paperback. Lengths are in inches.

use std::ops::RangeInclusive;

use crate::drawing::{Point, point};
use crate::names::named_choice;
use crate::page::INCH;
use crate::{Error, PageSize};

named_choice! {
    /// A print-on-demand service. It displays as its name, and parses from that.
    pub enum Printer as "printer" {
        /// Amazon's Kindle Direct Publishing.
        Kdp = "kdp",
        /// IngramSpark.
        Ingram = "ingram",
        /// Lulu.
        Lulu = "lulu",
    }
}

named_choice! {
    /// The paper of a book's pages. It displays as its name, and parses from that.
    pub enum Paper as "paper" {
        /// White.
        White = "white",
        /// Cream, which is thicker.
        Cream = "cream",
    }
}

/// What a cover must keep to, in points.
pub(super) struct CoverRules {
    /// `None` where the service publishes no formula.
    pub(super) spine: Option<f32>,
    pub(super) has_spine_text: bool,
    /// The size of what stays clear for the barcode, and its distance from the spine and the trim.
    pub(super) barcode: (Point, f32),
}

impl Printer {
    /// The least margin on any side, in points.
    pub(crate) fn margin(self) -> f32 {
        INCH * if self == Self::Kdp { 0.25 } else { 0.5 }
    }

    pub(super) fn wants_last_page_blank(self) -> bool {
        self == Self::Ingram
    }

    fn page_counts(self, paper: Paper, page: PageSize) -> RangeInclusive<usize> {
        let (fewest, [white, cream]) = match self {
            Self::Kdp if page.is_near(PageSize::LETTER) => (24, [590, 550]),
            Self::Kdp if page.is_near(PageSize::A4) => (24, [780, 730]),
            Self::Kdp => (24, [828, 776]),
            Self::Ingram => (18, [1200, 1050]),
            Self::Lulu => (32, [800, 800]),
        };
        fewest..=if paper == Paper::Cream { cream } else { white }
    }

    /// Checks that it prints pages of this size.
    ///
    /// # Errors
    /// It does not.
    // Not public API: it lets the commands refuse a size before they generate puzzles.
    #[doc(hidden)]
    pub fn check_size(self, page: PageSize) -> Result<(), Error> {
        let Point { x, y } = page.points() * (1.0 / INCH);
        if self == Self::Kdp && !((3.995..8.505).contains(&x) && (5.995..11.695).contains(&y)) {
            return Err(Error::new(format!(
                "kdp takes pages from 4x6in to 8.5x11.69in, not {page}"
            )));
        }
        Ok(())
    }

    pub(super) fn check(self, paper: Paper, page: PageSize, count: usize) -> Result<(), Error> {
        self.check_size(page)?;
        let (fewest, most) = self.page_counts(paper, page).into_inner();
        let remedy = match count {
            _ if count < fewest => "add puzzles, or set fewer to a page",
            _ if count > most => "take fewer puzzles, or set more to a page",
            _ => return Ok(()),
        };
        Err(Error::new(format!(
            "{self} takes {fewest} to {most} pages of this size on {paper} paper, and the book has \
             {count}; {remedy}"
        )))
    }

    pub(super) fn cover_rules(self, paper: Paper, pages: usize) -> CoverRules {
        let count = pages as f32;
        let (spine, text_from, barcode, clearance) = match (self, paper) {
            (Self::Kdp, Paper::White) => (Some(count * 0.002252), 80, point(2.0, 1.2), 0.25),
            (Self::Kdp, Paper::Cream) => (Some(count * 0.0025), 80, point(2.0, 1.2), 0.25),
            (Self::Ingram, _) => (None, 48, point(2.0, 1.2), 0.25),
            (Self::Lulu, _) => (Some(count / 444.0 + 0.06), 81, point(3.625, 1.25), 0.5),
        };
        CoverRules {
            spine: spine.map(|inches| inches * INCH),
            has_spine_text: pages >= text_from,
            barcode: (barcode * INCH, clearance * INCH),
        }
    }

    /// From text to the edge of a spine of this width, in points.
    pub(super) fn spine_margin(self, spine: f32) -> f32 {
        INCH * match self {
            Self::Lulu => 0.125,
            Self::Ingram if spine < 0.35 * INCH => 0.03125,
            _ => 0.0625,
        }
    }
}
