//! The streaming reader.

use std::io::BufRead;

use super::container::{RawRecord, RecordSplitter, Splitter};
use super::record::RecordResult;
use super::text::decode::Decoded;
use super::{BadRecord, Batch, ReadOptions, Record};

/// How many records the iterator parses at a time.
const ITERATOR_BATCH: usize = 64;

/// Cuts a stream into records, in memory that does not grow with the stream.
///
/// A bad record costs no other. The reader ends early only after an I/O error, binary data or
/// a fault that concerns the whole input, each of which comes as a last [`BadRecord`].
///
/// The records depend on the bytes alone, however slowly those come. A line, a row of a table or
/// a JSON value is given as soon as it is whole, and a grid once what follows shows where it ends.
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
    splitter: RecordSplitter<Decoded<R>>,
    /// What the iterator has parsed and not yet handed out.
    parsed: std::vec::IntoIter<RecordResult>,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`, which it does not touch until a record is asked for.
    pub fn new(input: R, options: ReadOptions) -> Self {
        #[cfg(feature = "encodings")]
        let input = super::text::decode::decoded(input, options.encoding);
        Self { splitter: RecordSplitter::new(input, options), parsed: Vec::new().into_iter() }
    }

    /// Up to `most` records for any thread to parse, or `None` at the end. With a record in
    /// hand, it does not wait for further lines.
    #[doc(hidden)]
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        let (splitter, most): (&mut Splitter, _) = (&mut self.splitter, most.max(1));
        let parsed = self.parsed.by_ref().take(most);
        let mut raw_records: Vec<RawRecord> =
            parsed.map(|reading| RawRecord::Read(reading.into())).collect();
        let mut room = if raw_records.is_empty() { most } else { 0 };
        while room > 0
            && (raw_records.is_empty() || splitter.has_more())
            && let Some(raw) = splitter.next(room)
        {
            room -= raw.records();
            raw_records.push(raw);
        }
        (!raw_records.is_empty()).then(|| Batch { raw_records, options: splitter.options.clone() })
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
