//! Loads and validates fixture files.

use std::fs;
use std::path::{Path, PathBuf};

use solve_sudoku::plural::format_count;
use solve_sudoku::{Cell, Grid, Reader, Solver, count_solutions};

use super::oracle::count_solutions_reference;

/// The expected result, which the fixture's directory determines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    Solvable(Grid),
    /// `is_exact` is false for a count like `1000+`.
    Ambiguous {
        count: usize,
        is_exact: bool,
    },
    Unsolvable,
    Clashing,
}

#[derive(Clone, Debug)]
pub struct Fixture {
    pub name: String,
    pub puzzle: Grid,
    pub expected: Expected,
    /// The names of the solvers that skip it.
    slow_for: Vec<String>,
}

impl Fixture {
    /// Loads the fixture at `path`. Panics if it is malformed or its expectation is wrong, so that
    /// the failure is not attributed to a solver.
    pub fn load_file(path: &Path) -> Self {
        let get_file_name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
        let name = format!("{}/{}", get_file_name(path.parent().unwrap()), get_file_name(path));
        let bytes = fs::read(path).unwrap_or_else(|error| panic!("fixture {name}: {error}"));
        let parsed = Self::parse_text(&name, &encoding_rs::UTF_8.decode(&bytes).0);
        parsed.unwrap_or_else(|error| panic!("invalid fixture {name}: {error}"))
    }

    /// Parses and validates `text`. `name` is the file's directory and name, such as
    /// `solvable/judge-1.txt`.
    pub fn parse_text(name: &str, text: &str) -> Result<Self, String> {
        let directory = name.split('/').next().unwrap();
        let grids = read_grids(text, directory)?;
        let expected = match (directory, &grids[..]) {
            ("solvable", &[_, solution]) => Expected::Solvable(solution),
            ("solvable", _) => {
                let count = format_count(grids.len(), "grid");
                return Err(format!("expected a puzzle and its solution, found {count}"));
            }
            _ if grids.len() != 1 => {
                return Err(format!("expected one puzzle, found {} grids", grids.len()));
            }
            ("ambiguous", _) => parse_solution_count(text)?,
            ("unsolvable", _) => Expected::Unsolvable,
            ("clashing", _) => Expected::Clashing,
            _ => {
                return Err(
                    "expected a file in solvable/, ambiguous/, unsolvable/ or clashing/".into()
                );
            }
        };
        let slow_for =
            iterate_comments(text).filter_map(|comment| comment.strip_prefix("slow for "));
        let slow_for = slow_for.flat_map(|names| names.split([',', ' '])).map(Into::into).collect();

        let fixture = Self { name: name.into(), puzzle: grids[0], expected, slow_for };
        fixture.check_clues()?;
        fixture.check_solution()?;
        fixture.check_count()?;
        Ok(fixture)
    }

    fn check_clues(&self) -> Result<(), String> {
        match (self.puzzle.clash(), self.expected) {
            (Some(_), Expected::Clashing) => Ok(()),
            (None, Expected::Clashing) => Err("expected clashing clues, found none".into()),
            (Some(clash), _) => Err(format!("expected no clash in the clues: {clash}")),
            (None, _) => Ok(()),
        }
    }

    fn check_solution(&self) -> Result<(), String> {
        let Expected::Solvable(solution) = self.expected else { return Ok(()) };
        for cell in Cell::all() {
            let clue = self.puzzle[cell];
            if solution[cell] == 0 {
                return Err(format!("expected a full solution, found an empty cell at {cell}"));
            }
            if clue != 0 && solution[cell] != clue {
                return Err(format!("expected the clue {clue} at {cell} in the solution"));
            }
        }
        match solution.clash() {
            Some(clash) => Err(format!("expected no clash in the solution: {clash}")),
            None => Ok(()),
        }
    }

