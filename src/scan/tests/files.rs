//! Formats, limits and damage.

use std::io::Cursor;

use image::{ImageEncoder, ImageFormat, RgbImage, codecs::jpeg::JpegEncoder, imageops};
use proptest::{prelude::*, sample::Index};

use super::{generated, page};
use crate::{
    basics::{Budget, Kind, testing::config},
    scan::{MOST_BYTES, Pages, Scan, decode},
};

const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn refusal(bytes: &[u8]) -> String {
    Scan::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn every_format_is_read() {
    let puzzle = generated(Kind::Futoshiki);
    for format in FORMATS {
        assert_eq!(Scan::from_bytes(&encoded(&page(&puzzle, None), format)).unwrap().puzzle, puzzle, "{format:?}");
    }
}

#[test]
fn exif_turns_a_puzzle_that_has_no_digit_to_tell_which_way_is_up() {
    let puzzle = "4:0R,0R,0R,0D,0,0,0,0D,0,0U,0,0,0,0,0,0,".parse().unwrap();
    let (sideways, mut bytes) = (imageops::rotate270(&page(&puzzle, None)), Vec::new());
    let mut encoder = JpegEncoder::new(&mut bytes);
    // A TIFF header and one entry: orientation 6, which asks for a quarter turn clockwise.
    encoder.set_exif_metadata(b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".to_vec()).unwrap();
    sideways.write_with_encoder(encoder).unwrap();
    assert_eq!(Scan::from_bytes(&bytes).unwrap().puzzle, puzzle);
}

#[test]
fn other_formats_are_refused_by_name() {
    assert!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0").contains("HEIC pictures are not read. Save it as JPEG"));
    assert!(refusal(b"%PDF-1.7\n").contains("this PDF is damaged"));
    assert!(refusal(b"2 . .\n. . 4").contains("not a PNG"));
}

/// So many blank pages.
fn pdf(pages: i32) -> Vec<u8> {
    let (mut pdf, tree) = (pdf_writer::Pdf::new(), pdf_writer::Ref::new(2));
    let kids = (3..3 + pages).map(pdf_writer::Ref::new);
    pdf.catalog(pdf_writer::Ref::new(1)).pages(tree);
    pdf.pages(tree).kids(kids.clone()).count(pages);
    kids.for_each(|id| _ = pdf.page(id).parent(tree).media_box(pdf_writer::Rect::new(0.0, 0.0, 20.0, 800.0)));
    pdf.finish()
}

#[test]
fn a_pdf_is_refused_with_the_cause() {
    assert!(refusal(&pdf(2)).contains("was found on these pages"));
    assert!(refusal(&pdf(2001)).contains("over 2000 pages"));
    let beyond = Scan::read_all(pdf(2), &"3-".parse().unwrap(), Budget::unlimited()).collect::<Vec<_>>();
    assert!(matches!(&beyond[..], [Err(error)] if error.to_string().contains("no page 3: the last is 2")));
    // No password fits these keys, so neither does the empty one.
    let (mut locked, key) = (pdf(1), "0".repeat(64));
    let at = locked.windows(5).position(|word| word == b"/Root").unwrap();
    locked.splice(
        at..at,
        format!("/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}> >> ").bytes(),
    );
    assert!(refusal(&locked).contains("locked with a password"));
    for pages in ["", "0", "5-2", "two", "1,,2"] {
        assert!(pages.parse::<Pages>().is_err(), "{pages}");
    }
}

#[test]
fn limits_are_checked_before_decoding() {
    let mut bytes = encoded(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[10_001u16.to_be_bytes(), 10_000u16.to_be_bytes()].concat());
    assert!(refusal(&bytes).contains("over 100 megapixels"));
    bytes.resize(MOST_BYTES + 1, 0);
    assert!(refusal(&bytes).contains("over 50 MB"));
}

#[test]
fn damage_is_an_error_and_never_a_panic() {
    let small = imageops::thumbnail(&page(&generated(Kind::Shikaku), None), 64, 64);
    for bytes in FORMATS.map(|format| encoded(&small, format)) {
        assert!(refusal(&bytes[..40]).contains("damaged"));
        proptest!(config(60), |(at: Index, bit in 0..8u8, end: Option<Index>)| {
            let mut bytes = bytes[..end.map_or(bytes.len(), |end| 40 + end.index(bytes.len() - 40))].to_vec();
            let at: usize = 30 + at.index(bytes.len() - 30);
            bytes[at] ^= 1u8 << bit;
            prop_assert!(decode(&bytes).err().is_none_or(|error| error.to_string().contains("picture")));
        });
    }
}
