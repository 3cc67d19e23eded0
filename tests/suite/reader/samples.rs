//! Sample puzzles, and writers for the file formats that the reader supports.

use solve_sudoku::{Format, Grid, read_puzzles};

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const EMPTY_PUZZLE: &str =
    ".................................................................................";
pub const SPARSE_PUZZLE: &str =
    "..........9..1..3...6.2.7.....3.4...21.....98...........25.64...8.....1..........";

/// Returns the rows of the puzzle `line`, each formatted by `format_row` from its index and its
/// nine cells.
pub fn format_rows(line: &str, format_row: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|index| format_row(index, &line[9 * index..][..9]) + "\n").collect()
}

pub fn format_plain_rows(line: &str) -> String {
    format_rows(line, |_, row| row.into())
}

pub fn format_spreadsheet(line: &str) -> String {
    format_rows(line, |_, row| join_cells(row, ",").replace('.', ""))
}

pub fn join_cells(cells: &str, separator: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

/// Returns the rows of `line`, with `separator` as a line after the third and the sixth.
pub fn format_bands(line: &str, separator: &str) -> String {
    format_rows(
        line,
        |i, row| if i == 2 || i == 5 { format!("{row}\n{separator}") } else { row.into() },
    )
}

/// Reads `text`, and returns each puzzle as its 81 characters and each error as its message.
pub fn read_to_strings(text: &str) -> Vec<String> {
    let format_entry =
        |puzzle: Result<Grid, _>| puzzle.map_or_else(|e| format!("{e}"), |grid| grid.to_string());
    read_puzzles(text).into_iter().map(|entry| format_entry(entry.puzzle)).collect()
}

/// A puzzle, its solution, and its number in a file.
pub struct Item<'a> {
    number: usize,
    puzzle: &'a str,
    solution: &'a str,
}

