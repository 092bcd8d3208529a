//! A proof as a player reads it: a picture and a sentence or two at a time, with letters in place of coordinates.

mod card;
mod drawing;
mod letters;
mod pages;

pub(in crate::app) use card::Card;
pub(super) use letters::{Mark, Target};
use pages::{Page, Purpose};

use super::Spotlight;
use crate::{
    app::{command::commands, context::Context},
    basics::{Message, Move, Role, Scene, Step, Technique},
    position::Position,
    puzzle::Puzzle,
};

commands! {
    pub(in crate::app) enum ProofCommand {
        Next = "hint-next",
        Back = "hint-back",
        /// To any page, also one that Next and Back pass over.
        Turn(page: usize) = "hint-page",
        /// Draws this one of the page's rectangles alone, or all of them again.
        Pick(rectangle: usize) = "hint-pick",
    }
}

pub(in crate::app) struct ProofPages {
    puzzle: Puzzle,
    /// Never empty.
    pages: Vec<Page>,
    at: usize,
    picked: Option<usize>,
    /// The entry that it argues against.
    wrong: Option<Move>,
}

impl ProofPages {
    /// `position` is the one before the steps, of which there must be some. Those that its notes show are passed over.
    pub fn new(steps: &[Step], puzzle: &Puzzle, position: &Position, cx: &Context) -> Self {
        let pages = pages::of_steps(steps, None, position, cx.language());
        Self::lettered(pages, placement(steps), None, puzzle, cx)
    }

    /// For a board that can be played on. It opens on the goal and the idea, and offers to let the player finish.
    pub fn for_hint(steps: &[Step], puzzle: &Puzzle, position: &Position, cx: &Context) -> Self {
        let (mut pages, goal) = (pages::of_steps(steps, None, position, cx.language()), placement(steps));
        if let Some(goal) = goal {
            pages::add_goal_and_try(&mut pages, steps, goal, Spotlight::home_of(goal, puzzle));
        }
        Self::lettered(pages, goal, None, puzzle, cx)
    }

    /// Of steps that rule a wrong move out.
    pub fn against(wrong: Move, steps: &[Step], puzzle: &Puzzle, position: &Position, cx: &Context) -> Self {
        let pages = pages::of_steps(steps, Some(wrong), position, cx.language());
        Self::lettered(pages, Some(wrong), Some(wrong), puzzle, cx)
    }

    /// One page that proves nothing, and may point at something wrong.
    pub fn remark(sentences: Vec<Message>, wrong: Option<Move>, puzzle: &Puzzle, cx: &Context) -> Self {
        let scene = Scene::new(Technique::ALL[0], Role::Deduction, sentences, Vec::new());
        Self::lettered(vec![Page::new(scene, Purpose::Goal)], wrong, wrong, puzzle, cx)
    }

    fn lettered(mut pages: Vec<Page>, goal: Option<Move>, wrong: Option<Move>, puzzle: &Puzzle, cx: &Context) -> Self {
        letters::give_out(&mut pages, goal.map(|goal| Spotlight::home_of(goal, puzzle)), puzzle, cx.language());
        let at = pages.iter().position(|page| !page.is_aside()).unwrap_or(0);
        Self { puzzle: puzzle.clone(), pages, at, picked: None, wrong }
    }

    fn page(&self) -> &Page {
        &self.pages[self.at]
    }

    pub fn at(&self) -> usize {
        self.at
    }

    /// Past the last page is the last.
    pub fn turn_to(&mut self, page: usize) {
        (self.at, self.picked) = (page.min(self.pages.len() - 1), None);
    }

    /// The nearest of these pages that is in the main line, or in the same aside as the one on show.
    fn nearest(&self, mut pages: impl Iterator<Item = usize>) -> Option<usize> {
        pages.find(|&at| !self.pages[at].is_aside() || self.pages[at].purpose == self.page().purpose)
    }

    pub fn next(&self) -> Option<usize> {
        self.nearest(self.at + 1..self.pages.len())
    }

    pub fn previous(&self) -> Option<usize> {
        self.nearest((0..self.at).rev())
    }

    pub fn is_at_end(&self) -> bool {
        self.next().is_none()
    }

    /// The scene on show, if it has come to something that a player can pencil in.
    pub fn findings(&self) -> Option<&Scene> {
        let is_unfinished = self.is_left_to_player() || self.pages.get(self.at + 1).is_some_and(|next| next.continues);
        Some(&self.page().scene).filter(|scene| scene.has_notes() && scene.placed.is_none() && !is_unfinished)
    }

    /// Whether the player has asked to find the move from here.
    pub fn is_left_to_player(&self) -> bool {
        self.page().purpose == Purpose::Try
    }

    pub fn act(&mut self, command: &ProofCommand, cx: &mut Context) {
        let page = match *command {
            ProofCommand::Pick(index) => return self.picked = Some(index).filter(|_| self.picked != Some(index)),
            ProofCommand::Next => self.next(),
            ProofCommand::Back => self.previous(),
            ProofCommand::Turn(page) => Some(page),
        };
        self.turn_to(page.unwrap_or(self.at));
        cx.announce(self.spoken(cx));
    }

    /// The page for a screen reader, with rows and columns.
    pub fn spoken(&self, cx: &Context) -> String {
        let page = self.page();
        // The words of these pages only point at the board.
        let drawn = matches!(page.purpose, Purpose::Routine | Purpose::Try).then(|| self.drawing());
        cx.language().spoken(&[page.scene.sentences.clone(), drawn.unwrap_or_default()].concat())
    }

    pub fn spotlight(&self) -> Spotlight {
        let Page { scene, marks, .. } = self.page();
        let is_lettered = |rule| marks.iter().any(|mark| mark.target == Target::from(rule));
        Spotlight {
            rules: scene.rules.iter().copied().filter(|&rule| !is_lettered(rule)).collect(),
            wrong: self.wrong.filter(|wrong| self.is_at_end() || matches!(wrong, Move::Digit(..))),
            scene: Some(scene.clone()),
            marks: marks.clone(),
            picked: self.picked,
            ..Spotlight::default()
        }
    }
}

fn placement(steps: &[Step]) -> Option<Move> {
    steps.last()?.placements().first().copied()
}
