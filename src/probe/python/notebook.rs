//! A Jupyter or Colab notebook, as one Python program: its code cells in order.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use super::questions::ask;
use crate::os::read_small_file;
use crate::recording::Notebook;
use crate::text::{MAX_TEXT_BYTES, Problem, decode, problem, shortened, with_plain_line_ends};

pub const NOTEBOOK_EXTENSION: &str = "ipynb";

/// The pictures that its cells have drawn are saved in it.
const MAX_BYTES: usize = 50_000_000;

pub fn is_notebook(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(NOTEBOOK_EXTENSION))
}

/// With its joined code.
pub fn read_notebook(path: &Path) -> Result<(Notebook, String), Problem> {
    let answer = ask("notebook", json!(code_cells(path)?).to_string().as_bytes())?;
    let (text, headings, left_out): (String, Vec<usize>, _) =
        serde_json::from_value(answer).unwrap_or_default();
    Ok((Notebook { cells: headings.into_iter().collect(), left_out }, text))
}

/// Empty ones are not counted, so that the numbers are those that Jupyter shows after "Run All".
fn code_cells(path: &Path) -> Result<Vec<String>, Problem> {
    let file = path.display();
    let bytes = read_small_file(path, MAX_BYTES)?;
    let bytes = bytes.ok_or_else(|| problem!("notebook-too-large", file = file))?;
    let saved: Option<Value> = decode(&bytes).and_then(|text| serde_json::from_str(&text).ok());
    let saved = saved.unwrap_or_default();
    let cells =
        saved["cells"].as_array().ok_or_else(|| problem!("notebook-damaged", file = file))?;
    let about = &saved["metadata"];
    let language =
        about["kernelspec"]["language"].as_str().or(about["language_info"]["name"].as_str());
    if let Some(language) = language.filter(|name| !name.to_lowercase().contains("python")) {
        return Err(problem!(
            "notebook-not-python",
            file = file,
            language = shortened(language, 20)
        ));
    }
    let code = |cell: &Value| {
        let text = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        with_plain_line_ends(&text)
    };
    let cells = cells.iter().filter(|cell| cell["cell_type"] == "code").map(code);
    let cells = cells.filter(|code| !code.trim().is_empty()).collect_vec();
    match cells.iter().map(String::len).sum() {
        0 => Err(problem!("notebook-empty", file = file)),
        1..=MAX_TEXT_BYTES => Ok(cells),
        _ => Err(problem!("program-too-large", file = file)),
    }
}
