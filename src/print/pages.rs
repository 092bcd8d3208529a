//! The pages of a book, in order: the cover, the contents, the puzzles with their rules, and the solutions.

use std::ops::Range;

use super::{
    Book, Item, Options,
    canvas::Canvas,
    chapters::{Chapter, chapters},
    document::Document,
    font::{Type, Weight},
    front::{self, Entry},
    layout::{Measures, RULE_GREY, Region, Section, Sheet, paginate},
    paper::MILLIMETRE,
    rules,
    slot::Slot,
};
use crate::basics::{Message, message};

/// Below 4 mm a digit is hard to write.
const SMALLEST_CELL: f32 = 11.3;
const LEADING: f32 = 1.35;
/// In ems.
const CHAPTER_HEAD: f32 = 4.6;

pub(super) struct Typesetter<'a> {
    items: &'a [Item],
    options: &'a Options,
    chapters: Vec<Chapter>,
    document: Document,
    warnings: Vec<(usize, Message)>,
}

impl<'a> Typesetter<'a> {
    pub fn new(items: &'a [Item], options: &'a Options) -> Self {
        let chapters = if options.chapters { chapters(items, options.language) } else { Vec::new() };
        Self { items, options, chapters, document: Document::new(options.paper), warnings: Vec::new() }
    }

