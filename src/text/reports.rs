//! The JSON of `explain`, `hint`, `review` and `grade`, with steps worded in a language.

use serde::{Serialize, Serializer};

use super::Language;
use crate::{
    basics::{Advice, Explanation, Grade, Hint, Move, MoveVerdict, Reviewed, Rule, Step, Technique},
    formats::json::Listed,
    puzzle::Difficulty,
};

#[derive(Serialize)]
struct StepReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<Technique>,
    text: String,
    uses: Listed<&'a [Rule]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sees: Vec<[u8; 2]>,
    place: Listed<&'a [Move]>,
    remove: Listed<&'a [Move]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<Self>,
}

impl<'a> StepReport<'a> {
    fn new(step: &'a Step, language: Language) -> Self {
        Self {
            technique: Some(step.technique),
            text: step.text(language),
            uses: Listed(step.uses()),
            sees: step.sees().iter().map(|cell| [cell.row, cell.col]).collect(),
            place: Listed(step.placements()),
            remove: Listed(step.removals()),
            links: step.links().iter().map(|link| Self { technique: None, ..Self::new(link, language) }).collect(),
        }
    }

    fn all(steps: &'a [Step], language: Language) -> Vec<Self> {
        steps.iter().map(|step| Self::new(step, language)).collect()
    }
}

#[derive(Serialize)]
struct StepsReport<'a> {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<Listed<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<Technique>,
    steps: Vec<StepReport<'a>>,
}

impl Explanation {
    /// What `quadrille explain --format json` writes, without the id.
    pub fn report(&self, language: Language) -> impl Serialize {
        StepsReport {
            status: self.ending.name(),
            mistake: None,
            technique: None,
            steps: StepReport::all(&self.steps, language),
        }
    }
}

impl Advice {
    /// What `quadrille hint --format json` writes, without the id.
    pub fn report(&self, language: Language) -> impl Serialize {
        let (status, mistake, technique) = match &self.hint {
            Hint::Mistake(wrong) => ("mistake", Some(Listed(*wrong)), None),
            Hint::Steps(steps) => ("hint", None, Technique::hardest_in(steps)),
            Hint::Nothing(ending) => (ending.name(), None, None),
        };
        StepsReport { status, mistake, technique, steps: StepReport::all(self.steps(), language) }
    }
}

impl Reviewed {
    /// What `quadrille review --format json` writes for a whole review, without the id.
    pub fn report(review: &[Self], language: Language) -> impl Serialize {
        #[derive(Serialize)]
        struct MoveReport<'a> {
            r#move: Listed<Move>,
            verdict: MoveVerdict,
            technique: Option<&'a str>,
            steps: Vec<StepReport<'a>>,
        }
        #[derive(Serialize)]
        struct ReviewReport<'a> {
            moves: Vec<MoveReport<'a>>,
        }
        let moves = review.iter().map(|it| MoveReport {
            r#move: Listed(it.played),
            verdict: it.verdict,
            technique: it.technique(),
            steps: StepReport::all(&it.steps, language),
        });
        ReviewReport { moves: moves.collect() }
    }
}

impl Difficulty {
    /// What `quadrille grade --format json` writes, without the id.
    pub fn report(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct GradeReport<'a> {
            status: &'static str,
            grade: Option<&'static str>,
            rating: Option<u32>,
            depth: Option<u32>,
            length: u32,
            hardest: Option<&'a str>,
            #[serde(serialize_with = "as_object")]
            techniques: &'a [(String, u32)],
        }
        fn as_object<S: Serializer>(counts: &[(String, u32)], serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(counts.iter().map(|(name, count)| (name, count)))
        }
        let (status, grade) = (self.ending.name(), self.grade.map(Grade::name));
        GradeReport {
            status,
            grade,
            rating: self.rating,
            depth: self.depth,
            length: self.length,
            hardest: self.hardest(),
            techniques: &self.techniques,
        }
    }
}
