//! Pasting and the editor, driven as the shell drives them.

mod drafts;
mod editor;
mod kakuro;
mod paste;
mod photo;

use crate::{
    Kind,
    app::{kinds::lesson, tests::Tab},
};

fn lesson_board(kind: Kind) -> &'static str {
    lesson::of(kind).board
}

pub(in crate::app) fn pasted(text: &str) -> Tab {
    let mut tab = Tab::at("bring");
    tab.input("text", text);
    tab
}

#[track_caller]
pub(in crate::app) fn assert_shows(tab: &Tab, words: &str) {
    assert!(tab.text().contains(words), "no “{words}” in: {}", tab.text());
}
