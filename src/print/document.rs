//! The objects of the PDF file: pages, links, fonts and the catalogue.

use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str, Stream, TextStr,
    types::{ActionType, AnnotationType},
    writers::Resources,
};

use super::{Options, Paper, canvas::Canvas, content, subsets::Subset};
use crate::basics::Error;

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
/// Of every page.
const RESOURCES: Ref = Ref::new(3);
const CREATOR: &str = "Quadrille";
/// How many puzzles a page has. The picture reader passes over a page with none, such as one of solutions.
const PUZZLES_KEY: Name = Name(b"QuadrillePuzzles");

/// The file, with pages of this size. `bleed` is how much of each side is cut off after printing.
pub(super) fn write(pages: &[Canvas], sheet: Paper, bleed: f32, options: &Options) -> Result<Vec<u8>, Error> {
    let mut document = Document { pdf: Pdf::new(), next_id: RESOURCES.next(), subsets: Vec::new(), pages: Vec::new() };
    for canvas in pages {
        document.add_page(canvas, sheet, bleed, options);
    }
    document.finish(options)
}

/// Whether these bytes are a PDF as we wrote it. Another program names itself, or appends its changes.
#[cfg(feature = "cli")]
pub(crate) fn is_our_pdf(file: &[u8]) -> bool {
    let count = |text: &str| file.windows(text.len()).filter(|window| *window == text.as_bytes()).count();
    file.starts_with(b"%PDF-") && [&format!("/Creator ({CREATOR})"), "%%EOF", "/Producer"].map(count) == [1, 1, 0]
}

pub(super) struct Document {
    pub pdf: Pdf,
    pub next_id: Ref,
    subsets: Vec<Subset>,
    pages: Vec<Ref>,
}

impl Document {
    fn add_page(&mut self, canvas: &Canvas, sheet: Paper, bleed: f32, options: &Options) {
        let (operations, mut links) = content::of(canvas, sheet.height, options, &mut self.subsets);
        // Presses refuse a file with annotations.
        links.retain(|_| !options.is_for_press());
        let contents = self.add_stream(operations.as_bytes(), |_| {});
        let links: Vec<Ref> = links.into_iter().map(|(area, link)| self.add_link(area, link)).collect();
        let inset = |by: f32| Rect::new(by, by, sheet.width - by, sheet.height - by);
        let id = self.next_id.bump();
        let mut page = self.pdf.page(id);
        page.parent(PAGE_TREE).media_box(inset(0.0)).bleed_box(inset(0.0)).trim_box(inset(bleed)).contents(contents);
        page.pair(PUZZLES_KEY, canvas.puzzles.len() as i32);
        page.pair(Name(b"Resources"), RESOURCES);
        if !links.is_empty() {
            page.annotations(links);
        }
        self.pages.push(id);
    }

    fn finish(mut self, options: &Options) -> Result<Vec<u8>, Error> {
        let subsets = std::mem::take(&mut self.subsets);
        let written = |subset: Subset| Ok((subset.key.clone(), subset.write(&mut self)?));
        let fonts: Vec<_> = subsets.into_iter().map(written).collect::<Result<_, Error>>()?;
        let fonts = fonts.iter().map(|(key, font)| (Name(key.as_bytes()), *font));
        self.pdf.indirect(RESOURCES).start::<Resources>().fonts().pairs(fonts);
        self.pdf.catalog(CATALOGUE).pages(PAGE_TREE).lang(TextStr(options.language.code()));
        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        let mut info = self.pdf.document_info(self.next_id);
        info.creator(TextStr(CREATOR));
        if let Some(title) = &options.title {
            info.title(TextStr(title));
        }
        if let Some(author) = &options.author {
            info.author(TextStr(author));
        }
        info.finish();
        Ok(self.pdf.finish())
    }

    /// `describe` adds to its dictionary.
    pub fn add_stream(&mut self, bytes: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let (id, packed) = (self.next_id.bump(), miniz_oxide::deflate::compress_to_vec_zlib(bytes, 2));
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }

    fn add_link(&mut self, area: Rect, link: &str) -> Ref {
        let id = self.next_id.bump();
        let mut annotation = self.pdf.annotation(id);
        annotation.subtype(AnnotationType::Link).rect(area).border(0.0, 0.0, 0.0, None);
        annotation.action().action_type(ActionType::Uri).uri(Str(link.as_bytes()));
        id
    }
}
