//! Taking a photo. The picture stays with `web/photo.js`, which has it read and sends the reading here.

mod corners;
mod reading;

pub(super) use corners::Corners;
use maud::{Markup, html};
use reading::{Answer, Found};

use super::{
    draft::{Draft, DraftCell, with_draft},
    sheet::{Review, Settings, Sheet, Step, Unpack},
};
use crate::{
    app::{
        command::{commands, named_arguments},
        context::Context,
        ui::{self, Icon},
    },
    basics::Error,
};

pub(super) const CAMERA: Icon = Icon("M3.5 8h4L9 5.5h6L16.5 8h4v11h-17zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0");
/// The screen on which the player marks the grid.
pub(super) const CORNERS: &str = "bring/corners";

commands! {
    /// These come from `web/photo.js`.
    pub(super) enum PhotoCommand {
        Reading = "photo-reading",
        /// The browser's number for the photo, and the reader's answer as JSON.
        Read(photo: u32, answer: String) = "photo-read",
        Refused(why: Refusal) = "photo-refused",
    }
}

/// Why a file got no reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Refusal {
    Heic,
    Pdf,
    Large,
    Damaged,
    /// Neither text nor a picture.
    Unknown,
    /// The reader could not be fetched, or the connection was lost.
    Unreachable,
}

impl Refusal {
    const ALL: [Self; 6] = [Self::Heic, Self::Pdf, Self::Large, Self::Damaged, Self::Unknown, Self::Unreachable];

    fn name(self) -> &'static str {
        ["heic", "pdf", "large", "damaged", "unknown", "unreachable"][self as usize]
    }
}

named_arguments!(Refusal);

/// How far the latest picture has come.
#[derive(Default)]
pub(super) enum Camera {
    #[default]
    Idle,
    Reading,
    Refused(Refusal),
    NotFound(Error),
}

impl Camera {
    /// Gives the editor's route once it has the reading.
    pub fn act(&mut self, command: PhotoCommand, cx: &mut Context) -> Option<String> {
        *self = match command {
            PhotoCommand::Reading => Self::Reading,
            PhotoCommand::Refused(why) => Self::Refused(why),
            PhotoCommand::Read(photo, answer) => match serde_json::from_str(&answer) {
                Ok(Answer::Found(found)) => match found.draft() {
                    Some(draft) => return Some(with_draft!(draft, |draft| adopt(draft, photo, found, cx))),
                    None => Self::Refused(Refusal::Damaged),
                },
                Ok(Answer::Failed { error }) => Self::NotFound(error),
                Err(_) => Self::Refused(Refusal::Damaged),
            },
        };
        None
    }

    /// What is under way, or what went wrong.
    pub fn status(&self, cx: &Context) -> Markup {
        html! {
            @match self {
                Self::Idle => {},
                Self::Reading => #photo-status { (ui::waiting(&say!(cx, "photo-reading"))) },
                Self::NotFound(error) => #photo-status { (ui::problem(&error.sentence(cx.language()))) },
                Self::Refused(why) => #photo-status {
                    (ui::problem(&say!(cx, format!("photo-refused-{}", why.name()))))
                    @if *why == Refusal::Unreachable {
                        button.button #photo-retry type="button" data-photo-again { (Icon::Restart) (say!(cx, "photo-retry")) }
                    }
                },
            }
        }
    }
}

/// The shell gives the file of either button to `web/photo.js` first.
pub(super) fn buttons(camera_label: &str, is_primary: bool, cx: &Context) -> Markup {
    html! {
        .buttons.sources #sources data-photo="target" data-drop="file" {
            label.button.primary[is_primary] #take-photo {
                (CAMERA) (camera_label) input.unseen type="file" name="file" accept="image/*" capture="environment";
            }
            label.button #choose-file { (Icon::Upload) (say!(cx, "import-file")) input.unseen type="file" name="file"; }
        }
    }
}

fn adopt<C: DraftCell + Unpack>(mut draft: Draft<C>, photo: u32, found: Found, cx: &mut Context) -> String {
    let (size, mut doubts) = (draft.size(), found.doubts);
    doubts.retain(|&cell| size.contains(cell));
    doubts.sort_unstable();
    doubts.dedup();
    draft.head.photo = Some(photo);
    let step = if doubts.is_empty() { Step::Check } else { Step::Clues };
    let review = Some(Review { photo, size, doubts, entries: draft.progress() });
    // A reading is corrected one cell at a time.
    Sheet::adopt(draft, Settings { step, lopsided: true, game: None, review }, cx)
}
