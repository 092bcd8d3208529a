//! The app, driven through its JSON as the shell drives it.

mod around;
mod backups;
mod digits;
mod forms;
mod frame;
mod hints;
mod history;
mod lessons;
mod patches;
mod review;
mod saves;
mod speech;
mod tab;

pub(super) use tab::Tab;

/// The route of a board that is given in any format.
pub(super) fn route_of(board: &str) -> String {
    format!("p/{}", crate::formats::code::encode(&board.parse().unwrap()))
}

/// A lesson's board, played without the lesson.
fn lesson_board(kind: crate::Kind) -> Tab {
    Tab::at(&route_of(super::kinds::lesson::of(kind).board))
}
