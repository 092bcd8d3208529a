//! Game IDs of Simon Tatham's Unequal (Futoshiki) and Rectangles (Shikaku).

use super::{clues, excerpt, number};
use crate::{
    basics::{Error, Grid, Size, Value, message},
    futoshiki::{Futoshiki, Sign},
    puzzle::{Board, Puzzle},
    shikaku::{Shikaku, Spot},
};

const FORMAT: &str = "tatham";
const NEIGHBOURS: [(char, i8, i8); 4] = [('U', -1, 0), ('R', 0, 1), ('D', 1, 0), ('L', 0, -1)];

/// None if the text does not look like an ID. `game` is the name of the page, if it came in a link.
pub(super) fn read(id: &str, game: Option<&str>) -> Option<Result<Puzzle, Error>> {
    let (parameters, body) = id.split_once([':', '#'])?;
    let (width, options) = split_number(parameters);
    let (height, options) = options.strip_prefix('x').map_or((None, options), split_number);
    let width = width.filter(|_| options.chars().all(|c| c.is_ascii_alphanumeric() || c == '.'))?;
    let is_unequal = height.is_none() && body.contains(',');
    // Rules out a title such as "12:30" or "5: Monday".
    let is_list = is_unequal && body.starts_with(|c: char| c.is_ascii_digit());
    let is_time = height.is_none() && !body.contains(|c: char| c.is_ascii_lowercase());
    let is_seed = id[parameters.len()..].starts_with('#') && body.starts_with(char::is_alphanumeric);
    let is_title = !is_list && (body.is_empty() || body.contains(' ') || is_time && !is_seed);
    // A Kakuro's row may start with a sum such as `0:12`.
    let is_row = width == 0 || body.contains(':');
    if game.is_none() && (is_title || is_row) {
        return None;
    }
    Some(match game {
        Some(game) if !matches!(game, "unequal" | "rect") => Err(message!("read-genre", name = excerpt(game)).into()),
        _ if is_seed => Err(message!("tatham-seed", id = excerpt(id)).into()),
        _ if game.map_or(is_unequal, |game| game == "unequal") => unequal(width, options, body).map(Puzzle::from),
        _ => rectangles(height.unwrap_or(width), width, body).map(Puzzle::from),
    })
}

fn split_number(text: &str) -> (Option<u32>, &str) {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    (number(digits), rest)
}

fn unequal(side: u32, options: &str, body: &str) -> Result<Futoshiki, Error> {
    if options.contains('a') {
        return Err(message!("tatham-adjacent").into());
    }
    let size = Size::square(Futoshiki::check_side(side as usize)?);
    let items = body.strip_suffix(',').unwrap_or(body).split(',');
    require_cells(items.clone().count(), size)?;
    let (mut givens, mut signs) = (Grid::filled(size, 0), Vec::new());
    for (larger, item) in size.cells().zip(items) {
        let refuse =
            |id: &'static str| Error::at(larger, message!(id, text = excerpt(item), place = Value::Place(larger)));
        let (given, letters) = split_number(item.trim());
        givens[larger] = clues::given(larger, given.ok_or_else(|| refuse("tatham-item"))?, size.rows)?;
        for letter in letters.chars() {
            let &(_, down, right) =
                NEIGHBOURS.iter().find(|way| way.0 == letter).ok_or_else(|| refuse("tatham-item"))?;
            signs.push(Sign { smaller: size.step(larger, down, right).ok_or_else(|| refuse("tatham-edge"))?, larger });
        }
    }
    Futoshiki::new(givens, signs)
}

fn rectangles(rows: u32, cols: u32, mut body: &str) -> Result<Shikaku, Error> {
    let size = Size::checked(rows as usize, cols as usize)?;
    let (mut anchors, mut index) = (Vec::new(), 0);
    while let Some(first) = body.chars().next() {
        let (area, rest) = split_number(body);
        body = if area.is_some() { rest } else { &body[first.len_utf8()..] };
        if area.is_some() && index < size.area() {
            anchors.push(clues::anchor(size.cell(index), area, None)?);
        }
        index += match first {
            '0'..='9' => 1,
            'a'..='z' => first as usize - 'a' as usize + 1,
            '_' => 0,
            _ => return Err(message!("link-character", text = first.to_string()).into()),
        };
    }
    require_cells(index, size)?;
    Shikaku::new(size, anchors, &[])
}

fn require_cells(found: usize, size: Size) -> Result<(), Error> {
    if found == size.area() {
        return Ok(());
    }
    Err(message!("tatham-length", found = found, expected = size.area(), cols = size.cols, rows = size.rows).into())
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    match &puzzle.0 {
        Board::Futoshiki(board) => Ok(write_unequal(board)),
        Board::Shikaku(board) => write_rectangles(board),
        Board::Kakuro(_) => Err(clues::wrong_kind(puzzle, FORMAT)),
    }
}

fn write_unequal(board: &Futoshiki) -> String {
    let mut id = format!("{}:", board.side());
    for (larger, &given) in board.givens().iter() {
        clues::push_number(&mut id, given.into());
        for (letter, down, right) in NEIGHBOURS {
            let neighbour = board.givens().size().step(larger, down, right);
            if neighbour.is_some_and(|smaller| board.signs().contains(&Sign { smaller, larger })) {
                id.push(letter);
            }
        }
        id.push(',');
    }
    id
}

fn write_rectangles(board: &Shikaku) -> Result<String, Error> {
    clues::require_plain(board, FORMAT)?;
    let mut id = format!("{}x{}:", board.size().cols, board.size().rows);
    for &spot in board.spots().values() {
        let Spot::Anchor(index) = spot else {
            clues::extend_gap(&mut id, b'a'..=b'z');
            continue;
        };
        let anchor = board.anchors()[usize::from(index)];
        if id.ends_with(|c: char| c.is_ascii_digit()) {
            id.push('_');
        }
        clues::push_number(&mut id, anchor.area.ok_or_else(|| clues::cannot_hold(FORMAT, "unknown", anchor.cell))?);
    }
    Ok(id)
}
