//! Text and figures that run from page to page: a column of strips, which are cut into pages at the end.

use textwrap::{core::Fragment, wrap_algorithms::wrap_first_fit};

use super::{canvas::Canvas, font::Type, measures::Measures};

const LEADING: f32 = 1.35;
/// For type of over 20 points.
const TITLE_LEADING: f32 = 1.2;

/// Text in which each letter has its own type. `\n` ends a line.
pub(super) type Letters = Vec<(char, Type)>;

pub(super) fn letters(text: &str, style: Type) -> Letters {
    text.chars().map(|character| (character, style)).collect()
}

/// What is never split between pages: a line of text, or a row of figures.
struct Strip {
    canvas: Canvas,
    /// Left out at the top of a page.
    space_before: f32,
    is_kept_with_next: bool,
}

pub(super) struct Flow {
    pub width: f32,
    strips: Vec<Strip>,
    space: f32,
}

impl Flow {
    pub fn new(width: f32) -> Self {
        Self { width, strips: Vec::new(), space: 0.0 }
    }

    /// At least this much before what comes next.
    pub fn space(&mut self, height: f32) -> &mut Self {
        self.space = self.space.max(height);
        self
    }

    pub fn strip(&mut self, canvas: Canvas) -> &mut Self {
        self.strips.push(Strip { canvas, space_before: std::mem::take(&mut self.space), is_kept_with_next: false });
        self
    }

    pub fn keep_with_next(&mut self) -> &mut Self {
        self.strips.last_mut().into_iter().for_each(|strip| strip.is_kept_with_next = true);
        self
    }

    /// The first strip of a section.
    pub fn title(&mut self, text: &str, measures: &Measures) -> &mut Self {
        self.heading(&letters(text, measures.bold(if measures.is_large { 1.5 } else { 1.8 })));
        let mut rule = Canvas::of_height(measures.em * 0.5);
        rule.rule(0.0, rule.height, self.width, 0.8, 0);
        self.strip(rule).keep_with_next().space(measures.em * 1.2)
    }

    pub fn subtitle(&mut self, text: &str, measures: &Measures) -> &mut Self {
        self.space(measures.em * 1.3).heading(&letters(text, measures.bold(1.15))).space(measures.em * 0.45)
    }

    pub fn heading(&mut self, text: &Letters) -> &mut Self {
        for (line, _) in lines(text, self.width) {
            self.strip(line).keep_with_next();
        }
        self
    }

    pub fn paragraph(&mut self, text: &str, style: Type) -> &mut Self {
        self.hanging(None, 0.0, &letters(text, style))
    }

    /// An indented paragraph, with a number or a bullet before it. No page gets only one of its lines.
    pub fn hanging(&mut self, mut label: Option<(&str, Type)>, indent: f32, text: &Letters) -> &mut Self {
        let lines = lines(text, self.width - indent);
        let count = lines.len();
        for (index, (line, _)) in lines.into_iter().enumerate() {
            let mut line = line.moved(indent, 0.0);
            if let Some((label, style)) = label.take() {
                let mut labelled = Canvas::default();
                labelled.text_before(label, style, indent - style.size * 0.6, line.height / LEADING);
                labelled.place(line, 0.0, 0.0);
                line = labelled;
            }
            self.strip(line);
            if index + 1 < count && (index == 0 || index + 2 == count) {
                self.keep_with_next();
            }
        }
        self
    }

    /// In lines of about one length, as a title is set.
    pub fn centred(&mut self, text: &str, style: Type) -> &mut Self {
        let (longest_word, text) = (widest_word(text, style), letters(text, style));
        let count = lines(&text, self.width).len();
        let narrower = (1..15).map(|step| self.width * (1.0 - step as f32 / 25.0));
        let room = narrower.take_while(|&room| room > longest_word && lines(&text, room).len() == count).last();
        for (line, width) in lines(&text, room.unwrap_or(self.width)) {
            self.strip(line.moved((self.width - width) / 2.0, 0.0));
        }
        self
    }

    /// Notes that the last strip has help for the puzzle at this place in the book.
    pub fn answers(&mut self, index: usize) -> &mut Self {
        self.strips.last_mut().into_iter().for_each(|strip| strip.canvas.answers.push(index));
        self
    }

    /// Figures side by side, each with its width, in as many rows as they need.
    pub fn tiles(&mut self, tiles: Vec<(Canvas, f32)>, gap: f32, gap_down: f32) -> &mut Self {
        let pieces: Vec<_> = tiles.iter().map(|&(_, width)| Piece { content: (), width, space: gap }).collect();
        let mut tiles = tiles.into_iter();
        // Tiles that share the width exactly must not be parted by rounding.
        for row in wrap_first_fit(&pieces, &[f64::from(self.width) + 0.01]) {
            let (mut strip, mut x) = (Canvas::default(), 0.0);
            for (tile, width) in tiles.by_ref().take(row.len()) {
                strip.place(tile, x, 0.0);
                x += width + gap;
            }
            self.strip(strip).space(gap_down);
        }
        self
    }

    /// All of it in one piece.
    pub fn take(&mut self) -> Canvas {
        self.cut(|_| f32::INFINITY).pop().unwrap_or_default()
    }

    /// Cuts it into pages or columns, of which each has the height that `room` gives for its index.
    pub fn cut(&mut self, room: impl Fn(usize) -> f32) -> Vec<Canvas> {
        let mut pages: Vec<Canvas> = Vec::new();
        let needs: Vec<f32> = self.strips.chunk_by(|strip, _| strip.is_kept_with_next).flat_map(heights).collect();
        for (strip, need) in self.strips.drain(..).zip(needs) {
            let is_on_last = pages.last().is_some_and(|page| page.height + need <= room(pages.len() - 1));
            match pages.last_mut().filter(|_| is_on_last) {
                Some(page) => page.place(strip.canvas, 0.0, page.height + strip.space_before),
                None => pages.push(strip.canvas),
            }
        }
        pages
    }

