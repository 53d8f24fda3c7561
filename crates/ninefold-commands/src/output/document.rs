//! Joining the jobs' chunks, in order, into one output.

use std::collections::HashSet;

use super::{Chunk, Schema, Sink};
use crate::{Exit, Failure};

/// Joins chunks between a header and a footer.
pub(crate) struct DocumentWriter<'a> {
    schema: &'a Schema,
    sink: &'a mut dyn Sink,
    has_begun: bool,
    warned: HashSet<String>,
    records: u64,
    unreadable: u64,
    exit: Exit,
}

impl<'a> DocumentWriter<'a> {
    pub(crate) fn new(schema: &'a Schema, sink: &'a mut dyn Sink) -> Self {
        let warned = HashSet::new();
        Self { schema, sink, has_begun: false, warned, records: 0, unreadable: 0, exit: Exit::Done }
    }

    /// Writes a document of one chunk.
    pub(crate) fn whole(
        schema: &Schema,
        sink: &mut dyn Sink,
        chunk: Chunk,
    ) -> Result<Exit, Failure> {
        let mut document = DocumentWriter::new(schema, sink);
        document.append(chunk)?;
        document.close()
    }

    pub(crate) fn append(&mut self, chunk: Chunk) -> Result<(), Failure> {
        let mut bytes = chunk.bytes.as_slice();
        if !bytes.is_empty() {
            if !self.has_begun {
                self.begin()?;
                bytes = &bytes[self.schema.separator.len()..];
            }
            self.sink.write(bytes)?;
        }
        for note in &chunk.notes {
            self.sink.note(note);
        }
        for warning in chunk.warnings {
            // Input with ever new field names must not grow this set without end.
            if self.warned.len() < 100 && self.warned.insert(warning.clone()) {
                self.sink.note(&warning);
            }
        }
        self.sink.advance(chunk.records);
        self.records += chunk.records;
        self.unreadable += chunk.unreadable;
        self.exit = self.exit.max(chunk.exit);
        Ok(())
    }

    /// How many records it holds.
    pub(crate) fn records(&self) -> u64 {
        self.records
    }

    /// Ends the document. A run that failed before its first record writes nothing at all.
    pub(crate) fn close(mut self) -> Result<Exit, Failure> {
        if !self.has_begun && self.exit == Exit::Done {
            self.begin()?;
        }
        if self.has_begun {
            self.sink.write(self.schema.footer().as_bytes())?;
        }
        if self.records > 0 && self.unreadable == self.records {
            self.sink.all_unreadable();
        }
        let format = self.schema.format;
        if self.records > 1 && format.holds_one_puzzle() {
            self.sink.note(&format!(
                "other programs read only one puzzle from a file in the format {format}, and this \
                 output has {}",
                self.records
            ));
        }
        Ok(self.exit)
    }

    fn begin(&mut self) -> Result<(), Failure> {
        self.has_begun = true;
        Ok(self.sink.write(&self.schema.header())?)
    }
}
