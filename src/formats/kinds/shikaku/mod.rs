//! Shikaku in JSON, board codes and our own text, and how its cells are spelled.

mod borders;
mod pzpr;
mod tatham;
mod typed;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::IgnoredAny};
pub(super) use typed::{Proof, proof};

use super::{Notation, Pzpr, Tatham};
use crate::{
    basics::{Cell, Entries, Error, Grid, Size, message},
    formats::{
        clues,
        code::{BitReader, BitWriter},
        excerpt,
        json::{Object, Whole, coordinates},
        line::Line,
        number,
        typed::{Heading, TypedGrid, aligned},
    },
    shikaku::{Anchor, Shape, Shikaku, Spot},
};

/// An unknown field is refused, since an area under another name would turn the anchor into a "?".
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct JsonAnchor<Name> {
    row: Whole,
    col: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    area: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Name>,
}

impl Notation for Shikaku {
    const TAG: u8 = b's';
    const JSON_FIELDS: &[&str] = &["anchors", "blocks"];
    const PZPR: Option<Pzpr<Self>> = Some(pzpr::GENRE);
    const TATHAM: Option<Tatham<Self>> = Some(tatham::RECTANGLES);

    fn from_json(object: &Object) -> Result<Self, Error> {
        let (Whole(rows), Whole(cols)) = (object.require("rows")?, object.require("cols")?);
        let size = Size::checked(rows as usize, cols as usize)?;
        let anchors: Vec<_> = object.require("anchors").map_err(|error| unknown_field(object).unwrap_or(error))?;
        let blocks = object.get::<Vec<[Whole; 2]>>("blocks")?.into_iter().flatten();
        let blocks: Vec<Cell> =
            blocks.map(|cell| coordinates(cell, "blocks").map(Cell::from)).collect::<Result<_, _>>()?;
        Self::new(size, anchors.into_iter().map(json_anchor).collect::<Result<_, _>>()?, &blocks)
    }

    fn to_json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Clues {
            rows: u8,
            cols: u8,
            anchors: Vec<JsonAnchor<Shape>>,
            blocks: Vec<Cell>,
        }
        let anchors = self.anchors().iter().map(|&Anchor { cell, area, shape }| JsonAnchor {
            row: Whole(cell.row.into()),
            col: Whole(cell.col.into()),
            area: area.map(|area| Whole(area.into())),
            shape,
        });
        let Size { rows, cols } = self.size();
        Clues { rows, cols, anchors: anchors.collect(), blocks: self.blocks().collect() }
    }

    fn from_code(bits: &mut BitReader, size: Size) -> Result<Self, Error> {
        let (has_blocks, has_shapes) = (bits.flag()?, bits.flag()?);
        let (mut anchors, mut blocks) = (Vec::new(), Vec::new());
        for cell in size.cells() {
            if !bits.flag()? {
                continue;
            }
            if has_blocks && bits.flag()? {
                blocks.push(cell);
                continue;
            }
            let width = if bits.flag()? { 16 } else { 4 };
            let area = Some(bits.take(width)? as u16).filter(|&area| area > 0);
            let shape = if has_shapes { Shape::ALL.get(bits.take(2)? as usize).copied() } else { None };
            anchors.push(Anchor { cell, area, shape });
        }
        Self::new(size, anchors, &blocks)
    }

    fn to_code(&self, bits: &mut BitWriter) {
        let has_blocks = bits.flag(self.blocks().next().is_some());
        let has_shapes = bits.flag(self.anchors().iter().any(|anchor| anchor.shape.is_some()));
        for &spot in self.spots().values() {
            if bits.flag(spot != Spot::Free) && has_blocks {
                bits.flag(spot == Spot::Block);
            }
            if let Spot::Anchor(index) = spot {
                let Anchor { area, shape, .. } = self.anchors()[usize::from(index)];
                let area = area.unwrap_or(0);
                let width = if bits.flag(area >= 16) { 16 } else { 4 };
                bits.put(area.into(), width);
                if has_shapes {
                    bits.put(shape.map_or(3, |shape| shape as u32), 2);
                }
            }
        }
    }

    fn from_lines(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error> {
        typed::read(lines, heading)
    }

    fn drawn_answer(&self, text: &str) -> Option<Entries> {
        borders::Borders::drawn(self.size(), text).map(|borders| borders.patches(self))
    }

    fn to_lines(&self) -> Vec<String> {
        aligned(&cells(self), |cell, width| format!("{cell:>width$} "))
    }
}

