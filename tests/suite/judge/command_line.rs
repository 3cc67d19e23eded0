//! The arguments, encodings, signals and exit status of `sudoku judge`.

use rstest::rstest;

use super::{INTERVIEW_SOLVER, run_judge};
use crate::cli_process::create_command;

#[test]
fn exit_code_reports_verdict_after_broken_pipe() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = create_command();
    command.args(["judge", "src/bin/sudoku/judge/template.rs"]).stdout(writer);
    assert_eq!(command.status().unwrap().code(), Some(1));
}

#[test]
fn reads_source_from_standard_input() {
    let mut command = assert_cmd::Command::from(create_command());
    command.args(["judge", "-"]).write_stdin(format!("fn idle() {{}}\n{INTERVIEW_SOLVER}"));
    let stdout = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(stdout.contains("\nAccepted\n"), "{stdout}");
    assert!(stdout.contains("<stdin>:1: warning"), "{stdout}");
}

#[rstest]
#[case::help(&["--help"], 0, "Usage: sudoku judge [OPTIONS] <FILE>")]
#[case::no_file(&[], 2, "<FILE>")]
#[case::only_cases(&["--cases", "fixtures/solvable"], 2, "FILE is required")]
#[case::standard_input_twice(&["-", "--cases", "-"], 2, "cannot both read standard input")]
fn requires_file_argument(
    #[case] arguments: &[&str],
    #[case] exit_code: i32,
    #[case] expected: &str,
) {
    let output = create_command().arg("judge").args(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(exit_code));
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    // On Windows the usage line has the executable's extension.
    assert!(text.replace(".exe", "").contains(expected), "{text}");
}

#[test]
fn compiles_template_saved_as_utf16() {
    let template = create_command().arg("template").output().unwrap().stdout;
    let with_bom = format!("\u{feff}{}", String::from_utf8(template).unwrap());
    let utf16: Vec<u8> = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    run_judge(utf16, &[]).assert_verdict("Wrong Answer").assert_contains("board is unchanged");
}

/// The non-ASCII comment makes a wrong byte offset fall inside a character.
#[rstest]
#[case::two_byte_order_marks("\u{feff}\u{feff}")]
#[case::three_byte_order_marks("\u{feff}\u{feff}\u{feff}")]
#[case::shebang("#!/usr/bin/env rust-script \"é\r\n")]
#[case::byte_order_mark_and_shebang("\u{feff}\u{feff}#!/usr/bin/env rust-script\n")]
fn accepts_file_with_prefix(#[case] prefix: &str) {
    let source = format!("{prefix}/* éé */fn main() {{ /* éé */}}\n{INTERVIEW_SOLVER}");
    run_judge(source, &[]).assert_verdict("Accepted").assert_contains("remove `fn main`");
}

/// The file has no entry point, so only the judge's own parser reads it.
#[rstest]
#[case::parentheses("(", ")")]
#[case::blocks("{", "}")]
#[case::unary_operators("-", "")]
#[case::binary_operators("1 + ", "")]
#[case::closures("|| ", "")]
fn parses_deep_nesting_without_stack_overflow(#[case] opening: &str, #[case] closing: &str) {
    let source = format!("fn deep() {{ {}1{} }}", opening.repeat(5000), closing.repeat(5000));
    run_judge(source, &[]).assert_verdict("Compile Error").assert_contains("no `fn solve_sudoku`");
}

#[rstest]
#[case("solvable/already-solved", "no test case")]
#[case("ambiguous/two-solutions", "more than one solution")]
#[case("unsolvable/one-typo", "no solution")]
#[case("clashing/two-ones", "two 1s")]
fn rejects_invalid_test_case(#[case] fixture: &str, #[case] message: &str) {
    let path = format!("{}/fixtures/{fixture}.txt", env!("CARGO_MANIFEST_DIR"));
    run_judge(INTERVIEW_SOLVER, &["--cases", &path]).assert_exit_code(1).assert_contains(message);
}

#[test]
fn reads_cases_from_directories_and_files_before_the_source_file() {
    let cases = ["fixtures/solvable", "fixtures/inputs/read/line-zeros.txt"];
    let arguments = ["judge", "--cases", cases[0], cases[1], "src/solutions/bitmask.rs"];
    let stdout =
        String::from_utf8(create_command().args(arguments).output().unwrap().stdout).unwrap();
    for expected in ["inkala-2012.txt, line 2)", "line-zeros.txt, line 2)", "\nAccepted\n"] {
        assert!(stdout.contains(expected), "{stdout}");
    }
}

#[cfg(unix)]
mod signals {
    use std::fs;
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Command, ExitStatus, Stdio};

    use crate::cli_process::get_command_arguments;
    use crate::judge::build_submission_with_suffix;

    /// Starts the judge after `shell_setup`, and sends `signal` to its process group during case 2.
    /// Returns its exit status and its output after case 1. Asserts that no temporary file remains.
    fn send_signal_to_judge(shell_setup: &str, signal: &str) -> (ExitStatus, Vec<String>) {
        let working_directory = tempfile::tempdir().unwrap();
        let temp_directory = tempfile::tempdir().unwrap();
        let waits_in_case_2 = r#"if board[0][1] != '3' {
            while !std::fs::exists("resume").unwrap() { std::hint::spin_loop() }
        }"#;
        let source = build_submission_with_suffix(waits_in_case_2);
        fs::write(working_directory.path().join("mine.rs"), source).unwrap();

        let mut command = Command::new("sh");
        command.args(["-c", &format!("{shell_setup}\nexec \"$@\""), "sh"]);
        command.args(get_command_arguments()).args(["judge", "mine.rs", "--time-limit", "60"]);
        command.current_dir(&working_directory).env("TMPDIR", temp_directory.path());
        let mut child = command.stdout(Stdio::piped()).process_group(0).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.next().unwrap().starts_with("case 1 of 8"));

        // A terminal signals the whole process group: the judge, and the submission too.
        let kill = format!("kill -{signal} -{}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        fs::write(working_directory.path().join("resume"), "").unwrap();

        let remaining_lines = lines.collect();
        let status = child.wait().unwrap();
        assert_eq!(fs::read_dir(&temp_directory).unwrap().count(), 0, "a temporary file remains");
        (status, remaining_lines)
    }

    #[test]
    fn sigint_removes_temporary_files_and_terminates_the_judge() {
        let (status, lines) = send_signal_to_judge("", "INT");
        assert_eq!(status.signal(), Some(2));
        assert!(lines.is_empty(), "{lines:?}");
    }

    #[rstest::rstest]
    fn preserves_inherited_ignored_signal(#[values("HUP", "INT", "TERM")] signal: &str) {
        let (status, lines) = send_signal_to_judge(&format!("trap '' {signal}"), signal);
        assert_eq!(status.code(), Some(0), "{lines:?}");
    }
}
