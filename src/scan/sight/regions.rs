//! Connected regions of a thresholded picture, found run by run.

use super::plane::Plane;

/// Pixels side by side in one row. `end` is the first that is not among them.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub y: u16,
    pub start: u16,
    pub end: u16,
    pub region: u32,
}

/// `right` and `bottom` are just outside it.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
    pub area: u32,
}

/// The regions of the pixels that pass the test, and their spans in reading order.
/// Pixels that touch only at a corner are joined if `by_corners`.
pub(crate) fn regions(plane: &Plane, by_corners: bool, is_in: impl Fn(u8) -> bool) -> (Vec<Region>, Vec<Span>) {
    // Until the spans are numbered below, `region` is a union-find link to an earlier span.
    let mut spans: Vec<Span> = Vec::new();
    let reach = u16::from(by_corners);
    let mut above = 0;
    for y in 0..plane.height {
        let (row, row_start) = (plane.row(y), spans.len());
        let mut x = 0;
        while let Some(skipped) = row[x..].iter().position(|&pixel| is_in(pixel)) {
            let start = x + skipped;
            x = start + row[start..].iter().take_while(|&&pixel| is_in(pixel)).count();
            let span = Span { y: y as u16, start: start as u16, end: x as u16, region: spans.len() as u32 };
            spans.push(span);
            while above < row_start && spans[above].end + reach <= span.start {
                above += 1;
            }
            for other in above..row_start {
                if spans[other].start >= span.end + reach {
                    break;
                }
                let (first, second) = (root(&mut spans, other as u32), root(&mut spans, span.region));
                spans[first.max(second) as usize].region = first.min(second);
            }
        }
        above = row_start;
    }
    let mut regions: Vec<Region> = Vec::new();
    for index in 0..spans.len() {
        let Span { y, start, end, region: link } = spans[index];
        spans[index].region = if link as usize == index {
            regions.push(Region { left: start, top: y, right: end, bottom: y, area: 0 });
            regions.len() as u32 - 1
        } else {
            spans[link as usize].region
        };
        let region = &mut regions[spans[index].region as usize];
        (region.left, region.right, region.bottom) = (region.left.min(start), region.right.max(end), y + 1);
        region.area += u32::from(end - start);
    }
    (regions, spans)
}

fn root(spans: &mut [Span], mut index: u32) -> u32 {
    while spans[index as usize].region != index {
        let grandparent = spans[spans[index as usize].region as usize].region;
        spans[index as usize].region = grandparent;
        index = grandparent;
    }
    index
}