    pub fn finish(mut self) -> Book {
        let all = 0..self.items.len();
        let puzzles: Vec<Sheet> = if self.options.chapters {
            self.chapters.iter().flat_map(|chapter| self.plan(chapter.items.clone(), Section::Puzzles)).collect()
        } else {
            self.plan(all.clone(), Section::Puzzles)
        };
        let solutions = if self.options.solutions { self.plan(all, Section::Solutions) } else { Vec::new() };
        if let Some(title) = self.options.title.as_ref().filter(|_| self.options.cover && puzzles.len() > 1) {
            self.add_cover(title);
        }
        if self.options.chapters {
            self.add_contents(&puzzles);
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
        Book { pdf: self.document.finish(self.options), pages, warnings: self.warnings }
    }

    /// Whether the next page is on the left of a bound book's spine.
    fn is_left_page(&self) -> bool {
        self.options.gutter.is_some() && self.document.page_count() % 2 == 1
    }

    /// For the next page. Its measures leave the gutter on the right, so a right-hand page is moved over.
    fn canvas(&self) -> Canvas {
        let gutter = self.options.gutter.filter(|_| !self.is_left_page());
        Canvas::new(self.options.paper.height, gutter.map_or(0.0, |gutter| gutter.0))
    }

    fn add(&mut self, mut canvas: Canvas) {
        // Presses refuse a file with annotations.
        if self.options.gutter.is_some() {
            canvas.links.clear();
        }
        self.document.add_page(&canvas);
    }

    fn add_cover(&mut self, title: &str) {
        let mut canvas = self.canvas();
        front::cover(&mut canvas, title, self.items, self.options, &Measures::new(self.options, Section::Puzzles));
        self.add(canvas);
        if self.is_left_page() {
            self.add(self.canvas());
        }
    }

    fn add_contents(&mut self, puzzles: &[Sheet]) {
        let measures = Measures::new(self.options, Section::Puzzles);
        let per_page = front::entries_per_page(&measures);
        let own_pages = (self.chapters.len() + usize::from(self.options.solutions)).div_ceil(per_page);
        let first_page = self.document.page_count() + own_pages + 1;
        let entry = |(index, chapter): (usize, &Chapter)| {
            let [first, last] = [chapter.items.start, chapter.items.end - 1].map(|at| self.options.number_of(at));
            Entry {
                number: Some(index + 1),
                name: chapter.name.clone(),
                puzzles: if first == last { first.to_string() } else { format!("{first}–{last}") },
                page: first_page + puzzles.partition_point(|sheet| sheet.items.start < chapter.items.start),
            }
        };
        let mut entries: Vec<Entry> = self.chapters.iter().enumerate().map(entry).collect();
        if self.options.solutions {
            let name = self.options.language.word("print-solutions");
            entries.push(Entry { number: None, name, puzzles: String::new(), page: first_page + puzzles.len() });
        }
        for entries in entries.chunks(per_page) {
            let mut canvas = self.canvas();
            front::contents(&mut canvas, entries, self.options, &measures);
            self.add(canvas);
        }
    }

    fn plan(&self, items: Range<usize>, section: Section) -> Vec<Sheet> {
        let measures = Measures::new(self.options, section);
        let asked = self.options.per_page.filter(|_| section == Section::Puzzles);
        let densities = if asked.is_some() { asked.as_slice() } else { measures.densities };
        paginate(items, densities, |sheet| {
            let body = self.body(sheet, section, &measures);
            asked.is_some()
                || self
                    .slots(sheet, body, section, &measures)
                    .all(|slot| slot.room_to_write() >= measures.comfortable_cell)
        })
    }

    /// The index of the chapter that starts on this page.
    fn chapter_opened(&self, sheet: &Sheet, section: Section) -> Option<usize> {
        let found = self.chapters.binary_search_by_key(&sheet.items.start, |chapter| chapter.items.start);
        found.ok().filter(|_| section == Section::Puzzles)
    }

    /// The page between its head and its rules.
    fn body(&self, sheet: &Sheet, section: Section, measures: &Measures) -> Region {
        let small = measures.small();
        let rules = self.rules(sheet, section);
        let lines: usize = rules.iter().map(|rule| small.wrap(rule, measures.page.width).len()).sum();
        let has_running_head =
            self.options.title.is_some() || self.options.author.is_some() || section == Section::Solutions;
        let head = match self.chapter_opened(sheet, section) {
            Some(_) => measures.em * CHAPTER_HEAD,
            None if has_running_head => small.size * 2.4 + 16.0,
            None => 0.0,
        };
        measures.page.shrunk(head, small.size * (LEADING * lines as f32 + 1.0) + 18.0)
    }

    fn slots<'b>(
        &'b self,
        sheet: &Sheet,
        body: Region,
        section: Section,
        measures: &'b Measures,
    ) -> impl Iterator<Item = Slot<'b>> {
        let (slots, gaps) = (sheet.slots, self.gaps(sheet, section, measures));
        let items = self.items[sheet.items.clone()].iter().enumerate();
        items.map(move |(index, item)| Slot::new(item, body.slot(index, slots, gaps), measures, section))
    }

    /// Across and down. Boards without a frame stand further apart, or two side by side would read as one.
    fn gaps(&self, sheet: &Sheet, section: Section, measures: &Measures) -> (f32, f32) {
        let is_frameless = self.items[sheet.items.clone()].iter().any(|item| item.rim() > 0.0);
        let share = if section == Section::Puzzles { 0.115 } else { 0.075 };
        (measures.gap().max(if is_frameless { measures.page.width * share } else { 0.0 }), measures.gap())
    }

    fn rules(&self, sheet: &Sheet, section: Section) -> Vec<String> {
        match section {
            Section::Puzzles => rules::paragraphs(&self.items[sheet.items.clone()], self.options.language),
            Section::Solutions => Vec::new(),
        }
    }

    fn add_page(&mut self, sheet: &Sheet, section: Section, solutions_page: Option<usize>) {
        let measures = Measures::new(self.options, section);
        let (mut canvas, mut warnings) = (self.canvas(), Vec::new());
        match self.chapter_opened(sheet, section) {
            Some(index) => self.draw_chapter_head(&mut canvas, index, &measures),
            None => self.draw_head(&mut canvas, section, &measures),
        }
        let mut body = self.body(sheet, section, &measures);
        // The boards share their left edges, with the widest in the middle of its slot.
        let widest = self.slots(sheet, body, section, &measures).map(|slot| slot.width()).fold(0.0, f32::max);
        body.x += (body.slot(0, sheet.slots, self.gaps(sheet, section, &measures)).width - widest) / 2.0;
        // A lone board stands a little above the middle of its page.
        if let Some(slot) = self.slots(sheet, body, section, &measures).next().filter(|_| sheet.slots == 1) {
            body.y += (body.bottom() - slot.bottom()) * 0.3;
        }
        for (index, slot) in sheet.items.clone().zip(self.slots(sheet, body, section, &measures)) {
            slot.draw(&mut canvas, self.options.number_of(index), self.options);
            if section == Section::Puzzles {
                warnings.extend(self.shortcomings(&self.items[index], &slot).map(|warning| (index, warning)));
            }
        }
        self.draw_foot(&mut canvas, &self.rules(sheet, section), solutions_page, &measures);
        self.warnings.append(&mut warnings);
        self.add(canvas);
    }

    fn shortcomings(&self, item: &Item, slot: &Slot) -> impl Iterator<Item = Message> {
        let millimetres = || format!("{:.1}", slot.cell / MILLIMETRE);
        [
            item.flaw.map(|flaw| message!("print-flawed", flaw = flaw)),
            item.warning.clone(),
            (slot.cell < SMALLEST_CELL).then(|| message!("print-tiny", millimetres = millimetres())),
            (self.options.app_url.is_some() && !slot.has_qr()).then(|| message!("print-no-qr")),
        ]
        .into_iter()
        .flatten()
    }

    fn draw_chapter_head(&self, canvas: &mut Canvas, index: usize, measures: &Measures) {
        let (page, em, name) = (measures.page, measures.em, &self.chapters[index].name);
        let number = self.options.language.say(&message!("print-chapter", number = index + 1));
        canvas.text(&number, measures.small(), page.x, page.y + em * 0.9);
        let style = measures.bold(1.7).shrunk_to(name, page.width);
        canvas.text(&style.shorten(name, page.width), style, page.x, page.y + em * 2.8);
        canvas.rule(page.x, page.y + em * 3.6, page.width, 0.8, 0);
    }

    fn draw_head(&self, canvas: &mut Canvas, section: Section, measures: &Measures) {
        let (page, small, Options { title, author, .. }) = (measures.page, measures.small(), self.options);
        let solutions = Some(self.options.language.word("print-solutions"));
        let (main, aside) = if section == Section::Puzzles { (title, author) } else { (&solutions, title) };
        if main.is_none() && aside.is_none() {
            return;
        }
        let [main, aside] = [main, aside].map(|text| text.as_deref().unwrap_or_default());
        let strong = Type { weight: Weight::Bold, size: small.size * 1.4, grey: 0 };
        // A book without a cover has the title only here, so it shrinks before it is cut.
        let (style, baseline) = (strong.shrunk_to(main, page.width), page.y + strong.size);
        let end = canvas.text(&style.shorten(main, page.width), style, page.x, baseline);
        canvas.text_before(&small.shorten(aside, page.right() - end - 24.0), small, page.right(), baseline);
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
        let pointer =
            solutions_page.map(|number| self.options.language.say(&message!("print-solutions-on", page = number)));
        let pointer = (pointer.unwrap_or_default(), small);
        let number = ((self.document.page_count() + 1).to_string(), Type { weight: Weight::Bold, grey: 0, ..small });
        // The page's number is at the outer edge.
        let (left, right) = if self.is_left_page() { (number, pointer) } else { (pointer, number) };
        canvas.text(&left.0, left.1, page.x, baseline);
        canvas.text_before(&right.0, right.1, page.right(), baseline);
    }
}
