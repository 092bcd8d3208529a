//! JSON, appended straight to the output: a batch spends as long here as in the solver.

use crate::{
    basics::{Entries, MAX_SIDE},
    formats::{
        Id, Record,
        clues::{push_number, push_square},
    },
    puzzle::Board,
    shikaku::Anchor,
};

pub(in crate::formats) fn write(record: &Record, out: &mut String) {
    start_object(record, out);
    if let Some(title) = &record.title {
        out.push_str("\"title\":");
        push_string(out, title);
        out.push(',');
    }
    out.extend(["\"kind\":\"", record.puzzle.kind().name(), "\","]);
    if let Some(grade) = record.grade {
        out.extend(["\"grade\":\"", grade.name(), "\","]);
    }
    match &record.puzzle.0 {
        Board::Futoshiki(board) => {
            out.push_str("\"size\":");
            push_number(out, board.side().into());
            out.push_str(",\"givens\":");
            push_list(out, board.givens().rows(), push_numbers);
            out.push_str(",\"less\":");
            push_list(out, board.signs(), |out, sign| {
                push_numbers(out, &[sign.smaller.row, sign.smaller.col, sign.larger.row, sign.larger.col]);
            });
        }
        Board::Kakuro(board) => {
            out.push_str("\"cells\":");
            push_list(out, board.squares().rows(), |out, row| {
                push_list(out, row, |out, &square| {
                    out.push('"');
                    push_square(out, square, r"\\");
                    out.push('"');
                });
            });
        }
        Board::Shikaku(board) => {
            out.push_str("\"rows\":");
            push_number(out, board.size().rows.into());
            out.push_str(",\"cols\":");
            push_number(out, board.size().cols.into());
            out.push_str(",\"anchors\":");
            push_list(out, board.anchors(), push_anchor);
            out.push_str(",\"blocks\":");
            push_list(out, board.blocks(), |out, cell| push_numbers(out, &[cell.row, cell.col]));
        }
    }
    if let Some(progress) = &record.progress {
        out.push_str(",\"progress\":");
        push_entries(out, progress);
    }
    out.push('}');
}

/// Opens an object with the record's id and doubts, if it has any. Another field must follow.
pub(crate) fn start_object(record: &Record, out: &mut String) {
    out.push('{');
    if let Some(id) = &record.id {
        out.push_str("\"id\":");
        push_id(out, id);
        out.push(',');
    }
    if !record.doubts.is_empty() {
        out.push_str("\"doubts\":");
        push_list(out, &record.doubts, |out, cell| push_numbers(out, &[cell.row, cell.col]));
        out.push(',');
    }
}

pub(in crate::formats) fn push_id(out: &mut String, id: &Id) {
    match id {
        Id::Text(text) => push_string(out, text),
        Id::Json(json) => push_escaped(out, json),
    }
}

fn push_anchor(out: &mut String, anchor: &Anchor) {
    out.push_str("{\"row\":");
    push_number(out, anchor.cell.row.into());
    out.push_str(",\"col\":");
    push_number(out, anchor.cell.col.into());
    if let Some(area) = anchor.area {
        out.push_str(",\"area\":");
        push_number(out, area);
    }
    if let Some(shape) = anchor.shape {
        out.extend([",\"shape\":\"", shape.name(), "\""]);
    }
    out.push('}');
}

pub(crate) fn push_entries(out: &mut String, entries: &Entries) {
    match entries {
        Entries::Digits(digits) => push_list(out, digits.rows(), push_numbers),
        Entries::Patches(patches) => push_list(out, patches, |out, &patch| push_numbers(out, &<[u8; 4]>::from(patch))),
    }
}

pub(crate) fn push_numbers(out: &mut String, numbers: &[u8]) {
    // A row of single digits is written without a test for each.
    let mut text = [b','; 2 * MAX_SIDE + 1];
    if (1..=MAX_SIDE).contains(&numbers.len()) && numbers.iter().all(|&number| number < 10) {
        text[1..].iter_mut().step_by(2).zip(numbers).for_each(|(byte, number)| *byte = b'0' + number);
        (text[0], text[2 * numbers.len()]) = (b'[', b']');
        return out.push_str(str::from_utf8(&text[..=2 * numbers.len()]).unwrap_or_default());
    }
    push_list(out, numbers, |out, &number| push_number(out, number.into()));
}

pub(crate) fn push_list<T>(out: &mut String, items: impl IntoIterator<Item = T>, push: impl Fn(&mut String, T)) {
    out.push('[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        push(out, item);
    }
    out.push(']');
}

pub(crate) fn push_string(out: &mut String, text: &str) {
    if text.bytes().any(|byte| !matches!(byte, b' '..=b'~') || matches!(byte, b'"' | b'\\')) {
        push_escaped(out, &serde_json::Value::from(text).to_string());
    } else {
        out.extend(["\"", text, "\""]);
    }
}

/// Whether the character can move a terminal's cursor or turn its text around.
pub(in crate::formats) fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Appends JSON that has no white space outside its strings.
fn push_escaped(out: &mut String, json: &str) {
    for character in json.chars() {
        if steers(character) {
            out.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            out.push(character);
        }
    }
}
