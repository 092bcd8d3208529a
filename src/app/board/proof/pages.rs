//! Cuts a proof's scenes into pages, and a long row of pages into stages.

use super::Mark;
use crate::{
    basics::{Cell, Digits, Message, Move, Role, Rule, Scene, Step, Technique, message},
    position::Position,
    text::{Language, Piece},
};

const MAX_WORDS: usize = 30;
const MAX_PAGES_IN_STAGE: usize = 5;

pub(super) struct Page {
    /// What is drawn on this page, and said.
    pub scene: Scene,
    pub purpose: Purpose,
    /// Runs, each with its combinations and whether they still fit.
    pub combinations: Vec<(Rule, Vec<(Digits, bool)>)>,
    /// Whether it goes on with the scene of the page before.
    pub continues: bool,
    /// Its number within its stage or aside, and how many pages that has.
    pub number: (usize, usize),
    /// The same for its stage, if there are several.
    pub stage: Option<(usize, usize)>,
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Goal,
    Argument,
    /// Several routine steps at once.
    Routine,
    /// An aside: one of those steps.
    RoutineDetail,
    /// An aside: a step that the player's notes show already.
    Known,
    /// An aside: the board before the last step, for the player to finish.
    Try,
}

impl Page {
    pub fn new(scene: Scene, purpose: Purpose) -> Self {
        let (combinations, pieces, marks) = Default::default();
        Self { scene, purpose, combinations, continues: false, number: (1, 1), stage: None, pieces, marks }
    }

    pub fn is_aside(&self) -> bool {
        matches!(self.purpose, Purpose::RoutineDetail | Purpose::Known | Purpose::Try)
    }
}

pub(super) fn of_steps(steps: &[Step], wrong: Option<Move>, position: &Position, language: Language) -> Vec<Page> {
    let mut scenes: Vec<Scene> = steps.iter().flat_map(|step| step.scenes.iter().cloned()).collect();
    // On a drawn board, the filled cells may already have struck all that a step does.
    if scenes.is_empty() {
        scenes.extend(
            steps.iter().map(|it| Scene::new(it.technique, Role::Deduction, it.argument.clone(), it.uses.clone())),
        );
    }
    if let Some((last, wrong)) = scenes.last_mut().zip(wrong) {
        last.sentences.push(match wrong {
            Move::Digit(_, digit) => message!("hint-rules-out-digit", digit = digit),
            Move::Patch(_) => message!("hint-rules-out-patch"),
        });
    }
    // A supposition stays together with the scene that concludes from it.
    let deductions: Vec<&[Scene]> = scenes.split_inclusive(|scene| scene.role == Role::Deduction).collect();
    let purpose_of = |(index, scenes): (usize, &&[Scene])| {
        let (last, ends_proof) = (&scenes[scenes.len() - 1], index + 1 == deductions.len());
        match () {
            () if !ends_proof && is_noted(last, position) => Purpose::Known,
            () if last.placed.is_some() || ends_proof && wrong.is_some() => Purpose::Argument,
            () if last.technique.is_routine() => Purpose::Routine,
            () => Purpose::Argument,
        }
    };
    let sorted: Vec<(Purpose, &[Scene])> = deductions.iter().enumerate().map(|it| (purpose_of(it), *it.1)).collect();
    let (mut parts, mut rest) = (Vec::new(), &sorted[..]);
    while let Some(&(purpose, scenes)) = rest.first() {
        // Routine steps are one page, even with known ones among them.
        let stretch = &rest[..rest.iter().take_while(|(purpose, _)| *purpose != Purpose::Argument).count()];
        let is_routine = |it: &&(Purpose, &[Scene])| it.0 == Purpose::Routine;
        let routine: Vec<&Scene> = stretch.iter().filter(is_routine).flat_map(|it| it.1).collect();
        if routine.len() > 1 {
            let details = stretch.iter().flat_map(|it| it.1).flat_map(|it| cut(it, Purpose::RoutineDetail, language));
            parts.push([summary(&routine)].into_iter().chain(details).collect());
            rest = &rest[stretch.len()..];
        } else {
            let purpose = if purpose == Purpose::Routine { Purpose::Argument } else { purpose };
            parts.push(scenes.iter().flat_map(|scene| cut(scene, purpose, language)).collect());
            rest = &rest[1..];
        }
    }
    in_stages(parts)
}

/// Puts the goal and the idea first and, if other steps lead up to the last, a page to try that one on.
pub(super) fn add_goal_and_try(pages: &mut Vec<Page>, steps: &[Step], goal: Move, home: Cell) {
    let is_digit = matches!(goal, Move::Digit(..));
    if let Some(last) = pages.iter().rposition(|page| !page.continues).filter(|&last| last > 0) {
        let id = if is_digit { "hint-try-digit" } else { "hint-try-patch" };
        let mut scene = before(&pages[last].scene, vec![message!(id, cell = home)]);
        (scene.struck, scene.rectangles) = Default::default();
        pages.insert(last, Page { stage: pages[last].stage, ..Page::new(scene, Purpose::Try) });
    }
    let Some(idea) = steps.iter().max_by_key(|step| step.technique) else { return };
    let id = if is_digit { "hint-goal-digit" } else { "hint-goal-patch" };
    let sentences = vec![message!(id, cell = home), message!(format!("technique-{}-about", idea.technique()))];
    let rules = if idea.links.is_empty() { idea.uses.clone() } else { Vec::new() };
    pages.insert(0, Page::new(Scene::new(idea.technique, Role::Deduction, sentences, rules), Purpose::Goal));
}

