//! Finds where an object ends, so that a broken line of a batch does not take the next puzzle with it.

#[derive(Default)]
pub(in crate::formats) struct Extent {
    depth: usize,
    in_string: bool,
    escaped: bool,
    /// Whether the text so far must go on with a value.
    awaits_value: bool,
    between_lines: bool,
    done: bool,
    lines: usize,
    indent: usize,
    /// Whether a line within it is indented no further than its first, so that indentation tells nothing.
    is_flat: bool,
}

impl Extent {
    /// For an object whose first brace is indented so far.
    pub fn new(indent: usize) -> Self {
        Self { indent, ..Self::default() }
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn is_between_lines(&self) -> bool {
        self.between_lines
    }

    /// The line breaks passed since the last call.
    pub fn take_lines(&mut self) -> usize {
        std::mem::take(&mut self.lines)
    }

    /// Shown the next line, ends the object if that starts another puzzle, in whatever format.
    pub fn meet_line(&mut self, line: &[u8]) {
        let text = line.trim_ascii();
        let is_outdented = line.len() - line.trim_ascii_start().len() <= self.indent;
        let has = |word: &str| text.windows(word.len()).any(|part| part == word.as_bytes());
        let is_scalar = |part: &[u8]| part.is_empty() || serde_json::from_slice::<serde::de::IgnoredAny>(part).is_ok();
        self.done = match text {
            [] => return,
            [b'{'] => !self.awaits_value || is_outdented && !self.is_flat,
            [b'{', ..] => {
                !self.awaits_value || ["\"kind\"", "\"givens\"", "\"cells\"", "\"anchors\""].into_iter().any(has)
            }
            [b'[', ..] => !self.awaits_value,
            // Also a comment, and a key that is quoted wrongly or not at all: those are slips within the object.
            [b'"' | b'}' | b']' | b',' | b':' | b'\'' | b'/', ..] => false,
            [first, ..] if first.is_ascii_alphabetic() && !is_outdented && has(": ") => false,
            _ => {
                let values = text.split(|byte| b"[]{}\"".contains(byte)).next().unwrap_or_default();
                !values.split(|&byte| byte == b',').all(|part| is_scalar(part.trim_ascii()))
            }
        };
        self.is_flat |= is_outdented;
    }

    /// Takes bytes up to the end of the object or of a line; returns how many.
    pub fn scan(&mut self, bytes: &[u8]) -> usize {
        if self.done {
            return 0;
        }
        let taken = self.find_end(bytes).unwrap_or(bytes.len());
        if let Some(last) = bytes[..taken].trim_ascii_end().last() {
            self.awaits_value = matches!(last, b'[' | b',' | b':');
        }
        self.between_lines = bytes[..taken].ends_with(b"\n");
        taken
    }

    fn find_end(&mut self, bytes: &[u8]) -> Option<usize> {
        for (at, &byte) in bytes.iter().enumerate() {
            match byte {
                b'\n' => {
                    self.lines += 1;
                    self.done = self.in_string;
                    return Some(at + 1);
                }
                _ if self.escaped => self.escaped = false,
                b'"' => self.in_string = !self.in_string,
                b'\\' => self.escaped = self.in_string,
                b'{' if !self.in_string => self.depth += 1,
                b'}' if !self.in_string => {
                    self.depth -= 1;
                    if self.depth == 0 {
                        self.done = true;
                        return Some(at + 1);
                    }
                }
                _ => {}
            }
        }
        None
    }
}
