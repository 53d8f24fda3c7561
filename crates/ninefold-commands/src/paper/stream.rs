//! A sink as a writer, for files that are too large to hold in memory.

use std::io::{self, BufWriter, Write};

use crate::{Context, Failure, Sink};

/// Has `write` fill `sink`, until it ends or the user asks to stop.
pub(super) fn write_to<Fault: Into<Failure>>(
    sink: &mut dyn Sink,
    context: &Context,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Fault>,
) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(64 << 10, SinkWriter { sink, context });
    let written = write(&mut out).map_err(Into::into).and_then(|()| Ok(out.flush()?));
    // An interruption surfaces as a write error, but must keep its own exit status.
    context.check_stop().and(written)
}

struct SinkWriter<'a> {
    sink: &'a mut dyn Sink,
    context: &'a Context,
}

impl Write for SinkWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.context.check_stop().map_err(io::Error::other)?;
        self.sink.write(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
