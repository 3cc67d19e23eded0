//! The forms of source file that the judge accepts, and its advice for pasting each into LeetCode.

use rstest::rstest;

use super::{INTERVIEW_SOLVER, SCANNING_SOLVER, build_submission_with_suffix, run_judge};

/// Returns `SCANNING_SOLVER` without its `impl Solution`.
fn get_helper_functions() -> &'static str {
    &SCANNING_SOLVER[SCANNING_SOLVER.find("fn solve(").unwrap()..]
}

#[rstest]
#[case::own_struct(
    format!("//! Mine.\n//! More.\n#![allow(unused)]\n//! Last.\npub struct Solution {{}}\nfn main() {{\nloop {{}} }}\n{SCANNING_SOLVER}"),
    &[
        "lines 1 to 2: remove `//!`",
        "line 3: remove `#![…]`",
        "line 4: remove `//!`",
        "line 5: remove `struct Solution`",
        "lines 6 to 7: remove `fn main`",
    ]
)]
#[case::imports(
    format!("use super::{{\nSolution }};\nenum E {{ A }}\nuse crate::E::A;\nuse crate::answers::*;\nconst _: E = A;\n{SCANNING_SOLVER}\
             #[cfg(test)]\nmod tests {{\n    use super::*;\n    use rand::Rng;\n    fn solve_sudoku() {{}}\n}}\n"),
    &["lines 1 to 2: remove `use …;`", "line 5: remove `use …;`"]
)]
#[case::conditional_struct(
    format!("#[cfg(test)] struct Solution;\nenum E {{ A, B }}\nuse crate::{{E::A, E::B}};\nconst _: [E; 2] = [A, B];\n\
             impl super::Solution {{ pub fn solve_sudoku(b: &mut Vec<Vec<char>>) {{ solve(b); }} }}\n{}", get_helper_functions()),
    &["line 1: remove `struct Solution`", "line 5: remove `super::`"]
)]
#[case::imports_from_own_crate(
    format!("use crate::{{Solution, solve as fill, utils::Tree}};\nuse super::fits as ok;\n\
             impl Solution {{ pub fn solve_sudoku(b: &mut Vec<Vec<char>>) {{ ok(b, 0, 0, '1'); fill(b); }} }}\n{}", get_helper_functions()),
    &["line 1: remove `Solution`", "line 1: remove `utils::Tree`", "line 2: remove `super::`"]
)]
#[case::module_with_super_paths(
    format!("use std::hint;\nmod answer {{\nuse std::hint;\npub(super) fn solve_sudoku(b: &mut Vec<Vec<char>>) {{\n\
             hint::black_box(super::solve(b)); }} }}\n{}", get_helper_functions()),
    &[
        "line 2: move the items of `mod answer` to the top level",
        "line 3: remove `use …;`",
        "line 4: remove `(super)`",
        "line 4: wrap `fn solve_sudoku` in `impl Solution { … }`, as a safe `pub fn`",
        "line 5: remove `super::`",
    ]
)]
#[case::free_function(
    format!("pub unsafe fn solve_sudoku(b: &mut Vec<Vec<char>>) -> bool {{ solve(b) }}\n{}", get_helper_functions()),
    &["line 1: wrap `fn solve_sudoku` in `impl Solution { … }`, as a safe `pub fn`"]
)]
#[case::in_a_module(
    format!("// é\nuse answer::Solution;\npub mod answer {{\npub struct Solution;\nimpl super::Solution for Solution {{}}\n{SCANNING_SOLVER}}}"),
    &[
        "line 2: remove `use …;`",
        "line 3: move the items of `mod answer` to the top level",
        "line 4: remove `struct Solution`",
        "line 5: remove `impl … for`",
    ]
)]
#[case::file_modules(
    format!("mod utils;\nuse utils::*;\n\nmod outer {{ pub mod inner; }}\nuse self::utils::Tree;\n{SCANNING_SOLVER}"),
    &["line 1: remove `mod utils;`", "line 2: remove `use …;`", "line 4: remove `mod inner;`", "line 5: remove `use …;`"]
)]
#[case::newer_functions(
    build_submission_with_suffix(
        "#[allow(clippy::all)] let _ = 6_u16.isolate_lowest_one(); // é\nlet _ = Vec::from_fn(1, |index| index);"
    ),
    &[
        "line 3: replace `isolate_lowest_one`, which needs Rust 1.97.0; LeetCode runs 1.88",
        "line 4: replace `Vec::from_fn`, which needs Rust 1.100.0; LeetCode runs 1.88",
    ]
)]
fn accepts_file_and_lists_edits(#[case] source: String, #[case] edits: &[&str]) {
    let output = run_judge(source, &[]);
    output.assert_verdict("Accepted").assert_contains("\nAccepted\n\nThe total time was ");
    let expected_suffix = format!("\n\nTo paste it into LeetCode:\n  {}\n", edits.join("\n  "));
    assert!(output.text.ends_with(&expected_suffix), "{}", output.text);
}

#[test]
fn suppresses_unused_warnings_for_items_that_only_main_uses() {
    let main = "use std::io;\nfn show() {}\nfn main() { io::stdin(); show() }";
    run_judge(format!("#![deny(warnings)]\n{INTERVIEW_SOLVER}{main}"), &[])
        .assert_verdict("Accepted")
        .assert_omits("warning: ");
}

#[cfg(target_os = "linux")]
#[test]
fn reports_skipped_version_check_without_clippy() {
    let path_directory = super::create_path_directory(&["rustc", "cc", "ld"]);
    super::run_configured_judge(INTERVIEW_SOLVER, |command| {
        command.env("PATH", path_directory.path())
    })
    .assert_verdict("Accepted")
    .assert_contains("\nNot checked for functions newer than LeetCode's Rust 1.88");
}
