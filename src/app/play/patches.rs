//! The controls of Shikaku.

use maud::{Markup, html};

use super::{
    command::{Command, PatchCommand, Place},
    controls::{Controls, Reply},
    menu,
};
use crate::{
    app::{
        board::{BoardCommand, Cursor, Shortcut, Touch, describe_patch, refuse_patch},
        command::Command as _,
        context::Context,
        game::Game,
        ui::{self, Icon},
    },
    basics::{Cell, Message, Rect, message},
    position::{Action, PatchPosition, PencilLine, anchor_of, board_of},
    shikaku::Spot,
};

#[derive(Default)]
pub(super) struct PatchControls {
    selected: Option<Cell>,
    /// Where a patch, or a pencil line, that is drawn by taps or keys starts.
    corner: Option<Cell>,
    draws_lines: bool,
    /// Whether the pencil has been taken from the menu, and so is among the tools.
    has_pencil: bool,
}

impl PatchControls {
    /// The rectangle from the corner to the selected cell; from inside a patch, that patch stretched.
    fn draft(&self, game: &Game) -> Option<Rect> {
        let (corner, to) = (self.corner?, self.selected?);
        if self.draws_lines {
            return Some(Rect::spanning(corner, corner));
        }
        let start = game.position.patches()?.patch_at(corner).unwrap_or(Rect::spanning(corner, corner));
        let (first, last) = (start.first(), start.last());
        let top_left = Cell::new(first.row.min(to.row), first.col.min(to.col));
        Some(Rect::spanning(top_left, Cell::new(last.row.max(to.row), last.col.max(to.col))))
    }

    fn tap(&mut self, cell: Cell, game: &Game, cx: &mut Context) -> Option<Reply> {
        let position = game.position.patches()?;
        self.selected = Some(cell);
        let draft = self.draft(game);
        match self.corner.take().zip(draft) {
            Some((corner, rect)) if !self.draws_lines => return lay(rect, corner, game),
            Some((corner, _)) if corner == cell => return None,
            Some((corner, _)) if corner.touches(cell) => return Some(next_line(corner, cell, position)),
            _ => {}
        }
        if board_of(&game.puzzle)?.spots()[cell] == Spot::Block {
            return Some(Reply::Refuse(message!("refused-block")));
        }
        if position.patch_at(cell).is_some() && !self.draws_lines {
            return Some(Reply::Play(vec![Action::Lift(cell)]));
        }
        self.corner = Some(cell);
        cx.announce(cx.language().say(&self.prompt(game, cx)?));
        None
    }

    /// Draws the lines; if they are all there, rubs them all out.
    fn trace(&mut self, lines: impl Iterator<Item = PencilLine>, game: &Game) -> Option<Reply> {
        self.select(None);
        let drawn = &game.position.patches()?.lines;
        let mut fitting: Vec<PencilLine> = Vec::new();
        for line in lines.filter(|line| line.fits(&game.puzzle)) {
            fitting.extend((!fitting.contains(&line)).then_some(line));
        }
        let are_all_drawn = fitting.iter().all(|line| drawn.contains(line));
        let changing = fitting.into_iter().filter(|line| drawn.contains(line) == are_all_drawn);
        Some(Reply::Play(changing.map(PencilLine::toggle).collect()))
    }

    fn shows_pencil(&self, game: &Game) -> bool {
        self.has_pencil || game.position.patches().is_some_and(|position| !position.lines.is_empty())
    }
}

fn lay(rect: Rect, from: Cell, game: &Game) -> Option<Reply> {
    let board = board_of(&game.puzzle).filter(|board| board.size().holds(rect))?;
    let blocks: Vec<Cell> = board.blocks().collect();
    let refusal = refuse_patch(board.anchors(), &blocks, &game.position.patches()?.patches, rect, from);
    Some(refusal.map_or_else(|| Reply::Play(vec![Action::Lay(rect)]), Reply::Refuse))
}

