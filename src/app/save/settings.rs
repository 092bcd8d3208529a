//! The player's settings. One that an older record lacks has its default.

use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(in crate::app) struct Settings {
    pub show_mistakes: bool,
    pub clock: bool,
    pub combinations: bool,
    pub fill_notes: bool,
    /// Whether a digit is chosen first, and then the cells for it.
    pub digit_first: bool,
    /// Whether the sums and signs that are met turn grey.
    pub grey_finished: bool,
    pub stay_awake: bool,
    pub left_handed: bool,
    /// Whether the player has turned symmetry off in free play, which a saved recipe cannot tell from never choosing.
    pub asymmetric: bool,
    pub theme: Theme,
    pub high_contrast: bool,
    /// Whether each puzzle's page of progress is offered.
    pub progress: bool,
    /// None follows the browser.
    pub language: Option<Language>,
    /// How many unreadable records the player has been told of.
    pub aside_reported: usize,
    /// Whether the player has dismissed the advice on keeping the saves safe.
    #[serde(rename = "keepingAdvised")]
    pub storage_advised: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            show_mistakes: true,
            clock: true,
            combinations: true,
            fill_notes: false,
            digit_first: false,
            grey_finished: false,
            stay_awake: false,
            left_handed: false,
            asymmetric: false,
            theme: Theme::System,
            high_contrast: false,
            progress: true,
            language: None,
            aside_reported: 0,
            storage_advised: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::app) enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}
