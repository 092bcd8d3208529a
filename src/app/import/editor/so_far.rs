//! The step in which the player's progress is entered. It is the playing screen, on a game that keeps no score.

use maud::html;

use super::{Editor, controls::Controls};
use crate::{
    app::{
        board::{self, Frame},
        context::Context,
        game::{Game, Prepared, Solutions},
        import::{
            draft::{DraftCell, Entry},
            sheet::Step,
        },
        play::{Additions, Play},
        protocol::Event,
        screen::AnyScreen,
    },
    basics::message,
    formats::code,
    position::Action,
};

impl<K: Controls> Editor<K> {
    /// Opens, updates or closes the playing screen, so that it shows the draft.
    pub(super) fn show_so_far(&mut self, cx: &mut Context) {
        let puzzle = self.puzzle.as_ref().ok().filter(|_| self.step() == Step::Progress);
        self.so_far = puzzle.and_then(|puzzle| {
            self.so_far.take().filter(|play| play.game.puzzle == *puzzle).or_else(|| {
                let (code, answer) = (code::encode(puzzle), String::new());
                let board = Prepared { code, grade: None, solutions: Solutions::Unknown, answer };
                Some(Play::new(Game::scratch(&board, &[])?, cx))
            })
        });
        let Some(play) = &mut self.so_far else { return };
        // A draft has no place for notes.
        play.veto = |_, action| {
            let is_entry = matches!(action, Action::Write(..) | Action::Erase(_) | Action::Lay(_) | Action::Lift(_));
            (!is_entry).then(|| message!("edit-no-notes"))
        };
        if play.game.set_entries(&K::Cell::entries(&self.sheet.draft)) {
            play.after_change(cx);
        }
    }

    /// Passes a tap or a key on to the playing screen, and takes over what comes of it.
    pub(super) fn enter_so_far(&mut self, event: &Event, cx: &mut Context) {
        let Some(play) = &mut self.so_far else { return };
        let before = play.game.position.entries();
        play.handle(event, cx);
        let (entries, is_won) = (play.game.position.entries(), play.game.is_won());
        self.cursor = play.selected();
        if entries != before {
            let progress = Entry::all(&entries, &play.game.puzzle);
            self.change(false, |draft| draft.set_progress(&progress));
        }
        if is_won {
            cx.focus("step-check");
            self.turn_to(Step::Check, cx);
        }
    }

    /// Its board, and its controls.
    pub(super) fn so_far_frame(&self, cx: &Context) -> Option<Frame> {
        let play = self.so_far.as_ref()?;
        let complaint = play.complaint(cx);
        let panel = if complaint.0.is_empty() { board::status(&self.advice(cx), false) } else { complaint };
        let undo_and_redo = Some([true, false].map(|undoes| self.sheet.can_revisit(undoes)));
        let frame = play.frame(Additions { panel: Some(panel), undo_and_redo, ..Additions::default() }, cx);
        Some(Frame { controls: html! { (self.steps(cx)) (frame.controls) }, ..frame })
    }
}
