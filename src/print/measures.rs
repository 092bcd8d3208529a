//! The measures of a book's pages and type, in points.

use super::{
    Options,
    font::{Fonts, Type, Weight},
    press,
};

pub(super) const RULE_GREY: u8 = 150;
/// A frame's line reaches a little beyond its board, and must stay within the margin too.
const OVERHANG: f32 = 2.5;

#[derive(Clone, Copy)]
pub(super) struct Measures {
    /// On every side, before any gutter.
    pub margin: f32,
    /// Of what lies within the margins.
    pub width: f32,
    pub height: f32,
    /// The size of the text. Other type and the spacing follow from it.
    pub em: f32,
    pub is_large: bool,
    pub fonts: Fonts,
}

impl Measures {
    pub fn new(options: &Options) -> Self {
        let (paper, is_large) = (options.paper, options.large_print);
        let usual = if options.is_for_press() { press::MARGIN } else { (paper.width * 0.08).min(press::MARGIN) };
        let margin = options.margin.map_or(usual, |margin| margin.0) + OVERHANG;
        let width = paper.width - 2.0 * margin - options.gutter.map_or(0.0, |gutter| gutter.0);
        Self {
            margin,
            width,
            height: paper.height - 2.0 * margin,
            em: if is_large { 16.0 } else { 10.5 },
            is_large,
            fonts: options.fonts,
        }
    }

    pub fn plain(&self) -> Type {
        self.fonts.at(Weight::Regular, self.em)
    }

    pub fn bold(&self, ems: f32) -> Type {
        self.fonts.at(Weight::Bold, self.em * ems)
    }

    /// For tables and page numbers.
    pub fn small(&self) -> Type {
        self.fonts.at(Weight::Regular, if self.is_large { 14.0 } else { 8.5 })
    }

    pub fn small_bold(&self) -> Type {
        Type { weight: Weight::Bold, ..self.small() }
    }

    /// For captions and running heads; black in large print.
    pub fn quiet(&self) -> Type {
        Type { grey: if self.is_large { 0 } else { 60 }, ..self.small() }
    }

    /// The room for the page's number.
    pub fn foot(&self) -> f32 {
        self.small().size * 1.25 + 10.0
    }
}