    /// This flow across the page, and then another in columns below it.
    pub fn above_columns(&mut self, body: &mut Self, columns: usize, height: f32) -> Vec<Canvas> {
        let space = self.space;
        let mut pages = self.cut(|_| height);
        let first = pages.pop_if(|last| last.height + space < height * 0.75);
        let top = first.as_ref().map_or(0.0, |first| first.height + space);
        let top_of = |column: usize| if column < columns { top } else { 0.0 };
        let (start, pitch) = (pages.len(), (self.width - body.width) / (columns - 1).max(1) as f32);
        pages.extend(first);
        for (index, column) in body.cut(|column| height - top_of(column)).into_iter().enumerate() {
            pages.resize_with(start + index / columns + 1, Canvas::default);
            pages[start + index / columns].place(column, pitch * (index % columns) as f32, top_of(index));
        }
        pages
    }

    /// A flow for as many columns of at least this width as this one holds, and their number.
    pub fn columns(&self, least: f32, gap: f32) -> (Self, usize) {
        let count = ((self.width + gap) / (least + gap)).floor().max(1.0);
        (Self::new((self.width + gap) / count - gap), count as usize)
    }
}

/// The room that each strip needs, of strips that stay together. The first needs room for all of them.
fn heights(together: &[Strip]) -> impl Iterator<Item = f32> {
    let height = |strip: &Strip| strip.space_before + strip.canvas.height;
    std::iter::once(together.iter().map(height).sum()).chain(together[1..].iter().map(height))
}

#[derive(Debug)]
struct Piece<T> {
    content: T,
    width: f32,
    /// After it, unless it ends a line.
    space: f32,
}

impl<T: std::fmt::Debug> Fragment for Piece<T> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Each line with its width. Lines break between words, or inside a word that is longer than a line.
fn lines(text: &Letters, room: f32) -> Vec<(Canvas, f32)> {
    let mut lines = Vec::new();
    for unbroken in text.split(|&(letter, _)| letter == '\n').filter(|line| !line.is_empty()) {
        let pieces = words(unbroken)
            .into_iter()
            .flat_map(|word| word.chunks(if piece(word).width > room { 1 } else { word.len() }));
        let pieces: Vec<_> = pieces.map(piece).collect();
        for line in wrap_first_fit(&pieces, &[room.into()]) {
            let mut line: Letters = line.iter().flat_map(|piece| piece.content).copied().collect();
            line.pop_if(|(letter, _)| *letter == ' ');
            let size = line.iter().map(|(_, style)| style.size).fold(0.0, f32::max);
            let (mut canvas, mut x) =
                (Canvas::of_height(size * if size > 20.0 { TITLE_LEADING } else { LEADING }), 0.0);
            for (text, style) in stretches(&line) {
                x = canvas.text(&text, style, x, size);
            }
            lines.push((canvas, x));
        }
    }
    lines
}

/// Split wherever a line may break, which in Japanese is between most letters.
fn words(mut letters: &[(char, Type)]) -> Vec<&[(char, Type)]> {
    let (text, mut start) = (text_of(letters), 0);
    let word =
        |(end, _): (usize, _)| letters.split_off(..text[std::mem::replace(&mut start, end)..end].chars().count());
    unicode_linebreak::linebreaks(&text).filter_map(word).collect()
}

pub(super) fn widest_word(text: &str, style: Type) -> f32 {
    words(&letters(&text.replace('\n', " "), style)).into_iter().map(|word| piece(word).width).fold(0.0, f32::max)
}

pub(super) fn text_of(letters: &[(char, Type)]) -> String {
    letters.iter().map(|(letter, _)| letter).collect()
}

/// The parts that are each in one type.
fn stretches(letters: &[(char, Type)]) -> impl Iterator<Item = (String, Type)> {
    letters.chunk_by(|a, b| a.1 == b.1).map(|alike| (text_of(alike), alike[0].1))
}

fn piece(word: &[(char, Type)]) -> Piece<&[(char, Type)]> {
    let width = |letters| stretches(letters).map(|(text, style)| style.width(&text)).sum();
    let (visible, spaces) = word.split_at(word.iter().rposition(|&(letter, _)| letter != ' ').map_or(0, |at| at + 1));
    Piece { content: word, width: width(visible), space: width(spaces) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::{
        font::{Fonts, Weight},
        tests::texts,
    };

    fn plain() -> Type {
        Fonts::default().at(Weight::Regular, 10.0)
    }

    #[test]
    fn lines_break_at_spaces_or_inside_a_word_that_fits_no_line() {
        let mut flow = Flow::new(plain().width("šum šum") + 0.1);
        let set = flow.paragraph("šum šum šum\nmmmmmm", plain()).take();
        assert_eq!(texts(&set), ["šum šum", "šum", "mmmm", "mm"]);
    }

    #[test]
    fn no_page_ends_with_a_heading_or_has_one_line_of_a_paragraph() {
        let mut flow = Flow::new(100.0);
        flow.paragraph("a\nb", plain()).heading(&letters("H", plain())).paragraph("c\nd\ne\nf\ng", plain());
        let pages = flow.cut(|_| 4.5 * plain().size * LEADING);
        assert_eq!(pages.iter().map(|page| texts(page).concat()).collect::<Vec<_>>(), ["ab", "Hcde", "fg"]);
    }
}
