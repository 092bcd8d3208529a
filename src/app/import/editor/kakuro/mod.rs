//! Entering a Kakuro: its black cells here, and its sums in `sums`.

mod sums;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{
    Editor,
    command::PadKey,
    controls::{Controls, Edited},
    pad,
};
use crate::{
    app::{
        board::{cell_id, clue_half, tint},
        command::{commands, named_arguments},
        context::Context,
        game::Generate,
        import::{
            draft::{
                Draft, Drafted,
                kakuro::{KakuroCell, flipped},
            },
            picture,
            sheet::{Change, Step, Symmetry},
        },
        ui::{self, Icon},
    },
    basics::{Cell, Grid, Kind, Message, Recipe, Rect, Way, message},
    draw::Area,
    kakuro::{Kakuro, Run},
    puzzle::{Board, Puzzle},
    reasoning::Clash,
};

commands! {
    pub(super) enum KakuroCommand {
        Symmetry(symmetry: Symmetry) = "symmetry",
        /// A tap on one half of a black cell.
        Sum(clue: Cell, way: Way) = "sum",
        /// Goes to the first impossible sum.
        Mend = "mend",
        /// Makes up sums for the pattern of black cells.
        Fill = "fill",
    }
}

named_arguments!(Symmetry);

impl Edited for Kakuro {
    type Controls = KakuroControls;
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct KakuroControls {
    /// Which of a cell's two sums the cursor is on.
    pub goes_down: bool,
}

impl Editor<KakuroControls> {
    /// Gives the cells the colour that the first one touched has not. A cell that only the symmetry made black stays so
    /// when it is first touched, for whoever taps every black cell as printed.
    fn darken(&mut self, rect: Rect, from: Cell, cx: &mut Context) {
        let symmetry = self.sheet.settings.symmetry;
        let in_pairs = symmetry != Symmetry::None;
        let first = self.draft().get(from);
        let black = !first.black || first.mirrored && in_pairs;
        self.change(false, |draft| {
            for cell in rect.cells().filter(|&cell| !Draft::is_border(cell)) {
                let opposite = draft.opposite(cell);
                let opposite = if symmetry == Symmetry::Mirror { Cell::new(cell.row, opposite.col) } else { opposite };
                if in_pairs && draft.is_black(opposite) != black {
                    draft.edit(opposite, |content| (content.black, content.mirrored) = (black, black));
                }
                draft.set_black(cell, black);
            }
        });
        self.announce_cell(from, cx);
    }

    /// Makes the change to the grid that the verdict suggests for this cell; false if it suggests none.
    fn take_suggestion(&mut self, cell: Cell, cx: &mut Context) -> bool {
        let flips =
            self.verdict().iter().flat_map(|verdict| &verdict.flips).find(|cells| cells.contains(&cell)).cloned();
        let Some(cells) = flips.filter(|_| self.step() == Step::Check) else { return false };
        self.change(false, |draft| *draft = flipped(draft, &cells));
        self.announce_cell(cell, cx);
        true
    }

    /// While the pattern is drawn, any sums that it has can be made up anew.
    fn can_fill(&self) -> bool {
        let (runs, is_drawn) = (self.draft().runs(), self.step() == Step::Grid && self.sheet.review().is_none());
        !runs.is_empty() && runs.iter().all(|run| run.len <= 9 && (is_drawn || run.sum.is_none()))
    }

    fn fill(&mut self, cx: &mut Context) {
        let whites = Grid::from_fn(self.draft().size(), |cell| !self.draft().is_black(cell));
        cx.jobs.start(Generate(Recipe::for_layout(whites), cx.random.next_u64()));
        (self.is_generating, self.judged, self.verdict) = (true, None, None);
    }
}

impl Controls for KakuroControls {
    type Cell = KakuroCell;
    type Command = KakuroCommand;

    fn tap(editor: &mut Editor<Self>, cell: Cell, cx: &mut Context) {
        match editor.step() {
            Step::Grid if Draft::is_border(cell) => editor.refuse(message!("edit-border"), cx),
            Step::Grid => editor.darken(Rect::spanning(cell, cell), cell, cx),
            Step::Check if editor.take_suggestion(cell, cx) => {}
            _ => editor.tap_sum(cell, editor.way_for_tap(cell), cx),
        }
    }

