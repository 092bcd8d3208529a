//! Drawings as SVG.

use std::fmt::{self, Write};

use super::{Ink, MARGIN, Mark, Pen, board};
use crate::{basics::Entries, puzzle::Puzzle};

/// Writes the attributes that give a mark its fill and its outline their colours.
type Inking = fn(&mut String, Option<Ink>, Option<Ink>) -> fmt::Result;

const PIXELS_PER_100_UNITS: i32 = 48;

impl Puzzle {
    /// The board as an SVG document in black and white, with a solution or some progress on it.
    pub fn svg(&self, entries: Option<&Entries>) -> String {
        let drawing = board(self, entries);
        let (width, height) = (drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN);
        let [wide, high] = [width, height].map(|units| units * PIXELS_PER_100_UNITS / 100);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{wide}\" height=\"{high}\" \
             viewBox=\"-{MARGIN} -{MARGIN} {width} {height}\" font-family=\"Figtree, Helvetica, Arial, sans-serif\" \
             text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\
             <rect x=\"-{MARGIN}\" y=\"-{MARGIN}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>"
        );
        write_marks(&mut svg, &drawing.marks, greys);
        svg + "</svg>\n"
    }
}

pub(crate) fn greys(out: &mut String, fill: Option<Ink>, outline: Option<Ink>) -> fmt::Result {
    match fill {
        Some(ink) => write!(out, " fill=\"#{0:02x}{0:02x}{0:02x}\"", ink.grey())?,
        None => out.push_str(" fill=\"none\""),
    }
    outline.map_or(Ok(()), |ink| write!(out, " stroke=\"#{0:02x}{0:02x}{0:02x}\"", ink.grey()))
}

pub(crate) fn write_marks(out: &mut String, marks: &[Mark], inking: Inking) {
    for mark in marks {
        write_mark(out, mark, inking).expect("writing to a string cannot fail");
    }
}

fn write_mark(out: &mut String, mark: &Mark, inking: Inking) -> fmt::Result {
    let paint = |out: &mut String, fill, outline: Option<Pen>| {
        inking(out, fill, outline.map(|pen| pen.ink))?;
        outline.map_or(Ok(()), |pen| write!(out, " stroke-width=\"{}\"", pen.width))
    };
    match mark {
        Mark::Box { area, radius, fill, outline } => {
            write!(out, "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"", area.x, area.y, area.width, area.height)?;
            if *radius > 0 {
                write!(out, " rx=\"{radius}\"")?;
            }
            paint(out, *fill, *outline)?;
            out.write_str("/>")
        }
        Mark::Lines { lines, pen } => {
            out.push_str("<path d=\"");
            for (index, (x, y)) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                write!(out, "{}{x} {y}", if index == 0 { 'M' } else { 'L' })?;
            }
            out.push('"');
            paint(out, None, Some(*pen))?;
            out.write_str("/>")
        }
        Mark::Text { centre, size, text, ink, bold } => {
            write!(out, "<text x=\"{}\" y=\"{}\" font-size=\"{size}\"", centre.0, Mark::baseline(*centre, *size))?;
            if *bold {
                out.push_str(" font-weight=\"700\"");
            }
            paint(out, Some(*ink), None)?;
            write!(out, ">{text}</text>")
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        basics::{Cell, Entries, Grid, Rect, Size},
        puzzle::{Board, Puzzle},
    };

    fn puzzle(json: &str) -> Puzzle {
        json.parse().unwrap()
    }

    #[test]
    fn a_sign_points_at_the_smaller_cell() {
        let board =
            puzzle(r#"{"kind":"futoshiki","size":3,"givens":[[0,0,0],[0,0,0],[0,0,0]],"less":[[0,0,0,1],[2,0,1,0]]}"#);
        let svg = board.svg(None);
        assert!(svg.contains("M106 61L94 50L106 39"), "left: {svg}");
        assert!(svg.contains("M39 194L50 206L61 194"), "down: {svg}");
    }

    #[test]
    fn the_sum_across_is_in_the_upper_half() {
        let svg =
            puzzle(r##"{"kind":"kakuro","cells":[["#","4\\","5\\"],["\\3",".","."],["\\6",".","."]]}"##).svg(None);
        let text = |number: &str| svg.split("<text").find(|part| part.contains(&format!(">{number}<"))).unwrap();
        assert!(text("3").starts_with(r#" x="71" y="140""#), "{}", text("3"));
        assert!(text("4").starts_with(r#" x="129" y="87""#), "{}", text("4"));
    }

    #[test]
    fn a_kakuros_given_is_bold_and_is_not_written_over() {
        let plain = puzzle(r##"{"kind":"kakuro","cells":[["#","4\\","5\\"],["\\3",".","."],["\\6",".","."]]}"##);
        let Board::Kakuro(board) = plain.board().clone() else { panic!() };
        let givens = Grid::from_fn(board.size(), |cell| u8::from(cell == Cell::new(1, 1)));
        let given = Puzzle::from(board.with_givens(givens).unwrap());
        let svg = given.svg(Some(&given.start()));
        assert!(svg.matches(">1</text>").count() == 1 && svg.contains(r##"700" fill="#000000">1<"##), "{svg}");
    }

    #[test]
    fn entries_that_do_not_fit_the_board_are_left_out() {
        let board = puzzle(r#"{"kind":"shikaku","rows":2,"cols":2,"anchors":[{"row":0,"col":0,"area":4}]}"#);
        let strays =
            [Entries::Patches(vec![Rect::new(255, 1, 255, 0)]), Entries::Digits(Grid::filled(Size::square(9), 200))];
        for entries in strays {
            assert_eq!(board.svg(Some(&entries)), board.svg(None));
        }
    }
}
