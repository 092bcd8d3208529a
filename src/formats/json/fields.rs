//! The fields of a JSON puzzle, typed but not yet checked.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, Visitor},
};
use serde_json::{Value, value::RawValue};

use super::values::{Rows, Text, Token, Whole};
use crate::{basics::Kind, formats::Id};

#[derive(Deserialize)]
pub(super) struct RawAnchor<'a> {
    pub row: Whole,
    pub col: Whole,
    pub area: Option<Whole>,
    #[serde(borrow)]
    pub shape: Option<Text<'a>>,
}

#[derive(Default)]
pub(super) struct Fields<'a> {
    /// Decides which fields are read: the rest are unknown, whatever they hold.
    pub kind: Option<Kind>,
    pub kind_name: Option<Text<'a>>,
    /// The kind that the fields met before `kind` suggest. They are read in a second pass.
    pub implied: Option<Kind>,
    pub skipped: bool,
    /// The field being read, to name in an error.
    pub current: Cow<'a, str>,
    pub id: Option<Id>,
    pub title: Option<Value>,
    pub size: Option<Whole>,
    pub rows: Option<Whole>,
    pub cols: Option<Whole>,
    pub givens: Option<Rows<Whole>>,
    pub less: Option<Rows<Whole>>,
    pub blocks: Option<Rows<Whole>>,
    pub progress: Option<Rows<Whole>>,
    pub cells: Option<Rows<Token>>,
    pub anchors: Option<Vec<RawAnchor<'a>>>,
}

impl<'a> Fields<'a> {
    pub fn fill(&mut self, text: &'a str) -> serde_json::Result<()> {
        serde_json::Deserializer::from_str(text).deserialize_map(self)
    }

    pub fn name_kind(&mut self, name: Text<'a>) {
        self.kind = Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.0.trim()));
        self.kind_name = Some(name);
    }
}

impl<'a> Visitor<'a> for &mut Fields<'a> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<(), Map::Error> {
        while let Some(Text(key)) = map.next_key()? {
            self.current = key;
            match (&*self.current, self.kind) {
                ("kind", _) => self.name_kind(map.next_value()?),
                ("id", _) => self.id = Id::from_json(map.next_value::<&RawValue>()?.get()),
                ("title", _) => self.title = map.next_value()?,
                ("progress", _) => self.progress = map.next_value()?,
                ("size", Some(Kind::Futoshiki)) => self.size = map.next_value()?,
                ("givens", Some(Kind::Futoshiki)) => self.givens = map.next_value()?,
                ("less", Some(Kind::Futoshiki)) => self.less = map.next_value()?,
                ("cells", Some(Kind::Kakuro)) => self.cells = map.next_value()?,
                ("rows", Some(Kind::Shikaku)) => self.rows = map.next_value()?,
                ("cols", Some(Kind::Shikaku)) => self.cols = map.next_value()?,
                ("blocks", Some(Kind::Shikaku)) => self.blocks = map.next_value()?,
                ("anchors", Some(Kind::Shikaku)) => self.anchors = map.next_value()?,
                (name, kind) => {
                    self.implied = match name {
                        "givens" | "less" => Some(Kind::Futoshiki),
                        "cells" => Some(Kind::Kakuro),
                        "anchors" => Some(Kind::Shikaku),
                        _ => self.implied,
                    };
                    self.skipped |= kind.is_none()
                        && matches!(
                            name,
                            "size" | "givens" | "less" | "cells" | "rows" | "cols" | "blocks" | "anchors"
                        );
                    map.next_value::<IgnoredAny>()?;
                }
            }
        }
        Ok(())
    }
}
