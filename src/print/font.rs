//! The embedded fonts and the author's own, and text as their glyphs.

use std::{fmt, ptr, sync::LazyLock};

use ttf_parser::{Face, GlyphId, name_id};

use super::press::SMALLEST_TYPE;

/// A TrueType or OpenType font; of a collection, the first.
pub(crate) struct Font {
    pub(super) file: &'static [u8],
    pub(super) face: Face<'static>,
}

/// Regular and bold. A character is set in the first family that has it.
const EMBEDDED: [[&[u8]; 2]; 2] = [
    [include_bytes!("../../fonts/Inter-Regular.ttf"), include_bytes!("../../fonts/Inter-SemiBold.ttf")],
    [include_bytes!("../../fonts/Japanese-Regular.otf"), include_bytes!("../../fonts/Japanese-Bold.otf")],
];

fn embedded(character: char, is_bold: bool) -> Option<&'static Font> {
    static FAMILIES: LazyLock<[[Font; 2]; EMBEDDED.len()]> = LazyLock::new(|| {
        let parsed = |file| Font { file, face: Face::parse(file, 0).expect("the embedded fonts are well formed") };
        EMBEDDED.map(|family| family.map(parsed))
    });
    FAMILIES.iter().map(|family| &family[usize::from(is_bold)]).find(|font| font.has(character))
}

impl Font {
    pub(super) fn name(&self) -> String {
        let names = self.face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        names.filter_map(|name| name.to_string()).next().unwrap_or_else(|| "Unnamed".to_owned())
    }

    fn has(&self, character: char) -> bool {
        self.face.glyph_index(character).is_some()
    }

    pub(super) fn ems(&self, units: i32) -> f32 {
        units as f32 / f32::from(self.face.units_per_em())
    }

    /// In ems.
    pub(super) fn advance(&self, glyph: u16) -> f32 {
        self.ems(self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0).into())
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// The author's own fonts. They set the title, and whatever else Inter lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Fonts(pub &'static [Font]);

impl Fonts {
    pub(super) fn at(self, weight: Weight, size: f32) -> Type {
        Type { fonts: self, weight, posture: Posture::Upright, size, grey: 0 }
    }

    /// The text in characters that can be set, or else the first that cannot.
    pub(super) fn printable(self, text: &str) -> Result<String, char> {
        let printed = |character: char| match character {
            '\u{a0}' | '\u{202f}' => Some(Ok('\u{a0}')),
            _ if character.is_whitespace() => Some(Ok(' ')),
            _ if !character.is_control() && self.0.iter().any(|font| font.has(character)) => Some(Ok(character)),
            // Soft hyphens, marks of direction and joining, and the selector that follows the heart of a phone's keyboard.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
            '⭐' | '🌟' => Some(Ok('★')),
            '✅' | '✔' => Some(Ok('✓')),
            '💓' | '💕'..='💜' | '🖤' | '🧡' | '🤍' | '🤎' | '🩵'..='🩷' => Some(Ok('❤')),
            _ => Some(embedded(character, false).map(|_| character).ok_or(character)),
        };
        text.chars().filter_map(printed).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
    /// The author's own font if there is one, or else bold.
    Title,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Posture {
    Upright,
    /// The upright letters, slanted as Inter's own italic is.
    Italic,
    /// Running down the page, for a spine.
    Turned,
}

/// Its measures are in ems, and y runs upwards.
pub(super) struct Glyph<'a> {
    pub font: &'static Font,
    pub id: u16,
    pub advance: f32,
    pub offset: (f32, f32),
    /// What it stands for, so that a reader can copy and search the text.
    pub text: &'a str,
}

/// How a piece of text is set. Sizes are in points, and grey runs from 0 for black to 255.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Type {
    pub fonts: Fonts,
    pub weight: Weight,
    pub posture: Posture,
    pub size: f32,
    pub grey: u8,
}

impl Type {
    /// For the text of a drawing, in its units.
    pub fn of_mark(size: i32, bold: bool) -> Self {
        /// Inter's digits are a little larger than a drawing allows for.
        const SCALE: f32 = 0.95;
        Fonts::default().at(if bold { Weight::Bold } else { Weight::Regular }, (size as f32 * SCALE).round())
    }

