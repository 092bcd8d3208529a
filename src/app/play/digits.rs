//! The controls of Futoshiki and Kakuro.

use maud::{Markup, html};

use super::{
    command::{Command, DigitCommand, Place},
    controls::{Controls, Reply},
    menu, pad, runs,
};
use crate::{
    app::{
        board::{BoardCommand, Cursor, Shortcut, Touch},
        command::Command as _,
        context::Context,
        game::Game,
        ui::{self, Icon},
    },
    basics::{Cell, Message, Value, message},
    position::{Action, DigitPosition},
};

/// What the pad holds when its key is Erase.
const ERASER: u8 = 0;

#[derive(Default)]
pub(super) struct DigitControls {
    selected: Option<Cell>,
    takes_notes: bool,
    /// The cells of a drag, which take the next note together.
    swept: Vec<Cell>,
    /// With "digit first", the key that a tap on a cell presses.
    held: Option<u8>,
}

impl DigitControls {
    fn held(&self, cx: &Context) -> Option<u8> {
        self.held.filter(|_| cx.settings.digit_first)
    }

    /// A key of the pad was tapped.
    fn tap_key(&mut self, key: u8, game: &Game, cx: &mut Context) -> Option<Reply> {
        if !pad::is_digit_first(game, cx) || !self.swept.is_empty() {
            return self.press(key, self.takes_notes, game);
        }
        self.held = Some(key).filter(|&key| self.held != Some(key));
        cx.announce(cx.language().say(&self.prompt(game, cx)?));
        None
    }

    /// The key acts on the selection.
    fn press(&self, key: u8, as_note: bool, game: &Game) -> Option<Reply> {
        let position = game.position.digits()?;
        if !self.swept.is_empty() {
            return Some(note_all(key, &self.swept, position, game));
        }
        let refuse = |why| Some(Reply::Refuse(why));
        let cell = match self.selected {
            Some(cell) if game.puzzle.takes_digit(cell) => cell,
            Some(_) => return refuse(message!("refused-given")),
            None => return refuse(message!("refused-no-cell")),
        };
        let (written, notes) = (position.digits[cell], position.notes[cell]);
        let takes_away = if as_note { notes.contains(key) } else { written == key };
        let action = match key {
            ERASER => Action::Erase(cell),
            _ if as_note && written > 0 => return refuse(message!("refused-note")),
            _ if pad::missing(key, game) == Some(0) && !takes_away => return Some(used_up(key)),
            _ if as_note => Action::Note(cell, key),
            _ if takes_away => Action::Erase(cell),
            _ => Action::Write(cell, key),
        };
        Some(Reply::Play(vec![action]))
    }

    fn sweep(&mut self, cells: &[Cell], game: &Game, cx: &mut Context) -> Option<Reply> {
        let position = game.position.digits()?;
        self.swept.clear();
        for &cell in cells.iter().filter(|&&cell| game.puzzle.takes_digit(cell) && position.digits[cell] == 0) {
            if !self.swept.contains(&cell) {
                self.swept.push(cell);
            }
        }
        self.selected = self.swept.last().copied().or(self.selected);
        if let Some(key) = self.held(cx) {
            return Some(note_all(key, &std::mem::take(&mut self.swept), position, game));
        }
        cx.announce(cx.language().say(&self.prompt(game, cx)?));
        None
    }
}

fn used_up(digit: u8) -> Reply {
    Reply::Refuse(message!("refused-used-up", digit = digit))
}

/// Notes the digit in all the cells; if they all have it, takes it out of them all.
fn note_all(key: u8, cells: &[Cell], position: &DigitPosition, game: &Game) -> Reply {
    let all_have_it = cells.iter().all(|&cell| position.notes[cell].contains(key));
    let changing = cells.iter().filter(|&&cell| position.notes[cell].contains(key) == all_have_it);
    match key {
        ERASER => Reply::Play(cells.iter().copied().map(Action::Erase).collect()),
        _ if !all_have_it && pad::missing(key, game) == Some(0) => used_up(key),
        _ => Reply::Play(changing.map(|&cell| Action::Note(cell, key)).collect()),
    }
}

