//! What stands above a grid: a title, the kind, the size, an id, the progress so far.

use super::context::settled;
use crate::{
    basics::{Error, Grade, Kind, MAX_SIDE, Size, message},
    formats::{
        Id, Record,
        answer::with_moves,
        fields::is_separator,
        kinds::Notation,
        line::{Label, Line, Role, labelled},
        number,
        source::Source,
    },
    puzzle::with_kind,
};

/// A size as it was written: its two sides, in either order.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Promise {
    pub sides: [u32; 2],
    pub line: usize,
}

impl Promise {
    /// None unless these are one or two numbers.
    pub fn new(sides: &[u32], line: usize) -> Option<Self> {
        matches!(sides.len(), 1 | 2).then(|| Self { sides: [sides[0], sides[sides.len() - 1]], line })
    }

    pub fn measures(self, rows: usize, cols: usize) -> bool {
        let sides = self.sides.map(|side| side as usize);
        sides == [rows, cols] || sides == [cols, rows]
    }

    /// `border` is how many rows and columns the size may leave out.
    pub fn check(self, size: Size, border: usize) -> Result<(), Error> {
        let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
        if self.measures(rows, cols) || self.measures(rows - border, cols - border) {
            return Ok(());
        }
        let size = format!("{}×{}", self.sides[0], self.sides[1]);
        Err(Error::from(message!("grid-size", size = size, rows = rows, cols = cols)).on_line(self.line))
    }
}

#[derive(Default)]
pub(in crate::formats) struct Heading {
    /// What the caller says that every puzzle is.
    pub asked: Option<Kind>,
    /// What a title says that this one is.
    pub named: Option<Kind>,
    pub size: Option<Promise>,
    /// Whether kind and size are from a line like our own, `Kakuro 12x10`.
    pub is_ours: bool,
    pub title: Option<String>,
    pub id: Option<Id>,
    /// Whether the title announces a solution, rather than a puzzle.
    pub is_solution: bool,
    progress: Option<(String, usize)>,
    moves: Option<(String, usize)>,
}

/// Reads `Kakuro 12x10` or `Kakuro 12x10, medium`.
fn kind_and_size(line: &Line) -> Option<(Kind, Promise)> {
    let (name, rest) = line.plain.trim().split_once(' ')?;
    let size = rest.rsplit_once(", ").filter(|(_, grade)| Grade::named(grade).is_some()).map_or(rest, |(size, _)| size);
    let (cols, rows) = size.split_once(['x', '×'])?;
    Some((Kind::named(&name.to_ascii_lowercase())?, Promise::new(&[number(cols)?, number(rows)?], line.number)?))
}

impl Heading {
    pub fn new(asked: Option<Kind>) -> Self {
        Self { asked, ..Self::default() }
    }

    pub fn starts_at(line: &Line) -> bool {
        kind_and_size(line).is_some()
    }

    /// Whether any size is from a line in words, which can be a link's title as well.
    pub fn names_a_size(&self) -> bool {
        self.is_ours
    }

    /// The kind that the grid must be.
    pub fn kind(&self) -> Option<Kind> {
        self.named.or(self.asked)
    }

    pub fn cols(&self) -> Option<usize> {
        self.size.filter(|_| self.is_ours).map(|size| size.sides[0] as usize)
    }

    /// Notes what the lines at this place say. Returns how many it has read: none if a grid starts here.
    pub fn take(&mut self, source: &mut Source, at: usize) -> usize {
        for kind in Kind::ALL {
            with_kind!(kind, B => B::mark_empty_cells(source, at));
        }
        let Some(line) = settled(source, at, self.cols()) else { return 0 };
        match line.role {
            Role::Blank | Role::Ruled => 1,
            Role::Words => {
                self.take_words(line);
                1
            }
            Role::Row => self.take_size(source, at).unwrap_or(0),
            Role::Void => {
                // Empty rows right above others may be the first of the grid.
                let is_empty = |line: &Line| matches!(line.role, Role::Void | Role::Ruled);
                let count = (0..2 * MAX_SIDE).take_while(|more| source.line(at + more).is_some_and(is_empty)).count();
                let below = settled(source, at + count, None);
                if below.is_some_and(|line| matches!(line.role, Role::Row | Role::Signs)) { 0 } else { count }
            }
            Role::Doubtful | Role::Signs | Role::Pairs => 0,
        }
    }

