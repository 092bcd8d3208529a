//! A 12-megapixel photo of each kind: the whole process, with decoding. Its peer is decoding alone.

#[path = "../src/scan/tests/camera.rs"]
mod camera;
#[allow(dead_code, reason = "each benchmark uses a part of it")]
mod common;

use std::{env, fs};

use image::codecs::jpeg::JpegEncoder;

/// A link says all of a board, and nothing else.
const AS_LINK: &[&str] = &["--format", "link", "--app-url", "https://example.org/"];

fn main() {
    if let [_, flag, photo] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--decode"
    {
        return println!("{}", image::open(photo).expect("the photo").width());
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = |name: &str| folder.path().join(name).display().to_string();
    let this = env::current_exe().expect("the benchmark's path").display().to_string();
    println!("{:<20}{:>14}{:>12}{:>20}", "4000×3000 JPEG", "processor s", "memory MB", "decoding alone, s");
    for (kind, size) in [("futoshiki", "7"), ("shikaku", "15"), ("kakuro", "15")] {
        fs::write(path("puzzle"), common::generate(kind, size, 1).output).expect("a temporary file");
        let convert = |input: &str, flags: &[&str]| {
            common::measure(common::QUADRILLE, &[&["convert", &path(input)], flags].concat())
        };
        convert("puzzle", &["--format", "png", "--output-dir", &path("")]);
        let page = image::open(path(&format!("001-{kind}.png"))).expect("the drawing").into_rgb8();
        let mut photo = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut photo, 90);
        camera::photograph(&page, (4000, 3000), 7.0).write_with_encoder(encoder).expect("a JPEG");
        fs::write(path("photo.jpg"), photo).expect("a temporary file");
        let (run, peer) = (convert("photo.jpg", AS_LINK), common::measure(&this, &["--decode", &path("photo.jpg")]));
        if run.output != convert("puzzle", AS_LINK).output {
            common::fail(&format!("the {kind} was misread"));
        }
        let name = format!("{kind} {size}×{size}");
        println!("{name:<20}{:>14.2}{:>12}{:>20.2}", run.seconds, run.peak_kilobytes / 1000, peer.seconds);
    }
}
