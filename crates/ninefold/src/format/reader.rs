//! The streaming reader: where input is waited for.

use std::io::{self, BufRead};

use super::cut::Cutter;
use super::record::Reading;
use super::{BadRecord, Batch, ReadOptions, Record};

/// The most input that is taken at a time, which keeps the working text in the cache.
const PORTION: usize = 64 << 10;
/// Files and busy pipes deliver whole pages. Any other amount was all that the source had.
const PAGE: usize = 4096;
/// How many records the iterator parses at a time.
const ITERATOR_BATCH: usize = 64;

/// Cuts a stream into records, in memory that does not grow with the stream.
///
/// A bad record costs no other. The reader ends early only after an I/O error, binary data or
/// a fault that concerns the whole input, each of which comes as a last [`BadRecord`].
///
/// ```
/// use ninefold::format::{ReadOptions, Reader};
///
/// let input = "My puzzles\n2x2:a1e2_3e3a\n.1.....23.....3\n";
/// let mut reader = Reader::new(input.as_bytes(), ReadOptions::default());
/// assert_eq!(reader.next().unwrap()?.position().puzzle().to_string(), ".1.....23.....3.");
/// assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "line 3: 15 cells, expected 16");
/// assert!(reader.next().is_none());
/// # Ok::<(), ninefold::Error>(())
/// ```
pub struct Reader<R> {
    input: R,
    supply: Supply,
    cutter: Cutter,
    /// What the iterator has parsed and not yet handed out.
    parsed: std::vec::IntoIter<Reading>,
}

/// What asking the input for more would do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Supply {
    /// It would answer from its buffer.
    Buffered,
    /// It would read, most likely without delay.
    Flowing,
    /// It would read, and perhaps wait for a person or a program.
    Paused,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`, which it does not touch until a record is asked for.
    pub fn new(input: R, options: ReadOptions) -> Self {
        let cutter = Cutter::new(options);
        Self { input, supply: Supply::Flowing, cutter, parsed: Vec::new().into_iter() }
    }

    /// Up to `most` records, from no more than the input's buffer, for any thread to parse. It
    /// waits for input only while it has none, and returns `None` at the end.
    #[doc(hidden)]
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        let most = most.max(1);
        if self.parsed.len() > 0 {
            return Some(self.cutter.batch_of(self.parsed.by_ref().take(most).collect()));
        }
        while self.cutter.cut(most) {
            if self.supply == Supply::Paused {
                self.cutter.pause();
            }
            if self.supply != Supply::Buffered && self.cutter.has_records() {
                break;
            }
            self.fill();
        }
        self.cutter.take(most)
    }

    fn fill(&mut self) {
        match self.input.fill_buf() {
            Ok([]) => self.cutter.end_input(),
            Ok(bytes) => {
                let taken = bytes.len().min(PORTION);
                self.supply = match bytes.len() {
                    length if length > taken => Supply::Buffered,
                    length if length.is_multiple_of(PAGE) => Supply::Flowing,
                    _ => Supply::Paused,
                };
                self.cutter.push(&bytes[..taken]);
                self.input.consume(taken);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => self.cutter.fail(error.into()),
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, BadRecord>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.parsed.len() == 0 {
            self.parsed = self.next_batch(ITERATOR_BATCH)?.parse().into_iter();
        }
        self.parsed.next()
    }
}
