//! The pad of digits.

use maud::{Markup, html};

use super::command::DigitCommand;
use crate::app::{
    context::Context,
    game::{Game, Slot},
    kinds,
};

/// How many of the digit the board still lacks, if the rules say how many there are.
pub(super) fn missing(digit: u8, game: &Game) -> Option<usize> {
    let wanted = kinds::of(game.puzzle.kind()).is_latin_square.then(|| usize::from(game.puzzle.top_digit()))?;
    let written = game.position.digits()?.digits.values().iter().filter(|&&written| written == digit);
    Some(wanted.saturating_sub(written.count()))
}

/// A lesson's words say to tap the cell first.
pub(super) fn is_digit_first(game: &Game, cx: &Context) -> bool {
    cx.settings.digit_first && !matches!(game.slot(), Slot::Lesson(_))
}

pub(super) fn pad(game: &Game, takes_notes: bool, held: Option<u8>, cx: &Context) -> Markup {
    let top = game.puzzle.top_digit();
    html! {
        .pad.for-notes[takes_notes] #pad data-instant data-toggles role="group" aria-label=(say!(cx, "pad")) data-count=(top) {
            @for digit in 1..=top {
                @let missing = missing(digit, game);
                button.key type="button" id={ "key-" (digit) } data-act=(DigitCommand::Digit(digit))
                    aria-disabled=[(missing == Some(0)).then_some(true)]
                    aria-pressed=[is_digit_first(game, cx).then_some(held == Some(digit))]
                    aria-label=[missing.map(|missing| say!(cx, "key-missing", digit = digit, missing = missing))] {
                    b { (digit) }
                    @if let Some(missing) = missing { " " small { (missing) } }
                }
            }
        }
    }
}
