//! The pages of a book, in order, with their heads, their numbers and the references between them.

use std::collections::HashMap;

use super::{
    Item, Options, Prose,
    canvas::Canvas,
    chapters::{self, Chapter},
    flow::Flow,
    how_to_play, kinds,
    measures::{Measures, RULE_GREY},
    nudges,
    sheets::{Planner, Sheet},
    solutions,
    title::{self, Entry},
};
use crate::basics::message;

/// In ems.
const CHAPTER_HEAD: f32 = 4.2;

#[derive(Default)]
struct Page {
    canvas: Canvas,
    /// The name of the section that it goes on with, for its running head. The first page has a title instead.
    section: Option<String>,
    has_number: bool,
}

pub(super) struct Typesetter<'a> {
    items: &'a [Item],
    options: &'a Options,
    measures: Measures,
    chapters: Vec<Chapter>,
    /// Of each chapter.
    pub sheets: Vec<Vec<Sheet>>,
    pages: Vec<Page>,
    contents: Vec<Entry>,
}

impl<'a> Typesetter<'a> {
    /// Shares out the puzzles. Fails with the place of one that is too large for the paper.
    pub fn new(items: &'a [Item], options: &'a Options) -> Result<Self, usize> {
        let (measures, chapters) = (Measures::new(options), chapters::of(items, options));
        let (sheets, pages, contents) = Default::default();
        let mut setter = Self { items, options, measures, chapters, sheets, pages, contents };
        let planner = Planner::new(items, options, &measures, measures.height - setter.puzzle_head() - measures.foot());
        setter.sheets = planner.plan(&setter.chapters)?;
        Ok(setter)
    }

    /// Each page as it lies on its paper.
    pub fn finish(mut self) -> Vec<Canvas> {
        let (items, options, measures, height) = (self.items, self.options, &{ self.measures }, self.text_height());
        if options.title_page && (options.is_for_press() || options.title.is_some() && !self.is_worksheet()) {
            self.pages.push(Page { canvas: title::page(items, options, measures), ..Page::default() });
        }
        self.add_prose(&options.front, true);
        let (start, listed) = (self.start_on_the_right(false).pages.len(), self.contents.len());
        let mut firsts = self.add_body(height);
        if options.chapters {
            // What follows the contents moves back by their pages, and in a bound book stays on its side of the spine.
            let (body, mut entries) = (self.pages.split_off(start), std::mem::take(&mut self.contents));
            let own = title::contents(&entries, options, measures, height).len();
            let shift = own + usize::from(self.is_left_page(own));
            entries[listed..]
                .iter_mut()
                .map(|entry| &mut entry.page)
                .chain(&mut firsts)
                .for_each(|page| *page += shift);
            let name = options.language.word("print-contents-heading");
            self.add_text(Some(name), title::contents(&entries, options, measures, height));
            self.start_on_the_right(false).pages.extend(body);
        }
        self.add_puzzles(&firsts);
        self.start_on_the_right(true);
        let pages = std::mem::take(&mut self.pages);
        let is_alone = pages.len() == 1;
        pages.into_iter().enumerate().map(|(index, page)| self.dressed(page, index, is_alone)).collect()
    }

    /// All that follows the contents. The pages of the puzzles stay empty; it returns where each chapter's begin.
    fn add_body(&mut self, height: f32) -> Vec<usize> {
        let (items, options, measures) = (self.items, self.options, &{ self.measures });
        for kind in kinds::among(items).into_iter().filter(|_| options.is_for_press()) {
            let (name, pages) = how_to_play::section(kind, items, options, measures, height);
            self.add_section(name, pages);
            if let Some((name, pages)) = kinds::facts(kind).table.map(|table| table(options, measures, height)) {
                self.add_section(name, pages);
            }
        }
        let mut firsts = Vec::new();
        for index in 0..self.chapters.len() {
            self.start_on_the_right(true);
            firsts.push(self.pages.len());
            let Chapter { items, name } = &self.chapters[index];
            let [first, last] = [items.start, items.end - 1].map(|at| options.number_of(at));
            let chapter = Some((index + 1, if first == last { first } else { format!("{first}–{last}") }));
            let (name, page) = (name.clone().unwrap_or_default(), self.pages.len());
            let section = |at| (at > 0 || !options.chapters).then(|| name.clone());
            let empty = |at| Page { canvas: Canvas::default(), section: section(at), has_number: true };
            self.pages.extend((0..self.sheets[index].len()).map(empty));
            self.contents.push(Entry { name, chapter, page });
        }
        if options.nudges {
            let name = options.language.word("print-nudges");
            let pages = nudges::section(&name, items, options, measures, height);
            self.start_on_the_right(true).add_section(name, pages);
        }
        if options.solutions {
            let name = options.language.word("print-solutions");
            let pages = solutions::section(&name, items, &self.chapters, options, measures, height);
            self.start_on_the_right(true).add_section(name, pages);
        }
        self.add_prose(&options.back, false);
        firsts
    }

