//! Taking a photo. The picture stays with `web/photo.js`, which has it read and sends the reading here.

mod answer;
mod screen;

use answer::{Failure, Found};
use maud::{Markup, html};
pub(super) use screen::{Choice, PhotoScreen};

use super::{
    draft::{Draft, DraftCell, Drafted},
    sheet::{Review, Settings, Sheet, Step},
};
use crate::{
    app::{
        command::{commands, named_arguments},
        context::Context,
        ui::{self, Icon},
    },
    basics::Error,
    puzzle::with_board,
};

commands! {
    /// These come from `web/photo.js`.
    pub(super) enum PhotoCommand {
        Reading = "photo-reading",
        /// The browser's number for the photo, and the reader's answer as JSON.
        Read(photo: u32, answer: String) = "photo-read",
        /// A PDF has several pages, or a picture several puzzles.
        Choose(choice: Choice) = "photo-choose",
        /// The PDF renderer's error, as JSON.
        Failed(error: String) = "photo-failed",
        Refused(why: Refusal) = "photo-refused",
    }
}

/// Why a file got no reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Refusal {
    Heic,
    /// The PDF renderer crashed.
    Pdf,
    /// It took too long.
    Slow,
    Large,
    Damaged,
    /// Neither text nor a picture.
    Unknown,
    /// The reader could not be fetched, or the connection was lost.
    Unreachable,
}

impl Refusal {
    const ALL: [Self; 7] =
        [Self::Heic, Self::Pdf, Self::Slow, Self::Large, Self::Damaged, Self::Unknown, Self::Unreachable];

    fn name(self) -> &'static str {
        ["heic", "pdf", "slow", "large", "damaged", "unknown", "unreachable"][self as usize]
    }
}

named_arguments!(Refusal, Choice);

/// How far the latest picture has come.
#[derive(Default)]
pub(super) enum Camera {
    #[default]
    Idle,
    Reading,
    Refused(Refusal),
    /// A PDF that cannot be opened.
    Failed(Error),
    NotFound(Error),
}

impl Camera {
    /// Gives the route to go on to: the editor's once it has the reading, or that of a choice.
    pub fn act(&mut self, command: PhotoCommand, cx: &mut Context) -> Option<String> {
        let (state, route) = match command {
            PhotoCommand::Reading => (Self::Reading, None),
            PhotoCommand::Refused(why) => (Self::Refused(why), None),
            PhotoCommand::Choose(choice) => (Self::Idle, Some(choice.route())),
            PhotoCommand::Failed(error) => {
                (serde_json::from_str(&error).map_or(Self::Refused(Refusal::Pdf), Self::Failed), None)
            }
            PhotoCommand::Read(photo, answer) => {
                match (serde_json::from_str::<Found>(&answer), serde_json::from_str(&answer)) {
                    (Ok(found), _) => {
                        (Self::Idle, Some(with_board!(found.puzzle, board => adopt(board.draft(), photo, &found, cx))))
                    }
                    (_, Ok(Failure { error })) => (Self::NotFound(error), None),
                    _ => (Self::Refused(Refusal::Damaged), None),
                }
            }
        };
        *self = state;
        route
    }

    /// What is under way, or what went wrong.
    pub fn status(&self, cx: &Context) -> Markup {
        html! {
            @match self {
                Self::Idle => {},
                Self::Reading => #photo-status { (ui::waiting(&say!(cx, "photo-reading"))) },
                Self::Failed(error) | Self::NotFound(error) => #photo-status { (ui::problem(&error.sentence(cx.language()))) },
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
                (Icon::Camera) (camera_label) input.unseen type="file" name="file" accept="image/*" capture="environment";
            }
            label.button #choose-file { (Icon::Upload) (say!(cx, "import-file")) input.unseen type="file" name="file"; }
        }
    }
}

fn adopt<C: DraftCell>(draft: Draft<C>, photo: u32, found: &Found, cx: &mut Context) -> String {
    let mut draft = draft.with_progress(&found.progress());
    let (size, mut doubts) = (draft.size(), [&found.doubts[..], &found.unread].concat());
    doubts.retain(|&cell| size.contains(cell));
    doubts.sort_unstable();
    doubts.dedup();
    draft.head.photo = Some(photo);
    let step = if doubts.is_empty() { Step::Check } else { Step::Clues };
    let review = Some(Review { photo, size, doubts, entries: draft.progress(), unread: found.unread.clone() });
    Sheet::adopt(draft, Settings { step, review, ..Settings::default() }, cx)
}
