//! The objects of the PDF file: pages, links, fonts and the catalogue.

use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{ActionType, AnnotationType, CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};

use super::{
    Options, Paper,
    canvas::Canvas,
    content::{self, font_name},
    font::Weight,
};

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const GLYPH_ORDER: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
const CREATOR: &str = "Quadrille";
/// How many puzzles a page has. The picture reader passes over a page with none, such as one of solutions.
const PUZZLES_KEY: Name = Name(b"QuadrillePuzzles");

/// The file, with pages of this size. `bleed` is how much of each side is cut off after printing.
pub(super) fn write(pages: &[Canvas], sheet: Paper, bleed: f32, options: &Options) -> Vec<u8> {
    let mut next_id = PAGE_TREE.next();
    let fonts = Weight::BOTH.map(|_| next_id.bump());
    let mut document = Document { pdf: Pdf::new(), next_id, fonts, pages: Vec::new() };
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

struct Document {
    pdf: Pdf,
    next_id: Ref,
    fonts: [Ref; 2],
    pages: Vec<Ref>,
}

impl Document {
    fn add_page(&mut self, canvas: &Canvas, sheet: Paper, bleed: f32, options: &Options) {
        let (operations, mut links) = content::of(canvas, sheet.height, options);
        // Presses refuse a file with annotations.
        links.retain(|_| !options.is_for_press());
        let contents = self.add_stream(operations.as_bytes(), None);
        let links: Vec<Ref> = links.into_iter().map(|(area, link)| self.add_link(area, link)).collect();
        let inset = |by: f32| Rect::new(by, by, sheet.width - by, sheet.height - by);
        let id = self.next_id.bump();
        let mut page = self.pdf.page(id);
        page.parent(PAGE_TREE).media_box(inset(0.0)).bleed_box(inset(0.0)).trim_box(inset(bleed)).contents(contents);
        page.pair(PUZZLES_KEY, canvas.puzzles.len() as i32);
        page.resources().fonts().pairs(Weight::BOTH.map(font_name).into_iter().zip(self.fonts));
        if !links.is_empty() {
            page.annotations(links);
        }
        self.pages.push(id);
    }

    fn finish(mut self, options: &Options) -> Vec<u8> {
        for weight in Weight::BOTH {
            self.add_font(weight);
        }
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
        self.pdf.finish()
    }

    /// A font file also states its length before compression, under `length_key`.
    fn add_stream(&mut self, bytes: &[u8], length_key: Option<Name>) -> Ref {
        let (id, packed) = (self.next_id.bump(), miniz_oxide::deflate::compress_to_vec_zlib(bytes, 2));
        self.pdf.stream(id, &packed).filter(Filter::FlateDecode).pairs(length_key.map(|key| (key, bytes.len() as i32)));
        id
    }

    fn add_link(&mut self, area: Rect, link: &str) -> Ref {
        let id = self.next_id.bump();
        let mut annotation = self.pdf.annotation(id);
        annotation.subtype(AnnotationType::Link).rect(area).border(0.0, 0.0, 0.0, None);
        annotation.action().action_type(ActionType::Uri).uri(Str(link.as_bytes()));
        id
    }

    fn add_font(&mut self, weight: Weight) {
        let (face, name) = (weight.face(), Name(weight.name().as_bytes()));
        let file = self.add_stream(weight.file(), Some(Name(b"Length1")));
        let to_unicode = self.add_stream(&character_map(weight), None);
        let (glyphs, descriptor) = (self.next_id.bump(), self.next_id.bump());
        self.pdf
            .type0_font(self.fonts[weight as usize])
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);
        self.pdf
            .cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(GLYPH_ORDER)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, (0..face.number_of_glyphs()).map(|glyph| (weight.advance(glyph) * 1000.0).round()));
        let per_mille = |units: i16| (f32::from(units) * 1000.0 / f32::from(face.units_per_em())).round();
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        self.pdf
            .font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(per_mille(x_min), per_mille(y_min), per_mille(x_max), per_mille(y_max)))
            .italic_angle(0.0)
            .ascent(per_mille(face.ascender()))
            .descent(per_mille(face.descender()))
            .cap_height(per_mille(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(f32::from(face.weight().to_number()) / 5.0)
            .font_file2(file);
    }
}

/// What lets a reader copy and search the text. A glyph that serves several characters stands for the first.
fn character_map(weight: Weight) -> Vec<u8> {
    let mut characters = vec![None; weight.face().number_of_glyphs().into()];
    if let Some(table) = weight.face().tables().cmap.and_then(|cmap| cmap.subtables.get(0)) {
        table.codepoints(|code| {
            if let Some(glyph) = table.glyph_index(code) {
                characters[usize::from(glyph.0)].get_or_insert(code);
            }
        });
    }
    let mut map = UnicodeCmap::<u16>::new(Name(b"Custom"), GLYPH_ORDER);
    for (glyph, code) in (0..).zip(characters) {
        if let Some(character) = code.and_then(char::from_u32) {
            map.pair(glyph, character);
        }
    }
    map.finish().into_vec()
}
