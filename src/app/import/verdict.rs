//! How many solutions a puzzle that was brought in has, and what can be done with it.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{
    Task, black_cells,
    draft::{AnyDraft, Draft, Entry, KakuroCell},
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
    basics::{Budget, Cell, Message, Rule, Value},
    formats::code,
    puzzle::{Difficulty, Puzzle},
    reasoning::{Clash, Diagnosis},
};

commands! {
    /// What can be done with a board once it has its verdict.
    pub(super) enum Use { Play = "begin", Hint = "hint", Explain = "explain", Share = "share", Print = "print" }
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::app) struct Verdict {
    pub(super) board: Prepared,
    /// If reasoning finishes the board: its rating, and the techniques that it takes, simplest first.
    effort: Option<(u32, Vec<String>)>,
    /// With several solutions, its cells are where two of them differ.
    clash: Clash,
    /// As in [`black_cells::Suspects`].
    pub(super) flips: Vec<Vec<Cell>>,
}

impl Verdict {
    pub(super) fn ask(code: &str, cx: &mut Context) {
        cx.jobs.start(Task::Judge(code.to_owned()));
    }

    pub(super) fn of(puzzle: &Puzzle, budget: &mut Budget) -> Self {
        let code = code::encode(puzzle);
        match puzzle.diagnose(budget) {
            Diagnosis::Unique(_) => {
                let board = Prepared::new(puzzle, None, budget);
                let Difficulty { grade, rating, techniques, .. } = puzzle.difficulty_within(budget);
                let effort = rating.map(|rating| (rating, techniques.into_iter().map(|(name, _)| name).collect()));
                Self { board: Prepared { grade, ..board }, effort, clash: Clash::default(), flips: Vec::new() }
            }
            Diagnosis::Several { cells } => {
                Self::unsolved(code, Solutions::Several, Clash { cells, ..Clash::default() })
            }
            Diagnosis::Undecided => Self::unsolved(code, Solutions::Unknown, Clash::default()),
            Diagnosis::Clash(clash) => {
                let verdict = Self::unsolved(code, Solutions::None, clash);
                match AnyDraft::of(puzzle, &[]) {
                    AnyDraft::Kakuro(draft) => verdict.suspecting_grid(&draft, budget),
                    AnyDraft::Futoshiki(_) | AnyDraft::Shikaku(_) => verdict,
                }
            }
        }
    }

    /// For a Kakuro that is no puzzle, having an impossible sum or too long a run. None if its grid is not the cause.
    pub(super) fn of_malformed(draft: &Draft<KakuroCell>, budget: &mut Budget) -> Option<Self> {
        let verdict = Self::unsolved(String::new(), Solutions::None, Clash::default()).suspecting_grid(draft, budget);
        (!verdict.flips.is_empty()).then_some(verdict)
    }

    fn unsolved(code: String, solutions: Solutions, clash: Clash) -> Self {
        Self {
            board: Prepared { code, grade: None, solutions, answer: String::new() },
            effort: None,
            clash,
            flips: Vec::new(),
        }
    }

    /// The sums keep their share of the blame only if correcting one of them would do as well.
    fn suspecting_grid(mut self, draft: &Draft<KakuroCell>, budget: &mut Budget) -> Self {
        let suspects = black_cells::suspects(draft, budget);
        if suspects.flips.is_empty() {
            return self;
        }
        if suspects.are_complete || !self.clash.why.iter().any(|why| why.id.starts_with("clash-mend")) {
            self.clash = Clash::default();
        }
        self.clash.why.push(suspects.sentence(draft));
        self.clash.rules.extend(suspects.flips.iter().flatten().map(|&cell| Rule::Cover(cell)));
        Self { flips: suspects.flips, ..self }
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

    fn sentences(&self, cx: &Context) -> Vec<String> {
        if let Some((rating, techniques)) = &self.effort {
            // Some names have a comma or an "and" of their own.
            let names: Vec<_> = techniques.iter().map(|name| say!(cx, format!("technique-{name}"))).collect();
            let techniques =
                (!techniques.is_empty()).then(|| say!(cx, "verdict-techniques", names = names.join("\u{a0}· ")));
            let sentences = [say!(cx, "difficulty-rated", rating = *rating)].into_iter().chain(techniques);
            return vec![sentences.collect::<Vec<_>>().join(" ")];
        }
        match self.clash.cells.first() {
            _ if !self.is_playable() => self.clash.why.iter().map(|why| cx.language().say(why)).collect(),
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
                        @match self.clash.why.get(index).and_then(|why| corrections(why, cx)) { Some(list) => (list), None => p { (sentence) } }
                    }
                }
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
    pub(super) fn put_to_use(&self, how: Use, puzzle: &Puzzle, progress: &[Entry], cx: &mut Context) -> bool {
        let code = &self.board.code;
        let route = Slot::Board(code.clone()).route();
        match how {
            Use::Play | Use::Hint if self.is_playable() => {
                handover::begin(&self.board, progress, cx);
                if how == Use::Hint {
                    cx.go_and(route, how)
                } else {
                    cx.go(route)
                }
                return true;
            }
            Use::Play | Use::Hint => {}
            Use::Explain => cx.go(format!("explain/{code}")),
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

/// A sentence that offers several corrections, as a line for each.
fn corrections(why: &Message, cx: &Context) -> Option<Markup> {
    let ("clash-mend" | "clash-mend-many", [(_, Value::Any(ifs))]) = (&*why.id, why.values.as_slice()) else {
        return None;
    };
    (ifs.len() > 1).then(|| {
        html! {
            p { (say!(cx, format!("verdict-{}", why.id))) }
            ul { @for each in ifs { @if let Value::Message(each) = each { li { (cx.language().say(each)) } } } }
        }
    })
}