/// Taps on two neighbours go round: joined, a border, nothing.
fn next_line(one: Cell, other: Cell, position: &PatchPosition) -> Reply {
    let join = PencilLine::new(one, other, true);
    let joins = position.lines.iter().all(|line| line.cells != join.cells);
    Reply::Play(vec![PencilLine { joins, ..join }.toggle()])
}

/// The border that runs between two neighbouring corners. None on the top or left edge of the board.
fn border_between(one: Cell, other: Cell) -> Option<PencilLine> {
    let after = one.touches(other).then(|| one.min(other))?;
    let before = if one.row == other.row {
        Cell::new(after.row.checked_sub(1)?, after.col)
    } else {
        Cell::new(after.row, after.col.checked_sub(1)?)
    };
    Some(PencilLine::new(before, after, false))
}

impl Controls for PatchControls {
    fn selected(&self) -> Option<Cell> {
        self.selected
    }

    fn select(&mut self, cell: Option<Cell>) {
        (self.selected, self.corner) = (cell, None);
    }

    fn act(&mut self, command: &Command, game: &Game, cx: &mut Context) -> Option<Reply> {
        match *command {
            Command::Board(BoardCommand::Tap(cell)) => return self.tap(cell, game, cx),
            Command::Board(BoardCommand::Focus(cell)) => self.selected = Some(cell),
            Command::Board(BoardCommand::Drag(rect, from)) => {
                self.select(None);
                return lay(rect, from, game);
            }
            Command::Patches(PatchCommand::Join(ref cells)) => {
                return self.trace(cells.windows(2).map(|pair| PencilLine::new(pair[0], pair[1], true)), game);
            }
            Command::Patches(PatchCommand::Border(ref corners)) => {
                return self.trace(corners.windows(2).filter_map(|pair| border_between(pair[0], pair[1])), game);
            }
            Command::Patches(PatchCommand::SwitchPencil) => {
                (self.draws_lines, self.has_pencil, self.corner) = (!self.draws_lines, true, None);
                cx.announce(say!(cx, if self.draws_lines { "advice-pencil" } else { "said-pencil-off" }));
            }
            _ => {}
        }
        None
    }

    fn key(&mut self, shortcut: Shortcut, _: bool, game: &Game, cx: &mut Context) -> Option<Reply> {
        match shortcut {
            Shortcut::Erase => {
                self.corner = None;
                Some(Reply::Play(vec![Action::Lift(self.selected?)]))
            }
            Shortcut::Letter('n') => self.act(&Command::Patches(PatchCommand::SwitchPencil), game, cx),
            _ => None,
        }
    }

    fn step_to(&mut self, cell: Cell, shift: bool, game: &Game, cx: &mut Context) {
        if shift && self.corner.is_none() {
            self.corner = self.selected;
        }
        self.selected = Some(cell);
        if let Some(draft) = self.draft(game).filter(|_| !self.draws_lines) {
            cx.announce(say!(cx, "patch-size", width = draft.width, height = draft.height, area = draft.area()));
        }
    }

    fn let_go(&mut self, cx: &mut Context) -> bool {
        self.corner.take().inspect(|_| cx.announce(say!(cx, "said-corner-dropped"))).is_some()
    }

    fn put_pencil_down(&mut self) {
        self.draws_lines = false;
    }

    fn erasing_marks(&self, game: &Game) -> Vec<Action> {
        game.position.patches().into_iter().flat_map(|position| &position.lines).map(|line| line.toggle()).collect()
    }

    fn describe(&self, action: Action, game: &Game, cx: &Context) -> Option<String> {
        let is_drawn = game.position.patches()?.lines.iter().any(|line| line.toggle() == action);
        let id = match action {
            Action::Lay(rect) => {
                let patch = describe_patch(anchor_of(&game.puzzle, rect), rect, cx);
                let trouble =
                    self.trouble(game).map(|trouble| cx.language().stop_and_gap() + &cx.language().say(&trouble));
                return Some(patch + &trouble.unwrap_or_default());
            }
            Action::Lift(_) => "said-lifted",
            Action::Join(..) if is_drawn => "said-joined",
            Action::Border(..) if is_drawn => "said-border",
            _ => "said-erased",
        };
        Some(say!(cx, id))
    }

