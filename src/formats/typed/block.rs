//! Finds where a grid ends: at the first gap above which the lines are one puzzle, and below which nothing is left over.

use super::{
    context::settled,
    forms,
    grid::{Fit, TypedGrid, is_gap},
    heading::Heading,
};
use crate::{
    basics::{Error, MAX_SIDE, message},
    formats::{
        Record, excerpt,
        input::MAX_BYTES,
        line::{Label, Line, Role, labelled},
        pzprv3,
        source::Source,
        tatham_save,
    },
};

/// The rows of the largest grid, with room for ruled lines, blank ones and a spreadsheet's padding.
const MOST_LINES: usize = 3 * MAX_SIDE;
/// More gaps than the largest Futoshiki has. Only a double-spaced table has more, and it ends where the width changes.
const MOST_GAPS: usize = 20;

/// A place where a grid may end.
#[derive(Clone, Copy)]
struct Cut {
    /// The first line after the grid, counted among those ahead.
    end: usize,
    /// Whether a row follows at once.
    is_tight: bool,
}

/// The lines from the first of a grid on, as far as they have been looked at.
struct Block<'a> {
    heading: &'a Heading,
    start: usize,
    last: Option<Cut>,
    has_signs: bool,
    /// Whether empty cells are written, so that a spreadsheet's empty row is no part of the grid.
    is_dense: bool,
    bytes: usize,
    /// Why there are no more cuts, if it is for a limit.
    excess: Option<Error>,
}

/// Reads the grid that starts at the source's next line. If it is refused, so is all up to the next puzzle or title.
pub(in crate::formats) fn read(source: &mut Source, heading: Heading) -> Result<Record, Error> {
    let (mut block, mut cuts) = (Block::new(&heading, 0), Vec::new());
    while let Some(cut) = block.next_cut(source) {
        let may_end = cuts.len() < MOST_GAPS || {
            let (next, _) = block.next_clues(source, cut);
            !block.is_as_wide(source, next)
        };
        if may_end
            && let Ok(grid) = block.read(source, cut)
            && block.ends_at(source, cut, grid.fit)
        {
            if grid.may_be_part
                && let Some(error) = block.refuse_parts(source, cut, grid.record.puzzle.size().cols.into())
            {
                return Err(error);
            }
            source.skip(cut.end);
            return match source.line_if(|line| {
                labelled(&line.text).is_some_and(|(label, _)| matches!(label, Label::Progress | Label::Moves))
            }) {
                Some(line) => Err(Error::from(message!("grid-progress-below")).on_line(line.number)),
                None => heading.label(grid.record),
            };
        }
        cuts.push(cut);
    }
    Err(block.refuse(source, &cuts))
}

impl<'a> Block<'a> {
    fn new(heading: &'a Heading, start: usize) -> Self {
        Self { heading, start, last: None, has_signs: false, is_dense: false, bytes: 0, excess: None }
    }

    fn read(&self, source: &Source, cut: Cut) -> Result<TypedGrid, Error> {
        forms::read(&source.seen_lines(self.start..cut.end), self.heading)
    }

    /// Looks no further ahead than the line after the cut, so that a pipe is answered at once.
    fn next_cut(&mut self, source: &mut Source) -> Option<Cut> {
        let from = self.last.map_or(Some(self.start), |last| self.sequel(source, last))?;
        for at in self.last.map_or(self.start, |last| last.end)..self.start + MOST_LINES {
            settled(source, at + 1, self.heading.cols());
            let above = source.seen(at)?;
            self.has_signs |= above.has_signs && above.role != Role::Words;
            self.is_dense |= above.is_row() && (above.marks_empties || above.has_sums);
            self.bytes += above.text.len();
            if self.bytes > MAX_BYTES {
                self.excess = Some(message!("read-too-long").into());
                return None;
            }
            let is_tight = match source.seen(at + 1) {
                _ if at < from => continue,
                None => false,
                Some(line) if is_gap(line, above) || line.role == Role::Void && self.is_dense => false,
                // A Futoshiki ends by its shape, and a size starts the next puzzle.
                Some(line) if line.is_row() && above.is_row() && self.has_signs => true,
                Some(line) if line.sides().is_some() && above.width > 2 && self.is_dense => true,
                Some(_) => continue,
            };
            self.last = Some(Cut { end: at + 1, is_tight });
            return self.last;
        }
        self.excess = Some(message!("grid-rows", limit = MAX_SIDE).into());
        None
    }

