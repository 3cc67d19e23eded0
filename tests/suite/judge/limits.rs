//! The limits on CPU time, wall time and memory.

use rstest::rstest;

use super::{
    INFINITE_LOOP, SCANNING_SOLVER, build_submission_with_suffix, get_empty_count_expression,
    inject_bug, run_judge,
};
use crate::cli_process::PUZZLE;

/// A sleep, like a busy machine, adds wall time but no CPU time.
#[test]
fn time_limit_excludes_time_off_the_cpu() {
    let code = "std::thread::sleep(std::time::Duration::from_millis(300));";
    run_judge(build_submission_with_suffix(code), &["--time-limit", "0.1", "--cases", PUZZLE])
        .assert_verdict("Accepted");
}

#[test]
fn reports_cpu_time_limit_for_infinite_loop() {
    run_judge(build_submission_with_suffix(INFINITE_LOOP), &["--time-limit", "0.1"])
        .assert_verdict("Time Limit Exceeded")
        .assert_contains("(judge-1): over 100ms of CPU time")
        .assert_omits("blocked");
}

#[rstest]
#[case::standard_input("std::io::stdin().read_line(&mut String::new()).unwrap();")]
#[case::sleep_loop("loop { std::thread::sleep(std::time::Duration::from_millis(20)) }")]
fn reports_wall_time_limit_for_blocked_submission(#[case] code: &str) {
    run_judge(build_submission_with_suffix(code), &["--time-limit", "0.1"])
        .assert_verdict("Time Limit Exceeded")
        .assert_contains("reached the wall-time limit")
        .assert_contains("Does it read standard input?")
        .assert_omits("indicates a bug");
}

#[rstest]
#[case::clones(
    "let mut all = Vec::new(); loop { all.push(board.clone()); std::hint::black_box(&all); }"
)]
#[case::failed_allocation("std::hint::black_box(vec![1_u8; isize::MAX as usize]);")]
fn reports_memory_limit(#[case] code: &str) {
    run_judge(build_submission_with_suffix(code), &["--time-limit", "60"])
        .assert_verdict("Memory Limit Exceeded")
        .assert_contains("more than 1 GiB")
        .assert_contains("Does it store a clone of the board");
}

#[test]
fn ignores_memory_limit_on_generated_boards() {
    let empty_count = get_empty_count_expression("board");
    let allocation = "std::hint::black_box(vec![1_u8; isize::MAX as usize]);";
    let code = format!("if {empty_count} == 5 {{ {allocation} }} solve(board);");
    run_judge(inject_bug(SCANNING_SOLVER, "solve(board);", &code), &[]).assert_verdict("Accepted");
}