/// A file format for several puzzles.
#[derive(Clone, Copy, Debug)]
pub struct FileFormat {
    pub name: &'static str,
    /// The text before the first item, between two items, and after the last.
    delimiters: [&'static str; 3],
    format_item: fn(&Item) -> String,
}

impl FileFormat {
    const fn new(
        name: &'static str,
        delimiters: [&'static str; 3],
        format_item: fn(&Item) -> String,
    ) -> Self {
        Self { name, delimiters, format_item }
    }

    /// Returns the text of a file with `pairs` of a puzzle and its solution.
    pub fn write_file(&self, pairs: &[(&str, &str)]) -> String {
        let [start, between, end] = self.delimiters;
        let items = (1..).zip(pairs).map(|(number, &(puzzle, solution))| {
            (self.format_item)(&Item { number, puzzle, solution })
        });
        format!("{start}{}{end}", items.collect::<Vec<_>>().join(between))
    }
}

const LINE_DELIMITERS: [&str; 3] = ["", "\n", ""];

/// The formats in which item N must give entry N, even if its puzzle is malformed. In all but the
/// first, the plain list, that also holds for a missing puzzle.
pub const LIST_FORMATS: [FileFormat; 9] = [
    FileFormat::new("plain list", LINE_DELIMITERS, |item| item.puzzle.into()),
    FileFormat::new("table with solutions", ["id,puzzle,solution\n", "\n", ""], |item| {
        format!("{},{},{}", item.number, item.puzzle, item.solution)
    }),
    FileFormat::new("table with names", ["name\tpuzzle\n", "\r\n", ""], |item| {
        format!("Day # {}\t{}", item.number, item.puzzle)
    }),
    FileFormat::new("table with no header", LINE_DELIMITERS, |item| format!("{};4,2", item.puzzle)),
    FileFormat::new("Markdown list", ["| id | puzzle |\n|---|---|\n", "\n", ""], |item| {
        format!("| {} | {} |", item.number, item.puzzle)
    }),
    FileFormat::new("JSON list", ["[", ", ", "]"], |item| format!("{:?}", item.puzzle)),
    FileFormat::new("pretty JSON list", ["[\n", ",\n", "\n]"], |item| {
        format!("  {:?}", item.puzzle)
    }),
    FileFormat::new("JSON objects", ["[", ", ", "]"], |item| {
        format!(r#"{{"name": "Puzzle #{}", "puzzle": {:?}}}"#, item.number, item.puzzle)
    }),
    FileFormat::new("pretty JSON objects", ["", "\n", ""], |Item { number, puzzle, solution }| {
        format!("{{\n \"id\": {number},\n \"puzzle\": {puzzle:?},\n \"solution\": {solution:?}\n}}")
    }),
];

/// The formats with one row on each line.
pub const GRID_FORMATS: [FileFormat; 14] = [
    FileFormat::new("rows with no break", ["", "", ""], |item| format_plain_rows(item.puzzle)),
    FileFormat::new("bands", LINE_DELIMITERS, |item| format_bands(item.puzzle, "")),
    FileFormat::new("titled rows", ["", "", ""], |item| {
        format!("Grid {}\n{}", item.number, format_plain_rows(&item.puzzle.replace('.', "0")))
    }),
    FileFormat::new("dashes as blanks", LINE_DELIMITERS, |item| {
        format_plain_rows(&item.puzzle.replace('.', "-"))
    }),
    FileFormat::new("spaced rows", LINE_DELIMITERS, |item| {
        format_rows(item.puzzle, |_, row| join_cells(row, " "))
    }),
    FileFormat::new("spaces as blanks", LINE_DELIMITERS, |item| {
        format_plain_rows(&item.puzzle.replace('.', " "))
    }),
    FileFormat::new("sheet", LINE_DELIMITERS, |item| format_spreadsheet(item.puzzle)),
    FileFormat::new("sheet with column numbers", LINE_DELIMITERS, |item| {
        format!("1,2,3,4,5,6,7,8,9\n{}", format_spreadsheet(item.puzzle))
    }),
    FileFormat::new("sheet with trailing commas", LINE_DELIMITERS, |item| {
        format_spreadsheet(item.puzzle).replace('\n', ",\n")
    }),
    FileFormat::new("sheet with an index", LINE_DELIMITERS, |item| {
        format_rows(item.puzzle, |index, row| {
            format!("{index},{}", join_cells(row, ",").replace('.', ""))
        })
    }),
    FileFormat::new("Markdown grid", LINE_DELIMITERS, |item| {
        format_rows(item.puzzle, |_, row| {
            format!("| {} |", join_cells(row, " | ").replace('.', " "))
        })
    }),
    FileFormat::new("box-drawing grid", ["", "\n\n", ""], |item| {
        render_puzzle(Format::Grid, item.puzzle)
    }),
    FileFormat::new("Python array", LINE_DELIMITERS, |item| {
        let row = |_, row: &str| format!("[{}],", join_cells(&row.replace('.', "0"), ", "));
        format!("[\n{}]", format_rows(item.puzzle, row))
    }),
    FileFormat::new("row strings", LINE_DELIMITERS, |item| {
        format!("board = [\n{}]", format_rows(item.puzzle, |_, row| format!("  {row:?},")))
    }),
];

/// The formats that distribute a puzzle's cells in some other way.
pub const OTHER_FORMATS: [FileFormat; 5] = [
    FileFormat::new("LeetCode array", LINE_DELIMITERS, |item| {
        render_puzzle(Format::Leetcode, item.puzzle)
    }),
    FileFormat::new("one cell on each line", LINE_DELIMITERS, |item| {
        render_puzzle(Format::Leetcode, item.puzzle).replace(',', ",\n")
    }),
    FileFormat::new("81 columns", LINE_DELIMITERS, |item| join_cells(item.puzzle, ",")),
    FileFormat::new("81 columns with empty blanks", LINE_DELIMITERS, |item| {
        join_cells(item.puzzle, ",").replace('.', "")
    }),
    FileFormat::new("a line with spaces as blanks", LINE_DELIMITERS, |item| {
        item.puzzle.replace('.', " ")
    }),
];

pub fn get_all_formats() -> Vec<FileFormat> {
    [&LIST_FORMATS[..], &GRID_FORMATS, &OTHER_FORMATS].concat()
}

fn render_puzzle(format: Format, puzzle: &str) -> String {
    format.render(&puzzle.parse().unwrap())
}
