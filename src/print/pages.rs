//! The pages of a book: a cover, the puzzles with their rules, and the solutions.

use super::{
    Book, Item, Options,
    canvas::Canvas,
    document::Document,
    font::{Type, Weight},
    layout::{Frame, Measures, Section, Sheet, paginate},
    slot::Slot,
};
use crate::{
    basics::{Kind, Message, Value, message},
    puzzle::Board,
    shikaku::Shikaku,
};

/// Below 4 mm a digit is hard to write.
const SMALLEST_CELL: f32 = 11.3;
const LEADING: f32 = 1.35;
const RULE_GREY: u8 = 170;

pub(super) struct Typesetter<'a> {
    items: &'a [Item],
    options: &'a Options,
    document: Document,
    warnings: Vec<(usize, Message)>,
}

impl<'a> Typesetter<'a> {
    pub fn new(items: &'a [Item], options: &'a Options) -> Self {
        let document = Document::new(Measures::new(options, Section::Puzzles).sheet);
        Self { items, options, document, warnings: Vec::new() }
    }

    pub fn finish(mut self) -> Book {
        let puzzles = self.plan(Section::Puzzles);
        let solutions = if self.options.solutions { self.plan(Section::Solutions) } else { Vec::new() };
        if let Some(title) = self.options.title.as_ref().filter(|_| puzzles.len() > 1) {
            self.add_cover(title);
        }
        let first_of_solutions = self.document.page_count() + puzzles.len() + 1;
        for sheet in &puzzles {
            let answers = solutions.partition_point(|answers| answers.items.end <= sheet.items.start);
            self.add_page(sheet, Section::Puzzles, (!solutions.is_empty()).then_some(first_of_solutions + answers));
        }
        for sheet in &solutions {
            self.add_page(sheet, Section::Solutions, None);
        }
        let pages = self.document.page_count();
        let pdf = self.document.finish(self.options.title.as_deref(), self.options.language);
        Book { pdf, pages, warnings: self.warnings }
    }

    fn plan(&self, section: Section) -> Vec<Sheet> {
        let measures = Measures::new(self.options, section);
        let asked = self.options.per_page.filter(|_| section == Section::Puzzles);
        let densities = if asked.is_some() { asked.as_slice() } else { measures.densities };
        paginate(self.items.len(), densities, |sheet| {
            let body = self.body(sheet, section, &measures);
            asked.is_some()
                || self.slots(sheet, body, section, &measures).all(|slot| slot.cell >= measures.comfortable_cell)
        })
    }

    /// The page between its running head and its rules.
    fn body(&self, sheet: &Sheet, section: Section, measures: &Measures) -> Frame {
        let small = measures.small();
        let rules = self.rules(sheet, section);
        let lines: usize = rules.iter().map(|rule| small.wrap(rule, measures.page.width).len()).sum();
        let has_head = self.options.title.is_some() || section == Section::Solutions;
        let head = if has_head { small.size * 2.4 + 16.0 } else { 0.0 };
        measures.page.shrunk(head, small.size * (LEADING * lines as f32 + 1.0) + 18.0)
    }

