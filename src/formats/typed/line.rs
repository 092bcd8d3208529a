//! What a line is, as far as the line alone can tell.

use super::{heading, shikaku, table};
use crate::formats::{clues, number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A title, a comment, or anything else in words.
    Prose,
    /// A row of cells.
    Row,
    /// The signs between two rows of a Futoshiki.
    Signs,
    /// Separators only: a spreadsheet's empty row.
    Void,
    /// `-----` or `+--+--+`.
    Ruled,
}

#[derive(Clone)]
pub(in crate::formats) struct Line {
    pub text: String,
    pub number: usize,
    /// The text with look-alike characters in their plain form.
    pub(super) plain: String,
    pub(super) role: Role,
    pub(super) has_sums: bool,
    pub(super) has_signs: bool,
    /// Whether empty cells are written, with a dot or its like.
    pub(super) marks_empties: bool,
    /// The same, but not counting `?`, which is an anchor in a Shikaku.
    pub(super) is_dense: bool,
    /// The sum of its plain numbers.
    pub(super) total: u32,
    /// How many of its words are cells, how many of those a title would hardly have, and how many are no cells.
    pub(super) cells: usize,
    pub(super) telling: usize,
    pub(super) others: usize,
}

/// More than any row has, with its signs and padding; a longer line is not looked at to its end.
pub(super) const MOST_CELLS: usize = 1000;

impl Line {
    /// None for a blank line.
    pub fn new(text: String, line_number: usize) -> Option<Self> {
        let plain: String = text.chars().filter_map(plain_form).collect();
        if plain.bytes().all(|byte| byte == b' ') {
            return None;
        }
        let has_signs = plain.contains(['<', '>']);
        let mut line = Self {
            text,
            number: line_number,
            plain: String::new(),
            role: Role::Prose,
            has_sums: false,
            has_signs,
            marks_empties: false,
            is_dense: false,
            total: 0,
            cells: 0,
            telling: 0,
            others: 0,
        };
        let has_words = line.count_words(&plain);
        line.role = line.find_role(&plain, has_words);
        line.has_signs |= line.role == Role::Signs;
        line.has_sums |= line.role == Role::Row && table::has_comma_sums(&plain);
        Some(Self { plain, ..line })
    }

    /// Returns whether some are words of a language.
    fn count_words(&mut self, plain: &str) -> bool {
        let (mut has_words, mut dashes) = (false, 0);
        for word in words(plain) {
            let is_sum =
                word.contains('\\') || word.split('/').count() == 2 && clues::sums(&word.replace('/', ",")).is_some();
            let is_empty = clues::is_white(word);
            let is_run_together = word.len() > 1 && word.chars().all(|c| c.is_ascii_digit() || "._?#-<>".contains(c));
            let is_word = !word.chars().all(|c| matches!(c, 'x' | 'X'))
                && word.split(|c: char| !c.is_alphabetic()).any(|letters| letters.len() > 1);
            if is_word {
                has_words = true;
                self.others += 1;
            } else if is_sum || is_empty || word.contains(['<', '>']) {
                self.has_sums |= is_sum;
                self.is_dense |= is_empty && word != "?" || word.contains(['.', '_']);
                self.marks_empties |= is_empty;
                self.cells += 1;
                self.telling += 1;
            } else if shikaku::is_cell(word) || clues::sums(word).is_some() || is_run_together {
                self.total = self.total.saturating_add(number(word).unwrap_or(0));
                dashes += usize::from(word == "-");
                self.cells += 1;
            } else {
                self.others += 1;
            }
        }
        self.is_dense |= dashes > 0;
        self.marks_empties |= self.is_dense;
        self.telling += if dashes >= 3 { dashes } else { 0 };
        has_words
    }

    fn find_role(&self, plain: &str, has_words: bool) -> Role {
        let only = |characters: &str| plain.chars().all(|c| is_separator(c) || characters.contains(c));
        if only("") {
            Role::Void
        } else if only("^vV._-+") && plain.contains(['^', 'v', 'V']) {
            Role::Signs
        } else if only("-+=:~*")
            && ["---", "===", "~~~", "***", "-+", "-|-", ":-"].iter().any(|run| plain.contains(run))
        {
            Role::Ruled
        } else if heading::labelled(plain).is_some() || plain.trim_start().starts_with("//") || self.others > self.cells
        {
            Role::Prose
        } else if !has_words || self.telling >= 2 && self.is_mostly_cells() {
            Role::Row
        } else {
            Role::Prose
        }
    }