    fn check_count(&self) -> Result<(), String> {
        let (limit, stated_count) = self.get_limit_and_expected_count();
        // `count_solutions` is fast, but it is under test too, so the reference must confirm a
        // mismatch.
        if count_solutions(&self.puzzle, limit) == stated_count {
            return Ok(());
        }
        let expected = format_count(stated_count, "solution");
        match count_solutions_reference(&self.puzzle, limit) {
            count if count == stated_count => Ok(()),
            count if count == limit => Err(format!("expected {expected}, found at least {count}")),
            count => Err(format!("expected {expected}, found {count}")),
        }
    }

    /// Returns all fixtures sorted by name, so that seeded tests select the same ones on every
    /// machine.
    pub fn load_all() -> Vec<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
        let mut paths = list_files(&root);
        // `inputs/` contains samples for the reader, which are not solver fixtures.
        paths.retain(|path| !path.starts_with(root.join("inputs")));
        paths.sort();
        paths.iter().map(|path| Self::load_file(path)).collect()
    }

    /// Returns the fixtures that are LeetCode's own test cases.
    pub fn load_leetcode_cases() -> Vec<Self> {
        Self::load_all()
            .into_iter()
            .filter(|fixture| fixture.name.starts_with("solvable/judge-"))
            .collect()
    }

    pub fn is_enabled_for(&self, solver: Solver) -> bool {
        !self.slow_for.iter().any(|name| name.parse() == Ok(solver))
    }

    pub fn get_solution(&self) -> Grid {
        let Expected::Solvable(solution) = self.expected else {
            panic!("{} has no stored solution", self.name)
        };
        solution
    }

    /// Returns the limit to count to, and the expected count. For an exact count the limit is one
    /// higher.
    pub fn get_limit_and_expected_count(&self) -> (usize, usize) {
        match self.expected {
            Expected::Solvable(_) => (2, 1),
            Expected::Ambiguous { count, is_exact: true } => (count + 1, count),
            Expected::Ambiguous { count, is_exact: false } => (count, count),
            Expected::Unsolvable | Expected::Clashing => (1, 0),
        }
    }
}

fn read_grids(text: &str, directory: &str) -> Result<Vec<Grid>, String> {
    // Only a fixture in `solvable/` has a solution that we need.
    let reader =
        if directory == "solvable" { Reader::new().keeping_answers() } else { Reader::new() };
    let text =
        text.replace("\r\n", "\n").split(['\r', '\n']).map(escape_header_line).collect::<String>();
    let mut grids = Vec::new();
    for entry in reader.entries(text.as_bytes()).flatten() {
        grids.push(entry.puzzle.map_err(|error| error.to_string())?);
    }
    // A failed test case that is copied from LeetCode also contains the wrong output.
    if grids.len() == 3 && text.contains("Output") && text.contains("Expected") {
        grids.remove(1);
    }
    Ok(grids)
}

/// Returns `line` with a line feed, and with a colon if it is a single word such as "Puzzle". That
/// word would otherwise be a table header, under which any other text is a missing puzzle.
fn escape_header_line(line: &str) -> String {
    let word = line.trim().to_lowercase();
    let is_header =
        ["puzzle", "quiz", "question", "board", "grid"].iter().any(|name| word.starts_with(name))
            && word.chars().all(char::is_alphabetic);
    if is_header { format!("{line}:\n") } else { format!("{line}\n") }
}

fn iterate_comments(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).filter_map(|line| Some(line.trim().strip_prefix('#')?.trim()))
}

fn parse_solution_count(text: &str) -> Result<Expected, String> {
    let stated_count =
        iterate_comments(text).find_map(|comment| comment.strip_prefix("solutions:"));
    let stated_count = stated_count.ok_or("expected a comment such as `# solutions: 2`")?.trim();
    match stated_count.trim_end_matches('+').parse() {
        Ok(count @ 2..) => {
            Ok(Expected::Ambiguous { count, is_exact: !stated_count.ends_with('+') })
        }
        _ => Err(format!("expected a count above 1, found {stated_count:?}")),
    }
}

/// Returns the non-hidden files under `directory`, recursively.
fn list_files(directory: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(directory).unwrap().flatten() {
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(list_files(&entry.path()));
        } else {
            files.push(entry.path());
        }
    }
    files
}
