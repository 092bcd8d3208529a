//! Where puzzles come from: the generator, the app's levels and dailies, and files.

use std::path::Path;

use pyo3::{prelude::*, pybacked::PyBackedBytes, types::PyString};
use quadrille::{Batch, Generated, Grade, Kind, Pages, Recipe, Record};

use crate::{
    error::{OrRaise, refusal},
    puzzle::{Object, Puzzle},
    work,
};

/// New puzzles, made as they are asked for: those of `quadrille generate` with the same options.
///
/// `size` is a side, "10x12" or (columns, rows). `layout` is a pattern of # and ., or a file that holds one. With
/// `count=None` there is no end, and without a `seed` the puzzles are different each time.
#[pyfunction]
#[pyo3(signature = (
    kind, *, size = None, grade = None, count = 1, seed = None, distinct = false, needs = None, signs = None,
    givens = None, layout = None, symmetric = false, large_patches = false, shapes = false, numberless = 0, blocks = 0
))]
#[allow(clippy::too_many_arguments, reason = "the command's options")]
pub fn generate(
    py: Python,
    kind: &str,
    size: Option<&Object>,
    grade: Option<&str>,
    count: Option<i128>,
    seed: Option<i128>,
    distinct: bool,
    needs: Option<String>,
    signs: Option<i128>,
    givens: Option<i128>,
    layout: Option<&Object>,
    symmetric: bool,
    large_patches: bool,
    shapes: bool,
    numberless: i128,
    blocks: i128,
) -> PyResult<Boards> {
    let kind = kind.parse::<Kind>().or_raise()?;
    let mut recipe = match layout {
        Some(layout) => Recipe::for_pattern(&String::from_utf8_lossy(&contents(layout)?)).or_raise()?,
        None => Recipe::new(kind),
    };
    if let Some(size) = size {
        let pair = size.extract().map(|[cols, rows]: [i128; 2]| format!("{cols}x{rows}"));
        recipe.set_size(&pair.unwrap_or_else(|_| size.to_string())).or_raise()?;
    }
    (recipe.kind, recipe.grade, recipe.needs) = (kind, grade.map(str::parse::<Grade>).transpose().or_raise()?, needs);
    (recipe.signs, recipe.givens) = (optional("signs", signs)?, optional("givens", givens)?);
    (recipe.numberless, recipe.blocks) = (whole("numberless", numberless)?, whole("blocks", blocks)?);
    (recipe.symmetric, recipe.large_patches, recipe.shapes) = (symmetric, large_patches, shapes);

    let random = || py.import("secrets")?.call_method1("randbits", (32,))?.extract::<u64>();
    let batch = Batch::new(recipe, optional("seed", seed)?.map_or_else(random, Ok)?);
    let (batch, left) = (if distinct { batch.distinct() } else { batch }, optional("count", count)?);
    batch.check(left.unwrap_or(0)).or_raise()?;
    Ok(Boards { batch, left })
}

/// The iterator that `generate` returns.
#[pyclass(module = "quadrille")]
pub struct Boards {
    batch: Batch,
    left: Option<u64>,
}

#[pymethods]
impl Boards {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Puzzle>> {
        if self.left == Some(0) {
            return Ok(None);
        }
        let Generated { puzzle, id, grade, .. } =
            work::run(py, f64::INFINITY, |budget| self.batch.next_within(budget))?;
        self.left = self.left.map(|left| left - 1);
        let mut record = Record::from(puzzle);
        (record.id, record.grade) = (Some(id.into()), grade);
        Ok(Some(Puzzle(record)))
    }
}

/// A level of the app, from 1 to 100.
#[pyfunction]
pub fn level(py: Python, kind: &str, number: i128) -> PyResult<Puzzle> {
    let number = whole("number", number)?;
    work::run(py, f64::INFINITY, |_| Record::level(kind.parse()?, number)).map(Puzzle)
}

/// The app's puzzle of a day, given as a date or as "YYYY-MM-DD"; by default today's.
#[pyfunction]
#[pyo3(signature = (kind, date = None))]
pub fn daily<'py>(py: Python<'py>, kind: &str, date: Option<Object<'py>>) -> PyResult<Puzzle> {
    let date = date.map_or_else(|| py.import("datetime")?.getattr("date")?.call_method0("today"), Ok)?.to_string();
    work::run(py, f64::INFINITY, |_| Ok(Record::daily(kind.parse()?, date.parse()?))).map(Puzzle)
}

/// All the puzzles in a text, a picture or a PDF, given as a string, a path, bytes or an open file.
///
/// A string that names a file is read as that file. `kind` settles a grid that could be of two kinds, and `pages`
/// chooses from a PDF, as in "2-5".
#[pyfunction]
#[pyo3(signature = (source, *, kind = None, pages = None))]
pub fn read(source: &Object, kind: Option<&str>, pages: Option<&str>) -> PyResult<Vec<Puzzle>> {
    let file = contents(source)?;
    let records = work::run(source.py(), f64::INFINITY, |budget| {
        let pages = pages.map_or(Ok(Pages::default()), str::parse)?;
        Record::read_file(file, kind.map(str::parse).transpose()?, &pages, budget)
    })?;
    Ok(records.into_iter().map(Puzzle).collect())
}

/// Of a file, or of a string that names none.
fn contents(source: &Object) -> PyResult<Vec<u8>> {
    match source.extract::<String>() {
        Ok(name) if Path::new(&name).is_file() => read_path(source),
        _ => file_contents(source)?.map_or_else(|| bytes_of(source), Ok),
    }
}

/// None unless it is a path, bytes or an open file.
pub fn file_contents(source: &Object) -> PyResult<Option<Vec<u8>>> {
    if source.hasattr("__fspath__")? {
        read_path(source).map(Some)
    } else if let Some(read) = source.getattr_opt("read")? {
        bytes_of(&read.call0()?).map(Some)
    } else {
        Ok(source.extract::<PyBackedBytes>().ok().map(|bytes| bytes.to_vec()))
    }
}

/// Python reads it, so that a failure is its usual `OSError`.
fn read_path(path: &Object) -> PyResult<Vec<u8>> {
    bytes_of(&path.py().import("pathlib")?.call_method1("Path", (path,))?.call_method0("read_bytes")?)
}

fn bytes_of(data: &Object) -> PyResult<Vec<u8>> {
    match data.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy().as_bytes().to_vec()),
        Err(_) => Ok(data.extract::<PyBackedBytes>()?.to_vec()),
    }
}

fn whole<T: TryFrom<i128>>(name: &str, value: i128) -> PyResult<T> {
    T::try_from(value).map_err(|_| refusal(format!("{name} cannot be {value}")))
}

fn optional<T: TryFrom<i128>>(name: &str, value: Option<i128>) -> PyResult<Option<T>> {
    value.map(|value| whole(name, value)).transpose()
}
