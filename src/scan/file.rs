//! Picture files: recognising, bounding and decoding them.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, metadata::Orientation};

use super::{MOST_BYTES, MOST_MEGAPIXELS, picture::Picture};
use crate::basics::{Error, message};

/// How much of a file `is_picture` needs to see.
pub(crate) const SIGNATURE_BYTES: usize = 12;

/// The format that a file's start shows; an error if it is one that we know and do not read.
fn format_of(start: &[u8]) -> Option<Result<ImageFormat, Error>> {
    let other = |format: &str| Err(message!("scan-other-format", format = format).into());
    Some(match start {
        [0x89, b'P', b'N', b'G', ..] => Ok(ImageFormat::Png),
        [0xff, 0xd8, 0xff, ..] => Ok(ImageFormat::Jpeg),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Ok(ImageFormat::WebP),
        [0, _, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', ..] => other("AVIF"),
        [0, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', b'm', b'i' | b's', b'f', b'1', ..] => other("HEIC"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => other("GIF"),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => other("TIFF"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => other("BMP"),
        _ => return None,
    })
}

/// Whether a file that starts so is for this module to read or to refuse by name.
pub(crate) fn is_picture(start: &[u8]) -> bool {
    is_pdf(start) || format_of(start).is_some()
}

pub(super) fn is_pdf(start: &[u8]) -> bool {
    start.starts_with(b"%PDF-")
}

/// The pixels as they are stored, and how they must be turned.
fn open(bytes: &[u8]) -> Result<(DynamicImage, Orientation), Error> {
    let format = format_of(bytes).unwrap_or_else(|| Err(message!("scan-not-a-picture").into()))?;
    if bytes.len() > MOST_BYTES {
        return Err(message!("scan-too-many-bytes", most = MOST_BYTES / 1_000_000).into());
    }
    let damaged = |error: ImageError| Error::from(message!("scan-damaged", cause = error.to_string().trim()));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    // Room for the largest picture at 16 bits a channel.
    limits.max_alloc = Some(MOST_MEGAPIXELS * 9_000_000);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    super::check_extent(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}

/// The upright pixels.
pub(crate) fn decode(bytes: &[u8]) -> Result<image::RgbaImage, Error> {
    let (mut image, orientation) = open(bytes)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

pub(super) fn picture_of_file(bytes: &[u8]) -> Result<Picture, Error> {
    let (mut image, orientation) = open(bytes)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    let picture = match image {
        DynamicImage::ImageLuma8(pixels) => Picture::new::<1>(width, height, &pixels),
        DynamicImage::ImageRgb8(pixels) => Picture::new::<3>(width, height, &pixels),
        other => Picture::new::<4>(width, height, &other.into_rgba8()),
    };
    picture.ok_or_else(|| message!("scan-nothing").into())
}
