//! A document as PDF: vector paths and real text. It has no date or random id, so its bytes are
//! reproducible.

mod content;
mod fonts;
mod pictures;

use pdf_writer::types::{PageMode, ProcSet};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::drawing::{Colour, Element, Path, Point};
use crate::text::Shaper;
use crate::{Document, Error};
use fonts::FontSubsets;

/// The file so far, and the next free object number.
struct File {
    pdf: Pdf,
    next: Ref,
}

impl File {
    fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds a compressed stream, to whose dictionary `describe` may add.
    fn stream(&mut self, bytes: &[u8], describe: impl FnOnce(&mut pdf_writer::Stream<'_>)) -> Ref {
        // Higher levels take several times as long and save a few percent.
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 4);
        let id = self.reserve();
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }
}

pub(crate) fn write(document: &Document) -> Result<Vec<u8>, Error> {
    let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
    let [catalog, tree, resources, info] = [(); 4].map(|()| file.reserve());
    let mut shaper = Shaper::new(&document.fonts)?;
    let mut subsets = FontSubsets::default();

    let (mut pages, mut images) = (Vec::new(), Vec::new());
    for page in &document.pages {
        let mut drawing = page.draw();
        if let Some(ground) =
            page.tone.background.colour().filter(|&ground| ground != Colour::WHITE)
        {
            let whole = Path::default().rectangle(Point::default(), drawing.size).clone();
            drawing.elements.insert(0, Element::Fill(whole, ground));
        }
        let mut operators = content::write(&drawing, &mut shaper, &mut subsets)?;
        for placed in &page.pictures {
            let name = format!("P{}", images.len());
            operators.extend(pictures::show(placed, &name, drawing.size.y));
            images.push((name, pictures::embed(&mut file, placed)));
        }
        let contents = file.stream(&operators, |_| {});
        let (id, trim) = (file.reserve(), Rect::new(0.0, 0.0, drawing.size.x, drawing.size.y));
        let mut page = file.pdf.page(id);
        page.parent(tree).media_box(trim).trim_box(trim).contents(contents);
        page.pair(Name(b"Resources"), resources);
        pages.push(id);
    }
    file.pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);

    let fonts = subsets.embed(&mut file, &shaper)?;
    let mut shared = file.pdf.indirect(resources).start::<pdf_writer::writers::Resources<'_>>();
    shared.proc_sets([ProcSet::Pdf, ProcSet::Text]).fonts().pairs(fonts);
    if !images.is_empty() {
        shared.x_objects().pairs(images.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    }
    shared.finish();

    let outline = write_outline(&mut file, &document.bookmarks, &pages);
    let mut root = file.pdf.catalog(catalog);
    root.pages(tree);
    if let Some(outline) = outline {
        root.outlines(outline).page_mode(PageMode::UseOutlines);
    }
    root.finish();
    write_info(&mut file, info, document);
    Ok(file.pdf.finish())
}

fn write_info(file: &mut File, id: Ref, document: &Document) {
    let mut info = file.pdf.document_info(id);
    info.producer(TextStr("ninefold"));
    if let Some(title) = &document.title {
        info.title(TextStr(title));
    }
    if let Some(author) = &document.author {
        info.author(TextStr(author));
    }
}

fn write_outline(file: &mut File, bookmarks: &[(String, usize)], pages: &[Ref]) -> Option<Ref> {
    let items: Vec<Ref> = bookmarks.iter().map(|_| file.reserve()).collect();
    let (&first, &last) = items.first().zip(items.last())?;
    let root = file.reserve();
    file.pdf.outline(root).first(first).last(last).count(items.len() as i32);
    for (index, (heading, page)) in bookmarks.iter().enumerate() {
        let mut item = file.pdf.outline_item(items[index]);
        item.title(TextStr(heading)).parent(root);
        if let Some(before) = index.checked_sub(1) {
            item.prev(items[before]);
        }
        if let Some(&after) = items.get(index + 1) {
            item.next(after);
        }
        item.dest().page(pages[page - 1]).fit();
    }
    Some(root)
}