    /// The first line below the cut that has clues, and whether words come before it.
    fn next_clues(&self, source: &mut Source, cut: Cut) -> (Option<usize>, bool) {
        let mut has_words = false;
        for at in cut.end..cut.end + MAX_SIDE {
            match settled(source, at, self.heading.cols()) {
                Some(line) if starts_a_puzzle(line) => return (None, true),
                Some(line) if line.role == Role::Words => has_words = true,
                Some(line) if line.is_remark() => {}
                line => return (line.map(|_| at), has_words),
            }
        }
        (None, has_words)
    }

    /// Where the grid could go on. Words end it, unless they are one line in its midst or lead to a list of signs.
    fn sequel(&self, source: &mut Source, cut: Cut) -> Option<usize> {
        let (next, has_words) = self.next_clues(source, cut);
        next.filter(|&next| !has_words || next == cut.end + 1 || is_list(source, next))
    }

    /// Whether what follows the cut leaves a puzzle of this fit in no doubt.
    fn ends_at(&self, source: &mut Source, cut: Cut, fit: Fit) -> bool {
        if fit == Fit::Sure && !cut.is_tight {
            return true;
        }
        let (next, has_words) = self.next_clues(source, cut);
        if next.is_some_and(|next| is_list(source, next)) {
            return false;
        }
        let is_as_wide = !has_words && self.is_as_wide(source, next);
        match fit {
            Fit::Likely | Fit::Sure if has_words => true,
            Fit::Open if is_as_wide => false,
            Fit::Open | Fit::Bare if clues_in_words(source, cut).is_some() => false,
            _ if next.is_none() => true,
            _ => self.puzzle_below(source, cut, if is_as_wide { Fit::Bare } else { Fit::Open }),
        }
    }

    fn is_as_wide(&self, source: &Source, other: Option<usize>) -> bool {
        let first = (self.start..).map_while(|at| source.seen(at)).find(|line| line.is_row());
        first.zip(other.and_then(|at| source.seen(at))).is_some_and(|(first, other)| first.is_as_wide_as(other))
    }

    /// Whether a puzzle of several rows, and of at least this fit, starts below the cut.
    fn puzzle_below(&self, source: &mut Source, cut: Cut, least: Fit) -> bool {
        let (mut heading, mut start) = (Heading::new(self.heading.asked), cut.end);
        while start < cut.end + MAX_SIDE
            && let count @ 1.. = heading.take(source, start)
        {
            start += count;
        }
        let mut block = Block::new(&heading, start);
        for gaps in 0..MOST_GAPS {
            let Some(cut) = block.next_cut(source) else { break };
            // Without signs, a grid with gaps in it proves little, and to try them all would be slow.
            if gaps > 0 && least >= Fit::Likely && !block.has_signs {
                continue;
            }
            match block.read(source, cut) {
                Ok(grid) if grid.fit >= least && grid.record.puzzle.size().rows > 1 => return true,
                Err(error) if error.is_other_kind() => return true,
                _ if cut.end > start + 2 * MOST_GAPS => break,
                _ => {}
            }
        }
        false
    }

    /// Refuses the grid with the untitled ones below it, if a stray blank line could have cut them out of one puzzle:
    /// they differ in height, or together they are no higher than wide.
    fn refuse_parts(&self, source: &mut Source, cut: Cut, cols: usize) -> Option<Error> {
        let mut last = self.part_below(source, cut)?;
        let (upper, both) = (self.rows_above(source, cut), self.rows_above(source, last));
        if both == 2 * upper && both > cols {
            return None;
        }
        let error = Error::from(message!("grid-gap")).on_line(source.seen(cut.end)?.number);
        while let Some(next) = self.part_below(source, last) {
            last = next;
        }
        source.skip(last.end);
        Some(error)
    }