    fn drag_from(editor: &Editor<Self>, _: Cell) -> Option<&'static str> {
        (editor.step() == Step::Grid).then_some("corner")
    }

    fn drag(editor: &mut Editor<Self>, rect: Rect, from: Cell, cx: &mut Context) {
        editor.darken(rect, from, cx);
    }

    fn press(editor: &mut Editor<Self>, key: PadKey, continues: bool, cx: &mut Context) {
        if editor.is_on_sums() {
            match key {
                PadKey::Digit(digit @ 0..=9) => return editor.type_sum(digit, continues, cx),
                PadKey::Erase => return editor.erase_sum(cx),
                PadKey::Skip => return editor.advance(cx),
                _ => {}
            }
        }
        let Some(cell) = editor.cell_for_key(cx) else { return };
        let is_white = !editor.draft().is_black(cell);
        match (&key, editor.step()) {
            (PadKey::Block, Step::Clues) if Draft::is_border(cell) => editor.refuse(message!("edit-border"), cx),
            (PadKey::Block, Step::Clues) => {
                editor.change(false, |draft| draft.set_black(cell, is_white));
                editor.announce_cell(cell, cx);
            }
            (&PadKey::Digit(digit @ 0..=9), Step::Clues) => editor.write_digit(cell, digit, cx),
            (PadKey::Erase, Step::Clues) => editor.write_digit(cell, 0, cx),
            (PadKey::Skip, Step::Clues) => editor.go_to_gap(),
            _ => {}
        }
    }

    fn key_for(letter: char) -> Option<PadKey> {
        match letter {
            '.' | ',' => Some(PadKey::Skip),
            '#' | 'b' => Some(PadKey::Block),
            _ => None,
        }
    }

    fn pad(editor: &Editor<Self>, cx: &Context) -> [Markup; 2] {
        let last = if editor.is_reviewing() {
            pad::key(PadKey::Block, pad::BLOCK, "edit-colour", cx)
        } else {
            pad::key(PadKey::Skip, Icon::Right, "edit-skip", cx)
        };
        [html! { (pad::digits(1..=5, cx)) (pad::erase(cx)) }, html! { (pad::digits([6, 7, 8, 9, 0], cx)) (last) }]
    }

    fn act(editor: &mut Editor<Self>, command: KakuroCommand, cx: &mut Context) {
        match command {
            KakuroCommand::Symmetry(symmetry) => editor.sheet.settings.symmetry = symmetry,
            KakuroCommand::Sum(clue, way) if editor.draft().size().contains(clue) => {
                cx.focus(cell_id(clue));
                editor.tap_sum(clue, way, cx);
            }
            KakuroCommand::Mend => {
                editor.impossible_sum().into_iter().for_each(|run| editor.tap_sum(run.clue, run.way, cx))
            }
            KakuroCommand::Fill if editor.can_fill() => editor.fill(cx),
            KakuroCommand::Sum(..) | KakuroCommand::Fill => {}
        }
    }

    fn pause(editor: &mut Editor<Self>, cx: &mut Context) {
        if editor.run().is_some_and(sums::is_settled) {
            editor.typing = false;
            editor.advance(cx);
        }
    }

    fn arrive(editor: &mut Editor<Self>) {
        match editor.cursor {
            Some(doubt) => editor.controls.goes_down = editor.wanted_way(doubt) == Way::Down,
            None if editor.step() == Step::Clues => editor.go_to_gap(),
            None => {}
        }
    }

    fn revisit(editor: &mut Editor<Self>, change: &Change<KakuroCell>) {
        editor.controls.goes_down = change.cells.first().is_some_and(|(_, [before, after])| before.down != after.down);
    }

    fn unfinished(draft: &Draft<KakuroCell>) -> Option<Message> {
        let count = draft.runs().into_iter().filter(|&run| !sums::is_settled(run)).count();
        (count > 0).then(|| message!("edit-sums-left", count = count))
    }

    fn take_generated(editor: &mut Editor<Self>, puzzle: &Puzzle, cx: &mut Context) {
        let Board::Kakuro(board) = puzzle.board() else { return };
        if editor.draft().runs().iter().any(|run| run.sum.is_some()) {
            cx.toast(message!("edit-replaced"));
        }
        editor.change(false, |draft| *draft = board.draft());
        editor.turn_to(Step::Check, cx);
    }

