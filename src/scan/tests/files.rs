//! Formats, limits and damage.

use std::io::Cursor;

use image::{ImageEncoder, ImageFormat, RgbImage, codecs::jpeg::JpegEncoder, imageops};

use super::{generated, page};
use crate::{
    basics::{Kind, Random},
    scan::{MOST_BYTES, Scan, decode},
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
    let (small, mut random) = (imageops::thumbnail(&page(&generated(Kind::Shikaku), None), 64, 64), Random::new(1, 0));
    for bytes in FORMATS.map(|format| encoded(&small, format)) {
        assert!(refusal(&bytes[..40]).contains("damaged"));
        let spoiled = (0..60).filter(|_| {
            let mut bytes = bytes[..bytes.len() - random.below(2) * random.below(bytes.len() - 40)].to_vec();
            let at = 30 + random.below(bytes.len() - 30);
            bytes[at] ^= 1 << random.below(8);
            decode(&bytes).is_err()
        });
        assert!(spoiled.count() > 0);
    }
}
