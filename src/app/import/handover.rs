//! From an imported board to its game and back.
//!
//! There is one position. Once a board has been handed over, its paused game holds that position: the paste box and the
//! editor show the game's entries, and the editor's changes are moves in the game.

use super::draft::Entry;
use crate::{
    app::{
        context::Context,
        game::{Game, Origin, Prepared, Slot},
    },
    basics::{Entries, message},
    position::Action,
};

fn paused(code: &str, cx: &Context) -> Option<Game> {
    Game::load(&Slot::Board(code.to_owned()), &cx.store).filter(|game| !game.is_won())
}

/// What is on the board in its paused game, if it has one.
pub(super) fn position(code: &str, cx: &Context) -> Option<Vec<Entry>> {
    paused(code, cx).map(|game| Entry::all(&game.position.entries(), &game.puzzle))
}

/// Begins the board's game, or adds the progress to the one that is paused.
pub(super) fn begin(board: &Prepared, progress: &[Entry], cx: &mut Context) {
    Game::begin(Slot::Board(board.code.clone()), Origin::Own, board, cx);
    let Some(mut game) = paused(&board.code, cx) else { return };
    let was_begun = !game.done().is_empty();
    if game.take_over(&progress.iter().map(|&entry| Action::from(entry)).collect::<Vec<_>>()) {
        game.save(&mut cx.store, cx.now);
        if was_begun {
            cx.toast(message!("import-merged"));
        }
    }
}

/// Makes this the position of the board's paused game. False if it has none, or that position already.
pub(super) fn set_position(code: &str, entries: &Entries, cx: &mut Context) -> bool {
    let Some(mut game) = paused(code, cx) else { return false };
    game.set_entries(entries).then(|| game.save(&mut cx.store, cx.now)).is_some()
}
