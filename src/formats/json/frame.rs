//! Finds where an object ends, so that a broken line of a batch does not take the next one with it.

#[derive(Default)]
pub(in crate::formats) struct Frame {
    depth: usize,
    in_string: bool,
    escaped: bool,
    /// Whether the text so far could go on with a nested object.
    awaits_value: bool,
    between_lines: bool,
    done: bool,
    lines: usize,
}

impl Frame {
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

    /// Shown a next line that starts with `{`, ends the object if that is another puzzle rather than an anchor.
    pub fn meet_line(&mut self, line: &[u8]) {
        self.done = !self.awaits_value || line.windows(6).any(|word| word == b"\"kind\"");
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
