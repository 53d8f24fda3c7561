//! Finding the `<game>` tags of an XML document without holding the document.

use super::Scan;
use super::queue::Queue;
use crate::Error;
use crate::format::batch::Piece;
use crate::format::text::{Place, quoted};
use crate::format::{decode, limits};

const ROOT: &[u8] = b"opensudoku";

/// Whether `text` starts a document. At the start of the input, any tag does.
pub(super) fn starts(text: &[u8], is_first: bool) -> bool {
    let Some(tag) = text.strip_prefix(b"<") else { return false };
    let name = name(tag);
    let is_ended = tag.len() > name.len();
    let is_element = is_first
        && !name.is_empty()
        && name.iter().all(u8::is_ascii_alphanumeric)
        && name != b"pre";
    tag.starts_with(b"?xml")
        || tag.starts_with(b"!DOCTYPE")
        || tag.starts_with(b"!--")
        || (is_ended && (name == ROOT || is_element))
}

fn name(tag: &[u8]) -> &[u8] {
    tag.split(|byte| !byte.is_ascii_graphic() || b"/>".contains(byte)).next().unwrap_or(tag)
}

#[derive(Default)]
pub(super) struct Scanner {
    /// The markup in hand, from its `<` on, and where it starts.
    tag: Option<(Vec<u8>, Place)>,
    /// The quote that opened the attribute's value in hand.
    quote: Option<u8>,
    depth: usize,
    bytes: usize,
    root: Option<(Vec<u8>, Place)>,
}

impl Scanner {
    pub(super) fn step(&mut self, byte: u8, place: Place, queue: &mut Queue) -> Scan {
        if self.depth == 0 && self.root.is_some() {
            return Scan::Left;
        }
        self.bytes += 1;
        if let Err(error) = self.take(byte, place, queue) {
            queue.fail(if error.location().is_some() { error } else { place.blame(error) });
        }
        Scan::Took
    }

    fn take(&mut self, byte: u8, place: Place, queue: &mut Queue) -> Result<(), Error> {
        if self.bytes > limits::XML_BYTES {
            return Err(limits::xml_too_long());
        }
        let Some((tag, _)) = &mut self.tag else {
            self.tag = (byte == b'<').then(|| (vec![byte], place));
            return Ok(());
        };
        let ending: &[u8] = match &tag[1..] {
            [b'!', b'-', b'-', ..] => b"-->",
            [b'!', b'[', ..] => b"]]>",
            _ => b">",
        };
        // No tag holds a `<`, so the one before it has lost its end.
        if byte == b'<' && ending == b">" {
            self.end_tag(queue)?;
            self.tag = Some((vec![byte], place));
            return Ok(());
        }
        tag.push(byte);
        if tag.len() > limits::RECORD_BYTES {
            return Err(limits::record_too_long());
        }
        if ending == b">"
            && matches!(byte, b'"' | b'\'')
            && self.quote.is_none_or(|quote| quote == byte)
        {
            self.quote = self.quote.xor(Some(byte));
        }
        if self.quote.is_none() && byte == b'>' && tag.ends_with(ending) {
            self.end_tag(queue)
        } else {
            Ok(())
        }
    }

    fn end_tag(&mut self, queue: &mut Queue) -> Result<(), Error> {
        self.quote = None;
        let Some((tag, start)) = self.tag.take() else { return Ok(()) };
        let is_opening = tag.ends_with(b">") && !tag.ends_with(b"/>");
        match name(&tag[1..]) {
            b"!ENTITY" => return Err(start.blame(limits::xml_entities())),
            [b'!' | b'?', ..] => return Ok(()),
            [] => self.depth = self.depth.saturating_sub(usize::from(tag.starts_with(b"</"))),
            name => {
                let (root, _) = self.root.get_or_insert_with(|| (name.to_vec(), start));
                if self.depth == limits::DEPTH {
                    return Err(start.blame(limits::too_deep("XML")));
                }
                self.depth += usize::from(is_opening);
                if name == b"game" && root == ROOT {
                    queue.push(Piece::Game(tag, start));
                }
            }
        }
        if self.depth == 0 { self.check_root() } else { Ok(()) }
    }

    /// A foreign document is refused only at its end, so that a broken limit is named first.
    fn check_root(&self) -> Result<(), Error> {
        let Some((root, start)) = self.root.as_ref().filter(|(root, _)| root != ROOT) else {
            return Ok(());
        };
        let found = quoted(&decode::to_text(root));
        Err(start
            .blame(Error::invalid(format!("the XML's root is {found}, expected \"opensudoku\""))))
    }

    pub(super) fn finish(&mut self, end: Place, queue: &mut Queue) {
        if self.depth > 0 || self.root.is_none() {
            let cut_short = Error::invalid("broken XML: the document is cut short");
            let last_line = (end.line - 1).max(1);
            queue.fault(self.check_root().err().unwrap_or(cut_short.at(last_line, None)));
        }
    }
}
