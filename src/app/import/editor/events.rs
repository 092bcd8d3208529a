//! The editor as a screen: commands, keys, the results of jobs, and its place.

use super::{
    Editor,
    command::{Command, PadKey},
    controls::Controls,
    pad,
};
use crate::{
    app::{
        board::{Shortcut, cell_id},
        context::Context,
        game::{Generate, Solutions},
        import::{
            Done, Task,
            draft::DraftCell,
            handover,
            sheet::{Sheet, Step},
            verdict::{Use, Verdict},
        },
        protocol::{Event, Key},
        screen::{Page, Screen},
    },
    basics::{Cell, message},
    formats::code,
};

impl<K: Controls> Editor<K> {
    fn key(&mut self, key: &Key, cx: &mut Context) {
        let command = match Shortcut::of(key) {
            Some(Shortcut::Undo) => Command::Undo,
            Some(Shortcut::Redo) => Command::Redo,
            Some(Shortcut::Hint) => Command::Use(Use::Hint),
            Some(Shortcut::Erase) => Command::Pad(PadKey::Erase),
            Some(Shortcut::Digit(digit)) => Command::Pad(PadKey::Digit(digit)),
            Some(Shortcut::Escape) => return (self.controls, self.shows_photo) = (K::default(), false),
            Some(Shortcut::Arrow(down, right)) => return self.move_cursor(down, right, cx),
            Some(Shortcut::Letter(_)) | None => return,
        };
        self.act(command, cx);
    }

    fn move_cursor(&mut self, down: i8, right: i8, cx: &mut Context) {
        let size = self.draft().size();
        let cell = self.cursor.map_or(Cell::default(), |from| size.step(from, down, right).unwrap_or(from));
        (self.cursor, self.typing, self.refusal) = (Some(cell), false, None);
        cx.focus(cell_id(cell));
        if K::prompt(self).is_some() {
            cx.announce(self.advice(cx));
        }
    }

    fn stop_generating(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_generating) {
            cx.jobs.cancel();
        }
    }
}

impl<K: Controls> Screen for Editor<K> {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        self.refusal = None;
        self.stop_generating(cx);
        let before = self.draft().clone();
        self.obey(command, cx);
        self.settle(cx);
        if let Some(code) = self.game().filter(|_| before != *self.draft()) {
            handover::set_position(&code, &K::Cell::entries(self.draft()), cx);
        }
        self.sheet.save(cx);
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            // By meaning before position: "^" is Shift and 6, and "#" Shift and 3.
            Event::Key(key) => match pad::letter(key).and_then(K::key_for) {
                Some(key) => self.act(Command::Pad(key), cx),
                None => self.key(key, cx),
            },
            // Another tab may be entering the same draft, or playing it.
            Event::Stored(_) => {
                self.sheet = Sheet::load(cx);
                self.settle(cx);
                self.follow_game(cx);
            }
            _ => {}
        }
        if let Some(Ok(Done::Judged(verdict))) = event.result::<Task>() {
            self.verdict = verdict;
            // A puzzle that is half entered has several solutions, which is no news.
            let is_news =
                |verdict: &&Verdict| self.step() == Step::Check || verdict.board.solutions != Solutions::Several;
            self.verdict().filter(is_news).inspect(|verdict| verdict.announce(cx));
        }
        if let Some(result) = event.result::<Generate>() {
            self.is_generating = false;
            match result.and_then(|board| code::decode(&board.code)) {
                Ok(puzzle) => K::take_generated(self, &puzzle, cx),
                Err(error) => {
                    self.cursor = error.cell.or(self.cursor);
                    self.refuse(message!("edit-not-filled", cause = error.cause), cx);
                }
            }
            self.settle(cx);
            self.sheet.save(cx);
        }
    }

    fn view(&self, cx: &Context) -> Page {
        self.page(cx)
    }

    fn suspend(&self) -> String {
        let place = (self.draft().head.photo, self.step(), self.cursor, self.typing, &self.controls);
        serde_json::to_string(&place).expect("a place has no maps")
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        let Ok((photo, step, cursor, typing, controls)) = serde_json::from_str::<(_, _, _, bool, K)>(suspended) else {
            return;
        };
        // A photo or a paste may have replaced the draft since.
        if (self.draft().head.photo, self.step()) == (photo, step) {
            (self.cursor, self.typing, self.controls) = (cursor, typing && cx.reconnected, controls);
            self.settle(cx);
        }
    }
}
