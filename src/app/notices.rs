//! The notices that are due, on whatever screen. `overlay` shows them.

use super::command::commands;
use crate::basics::Message;

commands! {
    pub(super) enum Command {
        Close = "close",
        DismissStorage = "dismiss-storage",
        DismissAside = "dismiss-aside",
        DismissAdvice = "dismiss-advice",
        /// The shell has refused a file, or a pasted text.
        FileLarge = "file-large",
        FileUnreadable = "file-unreadable",
    }
}

#[derive(Default)]
pub(super) struct Notices {
    pub sharing: Option<Sharing>,
    pub storage_fails: bool,
    pub storage_warning_read: bool,
    /// Whether the shell holds a file that needs a tap to be handed over.
    pub file_waits: bool,
    pub toast: Option<(Message, u64)>,
}

pub(super) struct Sharing {
    /// A line that goes with the link.
    pub text: String,
    pub link: String,
}

impl Notices {
    pub fn show_toast(&mut self, message: Message, now: u64) {
        self.toast = Some((message, now));
    }

    pub fn close_dialogs(&mut self) {
        (self.sharing, self.file_waits) = (None, false);
    }
}
