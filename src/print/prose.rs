//! The author's own pages, from Markdown.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::{
    canvas::Canvas,
    flow::{Flow, Letters, letters, text_of},
    font::{Fonts, Posture, Type, Weight},
    measures::Measures,
    options::printable,
};
use crate::basics::{Error, message};

/// Deeper lists and quotations are indented no further, so that their text keeps some room.
const DEEPEST: usize = 4;

/// Markdown that can be printed whole.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prose(String);

/// What starts on a new page: at a heading of the first level, or after a line of `---`.
pub(super) struct Part {
    pub title: Option<String>,
    pub pages: Vec<Canvas>,
}

impl Prose {
    /// `field` is `front` or `back`.
    pub fn new(markdown: &str, field: &str, fonts: Fonts) -> Result<Self, Error> {
        for (event, place) in events(markdown) {
            let checked = match &event {
                Event::Start(Tag::Image { .. }) => Err(message!("print-picture", field = field)),
                Event::Start(Tag::Link { dest_url: text, .. })
                | Event::Text(text)
                | Event::Code(text)
                | Event::Html(text)
                | Event::InlineHtml(text) => printable(text, field, fonts).map(drop),
                _ => Ok(()),
            };
            checked.map_err(|cause| Error::from(cause).on_line(markdown[..place.start].matches('\n').count() + 1))?;
        }
        Ok(Self(markdown.to_owned()))
    }

    pub(super) fn parts(&self, measures: &Measures, height: f32) -> Vec<Part> {
        let (flow, text) = (Flow::new(measures.width), Vec::new());
        let (styles, nesting) = (vec![measures.plain()], Vec::new());
        let mut setter = Setter { measures, height, flow, text, styles, nesting, label: None, link: None, title: None };
        let mut parts: Vec<Part> = events(&self.0).filter_map(|(event, _)| setter.take(event)).collect();
        parts.extend(setter.end_part());
        parts
    }
}

/// With their places, and without `<!-- comments -->`, which come a line at a time.
fn events(markdown: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let mut is_in_comment = false;
    Parser::new(markdown).into_offset_iter().filter_map(move |(event, place)| match &event {
        Event::Html(text) | Event::InlineHtml(text) if is_in_comment || text.trim_start().starts_with("<!--") => {
            let after = text.split_once("-->").map(|(_, after)| after.trim().to_owned());
            is_in_comment = after.is_none();
            after.filter(|after| !after.is_empty()).map(|after| (Event::Text(after.into()), place))
        }
        _ => Some((event, place)),
    })
}

struct Setter<'a> {
    measures: &'a Measures,
    height: f32,
    flow: Flow,
    /// The paragraph so far.
    text: Letters,
    /// The last is in force.
    styles: Vec<Type>,
    /// The lists and quotations that are open, each with its next number if it counts.
    nesting: Vec<Option<u64>>,
    /// The number or bullet of the item that has just begun.
    label: Option<String>,
    /// The address of the link that is open.
    link: Option<String>,
    title: Option<String>,
}

impl Setter<'_> {
    /// Returns the part that the event ends.
    fn take(&mut self, event: Event) -> Option<Part> {
        let (style, em) = (self.styles[self.styles.len() - 1], self.measures.em);
        match event {
            Event::Rule | Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => return self.end_part(),
            Event::End(TagEnd::Heading(level)) => {
                let text = text_of(&std::mem::take(&mut self.text));
                if level == HeadingLevel::H1 {
                    self.flow.title(&text, self.measures);
                    self.title = Some(text.replace('\n', " "));
                } else {
                    self.flow.subtitle(&text, self.measures);
                }
            }
            Event::Start(Tag::Emphasis) => self.styles.push(Type { posture: Posture::Italic, ..style }),
            Event::Start(Tag::Strong) => self.styles.push(Type { weight: Weight::Bold, ..style }),
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => _ = self.styles.pop(),
            // Paper cannot be clicked, so a link's address is written out.
            Event::Start(Tag::Link { dest_url, .. }) => self.link = Some(dest_url.replace("mailto:", "")),
            Event::End(TagEnd::Link) => {
                let said = text_of(&self.text);
                let address = self.link.take().filter(|address| !said.ends_with(address))?;
                self.write(&format!(" ({address})"), style);
            }
            Event::Start(Tag::List(first)) => self.end_paragraph().nesting.push(first),
            Event::Start(Tag::BlockQuote(_)) => self.end_paragraph().nesting.push(None),
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_)) => {
                self.nesting.pop();
                self.flow.space(if self.nesting.is_empty() { em * 0.7 } else { 0.0 });
            }
            Event::Start(Tag::Item) => {
                let next = self.nesting.last_mut()?;
                self.label = Some(next.map_or_else(|| "•".to_owned(), |number| format!("{number}.")));
                *next = next.map(|number| number + 1);
            }
            Event::End(TagEnd::Item) => _ = self.end_paragraph().flow.space(em * 0.25),
            Event::End(TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock) => {
                self.end_paragraph().flow.space(em * 0.7);
            }
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.write(&text, style);
            }
            Event::SoftBreak => self.write(" ", style),
            Event::HardBreak => self.write("\n", style),
            _ => {}
        }
        None
    }

    fn write(&mut self, text: &str, style: Type) {
        let lines: Vec<_> = text.split('\n').map(|line| style.fonts.printable(line).unwrap_or_default()).collect();
        self.text.extend(letters(&lines.join("\n"), style));
    }

    fn end_paragraph(&mut self) -> &mut Self {
        let plain = self.measures.plain();
        let indent = plain.size * 2.0 * self.nesting.len().min(DEEPEST) as f32;
        let (label, text) = (self.label.take(), std::mem::take(&mut self.text));
        self.flow.hanging(label.as_deref().map(|label| (label, plain)), indent, &text);
        self
    }

    fn end_part(&mut self) -> Option<Part> {
        let height = self.height;
        let pages = self.end_paragraph().flow.cut(|_| height);
        Some(Part { title: self.title.take(), pages }).filter(|part| !part.pages.is_empty())
    }
}