    fn prompt(editor: &Editor<Self>) -> Option<(Message, bool)> {
        if editor.step() == Step::Clues && !editor.is_on_sums() {
            return Some((message!("edit-given"), false));
        }
        let run = editor.run()?;
        let flaw = sums::flaw(run).filter(|_| !editor.is_half_typed());
        Some(flaw.map_or_else(|| (sums::about(run, "edit-sum"), false), |flaw| (flaw, true)))
    }

    fn offer(editor: &Editor<Self>, cx: &Context) -> Option<Markup> {
        if editor.can_fill() {
            return Some(
                html! { button.standing.offer #fill type="button" data-act=(KakuroCommand::Fill) { (Icon::Sum) (say!(cx, "edit-fill")) } },
            );
        }
        let run = editor.impossible_sum().filter(|_| editor.step() == Step::Clues)?;
        let text = say!(cx, "edit-sum-to-mend", sum = run.sum.unwrap_or(0), cell = run.clue);
        Some(
            html! { button.standing.trouble #mend type="button" data-act=(KakuroCommand::Mend) { (text) (Icon::Next) } },
        )
    }

    fn grid_options(editor: &Editor<Self>, cx: &Context) -> Markup {
        let option = |symmetry: Symmetry| {
            (KakuroCommand::Symmetry(symmetry), say!(cx, format!("edit-symmetry-{}", symmetry.name())))
        };
        let chosen = KakuroCommand::Symmetry(editor.sheet.settings.symmetry);
        ui::select(&say!(cx, "edit-symmetry"), Symmetry::ALL.map(option), chosen)
    }

    fn flaws(editor: &Editor<Self>) -> Clash {
        let spared = editor.run().filter(|_| editor.is_half_typed());
        // While the black cells go in, runs that are too long are to be expected.
        let is_flawed = |run: &Run| {
            sums::flaw(*run).is_some() && Some(*run) != spared && (run.sum.is_some() || editor.step() != Step::Grid)
        };
        Clash {
            rules: editor.draft().runs().into_iter().filter(is_flawed).map(Run::rule).collect(),
            ..Clash::default()
        }
    }

    fn tints(editor: &Editor<Self>) -> Markup {
        let (draft, is_on_grid) = (editor.draft(), editor.step() == Step::Grid);
        let is_mirrored = |&(cell, content): &(Cell, KakuroCell)| content.mirrored && draft.size().contains(cell);
        html! {
            @for run in draft.runs().into_iter().filter(|run| run.sum.is_none() && !is_on_grid) { (clue_half("missing", run.rule())) }
            @for (cell, _) in draft.filled().filter(is_mirrored).filter(|_| is_on_grid && editor.sheet.settings.symmetry != Symmetry::None) {
                @let (x, y) = Area::of(Rect::spanning(cell, cell)).centre();
                circle.mirrored cx=(x) cy=(y) r="9" {}
            }
            @if let Some(run) = editor.run() {
                (tint("tint-same", Kind::Kakuro, Rect::spanning(run.way.step(run.clue, 1), run.way.step(run.clue, run.len))))
                (clue_half("f-paper", run.rule()))
            }
        }
    }

    fn pointer(editor: &Editor<Self>, cursor: Cell) -> Markup {
        match editor.run() {
            Some(run) => clue_half("ring-selected", run.rule()),
            None => picture::square("ring-selected", Kind::Kakuro, cursor),
        }
    }

    /// Each half of a cell with two sums.
    fn parts(editor: &Editor<Self>, cell: Cell) -> Markup {
        let draft = editor.draft();
        let has_two_sums = || draft.is_black(cell) && Way::BOTH.iter().all(|&way| draft.run_at(cell, way).is_some());
        let is_suspected =
            || editor.verdict().is_some_and(|verdict| verdict.flips.iter().any(|cells| cells.contains(&cell)));
        html! {
            @if matches!(editor.step(), Step::Clues | Step::Check) && has_two_sums() && !is_suspected() {
                @for way in Way::BOTH { i.half.(way.name()) data-act=(KakuroCommand::Sum(cell, way)) {} }
            }
        }
    }
}
