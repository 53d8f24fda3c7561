//! What one `--section` asks for.

use ninefold::{Family, Kind};

use super::{Book, Section, ramp};
use crate::{Failure, Generate, parse};

pub(super) struct SectionRequest {
    pub(super) section: Section,
    pub(super) has_ramp: bool,
    pub(super) count: usize,
    pub(super) families: Vec<Family>,
    /// Kind, level or rating, size and symmetry.
    pub(super) options: Generate,
}

impl SectionRequest {
    /// Reads `KIND:LEVEL:COUNT[:SIZE]`. The generator checks all but the count.
    pub(super) fn new(section: &Section, book: &Book) -> Result<Self, Failure> {
        let refuse = |cause: &str| section.blame(Failure::refused(cause));
        section.apply_to(Default::default()).map_err(|failure| section.blame(failure))?;
        let symmetry = section.table.symmetry.as_ref().or(book.symmetry.as_ref());
        let parts: Vec<&str> = section.text.split(':').map(str::trim).collect();
        let (&[kind, level, count] | &[kind, level, count, _]) = &parts[..] else {
            return Err(refuse("expected KIND:LEVEL:COUNT[:SIZE], such as sudoku:easy:40"));
        };
        let count = match count.parse::<u64>() {
            Ok(count @ 1..) => count.try_into().unwrap_or(usize::MAX),
            _ => return Err(refuse(&format!("{count:?} is not a count from 1 up"))),
        };
        let is_rating = level.starts_with(|first: char| first.is_ascii_digit() || first == '.');
        let (is_kind, is_staircase) =
            (kind.parse::<Kind>().is_ok(), kind.eq_ignore_ascii_case("staircase"));
        let options = Generate {
            kind: Some(
                if is_staircase {
                    "kakuro"
                } else if is_kind {
                    kind
                } else {
                    "sudoku"
                }
                .to_owned(),
            ),
            variant: if is_kind || is_staircase { Vec::new() } else { vec![kind.to_owned()] },
            design: is_staircase.then(|| kind.to_owned()),
            level: (!is_rating).then(|| level.to_owned()),
            rating: is_rating.then(|| level.to_owned()),
            size: parts.get(3).map(|&size| size.to_owned()),
            symmetry: Some(symmetry.map_or("rotate180", String::as_str).to_owned()),
            ..Generate::default()
        };
        let unknown = || {
            refuse(&format!(
                "unknown kind {kind:?}; expected sudoku, kakuro, staircase, or one of `ninefold variants`"
            ))
        };
        let families = options
            .families()
            .ok()
            .filter(|all| all.len() >= options.variant.len())
            .ok_or_else(unknown)?;
        let has_ramp = section.table.ramp.unwrap_or(book.ramp);
        Ok(Self { section: section.clone(), has_ramp, count, families, options })
    }

    /// How many puzzles are generated for it. A ramp picks from more than it keeps.
    pub(super) fn pool(&self) -> usize {
        if self.has_ramp { self.count * ramp::POOL } else { self.count }
    }

    /// The cells of each puzzle if they are Kakuro, and else 0.
    pub(super) fn kakuro_cells(&self) -> usize {
        let Generate { kind, size, .. } = &self.options;
        if kind.as_deref().map(str::parse) != Some(Ok(Kind::Kakuro)) {
            return 0;
        }
        parse::size(size.as_deref().unwrap_or("10x10"))
            .map_or(0, |(rows, cols)| rows.saturating_mul(cols))
    }

    /// Whether `other` asks for the same kind, level and size.
    pub(super) fn shares_series_with(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|Self { options, .. }| {
            [&options.kind, &options.level, &options.rating, &options.size, &options.design]
        });
        ours == theirs && self.families == other.families
    }
}