    fn cursor(&self, game: &Game, _: &Context) -> Cursor {
        let verb = |command: PatchCommand| self.draws_lines.then(|| command.verb().to_owned());
        let (trace, trace_lines) = (verb(PatchCommand::Join(Vec::new())), verb(PatchCommand::Border(Vec::new())));
        let touch = Touch { instant: false, trace, trace_lines };
        Cursor { selected: self.selected, draft: self.draft(game), touch, ..Cursor::default() }
    }

    /// Why the latest of the dashed patches is unfinished, or else why a patch for every anchor does not win.
    fn trouble(&self, game: &Game) -> Option<Message> {
        let position = game.position.patches().filter(|_| self.corner.is_none())?;
        let unfinished = position.patches.iter().rev().find_map(|&rect| {
            let anchor = anchor_of(&game.puzzle, rect)?;
            match (anchor.area, anchor.shape) {
                (Some(area), _) if area != rect.area() => {
                    Some(message!("patch-wrong-area", has = rect.area(), needs = area))
                }
                (_, Some(shape)) if !anchor.accepts(rect) => Some(message!("patch-wrong-shape", shape = shape.name())),
                _ => None,
            }
        });
        unfinished.or_else(|| {
            let board = board_of(&game.puzzle).filter(|board| board.anchors().len() == position.patches.len())?;
            let is_bare = |&(cell, &spot): &(Cell, &Spot)| spot != Spot::Block && position.patch_at(cell).is_none();
            let count = board.spots().iter().filter(is_bare).count();
            (count > 0).then(|| message!("patches-left-over", count = count))
        })
    }

    fn prompt(&self, game: &Game, _: &Context) -> Option<Message> {
        match self.draft(game) {
            Some(_) if self.draws_lines => Some(message!("pencil-neighbour")),
            Some(draft) if draft.area() > 1 => {
                Some(message!("patch-size", width = draft.width, height = draft.height, area = draft.area()))
            }
            Some(_) => Some(message!("patch-corner")),
            None => self.draws_lines.then(|| message!("advice-pencil")),
        }
    }

    fn tools(&self, game: &Game, cx: &Context) -> Markup {
        html! {
            (ui::tool(Icon::Restart, Command::Clear, &say!(cx, "clear"), !game.is_blank(), None))
            @if self.shows_pencil(game) {
                (ui::tool(Icon::Pencil, PatchCommand::SwitchPencil, &say!(cx, "pencil"), true, Some(self.draws_lines)))
            }
        }
    }

    fn keys(&self) -> &'static str {
        "keys-patches"
    }

    fn menu_rows(&self, game: &Game, cx: &Context) -> Markup {
        html! {
            @if !self.shows_pencil(game) {
                (menu::row(Icon::Pencil, PatchCommand::SwitchPencil, &say!(cx, "menu-pencil"), &say!(cx, "menu-pencil-about")))
            }
            @if !self.erasing_marks(game).is_empty() { (menu::row(Icon::Erase, Command::EraseMarks, &say!(cx, "menu-erase-lines"), "")) }
        }
    }

    fn places(&self) -> Vec<Place> {
        self.draws_lines.then_some(Place::Pencil).into_iter().chain(self.corner.map(Place::Corner)).collect()
    }

    fn resume(&mut self, place: &Place, game: &Game) {
        match *place {
            Place::Pencil => (self.draws_lines, self.has_pencil) = (true, true),
            Place::Corner(cell) if game.puzzle.size().contains(cell) => self.corner = Some(cell),
            _ => {}
        }
    }
}
