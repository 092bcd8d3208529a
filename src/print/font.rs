//! The two weights of the embedded font.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use super::press::SMALLEST_TYPE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

static FILES: [&[u8]; 2] =
    [include_bytes!("../../fonts/Inter-Regular.ttf"), include_bytes!("../../fonts/Inter-SemiBold.ttf")];

static FACES: LazyLock<[Face; 2]> =
    LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("the embedded fonts are well formed")));

/// The text in characters that both weights have, or else the first that they lack.
pub(super) fn printable(text: &str) -> Result<String, char> {
    // Soft hyphens, marks of direction and joining, and the selector that follows the heart of a phone's keyboard.
    let is_invisible =
        |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    let printed = |character: char| match character {
        '\u{a0}' | '\u{202f}' => Ok('\u{a0}'),
        '⭐' | '🌟' => Ok('★'),
        '✅' | '✔' => Ok('✓'),
        '💓'..='💜' | '🖤' | '🧡' | '🤍' | '🤎' | '🩵'..='🩷' if character != '💔' => Ok('❤'),
        _ if character.is_whitespace() => Ok(' '),
        _ => Weight::Regular.face().glyph_index(character).map(|_| character).ok_or(character),
    };
    text.chars().filter(|&character| !is_invisible(character)).map(printed).collect()
}

impl Weight {
    pub const BOTH: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn name(self) -> &'static str {
        ["Inter-Regular", "Inter-SemiBold"][self as usize]
    }

    pub fn file(self) -> &'static [u8] {
        FILES[self as usize]
    }

    pub fn face(self) -> &'static Face<'static> {
        &FACES[self as usize]
    }

    pub fn glyph(self, character: char) -> u16 {
        let glyph = self.face().glyph_index(character);
        debug_assert!(glyph.is_some(), "the font lacks {character:?}");
        glyph.map_or(0, |glyph| glyph.0)
    }

    /// As a share of the font size.
    pub fn advance(self, glyph: u16) -> f32 {
        f32::from(self.face().glyph_hor_advance(GlyphId(glyph)).unwrap_or(0)) / f32::from(self.face().units_per_em())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Posture {
    Upright,
    /// The upright letters, slanted as Inter's own italic is.
    Italic,
    /// Running down the page, for a spine.
    Turned,
}

/// How a piece of text is set. Sizes are in points, and grey runs from 0 for black to 255.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Type {
    pub weight: Weight,
    pub posture: Posture,
    pub size: f32,
    pub grey: u8,
}

impl Type {
    pub const fn new(weight: Weight, size: f32) -> Self {
        Self { weight, posture: Posture::Upright, size, grey: 0 }
    }

    /// For the text of a drawing, in its units.
    pub fn of_mark(size: i32, bold: bool) -> Self {
        /// Inter's digits are a little larger than a drawing allows for.
        const SCALE: f32 = 0.95;
        Self::new(if bold { Weight::Bold } else { Weight::Regular }, (size as f32 * SCALE).round())
    }

    pub fn advance(self, character: char) -> f32 {
        self.weight.advance(self.weight.glyph(character)) * self.size
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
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
        let mut left = room - self.width("…");
        let overflows = |character| {
            left -= self.advance(character);
            left < 0.0
        };
        let kept = text[..text.find(overflows).unwrap_or(text.len())].trim_end();
        if kept.is_empty() { String::new() } else { format!("{kept}…") }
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
                let wording = printable(&std::fs::read_to_string(&path).unwrap()).expect(&path);
                assert!(
                    wording.chars().all(|character| Weight::Bold.face().glyph_index(character).is_some()),
                    "{path}"
                );
            }
        }
    }

    #[test]
    fn a_phones_hearts_and_stars_are_printed_in_black() {
        assert_eq!(printable("For Anna ❤\u{fe0f}💙⭐").as_deref(), Ok("For Anna ❤❤★"));
        assert_eq!(printable("Anna 🎂"), Err('🎂'));
    }

    #[test]
    fn text_is_shrunk_or_cut_to_its_room() {
        let style = Type::new(Weight::Regular, 10.0);
        let room = style.width("šum šum") + 0.1;
        assert_eq!(["šum šum", "šum šum šum"].map(|text| style.shorten(text, room)), ["šum šum", "šum šu…"]);
        assert_eq!(style.shorten("šum", 1.0), "");
        assert_eq!(style.shrunk_to("šum", 1.0).size, SMALLEST_TYPE);
    }
}
