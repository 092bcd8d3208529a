//! Tells a proof again for a reader who sees the candidates drawn.
//!
//! The picture shows all that filled cells exclude, so the sentences are made on that position too, and the two agree.

use super::{
    Candidate, Conclusion, Position, contradiction::Link, proof::Part, shortening::paired_off, wording::WordedProof,
};
use crate::basics::{Cell, Digits, Move, Rect, Role, Rule, Scene, Step, Technique, Value};

/// More outlines than this on a board cannot be told apart.
const MAX_RECTANGLES: usize = 32;

impl<P: Position> WordedProof<P> {
    /// The steps with their scenes. It makes the proof's eliminations on the position.
    pub fn illustrated(mut self, position: &mut P) -> Vec<Step> {
        let (mut narrowed, mut lost) = (Vec::new(), Vec::<Rect>::new());
        for (index, (part, finding)) in self.proof.parts.iter().zip(&self.findings).enumerate() {
            let conclusion = Conclusion {
                removed: finding.removed.iter().copied().filter(|&one| position.is_live(one)).collect(),
                placed: self.placed.filter(|_| self.proof.places_at(index)),
                seen: finding.seen.clone(),
                rules: part.reason.rules(position),
                is_terse: false,
                is_drawn: true,
            };
            let mut scenes = part.trial_scenes(position, &narrowed);
            if conclusion.placed.is_some() || !conclusion.removed.is_empty() {
                scenes.push(part.scene(position, &conclusion, &mut narrowed));
            }
            // A cell shows what it has left, but the rectangles that are gone have to be shown again.
            for scene in &mut scenes {
                let goal = scene.placed.map(|_| Rule::Cover(position.cell_of(self.proof.slot)));
                let is_over = |rect: Rect, rule: &Rule| matches!(*rule, Rule::Cover(cell) if rect.contains(cell));
                let matters = |&rect: &Rect| scene.rules.iter().chain(&goal).any(|rule| is_over(rect, rule));
                scene.lost = lost.iter().copied().filter(matters).take(MAX_RECTANGLES).collect();
            }
            self.steps[finding.step].scenes.extend(scenes);
            lost.extend(conclusion.removed.iter().filter_map(|&one| patch(position.as_move(one))));
        }
        paired_off(self.steps)
    }
}

impl<P: Position> Part<P> {
    fn scene(&self, position: &mut P, conclusion: &Conclusion, narrowed: &mut Vec<Cell>) -> Scene {
        let sentences = self.reason.tell(position, conclusion);
        let mut scene = Scene::new(self.technique, Role::Deduction, sentences, conclusion.rules.clone());
        let mut read = self.reason.argues_from(position, scene.named_cells());
        read.retain(|&cell| conclusion.placed.is_none() || cell != position.cell_of(self.slots[0]));
        let is_argued_from = |one: &Candidate| Some(*one) != conclusion.placed && !conclusion.removed.contains(one);
        let shown = self.reason.shown(position).into_iter().filter(is_argued_from);
        scene.rectangles = shown.filter_map(|one| patch(position.as_move(one))).take(MAX_RECTANGLES).collect();
        scene.combinations = combinations(&scene, position);
        if self.technique == Technique::Contradiction {
            // The trial is wiped, and with it the rules that it went through.
            scene.rules.clear();
        } else {
            scene.seen = position.causes(&conclusion.seen);
        }
        scene.stressed = self.reason.stressed();
        scene.struck = conclusion.removed.iter().map(|&one| position.as_move(one)).collect();
        scene.placed = conclusion.placed.map(|placed| position.as_move(placed));
        narrowed.extend(self.cells(position).into_iter().filter(|_| scene.placed.is_none()));
        position.set_all(&conclusion.removed, false);
        position.draw(&read, narrowed, &mut scene);
        scene.claimed = position.claimed(narrowed);
        scene
    }

    /// A scene for each link of its supposition, if it has one.
    fn trial_scenes(&self, position: &P, narrowed: &[Cell]) -> Vec<Scene> {
        let links = self.reason.links(position, true);
        // The cells that a link decides are drawn from the start, so that the reader sees what they could take.
        let touched = |link: &Link<P>| position.slots_of(&[&link.removed[..], &link.placed].concat());
        let followed: Vec<Cell> = links.iter().flat_map(touched).map(|slot| position.cell_of(slot)).collect();
        let (mut trial, mut scenes, mut covered) = (Vec::new(), Vec::new(), Vec::new());
        for (index, link) in links.iter().enumerate() {
            let role = if index + 1 == links.len() { Role::Broken } else { Role::Trial };
            let mut scene = Scene::new(self.technique, role, link.sentences.clone(), link.rule.into_iter().collect());
            if let Some(Rule::Cover(cell)) = link.rule {
                covered.push(cell);
            }
            let mut under = Vec::new();
            link.rule.into_iter().for_each(|rule| link.after.candidates_under(rule, &mut under));
            let read = link.after.slots_of(&under).into_iter().map(|slot| position.cell_of(slot));
            link.after.draw(&read.chain(followed.iter().copied()).collect::<Vec<_>>(), narrowed, &mut scene);
            // Of what the trial does to the anchors, only what a link has said is drawn.
            scene.claimed = [position.claimed(narrowed), link.after.claimed(&covered)].concat();
            link.after.draw_losses(position, &mut scene);
            // A run's remainder and combinations are those that the sentence goes by, from before the link.
            if let Some(before) = index.checked_sub(1).map(|before| &links[before].after) {
                let mut earlier = Scene::new(self.technique, role, Vec::new(), scene.rules.clone());
                before.draw(&[], &[], &mut earlier);
                (scene.remainders, scene.combinations) = (earlier.remainders, before.combinations(&scene.rules));
            }
            // A cell that the link decides still shows the digits that it has lost.
            let rivals = link
                .placed
                .iter()
                .flat_map(|&placed| position.live(position.slot_of(placed)).filter(move |&one| one != placed));
            let rivals = rivals.map(|one| position.as_move(one));
            scene.struck.extend(rivals.filter(|&rival| link.rule.is_some() && patch(rival).is_none()));
            trial.extend(link.placed.iter().map(|&placed| position.as_move(placed)));
            scene.trial.clone_from(&trial);
            scenes.push(scene);
        }
        scenes
    }
}

/// For the techniques that go through a run's combinations. None that the sentences list is struck.
fn combinations(scene: &Scene, position: &impl Position) -> Vec<(Digits, bool)> {
    let heeds_notes = match scene.technique {
        Technique::Combinations => false,
        Technique::NotesCombinations | Technique::NeededDigit => true,
        _ => return Vec::new(),
    };
    let (all, values) = (position.combinations(&scene.rules), scene.values());
    all.into_iter().map(|(set, fits)| (set, fits || !heeds_notes || values.contains(&&Value::Sum(set)))).collect()
}

fn patch(entry: Move) -> Option<Rect> {
    if let Move::Patch(rect) = entry { Some(rect) } else { None }
}
