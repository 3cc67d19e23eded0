//! The verdict for each way in which a call can end.

use std::fs;

use rstest::rstest;

use super::{
    INFINITE_LOOP, INTERVIEW_SOLVER, build_submission_with_suffix, get_empty_count_expression,
    inject_bug, load_submission, run_judge,
};
use crate::cli_process::PUZZLE;

#[rstest]
#[case::clue("board[1][5] = '1';", "Wrong Answer", "The clue at row 2, column 6 was overwritten")]
#[case::control_character(r"board[0][2] = '\n';", "Wrong Answer", "│ 5 3 ?*│")]
#[case::resized("board[3].clear();", "Wrong Answer", "row 4 has 0 cells")]
#[case::panic_in_std(
    "std::hint::black_box('1'.to_digit(std::hint::black_box(99)));",
    "Runtime Error",
    "mine.rs:3: it panics"
)]
#[case::exit("std::process::exit(0);", "Runtime Error", "exited before the call returned")]
#[case::stack_overflow(
    "fn f(n: &u8) -> u8 { f(std::hint::black_box(&(n + 1))) } f(&0);",
    "Runtime Error",
    "stack overflow"
)]
#[case::shared_state(
    "thread_local!(static DONE: std::cell::Cell<bool> = false.into());
    if DONE.replace(true) { board[0][0] = '.' }",
    "Wrong Answer",
    "state persists"
)]
fn reports_verdict_and_cause(#[case] code: &str, #[case] verdict: &str, #[case] cause: &str) {
    run_judge(build_submission_with_suffix(code), &[])
        .assert_verdict(verdict)
        .assert_contains(cause);
}

#[rstest]
fn accepts_solution_file_without_advice(
    #[values("textbook", "interview", "hash_set", "bitmask")] name: &str,
) {
    let output = run_judge(fs::read(format!("src/solutions/{name}.rs")).unwrap(), &[]);
    output.assert_verdict("Accepted");
    assert!(output.text.ends_with(" ms.\n"), "{}", output.text);
}

#[test]
fn rejects_submission_that_passes_only_leetcode_boards() {
    let source = load_submission("passes-the-eight-boards");
    run_judge(&source, &["--time-limit", "60"])
        .assert_verdict("Wrong Answer")
        .assert_contains("LeetCode's known boards all passed")
        .assert_contains("only a box has duplicates");

    run_judge(&source, &["--cases", PUZZLE]).assert_verdict("Accepted");
}

#[test]
fn ignores_timeout_on_generated_boards() {
    let empty_count = get_empty_count_expression("board");
    let hanging_code = format!("if {empty_count} < 30 {{ {INFINITE_LOOP} }} if validate_board(");
    let source = inject_bug(INTERVIEW_SOLVER, "if validate_board(", &hanging_code);
    run_judge(source, &[]).assert_verdict("Accepted");
}

#[test]
fn accepts_caught_panic_and_misleading_output() {
    let code = r#"let _ = std::panic::catch_unwind(|| panic!("caught"));
        println!("thread 'main' has overflowed its stack"); eprint!("Wrong Answer");"#;
    run_judge(build_submission_with_suffix(code), &[]).assert_verdict("Accepted");
}

#[test]
fn accepts_macros_that_shadow_those_of_the_driver() {
    let macros = ["println", "format", "file", "vec"]
        .map(|name| format!("macro_rules! {name} {{ ($($any:tt)*) => {{ () }} }}\n"));
    run_judge(macros.concat() + INTERVIEW_SOLVER, &[]).assert_verdict("Accepted");
}

#[test]
fn truncates_and_escapes_infinite_output() {
    let source = build_submission_with_suffix(r#"loop { println!("\x1b[2J") }"#);
    let output = run_judge(source, &["--time-limit", "0.2"]);
    output.assert_verdict("Time Limit Exceeded").assert_omits("\u{1b}");
    assert!(output.text.lines().count() < 40, "{}", output.text);
}