fn json_anchor(JsonAnchor { row, col, area, shape }: JsonAnchor<String>) -> Result<Anchor, Error> {
    let cell = coordinates([row, col], "anchors")?.into();
    let shape = shape.filter(|name| !name.is_empty()).map(|name| {
        let unknown = || clues::misread(cell, message!("json-shape", name = excerpt(&name)));
        Shape::ALL.into_iter().find(|shape| shape.name().eq_ignore_ascii_case(name.trim())).ok_or_else(unknown)
    });
    anchor(cell, area.map(|area| area.0), shape.transpose()?)
}

fn unknown_field(object: &Object) -> Option<Error> {
    let anchors: Vec<BTreeMap<String, IgnoredAny>> = object.require("anchors").ok()?;
    let name =
        anchors.iter().flat_map(BTreeMap::keys).find(|name| !["row", "col", "area", "shape"].contains(&&***name))?;
    Some(message!("json-anchor-field", name = excerpt(name)).into())
}

fn anchor(cell: Cell, area: Option<u32>, shape: Option<Shape>) -> Result<Anchor, Error> {
    let too_large = |area| clues::misread(cell, message!("read-area", area = area));
    let area = area.map(|area| u16::try_from(area).map_err(|_| too_large(area))).transpose()?;
    Ok(Anchor { cell, area, shape })
}

/// Refuses shapes and blocks, which only our own formats hold.
fn require_plain(board: &Shikaku, format: &'static str) -> Result<(), Error> {
    let shaped = board.anchors().iter().find(|anchor| anchor.shape.is_some());
    match shaped.map(|anchor| (anchor.cell, "shape")).or_else(|| board.blocks().next().map(|cell| (cell, "block"))) {
        Some((cell, what)) => Err(clues::cannot_hold(format, what, cell)),
        None => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Free,
    Block,
    Anchor(Option<u32>, Option<Shape>),
}

/// A cell in any of the spellings that people use. A data frame writes 4 as `4.0`.
pub(super) fn token(text: &str) -> Option<Token> {
    let whole = |text: &str| number(text.strip_suffix(".0").unwrap_or(text));
    if text == "#" {
        return Some(Token::Block);
    }
    if matches!(text, "." | "-" | "--") || text.bytes().all(|byte| byte == b'_') || whole(text) == Some(0) {
        return Some(Token::Free);
    }
    let initial = text.as_bytes().last()?.to_ascii_lowercase();
    let shape = Shape::ALL.into_iter().find(|shape| shape.name().as_bytes()[0] == initial);
    let area = &text[..text.len() - usize::from(shape.is_some())];
    Some(Token::Anchor(if area == "?" { None } else { Some(whole(area)?) }, shape))
}

/// Each cell as it is typed.
pub(crate) fn cells(board: &Shikaku) -> Grid<String> {
    Grid::from_fn(board.size(), |cell| match board.spots()[cell] {
        Spot::Free => ".".to_owned(),
        Spot::Block => "#".to_owned(),
        Spot::Anchor(index) => anchor_text(board.anchors()[usize::from(index)]),
    })
}

fn anchor_text(anchor: Anchor) -> String {
    let area = anchor.area.map_or_else(|| "?".to_owned(), |area| area.to_string());
    area + anchor.shape.map_or("", |shape| &shape.name()[..1])
}
