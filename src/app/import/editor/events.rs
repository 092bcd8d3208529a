//! The editor as a screen: commands, keys, the results of jobs, and its place.

use super::{
    Editor,
    command::{ClueCommand, Command, PadKey},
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
    basics::{Cell, ErrorKind, message},
    formats::code,
};

impl<K: Controls> Editor<K> {
    /// Makes a change on the player's behalf, and brings all else up to date. `change` is told whether a number is open.
    fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Self, bool, &mut Context)) {
        self.refusal = None;
        if std::mem::take(&mut self.is_generating) {
            cx.jobs.cancel();
        }
        let (before, was_typing) = (self.draft().clone(), std::mem::take(&mut self.typing));
        change(self, was_typing, cx);
        self.settle(cx);
        if let Some(code) = self.game().filter(|_| before != *self.draft()) {
            handover::set_position(&code, &K::Cell::entries(self.draft()), cx);
        }
        self.sheet.save(cx);
    }

    fn press(&mut self, key: PadKey, cx: &mut Context) {
        self.edit(cx, |editor, continues, cx| editor.enter_clue(ClueCommand::Pad(key), continues, cx));
    }

    fn key(&mut self, key: &Key, event: &Event, cx: &mut Context) {
        // By meaning before position: "^" is Shift and 6, and "#" Shift and 3.
        match (pad::letter(key).and_then(K::key_for), Shortcut::of(key)) {
            (_, Some(Shortcut::Undo)) => self.act(Command::Undo, cx),
            (_, Some(Shortcut::Redo)) => self.act(Command::Redo, cx),
            (_, Some(Shortcut::Hint)) => self.act(Command::Use(Use::Hint), cx),
            (_, Some(Shortcut::Escape)) if self.shows_photo => self.shows_photo = false,
            (_, Some(Shortcut::Letter(_)) | None) if self.so_far.is_some() => {}
            _ if self.so_far.is_some() => self.edit(cx, |editor, _, cx| editor.enter_so_far(event, cx)),
            (Some(key), _) => self.press(key, cx),
            (_, Some(Shortcut::Erase)) => self.press(PadKey::Erase, cx),
            (_, Some(Shortcut::Digit(digit))) => self.press(PadKey::Digit(digit), cx),
            (_, Some(Shortcut::Arrow(down, right))) => self.move_cursor(down, right, cx),
            _ => {}
        }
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
}

impl<K: Controls> Screen for Editor<K> {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        self.edit(cx, |editor, _, cx| editor.obey(command, cx));
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Key(key) => self.key(key, event, cx),
            Event::Act(_) if self.so_far.is_some() => self.edit(cx, |editor, _, cx| editor.enter_so_far(event, cx)),
            Event::Act(_) | Event::Input(..) => match (event.command(), event.command()) {
                (Some(command), _) => self.edit(cx, |editor, continues, cx| editor.enter_clue(command, continues, cx)),
                (_, Some(command)) => self.edit(cx, |editor, _, cx| K::act(editor, command, cx)),
                (None, None) => {}
            },
            Event::Wake if self.typing => K::pause(self, cx),
            // Another tab may be entering the same draft, or playing it.
            Event::Stored(_) => {
                self.sheet = Sheet::load(cx);
                self.puzzle = self.draft().puzzle();
                self.follow_game(cx);
                self.settle(cx);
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
                Err(error) if error.kind() == ErrorKind::OutOfBudget => self.refuse(message!("edit-fill-gave-up"), cx),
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
