//! What a line is, as far as the line alone can tell. Whatever looks like clues is a row, for a form to read or refuse.

use super::{
    clues::is_empty_mark,
    fields::{self, MOST_FIELDS, is_separator},
    kinds::is_table_cell,
    number,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Blank,
    /// A title, a comment, or anything else in words.
    Words,
    /// `# 12` or `,NaN,2,`: a row if the row next to it is as wide, and otherwise words.
    Doubtful,
    /// A row of cells, perhaps with a typo.
    Row,
    /// The signs between two rows of a Futoshiki.
    Signs,
    /// Signs in a list: `r1c1 < r1c2`.
    Pairs,
    /// Separators only: a spreadsheet's empty row.
    Void,
    /// `-----` or `+--+--+`.
    Ruled,
}

pub(super) struct Line {
    pub text: String,
    pub number: usize,
    /// The text with look-alike characters in their plain form.
    pub plain: String,
    pub role: Role,
    /// How many fields it has. Signs among cells do not count, unless they have a spreadsheet's fields.
    pub width: usize,
    pub has_sums: bool,
    pub has_signs: bool,
    /// Whether empty cells are written, with a dot or its like. A `?` does not count: it may be a Shikaku's anchor.
    pub marks_empties: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Empty,
    Sum,
    /// A sign, `r2c3`, or cells without spaces between them.
    Clue,
    /// `B2`, which is a clue beside another like it, and a title alone.
    Name,
    Number,
    /// A cell that titles have too: `#`, `-`, `*`, `x`.
    Mark,
    Other,
}

impl Token {
    fn of(word: &str) -> Self {
        let is_all = |characters: &str| word.chars().all(|c| c.is_ascii_digit() || characters.contains(c));
        let has_letters = word.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > 1);
        let is_name = word.strip_prefix(|c: char| c.is_ascii_alphabetic()).and_then(number).is_some();
        match word {
            "#" | "-" | "--" | "-1" | "*" => Self::Mark,
            _ if word.chars().all(|c| matches!(c, 'x' | 'X')) => Self::Mark,
            _ if word.bytes().all(|byte| byte == b'-') => Self::Other,
            _ if is_empty_mark(word) => Self::Empty,
            _ if is_all("\\/:#xX*-") && word.matches(['\\', '/', ':']).count() == 1 => Self::Sum,
            _ if has_letters => Self::Other,
            _ if word.contains('\\') => Self::Sum,
            _ if is_table_cell(word) => Self::Number,
            _ if word.contains(['<', '>']) || is_cell_name(word) => Self::Clue,
            _ if is_name => Self::Name,
            _ if is_all("._?#-") && !is_caption(word) => Self::Clue,
            _ => Self::Other,
        }
    }

    /// Whether a title would hardly have it.
    fn is_telling(self) -> bool {
        matches!(self, Self::Empty | Self::Sum | Self::Clue)
    }
}

fn tokens(words: &[&str]) -> Vec<Token> {
    let tokens: Vec<Token> = words.iter().map(|word| Token::of(word)).collect();
    let name =
        if tokens.iter().filter(|&&token| token == Token::Name).count() > 1 { Token::Clue } else { Token::Other };
    tokens.into_iter().map(|token| if token == Token::Name { name } else { token }).collect()
}

/// Whether it has the shape of `r2c3`, on the board or not.
fn is_cell_name(word: &str) -> bool {
    let parts = word.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    parts.is_some_and(|(row, col)| number(row).and(number(col)).is_some())
}

/// Whether one word may be a date or a puzzle's number: `1.5.2024`, `#12`, `(3)`, `2/20`.
fn is_caption(word: &str) -> bool {
    word.len() <= 10
        && word.starts_with(|c| matches!(c, '1'..='9' | '#' | '(' | '['))
        && !word.contains(|c| is_separator(c) || "<>\\_?".contains(c))
        && !["..", "--"].iter().any(|run| word.contains(run))
        && !is_table_cell(word)
}

