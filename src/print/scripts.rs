//! Text in the author's own fonts, whose letters may join, change places or run from right to left.

use rustybuzz::{BufferClusterLevel, Direction, UnicodeBuffer};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, Permissions};
use unicode_bidi::ParagraphBidiInfo;

use super::font::{Font, Glyph};
use crate::basics::{Error, message};

impl Font {
    /// Refuses a font that cannot or may not be put into a PDF.
    pub(crate) fn new(file: &'static [u8]) -> Result<Self, Error> {
        let face = Face::parse(file, 0).ok().filter(|_| subsetter::subset(file, 0, &GlyphRemapper::new()).is_ok());
        match face.ok_or_else(|| message!("print-font-unreadable"))? {
            face if face.permissions() == Some(Permissions::Restricted) => Err(message!("print-font-licence").into()),
            face => Ok(Self { file, face }),
        }
    }
}

/// The glyphs of one line, from left to right.
pub(super) fn shaped(text: &str, font_for: impl Fn(char) -> &'static Font) -> Vec<Glyph<'_>> {
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let mut glyphs = Vec::new();
    for run in runs {
        let (is_backwards, first, mut rest) = (levels[run.start].is_rtl(), glyphs.len(), &text[run]);
        while let Some(font) = rest.chars().next().map(&font_for) {
            let (part, after) = rest.split_at(rest.find(|it| font_for(it) != font).unwrap_or(rest.len()));
            let place = if is_backwards { first } else { glyphs.len() };
            glyphs.splice(place..place, shaped_in(font, part, is_backwards));
            rest = after;
        }
    }
    glyphs
}

fn shaped_in<'a>(font: &'static Font, text: &'a str, is_backwards: bool) -> Vec<Glyph<'a>> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.set_cluster_level(BufferClusterLevel::Characters);
    let shaped = rustybuzz::shape(&rustybuzz::Face::from_face(font.face.clone()), &[], buffer);
    let starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    let glyph = |((info, place), &start): ((&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition), &usize)| Glyph {
        font,
        id: info.glyph_id as u16,
        advance: font.ems(place.x_advance),
        offset: (font.ems(place.x_offset), font.ems(place.y_offset)),
        text: &text[start..starts.iter().copied().filter(|&next| next > start).min().unwrap_or(text.len())],
    };
    shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(&starts).map(glyph).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::{
        flow::Flow,
        font::{Fonts, Type, Weight},
        tests::texts,
    };

    fn title(file: &'static [u8]) -> Type {
        Fonts(vec![Font::new(file).unwrap()].leak()).at(Weight::Title, 10.0)
    }

    #[test]
    fn arabic_joins_and_runs_from_the_right_around_its_numbers() {
        let style = title(include_bytes!("../../fonts/samples/arabic.ttf"));
        assert_eq!(String::from_iter(style.glyphs("لغز 12 سهل").iter().map(|glyph| glyph.text)), "لهس 12 زغل");
        let lam = |text| style.glyphs(text).iter().find(|glyph| glyph.text == "ل").unwrap().id;
        assert!(lam("ل") != lam("لغز") && lam("لغز") != lam("سهل"));
    }

    #[test]
    fn japanese_breaks_between_letters_but_not_before_a_stop() {
        let style = title(include_bytes!("../../fonts/samples/japanese.otf"));
        assert_eq!(texts(&Flow::new(30.5).paragraph("毎日の。パズル", style).take()), ["毎日", "の。パ", "ズル"]);
    }
}
