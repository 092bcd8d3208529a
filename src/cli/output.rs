//! Standard output and error, the progress bar between them, and the exit status.

use std::{
    cell::{Cell, OnceCell, RefCell},
    io::{self, ErrorKind, IsTerminal, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::basics::{Error, message};

/// The longest that a finished answer waits in the buffer.
pub(super) const PATIENCE: Duration = Duration::from_millis(50);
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

pub(super) struct Output {
    buffer: RefCell<String>,
    flush_by: Cell<Instant>,
    closed: Cell<bool>,
    status: Cell<u8>,
    bar: OnceCell<ProgressBar>,
}

impl Output {
    pub fn new() -> Self {
        Self {
            buffer: RefCell::default(),
            flush_by: Cell::new(Instant::now()),
            closed: Cell::new(false),
            status: Cell::new(0),
            bar: OnceCell::new(),
        }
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
        self.flush_if_due();
        if self.is_closed() { Err(Stop::Closed) } else { Ok(()) }
    }

    /// For a long search to ask, so that earlier answers do not wait for it.
    pub fn is_closed_after_flush(&self) -> bool {
        self.flush_if_due();
        self.is_closed()
    }

    fn flush_if_due(&self) {
        if Instant::now() >= self.flush_by.get() || self.buffer.borrow().len() >= BUFFER_BYTES {
            self.flush();
        }
    }

    pub fn flush(&self) {
        let mut buffer = self.buffer.borrow_mut();
        if buffer.is_empty() {
            return;
        }
        let mut stdout = io::stdout().lock();
        if !self.is_closed()
            && let Err(error) = self.without_bar(|| stdout.write_all(buffer.as_bytes()).and_then(|()| stdout.flush()))
        {
            self.closed.set(true);
            if error.kind() != ErrorKind::BrokenPipe {
                self.status.set(2);
                self.say(&format!(
                    "quadrille: {}",
                    Error::from(message!("cli-write-failed", cause = error.to_string()))
                ));
            }
        }
        buffer.clear();
        self.flush_by.set(Instant::now() + PATIENCE);
    }

    pub fn is_closed(&self) -> bool {
        self.closed.get()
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
        ExitCode::from(self.status.get())
    }
}
