//! The class `Puzzle`.

use std::hash::{Hash, Hasher};

use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyString, PyType},
};
use quadrille::{Budget, Cell, Error, Language, Record, Reviewed};
use serde::Serialize;

use crate::{
    error::{OrRaise, refusal},
    sources::file_contents,
    work,
};

/// One puzzle, from a dict in our JSON form or from text in any format: a typed grid, a link or a game ID.
///
/// Puzzles with the same clues are equal, whatever their ids and progress. `str` gives text that can be read back.
/// Each method searches for at most `time_limit` seconds, and then gives the status "undecided".
#[pyclass(module = "quadrille", frozen, eq, hash)]
pub struct Puzzle(pub Record);

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.0.puzzle == other.0.puzzle
    }
}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.puzzle.hash(state);
    }
}

pub type Object<'py> = Bound<'py, PyAny>;

#[pymethods]
impl Puzzle {
    #[new]
    fn new(source: &Object) -> PyResult<Self> {
        text_of(source)?.parse().map(Self).or_raise()
    }

    /// "futoshiki", "kakuro" or "shikaku".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.puzzle.kind().name()
    }

    /// The puzzle in our JSON form, with any id, title and progress.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        loaded(py, &json(&self.0))
    }

    /// Solves it, and says whether the solution is the only one.
    #[pyo3(signature = (*, time_limit = 10.0))]
    fn solve<'py>(&self, py: Python<'py>, time_limit: f64) -> PyResult<Object<'py>> {
        answer(py, time_limit, |budget| Ok(json(&self.0.answer(self.0.puzzle.solve(budget)))))
    }

    /// The whole solution as steps that a person can follow, simplest first.
    #[pyo3(signature = (*, lang = "en", time_limit = 10.0))]
    fn explain<'py>(&self, py: Python<'py>, lang: &str, time_limit: f64) -> PyResult<Object<'py>> {
        let language = language(lang)?;
        answer(py, time_limit, |mut budget| {
            Ok(json(&self.0.answer(self.0.puzzle.explain_within(&mut budget).report(language))))
        })
    }

    /// Points out a wrong entry in `progress`, or proves the next move. By default it takes the puzzle's own progress.
    #[pyo3(signature = (progress = None, *, lang = "en", time_limit = 10.0))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        progress: Option<&Object>,
        lang: &str,
        time_limit: f64,
    ) -> PyResult<Object<'py>> {
        let (record, language) = (self.filled_in(progress)?, language(lang)?);
        answer(py, time_limit, |mut budget| {
            Ok(json(&record.answer(record.puzzle.advice_within(&record.entries(), &mut budget)?.report(language))))
        })
    }

    /// Marks an answer by the rules, with partial credit. By default it marks the puzzle's own progress.
    ///
    /// The answer is a list shaped like a solution, text as a person or a model writes it, or the path or bytes of a
    /// file, which may be a photo of the sheet. If it holds no answer to this puzzle, `PuzzleError` is raised.
    #[pyo3(signature = (answer = None, *, time_limit = 10.0))]
    fn check<'py>(&self, py: Python<'py>, answer: Option<&Object>, time_limit: f64) -> PyResult<Object<'py>> {
        let record = self.filled_in(answer)?;
        self::answer(py, time_limit, |budget| Ok(json(&record.answer(record.puzzle.check(&record.entries(), budget)?))))
    }

    /// Says of each move, in the order played, whether it was proved, a leap or wrong. By default it takes the puzzle's own.
    #[pyo3(signature = (moves = None, *, lang = "en", time_limit = 10.0))]
    fn review<'py>(
        &self,
        py: Python<'py>,
        moves: Option<&Object>,
        lang: &str,
        time_limit: f64,
    ) -> PyResult<Object<'py>> {
        let (Record { puzzle, .. }, language) = (&self.0, language(lang)?);
        let moves = match moves {
            Some(moves) => puzzle.read_moves(&text_of(moves)?).or_raise()?,
            None => self.0.moves.clone(),
        };
        answer(py, time_limit, |mut budget| {
            Ok(json(&self.0.answer(Reviewed::report(&puzzle.review_within(&moves, &mut budget)?, language))))
        })
    }

    /// How hard it is: the grade, a rating, and the techniques that it takes.
    #[pyo3(signature = (*, time_limit = 10.0))]
    fn grade<'py>(&self, py: Python<'py>, time_limit: f64) -> PyResult<Object<'py>> {
        answer(py, time_limit, |mut budget| {
            Ok(json(&self.0.answer(self.0.puzzle.difficulty_within(&mut budget).report())))
        })
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("quadrille.Puzzle({})", self.to_dict(py)?.repr()?))
    }

    /// The board, for a notebook.
    fn _repr_svg_(&self) -> String {
        self.0.puzzle.svg(self.0.progress.as_ref())
    }

    /// A grade and doubts go apart, since the reader does not take them from its input.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String, String))> {
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (json(&self.0), json(&(self.0.grade, &self.0.doubts)))))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, text: &str, apart: &str) -> PyResult<Self> {
        let mut record = text.parse::<Record>().or_raise()?;
        let apart: (_, Vec<Cell>) = serde_json::from_str(apart).map_err(|error| refusal(error.to_string()))?;
        (record.grade, record.doubts) = apart;
        Ok(Self(record))
    }
}

impl Puzzle {
    /// The puzzle with these entries as its progress.
    fn filled_in(&self, entries: Option<&Object>) -> PyResult<Record> {
        let mut record = self.0.clone();
        let Some(entries) = entries else { return Ok(record) };
        if let Some(file) = file_contents(entries)? {
            let read = work::run(entries.py(), f64::INFINITY, |budget| record.puzzle.answer_in_file(file, budget))?;
            (record.progress, record.doubts) = (read.progress, read.doubts);
        } else {
            record.progress = Some(record.puzzle.read_answer(&text_of(entries)?).or_raise()?);
        }
        Ok(record)
    }
}

fn answer<'py>(
    py: Python<'py>,
    seconds: f64,
    work: impl FnOnce(Budget) -> Result<String, Error> + Send,
) -> PyResult<Object<'py>> {
    loaded(py, &work::run(py, seconds, work)?)
}

fn language(tag: &str) -> PyResult<Language> {
    Language::from_tag(tag).ok_or_else(|| refusal(format!("there is no language {tag:?}; give a code such as \"en\"")))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

fn loaded<'py>(py: Python<'py>, json: &str) -> PyResult<Object<'py>> {
    py.import("json")?.call_method1("loads", (json,))
}

/// A string as it is, and anything else as JSON. NumPy's arrays and numbers get there by their `tolist`.
fn text_of(value: &Object) -> PyResult<String> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_string_lossy().into_owned());
    }
    let py = value.py();
    let options = [("default", pyo3::wrap_pyfunction!(as_list, py)?)].into_py_dict(py)?;
    py.import("json")?.call_method("dumps", (value,), Some(&options))?.extract()
}

#[pyfunction]
fn as_list<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
    match value.getattr_opt("tolist")? {
        Some(convert) => convert.call0(),
        None => Err(refusal(format!("expected text, a dict or a list, not {}", value.get_type().name()?))),
    }
}
