//! Standard output and error, the progress bar between them, and the exit status.

use std::{
    cell::{Cell, OnceCell, RefCell},
    io::{self, ErrorKind, IsTerminal, Write},
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::basics::{Error, Message, message};

const BUFFER_BYTES: usize = 1 << 16;

/// Why a command ends early.
pub(super) enum Stop {
    /// Nothing more can be written.
    Closed,
    Refused(Error),
}

impl<Cause: Into<Error>> From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}

#[derive(Default)]
pub(super) struct Output {
    buffer: RefCell<String>,
    /// Written at the end, unless a second one has come.
    picture: Cell<Option<Vec<u8>>>,
    closed: Cell<bool>,
    status: Cell<u8>,
    count: Cell<Option<u64>>,
    bar: OnceCell<ProgressBar>,
}

impl Output {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds what `write` appends, and a newline.
    pub fn line(&self, write: impl FnOnce(&mut String)) -> Result<(), Stop> {
        self.try_line(|out| {
            write(out);
            Ok(())
        })
    }

    /// The same, for a writer that may refuse before it appends anything.
    pub fn try_line(&self, write: impl FnOnce(&mut String) -> Result<(), Error>) -> Result<(), Stop> {
        write(&mut self.buffer.borrow_mut())?;
        self.buffer.borrow_mut().push('\n');
        if self.buffer.borrow().len() >= BUFFER_BYTES {
            self.flush();
        }
        self.stop_if_closed()
    }

    /// Adds the answer to a puzzle. One that is not good makes the exit status 1.
    pub fn answer(&self, text: &str, is_good: bool) -> Result<(), Stop> {
        if !is_good {
            self.fall_short();
        }
        self.line(|out| out.push_str(text))
    }

    /// Two pictures in a row are no valid file, so a second ends the command with this advice, and neither is written.
    pub fn picture(&self, bytes: Vec<u8>, advice: Message) -> Result<(), Stop> {
        if self.picture.take().is_some() {
            return Err(self.give_up(advice));
        }
        self.picture.set(Some(bytes));
        Ok(())
    }

    pub fn flush(&self) {
        let mut buffer = self.buffer.borrow_mut();
        self.send(buffer.as_bytes());
        buffer.clear();
    }

    fn send(&self, bytes: &[u8]) {
        if bytes.is_empty() || self.closed.get() {
            return;
        }
        if let Err(error) = self.without_bar(|| io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())) {
            self.closed.set(true);
            if error.kind() != ErrorKind::BrokenPipe {
                self.status.set(2);
                self.warn(message!("cli-write-failed", cause = error.to_string()));
            }
        }
    }

    pub fn stop_if_closed(&self) -> Result<(), Stop> {
        if self.closed.get() { Err(Stop::Closed) } else { Ok(()) }
    }

    /// Notes a puzzle without exactly one solution.
    pub fn fall_short(&self) {
        self.status.set(self.status.get().max(1));
    }

    /// Reports bad input, after the answers that came before it. The command may go on.
    pub fn refuse(&self, complaint: &str) {
        self.flush();
        self.status.set(2);
        self.say(&format!("quadrille: {complaint}"));
    }

    /// Ends the command, for a cause that every later puzzle would meet too.
    pub fn give_up(&self, cause: impl Into<Error>) -> Stop {
        self.refuse(&cause.into().to_string());
        Stop::Closed
    }

    pub fn warn(&self, cause: Message) {
        self.say(&format!("quadrille: {}", Error::from(cause)));
    }

    pub fn has_refused(&self) -> bool {
        self.status.get() == 2
    }

    /// A remark for someone at a terminal, which a script never sees.
    pub fn mention(&self, remark: impl FnOnce() -> String) {
        if io::stderr().is_terminal() {
            self.say(&remark());
        }
    }

    pub fn say(&self, text: &str) {
        // If standard error is closed too, there is nobody left to tell.
        self.without_bar(|| writeln!(io::stderr(), "{text}")).ok();
    }

    /// Shows progress on a terminal's standard error: a bar if the count is known, and otherwise a spinner.
    pub fn show_progress(&self, count: Option<u64>) {
        self.count.set(count);
        if !io::stderr().is_terminal() {
            return;
        }
        let template = match count {
            Some(_) => "{bar:30} {human_pos}/{human_len}  {elapsed} (+{eta})",
            None => "{spinner} {human_pos}  {elapsed}",
        };
        let bar = self.bar.get_or_init(ProgressBar::no_length);
        bar.reset();
        bar.set_length(count.unwrap_or(0));
        bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.enable_steady_tick(Duration::from_millis(150));
    }

    /// How many puzzles there will be, if that is known.
    pub fn count(&self) -> Option<u64> {
        self.count.get()
    }

    pub fn advance(&self) {
        if let Some(bar) = self.bar.get() {
            bar.inc(1);
        }
    }

    fn without_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn finish(self, ended: Result<(), Stop>) -> ExitCode {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
        if let Err(Stop::Refused(error)) = ended {
            self.refuse(&error.to_string());
        }
        self.flush();
        self.send(&self.picture.take().unwrap_or_default());
        ExitCode::from(self.status.get())
    }
}
