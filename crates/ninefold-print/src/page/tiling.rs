//! How many tiles go on a page, and where.

use super::{Captions, Footprint, Page, PageGeometry, Rect, Tile};
use crate::Error;
use crate::drawing::{Point, point};

/// The numbers of grids on a page, most first.
const COUNTS: [usize; 8] = [20, 16, 12, 9, 6, 4, 2, 1];

pub(crate) fn checked_count(count: usize, most: usize) -> Result<usize, Error> {
    if count > most || !COUNTS.contains(&count) {
        let fewer = COUNTS.iter().rev().filter(|&&own| own < most).map(usize::to_string);
        let fewer = fewer.collect::<Vec<_>>().join(", ");
        return Err(Error::new(format!("a page takes {fewer} or {most} grids, not {count}")));
    }
    Ok(count)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Density {
    /// As many as leave room to write in the cells.
    Comfortable,
    AtMost(usize),
    /// For an answer key: at most so many, or else as many as can be read.
    Key(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tiling {
    cols: usize,
    rows: usize,
}

impl Tiling {
    const SINGLE: Self = Self { cols: 1, rows: 1 };

    fn count(self) -> usize {
        self.cols * self.rows
    }
}

/// How a run of tiles, such as a section's, is shared out over pages of its own.
pub(crate) struct Pagination {
    geometry: PageGeometry,
    captions: Captions,
    footprints: Vec<Footprint>,
    /// Each page's tiling and number of tiles.
    pages: Vec<(Tiling, usize)>,
}

impl Pagination {
    /// Shares the tiles out over pages. `geometry` must fit each of the `footprints`.
    pub(crate) fn new(geometry: PageGeometry, density: Density, footprints: &[Footprint]) -> Self {
        let captions = match density {
            Density::Key(_) => Captions::compact(geometry.sizes),
            _ => Captions::full(geometry.sizes),
        };
        let mut pagination =
            Self { geometry, captions, footprints: footprints.to_vec(), pages: Vec::new() };
        for footprint in footprints {
            let own = pagination.tiling(footprint, density);
            // A tile joins the last page if that has a free slot, at least as large as it would
            // choose.
            let joins = pagination.pages.last().is_some_and(|&(tiling, count)| {
                count < tiling.count()
                    && tiling.count() <= own.count()
                    && pagination.cell(footprint, tiling).is_some()
            });
            match pagination.pages.last_mut().filter(|_| joins) {
                Some((_, count)) => *count += 1,
                None => pagination.pages.push((own, 1)),
            }
        }
        pagination
    }

    pub(crate) fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// For each tile, the number of its page, if the run starts on page `first`.
    pub(crate) fn page_numbers(&self, first: usize) -> impl Iterator<Item = usize> {
        let pages = (first..).zip(&self.pages);
        pages.flat_map(|(number, &(_, count))| std::iter::repeat_n(number, count))
    }

    /// Adds a note for each size of grid that stands fewer to a page than `asked`.
    pub(crate) fn note_lower_density(&self, asked: usize, notes: &mut Vec<String>) {
        for footprint in &self.footprints {
            let count = self.tiling(footprint, Density::AtMost(asked)).count();
            if count < asked {
                let note = format!(
                    "{} grids are set {count} to a page instead of {asked}, to keep all text at {} \
                     pt or more",
                    footprint.size_name(),
                    self.captions.smallest_text
                );
                if !notes.contains(&note) {
                    notes.push(note);
                }
            }
        }
    }

    /// Sets the `tiles` that it was made for on pages, from number `first` on.
    pub(crate) fn set(&self, tiles: impl IntoIterator<Item = Tile>, first: usize) -> Vec<Page> {
        let mut tiles = self.footprints.iter().zip(tiles);
        let set_page = |(number, &(tiling, count)): (usize, &(Tiling, usize))| {
            let mut page = self.geometry.blank();
            let tiles: Vec<(&Footprint, Tile)> = tiles.by_ref().take(count).collect();
            let (first, pitch) =
                self.places(tiling, tiles.iter().map(|(footprint, _)| *footprint), number);
            for (index, (footprint, tile)) in tiles.into_iter().enumerate() {
                let (col, row) = ((index % tiling.cols) as f32, (index / tiling.cols) as f32);
                let corner = first.corner + point(col * pitch.x, row * pitch.y);
                let cell = self.cell(footprint, tiling).unwrap_or(footprint.smallest_cell);
                tile.place(&mut page, footprint, &self.captions, Rect { corner, ..first }, cell);
            }
            page
        };
        (first..).zip(&self.pages).map(set_page).collect()
    }

    /// The first slot of page `number`, and the steps to the next column and row.
    fn places<'a>(
        &self,
        tiling: Tiling,
        footprints: impl Iterator<Item = &'a Footprint>,
        number: usize,
    ) -> (Rect, Point) {
        let (body, slot) = (self.geometry.body(number), self.slot(tiling));
        if !self.geometry.theme.is_designed() {
            return (Rect { size: slot, ..body }, slot + self.gap());
        }
        // The slots shrink to their tiles and stand as one block, with the same gap both ways.
        let room = |footprint: &Footprint| {
            footprint.room(
                &self.captions,
                self.cell(footprint, tiling).unwrap_or(footprint.smallest_cell),
            )
        };
        let (size, [cols, rows]) = (
            footprints.map(room).fold(Point::default(), Point::max),
            [tiling.cols, tiling.rows].map(|it| it as f32),
        );
        let spare = body.size - point(size.x * cols, size.y * rows);
        let gaps = [(spare.x, cols), (spare.y, rows)].into_iter().filter(|&(_, count)| count > 1.0);
        let gap =
            gaps.map(|(spare, count)| spare / (count - 1.0)).fold(self.gap().x * 2.0, f32::min);
        let left = spare - point(cols - 1.0, rows - 1.0) * gap;
        (
            Rect { corner: body.corner + point(left.x * 0.5, left.y * 0.42), size },
            size + point(gap, gap),
        )
    }

    fn tiling(&self, footprint: &Footprint, density: Density) -> Tiling {
        let suits = |count: usize, cell: f32| match density {
            Density::AtMost(most) | Density::Key(Some(most)) => count <= most,
            _ if count > 6 => false,
            // A pencil needs 7.5 mm. Only small grids, which are for children, go six to a page.
            _ if count == 6 => cell >= 36.0,
            _ => cell >= (self.captions.smallest_text * 2.1).max(21.0),
        };
        if density == Density::Key(None) {
            return self.compact_tiling(footprint);
        }
        let mut choices = COUNTS.into_iter().filter_map(|count| self.best_tiling(footprint, count));
        let choice = choices.find(|&(tiling, cell)| suits(tiling.count(), cell));
        choice.map_or(Tiling::SINGLE, |(tiling, _)| tiling)
    }

    /// The tiling of `count` tiles with the largest cells, and their side.
    fn best_tiling(&self, footprint: &Footprint, count: usize) -> Option<(Tiling, f32)> {
        let widths = (1..=count).rev().filter(|&cols| count.is_multiple_of(cols));
        let tilings = widths.map(|cols| Tiling { cols, rows: count / cols });
        let fitting = tilings.filter_map(|tiling| Some((tiling, self.cell(footprint, tiling)?)));
        fitting.max_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// As many columns as fit with a little air around the digits, and then as many rows.
    fn compact_tiling(&self, footprint: &Footprint) -> Tiling {
        // The more cells a grid has, the smaller they may be.
        let airy = (96.0 / footprint.extent.x).min(14.0).max(footprint.smallest_cell * 1.05);
        let (tile, gap) = (footprint.room(&self.captions, airy), self.gap());
        let room = self.geometry.body(1).size + gap;
        let fitting = |room: f32, pitch: f32| ((room / pitch) as usize).max(1);
        Tiling { cols: fitting(room.x, tile.x + gap.x), rows: fitting(room.y, tile.y + gap.y) }
    }

    fn cell(&self, footprint: &Footprint, tiling: Tiling) -> Option<f32> {
        footprint.cell_in(&self.captions, self.slot(tiling))
    }

    fn slot(&self, tiling: Tiling) -> Point {
        let (body, gap) = (self.geometry.body(1).size, self.gap());
        let share =
            |all: f32, gap: f32, count: usize| (all - gap * (count - 1) as f32) / count as f32;
        point(share(body.x, gap.x, tiling.cols), share(body.y, gap.y, tiling.rows))
    }

    fn gap(&self) -> Point {
        point(1.7, if self.geometry.theme.is_designed() { 1.5 } else { 1.1 })
            * self.captions.heading.size.min(12.0)
    }
}