    /// The end of the rows of plain numbers, as wide as these, that only blank lines part from the cut.
    fn part_below(&self, source: &mut Source, cut: Cut) -> Option<Cut> {
        let (next, has_words) = self.next_clues(source, cut);
        let start = next.filter(|_| !has_words && self.is_as_wide(source, next))?;
        let is_row = |&at: &usize| settled(source, at, None).is_some_and(|line| self.is_row(line));
        let end = start + (start..start + MAX_SIDE).take_while(is_row).count();
        let is_another = |line: &Line| match line.role {
            Role::Row => line.has_signs || line.has_sums || line.width > 2 && self.is_dense && line.sides().is_some(),
            role => matches!(role, Role::Signs | Role::Pairs),
        };
        let is_apart = source.seen_lines(cut.end..start).iter().any(|line| line.role == Role::Ruled)
            || (start..=end).filter_map(|at| source.seen(at)).any(is_another)
            // One row may be the first of a grid with a gap under every row.
            || end == start + 1 && self.puzzle_below(source, cut, Fit::Likely);
        (!is_apart && end > start).then_some(Cut { end, is_tight: false })
    }

    fn is_row(&self, line: &Line) -> bool {
        line.is_row() || line.role == Role::Void && !self.is_dense
    }

    fn rows_above(&self, source: &Source, cut: Cut) -> usize {
        source.seen_lines(self.start..cut.end).into_iter().filter(|line| self.is_row(line)).count()
    }

    /// Passes over the lines up to the next puzzle. The error is that of the first of them that look like one grid.
    fn refuse(&mut self, source: &mut Source, cuts: &[Cut]) -> Error {
        let (mut blamed, mut last) = (None, None);
        for &cut in cuts {
            last = Some(cut);
            let lines = source.seen_lines(..cut.end);
            let rows: Vec<&&Line> = lines.iter().filter(|line| line.is_row()).collect();
            let width = rows.first().map_or(usize::MAX, |first| first.width);
            let is_short = rows.len() < width;
            let lacks_rows = is_short && lines.iter().any(|line| line.has_signs);
            let is_promised_more =
                self.heading.is_ours && self.heading.size.is_some_and(|size| rows.len() < size.sides[1] as usize);
            if lacks_rows || cut.is_tight {
                continue;
            }
            let (next, has_words) = self.next_clues(source, cut);
            // One line of words among the rows that a heading promises is a row with a slip.
            let has_title = has_words && !(is_promised_more && next == Some(cut.end + 1));
            let goes_on = self.is_as_wide(source, next) && (is_short || !has_title)
                || next
                    .and_then(|at| source.seen(at))
                    .is_some_and(|line| matches!(line.role, Role::Signs | Role::Pairs));
            if !goes_on {
                blamed.get_or_insert(cut);
            }
            let is_halved = self.part_below(source, cut).is_some_and(|below| self.rows_above(source, below) <= width);
            if !(goes_on && (is_promised_more || is_halved)) && self.puzzle_below(source, cut, Fit::Likely) {
                break;
            }
        }
        let (Some(last), Some(blamed)) = (last, blamed.or(last)) else {
            source.skip_rows();
            return self.excess.take().unwrap_or_else(|| message!("grid-missing").into());
        };
        let error = self.read(source, blamed).err().unwrap_or_else(|| {
            let at = clues_in_words(source, blamed).or(self.next_clues(source, blamed).0);
            let (text, line) = at.and_then(|at| source.seen(at)).map_or(("", 1), |line| (&line.text, line.number));
            Error::from(message!("grid-left-over", text = excerpt(text))).on_line(line)
        });
        source.skip(last.end);
        error
    }
}

fn starts_a_puzzle(line: &Line) -> bool {
    Heading::starts_at(line) || pzprv3::starts_at(line) || tatham_save::starts_at(line)
}

fn is_list(source: &Source, at: usize) -> bool {
    source.seen(at).is_some_and(|line| line.role == Role::Pairs)
}

/// A line below the cut such as `cell 1,1 is less than cell 1,2`, which may list signs.
fn clues_in_words(source: &Source, cut: Cut) -> Option<usize> {
    let is_passed = |line: &&Line| line.is_remark() || line.role == Role::Words && !starts_a_puzzle(line);
    let count_numbers =
        |line: &Line| line.plain.split(|c: char| !c.is_ascii_digit()).filter(|run| run.len() == 1).count();
    let may_list = |line: &Line| !line.is_remark() && count_numbers(line) >= if line.has_signs { 2 } else { 4 };
    (cut.end..).map_while(|at| source.seen(at).filter(is_passed)).position(may_list).map(|index| cut.end + index)
}
