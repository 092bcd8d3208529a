//! The crate's errors as a Python exception.

use pyo3::{exceptions::PyValueError, prelude::*};

pyo3::create_exception!(
    quadrille,
    PuzzleError,
    PyValueError,
    "Bad input, or a request that cannot be met. The message names the cause and the place.

`line` is the line at fault, counted from 1, and `cell` is (row, col), counted from 0. Either may be None."
);

/// For an argument that never reaches the crate.
pub fn refusal(text: String) -> PyErr {
    placed(text, None, None)
}

fn placed(text: String, line: Option<usize>, cell: Option<(u8, u8)>) -> PyErr {
    Python::attach(|py| {
        let error = PuzzleError::new_err(text);
        let set = error.value(py).setattr("line", line).and_then(|()| error.value(py).setattr("cell", cell));
        set.err().unwrap_or(error)
    })
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, quadrille::Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| placed(error.to_string(), error.line(), error.cell().map(|cell| (cell.row, cell.col))))
    }
}
