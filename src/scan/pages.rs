//! A choice of a PDF's pages.

use std::{ops::RangeInclusive, str::FromStr};

use crate::basics::{Error, message};

/// Some pages of a PDF, counted from 1; all of them by default. A picture is one page.
///
/// ```
/// let pages: quadrille::Pages = "2-5,9,12-".parse()?;
/// assert!(pages.contains(9) && pages.contains(40) && !pages.contains(6));
/// # Ok::<(), quadrille::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pages(Vec<RangeInclusive<usize>>);

impl Pages {
    /// Whether this page is among them.
    pub fn contains(&self, page: usize) -> bool {
        self.0.is_empty() || self.0.iter().any(|range| range.contains(&page))
    }

    /// An error if a range starts after the last of so many pages.
    pub(super) fn check(&self, count: usize) -> Result<(), Error> {
        match self.0.iter().find(|range| *range.start() > count) {
            Some(range) => Err(message!("scan-no-such-page", page = *range.start(), count = count).into()),
            None => Ok(()),
        }
    }
}

impl FromStr for Pages {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let range = |part: &str| {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            let first: usize = first.trim().parse().ok()?;
            let last = if last.trim().is_empty() { usize::MAX } else { last.trim().parse().ok()? };
            (1..=last).contains(&first).then_some(first..=last)
        };
        text.split(',').map(range).collect::<Option<_>>().map(Self).ok_or_else(|| message!("scan-pages").into())
    }
}
