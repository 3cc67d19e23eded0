//! Compile errors, and failures of the toolchain.

use rstest::rstest;

use super::{
    INTERVIEW_SOLVER, SCANNING_SOLVER, build_submission_with_suffix, inject_bug, load_submission,
    run_configured_judge, run_judge,
};

/// On LeetCode, the compiler reports each of these once.
#[rstest]
#[case::missing_semicolon(
    inject_bug(INTERVIEW_SOLVER, "board[row][column] = digit;", "board[row][column] = digit"),
    "expected `;`"
)]
#[case::python_and_operator(
    inject_bug(INTERVIEW_SOLVER, "== 9 && board", "== 9 and board"),
    "`and` is not a logical operator"
)]
#[case::missing_in_keyword(
    inject_bug(INTERVIEW_SOLVER, "for digit in", "for digit"),
    "missing `in`"
)]
#[case::own_main(inject_bug(SCANNING_SOLVER, "= d;", "= d") + "struct Solution;\nfn main() {}", "expected `;`")]
#[case::unclosed_brace(SCANNING_SOLVER.replacen('}', "", 1), "unclosed delimiter")]
#[case::unclosed_string(format!("{SCANNING_SOLVER}const NAME: &str = \"mine;"), "unterminated double quote")]
#[case::truncated(format!("{SCANNING_SOLVER}fn later()"), "<eof>")]
fn reports_syntax_error_once(#[case] source: String, #[case] message: &str) {
    let output = run_judge(source, &[]);
    output.assert_verdict("Compile Error").assert_contains(message).assert_omits("judge_");
    let error_count = output.text.lines().filter(|line| line.starts_with("error")).count();
    assert_eq!(error_count, 1, "{}", output.text);
}

#[rstest]
#[case::missing_import(load_submission("missing-import"), "1 + use std::collections::HashSet;")]
#[case::misspelled_method(build_submission_with_suffix("Self::fil(board);"), "mine.rs:3: error: ")]
#[case::wrong_signature(
    "impl Solution { fn solve_sudoku(_: Vec<Vec<char>>) {} }".into(),
    "mine.rs has a `solve_sudoku` with the wrong signature: mismatched types.\nThe judge calls"
)]
#[case::used_file_module(
    format!("mod utils;\n{}", build_submission_with_suffix("utils::print(board);")),
    "unresolved module or unlinked crate `utils`"
)]
#[case::wrong_name("impl Solution { fn solveSudoku() {} }".into(), "mine.rs has no `fn solve_sudoku`")]
#[case::wrong_impl(format!("struct Sol37;\n{}", inject_bug(SCANNING_SOLVER, "impl Solution", "impl Sol37")), "has a `fn solve_sudoku` on line 3, but")]
#[case::python("class Solution:\n    def solveSudoku(self, board): pass".into(), "does not appear to be Rust")]
fn reports_compile_error_without_generated_code(#[case] source: String, #[case] message: &str) {
    let output = run_judge(source, &[]);
    output.assert_verdict("Compile Error").assert_contains(message);
    for generated_name in ["judge_", "submission", "allow(warnings)"] {
        output.assert_omits(generated_name);
    }
}

#[test]
fn reports_link_error_of_the_file_as_compile_error() {
    let code = r#"unsafe extern "C" { fn undefined_function(); } unsafe { undefined_function() }"#;
    run_judge(build_submission_with_suffix(code), &[])
        .assert_verdict("Compile Error")
        .assert_contains("undefined_function");
}

#[cfg(target_os = "linux")]
#[test]
fn reports_missing_linker_as_toolchain_error() {
    let path_directory = super::create_path_directory(&["rustc"]);
    let source = format!("fn idle() {{}}\n{SCANNING_SOLVER}");
    run_configured_judge(source, |command| command.env("PATH", path_directory.path()))
        .assert_exit_code(2)
        .assert_contains("rustc fails on this machine")
        .assert_contains("linker");
}

#[test]
fn reports_missing_rustc() {
    run_configured_judge(INTERVIEW_SOLVER, |command| command.env("PATH", "nonexistent"))
        .assert_exit_code(2)
        .assert_contains("cannot run rustc");
}
