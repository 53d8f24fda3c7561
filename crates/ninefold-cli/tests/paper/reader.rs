//! Reading puzzles off a PDF's pages with Poppler, by position alone.
//!
//! The rendered page shows where a grid's border runs, and the page's words with their boxes
//! show what stands in each cell.

use std::process::Command;

use crate::Workspace;

const PIXELS_PER_POINT: f32 = 2.0;

/// Whether Poppler and qpdf are installed. Without them the running test is reported as left
/// out, or fails if the variable `CI` is set.
pub fn is_installed() -> bool {
    let tools = ["pdftotext", "pdftoppm", "pdffonts", "pdfinfo", "qpdf"];
    let Some(tool) = tools.iter().find(|tool| Command::new(tool).arg("-h").output().is_err())
    else {
        return true;
    };
    assert!(std::env::var_os("CI").is_none(), "{tool} is not installed");
    ninefold_test_support::leave_out(tool);
    false
}

struct Word {
    text: String,
    /// Left, top, right and bottom, in points.
    edges: [f32; 4],
}

pub struct RenderedPage {
    words: Vec<Word>,
    greys: Vec<u8>,
    width: usize,
}

/// A grid's left, top, right and bottom.
pub struct GridBox([f32; 4]);

impl GridBox {
    pub fn width(&self) -> f32 {
        self.0[2] - self.0[0]
    }
}

impl RenderedPage {
    pub fn read(workspace: &Workspace, pdf: &str, number: u64) -> Self {
        let page = format!("-f {number} -l {number} {pdf}");
        let listing = workspace.run(&format!("pdftotext -bbox {page} -")).stdout;
        let words = listing.lines().filter_map(|line| {
            let (attributes, text) = line.trim().strip_prefix("<word ")?.split_once('>')?;
            let values: Vec<f32> = attributes.split('"').filter_map(|it| it.parse().ok()).collect();
            Some(Word {
                text: text.strip_suffix("</word>")?.into(),
                edges: values.try_into().ok()?,
            })
        });
        workspace
            .run(&format!("pdftoppm -gray -singlefile -r {} {page} page", 72.0 * PIXELS_PER_POINT));
        let image = workspace.read("page.pgm");
        let parts: Vec<&[u8]> = image.splitn(5, u8::is_ascii_whitespace).collect();
        let width = str::from_utf8(parts[1]).unwrap().parse().unwrap();
        Self { words: words.collect(), greys: parts[4].to_vec(), width }
    }

    /// The grid under the caption that reads `label number`.
    pub fn grid_under(&self, label: &str, number: u64) -> GridBox {
        let is_caption = |word: &&Word| {
            word.text == label
                && self.after(word).is_some_and(|next| next.text == number.to_string())
        };
        let caption =
            self.words.iter().find(is_caption).unwrap_or_else(|| panic!("no {label} {number}"));
        let pixel = |length: f32| (length * PIXELS_PER_POINT) as usize;
        let is_dark = |x: usize, y: usize| self.greys[y * self.width + x] < 128;
        let middle = pixel(caption.edges[2]);
        let top = (pixel(caption.edges[3])..).find(|&y| is_dark(middle, y)).unwrap() + 1;
        let left = (0..middle).rfind(|&x| !is_dark(x, top)).unwrap() + 2;
        let right = (middle..).find(|&x| !is_dark(x, top)).unwrap() - 1;
        let bottom = (top..).find(|&y| !is_dark(left, y)).unwrap() - 1;
        GridBox([left, top, right, bottom].map(|edge| edge as f32 / PIXELS_PER_POINT))
    }

    /// The page that the footnote under `frame` points to.
    pub fn pointer_under(&self, GridBox([left, _, right, bottom]): &GridBox) -> u64 {
        let is_footnote = |word: &&Word| {
            let [x, y, ..] = word.edges;
            word.text == "page" && (*left..*right).contains(&x) && (y - bottom).abs() < 15.0
        };
        self.after(self.words.iter().find(is_footnote).unwrap()).unwrap().text.parse().unwrap()
    }

