//! Prints grids. The output in every format parses back to the same grid.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::LazyLock;

use thiserror::Error;

use crate::grid::Grid;

/// An output format for a grid.
///
/// # Examples
///
/// ```
/// use solve_sudoku::{Format, Grid};
///
/// let format: Format = "leetcode".parse()?;
/// assert!(format.render(&Grid::default()).starts_with(r#"[[".",".","#));
/// assert_eq!(Format::Line.to_string(), "line");
/// # Ok::<(), solve_sudoku::UnknownFormat>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Format {
    /// Nine rows in a frame that shows the boxes.
    Grid,
    /// 81 characters.
    Line,
    /// LeetCode's nested array, byte for byte.
    Leetcode,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 3] = [Self::Grid, Self::Line, Self::Leetcode];

    /// Returns the name that `Display` prints and `FromStr` parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Line => "line",
            Self::Leetcode => "leetcode",
        }
    }

    /// Returns `grid` as text, with no trailing line feed.
    pub fn render(self, grid: &Grid) -> String {
        let mut text = Vec::new();
        self.append(grid, &mut text);
        String::from_utf8_lossy_owned(text)
    }

    /// Appends the output of [`render`](Self::render) to `buffer` as UTF-8, which is faster for
    /// many grids.
    #[inline]
    pub fn append(self, grid: &Grid, buffer: &mut Vec<u8>) {
        match self {
            Self::Grid => FRAME.append_grid(grid, buffer),
            Self::Line => buffer.extend_from_slice(&grid.get_symbols()),
            Self::Leetcode => ARRAY.append_grid(grid, buffer),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let matching = Self::ALL.into_iter().find(|format| format.name() == name);
        matching.ok_or_else(|| UnknownFormat(name.into()))
    }
}

/// The error for parsing a string that is not the name of a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[error("{0:?} is not one of {names}", names = Format::ALL.map(Format::name).join(", "))]
pub struct UnknownFormat(String);

static FRAME: LazyLock<Template> = LazyLock::new(|| {
    let band = "│ . . . │ . . . │ . . . │\n".repeat(3);
    let bands = [band.as_str(); 3].join("├───────┼───────┼───────┤\n");
    Template::new(format!("┌───────┬───────┬───────┐\n{bands}└───────┴───────┴───────┘"))
});

static ARRAY: LazyLock<Template> = LazyLock::new(|| {
    let row = format!("[{}]", [r#"".""#; 9].join(","));
    Template::new(format!("[{}]", [row.as_str(); 9].join(",")))
});

/// The empty grid in one format. Any other grid is printed by overwriting its 81 dots.
struct Template {
    text: String,
    dot_offsets: Vec<usize>,
}

impl Template {
    fn new(text: String) -> Self {
        let dot_offsets = text.match_indices('.').map(|(offset, _)| offset).collect();
        Self { text, dot_offsets }
    }

    fn append_grid(&self, grid: &Grid, buffer: &mut Vec<u8>) {
        let start = buffer.len();
        buffer.extend_from_slice(self.text.as_bytes());
        for (offset, symbol) in self.dot_offsets.iter().zip(grid.get_symbols()) {
            buffer[start + offset] = symbol;
        }
    }
}

/// Prints 81 characters, or nine rows with `{:#}`. The width and the alignment apply to each line.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line_length = if f.alternate() { 9 } else { 81 };
        for (index, line) in self.get_symbols().chunks(line_length).enumerate() {
            if index > 0 {
                f.write_char('\n')?;
            }
            f.pad(&String::from_utf8_lossy(line))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