/// Whether the notes show all that the scene rules out.
fn is_noted(scene: &Scene, position: &Position) -> bool {
    let is_struck = |struck: &Move| match (*struck, position.digits()) {
        (Move::Digit(cell, digit), Some(position)) => {
            !position.notes[cell].is_empty() && !position.notes[cell].contains(digit)
        }
        _ => false,
    };
    scene.placed.is_none() && scene.struck.iter().all(is_struck)
}

/// The pages of one scene. Only the last of them draws what it concludes about digits.
fn cut(scene: &Scene, purpose: Purpose, language: Language) -> Vec<Page> {
    let words = |sentence: &Message| Piece::count_words(&language.pieces(sentence));
    let lengths: Vec<usize> = scene.sentences.iter().map(words).collect();
    let fits = |first: usize, end: usize| lengths[first..end].iter().sum::<usize>() <= MAX_WORDS;
    let mut starts = vec![0];
    for next in 1..lengths.len() {
        if !fits(starts[starts.len() - 1], next + 1) {
            starts.push(next);
        }
    }
    // A conclusion should not stand alone, so it takes its last premise along.
    if let [.., earlier, last] = &mut starts[..]
        && *last + 1 == lengths.len()
        && *earlier + 1 < *last
        && fits(*last - 1, lengths.len())
    {
        *last -= 1;
    }
    starts.push(lengths.len());
    let combinations = scene.rules.first().filter(|_| !scene.combinations.is_empty());
    let page = |ends: &[usize]| {
        let sentences = scene.sentences[ends[0]..ends[1]].to_vec();
        let mut scene_now =
            if ends[1] == lengths.len() { Scene { sentences, ..scene.clone() } } else { before(scene, sentences) };
        // A page that only lays the patch leaves the rectangles of its argument behind.
        if ends[0] > 0 && matches!(scene_now.placed, Some(Move::Patch(_))) && scene_now.named_cells().len() == 1 {
            (scene_now.rectangles, scene_now.struck, scene_now.lost) = Default::default();
        }
        Page {
            combinations: combinations.map(|&run| (run, scene.combinations.clone())).into_iter().collect(),
            continues: ends[0] > 0,
            ..Page::new(scene_now, purpose)
        }
    };
    starts.windows(2).map(page).collect()
}

/// The scene while the digits that it strikes are still candidates, and nothing is placed.
fn before(scene: &Scene, sentences: Vec<Message>) -> Scene {
    let mut scene = Scene { sentences, placed: None, ..scene.clone() };
    let struck: Vec<Digits> = scene.candidates.iter().map(|&(cell, _)| scene.struck_at(cell)).collect();
    scene.candidates.iter_mut().zip(struck).for_each(|((_, left), struck)| *left |= struck);
    scene.struck.retain(|struck| matches!(struck, Move::Patch(_)));
    scene
}

/// "Pencil these in", with what all these scenes leave.
fn summary(scenes: &[&Scene]) -> Page {
    let technique = scenes[0].technique;
    let id = if technique == Technique::Combinations { "hint-routine-sums" } else { "hint-routine-signs" };
    let mut page = Page::new(Scene::new(technique, Role::Deduction, vec![message!(id)], Vec::new()), Purpose::Routine);
    let all = &mut page.scene;
    for scene in scenes {
        let is_new = scene.rules.iter().any(|rule| !all.rules.contains(rule));
        if is_new {
            all.rules.extend(&scene.rules);
            all.remainders.extend(&scene.remainders);
        }
        if is_new && !scene.combinations.is_empty() {
            page.combinations.push((scene.rules[0], scene.combinations.clone()));
        }
        all.candidates.retain(|(cell, _)| scene.candidates.iter().all(|(redrawn, _)| redrawn != cell));
        all.candidates.extend(&scene.candidates);
        // What combinations rule out is most of the digits, and would hide the rest.
        all.struck.extend(scene.struck.iter().filter(|_| technique != Technique::Combinations));
    }
    all.rules.sort_unstable();
    all.rules.dedup();
    page
}

/// Numbers the pages. A stage ends only after a part that leaves something to write down.
fn in_stages(parts: Vec<Vec<Page>>) -> Vec<Page> {
    let length = |pages: &[Page]| pages.iter().filter(|page| !page.is_aside()).count();
    let total: usize = parts.iter().map(|part| length(part)).sum();
    let even_share = total.div_ceil(total.div_ceil(MAX_PAGES_IN_STAGE).max(1));
    let mut stages: Vec<Vec<Page>> = Vec::new();
    for part in parts {
        let can_end =
            |stage: &[Page]| stage.iter().rfind(|page| !page.is_aside()).is_some_and(|page| page.scene.has_notes());
        match stages.last_mut() {
            Some(stage) if length(stage) + length(&part) <= even_share || !can_end(stage) => stage.extend(part),
            _ => stages.push(part),
        }
    }
    let count = stages.len();
    for (number, stage) in (1..).zip(&mut stages) {
        let main = length(stage);
        (1..).zip(stage.iter_mut().filter(|page| !page.is_aside())).for_each(|(nth, page)| page.number = (nth, main));
        for aside in stage.chunk_by_mut(|a, b| a.purpose == b.purpose).filter(|pages| pages[0].is_aside()) {
            let length = aside.len();
            (1..).zip(aside).for_each(|(nth, page)| page.number = (nth, length));
        }
        stage.iter_mut().for_each(|page| page.stage = (count > 1).then_some((number, count)));
    }
    stages.into_iter().flatten().collect()
}