impl Line {
    pub fn new(text: String, number: usize) -> Self {
        let plain = plain_text(&text);
        let (role, width, has_signs) = (Role::Blank, 0, plain.contains(['<', '>']));
        let mut line = Self { text, number, plain, role, width, has_sums: false, has_signs, marks_empties: false };
        if line.plain.bytes().all(|byte| byte == b' ') {
            return line;
        }
        let is_gap = |c: char| is_separator(c) || "()[]".contains(c);
        let words: Vec<&str> = line.plain.split(is_gap).filter(|word| !word.is_empty()).take(MOST_FIELDS).collect();
        let tokens = tokens(&words);
        // One tab at the start only indents, and a typo with a space in it does not undo a spreadsheet's fields.
        let text = line.plain.strip_prefix('\t').filter(|rest| !rest.contains('\t')).unwrap_or(&line.plain);
        let despite_typo = |&mark: &char| tokens.contains(&Token::Other) && text.trim().matches(mark).count() > 1;
        let separator = fields::separator(&[text]).or_else(|| [',', '\t'].into_iter().find(despite_typo));
        let fields = fields::split(text, separator);
        let is_comma_sum = |field: &&str| field.matches(',').count() == 1 && field.contains(|c| matches!(c, '1'..='9'));

        line.role = line.find_role(&words, &tokens, &fields);
        line.has_signs |= line.role == Role::Signs;
        line.has_sums = tokens.contains(&Token::Sum) || fields.iter().any(is_comma_sum);
        line.marks_empties = words.iter().any(|&word| word != "?" && is_empty_mark(word) || word == "-");
        line.width = match separator {
            None if has_signs => line.plain.replace(['<', '>'], " ").split_whitespace().count(),
            _ => fields.len(),
        };
        line
    }

    fn find_role(&self, words: &[&str], tokens: &[Token], fields: &[&str]) -> Role {
        let text = self.plain.trim();
        let only = |characters: &str| text.chars().all(|c| is_separator(c) || characters.contains(c));
        let count = |wanted: &dyn Fn(Token) -> bool| tokens.iter().filter(|&&token| wanted(token)).count();
        let (others, cells) = (count(&|token| token == Token::Other), count(&|token| token != Token::Other));
        let dashes = words.iter().filter(|&&word| word == "-").count();
        let telling = count(&Token::is_telling) + if dashes >= 3 { dashes } else { 0 };
        let leading = tokens.iter().take_while(|&&token| token != Token::Other).count();
        let has_hash = text.starts_with('#');

        let is_commented_signs = has_hash && (self.has_signs || text.contains('^') || words.contains(&"v"));
        let is_black_row = words.len() > 1 && words.iter().all(|&word| word == "#");
        let is_banner = text.len() > 2 && text.bytes().all(|byte| byte == b'#');
        let starts_with_a_block = ["#\t", "#,", "#;"].iter().any(|start| text.starts_with(start));
        let is_bulleted = has_hash && !is_black_row && !starts_with_a_block
            || text.starts_with('*')
            || text.starts_with("- ") && words.len() <= 3 && dashes < 3;
        let has_remark =
            leading >= 2 + usize::from(has_hash) && tokens[..leading].iter().any(|token| token.is_telling());
        let is_mostly_clues = telling >= 2 && cells > others * if has_hash { 2 } else { 1 };
        // A spreadsheet's title has the first field, and leaves the others empty.
        let is_clue = |field: &&str| !field.is_empty() && is_table_cell(field);
        let is_sheet_row =
            fields.len() > 2 && fields.contains(&"") && (fields[0].is_empty() || fields.iter().any(is_clue));
        if only("") {
            Role::Void
        } else if only("^vV._-+0") && text.contains(['^', 'v', 'V']) {
            Role::Signs
        } else if is_banner
            || only("-+=:~*") && ["---", "===", "~~~", "***", "-+", ":-"].iter().any(|run| text.contains(run))
        {
            Role::Ruled
        } else if labelled(text).is_some() || text.starts_with("//") || is_commented_signs || words.is_empty() {
            Role::Words
        } else if self.has_signs && words[0].split(['<', '>']).next().is_some_and(is_cell_name) {
            Role::Pairs
        } else if words.len() > 1 && are_labels(words) || self.sides().is_some() {
            Role::Row
        } else if is_caption(text) || others == 0 && telling == 0 && is_bulleted {
            Role::Doubtful
        } else if others == 0 || is_mostly_clues || has_remark {
            Role::Row
        } else if is_sheet_row || cells > 2 * others || !has_hash && leading > 0 && cells >= others {
            Role::Doubtful
        } else if !has_hash && leading >= 3 && !words.contains(&"x") && dashes != 1 {
            Role::Row
        } else {
            Role::Words
        }
    }

    /// Takes the line for another text, though errors still quote its own.
    pub fn read_as(&mut self, text: String) {
        *self = Self { text: std::mem::take(&mut self.text), ..Self::new(text, self.number) };
    }