    /// In a book for a press, fills a left-hand page if one is next. Next to the puzzles, it is ruled for notes.
    fn start_on_the_right(&mut self, is_for_notes: bool) -> &mut Self {
        let (measures, mut page) = (self.measures, Flow::new(self.measures.width));
        match self.pages.len() {
            next if !self.is_left_page(next) => {}
            1 if self.options.title_page => {
                self.add_notice(page.paragraph(&title::of(self.items, self.options), measures.quiet()).take());
            }
            _ if is_for_notes => {
                let mut lined = page.title(&self.options.language.word("print-notes"), &measures).take();
                let lines = (1..).map(|line| lined.height + measures.em * 2.2 * line as f32);
                for y in Vec::from_iter(lines.take_while(|&y| y < self.text_height())) {
                    lined.rule(0.0, y, measures.width, 0.3, RULE_GREY + 50);
                }
                self.add_text(None, vec![lined]);
            }
            _ => self.add_text(None, vec![Canvas::default()]),
        }
        self
    }

    /// At the foot of the title page's back, where a copyright notice stands.
    fn add_notice(&mut self, notice: Canvas) {
        let top = self.measures.height - notice.height;
        self.pages.push(Page { canvas: notice.moved(0.0, top), ..Page::default() });
    }

    /// Whether all the puzzles are on one page.
    fn is_worksheet(&self) -> bool {
        self.sheets.iter().map(Vec::len).sum::<usize>() == 1
    }

    fn is_left_page(&self, index: usize) -> bool {
        self.options.is_for_press() && index % 2 == 1
    }

    fn add_section(&mut self, name: String, pages: Vec<Canvas>) {
        self.contents.push(Entry { name: name.clone(), chapter: None, page: self.pages.len() });
        self.add_text(Some(name), pages);
    }

    fn add_text(&mut self, name: Option<String>, pages: Vec<Canvas>) {
        for (index, canvas) in pages.into_iter().enumerate() {
            let section = name.clone().filter(|_| index > 0);
            self.pages.push(Page { canvas: canvas.moved(0.0, self.running_head()), section, has_number: true });
        }
    }

    fn add_prose(&mut self, prose: &Prose, is_front: bool) {
        for mut part in prose.parts(&self.measures, self.text_height()) {
            let is_behind_title = is_front && self.pages.len() == 1 && self.is_left_page(1) && part.pages.len() == 1;
            match part.title {
                Some(title) => self.start_on_the_right(!is_front).add_section(title, part.pages),
                None if is_behind_title => self.add_notice(part.pages.remove(0)),
                None => self.add_text(None, part.pages),
            }
        }
    }

    /// Fills in the pages of the puzzles, now that those of their nudges and solutions are known.
    fn add_puzzles(&mut self, firsts: &[usize]) {
        let (options, measures, top) = (self.options, &{ self.measures }, self.puzzle_head());
        let mut help: HashMap<usize, Vec<String>> = HashMap::new();
        // A worksheet does not say that its solutions are on the next page.
        let has_references = options.is_for_press() || !self.is_worksheet();
        for (number, page) in (1..).zip(&self.pages).filter(|_| has_references) {
            page.canvas.answers.iter().for_each(|&index| help.entry(index).or_default().push(format!("{number}")));
        }
        for (chapter, (sheets, &first)) in std::mem::take(&mut self.sheets).into_iter().zip(firsts).enumerate() {
            self.pages[first].canvas = self.chapter_head(chapter);
            for (sheet, page) in sheets.into_iter().zip(&mut self.pages[first..]) {
                for (index, (x, y, slot)) in sheet.items.zip(sheet.slots) {
                    let captions = captions(help.get(&index).map_or(&[], Vec::as_slice), options);
                    page.canvas.place(slot.draw(index, &self.items[index], &captions, options, measures), x, top + y);
                }
                let rules_top = measures.height - measures.foot() - sheet.rules.height;
                page.canvas.place(sheet.rules, 0.0, rules_top);
            }
        }
    }

