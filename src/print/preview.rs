//! A page as SVG, for the app to show before a book is made.

use maud::{Markup, PreEscaped, html};

use super::{
    Paper,
    canvas::{Canvas, Element},
    font::Weight,
};
use crate::draw::{self, PITCH};

/// The screen has another font, so each text is stretched to the width that it has in print.
pub(super) fn svg(page: &Canvas, paper: Paper) -> String {
    let view_box = format!("0 0 {:.0} {:.0}", paper.width, paper.height);
    let svg = html! {
        svg viewBox=(view_box) aria-hidden="true" stroke-linecap="round" stroke-linejoin="round" {
            @for (x, y, element) in &page.elements {
                g transform=(format!("translate({x:.1} {y:.1})")) { (shape(element)) }
            }
        }
    };
    svg.into_string()
}

fn shape(element: &Element) -> Markup {
    let rgb = |[red, green, blue]: [u8; 3]| format!("rgb({red},{green},{blue})");
    match element {
        Element::Text(text, style) => html! {
            text font-size=(style.size) font-weight=[(style.weight != Weight::Regular).then_some(700)]
                fill=(rgb([style.grey; 3])) textLength=(style.width(text)) lengthAdjust="spacingAndGlyphs" { (text) }
        },
        &Element::Rule { length, thickness, grey } => {
            html! { rect width=(length) height=(thickness) fill=(rgb([grey; 3])) {} }
        }
        &Element::Panel { width, height, colour } => html! { rect width=(width) height=(height) fill=(rgb(colour)) {} },
        Element::Board(figure, cell) => {
            let mut marks = String::new();
            draw::write_marks(&mut marks, &figure.drawing().marks, draw::greys);
            html! { g transform={ "scale(" (cell / PITCH as f32) ")" } text-anchor="middle" { (PreEscaped(marks)) } }
        }
        Element::Qr(qr, side) => {
            let runs = qr.dark_runs().map(|(row, start, length)| format!("M{start} {row}h{length}v1H{start}"));
            html! { path transform={ "scale(" (side / qr.side() as f32) ")" } d=(String::from_iter(runs)) fill="#000" {} }
        }
    }
}