    pub fn is_row(&self) -> bool {
        self.role == Role::Row
    }

    /// Whether it is plainly not meant as a puzzle.
    pub fn is_remark(&self) -> bool {
        match self.role {
            Role::Blank | Role::Void | Role::Ruled => true,
            Role::Words => ["#", "//", "```"].iter().any(|mark| self.plain.trim_start().starts_with(mark)),
            Role::Doubtful | Role::Row | Role::Signs | Role::Pairs => false,
        }
    }

    /// Whether the two could be rows of one grid. Without separators, as in `..3.`, each character is a cell.
    pub fn is_as_wide_as(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|line| line.plain.trim().len());
        self.width == other.width && (self.width > 1 || ours == theirs || ours.max(theirs) <= 2)
    }

    /// The one or two numbers of what may be a size: `7`, `7 9`, `7x9`.
    pub fn sides(&self) -> Option<Vec<u32>> {
        let text = self.plain.trim_start().trim_end_matches(is_separator);
        let side = |text: &str| number(text).filter(|_| !text.starts_with('0'));
        match text.split_once(['x', 'X', '×', ',', ';', '\t']).or_else(|| text.split_once(' ')) {
            Some((first, second)) => Some(vec![side(first.trim())?, side(second.trim_matches(' '))?]),
            None => Some(vec![side(text)?]),
        }
    }
}

/// Whether the words count rows or columns: `A B C`, `1 2 3` or `0 1 2`.
pub(super) fn are_labels(words: &[&str]) -> bool {
    let are_letters = |first: u8| (first..first + 26).zip(words).filter(|(at, word)| word.as_bytes() == [*at]).count();
    let are_numbers = |first: u32| (first..).zip(words).filter(|(at, word)| number(word) == Some(*at)).count();
    [are_letters(b'A'), are_letters(b'a'), are_numbers(0), are_numbers(1)].contains(&words.len())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Id,
    Title,
    Progress,
    Moves,
}

/// The label and the value of a line such as `title: Sunday`.
pub(super) fn labelled(text: &str) -> Option<(Label, &str)> {
    let (name, value) = text.split_once(':')?;
    let labels = [("id", Label::Id), ("title", Label::Title), ("progress", Label::Progress), ("moves", Label::Moves)];
    let (_, label) = labels.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
    // `Moves: 12` is a remark.
    (label != Label::Moves || value.trim().starts_with(['r', 'R'])).then_some((label, value.trim()))
}

/// A row of boxes such as `[ ]<[3] [ ]` without their edges, with a dot in each empty one, and how many there are.
/// Everything keeps its column, so that the signs above and below still line up.
pub(super) fn unboxed(line: &str, [open, close]: [char; 2]) -> Option<(String, usize)> {
    let (mut row, mut count, mut rest) = (String::new(), 0, line.trim_end());
    while !rest.is_empty() {
        let (gap, cell) = rest.split_once(open)?;
        let (cell, after) = cell.split_once(close)?;
        rest = after;
        if !gap.chars().all(|c| " \t<>".contains(c)) || cell.trim().contains(|c| is_separator(c) || "<>[".contains(c)) {
            return None;
        }
        let width = cell.chars().take(MOST_FIELDS).count() + 2;
        row += &format!("{gap}{:^width$}", if cell.trim().is_empty() { "." } else { cell });
        count += 1;
    }
    (count > 1).then_some((row, count))
}

fn plain_text(text: &str) -> String {
    let plain: String = text.chars().filter_map(plain_form).collect();
    if let Some((row, _)) = unboxed(&plain, ['[', ']']) {
        return row;
    }
    // A row as a program prints it: `[5, 0, 2],`.
    let listed = plain.trim().trim_end_matches(',').strip_prefix('[').and_then(|row| row.strip_suffix(']'));
    if let Some(row) = listed.filter(|row| row.contains([',', ' ']) && !row.contains('[')) {
        return row.to_owned();
    }
    if plain.contains('/') && plain.chars().all(|c| is_separator(c) || "/\\._-".contains(c)) {
        let mut rest = &*plain;
        let signs = std::iter::from_fn(|| {
            let sign = [("/\\", "^ "), ("\\/", "v ")].into_iter().find(|(slashes, _)| rest.starts_with(slashes));
            let text = sign.map_or(rest.get(..1)?, |(_, sign)| sign);
            rest = &rest[text.len()..];
            Some(text)
        });
        return signs.collect();
    }
    plain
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
        '■' | '█' | '░' => '#',
        other => other,
    })
}
