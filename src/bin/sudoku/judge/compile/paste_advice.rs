//! The edits that a file needs before it can be pasted into LeetCode.

use std::ops::RangeInclusive;

use super::version_check::LEETCODE_RUST_VERSION;

#[derive(PartialEq)]
pub enum Edit {
    /// Remove this code.
    Remove(String),
    /// Wrap the entry point, which is a free function, in `impl Solution`.
    WrapFunction,
    /// Move the items of the module with this name, which contains the entry point, to the top
    /// level.
    HoistModule(String),
    /// Replace a standard library item that is newer than LeetCode's Rust version.
    ReplaceNewerItem { name: String, stable_since: String },
}

#[derive(Default)]
pub struct PasteAdvice {
    instructions: Vec<Instruction>,
}

/// An edit, and the 1-based line numbers that it applies to.
struct Instruction {
    edit: Edit,
    first_line: usize,
    last_line: usize,
}

impl PasteAdvice {
    /// Adds `edit`, or extends the previous instruction if that has the same edit on adjacent
    /// lines.
    pub fn add_edit(&mut self, edit: Edit, lines: RangeInclusive<usize>) {
        let (first_line, last_line) = lines.into_inner();
        match self.instructions.last_mut() {
            Some(previous) if previous.edit == edit && previous.last_line + 1 >= first_line => {
                previous.last_line = last_line;
            }
            _ => self.instructions.push(Instruction { edit, first_line, last_line }),
        }
    }

    /// Returns a heading and one line for each edit, or an empty string if no edit is needed.
    pub fn format_instructions(&self) -> String {
        if self.instructions.is_empty() {
            return String::new();
        }
        let mut instructions: Vec<&Instruction> = self.instructions.iter().collect();
        instructions.sort_by_key(|instruction| instruction.first_line);
        let lines: Vec<String> = instructions.into_iter().map(Instruction::format_line).collect();
        format!("To paste it into LeetCode:\n{}", lines.join("\n"))
    }
}

impl Instruction {
    fn format_line(&self) -> String {
        let action = match &self.edit {
            Edit::Remove(code) => format!("remove `{code}`"),
            Edit::WrapFunction => {
                "wrap `fn solve_sudoku` in `impl Solution { … }`, as a safe `pub fn`".into()
            }
            Edit::HoistModule(name) => format!("move the items of `mod {name}` to the top level"),
            Edit::ReplaceNewerItem { name, stable_since } => format!(
                "replace `{name}`, which needs Rust {stable_since}; LeetCode runs {LEETCODE_RUST_VERSION}"
            ),
        };
        if self.first_line == self.last_line {
            format!("  line {}: {action}", self.first_line)
        } else {
            format!("  lines {} to {}: {action}", self.first_line, self.last_line)
        }
    }
}
