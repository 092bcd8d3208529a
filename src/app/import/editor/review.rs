//! Checking a draft against the photo that it was read from.

use maud::{Markup, html};

use super::{Editor, command::Command, controls::Controls};
use crate::{
    app::{
        context::Context,
        import::{
            draft::DraftCell,
            photo::Choice,
            picture::{self, Trouble},
            sheet::Step,
        },
        ui::{self, Icon},
    },
    basics::{Cell, Rect},
    draw::{Area, PITCH},
};

impl<K: Controls> Editor<K> {
    /// The cells that the player has yet to confirm.
    pub(super) fn doubts(&self) -> Vec<Cell> {
        let doubts = self.sheet.review().iter().flat_map(|review| &review.doubts).copied().collect::<Vec<_>>();
        doubts.into_iter().filter(|&cell| self.draft().size().contains(cell)).collect()
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.step() == Step::Clues && !self.doubts().is_empty()
    }

    /// Whether the cursor is on pen marks that could not be read, and that nothing has been typed for.
    pub(super) fn is_on_unread(&self) -> bool {
        let is_unread = |cell| self.sheet.review().is_some_and(|review| review.unread.contains(&cell));
        self.is_reviewing() && self.cursor.is_some_and(is_unread) && self.digit_at_cursor().is_none()
    }

    /// On to the next doubt, or after the last to the check.
    pub(super) fn confirm(&mut self, cx: &mut Context) {
        if !self.is_reviewing() {
            return;
        }
        let cursor = self.cursor;
        self.sheet.settings.review.iter_mut().for_each(|review| review.doubts.retain(|&cell| Some(cell) != cursor));
        if self.doubts().is_empty() {
            cx.focus("step-check");
            return self.turn_to(Step::Check, cx);
        }
        self.turn_to(Step::Clues, cx);
        self.cursor.into_iter().for_each(|cell| self.announce_cell(cell, cx));
    }

    pub(super) fn keep_pen_entries(&mut self, are_kept: bool) {
        let progress = self.draft().progress();
        let Some(review) = &mut self.sheet.settings.review else { return };
        // What is switched off, corrections included, is what comes back.
        if !progress.is_empty() {
            review.entries = progress;
        }
        let entries = if are_kept { review.entries.clone() } else { Vec::new() };
        self.change(false, |draft| draft.set_progress(&entries));
    }

    /// For `data-photo`; none once the draft has another size than the grid in the photo.
    fn photo_name(&self) -> Option<String> {
        let review = self.sheet.review().filter(|review| review.size == self.draft().size())?;
        Some(format!("{} {}", K::Cell::KIND.name(), review.photo))
    }

    pub(super) fn photo_button(&self, cx: &Context) -> Markup {
        let label = say!(cx, "photo-show");
        html! {
            @if self.photo_name().is_some() {
                button.icon-button #show-photo type="button" data-act=(Command::Photo) aria-pressed=(self.shows_photo) aria-label=(label) title=(label) { (Icon::Camera) }
            }
        }
    }

    /// It lies exactly over the board, so that going to and fro shows every difference.
    pub(super) fn photo(&self, cx: &Context) -> Markup {
        html! {
            @if let Some(name) = self.photo_name().filter(|_| self.shows_photo) {
                .photo-over #photo data-shell data-photo={ "board " (name) } role="img" aria-label=(say!(cx, "photo-straightened")) data-missing=(say!(cx, "photo-gone")) {}
            }
        }
    }

    /// The cursor's cell in the photo.
    pub(super) fn crop(&self, cx: &Context) -> Markup {
        html! {
            @if let Some((name, cell)) = self.photo_name().zip(self.cursor) {
                .crop #crop data-shell data-photo={ "crop " (name) " " (cell.row) " " (cell.col) } role="img" aria-label=(say!(cx, "photo-crop", cell = cell)) {}
            }
        }
    }

    /// The crop, the same cell as it was read, and the button that goes on.
    pub(super) fn review(&self, cx: &Context) -> Markup {
        let (doubts, cell) = (self.doubts(), self.cursor.unwrap_or_default());
        let Area { x, y, width, height } = Area::of(Rect::spanning(cell, cell)).inset(-PITCH / 2);
        let is_doubt = doubts.contains(&cell) && !self.is_on_unread();
        html! {
            .review #review {
                (self.crop(cx))
                .as-read #as-read aria-hidden="true" {
                    svg.picture viewBox={ (x) " " (y) " " (width) " " (height) } {
                        (picture::paint(self.draft(), Trouble::None, K::tints(self))) (K::pointer(self, cell))
                    }
                    div { (K::parts(self, cell)) }
                }
                .stack {
                    small #doubts-left { (say!(cx, "photo-doubts-left", count = doubts.len())) }
                    button.button.primary #confirm type="button" data-act=(Command::Confirm) data-meaning={ (cell.row) " " (cell.col) } data-once {
                        @if is_doubt { (Icon::Check) (say!(cx, "photo-confirm")) } @else { (say!(cx, "photo-next")) (Icon::Next) }
                    }
                }
            }
        }
    }

    /// What the check has to add on a photo: the doubts that were passed over, or else the pen entries on offer.
    pub(super) fn photo_notes(&self, cx: &Context) -> Markup {
        let (Some(review), doubts) = (self.sheet.review(), self.doubts().len()) else { return html! {} };
        let kept = self.draft().progress().len();
        let count = if kept > 0 { kept } else { review.entries.len() };
        html! {
            @if self.draft().size().cells().any(|cell| self.draft().digit(cell).is_some()) {
                p.status #digit-sorts { (say!(cx, "photo-digit-sorts")) }
            }
            @if doubts > 0 {
                button.standing.caution #unchecked type="button" data-act=(Command::Step(Step::Clues)) { (say!(cx, "photo-doubts-left", count = doubts)) (Icon::Next) }
            } @else if !review.entries.is_empty() && self.sheet.settings.game.is_none() {
                .pen { (ui::switch(Command::PenEntries(true), &say!(cx, "photo-pen", count = count), "", kept > 0)) }
            }
        }
    }

    /// For when the reader has taken the wrong grid, or too little of the right one.
    pub(super) fn corners_link(&self, cx: &Context) -> Markup {
        let source = self.sheet.review().map(|review| format!("{} {}", K::Cell::KIND.name(), review.photo));
        html! {
            a.standing.offer #to-corners data-photo="source" href={ "#/" (Choice::Corners.route()) } data-photo-source=[source] {
                (say!(cx, "photo-wrong-grid")) (Icon::Next)
            }
        }
    }
}