/// Writes the notes that are alone in their cells now, but for one that a line already holds.
fn write_singles(game: &Game) -> Vec<Action> {
    let Some(before) = game.position.digits() else { return Vec::new() };
    let mut position = before.clone();
    let write = |(cell, digit)| {
        position.unused_around(&game.puzzle, cell).contains(digit).then(|| {
            position.write(&game.puzzle, cell, digit);
            Action::Write(cell, digit)
        })
    };
    before.notes.iter().filter_map(|(cell, notes)| Some((cell, notes.single()?))).filter_map(write).collect()
}

impl Controls for DigitControls {
    fn selected(&self) -> Option<Cell> {
        self.selected
    }

    fn select(&mut self, cell: Option<Cell>) {
        self.selected = cell;
        self.swept.clear();
    }

    fn act(&mut self, command: &Command, game: &Game, cx: &mut Context) -> Option<Reply> {
        let command = match command {
            Command::Digits(command) => command,
            Command::Board(BoardCommand::Tap(cell)) => {
                self.select(Some(*cell));
                return self.press(self.held(cx)?, self.takes_notes, game);
            }
            Command::Board(BoardCommand::Focus(cell)) if self.selected != Some(*cell) => {
                self.select(Some(*cell));
                return None;
            }
            _ => return None,
        };
        match *command {
            DigitCommand::Digit(digit) if (1..=game.puzzle.top_digit()).contains(&digit) => {
                self.tap_key(digit, game, cx)
            }
            DigitCommand::Digit(_) => None,
            DigitCommand::Erase => self.tap_key(ERASER, game, cx),
            DigitCommand::SwitchNotes => {
                self.takes_notes = !self.takes_notes;
                self.swept.clear();
                cx.announce(say!(cx, if self.takes_notes { "said-notes-on" } else { "said-notes-off" }));
                None
            }
            DigitCommand::FillNotes => cx.settings.fill_notes.then(|| Reply::Play(vec![Action::FillNotes])),
            DigitCommand::WriteSingles => Some(Reply::Play(write_singles(game))),
            DigitCommand::Sweep(ref cells) => self.sweep(cells, game, cx),
            DigitCommand::Strike(way, combination) => {
                Some(Reply::Play(vec![runs::strike(game, self.selected?, way, combination)?]))
            }
        }
    }

    /// The keyboard writes in the selected cell, whatever the pad holds.
    fn key(&mut self, shortcut: Shortcut, shift: bool, game: &Game, cx: &mut Context) -> Option<Reply> {
        match shortcut {
            Shortcut::Digit(key) if key <= game.puzzle.top_digit() => self.press(key, self.takes_notes || shift, game),
            Shortcut::Erase => self.press(ERASER, false, game),
            Shortcut::Letter('n') => self.act(&Command::Digits(DigitCommand::SwitchNotes), game, cx),
            _ => None,
        }
    }

    fn step_to(&mut self, cell: Cell, shift: bool, game: &Game, cx: &mut Context) {
        let passed: Vec<Cell> = self.swept.iter().copied().chain(self.selected).chain([cell]).collect();
        self.select(Some(cell));
        if shift {
            self.held = None;
            self.sweep(&passed, game, cx);
            self.selected = Some(cell);
        }
    }

    fn let_go(&mut self, _: &mut Context) -> bool {
        !std::mem::take(&mut self.swept).is_empty() || self.held.take().is_some()
    }

    fn put_pencil_down(&mut self) {
        self.takes_notes = false;
        self.swept.clear();
    }

    fn erasing_marks(&self, game: &Game) -> Vec<Action> {
        let notes = game.position.digits().into_iter().flat_map(|position| position.notes.iter());
        notes.filter(|(_, notes)| !notes.is_empty()).map(|(cell, _)| Action::Erase(cell)).collect()
    }