    pub fn is_row(&self) -> bool {
        self.role == Role::Row
    }

    /// Whether it is plainly not meant as a puzzle.
    pub fn is_remark(&self) -> bool {
        matches!(self.role, Role::Void | Role::Ruled) || ["#", "//", "```"].iter().any(|mark| self.starts_with(mark))
    }

    pub fn is_heading(&self) -> bool {
        heading::kind_and_size(&self.plain).is_some()
    }

    /// Whether it may be a link or an ID that was not recognised.
    pub fn is_like_a_link(&self) -> bool {
        let word = self.plain.trim();
        !word.contains(' ')
            && (word.contains("://") || word.starts_with(|c: char| c.is_ascii_digit()) && word.len() > 16)
    }

    /// Whether, though made of cells, it may be a title: `# 12`, `* * *` or `1.5.2024`.
    pub(super) fn may_be_a_title(&self) -> bool {
        let is_numbered =
            self.starts_with("#") || self.starts_with("*") || self.starts_with("-") && !self.starts_with("- -");
        let is_one_word = !self.plain.trim().contains(is_separator) && !self.is_padded() && !self.has_signs;
        self.is_row() && (self.telling == 0 && (is_numbered && self.cells <= 4 || self.others > 0) || is_one_word)
    }

    /// Whether, though it has words, it may be a row of this width with a slip in it.
    pub(super) fn may_be_a_row(&self, width: usize) -> bool {
        let fields = self.fields();
        // In a spreadsheet, a title has the first cell and leaves the others empty.
        let is_past_first_field = fields.first() == Some(&"") || self.cells > 0 && fields.contains(&"");
        let starts_with_a_block = fields.first() == Some(&"#") && (fields.contains(&"") || self.is_mostly_cells());
        let is_remark = self.is_remark() && !starts_with_a_block;
        (self.cells > self.others || is_past_first_field) && !is_remark && fields.len() == width
    }

    pub(super) fn is_mostly_cells(&self) -> bool {
        self.cells > 2 * self.others
    }

    /// Whether it has tabs other than one to indent it.
    pub(super) fn is_padded(&self) -> bool {
        self.plain.strip_prefix('\t').unwrap_or(&self.plain).contains('\t')
    }

    pub(super) fn fields(&self) -> Vec<&str> {
        table::split(&self.plain, table::separator(&[&self.plain]))
    }

    pub(super) fn width(&self) -> usize {
        self.fields().len()
    }

    /// The one or two numbers of what may be a size header: `7`, `7 9`, `7x9`.
    pub(super) fn sides(&self) -> Option<Vec<u32>> {
        let text = self.plain.trim_start().trim_end_matches(is_separator);
        let sides = match text.split_once(['x', 'X', '×', ',', ';', '\t']).or_else(|| text.split_once(' ')) {
            Some((first, second)) => vec![number(first.trim())?, number(second.trim_matches(' '))?],
            None => vec![number(text)?],
        };
        (!sides.contains(&0)).then_some(sides)
    }

    fn starts_with(&self, mark: &str) -> bool {
        self.plain.trim_start().starts_with(mark)
    }
}

pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '|' | '"')
}

fn words(plain: &str) -> impl Iterator<Item = &str> {
    plain.split(is_separator).filter(|word| !word.is_empty()).take(MOST_CELLS)
}

/// Undoes what word processors, phone keyboards and web pages do to a character.
fn plain_form(character: char) -> Option<char> {
    Some(match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => return None,
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' => '.',
        '–' | '—' | '−' | '‐' | '‑' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '┌'..='╋' | '╒'..='╰' => '+',
        '∧' | '⋀' | '˄' | 'ˆ' | 'Λ' => '^',
        '∨' | '⋁' | '˅' => 'v',
        '‹' | '˂' => '<',
        '›' | '˃' => '>',
        '╲' | '∖' | '⧵' => '\\',
        '■' | '█' => '#',
        other => other,
    })
}
