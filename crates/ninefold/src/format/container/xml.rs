//! Finding the `<game>` tags of an XML document without holding the document.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::{OpenContainer, RawRecord, Splitter};
use crate::Error;
use crate::format::catalogue::Container;
use crate::format::codec::opensudoku::{self, ROOT};
use crate::format::limits;
use crate::format::text::{self, Lookahead, decode, unexpected};

#[derive(Default)]
pub struct XmlState {
    depth: usize,
    bytes: usize,
    root: Option<String>,
}

impl Splitter<'_> {
    /// Whether a document starts on this line. Before the first record, any tag starts one.
    pub(super) fn start_xml(&mut self) -> bool {
        let Some((start, b'<')) = self.text.first_after(0, b" \t") else { return false };
        let is_tag = self.text.ahead(start + 1).first().is_some_and(u8::is_ascii_alphabetic);
        let mut has = |name: &&str| self.text.has(start + 1, name);
        let is_first_tag = is_tag && !self.state.has_records && !has(&"pre>");
        let is_xml = is_first_tag || ["?xml", "!DOCTYPE", "!--", ROOT].iter().any(has);
        if is_xml && self.options.allows(Container::Xml) {
            self.state.open = OpenContainer::Xml(XmlState::default());
        }
        matches!(self.state.open, OpenContainer::Xml(_))
    }

    /// Takes the next tag, or the text before it.
    pub(super) fn take_xml(&mut self, mut document: XmlState) -> Result<(), Error> {
        let ahead = self.text.ahead(0);
        let length = match memchr::memchr(b'<', ahead).unwrap_or(ahead.len()) {
            0 if ahead.is_empty() => return Err(Error::invalid("broken XML: it is cut short")),
            0 => self.read_markup(&mut document)?,
            length => length,
        };
        self.text.take(length.min(limits::XML_BYTES - document.bytes));
        document.bytes += length;
        match document.root.as_deref().filter(|_| document.depth == 0) {
            _ if document.bytes > limits::XML_BYTES => return Err(limits::xml_too_long()),
            None => self.state.open = OpenContainer::Xml(document),
            Some(ROOT) => {}
            // A foreign document is refused only at its end, so that a broken limit is named first.
            Some(other) => return Err(unexpected(other, "the XML root \"opensudoku\"")),
        }
        Ok(())
    }

    /// Reads the tag or comment ahead, and returns its length.
    fn read_markup(&mut self, document: &mut XmlState) -> Result<usize, Error> {
        // The first pass finds the end, also in bytes that are no UTF-8.
        let mut bytes = Reader::from_reader(Lookahead { text: &mut self.text, offset: 0 });
        drop(bytes.read_event_into(&mut Vec::new()));
        let length = bytes.into_inner().offset;
        let markup =
            text::normalised(&decode::to_text(&self.text.buffered()[..length])).into_owned();
        let mut reader = Reader::from_str(&markup);
        reader.config_mut().allow_unmatched_ends = true;
        match reader.read_event() {
            _ if length > limits::RECORD_BYTES => return Err(limits::record_too_long()),
            Ok(Event::DocType(_)) if markup.contains("<!ENTITY") => {
                return Err(limits::xml_entities());
            }
            Ok(Event::Start(_)) if document.depth == limits::DEPTH => {
                return Err(limits::too_deep());
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) if !tag.contains('<') => {
                document.depth += usize::from(!markup.ends_with("/>"));
                let root = document.root.get_or_insert_with(|| tag.name().0.to_owned());
                if root == ROOT && tag.name().0 == "game" {
                    self.add(RawRecord::of(self.text.place.line, opensudoku::read(&tag)));
                }
            }
            Ok(Event::End(_)) => document.depth = document.depth.saturating_sub(1),
            Ok(Event::Start(_) | Event::Empty(_)) | Err(_) => {
                return Err(Error::invalid("broken XML: a tag or a quote is never closed"));
            }
            Ok(_) => {}
        }
        Ok(length)
    }
}
