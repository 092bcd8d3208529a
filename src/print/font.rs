//! The two weights of the embedded font.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

static FILES: [&[u8]; 2] =
    [include_bytes!("../../fonts/Inter-Regular.ttf"), include_bytes!("../../fonts/Inter-SemiBold.ttf")];

static FACES: LazyLock<[Face; 2]> =
    LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("the embedded fonts are well formed")));

/// Both weights have the same characters.
pub(super) fn has(character: char) -> bool {
    Weight::Regular.face().glyph_index(character).is_some()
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

/// How a piece of text is set. Sizes are in points, and grey runs from 0 for black to 255.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Type {
    pub weight: Weight,
    pub size: f32,
    pub grey: u8,
}

impl Type {
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.weight.advance(self.weight.glyph(character))).sum::<f32>() * self.size
    }

    /// Smaller if the text would not fit, but not by more than half.
    pub fn shrunk_to(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text) - 0.001).clamp(0.5, 1.0), ..self }
    }

    /// The text, or as much of it as fits before an ellipsis.
    pub fn shorten(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let kept = text[..self.fitting(text, room - self.width("…"))].trim_end();
        if kept.is_empty() { String::new() } else { format!("{kept}…") }
    }

    /// Lines broken at spaces, or inside a word that is longer than a line.
    pub fn wrap(self, mut text: &str, room: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        while let Some(first) = text.chars().next() {
            let mut end = self.fitting(text, room).max(first.len_utf8());
            if end < text.len() && !text[end..].starts_with(' ') {
                end = text[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
            }
            lines.push(&text[..end]);
            text = text[end..].trim_start_matches(' ');
        }
        lines
    }

    /// How many bytes of the text fit.
    fn fitting(self, text: &str, mut room: f32) -> usize {
        let overflows = |character| {
            room -= self.weight.advance(self.weight.glyph(character)) * self.size;
            room < 0.0
        };
        text.find(overflows).unwrap_or(text.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    const TYPE: Type = Type { weight: Weight::Regular, size: 10.0, grey: 0 };

    #[test]
    fn both_weights_have_every_character_of_our_wording() {
        let file = |language: Language| format!("{}/locales/{}/print.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
        let wording = Language::ALL.map(|language| std::fs::read_to_string(file(language)).unwrap()).concat();
        let names = ["kind-futoshiki", "kind-kakuro", "kind-shikaku", "grade-easy", "grade-medium", "grade-hard"];
        let names: String = Language::ALL.iter().flat_map(|language| names.map(|id| language.word(id))).collect();
        for character in wording.chars().chain(names.chars()).filter(|c| !c.is_control()) {
            assert!(Weight::BOTH.iter().all(|weight| weight.face().glyph_index(character).is_some()), "{character:?}");
        }
    }

    #[test]
    fn text_is_wrapped_or_cut_to_its_room() {
        let room = TYPE.width("šum šum") + 0.1;
        assert_eq!(TYPE.wrap("šum šum šum mmmmmm", room), ["šum šum", "šum", "mmmm", "mm"]);
        assert_eq!(TYPE.shorten("šum šum", room), "šum šum");
        assert_eq!(TYPE.shorten("šum šum šum", room), "šum šu…");
        assert_eq!(TYPE.shorten("šum", 1.0), "");
    }
}
