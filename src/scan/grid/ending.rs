//! Whether a grid ends inside its picture or runs off it.

use super::{Line, Mesh, Window};
use crate::{
    basics::Cell,
    scan::{
        numbers::sign,
        picture::Picture,
        sight::{
            plane::{Point, median, point},
            tile::sign_window,
        },
    },
};

/// One side of a window. Its places are counted in cells: along it, and outwards from it.
struct Side<'a> {
    picture: &'a Picture,
    mesh: &'a Mesh,
    window: Window,
    /// As in [`Window::widened`].
    side: usize,
}

/// `is_borne_out` says that the clues have one solution as they stand, which a part of a puzzle has only by chance.
pub(in crate::scan) fn is_cut_off(picture: &Picture, mesh: &Mesh, window: Window, is_borne_out: bool) -> bool {
    let sides = [0, 1, 2, 3].map(|side| Side { picture, mesh, window, side });
    let rooms = sides.each_ref().map(Side::room);
    window.cells().any(|cell| picture.depth(mesh.at(cell, 0.5, 0.5)) < 0.0)
        || (0..4).any(|index| {
            let (side, opposite, room) = (&sides[index], (index + 2) % 4, rooms[index]);
            // Whoever crops a picture closely does so on both sides.
            let is_suspect = !is_borne_out && (room - rooms[opposite]).abs() > 0.04;
            match mesh.has_gaps() {
                true => side.has_more_boxes(room, is_suspect),
                false if room > 0.14 || room > 0.07 && room * side.pitch() > 5.0 => {
                    room < 1.0 && side.has_more_lines(room)
                        || room > 0.3 && ends_in_the_open(&sides, index, room, is_borne_out)
                }
                false => room < -0.12 || is_suspect || side.lacks_the_frame_of(&sides[opposite]),
            }
        })
}

/// Whether a line, or the edge of a shade, runs along most of this side of the window.
pub(in crate::scan) fn has_an_edge(picture: &Picture, mesh: &Mesh, window: Window, side: usize) -> bool {
    Side { picture, mesh, window, side }.beside(0.0, 0.12, Line::contrast) > 6.0
}

/// Whether the grid breaks off on this side though the picture goes on, as a crop does that is pasted on a page.
fn ends_in_the_open(sides: &[Side; 4], index: usize, room: f32, is_borne_out: bool) -> bool {
    let [side, next, opposite, last] = [0, 1, 2, 3].map(|turns| &sides[(index + turns) % 4]);
    let lacks_the_frame = side.lacks_the_frame_of(opposite);
    // Lines that go on for a whole cell are those of squared paper, or of a row that was missed.
    let goes_on = room > 1.0 && side.has_lines(0.85, 0.95);
    !goes_on
        && match side.has_stubs() {
            true => lacks_the_frame || !is_borne_out && !side.has_a_frame() && !opposite.has_lines(0.1, 0.25),
            false => lacks_the_frame && !is_borne_out && next.has_a_frame() && last.has_a_frame(),
        }
}

impl Side<'_> {
    fn length(&self) -> u8 {
        if self.side.is_multiple_of(2) { self.window.size.cols } else { self.window.size.rows }
    }

    fn at(&self, along: f32, out: f32) -> Point {
        let (size, index) = (self.window.size, (along as u8).min(self.length() - 1));
        let within = along - f32::from(index);
        let (cell, x, y) = match self.side {
            0 => (Cell::new(0, index), within, -out),
            1 => (Cell::new(index, 0), -out, within),
            2 => (Cell::new(size.rows - 1, index), within, 1.0 + out),
            _ => (Cell::new(index, size.cols - 1), 1.0 + out, within),
        };
        self.mesh.at(self.window.outer(cell), x, y)
    }

    fn starts(&self) -> impl Iterator<Item = f32> {
        (0..self.length()).map(f32::from)
    }

    fn pitch(&self) -> f32 {
        (self.at(0.5, 0.0) - self.at(0.5, -1.0)).length()
    }

    /// How far the picture goes on beyond it.
    fn room(&self) -> f32 {
        median(self.starts().map(|start| self.picture.depth(self.at(start + 0.5, 0.0)))) / self.pitch()
    }

    /// The usual `measure` of the line that runs beside it, so far out.
    fn beside(&self, out: f32, reach: f32, measure: fn(&Line) -> f32) -> f32 {
        let line = |start: f32| {
            Line::between(self.picture, self.at(start + 0.35, out), self.at(start + 0.65, out), self.pitch(), reach)
        };
        median(self.starts().map(|start| measure(&line(start))))
    }

    /// The usual contrast between two distances outwards, so far along from each line that meets it.
    fn across(&self, along: f32, from: f32, to: f32) -> f32 {
        let line = |at: f32| Line::between(self.picture, self.at(at, from), self.at(at, to), self.pitch(), 0.1);
        median(self.starts().skip(1).map(|at| line(at + along).contrast()))
    }

    /// Whether the lines that meet it go on between these two distances.
    fn has_lines(&self, from: f32, to: f32) -> bool {
        self.across(0.0, from, to) > (0.4 * self.across(0.0, -0.6, -0.15)).max(6.0)
    }

    /// Whether they stick out a little. Words beside a grid would show between the lines too.
    fn has_stubs(&self) -> bool {
        self.has_lines(0.1, 0.25) && self.across(0.0, 0.1, 0.25) > 3.0 * self.across(0.25, 0.1, 0.25)
    }

    /// Whether the lines go on to the picture's edge.
    fn has_more_lines(&self, room: f32) -> bool {
        self.has_lines((0.4 * room + 0.04).min(0.7 * room), room - 0.015)
    }

    fn has_a_frame(&self) -> bool {
        self.beside(0.0, 0.12, Line::weight) > 2.0 * self.beside(-1.0, 0.12, Line::weight).max(0.5)
    }

    fn lacks_the_frame_of(&self, opposite: &Self) -> bool {
        opposite.has_a_frame() && self.beside(0.0, 0.12, Line::weight) < 0.4 * opposite.beside(0.0, 0.12, Line::weight)
    }

    /// Whether a box is cut, or a sign or the edge of a box shows between the last boxes and the picture's edge.
    fn has_more_boxes(&self, room: f32, is_suspect: bool) -> bool {
        let box_side = if self.side.is_multiple_of(2) { self.mesh.box_size.y } else { self.mesh.box_size.x };
        let half_gap = (1.0 - box_side) / 2.0;
        let has_sign = |start: f32| {
            let half = sign_window(box_side) / 2.0;
            let corners = [point(-half, -half), point(-half, half), point(half, half), point(half, -half)];
            sign(&self.picture.tile(corners.map(|corner| self.at(start + 0.5 + corner.x, corner.y))))[0] < 0.01
        };
        let edge = |out: f32| self.beside(out, 0.08, Line::contrast);
        // The edge of a card or a window goes on past the gaps, as the edges of boxes do not.
        let at_gaps = || {
            let line = |at: f32| {
                Line::between(
                    self.picture,
                    self.at(at - 0.03, half_gap),
                    self.at(at + 0.03, half_gap),
                    self.pitch(),
                    0.08,
                )
            };
            median(self.starts().skip(1).map(|at| line(at).contrast()))
        };
        room < -half_gap - 0.06
            || room < half_gap + 0.05 && (is_suspect || room > 0.0 && self.starts().any(has_sign))
            || room < 1.0 - half_gap && edge(half_gap) > (0.5 * edge(-half_gap)).max(6.0).max(1.5 * at_gaps())
    }
}
