//! From the picture reader's JSON to a draft. Its clues need not make a puzzle: the editor is there to mend them.

use serde::Deserialize;

use crate::{
    app::import::draft::{AnyDraft, Clue, Draft, DraftCell, Entry, FutoshikiCell, KakuroCell, ShikakuCell},
    basics::{Cell, Error, Rect, Size},
    futoshiki::Sign,
    shikaku::Shape,
};

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Answer {
    Found(Found),
    Failed { error: Error },
}

#[derive(Deserialize)]
pub(super) struct Found {
    puzzle: Clues,
    progress: Option<Vec<Vec<u8>>>,
    pub doubts: Vec<Cell>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Clues {
    Futoshiki {
        size: u8,
        givens: Vec<Vec<u8>>,
        #[serde(default)]
        less: Vec<[u8; 4]>,
    },
    Kakuro {
        cells: Vec<Vec<String>>,
    },
    Shikaku {
        rows: u8,
        cols: u8,
        anchors: Vec<Anchor>,
        #[serde(default)]
        blocks: Vec<Cell>,
    },
}

#[derive(Deserialize)]
struct Anchor {
    row: u8,
    col: u8,
    area: Option<u16>,
    shape: Option<Shape>,
}

impl Found {
    /// None if the editor has no board of its size.
    pub fn draft(&self) -> Option<AnyDraft> {
        let progress = self.progress.as_deref().unwrap_or_default();
        let digits = || cells(progress).map(|(cell, &digit)| Entry::Write(cell, digit)).collect::<Vec<_>>();
        Some(match &self.puzzle {
            Clues::Futoshiki { size, givens, less } => {
                let mut draft = sized::<FutoshikiCell>(Size::square(*size))?;
                cells(givens).for_each(|(cell, &given)| draft.edit(cell, |content| content.given = given));
                let signs = less.iter().map(|&[a, b, c, d]| Sign { smaller: Cell::new(a, b), larger: Cell::new(c, d) });
                signs.filter(|sign| sign.smaller.touches(sign.larger)).for_each(|sign| draft.toggle_sign(sign));
                draft.set_progress(&digits());
                AnyDraft::Futoshiki(draft)
            }
            Clues::Kakuro { cells: texts } => {
                let size = Size { rows: texts.len().try_into().ok()?, cols: texts.first()?.len().try_into().ok()? };
                let mut draft = sized::<KakuroCell>(size)?;
                for (cell, text) in cells(texts).filter(|(_, text)| *text != ".") {
                    let sums = text.split_once('\\').unwrap_or_default();
                    let [down, across] = [sums.0, sums.1].map(|sum| sum.parse().unwrap_or(0));
                    draft.set(cell, KakuroCell { down, across, ..KakuroCell::default() });
                    draft.set_black(cell, true);
                }
                draft.set_progress(&digits());
                AnyDraft::Kakuro(draft)
            }
            Clues::Shikaku { rows, cols, anchors, blocks } => {
                let mut draft = sized::<ShikakuCell>(Size { rows: *rows, cols: *cols })?;
                blocks.iter().for_each(|&block| draft.edit(block, |content| content.block = true));
                for &Anchor { row, col, area, shape } in anchors {
                    let clue = Some(area.map_or(Clue::Unknown, Clue::Area));
                    draft.set(Cell::new(row, col), ShikakuCell { clue, shape, ..ShikakuCell::default() });
                }
                let patches = progress.iter().filter_map(|numbers| <[u8; 4]>::try_from(numbers.as_slice()).ok());
                draft.set_progress(&patches.map(|numbers| Entry::Lay(Rect::from(numbers))).collect::<Vec<_>>());
                AnyDraft::Shikaku(draft)
            }
        })
    }
}

fn sized<C: DraftCell>(size: Size) -> Option<Draft<C>> {
    Draft::<C>::allows(size).then(|| Draft::sized(size))
}

fn cells<T>(rows: &[Vec<T>]) -> impl Iterator<Item = (Cell, &T)> {
    let rows = (0..=u8::MAX).zip(rows);
    rows.flat_map(|(row, items)| (0..=u8::MAX).zip(items).map(move |(col, item)| (Cell::new(row, col), item)))
}
