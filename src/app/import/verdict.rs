//! How many solutions a puzzle that was brought in has, and what can be done with it.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{Job, facts, picture::Trouble};
use crate::{
    app::{
        context::Context,
        game::{Action, Game, Origin, Prepared, Slot, Solutions},
        job,
        notices::Sharing,
        ui::{self, Icon},
    },
    basics::{Budget, Message, Value, message},
    formats::code,
    puzzle::Puzzle,
    reasoning::{Clash, Diagnosis},
};

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::app) struct Verdict {
    pub(super) board: Prepared,
    /// With several solutions, its cells are where two of them differ.
    clash: Clash,
}

impl Verdict {
    pub(super) fn ask(code: &str, cx: &mut Context) {
        cx.jobs.start(job::Job::Import(Job::Judge(code.to_owned())));
    }

    pub(super) fn of(puzzle: &Puzzle, budget: &mut Budget) -> Self {
        let (solutions, clash) = match puzzle.diagnose(budget) {
            Diagnosis::Unique(_) => return Self { board: Prepared::imported(puzzle, budget), clash: Clash::default() },
            Diagnosis::Several { cells } => (Solutions::Several, Clash { cells, ..Clash::default() }),
            Diagnosis::Undecided => (Solutions::Unknown, Clash::default()),
            Diagnosis::Clash(clash) => (Solutions::None, clash),
        };
        Self { board: Prepared { code: code::encode(puzzle), grade: None, solutions, answer: String::new() }, clash }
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

    /// The buttons whose acts [`Self::act`] takes.
    pub(super) fn tools(&self, cx: &Context) -> Markup {
        let tool = |icon, act: &str, id: &str| ui::tool(icon, act, &say!(cx, id), true, None);
        html! {
            @if self.is_playable() {
                (tool(Icon::Play, "begin", "play"))
                (tool(Icon::Hint, "hint", "hint"))
                (tool(Icon::Steps, "explain", "import-steps"))
            }
            (tool(Icon::Share, "share", "share"))
            (tool(Icon::Print, "print", "import-print"))
        }
    }

    pub(super) fn act(&self, act: &str, puzzle: &Puzzle, progress: &[Action], cx: &mut Context) {
        let code = &self.board.code;
        let slot = Slot::Board(code.clone());
        match act {
            "begin" | "hint" if self.is_playable() => {
                Game::begin(slot.clone(), Origin::Own, &self.board, cx);
                write_in(&slot, progress, cx);
                if act == "hint" { cx.go_and(slot.route(), "hint") } else { cx.go(slot.route()) }
            }
            "explain" | "print" => cx.go(format!("{act}/{code}")),
            "share" => {
                let text = say!(cx, "share-board", game = facts(puzzle.kind(), puzzle.size(), self.board.grade, cx));
                cx.notices.sharing = Some(Sharing { text, link: cx.link(&slot.route()) });
            }
            _ => {}
        }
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

/// The progress goes on top of a paused game of the same board, as moves that Undo takes back. None is a mistake
/// that counts, since they were not made here.
fn write_in(slot: &Slot, progress: &[Action], cx: &mut Context) {
    let Some(mut game) = Game::load(slot, &cx.store) else { return };
    let (score, was_begun) = (game.saved.score, !game.done().is_empty());
    let mut changed = false;
    for &action in progress {
        changed |= game.act(action);
    }
    if changed {
        game.saved.score = score;
        // A board that comes finished would be put away before it is seen, so the last move is left to the player.
        if game.is_won() {
            game.undo();
        }
        game.save(&mut cx.store, cx.now);
        if was_begun {
            cx.toast(message!("import-merged"));
        }
    }
}
