//! Cuts a line into fields, as spaces or a spreadsheet's separator divide it.

/// More than any row has, with its signs and padding; a longer line is not looked at to its end.
pub(super) const MOST_FIELDS: usize = 1000;

pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'')
}

/// The character between the fields of these lines; None for spaces.
pub(super) fn separator(lines: &[&str]) -> Option<char> {
    let any = |holds: &dyn Fn(&str) -> bool| lines.iter().any(|line| holds(line));
    let separates = |mark: char| {
        any(&|line| line.contains(mark))
            && !any(&|line| split(line, Some(mark)).iter().any(|field| field.contains([' ', '\t'])))
    };
    let tabs_only_pad = any(&|line| line.contains(',')) && !any(&|line| line.trim().contains('\t'));
    let firm = ['|', ';'].into_iter().find(|&mark| any(&|line| line.contains(mark)));
    firm.or_else(|| ['\t', ','].into_iter().find(|&mark| separates(mark) && !(mark == '\t' && tabs_only_pad)))
}

/// The fields, trimmed. Double quotes keep a separator inside a field, as in CSV.
pub(super) fn split(line: &str, separator: Option<char>) -> Vec<&str> {
    let Some(mark) = separator else {
        return line.split_whitespace().take(MOST_FIELDS).map(|field| field.trim_matches(['"', '\''])).collect();
    };
    let boxed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let mut is_quoted = false;
    let fields = boxed.unwrap_or(line).split(|character| {
        is_quoted ^= character == '"';
        character == mark && !is_quoted
    });
    fields.take(MOST_FIELDS).map(|field| field.trim_matches([' ', '\t', '"', '\''])).collect()
}
