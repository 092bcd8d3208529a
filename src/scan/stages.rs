//! What each stage of the reader sees, for whoever works on it.

use std::fmt::Write;

use image::{Rgb, RgbImage};

use super::{
    file::picture_of_file,
    grid::{Mesh, lattices, quads},
    kinds,
    sight::{
        plane::{Plane, Point, point},
        tile::{Look, TILE},
    },
    view::View,
};
use crate::basics::Error;

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 190, 0];
const BLUE: [u8; 3] = [0, 90, 255];

fn canvas(plane: &Plane) -> RgbImage {
    RgbImage::from_fn(plane.width as u32, plane.height as u32, |x, y| Rgb([plane.row(y as usize)[x as usize]; 3]))
}

fn outline(image: &mut RgbImage, corners: [Point; 4], colour: [u8; 3]) {
    for (from, to) in (0..4).map(|side| (corners[side], corners[(side + 1) % 4])) {
        let steps = ((to - from).length() as usize).clamp(1, 5000);
        for at in (0..steps).map(|step| from.towards(to, step as f32 / steps as f32)) {
            if let Some(pixel) = image.get_pixel_mut_checked(at.x as u32, at.y as u32) {
                *pixel = Rgb(colour);
            }
        }
    }
}

/// Named pictures, and a text with the looks and numbers of the cells, for the most prominent lattices.
pub(crate) fn stages(bytes: &[u8]) -> Result<(Vec<(String, RgbImage)>, String), Error> {
    let picture = picture_of_file(bytes)?;
    let (quads, mut image) = (quads(&picture), canvas(&picture.levels[0]));
    quads.iter().for_each(|quad| outline(&mut image, quad.outline.0, RED));
    let (mut images, mut text) = (vec![("quads".to_owned(), image)], String::new());
    for (rank, lattice) in (1..=3).zip(lattices(&quads)) {
        let Some(mesh) = Mesh::new(&picture, &lattice) else { continue };
        let mut image = canvas(&picture.levels[0]);
        for cell in mesh.size().cells() {
            let colour = if mesh.is_seen[cell] {
                GREEN
            } else if mesh.is_boxed[cell] {
                BLUE
            } else {
                RED
            };
            outline(&mut image, mesh.frame(cell, point(0.5, 0.5), point(0.94, 0.94)), colour);
        }
        images.push((format!("mesh-{rank}"), image));
        let reading = kinds::read(&picture, &mesh).map(|reading| (reading.scan.puzzle.kind(), reading.rank()));
        let _ = writeln!(
            text,
            "lattice {rank}: {} cells, boxes {:.2?}, {:?}: {reading:?}",
            lattice.centres.len(),
            mesh.box_size,
            mesh.drawn()
        );
        View::new(&picture, mesh.clone(), mesh.has_gaps()).each_upright(|view| {
            images.push((format!("cells-{rank}"), cells(view, &mut text)));
            true
        });
    }
    Ok((images, text))
}

fn cells(view: &View, text: &mut String) -> RgbImage {
    let mut image = RgbImage::new(u32::from(view.size().cols) * TILE as u32, u32::from(view.size().rows) * TILE as u32);
    for cell in view.size().cells() {
        let (mut tile, looks) = (canvas(view.tile(cell)), view.looks[cell]);
        let look =
            Look::ALL.into_iter().max_by(|a, b| looks.chance(*a).total_cmp(&looks.chance(*b))).unwrap_or(Look::Empty);
        let _ =
            write!(text, "  {},{} {look:?} {:.2} tone {:.2}", cell.row, cell.col, looks.chance(look), view.tones[cell]);
        for number in view.numbers(cell) {
            let (word, (value, chance)) = (number.word, number.likeliest(99));
            let corners =
                [(word.left, word.top), (word.right, word.top), (word.right, word.bottom), (word.left, word.bottom)];
            outline(&mut tile, corners.map(|(x, y)| point(x, y)), if number.clarity() > 0.8 { GREEN } else { RED });
            let _ = write!(
                text,
                " | {value} at {chance:.2}, present {:.2}, by hand {:.2}",
                number.presence, number.by_hand
            );
        }
        text.push('\n');
        image::imageops::replace(
            &mut image,
            &tile,
            i64::from(cell.col) * TILE as i64,
            i64::from(cell.row) * TILE as i64,
        );
    }
    image
}