    fn font_for(self, character: char) -> &'static Font {
        let own = self.fonts.0.iter().find(|font| font.has(character));
        let ours = |character| embedded(character, self.weight != Weight::Regular);
        // Our Japanese has few kanji, and would not match those of the author's font.
        let prefers_own = |_: &&Font| self.weight == Weight::Title || ours(character) != ours(' ');
        let font = own.filter(prefers_own).or(ours(character));
        debug_assert!(font.is_some(), "no font has {character:?}");
        font.or_else(|| ours(' ')).expect("every font has a space")
    }

    /// From left to right.
    pub fn glyphs(self, text: &str) -> Vec<Glyph<'_>> {
        #[cfg(feature = "cli")]
        if !self.fonts.0.is_empty() && text.chars().any(|character| self.fonts.0.contains(self.font_for(character))) {
            return super::scripts::shaped(text, |character| self.font_for(character));
        }
        let glyph = |(at, character): (usize, char)| {
            let font = self.font_for(character);
            let id = font.face.glyph_index(character).unwrap_or_default().0;
            Glyph { font, id, advance: font.advance(id), offset: (0.0, 0.0), text: &text[at..][..character.len_utf8()] }
        };
        text.char_indices().map(glyph).collect()
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).iter().map(|glyph| glyph.advance).sum::<f32>() * self.size
    }

    /// Smaller if the text would not fit, but by no more than half, and never too small to print.
    pub fn shrunk_to(self, text: &str, room: f32) -> Self {
        let share = (room / self.width(text) - 0.001).clamp(0.5, 1.0);
        Self { size: (self.size * share).max(SMALLEST_TYPE), ..self }
    }

    /// The text, or as much of it as fits before an ellipsis.
    pub fn shorten(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let ends: Vec<usize> = text.char_indices().skip(1).map(|(end, _)| end).collect();
        let fitting = ends.partition_point(|&end| self.width(&cut(end)) <= room);
        ends[..fitting].last().map_or_else(String::new, |&end| cut(end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn both_weights_have_every_character_of_our_wording() {
        for language in Language::ALL {
            for file in ["print", "common", "steps"] {
                let path = format!("{}/locales/{}/{file}.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
                let source = std::fs::read_to_string(&path).unwrap();
                // As in `fonts/cut.py`, which leaves out the kanji of errors.
                let in_books = source.split("## Not in books").next().unwrap();
                let wording = Fonts::default().printable(in_books).expect(&path);
                assert!(wording.chars().all(|character| embedded(character, true).is_some()), "{path}");
            }
        }
    }

    #[test]
    fn a_title_in_kana_needs_no_font_of_the_authors() {
        assert!(Fonts::default().printable("「ぱずる」・ヴァケーション！").is_ok());
    }

    #[test]
    fn a_phones_hearts_and_stars_are_printed_in_black() {
        assert_eq!(Fonts::default().printable("For Anna ❤\u{fe0f}💙⭐").as_deref(), Ok("For Anna ❤❤★"));
        assert_eq!(Fonts::default().printable("Anna 🎂"), Err('🎂'));
    }

    #[test]
    fn text_is_shrunk_or_cut_to_its_room() {
        let style = Fonts::default().at(Weight::Regular, 10.0);
        let room = style.width("šum šum") + 0.1;
        assert_eq!(["šum šum", "šum šum šum"].map(|text| style.shorten(text, room)), ["šum šum", "šum šu…"]);
        assert_eq!(style.shorten("šum", 1.0), "");
        assert_eq!(style.shrunk_to("šum", 1.0).size, SMALLEST_TYPE);
    }
}