    /// Takes a size, on one line or two, unless it could be a row of the grid below.
    fn take_size(&mut self, source: &mut Source, at: usize) -> Option<usize> {
        let mut sides = source.line(at)?.sides()?;
        if self.size.is_some() && self.cols().is_none_or(|cols| cols <= 2) {
            return None;
        }
        let second = source.line(at + 1).and_then(Line::sides).filter(|second| second.len() + sides.len() == 2);
        let count = 1 + usize::from(second.is_some());
        sides.extend(second.into_iter().flatten());
        let is_blank = source.line(at + count).is_some_and(|line| line.role == Role::Blank);
        let below = at + count + usize::from(is_blank);
        source.line(below);
        let line = source.seen(at)?;
        let is_like = |below: &Line| {
            let is_padded = line.width > 2 && below.marks_empties;
            below.role != Role::Words && below.is_as_wide_as(line) && !below.has_sums && !is_padded
        };
        if source.seen(below).is_some_and(is_like) && !line.plain.contains(['x', 'X', '×']) {
            return None;
        }
        (self.size, self.is_ours) = (Promise::new(&sides, line.number), false);
        Some(count)
    }

    fn take_words(&mut self, line: &Line) {
        let words = line.text.trim_matches(|c| c != '\'' && is_separator(c)).trim_start_matches(['#', '/']).trim();
        match (labelled(&line.text), kind_and_size(line)) {
            // A value is quoted if it could not be written as it is.
            (Some((Label::Id, id)), _) => self.id = Some(Id::from_json(id).unwrap_or_else(|| id.to_owned().into())),
            (Some((Label::Title, title)), _) => {
                self.title = Some(serde_json::from_str(title).unwrap_or(title.to_owned()))
            }
            (Some((Label::Progress, moves)), _) => self.progress = Some((moves.to_owned(), line.number)),
            (Some((Label::Moves, moves)), _) => self.moves = Some((moves.to_owned(), line.number)),
            (None, Some((kind, size))) => (self.named, self.size, self.is_ours) = (Some(kind), Some(size), true),
            (None, None) => {
                let lower = words.to_ascii_lowercase();
                let kinds: Vec<Kind> = Kind::ALL.into_iter().filter(|kind| lower.contains(kind.name())).collect();
                if let ([kind], false) = (&kinds[..], self.is_ours) {
                    self.named = Some(*kind);
                }
                if words.contains(char::is_alphanumeric) && !words.starts_with("```") && !lower.starts_with("sep=") {
                    (self.title, self.is_solution) = (Some(words.to_owned()), is_solution_title(words));
                }
            }
        }
    }

    /// The error for a size that no grid follows.
    pub fn unused(&self) -> Option<Error> {
        self.size.map(|size| Error::from(message!("grid-missing")).on_line(size.line))
    }

    /// Gives the record its title, its id, and any progress that is listed above it.
    pub fn label(self, record: Record) -> Result<Record, Error> {
        let read = |listed: Option<(String, usize)>| {
            listed
                .map(|(moves, line)| record.puzzle.read_moves(&moves).map_err(|error| error.on_line(line)))
                .transpose()
        };
        let progress =
            read(self.progress)?.map(|moves| with_moves(record.entries(), &moves)).or(record.progress.clone());
        Ok(Record { id: self.id, title: self.title, progress, moves: read(self.moves)?.unwrap_or_default(), ..record })
    }
}

/// Whether the words are such as `Solution`, `My answer:` or `Solution to puzzle 3`.
pub(in crate::formats) fn is_solution_title(title: &str) -> bool {
    const WORDS: [&str; 12] = [
        "solution",
        "solutions",
        "solved",
        "answer",
        "answers",
        "solução",
        "resposta",
        "réponse",
        "oplossing",
        "antwoord",
        "rješenje",
        "lösung",
    ];
    let title = title.to_lowercase();
    let words: Vec<&str> = title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    words.len() <= 3 && [words.first(), words.last()].into_iter().flatten().any(|word| WORDS.contains(word))
}