    /// Width and height, in points.
    pub fn size(&self) -> [f32; 2] {
        [self.width, self.greys.len() / self.width].map(|pixels| pixels as f32 / PIXELS_PER_POINT)
    }

    /// The text and the edges of each word.
    pub fn words(&self) -> impl Iterator<Item = (&str, [f32; 4])> {
        self.words.iter().map(|word| (word.text.as_str(), word.edges))
    }

    /// Whether nothing is printed within these edges.
    pub fn is_white(&self, edges: [f32; 4]) -> bool {
        let [left, top, right, bottom] = edges.map(|edge| (edge * PIXELS_PER_POINT) as usize);
        (top..bottom).all(|y| self.greys[y * self.width..][left..right].iter().all(|&it| it == 255))
    }

    /// Each word in `frame` with its cell's index, and whether it is in that cell's top left quarter.
    pub fn words_by_cell(&self, frame: &GridBox, size: usize) -> Vec<(usize, &str, bool)> {
        let GridBox([left, top, right, bottom]) = frame;
        let mut found = Vec::new();
        for (text, edges) in self.words() {
            let across = ((edges[0] + edges[2]) / 2.0 - left) / (right - left) * size as f32;
            let down = ((edges[1] + edges[3]) / 2.0 - top) / (bottom - top) * size as f32;
            if [across, down].iter().all(|at| (0.0..size as f32).contains(at)) {
                let is_in_corner = across.fract() < 0.4 && down.fract() < 0.4;
                found.push((down as usize * size + across as usize, text, is_in_corner));
            }
        }
        found.sort_unstable();
        found
    }

    /// The lowest word on the page.
    pub fn folio(&self) -> &str {
        &self
            .words
            .iter()
            .max_by(|one, other| one.edges[1].total_cmp(&other.edges[1]))
            .unwrap()
            .text
    }

    /// What each cell holds, in reading order, as a Kakuro's line form writes it: a digit,
    /// `DOWN\ACROSS`, `#` for a dark cell without sums, or `.`.
    pub fn cells(&self, frame: &GridBox, rows: usize, cols: usize) -> Vec<String> {
        let GridBox([left, top, right, bottom]) = frame;
        let (width, height) = ((right - left) / cols as f32, (bottom - top) / rows as f32);
        let cell = |index: usize| {
            let (x, y) =
                (left + (index % cols) as f32 * width, top + (index / cols) as f32 * height);
            let inside = self.words.iter().filter_map(|Word { text, edges }| {
                let across = ((edges[0] + edges[2]) / 2.0 - x) / width;
                let down = ((edges[1] + edges[3]) / 2.0 - y) / height;
                let is_inside = (0.0..1.0).contains(&across) && (0.0..1.0).contains(&down);
                is_inside.then_some((text.as_str(), down - across))
            });
            let inside: Vec<(&str, f32)> = inside.collect();
            let side = |sign: f32| {
                inside.iter().find(|word| word.1 * sign > 0.0).map_or("", |word| word.0)
            };
            let middle =
                [x + width / 2.0, y + height / 2.0].map(|at| (at * PIXELS_PER_POINT) as usize);
            match inside[..] {
                [] if self.greys[middle[1] * self.width + middle[0]] < 128 => "#".to_owned(),
                [] => ".".to_owned(),
                [(digit, off_diagonal)] if off_diagonal.abs() < 0.2 => digit.to_owned(),
                _ => format!("{}\\{}", side(1.0), side(-1.0)),
            }
        };
        (0..rows * cols).map(cell).collect()
    }

    /// The next word on the same line.
    fn after(&self, word: &Word) -> Option<&Word> {
        self.words.iter().find(|next| {
            (next.edges[1] - word.edges[1]).abs() < 0.5
                && (0.5..6.0).contains(&(next.edges[0] - word.edges[2]))
        })
    }
}
