//! A shortcut for batches, in which reading took longer than solving: an object on one line, as programs write it.
//!
//! It knows only small whole numbers, lists of them, and strings without escapes. At anything else, and at any
//! mistake, it gives up, and the object is read in the usual way, which also words the errors.

use std::borrow::Cow;

use super::{
    fields::{Fields, RawAnchor},
    read::record,
    values::{Rows, Text, Token, Whole},
};
use crate::{
    formats::{Id, Record},
    kakuro::Square,
};

/// The puzzle at the start of these bytes, and its length.
pub(in crate::formats) fn read_compact(bytes: &[u8]) -> Option<(Record, usize)> {
    let (mut rest, mut fields) = (Rest(bytes), Fields::default());
    rest.sequence(*b"{}", |rest| {
        let key = rest.string()?;
        rest.punctuation(b':')?;
        match key {
            b"kind" if fields.kind_name.is_none() => fields.name_kind(rest.text()?),
            b"kind" => return None,
            b"id" if rest.0.starts_with(b"\"") => fields.id = Some(Id::Text(rest.text()?.0.into_owned())),
            b"id" => fields.id = Some(Id::Json(rest.whole()?.0.to_string())),
            b"title" => fields.title = Some(rest.text()?.0.into()),
            b"size" => fields.size = Some(rest.whole()?),
            b"rows" => fields.rows = Some(rest.whole()?),
            b"cols" => fields.cols = Some(rest.whole()?),
            b"givens" => fields.givens = Some(rest.rows(Rest::whole)?),
            b"less" => fields.less = Some(rest.rows(Rest::whole)?),
            b"blocks" => fields.blocks = Some(rest.rows(Rest::whole)?),
            b"progress" => fields.progress = Some(rest.rows(Rest::whole)?),
            b"cells" => fields.cells = Some(rest.rows(|rest| rest.square().map(Token::Square))?),
            b"anchors" => fields.anchors = Some(rest.anchors()?),
            _ if rest.0.starts_with(b"\"") => _ = rest.string()?,
            _ if rest.0.starts_with(b"[") => _ = rest.rows(Rest::whole)?,
            _ => _ = rest.whole()?,
        }
        Some(())
    })?;
    let length = bytes.len() - rest.0.len();
    // One stray byte makes all of an object Windows-1252.
    str::from_utf8(&bytes[..length]).ok()?;
    Some((record(fields.kind?, fields).ok()?, length))
}

/// The bytes that are still to be read.
struct Rest<'a>(&'a [u8]);

impl<'a> Rest<'a> {
    #[inline(always)]
    fn take<const LENGTH: usize>(&mut self, bytes: &[u8; LENGTH]) -> Option<()> {
        self.0 = self.0.strip_prefix(bytes)?;
        Some(())
    }

    /// A comma or a colon, with the space that Python writes after it.
    #[inline(always)]
    fn punctuation(&mut self, mark: u8) -> Option<()> {
        self.take(&[mark])?;
        self.take(b" ");
        Some(())
    }

    #[inline(always)]
    fn sequence(&mut self, [open, close]: [u8; 2], mut item: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.take(&[open])?;
        if self.take(&[close]).is_some() {
            return Some(());
        }
        loop {
            item(self)?;
            if self.punctuation(b',').is_none() {
                return self.take(&[close]);
            }
        }
    }

    /// Up to eight digits. JSON allows no 0 before others.
    #[inline(always)]
    fn whole(&mut self) -> Option<Whole> {
        let mut digit = || {
            let (&byte, rest) = self.0.split_first().filter(|(byte, _)| byte.is_ascii_digit())?;
            self.0 = rest;
            Some(u32::from(byte - b'0'))
        };
        let mut value = digit()?;
        while let Some(next) = digit() {
            value = Some(10 * value + next).filter(|value| (10..100_000_000).contains(value))?;
        }
        Some(Whole(value))
    }

    #[inline(always)]
    fn string(&mut self) -> Option<&'a [u8]> {
        self.take(b"\"")?;
        let text;
        (text, self.0) = self.0.split_at(self.0.iter().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?);
        self.take(b"\"").map(|()| text)
    }

    fn text(&mut self) -> Option<Text<'a>> {
        Some(Text(Cow::Borrowed(str::from_utf8(self.string()?).ok()?)))
    }

    #[inline(always)]
    fn square(&mut self) -> Option<Square> {
        if self.take(br#"".""#).is_some() {
            return Some(Square::White);
        }
        if self.take(br##""#""##).is_some() {
            return Some(Square::BLANK);
        }
        self.take(b"\"")?;
        let down = self.sum();
        self.take(br"\\")?;
        let across = self.sum();
        self.take(b"\"").map(|()| Square::Black { down, across })
    }

    /// Up to two digits; 0 for none.
    #[inline(always)]
    fn sum(&mut self) -> u8 {
        let [first, second] = self.0.first_chunk().map_or([10; 2], |pair| pair.map(|byte| byte.wrapping_sub(b'0')));
        let length = usize::from(first < 10) + usize::from(first < 10 && second < 10);
        self.0 = &self.0[length..];
        [0, first, first.wrapping_mul(10).wrapping_add(second)][length]
    }

    #[inline(always)]
    fn rows<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Rows<T>> {
        let (mut rows, mut own) = (Rows::new(), Self(self.0));
        own.sequence(*b"[]", |rest| {
            rest.sequence(*b"[]", |rest| item(rest).map(|item| rows.items.push(item)))?;
            rows.end_row();
            Some(())
        })?;
        *self = own;
        Some(rows)
    }

    fn anchors(&mut self) -> Option<Vec<RawAnchor<'a>>> {
        let mut anchors = Vec::with_capacity(64);
        self.sequence(*b"[]", |rest| {
            let (mut row, mut col, mut area, mut shape) = (None, None, None, None);
            rest.sequence(*b"{}", |rest| {
                let number = match () {
                    () if rest.take(br#""row""#).is_some() => &mut row,
                    () if rest.take(br#""col""#).is_some() => &mut col,
                    () if rest.take(br#""area""#).is_some() => &mut area,
                    () => {
                        rest.take(br#""shape""#).and_then(|()| rest.punctuation(b':'))?;
                        return shape.replace(rest.text()?).is_none().then_some(());
                    }
                };
                rest.punctuation(b':')?;
                number.replace(rest.whole()?).is_none().then_some(())
            })?;
            anchors.push(RawAnchor { row: row?, col: col?, area, shape });
            Some(())
        })?;
        Some(anchors)
    }
}