    fn chapter_head(&self, index: usize) -> Canvas {
        let (mut canvas, Measures { width, em, .. }) = (Canvas::default(), self.measures);
        if let Some(name) = &self.chapters[index].name {
            let number = self.options.say(&message!("print-chapter", number = index + 1));
            canvas.text(&number, self.measures.quiet(), 0.0, em * 0.9);
            canvas.text_within(name, self.measures.bold(1.6), width, 0.0, em * 2.65);
            canvas.rule(0.0, em * 3.3, width, 0.8, 0);
        }
        canvas
    }

    /// The room for the running head.
    fn running_head(&self) -> f32 {
        let Options { title, author, chapters, .. } = self.options;
        let has_one = title.is_some() || author.is_some() || *chapters || self.options.is_for_press();
        if has_one { self.measures.small().size * 2.0 + 10.0 } else { 0.0 }
    }

    /// Every page of a chapter leaves room for its heading, so that its cells have one size.
    fn puzzle_head(&self) -> f32 {
        if self.options.chapters { self.measures.em * CHAPTER_HEAD } else { self.running_head() }
    }

    fn text_height(&self) -> f32 {
        self.measures.height - self.running_head() - self.measures.foot()
    }

    /// Gives the page its head and its foot, and moves it within its margins.
    fn dressed(&self, page: Page, index: usize, is_alone: bool) -> Canvas {
        let (Page { mut canvas, section, has_number }, is_left) = (page, self.is_left_page(index));
        let (Measures { width, height, margin, .. }, quiet) = (self.measures, self.measures.quiet());
        if let Some(section) = section.filter(|_| self.running_head() > 0.0) {
            self.add_running_head(&mut canvas, section, is_left);
        }
        let (baseline, bold) = (height - quiet.size * 0.25, self.measures.small_bold());
        let number = if has_number && !is_alone { (index + 1).to_string() } else { String::new() };
        let note = if canvas.has_qr() { self.options.language.word("print-scan") } else { String::new() };
        let note = (quiet.shorten(&note, width - bold.width("00000")), quiet);
        // The page's number is at the outer edge.
        let (left, right) = if is_left { ((number, bold), note) } else { (note, (number, bold)) };
        canvas.text(&left.0, left.1, 0.0, baseline);
        canvas.text_before(&right.0, right.1, width, baseline);
        canvas.moved(margin + self.options.gutter.filter(|_| !is_left).map_or(0.0, |gutter| gutter.0), margin)
    }

    fn add_running_head(&self, canvas: &mut Canvas, section: String, is_left: bool) {
        let (width, quiet, Options { title, author, .. }) = (self.measures.width, self.measures.quiet(), self.options);
        let (baseline, aside) = (quiet.size * 1.35, if section.is_empty() { author.clone() } else { Some(section) });
        if is_left {
            canvas.text_within(&title::of(self.items, self.options), quiet, width, 0.0, baseline);
        } else if self.options.is_for_press() {
            let text = aside.unwrap_or_else(|| title::of(self.items, self.options));
            canvas.text_before(&quiet.shorten(&text, width), quiet, width, baseline);
        } else {
            // A worksheet has its title only here, so that shrinks before it is cut.
            let strong = self.measures.bold(1.1);
            let end = canvas.text_within(title.as_deref().unwrap_or_default(), strong, width, 0.0, baseline);
            canvas.text_before(&quiet.shorten(&aside.unwrap_or_default(), width - end - 24.0), quiet, width, baseline);
        }
        canvas.rule(0.0, baseline + quiet.size * 0.7, width, 0.4, RULE_GREY);
    }
}

/// Ways to name the pages of a puzzle's nudge and its solution, the longest first.
fn captions(pages: &[String], options: &Options) -> Vec<String> {
    let on =
        |section: &str, page: &String| options.say(&message!("print-on-page", what = section, page = page.as_str()));
    match pages {
        [nudge, solution] => vec![on("nudge", nudge) + " · " + &on("solution", solution), on("solution", solution)],
        [only] => vec![on(if options.solutions { "solution" } else { "nudge" }, only)],
        _ => Vec::new(),
    }
}
