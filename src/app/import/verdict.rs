//! How many solutions a puzzle that was brought in has, and what can be done with it.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{
    draft::{Draft, DraftCell, Entry, GridSlip},
    handover,
    picture::Trouble,
};
use crate::{
    app::{
        command::commands,
        context::Context,
        game::{Prepared, Slot, Solutions},
        notices::Sharing,
        ui::{self, Icon},
    },
    basics::{Budget, Cell, Message, Outcome, Rule, message},
    formats::code,
    position::{Position, progress},
    puzzle::{Difficulty, Puzzle},
    reasoning::{Clash, Diagnosis},
};

commands! {
    /// What can be done with a board once it has its verdict.
    pub(super) enum Use {
        Play = "begin",
        Hint = "hint",
        Explain = "explain",
        Share = "share",
        Print = "print",
        /// Makes givens of the player's digits.
        MarkPrinted = "mark-printed",
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::app) struct Verdict {
    pub(super) board: Prepared,
    /// If reasoning finishes the board: its rating, and the techniques that it takes, simplest first.
    effort: Option<(u32, Vec<String>)>,
    /// With several solutions, its cells are where two of them differ.
    clash: Clash,
    /// As in [`GridSlip`].
    pub(super) flips: Vec<Vec<Cell>>,
    /// As in [`DraftCell::omissions`].
    omissions: Option<Message>,
    /// Whether it has several solutions, and would have one if the player's digits were givens.
    needs_givens: bool,
}

impl Verdict {
    /// None for a draft that is no puzzle, unless its grid is the cause.
    pub(super) fn of<C: DraftCell>(draft: &Draft<C>, budget: &mut Budget) -> Option<Self> {
        let Ok(puzzle) = draft.puzzle() else {
            return Some(Self::of_grid(String::new(), C::grid_slip(draft, budget)?));
        };
        let code = code::encode(&puzzle);
        let verdict = match puzzle.diagnose(budget) {
            Diagnosis::Unique(_) => {
                let board = Prepared::new(&puzzle, None, budget);
                let Difficulty { grade, rating, techniques, .. } = puzzle.difficulty_within(budget);
                let effort = rating.map(|rating| (rating, techniques.into_iter().map(|(name, _)| name).collect()));
                Self {
                    board: Prepared { grade, ..board },
                    effort,
                    ..Self::bare(code, Solutions::One, Clash::default())
                }
            }
            Diagnosis::Several { cells } => {
                let printed = draft.clone().with_all_printed().puzzle().ok().filter(|_| C::ENTRIES_MAY_BE_GIVENS);
                let needs_givens =
                    printed.is_some_and(|printed| matches!(printed.solve_assuming(&[], budget), Outcome::Unique(_)));
                Self { needs_givens, ..Self::bare(code, Solutions::Several, Clash { cells, ..Clash::default() }) }
            }
            Diagnosis::Undecided => Self::bare(code, Solutions::Unknown, Clash::default()),
            Diagnosis::Clash(clash) => match C::grid_slip(draft, budget) {
                Some(slip) => Self::of_grid(code, slip),
                None => Self::bare(code, Solutions::None, clash),
            },
        };
        Some(Self { omissions: C::omissions(draft), ..verdict })
    }

    fn bare(code: String, solutions: Solutions, clash: Clash) -> Self {
        let board = Prepared { code, grade: None, solutions, answer: String::new() };
        Self { board, effort: None, clash, flips: Vec::new(), omissions: None, needs_givens: false }
    }

    fn of_grid(code: String, GridSlip { flips, why }: GridSlip) -> Self {
        let rules = flips.iter().flatten().map(|&cell| Rule::Cover(cell)).collect();
        Self { flips, ..Self::bare(code, Solutions::None, Clash { rules, why: vec![why], ..Clash::default() }) }
    }

    /// The correction of this cell's clue that would give a solution, or else the likeliest of all.
    pub(super) fn correction(&self, cell: Option<Cell>) -> Option<Message> {
        let mends = &self.clash.mends;
        let (_, how) = mends.iter().find(|mend| Some(mend.0) == cell).or(mends.first())?;
        Some(message!("clash-mend", ifs = how.clone()))
    }

    pub(super) fn is_playable(&self) -> bool {
        self.board.solutions != Solutions::None
    }

    pub(super) fn trouble(&self) -> Trouble<'_> {
        if self.is_playable() { Trouble::Open(&self.clash.cells) } else { Trouble::Clash(&self.clash) }
    }

    fn look(&self) -> (&'static str, Icon) {
        match self.board.solutions {
            Solutions::None => ("none", Icon::Warning),
            Solutions::One => ("one", Icon::Check),
            Solutions::Several => ("several", Icon::Copy),
            Solutions::Unknown => ("unknown", Icon::Pause),
        }
    }

    /// "One solution · Medium"
    pub(super) fn headline(&self, cx: &Context) -> String {
        let headline = say!(cx, format!("verdict-{}", self.look().0));
        match self.board.grade {
            Some(grade) => format!("{headline} · {}", say!(cx, format!("grade-{}", grade.name()))),
            None => headline,
        }
    }

    pub(super) fn badge(&self, cx: &Context) -> Markup {
        let (name, icon) = self.look();
        html! { span.verdict data-solutions=(name) { (icon) (self.headline(cx)) } }
    }

    /// What the player can act on comes first.
    fn sentences(&self, cx: &Context) -> Vec<String> {
        let givens = self.needs_givens.then(|| message!("verdict-needs-givens"));
        let first = self.correction(None).into_iter().chain(givens).chain(self.omissions.clone());
        first.map(|sentence| cx.language().say(&sentence)).chain(self.findings(cx)).collect()
    }

    fn findings(&self, cx: &Context) -> Vec<String> {
        if let Some((rating, techniques)) = &self.effort {
            // Some names have a comma or an "and" of their own.
            let names: Vec<_> = techniques.iter().map(|name| say!(cx, format!("technique-{name}"))).collect();
            let techniques =
                (!techniques.is_empty()).then(|| say!(cx, "verdict-techniques", names = names.join("\u{a0}· ")));
            let sentences = [say!(cx, "difficulty-rated", rating = *rating)].into_iter().chain(techniques);
            return vec![cx.language().join(sentences)];
        }
        match self.clash.cells.first() {
            _ if !self.is_playable() => {
                let Clash { why, mends, .. } = &self.clash;
                why[..why.len() - mends.len().min(1)].iter().map(|why| cx.language().say(why)).collect()
            }
            Some(&cell) => vec![say!(cx, "verdict-several-about", count = self.clash.cells.len(), cell = cell)],
            None => vec![say!(cx, format!("verdict-{}-about", self.look().0))],
        }
    }

    pub(super) fn announce(&self, cx: &mut Context) {
        cx.announce(format!("{}. {}", self.headline(cx), self.sentences(cx).join(" ")));
    }

    pub(super) fn note(&self, cx: &Context) -> Markup {
        html! {
            section.note #verdict data-solutions=(self.look().0) aria-labelledby="verdict-title" {
                .note-head { h2 #verdict-title { (self.badge(cx)) } }
                .note-text tabindex="0" {
                    @for (index, sentence) in self.sentences(cx).into_iter().enumerate() {
                        p { (sentence) }
                        @if index == 0 { (self.after_first_sentence(cx)) }
                    }
                }
            }
        }
    }

    fn after_first_sentence(&self, cx: &Context) -> Markup {
        html! {
            @if self.needs_givens {
                button.standing.offer #mark-printed type="button" data-act=(Use::MarkPrinted) { (say!(cx, "verdict-mark-printed")) (Icon::Next) }
            }
            @if self.clash.mends.len() > 1 {
                p { (say!(cx, "verdict-other-mends")) }
                ul { @for (_, how) in &self.clash.mends[1..] { li { (cx.language().say(how)) } } }
            }
        }
    }

    pub(super) fn tools(&self, cx: &Context) -> Markup {
        let tool = |icon, how: Use, id: &str| ui::tool(icon, how, &say!(cx, id), true, None);
        html! {
            @if self.is_playable() {
                (tool(Icon::Play, Use::Play, "play"))
                (tool(Icon::Hint, Use::Hint, "hint"))
                (tool(Icon::Steps, Use::Explain, "import-steps"))
            }
            (tool(Icon::Share, Use::Share, "share"))
            (tool(Icon::Print, Use::Print, "import-print"))
        }
    }

    /// True if the board has gone into play.
    pub(super) fn put_to_use(&self, how: Use, puzzle: &Puzzle, entries: &[Entry], cx: &mut Context) -> bool {
        let code = &self.board.code;
        let route = Slot::Board(code.clone()).route();
        match how {
            Use::Play | Use::Hint if self.is_playable() => {
                handover::begin(&self.board, entries, cx);
                if how == Use::Hint {
                    cx.go_and(route, how)
                } else {
                    cx.go(route)
                }
                return true;
            }
            Use::Play | Use::Hint | Use::MarkPrinted => {}
            Use::Explain if entries.is_empty() => cx.go(format!("explain/{code}")),
            Use::Explain => {
                let mut position = Position::start(puzzle);
                entries.iter().for_each(|&entry| _ = position.apply(puzzle, entry.into()));
                cx.go(format!("explain/{code}/{}", progress::encode(puzzle, &position)));
            }
            Use::Print => cx.go(format!("print/{code}")),
            Use::Share => {
                let text =
                    say!(cx, "share-board", game = ui::facts(puzzle.kind(), puzzle.size(), self.board.grade, cx));
                cx.notices.sharing = Some(Sharing { text, link: cx.link(&route) });
            }
        }
        false
    }
}