    fn describe(&self, action: Action, game: &Game, cx: &Context) -> Option<String> {
        let position = game.position.digits()?;
        Some(match action {
            Action::Write(cell, digit) => {
                let violations = game.puzzle.violations(&position.digits);
                let caused = violations.into_iter().filter(|violation| violation.cells.contains(&cell));
                let written = message!("said-written", digit = digit, place = Value::Place(cell));
                let mistake =
                    (super::shows_mistakes(game, cx) && game.is_mistaken(cell)).then(|| message!("said-mistake"));
                let sentences = [written].into_iter().chain(caused.map(|violation| violation.why)).chain(mistake);
                cx.language().paragraph(&sentences.collect::<Vec<_>>())
            }
            Action::Note(cell, _) if position.notes[cell].is_empty() => say!(cx, "cell-empty"),
            Action::Note(cell, _) => say!(cx, "cell-notes", notes = Value::all(position.notes[cell].iter())),
            Action::Erase(_) => say!(cx, "said-erased"),
            Action::FillNotes => say!(cx, "said-filled"),
            _ => return None,
        })
    }

    fn cursor(&self, game: &Game, cx: &Context) -> Cursor {
        let written = self.selected.zip(game.position.digits()).map(|(cell, position)| position.digits[cell]);
        let trace = self.takes_notes.then(|| DigitCommand::Sweep(Vec::new()).verb().to_owned());
        Cursor {
            selected: self.selected,
            swept: self.swept.clone(),
            digit: self.held(cx).or(written).unwrap_or(0),
            draft: None,
            touch: Touch { instant: self.held(cx).is_none(), trace, trace_lines: None },
        }
    }

    fn trouble(&self, game: &Game) -> Option<Message> {
        let violations = game.puzzle.violations(&game.position.digits()?.digits);
        let at_selected =
            violations.iter().find(|violation| self.selected.is_some_and(|cell| violation.cells.contains(&cell)));
        at_selected.or(violations.first()).map(|violation| violation.why.clone())
    }

    fn prompt(&self, game: &Game, cx: &Context) -> Option<Message> {
        Some(match self.held(cx) {
            _ if !self.swept.is_empty() => message!("advice-swept", count = self.swept.len()),
            Some(ERASER) => message!("advice-holding-eraser"),
            Some(digit) => {
                message!(if self.takes_notes { "advice-holding-note" } else { "advice-holding" }, digit = digit)
            }
            None if pad::is_digit_first(game, cx) => message!("advice-digit-first"),
            None if self.takes_notes => message!("advice-notes"),
            None => return None,
        })
    }

    fn panel(&self, game: &Game, cx: &Context) -> Option<Markup> {
        // These two modes need their prompt, which has the panel's place.
        let is_prompted = !self.swept.is_empty() || self.held(cx) == Some(ERASER);
        runs::panel(game, self.selected.filter(|_| !is_prompted)?, cx)
    }

    fn tools(&self, game: &Game, cx: &Context) -> Markup {
        let tool = |icon, command: DigitCommand, pressed| {
            let label = say!(cx, command.verb());
            ui::tool(icon, command, &label, true, pressed)
        };
        html! {
            (tool(Icon::Erase, DigitCommand::Erase, pad::is_digit_first(game, cx).then_some(self.held == Some(ERASER))))
            (tool(Icon::Pencil, DigitCommand::SwitchNotes, Some(self.takes_notes)))
            @if cx.settings.fill_notes { (tool(Icon::Fill, DigitCommand::FillNotes, None)) }
        }
    }

    fn pad(&self, game: &Game, cx: &Context) -> Markup {
        pad::pad(game, self.takes_notes || !self.swept.is_empty(), self.held(cx), cx)
    }

    fn keys(&self) -> &'static str {
        "keys-digits"
    }

    fn menu_rows(&self, game: &Game, cx: &Context) -> Markup {
        let singles = write_singles(game).len();
        html! {
            @if singles > 0 { (menu::row(Icon::Check, DigitCommand::WriteSingles, &say!(cx, "menu-singles", count = singles), "")) }
            @if !self.erasing_marks(game).is_empty() { (menu::row(Icon::Erase, Command::EraseMarks, &say!(cx, "menu-erase-notes"), "")) }
        }
    }

    fn places(&self) -> Vec<Place> {
        self.takes_notes.then_some(Place::Pencil).into_iter().chain(self.held.map(Place::Holding)).collect()
    }

    fn resume(&mut self, place: &Place, game: &Game) {
        match *place {
            Place::Pencil => self.takes_notes = true,
            Place::Holding(key) if key <= game.puzzle.top_digit() => self.held = Some(key),
            _ => {}
        }
    }
}
