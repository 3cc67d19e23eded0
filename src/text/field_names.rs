//! The column names, JSON keys and labels that identify a puzzle or a solution.

const PUZZLE_KEYS: [&str; 7] =
    ["puzzle", "puzzles", "quiz", "quizzes", "question", "board", "grid"];
const SOLUTION_LABELS: [&str; 4] = ["solution", "answer", "output", "expected"];

pub fn is_puzzle_key(name: &str) -> bool {
    PUZZLE_KEYS.iter().any(|key| name.trim().eq_ignore_ascii_case(key))
}

/// Returns true if `name` contains one of `SOLUTION_LABELS`, in any case, as `expectedBoard` does.
pub fn is_solution_label(name: &str) -> bool {
    SOLUTION_LABELS.iter().any(|label| {
        let mut windows = name.as_bytes().windows(label.len());
        windows.any(|window| window.eq_ignore_ascii_case(label.as_bytes()))
    })
}