    fn slots<'b>(
        &'b self,
        sheet: &Sheet,
        body: Frame,
        section: Section,
        measures: &'b Measures,
    ) -> impl Iterator<Item = Slot<'b>> {
        let slots = sheet.slots;
        let items = self.items[sheet.items.clone()].iter().enumerate();
        items.map(move |(index, item)| Slot::new(item, body.slot(index, slots, measures.gap()), measures, section))
    }

    /// A paragraph for each kind on the page.
    fn rules(&self, sheet: &Sheet, section: Section) -> Vec<String> {
        let items = &self.items[sheet.items.clone()];
        let any = |has: fn(&Shikaku) -> bool| {
            items.iter().any(|item| matches!(&item.puzzle.0, Board::Shikaku(board) if has(board)))
        };
        let extras = [
            ("print-rules-shapes", any(|board| board.anchors().iter().any(|anchor| anchor.shape.is_some()))),
            ("print-rules-unknown", any(|board| board.anchors().iter().any(|anchor| anchor.area.is_none()))),
            ("print-rules-blocks", any(|board| board.blocks().next().is_some())),
        ];
        let paragraph = |kind: Kind| {
            let mut sides = items.iter().filter(|item| item.puzzle.kind() == kind).map(|item| item.puzzle.size().rows);
            let side = sides.next().filter(|&first| sides.all(|side| side == first)).unwrap_or(0);
            let mut text = self.options.language.say(&message!(format!("print-rules-{}", kind.name()), side = side));
            for (id, _) in extras.iter().filter(|&&(_, applies)| applies && kind == Kind::Shikaku) {
                text.extend([" ", &self.options.language.word(id)]);
            }
            text
        };
        kinds(items).filter(|_| section == Section::Puzzles).map(paragraph).collect()
    }

    fn add_page(&mut self, sheet: &Sheet, section: Section, solutions_page: Option<usize>) {
        let measures = Measures::new(self.options, section);
        let (mut canvas, mut warnings) = (Canvas::new(measures.sheet.height), Vec::new());
        self.draw_head(&mut canvas, section, &measures);
        let mut body = self.body(sheet, section, &measures);
        // The boards share their left edges, with the widest in the middle of its slot.
        let widest = self.slots(sheet, body, section, &measures).map(|slot| slot.width()).fold(0.0, f32::max);
        body.x += (body.slot(0, sheet.slots, measures.gap()).width - widest) / 2.0;
        // A lone board stands a little above the middle of its page.
        if let Some(slot) = self.slots(sheet, body, section, &measures).next().filter(|_| sheet.slots == 1) {
            body.y += (body.bottom() - slot.bottom()) * 0.3;
        }
        for (index, slot) in sheet.items.clone().zip(self.slots(sheet, body, section, &measures)) {
            slot.draw(&mut canvas, index + 1, self.options);
            if section == Section::Puzzles {
                warnings.extend(self.shortcomings(&self.items[index], &slot).map(|warning| (index, warning)));
            }
        }
        self.draw_foot(&mut canvas, &self.rules(sheet, section), solutions_page, &measures);
        self.warnings.append(&mut warnings);
        self.document.add_page(&canvas);
    }

    fn shortcomings(&self, item: &Item, slot: &Slot) -> impl Iterator<Item = Message> {
        let millimetres = || format!("{:.1}", slot.cell * 25.4 / 72.0);
        [
            item.flaw.map(|flaw| message!("print-flawed", flaw = flaw)),
            item.warning.clone(),
            (slot.cell < SMALLEST_CELL).then(|| message!("print-tiny", millimetres = millimetres())),
            (self.options.app_url.is_some() && !slot.has_qr()).then(|| message!("print-no-qr")),
        ]
        .into_iter()
        .flatten()
    }

    fn draw_head(&self, canvas: &mut Canvas, section: Section, measures: &Measures) {
        let (page, small) = (measures.page, measures.small());
        let strong = Type { weight: Weight::Bold, size: small.size * 1.4, grey: 0 };
        let (baseline, title) = (page.y + strong.size, self.options.title.as_deref());
        match (section, title) {
            (Section::Puzzles, None) => return,
            (Section::Puzzles, Some(title)) => {
                // A book without a cover has the title only here, so it shrinks before it is cut.
                let style = strong.shrunk_to(title, page.width);
                canvas.text(&style.shorten(title, page.width), style, page.x, baseline);
            }
            (Section::Solutions, _) => {
                let end = canvas.text(&self.options.language.word("print-solutions"), strong, page.x, baseline);
                let title = small.shorten(title.unwrap_or_default(), page.right() - end - 24.0);
                canvas.text_before(&title, small, page.right(), baseline);
            }
        }
        canvas.rule(page.x, baseline + small.size * 0.9, page.width, 0.4, RULE_GREY);
    }

    fn draw_foot(&self, canvas: &mut Canvas, rules: &[String], solutions_page: Option<usize>, measures: &Measures) {
        let (page, small) = (measures.page, measures.small());
        let baseline = page.bottom() + 4.0;
        let lines: Vec<&str> = rules.iter().flat_map(|rule| small.wrap(rule, page.width)).collect();
        let top = baseline - small.size * (1.0 + LEADING * lines.len() as f32);
        for (index, line) in lines.into_iter().enumerate() {
            canvas.text(line, small, page.x, top + small.size * LEADING * index as f32 + 2.0);
        }
        if let Some(number) = solutions_page {
            canvas.text(
                &self.options.language.say(&message!("print-solutions-on", page = number)),
                small,
                page.x,
                baseline,
            );
        }
        let number = (self.document.page_count() + 1).to_string();
        canvas.text_before(&number, Type { weight: Weight::Bold, grey: 0, ..small }, page.right(), baseline);
    }

    fn add_cover(&mut self, title: &str) {
        let (measures, language) = (Measures::new(self.options, Section::Puzzles), self.options.language);
        let (page, mut canvas) = (measures.page, Canvas::new(measures.sheet.height));
        let large = Type { size: if title.chars().count() > 60 { 26.0 } else { 40.0 }, ..measures.bold(1.0) };
        let longest_word = title.split(' ').max_by_key(|word| word.len()).unwrap_or(title);
        let large = large.shrunk_to(longest_word, page.width);
        let mut y = page.y + page.height * 0.2;
        for line in large.wrap(title, page.width) {
            y += large.size * 1.2;
            canvas.text(line, large, page.x, y);
        }
        canvas.rule(page.x, y + 30.0, 72.0, 2.5, 0);
        let names = Value::all(kinds(self.items).map(|kind| message!(format!("kind-{}", kind.name()))));
        let contents = language.say(&message!("print-contents", count = self.items.len(), kinds = names));
        let medium = Type { size: 17.0, ..measures.small() };
        canvas.text(&contents, medium, page.x, y + 64.0);
        // A strip of squared paper.
        let (columns, rows) = (14_u8, 6_u8);
        let side = page.width / f32::from(columns);
        let top = page.bottom() - side * f32::from(rows);
        for row in 0..=rows {
            canvas.rule(page.x, top + side * f32::from(row), page.width, 0.4, RULE_GREY);
        }
        for column in 0..=columns {
            canvas.rule(page.x + side * f32::from(column), page.bottom(), 0.4, page.bottom() - top, RULE_GREY);
        }
        self.document.add_page(&canvas);
    }
}

fn kinds(items: &[Item]) -> impl Iterator<Item = Kind> {
    Kind::ALL.into_iter().filter(|&kind| items.iter().any(|item| item.puzzle.kind() == kind))
}
