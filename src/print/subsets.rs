//! The fonts of a PDF file, each cut down to the glyphs that its pages show.

use std::hash::{DefaultHasher, Hasher};

use pdf_writer::{
    Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;

use super::{
    document::Document,
    font::{Font, Glyph},
};
use crate::basics::{Error, message};

const GLYPH_ORDER: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Subset {
    font: &'static Font,
    /// How the pages name it.
    pub key: String,
    glyphs: GlyphRemapper,
    texts: UnicodeCmap,
}

impl Subset {
    /// The font's subset among these, which is added if it is new.
    pub fn among<'a>(subsets: &'a mut Vec<Self>, font: &'static Font) -> &'a mut Self {
        let index = subsets.iter().position(|subset| subset.font == font).unwrap_or(subsets.len());
        if index == subsets.len() {
            let texts = UnicodeCmap::new(Name(b"Custom"), GLYPH_ORDER);
            subsets.push(Self { font, key: format!("F{index}"), glyphs: GlyphRemapper::new(), texts });
        }
        &mut subsets[index]
    }

    /// What a page writes to show the glyph.
    pub fn code(&mut self, glyph: &Glyph) -> [u8; 2] {
        let code = self.glyphs.get(glyph.id).unwrap_or_else(|| {
            let code = self.glyphs.remap(glyph.id);
            // Both spaces have one glyph.
            self.texts.pair_with_multiple(code, glyph.text.replace('\u{a0}', " ").chars());
            code
        });
        code.to_be_bytes()
    }

    pub fn write(self, document: &mut Document) -> Result<Ref, Error> {
        let Self { font: font @ Font { face, .. }, glyphs, texts, .. } = self;
        let damaged = |_| message!("print-in-file", name = font.name(), cause = message!("print-font-unreadable"));
        let cut = subsetter::subset(font.file, 0, &glyphs).map_err(damaged)?;
        let (name, is_truetype) = (format!("{}+{}", tag(&cut), font.name()), face.tables().glyf.is_some());
        let name = Name(name.as_bytes());
        let file = document.add_stream(&cut, |stream| {
            if is_truetype {
                stream.pair(Name(b"Length1"), cut.len() as i32);
            } else {
                stream.pair(Name(b"Subtype"), Name(b"OpenType"));
            }
        });
        let to_unicode = document.add_stream(&texts.finish(), |_| {});
        let [id, descendant, descriptor] = [(); 3].map(|()| document.next_id.bump());
        let pdf = &mut document.pdf;
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        pdf.cid_font(descendant)
            .subtype(if is_truetype { CidFontType::Type2 } else { CidFontType::Type0 })
            .base_font(name)
            .system_info(GLYPH_ORDER)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, glyphs.remapped_gids().map(|glyph| (font.advance(glyph) * 1000.0).round()));
        let per_mille = |units: i16| (font.ems(units.into()) * 1000.0).round();
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(per_mille(x_min), per_mille(y_min), per_mille(x_max), per_mille(y_max)))
            .italic_angle(face.italic_angle())
            .ascent(per_mille(face.ascender()))
            .descent(per_mille(face.descender()))
            .cap_height(per_mille(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(f32::from(face.weight().to_number()) / 5.0)
            .pair(Name(if is_truetype { b"FontFile2" } else { b"FontFile3" }), file);
        Ok(id)
    }
}

/// The six capitals that tell this subset from others of its font, should two files be merged.
fn tag(cut: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(cut);
    hasher.finish().to_le_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}
